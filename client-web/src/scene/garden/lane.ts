// The toys, and the straight lane down which one of them rolls exactly as the server worked out.

import { Group, type InstancedMesh, MathUtils, type Object3D, Sphere, Vector3 } from "three";
import type { Pet, PetItem } from "../../protocol.gen";
import { catalog } from "../../state/game";
import { petTrace } from "../../state/pets";
import { closing, TURN } from "../easing";
import { named } from "../outdoors/scenery";
import { copiesOf, lay } from "../pets/copies";
import { traceNow } from "../pets/trace";
import type { Errand } from "./routine";

const TOYS: PetItem[] = ["ball", "yarn_ball", "jingle_ball"];
const MOST_PEBBLES = 128;
/** From the middle of the hedgehog to the middle of a ball at its nose. */
const NOSE_METRES = 0.2;
const TOSS_LAG_SECONDS = 0.22;
/** A tossed toy is this high for each metre from the nearer end of its flight. */
const TOSS_RISE = 0.5;

interface Toy {
  part: Object3D;
  /** Its height here is its radius. */
  home: Vector3;
  /** Where it last lay or rolled. */
  from: Vector3;
}

export class Lane {
  readonly object = new Group();
  /** The middle of the toy that is out, if one is. */
  ball: Vector3 | undefined;
  private readonly toys = new Map<PetItem, Toy>();
  private readonly pebbles: InstancedMesh;
  private readonly start: Vector3;
  private markedEvery: number | undefined;
  /** Metres down the lane: of the ball now, and where it will stop. */
  private rolled = 0;
  private stop = 0;

  constructor(
    private readonly marker: Object3D,
    things: Object3D,
  ) {
    this.start = marker.position;
    this.pebbles = copiesOf(named(things, "pebble"), MOST_PEBBLES);
    this.object.add(this.pebbles);
    for (const name of TOYS) {
      const part = named(things, name);
      this.toys.set(name, { part, home: part.position.clone(), from: part.position.clone() });
    }
  }

  /** Of the toys that can be seen. */
  get bounds(): Sphere[] {
    const shown = [...this.toys.values()].filter(({ part }) => part.visible);
    return shown.map(({ part, home }) => new Sphere(part.position, 1.7 * home.y));
  }

  /** Where the hedgehog starts to chase, and where the ball will stop. */
  get span(): Vector3[] {
    return [-NOSE_METRES, this.stop].map((metres) => new Vector3(metres, 0, 0).add(this.start));
  }

  update(pet: Pet | undefined, seconds: number): void {
    this.markUnits(catalog.value?.pets.scene_unit_m);
    const chased = pet?.task.doing === "chasing" ? pet.task.toy : undefined;
    const traced = traceNow("hedgehog");
    this.rolled = traced ?? 0;
    this.stop = traced === undefined ? 0 : (petTrace.value?.trace.samples.at(-1) ?? 0);
    this.ball = undefined;
    for (const [name, toy] of this.toys) {
      toy.part.visible = name === chased || (pet?.owned.includes(name) ?? false);
      if (name === chased) {
        this.roll(toy);
      } else {
        this.tossHome(toy, seconds);
      }
    }
  }

  /** A hedgehog that is ahead of the ball waits beside the lane for it to pass. */
  pursuit(hedgehog: Vector3): Omit<Errand, "speed"> {
    const { x, z } = this.start;
    const behindBall = x + this.rolled - NOSE_METRES;
    const along = MathUtils.clamp(hedgehog.x, behindBall, x + this.stop - NOSE_METRES);
    const aside = Math.min(1.5 * (along - behindBall), 0.85 * this.marker.userData.width);
    const spot = { point: new Vector3(along, 0, z - aside) };
    return aside > 0.01 ? { spot, yaw: 0, clip: "idle" } : { spot, yaw: TURN / 4, clip: "play" };
  }

  private roll({ part, home, from }: Toy): void {
    part.position.set(this.rolled, home.y, 0).add(this.start);
    part.rotation.z = -this.rolled / home.y;
    from.copy(part.position);
    this.ball = part.position;
  }

  private tossHome({ part, home, from }: Toy, seconds: number): void {
    const { position } = part;
    position.setY(home.y).lerp(home, closing(seconds, TOSS_LAG_SECONDS));
    const flown = position.distanceTo(from);
    const left = position.distanceTo(home);
    position.y += (2 * TOSS_RISE * flown * left) / Math.max(flown + left, home.y);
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
    lay(this.pebbles, places);
  }
}
