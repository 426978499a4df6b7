// The client's types: every message, and the answer to each query.

import { compile } from "json-schema-to-typescript";
import { type Command, nameOf } from "./schema";

const ROOTS = {
  commands: ["Command"],
  messages: ["ServerMessage"],
  http: [
    "Credentials",
    "PasswordChange",
    "Consent",
    "AccountExport",
    "Identity",
    "HttpError",
    "Catalog",
  ],
};

function answersOf(commands: Command[]): string[] {
  const queries = commands.filter((command) => command.isQuery);
  return [
    "export interface Answers {",
    ...queries.map(({ type, result }) => `  "${type}": ${result ? nameOf(result) : "undefined"};`),
    "}",
  ];
}

export async function clientTypes(commands: Command[]): Promise<string[]> {
  const anyOf = Object.entries(ROOTS).flatMap(([file, names]) =>
    names.map((name) => ({ $ref: `${file}.schema.json#/definitions/${name}` })),
  );
  const options = { cwd: "proto/", bannerComment: "", ignoreMinAndMaxItems: true };
  return [await compile({ anyOf }, "Protocol", options), ...answersOf(commands)];
}
