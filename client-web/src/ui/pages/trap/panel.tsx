// The Trap's panel: before, during and after an attempt.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { State } from "../../../protocol.gen";
import { gameEvents } from "../../../state/game";
import { drawnBirds, isDrawnChosen, waitingBird } from "../../../state/street/drawn-birds";
import { trapOutcome } from "../../shared/strays/outcome";
import { AttemptSheet } from "./attempt";
import { CatchSheet } from "./catch";
import { DrawnSheet, RingWonSheet } from "./drawn";
import { type Turn, turnOf } from "./postures";
import { SentHomeSheet } from "./ringed";
import { EmptyTrapSheet, StraySheet } from "./waiting";

function forgetOutcome(): void {
  trapOutcome.value = undefined;
  isDrawnChosen.value = false;
}

export function TrapPanel({ state }: { state: State }) {
  const [lastTurn, setLastTurn] = useState<Turn>();
  const outcome = trapOutcome.value;
  const { attempt, stray } = state;
  // An event is told before its change is drawn, so this has the posture that the move was made on.
  const shown = useRef(attempt);
  shown.current = attempt;

  useLayoutEffect(
    () =>
      gameEvents.listen((event) => {
        if (event.kind === "trap") {
          setLastTurn(turnOf(event, shown.current));
          // A quick catch plays its later turns unseen.
          shown.current = undefined;
        } else if (
          event.kind === "stray_caught" ||
          event.kind === "drawn_caught" ||
          event.kind === "ringed_kept" ||
          event.kind === "ringed_sent"
        ) {
          trapOutcome.value = event;
        } else if (event.kind === "ringed_missed" || event.kind === "drawn_sent") {
          setLastTurn(undefined);
        }
      }),
    [],
  );

  // How the last attempt ended is no news of the next one.
  const underWay = attempt !== undefined;
  useLayoutEffect(() => {
    if (underWay) {
      setLastTurn(undefined);
      forgetOutcome();
    }
  }, [underWay]);
  useLayoutEffect(() => forgetOutcome, []);

  // A real bird comes before a practice, which beginning with it replaces.
  const drawn = waitingBird.value;
  if (attempt && !(attempt.practice && (stray || drawn))) {
    return <AttemptSheet attempt={attempt} lastTurn={lastTurn} state={state} />;
  }
  if (outcome?.kind === "ringed_sent" && !stray) {
    return <SentHomeSheet event={outcome} />;
  }
  if (outcome?.kind === "drawn_caught" && state.loft.holds_caught_bird) {
    const won = drawnBirds.value.find(({ id }) => id === lastTurn?.bird);
    if (won) {
      return <RingWonSheet bird={won} />;
    }
  }
  const caught = outcome?.kind !== "drawn_caught" && outcome && state.birds[outcome.bird];
  if (caught) {
    const familiar = outcome.kind === "stray_caught" && outcome.days_lost > 0;
    return <CatchSheet bird={{ id: outcome.bird, ...caught }} familiar={familiar} />;
  }
  if (drawn && (isDrawnChosen.value || !stray)) {
    return <DrawnSheet bird={drawn} state={state} />;
  }
  if (stray) {
    const ending = lastTurn?.bird === stray.bird || lastTurn?.wasDrawn ? lastTurn : undefined;
    return <StraySheet stray={stray} ending={ending} state={state} />;
  }
  return <EmptyTrapSheet ending={lastTurn} state={state} />;
}
