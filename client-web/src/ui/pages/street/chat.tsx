// The street's own chat.

import { MessagesSquare } from "lucide-preact";
import { EmptyState } from "../../kit/displays/empty-state";
import { useRoom } from "../../shared/chat/room";
import { type PartProps, StreetFrame } from "./frame";
import { InviteButton } from "./links/invite-button";

export function StreetChat({ street, state }: PartProps) {
  const words = {
    listLabel: "Chat",
    fieldLabel: "Say something",
    placeholder: "Say something to your street…",
    empty: (
      <EmptyState Icon={MessagesSquare} title="All quiet on the roofs">
        <p>Only the keepers of {street.street.name} and the realm's moderators can read this.</p>
        {street.roofs.some((roof) => roof.computer) && <InviteButton />}
      </EmptyState>
    ),
  };
  const { list, field } = useRoom({ channel: "street" }, words, state);
  return (
    <StreetFrame street={street} state={state} footer={field}>
      {list}
    </StreetFrame>
  );
}
