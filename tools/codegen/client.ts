// The client's types: every message, the answer to each query, and who may run each admin command.

import { compile } from "json-schema-to-typescript";
import { leastRoleOf } from "./admin";
import { type Command, nameOf } from "./schema";

const ROOTS = {
  commands: ["Command"],
  admin: ["AdminCommand", "AdminMessage", "AdminResults"],
  messages: ["ServerMessage"],
  realm: ["RealmProfile", "Invited"],
  "street-links": ["StreetInvitation"],
  http: [
    "Credentials",
    "PasswordChange",
    "Consent",
    "LoginRequest",
    "Recovery",
    "LinkUse",
    "LoginChoice",
    "Logins",
    "AccountExport",
    "Identity",
    "HttpError",
    "Catalog",
  ],
};

function answersOf(name: string, commands: Command[], otherwise: string): string[] {
  return [
    `export interface ${name} {`,
    ...commands.map(({ type, result }) => `  "${type}": ${result ? nameOf(result) : otherwise};`),
    "}",
  ];
}

export async function clientTypes(
  commands: Command[],
  adminCommands: Command[],
): Promise<string[]> {
  const roots = Object.entries(ROOTS).flatMap(([file, names]) =>
    names.map((name) => `${file}.schema.json#/definitions/${name}`),
  );
  const adminAnswers = adminCommands
    .flatMap(({ result }) => result ?? [])
    .map((result) => result.replace(/^#/, "admin.schema.json#"));
  const anyOf = [...new Set([...roots, ...adminAnswers])].map(($ref) => ({ $ref }));
  const options = { cwd: "proto/", bannerComment: "", ignoreMinAndMaxItems: true };
  return [
    await compile({ anyOf }, "Protocol", options),
    ...answersOf(
      "Answers",
      commands.filter((command) => command.isQuery),
      "undefined",
    ),
    ...answersOf("AdminAnswers", adminCommands, "AdminMessage"),
    "export const LEAST_ROLES = {",
    ...adminCommands.map((command) => `  "${command.type}": "${leastRoleOf(command)}",`),
    "} as const;",
  ];
}
