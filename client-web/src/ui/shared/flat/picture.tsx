// The place on show as a flat picture, for a device that cannot draw the scene.

import type { FunctionComponent } from "preact";
import { type Place, place, sceneCovered } from "../../../state/view";
import { FlatAviary } from "./aviary";
import { FlatGarden } from "./garden";
import { FlatRooftop } from "./rooftop";

const PICTURES: Record<Place, FunctionComponent> = {
  loft: FlatRooftop,
  outside: FlatRooftop,
  aviary: FlatAviary,
  garden: FlatGarden,
};

export function FlatPicture() {
  const Picture = PICTURES[place.value];
  const { right, bottom } = sceneCovered.value;
  return (
    <div class="flat" style={{ right, bottom }} aria-hidden>
      <Picture />
    </div>
  );
}
