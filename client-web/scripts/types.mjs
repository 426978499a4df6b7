// Generates the client's types from the JSON Schemas in proto/.

import { writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { compile } from "json-schema-to-typescript";

const roots = {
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

const anyOf = Object.entries(roots).flatMap(([file, names]) =>
  names.map((name) => ({ $ref: `${file}.schema.json#/definitions/${name}` })),
);

const types = await compile({ anyOf }, "Protocol", {
  cwd: fileURLToPath(new URL("../../proto/", import.meta.url)),
  bannerComment: "// Generated from proto/ by scripts/types.mjs.",
  ignoreMinAndMaxItems: true,
});
await writeFile(new URL("../src/protocol.gen.ts", import.meta.url), types);
