// The server's side of each command: a struct of its arguments, its handler's declaration, and its
// row in the command table.

import { type Command, type Field, fail } from "./schema";

interface CField {
  /** The declaration, up to the member's name. */
  type: string;
  /** One of the macros of protocol/arguments.h. */
  kind: string;
  /** What follows the member's name, if it is an array. */
  length?: string;
}

/** What differs between the players' table of commands and the admins'. */
export interface Table {
  /** Of the names of its structs and handlers, and of the table itself. */
  prefix: string;
  /** The members of a row, beyond those that both tables have. */
  membersOf(command: Command): string[];
}

interface Row extends Command {
  identifier: string;
  call: string;
}

function rowsOf(commands: Command[], { prefix }: Table): Row[] {
  return commands.map((command) => ({
    ...command,
    identifier: prefix + command.type.replace(/[.-]/g, "_"),
    call: `struct ${prefix}call *call`,
  }));
}

const structOf = (command: Row): string => `struct ${command.identifier}_args`;

/** A word's comment is "C: TYPE, VOCABULARY", and a text's is "C: RULE". */
function stringField(command: Command, { name, schema }: Field): CField {
  const [first, vocabulary] =
    schema.$comment?.match(/^C: (.*)/)?.[1]?.split(", ") ??
    fail(`"${name}" of ${command.type} needs a $comment that names its C type or its text rule`);
  return vocabulary
    ? { type: `${first} `, kind: `WORD(${vocabulary})` }
    : { type: "const char *", kind: `TEXT(${first})` };
}

/** A list of words has a word's comment and a fixed length. Any other list is of birds. */
function listField(command: Command, field: Field): CField {
  const { $comment, minItems = 0 } = field.schema;
  if (!$comment) {
    return { type: "struct bird_ids ", kind: `BIRDS(${minItems})` };
  }
  const { type, kind } = stringField(command, field);
  return {
    type,
    kind: kind.replace(/^WORD\((.*)\)/, `WORDS($1, ${minItems})`),
    length: `[${minItems}]`,
  };
}

function memberOf(command: Command, field: Field): string {
  const { type, length = "" } = cField(command, field);
  return `    ${type}${field.name}${length};`;
}

function rangeOf(command: Command, { name, schema }: Field): string {
  if (schema.minimum === undefined || schema.maximum === undefined) {
    fail(`"${name}" of ${command.type} needs a minimum and a maximum`);
  }
  return `${schema.minimum}, ${schema.maximum}`;
}

const fitsAnInt = ({ schema: { minimum = 0, maximum = 0 } }: Field): boolean =>
  minimum >= -(2 ** 31) && maximum < 2 ** 31;

function cField(command: Command, field: Field): CField {
  if (field.reference === "Id") {
    return { type: "int64_t ", kind: "ID" };
  }
  switch (field.schema.type) {
    case "array":
      return listField(command, field);
    case "boolean":
      return { type: "bool ", kind: "BOOLEAN" };
    case "integer": {
      if (!fitsAnInt(field)) {
        return { type: "int64_t ", kind: `INT64(${rangeOf(command, field)})` };
      }
      const macro = field.schema.$comment === "C: price seen" ? "PRICE_SEEN" : "WHOLE";
      return { type: "int ", kind: `${macro}(${rangeOf(command, field)})` };
    }
    case "number":
      return { type: "double ", kind: `NUMBER(${rangeOf(command, field)})` };
    default:
      return stringField(command, field);
  }
}

/** So that a handler can size an array by a range. */
function boundsOf(command: Row): string[] {
  return command.fields.filter(fitsAnInt).flatMap(({ name, schema: { minimum, maximum } }) => {
    const prefix = `${command.identifier}_${name}`.toUpperCase();
    return Number.isInteger(minimum) && Number.isInteger(maximum)
      ? [`enum { ${prefix}_MIN = ${minimum}, ${prefix}_MAX = ${maximum} };`]
      : [];
  });
}

function declarationOf(command: Row): string[] {
  const handler = `bool handle_${command.identifier}(${command.call}`;
  if (command.fields.length === 0) {
    return ["", `// ${command.type}`, `${handler});`];
  }
  const optional = command.fields.filter((field) => !field.required);
  return [
    "",
    `// ${command.type}`,
    ...boundsOf(command),
    `${structOf(command)} {`,
    ...command.fields.map((field) => memberOf(command, field)),
    ...optional.map((field) => `    bool has_${field.name};`),
    "};",
    `${handler}, const ${structOf(command)} *args);`,
  ];
}

export function handlerDeclarations(commands: Command[], table: Table): string[] {
  return rowsOf(commands, table).flatMap(declarationOf);
}

function parameterOf(command: Row, field: Field): string {
  const presence = field.required ? "REQUIRED" : "OPTIONAL";
  return `    {${presence}(${structOf(command)}, ${field.name}), ${cField(command, field).kind}},`;
}

function adapterOf(command: Row): string[] {
  const name = command.identifier;
  if (command.fields.length === 0) {
    return [];
  }
  return [
    `static const struct parameter ${name}_parameters[] = {`,
    ...command.fields.map((field) => parameterOf(command, field)),
    "};",
    `static bool run_${name}(${command.call})`,
    "{",
    `    return handle_${name}(call, call->arguments);`,
    "}",
    "",
  ];
}

function rowOf(command: Row, table: Table): string {
  const name = command.identifier;
  const running =
    command.fields.length === 0
      ? `.run = handle_${name}`
      : `.run = run_${name}, .parameters = PARAMETERS(${name}_parameters, ${structOf(command)})`;
  const members = [`.query = ${command.isQuery}`, running, ...table.membersOf(command)];
  return `    {"${command.type}", ${members.join(", ")}},`;
}

export function commandTable(commands: Command[], table: Table): string[] {
  const rows = rowsOf(commands, table);
  return [
    ...rows.flatMap(adapterOf),
    `const struct ${table.prefix}command ${table.prefix}commands[] = {`,
    ...rows.map((row) => rowOf(row, table)),
    "};",
  ];
}
