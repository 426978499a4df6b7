// Selling to the dealer, as a bird's card and the Shop both offer it.

import { useSignal } from "@preact/signals";
import { HandCoins, House } from "lucide-preact";
import { game } from "../../state/game";
import { act } from "../act";
import { Button } from "../kit/button";
import { Coins } from "../kit/coins";
import { Dialog } from "../kit/dialog";
import { counted, gold } from "../wording";
import { birdsOf, idsOf, type OwnBird } from "./roster";
import { BirdSummary } from "./row";

/** For a bird that flew today: a way to make sure that it can be sold tomorrow. */
export function KeepHome({ bird }: { bird: OwnBird }) {
  if (!bird.in_usual_flock) {
    return <span class="tag">Stays home tomorrow</span>;
  }
  return (
    <Button Icon={House} onPress={() => act({ type: "bird.keep_home", bird: bird.id })}>
      Keep home tomorrow
    </Button>
  );
}

function obstacleTo(birds: OwnBird[]): string | undefined {
  if (birds.length === 0) {
    return "Pick birds to sell";
  }
  if (birds.some((bird) => bird.flew_today)) {
    return "Flew today: no sale";
  }
  const leavesNone = game.value && birds.length === birdsOf(game.value).length;
  return leavesNone ? "Keep at least one bird" : undefined;
}

export function SellButton({ birds }: { birds: OwnBird[] }) {
  const confirming = useSignal(false);
  const obstacle = obstacleTo(birds);
  const price = gold(birds.reduce((sum, bird) => sum + bird.dealer_price, 0));

  function close(): void {
    confirming.value = false;
  }

  async function sell(): Promise<void> {
    await act({ type: "dealer.sell", birds: idsOf(birds) });
    close();
  }

  return (
    <>
      <Button
        Icon={HandCoins}
        blocked={obstacle !== undefined}
        onPress={() => {
          confirming.value = true;
        }}
      >
        {obstacle ?? `Sell for ${price}`}
      </Button>
      {confirming.value && (
        <Dialog
          title={`Sell ${counted(birds.length, "bird")}?`}
          onClose={close}
          footer={
            <>
              <Button onPress={close}>Keep</Button>
              <Button look="danger" Icon={HandCoins} onPress={sell}>
                Sell for {price}
              </Button>
            </>
          }
        >
          <p>A bird sold to the dealer never comes back.</p>
          <ul class="rows">
            {birds.map((bird) => (
              <li key={bird.id} class="row">
                <BirdSummary bird={bird}>
                  <Coins amount={bird.dealer_price} />
                </BirdSummary>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
