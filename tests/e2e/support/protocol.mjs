// The schemas in proto/, as assertions.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import Ajv from "ajv";

const folder = new URL("../../../proto/", import.meta.url);
const schemas = readdirSync(folder)
  .filter((name) => name.endsWith(".schema.json"))
  .map((name) => JSON.parse(readFileSync(new URL(name, folder), "utf8")));
// Every test file compiles these anew, which takes longer than all the validating that it does.
const ajv = new Ajv({ schemas, inlineRefs: false, code: { optimize: false } });

function schemaDefining(title) {
  return schemas.find((schema) => title in schema.definitions);
}

/** `title` names a definition in any of the files, such as "State". */
export function assertValid(title, value) {
  const validate = ajv.getSchema(`${schemaDefining(title).$id}#/definitions/${title}`);
  if (!validate(value)) {
    assert.fail(`Not a ${title}: ${JSON.stringify(value)}\n${ajv.errorsText(validate.errors)}`);
  }
}

function commandsOf(union) {
  return Object.fromEntries(
    Object.values(schemaDefining(union).definitions)
      .filter((definition) => definition.properties?.type?.const)
      .map((definition) => [definition.properties.type.const, definition]),
  );
}

/** The schema of each command, by its type. */
export const COMMANDS = commandsOf("Command");
export const ADMIN_COMMANDS = commandsOf("AdminCommand");

/** The title of the schema that an admin command's answer must fit. */
export function adminAnswerOf(type) {
  return ADMIN_COMMANDS[type].definitions?.Result?.$ref.split("/").at(-1) ?? "AdminMessage";
}

/** The definition that a property refers to, or else the property itself. */
export function definitionOf(property) {
  const title = property.$ref?.split("/").at(-1);
  return title ? schemaDefining(title).definitions[title] : property;
}

/** The words of an enumeration, such as "BirdStatus". */
export function wordsOf(title) {
  return schemaDefining(title).definitions[title].enum;
}

/** RFC 7396. The target is left as it was. */
export function mergePatch(target, patch) {
  if (typeof patch !== "object" || Array.isArray(patch)) {
    return patch;
  }
  const merged = { ...target };
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) {
      delete merged[key];
    } else {
      merged[key] = mergePatch(merged[key], value);
    }
  }
  return merged;
}
