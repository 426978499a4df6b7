import { Mailbox as MailboxIcon } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { State } from "../../protocol.gen";
import { act } from "../act";
import { Entries } from "../journal/entries";
import { useEntryPages } from "../journal/pages";
import { Invitation } from "../kit/invitation";
import { Unanswered } from "../kit/unanswered";
import { TownFrame } from "./frame";

export function Mailbox({ state }: { state: State }) {
  const { answer, error, number, pager } = useEntryPages("mail.read");
  const [freshCount] = useState(state.loft.unread_mail);
  const isRead = answer !== undefined && state.loft.unread_mail > 0;
  const fresh = number === 1 ? answer?.entries.slice(0, freshCount) : [];

  useEffect(() => {
    if (isRead) {
      void act({ type: "mail.mark_read" });
    }
  }, [isRead]);

  return (
    <TownFrame state={state} scrollKey={number} footer={pager}>
      {answer ? <Entries entries={answer.entries} fresh={fresh} /> : <Unanswered error={error} />}
      {answer?.entries.length === 0 && (
        <Invitation Icon={MailboxIcon} title="No mail yet">
          <p>
            Word comes here when a bird of yours is placed, sold, hired or found, even while you are
            away.
          </p>
        </Invitation>
      )}
    </TownFrame>
  );
}
