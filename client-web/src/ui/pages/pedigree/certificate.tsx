// A bird's pedigree as a certificate, which prints on one page.

import { Bird, Printer } from "lucide-preact";
import type { Id, Pedigree, Relative, State, Thanks } from "../../../protocol.gen";
import { Button } from "../../kit/controls/button";
import { QueryStatus } from "../../kit/displays/query-status";
import { useQuery } from "../../kit/hooks/query";
import { Dialog } from "../../kit/panels/dialog";
import { openPedigree, pedigreeAddress } from "../../route";
import { bloodInWords } from "../../shared/bird-widgets/blood";
import { carried } from "../../shared/birds/genes";
import { PrivateNote } from "../../shared/breeding/private-note";
import { KeeperLink } from "../../shared/keepers/keeper-link";
import { Portrait } from "../../shared/portraits/portrait";
import { portraitsShown } from "../../shared/portraits/queue";
import { breedOf, townsperson } from "../../text/catalog";
import { STATS } from "../../text/stats-and-roles";
import { calendarDate, percent } from "../../text/wording";
import { record, Tree } from "./tree";

interface SubjectProps {
  id: Id;
  bird: Relative;
  state: State;
}

function Subject({ id, bird, state }: SubjectProps) {
  const own = state.birds[id];
  const facts = {
    Blood: bloodInWords(bird.blood),
    Inbreeding: bird.sire && percent(bird.inbreeding ?? 0, 3),
    Carries: own && carried(own).join(", "),
    Record: record(bird),
  };
  return (
    <div class="subject">
      <Portrait of={{ id, ...bird }} size="large" eager />
      <h4>
        <bdi>{bird.name}</bdi>
      </h4>
      {bird.bred_by?.strain && (
        <p>
          of the strain <bdi class="strain-name">{bird.bred_by.strain}</bdi>
        </p>
      )}
      <p class="band">{bird.ring}</p>
      <p class="capital">
        {bird.looks.words} {bird.sex}
      </p>
      <p>
        <b>{breedOf(bird).name}</b>
      </p>
      <dl>
        {[
          ...STATS.map(({ stat, label }) => [label, bird[stat]]),
          ["Show quality", bird.show_quality],
          ["Type", bird.type],
          ...Object.entries(facts).filter(([, fact]) => fact),
        ].map(([label, fact]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{fact}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

/** The server names no more than this, the latest. */
const MOST_CHICKS = 24;

function Chicks({ pedigree: { birds, chicks }, total }: { pedigree: Pedigree; total: number }) {
  return (
    <ul class="progeny" aria-label="Chicks">
      {chicks.map((id) => (
        <li key={id}>
          <a href={pedigreeAddress(id)}>
            <bdi>{birds[id]?.name}</bdi>
          </a>
        </li>
      ))}
      {chicks.length === MOST_CHICKS && total > MOST_CHICKS && <li>and others, {total} in all</li>}
    </ul>
  );
}

function BuyersThanks({ buyer, thanks }: Thanks) {
  const { name, trade } = townsperson(buyer);
  return (
    <p class="buyers-thanks">
      <q>{thanks}</q>
      <span class="caption">
        Bred to order for {name}, {trade}
      </span>
    </p>
  );
}

function Paper({ pedigree, ...subject }: SubjectProps & { pedigree: Pedigree }) {
  const { bird, state } = subject;
  const isWithBreeder = bird.keeper_id && bird.keeper_id === bird.bred_by?.keeper_id;
  const { day, month, year } = calendarDate(state.loft.day);
  return (
    <article class="certificate">
      <header>
        <p class="caption">The Loftkeeper Studbook</p>
        <h3>Certificate of Pedigree</h3>
      </header>
      <Subject {...subject} />
      <Tree subject={bird} pedigree={pedigree} />
      <footer>
        {pedigree.ordered_by && <BuyersThanks {...pedigree.ordered_by} />}
        <Chicks pedigree={pedigree} total={bird.chicks} />
        {bird.bred_by && !isWithBreeder && (
          <p class="signed">
            <KeeperLink id={bird.bred_by.keeper_id} name={bird.bred_by.keeper} />
            <span class="caption">Bred by</span>
          </p>
        )}
        <p class="signed">
          <KeeperLink id={bird.keeper_id} name={bird.keeper} />
          <span class="caption">{isWithBreeder ? "Breeder and keeper" : "Keeper"}</span>
        </p>
        <p class="signed">
          <span>
            Day {day}, month {month}, year {year}
          </span>
          <span class="caption">Issued</span>
        </p>
        <span class="seal" aria-hidden>
          <Bird />
        </span>
      </footer>
    </article>
  );
}

export function Certificate({ bird: id, state }: { bird: Id; state: State }) {
  const { answer, error } = useQuery({ type: "bird.pedigree", bird: id });
  const bird = answer?.birds[id];
  return (
    <Dialog
      outlastsBack
      title="Pedigree"
      kind="pedigree"
      onClose={() => openPedigree(undefined)}
      footer={
        bird && (
          <>
            <p class="soft small">Choose a forebear or a chick to see its own pedigree.</p>
            <Button
              look="primary"
              Icon={Printer}
              onPress={() => portraitsShown().then(() => print())}
            >
              Print
            </Button>
          </>
        )
      }
    >
      {bird ? (
        <>
          <Paper id={id} bird={bird} pedigree={answer} state={state} />
          <PrivateNote key={id} bird={id} />
        </>
      ) : (
        <QueryStatus error={error} />
      )}
    </Dialog>
  );
}
