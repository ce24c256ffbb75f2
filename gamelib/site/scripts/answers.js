// The one home of what a learner has written for the lessons' cells, in whichever language or place.
//
// A cell's key is "01_counting/3a6c2625". It has versions, the newest first, and that one is shown.
// Typing replaces the version that was being typed in, and no other. notebook/forms.py says what
// a version holds, and browser/answers.py shows them in a notebook.

import { remembered } from "./remembered.js";

/**
 * @typedef {{fields?: string[], code?: string, source?: string}} Answer
 * @typedef {Answer & {at: number}} Version
 * @typedef {{id: string, cell_type: string, source: string | string[], metadata: {tags?: string[]}}} NotebookCell
 * @typedef {{cells: NotebookCell[], metadata: Record<string, any>}} Notebook
 */

export const ANSWER = "answer ";
export const OWN = "own-"; // Before a cell's id: the cell that the learner has added below it.

/** @type {(answer?: Answer) => string} */
export const wording = (answer) => JSON.stringify([answer?.fields, answer?.code, answer?.source]);
/** @type {(cell?: NotebookCell) => string | undefined} */
const textOf = (cell) => cell && [cell.source].flat().join("");
/** @type {(notebook: Notebook | undefined, id: string) => string | undefined} */
export const textIn = (notebook, id) => textOf(notebook?.cells.find((cell) => cell.id === id));
/** @type {(key: string) => Version[]} */
export const versions = (key) => remembered.get(ANSWER + key) ?? [];

/** Gives whether they were saved. @type {(key: string, more: Version[], old?: Version[]) => boolean} */
export function add(key, more, old = versions(key)) {
  const all = [...old, ...more].sort((a, b) => b.at - a.at);
  const distinct = all.filter((one, i) => all.findIndex((other) => wording(other) === wording(one)) === i);
  return remembered.set(ANSWER + key, distinct);
}

/** It is the newest, even if this clock is behind. @type {(key: string, answer: Answer, replaced?: Answer) => boolean} */
export function write(key, answer, replaced) {
  const old = versions(key);
  const at = Math.max(Date.now(), ...old.map((version) => version.at + 1));
  const kept = old.filter((version) => wording(version) !== wording(replaced));
  return add(key, [{ ...answer, at }], kept);
}

/** The text of each cell that can be answered, as the lesson has it. @param {Notebook} notebook */
function blanksOf({ cells, metadata }) {
  /** @type {NotebookCell[]} */
  const given = metadata.gamelib_base?.cells ?? [];
  const asked = given.filter((cell) => cell.cell_type === "code" || cell.metadata.tags?.includes("write-here"));
  const own = cells.filter((cell) => cell.id?.startsWith(OWN)).map((cell) => ({ ...cell, source: "" }));
  return new Map([...asked, ...own].map((cell) => [cell.id, textOf(cell)]));
}

/** Jupyter is saving a lesson. @type {(lesson: string, notebook: Notebook, before?: Notebook) => void} */
export function noteEdits(lesson, notebook, before) {
  for (const [id, blank] of blanksOf(notebook)) {
    const [source, was] = [textIn(notebook, id), textIn(before, id)];
    if (source !== undefined && source !== (was ?? blank)) write(`${lesson}/${id}`, { source }, { source: was });
  }
}

/**
 * From a notebook that was last changed `at` a time when nobody noted its edits.
 * @type {(lesson: string, notebook: Notebook, at: number) => void}
 */
export function takeFrom(lesson, notebook, at) {
  for (const [id, blank] of blanksOf(notebook)) {
    const [key, note] = [`${lesson}/${id}`, notebook.metadata.gamelib_typed?.[id]];
    const source = textIn(notebook, id) ?? blank;
    // Version 1.2 noted the page's answer here. If the cell had been edited first, it went below.
    if (note?.typed) add(key, [{ ...JSON.parse(note.typed), at: note.cell === id ? at - 1 : at + 1 }]);
    if (source !== blank && (source !== note?.source || !versions(key).length)) add(key, [{ source, at }]);
  }
}

/** Version 1.2 kept a page's answers apart, and showed them unless a notebook had been given them. */
export function takeDrafts() {
  for (const kind of ["typed ", "ran ", "cleared "]) {
    const isNewest = kind === "typed ";
    for (const [key, draft] of remembered.all(kind)) {
      const old = versions(key);
      const isKnown = !draft || old.some((version) => wording(version) === wording(draft));
      if (isKnown || add(key, [{ ...draft, at: isNewest ? (old[0]?.at ?? 0) + 1 : 0 }])) remembered.remove(kind + key);
    }
  }
}
