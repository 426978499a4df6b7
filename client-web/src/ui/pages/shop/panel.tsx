import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Id, State } from "../../../protocol.gen";
import { place } from "../../../state/view";
import { Tabs } from "../../kit/controls/tabs";
import { QueryStatus } from "../../kit/displays/query-status";
import { useQuery } from "../../kit/hooks/query";
import { Sheet } from "../../kit/panels/sheet";
import { partOf } from "../../route";
import { SellButton } from "../../shared/bird-widgets/sell-button";
import { saleObstacle } from "../../shared/birds/obstacles";
import { birdsOf, idsOf } from "../../shared/birds/roster";
import { TrainingPaused } from "../../shared/loft/training-paused";
import { Dealer } from "./dealer";
import { Decorations } from "./decorations";
import { Offers } from "./offers";

function Shelves({ state }: { state: State }) {
  const { answer, error } = useQuery({ type: "shop.browse" });
  if (!answer) {
    return <QueryStatus error={error} />;
  }
  if (partOf("shop") === "decorate") {
    return <Decorations offers={answer.offers} loft={state.loft} />;
  }
  return <Offers offers={answer.offers} state={state} />;
}

export function ShopPanel({ state }: { state: State }) {
  const choice = useSignal<Id[]>([]);
  const birds = birdsOf(state);
  const picked = birds.filter((bird) => choice.value.includes(bird.id) && !saleObstacle(bird));
  const selling = partOf("shop") === "sell";
  const decorating = partOf("shop") === "decorate";

  // Decorations are tried on with the loft in view.
  useEffect(() => {
    if (decorating) {
      place.value = "loft";
    }
  }, [decorating]);

  return (
    <Sheet
      title="Shop"
      aside={<TrainingPaused state={state} />}
      roomy={!decorating}
      scrollKey={partOf("shop")}
      pinned={<Tabs label="Counter" />}
      footer={selling && <SellButton birds={picked} />}
    >
      {selling ? (
        <Dealer
          birds={birds}
          picked={picked}
          today={state.loft.day}
          onPick={(next) => {
            choice.value = idsOf(next);
          }}
        />
      ) : (
        <Shelves state={state} />
      )}
    </Sheet>
  );
}
