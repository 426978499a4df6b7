// Choosing a cock and a hen. Birds that cannot nest now can still be tried, to plan ahead.

import { useSignal } from "@preact/signals";
import { Egg, Hourglass, House, Plus } from "lucide-preact";
import type { PairingPreview, Sex, State } from "../../protocol.gen";
import { act } from "../act";
import { Finder, found, newSearch, SortedFigure } from "../birds/finder";
import { carried } from "../birds/genes";
import { nestingObstacle } from "../birds/obstacles";
import { Portrait } from "../birds/portrait";
import { birdsOf, type OwnBird } from "../birds/roster";
import { BirdSummary } from "../birds/row";
import { keepHome } from "../birds/sale";
import { breedOf } from "../catalog";
import { Button } from "../kit/button";
import { Note } from "../kit/note";
import { useQuery } from "../kit/query";
import { focusSheet, Sheet } from "../kit/sheet";
import { Unanswered } from "../kit/unanswered";
import { openLoftPart } from "../route";
import { capitalised, gold } from "../wording";
import { mates } from "./choosing";
import { Preview } from "./preview";

const SEXES = ["cock", "hen"] as const;

/** More candidates than this get a search. */
const FEW_CANDIDATES = 6;

const search = newSearch();

interface SlotProps {
  sex: Sex;
  bird?: OwnBird;
  open: boolean;
  onPress: () => void;
}

function Slot({ sex, bird, open, onPress }: SlotProps) {
  return (
    <button type="button" class={`row slot ${sex}`} aria-expanded={open} onClick={onPress}>
      {bird ? (
        <Portrait of={bird} />
      ) : (
        <span class="portrait small">
          <Plus aria-hidden />
        </span>
      )}
      <span class="row-text">
        <small>{capitalised(sex)}</small>
        <b>
          <bdi>{bird?.name ?? "Choose"}</bdi>
        </b>
      </span>
    </button>
  );
}

/** Close kin, as far as the birds' own parents tell. The preview has the exact figure. */
function kinship(bird: OwnBird, mate: OwnBird): string | undefined {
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
  mate?: OwnBird;
  state: State;
  onChoose: (bird: OwnBird) => void;
}

function Candidates({ sex, mate, state, onChoose }: CandidatesProps) {
  const today = state.loft.day;
  const all = birdsOf(state).filter((bird) => bird.sex === sex);
  const searching = all.length > FEW_CANDIDATES;
  const shown = searching ? found(all, search, today) : all;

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

interface PairProps {
  cock: OwnBird;
  hen: OwnBird;
  preview: PairingPreview;
}

function PairButton({ cock, hen, preview: { price, refusal } }: PairProps) {
  async function pair(): Promise<void> {
    if (await act({ type: "nest.pair", cock: cock.id, hen: hen.id })) {
      mates.value = {};
      openLoftPart("nests");
    }
  }

  if (refusal) {
    const habitual = [cock, hen].filter((bird) => bird.flew_today && bird.in_usual_flock);
    return (
      <Note Icon={Hourglass} tone="warn">
        <p role="status">{refusal.message}</p>
        {habitual.length > 0 && (
          <Button Icon={House} onPress={() => keepHome(habitual)}>
            Keep home tomorrow
          </Button>
        )}
      </Note>
    );
  }
  return (
    <Button look="primary" Icon={Egg} onPress={pair}>
      Pair them for {gold(price)}
    </Button>
  );
}

export function PairingSheet({ state }: { state: State }) {
  const changing = useSignal<Sex | undefined>(undefined);
  const birds = birdsOf(state);
  const [cock, hen] = SEXES.map((sex) => birds.find((bird) => bird.id === mates.value[sex]));
  const chosen = { cock, hen };
  const open = changing.value ?? SEXES.find((sex) => !chosen[sex]);
  const { answer, error } = useQuery(
    cock && hen && { type: "nest.preview", cock: cock.id, hen: hen.id },
  );
  const pair = !open && cock && hen && answer && { cock, hen, preview: answer };

  function choose(bird: OwnBird): void {
    mates.value = { ...mates.value, [bird.sex]: bird.id };
    changing.value = undefined;
    search.typed.value = "";
    focusSheet();
  }

  function toggle(sex: Sex): void {
    changing.value = changing.value === sex ? undefined : sex;
  }

  return (
    <Sheet
      title={open ? `Choose a ${open}` : "Their chicks"}
      roomy
      onBack={() => openLoftPart("nests")}
      pinned={
        <div class="two-up">
          {SEXES.map((sex) => (
            <Slot
              key={sex}
              sex={sex}
              bird={chosen[sex]}
              open={open === sex}
              onPress={() => toggle(sex)}
            />
          ))}
        </div>
      }
      scrollKey={open}
      footer={pair && <PairButton {...pair} />}
    >
      {open && (
        <Candidates
          sex={open}
          mate={open === "cock" ? hen : cock}
          state={state}
          onChoose={choose}
        />
      )}
      {!open && (pair ? <Preview {...pair} /> : <Unanswered error={error} />)}
    </Sheet>
  );
}
