// The manual's reference of commands, of events and of the admins' commands.

import { leastRoleOf, operandOf, operandsOf } from "./admin";
import { type Command, type Event, type Field, fileOf, nameOf } from "./schema";

const WORDS_LISTED_MOST = 16;

const code = (text: string): string => `\`${text}\``;
const figure = (number: number): string => number.toLocaleString("en");

function valuesOf({ schema, reference }: Field): string {
  if (schema.enum && schema.enum.length <= WORDS_LISTED_MOST) {
    return schema.enum.map(code).join(", ");
  }
  if (reference) {
    return code(reference);
  }
  if (schema.type === "array") {
    return schema.$comment
      ? `a list of ${schema.minItems}`
      : `${schema.minItems} to ${schema.maxItems} bird ids`;
  }
  if (schema.minimum !== undefined && schema.maximum !== undefined) {
    return `${schema.type}, ${figure(schema.minimum)} to ${figure(schema.maximum)}`;
  }
  return schema.type ?? "string";
}

function fieldLine(field: Field): string {
  const optional = field.required ? "" : " (optional)";
  return `- ${code(field.name)}${optional}: ${valuesOf(field)}. ${field.description ?? ""}`.trim();
}

function commandSection(command: Command): string[] {
  const { result, errors } = command;
  const details = [
    ...command.fields.map(fieldLine),
    ...(result ? [`- Result: [${code(nameOf(result))}](../../proto/${fileOf(result)}).`] : []),
    ...(errors.length > 0 ? [`- Errors: ${errors.map(code).join(", ")}.`] : []),
  ];
  return [
    "",
    `## ${code(command.type)}${command.isQuery ? " (query)" : ""}`,
    "",
    command.description,
    ...(details.length > 0 ? ["", ...details] : []),
  ];
}

export function commandReference(commands: Command[]): string[] {
  const sorted = [...commands].sort((a, b) => (a.type < b.type ? -1 : 1));
  return [
    "# Commands",
    "",
    "Look up here what a client can send on [the socket](protocol.md#the-socket). Each command also has an `id` and its",
    "`type`. A query changes nothing, and its reply has a `result`. Besides the errors listed with it, any command can get",
    "[the general ones](protocol.md#errors).",
    ...sorted.flatMap(commandSection),
  ];
}

function eventRow({ kind, description, fields, flags }: Event): string {
  const names = fields.map((field) => `${code(field.name)}${field.required ? "" : "?"}`);
  return `| ${code(kind)} | ${description} | ${names.join(", ")} | ${flags.join(", ")} |`;
}

export function eventReference(events: Event[]): string[] {
  return [
    "# Events",
    "",
    "Look up here what the `events` of a message can hold. Each has its `kind` and the loft's `day`, and a field marked `?`",
    "may be missing. [The schema](../../proto/events.schema.json) gives each field's values. An event that is **stored** is kept",
    "in the journal, one that is **mail** also shows in the mailbox, and a **public** one is sent to the loft's visitors too.",
    "",
    "| `kind` | Meaning | Fields | It is |",
    "| --- | --- | --- | --- |",
    ...events.map(eventRow),
  ];
}

function adminRow(command: Command): string {
  const notes = command.fields
    .filter((field) => field.description || field.schema.maximum !== undefined)
    .map((field) =>
      `${code(operandOf(field))}: ${valuesOf(field)}. ${field.description ?? ""}`.trim(),
    );
  const where = command.flags.includes("console_only") ? ", console only" : "";
  const audited = command.flags.includes("unaudited") ? "no" : "yes";
  const usage = code(`${command.type} ${operandsOf(command)}`.trim());
  const many = command.flags.includes("many") ? ["It takes many players."] : [];
  const effect = [command.description, ...notes, ...many].join(" ");
  return `| ${usage} | ${effect} | ${leastRoleOf(command)}${where} | ${audited} |`;
}

export function adminReference(commands: Command[]): string[] {
  return [
    "# Admin commands",
    "",
    "Look up here what `loftd admin` and the console can do. Both run the same handlers. **Who** is the least role that may run a",
    "command from the console, and `shell` means only the command line. An **audited** command adds a row to the view",
    "`admin_audit`, with the name of the person or system user who ran it.",
    "",
    'The console posts a command to `/api/admin` as JSON, such as `{"type": "mute", "player": "12", "hours": 2}`.',
    "[The schema](../../proto/admin.schema.json) gives the fields and the answers. With a random `?client=KEY` a command is",
    "done only once, and a second try is refused as `repeated`.",
    "",
    "A command that takes many players accepts up to 100 ids as `players`, in place of `player`. It works for about 2 ms, and",
    "answers with `results` for as many as it has reached. Send the rest again.",
    "",
    "| Command | Effect | Who | Audited |",
    "| --- | --- | --- | --- |",
    ...commands.map(adminRow),
  ];
}
