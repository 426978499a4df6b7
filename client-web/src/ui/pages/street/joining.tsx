// For a keeper on no street: what a street is, what joining needs, and the way to each.

import { Box, CircleCheck, Hourglass, KeyRound, type LucideIcon, Plus, Users } from "lucide-preact";
import type { State, StreetPage } from "../../../protocol.gen";
import { openAccount } from "../../../state/account-dialog";
import { Button } from "../../kit/controls/button";
import { TimeUntil } from "../../kit/displays/countdown";
import { Note } from "../../kit/displays/note";
import { Section } from "../../kit/displays/section";
import { Sheet } from "../../kit/panels/sheet";
import { openPage } from "../../route";
import { actOnStreet } from "./draft";
import { MixList } from "./mix-list";
import { StreetPicture } from "./picture";
import { Winnings } from "./rings";

const SOME_ROOFS: Parameters<typeof StreetPicture>[0]["roofs"] = [
  { roof: 0, flying: 0 },
  { roof: 1, flying: 3, paint: "sage_paint" },
  { roof: 2, flying: 2, pennant: true },
  { roof: 3, flying: 0, paint: "sky_paint" },
];

interface NeedProps {
  Icon: LucideIcon;
  name: string;
  isMet: boolean;
  way: string;
  onGo: () => void;
}

function Need({ Icon, name, isMet, way, onGo }: NeedProps) {
  return (
    <li class={`street-need ${isMet ? "tone-good" : ""}`}>
      {isMet ? <CircleCheck role="img" aria-label="Done" /> : <Icon aria-hidden />}
      <b>{name}</b>
      {!isMet && <Button onPress={onGo}>{way}</Button>}
    </li>
  );
}

function Needs({ state: { player, loft } }: { state: State }) {
  return (
    <Section title="To join, you need">
      <ul class="stack">
        <Need
          Icon={KeyRound}
          name="A name"
          isMet={!player.guest}
          way="Claim your loft"
          onGo={openAccount}
        />
        <Need
          Icon={Box}
          name="The Trap"
          isMet={loft.has_trap}
          way="To the Shop"
          onGo={() => openPage("shop")}
        />
      </ul>
    </Section>
  );
}

/** A new keeper's kit is empty, so that is where they go first. */
async function moveIn(type: "street.join" | "street.found"): Promise<void> {
  if (await actOnStreet({ type })) {
    openPage("street", "kit");
  }
}

export function Joining({ street, state }: { street: StreetPage; state: State }) {
  const lacksSomething = state.player.guest || !state.loft.has_trap;
  const hasLeft = street.refusal?.code === "left_this_week";
  const blocked = lacksSomething || hasLeft;
  const footer = (
    <>
      <Button Icon={Plus} blocked={blocked} onPress={() => moveIn("street.found")}>
        Start one
      </Button>
      <Button look="primary" Icon={Users} blocked={blocked} onPress={() => moveIn("street.join")}>
        Join a street
      </Button>
    </>
  );
  return (
    <Sheet title="Street" subtitle="Eight roofs, and one sky between them" roomy footer={footer}>
      <StreetPicture roofs={SOME_ROOFS} />
      <p class="inset">
        Every twelve hours, five of your birds fly into a neighbour's. Outguess their keeper, and
        one of their birds follows yours down to the Trap.
      </p>
      {lacksSomething && <Needs state={state} />}
      {hasLeft && (
        <Note Icon={Hourglass} tone="warn">
          You left a street this week. You can join another in{" "}
          <TimeUntil ms={street.week_ends_ms} />.
        </Note>
      )}
      <p class="soft small inset">
        It is free, it goes on while you are away, and you never lose a bird by it. The computer
        keeps any roof that no player has, so start a street if you want room for seven friends.
      </p>
      {state.loft.rings && <Winnings state={state} />}
      {street.mixes.length > 0 && <MixList title="Your past mixes" mixes={street.mixes} />}
    </Sheet>
  );
}
