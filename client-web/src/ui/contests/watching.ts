// Which heat the Races or the Shows page has open in place of its programme.

import { signal } from "@preact/signals";
import type { Board, Contest, Id } from "../../protocol.gen";
import { openPage, type Page } from "../route";
import { boardOf } from "./names";

export const openHeat = signal<{ id: Id; board: Board } | undefined>(undefined);

export function pageOf(contest: Contest): Page {
  return contest === "show" ? "shows" : "races";
}

export function watchHeat(id: Id, contest: Contest): void {
  openHeat.value = { id, board: boardOf(contest) };
  openPage(pageOf(contest));
}

export function closeHeat(): void {
  openHeat.value = undefined;
}
