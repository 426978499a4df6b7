// Decides where the hedgehog should be for its task, and what it does once there.

import type { Task } from "../../../protocol.gen";
import { type ShownPet, shownPace } from "../../../state/pets";
import type { HedgehogClip } from "../../pets/hedgehog";
import type { Destination } from "./destination";
import type { Lane } from "./lane";
import type { GardenMap } from "./map";
import { DASH, PARADE, TROT, TRUDGE } from "./speeds";
import { metresAlong } from "./trip";
import type { Walker } from "./walker";

const HOMECOMING_METRES = 0.7;
/** Nearly towards the camera, which shows a face best. */
const FACING_KEEPER = -0.2;
const FACING_ASLEEP = 0.25;
const FACING_THE_VERGE = 0.8;
const SECONDS_AT_EACH_SNUFFLE = 7;

export class Routine {
  private taskNumber: number | undefined;
  /** Pet minutes into the task: the server's count, carried on until its next word. */
  private minutes = 0;

  constructor(
    private readonly map: GardenMap,
    private readonly lane: Lane,
    private readonly walker: Walker,
  ) {}

  next(pet: ShownPet | undefined, seconds: number): Destination {
    if (!pet) {
      return this.at("home", "idle");
    }
    const { map } = this;
    const { task } = pet;
    const glum = pet.mood === "glum";
    const elapsed = this.secondsInto(task, seconds);
    switch (task.doing) {
      case "sleeping": {
        const spot = { way: map.burrow, metres: map.burrow.length };
        return { spot, yaw: FACING_ASLEEP, clip: "sleep", speed: TROT };
      }
      case "resting":
        return this.at("basking", glum ? "glum" : "rest");
      case "eating":
        return this.at("eating", "eat", DASH);
      case "drinking":
        return this.at("drinking", "drink", DASH);
      case "cuddling":
        return this.cuddle();
      case "chasing":
        return this.lane.pursuit(this.walker.position);
      case "snuffling": {
        const turn = task.number + Math.floor(elapsed / SECONDS_AT_EACH_SNUFFLE);
        return this.at(`snuffling_${turn % map.snufflingSpots}`, "forage");
      }
      case "exploring": {
        const trail = { length: map.trail.length, metresToGap: map.metresToGap };
        const whole = task.minutes / shownPace("hedgehog");
        const spot = { way: map.trail, metres: metresAlong(trail, elapsed, whole) };
        const yaw = elapsed < whole / 2 ? FACING_THE_VERGE : -FACING_THE_VERGE;
        return { spot, yaw, clip: "forage", speed: DASH };
      }
      default:
        return this.idle(pet);
    }
  }

  private idle(pet: ShownPet): Destination {
    const glum = pet.mood === "glum";
    const away = this.walker.way === this.map.trail;
    const speed = away ? this.homewardSpeed() : glum ? TRUDGE : TROT;
    // The lamp and the mister are both by the basking spot.
    const spot = pet.appliance === "none" ? "home" : "basking";
    return this.at(spot, glum ? "glum" : "idle", speed);
  }

  /** Slowly through the gap, to show off its haul, but quickly if called back from afar. */
  private homewardSpeed(): number {
    const { trail, metresToGap } = this.map;
    return this.walker.metresTo({ way: trail, metres: metresToGap }) > HOMECOMING_METRES
      ? DASH
      : PARADE;
  }

  /** On the spot, unless it is off the lawn. */
  private cuddle(): Destination {
    const { way, position } = this.walker;
    const point = way?.pointAt(0) ?? position;
    return { spot: { point }, yaw: FACING_KEEPER, clip: "social", speed: DASH };
  }

  private at(name: string, clip: HedgehogClip, speed = TROT): Destination {
    const { position, rotation } = this.map.marker(name);
    return { spot: { point: position }, yaw: rotation.y, clip, speed };
  }

  private secondsInto(task: Task, seconds: number): number {
    const counted = task.minutes - task.minutes_left;
    const carried =
      task.number === this.taskNumber ? this.minutes + seconds * shownPace("hedgehog") : 0;
    this.taskNumber = task.number;
    this.minutes = Math.min(Math.max(carried, counted), counted + 1.5);
    return this.minutes / shownPace("hedgehog");
  }
}
