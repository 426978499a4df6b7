import type { Offer, State } from "../../../protocol.gen";
import { Button } from "../../kit/controls/button";
import { useToggle } from "../../kit/hooks/toggle";
import { Dialog } from "../../kit/panels/dialog";
import { BirdRows, BirdSummary } from "../../shared/bird-widgets/row";
import { birdsOf } from "../../shared/birds/roster";
import { gold } from "../../text/wording";
import { BuyButton } from "./buy-button";

/** The DNA test's button, which first asks for the bird. */
export function DnaTestButton({ offer, state }: { offer: Offer; state: State }) {
  const [choosing, toggle] = useToggle();
  const untested = birdsOf(state).filter((bird) => !bird.genes && bird.status !== "lost");

  return (
    <>
      <Button
        look="primary"
        label={`Buy a DNA test: ${gold(offer.price)}`}
        blocked={offer.refusal !== undefined}
        onPress={toggle}
      >
        {gold(offer.price)}
      </Button>
      {choosing && (
        <Dialog title="Which bird?" onClose={toggle}>
          {untested.length === 0 && <p class="empty">Every bird in the loft has been tested.</p>}
          <BirdRows birds={untested}>
            {(bird) => (
              <BirdSummary bird={bird} detail={`${bird.looks.words} ${bird.sex}`}>
                <BuyButton offer={offer} bird={bird.id} name={`a test of ${bird.name}`} />
              </BirdSummary>
            )}
          </BirdRows>
        </Dialog>
      )}
    </>
  );
}
