import { Award, Feather, Heart, Info, Pencil, Wind } from "lucide-preact";
import type { State } from "../../../protocol.gen";
import { act } from "../../kit/connection/act";
import { Button } from "../../kit/controls/button";
import { Meter } from "../../kit/displays/meter";
import { Note } from "../../kit/displays/note";
import { useToggle } from "../../kit/hooks/toggle";
import { Sheet } from "../../kit/panels/sheet";
import { closeDetail } from "../../route";
import { Identity } from "../../shared/bird-widgets/identity";
import { KeepHome } from "../../shared/bird-widgets/keep-home";
import { LockButton } from "../../shared/bird-widgets/lock";
import { BirdNameForm } from "../../shared/bird-widgets/name-form";
import { SellButton } from "../../shared/bird-widgets/sell-button";
import { StatusNote } from "../../shared/bird-widgets/status";
import { BreedTags } from "../../shared/bird-widgets/tags";
import { flightObstacle } from "../../shared/birds/obstacles";
import { feedingsToTame, isTame, type OwnBird } from "../../shared/birds/roster";
import { Family, KnownGenes } from "../../shared/breeding/heredity";
import { PrivateNote } from "../../shared/breeding/private-note";
import { OwnBirdsBreeder } from "../../shared/breeding/strain";
import { ContestRecord } from "../../shared/contests/record";
import { HandFeed } from "../../shared/loft/hand-feed";
import { OfferActions, OfferSection } from "../../shared/market/offer";
import { WantedBy } from "../../shared/orders/wanted";
import { breedOf, rules } from "../../text/catalog";
import { STATS, TYPE } from "../../text/stats-and-roles";
import { age, counted } from "../../text/wording";

function Meters({ bird }: { bird: OwnBird }) {
  return (
    <>
      <div class="meters">
        <small class="soft meters-key" aria-hidden>
          now / potential
        </small>
        {STATS.map(({ stat, ...look }) => (
          <Meter key={stat} {...look} value={bird[stat]} potential={bird[`${stat}_potential`]} />
        ))}
      </div>
      <div class="meters">
        <Meter label="Bond" Icon={Heart} colour="rose" value={bird.bond} />
        <Meter label="Condition" Icon={Feather} colour="leaf" value={bird.condition} />
        <Meter label="Show quality" Icon={Award} colour="gold" value={bird.show_quality} />
        <Meter {...TYPE} colour="gold" value={bird.type} />
      </div>
    </>
  );
}

/** Why the bird cannot fly, or cannot be sold. */
function Obstacles({ bird }: { bird: OwnBird }) {
  return (
    <>
      {!isTame(bird) && (
        <Note Icon={Heart}>
          A bird needs bond {rules().bond_to_fly} to fly free:{" "}
          {counted(feedingsToTame(bird), "more hand-feeding")}.
        </Note>
      )}
      {bird.flew_today && (
        <Note Icon={Info}>
          <p>It flew today, so it cannot nest or be sold until tomorrow.</p>
          <KeepHome birds={[bird]} />
        </Note>
      )}
    </>
  );
}

function Story({ bird, today }: { bird: OwnBird; today: number }) {
  const breed = breedOf(bird);
  const daysLeft = bird.hatched_on_day + rules().career.retirement_age_days - today;
  return (
    <p class="soft small inset">
      {bird.cross
        ? "A cross has its sire's class and no role in the flock."
        : `${breed.description} Origin: ${breed.origin}.`}{" "}
      {bird.longest_toss_km > 0 && `Has come home from ${bird.longest_toss_km} km. `}
      Retires in {age(Math.max(daysLeft, 1))}.
    </p>
  );
}

function Actions({ bird, state }: { bird: OwnBird; state: State }) {
  const grounded = flightObstacle(bird);
  const feeding = !isTame(bird) && <HandFeed state={state} />;
  if (bird.price) {
    return <OfferActions bird={bird} />;
  }
  if (bird.status !== "home" && bird.status !== "outside") {
    return feeding;
  }
  return (
    <>
      <SellButton birds={[bird]} />
      {feeding || (
        <Button
          look="primary"
          Icon={Wind}
          blocked={grounded !== undefined}
          onPress={() => act({ type: "flock.release", birds: [bird.id] })}
        >
          {grounded ?? "Fly"}
        </Button>
      )}
    </>
  );
}

export function BirdCard({ bird, state }: { bird: OwnBird; state: State }) {
  const [renaming, toggleRenaming] = useToggle();
  const today = state.loft.day;

  return (
    <Sheet
      title={<bdi>{bird.name}</bdi>}
      aside={
        <>
          <LockButton birds={[bird]} small />
          <Button look="quiet" Icon={Pencil} label="Rename" onPress={toggleRenaming} />
        </>
      }
      roomy
      onBack={closeDetail}
      pinned={renaming && <BirdNameForm bird={bird} focused onNamed={toggleRenaming} />}
      footer={<Actions bird={bird} state={state} />}
    >
      <Identity bird={bird} ageDays={today - bird.hatched_on_day} />
      <BreedTags breed={breedOf(bird)} cross={bird.cross} />
      <OwnBirdsBreeder bird={bird} state={state} />
      <StatusNote bird={bird} state={state} />
      <WantedBy bird={bird.id} />
      <Meters bird={bird} />
      <PrivateNote key={bird.id} bird={bird.id} isKept />
      <Obstacles bird={bird} />
      <ContestRecord bird={bird} />
      <Story bird={bird} today={today} />
      {bird.status === "home" && <OfferSection bird={bird} state={state} />}
      <Family bird={bird} state={state} />
      <KnownGenes bird={bird} />
    </Sheet>
  );
}
