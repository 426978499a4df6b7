// Which heat the Races or the Shows page has open in place of its programme.

import { signal } from "@preact/signals";
import type { Board, Contest, Id } from "../../protocol.gen";
import { openPage } from "../route";
import { boardOf } from "./names";

export const openHeat = signal<{ id: Id; board: Board } | undefined>(undefined);

export function watchHeat(id: Id, contest: Contest): void {
  openHeat.value = { id, board: boardOf(contest) };
  openPage(contest === "show" ? "shows" : "races");
}

export function closeHeat(): void {
  openHeat.value = undefined;
}
