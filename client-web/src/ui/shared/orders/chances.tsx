// For the pairing preview: the orders that a pair's chicks could fill.

import type { OrderChance } from "../../../protocol.gen";
import { Section } from "../../kit/displays/section";
import { counted, percent } from "../../text/wording";
import { OrderLink } from "./order-row";

/** A pair is no plan for an order below this. */
const LONG_SHOT = 0.01;

export function OrderChances({ orders }: { orders: OrderChance[] }) {
  const likely = orders
    .filter(({ chance }) => chance >= LONG_SHOT)
    .sort((one, other) => other.chance - one.chance);
  const unlikely = orders.length - likely.length;
  if (orders.length === 0) {
    return null;
  }
  return (
    <Section title="Orders">
      {likely.map((order) => (
        <OrderLink key={order.id} order={order}>
          <span class="tag tone-good">{percent(order.chance)} a chick</span>
        </OrderLink>
      ))}
      {unlikely > 0 && (
        <p class="soft small inset">
          Under {percent(LONG_SHOT)} for{" "}
          <a href="#/orders">{counted(unlikely, likely.length > 0 ? "other order" : "order")}</a>.
        </p>
      )}
    </Section>
  );
}
