/** Whether all these cells lie whole on the stage, and clear of the card. */
export function areInSight(cells, card) {
  return cells.evaluateAll((cells, card) => {
    const [stage, cover] = [".stage", card].map((selector) => document.querySelector(selector).getBoundingClientRect());
    return cells.length > 0 && cells.map((cell) => cell.getBoundingClientRect()).every(({ left, right, top, bottom }) => {
      const isOnStage = left >= stage.left - 1 && right <= stage.right + 1 && top >= stage.top - 1 && bottom <= stage.bottom + 1;
      return isOnStage && (right <= cover.left || left >= cover.right || bottom <= cover.top || top >= cover.bottom);
    });
  }, card);
}
