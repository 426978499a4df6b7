import { Channel } from "./channel";
import { keeperSignal } from "./keeper";

/** When the scene's hawk reaches its bird. The news keeps the outcome back until then. */
export const HAWK_STRIKE_SECONDS = 3.7;

/** From the start of the attack, for how long a macaw screams. */
export const MACAW_SCREAM_SECONDS = 5;

/** The player would rather know at once, so the scene cuts to the strike. */
export const hawkSkipped = keeperSignal(false);

/** Told at that moment, or at the skip. */
export const hawkStrikes = new Channel<void>();
