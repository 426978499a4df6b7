import { useSignal } from "@preact/signals";
import type { Id, State } from "../../protocol.gen";
import { birdsOf, idsOf } from "../birds/roster";
import { SellButton } from "../birds/sale";
import { Choice } from "../kit/choice";
import { Sheet } from "../kit/sheet";
import { TrainingPaused } from "../outside/training-paused";
import { Dealer } from "./dealer";
import { Offers } from "./offers";

const COUNTERS = { buy: "Buy", sell: "Sell to the dealer" };

export function ShopPanel({ state }: { state: State }) {
  const counter = useSignal<keyof typeof COUNTERS>("buy");
  const choice = useSignal<Id[]>([]);
  const birds = birdsOf(state);
  const picked = birds.filter((bird) => choice.value.includes(bird.id) && !bird.flew_today);
  const selling = counter.value === "sell";
  return (
    <Sheet
      title="Shop"
      aside={<TrainingPaused state={state} />}
      roomy
      pinned={<Choice label="Counter" options={COUNTERS} chosen={counter} />}
      footer={selling && <SellButton birds={picked} />}
    >
      {selling ? (
        <Dealer
          birds={birds}
          picked={picked}
          onPick={(next) => {
            choice.value = idsOf(next);
          }}
        />
      ) : (
        <Offers />
      )}
    </Sheet>
  );
}
