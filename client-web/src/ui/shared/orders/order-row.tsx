// An order in a list: who wants what, for how much, and how near the keeper is to it.

import { Check, Egg, Hourglass, PackageCheck } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Order, OrderChance } from "../../../protocol.gen";
import { Coins } from "../../kit/displays/coins";
import { TimeUntil } from "../../kit/displays/countdown";
import { townsperson } from "../../text/catalog";
import { wantsOf } from "../../text/traits";
import { percent } from "../../text/wording";
import { orderAddress } from "./board";
import { Face } from "./face";

function Prospect({ order }: { order: Order }) {
  const [best] = order.pairs;
  if (order.filled) {
    return (
      <span class="tag">
        <Check aria-hidden /> Filled
      </span>
    );
  }
  if (order.fits.length > 0) {
    return (
      <span class="tag tone-good">
        <PackageCheck aria-hidden /> A bird fits
      </span>
    );
  }
  if (order.fits_later.length > 0) {
    return (
      <span class="tag tone-warn">
        <Hourglass aria-hidden /> Fits, once free
      </span>
    );
  }
  return best ? (
    <span class="tag">
      <Egg aria-hidden /> {percent(best.chance)} a chick
    </span>
  ) : null;
}

interface OrderLinkProps {
  order: Order | OrderChance;
  /** A further class. */
  kind?: string;
  /** A third line. */
  detail?: ComponentChildren;
  /** Shown under the pay. */
  children?: ComponentChildren;
}

export function OrderLink({ order, kind = "", detail, children }: OrderLinkProps) {
  return (
    <a class={`order-row ${kind}`} href={orderAddress(order.id)}>
      <Face of={order.buyer} />
      <b>{wantsOf(order)}</b>
      <Coins amount={order.pays} />
      <small class="soft">
        {townsperson(order.buyer).name}
        {detail}
      </small>
      {children}
    </a>
  );
}

export function OrderRow({ order }: { order: Order }) {
  const kind = order.filled ? "filled" : order.fits.length > 0 ? "ready" : "";
  const timeLeft = !order.filled && (
    <span class="second-line">
      <TimeUntil ms={order.closes_ms} /> left
    </span>
  );
  return (
    <OrderLink order={order} kind={kind} detail={timeLeft}>
      <Prospect order={order} />
    </OrderLink>
  );
}
