// The player's own note on a bird, which no other keeper sees.

import { Check, Lock, NotebookPen } from "lucide-preact";
import { send } from "../../../net/outbox";
import type { Id } from "../../../protocol.gen";
import { Button } from "../../kit/controls/button";
import { Form, ParagraphField } from "../../kit/controls/form";
import { QueryStatus } from "../../kit/displays/query-status";
import { useQuery } from "../../kit/hooks/query";
import { useToggle } from "../../kit/hooks/toggle";
import { Dialog } from "../../kit/panels/dialog";

/** It reads the note afresh, since another tab may have changed it. */
function NoteDialog({ bird, onClose }: { bird: Id; onClose: () => void }) {
  const { answer, error } = useQuery({ type: "note.read", bird });

  async function save({ note }: { note: string }): Promise<void> {
    const inOneLine = note.replace(/\s+/g, " ").trim();
    await send({ type: "note.write", bird, text: inOneLine || undefined });
    onClose();
  }

  if (!answer && !error) {
    return null;
  }
  return (
    <Dialog title="Your private note" onClose={onClose}>
      {answer ? (
        <Form onSubmit={save}>
          <ParagraphField
            label="Note"
            name="note"
            initial={answer.text}
            hint="Up to 200 characters. No other keeper sees it, not even one who buys the bird. Empty it to erase it."
          />
          <Button look="primary" Icon={Check}>
            Save
          </Button>
        </Form>
      ) : (
        <QueryStatus error={error} />
      )}
    </Dialog>
  );
}

/** Only a bird that `isKept` by the player can be given a first note. */
export function PrivateNote({ bird, isKept }: { bird: Id; isKept?: boolean }) {
  const [isEditing, toggle] = useToggle();
  const { answer } = useQuery({ type: "note.read", bird }, Number(isEditing));
  const text = answer?.bird === bird ? answer.text : undefined;
  return (
    <>
      {text && (
        <div class="private-note">
          <div>
            <small class="soft">
              <Lock aria-hidden /> Your private note
            </small>
            <p dir="auto">{text}</p>
          </div>
          <Button look="quiet" Icon={NotebookPen} label="Edit the note" onPress={toggle} />
        </div>
      )}
      {!text && isKept && (
        <Button look="quiet" Icon={NotebookPen} onPress={toggle}>
          Add a private note
        </Button>
      )}
      {isEditing && <NoteDialog bird={bird} onClose={toggle} />}
    </>
  );
}
