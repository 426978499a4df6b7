import { UserRoundPlus } from "lucide-preact";
import { wholeProfile } from "../../../../net/profile";
import { useLatestAnswer } from "../../../kit/hooks/query";
import { LinkButton } from "../../../shared/keepers/link-button";

const AUDIENCES = {
  open: "A friend who opens it can play at once, and gets a roof on your street.",
  invite: "It brings a friend to your street. A newcomer needs an invitation to the realm too.",
  closed: "It brings a keeper to your street. The realm is closed to newcomers.",
};

/** Copies the keeper's invitation to their street. */
export function InviteButton() {
  const { answer } = useLatestAnswer({ type: "street.invite" }, 0);
  if (!answer) {
    return null;
  }
  return (
    <LinkButton
      Icon={UserRoundPlus}
      link={`#/street-invite/${answer.invitation}`}
      title="Invite a friend"
      audience={AUDIENCES[wholeProfile.value?.admission ?? "open"]}
    >
      Invite a friend
    </LinkButton>
  );
}
