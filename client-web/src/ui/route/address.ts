// An address, to and from its text. All but the page may be left out:
//
//   #/PAGE/KEEPER/PART/(bird/ID[/hire] | heat/ID | trap | lab/BENCH)/pedigree/ID?SETTING=VALUE

import type { Id } from "../../protocol.gen";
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
  /** It lies over whatever else is open. */
  pedigree?: Id;
}

export type Settings = Record<string, string | undefined>;

const ID = /^[1-9]\d{0,14}$/;

export function settingNames({ page, part }: Address): readonly string[] {
  return entryOf(page).parts[part]?.settings ?? [];
}

function keyOf<Table extends object>(table: Table, word?: string): keyof Table | undefined {
  return Object.keys(table).find((key) => key === word) as keyof Table | undefined;
}

function asId(word = ""): Id | undefined {
  return ID.test(word) ? word : undefined;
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
    keeper: page === "visit" ? asId(words[0]) : undefined,
    part: keyOf(parts, words[0]) ?? firstPart(page),
    bird: asId(after("bird")),
    pedigree: asId(after("pedigree")),
  };
  if (address.bird) {
    address.hiring = amongOthers && words.includes("hire");
  } else {
    address.heat = hasHeats && asId(after("heat"));
    address.trap = (page === "loft" || page === "outside") && words.includes("trap");
    if (benches && words.includes("lab")) {
      address.bench = keyOf(benches, after("lab")) ?? Object.keys(benches)[0];
    }
  }
  return { address, query: new URLSearchParams(query) };
}

export function formatAddress(address: Address, settings: Settings = {}): string {
  const { page, keeper, part, bird, hiring, heat, trap, bench, pedigree } = address;
  const words = [
    page,
    keeper,
    part !== firstPart(page) && part,
    bird && `bird/${bird}`,
    hiring && "hire",
    heat && `heat/${heat}`,
    trap && "trap",
    bench && `lab/${bench}`,
    pedigree && `pedigree/${pedigree}`,
  ];
  const query = new URLSearchParams();
  for (const name of settingNames(address)) {
    if (settings[name]) {
      query.set(name, settings[name]);
    }
  }
  return [`#/${words.filter(Boolean).join("/")}`, String(query)].filter(Boolean).join("?");
}
