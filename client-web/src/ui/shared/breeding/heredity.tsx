// The parts of a bird's card that a breeder reads: its family, and what is known of its genes.

import { Dna, Egg, ScrollText } from "lucide-preact";
import type { Allele, Genes, Id, Pedigree, State } from "../../../protocol.gen";
import { act } from "../../kit/connection/act";
import { Button } from "../../kit/controls/button";
import { Section } from "../../kit/displays/section";
import { useQuery } from "../../kit/hooks/query";
import { openBird, openPedigree } from "../../route";
import { ALLELE_NAMES } from "../../text/alleles";
import { counted, gold, listed, percent } from "../../text/wording";
import { BloodBar } from "../bird-widgets/blood";
import { carried, readGenes } from "../birds/genes";
import type { AnyBird, OwnBird } from "../birds/roster";
import { Portrait } from "../portraits/portrait";
import { beginPairing } from "./chosen-pair";

interface ParentProps {
  title: string;
  id?: Id;
  family?: Pedigree;
  state: State;
}

function Parent({ title, id, family, state }: ParentProps) {
  const parent = id && (state.birds[id] ?? family?.birds[id]);
  if (!parent) {
    return null;
  }
  const open = state.birds[id] ? openBird : openPedigree;
  return (
    <button type="button" class="row" onClick={() => open(id)}>
      <Portrait of={{ id, ...parent }} />
      <span class="row-text">
        <small>{title}</small>
        <b>
          <bdi>{parent.name}</bdi>
        </b>
      </span>
    </button>
  );
}

export function Family({ bird, state }: { bird: AnyBird; state: State }) {
  const parentHasLeft = [bird.sire, bird.dam].some((id) => id && !state.birds[id]);
  const { answer } = useQuery(parentHasLeft ? { type: "bird.pedigree", bird: bird.id } : undefined);
  const facts = [
    !bird.sire && "Parents unknown.",
    bird.inbreeding && `Inbred by ${percent(bird.inbreeding, 3)}.`,
    bird.chicks > 0 ? `Has had ${counted(bird.chicks, "chick")}.` : "No chicks yet.",
  ];
  return (
    <Section title="Family">
      {bird.sire && (
        <div class="two-up">
          <Parent title="Sire" id={bird.sire} family={answer} state={state} />
          <Parent title="Dam" id={bird.dam} family={answer} state={state} />
        </div>
      )}
      {bird.blood && Object.keys(bird.blood).length > 1 && <BloodBar blood={bird.blood} />}
      <p class="soft small inset">{facts.filter(Boolean).join(" ")}</p>
      <div class={state.birds[bird.id] ? "two-up" : "stack"}>
        <Button Icon={ScrollText} onPress={() => openPedigree(bird.id)}>
          Pedigree
        </Button>
        {state.birds[bird.id] && (
          <Button Icon={Egg} onPress={() => beginPairing(bird)}>
            Find a mate
          </Button>
        )}
      </div>
    </Section>
  );
}

/** A hen's W chromosome has no allele to show. */
function symbol(allele?: Allele): string {
  if (!allele) {
    return "–";
  }
  return allele === "+" ? "normal" : ALLELE_NAMES[allele];
}

function TestResult({ genes }: { genes: Genes }) {
  const readings = readGenes(genes);
  const found = readings.filter(({ words }) => words);
  const absent = readings.filter(({ words }) => !words).map(({ label }) => label.toLowerCase());
  return (
    <>
      <table class="genes" aria-label="DNA test">
        <thead>
          <tr>
            <th scope="col">Result</th>
            <th scope="col">From sire</th>
            <th scope="col">From dam</th>
          </tr>
        </thead>
        <tbody>
          {found.map(({ label, alleles, words }) => (
            <tr key={label}>
              <th scope="row" class="capital">
                {words}
              </th>
              <td>{symbol(alleles[0])}</td>
              <td>{symbol(alleles[1])}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="soft small inset">
        {absent.length > 0 && `Clear of ${listed(absent)}. `}
        {genes.colour.length === 1 && "A hen has colour, dilute and almond from her sire alone."}
      </p>
    </>
  );
}

function ProvenGenes({ proven }: { proven: string[] }) {
  return proven.length > 0 ? <b>Proven to carry {listed(proven)}. </b> : null;
}

function Untested({ bird }: { bird: OwnBird }) {
  const { answer } = useQuery({ type: "shop.browse" });
  const offer = answer?.offers.find(({ item }) => item === "dna_test");
  const proven = carried(bird);
  return (
    <>
      <p class="small inset">
        <ProvenGenes proven={proven} />
        <span class="soft">
          It may hide {proven.length > 0 ? "more" : "genes that its feathers do not show"}. Its
          chicks can prove them, and a test shows them all. {offer?.refusal?.message}
        </span>
      </p>
      {offer && bird.status !== "lost" && (
        <Button
          Icon={Dna}
          blocked={offer.refusal !== undefined}
          onPress={() =>
            act({ type: "shop.buy", item: "dna_test", bird: bird.id, price: offer.price })
          }
        >
          DNA test for {gold(offer.price)}
        </Button>
      )}
    </>
  );
}

function UntestedOffer({ bird }: { bird: AnyBird }) {
  const proven = carried(bird);
  return (
    <p class="small inset">
      <ProvenGenes proven={proven} />
      <span class="soft">It has had no DNA test, so its keeper knows no more than you do.</span>
    </p>
  );
}

/** Of the player's own bird, or of one on offer. */
export function KnownGenes({ bird }: { bird: OwnBird | AnyBird }) {
  const tested = (
    <span class="tag tone-good">
      <Dna aria-hidden /> DNA tested
    </span>
  );
  const untested =
    "dealer_price" in bird ? <Untested bird={bird} /> : <UntestedOffer bird={bird} />;
  return (
    <Section title="Genes" aside={bird.genes && tested}>
      {bird.genes ? <TestResult genes={bird.genes} /> : untested}
    </Section>
  );
}
