// Builds the client into the folder named by the first argument. Everything under assets/ has a
// hash in its name, so loftd lets browsers keep it. Each file gets compressed twins (.br, .gz).

import { createHash } from "node:crypto";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build } from "esbuild";
import { licencesOf } from "./licences.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const outdir = path.resolve(process.argv[2]);

async function emit(file, contents) {
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(file, contents);
  if (!/\.(woff2|png)$/.test(file)) {
    await writeFile(`${file}.br`, brotliCompressSync(contents));
    await writeFile(`${file}.gz`, gzipSync(contents, { level: 9 }));
  }
}

const BUNDLING = {
  absWorkingDir: root,
  bundle: true,
  target: "es2022",
  minify: true,
  write: false,
};

const HASHING = { ...BUNDLING, outdir: path.join(outdir, "assets"), entryNames: "[name]-[hash]" };

const code = await build({
  ...HASHING,
  entryPoints: ["src/main.tsx", "src/ui/styles/style.css", "src/console/console.css"],
  loader: { ".glb": "file", ".woff2": "file", ".svg": "file", ".glsl": "text" },
  splitting: true,
  format: "esm",
  metafile: true,
});

const icons = await build({
  ...HASHING,
  entryPoints: ["src/icon.svg", "src/install/*.png"],
  loader: { ".svg": "copy", ".png": "copy" },
});

// A service worker keeps its name, and must lie beside the page that it serves.
const worker = await build({ ...BUNDLING, entryPoints: ["src/install/worker.ts"], outdir });

const assets = [...code.outputFiles, ...icons.outputFiles];
const assetNames = assets.map((output) => path.basename(output.path)).sort();

/** Turns a placeholder, such as {{main.js}}, into the hashed file's URL. */
function assetUrl(placeholder, name, extension) {
  const file = assetNames.find(
    (base) => base.startsWith(`${name}-`) && base.endsWith(`.${extension}`),
  );
  if (!file) {
    throw new Error(`The build made no file for ${placeholder}`);
  }
  return `assets/${file}`;
}

async function withAssetUrls(template) {
  const text = await readFile(path.join(root, template), "utf8");
  return text.replace(/\{\{([\w-]+)\.(\w+)\}\}/g, assetUrl);
}

await rm(outdir, { recursive: true, force: true });
for (const output of [...assets, ...worker.outputFiles]) {
  await emit(output.path, output.contents);
}
const manifest = await withAssetUrls("src/install/manifest.webmanifest");
await emit(path.join(outdir, "manifest.webmanifest"), manifest);
// Messengers keep a preview by its address, so the picture for one keeps its name.
await emit(path.join(outdir, "mix.png"), await readFile(path.join(root, "src/replay/mix.png")));
const inputs = Object.keys(code.metafile.inputs).map((input) => path.resolve(root, input));
await emit(path.join(outdir, "licences.txt"), await licencesOf(inputs));

// An open page compares this with the server's, to learn of an upgrade.
const page = await withAssetUrls("src/index.html");
const buildId = createHash("sha256").update(page).update(assetNames.join()).digest("hex");
await emit(path.join(outdir, "index.html"), page.replace("{{build}}", buildId.slice(0, 16)));
