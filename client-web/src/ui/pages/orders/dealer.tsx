// The cock that the travelling dealer offers for an order.

import { Dna, Egg, Lock } from "lucide-preact";
import type { DealersCock, Order, State } from "../../../protocol.gen";
import { act } from "../../kit/connection/act";
import { Button } from "../../kit/controls/button";
import { Note } from "../../kit/displays/note";
import { Section } from "../../kit/displays/section";
import { readGenes } from "../../shared/birds/genes";
import { birdsOf } from "../../shared/birds/roster";
import { beginPairing } from "../../shared/breeding/chosen-pair";
import { Portrait } from "../../shared/portraits/portrait";
import { breedOf } from "../../text/catalog";
import { capitalised, gold } from "../../text/wording";
import { Letter } from "./letter";

interface DealerProps {
  order: Order;
  cock: DealersCock;
  state: State;
}

function Purchase({ order, cock: { price, refusal, bought }, state }: DealerProps) {
  if (bought) {
    const own = birdsOf(state).find(({ id }) => id === bought);
    return own ? (
      <Button Icon={Egg} onPress={() => beginPairing(own)}>
        Find a hen for <bdi>{own.name}</bdi>
      </Button>
    ) : null;
  }
  return (
    <>
      {refusal && <Note Icon={Lock}>{refusal.message}</Note>}
      <Button
        look="primary"
        blocked={refusal !== undefined}
        onPress={() => act({ type: "order.buy_cock", order: order.id, price })}
      >
        Buy him for {gold(price)}
      </Button>
    </>
  );
}

export function TravellingDealer(props: DealerProps) {
  const { cock } = props;
  const findings = readGenes(cock.genes).flatMap(({ words }) => words ?? []);
  return (
    <Section title="The travelling dealer">
      <div class="slip stack">
        <Letter of="dealer">
          {cock.bought
            ? "That was my only one. Find him a good hen."
            : "He has every gene that this order needs. One to a loft."}
        </Letter>
        <div class="wanted-bird">
          <Portrait of={{ id: cock.bought ?? "1", ...cock }} size="medium" />
          <p>
            <b>{breedOf(cock).name} cock</b>
            <small class="soft capital">{cock.looks.words}</small>
            <small>
              <Dna role="img" aria-label="DNA test" /> {capitalised(findings.join("; "))}
            </small>
          </p>
        </div>
        <Purchase {...props} />
      </div>
    </Section>
  );
}
