// Picking the one bird to enter, by its merit against the rivals'.

import type { ContestPreview, Id, State } from "../../../protocol.gen";
import { ExplainedTag } from "../../kit/displays/explained";
import type { Tone } from "../../kit/displays/note";
import { BasketList } from "../../shared/bird-widgets/basket-list";
import { newSearch, searched } from "../../shared/bird-widgets/finder";
import { BirdSummary } from "../../shared/bird-widgets/row";
import { birdsOf, type OwnBird } from "../../shared/birds/roster";
import { decimal, signed } from "../../text/wording";
import { favourOf } from "./favour";
import { traitWords } from "./show-traits";

/** A bird this far behind the rivals' mean is shown as outclassed. */
const OUTCLASSED = -8;
const RESTED = 100;

const AGAINST_RIVALS = "Under each bird's is its lead on the rivals' average.";
const FORM = `Form is how well a bird should fly this race. Over half of it is the stat that the weather favours. ${AGAINST_RIVALS}`;
const MARKS = `Marks are what the judge should give. ${AGAINST_RIVALS}`;

/** What a preview says of the loft's birds, and of what they are up against. */
export type Ratings = Pick<ContestPreview, "birds" | "entered" | "course" | "rivals_mean">;

const search = newSearch("Best first");

function meritOf(bird: OwnBird, preview: Ratings): number {
  return preview.birds[bird.id]?.merit ?? 0;
}

function refusalOf(bird: OwnBird, preview: Ratings): string | undefined {
  return preview.birds[bird.id]?.refusal?.message;
}

/** The birds that the preview rates, the best first. */
function rated(state: State, preview: Ratings): OwnBird[] {
  return birdsOf(state)
    .filter((bird) => bird.id in preview.birds && bird.id !== preview.entered)
    .sort((one, other) => meritOf(other, preview) - meritOf(one, preview));
}

/** The bird that the keeper picked if it can go, and otherwise the best that can. */
export function candidate(state: State, preview: Ratings, picked?: Id): OwnBird | undefined {
  const able = rated(state, preview).filter((bird) => !refusalOf(bird, preview));
  return able.find((bird) => bird.id === picked) ?? able[0];
}

function toneOfLead(lead: number): Tone {
  if (lead >= 0) {
    return "good";
  }
  return lead > OUTCLASSED ? "warn" : "bad";
}

interface RatedProps {
  bird: OwnBird;
  preview: Ratings;
}

function detailOf({ bird, preview }: RatedProps): string {
  const { course, birds } = preview;
  if (course) {
    const tiredness = bird.condition < RESTED ? ` · condition\u00a0${bird.condition}` : "";
    return `${favourOf(course).label} ${bird[course.favours]}${tiredness}`;
  }
  const met = birds[bird.id]?.traits_met ?? [];
  return `Quality ${bird.show_quality} · type ${bird.type} · ${traitWords(met)}`;
}

function RatedBird({ bird, preview, detail }: RatedProps & { detail?: string }) {
  const merit = meritOf(bird, preview);
  const lead = merit - preview.rivals_mean;
  return (
    <BirdSummary bird={bird} detail={detail ?? detailOf({ bird, preview })}>
      <span class={`own-risk tone-${toneOfLead(lead)}`}>
        <small>
          {preview.course ? "form" : "marks"} <b>{decimal(merit)}</b>
        </small>
        <span class="tag" title="Against the rivals' average">
          {signed(lead)} on rivals
        </span>
      </span>
    </BirdSummary>
  );
}

interface CandidatesProps {
  state: State;
  preview: Ratings;
  picked?: OwnBird;
  onPick: (bird: Id) => void;
}

export function Candidates({ state, preview, picked, onPick }: CandidatesProps) {
  const birds = rated(state, preview);
  const { searching, shown } = searched(birds, search, state.loft.day);
  const able = shown.filter((bird) => !refusalOf(bird, preview));
  const staying = shown.filter((bird) => refusalOf(bird, preview));
  return (
    <section class="basket picker told-in-full">
      <div class="section-head">
        <h3>Pick one bird</h3>
        <ExplainedTag explanation={preview.course ? FORM : MARKS}>
          Rivals' {preview.course ? "form" : "marks"} <b>{preview.rivals_mean}</b>
        </ExplainedTag>
      </div>
      <BasketList
        search={searching ? search : undefined}
        able={able}
        staying={staying}
        pickRow={(bird) => (
          <label class={`row ${bird.id === picked?.id ? "picked" : ""}`}>
            <input
              type="radio"
              name="candidate"
              checked={bird.id === picked?.id}
              onChange={() => onPick(bird.id)}
            />
            <RatedBird bird={bird} preview={preview} />
          </label>
        )}
        refusalOf={(bird) => preview.birds[bird.id]?.refusal}
        excuse={(bird) => (
          <RatedBird bird={bird} preview={preview} detail={refusalOf(bird, preview)} />
        )}
      />
    </section>
  );
}
