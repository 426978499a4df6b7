// The service worker. It caches nothing, so it cannot serve an old client: it only puts a page of
// our own in place of the browser's error, or a proxy's, when the realm cannot be reached.

import icon from "../icon.svg" with { type: "text" };
import page from "./offline.html" with { type: "text" };

/** TypeScript's library for workers cannot be mixed with the one for pages. */
interface FetchEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

function offlinePage(): Response {
  return new Response(page.replace("<!-- icon -->", icon), {
    status: 503,
    headers: { "Content-Type": "text/html; charset=utf-8" },
  });
}

async function pageFor(request: Request): Promise<Response> {
  const response = await fetch(request).catch(() => undefined);
  // A proxy answers for a realm that is down with 502, 503 or 504, and some with higher numbers.
  return response && response.status < 502 ? response : offlinePage();
}

addEventListener("fetch", (event) => {
  const fetching = event as FetchEvent;
  if (fetching.request.mode === "navigate") {
    fetching.respondWith(pageFor(fetching.request));
  }
});
