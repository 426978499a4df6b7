// Admin commands, sent to POST /api/admin.

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { postAdmin } from "../../net/http";
import { RefusalError } from "../../net/refusal";
import type { AdminAnswers, AdminCommand } from "../../protocol.gen";
import { useRefreshCount } from "../../ui/kit/hooks/timers";
import { checkIdentity, identity } from "./staff";

/** These may mean that the login or the role has changed. */
const ABOUT_THE_CALLER = ["forbidden", "not_logged_in", "other_player"];
const REFRESH_MS = 30_000;

export type AnswerTo<Command extends AdminCommand> = AdminAnswers[Command["type"]];

const refreshes = signal(0);

/** Makes all that is on show ask the server again. */
export function refresh(): void {
  refreshes.value++;
}

/** Sends a command that only reads. A refusal is thrown, with a message to show. */
export async function ask<Command extends AdminCommand>(
  command: Command,
): Promise<AnswerTo<Command>> {
  try {
    return await postAdmin(command, identity.peek()?.player?.id ?? "none");
  } catch (error) {
    if (error instanceof RefusalError && ABOUT_THE_CALLER.includes(error.code)) {
      await checkIdentity();
    }
    throw error;
  }
}

/** Sends a command that changes something, and then refreshes the page. */
export function act<Command extends AdminCommand>(command: Command): Promise<AnswerTo<Command>> {
  return ask(command).finally(refresh);
}

export interface Asked<Answer> {
  answer?: Answer;
  error?: RefusalError;
  /** The answer is to an earlier command. */
  isStale: boolean;
}

/** The answer, asked for again when the command changes, after each act, and now and then. */
export function useAnswer<Command extends AdminCommand>(
  command: Command,
): Asked<AnswerTo<Command>> {
  type Outcome = Omit<Asked<AnswerTo<Command>>, "isStale"> & { asked?: string };
  const [outcome, setOutcome] = useState<Outcome>({});
  const [ticks] = useRefreshCount(REFRESH_MS);
  const asked = JSON.stringify(command);

  useEffect(() => {
    let isWanted = true;

    // What was there stays through a cut in the network, and so does a form that is open over it.
    function fail(error: RefusalError): void {
      const isCut = error.code === "unreachable";
      setOutcome((old) => ({ ...(isCut && old.asked === asked && old), asked, error }));
    }

    ask(command).then(
      (answer) => isWanted && setOutcome({ asked, answer }),
      (error) => isWanted && fail(error),
    );
    return () => {
      isWanted = false;
    };
  }, [asked, ticks, refreshes.value]);

  return { ...outcome, isStale: outcome.asked !== asked };
}
