import fs from "node:fs";
import path from "node:path";

/** @param {string} folder */
function linksIn(folder) {
  const names = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
  return names.flatMap((name) =>
    name.startsWith("@") ? fs.readdirSync(path.join(folder, name)).map((inner) => `${name}/${inner}`) : name,
  );
}

/**
 * Turbopack has the server import "pg" as "pg-<hash>", through a symbolic link in .next/node_modules. `npm pack` drops
 * links, and npm may install "pg" elsewhere, so this puts the packages' own names back and removes the links.
 * @param {string} root
 */
export function restorePlainImports(root) {
  const [links, server] = [path.join(root, ".next/node_modules"), path.join(root, ".next/server")];
  const names = linksIn(links).map((alias) => ({ alias, name: alias.replace(/-[\da-f]{16}$/, "") }));
  for (const { alias, name } of names) {
    const plain = path.join(root, "node_modules", name);
    if (!fs.existsSync(plain) || fs.realpathSync(plain) !== fs.realpathSync(path.join(links, alias))) {
      throw new Error(`The build imports ${alias}, which is not the package in ${plain}.`);
    }
  }
  for (const entry of fs.readdirSync(server, { recursive: true, encoding: "utf8" })) {
    if (!entry.endsWith(".js")) continue;
    const built = fs.readFileSync(path.join(server, entry), "utf8");
    const plain = names.reduce((text, { alias, name }) => text.replaceAll(alias, name), built);
    if (plain !== built) fs.writeFileSync(path.join(server, entry), plain);
  }
  fs.rmSync(links, { recursive: true, force: true });
}
