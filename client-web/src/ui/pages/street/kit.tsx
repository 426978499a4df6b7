// Choosing the kit: the birds that fly the keeper's mixes.

import { ChevronDown, Dna, Sparkles } from "lucide-preact";
import type { Call, Id } from "../../../protocol.gen";
import { Button } from "../../kit/controls/button";
import { Note } from "../../kit/displays/note";
import { Section } from "../../kit/displays/section";
import { showToast } from "../../kit/displays/toasts";
import { useCount } from "../../kit/hooks/timers";
import { openPart } from "../../route";
import { Finder, newSearch, searched } from "../../shared/bird-widgets/finder";
import { PickRow } from "../../shared/bird-widgets/row";
import { birdsOf } from "../../shared/birds/roster";
import { CallName } from "../../shared/street/call";
import { CALL_IDS, CALLS, KIT_SIZE } from "../../text/street";
import { useDraft } from "./draft";
import { type PartProps, StreetFrame } from "./frame";
import { Strengths } from "./scouting";

type Knacks = Record<Call, number>;

const search = newSearch("Best knack");

function bestOf(knacks: Knacks): number {
  return Math.max(...Object.values(knacks));
}

function KnackFigures({ knacks }: { knacks: Knacks }) {
  return (
    <span class="knacks">
      {CALL_IDS.map((call) => (
        <span key={call} class={knacks[call] === bestOf(knacks) ? "best" : ""}>
          {CALLS[call].label} {Math.round(knacks[call])}{" "}
        </span>
      ))}
    </span>
  );
}

function KnackRules() {
  return (
    <details class="working">
      <summary>
        What makes a kit strong <ChevronDown aria-hidden />
      </summary>
      <div class="stack small inset">
        <p>A call is as strong as the mean of the kit's three best birds at it.</p>
        {CALL_IDS.map((call) => (
          <p key={call}>
            <CallName call={call} /> takes {CALLS[call].knack}.
          </p>
        ))}
        <p>A bird in the kit can still fly, nest and race, and its condition does not count.</p>
      </div>
    </details>
  );
}

export function Kit({ street, state }: PartProps) {
  const { kit, knacks, suggested } = street;
  const { value: picked, choose } = useDraft<Id[]>(kit.birds, (birds) => ({
    type: "street.set_kit",
    birds,
  }));
  const [, redraw] = useCount();
  const knacksOf = (id: Id) => knacks[id] as Knacks;
  const able = birdsOf(state)
    .filter(({ id }) => id in knacks)
    .sort((one, other) => bestOf(knacksOf(other.id)) - bestOf(knacksOf(one.id)));
  const { searching, shown } = searched(able, search, state.loft.day);
  const isSuggested = suggested.every((id) => picked.includes(id));

  function toggle(id: Id): void {
    if (picked.includes(id)) {
      void choose(picked.filter((other) => other !== id));
    } else if (picked.length < KIT_SIZE) {
      void choose([...picked, id]);
    } else {
      const text = `A kit is ${KIT_SIZE} birds at most. Take one out first.`;
      showToast({ Icon: Sparkles, tone: "warn", text }, "refusal");
      // Drawn again, the box loses the tick that the browser gave it.
      redraw();
    }
  }

  const footer = (
    <>
      {!isSuggested && (
        <Button
          look={picked.length === 0 ? "primary" : "plain"}
          Icon={Sparkles}
          onPress={() => choose(suggested)}
        >
          Pick my best
        </Button>
      )}
      {picked.length > 0 && (
        <Button look="primary" onPress={() => openPart("mixes")}>
          On to your calls
        </Button>
      )}
    </>
  );
  const count = (
    <small class="soft inset" role="status">
      {picked.length} of {KIT_SIZE}
    </small>
  );
  return (
    <StreetFrame
      street={street}
      state={state}
      pinned={<Strengths of={kit.strengths} />}
      footer={footer}
    >
      <Note Icon={Dna} tone="warn">
        <b>A neighbour who beats you may breed once from one of these birds.</b> You never lose the
        bird, but leave out any whose blood you want to keep to yourself.
      </Note>
      <Section title="Birds in your kit" aside={count}>
        {searching && <Finder search={search} />}
        {able.length === 0 && <p class="empty">You have no tame bird. Hand-feed one first.</p>}
        <ul class="rows">
          {shown.map((bird) => (
            <li key={bird.id}>
              <PickRow
                bird={bird}
                detail={<KnackFigures knacks={knacksOf(bird.id)} />}
                picked={picked.includes(bird.id)}
                onToggle={() => toggle(bird.id)}
              />
            </li>
          ))}
        </ul>
      </Section>
      <KnackRules />
    </StreetFrame>
  );
}
