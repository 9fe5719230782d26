import "./node-version.js";
import { readCommandLine } from "../bin/command-line.js";
import { setUp } from "./steps.js";

// npm passes SIGTERM only to the shell that it ran this in, and some shells die without passing it on.
// The server would then keep the port for ever, so losing that parent counts as the signal.
const parent = process.ppid;
setInterval(() => {
  if (process.env.npm_lifecycle_event && process.ppid !== parent && !process.emit("SIGTERM")) process.exit(1);
}, 200).unref();

// --help, or a mistake, is answered before minutes of setting up.
readCommandLine(process.argv.slice(2));
await setUp(["build"]);
// In this same process, so that signals reach the server.
await import("../bin/pipsum.js");
