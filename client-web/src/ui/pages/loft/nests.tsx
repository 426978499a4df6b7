// The nest boxes, and what is in each.

import { Egg, Heart, Plus } from "lucide-preact";
import type { Id, Nest, Sex, State } from "../../../protocol.gen";
import { inTheEgg } from "../../../state/nests";
import { Button } from "../../kit/controls/button";
import { Countdown } from "../../kit/displays/countdown";
import { useQuery } from "../../kit/hooks/query";
import { Sheet } from "../../kit/panels/sheet";
import { openBird, openPedigree, partOf } from "../../route";
import { SexMark } from "../../shared/bird-widgets/tags";
import { birdsOf, isTame } from "../../shared/birds/roster";
import { beginPairing } from "../../shared/breeding/chosen-pair";
import { PairingSheet } from "../../shared/breeding/pairing";
import { HandFeed } from "../../shared/loft/hand-feed";
import { Portrait } from "../../shared/portraits/portrait";
import { CaughtBirdCard } from "../../shared/rings/drawn-bird";
import { rules } from "../../text/catalog";
import { counted } from "../../text/wording";
import { BorrowedSheet } from "./borrowed";
import { LoftTabs, Perches } from "./frame";

/** How the parent came from another loft, if it did. */
function loanOf(nest: Nest, sex: Sex): string | undefined {
  if (nest[`drawn_${sex}`]) {
    return "caught in a mix";
  }
  return sex === "cock" && nest.at_stud ? "hired at stud" : undefined;
}

/** For a parent that is in another loft, the pedigree stands in for the card. */
function Occupant({ id, loan, state }: { id: Id; loan?: string; state: State }) {
  const { answer } = useQuery(loan ? { type: "bird.pedigree", bird: id } : undefined);
  const bird = state.birds[id] ?? answer?.birds[id];
  if (!bird) {
    return null;
  }
  const open = loan ? openPedigree : openBird;
  return (
    <button type="button" class="occupant" onClick={() => open(id)}>
      <Portrait of={{ id, ...bird }} size="medium" />
      <b>
        <SexMark sex={bird.sex} /> <bdi>{bird.name}</bdi>
      </b>
      <small class="soft">{loan ?? bird.looks.words}</small>
    </button>
  );
}

function Clutch() {
  return (
    <span class="clutch" role="img" aria-label="Two eggs">
      <span />
      <span />
    </span>
  );
}

function Due({ days }: { days: number }) {
  return (
    <>
      {days > 1 ? `in ${counted(days, "day")}` : "at dusk"} · <Countdown dayChanges={days} />
    </>
  );
}

function FullNest({ number, nest, state }: { number: number; nest: Nest; state: State }) {
  const today = state.loft.day;
  const isHatching = nest.first_chick in inTheEgg.value || nest.second_chick in inTheEgg.value;
  const sitting = today < nest.hatches_on_day || isHatching;
  const days = (sitting ? nest.hatches_on_day : nest.fledges_on_day) - today;
  return (
    <>
      <div class="section-head">
        <h3>Nest {number}</h3>
        <span class={`tag ${sitting ? "tone-warn" : "tone-good"}`}>
          {sitting ? "Hatching" : "Fledging"} {isHatching ? "now!" : <Due days={days} />}
        </span>
      </div>
      <div class="occupants">
        <Occupant
          id={sitting ? nest.cock : nest.first_chick}
          loan={sitting ? loanOf(nest, "cock") : undefined}
          state={state}
        />
        {sitting && <Clutch />}
        <Occupant
          id={sitting ? nest.hen : nest.second_chick}
          loan={sitting ? loanOf(nest, "hen") : undefined}
          state={state}
        />
      </div>
    </>
  );
}

function EmptyNest({ number }: { number: number }) {
  return (
    <button type="button" class="empty-nest" onClick={() => beginPairing()}>
      <Egg aria-hidden />
      <span>
        <b>Nest {number} is free</b>
        <small>Choose a cock and a hen</small>
      </span>
      <Plus aria-hidden />
    </button>
  );
}

export function NestsPanel({ state }: { state: State }) {
  if (partOf("loft") === "pairing") {
    return <PairingSheet state={state} />;
  }
  if (partOf("loft") === "borrowed") {
    return <BorrowedSheet state={state} />;
  }
  const numbers = Array.from({ length: state.loft.nest_boxes }, (_, index) => index + 1);
  const hasShySquab = birdsOf(state).some((bird) => bird.status === "squab" && !isTame(bird));
  const anyFree = numbers.some((number) => !state.nests[number]);
  return (
    <Sheet
      title="Your loft"
      aside={<Perches state={state} />}
      pinned={<LoftTabs state={state} />}
      footer={
        <>
          {hasShySquab && <HandFeed state={state} />}
          <Button
            look={anyFree ? "primary" : "plain"}
            Icon={Heart}
            shortcut="P"
            onPress={() => beginPairing()}
          >
            {anyFree ? "Pair two birds" : "Plan the next pairing"}
          </Button>
        </>
      }
    >
      <CaughtBirdCard />
      <ul class="stack" aria-label="Nests">
        {numbers.map((number) => {
          const nest = state.nests[number];
          return (
            <li key={number} class={nest ? "nest" : ""}>
              {nest ? (
                <FullNest number={number} nest={nest} state={state} />
              ) : (
                <EmptyNest number={number} />
              )}
            </li>
          );
        })}
      </ul>
      <p class="soft small inset">
        A pair must be {counted(rules().career.breeding_age_days, "day")} old and not have flown
        today, and their chicks need two free perches. Each set of perches from the{" "}
        <a href="#/shop">Shop</a> brings another nest.
      </p>
    </Sheet>
  );
}
