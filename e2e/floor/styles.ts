import postcss from "postcss";
import { compat, isTooNew } from "./support";

const { properties, selectors, types, "at-rules": atRules } = compat.css;
const FUNCTIONS = { ...types, ...types.color, ...types.image, ...types.gradient };
const NEW_UNITS = /\d(cq(?:[whib]|min|max)|r?lh|r?cap|rex|rch|r?ic)\b/g;

/** What an `@supports not` rule asks about, where that is not the feature's own name. */
const STANDS_FOR = { "the unit dvh": "dvh", rotate: "translate", scale: "translate" };

const namesIn = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1]);
const siblings = (node) => node.parent.nodes.filter((other) => other.type === "decl" && other !== node);

function newInValue({ prop, value }) {
  const keywords = value.split(/[\s,]+/).filter((word) => /^[a-z-]+$/.test(word));
  return [
    ...namesIn(value, /([a-z-]+)\(/g)
      .filter((name) => isTooNew(FUNCTIONS[name]))
      .map((name) => `${name}()`),
    ...namesIn(value, NEW_UNITS).map((unit) => `the unit ${unit}`),
    ...namesIn(value, /\d([dsl]v[hw])\b/g).map((unit) => `the unit ${unit}`),
    ...keywords
      .filter((word) => isTooNew(properties[prop]?.[word], { prefixed: true }))
      .map((word) => `${prop}: ${word}`),
  ];
}

function newInDeclaration(node) {
  const hasPrefixed = siblings(node).some(({ prop }) => prop === `-webkit-${node.prop}`);
  if (isTooNew(properties[node.prop], { prefixed: hasPrefixed })) return [node.prop];
  // A browser skips a value that it cannot read and keeps the one before, unless the value is only read later.
  const isReadLater = node.prop.startsWith("--") || node.value.includes("var(");
  const hasFallback = siblings(node).some(
    (other) => other.prop === node.prop && newInValue(other).length === 0,
  );
  return hasFallback && !isReadLater ? [] : newInValue(node);
}

function newInNode(node): string[] {
  if (node.type === "decl") return newInDeclaration(node);
  if (node.type === "atrule") {
    if (node.name === "media" && /[<>]/.test(node.params)) return ["a range in @media"];
    return isTooNew(atRules[node.name]) ? [`@${node.name}`] : [];
  }
  if (node.type !== "rule") return [];
  const pseudos = namesIn(node.selector, /(?<!\\):([a-z][a-z-]*)/g).filter((name) =>
    isTooNew(selectors[name]),
  );
  return [...(node.parent.type === "rule" ? ["nesting"] : []), ...pseudos.map((name) => `:${name}`)];
}

/** What a style sheet uses, with no fallback and outside @supports, that the oldest browsers lack. */
export function newInStyles(source: string): string[] {
  const root = postcss.parse(source);
  const fallbacks: { lacking: string; selector: string }[] = [];
  root.walkAtRules("supports", (block) => {
    if (block.params.startsWith("not")) {
      block.walkRules(
        ({ selectors }) =>
          void fallbacks.push(...selectors.map((selector) => ({ lacking: block.params, selector }))),
      );
    }
    block.remove();
  });
  const hasFallback = (node, name: string) =>
    node.parent.selectors?.every((own: string) =>
      fallbacks.some(
        ({ lacking, selector }) => selector === own && lacking.includes(STANDS_FOR[name] ?? name),
      ),
    );
  const found = new Set<string>();
  root.walk((node) => newInNode(node).forEach((name) => hasFallback(node, name) || found.add(name)));
  return [...found];
}
