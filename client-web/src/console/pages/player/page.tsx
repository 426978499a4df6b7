// One player: how their account stands, the acts on it, and their records.

import { Ban, ChevronDown, ChevronUp, MessageSquareOff, Wrench } from "lucide-preact";
import type { FunctionComponent } from "preact";
import type { AccountRow, Id, PlayerRecord } from "../../../protocol.gen";
import { Button } from "../../../ui/kit/controls/button";
import { Note } from "../../../ui/kit/displays/note";
import { useToggle } from "../../../ui/kit/hooks/toggle";
import { gold } from "../../../ui/text/wording";
import { AccountTags } from "../../acts/account-table";
import { PlayerActs } from "../../acts/buttons";
import { addressOf, path } from "../../kit/address";
import { useAnswer } from "../../kit/commands";
import { Card, Facts, Loaded, Page } from "../../kit/page";
import { outranks } from "../../kit/staff";
import { Tabs } from "../../kit/tabs";
import { Time } from "../../kit/time";
import { Loft } from "./loft";
import { Audit, Deals, Lines, Reports, Statement } from "./records";
import { Sharers } from "./sharers";

const PARTS: { word: string; label: string; Part: FunctionComponent<PlayerRecord> }[] = [
  { word: "loft", label: "Loft", Part: Loft },
  { word: "statement", label: "Statement", Part: Statement },
  { word: "deals", label: "Deals", Part: Deals },
  { word: "lines", label: "Lines", Part: Lines },
  { word: "reports", label: "Reports", Part: Reports },
  { word: "address", label: "Same address", Part: Sharers },
  { word: "audit", label: "Audit", Part: Audit },
];

function Standing({ player }: { player: AccountRow }) {
  const { banned_for, banned_until, muted_until, set_aside_for } = player;
  return (
    <>
      {banned_for && (
        <Note Icon={Ban} tone="bad">
          <b>
            Banned
            {banned_until && (
              <>
                {" "}
                until <Time at={banned_until} />
              </>
            )}
            :
          </b>{" "}
          <bdi>{banned_for}</bdi>
        </Note>
      )}
      {muted_until && (
        <Note Icon={MessageSquareOff} tone="warn">
          <b>
            Muted until <Time at={muted_until} />.
          </b>
        </Note>
      )}
      {set_aside_for && (
        <Note Icon={Wrench} tone="warn">
          <b>The loft is set aside for repair:</b> {set_aside_for}
        </Note>
      )}
    </>
  );
}

/** A phone shows only the first few until it is asked for more. */
function Acts({ player }: { player: AccountRow }) {
  const [showsAll, toggleAll] = useToggle();
  return (
    <div class={`act-grid player-acts ${showsAll ? "" : "folded"}`}>
      <PlayerActs player={player} />
      <Button Icon={showsAll ? ChevronUp : ChevronDown} lit={showsAll} onPress={toggleAll}>
        More
      </Button>
    </div>
  );
}

function Account({ player, birds, street_id }: PlayerRecord) {
  const facts = {
    Joined: <Time at={player.created_at} rough />,
    "Last seen": player.online ? "now" : <Time at={player.seen_at} rough />,
    Day: player.day.toLocaleString("en"),
    Coins: gold(player.coins),
    Birds: birds.length,
    Street: street_id && <a href={addressOf(`streets/${street_id}`)}>No. {street_id}</a>,
    Id: player.id,
  };
  return (
    <Card>
      <Standing player={player} />
      <div class="player-facts">
        <Facts facts={facts} />
      </div>
      {outranks(player.role) ? (
        <Acts player={player} />
      ) : (
        <p class="soft small">Nobody acts on a role as high as their own, or higher.</p>
      )}
    </Card>
  );
}

function Records({ record }: { record: PlayerRecord }) {
  const open = PARTS.find(({ word }) => word === path.value[2]) ?? PARTS[0];
  const tabs = PARTS.map((part) => ({
    label: part.label,
    address: addressOf(`players/${record.player.id}/${part.word}`),
    isOpen: part === open,
  }));
  return (
    <Card>
      <Tabs label="Records" tabs={tabs} />
      {open && <open.Part {...record} />}
    </Card>
  );
}

export function PlayerPage({ id }: { id: Id }) {
  const asked = useAnswer({ type: "player", player: id });
  const player = asked.answer?.player;
  if (asked.error?.code === "no_such_player") {
    return (
      <Page title={`Player ${id}`} lead="There is no such account, or it has been deleted.">
        <Card title="What staff did to it">
          <Audit player={{ id }} />
        </Card>
      </Page>
    );
  }
  const tags = player && (
    <div class="tags">
      <AccountTags account={player} />
    </div>
  );
  return (
    <Page title={player?.name ?? `Player ${id}`} lead={tags}>
      <Loaded asked={asked}>
        {(record) => (
          <>
            <Account {...record} />
            <Records record={record} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
