// Commands and queries that await their reply. It numbers them, holds them while the socket is
// down, and after a reconnect sends again just those that the server has not run. If the server
// asks for patience, it pauses and then sends them again in order.

import type { Accepted, Refusal, Refused, Snapshot } from "../protocol.gen";
import { type Handover, inherited } from "./handover";
import { RefusalError } from "./refusal";
import type { Answers, Intent, Query } from "./requests";

const RESEND_LIMIT_MS = 60_000;
const PAUSE_MS = 500;
/** How long a request is tried again before its refusal for the rate is passed on. */
const PATIENCE_MS = 10_000;

interface Letter {
  body: Query | Intent;
  isQuery: boolean;
  /** By the wall clock, which unlike the monotonic one runs on while a laptop sleeps. */
  writtenAt: number;
  resolve(result: unknown): void;
  reject(error: RefusalError): void;
}

/** The server counts command ids for each client, so the two outlast an upgrade together. */
export const clientId = inherited?.clientId ?? crypto.getRandomValues(new Uint32Array(4)).join("-");

/** In order of id. */
const waiting = new Map<number, Letter>();
let nextId = inherited?.nextId ?? 1;
/** Whose loft the waiting commands were meant for. */
let keeper = inherited?.keeper;
let transmit: ((text: string) => void) | undefined;

/** What the server has turned away for its rate, and what has been written since. */
let pause: { timer: number; refused: [Letter, Refusal][]; unsent: Letter[] } | undefined;

function dispatch(letter: Letter, id = nextId++): void {
  waiting.set(id, letter);
  transmit?.(JSON.stringify({ id, ...letter.body }));
}

function write(body: Query | Intent, isQuery: boolean): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const letter = { body, isQuery, writtenAt: Date.now(), resolve, reject };
    if (pause) {
      pause.unsent.push(letter);
    } else {
      dispatch(letter);
    }
  });
}

function endPause(): void {
  const letters = pause ? [...pause.refused.map(([letter]) => letter), ...pause.unsent] : [];
  clearTimeout(pause?.timer);
  pause = undefined;
  for (const letter of letters) {
    dispatch(letter);
  }
}

function postpone(letter: Letter, refusal: Refusal): void {
  pause ??= { timer: setTimeout(endPause, PAUSE_MS), refused: [], unsent: [] };
  pause.refused.push([letter, refusal]);
}

/** A later request has been run, so these can no longer be run in their order. */
function dropOvertaken(): void {
  for (const [letter, refusal] of pause?.refused.splice(0) ?? []) {
    letter.reject(new RefusalError(refusal));
  }
}

/** Resolves once the command has taken effect and the state shows it. */
export async function send(intent: Intent): Promise<void> {
  await write(intent, false);
}

export function ask<Q extends Query>(query: Q): Promise<Answers[Q["type"]]> {
  return write(query, true) as Promise<Answers[Q["type"]]>;
}

export function settle(reply: Accepted | Refused): void {
  if (reply.id === undefined) {
    return;
  }
  const letter = waiting.get(reply.id);
  waiting.delete(reply.id);
  if (reply.ok) {
    dropOvertaken();
    letter?.resolve(reply.result);
  } else if (reply.error.code === "repeated") {
    letter?.resolve(undefined);
  } else if (
    reply.error.code === "rate_limited" &&
    letter &&
    Math.abs(Date.now() - letter.writtenAt) < PATIENCE_MS
  ) {
    postpone(letter, reply.error);
  } else {
    letter?.reject(new RefusalError(reply.error));
  }
}

/** Why a command that the server has not run must not be sent now, if there is a reason. */
function obstacleTo({ writtenAt }: Letter, isSameKeeper: boolean): Refusal | undefined {
  if (!isSameKeeper) {
    const message = "Another keeper has logged in here, so what you asked for was not done.";
    return { code: "other_keeper", message };
  }
  if (Math.abs(Date.now() - writtenAt) >= RESEND_LIMIT_MS) {
    const message = "What you asked for while cut off was not done. Please try it again.";
    return { code: "expired", message };
  }
  return undefined;
}

/** Starts sending, after a snapshot. Tabs share a login, so it may be of another keeper's loft. */
export function openOutbox({ state, last_id }: Snapshot, sendText: (text: string) => void): void {
  const held = [...waiting];
  const isSameKeeper = state.player.id === keeper;
  waiting.clear();
  keeper = state.player.id;
  transmit = sendText;

  for (const [id, letter] of held.filter(([, { isQuery }]) => !isQuery)) {
    const obstacle = obstacleTo(letter, isSameKeeper);
    if (isSameKeeper && id <= last_id) {
      letter.resolve(undefined);
    } else if (obstacle) {
      letter.reject(new RefusalError(obstacle));
    } else {
      dispatch(letter, id);
    }
  }
  // A query may be numbered at or below last_id without having been answered, so it gets a new id.
  for (const [, letter] of held.filter(([, { isQuery }]) => isQuery)) {
    dispatch(letter);
  }
}

export function closeOutbox(): void {
  transmit = undefined;
  endPause();
}

/** All that the next page needs to finish the unanswered commands, once each. */
export function packOutbox(): Handover {
  const commands = [...waiting]
    .filter(([, { isQuery }]) => !isQuery)
    .map(([id, { body, writtenAt }]) => ({ id, body: body as Intent, writtenAt }));
  return { clientId, keeper, nextId, commands };
}

/** Takes on the commands that the page before an upgrade left unanswered. Call it before any other is sent. */
export function unpackOutbox(onRefused: (error: RefusalError) => void): void {
  for (const { id, body, writtenAt } of inherited?.commands ?? []) {
    waiting.set(id, { body, writtenAt, isQuery: false, resolve() {}, reject: onRefused });
  }
}

/** Drops everything unsent, so that one player's commands never reach the next one's loft. */
export function emptyOutbox(): void {
  waiting.clear();
}
