#!/usr/bin/env node
import "../scripts/node-version.js";
import { fileURLToPath } from "node:url";
import { readCommandLine } from "./command-line.js";

const order = readCommandLine(process.argv.slice(2));

// Loaded only now: Node links every static import before it runs the check of its own version.
const { getReady } = await import("../scripts/ready.js");
await getReady();

const { register } = await import("tsx/esm/api");
register({ tsconfig: fileURLToPath(new URL("../tsconfig.json", import.meta.url)) });
const { main } = await import("./main.js");
await main(order);
