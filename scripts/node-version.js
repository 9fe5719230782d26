// Imported first, so that an old Node gets this message and not an error from newer code.
const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Pipsum needs Node.js 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}
