// The Trap's panel: before, during and after an attempt.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { State } from "../../../protocol.gen";
import { gameEvents } from "../../../state/game";
import { trapOutcome } from "../../shared/strays/outcome";
import { AttemptSheet } from "./attempt";
import { CatchSheet } from "./catch";
import { type Turn, turnOf } from "./postures";
import { SentHomeSheet } from "./ringed";
import { EmptyTrapSheet, StraySheet } from "./waiting";

function forgetOutcome(): void {
  trapOutcome.value = undefined;
}

export function TrapPanel({ state }: { state: State }) {
  const [lastTurn, setLastTurn] = useState<Turn>();
  const outcome = trapOutcome.value;
  const { attempt, stray } = state;
  // An event is told before its change is drawn, so this is the posture that the move was made on.
  const shown = useRef(attempt?.posture);
  shown.current = attempt?.posture;

  useLayoutEffect(
    () =>
      gameEvents.listen((event) => {
        if (event.kind === "trap") {
          setLastTurn(turnOf(event, shown.current));
          // A quick catch plays its later turns unseen.
          shown.current = undefined;
        } else if (
          event.kind === "stray_caught" ||
          event.kind === "ringed_kept" ||
          event.kind === "ringed_sent"
        ) {
          trapOutcome.value = event;
        } else if (event.kind === "ringed_missed") {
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

  // A real stray comes before a practice, which beginning with it replaces.
  if (attempt && !(attempt.practice && stray)) {
    return <AttemptSheet attempt={attempt} lastTurn={lastTurn} state={state} />;
  }
  if (outcome?.kind === "ringed_sent" && !stray) {
    return <SentHomeSheet event={outcome} />;
  }
  const caught = outcome && state.birds[outcome.bird];
  if (caught) {
    const familiar = outcome.kind === "stray_caught" && outcome.days_lost > 0;
    return <CatchSheet bird={{ id: outcome.bird, ...caught }} familiar={familiar} />;
  }
  if (stray) {
    const ending = lastTurn?.bird === stray.bird ? lastTurn : undefined;
    return <StraySheet stray={stray} ending={ending} state={state} />;
  }
  return <EmptyTrapSheet ending={lastTurn} state={state} />;
}
