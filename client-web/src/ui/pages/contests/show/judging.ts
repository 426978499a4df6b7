// How a show stands.

import type { Heat, Runner } from "../../../../protocol.gen";

/** The judge takes the heat's order backwards, so that the keepers' birds come last. */
export function inTurn({ runners }: Heat): Runner[] {
  return [...runners].reverse();
}

/** The judged birds by their marks, and then the rest as their turns will come. */
export function showOrder(heat: Heat): Runner[] {
  return inTurn(heat).sort(
    (one, other) =>
      (one.place ?? 0) - (other.place ?? 0) || (other.marks?.total ?? 0) - (one.marks?.total ?? 0),
  );
}

export function beforeTheJudge(heat: Heat): Runner | undefined {
  return inTurn(heat).find((runner) => !runner.marks);
}

export function lastJudged({ runners }: Heat): Runner | undefined {
  return runners.find((runner) => runner.marks);
}
