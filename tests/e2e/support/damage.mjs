// Damage to a realm's file.

import { readFileSync } from "node:fs";
import { sqlOn } from "./admin.mjs";

/** The file's bytes, with the first page of that table or index overwritten. */
export function withDamaged(file, name) {
  const [{ rootpage, page_size: size }] = sqlOn(
    file,
    `SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = '${name}'`,
  );
  return readFileSync(file).fill(0x55, (rootpage - 1) * size, rootpage * size);
}
