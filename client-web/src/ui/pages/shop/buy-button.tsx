import { Lock } from "lucide-preact";
import type { Id, Offer, Sex } from "../../../protocol.gen";
import { game } from "../../../state/game";
import { act } from "../../kit/connection/act";
import { Button } from "../../kit/controls/button";
import { Note } from "../../kit/displays/note";
import { openBird, openTrap } from "../../route";
import { isPointedAt } from "../../shared/guide/steps";
import { gold } from "../../text/wording";

interface Order {
  offer: Offer;
  sex?: Sex;
  /** The one to be tested. */
  bird?: Id;
}

function isTrap({ item }: Offer): boolean {
  return item === "trap" || item === "spare_trap";
}

function birdIds(): Id[] {
  return Object.keys(game.peek()?.birds ?? {});
}

async function buy({ offer, sex, bird }: Order): Promise<void> {
  const { item, breed, decoration, price } = offer;
  const owned = birdIds();
  if (!(await act({ type: "shop.buy", item, breed, decoration, sex, bird, price }))) {
    return;
  }
  const isBird = item === "bird" || item === "spare_bird";
  const shown = isBird
    ? birdIds()
        .filter((id) => !owned.includes(id))
        .at(-1)
    : bird;
  if (isTrap(offer)) {
    openTrap();
  } else if (shown) {
    openBird(shown);
  }
}

interface BuyButtonProps extends Order {
  name: string;
  /** Of the birds on sale, it is the one that the guide suggests for an empty loft. */
  isFirstBird?: boolean;
}

export function BuyButton({ name, isFirstBird, ...order }: BuyButtonProps) {
  const control = isTrap(order.offer) ? "buy_trap" : isFirstBird && "buy_bird";
  const price = order.offer.price === 0 ? "Free" : gold(order.offer.price);
  return (
    <Button
      look="primary"
      label={`Buy ${name}: ${price}`}
      pointed={control && !order.offer.refusal && isPointedAt(control)}
      blocked={order.offer.refusal !== undefined}
      onPress={() => buy(order)}
    >
      {price}
    </Button>
  );
}

function reasonsOf(offers: Offer[]): string[] {
  return [...new Set(offers.flatMap((offer) => offer.refusal?.message ?? []))];
}

/** Offers are mostly refused for one and the same reason, which is given once, at the first. */
export function Refusals({ offers, above = [] }: { offers: Offer[]; above?: Offer[] }) {
  const given = reasonsOf(above);
  const reasons = reasonsOf(offers).filter((reason) => !given.includes(reason));
  return (
    <>
      {reasons.map((reason) => (
        <Note key={reason} Icon={Lock}>
          {reason}
        </Note>
      ))}
    </>
  );
}
