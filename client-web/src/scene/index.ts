// The way into the 3D scene, and the habitat that belongs to each place.

import { computed } from "@preact/signals";
import { lazyImport } from "../net/lazy-import";
import { watchingBasket } from "../state/basket";
import { type Place, place, sceneWindow } from "../state/view";
import { loadRooftop } from "./habitats/rooftop";
import { type HabitatMaker, HabitatSwitcher } from "./stage/habitat-switcher";
import { Stage } from "./stage/stage";

const aviary = lazyImport(() => import("./habitats/aviary/index"));
const garden = lazyImport(() => import("./habitats/garden/index"));

/** The pets' habitats are fetched, code and all, at their first visit. */
const MAKERS: Record<Place, HabitatMaker> = {
  loft: loadRooftop,
  outside: loadRooftop,
  aviary: async () => (await aviary()).loadAviary(),
  garden: async () => (await garden()).loadGarden(),
};

/** A rooftop that is not being drawn cannot say that its basket has gone. */
function endSendOff(): void {
  watchingBasket.value = false;
}

/** Rejects without WebGL. From then on the scene follows the shared state by itself. */
export async function startScene(canvas: HTMLCanvasElement): Promise<void> {
  const stage = new Stage(canvas);
  const switcher = new HabitatSwitcher(stage);
  const backdrop = canvas.parentElement as HTMLElement;
  sceneWindow.subscribe((element) => stage.moveInto(element ?? backdrop));
  computed(() => MAKERS[place.value]).subscribe((maker) => {
    endSendOff();
    void switcher.cutTo(maker);
  });
  canvas.addEventListener("webglcontextlost", endSendOff);
}
