import { SETTING_NAMES } from "./parse";
import { PROVIDER_SETTING_NAMES } from "./providers";

/** Read by the tests and by deploy/compose.yaml, and never by the server. */
const FOR_TOOLS = ["PIPSUM_CHROMIUM", "PIPSUM_FIREFOX", "PIPSUM_TEST_POSTGRES", "PIPSUM_CERTIFICATES"];

/** Names that look like ours and are not, as a misspelt one does. Kubernetes makes such names, so none is refused. */
export function unknownSettings(variables: Record<string, string | undefined>): string[] {
  const known = new Set([...SETTING_NAMES, ...PROVIDER_SETTING_NAMES, ...FOR_TOOLS]);
  return Object.keys(variables).filter((name) => /^pipsum_/i.test(name) && !known.has(name));
}
