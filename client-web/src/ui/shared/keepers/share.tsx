import { Link } from "lucide-preact";
import type { Id } from "../../../protocol.gen";
import { LinkButton } from "./link-button";

/** Copies the link to a keeper's loft. */
export function ShareButton({ keeper, isOwn }: { keeper: Id; isOwn: boolean }) {
  return (
    <LinkButton
      Icon={Link}
      link={`#/visit/${keeper}`}
      title="Share this loft"
      audience="Anyone who opens it can see the loft."
    >
      {isOwn ? "Copy the link to your loft" : "Copy link"}
    </LinkButton>
  );
}
