import { ChevronDown, Heart, Hourglass } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Refusal } from "../../../protocol.gen";
import { Countdown } from "../../kit/displays/countdown";
import { Note } from "../../kit/displays/note";
import { raiseSheetIfCramped } from "../../kit/panels/sheet-height";
import { counted, nameList } from "../../text/wording";
import { feedingsToTame, type OwnBird } from "../birds/roster";
import { Finder, type Search } from "./finder";
import { KeepHome } from "./keep-home";
import { BirdRows, BirdSummary } from "./row";

interface BasketListProps {
  /** Only a long list has one. */
  search?: Search;
  able: OwnBird[];
  staying: OwnBird[];
  pickRow: (bird: OwnBird) => ComponentChildren;
  refusalOf: (bird: OwnBird) => Refusal | undefined;
  /** The row of a bird that stays for a reason of its own. */
  excuse: (bird: OwnBird) => ComponentChildren;
}

function namesOf(birds: OwnBird[]) {
  return <span class="name">{nameList(birds.map(({ name }) => name))}</span>;
}

/** Each can be left out of the usual flock, or tomorrow would find it flying again. */
function Flown({ birds }: { birds: OwnBird[] }) {
  return (
    <>
      <Note Icon={Hourglass}>
        Flew today, and free at dusk, in <Countdown dayChanges={1} />. A bird that you keep home
        sits out <b>Same flock again</b>, and can go then.
      </Note>
      <BirdRows birds={birds} label="Flew today">
        {(bird) => (
          <BirdSummary bird={bird}>
            <KeepHome birds={[bird]} />
          </BirdSummary>
        )}
      </BirdRows>
    </>
  );
}

function Wild({ birds }: { birds: OwnBird[] }) {
  const feedings = Math.min(...birds.map(feedingsToTame));
  return (
    <Note Icon={Heart}>
      Too wild: {namesOf(birds)}. Hand-feed for {counted(feedings, "more day")}, and one can go.
    </Note>
  );
}

/** The refusals that many birds share, which are told once. */
const SHARED = { flew_today: Flown, not_bonded: Wild };

function Staying({ staying, refusalOf, excuse }: BasketListProps) {
  const codeOf = (bird: OwnBird) => refusalOf(bird)?.code ?? "";
  return (
    <ul class="rows told-in-full" aria-label="Cannot go">
      {Object.entries(SHARED).map(([code, Reason]) => {
        const birds = staying.filter((bird) => codeOf(bird) === code);
        return (
          birds.length > 0 && (
            <li key={code}>
              <Reason birds={birds} />
            </li>
          )
        );
      })}
      {staying
        .filter((bird) => !(codeOf(bird) in SHARED))
        .map((bird) => (
          <li key={bird.id} class="row unavailable">
            {excuse(bird)}
          </li>
        ))}
    </ul>
  );
}

/** The birds that can go in a basket, and folded away under them, those that cannot. */
export function BasketList(props: BasketListProps) {
  const { search, able, staying, pickRow } = props;
  useLayoutEffect(raiseSheetIfCramped, []);
  return (
    <>
      {search && <Finder search={search} />}
      <ul class="rows" aria-label="Birds that can go">
        {able.map((bird) => (
          <li key={bird.id}>{pickRow(bird)}</li>
        ))}
      </ul>
      {staying.length > 0 && (
        <details class="working" open={able.length === 0}>
          <summary>
            {counted(staying.length, "bird")} cannot go <ChevronDown aria-hidden />
          </summary>
          <Staying {...props} />
        </details>
      )}
    </>
  );
}
