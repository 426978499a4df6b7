import { useSignal } from "@preact/signals";
import { Check, Copy } from "lucide-preact";
import { Button } from "./button";

/** A page served without TLS has no clipboard, and so no button. */
export function CopyButton({ text }: { text: string }) {
  const isCopied = useSignal(false);

  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(text);
    isCopied.value = true;
  }

  if (!navigator.clipboard) {
    return null;
  }
  return (
    <Button Icon={isCopied.value ? Check : Copy} onPress={copy}>
      {isCopied.value ? "Copied" : "Copy"}
    </Button>
  );
}
