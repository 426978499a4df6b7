// The Trap between attempts: a stray to size up, or none and a chance to practise.

import { Eye, HandCoins, Heart, Hourglass, Play, Store, TriangleAlert } from "lucide-preact";
import type { State, Stray } from "../../../protocol.gen";
import { isOwnLost } from "../../../state/stray";
import { act } from "../../kit/connection/act";
import { Button } from "../../kit/controls/button";
import { Countdown } from "../../kit/displays/countdown";
import { sentence } from "../../kit/displays/message";
import { Meter } from "../../kit/displays/meter";
import { Note } from "../../kit/displays/note";
import { Sheet } from "../../kit/panels/sheet";
import { closeDetail, openPage } from "../../route";
import { BreedTags } from "../../shared/bird-widgets/tags";
import { birdsOf, canPractise, isLoftFull } from "../../shared/birds/roster";
import { isPointedAt } from "../../shared/guide/steps";
import { describeEvent } from "../../shared/news/describe-event";
import { appearanceOf, Portrait } from "../../shared/portraits/portrait";
import { CaughtBirdCard, WaitingBirdRow } from "../../shared/rings/drawn-bird";
import { Departure } from "../../shared/strays/departure";
import { lacksPerch, waitsForPerch } from "../../shared/strays/stray";
import { breedOf, rules } from "../../text/catalog";
import { gold } from "../../text/wording";
import { causeOfFright, POSTURES, type Turn } from "./postures";
import { offersQuickCatch, QuickCatch } from "./quick-catch";
import { KeepButton, RingNote, SendHomeButton } from "./ringed";

interface WaitingProps {
  state: State;
  /** The turn that ended the last attempt. */
  ending?: Turn;
}

function Ending({ turn, practice }: { turn: Turn; practice?: boolean }) {
  const { Icon, text } = describeEvent(turn);
  const caught = turn.outcome === "caught";
  return (
    <div role="alert">
      <Note Icon={Icon} tone={caught ? "good" : "warn"}>
        {practice && caught ? "Well done." : text}{" "}
        {turn.outcome === "frightened" && causeOfFright(turn)} {practice && "That was practice."}
        {turn.wasDrawn && !caught && "That was your one try, and it has flown home."}
      </Note>
    </div>
  );
}

function Obstacle({ stray, state }: { stray: Stray; state: State }) {
  if (stray.frightened) {
    const staysOn = stray.leaves_on_day > state.loft.day + 1 || waitsForPerch(stray, state);
    return (
      <Note Icon={Hourglass}>
        It will not come near again today.{" "}
        {staysOn ? "Try again tomorrow, in " : "It flies off at dusk, in "}
        <Countdown dayChanges={1} />.
      </Note>
    );
  }
  return (
    <Note Icon={TriangleAlert} tone="warn">
      Your loft is full. <a href="#/shop">Buy perches</a>, or sell a bird that has not flown today.
    </Note>
  );
}

function Choices({ stray, state }: { stray: Stray; state: State }) {
  const blocked = stray.frightened || isLoftFull(state);
  const ringed = stray.ringed_keeper !== undefined;
  const isQuick = offersQuickCatch(stray, state);
  const byHand = ringed ? "Catch it" : "Try to catch it";
  return (
    <>
      {blocked && <Obstacle stray={stray} state={state} />}
      {lacksPerch(state) && (
        <Button look="primary" Icon={HandCoins} onPress={() => openPage("shop", "sell")}>
          Sell a bird
        </Button>
      )}
      {stray.caught ? (
        <KeepButton state={state} />
      ) : (
        <Button
          look={ringed || isQuick ? "plain" : "primary"}
          Icon={isQuick ? undefined : Play}
          shortcut="B"
          pointed={!blocked && isPointedAt("begin")}
          blocked={blocked}
          onPress={() => act({ type: "trap.begin" })}
        >
          {isQuick ? "Move by move" : byHand}
        </Button>
      )}
      {isQuick && <QuickCatch look={ringed ? "plain" : "primary"} />}
      {ringed && <SendHomeButton stray={stray} />}
    </>
  );
}

