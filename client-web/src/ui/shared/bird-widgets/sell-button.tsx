// Selling to the dealer, as a bird's card and the Shop both offer it.

import { useSignal } from "@preact/signals";
import { HandCoins, House } from "lucide-preact";
import { game } from "../../../state/game";
import { act } from "../../kit/connection/act";
import { Button } from "../../kit/controls/button";
import { Coins } from "../../kit/displays/coins";
import { Note } from "../../kit/displays/note";
import { Dialog } from "../../kit/panels/dialog";
import { counted, gold } from "../../text/wording";
import { marketObstacle } from "../birds/market-obstacle";
import { lastBirdObstacle, saleObstacle } from "../birds/obstacles";
import { idsOf, type OwnBird } from "../birds/roster";
import { BetterOffers } from "../orders/wanted";
import { BirdRows, BirdSummary } from "./row";

function obstacleTo(picked: OwnBird[], saleable: OwnBird[]): string | undefined {
  const [first] = picked;
  if (!first) {
    return "Pick birds to sell";
  }
  if (saleable.length === 0) {
    return picked.length === 1 ? `${saleObstacle(first)}: no sale` : "None for sale";
  }
  return game.value && lastBirdObstacle(saleable.length, game.value);
}

function Staying({ birds }: { birds: OwnBird[] }) {
  const reasons = new Set(birds.flatMap((bird) => saleObstacle(bird)?.toLowerCase() ?? []));
  return (
    <Note Icon={House}>
      You keep {birds.length} of those that you picked ({[...reasons].join("; ")}).
    </Note>
  );
}

/** Sells those of the birds that can be sold, once the player has seen which they are. */
export function SellButton({ birds: picked }: { birds: OwnBird[] }) {
  const confirming = useSignal(false);
  const birds = picked.filter((bird) => !saleObstacle(bird));
  const staying = picked.filter((bird) => saleObstacle(bird));
  const obstacle = obstacleTo(picked, birds);
  const price = birds.reduce((sum, bird) => sum + bird.dealer_price, 0);

  function close(): void {
    confirming.value = false;
  }

  async function sell(): Promise<void> {
    await act({ type: "dealer.sell", birds: idsOf(birds), price });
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
        {obstacle ?? `Sell for ${gold(price)}`}
      </Button>
      {confirming.value && (
        <Dialog
          title={`Sell ${counted(birds.length, "bird")}?`}
          onClose={close}
          footer={
            <>
              <Button onPress={close}>Keep</Button>
              <Button look="danger" Icon={HandCoins} onPress={sell}>
                Sell for {gold(price)}
              </Button>
            </>
          }
        >
          <p>
            A bird sold to the dealer never comes back.
            {game.value && !marketObstacle(game.value) && " At the Market, a keeper may pay more."}
          </p>
          <BetterOffers birds={birds} />
          {staying.length > 0 && <Staying birds={staying} />}
          <BirdRows birds={birds}>
            {(bird) => (
              <BirdSummary bird={bird}>
                <Coins amount={bird.dealer_price} />
              </BirdSummary>
            )}
          </BirdRows>
        </Dialog>
      )}
    </>
  );
}
