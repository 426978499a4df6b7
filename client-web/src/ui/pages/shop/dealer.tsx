import { Button } from "../../kit/controls/button";
import { Coins } from "../../kit/displays/coins";
import { Finder, newSearch, searched } from "../../shared/bird-widgets/finder";
import { KeepHome } from "../../shared/bird-widgets/keep-home";
import { LockButton } from "../../shared/bird-widgets/lock";
import { BirdRows, BirdSummary, PickRow, toggled } from "../../shared/bird-widgets/row";
import { saleObstacle } from "../../shared/birds/obstacles";
import type { OwnBird } from "../../shared/birds/roster";
import { gold } from "../../text/wording";

const search = newSearch();

interface DealerProps {
  birds: OwnBird[];
  picked: OwnBird[];
  today: number;
  onPick: (birds: OwnBird[]) => void;
}

/** What the player can do about it, if anything. */
function Remedy({ bird }: { bird: OwnBird }) {
  if (bird.locked) {
    return <LockButton birds={[bird]} />;
  }
  return bird.flew_today ? <KeepHome birds={[bird]} /> : null;
}

export function Dealer({ birds, picked, today, onPick }: DealerProps) {
  const { searching, shown } = searched(birds, search, today);
  const saleable = shown.filter((bird) => !saleObstacle(bird));
  const kept = shown.filter((bird) => saleObstacle(bird));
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
      {searching && <Finder search={search} filtered />}
      {shown.length === 0 && <p class="empty">No bird to show him.</p>}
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
      {kept.length > 0 && (
        <section>
          <div class="section-head">
            <h3>Not for sale now</h3>
          </div>
          <BirdRows birds={kept} label="Not for sale now">
            {(bird) => (
              <BirdSummary
                bird={bird}
                detail={`${saleObstacle(bird)} · ${gold(bird.dealer_price)}`}
              >
                <Remedy bird={bird} />
              </BirdSummary>
            )}
          </BirdRows>
        </section>
      )}
    </>
  );
}
