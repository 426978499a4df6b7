// Builds the models named as arguments, or all: Blender, then the glTF validator, then gltfpack.
//
// A model is a script NAME.py in this folder that imports the `export` module; it becomes NAME.glb.
// A line "# gltfpack: OPTIONS" in the script adds to the packer's options.

import { execFileSync } from "node:child_process";
import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync } from "node:zlib";
import { validateBytes } from "gltf-validator";
import { pack } from "gltfpack";

const folder = fileURLToPath(new URL(".", import.meta.url));

// Keeps names, extras, UVs and constant tracks. Float positions leave each node's transform alone.
const PACK_OPTIONS = "-cc -ce ext -kn -km -ke -kv -vtf -vpf -ac".split(" ");

async function findModels() {
  const models = new Map();
  for (const file of (await readdir(folder)).filter((name) => name.endsWith(".py"))) {
    const source = await readFile(path.join(folder, file), "utf8");
    if (/^(from|import) export\b/m.test(source)) {
      models.set(path.parse(file).name, source.match(/^# gltfpack: (.+)$/m)?.[1].split(" ") ?? []);
    }
  }
  return models;
}

function runBlender(name, output) {
  const setUp = `import sys; sys.dont_write_bytecode = True; sys.path.append(${JSON.stringify(folder)})`;
  const options = ["-b", "--factory-startup", "--python-exit-code", "1", "--python-expr", setUp];
  // Blender takes the first Python on the PATH, and needs the system's, which has numpy.
  const env = { ...process.env, PATH: `/usr/bin${path.delimiter}${process.env.PATH}` };
  execFileSync("blender", [...options, "-P", path.join(folder, `${name}.py`), "--", output], {
    env,
    stdio: ["ignore", "ignore", "inherit"],
  });
}

async function validate(name, bytes) {
  const { issues, info } = await validateBytes(bytes);
  if (issues.numErrors > 0) {
    const errors = issues.messages.filter((issue) => issue.severity === 0);
    const lines = errors.slice(0, 10).map((issue) => `${issue.pointer}: ${issue.message}`);
    throw new Error(`${name} is not valid glTF:\n${lines.join("\n")}`);
  }
  return info;
}

async function compress(bytes, options) {
  let packed;
  await pack(["-i", "in.glb", "-o", "out.glb", ...PACK_OPTIONS, ...options], {
    read: () => bytes,
    write: (_file, data) => {
      packed = Buffer.from(data);
    },
  });
  return packed;
}

async function buildModel(name, options) {
  const scratch = await mkdtemp(path.join(tmpdir(), "loftkeeper-model-"));
  try {
    const exported = path.join(scratch, `${name}.glb`);
    runBlender(name, exported);
    const bytes = new Uint8Array(await readFile(exported));
    const { totalTriangleCount } = await validate(name, bytes);
    const packed = await compress(bytes, options);
    await writeFile(path.join(folder, `${name}.glb`), packed);
    const kilobytes = Math.round(brotliCompressSync(packed).length / 1000);
    console.log(`${name}.glb: ${totalTriangleCount} triangles, ${kilobytes} KB with Brotli`);
  } finally {
    await rm(scratch, { recursive: true });
  }
}

const models = await findModels();
const names = process.argv.length > 2 ? process.argv.slice(2) : [...models.keys()];
for (const name of names) {
  if (!models.has(name)) {
    throw new Error(`There is no model "${name}"; there are ${[...models.keys()].join(", ")}`);
  }
  await buildModel(name, models.get(name));
}
