import { Check } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./button";
import { Field, Form } from "./form";

interface NameFormProps {
  initial: string;
  /** The button's text. */
  action?: string;
  /** Takes the focus, with the name selected. */
  focused?: boolean;
  onSubmit: (name: string) => Promise<unknown>;
}

export function NameForm({ initial, action = "Save", focused, onSubmit }: NameFormProps) {
  const line = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const input = line.current?.querySelector("input");
    if (focused) {
      input?.focus();
      input?.select();
    }
  }, [focused]);

  return (
    <Form onSubmit={({ name }: { name: string }) => onSubmit(name)}>
      <div ref={line} class="form-line">
        <Field label="Name" name="name" autocomplete="off" initial={initial} />
        <Button look="primary" Icon={Check}>
          {action}
        </Button>
      </div>
    </Form>
  );
}
