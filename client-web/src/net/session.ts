// Keeps the page on the loft that the browser is logged in to. Its tabs share one cookie, so any of
// them may change that.

import { signal } from "@preact/signals";
import type { Consent, Id, Identity, Invited, Player } from "../protocol.gen";
import { Channel } from "../state/channel";
import { backoffMs } from "./backoff";
import { fetchIdentity, LOGIN_CHANNEL, type PostBodies, post } from "./http";
import { withInvitation } from "./invitation";
import { RefusalError } from "./refusal";
import { connect, connectionStatus, leave, loginChecksWanted, wantedPlayer } from "./socket";

export const startFailures = signal(0);

/** Why the page is back at the welcome. The cause is a close's reason, where one is known. */
export const sessionEnd = signal<{ cause?: string } | undefined>(undefined);

export interface Ban {
  player: Player;
  reason: string;
  until?: number;
}

/** While the browser is logged in to a banned account. */
export const ban = signal<Ban | undefined>(undefined);

/** A recovery code that has yet to be saved. The server cannot show it again. */
export const newRecoveryCode = signal<{ player: Player; code: string } | undefined>(undefined);

/** While it is true, a login in another tab does not take the welcome's form away. */
export const isTypingLogin = signal(false);

/** Account requests that were refused because they were meant for a loft that has been left. */
export const staleRequests = new Channel<void>();

const otherTabs = new BroadcastChannel(LOGIN_CHANNEL);

/** They then ask who is logged in. */
export function tellOtherTabs(cause?: string): void {
  otherTabs.postMessage({ cause });
}

function end(cause?: string): void {
  if (wantedPlayer() || cause) {
    sessionEnd.value = { cause };
  }
  leave();
}

function holdRecoveryCode({ player, banned_player, recovery_code }: Identity): void {
  const holder = player ?? banned_player;
  if (holder && recovery_code) {
    newRecoveryCode.value = { player: holder, code: recovery_code };
  } else if (holder?.id !== newRecoveryCode.value?.player.id) {
    newRecoveryCode.value = undefined;
  }
}

function follow(identity: Identity, cause?: string): void {
  const { player, banned_player, banned_for = "", banned_until } = identity;
  holdRecoveryCode(identity);
  ban.value = banned_player && { player: banned_player, reason: banned_for, until: banned_until };
  if (!player) {
    end(cause);
  } else if (player.id !== wantedPlayer()) {
    sessionEnd.value = undefined;
    connect(player.id);
  }
}

/** If the server cannot be reached, the socket raises the question again. */
export async function checkLogin(cause?: string): Promise<void> {
  const wanted = wantedPlayer();
  const identity = await fetchIdentity().catch(() => undefined);
  const isHeldBack = connectionStatus.value === "logged_out" && isTypingLogin.value;
  if (identity && wanted === wantedPlayer() && !isHeldBack) {
    follow(identity, cause);
  }
}

async function resumeSession(): Promise<void> {
  try {
    follow(await fetchIdentity());
    startFailures.value = 0;
  } catch {
    setTimeout(resumeSession, backoffMs(startFailures.value++));
  }
}

export function startSession(): void {
  otherTabs.onmessage = ({ data }: MessageEvent<{ cause?: string }>) => checkLogin(data.cause);
  loginChecksWanted.listen((cause) => {
    if (cause !== undefined) {
      end(cause);
    }
    return checkLogin();
  });
  void resumeSession();
}

export type WayIn = "guest" | "signup" | "login" | "recover" | "use-link";

/** It is refused with `unclaimed_loft` unless `givingUp` is the guest, if any, who is logged in. */
export async function enter<Mode extends WayIn>(
  mode: Mode,
  body: PostBodies[Mode],
  givingUp?: Id,
): Promise<void> {
  const send = (invited?: Invited) => post(mode, { ...body, ...invited }, givingUp ?? "none");
  follow(await (mode === "guest" || mode === "signup" ? withInvitation(send) : send()));
  tellOtherTabs();
}

/** For a request about the loft on the screen. If the login has changed, the page follows it. */
export async function whileLoggedIn<Answer>(request: Promise<Answer>): Promise<Answer> {
  try {
    return await request;
  } catch (error) {
    if (error instanceof RefusalError && ["other_player", "not_logged_in"].includes(error.code)) {
      staleRequests.tell();
      await checkLogin();
    }
    throw error;
  }
}

/** For the two requests that give the loft on the screen a new recovery code. */
export async function askForRecoveryCode<Name extends "claim" | "recovery-code">(
  name: Name,
  body: PostBodies[Name],
  player: Id,
): Promise<void> {
  holdRecoveryCode(await whileLoggedIn(post(name, body, player)));
}

function endEverywhere(cause: string): void {
  follow({}, cause);
  tellOtherTabs(cause);
}

export async function logOut(player: Id): Promise<void> {
  await whileLoggedIn(post("logout", {}, player));
  endEverywhere("logged_out");
}

export async function deleteAccount(player: Id, consent: Consent): Promise<void> {
  await whileLoggedIn(post("delete", consent, player));
  endEverywhere("deleted");
}
