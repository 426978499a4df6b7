// The HTTP API. Every failure, the network's included, is a RefusalError.

import type {
  AccountExport,
  Catalog,
  Consent,
  Credentials,
  HttpError,
  Identity,
  PasswordChange,
} from "../protocol.gen";
import { RefusalError } from "./refusal";

const TIMEOUT_MS = 20_000;

interface PostBodies {
  guest: Record<string, never>;
  signup: Credentials;
  login: Credentials;
  claim: Credentials;
  password: PasswordChange;
  logout: Record<string, never>;
  delete: Consent;
}

async function request<Answer>(name: string, init?: RequestInit): Promise<Answer> {
  let response: Response;
  let body: unknown;
  try {
    response = await fetch(`api/${name}`, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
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
  return request("me");
}

export function fetchCatalog(): Promise<Catalog> {
  return request("catalog");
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

export function fetchExport(): Promise<AccountExport> {
  return request("export", posting({}));
}

let postsUnderWay = 0;

export function isPosting(): boolean {
  return postsUnderWay > 0;
}

export function post<Name extends keyof PostBodies>(
  name: Name,
  body: PostBodies[Name],
): Promise<Identity> {
  postsUnderWay++;
  return request<Identity>(name, posting(body)).finally(() => postsUnderWay--);
}
