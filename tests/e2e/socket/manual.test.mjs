// Holds the manual to the checkout and the daemon: its links, its lists and its examples.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { atEnd } from "../support/cleanup.mjs";
import { LOFTD, scratchFolder, startDaemon } from "../support/daemon.mjs";
import { outputOf } from "../support/program.mjs";
import { eventually } from "../support/timeouts.mjs";

const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
const DOCS = readdirSync(path.join(ROOT, "docs"), { recursive: true })
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);
const PAGES = ["README.md", "CHANGELOG.md", ...DOCS];
const BLOCK = /^ *```(\w*)\n(.*?)^ *```/gms;

const read = (file) => readFileSync(path.join(ROOT, file), "utf8");
const exists = (file) => existsSync(path.join(ROOT, file));
const proseOf = (page) => read(page).replace(BLOCK, "");
const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** The page's first block in that language. */
function exampleOf(page, language) {
  return [...read(page).matchAll(BLOCK)].find((block) => block[1] === language)[2];
}

/** As GitHub makes them from headings. */
function anchorsOf(page) {
  return captures(proseOf(page), /^#+ (.*)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

function leadsSomewhere(page, link) {
  const [file, anchor] = link.split("#");
  const target = file ? path.join(path.dirname(page), file) : page;
  return exists(target) && (!anchor || anchorsOf(target).includes(anchor));
}

/** `wrongIn` gives what is wrong in one page. */
function assertNoPageHas(fault, wrongIn) {
  const found = PAGES.flatMap((page) => wrongIn(page).map((item) => `${page}: ${item}`));
  assert.ok(found.length === 0, `${fault}:\n${found.join("\n")}`);
}

/** `spelling` gives the text by which the page must mention a word. */
function assertMentions(page, words, spelling = (word) => `\`${word}\``) {
  assert.ok(words.length > 0);
  const missing = words.filter((word) => !read(page).includes(spelling(word)));
  assert.ok(missing.length === 0, `${page} lacks ${missing.join(", ")}`);
}

/** Runs a shell example in a folder that has nothing but build/loftd. */
function runExample(t, script) {
  const cwd = scratchFolder(t);
  mkdirSync(path.join(cwd, "build"));
  symlinkSync(LOFTD, path.join(cwd, "build/loftd"));
  return execFileSync("sh", ["-e", "-c", script], { cwd, encoding: "utf8" });
}

test("every relative link leads to a file, and to a heading in it", () => {
  assertNoPageHas("These links lead nowhere", (page) =>
    captures(proseOf(page), /\]\((?!https?:)([^)]+)\)/g).filter(
      (link) => !leadsSomewhere(page, link),
    ),
  );
});

test("every file that is named by its whole path exists", () => {
  const wholePath = /`((?:server|client-web|tests|proto|packaging|scripts)\/[\w./-]*)`/g;
  assertNoPageHas("There are no such files", (page) =>
    captures(proseOf(page), wholePath).filter((file) => !exists(file)),
  );
});

test("the README leads to every page", () => {
  assertMentions("README.md", DOCS, (page) => `](${page})`);
});

test("the manual has every flag of loftd serve", () => {
  const manual = DOCS.map(read).join("");
  const flags = captures(outputOf(["serve", "--help"]), /^ {2}(--[\w-]+)/gm);
  assert.ok(flags.includes("--listen"));
  assert.deepEqual(
    flags.filter((flag) => !manual.includes(`\`${flag}`)),
    [],
  );
});

test("the protocol's first bot flies its flock", async (t) => {
  const daemon = await startDaemon(t);
  const source = exampleOf("docs/reference/protocol.md", "js");
  const ours = source.replaceAll("127.0.0.1:8080", new URL(daemon.url).host);
  assert.notEqual(ours, source);
  const bot = spawn(process.execPath, ["--input-type=module", "--eval", ours], { cwd: ROOT });
  atEnd(t, () => bot.kill());
  const lines = [];
  createInterface({ input: bot.stdout }).on("line", (line) => lines.push(line));

  const replies = () => lines.filter((line) => line.startsWith("reply"));
  await eventually("two replies", () => replies().length === 2);
  const outside = daemon.sql("SELECT id FROM admin_birds WHERE status = 'outside'");
  assert.equal(outside.length, 4);
});

test("the calculators' examples run", (t) => {
  const lines = runExample(t, exampleOf("docs/reference/loftd.md", "sh")).trim().split("\n");
  assert.ok(JSON.parse(lines[0]).stray.chance > 0);
  assert.ok(JSON.parse(lines[1]).hawk.visits > 0);
  assert.ok(JSON.parse(lines.at(-1)).looks);
});

test("the Lab's example prints what its page shows", (t) => {
  const [command, shown] = exampleOf("docs/reference/lab.md", "console").split("\n");
  const printed = JSON.parse(runExample(t, command.replace("$ ", "")));
  for (const [key, value] of Object.entries(JSON.parse(shown))) {
    assert.ok(printed[key] === value || Math.abs(printed[key] - value) < 1e-6, key);
  }
});
