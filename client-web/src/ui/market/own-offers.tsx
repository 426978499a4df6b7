// The player's birds on offer, and those that could be.

import { useSignal } from "@preact/signals";
import { Undo2 } from "lucide-preact";
import type { Id, OfferKind, State } from "../../protocol.gen";
import { act } from "../act";
import { Finder, newSearch, searched } from "../birds/finder";
import { birdsOf, type OwnBird } from "../birds/roster";
import { BirdSummary } from "../birds/row";
import { Button } from "../kit/button";
import { Section } from "../kit/section";
import { gold } from "../wording";
import { MarketFrame } from "./frame";
import { OfferDialog, offerKindOf, offerObstacle } from "./offer";

const search = newSearch();

interface RowProps {
  bird: OwnBird;
  today: number;
  onOffer: (bird: OwnBird, kind: OfferKind) => void;
}

function OfferedRow({ bird, onOffer }: RowProps) {
  const kind = offerKindOf(bird);
  const terms = `${kind === "sale" ? "For sale" : "At stud"}, ${gold(bird.price ?? 0)}`;
  return (
    <li class="row">
      <BirdSummary bird={bird} detail={terms}>
        <Button label={`Change the price of ${bird.name}`} onPress={() => onOffer(bird, kind)}>
          Price
        </Button>
        <Button
          Icon={Undo2}
          label={`Withdraw ${bird.name}`}
          onPress={() => act({ type: "market.withdraw", bird: bird.id })}
        />
      </BirdSummary>
    </li>
  );
}

function SpareRow({ bird, today, onOffer }: RowProps) {
  const noSale = offerObstacle(bird, "sale", today);
  const noStud = offerObstacle(bird, "stud", today);
  return (
    <li class={`row ${noSale && noStud ? "unavailable" : ""}`}>
      <BirdSummary bird={bird} detail={noSale}>
        {!noStud && (
          <Button label={`Stud: ${bird.name}`} onPress={() => onOffer(bird, "stud")}>
            Stud
          </Button>
        )}
        {!noSale && (
          <Button label={`Sell ${bird.name}`} onPress={() => onOffer(bird, "sale")}>
            Sell
          </Button>
        )}
      </BirdSummary>
    </li>
  );
}

export function OwnOffers({ state }: { state: State }) {
  const pricing = useSignal<{ id: Id; kind: OfferKind } | undefined>(undefined);
  const today = state.loft.day;
  const birds = birdsOf(state);
  const offered = birds.filter((bird) => bird.price);
  const spare = birds.filter((bird) => !bird.price && bird.status !== "lost");
  const { searching, shown } = searched(spare, search, today);
  const free = shown.filter((bird) => !offerObstacle(bird, "sale", today));
  const freeFirst = [...new Set([...free, ...shown])];
  const priced = birds.find((bird) => bird.id === pricing.value?.id);

  function offer({ id }: OwnBird, kind: OfferKind): void {
    pricing.value = { id, kind };
  }

  function close(): void {
    pricing.value = undefined;
  }

  return (
    <MarketFrame state={state}>
      {offered.length > 0 && (
        <Section title="On offer">
          <ul class="rows own-offers">
            {offered.map((bird) => (
              <OfferedRow key={bird.id} bird={bird} today={today} onOffer={offer} />
            ))}
          </ul>
        </Section>
      )}
      <Section title="Offer a bird">
        {searching && <Finder search={search} />}
        <ul class="rows own-offers">
          {freeFirst.map((bird) => (
            <SpareRow key={bird.id} bird={bird} today={today} onOffer={offer} />
          ))}
        </ul>
      </Section>
      {priced && pricing.value && (
        <OfferDialog bird={priced} kind={pricing.value.kind} state={state} onClose={close} />
      )}
    </MarketFrame>
  );
}
