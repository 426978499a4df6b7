// The fields of the console's forms. A Form hands each over as text, under its name.

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { readWhole, tidyNumber } from "../../ui/text/typed-number";

/** A box that is not ticked is left out. */
export type Values = Record<string, string | undefined>;

interface FieldProps {
  label: string;
  name: string;
  initial?: string | number;
  hint?: string;
  optional?: boolean;
}

interface Control {
  id: string;
  name: string;
  required: boolean;
  "aria-describedby"?: string;
}

function Labelled(props: FieldProps & { children: (control: Control) => ComponentChildren }) {
  const { label, name, hint, optional, children } = props;
  const id = useId();
  const hintId = hint && `${id}-hint`;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, name, required: !optional, "aria-describedby": hintId })}
      {hint && (
        <small id={hintId} class="soft">
          {hint}
        </small>
      )}
    </div>
  );
}

/** With `lines` it is a box for several. */
export function TextField(props: FieldProps & { lines?: number }) {
  const text = {
    dir: "auto",
    autocomplete: "off",
    defaultValue: `${props.initial ?? ""}`,
  } as const;
  return (
    <Labelled {...props}>
      {(control) =>
        props.lines ? (
          <textarea {...control} {...text} rows={props.lines} />
        ) : (
          <input {...control} {...text} type="text" />
        )
      }
    </Labelled>
  );
}

/** Read its value with wholeNumber. A browser's own number field would take "1.000" for one. */
export function NumberField(props: FieldProps) {
  return (
    <Labelled {...props}>
      {(control) => (
        <input
          {...control}
          type="text"
          inputMode="numeric"
          autocomplete="off"
          defaultValue={`${props.initial ?? ""}`}
        />
      )}
    </Labelled>
  );
}

/** Throws an error for the form to show, unless the text is a whole number. */
export function wholeNumber(typed = ""): number {
  const number = readWhole(tidyNumber(typed));
  if (number === undefined) {
    throw new Error(`“${typed}” is not a whole number, such as 1500 or 1,500.`);
  }
  return number;
}

/** Each option is its value and its label. */
export function SelectField(props: FieldProps & { options: [string | number, string][] }) {
  return (
    <Labelled {...props} optional>
      {(control) => (
        <select {...control}>
          {props.options.map(([value, label]) => (
            // The attribute, unlike the property, does not undo a choice when the page refreshes.
            <option key={value} value={value} {...{ defaultSelected: value === props.initial }}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

export function CheckField(props: { label: string; name: string; initial?: boolean }) {
  return (
    <label class="check">
      <input type="checkbox" name={props.name} defaultChecked={props.initial} />
      {props.label}
    </label>
  );
}
