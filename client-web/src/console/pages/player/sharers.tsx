import { Info } from "lucide-preact";
import type { PlayerRecord, SharerPage } from "../../../protocol.gen";
import { Note } from "../../../ui/kit/displays/note";
import { AccountTable } from "../../acts/account-table";
import { useAnswer } from "../../kit/commands";
import { Loaded } from "../../kit/page";
import { Pager, pageStart } from "../../kit/pager";

function whyNone({ addresses, proxies }: SharerPage): string {
  if (addresses === 0) {
    return "They have not come in the last 30 days, so no address is known.";
  }
  return addresses === proxies
    ? "Only a proxy's address is known, which links nobody. Does --trusted-proxy name the realm's proxy?"
    : "No other account has used their addresses in the last 30 days.";
}

/** The player leads the list, so that one tick selects them with all the others. */
export function Sharers({ player }: PlayerRecord) {
  const asked = useAnswer({ type: "player-sharers", player: player.id, before: pageStart() });
  return (
    <Loaded asked={asked}>
      {(page) => {
        const hasOthers = page.rows.length > 0;
        const rows = hasOthers && !pageStart() ? [player, ...page.rows] : page.rows;
        return (
          <>
            {hasOthers && (
              <Note Icon={Info}>
                These came from the same address in the last 30 days. So may a family, a school or a
                phone network, so look before you act.
              </Note>
            )}
            <AccountTable rows={rows} empty={whyNone(page)}>
              <Pager next={page.next} />
            </AccountTable>
          </>
        );
      }}
    </Loaded>
  );
}
