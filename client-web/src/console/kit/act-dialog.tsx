// Asks before an act: it tells what will happen, takes any fields, and shows a refusal in place.

import { signal } from "@preact/signals";
import { Check, type LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { RefusalError } from "../../net/refusal";
import type { AdminCommand } from "../../protocol.gen";
import { Button } from "../../ui/kit/controls/button";
import { Form } from "../../ui/kit/controls/form";
import { showToast } from "../../ui/kit/displays/toasts";
import { Dialog } from "../../ui/kit/panels/dialog";
import { act } from "./commands";
import type { Values } from "./fields";

export interface Question {
  title: ComponentChildren;
  /** The words on the button that does it. */
  confirm: string;
  danger?: boolean;
  /** What it will do, and its fields. */
  body?: ComponentChildren;
  /** What it throws is shown in the form. What it returns, if anything, takes the form's place. */
  run: (values: Values) => Promise<ComponentChildren>;
}

const question = signal<(Question & { outcome?: ComponentChildren }) | undefined>(undefined);

/** The dialog belongs to the shell, so it outlasts the row or the button that opened it. */
export function confirmAct(asked: Question): void {
  question.value = asked;
}

function close(): void {
  question.value = undefined;
}

export function tellDone(text: string): undefined {
  showToast({ Icon: Check, tone: "good", text }, "done");
}

/** Shows the server's sentence as a toast. */
export function tellAnswer(reply: object): undefined {
  return tellDone("message" in reply ? String(reply.message) : "Done.");
}

/** The usual `run`. */
export async function actAndTell(command: AdminCommand): Promise<undefined> {
  return tellAnswer(await act(command));
}

/** An outcome is shown even if the dialog was closed meanwhile, since a password comes only once. */
async function answer(asked: Question, values: Values): Promise<void> {
  const outcome = await asked.run(values).catch((error: RefusalError) => {
    // The form must close, since one more press would be a new act.
    return error.code === "repeated" ? tellDone(error.message) : Promise.reject(error);
  });
  if (outcome) {
    question.value = { ...asked, outcome };
  } else if (question.value === asked) {
    close();
  }
}

export function ActDialog() {
  const asked = question.value;
  if (!asked) {
    return null;
  }
  return (
    <Dialog title={asked.title} kind="console-dialog" onClose={close}>
      {asked.outcome ? (
        <>
          <div class="stack" role="status">
            {asked.outcome}
          </div>
          <Button onPress={close}>Done</Button>
        </>
      ) : (
        <Form onSubmit={(values: Values) => answer(asked, values)}>
          {asked.body}
          <div class="buttons">
            <Button onPress={close}>Cancel</Button>
            <Button look={asked.danger ? "danger" : "primary"}>{asked.confirm}</Button>
          </div>
        </Form>
      )}
    </Dialog>
  );
}

interface ActButtonProps extends Omit<Question, "body" | "confirm"> {
  label: string;
  /** The label, unless it is given. */
  confirm?: string;
  Icon?: LucideIcon;
  /** In a table's row, "quiet". */
  look?: "plain" | "primary" | "quiet";
  children?: ComponentChildren;
}

/** A button that opens the dialog, whose body is its children. */
export function ActButton({ label, Icon, look, children, ...rest }: ActButtonProps) {
  const open = () => confirmAct({ confirm: label, body: children, ...rest });
  return (
    <Button Icon={Icon} look={look} onPress={open}>
      {label}
    </Button>
  );
}
