// Whether this page still matches the server, which may have been upgraded since it was loaded.

import { catalog } from "../state/game";
import { fetchCatalog, fetchFrontPage } from "./http";

let matchedEdition: string | undefined;

/** Whether the page was found to match this edition, which changes with the client and the catalog. */
export function isKnownEdition(edition: string): boolean {
  return edition === matchedEdition;
}

function buildOf(page: Document): string {
  const build = page.querySelector<HTMLMetaElement>("meta[name=build]")?.content;
  if (!build) {
    throw new Error("Something other than the realm answered.");
  }
  return build;
}

/** False if the server has another build of the client. If not, the catalog is brought up to date. */
export async function catchUpWithServer(edition: string): Promise<boolean> {
  const [page, latest] = await Promise.all([fetchFrontPage(), fetchCatalog()]);
  if (buildOf(page) !== buildOf(document)) {
    return false;
  }
  if (JSON.stringify(latest) !== JSON.stringify(catalog.peek())) {
    catalog.value = latest;
  }
  matchedEdition = edition;
  return true;
}
