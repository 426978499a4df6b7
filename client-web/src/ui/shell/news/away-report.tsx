// The report of what the keeper has not seen: the days of an absence, and any news that came while
// the page was cut off, reloading or hidden.

import { Bird, Box, Mail, Moon, Soup, Wheat, Wind } from "lucide-preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { sendQuietly } from "../../../net/outbox";
import { connectionStatus } from "../../../net/socket";
import type { AwayReport, JournalPage, Pet, State, Stray } from "../../../protocol.gen";
import { keeperSignal } from "../../../state/keeper";
import { isOwnLost } from "../../../state/stray";
import { hasMissedNews, markNewsSeen } from "../../../state/unseen-news";
import { Button } from "../../kit/controls/button";
import { sentence } from "../../kit/displays/message";
import { Note } from "../../kit/displays/note";
import { QueryStatus } from "../../kit/displays/query-status";
import { type Asked, useQuery } from "../../kit/hooks/query";
import { Dialog } from "../../kit/panels/dialog";
import { openPage, PETS_BY_PAGE } from "../../route";
import { queueEventCard } from "../../shared/event-cards/cards";
import { Entries } from "../../shared/news/entries";
import { Departure } from "../../shared/strays/departure";
import { goToStray } from "../../shared/strays/outcome";
import { strayKind, waitsForPerch } from "../../shared/strays/stray";
import { wantsInWords } from "../../text/pet-wants";
import { counted, gold } from "../../text/wording";
import { luringInWords } from "./luring";

/** The report that was closed here, as JSON, until the server has heard. It closes while cut off too. */
const closedReport = keeperSignal<string | undefined>(undefined);

function WaitingStray({ stray, state }: { stray: Stray; state: State }) {
  const isLastDay = stray.leaves_on_day <= state.loft.day + 1 && !waitsForPerch(stray, state);
  const isUrgent = isLastDay && !stray.frightened && !stray.caught && !state.attempt;
  return (
    <Note Icon={Bird} tone={isUrgent ? "warn" : "good"}>
      {isOwnLost(stray)
        ? sentence("Your own lost ", stray.name, " is waiting by the Trap.")
        : sentence("A stray ", strayKind(stray), " is waiting by the Trap.")}{" "}
      <Departure stray={stray} state={state} />.
      {isUrgent && (
        <b> This is its last day, and the clock is running. Begin your catch before dusk.</b>
      )}
    </Note>
  );
}

function NeedyPet({ pet }: { pet: Pet }) {
  const plight = wantsInWords(pet);
  return plight ? (
    <Note Icon={Soup} tone={pet.distress ? "bad" : "warn"}>
      {sentence("", pet.name, ` ${plight}`)}
    </Note>
  ) : null;
}

function Upkeep({ report, state }: { report: AwayReport; state: State }) {
  return (
    <>
      <Note Icon={Wind}>{luringInWords(report, state.loft.has_trap)}</Note>
      <Note Icon={Wheat}>
        {report.feed_cost > 0 ? `Feed cost ${gold(report.feed_cost)}.` : "Feed cost nothing."}
      </Note>
    </>
  );
}

function AwayDialog({ news, state }: { news: Asked<JournalPage>; state: State }) {
  const { away: report, stray } = state;
  const days = useQuery(report && { type: "away.read" });
  const { answer, error } = report ? days : news;
  const unread = state.loft.unread_mail;
  const pets = Object.values(PETS_BY_PAGE).flatMap((species) => state[species] ?? []);
  const happenings = [news, days]
    .flatMap((asked) => asked.answer?.entries ?? [])
    .filter(({ event }) => event.kind !== "away" && event.kind !== "day")
    .sort((one, other) => Number(one.id) - Number(other.id));

  // What comes as mail has its moment when the letter is read.
  function dismiss(): void {
    if (news.answer) {
      markNewsSeen();
    }
    if (report) {
      closedReport.value = JSON.stringify(report);
    }
    for (const { event } of happenings) {
      if (event.kind === "registered" || event.kind === "new_colour") {
        queueEventCard(event, state);
      }
    }
  }

  function leaveFor(go: () => void): void {
    dismiss();
    go();
  }

  return (
    <Dialog
      title="While you were away"
      onClose={dismiss}
      outlastsBack
      footer={
        <>
          <Button look={stray ? "plain" : "primary"} onPress={dismiss}>
            Back to the loft
          </Button>
          {stray && (
            <Button look="primary" Icon={Box} onPress={() => leaveFor(goToStray)}>
              Go to the Trap
            </Button>
          )}
        </>
      }
    >
      <p class="away-days">
        <Moon aria-hidden />
        <b>{report ? `${counted(report.days, "day")} went by` : "Here is what you missed"}</b>
      </p>
      {stray && <WaitingStray stray={stray} state={state} />}
      {unread > 0 && (
        <Note Icon={Mail} tone="good">
          <p>{counted(unread, "letter waits", "letters wait")} for you.</p>
          <Button onPress={() => leaveFor(() => openPage("town", "mail"))}>Read the mail</Button>
        </Note>
      )}
      {report && pets.map((pet, index) => <NeedyPet key={index} pet={pet} />)}
      {answer ? <Entries entries={happenings} /> : <QueryStatus error={error} />}
      {(news.answer?.more || days.answer?.more) && (
        <p class="soft small">The journal has the rest.</p>
      )}
      {report && <Upkeep report={report} state={state} />}
    </Dialog>
  );
}

/** A stray that is still waiting has a notice of its own. */
function isWorthReporting({ entries }: JournalPage, { stray }: State): boolean {
  return entries.some(({ event }) => event.kind !== "stray_arrived" || event.bird !== stray?.bird);
}

function MissedNews({ state }: { state: State }) {
  const news = useQuery({ type: "news.read" });
  const isDue = state.away !== undefined || (news.answer && isWorthReporting(news.answer, state));
  useEffect(() => {
    if (isDue === false) {
      markNewsSeen();
    }
  }, [isDue]);
  return isDue ? <AwayDialog news={news} state={state} /> : null;
}

export function AwayReportIfDue({ state }: { state: State }) {
  // If more days have passed by the time the link is back, it is another report, and opens again.
  const isClosed = state.away !== undefined && JSON.stringify(state.away) === closedReport.value;
  const isLive = connectionStatus.value === "live";
  useLayoutEffect(() => {
    if (!isClosed) {
      closedReport.value = undefined;
    } else if (isLive) {
      void sendQuietly({ type: "away.dismiss" });
    }
  }, [isClosed, isLive]);

  const away = isClosed ? undefined : state.away;
  return away || hasMissedNews.value ? <MissedNews state={{ ...state, away }} /> : null;
}
