import { CopyButton } from "../../ui/kit/controls/copy-button";

/** A password or a code to hand on. */
export function Copyable({ label, text }: { label: string; text: string }) {
  return (
    <div class="copyable field">
      <input aria-label={label} readOnly value={text} onFocus={(e) => e.currentTarget.select()} />
      <CopyButton text={text} />
    </div>
  );
}

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

/** This page's address is known to work, unless it leads only to the machine that it is open on. */
export function CopyableLink({ label, link }: { label: string; link: string }) {
  const own = new URL(`./${new URL(link).hash}`, location.href);
  return <Copyable label={label} text={LOOPBACK.includes(own.hostname) ? link : own.href} />;
}
