// An address, to and from its text. All but the page may be left out:
//
//   #/PAGE/KEEPER/PART/(bird/ID[/hire] | heat/ID | trap | lab/BENCH | plate/KEY)
//     /pedigree/ID/offer/ID/KIND?SETTING=VALUE

import type { Id, OfferKind } from "../../protocol.gen";
import { entryOf, firstPart, type Page, SITE_MAP } from "./map";

export interface Address {
  page: Page;
  /** Whose loft the Visit page shows. Without one it is the player's own. */
  keeper?: Id;
  part: string;
  bird?: Id;
  /** That bird is a stud, and his chicks are being previewed. */
  hiring?: boolean;
  heat?: Id;
  trap?: boolean;
  /** The open part of the Lab. */
  bench?: string;
  /** The breed or colour whose plate is open in the studbook. */
  plate?: string;
  /** It lies over whatever else is open. */
  pedigree?: Id;
  /** So does the dialog that puts a price on one of the keeper's birds. */
  offer?: { bird: Id; kind: OfferKind };
}

export type Settings = Record<string, string | undefined>;

const ID = /^[1-9]\d{0,17}$/;
const KEY = /^[a-z_]{1,40}$/;

/** The keeper of a link that is mistyped, which must not pass for a visit to oneself. */
export const NO_KEEPER = "nobody";

export function settingNames({ page, part }: Address): readonly string[] {
  return entryOf(page).parts[part]?.settings ?? [];
}

function keyOf<Table extends object>(table: Table, word?: string): keyof Table | undefined {
  return Object.keys(table).find((key) => key === word) as keyof Table | undefined;
}

export function asId(word = ""): Id | undefined {
  return ID.test(word) ? word : undefined;
}

function hostOf(word = ""): Id | undefined {
  return ["", "bird", "pedigree", "offer"].includes(word) ? undefined : (asId(word) ?? NO_KEEPER);
}

/** Whatever makes no sense is passed over, so any text leads to some screen. */
export function parseAddress(hash: string): { address: Address; query: URLSearchParams } {
  const [path = "", query] = hash.split("?");
  const [, name, ...words] = path.toLowerCase().split("/");
  const page = keyOf(SITE_MAP, name) ?? "loft";
  const { parts, benches, hasHeats, amongOthers } = entryOf(page);
  const after = (word: string) => words.find((_, index) => words[index - 1] === word);

  const address: Address = {
    page,
    keeper: page === "visit" ? hostOf(words[0]) : undefined,
    part: keyOf(parts, words[0]) ?? firstPart(page),
    bird: asId(after("bird")),
    pedigree: asId(after("pedigree")),
  };
  const offered = asId(after("offer"));
  if (offered) {
    address.offer = { bird: offered, kind: words.at(-1) === "stud" ? "stud" : "sale" };
  }
  if (address.bird) {
    address.hiring = amongOthers && words.includes("hire");
  } else {
    address.heat = hasHeats && asId(after("heat"));
    address.trap = (page === "loft" || page === "outside") && words.includes("trap");
    address.plate = page === "studbook" ? after("plate")?.match(KEY)?.[0] : undefined;
    if (benches && words.includes("lab")) {
      address.bench = keyOf(benches, after("lab")) ?? Object.keys(benches)[0];
    }
  }
  return { address, query: new URLSearchParams(query) };
}

/** It is that screen, with or without more laid over it. */
export function liesOver(upper: Address, lower: Address): boolean {
  const pieces = Object.keys(lower) as (keyof Address)[];
  const isShared = (piece: keyof Address) =>
    !lower[piece] || JSON.stringify(lower[piece]) === JSON.stringify(upper[piece]);
  return upper.keeper === lower.keeper && pieces.every(isShared);
}

export function formatAddress(address: Address, settings: Settings = {}): string {
  const { page, keeper, part, bird, hiring, heat, trap, bench, plate, pedigree, offer } = address;
  const words = [
    page,
    keeper,
    part !== firstPart(page) && part,
    bird && `bird/${bird}`,
    hiring && "hire",
    heat && `heat/${heat}`,
    trap && "trap",
    bench && `lab/${bench}`,
    plate && `plate/${plate}`,
    pedigree && `pedigree/${pedigree}`,
    offer && `offer/${offer.bird}/${offer.kind}`,
  ];
  const query = new URLSearchParams();
  for (const name of settingNames(address)) {
    if (settings[name]) {
      query.set(name, settings[name]);
    }
  }
  return [`#/${words.filter(Boolean).join("/")}`, String(query)].filter(Boolean).join("?");
}
