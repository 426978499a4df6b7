import type { BirdRow, PetRow, PlayerRecord } from "../../../protocol.gen";
import { capitalised, gold } from "../../../ui/text/wording";
import { RenameAnimalButton, RenameStrainButton } from "../../acts/text";
import { outranks } from "../../kit/staff";
import { type Column, Table } from "../../kit/table";

function statusOf({ status, price }: BirdRow): string {
  const words = status.replace("_", " ");
  return price ? `${words}, for ${gold(price)}` : words;
}

const NAME: Column<{ name: string }> = {
  title: "Name",
  kind: "main",
  cell: ({ name }) => <bdi class="name">{name}</bdi>,
};

export function Loft({ player, birds, pets }: PlayerRecord) {
  const mayRename = outranks(player.role);
  const birdColumns: (Column<BirdRow> | false)[] = [
    { ...NAME, title: "Bird" },
    { title: "Breed", kind: "plain", cell: ({ breed, sex }) => `${breed} ${sex}` },
    { title: "Ring", kind: "plain", cell: ({ ring }) => ring },
    { title: "Where", kind: "plain", cell: (bird) => capitalised(statusOf(bird)) },
    mayRename && {
      title: "Acts",
      kind: "buttons",
      cell: ({ id, name }) => <RenameAnimalButton animal={{ bird: id }} name={name} />,
    },
  ];
  const petColumns: (Column<PetRow> | false)[] = [
    { ...NAME, title: "Pet" },
    { title: "Species", kind: "plain", cell: ({ species }) => capitalised(species) },
    mayRename && {
      title: "Acts",
      kind: "buttons",
      cell: ({ species, name }) => (
        <RenameAnimalButton animal={{ player: player.id, species }} name={name} />
      ),
    },
  ];
  const strainColumns: (Column<{ name: string }> | false)[] = [
    { ...NAME, title: "Strain" },
    mayRename && {
      title: "Acts",
      kind: "buttons",
      cell: ({ name }) => <RenameStrainButton player={player.id} name={name} />,
    },
  ];
  return (
    <>
      {player.strain && (
        <Table
          label="Strain"
          columns={strainColumns}
          rows={[{ name: player.strain }]}
          keyOf={({ name }) => name}
          empty=""
        />
      )}
      <Table
        label="Birds"
        columns={birdColumns}
        rows={birds}
        keyOf={({ id }) => id}
        empty="The loft has no birds."
      />
      {pets.length > 0 && (
        <Table
          label="Pets"
          columns={petColumns}
          rows={pets}
          keyOf={({ species }) => species}
          empty=""
        />
      )}
    </>
  );
}
