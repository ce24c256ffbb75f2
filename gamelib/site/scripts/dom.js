// Making elements. The notebooks use it too.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {object} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @type {(label: Node | string, onclick: () => unknown, more?: object) => HTMLButtonElement} */
export const button = (label, onclick, more) => make("button", { type: "button", onclick, ...more }, label);
/** @type {(label: string, onclick: () => unknown) => HTMLButtonElement} */
export const small = (label, onclick) => button(label, onclick, { className: "small" });

/** Neither a phone's keyboard nor the browser's translator may improve what is typed. @param {HTMLElement} input */
export function plainTyping(input) {
  const off = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false", translate: "no" };
  for (const [name, value] of Object.entries(off)) input.setAttribute(name, value);
  return input;
}
