// What can be done with many birds at once. Each action takes those of them that it can.

import { Columns3, Wind } from "lucide-preact";
import { act } from "../../kit/connection/act";
import { Button } from "../../kit/controls/button";
import { useToggle } from "../../kit/hooks/toggle";
import { LockButton } from "../../shared/bird-widgets/lock";
import { SellButton } from "../../shared/bird-widgets/sell-button";
import { idsOf, isReadyToFly, type OwnBird } from "../../shared/birds/roster";
import { Comparison } from "./compare";

export function BulkActions({ picked, today }: { picked: OwnBird[]; today: number }) {
  const [comparing, toggleComparing] = useToggle();
  const flyers = picked.filter(isReadyToFly);

  if (picked.length === 0) {
    return <p class="soft small bulk-hint">Pick birds to compare, lock, sell or fly.</p>;
  }
  return (
    <div class="two-up bulk">
      <Button Icon={Columns3} blocked={picked.length < 2} onPress={toggleComparing}>
        {picked.length < 2 ? "Pick one more" : "Compare"}
      </Button>
      <LockButton birds={picked} />
      <SellButton birds={picked} />
      <Button
        look="primary"
        Icon={Wind}
        blocked={flyers.length === 0}
        onPress={() => act({ type: "flock.release", birds: idsOf(flyers) })}
      >
        {flyers.length > 0 ? `Fly ${flyers.length}` : "None can fly"}
      </Button>
      {comparing && <Comparison birds={picked} today={today} onClose={toggleComparing} />}
    </div>
  );
}
