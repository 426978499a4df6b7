import { useState } from "preact/hooks";
import type { Intent } from "../../../net/requests";
import { act } from "../../kit/connection/act";
import { readStreet } from "../../shared/street/reading";

/** Sends a command that changes the street's page, and waits until the page shows it. */
export async function actOnStreet(intent: Intent): Promise<boolean> {
  const isDone = await act(intent);
  await readStreet();
  return isDone;
}

/**
 * A choice that is saved as it is made. It shows at once, so that the next press builds on it, and
 * gives way to what the server has once that has answered. One without a command stays a draft.
 */
export function useDraft<Value>(saved: Value, commandFor: (value: Value) => Intent | undefined) {
  const [draft, setDraft] = useState<Value>();

  async function choose(value: Value): Promise<void> {
    const intent = commandFor(value);
    setDraft(value);
    if (intent) {
      await actOnStreet(intent);
      setDraft((latest) => (latest === value ? undefined : latest));
    }
  }

  return { value: draft ?? saved, isSaved: draft === undefined, choose };
}
