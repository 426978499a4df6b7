// The place on show as a flat picture, for a device that cannot draw the scene.

import type { FunctionComponent } from "preact";
import type { State } from "../../../protocol.gen";
import { covered, type Place, place } from "../../../state/view";
import { FlatAviary } from "./aviary";
import { FlatGarden } from "./garden";
import { FlatRooftop } from "./rooftop";

const PICTURES: Record<Place, FunctionComponent<{ state: State }>> = {
  loft: FlatRooftop,
  outside: FlatRooftop,
  aviary: FlatAviary,
  garden: FlatGarden,
};

export function FlatPicture({ state }: { state: State }) {
  const Picture = PICTURES[place.value];
  const { right, bottom } = covered.value;
  return (
    <div class="flat" style={{ right, bottom }} aria-hidden>
      <Picture state={state} />
    </div>
  );
}
