import type { State } from "../../../protocol.gen";
import { rules } from "../../text/catalog";

/** All that the keeper still needs in order to trade, or nothing once the market is open. */
export function marketObstacle({ player, loft }: State): string | undefined {
  const opening = rules().market_from_day;
  if (loft.day < opening) {
    return `Opens on day ${opening}${player.guest ? ", to a claimed loft" : ""}`;
  }
  return player.guest ? "Opens once you claim your loft" : undefined;
}
