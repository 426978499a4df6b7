// A real loftd on a free loopback port, with a database of its own.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { atEnd } from "./cleanup.mjs";
import { eventually, withTimeout } from "./timeouts.mjs";

const root = fileURLToPath(new URL("../../../", import.meta.url));

export const UNSANITIZED_LOFTD = path.resolve(root, "build/loftd");
export const LOFTD = path.resolve(root, process.env.LOFTD ?? UNSANITIZED_LOFTD);
export const CLIENT_DIR = path.resolve(root, process.env.CLIENT_DIR ?? "build/client");

/** Flags that lift the limits, which a test of something else should not meet. */
const UNLIMITED = {
  "signups-per-hour": 0,
  "logins-per-minute": 0,
  "commands-per-second": 0,
  "connections-per-address": 0,
};

/** Flags that put them back. */
export const DEFAULT_LIMITS = Object.fromEntries(Object.keys(UNLIMITED).map((flag) => [flag]));

/** A folder that is removed when the test ends. */
export function scratchFolder(t) {
  const folder = mkdtempSync(path.join(tmpdir(), "loftkeeper-"));
  atEnd(t, () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

class Daemon {
  /** Such as http://127.0.0.1:41234. It stays the same across restarts. */
  url;
  stderr = "";
  /** Errors that its clients found in its messages. Any of them fails the test. */
  faults = [];

  constructor(folder, flags) {
    this.database = path.join(folder, "realm.db");
    this.flags = { ...UNLIMITED, db: this.database, "client-dir": CLIENT_DIR, ...flags };
  }

  /** `flags` add to the earlier ones; undefined removes one. `wrapper` is a command to run it by. */
  async start(flags = {}, wrapper = []) {
    const listen = this.url ? new URL(this.url).host : "127.0.0.1:0";
    this.flags = { ...this.flags, ...flags, listen };
    const options = Object.entries(this.flags)
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => `--${name}=${value}`);
    const [command, ...rest] = [...wrapper, LOFTD, "serve", ...options];

    this.stderr = "";
    this.process = spawn(command, rest, { stdio: ["ignore", "pipe", "pipe"] });
    this.process.stderr.on("data", (text) => {
      this.stderr += text;
    });
    this.exited = once(this.process, "close").then(([code, signal]) => code ?? signal);

    const ready = once(createInterface({ input: this.process.stdout }), "line");
    const [line] = await Promise.race([ready, this.exited.then(() => [])]);
    if (!line) {
      throw new Error(`loftd did not start: ${this.stderr}`);
    }
    this.url = line.replace("listening on ", "");
  }

  get running() {
    return this.process?.exitCode === null && this.process.signalCode === null;
  }

  /** SIGTERM. Anything but a clean exit, such as a sanitizer's report, fails the test. */
  async stop() {
    this.process.kill("SIGTERM");
    const status = await withTimeout("loftd to stop", this.exited).finally(() => this.kill());
    if (status !== 0) {
      throw new Error(`loftd exited with ${status}: ${this.stderr}`);
    }
  }

  async kill() {
    this.process.kill("SIGKILL");
    await this.exited;
  }

  /** Resolves once it waits for something to do, which a loop that spins never does. */
  idle() {
    const state = () => readFileSync(`/proc/${this.process.pid}/stat`, "utf8").split(" ")[2];
    return eventually("loftd to be idle", () => state() === "S");
  }

  /** Rows of a query, as an admin would get them. While the daemon is stopped, it may write. */
  sql(statement) {
    // A killed daemon leaves its file marked as live, which would keep writes out.
    const mode = this.running ? ["-readonly"] : ["-cmd", "UPDATE realm SET live = 0"];
    const args = [...mode, "-json", "-cmd", ".timeout 5000", this.database, statement];
    return JSON.parse(execFileSync("sqlite3", args, { encoding: "utf8" }) || "[]");
  }
}

/** A daemon yet to be started, and stopped when the test ends. Flags are as on the command line. */
export function newDaemon(t, flags = {}) {
  const folder = mkdtempSync(path.join(tmpdir(), "loftkeeper-"));
  const daemon = new Daemon(folder, flags);
  atEnd(t, async () => {
    try {
      if (daemon.running) {
        await daemon.stop();
      } else if (/Sanitizer|runtime error|Assertion/.test(daemon.stderr)) {
        throw new Error(`loftd crashed: ${daemon.stderr}`);
      }
      if (daemon.faults.length > 0) {
        throw daemon.faults[0];
      }
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  });
  return daemon;
}

export async function startDaemon(t, flags = {}) {
  const daemon = newDaemon(t, flags);
  await daemon.start();
  return daemon;
}
