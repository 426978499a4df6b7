// The HTTP API. Every failure, the network's included, is a RefusalError.

import type {
  AccountExport,
  Catalog,
  Consent,
  Credentials,
  HttpError,
  Id,
  Identity,
  Invited,
  LinkUse,
  LoginChoice,
  LoginRequest,
  Logins,
  Mix,
  PasswordChange,
  RealmProfile,
  Recovery,
  StreetInvitation,
} from "../protocol.gen";
import { RefusalError } from "./refusal";

const TIMEOUT_MS = 20_000;

/** The name of the lock and of the channel that one realm's tabs share. */
export const LOGIN_CHANNEL = `loftkeeper.login ${new URL(".", location.href).pathname}`;

export interface PostBodies {
  guest: Invited;
  signup: Credentials & Invited;
  login: LoginRequest;
  recover: Recovery;
  "use-link": LinkUse;
  "recovery-code": Consent;
  claim: Credentials;
  password: PasswordChange;
  logout: Record<string, never>;
  delete: Consent;
}

/**
 * For a request whose answer may set the cookie. Tabs take turns, so that none starts a loft or
 * brings back an old login over another's. A page on plain HTTP has no locks: there the last
 * cookie to arrive wins, and the tabs follow it.
 */
async function fetchInTurn(url: string, init: RequestInit): Promise<Response> {
  const send = () => fetch(url, init);
  const options = { signal: init.signal ?? undefined };
  return navigator.locks ? await navigator.locks.request(LOGIN_CHANNEL, options, send) : send();
}

async function request<Answer>(
  name: string,
  init?: RequestInit,
  send: typeof fetchInTurn = fetch,
): Promise<Answer> {
  let response: Response;
  let body: unknown;
  try {
    response = await send(`api/${name}`, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
    body = await response.json();
  } catch {
    throw new RefusalError({
      code: "unreachable",
      message: "The server cannot be reached. Check your connection and try again.",
    });
  }
  if (!response.ok) {
    throw new RefusalError((body as HttpError).error);
  }
  return body as Answer;
}

export function fetchIdentity(): Promise<Identity> {
  return request("me", {}, fetchInTurn);
}

export function fetchCatalog(): Promise<Catalog> {
  return request("catalog");
}

export function fetchProfile(): Promise<RealmProfile> {
  return request("realm");
}

export function fetchStreetInvitation(code: string): Promise<StreetInvitation> {
  return request(`street-invitation/${code}`);
}

export function fetchReplay(code: string): Promise<Mix> {
  return request(`replay/${code}`);
}

/** The page that a reload would get. */
export async function fetchFrontPage(): Promise<Document> {
  const response = await fetch("./", { signal: AbortSignal.timeout(TIMEOUT_MS) });
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

function posting(body: object): RequestInit {
  return {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
}

/** It is refused as a new loft would be, and starts none. */
export function checkAdmission(body: Invited): Promise<Identity> {
  return request("admission", posting(body));
}

export function fetchExport(player: Id): Promise<AccountExport> {
  return request(`export?player=${player}`, posting({}));
}

export function fetchLogins(player: Id): Promise<Logins> {
  return request(`logins?player=${player}`);
}

export function endLogins(choice: LoginChoice, player: Id): Promise<Logins> {
  return request(`end-logins?player=${player}`, posting(choice));
}

/** Whom a login link would log in. That does not spend it. */
export function readLoginLink(code: string): Promise<Identity> {
  return request("read-link", posting({ code }));
}

/** A command of the console, in the name of a member of staff. With a key it is done only once. */
export function postAdmin<Answer>(command: object, player: Id, key = ""): Promise<Answer> {
  return request(`admin?player=${player}&client=${key}`, posting(command));
}

let postsUnderWay = 0;

export function isPosting(): boolean {
  return postsUnderWay > 0;
}

/** Tabs share one cookie, so a request names the player whom the page takes it to be for. */
export function post<Name extends keyof PostBodies>(
  name: Name,
  body: PostBodies[Name],
  player: Id | "none",
): Promise<Identity> {
  postsUnderWay++;
  return request<Identity>(`${name}?player=${player}`, posting(body), fetchInTurn).finally(
    () => postsUnderWay--,
  );
}
