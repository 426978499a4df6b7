import { Section } from "../../kit/displays/section";
import { useQuery } from "../../kit/hooks/query";
import { velocityFigure } from "../../text/contests";
import { counted } from "../../text/wording";
import type { AnyBird } from "../birds/roster";
import { EntryRows } from "./entries";

const LATEST = 5;

/** For the bird's card. A bird that was never entered has none. */
export function ContestRecord({ bird }: { bird: AnyBird }) {
  const hasOne = bird.races + bird.shows > 0 || bird.heat !== undefined;
  const { answer } = useQuery(hasOne ? { type: "contest.entries", bird: bird.id } : undefined);
  if (!hasOne) {
    return null;
  }
  return (
    <Section title="Record">
      <div class="tiles">
        <p class="tile">
          Wins <b>{bird.race_wins}</b> <small>in {counted(bird.races, "race")}</small>
        </p>
        <p class="tile">
          Best <b>{bird.best_velocity ? velocityFigure(bird.best_velocity) : "–"}</b>{" "}
          <small>m/min</small>
        </p>
        <p class="tile">
          Rosettes <b>{bird.rosettes}</b> <small>in {counted(bird.shows, "show")}</small>
        </p>
      </div>
      <EntryRows entries={answer?.heats.slice(0, LATEST) ?? []} />
    </Section>
  );
}
