import assert from "node:assert/strict";
import axe from "axe-core";

/** Whether all these cells lie whole on the stage, and clear of the card. */
export function areInSight(cells, card) {
  return cells.evaluateAll((cells, card) => {
    const [stage, cover] = [".stage", card].map((selector) => document.querySelector(selector).getBoundingClientRect());
    return (
      cells.length > 0 &&
      cells
        .map((cell) => cell.getBoundingClientRect())
        .every(({ left, right, top, bottom }) => {
          const isOnStage =
            left >= stage.left - 1 && right <= stage.right + 1 && top >= stage.top - 1 && bottom <= stage.bottom + 1;
          return (
            isOnStage && (right <= cover.left || left >= cover.right || bottom <= cover.top || top >= cover.bottom)
          );
        })
    );
  }, card);
}

/** Runs in the page: the controls whose words spill out of them, or that stick out of the window's sides. */
export function overflowing() {
  return [...document.querySelectorAll("#app :is(button, select, input, th, .gauge)")]
    .filter((control) => {
      const box = control.getBoundingClientRect();
      if (!control.checkVisibility({ visibilityProperty: true })) return false;
      const texts = document.createTreeWalker(control, NodeFilter.SHOW_TEXT);
      for (let text; (text = texts.nextNode());) {
        const range = document.createRange();
        range.selectNode(text);
        const { left, right, top, bottom, width } = range.getBoundingClientRect();
        const isShown = width > 0 && text.parentElement.getBoundingClientRect().width > 1;
        if (isShown && (left < box.left - 1 || right > box.right + 1 || top < box.top - 3 || bottom > box.bottom + 3))
          return true;
      }
      return box.left < -1 || box.right > innerWidth + 1;
    })
    .map((control) => control.textContent || control.ariaLabel);
}

/** Fails if axe finds a fault, or a control does not fit. */
export async function assertAccessible(page, screen) {
  await page.evaluate(() => {
    const ofContent = document.getAnimations().filter(({ effect }) => !effect.target.closest("[aria-hidden]"));
    return Promise.allSettled(ofContent.map(({ finished }) => finished));
  });
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  assert.deepEqual(
    [...faults, ...(await page.evaluate(overflowing))].map((fault) => `${screen}: ${fault}`),
    [],
  );
}

/** Runs in the page: any words that are cut off, or that spill sideways out of a box around them or the window. */
export function cutWords() {
  // A player's name, in `bdi`, may be of any length, and so ends in an ellipsis.
  const faults = [];
  const texts = document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT);
  const spills = (rect, box) => rect.left < box.left - 1.5 || rect.right > box.right + 1.5;
  const isCut = (rect, element) => {
    const { display, position, overflowY } = getComputedStyle(element);
    const box = element.getBoundingClientRect();
    const isBox = display !== "inline" && display !== "contents" && box.width > 0;
    const isClipped = /hidden|clip/.test(overflowY) && (rect.top < box.top - 4 || rect.bottom > box.bottom + 4);
    if (isBox && (spills(rect, box) || isClipped)) return true;
    const isOutermost = position === "fixed" || position === "absolute" || /auto|scroll/.test(overflowY);
    return isOutermost ? spills(rect, { left: 0, right: innerWidth }) : isCut(rect, element.parentElement);
  };
  const isForReaders = (element) =>
    element && (getComputedStyle(element).clipPath === "inset(50%)" || isForReaders(element.parentElement));
  for (let text; (text = texts.nextNode());) {
    const parent = text.parentElement;
    if (!text.data.trim() || parent.closest("svg, option, bdi") || isForReaders(parent)) continue;
    if (!parent.checkVisibility({ visibilityProperty: true })) continue;
    const range = document.createRange();
    range.selectNode(text);
    if (isCut(range.getBoundingClientRect(), parent)) faults.push(text.data);
  }
  const ruler = document.createElement("canvas").getContext("2d");
  const ARROW = 18;
  for (const list of document.querySelectorAll("#app select")) {
    const shown = list.selectedOptions[0]?.text ?? "";
    ruler.font = getComputedStyle(list).font;
    if (list.checkVisibility() && ruler.measureText(shown).width > list.clientWidth - ARROW) faults.push(shown);
  }
  return faults;
}
