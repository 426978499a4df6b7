// The board of the townsfolk's open orders.

import { Egg } from "lucide-preact";
import type { OrderBoard, OrderTier, State } from "../../../protocol.gen";
import { Tabs } from "../../kit/controls/tabs";
import { TimeUntil } from "../../kit/displays/countdown";
import { Note } from "../../kit/displays/note";
import { QueryStatus } from "../../kit/displays/query-status";
import { Section } from "../../kit/displays/section";
import { Sheet } from "../../kit/panels/sheet";
import { partOf } from "../../route";
import { birdsOf } from "../../shared/birds/roster";
import { useOrderBoard } from "../../shared/orders/board";
import { OrderRow } from "../../shared/orders/order-row";
import { OrderSheet } from "./order-sheet";
import { Thanks } from "./thanks";

const TIERS: { tier: OrderTier; title: string; asks: string }[] = [
  { tier: "easy", title: "Easy", asks: "one trait" },
  { tier: "middling", title: "Middling", asks: "two traits" },
  { tier: "hard", title: "Hard", asks: "two traits, in a scarce breed" },
];

function Board({ board, state }: { board: OrderBoard; state: State }) {
  const hasBred = birdsOf(state).some(({ breeder }) => breeder === state.player.id);
  return (
    <>
      {!hasBred && (
        <Note Icon={Egg}>
          Each of these people wants a bird that you have bred. Open an order to see which of your
          pairs could hatch it.
        </Note>
      )}
      {TIERS.map(({ tier, title, asks }) => (
        <Section key={tier} title={title} aside={<small class="soft inset">{asks}</small>}>
          {board.orders
            .filter((order) => order.tier === tier)
            .map((order) => (
              <OrderRow key={order.id} order={order} />
            ))}
        </Section>
      ))}
      <p class="soft small inset">
        The next order goes up in <TimeUntil ms={board.next_ms} />. The townsfolk are run by the
        computer. Every keeper sees the same orders and may fill each once, so nobody can take one
        from you.
      </p>
    </>
  );
}

export function OrdersPanel({ state }: { state: State }) {
  const { answer, error } = useOrderBoard();
  const part = partOf("orders");
  if (part === "order") {
    return <OrderSheet board={answer} error={error} state={state} />;
  }
  const board = answer ? <Board board={answer} state={state} /> : <QueryStatus error={error} />;
  return (
    <Sheet
      title="Orders"
      subtitle="Wanted: birds from your own nest"
      roomy
      scrollKey={part}
      pinned={<Tabs label="Orders" />}
    >
      {part === "thanks" ? <Thanks /> : board}
    </Sheet>
  );
}
