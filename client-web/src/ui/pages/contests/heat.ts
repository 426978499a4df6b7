// The heat that a page is looking at, kept current by its broadcasts.

import { useEffect } from "preact/hooks";
import type {
  Broadcast,
  ContestPreview,
  DerbyRunner,
  Frame,
  Heat,
  Runner,
} from "../../../protocol.gen";
import { game } from "../../../state/game";
import { useSubscription } from "../../kit/hooks/subscription";
import { moveHeat, openHeat, page } from "../../route";
import { pageOf } from "../../shared/contests/open-heat";

/**
 * A race is shown one frame late: `runners` are where the birds are on the map, and `ahead` is
 * where they are gliding to. So no bird is clocked before it is seen to land.
 */
export type LiveHeat = Heat & { ahead?: Frame };

function movedOn(heat: Heat, { at_ms, runners }: Frame): Heat {
  return {
    ...heat,
    at_ms,
    runners: heat.runners.map((runner, slot) => ({ ...runner, ...runners[slot] })),
  };
}

function fold(held: LiveHeat, { heat, frame }: Broadcast): LiveHeat {
  if (heat?.id === held.id) {
    return heat;
  }
  if (frame?.heat !== held.id) {
    return held;
  }
  if (!held.course) {
    return movedOn(held, frame);
  }
  return { ...(held.ahead ? movedOn(held, held.ahead) : held), ahead: frame };
}

export interface Watched {
  heat?: LiveHeat;
  error?: string;
  /** The keeper has opened it. Otherwise it is the heat that is filling for the next start. */
  isOpened: boolean;
}

export function useHeat(next?: ContestPreview): Watched {
  const opened = openHeat.value;
  const id = opened ?? next?.heat;
  const { answer, error } = useSubscription(
    id ? { type: "contest.watch", heat: id } : undefined,
    fold,
  );

  const home = answer && answer.id === opened ? pageOf(answer.contest) : page.value;
  const isAstray = home !== page.value;
  useEffect(() => {
    if (isAstray) {
      moveHeat(home);
    }
  }, [isAstray]);

  return { heat: isAstray ? undefined : answer, error, isOpened: opened !== undefined };
}

export type Entrant = Runner | DerbyRunner;

export function isOwn(runner: Entrant): boolean {
  return runner.keeper_id !== undefined && runner.keeper_id === game.value?.player.id;
}

/** For a style that sets the keeper's own bird, and other people's, apart from the computer's. */
export function sideOf(runner: Entrant): "own" | "human" | "computer" {
  if (isOwn(runner)) {
    return "own";
  }
  return runner.computer ? "computer" : "human";
}