export function Wariness({ value }: { value: number }) {
  return (
    <div class="meters">
      <Meter label="Wariness" Icon={Eye} colour="rose" value={value} max={rules().wariness_max} />
    </div>
  );
}

export function StraySheet({ stray, state, ending }: WaitingProps & { stray: Stray }) {
  const breed = breedOf(stray);
  return (
    <Sheet
      title={stray.name ? <bdi>{stray.name}</bdi> : "A stray"}
      aside={
        <span class="tag tone-warn">
          <Departure stray={stray} state={state} />
        </span>
      }
      onBack={closeDetail}
      footer={<Choices stray={stray} state={state} />}
    >
      {ending && <Ending turn={ending} />}
      {stray.ringed_keeper && <RingNote stray={stray} keeper={stray.ringed_keeper} />}
      {isOwnLost(stray) && (
        <Note Icon={Heart} tone="good">
          {sentence("You know that ring: it is your own lost ", stray.name, ". Coax it home.")}
        </Note>
      )}
      <div class="identity">
        <Portrait of={appearanceOf(stray)} size="medium" />
        <div>
          <h3>{breed.name}</h3>
          <p class="soft small">
            {stray.young ? "Young" : "Grown"} {stray.looks.words} {stray.sex}, worth{" "}
            {gold(stray.dealer_price)}
          </p>
          <BreedTags breed={breed} cross={stray.cross} />
        </div>
      </div>
      {offersQuickCatch(stray, state) && (
        <p class="soft small inset">
          You have caught this breed before. <b>Quick catch</b> plays the advised moves for you,
          with the same luck.
        </p>
      )}
      <Wariness value={stray.wariness} />
      <WaitingBirdRow />
    </Sheet>
  );
}

function Lesson() {
  return (
    <>
      <p>
        Coax the bird under the Trap, then pull the cord. Its posture tells you what to do, though a
        wary bird may hide its alarm.
      </p>
      <ul class="lesson">
        {Object.values(POSTURES).map(({ label, Icon, tone, advice }) => (
          <li key={label}>
            <Note Icon={Icon} tone={tone}>
              <b>{label}.</b> {advice}
            </Note>
          </li>
        ))}
      </ul>
    </>
  );
}

/** The bird to practise on must be at home, so a flock that is all out is called first. */
function PractiseButton({ state, ending }: WaitingProps) {
  const isPossible = canPractise(state);
  const mustCall = isPossible && !birdsOf(state).some((bird) => bird.status === "home");

  async function practise(): Promise<void> {
    if (!mustCall || (await act({ type: "flock.recall" }))) {
      await act({ type: "trap.practise" });
    }
  }

  if (!isPossible) {
    return <Note Icon={Hourglass}>A practice needs one of your birds at home.</Note>;
  }
  return (
    <Button
      look={ending ? "plain" : "primary"}
      Icon={Play}
      shortcut="B"
      pointed={isPointedAt("practise")}
      onPress={practise}
    >
      {mustCall ? "Call home and practise" : "Practise a catch"}
    </Button>
  );
}

export function EmptyTrapSheet({ state, ending }: WaitingProps) {
  if (!state.loft.has_trap) {
    const toShop = (
      <Button look="primary" Icon={Store} onPress={() => openPage("shop")}>
        Go to the Shop
      </Button>
    );
    return (
      <Sheet title="No Trap yet" onBack={closeDetail} footer={toShop}>
        <p>Strays come down only to a loft that has the Trap.</p>
      </Sheet>
    );
  }
  return (
    <Sheet
      title="The Trap"
      aside={<span class="tag">No stray yet</span>}
      onBack={closeDetail}
      footer={
        <>
          <Button onPress={closeDetail}>{ending ? "Done" : "Later"}</Button>
          <PractiseButton state={state} ending={ending} />
        </>
      }
    >
      {ending && <Ending turn={ending} practice={ending.bird in state.birds} />}
      <CaughtBirdCard />
      {!ending && <Lesson />}
    </Sheet>
  );
}
