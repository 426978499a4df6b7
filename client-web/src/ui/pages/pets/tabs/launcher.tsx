import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Range } from "../../../../protocol.gen";
import { Slider } from "../../../kit/controls/slider";

interface LauncherProps {
  label: string;
  range: Range;
  step: number;
  amount: Signal<number>;
  reading: (amount: number) => string;
  /** The button that sets it off. */
  children: ComponentChildren;
}

/** A slider for how hard or how far, beside its button. */
export function Launcher({ label, range, step, amount, reading, children }: LauncherProps) {
  return (
    <div class="launcher">
      <Slider
        label={label}
        range={range}
        step={step}
        value={amount.value}
        reading={reading(amount.value)}
        onSlide={(value) => {
          amount.value = value;
        }}
      />
      {children}
    </div>
  );
}
