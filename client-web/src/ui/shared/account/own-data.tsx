// A player's say over what the realm keeps of them: a copy of it, or its deletion.

import { ChevronDown, Download, Trash2, TriangleAlert } from "lucide-preact";
import { fetchExport } from "../../../net/http";
import { deleteAccount, whileLoggedIn } from "../../../net/session";
import type { Consent, Player } from "../../../protocol.gen";
import { saveFile } from "../../kit/browser/download";
import { Button } from "../../kit/controls/button";
import { Field, Form } from "../../kit/controls/form";
import { Note } from "../../kit/displays/note";
import { useToggle } from "../../kit/hooks/toggle";
import { Dialog } from "../../kit/panels/dialog";

async function download(player: Player): Promise<void> {
  const text = JSON.stringify(await whileLoggedIn(fetchExport(player.id)), null, 2);
  saveFile("loftkeeper.json", "application/json", text);
}

function Deletion({ player, onClose }: { player: Player; onClose: () => void }) {
  return (
    <Dialog title="Delete your account?" onClose={onClose}>
      <Note Icon={TriangleAlert} tone="bad">
        This deletes <bdi class="name">{player.name}</bdi>, with the loft, birds, pets and journal.
        It cannot be undone.
      </Note>
      <p class="soft small">
        Race results, birds in other keepers' pedigrees and reported lines of chat stay, as those of
        “a former keeper”.
      </p>
      <Form onSubmit={(consent: Consent) => deleteAccount(player.id, consent)}>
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

export function OwnDataButtons({ player }: { player: Player }) {
  const [deleting, toggleDeleting] = useToggle();

  return (
    <div class="stack">
      <Form onSubmit={() => download(player)}>
        <Button Icon={Download}>Download a copy</Button>
      </Form>
      <Button Icon={Trash2} onPress={toggleDeleting}>
        Delete my account
      </Button>
      {deleting && <Deletion player={player} onClose={toggleDeleting} />}
    </div>
  );
}

export function OwnData({ player }: { player: Player }) {
  return (
    <details class="working">
      <summary>
        Your data <ChevronDown aria-hidden />
      </summary>
      <OwnDataButtons player={player} />
    </details>
  );
}
