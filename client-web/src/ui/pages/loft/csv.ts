// The loft as a spreadsheet.

import type { State } from "../../../protocol.gen";
import { bloodInWords } from "../../shared/bird-widgets/blood";
import { carried, genotype } from "../../shared/birds/genes";
import { birdsOf, type OwnBird } from "../../shared/birds/roster";
import { breedOf } from "../../text/catalog";
import { STATS } from "../../text/stats-and-roles";
import { asText } from "./spreadsheet-text";

type Cell = string | number;

/** Without it, Excel reads the file in the computer's own code page. */
const BYTE_ORDER_MARK = "\ufeff";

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
    ["Races", (bird) => bird.races],
    ["Race wins", (bird) => bird.race_wins],
    ["Best velocity in m/min", (bird) => bird.best_velocity ?? ""],
    ["Shows", (bird) => bird.shows],
    ["Rosettes", (bird) => bird.rosettes],
    ["Type", (bird) => bird.type],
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
