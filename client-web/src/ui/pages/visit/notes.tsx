// The notes that visitors have left on a loft.

import type { Id, State } from "../../../protocol.gen";
import { Section } from "../../kit/displays/section";
import { useRoom } from "../../shared/chat/room";

export function Notes({ host, state }: { host: Id; state: State }) {
  const isOwn = host === state.player.id;
  const words = {
    listLabel: "Notes",
    fieldLabel: "Leave a note",
    placeholder: "Leave a note…",
    empty: <p class="soft small inset">No visitor has left a note yet.</p>,
  };
  const { list, field } = useRoom({ channel: "loft", keeper: host }, words, state);
  const aside = !isOwn && <span class="soft small inset">One each, for all to read</span>;
  return (
    <Section title="Notes" aside={aside}>
      {list}
      {!isOwn && field}
    </Section>
  );
}
