// @ts-nocheck
// The editor for code. It is a plain textarea underneath, so a phone's own keyboard works in it.

import { createEditor } from "prism-code-editor";
import * as commands from "prism-code-editor/commands";
import "prism-code-editor/languages/python";
import "prism-code-editor/prism/languages/python";
import { insertText } from "prism-code-editor/utils";
import { button, make, plainTyping } from "./dom.js";

const KEYS = "():%=![]"; // Those that a phone keeps on another page of its keyboard.
const STRAIGHT = { "‘": "'", "’": "'", "“": '"', "”": '"' };

// On an iPhone the keyboard covers the page's foot, and does not move it.
visualViewport.addEventListener("resize", () => {
  const covered = Math.max(0, innerHeight - visualViewport.height - visualViewport.offsetTop);
  document.documentElement.style.setProperty("--keyboard", `${covered}px`);
});

export class Editor {
  // It takes the place of the still code in `box`. Escape leads to `after`, since Tab indents.
  constructor(box, value, changed, run, after, words) {
    const running = () => (run(), true);
    const keymap = { ...commands.defaultKeymap, "8+Enter": running, "Mod+Enter": running };
    const options = { language: "python", value, tabSize: 4, wordWrap: true };
    const editor = createEditor(null, options, commands.editorCommands(keymap, []), commands.editHistory());
    this.editor = editor;
    editor.on("update", (code) => this.isResetting || changed(code));
    editor.keyCommandMap.Escape = () => (after.focus(), true);
    for (const [curly, straight] of Object.entries(STRAIGHT)) {
      editor.inputCommandMap[curly] = () => (insertText(editor, straight), true);
    }
    plainTyping(editor.textarea).setAttribute("aria-label", words.code);
    // Not on focus, which comes in the middle of a tap: the keys would move in under the finger.
    this.engage = () => (box.classList.add("used", "typing"), this.showLine());
    editor.textarea.addEventListener("click", () => (this.selectDots(), this.engage()));
    editor.textarea.addEventListener("blur", () => box.classList.remove("typing"));
    visualViewport.addEventListener("resize", () => editor.focused && this.showLine());

    const indent = (sign, label, action) => {
      const key = button(sign, action, { title: label });
      return key.setAttribute("aria-label", label), key;
    };
    const more = () => commands.indentSelectedLines(editor) && this.indentBlank();
    const keys = [
      indent("→", words.indent, more),
      indent("←", words.outdent, () => commands.indentSelectedLines(editor, true)),
      ...[...KEYS].map((key) => button(key, () => insertText(editor, key))),
    ];
    const foot = box.querySelector(".foot");
    foot.prepend(make("div", { className: "keys" }, ...keys));
    foot.onmousedown = (event) => event.preventDefault(); // The keyboard stays up.
    box.querySelector(".highlight")?.classList.add("replaced");
    foot.before(plainTyping(editor.container));
    this.remove = () => (editor.remove(), foot.firstChild.remove(), box.querySelector(".replaced")?.classList.remove("replaced"));
  }

  // A finger cannot easily pick out three dots, and what is typed must replace them.
  selectDots() {
    const [start, end] = this.editor.getSelection();
    const at = this.editor.value.indexOf("...", start - 3);
    if (start === end && at >= 0 && at <= start) this.editor.textarea.setSelectionRange(at, at + 3);
  }

  // Or the keyboard, or the row of keys above it, might cover the line that was tapped.
  showLine() {
    requestAnimationFrame(() => this.editor.lines[this.editor.activeLine]?.scrollIntoView({ block: "nearest" }));
  }

  // The library's command passes over an empty line.
  indentBlank() {
    const [start, end] = this.editor.getSelection();
    const around = `\n${this.editor.value}\n`.slice(start, end + 2);
    if (around === "\n\n") commands.insertTab(this.editor, start);
  }

  focus = () => (this.editor.textarea.focus(), this.engage());
  undo = () => this.editor.extensions.history.go(-1);
  replace = (code) => insertText(this.editor, code, 0, this.editor.value.length);

  reset(value) {
    this.isResetting = true;
    this.editor.setOptions({ value });
    this.isResetting = false;
  }
}
