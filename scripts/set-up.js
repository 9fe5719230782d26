import "./node-version.js";
import { setUp } from "./steps.js";

await setUp(process.argv.slice(2));
