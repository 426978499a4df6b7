// Generates all that follows from proto/. It runs from the top of the checkout.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { ADMIN_TABLE } from "./admin";
import { clientTypes } from "./client";
import { adminReference, commandReference, eventReference } from "./reference";
import { readCommands, readEvents } from "./schema";
import { commandTable, handlerDeclarations } from "./server-commands";
import { eventKinds, eventTable } from "./server-events";

const NOTICE = "Generated from proto/ by tools/codegen/. Do not edit.";

/** A file that would not change keeps its date, so that make rebuilds nothing for it. */
function write(file: string, lines: string[]): void {
  const notice = file.endsWith(".md") ? `<!-- ${NOTICE} -->` : `// ${NOTICE}`;
  const text = [notice, "", ...lines, ""].join("\n");
  if (!existsSync(file) || readFileSync(file, "utf8") !== text) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
}

const PLAYER_TABLE = { prefix: "", membersOf: () => [] };

const commands = readCommands("commands.schema.json", "Command");
const adminCommands = readCommands("admin.schema.json", "AdminCommand");
const events = readEvents();

write("build/generated/handlers.inc", handlerDeclarations(commands, PLAYER_TABLE));
write("build/generated/command_table.inc", commandTable(commands, PLAYER_TABLE));
write("build/generated/admin_handlers.inc", handlerDeclarations(adminCommands, ADMIN_TABLE));
write("build/generated/admin_table.inc", commandTable(adminCommands, ADMIN_TABLE));
write("build/generated/event_kinds.inc", eventKinds(events));
write("build/generated/event_table.inc", eventTable(events));
write("client-web/src/protocol.gen.ts", await clientTypes(commands, adminCommands));
write("build/generated/reference/commands.md", commandReference(commands));
write("build/generated/reference/events.md", eventReference(events));
write("build/generated/reference/admin-commands.md", adminReference(adminCommands));
