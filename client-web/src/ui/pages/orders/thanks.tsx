// The orders that the loft has filled, with what each buyer wrote back.

import { MailOpen } from "lucide-preact";
import type { FilledOrder } from "../../../protocol.gen";
import { Coins } from "../../kit/displays/coins";
import { EmptyState } from "../../kit/displays/empty-state";
import { QueryStatus } from "../../kit/displays/query-status";
import { useQuery } from "../../kit/hooks/query";
import { openPedigree } from "../../route";
import { BirdSummary } from "../../shared/bird-widgets/row";
import { townsperson } from "../../text/catalog";
import { counted } from "../../text/wording";
import { Letter } from "./letter";

function Delivery({ filled: { bird, bird_id, buyer, coins, thanks } }: { filled: FilledOrder }) {
  return (
    <li class="slip stack">
      <button type="button" class="row" onClick={() => openPedigree(bird_id)}>
        <BirdSummary bird={{ id: bird_id, ...bird }} detail={`With ${townsperson(buyer).name}`}>
          <Coins amount={coins} />
        </BirdSummary>
      </button>
      <Letter of={buyer} glad>
        {thanks}
      </Letter>
    </li>
  );
}

export function Thanks() {
  const { answer, error } = useQuery({ type: "orders.history" });
  if (!answer) {
    return <QueryStatus error={error} />;
  }
  const { total, filled } = answer;
  if (total === 0) {
    return (
      <EmptyState Icon={MailOpen} title="No letters yet">
        <p>Fill an order, and its buyer writes to say how the bird is getting on.</p>
      </EmptyState>
    );
  }
  return (
    <>
      <ul class="stack" aria-label="Orders filled">
        {filled.map((each) => (
          <Delivery key={each.order} filled={each} />
        ))}
      </ul>
      <p class="soft small inset">
        You have filled {counted(total, "order")}.
        {total > filled.length && ` These are the latest ${filled.length}.`}
      </p>
    </>
  );
}
