// What staff have done, for the audit's page and a player's.

import type { AuditRow } from "../../protocol.gen";
import { counted, gold } from "../../ui/text/wording";
import { addressOf } from "../kit/address";
import { PlayerLink } from "../kit/player-link";
import type { Column } from "../kit/table";
import { Time } from "../kit/time";

const UNITS: Record<string, string> = {
  mute: "hour",
  "login-link": "hour",
  "unsay-all": "line",
  "reset-names": "name",
  "ban-addresses-of": "address ban",
};

/** The audit holds a bare number for some acts. */
function detailOf({ action, detail = "" }: AuditRow): string {
  if (!/^\d+$/.test(detail)) {
    return detail;
  }
  if (["grant", "take"].includes(action)) {
    return gold(Number(detail));
  }
  const unit = UNITS[action];
  return unit ? counted(Number(detail), unit) : detail;
}

export const AUDIT_COLUMNS: Column<AuditRow>[] = [
  { title: "When", kind: "plain", cell: ({ happened_at }) => <Time at={happened_at} /> },
  {
    title: "By",
    cell: ({ admin }) => (
      <a class="player-link" href={addressOf("audit", { by: admin })}>
        <bdi>{admin}</bdi>
      </a>
    ),
  },
  {
    title: "Act",
    kind: "main",
    cell: ({ action, player, player_id }) => (
      <>
        <a class="player-link audit-action" href={addressOf("audit", { action })}>
          <span class="tag rarity-common">{action}</span>
        </a>{" "}
        {player && <PlayerLink id={player_id} name={player} />}
      </>
    ),
  },
  { title: "Detail", kind: "text", cell: (row) => row.detail && <bdi>{detailOf(row)}</bdi> },
];
