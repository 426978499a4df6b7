import { useSignal } from "@preact/signals";
import { Check, Link } from "lucide-preact";
import type { Id } from "../../../protocol.gen";
import { Button } from "../../kit/controls/button";
import { Field } from "../../kit/controls/form";
import { showToast } from "../../kit/displays/toasts";
import { Dialog } from "../../kit/panels/dialog";

/** Copies the link to a keeper's loft. */
export function ShareButton({ keeper, isOwn }: { keeper: Id; isOwn: boolean }) {
  const byHand = useSignal(false);
  const url = `${location.origin}${location.pathname}#/visit/${keeper}`;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(url);
      const text = "The link is copied. Anyone who opens it can see the loft.";
      showToast({ Icon: Check, tone: "good", text }, "link");
    } catch {
      byHand.value = true; // A page served without TLS has no clipboard.
    }
  }

  function close(): void {
    byHand.value = false;
  }

  return (
    <>
      <Button Icon={Link} onPress={copy}>
        {isOwn ? "Copy the link to your loft" : "Copy link"}
      </Button>
      {byHand.value && (
        <Dialog title="Share this loft" onClose={close}>
          <Field label="Copy this link" name="link" autocomplete="off" initial={url} />
        </Dialog>
      )}
    </>
  );
}
