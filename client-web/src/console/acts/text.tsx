// The acts that remove what a player has written.

import { Eraser, PenLine, Trash2 } from "lucide-preact";
import type { Id, Species } from "../../protocol.gen";
import { ActButton, actAndTell } from "../kit/act-dialog";
import { TextField } from "../kit/fields";
import { playerAct } from "./act";

export const UNSAY_ALL = playerAct({
  type: "unsay-all",
  label: "Delete all lines",
  Icon: Trash2,
  danger: true,
  many: true,
  body: () => <p>All that they have said leaves the chat, for good.</p>,
});

export const RESET_NAMES = playerAct({
  type: "reset-names",
  label: "Reset names",
  Icon: Eraser,
  many: true,
  body: () => (
    <p>
      Each bird and pet that they have named gets a plain name, and their strain loses its own. They
      are told, and cannot use the old names again.
    </p>
  ),
});

export function UnsayButton({ line, text }: { line: Id; text: string }) {
  return (
    <ActButton
      label="Delete line"
      title="Delete this line"
      Icon={Trash2}
      look="quiet"
      danger
      run={() => actAndTell({ type: "unsay", line })}
    >
      <blockquote dir="auto">{text}</blockquote>
      <p>It leaves the chat for good, on open pages too.</p>
    </ActButton>
  );
}

interface RenameProps {
  name: string;
  hint: string;
  run: (newName?: string) => ReturnType<typeof actAndTell>;
}

function RenameButton({ name, hint, run }: RenameProps) {
  return (
    <ActButton
      label="Rename"
      title={
        <>
          Rename <bdi>{name}</bdi>
        </>
      }
      Icon={PenLine}
      look="quiet"
      run={({ new_name }) => run(new_name?.trim() || undefined)}
    >
      <p>Its keeper is told, and nobody can take the old name again.</p>
      <TextField label="New name" name="new_name" hint={hint} optional />
    </ActButton>
  );
}

export function RenameStrainButton({ player, name }: { player: Id; name: string }) {
  return (
    <RenameButton
      name={name}
      hint="Leave it empty, and the keeper chooses another."
      run={(new_name) => actAndTell({ type: "rename-strain", player, new_name })}
    />
  );
}

type Animal = { bird: Id } | { player: Id; species: Species };

export function RenameAnimalButton({ animal, name }: { animal: Animal; name: string }) {
  const command =
    "bird" in animal
      ? ({ type: "rename-bird", ...animal } as const)
      : ({ type: "rename-pet", ...animal } as const);
  return (
    <RenameButton
      name={name}
      hint="Leave it empty for a plain one."
      run={(new_name) => actAndTell({ ...command, new_name })}
    />
  );
}
