// The card of another keeper's bird. If it is on offer, it shows all that a buyer may know.

import { Award, Egg, Heart, Scale, Tag, Wind } from "lucide-preact";
import { useRef } from "preact/hooks";
import { send } from "../../../net/outbox";
import type { Id, Listing, Refusal, Relative, State } from "../../../protocol.gen";
import { Button } from "../../kit/controls/button";
import { Coins } from "../../kit/displays/coins";
import { Meter } from "../../kit/displays/meter";
import { Note } from "../../kit/displays/note";
import { QueryStatus } from "../../kit/displays/query-status";
import { useQuery } from "../../kit/hooks/query";
import { useRefreshCount } from "../../kit/hooks/timers";
import { Sheet } from "../../kit/panels/sheet";
import { closeDetail, hiring, toggleHiring } from "../../route";
import { breedOf } from "../../text/catalog";
import { STATS, TYPE } from "../../text/stats-and-roles";
import { gold } from "../../text/wording";
import { RefusalNote } from "../account/refusal-note";
import { Identity } from "../bird-widgets/identity";
import { BreedTags } from "../bird-widgets/tags";
import { isLoftFull } from "../birds/roster";
import { Family, KnownGenes } from "../breeding/heredity";
import { BredBy } from "../breeding/strain";
import { ContestRecord } from "../contests/record";
import { KeeperLink } from "../keepers/keeper-link";
import { ReportBirdButton } from "../keepers/report";
import { PayButton } from "./pay-button";
import { StudSheet } from "./stud";

const REFRESH_MS = 5000;

function Meters({ bird, listing }: { bird: Relative; listing?: Listing }) {
  return (
    <>
      <div class="meters">
        {STATS.map(({ stat, ...look }) => (
          <Meter key={stat} {...look} value={bird[stat]} potential={listing?.potentials[stat]} />
        ))}
      </div>
      <div class="meters">
        {listing && <Meter label="Bond" Icon={Heart} colour="rose" value={listing.bond} />}
        <Meter label="Show quality" Icon={Award} colour="gold" value={bird.show_quality} />
        <Meter {...TYPE} colour="gold" value={bird.type} />
      </div>
    </>
  );
}

function whyNotOnOffer(first: Relative, { keeper_id }: Relative): string {
  if (!keeper_id) {
    return "Its keeper has left the realm.";
  }
  return keeper_id === first.keeper_id
    ? "Its keeper withdrew it."
    : "Another keeper bought it first.";
}

/** How the offer has changed since the player first saw it. */
function Change({ first, bird }: { first: Relative; bird: Relative }) {
  if (!bird.price) {
    return (
      <Note Icon={Wind} tone="warn">
        <p role="alert">
          <b>This bird is no longer on offer.</b> {whyNotOnOffer(first, bird)}
        </p>
      </Note>
    );
  }
  if (bird.price === first.price) {
    return null;
  }
  return (
    <Note Icon={Tag} tone="warn">
      <p role="alert">
        <b>The price has changed</b> from {gold(first.price ?? 0)} to {gold(bird.price)}.
      </p>
    </Note>
  );
}

interface PurchaseProps {
  listing: Listing;
  state: State;
  onRefused: () => void;
}

function purchaseObstacle(price: number, state: State): string | undefined {
  if (price > state.loft.coins) {
    return `You are ${gold(price - state.loft.coins)} short`;
  }
  return isLoftFull(state) ? "You have no free perch" : undefined;
}

function Purchase({ listing, state, onRefused }: PurchaseProps) {
  const { price = 0, keeper } = listing.bird;
  return (
    <PayButton
      listing={listing}
      terms={{ price, total: price }}
      verb="Buy"
      Icon={Scale}
      obstacle={purchaseObstacle(price, state)}
      onDeal={(agreed) => send({ type: "market.buy", bird: listing.id, price: agreed })}
      onRefused={onRefused}
    >
      It leaves the loft of <bdi class="name">{keeper}</bdi> for yours at once, with its ring and
      its pedigree.
    </PayButton>
  );
}

function Action({ refusal, ...offer }: PurchaseProps & { refusal?: Refusal }) {
  if (refusal) {
    return <RefusalNote refusal={refusal} player={offer.state.player} />;
  }
  if (offer.listing.bird.status === "listed") {
    return <Purchase {...offer} />;
  }
  return (
    <Button look="primary" Icon={Egg} onPress={toggleHiring}>
      See his chicks with your hen
    </Button>
  );
}

interface CardProps {
  id: Id;
  /** Its keeper's day, where that is known. */
  today?: number;
  state: State;
}

export function PublicBirdCard({ id, today, state }: CardProps) {
  const [refreshCount, refresh] = useRefreshCount(REFRESH_MS);
  const { answer: market } = useQuery({ type: "market.search", bird: id }, refreshCount);
  const listing = market?.listings[0];
  const { answer: family, error } = useQuery(
    market && !listing ? { type: "bird.pedigree", bird: id } : undefined,
  );
  const firstOffer = useRef<Relative>();
  firstOffer.current ??= listing?.bird;
  const bird = listing?.bird ?? family?.birds[id];

  if (!bird) {
    return (
      <Sheet title="A bird" roomy onBack={closeDetail}>
        <QueryStatus error={error} />
      </Sheet>
    );
  }
  const change = firstOffer.current && <Change first={firstOffer.current} bird={bird} />;
  if (hiring.value && listing?.bird.status === "at_stud") {
    return (
      <StudSheet
        listing={listing}
        state={state}
        change={change}
        onBack={toggleHiring}
        onRefused={refresh}
      />
    );
  }
  const shown = { id, ...bird, carries: listing?.carries, genes: listing?.genes };
  const ageDays = listing?.age_days ?? (today && today - bird.hatched_on_day);
  return (
    <Sheet
      title={<bdi>{bird.name}</bdi>}
      aside={
        <>
          {bird.price && <Coins amount={bird.price} />}
          {bird.keeper_id !== state.player.id && <ReportBirdButton id={id} name={bird.name} />}
        </>
      }
      roomy
      onBack={closeDetail}
      footer={
        <>
          {change}
          {listing && (
            <Action listing={listing} refusal={market?.refusal} state={state} onRefused={refresh} />
          )}
        </>
      }
    >
      <Identity bird={shown} ageDays={ageDays} />
      <BreedTags breed={breedOf(bird)} cross={bird.cross} />
      <p class="inset">
        {listing
          ? `${bird.status === "listed" ? "For sale" : "At stud"} in the loft of `
          : "Kept by "}
        <KeeperLink id={bird.keeper_id} name={bird.keeper} />
      </p>
      <BredBy breeder={bird.bred_by} />
      <Meters bird={bird} listing={listing} />
      {bird.longest_toss_km > 0 && (
        <p class="soft small inset">Has come home from {bird.longest_toss_km} km.</p>
      )}
      <ContestRecord bird={shown} />
      <Family bird={shown} state={state} />
      {listing && <KnownGenes bird={shown} />}
    </Sheet>
  );
}
