// The board of orders, for its own page and for the marks that other pages put on birds.

import { useEffect } from "preact/hooks";
import { connectionStatus } from "../../../net/socket";
import type { Id, Order, OrderBoard, State } from "../../../protocol.gen";
import { realmMs } from "../../../state/clock";
import { keeperSignal } from "../../../state/keeper";
import { isVisible } from "../../../state/visibility";
import { type Asked, useLatestAnswer, useQuery } from "../../kit/hooks/query";
import { useCount } from "../../kit/hooks/timers";
import { birdsOf } from "../birds/roster";

const READ = { type: "orders.read" } as const;
const PAUSE_MS = 500;
const CLOCK_CHECK_MS = 1000;

/** Good for which birds are wanted, though not for whether they are free to leave. */
const knownOrders = keeperSignal<Order[]>([]);

/** Calls `refresh` once the realm's clock has passed the time at which the board changes. */
function useTurnover(board: OrderBoard | undefined, refresh: () => void): void {
  useEffect(() => {
    if (!board) {
      return;
    }
    const timer = setInterval(() => {
      if (realmMs() >= board.next_ms) {
        clearInterval(timer);
        refresh();
      }
    }, CLOCK_CHECK_MS);
    return () => clearInterval(timer);
  }, [board, refresh]);
}

/** The whole board, asked for again when the loft changes, and when orders open and close. */
export function useOrderBoard(): Asked<OrderBoard> {
  const [turnovers, refresh] = useCount();
  const asked = useQuery(READ, turnovers);
  useTurnover(asked.answer, refresh);
  return asked;
}

/**
 * Keeps `ordersMetBy` right, for the shell to call. Only a home-bred bird can be wanted, so it asks
 * only when one of those comes or goes, or when the board changes.
 */
export function useWantedBirds(state: State): void {
  const [turnovers, refresh] = useCount();
  const bred = birdsOf(state).flatMap(({ id, breeder }) => (breeder === state.player.id ? id : []));
  const isAsked = bred.length > 0 && isVisible.value && connectionStatus.value === "live";
  const causes = [bred.join(), turnovers];
  const { answer } = useLatestAnswer(isAsked ? READ : undefined, PAUSE_MS, causes);
  useTurnover(answer, refresh);
  useEffect(() => {
    knownOrders.value = answer?.orders ?? [];
  }, [answer]);
}

/** The birds that are what the order asks for, those that can leave now first. */
export function birdsMeeting({ fits, fits_later }: Order): Id[] {
  return [...fits, ...fits_later.map(({ bird }) => bird)];
}

/** The unfilled orders that the bird meets, the best paid first. */
export function ordersMetBy(bird: Id): Order[] {
  return knownOrders.value
    .filter((order) => birdsMeeting(order).includes(bird))
    .sort((one, other) => other.pays - one.pays);
}

/** Whether an order wants a bird that is at home or out flying, and is not locked. */
export function hasBirdToDeliver(state: State): boolean {
  return birdsOf(state).some(
    ({ id, status, locked }) =>
      (status === "home" || status === "outside") && !locked && ordersMetBy(id).length > 0,
  );
}

export function orderAddress(order: Id): string {
  return `#/orders/order?id=${order}`;
}
