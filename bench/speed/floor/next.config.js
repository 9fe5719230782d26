import path from "node:path";

/** @type {import("next").NextConfig} */
const config = {
  poweredByHeader: false,
  // The product's own node_modules, and so its versions.
  turbopack: { root: path.join(import.meta.dirname, "../../..") },
};

export default config;
