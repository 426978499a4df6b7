// Starts the console, in place of the game.

import { render } from "preact";
import { LOGIN_CHANNEL } from "../net/http";
import { leave } from "../net/socket";
import { followAddress } from "./kit/address";
import { checkIdentity } from "./kit/staff";
import { Console } from "./shell";

/** The page names the stylesheet without fetching it, since players never need it. */
function loadStyle(): Promise<unknown> {
  const link = document.createElement("link");
  link.rel = "stylesheet";
  link.href = (document.querySelector("meta[name=console-style]") as HTMLMetaElement).content;
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = reject;
    document.head.append(link);
  });
}

export async function startConsole(panels: HTMLElement): Promise<void> {
  const check = () => checkIdentity().catch(console.warn);
  leave(); // No socket is wanted, so no dialog speaks of connecting.
  document.title = "Console · Loftkeeper";
  new BroadcastChannel(LOGIN_CHANNEL).onmessage = check;
  await Promise.all([loadStyle(), check()]);
  followAddress();
  render(<Console />, panels);
}
