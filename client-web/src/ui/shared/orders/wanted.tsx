// The marks on a bird that one of the townsfolk wants.

import { ScrollText } from "lucide-preact";
import type { Id } from "../../../protocol.gen";
import { Note } from "../../kit/displays/note";
import { Section } from "../../kit/displays/section";
import { townsperson } from "../../text/catalog";
import { gold } from "../../text/wording";
import type { OwnBird } from "../birds/roster";
import { orderAddress, ordersMetBy } from "./board";
import { OrderLink } from "./order-row";

/** For the bird's row. */
export function WantedMark({ bird }: { bird: Id }) {
  const label = "An order wants it";
  return ordersMetBy(bird).length > 0 ? (
    <span class="wanted-mark" role="img" aria-label={label}>
      <ScrollText aria-hidden />
    </span>
  ) : null;
}

/** For its card. */
export function WantedBy({ bird }: { bird: Id }) {
  const orders = ordersMetBy(bird);
  return orders.length > 0 ? (
    <Section title="Wanted for an order">
      {orders.map((order) => (
        <OrderLink key={order.id} order={order} kind="ready" />
      ))}
    </Section>
  ) : null;
}

/** Before the birds are sold: the orders that would pay more `than` that for one of them. */
export function BetterOffers({ birds, than }: { birds: OwnBird[]; than?: number }) {
  const offers = birds.flatMap((bird) => {
    const [order] = ordersMetBy(bird.id);
    return order && order.pays > (than ?? bird.dealer_price) ? { bird, order } : [];
  });
  return offers.length > 0 ? (
    <Note Icon={ScrollText} tone="warn">
      {offers.map(({ bird, order }) => (
        <p key={bird.id}>
          <a href={orderAddress(order.id)}>{townsperson(order.buyer).name}</a> would pay{" "}
          {gold(order.pays)} for <bdi class="name">{bird.name}</bdi>.
        </p>
      ))}
    </Note>
  ) : null;
}
