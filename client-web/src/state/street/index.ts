// The keeper's street, and the mix that is being replayed. The panels set both; the scene reads them.

import type { Mix, StreetPage } from "../../protocol.gen";
import { keeperSignal } from "../keeper";

/** Undefined until it has been read, which it never is for a loft that cannot be on a street. */
export const street = keeperSignal<StreetPage | undefined>(undefined);

/** `startedAt` is performance.now() at the replay's first moment. It stays set at the replay's end. */
export const playingMix = keeperSignal<{ mix: Mix; startedAt: number } | undefined>(undefined);
