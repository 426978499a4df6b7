import { HeartHandshake, Tag, Undo2 } from "lucide-preact";
import type { OfferKind, State } from "../../../protocol.gen";
import { act } from "../../kit/connection/act";
import { Button } from "../../kit/controls/button";
import { Section } from "../../kit/displays/section";
import { openOffer } from "../../route";
import { marketObstacle } from "../birds/market-obstacle";
import { offerObstacle } from "../birds/obstacles";
import type { OwnBird } from "../birds/roster";

export const OFFERS = {
  sale: { command: "market.list", Icon: Tag, action: "Offer for sale", price: "Price" },
  stud: { command: "stud.offer", Icon: HeartHandshake, action: "Stand at stud", price: "Stud fee" },
} as const;

export function offerKindOf({ status }: { status: string }): OfferKind {
  return status === "at_stud" ? "stud" : "sale";
}

export interface OfferProps {
  bird: OwnBird;
  kind: OfferKind;
}

function OfferButton({ bird, kind, blocked }: OfferProps & { blocked?: boolean }) {
  const { Icon, action } = OFFERS[kind];
  return (
    <Button Icon={Icon} blocked={blocked} onPress={() => openOffer({ bird: bird.id, kind })}>
      {bird.price ? "Change price" : action}
    </Button>
  );
}

/** For a bird that is on offer. */
export function OfferActions({ bird }: { bird: OwnBird }) {
  return (
    <>
      <OfferButton bird={bird} kind={offerKindOf(bird)} />
      <Button Icon={Undo2} onPress={() => act({ type: "market.withdraw", bird: bird.id })}>
        Withdraw
      </Button>
    </>
  );
}

/** For the card of a bird at home. */
export function OfferSection({ bird, state }: { bird: OwnBird; state: State }) {
  const kinds: OfferKind[] = bird.sex === "cock" ? ["sale", "stud"] : ["sale"];
  const closed = marketObstacle(state);
  const obstacles = kinds.map((kind) => closed ?? offerObstacle(bird, kind, state.loft.day));
  const reasons = [...new Set(obstacles.filter(Boolean))].join("; ");
  return (
    <Section title="Market" aside={reasons && <span class="soft small">{reasons}</span>}>
      <div class={kinds.length > 1 ? "two-up" : "stack"}>
        {kinds.map((kind, index) => (
          <OfferButton
            key={kind}
            bird={bird}
            kind={kind}
            blocked={obstacles[index] !== undefined}
          />
        ))}
      </div>
    </Section>
  );
}
