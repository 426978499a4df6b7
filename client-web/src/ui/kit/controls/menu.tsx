interface MenuProps<Value extends string> {
  label: string;
  options: Record<Value, { label: string }>;
  chosen: { value: Value };
}

/** A drop-down list, for more options than fit in a row of segments. */
export function Menu<Value extends string>({ label, options, chosen }: MenuProps<Value>) {
  return (
    <select
      class="menu"
      aria-label={label}
      value={chosen.value}
      onChange={(event) => {
        chosen.value = event.currentTarget.value as Value;
      }}
    >
      {(Object.keys(options) as Value[]).map((value) => (
        <option key={value} value={value}>
          {options[value].label}
        </option>
      ))}
    </select>
  );
}
