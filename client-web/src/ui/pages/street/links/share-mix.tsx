import { Share2 } from "lucide-preact";
import { wholeProfile } from "../../../../net/profile";
import type { Mix } from "../../../../protocol.gen";
import { LinkButton } from "../../../shared/keepers/link-button";

/** Copies the link to a replay. */
export function ShareMix({ mix }: { mix: Mix }) {
  const who = wholeProfile.value?.admission ? "Any keeper of this realm" : "Anyone";
  if (!mix.link) {
    return null;
  }
  return (
    <LinkButton
      Icon={Share2}
      link={mix.link}
      title="Share this mix"
      audience={`${who} who has it can watch, until the mix is two weeks old.`}
    >
      Share
    </LinkButton>
  );
}
