import type { OwnBird } from "../birds/roster";
import { BirdSummary, PickRow, toggled } from "../birds/row";
import { KeepHome } from "../birds/sale";
import { Button } from "../kit/button";
import { Coins } from "../kit/coins";

interface DealerProps {
  birds: OwnBird[];
  picked: OwnBird[];
  onPick: (birds: OwnBird[]) => void;
}

export function Dealer({ birds, picked, onPick }: DealerProps) {
  const saleable = birds.filter((bird) => !bird.flew_today);
  const flown = birds.filter((bird) => bird.flew_today);
  const strays = saleable.filter((bird) => bird.origin === "stray");
  return (
    <>
      <div class="section-head">
        <p class="soft small">He pays well for caught strays, and little for any other bird.</p>
        {strays.length > 0 && (
          <Button look="quiet" onPress={() => onPick(strays)}>
            Pick strays
          </Button>
        )}
      </div>
      <ul class="rows" aria-label="Birds you can sell">
        {saleable.map((bird) => (
          <li key={bird.id}>
            <PickRow
              bird={bird}
              picked={picked.includes(bird)}
              onToggle={() => onPick(toggled(picked, bird))}
            >
              <Coins amount={bird.dealer_price} />
            </PickRow>
          </li>
        ))}
      </ul>
      {flown.length > 0 && (
        <section>
          <div class="section-head">
            <h3>Flew today: not for sale until tomorrow</h3>
          </div>
          <ul class="rows">
            {flown.map((bird) => (
              <li key={bird.id} class="row">
                <BirdSummary bird={bird} detail={<Coins amount={bird.dealer_price} />}>
                  <KeepHome bird={bird} />
                </BirdSummary>
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
