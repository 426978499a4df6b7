// The colours, each with the genes that make it.

import { Dna } from "lucide-preact";
import type { Allele, Colour, State, Studbook } from "../../../protocol.gen";
import { Note } from "../../kit/displays/note";
import { birdsOf, type OwnBird } from "../../shared/birds/roster";
import { specimenOf } from "../../shared/birds/specimen";
import { ALLELE_NAMES } from "../../text/alleles";
import { rules } from "../../text/catalog";
import { capitalised, isolated, listedInPart } from "../../text/wording";
import { Plate } from "./plate";

const INHERITANCE: Record<Allele, string> = {
  "+": "What the rock dove wears: blue and bar, with no other gene to cover them.",
  ash_red: "Sex-linked and dominant: an ash-red hen gives it to every son.",
  blue: "Sex-linked. It hides brown, and ash-red hides it.",
  brown: "Sex-linked and recessive: a hen needs it from her father, and a cock from both parents.",
  dilute: "Sex-linked and recessive: a cock who carries it has dilute daughters, half the time.",
  almond: "Sex-linked and dominant: one almond parent is enough. A cock with two is near white.",
  t_check: "Dominant over every other pattern: one parent is enough.",
  check: "Dominant over bar and barless, and hidden by T-pattern.",
  bar: "Hidden by chequer and T-pattern, so neither parent may pass those on.",
  barless: "Hidden by every other pattern: both parents must carry it.",
  spread: "Dominant: one parent is enough. It hides the pattern.",
  red: "Both parents must carry it. It hides colour, pattern and spread.",
  grizzle: "One copy peppers a bird with white. With one from each parent it is nearly white.",
  crest: "Recessive: both parents must carry it.",
  grouse: "Recessive: both parents must carry it.",
  slipper: "One parent is enough. With grouse it makes muffs.",
};

function Gene({ allele, birds }: { allele: Allele; birds: OwnBird[] }) {
  const carriers = birds.filter((bird) => bird.carries?.includes(allele));
  const names = carriers.map((bird) => isolated(bird.name));
  return (
    <Note Icon={Dna} tone={names.length > 0 ? "good" : "plain"}>
      <b>{capitalised(ALLELE_NAMES[allele])}.</b> {INHERITANCE[allele]}
      {names.length > 0 && <p>Carried in your loft by {listedInPart(names)}.</p>}
    </Note>
  );
}

/** The genes that a colour needs, and which of the birds are known to carry each. */
export function Recipe({ colour, birds }: { colour: Colour; birds: OwnBird[] }) {
  return (
    <>
      {colour.needs.length === 0 && <Gene allele="+" birds={[]} />}
      {colour.needs.map((allele) => (
        <Gene key={allele} allele={allele} birds={birds} />
      ))}
    </>
  );
}

function recipeOf({ needs }: Colour): string {
  return needs.map((allele) => ALLELE_NAMES[allele]).join(" + ") || ALLELE_NAMES["+"];
}

function ColourPlate({
  id,
  colour,
  owned,
  birds,
}: {
  id: string;
  colour: Colour;
  owned: boolean;
  birds: OwnBird[];
}) {
  // Every colour has the same silhouette, which is then painted only once.
  const homer = specimenOf("racing_homer");
  const bird = owned ? { ...homer, looks: colour.looks } : homer;
  return (
    <Plate
      id={id}
      name={capitalised(colour.name)}
      bird={bird}
      owned={owned}
      caption={recipeOf(colour)}
    >
      <Recipe colour={colour} birds={birds} />
    </Plate>
  );
}

export function Colours({ book, state }: { book: Studbook; state: State }) {
  const birds = birdsOf(state);
  return (
    <>
      <p class="soft small inset">
        Any breed counts. Strays bring new genes, and a pairing shows which colours it can give.
      </p>
      <ul class="plates">
        {Object.entries(rules().career.colours).map(([key, colour]) => (
          <ColourPlate
            key={key}
            id={key}
            colour={colour}
            owned={book.colours_owned.includes(key)}
            birds={birds}
          />
        ))}
      </ul>
    </>
  );
}
