// The server's side of each command: a struct of its arguments, its handler's declaration, and its
// row in the command table.

import { type Command, type Field, fail } from "./schema";

interface CField {
  /** The declaration, up to the member's name. */
  type: string;
  /** One of the macros of protocol/arguments.h. */
  kind: string;
}

const identifierOf = (command: Command): string => command.type.replace(".", "_");
const structOf = (command: Command): string => `struct ${identifierOf(command)}_args`;

/** A word's comment is "C: TYPE, VOCABULARY", and a text's is "C: RULE". */
function stringField(command: Command, { name, schema }: Field): CField {
  const [first, vocabulary] =
    schema.$comment?.match(/^C: (.*)/)?.[1]?.split(", ") ??
    fail(`"${name}" of ${command.type} needs a $comment that names its C type or its text rule`);
  return vocabulary
    ? { type: `${first} `, kind: `WORD(${vocabulary})` }
    : { type: "const char *", kind: `TEXT(${first})` };
}

function rangeOf(command: Command, { name, schema }: Field): string {
  if (schema.minimum === undefined || schema.maximum === undefined) {
    fail(`"${name}" of ${command.type} needs a minimum and a maximum`);
  }
  return `${schema.minimum}, ${schema.maximum}`;
}

function cField(command: Command, field: Field): CField {
  if (field.reference === "Id") {
    return { type: "int64_t ", kind: "ID" };
  }
  switch (field.schema.type) {
    case "array":
      return { type: "struct bird_ids ", kind: `BIRDS(${field.schema.minItems ?? 0})` };
    case "boolean":
      return { type: "bool ", kind: "BOOLEAN" };
    case "integer": {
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
function boundsOf(command: Command): string[] {
  return command.fields.flatMap(({ name, schema: { minimum, maximum } }) => {
    const prefix = `${identifierOf(command)}_${name}`.toUpperCase();
    return Number.isInteger(minimum) && Number.isInteger(maximum)
      ? [`enum { ${prefix}_MIN = ${minimum}, ${prefix}_MAX = ${maximum} };`]
      : [];
  });
}

function declarationOf(command: Command): string[] {
  const handler = `bool handle_${identifierOf(command)}(struct call *call`;
  if (command.fields.length === 0) {
    return ["", `// ${command.type}`, `${handler});`];
  }
  const optional = command.fields.filter((field) => !field.required);
  return [
    "",
    `// ${command.type}`,
    ...boundsOf(command),
    `${structOf(command)} {`,
    ...command.fields.map((field) => `    ${cField(command, field).type}${field.name};`),
    ...optional.map((field) => `    bool has_${field.name};`),
    "};",
    `${handler}, const ${structOf(command)} *args);`,
  ];
}

export function handlerDeclarations(commands: Command[]): string[] {
  return commands.flatMap(declarationOf);
}

function parameterOf(command: Command, field: Field): string {
  const presence = field.required ? "REQUIRED" : "OPTIONAL";
  return `    {${presence}(${structOf(command)}, ${field.name}), ${cField(command, field).kind}},`;
}

function adapterOf(command: Command): string[] {
  const name = identifierOf(command);
  if (command.fields.length === 0) {
    return [];
  }
  return [
    `static const struct parameter ${name}_parameters[] = {`,
    ...command.fields.map((field) => parameterOf(command, field)),
    "};",
    `static bool run_${name}(struct call *call)`,
    "{",
    `    return handle_${name}(call, call->arguments);`,
    "}",
    "",
  ];
}

function rowOf(command: Command): string {
  const name = identifierOf(command);
  const running =
    command.fields.length === 0
      ? `.run = handle_${name}`
      : `.run = run_${name}, .parameters = PARAMETERS(${name}_parameters, ${structOf(command)})`;
  return `    {"${command.type}", .query = ${command.isQuery}, ${running}},`;
}

export function commandTable(commands: Command[]): string[] {
  return [
    ...commands.flatMap(adapterOf),
    "const struct command commands[] = {",
    ...commands.map(rowOf),
    "};",
  ];
}
