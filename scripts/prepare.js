// A package holds a finished build, since its folder may be read-only, and Turbopack cannot build under node_modules.
// "prepare" is the one script that npm runs both for `npm pack` and for an install from Git.
import "./node-version.js";
import fs from "node:fs";
import { ROOT } from "./run.js";
import { buildPackage } from "./steps.js";

// npm also runs it after a plain `npm install` in this folder, which asks for no build.
const { npm_command: command = "", npm_config_local_prefix: project = "." } = process.env;
const isOwnInstall = ["install", "ci"].includes(command) && fs.realpathSync(project) === ROOT;

if (!isOwnInstall) await buildPackage();
