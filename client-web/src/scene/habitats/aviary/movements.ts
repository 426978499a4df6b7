// The ways in which the macaw gets about: sidling along a rail, flying to a spot, and flying laps.

import { CubicBezierCurve3, Euler, MathUtils, type Object3D, Quaternion, Vector3 } from "three";
import { easingFactor, TURN } from "../../core/easing";
import { type MacawClip, SIDESTEP_SPEED } from "../../pets/macaw";

export interface Act {
  clip: MacawClip;
  speed?: number;
}

export interface Movement {
  /** Moves the body on. Returns undefined once it has arrived. */
  step(seconds: number): Act | undefined;
}

/** The bird is drawn this much larger than life, and the aviary is built to suit. */
export const BIRD_SCALE = 1.25;

const SIDLE_SPEED = 0.17;
const LONGEST_SIDLE_SECONDS = 1.2;
const FLIGHT_SECONDS = 1.15;
/** The share of a flight after which the bird turns to its perch and brakes. */
const BRAKING = 0.62;
/** Flights bow out into the open front of the aviary, clear of all that hangs there. */
const DEPARTURE = new Vector3(0, 0.15, 0.7);
const APPROACH = new Vector3(0, 0.25, 0.55);
const TURN_LAG_SECONDS = 0.1;

export const LAP_CENTRE = new Vector3(0, 1.3, 1.8);
const LAP_RADII = new Vector3(1.15, 0.14, 0.65);
const LAP_SECONDS = 3.6;
const LAP_BANK = -0.45;
const JOINING_SECONDS = 1;

/** Moves the body to the point, and turns it to face the way that it went. */
function flyTo(body: Object3D, point: Vector3, bank: number, seconds: number): void {
  const heading = Math.atan2(point.x - body.position.x, point.z - body.position.z);
  const attitude = new Quaternion().setFromEuler(new Euler(0, heading, bank, "YXZ"));
  body.quaternion.slerp(attitude, easingFactor(seconds, TURN_LAG_SECONDS));
  body.position.copy(point);
}

export function sidle(body: Object3D, spot: Object3D): Movement {
  const from = body.position.clone();
  const leftwards = -spot.worldToLocal(from.clone()).x;
  const duration = Math.min(Math.abs(leftwards) / SIDLE_SPEED, LONGEST_SIDLE_SECONDS);
  let time = 0;
  return {
    step(seconds) {
      time += seconds;
      if (time >= duration) {
        return undefined;
      }
      body.position.lerpVectors(from, spot.getWorldPosition(new Vector3()), time / duration);
      return { clip: "walk", speed: leftwards / duration / (SIDESTEP_SPEED * BIRD_SCALE) };
    },
  };
}

/** The spot may be moving, as the swing's seat is. */
export function flight(body: Object3D, spot: Object3D): Movement {
  const path = new CubicBezierCurve3(body.position.clone(), body.position.clone().add(DEPARTURE));
  let progress = 0;
  return {
    step(seconds) {
      progress += seconds / FLIGHT_SECONDS;
      if (progress >= 1) {
        return undefined;
      }
      path.v2.addVectors(spot.getWorldPosition(path.v3), APPROACH);
      const point = path.getPoint(MathUtils.smoothstep(progress, -0.05, 1.05));
      if (progress < BRAKING) {
        flyTo(body, point, 0, seconds);
        return { clip: "flap", speed: 1.3 };
      }
      body.position.copy(point);
      const share = Math.min((2 * seconds) / ((1 - progress) * FLIGHT_SECONDS), 1);
      body.quaternion.slerp(spot.getWorldQuaternion(new Quaternion()), share);
      return { clip: "land" };
    },
  };
}

/** Never arrives. It flaps along the back of each lap, and glides down across the front. */
export function laps(body: Object3D): Movement {
  const from = body.position.clone();
  let time = 0;
  return {
    step(seconds) {
      time += seconds;
      const angle = TURN * (0.62 + time / LAP_SECONDS);
      const onLap = new Vector3(Math.sin(angle), -Math.sin(angle), Math.cos(angle));
      onLap.multiply(LAP_RADII).add(LAP_CENTRE);
      const joined = MathUtils.smoothstep(time, 0, JOINING_SECONDS);
      flyTo(body, from.clone().lerp(onLap, joined), LAP_BANK * joined, seconds);
      return { clip: joined === 1 && Math.cos(angle) > 0.6 ? "glide" : "flap" };
    },
  };
}
