import type { AccountRow, AdminPlayers, Id } from "../../../protocol.gen";
import { ask } from "../../kit/commands";

const ENOUGH_ROWS = 50;

/**
 * The server looks through a large realm in steps, so this asks until it has a page or the end.
 * Whoever has the whole name comes first.
 */
export async function searchPlayers(
  command: AdminPlayers,
  isWanted: () => boolean,
): Promise<{ rows: AccountRow[]; next?: Id }> {
  let { rows, next, exact } = await ask(command);
  while (next && rows.length < ENOUGH_ROWS && isWanted()) {
    const further = await ask({ ...command, before: next });
    rows = [...rows, ...further.rows];
    next = further.next;
  }
  const others = rows.filter(({ id }) => id !== exact?.id);
  const fits =
    command.filter === "all" ||
    others.length < rows.length ||
    (command.filter === "guest" && exact?.guest);
  return { rows: exact && fits ? [exact, ...others] : rows, next };
}
