// This extension is loaded for every notebook, and must change only those that use gamelib.

const OURS = "last-coin-lesson"; // A class of such a notebook's panel.

const usesGamelib = (cell) =>
  cell.cell_type === "code" &&
  (/\bgamelib\b/.test(cell.getSource()) ||
    cell.getOutputs().some(({ data }) => /class="still-note"/.test(data?.["text/html"])));

export function isOurs(panel) {
  if (!panel) return false;
  if (!panel.hasClass(OURS) && panel.model?.sharedModel.cells?.some(usesGamelib)) {
    panel.addClass(OURS);
  }
  return panel.hasClass(OURS);
}

// A notebook that has just been opened has no cells yet.
export async function turnsOutOurs(panel) {
  await panel?.context?.ready;
  return isOurs(panel);
}
