import { useId } from "preact/hooks";
import type { Range } from "../../protocol.gen";

interface SliderProps {
  label: string;
  range: Range;
  step: number;
  value: number;
  /** The value in words, with its unit. */
  reading: string;
  onSlide: (value: number) => void;
}

export function Slider({ label, range, step, value, reading, onSlide }: SliderProps) {
  const id = useId();
  return (
    <div class="slider">
      <label for={id}>{label}</label>
      <b aria-hidden>{reading}</b>
      <input
        id={id}
        type="range"
        min={range.least}
        max={range.most}
        step={step}
        value={value}
        aria-valuetext={reading}
        style={{ "--filled": (value - range.least) / (range.most - range.least) }}
        onInput={(event) => onSlide(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
