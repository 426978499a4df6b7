// A neighbour's bird at the Trap: before its one game, and once it is caught.

import { Play, Swords, TriangleAlert } from "lucide-preact";
import type { DrawnBird, State } from "../../../protocol.gen";
import { caughtBird, isDrawnChosen } from "../../../state/street/drawn-birds";
import { act } from "../../kit/connection/act";
import { Button } from "../../kit/controls/button";
import { Note } from "../../kit/displays/note";
import { Sheet } from "../../kit/panels/sheet";
import { closeDetail } from "../../route";
import { BreedTags } from "../../shared/bird-widgets/tags";
import { Portrait } from "../../shared/portraits/portrait";
import { CaughtChoices, he, him, ItsKeeper } from "../../shared/rings/drawn-bird";
import { Band } from "../../shared/rings/wall";
import { breedOf } from "../../text/catalog";
import { capitalised } from "../../text/wording";
import { Burst } from "./catch";
import { Wariness } from "./waiting";

export function DrawnSheet({ bird, state }: { bird: DrawnBird; state: State }) {
  const breed = breedOf(bird);
  const held = caughtBird.value;
  const toStray = () => {
    isDrawnChosen.value = false;
  };
  return (
    <Sheet
      title={<bdi>{bird.name}</bdi>}
      aside={<span class="tag tone-warn">One try</span>}
      onBack={closeDetail}
      footer={
        <>
          {state.stray && <Button onPress={toStray}>The stray first</Button>}
          <Button
            look="primary"
            Icon={Play}
            shortcut="B"
            onPress={() => act({ type: "drawn.begin", bird: bird.id })}
          >
            Try to catch {him(bird)}
          </Button>
        </>
      }
    >
      <div class="identity">
        <Portrait of={bird} size="medium" />
        <div>
          <h3>{breed.name}</h3>
          <p class="soft small">
            {capitalised(bird.looks.words)} {bird.sex}, <span class="ring">{bird.ring}</span>
          </p>
          <BreedTags breed={breed} cross={bird.cross} />
        </div>
      </div>
      {held && (
        <Note Icon={TriangleAlert} tone="warn">
          You still hold <bdi class="name">{held.name}</bdi>, and a catch lets {him(held)} go.{" "}
          <a href="#/loft/nests">Send {him(held)} home or breed first</a>.
        </Note>
      )}
      <Wariness value={bird.wariness} />
      <Note Icon={Swords} tone="good">
        {capitalised(he(bird))} left the kit of <ItsKeeper bird={bird} /> and followed your flock
        down. {capitalised(he(bird))} needs no perch, and waits until your next win.
      </Note>
    </Sheet>
  );
}

export function RingWonSheet({ bird }: { bird: DrawnBird }) {
  const breed = breedOf(bird);
  return (
    <Sheet
      title="A ring for your wall!"
      aside={
        <Button look="quiet" onPress={closeDetail}>
          Later
        </Button>
      }
      onBack={closeDetail}
      footer={<CaughtChoices bird={bird} />}
    >
      <div class={`celebration rarity-${breed.rarity}`}>
        <Burst>
          <Portrait of={bird} size="large" />
          <Band bird={bird} />
        </Burst>
        <p>
          You caught <bdi class="name">{bird.name}</bdi>, the {breed.name} of{" "}
          <ItsKeeper bird={bird} />.
        </p>
        <p class="soft small">You can choose at any time before your next such catch.</p>
      </div>
    </Sheet>
  );
}
