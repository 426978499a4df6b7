// The flock picker. The odds are the server's, asked for again at each change.

import { Moon, Shield, Siren, Undo2, Wind } from "lucide-preact";
import type { Odds, State } from "../../../protocol.gen";
import { act } from "../../kit/connection/act";
import { Button } from "../../kit/controls/button";
import { EmptyState } from "../../kit/displays/empty-state";
import { Note } from "../../kit/displays/note";
import { QueryStatus } from "../../kit/displays/query-status";
import { useQuery } from "../../kit/hooks/query";
import { onDemand } from "../../kit/panels/on-demand";
import { Sheet } from "../../kit/panels/sheet";
import { partOf } from "../../route";
import { BirdRows, BirdSummary, PickRow, toggled } from "../../shared/bird-widgets/row";
import { flightObstacle } from "../../shared/birds/obstacles";
import { birdsOf, feedingsToTame, idsOf, isTame, type OwnBird } from "../../shared/birds/roster";
import { watchingHawk } from "../../shared/flock/hawk";
import { OddsSummary } from "../../shared/flock/odds";
import { pick, pickedBirds, release } from "../../shared/flock/picking";
import { RoutinePause, RoutineSwitch } from "../../shared/flock/routine";
import { isGuided, isPointedAt } from "../../shared/guide/steps";
import { Gains } from "../../shared/news/gains";
import { breedOf } from "../../text/catalog";
import { ROLES } from "../../text/stats-and-roles";
import { counted } from "../../text/wording";

function roleWords(bird: OwnBird): string {
  const breed = breedOf(bird);
  const roles = breed.roles.map((role) => ROLES[role].label.toLowerCase());
  return [breed.class, ...roles].join(" · ");
}

/** Marks the birds that matter to the hawk: an escort, and the one likeliest to be lost. */
function HawkMark({ bird, odds }: { bird: OwnBird; odds?: Odds }) {
  const flock = odds?.hawk.birds ?? [];
  const own = flock.find((entry) => entry.bird === bird.id);
  if (own?.escort) {
    return (
      <span class="tag tone-good">
        <Shield aria-hidden /> Escort
      </span>
    );
  }
  const risks = flock.map((entry) => entry.lost_per_day);
  const isMostAtRisk =
    own?.lost_per_day === Math.max(...risks) && own.lost_per_day > Math.min(...risks);
  return isMostAtRisk ? <span class="tag tone-warn">Easiest prey</span> : null;
}

function Flying({ birds, odds }: { birds: OwnBird[]; odds?: Odds }) {
  return (
    <section>
      <div class="section-head">
        <h3>In the air</h3>
      </div>
      <BirdRows birds={birds} label="In the air">
        {(bird) => (
          <BirdSummary bird={bird} detail={roleWords(bird)}>
            <Gains bird={bird.id} />
            <HawkMark bird={bird} odds={odds} />
          </BirdSummary>
        )}
      </BirdRows>
    </section>
  );
}

function Picker({ home, picked, odds }: { home: OwnBird[]; picked: OwnBird[]; odds?: Odds }) {
  const ready = home.filter(isTame);
  const untamed = home.filter((bird) => !isTame(bird));
  const allPicked = picked.length === ready.length;
  return (
    <section class={ready.length > 0 ? "picker" : undefined}>
      <div class="section-head">
        <h3>{ready.length > 0 ? "Who flies today?" : "At home"}</h3>
        {ready.length > 0 && (
          <Button
            look="quiet"
            shortcut="A"
            pointed={isPointedAt("pick_all")}
            onPress={() => pick(allPicked ? [] : ready)}
          >
            {allPicked ? "Pick none" : "Pick all"}
          </Button>
        )}
      </div>
      <ul class="rows" aria-label="At home">
        {ready.map((bird) => (
          <li key={bird.id}>
            <PickRow
              bird={bird}
              detail={bird.flew_today ? "Flew today: still in the flock" : roleWords(bird)}
              picked={picked.includes(bird)}
              onToggle={() => pick(toggled(picked, bird))}
            >
              <HawkMark bird={bird} odds={odds} />
            </PickRow>
          </li>
        ))}
        {untamed.map((bird) => (
          <li key={bird.id} class="row unavailable">
            <BirdSummary
              bird={bird}
              detail={`Too wild to fly: ${counted(feedingsToTame(bird), "more feeding")}`}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Elsewhere({ birds }: { birds: OwnBird[] }) {
  if (birds.length === 0) {
    return null;
  }
  return (
    <section>
      <div class="section-head">
        <h3>Cannot fly now</h3>
      </div>
      <ul class="rows" aria-label="Cannot fly now">
        {birds.map((bird) => (
          <li key={bird.id} class="row unavailable">
            <BirdSummary bird={bird} detail={flightObstacle(bird)} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Actions({ picked, anyFlying }: { picked: OwnBird[]; anyFlying: boolean }) {
  return (
    <>
      {anyFlying && (
        <Button Icon={Undo2} shortcut="C" onPress={() => act({ type: "flock.recall" })}>
          Call home
        </Button>
      )}
      {(picked.length > 0 || !anyFlying) && (
        <Button
          look="primary"
          Icon={Wind}
          shortcut="R"
          pointed={isPointedAt("release")}
          blocked={picked.length === 0}
          onPress={() => release(picked)}
        >
          {picked.length === 0 ? "Pick birds to fly" : `Release ${counted(picked.length, "bird")}`}
        </Button>
      )}
    </>
  );
}

function FlockPanel({ state }: { state: State }) {
  const birds = birdsOf(state);
  const flying = birds.filter((bird) => bird.status === "outside");
  const home = birds.filter((bird) => bird.status === "home");
  const picked = pickedBirds(birds);
  const hasFlock = picked.length > 0 || birds.some((bird) => bird.flew_today);
  const { answer: odds, error } = useQuery(
    hasFlock ? { type: "flock.preview", birds: idsOf(picked) } : undefined,
  );
  const picker = home.length > 0 && <Picker home={home} picked={picked} odds={odds} />;
  // A bird that could still go up must not be hidden below those that are up.
  const choiceFirst = home.some(isTame);

  if (watchingHawk.value) {
    return (
      <Sheet title="Today's flock">
        <EmptyState Icon={Siren} title="A hawk is over the flock">
          <p>It is up to their wings now.</p>
        </EmptyState>
      </Sheet>
    );
  }
  return (
    <Sheet
      title="Today's flock"
      aside={(state.loft.routine || !isGuided(state)) && <RoutineSwitch state={state} />}
      footer={
        <>
          <OddsSummary odds={odds} state={state} />
          <Actions picked={picked} anyFlying={flying.length > 0} />
        </>
      }
    >
      {error && <QueryStatus error={error} />}
      <RoutinePause state={state} />
      {choiceFirst && picker}
      {flying.length > 0 && <Flying birds={flying} odds={odds} />}
      {!choiceFirst && picker}
      <Elsewhere birds={birds.filter((bird) => !flying.includes(bird) && !home.includes(bird))} />
      {state.loft.has_trap && (
        <Note Icon={Moon}>
          Going away? Leave birds out, and they go on luring. The hawk may still come at the first
          dusk, and a stray waits only a few days.
        </Note>
      )}
    </Sheet>
  );
}

const WaitingPanel = onDemand(
  "Waiting for a stray",
  async () => (await import("./waiting")).WaitingPanel,
);

export function OutsidePanel({ state }: { state: State }) {
  const Panel = partOf("outside") === "waiting" ? WaitingPanel : FlockPanel;
  return <Panel state={state} />;
}
