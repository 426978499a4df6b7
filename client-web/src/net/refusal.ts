import type { Refusal } from "../protocol.gen";

/** A request that did not take effect. Its message is written for the player. */
export class RefusalError extends Error {
  readonly code: string;

  constructor({ code, message }: Refusal) {
    super(message);
    this.code = code;
  }
}

export const WHY_DROPPED = {
  expired: "The server was out of reach for a minute, so nothing was done. Please try again.",
  loft_closed: "The loft was closed here first, so nothing was done.",
  unknown: "The server's answer was lost, so look what was done before you try again.",
};

/** A command that the page gave up, with no word from the server. */
export class DroppedError extends RefusalError {
  declare readonly code: keyof typeof WHY_DROPPED;

  constructor(code: keyof typeof WHY_DROPPED) {
    super({ code, message: WHY_DROPPED[code] });
  }
}
