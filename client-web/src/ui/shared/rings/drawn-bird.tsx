// A neighbour's bird in words and in a row, and what can be done with one that is caught.

import { ChevronRight, Egg, HandHeart } from "lucide-preact";
import type { DrawnBird } from "../../../protocol.gen";
import { caughtBird, isDrawnChosen, waitingBird } from "../../../state/street/drawn-birds";
import { act } from "../../kit/connection/act";
import { Button } from "../../kit/controls/button";
import { openPage, openTrap } from "../../route";
import { breedOf } from "../../text/catalog";
import { capitalised } from "../../text/wording";
import { SexMark } from "../bird-widgets/tags";
import { KeeperLink } from "../keepers/keeper-link";
import { Portrait } from "../portraits/portrait";
import { trapOutcome } from "../strays/outcome";

export const him = ({ sex }: Pick<DrawnBird, "sex">) => (sex === "cock" ? "him" : "her");
export const he = ({ sex }: Pick<DrawnBird, "sex">) => (sex === "cock" ? "he" : "she");

export function ItsKeeper({ bird }: { bird: DrawnBird }) {
  return (
    <>
      <KeeperLink id={bird.keeper_id} name={bird.keeper} />
      {bird.townsperson && " (computer)"}
    </>
  );
}

export function goToDrawnBird(): void {
  trapOutcome.value = undefined;
  isDrawnChosen.value = true;
  openTrap();
}

/** Leads to the Trap. */
export function WaitingBirdRow() {
  const bird = waitingBird.value;
  if (!bird) {
    return null;
  }
  return (
    <button type="button" class="row drawn-row" onClick={goToDrawnBird}>
      <Portrait of={bird} />
      <span class="row-text">
        <b>
          <bdi>{bird.name}</bdi> waits at the Trap
        </b>
        <small>
          <bdi>{bird.keeper}</bdi>'s {breedOf(bird).name}
        </small>
      </span>
      <ChevronRight aria-hidden />
    </button>
  );
}

/** Leads to the table, where the point shows. */
async function sendHome(bird: DrawnBird): Promise<void> {
  if (await act({ type: "drawn.send_home", bird: bird.id })) {
    openPage("street", "table");
  }
}

export function CaughtChoices({ bird }: { bird: DrawnBird }) {
  return (
    <div class="two-up drawn-choices">
      <Button Icon={HandHeart} onPress={() => sendHome(bird)}>
        Send {him(bird)} home <small>for a point this week</small>
      </Button>
      <Button Icon={Egg} onPress={() => openPage("loft", "borrowed")}>
        Breed from {him(bird)} <small>one clutch</small>
      </Button>
    </div>
  );
}

export function CaughtBirdCard() {
  const bird = caughtBird.value;
  if (!bird) {
    return null;
  }
  return (
    <section class="drawn-card" aria-label="The neighbour's bird that you caught">
      <div class="identity">
        <Portrait of={bird} size="medium" />
        <div>
          <h3>
            <SexMark sex={bird.sex} /> <bdi>{bird.name}</bdi>
          </h3>
          <p class="small">
            {capitalised(bird.looks.words)} {breedOf(bird).name}, caught from{" "}
            <ItsKeeper bird={bird} />
          </p>
          <p class="soft small">Yours until your next such catch.</p>
        </div>
      </div>
      <CaughtChoices bird={bird} />
    </section>
  );
}
