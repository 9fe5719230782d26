import { parse } from "acorn";
import { full } from "acorn-walk";
import { compat, isTooNew } from "./support";

const { api, javascript } = compat;
const GLOBALS = { ...api, ...javascript.builtins };
const GLOBAL_OBJECTS = {
  window: "Window",
  self: "Window",
  globalThis: "Window",
  document: "Document",
  navigator: "Navigator",
  crypto: "Crypto",
  performance: "Performance",
  screen: "Screen",
};

/** Without types, a method is known only by its name. These are the types whose methods a page calls. */
const TYPES = [
  ...[
    "Array",
    "ArrayBuffer",
    "Date",
    "Iterator",
    "Map",
    "Number",
    "RegExp",
    "Set",
    "String",
    "Uint8Array",
    "WeakMap",
  ].map((name) => javascript.builtins[name]),
  ...[
    "AbortSignal",
    "Blob",
    "Document",
    "Element",
    "Headers",
    "HTMLDialogElement",
    "HTMLElement",
    "HTMLFormElement",
    "HTMLInputElement",
    "Response",
    "URLSearchParams",
  ].map((name) => api[name]),
];

/** A name counts only if no type has had a method of that name all along. */
function isNewMethod(name: string) {
  const methods = TYPES.filter((type) => Object.hasOwn(type, name)).map((type) => type[name]);
  return methods.length > 0 && methods.every((method) => isTooNew(method));
}

const own = (table, key: string) => (table && Object.hasOwn(table, key) ? table[key] : undefined);

function newMember({ object, property, computed }) {
  if (computed || object.type !== "Identifier") return null;
  const owner = own(GLOBALS, own(GLOBAL_OBJECTS, object.name) ?? object.name);
  const feature = own(owner, `${property.name}_static`) ?? own(owner, property.name);
  return isTooNew(feature) ? `${object.name}.${property.name}` : null;
}

function newFeatureOf(node) {
  switch (node.type) {
    case "StaticBlock":
      return "class static block";
    case "Literal":
      return node.regex && /(?<!\\)\(\?<[=!]/.test(node.regex.pattern) ? "lookbehind" : null;
    case "Identifier":
      return isTooNew(own(GLOBALS, node.name) ?? (/[A-Z]/.test(node.name) && own(api.Window, node.name)))
        ? node.name
        : null;
    case "MemberExpression":
      return newMember(node);
    case "CallExpression": {
      const name = !node.callee.computed && node.callee.property?.name;
      return name && isNewMethod(name) && !own(GLOBALS, node.callee.object.name) ? `.${name}()` : null;
    }
  }
}

/** The syntax and APIs in a script that the oldest browsers lack. It cannot tell whether a use is guarded. */
export function newInScript(source: string): string[] {
  const found = new Set<string>();
  try {
    // The oldest browsers read all of ES2022 but static blocks and lookbehind.
    full(parse(source, { ecmaVersion: 2022 }), (node) => found.add(newFeatureOf(node) ?? ""));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    found.add("syntax after ES2022");
  }
  return [...found].filter(Boolean);
}
