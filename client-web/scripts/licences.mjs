// Gathers the licences of what the bundle takes from others, for loftd to serve beside it.

import { readFile } from "node:fs/promises";
import path from "node:path";

const PREAMBLE = "Loftkeeper's web client includes these libraries and fonts by others.";
const RULE = "=".repeat(78);

const packageOf = (file) => /^.*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0];

/** three.js keeps other people's code in libs/, each file under a notice of its own. */
async function vendoredNotice(file) {
  const [comment] = /^(\/\/.*\n)+/.exec(await readFile(file, "utf8")) ?? [];
  if (!comment) {
    throw new Error(`${file} is bundled, but does not begin with a notice of its licence`);
  }
  return `It includes ${path.basename(file)}:\n${comment.replace(/^\/\/ ?/gm, "")}`;
}

async function sectionOf(folder, files) {
  const { name, version } = JSON.parse(await readFile(path.join(folder, "package.json"), "utf8"));
  const licence = await readFile(path.join(folder, "LICENSE"), "utf8");
  const vendored = files.filter((file) => packageOf(file) === folder && file.includes("/libs/"));
  const notices = await Promise.all(vendored.map(vendoredNotice));
  return [`${RULE}\n${name} ${version}\n${RULE}`, licence.trim(), ...notices].join("\n\n");
}

/** `files` are the absolute paths of the bundle's inputs. */
export async function licencesOf(files) {
  const folders = [...new Set(files.map(packageOf))].filter(Boolean).sort();
  const sections = await Promise.all(folders.map((folder) => sectionOf(folder, files)));
  return `${[PREAMBLE, ...sections].join("\n\n\n")}\n`;
}
