import { Info } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { showToast } from "./toasts";

interface ExplainedProps {
  explanation: string;
  /** A class of tone. */
  look?: string;
  children: ComponentChildren;
}

/** A tag with more to say: on hover, and for a finger or a keyboard at a press. */
export function ExplainedTag({ explanation, look = "", children }: ExplainedProps) {
  const explain = () => showToast({ Icon: Info, tone: "plain", text: explanation }, "explanation");
  return (
    <button type="button" class={`tag explained ${look}`} title={explanation} onClick={explain}>
      {children}
    </button>
  );
}
