// The garden as the hedgehog knows it: an open lawn with dishes to walk round, and two ways off it.

import { CatmullRomCurve3, Object3D, type Vector3 } from "three";
import { markers, named } from "../../core/model-parts";

/** A path that starts on the lawn. */
export class Way {
  readonly length: number;
  private readonly curve: CatmullRomCurve3;

  constructor(waypoints: Object3D[]) {
    this.curve = new CatmullRomCurve3(waypoints.map(({ position }) => position));
    this.length = this.curve.getLength();
  }

  pointAt(metres: number): Vector3 {
    return this.curve.getPointAt(Math.min(metres / this.length, 1));
  }
}

/** A point on the lawn, or so many metres along a way. */
export type Spot = { point: Vector3; way?: undefined } | { way: Way; metres: number };

export function pointOf(spot: Spot): Vector3 {
  return spot.way ? spot.way.pointAt(spot.metres) : spot.point;
}

export class GardenMap {
  readonly burrow: Way;
  readonly trail: Way;
  /** How far along the trail the fence is. */
  readonly metresToGap: number;
  readonly snufflingSpots: number;
  private readonly dishes: Object3D;

  constructor(private readonly model: Object3D) {
    this.burrow = new Way(markers(model, "burrow_"));
    this.trail = new Way(markers(model, "trail_"));
    this.metresToGap = this.marker("gap").position.distanceTo(this.trail.pointAt(0));
    this.snufflingSpots = markers(model, "snuffling_").length;
    this.dishes = this.marker("dishes");
  }

  marker(name: string): Object3D {
    return named(this.model, name);
  }

  /** The direction in which to cross the lawn: straight, or round the dishes if they are between. */
  course(from: Vector3, to: Vector3): Vector3 {
    const { position, userData } = this.dishes;
    const straight = to.clone().sub(from).normalize();
    const towards = position.clone().sub(from);
    const ahead = towards.dot(straight);
    const aside = towards.z * straight.x - towards.x * straight.z;
    if (ahead <= 0 || ahead >= from.distanceTo(to) || Math.abs(aside) >= userData.radius) {
      return straight;
    }
    const swerve = Math.asin(Math.min(userData.radius / towards.length(), 1));
    return towards.normalize().applyAxisAngle(Object3D.DEFAULT_UP, aside < 0 ? -swerve : swerve);
  }
}
