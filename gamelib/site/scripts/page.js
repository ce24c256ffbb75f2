// Starts each part of a page.

import { startBoards } from "./boards.js";
import { startCells } from "./cells.js";
import { showWork } from "./dialogs.js";
import { startLanguages } from "./languages.js";
import { startPractice } from "./practice.js";
import { startProgress } from "./progress.js";
import { folder, settings, words } from "./settings.js";
import { watchSolutions } from "./solutions.js";
import { startSteps } from "./steps.js";
import { Work } from "./work.js";

startPractice();
startBoards();
startProgress();
startLanguages();
if (settings.lesson) {
  startSteps();
  startCells();
  watchSolutions();
}

document.getElementById("my-work").onclick = () => {
  const work = new Work(folder, settings);
  showWork(work, words, async () => {});
};

document.addEventListener("click", (event) => {
  const link = event.target.closest("[data-share]");
  if (!link || !(navigator.share || navigator.clipboard)) return;
  event.preventDefault();
  const { share: text, copied } = link.dataset;
  const copy = async () => {
    await navigator.clipboard.writeText(`${text} ${link.href}`);
    link.textContent = copied;
  };
  if (!navigator.share) copy();
  else navigator.share({ text, url: link.href }).catch(({ name }) => name === "AbortError" || copy());
});
