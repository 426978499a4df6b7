// The websocket: it feeds the server's messages to the state, and comes back by itself after a drop.

import { batch, signal } from "@preact/signals";
import type { Broadcast, Clock, Id, ServerMessage, Snapshot } from "../protocol.gen";
import { Channel } from "../state/channel";
import { secondsUntilDayChanges, setClock, stopClock } from "../state/clock";
import { applyChange, game } from "../state/game";
import { backoffMs } from "./backoff";
import { catchUpWithServer, isKnownEdition } from "./edition";
import { clientId, closeOutbox, emptyOutbox, openOutbox, settle } from "./outbox";
import { followSocketProfile } from "./profile";

const LOGIN_VOID = 4001;
const LOFT_SET_ASIDE = 4002;
const SET_ASIDE_RETRY_MS = 30_000;

/** A socket that owes an answer and says nothing for this long is taken for dead. */
const SILENCE_LIMIT_MS = 20_000;

type Link =
  | "starting"
  | "logged_out"
  | "connecting"
  | "live"
  | "cut_off"
  | "dozing"
  | "outdated"
  | "set_aside";

export const connectionStatus = signal<Link>("starting");

let player: Id | undefined;
let socket: WebSocket | undefined;
let failures = 0;
let retryTimer: number | undefined;
let silenceTimer: number | undefined;
let duskTimer: number | undefined;

/** Whatever this connection is subscribed to. */
export const broadcasts = new Channel<Broadcast>();

/** Told when the login may no longer hold, with the server's reason if it has given one. */
export const loginChecksWanted = new Channel<string | undefined>();

/** Whose loft the socket asks for. The server opens no other, whatever the cookie has become. */
export function wantedPlayer(): Id | undefined {
  return player;
}

function expectAnswer(): void {
  silenceTimer ??= setTimeout(recover, SILENCE_LIMIT_MS);
}

function stopExpecting(): void {
  clearTimeout(silenceTimer);
  silenceTimer = undefined;
}

/** The server owes word of each dusk, so even a player who only watches learns of a dead socket. */
function followClock(clock: Clock): void {
  setClock(clock);
  clearTimeout(duskTimer);
  duskTimer = setTimeout(expectAnswer, 1000 * secondsUntilDayChanges(1));
}

function transmit(text: string): void {
  socket?.send(text);
  expectAnswer();
}

function receive(message: ServerMessage): void {
  stopExpecting();
  switch (message.type) {
    case "snapshot":
      // Its events are the catch-up's: the away report tells of them, and nothing acts them out.
      failures = 0;
      followClock(message.clock);
      followSocketProfile(message.realm);
      openOutbox(message, transmit);
      batch(() => {
        game.value = message.state;
        connectionStatus.value = "live";
      });
      break;
    case "update":
      followClock(message.clock);
      applyChange(message.patch, message.events);
      break;
    case "reply":
      if (message.ok) {
        applyChange(message.patch, message.events);
      }
      settle(message);
      break;
    case "broadcast":
      if (message.realm) {
        followSocketProfile(message.realm);
      }
      broadcasts.tell(message);
      break;
  }
}

function hangUp(): void {
  clearTimeout(retryTimer);
  clearTimeout(duskTimer);
  stopExpecting();
  closeOutbox();
  stopClock();
  if (socket) {
    socket.onmessage = null;
    socket.onclose = null;
    socket.close();
    socket = undefined;
  }
}

/**
 * Keeps back what a new socket says until the page is known to match the server. The question is
 * asked with the socket open, so that no upgrade can come between the answer and the connection.
 */
async function admit(opened: WebSocket, snapshot: Snapshot): Promise<void> {
  const held: ServerMessage[] = [snapshot];
  opened.onmessage = (event) => held.push(JSON.parse(event.data));
  const { edition } = snapshot;
  const matches =
    isKnownEdition(edition) || (await catchUpWithServer(edition).catch(() => undefined));
  if (socket !== opened) {
    return;
  }
  if (matches === undefined) {
    recover();
  } else if (matches) {
    opened.onmessage = (event) => receive(JSON.parse(event.data));
    for (const message of held) {
      receive(message);
    }
  } else {
    hangUp();
    connectionStatus.value = "outdated";
  }
}

function dial(): void {
  hangUp();
  const url = new URL(`ws?client=${clientId}&player=${player}`, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  socket = new WebSocket(url);
  socket.onmessage = (event) => admit(event.target as WebSocket, JSON.parse(event.data));
  socket.onclose = (event) => followClose(event);
  expectAnswer();
}

function recover(): void {
  const neverOpened = connectionStatus.value !== "live";
  hangUp();
  connectionStatus.value = "cut_off";
  retryTimer = setTimeout(dial, backoffMs(failures++));
  if (neverOpened) {
    loginChecksWanted.tell(undefined); // A browser does not say why a socket failed to open.
  }
}

/** The server cannot load the loft, and has to wait for an admin. */
function waitForRepair(): void {
  hangUp();
  emptyOutbox();
  retryTimer = setTimeout(dial, SET_ASIDE_RETRY_MS);
  batch(() => {
    game.value = undefined;
    connectionStatus.value = "set_aside";
  });
}

function followClose({ code, reason }: CloseEvent): void {
  if (code === LOGIN_VOID) {
    loginChecksWanted.tell(reason);
  } else if (code === LOFT_SET_ASIDE) {
    waitForRepair();
  } else {
    recover();
  }
}

export function connect(to = player): void {
  player = to;
  failures = 0;
  connectionStatus.value = "connecting";
  dial();
}

/** Disconnects, so that the loft counts as left, until connect() is called. */
export function doze(): void {
  hangUp();
  connectionStatus.value = "dozing";
}

/** Disconnects and forgets the loft. */
export function leave(): void {
  player = undefined;
  hangUp();
  emptyOutbox();
  batch(() => {
    game.value = undefined;
    connectionStatus.value = "logged_out";
  });
}

addEventListener("online", () => {
  if (connectionStatus.value === "cut_off") {
    dial();
  }
});
