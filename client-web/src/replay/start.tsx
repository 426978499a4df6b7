// Starts the page of a shared replay, in place of the game. It needs no loft and no socket.

import { render } from "preact";
import { refreshProfile } from "../net/profile";
import { ReplayPage } from "./page";

/** Undefined at any address but a replay's, which is mix-CODE beside the front page. */
export const replayCode = /\/mix-([^/]*)$/.exec(location.pathname)?.[1];

export function startReplay(panels: HTMLElement, code: string): void {
  void refreshProfile();
  render(<ReplayPage code={code} />, panels);
}
