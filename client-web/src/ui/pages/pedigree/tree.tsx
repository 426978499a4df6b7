// Three generations of forebears, laid out as on a fancier's card: sires above, dams below.

import type { Id, Pedigree, Relative } from "../../../protocol.gen";
import { openPedigree } from "../../route";
import { BreederInBrief } from "../../shared/breeding/strain";
import { KeeperLink } from "../../shared/keepers/keeper-link";
import { Portrait } from "../../shared/portraits/portrait";
import { breedOf } from "../../text/catalog";
import { counted } from "../../text/wording";

const TITLES = [
  ["Sire", "Dam"],
  ["Grandsire", "Granddam"],
  ["Great-grandsire", "Great-granddam"],
];

const FATES = { dead: "taken by the hawk", sold: "sold", retired: "retired", gone: "lost" };

/** Marks for forebears who appear more than once. */
const MARKS = [..."◆●▲■★✚"];

/** Each generation's places from the top down, undefined where the bird is not known. */
function generations(subject: Relative, { birds }: Pedigree): (Id | undefined)[][] {
  let line: (Relative | undefined)[] = [subject];
  return TITLES.map(() => {
    const ids = line.flatMap((bird) => [bird?.sire, bird?.dam]);
    line = ids.map((id) => (id ? birds[id] : undefined));
    return ids;
  });
}

export function record({ race_wins, rosettes, longest_toss_km, chicks, fate }: Relative): string {
  const facts = [
    race_wins > 0 && `won ${counted(race_wins, "race")}`,
    rosettes > 0 && counted(rosettes, "rosette"),
    longest_toss_km > 0 && `flown to ${longest_toss_km} km`,
    chicks > 0 && counted(chicks, "chick"),
    fate && FATES[fate],
  ];
  return facts.filter(Boolean).join(", ");
}

interface ForebearProps {
  id: Id;
  bird: Relative;
  generation: number;
  title?: string;
  mark?: string;
}

function Forebear({ id, bird, generation, title, mark }: ForebearProps) {
  return (
    <button type="button" onClick={() => openPedigree(id)}>
      <Portrait of={{ id, ...bird }} eager />
      <span>
        <span class={generation < 2 ? "caption" : "unseen"}>{title}</span>
        <b>
          <bdi>{bird.name}</bdi> {mark && <span class="repeat">{mark}</span>}
        </b>
        <span class="band">{bird.ring}</span>
        <span class="capital">
          {bird.looks.words}
          {generation === 2 && ` · ${breedOf(bird).name}`}
        </span>
        {generation < 2 && <span>{breedOf(bird).name}</span>}
        {bird.bred_by && (
          <span>
            <BreederInBrief breeder={bird.bred_by} />
          </span>
        )}
        {generation < 2 && <i class="capital">{record(bird)}</i>}
      </span>
    </button>
  );
}

interface OtherLoftsProps {
  ids: (Id | undefined)[];
  subject: Relative;
  pedigree: Pedigree;
}

/** Credits the keepers of hired studs and drawn birds, and of the forebears of a bird that changed hands. */
function OtherLofts({ ids, subject, pedigree }: OtherLoftsProps) {
  const others = [...new Set(ids)]
    .flatMap((id) => {
      const bird = id && pedigree.birds[id];
      if (!bird) {
        return [];
      }
      const stud = pedigree.studs[id];
      const { keeper, keeper_id } = stud ?? bird;
      const loan = stud && (stud.drawn ? "caught in a mix from" : "hired from");
      return { ...bird, keeper, keeper_id, loan };
    })
    .filter((bird) => bird.loan || bird.keeper_id !== subject.keeper_id);
  if (others.length === 0) {
    return null;
  }
  return (
    <p class="key">
      From other lofts:{" "}
      {others.map((bird, index) => (
        <span key={bird.ring}>
          {index > 0 && "; "}
          <bdi>{bird.name}</bdi>, {bird.loan ?? "kept by"}{" "}
          <KeeperLink id={bird.keeper_id} name={bird.keeper} />
        </span>
      ))}
      .
    </p>
  );
}

export function Tree({ subject, pedigree }: { subject: Relative; pedigree: Pedigree }) {
  const columns = generations(subject, pedigree);
  const known = columns.flat().filter((id) => id && pedigree.birds[id]);
  const repeated = [...new Set(known.filter((id, index) => known.indexOf(id) !== index))];
  return (
    <div class="forebears">
      <div class="tree">
        {columns.map((ids, generation) => (
          <ul key={generation} class={`generation-${generation}`}>
            {ids.map((id, place) => {
              const bird = id && pedigree.birds[id];
              const title = TITLES[generation]?.[place % 2];
              return (
                <li key={place} class={bird ? bird.sex : "unrecorded"}>
                  {bird ? (
                    <Forebear
                      id={id}
                      bird={bird}
                      generation={generation}
                      title={title}
                      mark={MARKS[repeated.indexOf(id)]}
                    />
                  ) : (
                    <i>{title} not recorded</i>
                  )}
                </li>
              );
            })}
          </ul>
        ))}
      </div>
      <OtherLofts ids={known} subject={subject} pedigree={pedigree} />
      {repeated.length > 0 && <p class="key">A forebear with a mark appears more than once.</p>}
    </div>
  );
}
