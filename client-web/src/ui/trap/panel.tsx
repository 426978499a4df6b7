// The Trap's panel: before, during and after an attempt.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Id, State, TrapEvent } from "../../protocol.gen";
import { onGameEvent } from "../../state/game";
import { AttemptSheet } from "./attempt";
import { CatchSheet } from "./catch";
import { EmptyTrapSheet, StraySheet } from "./waiting";

export function TrapPanel({ state }: { state: State }) {
  const [lastTurn, setLastTurn] = useState<TrapEvent>();
  const [caughtOne, setCaughtOne] = useState<Id>();
  const familiar = useRef<Id>();
  const { attempt, stray } = state;
  if (stray?.name) {
    familiar.current = stray.bird;
  }

  useLayoutEffect(
    () =>
      onGameEvent((event) => {
        if (event.kind === "trap") {
          setLastTurn(event);
        } else if (event.kind === "stray_caught") {
          setCaughtOne(event.bird);
        }
      }),
    [],
  );

  // How the last attempt ended is no news of the next one.
  const underWay = attempt !== undefined;
  useLayoutEffect(() => {
    if (underWay) {
      setLastTurn(undefined);
      setCaughtOne(undefined);
    }
  }, [underWay]);

  // A real stray comes before a practice, which beginning with it replaces.
  if (attempt && !(attempt.practice && stray)) {
    return <AttemptSheet attempt={attempt} lastTurn={lastTurn} state={state} />;
  }
  const caught = caughtOne && state.birds[caughtOne];
  if (caught) {
    return (
      <CatchSheet bird={{ id: caughtOne, ...caught }} familiar={familiar.current === caughtOne} />
    );
  }
  if (stray) {
    const ending = lastTurn?.bird === stray.bird ? lastTurn : undefined;
    return <StraySheet stray={stray} ending={ending} state={state} />;
  }
  return <EmptyTrapSheet ending={lastTurn} state={state} />;
}
