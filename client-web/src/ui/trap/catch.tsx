import { Feather } from "lucide-preact";
import { BirdNameForm } from "../birds/name-form";
import { Portrait } from "../birds/portrait";
import type { OwnBird } from "../birds/roster";
import { BreedTags } from "../birds/tags";
import { breedOf } from "../catalog";
import { Sheet } from "../kit/sheet";
import { closeDetail, openBird } from "../route";

const FEATHERS = 10;

/** The celebration of a catch, and the naming of the new bird. */
export function CatchSheet({ bird }: { bird: OwnBird }) {
  const breed = breedOf(bird);
  return (
    <Sheet
      title="Caught!"
      onBack={closeDetail}
      footer={<BirdNameForm bird={bird} onNamed={() => openBird(bird.id)} />}
    >
      <div class={`celebration rarity-${breed.rarity}`}>
        <div class="burst">
          {Array.from({ length: FEATHERS }, (_, index) => (
            <Feather key={index} aria-hidden style={{ "--turn": `${index / FEATHERS}turn` }} />
          ))}
          <Portrait of={bird} size="large" />
        </div>
        <h3>{breed.name}</h3>
        <BreedTags breed={breed} />
        <p class="soft small">
          Yours to keep. What will you call {bird.sex === "cock" ? "him" : "her"}?
        </p>
      </div>
    </Sheet>
  );
}
