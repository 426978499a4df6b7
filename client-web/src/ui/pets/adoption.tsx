import { useSignal, useSignalEffect } from "@preact/signals";
import { Heart } from "lucide-preact";
import { send } from "../../net/outbox";
import type { Coat, Species } from "../../protocol.gen";
import { previewCoat } from "../../state/pets";
import { rules } from "../catalog";
import { Button } from "../kit/button";
import { Choice } from "../kit/choice";
import { Field, Form } from "../kit/form";
import { Sheet } from "../kit/sheet";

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

  function adopt({ name }: { name: string }): Promise<void> {
    return send({ type: "pet.adopt", species, coat: coat.value, name });
  }

  return (
    <Sheet title={`Adopt a ${species}`}>
      <p>{INVITATIONS[species].blurb}</p>
      <Choice label="Coat" options={options} chosen={coat} />
      <Form onSubmit={adopt}>
        <div class="form-line">
          <Field label="Name" name="name" autocomplete="off" initial={INVITATIONS[species].name} />
          <Button look="primary" Icon={Heart}>
            Adopt
          </Button>
        </div>
      </Form>
      <p class="soft small">It is free. A pet can get hungry and glum, but never falls ill.</p>
    </Sheet>
  );
}
