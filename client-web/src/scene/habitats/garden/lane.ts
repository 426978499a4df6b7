// The straight lane, down which a toy rolls exactly as the server worked out.

import { Group, type InstancedMesh, MathUtils, type Object3D, Vector3 } from "three";
import type { PetItem } from "../../../protocol.gen";
import { timeScale } from "../../../state/clock";
import { catalog } from "../../../state/game";
import {
  type Motion,
  petTrace,
  positionOf,
  type ShownPet,
  shownMotion,
  standInOf,
} from "../../../state/pets";
import { TURN } from "../../core/easing";
import { instancesOf, setPlaces } from "../../core/instances";
import { named } from "../../core/model-parts";
import type { Destination } from "./destination";
import { DASH } from "./speeds";
import { Toy } from "./toy";

const TOYS: PetItem[] = ["ball", "yarn_ball", "jingle_ball"];
const MOST_PEBBLES = 128;
/** From the middle of the hedgehog to the middle of a ball at its nose. */
const NOSE_METRES = 0.2;
/** For getting going, and for turning to the ball. */
const LINING_UP_SECONDS = 0.9;
/** In game seconds. A chase lasts four longer than its roll. */
const LONGEST_RUN_UP = 3;

export class Lane {
  readonly object = new Group();
  readonly toys: Map<PetItem, Toy>;
  private readonly pebbles: InstancedMesh;
  private readonly start: Vector3;
  private markedEvery: number | undefined;
  private heldTask: number | undefined;
  /** Metres down the lane: of the ball now, and where it will stop. */
  private rolled = 0;
  private stop = 0;

  constructor(
    private readonly marker: Object3D,
    things: Object3D,
  ) {
    this.start = marker.position;
    this.pebbles = instancesOf(named(things, "pebble"), MOST_PEBBLES);
    this.object.add(this.pebbles);
    this.toys = new Map(TOYS.map((name) => [name, new Toy(named(things, name))]));
  }

  /** Where the hedgehog starts to chase, and where the ball will stop. */
  get span(): Vector3[] {
    return [this.at(-NOSE_METRES), this.at(this.stop)];
  }

  /** Once it has been pushed: where the ball is, and a point ahead for the camera to make for. */
  get ball(): Vector3[] {
    const ahead = MathUtils.lerp(this.rolled, this.stop, 0.4);
    return this.rolled > 0 ? [this.at(this.rolled), this.at(ahead)] : [];
  }

  update(pet: ShownPet | undefined, hedgehog: Vector3, seconds: number): void {
    this.markUnits(catalog.value?.pets.scene_unit_m);
    if (shownMotion("hedgehog") && !standInOf("hedgehog")) {
      this.holdForRunUp(hedgehog);
    }
    this.follow(shownMotion("hedgehog"));
    const chased = pet?.task.doing === "chasing" ? pet.task.toy : undefined;
    for (const [name, toy] of this.toys) {
      toy.part.visible = pet?.owned.includes(name) ?? false;
      if (name === chased && this.rolled > 0) {
        toy.roll(this.start, this.rolled);
      } else {
        toy.tossTo(name === chased ? this.start : toy.home, seconds);
      }
    }
  }

  /** A hedgehog that is ahead of the ball keeps to the side of the lane until it is behind. */
  pursuit(hedgehog: Vector3): Destination {
    const behindBall = this.rolled - NOSE_METRES;
    const lead = hedgehog.x - this.start.x - behindBall;
    const waiting = this.rolled > 0 ? MathUtils.clamp(lead, 0, this.stop - this.rolled) : 0;
    const point = this.at(behindBall + waiting);
    point.z -= MathUtils.clamp(1.5 * lead, 0, this.marker.userData.width);
    return { spot: { point }, yaw: TURN / 4, clip: "play", speed: DASH };
  }

  /** A roll in the Lab may be longer than the lane, and is then drawn to a smaller scale. */
  private follow(motion: Motion | undefined): void {
    const metres = motion?.trace.samples.at(-1) ?? 0;
    const scale = Math.min(this.marker.userData.length / metres, 1);
    this.rolled = motion ? scale * positionOf(motion) : 0;
    this.stop = scale * metres;
  }

  private at(metres: number): Vector3 {
    return new Vector3(metres, 0, 0).add(this.start);
  }

  /**
   * Puts off the trace's time 0 until the hedgehog can be there to push the ball. It does so in the
   * shared state, so that whatever else shows the trace keeps in step.
   */
  private holdForRunUp(hedgehog: Vector3): void {
    const playing = petTrace.value;
    if (!playing || playing.task === this.heldTask) {
      return;
    }
    this.heldTask = playing.task;
    const runUp = LINING_UP_SECONDS + hedgehog.distanceTo(this.start) / DASH;
    const delayMs = 1000 * Math.min(runUp, LONGEST_RUN_UP / timeScale());
    petTrace.value = { ...playing, startedAt: playing.startedAt + delayMs };
  }

  private markUnits(unit: number | undefined): void {
    if (!unit || unit === this.markedEvery) {
      return;
    }
    this.markedEvery = unit;
    const { length, width } = this.marker.userData;
    const places: Vector3[] = [];
    for (let metres = 0; metres <= length && places.length < MOST_PEBBLES; metres += unit) {
      for (const side of [-0.5, 0.5]) {
        places.push(new Vector3(metres, 0.004, side * width).add(this.start));
      }
    }
    setPlaces(this.pebbles, places);
  }
}
