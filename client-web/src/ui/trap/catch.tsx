import { Feather } from "lucide-preact";
import { BirdNameForm } from "../birds/name-form";
import { Portrait } from "../birds/portrait";
import type { OwnBird } from "../birds/roster";
import { BreedTags } from "../birds/tags";
import { breedOf } from "../catalog";
import { Button } from "../kit/button";
import { Sheet } from "../kit/sheet";
import { isTouchOnly } from "../kit/touch";
import { sentence } from "../news/telling";
import { closeDetail, openBird } from "../route";

const FEATHERS = 10;

/** The celebration of a catch, and the naming of the bird unless it is a lost one come home. */
export function CatchSheet({ bird, familiar }: { bird: OwnBird; familiar: boolean }) {
  const breed = breedOf(bird);
  const toCard = () => openBird(bird.id);
  // On a touch screen, the focus would raise a keyboard over the bird.
  const hasKeyboard = !isTouchOnly();
  const welcome = (
    <Button look="primary" onPress={toCard}>
      Back to the perch
    </Button>
  );
  return (
    <Sheet
      title={familiar ? "Home again!" : "Caught!"}
      onBack={closeDetail}
      footer={
        familiar ? welcome : <BirdNameForm bird={bird} focused={hasKeyboard} onNamed={toCard} />
      }
    >
      <div class={`celebration rarity-${breed.rarity}`}>
        <div class="burst">
          {Array.from({ length: FEATHERS }, (_, index) => (
            <Feather key={index} aria-hidden style={{ "--turn": `${index / FEATHERS}turn` }} />
          ))}
          <Portrait of={bird} size="large" />
        </div>
        <h3>{breed.name}</h3>
        <BreedTags breed={breed} cross={bird.cross} />
        <p class="soft small">
          {familiar
            ? sentence("Welcome home, ", bird.name, ".")
            : `Yours to keep. What will you call ${bird.sex === "cock" ? "him" : "her"}?`}
        </p>
      </div>
    </Sheet>
  );
}
