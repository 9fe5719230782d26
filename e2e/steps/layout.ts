import type { Page } from "@playwright/test";

/** Runs in the page. Judges what is drawn: each line of text, each picture and each button. */
function findMisfits() {
  const SLACK = 2;
  const root = document.querySelector("dialog[open]") ?? document.querySelector(".screen")!;
  const faults = new Set<string>();
  const nameOf = (element: Element) =>
    `<${element.localName}> ${(element.ariaLabel ?? element.getAttribute("src") ?? element.textContent!).slice(0, 40)}`;
  const isShown = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.parentElement!.closest("svg, .pointer-events-none") &&
    getComputedStyle(element).clipPath === "none";
  const elements = [...root.querySelectorAll("*")].filter(isShown);

  for (const box of [document.documentElement, root, ...elements]) {
    const scrolls = box === document.documentElement || /auto|scroll/.test(getComputedStyle(box).overflow);
    const spare = Math.max(box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight);
    if (scrolls && spare > SLACK) faults.add(`${nameOf(box)} scrolls`);
  }

  const marks = elements.flatMap((element) => {
    const own = element.getBoundingClientRect();
    if (element.matches("img, svg, button, a")) return [{ element, ...own.toJSON() }];
    const { fontSize, textOverflow, webkitLineClamp } = getComputedStyle(element);
    const em = parseFloat(fontSize);
    const isCut = textOverflow === "ellipsis" || webkitLineClamp !== "none";
    if (isCut && element.scrollWidth > element.clientWidth && own.width < 2.5 * em)
      faults.add(`${nameOf(element)} is cut too short to read`);
    return [...element.childNodes]
      .filter((node) => node instanceof Text && node.data.trim())
      .flatMap((node) => {
        const range = new Range();
        range.selectNode(node);
        return [...(isCut ? [own] : range.getClientRects())];
      })
      .map(({ left, right, top, bottom }) => {
        // A line's box is much taller than its letters.
        const middle = (top + bottom) / 2;
        return { element, left, right, top: middle - 0.35 * em, bottom: middle + 0.35 * em };
      });
  });

  const isBox = (element: Element) => {
    const { backgroundColor, overflow } = getComputedStyle(element);
    return backgroundColor !== "rgba(0, 0, 0, 0)" || overflow !== "visible";
  };
  for (const [place, mark] of marks.entries()) {
    for (let box = mark.element; root.contains(box); box = box.parentElement) {
      if (!isBox(box)) continue;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      if (Math.max(left - mark.left, mark.right - right, top - mark.top, mark.bottom - bottom) > SLACK)
        faults.add(`${nameOf(mark.element)} sticks out of ${nameOf(box)}`);
    }
    for (const other of marks.slice(place + 1)) {
      const across = Math.min(mark.right, other.right) - Math.max(mark.left, other.left);
      const down = Math.min(mark.bottom, other.bottom) - Math.max(mark.top, other.top);
      if (Math.min(across, down) > SLACK && !mark.element.contains(other.element))
        faults.add(`${nameOf(mark.element)} overlaps ${nameOf(other.element)}`);
    }
  }
  return [...faults];
}

export const TABLETS = ["1024x768", "768x1024", "1366x768", "375x667"];
export const PROJECTORS = ["1024x768", "1366x768", "1920x1080"];

/** Changes the window's size, and waits until whatever measures itself has been drawn again. */
export async function resize(page: Page, size: string) {
  const [width, height] = size.split("x").map(Number);
  await page.setViewportSize({ width, height });
  await page.evaluate(async () => {
    await document.fonts.ready;
    for (let frame = 0; frame < 3; frame += 1) await new Promise(requestAnimationFrame);
  });
}

/** Whatever scrolls, overlaps or sticks out of its box on a `.screen`, or in its open dialog, at each size. */
export async function misfits(page: Page, sizes: string[]) {
  const found: string[] = [];
  for (const size of sizes) {
    await resize(page, size);
    found.push(...(await page.evaluate(findMisfits)).map((fault) => `${size}: ${fault}`));
  }
  return found;
}
