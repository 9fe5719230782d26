import { cssFallbacks } from "./scripts/css-fallbacks.js";

export default { plugins: ["@tailwindcss/postcss", cssFallbacks] };
