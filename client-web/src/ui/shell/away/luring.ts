import type { AwayReport } from "../../../protocol.gen";
import { counted } from "../../text/wording";

/** What the away report says of strays' being lured. It may cover several absences. */
export function luringInWords({ days, lured_days = 0 }: AwayReport, hasTrap: boolean): string {
  if (lured_days === days) {
    return "The birds that flew on your last day went on luring strays.";
  }
  if (lured_days > 0) {
    return `A flock lured strays on ${lured_days} of those ${counted(days, "day")}.`;
  }
  return hasTrap
    ? "No flock was luring strays. Next time, send some birds out before you go."
    : "Strays come only to a loft with a Trap, which the Shop sells.";
}
