const TRANSFORMS = ["translate", "rotate", "scale"];
const TRANSFORM = TRANSFORMS.map((name) => `var(--old-${name},)`).join(" ");
const NO_TRANSFORMS = "not (translate: 0)";
const DVH = /(?<=\d)dvh\b/g;

/**
 * Chrome 99 has neither the unit `dvh` nor the properties `translate`, `rotate` and `scale`, and neither Tailwind
 * nor Next.js makes up for that. This follows each rule that uses one with a rule for such browsers.
 * @type {import("postcss").Plugin}
 */
export const cssFallbacks = {
  postcssPlugin: "css-fallbacks",
  OnceExit(root, { AtRule, Rule, list }) {
    /** @type {[import("postcss").Rule, string, import("postcss").DeclarationProps[]][]} */
    const fallbacks = [];
    root.walkDecls(({ parent, prop, value }) => {
      if (!(parent instanceof Rule) || /^(from|to|\d)/.test(parent.selector)) return;
      if (TRANSFORMS.includes(prop)) {
        const own = {
          prop: `--old-${prop}`,
          value: value === "none" ? "initial" : `${prop}(${list.space(value).join(", ")})`,
        };
        fallbacks.push([parent, NO_TRANSFORMS, [own, { prop: "transform", value: TRANSFORM }]]);
      } else if (value.match(DVH)) {
        fallbacks.push([parent, "not (height: 1dvh)", [{ prop, value: value.replace(DVH, "vh") }]]);
      }
    });
    for (const [rule, params, nodes] of fallbacks) {
      rule.after(
        new AtRule({ name: "supports", params }).append(
          new Rule({ selector: rule.selector }).append(...nodes),
        ),
      );
    }
    // An element must not inherit its parent's transform.
    if (fallbacks.some(([, params]) => params === NO_TRANSFORMS)) {
      const resets = TRANSFORMS.map((name) => `--old-${name}: initial`).join("; ");
      root.append(`@layer base { @supports ${NO_TRANSFORMS} { *, ::before, ::after { ${resets} } } }`);
    }
  },
};
