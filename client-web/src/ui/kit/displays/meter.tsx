import type { LucideIcon } from "lucide-preact";

interface BarProps {
  value: number;
  max?: number;
  /** How far the value can still grow, drawn as a paler stretch. */
  potential?: number;
  colour?: "sky" | "rose" | "leaf" | "gold";
}

function percentOf(part: number, whole: number): string {
  return `${(100 * part) / whole}%`;
}

export function Bar({ value, max = 100, potential, colour = "sky" }: BarProps) {
  return (
    <span class={`bar ${colour}`} aria-hidden>
      {potential && <span class="bar-potential" style={{ width: percentOf(potential, max) }} />}
      <span class="bar-value" style={{ width: percentOf(value, max) }} />
    </span>
  );
}

interface MeterProps extends BarProps {
  label: string;
  Icon: LucideIcon;
  /** Shown in place of the rounded value. */
  reading?: string;
}

export function Meter({ label, Icon, reading, ...bar }: MeterProps) {
  return (
    <div class="meter">
      <Icon aria-hidden />
      <span>{label}</span>
      <Bar {...bar} />
      <span class="meter-reading">
        <b>{reading ?? Math.round(bar.value)}</b>
        {bar.potential && (
          <small title="Its potential">
            {" "}
            / <span class="unseen">a potential of </span>
            {bar.potential}
          </small>
        )}
      </span>
    </div>
  );
}
