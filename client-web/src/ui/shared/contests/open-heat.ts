import type { Contest, Id } from "../../../protocol.gen";
import { showHeat } from "../../route";

export function pageOf(contest: Contest): "shows" | "races" {
  return contest === "show" ? "shows" : "races";
}

export function watchHeat(id: Id, contest: Contest): void {
  showHeat(pageOf(contest), id);
}
