// The realm's chat, with its news among the lines.

import { MessagesSquare } from "lucide-preact";
import type { State } from "../../../protocol.gen";
import { EmptyState } from "../../kit/displays/empty-state";
import { type RoomWords, useRoom } from "../../shared/chat/room";
import { TownFrame } from "./frame";

const WORDS: RoomWords = {
  listLabel: "Chat",
  fieldLabel: "Say something",
  placeholder: "Say something to the realm…",
  empty: (
    <EmptyState Icon={MessagesSquare} title="All quiet in the square">
      <p>Every keeper in the realm can read this. Records and rare catches are cried here too.</p>
    </EmptyState>
  ),
};

export function Chat({ state }: { state: State }) {
  const { list, field } = useRoom({}, WORDS, state);
  return (
    <TownFrame state={state} footer={field}>
      {list}
    </TownFrame>
  );
}
