// The catching game, one turn at a time.

import { useSignal } from "@preact/signals";
import { Box, Hourglass, Spool, Wheat } from "lucide-preact";
import type { Attempt, State, TrapMove } from "../../../protocol.gen";
import type { Appearance } from "../../../scene/birds/figure";
import { drawnAtTrap } from "../../../state/street/drawn-birds";
import { act } from "../../kit/connection/act";
import { Button } from "../../kit/controls/button";
import { Note } from "../../kit/displays/note";
import { Sheet } from "../../kit/panels/sheet";
import { closeDetail } from "../../route";
import { isGuided, isPointedAt } from "../../shared/guide/steps";
import { TRAP_OUTCOMES } from "../../shared/news/describe-event";
import { appearanceOf, Portrait } from "../../shared/portraits/portrait";
import { counted } from "../../text/wording";
import { adviceAt, POSTURES, type Turn } from "./postures";
import { offersQuickCatch, QuickCatch } from "./quick-catch";

/** The protocol's distances, from the farthest to under the Trap. */
const STEPS = [4, 3, 2, 1, 0];

function quarry({ bird: id }: Attempt, { birds, stray }: State): Appearance | undefined {
  const own = birds[id];
  return own ? { id, ...own } : (drawnAtTrap.value ?? (stray && appearanceOf(stray)));
}

function distanceWords(distance: number): string {
  return distance === 0 ? "Under the Trap" : `${counted(distance, "step")} away`;
}

function Track({ distance, bird }: { distance: number; bird?: Appearance }) {
  return (
    <div class="track" aria-hidden>
      {STEPS.map((step) => (
        <span key={step} class={step === 0 ? "track-trap" : "track-step"}>
          {step === 0 && <Box />}
        </span>
      ))}
      <span class="track-bird" style={{ "--step": STEPS.indexOf(distance) }}>
        {bird && <Portrait of={bird} />}
      </span>
    </div>
  );
}

function Moves({ attempt, play }: { attempt: Attempt; play: (move: TrapMove) => Promise<void> }) {
  const { grain } = attempt;
  const advised = isPointedAt("move") && attempt.advised;
  const playing = (move: TrapMove) => ({ pointed: move === advised, onPress: () => play(move) });
  return (
    <div class="moves">
      <Button Icon={Wheat} shortcut="S" blocked={grain === 0} {...playing("scatter")}>
        Scatter <small>{grain === 0 ? "no grain left" : counted(grain, "handful")}</small>
      </Button>
      <Button Icon={Hourglass} shortcut="W" {...playing("wait")}>
        Wait <small>keep still</small>
      </Button>
      <Button Icon={Spool} shortcut="P" {...playing("pull")}>
        Pull <small>the cord</small>
      </Button>
    </div>
  );
}

interface AttemptProps {
  attempt: Attempt;
  lastTurn?: Turn;
  state: State;
}

export function AttemptSheet({ attempt, lastTurn, state }: AttemptProps) {
  const { distance, turns_left, practice } = attempt;
  const posture = POSTURES[attempt.posture];
  const isLearning = practice || isGuided(state) || state.loft.strays_caught === 0;
  const awaitingTurn = useSignal(false);

  /** A second move before the first is answered would be played blind, so it is dropped. */
  async function play(move: TrapMove): Promise<void> {
    if (!awaitingTurn.value) {
      awaitingTurn.value = true;
      await act({ type: "trap.play", move });
      awaitingTurn.value = false;
    }
  }

  return (
    <Sheet
      title={practice ? "Practice" : "Easy now…"}
      aside={
        <Button look="quiet" onPress={() => play("give_up")}>
          Give up
        </Button>
      }
      onBack={closeDetail}
      footer={<Moves attempt={attempt} play={play} />}
    >
      <Track distance={distance} bird={quarry(attempt, state)} />
      <div class="turn" role="status" aria-label="This turn">
        <p class="turn-facts">
          <span>
            {lastTurn &&
              `It ${lastTurn.hidAlarm ? "hid its alarm, and " : ""}${TRAP_OUTCOMES[lastTurn.outcome]}. `}
            <b>{distanceWords(distance)}</b>
          </span>
          <span class={`tag ${turns_left <= 2 ? "tone-bad" : ""}`}>
            {counted(turns_left, "turn")} left
          </span>
        </p>
        <Note key={turns_left} Icon={posture.Icon} tone={posture.tone}>
          <b>{posture.label}.</b> {isLearning ? adviceAt(attempt) : posture.sign}
        </Note>
      </div>
      {state.stray && !practice && !attempt.drawn && offersQuickCatch(state.stray, state) && (
        <QuickCatch look="quiet" />
      )}
    </Sheet>
  );
}
