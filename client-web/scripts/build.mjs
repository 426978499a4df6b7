// Builds the client into the folder named by the first argument. Everything under assets/ has a
// hash in its name, so loftd lets browsers keep it. Each file gets compressed twins (.br, .gz).

import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build } from "esbuild";

const root = fileURLToPath(new URL("..", import.meta.url));
const outdir = path.resolve(process.argv[2]);

async function emit(file, contents) {
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(file, contents);
  if (!file.endsWith(".woff2")) {
    await writeFile(`${file}.br`, brotliCompressSync(contents));
    await writeFile(`${file}.gz`, gzipSync(contents, { level: 9 }));
  }
}

const { outputFiles } = await build({
  absWorkingDir: root,
  entryPoints: { main: "src/main.tsx", style: "src/ui/style.css", icon: "src/icon.svg" },
  outdir: path.join(outdir, "assets"),
  entryNames: "[name]-[hash]",
  loader: { ".glb": "file", ".woff2": "file", ".svg": "copy", ".glsl": "text" },
  bundle: true,
  splitting: true,
  format: "esm",
  target: "es2022",
  minify: true,
  write: false,
});

/** Turns a placeholder of index.html, such as {{main.js}}, into the hashed file's URL. */
function assetUrl(_placeholder, name, extension) {
  const file = outputFiles
    .map((output) => path.basename(output.path))
    .find((base) => base.startsWith(`${name}-`) && base.endsWith(`.${extension}`));
  if (!file) {
    throw new Error(`index.html names ${name}.${extension}, which the build did not make`);
  }
  return `assets/${file}`;
}

await rm(outdir, { recursive: true, force: true });
for (const output of outputFiles) {
  await emit(output.path, output.contents);
}
const page = await readFile(path.join(root, "src/index.html"), "utf8");
await emit(path.join(outdir, "index.html"), page.replace(/\{\{(\w+)\.(\w+)\}\}/g, assetUrl));
