// Runs a learner's cells as a notebook would: whole, in order, in one namespace.
//
// Before a cell, those above it are run, unless they have been already, as they now stand. Going
// back to an earlier cell starts again from the top, and so does a new Python. This one is apart
// from the boards', so that ending a runaway costs no board its game.

import { newPython } from "./boards.js";
import { Ended } from "./python.js";

/**
 * `text` tells one state of a cell from another. `pass` runs it on the way to a later one.
 * @typedef {{id: string, text: string, pass: () => Promise<void>}} Step
 */

export const python = newPython();
/** @type {{id: string, text: string}[]} */
let done = [];
let life = -1;

export function startFromTheTop() {
  life = -1;
}

/** Only within a turn. @type {(above: Step[], id: string) => Promise<void>} */
export async function reach(above, id) {
  const isSoFar = done.every((it, i) => (above[i] ? it.id === above[i].id && it.text === above[i].text : it.id === id));
  if (life !== python.life || !isSoFar) {
    await python.call("cells.restart", {});
    [done, life] = [[], python.life];
  }
  for (const step of above.slice(done.length)) {
    await step.pass();
    if (life !== python.life) return reach(above, id); // It is stuck, and is passed over next time.
    done.push(step);
  }
}

/** Its code is about to run, after `reach`. @type {(above: Step[], step: {id: string, text: string}) => void} */
export function noteRun(above, step) {
  done = [...done.slice(0, above.length), step];
}

/** matplotlib needs a Python that starts with it. @template T @param {() => Promise<T>} work @returns {Promise<T>} */
export async function withPlots(work) {
  try {
    return await work();
  } catch (error) {
    python.options.loadPlots = error instanceof Ended && error.message === "plots";
    if (python.options.loadPlots) return withPlots(work);
    throw error;
  }
}
