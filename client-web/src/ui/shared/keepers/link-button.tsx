import { Check, type LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Button } from "../../kit/controls/button";
import { Field } from "../../kit/controls/form";
import { showToast } from "../../kit/displays/toasts";
import { useToggle } from "../../kit/hooks/toggle";
import { Dialog } from "../../kit/panels/dialog";

interface LinkButtonProps {
  Icon: LucideIcon;
  /** Relative to the front page. */
  link: string;
  /** Of the dialog in which it is copied by hand. */
  title: string;
  /** A sentence on whom the link works for. */
  audience: string;
  children: ComponentChildren;
}

/** Copies a link into the game. */
export function LinkButton({ Icon, link, title, audience, children }: LinkButtonProps) {
  const [isByHand, toggle] = useToggle();
  const url = new URL(link, `${location.origin}${location.pathname}`).href;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(url);
      showToast({ Icon: Check, tone: "good", text: `The link is copied. ${audience}` }, "link");
    } catch {
      toggle(); // A page served without TLS has no clipboard.
    }
  }

  return (
    <>
      <Button Icon={Icon} onPress={copy}>
        {children}
      </Button>
      {isByHand && (
        <Dialog title={title} onClose={toggle}>
          <Field label="Copy this link" name="link" autocomplete="off" initial={url} />
          <p class="soft small">{audience}</p>
        </Dialog>
      )}
    </>
  );
}
