// The loft as a spreadsheet.

import type { State } from "../../protocol.gen";
import { bloodInWords } from "../birds/blood";
import { carried, genotype } from "../birds/genes";
import { birdsOf, type OwnBird } from "../birds/roster";
import { STATS } from "../birds/traits";
import { breedOf } from "../catalog";

type Cell = string | number;

/** Without it, Excel reads the file in the computer's own code page. */
const BYTE_ORDER_MARK = "\ufeff";

const LIKE_A_VALUE =
  /^(true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*\W*\d.*)$/iu;

/**
 * A spreadsheet runs what starts like a formula, and turns the likes of 007, 1/2, TRUE or March 1
 * into numbers, truth values and dates. A leading apostrophe keeps them text. Where the list
 * separator is a semicolon, Excel starts a new cell after one, so that needs the same care.
 */
function asText(name: string): string {
  const guarded = name.replace(/;(?=[\s"]*[=+\-@])/g, ";'");
  return /^\p{L}/u.test(name) && !LIKE_A_VALUE.test(name) ? guarded : `'${guarded}`;
}

function columns(state: State): [string, (bird: OwnBird) => Cell][] {
  return [
    ["Name", (bird) => asText(bird.name)],
    ["Ring", (bird) => bird.ring],
    ["Sex", (bird) => bird.sex],
    ["Breed", (bird) => breedOf(bird).name],
    ["Blood", (bird) => bloodInWords(bird.blood)],
    ["Colour", (bird) => bird.looks.words],
    ["Age in days", (bird) => state.loft.day - bird.hatched_on_day],
    ["Status", (bird) => bird.status],
    ["Origin", (bird) => bird.origin],
    ...STATS.flatMap(({ stat, label }): [string, (bird: OwnBird) => Cell][] => [
      [label, (bird) => bird[stat]],
      [`${label} potential`, (bird) => bird[`${stat}_potential`]],
    ]),
    ["Bond", (bird) => bird.bond],
    ["Condition", (bird) => bird.condition],
    ["Show quality", (bird) => bird.show_quality],
    ["Number", (bird) => bird.id],
    ["Sire's number", (bird) => bird.sire ?? ""],
    ["Dam's number", (bird) => bird.dam ?? ""],
    ["Inbreeding", (bird) => bird.inbreeding ?? 0],
    ["Chicks", (bird) => bird.chicks],
    ["Carries", (bird) => carried(bird).join(", ")],
    ["DNA test", genotype],
    ["Longest toss in km", (bird) => bird.longest_toss_km],
    ["Dealer's price", (bird) => bird.dealer_price],
    ["Locked", (bird) => (bird.locked ? "yes" : "no")],
  ];
}

function line(cells: Cell[]): string {
  const quoted = (cell: Cell) =>
    typeof cell === "number" ? cell : `"${cell.replaceAll('"', '""')}"`;
  return `${cells.map(quoted).join(",")}\r\n`;
}

export function loftAsCsv(state: State): string {
  const table = columns(state);
  const rows = birdsOf(state).map((bird) => table.map(([, read]) => read(bird)));
  return BYTE_ORDER_MARK + [table.map(([title]) => title), ...rows].map(line).join("");
}
