interface Options<Value extends string> {
  label: string;
  /** The label of each value on offer. */
  options: Partial<Record<Value, string>>;
}

interface SegmentsProps<Value extends string> extends Options<Value> {
  chosen: Value;
  onChoose: (value: Value) => unknown;
}

/** A row of segments, of which one is chosen. Rows on show at once need different labels. */
export function Segments<Value extends string>(props: SegmentsProps<Value>) {
  const { label, options, chosen, onChoose } = props;
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      {(Object.keys(options) as Value[]).map((value) => (
        <label key={value}>
          <input
            type="radio"
            name={label}
            checked={chosen === value}
            onChange={() => onChoose(value)}
          />
          {options[value]}
        </label>
      ))}
    </div>
  );
}

/** Segments that keep their choice in a signal. */
export function Choice<Value extends string>(props: Options<Value> & { chosen: { value: Value } }) {
  const { chosen, ...options } = props;

  function choose(value: Value): void {
    chosen.value = value;
  }

  return <Segments {...options} chosen={chosen.value} onChoose={choose} />;
}
