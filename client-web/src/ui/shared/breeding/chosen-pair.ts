// The cock and the hen that the player is thinking of pairing.

import type { Id } from "../../../protocol.gen";
import { openPage } from "../../route";
import { changeSettings, setting } from "../../route/settings";
import type { AnyBird } from "../birds/roster";

const asGiven = (text: string): Id => text;

export const mates = {
  cock: setting("loft", "cock", "", asGiven),
  hen: setting("loft", "hen", "", asGiven),
};

export function forgetMates(): void {
  changeSettings("loft", { cock: undefined, hen: undefined });
}

/** Opens the pairing afresh, with this bird already chosen if one is given. */
export function beginPairing(bird?: AnyBird): void {
  forgetMates();
  if (bird) {
    mates[bird.sex].value = bird.id;
  }
  openPage("loft", "pairing");
}

/** Opens the preview of their chicks. */
export function planPairing(cock: AnyBird, hen: AnyBird): void {
  changeSettings("loft", { cock: cock.id, hen: hen.id });
  openPage("loft", "pairing");
}
