// The way into the 3D scene.

import { loadRooftop } from "./rooftop/rooftop";
import { Stage } from "./stage/stage";

/** Rejects without WebGL. From then on the scene follows the shared state by itself. */
export async function startScene(canvas: HTMLCanvasElement): Promise<void> {
  const stage = new Stage(canvas);
  stage.show(await loadRooftop());
}
