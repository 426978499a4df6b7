// Where a bird is, by its status, for the scene and the sound.

import type { BirdStatus } from "../protocol.gen";

export const AT_THE_LOFT: BirdStatus[] = ["home", "nesting", "squab", "listed", "at_stud"];
export const BASKETED: BirdStatus[] = ["tossed", "racing", "showing"];
