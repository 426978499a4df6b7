import type { Signal } from "@preact/signals";
import { useId } from "preact/hooks";

interface ChoiceProps<Value extends string> {
  label: string;
  /** Each value's label. */
  options: Record<Value, string>;
  chosen: Signal<Value>;
}

/** A row of segments, of which one is chosen. */
export function Choice<Value extends string>({ label, options, chosen }: ChoiceProps<Value>) {
  const group = useId();
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      {(Object.keys(options) as Value[]).map((value) => (
        <label key={value}>
          <input
            type="radio"
            name={group}
            checked={chosen.value === value}
            onChange={() => {
              chosen.value = value;
            }}
          />
          {options[value]}
        </label>
      ))}
    </div>
  );
}
