import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Range } from "../../protocol.gen";

interface LauncherProps {
  label: string;
  range: Range | undefined;
  step: number;
  amount: Signal<number>;
  reading: (amount: number) => string;
  /** The button that sets it off. */
  children: ComponentChildren;
}

/** A slider for how hard or how far, beside its button. */
export function Launcher({ label, range, step, amount, reading, children }: LauncherProps) {
  const id = useId();
  return (
    <div class="launcher">
      <label for={id}>{label}</label>
      <span aria-hidden>{reading(amount.value)}</span>
      <input
        id={id}
        type="range"
        min={range?.least}
        max={range?.most}
        step={step}
        value={amount.value}
        aria-valuetext={reading(amount.value)}
        onInput={(event) => {
          amount.value = event.currentTarget.valueAsNumber;
        }}
      />
      {children}
    </div>
  );
}
