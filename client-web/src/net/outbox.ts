// Commands and queries that await their reply. It numbers them, holds them while the socket is
// down, and after a reconnect sends again just those that the server has not run.
//
// A command is sent only once the one before has been answered. The server remembers no more than
// the last that took effect, so of two lost replies it could not say whether the first was a refusal.

import { signal } from "@preact/signals";
import type { Accepted, Refusal, Refused, Snapshot } from "../protocol.gen";
import { Channel } from "../state/channel";
import { type Handover, receivedHandover } from "./handover";
import { DroppedError, RefusalError } from "./refusal";
import type { Answers, Intent, Query } from "./requests";

const RESEND_LIMIT_MS = 60_000;
const PAUSE_MS = 500;
/** How long a request is tried again before its refusal for the rate is passed on. */
const TIMEOUT_MS = 10_000;

interface Letter {
  body: Query | Intent;
  /** An action is a command that the player gave. A quiet one is the page's own. */
  kind: "query" | "action" | "quiet";
  /** By the wall clock, which unlike the monotonic one runs on while a laptop sleeps. */
  writtenAt: number;
  resolve(result: unknown): void;
  reject(error: RefusalError): void;
}

/** The server counts command ids for each client, so the two outlast an upgrade together. */
export const clientId =
  receivedHandover?.clientId ?? crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Tells each action as the player takes it. */
export const actionsTaken = new Channel<Intent>();
export const unansweredActions = signal(0);
/** Why each action was given up, until the player has taken note. */
export const droppedActions = signal<DroppedError["code"][]>([]);

/** Sent and not answered, in order of id. */
const sent = new Map<number, Letter>();
let unsent: Letter[] = [];
let nextId = receivedHandover?.nextId ?? 1;
/** Whose loft the waiting commands were meant for. */
let keeper = receivedHandover?.keeper;
let transmit: ((text: string) => void) | undefined;

/** What the server has turned away for its rate. Nothing is sent meanwhile. */
let pause: { timer: number; refused: [Letter, Refusal][] } | undefined;

function isCommand({ kind }: Letter): boolean {
  return kind !== "query";
}

function ageMs({ writtenAt }: Letter): number {
  return Math.abs(Date.now() - writtenAt);
}

function dispatch(letter: Letter, id = nextId++): void {
  sent.set(id, letter);
  transmit?.(JSON.stringify({ id, ...letter.body }));
}

function drop(letter: Letter, reason: DroppedError["code"]): void {
  if (letter.kind === "action") {
    droppedActions.value = [...droppedActions.peek(), reason];
  }
  letter.reject(new DroppedError(reason));
}

function dropExpired(): void {
  const expired = unsent.filter((letter) => isCommand(letter) && ageMs(letter) >= RESEND_LIMIT_MS);
  unsent = unsent.filter((letter) => !expired.includes(letter));
  for (const letter of expired) {
    drop(letter, "expired");
  }
}

function mayGo(letter: Letter): boolean {
  return Boolean(transmit) && !pause && !(isCommand(letter) && [...sent.values()].some(isCommand));
}

/** Sends all that can go now, in order. */
function flush(): void {
  dropExpired();
  while (unsent[0] && mayGo(unsent[0])) {
    dispatch(unsent.shift() as Letter);
  }
  const refused = pause?.refused.map(([letter]) => letter) ?? [];
  const waiting = [...sent.values(), ...refused, ...unsent];
  unansweredActions.value = waiting.filter(({ kind }) => kind === "action").length;
}

function write(body: Query | Intent, kind: Letter["kind"]): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const letter = { body, kind, writtenAt: Date.now(), resolve, reject };
    unsent.push(letter);
    flush();
    if (kind === "action" && unsent.includes(letter)) {
      // The timer may run a little ahead of the wall clock.
      setTimeout(flush, RESEND_LIMIT_MS + PAUSE_MS);
    }
  });
}

function endPause(): void {
  unsent.unshift(...(pause?.refused.map(([letter]) => letter) ?? []));
  clearTimeout(pause?.timer);
  pause = undefined;
  flush();
}

