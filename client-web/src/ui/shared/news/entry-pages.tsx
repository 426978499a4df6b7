import { Pager } from "../../kit/controls/pager";
import { useQuery } from "../../kit/hooks/query";
import { turned } from "../../route";

/** The open page of the journal or of the mailbox, and the buttons that turn it. */
export function useEntryPages(type: "journal.read" | "mail.read") {
  const asked = useQuery({ type, before: turned.value.at(-1) });
  const next = asked.answer?.more ? asked.answer.entries.at(-1)?.id : undefined;
  return {
    ...asked,
    number: turned.value.length + 1,
    pager: <Pager next={next} labels={["Newer", "Older"]} />,
  };
}
