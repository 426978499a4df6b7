// Paying another keeper. The price is fixed when the player is asked, so nobody pays one unseen.

import { useSignal } from "@preact/signals";
import { type LucideIcon, TriangleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Listing } from "../../../protocol.gen";
import { game } from "../../../state/game";
import { showRefusal } from "../../kit/connection/act";
import { Button } from "../../kit/controls/button";
import { Coins } from "../../kit/displays/coins";
import { Note } from "../../kit/displays/note";
import { useQuery } from "../../kit/hooks/query";
import { Dialog } from "../../kit/panels/dialog";
import { gold } from "../../text/wording";
import { BirdSummary } from "../bird-widgets/row";

interface Terms {
  /** The seller's price. */
  price: number;
  /** With whatever else the deal costs. */
  total: number;
}

interface PayButtonProps {
  listing: Listing;
  terms: Terms;
  verb: string;
  Icon: LucideIcon;
  /** Why the deal cannot be made now. */
  obstacle?: string;
  onDeal: (price: number) => Promise<void>;
  /** Called after a refusal, since the offer has most likely changed. */
  onRefused: () => void;
  /** What the player is agreeing to. */
  children: ComponentChildren;
}

/** The shop keeps a newcomer's Trap money safe. The market does not, so it warns. */
function TrapWarning({ total }: { total: number }) {
  const loft = game.value?.loft;
  const { answer } = useQuery(loft?.has_trap ? undefined : { type: "shop.browse" });
  const trap = answer?.offers.find(({ item }) => item === "trap");
  if (!loft || !trap || loft.coins - total >= trap.price) {
    return null;
  }
  return (
    <div role="alert">
      <Note Icon={TriangleAlert} tone="warn">
        This leaves you {gold(loft.coins - total)}, and the Trap costs {gold(trap.price)}. Without
        it you catch no strays.
      </Note>
    </div>
  );
}

export function PayButton(props: PayButtonProps) {
  const { listing, terms, verb, Icon, obstacle, onDeal, onRefused, children } = props;
  const asked = useSignal<Terms | undefined>(undefined);

  function open(): void {
    asked.value = terms;
  }

  function close(): void {
    asked.value = undefined;
  }

  async function deal(price: number): Promise<void> {
    try {
      await onDeal(price);
    } catch (error) {
      showRefusal(error as Error, "You have paid nothing.");
      onRefused();
    }
    close();
  }

  const agreed = asked.value;
  return (
    <>
      <Button look="primary" Icon={Icon} blocked={obstacle !== undefined} onPress={open}>
        {obstacle ?? `${verb} for ${gold(terms.total)}`}
      </Button>
      {agreed && (
        <Dialog
          title="Shake on it?"
          onClose={close}
          footer={
            <>
              <Button onPress={close}>Not now</Button>
              <Button look="primary" Icon={Icon} onPress={() => deal(agreed.price)}>
                Pay {gold(agreed.total)}
              </Button>
            </>
          }
        >
          <div class="row">
            <BirdSummary bird={{ id: listing.id, ...listing.bird }}>
              <Coins amount={agreed.price} />
            </BirdSummary>
          </div>
          <p>{children}</p>
          <TrapWarning total={agreed.total} />
        </Dialog>
      )}
    </>
  );
}
