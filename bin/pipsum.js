#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { register } from "tsx/esm/api";
import { readEnvFile } from "../scripts/env-file.js";

for (const [name, value] of Object.entries(readEnvFile(".env"))) process.env[name] ??= value;
register({ tsconfig: fileURLToPath(new URL("../tsconfig.json", import.meta.url)) });
const { main } = await import("./main.js");
await main(process.argv.slice(2));
