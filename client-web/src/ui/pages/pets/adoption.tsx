import { useSignal, useSignalEffect } from "@preact/signals";
import { send } from "../../../net/outbox";
import type { Coat, Species } from "../../../protocol.gen";
import { previewCoat } from "../../../state/pets";
import { Choice } from "../../kit/controls/choice";
import { NameForm } from "../../kit/controls/name-form";
import { Sheet } from "../../kit/panels/sheet";
import { rules } from "../../text/catalog";
import { LabButton } from "./lab-button";

const COAT_NAMES: Record<Coat, string> = {
  blue_and_gold: "Blue-and-gold",
  scarlet: "Scarlet",
  brown: "Brown",
  cinnamon: "Cinnamon",
};

const INVITATIONS: Record<Species, { name: string; blurb: string }> = {
  macaw: {
    name: "Mango",
    blurb: "A clever show-off is looking for a home. It loves a swing, and learns tricks that pay.",
  },
  hedgehog: {
    name: "Bramble",
    blurb: "A small explorer is looking for a home. It chases balls, and brings back treasures.",
  },
};

export function Adoption({ species }: { species: Species }) {
  const { coats } = rules().pets[species];
  const coat = useSignal(coats[0] as Coat);
  const options = Object.fromEntries(coats.map((each) => [each, COAT_NAMES[each]]));

  useSignalEffect(() => {
    previewCoat.value = coat.value;
  });

  function adopt(name: string): Promise<void> {
    return send({ type: "pet.adopt", species, coat: coat.value, name });
  }

  return (
    <Sheet title={`Adopt a ${species}`} aside={<LabButton />}>
      <p>{INVITATIONS[species].blurb}</p>
      <Choice label="Coat" options={options} chosen={coat} />
      <NameForm initial={INVITATIONS[species].name} action="Adopt" onSubmit={adopt} />
      <p class="soft small">It is free. A pet can get hungry and glum, but never falls ill.</p>
    </Sheet>
  );
}
