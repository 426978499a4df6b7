// The keeper's birds that meet an order, and handing one over.

import { useSignal } from "@preact/signals";
import { Hourglass, PackageCheck } from "lucide-preact";
import type { Id, Order, State } from "../../../protocol.gen";
import { act } from "../../kit/connection/act";
import { Button } from "../../kit/controls/button";
import { Note } from "../../kit/displays/note";
import { Section } from "../../kit/displays/section";
import { Dialog } from "../../kit/panels/dialog";
import { KeepHome } from "../../shared/bird-widgets/keep-home";
import { LockButton } from "../../shared/bird-widgets/lock";
import { BirdRows, BirdSummary } from "../../shared/bird-widgets/row";
import { StatFigures } from "../../shared/bird-widgets/stat-figures";
import { StatusNote } from "../../shared/bird-widgets/status";
import { birdsOf, type OwnBird } from "../../shared/birds/roster";
import { BetterOffers } from "../../shared/orders/wanted";
import { Portrait } from "../../shared/portraits/portrait";
import { breedOf, townsperson } from "../../text/catalog";
import { gold, isolated } from "../../text/wording";

interface HandOverProps {
  order: Order;
  bird: OwnBird;
  onClose: () => void;
}

function HandOver({ order, bird, onClose }: HandOverProps) {
  async function fill(): Promise<void> {
    await act({ type: "order.fill", order: order.id, bird: bird.id, price: order.pays });
    onClose();
  }

  return (
    <Dialog
      title={`Part with ${isolated(bird.name)}?`}
      onClose={onClose}
      footer={
        <>
          <Button onPress={onClose}>Keep</Button>
          <Button look="primary" Icon={PackageCheck} onPress={fill}>
            Deliver for {gold(order.pays)}
          </Button>
        </>
      }
    >
      <div class="wanted-bird">
        <Portrait of={bird} size="medium" />
        <p>
          <span class="capital second-line">
            {bird.looks.words} {bird.sex}
          </span>
          <b>{breedOf(bird).name}</b>
        </p>
      </div>
      <StatFigures of={bird} />
      <p>It goes to {townsperson(order.buyer).name} for good, and stays in your pedigrees.</p>
      <BetterOffers birds={[bird]} than={order.pays} />
    </Dialog>
  );
}

export function FittingBirds({ order, state }: { order: Order; state: State }) {
  const chosen = useSignal<Id | undefined>(undefined);
  const birds = birdsOf(state);
  const free = birds.filter(({ id }) => order.fits.includes(id));
  const leaving = free.find(({ id }) => id === chosen.value);
  const held = order.fits_later.flatMap(({ bird: id, refusal }) => {
    const bird = birds.find((each) => each.id === id);
    return bird ? { bird, refusal } : [];
  });

  function choose(bird?: Id): void {
    chosen.value = bird;
  }

  return (
    <Section title="Your birds that fit">
      {free.length > 0 && (
        <BirdRows birds={free}>
          {(bird) => (
            <BirdSummary bird={bird} detail={bird.looks.words}>
              <Button look="primary" label={`Deliver ${bird.name}`} onPress={() => choose(bird.id)}>
                Deliver
              </Button>
            </BirdSummary>
          )}
        </BirdRows>
      )}
      {held.map(({ bird, refusal }) => (
        <div key={bird.id} class="slip stack">
          <div class="row">
            <BirdSummary bird={bird} detail={bird.looks.words}>
              {bird.locked && <LockButton birds={[bird]} />}
            </BirdSummary>
          </div>
          {bird.status === "squab" ? (
            <StatusNote bird={bird} state={state} />
          ) : (
            <Note Icon={Hourglass} tone="warn">
              <p>{refusal.message}</p>
              {bird.flew_today && <KeepHome birds={[bird]} />}
            </Note>
          )}
        </div>
      ))}
      {leaving && <HandOver order={order} bird={leaving} onClose={() => choose()} />}
    </Section>
  );
}
