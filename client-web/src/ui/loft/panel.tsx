import { Box, Heart, Wheat, Wind } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Id, State } from "../../protocol.gen";
import { act } from "../act";
import { birdsOf, isLoftFull, isTame, type OwnBird } from "../birds/roster";
import { BirdSummary } from "../birds/row";
import { RoleTags } from "../birds/tags";
import { breedOf, rules } from "../catalog";
import { Button } from "../kit/button";
import { Bar } from "../kit/meter";
import { Sheet } from "../kit/sheet";
import { Gains } from "../news/gains";
import { openBird, openTrap } from "../route";
import { counted } from "../wording";

/** The bird whose card was opened from the list. Its row takes the focus back afterwards. */
let openedFromList: Id | undefined;

function Status({ bird }: { bird: OwnBird }) {
  if (!isTame(bird)) {
    return (
      <span class="taming">
        <span>
          <Heart aria-hidden /> Bond {bird.bond}
        </span>
        <Bar colour="rose" value={bird.bond} max={rules().bond_to_fly} />
      </span>
    );
  }
  if (bird.status === "outside") {
    return (
      <span class="tag flying">
        <Wind aria-hidden /> Flying
      </span>
    );
  }
  return (
    <span class="roles">
      <RoleTags breed={breedOf(bird)} />
    </span>
  );
}

function BirdRow({ bird }: { bird: OwnBird }) {
  const button = useRef<HTMLButtonElement>(null);

  useLayoutEffect(() => {
    if (openedFromList === bird.id) {
      openedFromList = undefined;
      button.current?.focus();
    }
  }, [bird.id]);

  function open(): void {
    openedFromList = bird.id;
    openBird(bird.id);
  }

  return (
    <button ref={button} type="button" class="row" onClick={open}>
      <BirdSummary bird={bird}>
        <Gains bird={bird.id} />
        <Status bird={bird} />
      </BirdSummary>
    </button>
  );
}

function HandFeed({ state }: { state: State }) {
  const untamed = birdsOf(state).filter((bird) => !isTame(bird));
  const fed = state.loft.hand_fed_today;
  if (untamed.length === 0) {
    return null;
  }
  return (
    <Button Icon={Wheat} shortcut="H" blocked={fed} onPress={() => act({ type: "loft.hand_feed" })}>
      {fed ? "Fed for today" : `Hand-feed ${counted(untamed.length, "bird")}`}
    </Button>
  );
}

export function LoftPanel({ state }: { state: State }) {
  const birds = birdsOf(state);
  return (
    <Sheet
      title="Your loft"
      aside={
        <span class={`tag ${isLoftFull(state) ? "tone-warn" : ""}`}>
          {birds.length} of {state.loft.perches} perches
        </span>
      }
      footer={
        <>
          <HandFeed state={state} />
          {state.loft.has_trap && (
            <Button Icon={Box} shortcut="T" onPress={openTrap}>
              The Trap
            </Button>
          )}
        </>
      }
    >
      {birds.length === 0 && (
        <p class="empty">The perches are bare. Look in the Shop for a bird.</p>
      )}
      <ul class="rows" aria-label="Your birds">
        {birds.map((bird) => (
          <li key={bird.id}>
            <BirdRow bird={bird} />
          </li>
        ))}
      </ul>
    </Sheet>
  );
}
