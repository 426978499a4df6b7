// The Trap's panel: before, during and after an attempt.

import { useLayoutEffect, useState } from "preact/hooks";
import type { State, TrapEvent } from "../../protocol.gen";
import { onGameEvent } from "../../state/game";
import { AttemptSheet } from "./attempt";
import { CatchSheet } from "./catch";
import { EmptyTrapSheet, StraySheet } from "./waiting";

export function TrapPanel({ state }: { state: State }) {
  const [lastTurn, setLastTurn] = useState<TrapEvent>();
  const { attempt, stray } = state;

  useLayoutEffect(
    () =>
      onGameEvent((event) => {
        if (event.kind === "trap") {
          setLastTurn(event);
        }
      }),
    [],
  );

  // How the last attempt ended is no news of the next one.
  const underWay = attempt !== undefined;
  useLayoutEffect(() => {
    if (underWay) {
      setLastTurn(undefined);
    }
  }, [underWay]);

  // A real stray comes before a practice, which beginning with it replaces.
  if (attempt && !(attempt.practice && stray)) {
    return <AttemptSheet attempt={attempt} lastTurn={lastTurn} state={state} />;
  }
  const isCatch = lastTurn?.outcome === "caught" && lastTurn.name === undefined;
  const caught = isCatch && state.birds[lastTurn.bird];
  if (caught) {
    return <CatchSheet bird={{ id: lastTurn.bird, ...caught }} />;
  }
  if (stray) {
    const ending = lastTurn?.bird === stray.bird ? lastTurn : undefined;
    return <StraySheet stray={stray} ending={ending} state={state} />;
  }
  return <EmptyTrapSheet ending={lastTurn} state={state} />;
}
