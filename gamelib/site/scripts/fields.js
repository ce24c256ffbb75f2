// @ts-nocheck
// An answer that is no program: values to type, steps to put in order, or a step to pick.

import { button, make, plainTyping } from "./dom.js";
import { words } from "./settings.js";

// The lesson's own list of steps, in the text above the cell.
const listAbove = (node, kind) => [...node.previousElementSibling.querySelectorAll(kind)].at(-1);
const asButton = (item, onclick) => button(make("span", { innerHTML: item.innerHTML }), onclick);

// A tap moves a step from the lesson's list to the end of the proof, or back. `input` has the letters.
function ordering(cell, input) {
  const list = listAbove(cell.node, "ul");
  const [pool, proof] = [make("ul", { className: "choices" }), make("ol", { className: "choices proof" })];
  const letters = () => [...new Set(input.value.toUpperCase())].filter((letter) => items.has(letter));
  const items = new Map(
    [...list.children].map((item) => {
      const [letter] = item.textContent.trim();
      const tap = ({ currentTarget: tapped }) => {
        const [now, next] = [letters(), tapped.parentNode.nextSibling ?? tapped.parentNode.previousSibling];
        input.value = (now.includes(letter) ? now.filter((each) => each !== letter) : [...now, letter]).join("");
        input.oninput();
        (next?.firstChild ?? tapped).focus({ preventScroll: true });
      };
      return [letter, make("li", {}, asButton(item, tap))];
    }),
  );
  function show() {
    proof.replaceChildren(...letters().map((letter) => items.get(letter)));
    pool.replaceChildren(...[...items.values()].filter((item) => item.parentNode !== proof));
  }
  const shown = [make("p", { className: "notice" }, words.tapSteps), pool, make("b", {}, words.proof), proof];
  return { list, show, shown };
}

function picking(cell, input) {
  const list = listAbove(cell.node, "ol");
  const buttons = [...list.children].map((item, i) => asButton(item, () => ((input.value = i + 1), input.oninput())));
  const choices = make("ol", { className: "choices" }, ...buttons.map((each) => make("li", {}, each)));
  const show = () => buttons.forEach((each, i) => each.setAttribute("aria-pressed", input.value.trim() === `${i + 1}`));
  list.after(choices);
  return { list, show, choices };
}

export function fieldsFor(cell, values) {
  const { kind, labels, help } = cell.form;
  const inputs = labels.map((_, i) => plainTyping(make("input", { type: "text", value: values[i] ?? "", enterKeyHint: "go" })));
  const { list, show, shown = [], choices } = { steps: ordering, flaw: picking }[kind]?.(cell, inputs[0]) ?? {};
  const read = () => inputs.map((input) => input.value);
  const problem = make("p", { className: "notice", role: "alert" });
  for (const input of inputs) {
    input.oninput = () => (cell.write({ fields: read() }), show?.(), problem.replaceChildren());
    input.addEventListener("keydown", ({ key, isComposing }) => key === "Enter" && !isComposing && cell.run());
  }
  const fields = inputs.map((input, i) => make("label", {}, labels[i], input));
  const notes = help ? [make("p", { className: "notice" }, help)] : [];
  const node = make("div", { className: `fields ${kind}` }, ...shown, make("div", {}, ...fields), ...notes, problem);
  list?.classList.add("replaced");
  show?.();
  return {
    node,
    values: read,
    askForMore() {
      const empty = inputs.find((input) => !input.value.trim());
      if (empty) (problem.textContent = words.empty), empty.focus();
      return Boolean(empty);
    },
    remove() {
      list?.classList.remove("replaced");
      choices?.remove();
      node.remove();
    },
  };
}
