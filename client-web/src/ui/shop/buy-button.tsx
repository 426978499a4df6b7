import { Lock } from "lucide-preact";
import type { Id, Offer, Sex } from "../../protocol.gen";
import { act } from "../act";
import { Button } from "../kit/button";
import { Note } from "../kit/note";
import { openBird, openTrap } from "../route";
import { gold } from "../wording";

interface Order {
  offer: Offer;
  sex?: Sex;
  /** The one to be tested. */
  bird?: Id;
}

async function buy({ offer: { item, breed, decoration }, sex, bird }: Order): Promise<void> {
  if (!(await act({ type: "shop.buy", item, breed, decoration, sex, bird }))) {
    return;
  }
  if (item === "trap" || item === "spare_trap") {
    openTrap();
  } else if (bird) {
    openBird(bird);
  }
}

export function BuyButton({ name, ...order }: Order & { name: string }) {
  const price = order.offer.price === 0 ? "Free" : gold(order.offer.price);
  return (
    <Button
      look="primary"
      label={`Buy ${name}: ${price}`}
      blocked={order.offer.refusal !== undefined}
      onPress={() => buy(order)}
    >
      {price}
    </Button>
  );
}

/** Offers of a kind are mostly refused for one and the same reason, which is then given once. */
export function Refusals({ offers }: { offers: Offer[] }) {
  const reasons = new Set(offers.flatMap((offer) => offer.refusal?.message ?? []));
  return (
    <>
      {[...reasons].map((reason) => (
        <Note key={reason} Icon={Lock}>
          {reason}
        </Note>
      ))}
    </>
  );
}
