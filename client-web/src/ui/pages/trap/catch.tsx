import { Feather } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { isTouchOnly } from "../../kit/browser/touch";
import { Button } from "../../kit/controls/button";
import { sentence } from "../../kit/displays/message";
import { Sheet } from "../../kit/panels/sheet";
import { closeDetail, openBird } from "../../route";
import { BirdNameForm } from "../../shared/bird-widgets/name-form";
import { BreedTags } from "../../shared/bird-widgets/tags";
import type { OwnBird } from "../../shared/birds/roster";
import { Portrait } from "../../shared/portraits/portrait";
import { breedOf } from "../../text/catalog";

const FEATHERS = 10;

export function Burst({ children }: { children: ComponentChildren }) {
  return (
    <div class="burst">
      {Array.from({ length: FEATHERS }, (_, index) => (
        <Feather key={index} aria-hidden style={{ "--turn": `${index / FEATHERS}turn` }} />
      ))}
      {children}
    </div>
  );
}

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
        <Burst>
          <Portrait of={bird} size="large" />
        </Burst>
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