function postpone(letter: Letter, refusal: Refusal): void {
  pause ??= { timer: setTimeout(endPause, PAUSE_MS), refused: [] };
  pause.refused.push([letter, refusal]);
}

/** A later request has been run, so these can no longer be run in their order. */
function refuseOvertaken(): void {
  for (const [letter, refusal] of pause?.refused.splice(0) ?? []) {
    letter.reject(new RefusalError(refusal));
  }
}

/** For what the player asks. Resolves once the command has taken effect and the state shows it. */
export async function send(intent: Intent): Promise<void> {
  if (transmit) {
    droppedActions.value = [];
  }
  actionsTaken.tell(intent);
  await write(intent, "action");
}

/** For what the page reports of its own accord. The player hears nothing of its fate. */
export async function sendQuietly(intent: Intent): Promise<void> {
  await write(intent, "quiet").catch(console.warn);
}

export function ask<Q extends Query>(query: Q): Promise<Answers[Q["type"]]> {
  return write(query, "query") as Promise<Answers[Q["type"]]>;
}

export function settle(reply: Accepted | Refused): void {
  const letter = reply.id === undefined ? undefined : sent.get(reply.id);
  if (!letter) {
    return;
  }
  sent.delete(reply.id as number);
  if (reply.ok) {
    refuseOvertaken();
    letter.resolve(reply.result);
  } else if (reply.error.code === "repeated") {
    letter.resolve(undefined);
  } else if (reply.error.code === "rate_limited" && ageMs(letter) < TIMEOUT_MS) {
    postpone(letter, reply.error);
  } else {
    letter.reject(new RefusalError(reply.error));
  }
  flush();
}

/** Gives up the commands, so that one player's never reach the next one's loft. */
function dropCommands(): void {
  for (const [id, letter] of [...sent].filter(([, letter]) => isCommand(letter))) {
    sent.delete(id);
    drop(letter, "unknown");
  }
  for (const letter of unsent.filter(isCommand)) {
    drop(letter, "loft_closed");
  }
  unsent = unsent.filter((letter) => !isCommand(letter));
}

/** Starts sending, after a snapshot. Tabs share a login, so it may be of another keeper's loft. */
export function openOutbox({ state, last_id }: Snapshot, sendText: (text: string) => void): void {
  if (state.player.id !== keeper) {
    dropCommands();
  }
  const unanswered = [...sent];
  const again: Letter[] = [];
  sent.clear();
  keeper = state.player.id;
  transmit = sendText;

  for (const [id, letter] of unanswered) {
    if (!isCommand(letter)) {
      again.push(letter); // With a new id, since its own may be below last_id.
    } else if (id === last_id) {
      letter.resolve(undefined);
    } else if (id < last_id) {
      drop(letter, "unknown"); // Only a page of an older build, before its upgrade, leaves these.
    } else if (mayGo(letter) && ageMs(letter) < RESEND_LIMIT_MS) {
      dispatch(letter, id);
    } else {
      again.push(letter);
    }
  }
  unsent.unshift(...again);
  flush();
}

export function closeOutbox(): void {
  transmit = undefined;
  endPause();
}

/** All that the next page needs to finish the unanswered commands, once each. */
export function packOutbox(): Handover {
  const numbered = unsent.map((letter, place) => [nextId + place, letter] as const);
  const commands = [...sent, ...numbered]
    .filter(([, { kind }]) => kind === "action")
    .map(([id, { body, writtenAt }]) => ({ id, body: body as Intent, writtenAt }));
  return { clientId, keeper, nextId: nextId + unsent.length, commands };
}

/** Takes on the commands that the page before an upgrade left unanswered. Call it before any other is sent. */
export function unpackOutbox(onRefused: (error: RefusalError) => void): void {
  for (const { id, body, writtenAt } of receivedHandover?.commands ?? []) {
    sent.set(id, { body, writtenAt, kind: "action", resolve() {}, reject: onRefused });
  }
}

/** Drops everything, once the socket is closed and the loft has been left. */
export function emptyOutbox(): void {
  dropCommands();
  sent.clear();
  unsent = [];
  flush();
}
