// Starts the parts of the client: the panels, the session with the server, the sound and the scene.

import { render } from "preact";
import { prepareForOffline } from "./install/offline";
import { dozeWhenIdle } from "./net/doze";
import { resumeSession } from "./net/session";
import { followSound } from "./sound/start";
import { withoutScene } from "./state/view";
import { App } from "./ui/app";
import { followOccasions } from "./ui/moments/moment";
import { followNews } from "./ui/news/follow";
import { followAddress } from "./ui/route";
import { followTab } from "./ui/tab";
import { followUpgrades } from "./ui/upgrade";

/** The panels are the whole game, so a device that cannot draw the scene plays on without it. */
async function showScene(canvas: HTMLCanvasElement): Promise<void> {
  try {
    const { startScene } = await import("./scene/index");
    await startScene(canvas);
  } catch (error) {
    console.warn("Playing without the 3D scene.", error);
    canvas.hidden = true;
    withoutScene.value = true;
  }
}

followUpgrades();
followAddress();
followTab();
followNews();
followOccasions();
followSound();
dozeWhenIdle();
prepareForOffline();
render(<App />, document.getElementById("panels") as HTMLElement);
void resumeSession();
void showScene(document.getElementById("scene") as HTMLCanvasElement);
