import type { State } from "../../../protocol.gen";
import { partOf } from "../../route";
import { Chat } from "./chat";
import { Keepers } from "./keepers";
import { Mailbox } from "./mailbox";

const CORNERS = { chat: Chat, keepers: Keepers, mail: Mailbox };

export function TownPanel({ state }: { state: State }) {
  const Corner = CORNERS[partOf("town")];
  // A guest who claims the loft gains a voice, and has to ask again to learn that.
  return <Corner key={state.player.guest} state={state} />;
}
