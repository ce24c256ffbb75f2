// A cell tagged "gives-away" is blurred until the exercise above it is passed, or until the learner
// goes to it. Only what is shown changes: the notebook itself is left as it is. A solution is
// folded instead, and the record hears when it is opened.

import { ask } from "./maps.js";
import { isOurs } from "./ours.js";

const TAG = "gives-away";
const HANDS_IN = /\b(?:check|judge|think)\(\s*["']([^"']*)/;
const PASSED = `__import__("gamelib.course.map", fromlist=[""]).passed_so_far()`;
const RECORD = `__import__("gamelib.course.record", fromlist=[""])`;
const SOLUTION = /<summary>Solution<\/summary>|<details class="solution"/;
const VEILED = "last-coin-veiled";
const LABEL = "This gives away the exercise above. Solve that first, or click to look.";

function labelIn(cells) {
  const outputs = cells.find((cell) => cell.cell_type === "code")?.getOutputs() ?? [];
  const found = /data-veil="([^"]*)"/.exec(outputs.map(({ data }) => data?.["text/html"]).join());
  return found?.[1] ?? LABEL;
}

// Only the first solution below an exercise is that exercise's. A teacher may have added others.
function noteSolution(panel, fold) {
  if (!fold.open || !SOLUTION.test(fold.outerHTML) || !isOurs(panel)) return;
  const cells = panel.content.widgets;
  const above = cells.slice(0, cells.findIndex((cell) => cell.node.contains(fold)));
  const sources = above.map(({ model }) => model.sharedModel.getSource());
  const nearest = sources.findLast((source) => HANDS_IN.test(source) || SOLUTION.test(source));
  const name = HANDS_IN.exec(nearest)?.[1];
  if (name && !SOLUTION.test(nearest)) ask(panel, `${RECORD}.note_solution(${JSON.stringify(name)})`);
}

function watch(panel) {
  const { content: notebook, context } = panel;
  notebook.node.addEventListener("toggle", ({ target }) => noteSolution(panel, target), true);
  let passed = []; // On earlier days, which only the record knows.
  const lifted = new WeakSet(); // The exercises' cells. A veil never comes back.
  let label;

  function redraw() {
    let exercise;
    const veils = notebook.widgets.flatMap((cell) => {
      const { model } = cell;
      if (!model) return [];
      const above = model.getMetadata("tags")?.includes?.(TAG) ? exercise : undefined;
      if (model.type === "code" && HANDS_IN.test(model.sharedModel.getSource())) exercise = cell;
      return above ? [[cell, above]] : [];
    });
    for (const [cell, above] of veils) {
      if (passed.includes(HANDS_IN.exec(above.model.sharedModel.getSource())[1])) lifted.add(above);
      if (cell === notebook.activeCell || above.node.querySelector(".lc-passed")) lifted.add(above);
    }
    for (const [cell, above] of veils) {
      cell.node.dataset.veil ??= label ??= labelIn(notebook.model.sharedModel.cells);
      cell.toggleClass(VEILED, !lifted.has(above));
    }
    return veils.length;
  }

  context.ready.then(() => {
    if (!redraw()) return;
    let due = false;
    function soon() {
      if (!due) setTimeout(() => ((due = false), notebook.isDisposed || redraw()), 100);
      due = true;
    }
    ask(panel, PASSED).then((data) => {
      passed = data?.["text/plain"].split(" ") ?? [];
      soon();
    });
    const changes = new MutationObserver(soon);
    changes.observe(notebook.node, { childList: true, subtree: true });
    notebook.activeCellChanged.connect(redraw);
    notebook.disposed.connect(() => changes.disconnect());
  });
}

function activate(app) {
  app.docRegistry.addWidgetExtension("Notebook", { createNew: (panel) => void watch(panel) });
}

export default () => ({ id: "last-coin:veils", autoStart: true, activate });
