// The cocks or the hens to choose from. Those that cannot nest now can still be tried, to plan ahead.

import type { Sex, State } from "../../../protocol.gen";
import { breedOf } from "../../text/catalog";
import { capitalised } from "../../text/wording";
import { Finder, newSearch, SortedFigure, searched } from "../bird-widgets/finder";
import { BirdSummary } from "../bird-widgets/row";
import { carried } from "../birds/genes";
import { nestingObstacle } from "../birds/obstacles";
import { type AnyBird, birdsOf, type OwnBird } from "../birds/roster";

/** More candidates than this get a search. */
const FEW_CANDIDATES = 6;

const searches = { cock: newSearch(), hen: newSearch() };

type Mate = Pick<AnyBird, "id" | "sire" | "dam">;

/** Close kin, as far as the birds' own parents tell. The preview has the exact figure. */
function kinship(bird: OwnBird, mate: Mate): string | undefined {
  const isCock = bird.sex === "cock";
  if (bird.id === mate.sire || bird.id === mate.dam) {
    return isCock ? "Her father" : "His mother";
  }
  if (mate.id === bird.sire || mate.id === bird.dam) {
    return isCock ? "Her son" : "His daughter";
  }
  const shared = [bird.sire, bird.dam].filter((id) => id && (id === mate.sire || id === mate.dam));
  const sibling = isCock ? "brother" : "sister";
  return [undefined, `Half-${sibling}`, capitalised(sibling)][shared.length];
}

interface CandidatesProps {
  sex: Sex;
  mate?: Mate;
  state: State;
  onChoose: (bird: OwnBird) => void;
}

export function Candidates({ sex, mate, state, onChoose }: CandidatesProps) {
  const today = state.loft.day;
  const search = searches[sex];
  const all = birdsOf(state).filter((bird) => bird.sex === sex);
  const { searching, shown } = searched(all, search, today, FEW_CANDIDATES);

  function row(bird: OwnBird) {
    const obstacle = nestingObstacle(bird, today);
    const kin = mate && kinship(bird, mate);
    const hides = carried(bird).length > 0 ? `, carries ${carried(bird).join(", ")}` : "";
    const detail = (
      <>
        {breedOf(bird).name}
        <span class="second-line">{obstacle ? <b>{obstacle}</b> : bird.looks.words + hides}</span>
      </>
    );
    return (
      <li key={bird.id}>
        <button
          type="button"
          class={`row ${obstacle ? "unavailable" : ""}`}
          onClick={() => onChoose(bird)}
        >
          <BirdSummary bird={bird} detail={detail}>
            {kin && <span class="tag tone-warn">{kin}</span>}
            {searching && <SortedFigure bird={bird} search={search} today={today} />}
          </BirdSummary>
        </button>
      </li>
    );
  }

  const ready = shown.filter((bird) => !nestingObstacle(bird, today));
  const unready = shown.filter((bird) => !ready.includes(bird));
  return (
    <>
      {searching && <Finder search={search} />}
      {shown.length === 0 && (
        <p class="empty">
          {all.length > 0 ? `No ${sex} matches that.` : `You have no ${sex}. The Shop sells them.`}
        </p>
      )}
      {ready.length > 0 && (
        <ul class="rows" aria-label={`${capitalised(sex)}s that can nest`}>
          {ready.map(row)}
        </ul>
      )}
      {unready.length > 0 && (
        <section>
          <div class="section-head">
            <h3>Cannot nest now: choose to plan ahead</h3>
          </div>
          <ul class="rows" aria-label={`${capitalised(sex)}s that cannot nest now`}>
            {unready.map(row)}
          </ul>
        </section>
      )}
    </>
  );
}
