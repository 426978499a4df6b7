// The notice, on any page, that one of the keeper's birds is about to race or be judged.

import { Award, ChevronRight, Flag } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { Id, State } from "../../../protocol.gen";
import { realmMs, secondsUntilRealm } from "../../../state/clock";
import { selectedBird } from "../../../state/view";
import { TimeUntil } from "../../kit/displays/countdown";
import { useQuery } from "../../kit/hooks/query";
import { useClockRedraw } from "../../kit/hooks/timers";
import { covering } from "../../kit/panels/covered-area";
import { openHeat, page } from "../../route";
import type { Entry } from "../../shared/contests/entries";
import { pageOf, watchHeat } from "../../shared/contests/open-heat";
import { CONTEST_NAMES } from "../../text/contests";

const WARNING_SECONDS = 45;

function isOnItsPage({ contest }: Entry): boolean {
  return page.value === pageOf(contest) && !selectedBird.value;
}

/** The clock is kept from screen readers, which would say the button's name anew each second. */
function Start({ ms }: { ms: number }) {
  return (
    <>
      <span aria-hidden>
        <span class="spare">Starts in</span> <TimeUntil ms={ms} />
      </span>
      <span class="unseen">Starts soon</span>
    </>
  );
}

function Notice({ entry }: { entry: Entry }) {
  useClockRedraw();
  const { heat, contest, name, starts_ms } = entry;
  const hasStarted = realmMs() >= starts_ms;
  const isHere = isOnItsPage(entry);

  // A keeper who is waiting on the page for the start need not press anything.
  useEffect(() => {
    if (hasStarted && isHere && !openHeat.peek()) {
      watchHeat(heat, contest);
    }
  }, [hasStarted, isHere]);

  const isInView = isHere && (!hasStarted || openHeat.value === heat);
  if (isInView || secondsUntilRealm(starts_ms) > WARNING_SECONDS) {
    return null;
  }
  const Icon = contest === "show" ? Award : Flag;
  return (
    <button
      ref={covering}
      type="button"
      class="contest-notice"
      onClick={() => watchHeat(heat, contest)}
    >
      <Icon aria-hidden />
      <span class="row-text">
        <b>
          <bdi>{name}</bdi> · {CONTEST_NAMES[contest]}
        </b>
        <small>
          {hasStarted ? (
            <>
              <span class="spare">Under way. Watch it</span> live
            </>
          ) : (
            <Start ms={starts_ms} />
          )}
        </small>
      </span>
      <ChevronRight aria-hidden />
    </button>
  );
}

export function ContestNotices({ state }: { state: State }) {
  const heats = Object.values(state.birds).flatMap((bird): Id[] => (bird.heat ? [bird.heat] : []));
  const { answer } = useQuery(
    heats.length > 0 ? { type: "contest.entries", unsettled: true } : undefined,
  );
  return (
    <div class="contest-notices" aria-live="polite">
      {answer?.heats
        .filter((entry) => heats.includes(entry.heat))
        .map((entry) => (
          <Notice key={entry.heat} entry={entry} />
        ))}
    </div>
  );
}
