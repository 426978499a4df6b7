// One order: what is wanted, and each way that the keeper has of meeting it.

import { CalendarX, ScrollText } from "lucide-preact";
import type { Order, OrderBoard, State } from "../../../protocol.gen";
import { Button } from "../../kit/controls/button";
import { Coins } from "../../kit/displays/coins";
import { TimeUntil } from "../../kit/displays/countdown";
import { EmptyState } from "../../kit/displays/empty-state";
import { QueryStatus } from "../../kit/displays/query-status";
import { Section } from "../../kit/displays/section";
import { Sheet } from "../../kit/panels/sheet";
import { openPage, openPedigree } from "../../route";
import { asId } from "../../route/address";
import { setting } from "../../route/settings";
import { birdsMeeting } from "../../shared/orders/board";
import { Portrait } from "../../shared/portraits/portrait";
import { breedOf, townsperson } from "../../text/catalog";
import { TRAITS } from "../../text/traits";
import { capitalised } from "../../text/wording";
import { BreedingAdvice } from "./breeding-advice";
import { TravellingDealer } from "./dealer";
import { FittingBirds } from "./fitting-birds";
import { Letter } from "./letter";

const openOrder = setting("orders", "id", "", asId);

function backToBoard(): void {
  openPage("orders");
}

/** Each as a heading and a line under it. */
function termsOf({ breed, traits, needs_bred_parent }: Order): string[][] {
  return [
    ...(breed ? [[breedOf({ breed }).name, "At least three quarters of its blood"]] : []),
    ...traits.map((trait) => [capitalised(TRAITS[trait].name), TRAITS[trait].lookFor]),
    ["From your own nest", needs_bred_parent ? "And so is one of its parents" : "Of any breed"],
  ];
}

function Wanted({ order }: { order: Order }) {
  const timeLeft = (
    <small class="soft inset">
      <TimeUntil ms={order.closes_ms} /> left
    </small>
  );
  return (
    <Section title="Wanted" aside={timeLeft}>
      <div class="wanted-bird">
        <Portrait of={{ id: "1", ...order.example }} size="large" />
        <ul>
          {termsOf(order).map(([term, detail]) => (
            <li key={term}>
              <b>{term}</b>
              <small class="soft">{detail}</small>
            </li>
          ))}
        </ul>
      </div>
    </Section>
  );
}

function Unfilled({ order, state }: { order: Order; state: State }) {
  const isMet = birdsMeeting(order).length > 0;
  return (
    <>
      <Letter of={order.buyer} size="medium">
        {order.wish}
      </Letter>
      {isMet && <FittingBirds order={order} state={state} />}
      <Wanted order={order} />
      <BreedingAdvice order={order} state={state} />
      {order.cock && <TravellingDealer order={order} cock={order.cock} state={state} />}
    </>
  );
}

function Filled({ order, bird, thanks }: { order: Order; bird: string; thanks: string }) {
  return (
    <>
      <Letter of={order.buyer} size="medium" glad>
        {thanks}
      </Letter>
      <p class="inset" role="status">
        <b>You have filled this order.</b> These thanks are written on the bird's pedigree.
      </p>
      <div class="two-up">
        <Button Icon={ScrollText} onPress={() => openPedigree(bird)}>
          Its pedigree
        </Button>
        <Button onPress={backToBoard}>Other orders</Button>
      </div>
    </>
  );
}

function Closed() {
  return (
    <EmptyState Icon={CalendarX} title="This order is not on the board">
      <p>An order is taken down when its time is up, and a new one goes up every day.</p>
      <Button onPress={backToBoard}>See the open orders</Button>
    </EmptyState>
  );
}

interface OrderSheetProps {
  board?: OrderBoard;
  error?: string;
  state: State;
}

export function OrderSheet({ board, error, state }: OrderSheetProps) {
  const order = board?.orders.find(({ id }) => id === openOrder.value);
  if (!order) {
    return (
      <Sheet title="An order" roomy onBack={backToBoard}>
        {board ? <Closed /> : <QueryStatus error={error} />}
      </Sheet>
    );
  }
  const { name, trade } = townsperson(order.buyer);
  return (
    <Sheet
      title={name}
      subtitle={`${capitalised(trade)} · computer`}
      aside={<Coins amount={order.pays} />}
      roomy
      scrollKey={order.id}
      onBack={backToBoard}
    >
      {order.filled ? (
        <Filled order={order} {...order.filled} />
      ) : (
        <Unfilled order={order} state={state} />
      )}
    </Sheet>
  );
}
