// The time by which a pet's habitat moves: the frame's own, unless the Lab's stand-in is in it.

import type { Species } from "../../protocol.gen";
import { standInOf } from "../../state/pets";
import type { Frame } from "../stage/habitat";

/** Long enough for an animal to get anywhere in its habitat. */
const SETTLING_SECONDS = 15;

export class PetTime {
  private jump: object | undefined;

  constructor(private readonly species: Species) {}

  /** After a jump in time, and as the stand-in comes or goes, all settles within the one frame. */
  of(frame: Frame): Frame {
    const { jump, speed = 1 } = standInOf(this.species) ?? {};
    const seconds = jump === this.jump ? frame.seconds * speed : SETTLING_SECONDS;
    this.jump = jump;
    return seconds === frame.seconds ? frame : { ...frame, seconds };
  }
}
