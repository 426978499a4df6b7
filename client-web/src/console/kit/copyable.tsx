import { useSignal } from "@preact/signals";
import { Check, Copy } from "lucide-preact";
import { Button } from "../../ui/kit/controls/button";

/** A password or a link to hand on. A page served without TLS has no clipboard, and so no button. */
export function Copyable({ label, text }: { label: string; text: string }) {
  const isCopied = useSignal(false);

  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(text);
    isCopied.value = true;
  }

  return (
    <div class="copyable field">
      <input aria-label={label} readOnly value={text} onFocus={(e) => e.currentTarget.select()} />
      {navigator.clipboard && (
        <Button Icon={isCopied.value ? Check : Copy} onPress={copy}>
          {isCopied.value ? "Copied" : "Copy"}
        </Button>
      )}
    </div>
  );
}
