// Reads the commands and events in proto/. The guide to contributing explains their keywords.

import { readFileSync } from "node:fs";

export interface Schema {
  $ref?: string;
  $comment?: string;
  title?: string;
  description?: string;
  type?: string;
  const?: string;
  enum?: string[];
  minimum?: number;
  maximum?: number;
  minItems?: number;
  maxItems?: number;
  readOnly?: boolean;
  required?: string[];
  properties?: Record<string, Schema>;
  definitions?: Record<string, Schema>;
  oneOf?: Schema[];
  anyOf?: Schema[];
}

export interface Field {
  name: string;
  required: boolean;
  /** With any `$ref` followed. */
  schema: Schema;
  /** Of the definition that it refers to, if it does. */
  reference: string | undefined;
  description: string | undefined;
}

export interface Command {
  type: string;
  description: string;
  isQuery: boolean;
  fields: Field[];
  /** The `$ref` of a query's result. */
  result: string | undefined;
  errors: string[];
  flags: string[];
}

export interface Event {
  kind: string;
  description: string;
  fields: Field[];
  flags: string[];
}

const files = new Map<string, Record<string, Schema>>();

export function fail(message: string): never {
  throw new Error(`proto/: ${message}`);
}

function definitionsOf(file: string): Record<string, Schema> {
  const definitions =
    files.get(file) ?? JSON.parse(readFileSync(`proto/${file}`, "utf8")).definitions;
  files.set(file, definitions);
  return definitions;
}

export function nameOf(reference: string): string {
  return reference.slice(reference.lastIndexOf("/") + 1);
}

export function fileOf(reference: string): string {
  return reference.slice(0, reference.indexOf("#"));
}

function follow(reference: string, from: string): Schema {
  const file = fileOf(reference) || from;
  return definitionsOf(file)[nameOf(reference)] ?? fail(`${from} refers to no ${reference}`);
}

function fieldsOf(message: Schema, file: string, envelope: string[]): Field[] {
  return Object.entries(message.properties ?? {})
    .filter(([name]) => !envelope.includes(name))
    .map(([name, property]) => ({
      name,
      required: message.required?.includes(name) ?? false,
      schema: property.$ref ? follow(property.$ref, file) : property,
      reference: property.$ref && nameOf(property.$ref),
      description: property.description,
    }));
}

/** The definitions that have the constant `tag`. The union must list each of them. */
function membersOf(file: string, union: string, tag: string): [string, Schema][] {
  const definitions = definitionsOf(file);
  const listed = definitions[union]?.oneOf?.map((member) => nameOf(member.$ref ?? ""));
  return Object.entries(definitions).flatMap<[string, Schema]>(([name, definition]) => {
    const value = definition.properties?.[tag]?.const;
    if (value && !listed?.includes(name)) {
      fail(`add ${name} to the list in ${union}, in ${file}`);
    }
    return value ? [[value, definition]] : [];
  });
}

export function readCommands(file: string, union: string): Command[] {
  return membersOf(file, union, "type").map(([type, command]) => ({
    type,
    description: command.description ?? fail(`${type} needs a description`),
    isQuery: command.readOnly ?? false,
    fields: fieldsOf(command, file, ["id", "type"]),
    result: command.definitions?.Result?.$ref,
    errors: command.definitions?.Errors?.enum ?? [],
    flags: command.$comment?.split(", ") ?? [],
  }));
}

export function readEvents(): Event[] {
  const file = "events.schema.json";
  return membersOf(file, "GameEvent", "kind").map(([kind, event]) => ({
    kind,
    description: event.description ?? fail(`${kind} needs a description`),
    fields: fieldsOf(event, file, ["kind", "day"]),
    flags: event.$comment?.split(", ") ?? [],
  }));
}
