// Admin commands, sent to POST /api/admin.

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { postAdmin } from "../../net/http";
import { RefusalError } from "../../net/refusal";
import type { AdminAnswers, AdminCommand, AdminResult, AdminResults, Id } from "../../protocol.gen";
import { useRefreshCount } from "../../ui/kit/hooks/timers";
import { checkIdentity, identity } from "./staff";

/** These may mean that the login or the role has changed. */
const ABOUT_THE_CALLER = ["forbidden", "not_logged_in", "other_player"];
const MOST_PLAYERS = 100;
const REFRESH_MS = 30_000;

export type AnswerTo<Command extends AdminCommand> = AdminAnswers[Command["type"]];

const refreshes = signal(0);

/** Makes all that is on show ask the server again. */
export function refresh(): void {
  refreshes.value++;
}

async function send<Answer>(command: object, key?: string): Promise<Answer> {
  try {
    return await postAdmin(command, identity.peek()?.player?.id ?? "none", key);
  } catch (error) {
    if (error instanceof RefusalError && ABOUT_THE_CALLER.includes(error.code)) {
      await checkIdentity();
    }
    throw error;
  }
}

/** The keys of the acts whose answers have not come, by their JSON. */
const inDoubt = new Map<string, string>();

/** Another try of an unanswered act has the same key, so the server does not do it twice. */
async function sendOnce<Answer>(command: object): Promise<Answer> {
  const text = JSON.stringify(command);
  const key = inDoubt.get(text) ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  inDoubt.set(text, key);
  try {
    const answer = await send<Answer>(command, key);
    inDoubt.delete(text);
    return answer;
  } catch (error) {
    if ((error as RefusalError).code === "repeated") {
      inDoubt.delete(text);
    }
    throw error;
  }
}

/** Sends a command that only reads. A refusal is thrown, with a message to show. */
export function ask<Command extends AdminCommand>(command: Command): Promise<AnswerTo<Command>> {
  return send(command);
}

/** Sends a command that changes something, and then refreshes the page. */
export function act<Command extends AdminCommand>(command: Command): Promise<AnswerTo<Command>> {
  return sendOnce<AnswerTo<Command>>(command).finally(refresh);
}

/** Gives results for the first of the players, and at least one. */
export async function actOnMany(command: object, players: Id[]): Promise<AdminResult[]> {
  const answer = await sendOnce<AdminResults>({
    ...command,
    players: players.slice(0, MOST_PLAYERS),
  });
  return answer.results;
}

export interface Asked<Answer> {
  answer?: Answer;
  error?: RefusalError;
  /** The answer is to an earlier command. */
  isStale: boolean;
}

/** What `load` gives. It is called again when the command changes, after each act, and now and then. */
export function useLoaded<Command, Answer>(
  command: Command,
  load: (command: Command, isWanted: () => boolean) => Promise<Answer>,
): Asked<Answer> {
  type Outcome = Omit<Asked<Answer>, "isStale"> & { asked?: string };
  const [outcome, setOutcome] = useState<Outcome>({});
  const [ticks] = useRefreshCount(REFRESH_MS);
  const asked = JSON.stringify(command);

  useEffect(() => {
    let isWanted = true;

    // What was there stays through a passing failure, with all that is typed or ticked in it.
    function fail(error: RefusalError): void {
      const isPassing = ["unreachable", "rate_limited"].includes(error.code);
      setOutcome((old) => ({ ...(isPassing && old.asked === asked && old), asked, error }));
    }

    load(command, () => isWanted).then(
      (answer) => isWanted && setOutcome({ asked, answer }),
      (error) => isWanted && fail(error),
    );
    return () => {
      isWanted = false;
    };
  }, [asked, ticks, refreshes.value]);

  return { ...outcome, isStale: outcome.asked !== asked };
}

/** The same, for the answer to one command. */
export function useAnswer<Command extends AdminCommand>(
  command: Command,
): Asked<AnswerTo<Command>> {
  return useLoaded<Command, AnswerTo<Command>>(command, ask);
}
