import { CopyButton } from "../../ui/kit/controls/copy-button";

/** A password or a link to hand on. */
export function Copyable({ label, text }: { label: string; text: string }) {
  return (
    <div class="copyable field">
      <input aria-label={label} readOnly value={text} onFocus={(e) => e.currentTarget.select()} />
      <CopyButton text={text} />
    </div>
  );
}
