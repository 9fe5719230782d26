import "./node-version.js";
import fs from "node:fs";
import { setUp } from "./steps.js";

if (fs.existsSync(".env")) process.loadEnvFile(".env");
await setUp(["build"]);
// In this same process, so that signals reach the server.
await import("../bin/pipsum.js");
