import { Mailbox as MailboxIcon } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { ask, sendQuietly } from "../../../net/outbox";
import { connectionStatus } from "../../../net/socket";
import type { State } from "../../../protocol.gen";
import { game } from "../../../state/game";
import { EmptyState } from "../../kit/displays/empty-state";
import { QueryStatus } from "../../kit/displays/query-status";
import { queueEventCard } from "../../shared/event-cards/cards";
import { Entries } from "../../shared/news/entries";
import { useEntryPages } from "../../shared/news/entry-pages";
import { TownFrame } from "./frame";

/** The id of the newest letter that has been read, or 0. Every later one is new. */
async function findLastRead(): Promise<number> {
  let page = await ask({ type: "mail.read" });
  // Taken as the answer comes, so that both have seen the same letters.
  let unread = game.peek()?.loft.unread_mail ?? 0;
  while (page.more && unread >= page.entries.length) {
    unread -= page.entries.length;
    page = await ask({ type: "mail.read", before: page.entries.at(-1)?.id });
  }
  return Number(page.entries[unread]?.id ?? 0);
}

/** As it was when the mailbox was opened. */
function useLastRead(): number | undefined {
  const [lastRead, setLastRead] = useState<number>();
  const mustAsk = lastRead === undefined && connectionStatus.value === "live";
  useEffect(() => {
    if (mustAsk) {
      findLastRead().then(setLastRead, console.warn);
    }
  }, [mustAsk]);
  return lastRead;
}

export function Mailbox({ state }: { state: State }) {
  const { answer, error, number, pager } = useEntryPages("mail.read");
  const lastRead = useLastRead();
  const isRead = lastRead !== undefined && state.loft.unread_mail > 0;
  const fresh = answer?.entries.filter(({ id }) => Number(id) > (lastRead ?? Infinity));

  useEffect(() => {
    if (isRead) {
      void sendQuietly({ type: "mail.mark_read" });
    }
  }, [isRead]);

  // What was won while the keeper was away has its moment as the letter is read.
  useEffect(() => {
    for (const { event } of fresh ?? []) {
      queueEventCard(event, state);
    }
  }, [answer !== undefined && lastRead !== undefined]);

  return (
    <TownFrame state={state} scrollKey={number} footer={pager}>
      {answer ? <Entries entries={answer.entries} fresh={fresh} /> : <QueryStatus error={error} />}
      {answer?.entries.length === 0 && (
        <EmptyState Icon={MailboxIcon} title="No mail yet">
          <p>
            Word comes here when a bird of yours is placed, sold, hired or found, even while you are
            away.
          </p>
        </EmptyState>
      )}
    </TownFrame>
  );
}
