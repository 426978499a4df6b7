import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { scratchFolder, startDaemon } from "../support/daemon.mjs";
import { Player } from "../support/player.mjs";
import { openRawConnection, requestText } from "../support/raw-connection.mjs";

const SCRIPT = Buffer.from("console.log('coo');\n".repeat(100));
const FILES = {
  "client/index.html": Buffer.from("<!doctype html><title>Loft</title>"),
  "client/empty.css": Buffer.alloc(0),
  "client/assets/main-1A2B.js": SCRIPT,
  "client/assets/main-1A2B.js.gz": gzipSync(SCRIPT),
  "client/assets/main-1A2B.js.br": brotliCompressSync(SCRIPT),
  "client/assets/town-3C4D.glb": randomBytes(8_000_000),
  "client/.hidden.html": "secret",
  "client/notes.db": "secret",
  "outside.html": "secret",
};

async function serveFiles(t) {
  const folder = scratchFolder(t);
  mkdirSync(path.join(folder, "client/assets"), { recursive: true });
  for (const [name, content] of Object.entries(FILES)) {
    writeFileSync(path.join(folder, name), content);
  }
  const daemon = await startDaemon(t, { "client-dir": path.join(folder, "client") });
  return { daemon, folder, player: new Player(daemon) };
}

test("files come whole, with their type, and only hashed ones are cached", async (t) => {
  const { player } = await serveFiles(t);
  const forever = "public, max-age=31536000, immutable";
  for (const [url, file, type, caching] of [
    ["/", "index.html", "text/html; charset=utf-8", "no-store"],
    ["/index.html?from=friend", "index.html", "text/html; charset=utf-8", "no-store"],
    ["/empty.css", "empty.css", "text/css; charset=utf-8", "no-store"],
    ["/assets/main-1A2B.js", "assets/main-1A2B.js", "text/javascript; charset=utf-8", forever],
    ["/assets/town-3C4D.glb", "assets/town-3C4D.glb", "model/gltf-binary", forever],
  ]) {
    const { bytes, headers } = await player.get(url);
    assert.ok(bytes.equals(FILES[`client/${file}`]), url);
    assert.equal(headers["content-type"], type);
    assert.equal(headers["cache-control"], caching);
    assert.equal(headers["x-content-type-options"], "nosniff");
    assert.match(headers["content-security-policy"], /default-src 'self'/);
  }
  assert.equal((await player.get("/assets/gone-5E6F.js")).headers["cache-control"], "no-store");
});

test("a file comes in the best encoding that the browser takes", async (t) => {
  const { player } = await serveFiles(t);
  for (const [accepted, encoding, extension] of [
    ["gzip, deflate, br, zstd", "br", ".br"],
    ["GZIP, deflate", "gzip", ".gz"],
    ["br;q=0, gzip;q=0.5", "gzip", ".gz"],
    ["br;Q=0, gzip", "gzip", ".gz"],
    ["br\t; q=0.000 ,gzip ;Q=0", undefined, ""],
    ["br;q=0.2, gzip;q=0.8", "gzip", ".gz"],
    ["br;q=0.5, identity", undefined, ""],
    [["deflate", "gzip"], "gzip", ".gz"],
    ["*", "br", ".br"],
    ["*, br;q=0", "gzip", ".gz"],
    ["*;q=0", undefined, ""],
    ["zebra, brotli, gzipped", undefined, ""],
    ["identity", undefined, ""],
  ]) {
    const answer = await player.get("/assets/main-1A2B.js", { "accept-encoding": accepted });
    assert.equal(answer.headers["content-encoding"], encoding, `${accepted}`);
    assert.equal(answer.headers.vary, "accept-encoding");
    assert.deepEqual(answer.bytes, FILES[`client/assets/main-1A2B.js${extension}`]);
  }
  const page = await player.get("/", { "accept-encoding": "br, gzip" });
  assert.deepEqual(page.bytes, FILES["client/index.html"]);
});

test("nothing is served from outside the client, nor its hidden or unknown files", async (t) => {
  const { daemon, folder } = await serveFiles(t);
  for (const url of [
    "/../outside.html",
    "/assets/../../outside.html",
    "/%2e%2e/outside.html",
    "/..%2foutside.html",
    "/index.html%00.css",
    `/${folder}/outside.html`,
    "/.hidden.html",
    "/notes.db",
    "/assets/main-1A2B.js.gz",
    "/assets/",
  ]) {
    const connection = await openRawConnection(daemon, requestText("GET", url));
    const text = await connection.rest();
    assert.doesNotMatch(text, /^HTTP\S* 200|secret/, url);
  }
});

test("a download that stalls or is dropped holds nobody up, and can go on", async (t) => {
  const { daemon, player } = await serveFiles(t);
  const [stalled, dropped] = [await openRawConnection(daemon), await openRawConnection(daemon)];
  for (const connection of [stalled, dropped]) {
    connection.socket.pause();
    await connection.write(requestText("GET", "/assets/town-3C4D.glb"));
  }
  assert.equal((await player.get("/assets/town-3C4D.glb")).status, 200);
  await daemon.idle();
  dropped.socket.resetAndDestroy();
  await player.get("/");
  await daemon.idle();
  stalled.socket.resume();
  const model = FILES["client/assets/town-3C4D.glb"];
  assert.ok((await stalled.response()).body === model.toString("latin1"));
});

test("the licence of each library in the client is served", async (t) => {
  const read = (file) => readFileSync(new URL(`../../../${file}`, import.meta.url), "utf8");
  const { headers, bytes } = await new Player(await startDaemon(t)).get("/licences.txt");
  assert.equal(headers["content-type"], "text/plain; charset=utf-8");
  const { dependencies } = JSON.parse(read("package.json"));
  for (const name of [...Object.keys(dependencies), "@preact/signals-core"]) {
    assert.ok(bytes.includes(read(`node_modules/${name}/LICENSE`).trim()), name);
  }
  assert.match(String(bytes), /meshoptimizer.*\nCopyright/);
});
