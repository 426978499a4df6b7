// A player's say over what the realm keeps of them: a copy of it, or its deletion.

import { ChevronDown, Download, Trash2, TriangleAlert } from "lucide-preact";
import { fetchExport, post } from "../../net/http";
import { leave } from "../../net/socket";
import type { Consent, Player } from "../../protocol.gen";
import { Button } from "../kit/button";
import { Dialog } from "../kit/dialog";
import { saveFile } from "../kit/download";
import { Field, Form } from "../kit/form";
import { Note } from "../kit/note";
import { useToggle } from "../kit/toggle";

async function download(): Promise<void> {
  const text = JSON.stringify(await fetchExport(), null, 2);
  saveFile("loftkeeper.json", "application/json", text);
}

function Deletion({ player, onClose }: { player: Player; onClose: () => void }) {
  return (
    <Dialog title="Delete your account?" onClose={onClose}>
      <Note Icon={TriangleAlert} tone="bad">
        Your loft, birds, pets and journal go with it. This cannot be undone.
      </Note>
      <Form onSubmit={(consent: Consent) => post("delete", consent).then(leave)}>
        {!player.guest && (
          <Field label="Your password" name="password" autocomplete="current-password" secret />
        )}
        <Button look="danger" Icon={Trash2}>
          Delete it for good
        </Button>
      </Form>
      <Button onPress={onClose}>Keep it</Button>
    </Dialog>
  );
}

export function OwnData({ player }: { player: Player }) {
  const [deleting, toggleDeleting] = useToggle();

  return (
    <details class="working">
      <summary>
        Your data <ChevronDown aria-hidden />
      </summary>
      <div class="stack">
        <Form onSubmit={download}>
          <Button Icon={Download}>Download a copy</Button>
        </Form>
        <Button Icon={Trash2} onPress={toggleDeleting}>
          Delete my account
        </Button>
      </div>
      {deleting && <Deletion player={player} onClose={toggleDeleting} />}
    </details>
  );
}
