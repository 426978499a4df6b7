// An admin's means: the command line, a SQL shell, the log, the metrics and the manual.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { assertFails, outputOf } from "./program.mjs";
import { eventually, withTimeout } from "./timeouts.mjs";

/** The text of a page, by its path under docs/. */
export function manualPage(page) {
  return readFileSync(new URL(`../../../docs/${page}`, import.meta.url), "utf8");
}

/** The output of an admin command that must succeed. */
export function admin(daemon, ...words) {
  return outputOf(["admin", "--db", daemon.database, ...words]);
}

export function assertAdminFails(daemon, words, cause) {
  assertFails(["admin", "--db", daemon.database, ...words], cause);
}

export function assertSound(file) {
  assert.equal(outputOf(["check", "--db", file]), `${file} is sound.\n`);
}

/** Rows of a statement on any file, with nothing done to it first. A refusal is thrown. */
export function sqlOn(file, statement) {
  const args = ["-json", "-cmd", ".timeout 5000", file, statement];
  return JSON.parse(execFileSync("sqlite3", args, { encoding: "utf8", stdio: "pipe" }) || "[]");
}

export function tablesOf(daemon) {
  const query = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'";
  return daemon.sql(query).map(({ name }) => name);
}

/** A sqlite3 shell that stays open. `ask` takes SQL that prints one line, and gives that line. */
export function openShell(daemon) {
  const args = ["-bail", "-cmd", ".timeout 5000", daemon.database];
  const shell = spawn("sqlite3", args, { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: shell.stdout });
  const closed = once(shell, "close");
  return {
    async ask(sql) {
      shell.stdin.write(`${sql}\n`);
      const [line] = await withTimeout(sql, once(lines, "line"));
      return line;
    },
    close() {
      shell.stdin.end();
      return closed;
    },
  };
}

const PAIR = /([a-z_]+)=("(?:[^"\\]|\\.)*"|[^\s"=]+)/g;

/** The whole lines of the log so far, as objects. Each must be nothing but logfmt pairs. */
export function logOf(daemon) {
  const lines = daemon.stderr.split("\n").slice(0, -1);
  return lines.map((line) => {
    const pairs = [...line.matchAll(PAIR)];
    assert.equal(pairs.map(([pair]) => pair).join(" "), line);
    const entries = pairs.map(([, key, value]) => [
      key,
      value.startsWith('"') ? JSON.parse(value) : value,
    ]);
    const fields = Object.fromEntries(entries);
    assert.equal(Object.keys(fields).length, pairs.length, `a key is repeated in ${line}`);
    return fields;
  });
}

/** Waits until the log has `count` lines of this event, and gives the last of those. */
export function logged(daemon, event, count = 1) {
  const probe = () => logOf(daemon).filter((line) => line.event === event)[count - 1];
  return eventually(`${event} in the log`, probe);
}

/** Each sample by its name and labels, such as `loftd_refusals_total{code="no_trap"}`. */
export function metricsOf(daemon) {
  const samples = admin(daemon, "metrics").matchAll(/^(loftd_\S+) (\S+)$/gm);
  return Object.fromEntries([...samples].map(([, name, value]) => [name, Number(value)]));
}
