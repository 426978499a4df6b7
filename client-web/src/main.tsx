// Starts the parts of the client: the panels, the session with the server, the sound and the scene.
// At the address of the console, or of a shared replay, it starts that instead.

import { render } from "preact";
import { prepareForOffline } from "./install/offline";
import { dozeWhenIdle } from "./net/doze";
import { followInvitationLinks } from "./net/invitation";
import { refreshProfile } from "./net/profile";
import { startSession } from "./net/session";
import { followStreetInvitations } from "./net/street-invitation";
import { replayCode, startReplay } from "./replay/start";
import { followSound } from "./sound/start";
import { withoutScene } from "./state/view";
import { guardDoublePresses } from "./ui/kit/browser/double-press";
import { keepFocus } from "./ui/kit/browser/focus";
import { followUpgrades } from "./ui/kit/connection/upgrade";
import { followAddress } from "./ui/route";
import { isAtConsole, reloadOnCrossing } from "./ui/route/console";
import { followLoginLinks } from "./ui/route/login-link";
import { followNotableEvents } from "./ui/shared/event-cards/cards";
import { followDrawnBirds } from "./ui/shared/rings/follow";
import { followStreet } from "./ui/shared/street/reading";
import { App } from "./ui/shell/app";
import { followTab } from "./ui/shell/browser-tab";
import { followNews } from "./ui/shell/news/follow";
import { announceChangesOfLogin } from "./ui/shell/news/login-change";
import { describeScene } from "./ui/shell/scene-label";

/** The panels are the whole game, so a device that cannot draw the scene plays on without it. */
async function showScene(canvas: HTMLCanvasElement): Promise<void> {
  try {
    // Asked first, so that three.js is not fetched only to find this out.
    if (!document.createElement("canvas").getContext("webgl2")) {
      throw new Error("This browser has no WebGL 2.");
    }
    const { startScene } = await import("./scene/index");
    await startScene(canvas);
  } catch (error) {
    console.warn("Playing without the 3D scene.", error);
    canvas.hidden = true;
    withoutScene.value = true;
  }
}

const panels = document.getElementById("panels") as HTMLElement;
const scene = document.getElementById("scene") as HTMLCanvasElement;

function startGame(): void {
  followUpgrades();
  followInvitationLinks();
  followStreetInvitations();
  followLoginLinks();
  followAddress();
  followTab();
  describeScene(scene);
  followNews();
  followDrawnBirds();
  announceChangesOfLogin();
  followNotableEvents();
  followStreet();
  followSound();
  dozeWhenIdle();
  prepareForOffline();
  render(<App />, panels);
  startSession();
  void refreshProfile();
  void showScene(scene);
}

async function showConsole(): Promise<void> {
  scene.parentElement?.remove();
  try {
    const { startConsole } = await import("./console/start");
    await startConsole(panels);
  } catch {
    panels.textContent = "The console could not be fetched. Reload the page to try again.";
  }
}

reloadOnCrossing();
keepFocus(panels);
guardDoublePresses();
if (replayCode !== undefined) {
  scene.parentElement?.remove();
  startReplay(panels, replayCode);
} else if (isAtConsole()) {
  void showConsole();
} else {
  startGame();
}
