// The player's birds on offer, and those that could be.

import { Undo2 } from "lucide-preact";
import type { State } from "../../../protocol.gen";
import { act } from "../../kit/connection/act";
import { Button } from "../../kit/controls/button";
import { Section } from "../../kit/displays/section";
import { openOffer } from "../../route";
import { Finder, newSearch, searched } from "../../shared/bird-widgets/finder";
import { BirdSummary } from "../../shared/bird-widgets/row";
import { marketObstacle } from "../../shared/birds/market-obstacle";
import { offerObstacle } from "../../shared/birds/obstacles";
import { birdsOf, type OwnBird } from "../../shared/birds/roster";
import { offerKindOf } from "../../shared/market/offer";
import { gold } from "../../text/wording";
import { MarketFrame } from "./frame";

const search = newSearch();

function OfferedRow({ bird }: { bird: OwnBird }) {
  const kind = offerKindOf(bird);
  const terms = `${kind === "sale" ? "For sale" : "At stud"}, ${gold(bird.price ?? 0)}`;
  return (
    <li class="row">
      <BirdSummary bird={bird} detail={terms}>
        <Button
          label={`Change the price of ${bird.name}`}
          onPress={() => openOffer({ bird: bird.id, kind })}
        >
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

function SpareRow({ bird, today, closed }: { bird: OwnBird; today: number; closed: boolean }) {
  const noSale = offerObstacle(bird, "sale", today);
  const noStud = offerObstacle(bird, "stud", today);
  return (
    <li class={`row ${noSale && noStud ? "unavailable" : ""}`}>
      <BirdSummary bird={bird} detail={noSale}>
        {!noStud && (
          <Button
            label={`Stud: ${bird.name}`}
            blocked={closed}
            onPress={() => openOffer({ bird: bird.id, kind: "stud" })}
          >
            Stud
          </Button>
        )}
        {!noSale && (
          <Button
            label={`Sell ${bird.name}`}
            blocked={closed}
            onPress={() => openOffer({ bird: bird.id, kind: "sale" })}
          >
            Sell
          </Button>
        )}
      </BirdSummary>
    </li>
  );
}

export function OwnOffers({ state }: { state: State }) {
  const today = state.loft.day;
  const birds = birdsOf(state);
  const offered = birds.filter((bird) => bird.price);
  const spare = birds.filter((bird) => !bird.price && bird.status !== "lost");
  const { searching, shown } = searched(spare, search, today);
  const free = shown.filter((bird) => !offerObstacle(bird, "sale", today));
  const freeFirst = [...new Set([...free, ...shown])];
  const closed = marketObstacle(state);

  return (
    <MarketFrame state={state}>
      {offered.length > 0 && (
        <Section title="On offer">
          <ul class="rows own-offers">
            {offered.map((bird) => (
              <OfferedRow key={bird.id} bird={bird} />
            ))}
          </ul>
        </Section>
      )}
      <Section title="Offer a bird" aside={closed && <span class="tag tone-warn">{closed}</span>}>
        {searching && <Finder search={search} />}
        <ul class="rows own-offers">
          {freeFirst.map((bird) => (
            <SpareRow key={bird.id} bird={bird} today={today} closed={closed !== undefined} />
          ))}
        </ul>
      </Section>
    </MarketFrame>
  );
}
