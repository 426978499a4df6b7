import type { Refusal } from "../protocol.gen";

/** A request that did not take effect. Its message is written for the player. */
export class RefusalError extends Error {
  readonly code: string;

  constructor({ code, message }: Refusal) {
    super(message);
    this.code = code;
  }
}
