// The report of what the keeper has not seen: the days of an absence, and any news that came while
// the page was cut off, reloading or hidden. It reveals the chicks first, and then sums up the rest.

import { Bird, Box, Egg, Moon } from "lucide-preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { sendQuietly } from "../../../net/outbox";
import { connectionStatus } from "../../../net/socket";
import type { Id, JournalPage, State, Stray } from "../../../protocol.gen";
import { keeperSignal } from "../../../state/keeper";
import { chickRevealed } from "../../../state/nests";
import { isOwnLost } from "../../../state/stray";
import { hasMissedNews, markNewsSeen } from "../../../state/unseen-news";
import { Button } from "../../kit/controls/button";
import { sentence } from "../../kit/displays/message";
import { Note } from "../../kit/displays/note";
import { QueryStatus } from "../../kit/displays/query-status";
import { type Asked, useQuery } from "../../kit/hooks/query";
import { Dialog } from "../../kit/panels/dialog";
import { queueEventCard } from "../../shared/event-cards/cards";
import { useOrderBoard } from "../../shared/orders/board";
import { Departure } from "../../shared/strays/departure";
import { goToStray } from "../../shared/strays/outcome";
import { lacksPerch, strayKind, waitsForPerch } from "../../shared/strays/stray";
import { counted } from "../../text/wording";
import { unseenChicks } from "./chicks";
import { mailedResults } from "./mail";
import { Reveal } from "./reveal";
import {
  FlownMixes,
  NewChicks,
  NewOrders,
  Results,
  SmallPrint,
  UnreadMail,
  WaitingForKeeper,
} from "./summary";

/** The report that was closed here, as JSON, until the server has heard. It closes while cut off too. */
const closedReport = keeperSignal<string | undefined>(undefined);

function isLastChance(stray: Stray, state: State): boolean {
  const isLastDay = stray.leaves_on_day <= state.loft.day + 1 && !waitsForPerch(stray, state);
  return isLastDay && !stray.frightened && !stray.caught && !state.attempt;
}

function WaitingStray({ stray, state }: { stray: Stray; state: State }) {
  const isUrgent = isLastChance(stray, state);
  const nextStep = lacksPerch(state)
    ? "Free a perch, and begin your catch before dusk."
    : "Begin your catch before dusk.";
  return (
    <Note Icon={Bird} tone={isUrgent ? "warn" : "good"}>
      {isOwnLost(stray)
        ? sentence("Your own lost ", stray.name, " is waiting by the Trap.")
        : sentence("A stray ", strayKind(stray), " is waiting by the Trap.")}{" "}
      <Departure stray={stray} state={state} />.
      {isUrgent && <b> This is its last day, and the clock is running. {nextStep}</b>}
    </Note>
  );
}

function revealLabel(met: number, count: number): string {
  if (met === count) {
    return "What else happened";
  }
  return met > 0 ? "Next chick" : count > 1 ? "Meet the first" : "Meet it";
}

function AwayDialog({ news, state }: { news: Asked<JournalPage>; state: State }) {
  const { away: report, stray } = state;
  const days = useQuery(report && { type: "away.read" });
  const unread = state.loft.unread_mail;
  const mail = useQuery(report && unread > 0 ? { type: "mail.read" } : undefined);
  const mailed = mailedResults(unread, mail.answer);
  const isMailShown = mailed.length === unread;
  const orders = useOrderBoard().answer?.orders ?? [];
  const { answer, error } = report ? days : news;
  const told = [news, days].flatMap((asked) => asked.answer?.entries ?? []);
  const entries = [...told, ...mailed.filter(({ id }) => !told.some((entry) => entry.id === id))]
    .filter(({ event }) => event.kind !== "away" && event.kind !== "day")
    .sort((one, other) => Number(one.id) - Number(other.id));
  const events = entries.map(({ event }) => event);

  const [metIds, setMetIds] = useState<Id[]>([]);
  const [isPastChicks, setPastChicks] = useState(false);
  // The day runs on, so more may hatch. They join the end of the line.
  const unseen = unseenChicks(state, events);
  const met = metIds.flatMap((id) => unseen.find((chick) => chick.id === id) ?? []);
  const waiting = unseen.filter(({ id }) => !metIds.includes(id));
  const isRevealing = unseen.length > 0 && !isPastChicks;

  function revealNext(): void {
    const [next] = waiting;
    if (next) {
      setMetIds([...metIds, next.id]);
      chickRevealed.tell();
    } else {
      setPastChicks(true);
    }
  }

  function dismiss(): void {
    if (news.answer) {
      markNewsSeen();
    }
    if (report) {
      closedReport.value = JSON.stringify(report);
    }
    // Otherwise the mail stays unread, and has its moment in the mailbox.
    if (unread > 0 && isMailShown && !isRevealing) {
      void sendQuietly({ type: "mail.mark_read" });
      for (const { event } of mailed) {
        queueEventCard(event, state);
      }
    }
    for (const event of events) {
      const isFirst = event.kind === "registered" || event.kind === "new_colour";
      if (isFirst && !metIds.includes(event.bird)) {
        queueEventCard(event, state);
      }
    }
  }

  function leaveForTrap(): void {
    dismiss();
    goToStray();
  }

  const revealing = (
    <>
      {waiting.length > 0 && <Button onPress={() => setPastChicks(true)}>Skip</Button>}
      <Button key="on" look="primary" Icon={waiting[0] && Egg} onPress={revealNext}>
        {revealLabel(met.length, unseen.length)}
      </Button>
    </>
  );
  const leaving = (
    <>
      {stray && <Button onPress={dismiss}>Back to the loft</Button>}
      <Button key="on" look="primary" Icon={stray && Box} onPress={stray ? leaveForTrap : dismiss}>
        {stray ? "Go to the Trap" : "Back to the loft"}
      </Button>
    </>
  );

  return (
    <Dialog
      title="While you were away"
      kind={`away-report ${isRevealing ? "revealing" : ""}`}
      onClose={dismiss}
      outlastsBack
      footer={isRevealing ? revealing : leaving}
    >
      <p class="away-days">
        <Moon aria-hidden />
        <b>{report ? `${counted(report.days, "day")} went by` : "Here is what you missed"}</b>
      </p>
      {stray && (!isRevealing || isLastChance(stray, state)) && (
        <WaitingStray stray={stray} state={state} />
      )}
      {isRevealing ? (
        <Reveal chicks={[...met, ...waiting]} met={met.length} {...{ events, orders, state }} />
      ) : (
        <>
          <NewChicks chicks={waiting} />
          {answer ? <Results entries={entries} state={state} /> : <QueryStatus error={error} />}
          <FlownMixes entries={entries} state={state} onLeave={dismiss} />
          <NewOrders orders={orders} state={state} onLeave={dismiss} />
          {!isMailShown && <UnreadMail state={state} onLeave={dismiss} />}
          <WaitingForKeeper state={state} />
          <SmallPrint entries={entries} state={state} />
          {(news.answer?.more || days.answer?.more) && (
            <p class="soft small">The journal has the rest.</p>
          )}
        </>
      )}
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
