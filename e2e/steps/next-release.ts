import fs from "node:fs";
import path from "node:path";
import { actionIds, ROOT } from "../../bench/client";

const SKIPPED = /[\\/]\.next[\\/]cache$|\.map$/;

/**
 * A copy of this Pipsum as another build would differ from it: each server action has a new id, and each script
 * that names one has a new file name. Building twice would take minutes.
 */
export function copyAsNextRelease(root: string) {
  for (const name of [
    ".next",
    "bin",
    "lib",
    "prisma",
    "public",
    "scripts",
    "next.config.js",
    "package.json",
    "tsconfig.json",
  ]) {
    const options = {
      recursive: true,
      verbatimSymlinks: true,
      filter: (file: string) => !SKIPPED.test(file),
    };
    fs.cpSync(path.join(ROOT, name), path.join(root, name), options);
  }
  fs.symlinkSync(path.join(ROOT, "node_modules"), path.join(root, "node_modules"), "junction");

  const textsIn = (folder: string) =>
    fs
      .readdirSync(path.join(root, folder), { recursive: true, encoding: "utf8" })
      .filter((name) => /\.(js|json)$/.test(name))
      .map((name) => path.join(root, folder, name))
      .map((file) => ({ file, text: fs.readFileSync(file, "utf8") }));
  // An id's first two digits describe its arguments.
  const ids = [...actionIds().values()].flat();
  const renamed = new Map(ids.map((id) => [id, id.slice(0, 2) + [...id.slice(2)].reverse().join("")]));
  const scripts = textsIn(".next/static");
  for (const { file, text } of scripts) {
    if (ids.some((id) => text.includes(id))) renamed.set(path.basename(file), `next-${path.basename(file)}`);
  }
  const pattern = new RegExp([...renamed.keys()].join("|").replaceAll(".", "\\."), "g");
  const rename = (text: string) => text.replace(pattern, (found) => renamed.get(found)!);
  for (const { file, text } of [...scripts, ...textsIn(".next/server")]) {
    fs.rmSync(file);
    fs.writeFileSync(rename(file), rename(text));
  }
  return root;
}
