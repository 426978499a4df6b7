import { useSignal } from "@preact/signals";
import { CircleAlert, Eye, EyeOff } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { Note } from "../displays/note";
import { useToggle } from "../hooks/toggle";
import { Button } from "./button";

interface FormProps<Values> {
  /** Gets the fields by name. If it throws, the form shows the error's message. */
  onSubmit: (values: Values) => Promise<unknown>;
  children: ComponentChildren;
}

export function Form<Values>({ onSubmit, children }: FormProps<Values>) {
  const busy = useSignal(false);
  const problem = useSignal<string | undefined>(undefined);

  async function submit(event: JSX.TargetedSubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (busy.value) {
      return;
    }
    busy.value = true;
    problem.value = undefined;
    try {
      await onSubmit(Object.fromEntries(new FormData(event.currentTarget)) as Values);
    } catch (error) {
      problem.value = (error as Error).message;
    } finally {
      busy.value = false;
    }
  }

  function forgetProblem(): void {
    problem.value = undefined;
  }

  return (
    <form class="form" aria-busy={busy.value} onSubmit={submit} onInput={forgetProblem}>
      {children}
      {problem.value && (
        <div role="alert">
          <Note Icon={CircleAlert} tone="bad">
            {problem.value}
          </Note>
        </div>
      )}
    </form>
  );
}

function Hint({ of, text }: { of: string; text?: string }) {
  return text ? (
    <small id={`${of}-hint`} class="soft">
      {text}
    </small>
  ) : null;
}

interface FieldProps {
  label: string;
  name: string;
  autocomplete: string;
  secret?: boolean;
  initial?: string;
  hint?: string;
  optional?: boolean;
}

export function Field({ label, name, autocomplete, secret, initial, hint, optional }: FieldProps) {
  const id = useId();
  const [revealed, toggleRevealed] = useToggle();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="field-box">
        <input
          id={id}
          name={name}
          type={secret && !revealed ? "password" : "text"}
          autocomplete={autocomplete}
          defaultValue={initial}
          dir="auto"
          spellcheck={false}
          autocapitalize={secret ? "none" : undefined}
          autocorrect={secret ? "off" : undefined}
          required={!optional}
          aria-describedby={hint && `${id}-hint`}
        />
        {secret && (
          <Button
            look="quiet"
            Icon={revealed ? EyeOff : Eye}
            label="Reveal"
            lit={revealed}
            onPress={toggleRevealed}
          />
        )}
      </div>
      <Hint of={id} text={hint} />
    </div>
  );
}

function submitOnEnter(event: JSX.TargetedKeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key === "Enter" && !event.isComposing) {
    event.preventDefault();
    event.currentTarget.form?.requestSubmit();
  }
}

/** For a few sentences, which wrap. It may be left empty, and Enter submits it like any field. */
export function ParagraphField(props: Pick<FieldProps, "label" | "name" | "initial" | "hint">) {
  const { label, name, initial, hint } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        name={name}
        rows={5}
        defaultValue={initial}
        dir="auto"
        enterkeyhint="done"
        aria-describedby={hint && `${id}-hint`}
        onKeyDown={submitOnEnter}
      />
      <Hint of={id} text={hint} />
    </div>
  );
}
