import { Pager } from "../../kit/controls/pager";
import { useQuery } from "../../kit/hooks/query";
import { pageCursors } from "../../route";

/** The open page of the journal or of the mailbox, and the buttons that turn it. */
export function useEntryPages(type: "journal.read" | "mail.read") {
  const asked = useQuery({ type, before: pageCursors.value.at(-1) });
  const next = asked.answer?.more ? asked.answer.entries.at(-1)?.id : undefined;
  return {
    ...asked,
    number: pageCursors.value.length + 1,
    pager: <Pager next={next} labels={["Newer", "Older"]} />,
  };
}
