// What is particular to the admins' commands: their roles, their operands and their help.

import { type Command, type Field, fail } from "./schema";
import type { Table } from "./server-commands";

const ROLES = ["moderator", "admin", "shell"];
const FLAGS = ["unaudited", "needs_daemon", "console_only", "many"];

export function leastRoleOf({ type, flags }: Command): string {
  const [role = "", ...others] = flags;
  if (!ROLES.includes(role) || others.some((flag) => !FLAGS.includes(flag))) {
    fail(
      `the $comment of ${type} needs one of ${ROLES.join(", ")}, then any of ${FLAGS.join(", ")}`,
    );
  }
  return role;
}

export function operandOf({ name }: Field): string {
  return name === "player" ? "NAME" : name.toUpperCase();
}

/** Such as "NAME [REASON]". */
export function operandsOf({ fields }: Command): string {
  return fields
    .map((field) => (field.required ? operandOf(field) : `[${operandOf(field)}]`))
    .join(" ");
}

export const ADMIN_TABLE: Table = {
  prefix: "admin_",
  membersOf: (command) => [
    `.least_role = STAFF_${leastRoleOf(command).toUpperCase()}`,
    ...command.flags.slice(1).map((flag) => `.${flag} = true`),
    `.operands = "${operandsOf(command)}"`,
    `.help = ${JSON.stringify(command.description.split(/(?<=\.) /)[0])}`,
  ],
};
