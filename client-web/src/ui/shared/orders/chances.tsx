// For the pairing preview: the orders that a pair's chicks could fill.

import type { OrderChance } from "../../../protocol.gen";
import { percent } from "../../text/wording";
import { OrderLink } from "./order-row";

/** A pair is no plan for an order below this. */
const LONG_SHOT = 0.01;

export function OrderChances({ orders }: { orders: OrderChance[] }) {
  const likely = orders
    .filter(({ chance }) => chance >= LONG_SHOT)
    .sort((one, other) => other.chance - one.chance);
  const unlikely = orders.length - likely.length;
  const rest = unlikely > 0 && (
    <p class="soft small inset">
      For each {likely.length > 0 && "other "}
      <a href="#/orders">order</a>, a chick's chance is under {percent(LONG_SHOT)}.
    </p>
  );
  return (
    <section class="stack" aria-label="Orders">
      {likely.length > 0 && (
        <div class="section-head">
          <h3>Orders</h3>
        </div>
      )}
      {likely.map((order) => (
        <OrderLink key={order.id} order={order}>
          <span class="tag tone-good">{percent(order.chance)} a chick</span>
        </OrderLink>
      ))}
      {rest}
    </section>
  );
}
