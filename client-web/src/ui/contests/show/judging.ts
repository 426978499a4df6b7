// How a show stands. The judge goes from the last pen to the first.

import type { Heat, Runner } from "../../../protocol.gen";

/** The judged birds by their marks, and then the rest as their turns will come. */
export function showOrder({ runners }: Heat): Runner[] {
  return [...runners]
    .reverse()
    .sort(
      (one, other) =>
        (one.place ?? 0) - (other.place ?? 0) ||
        (other.marks?.total ?? 0) - (one.marks?.total ?? 0),
    );
}

export function beforeTheJudge({ runners, phase }: Heat): Runner | undefined {
  return phase === "running" ? runners.filter((runner) => !runner.marks).at(-1) : undefined;
}

export function lastJudged({ runners }: Heat): Runner | undefined {
  return runners.find((runner) => runner.marks);
}
