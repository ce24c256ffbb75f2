// A cell's answers as its page shows them: the newest in the cell, and the others in a fold.

import { versions, wording, write } from "./answers.js";
import { make, small } from "./dom.js";
import { settings, words } from "./settings.js";
import { askToKeep } from "./store.js";

/**
 * @typedef {import("./answers.js").Answer} Answer
 * @typedef {{own: string, handIn: string, pieces: string[]}} Blank As notebook/forms.py cuts the cell.
 */

const LITERAL = /^[-\d ,.()[\]]+$|^"[.\w]+"$/; // What a field reads as Python does.
/** @param {string} code */
const uncommented = (code) => code.replace(/ {2}# .*/g, "");

/** A notebook's whole cell, less the lines that hand it in. @type {(source: string, blank: Blank) => Answer} */
function asOnThePage(source, { handIn, pieces }) {
  const at = handIn && source.endsWith(handIn) ? -handIn.length : source.search(/\s*^(check|judge)\(.*$/m);
  const code = handIn && at !== -1 ? source.slice(0, at) : source;
  const exactly = pieces.map((piece) => uncommented(piece).replace(/[.*+?^${}()|[\]\\]/g, "\\$&"));
  const values = new RegExp(`^${exactly.join("(.*?)")}$`).exec(uncommented(code))?.slice(1) ?? [];
  const isPlain = values.length && values.every((value) => LITERAL.test(value));
  return isPlain ? { fields: values.map((value) => value.replace(/^\.\.\.$|"/g, "")) } : { code };
}

export class Versions {
  fold = make("details", { className: "others", hidden: true });
  /** @type {Answer | undefined} The version that typing replaces. */
  typing;
  /** @type {Answer | undefined} */
  shown;

  /** @param {string} id @param {Blank} blank @param {(answer?: Answer) => void} show */
  constructor(id, blank, show) {
    this.key = `${settings.lesson}/${id}`;
    this.blank = blank;
    this.show = show;
  }

  /** @type {(version: Answer) => Answer} */
  forThePage = (version) => (version.source === undefined ? version : asOnThePage(version.source, this.blank));

  restore(always = false) {
    const [newest] = versions(this.key);
    const answer = newest && this.forThePage(newest);
    const isNew = always || wording(answer) !== wording(this.shown);
    [this.shown, this.typing] = [answer, newest?.source === undefined ? newest : undefined];
    if (isNew) this.show(answer);
    this.listOthers();
  }

  /** @param {Answer} answer */
  write(answer) {
    write(this.key, answer, this.typing);
    this.shown = this.typing = answer;
    askToKeep();
    this.listOthers();
  }

  listOthers() {
    /** @param {Answer} answer */
    const textOf = ({ code, fields }) => code ?? fields?.filter(Boolean).join(", ") ?? "";
    const seen = new Set(["", this.blank.own, textOf(this.shown ?? {})]);
    const items = versions(this.key).flatMap((version) => {
      const text = textOf(this.forThePage(version));
      const use = () => {
        write(this.key, version);
        this.restore();
      };
      const isNew = !seen.has(text) && seen.add(text);
      return isNew ? [make("pre", { translate: false, tabIndex: 0 }, text), small(words.useThis, use)] : [];
    });
    this.fold.replaceChildren(make("summary", {}, words.others), ...items);
    this.fold.hidden = !items.length;
  }
}
