import { useSignal } from "@preact/signals";
import { Award, Feather, Heart, Info, Mars, Pencil, Venus, Wind } from "lucide-preact";
import type { Bird } from "../../protocol.gen";
import { act } from "../act";
import { breedOf, rules } from "../catalog";
import { Button } from "../kit/button";
import { Meter } from "../kit/meter";
import { Note } from "../kit/note";
import { Sheet } from "../kit/sheet";
import { closeDetail } from "../route";
import { age, counted } from "../wording";
import { BirdNameForm } from "./name-form";
import { Portrait } from "./portrait";
import { feedingsToTame, isReadyToFly, isTame, type OwnBird } from "./roster";
import { KeepHome, SellButton } from "./sale";
import { BreedTags } from "./tags";
import { STATS } from "./traits";

const ORIGINS: Record<Bird["origin"], string> = {
  starter: "a founder",
  shop: "shop-bought",
  stray: "once a stray",
  neighbour: "from next door",
  bred: "home-bred",
};

function Identity({ bird, today }: { bird: OwnBird; today: number }) {
  const breed = breedOf(bird);
  const SexIcon = bird.sex === "cock" ? Mars : Venus;
  return (
    <div class="identity">
      <Portrait of={bird} size="large" />
      <div>
        <h3>{breed.name}</h3>
        <p class="capital">
          {bird.looks.words} {bird.sex} <SexIcon aria-hidden />
        </p>
        <p class="soft">
          {age(today - bird.hatched_on_day)} old, {ORIGINS[bird.origin]}
        </p>
        <p class="ring" title="Ring number">
          {bird.ring}
        </p>
      </div>
    </div>
  );
}

function Meters({ bird }: { bird: OwnBird }) {
  return (
    <>
      <div class="meters">
        {STATS.map(({ stat, ...look }) => (
          <Meter key={stat} {...look} value={bird[stat]} potential={bird[`${stat}_potential`]} />
        ))}
      </div>
      <div class="meters">
        <Meter label="Bond" Icon={Heart} colour="rose" value={bird.bond} />
        <Meter label="Condition" Icon={Feather} colour="leaf" value={bird.condition} />
        <Meter label="Show quality" Icon={Award} colour="gold" value={bird.show_quality} />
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
          <p>It flew today, so it cannot be sold until tomorrow.</p>
          <KeepHome bird={bird} />
        </Note>
      )}
    </>
  );
}

function flightLabel(bird: OwnBird): string {
  if (bird.status === "outside") {
    return "Out flying";
  }
  return isTame(bird) ? "Fly" : "Too wild to fly";
}

function Actions({ bird }: { bird: OwnBird }) {
  return (
    <>
      <SellButton birds={[bird]} />
      <Button
        look="primary"
        Icon={Wind}
        blocked={!isReadyToFly(bird)}
        onPress={() => act({ type: "flock.release", birds: [bird.id] })}
      >
        {flightLabel(bird)}
      </Button>
    </>
  );
}

export function BirdCard({ bird, today }: { bird: OwnBird; today: number }) {
  const renaming = useSignal(false);
  const breed = breedOf(bird);

  function toggleRenaming(): void {
    renaming.value = !renaming.value;
  }

  return (
    <Sheet
      title={<bdi>{bird.name}</bdi>}
      aside={<Button look="quiet" Icon={Pencil} label="Rename" onPress={toggleRenaming} />}
      roomy
      onBack={closeDetail}
      pinned={renaming.value && <BirdNameForm bird={bird} focused onNamed={toggleRenaming} />}
      footer={<Actions bird={bird} />}
    >
      <Identity bird={bird} today={today} />
      <BreedTags breed={breed} />
      <Meters bird={bird} />
      <p class="soft small">
        {breed.description} Origin: {breed.origin}.
      </p>
      <Obstacles bird={bird} />
    </Sheet>
  );
}
