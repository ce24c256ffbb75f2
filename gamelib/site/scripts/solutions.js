// Tells the record when an exercise's solution is opened. It goes in turn, so before any later check.

import { python } from "./runs.js";

export function watchSolutions() {
  for (const fold of document.querySelectorAll("details")) {
    const exercise = fold.closest(".step")?.querySelector(".exercise")?.id;
    if (!exercise || !fold.matches(".solution")) continue;
    fold.ontoggle = () => fold.open && python.ask("cells.note_solution", { exercise }).catch(() => {});
  }
}
