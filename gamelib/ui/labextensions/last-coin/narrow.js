// On a phone there is room for the file browser or for the lesson, and not for both.

import { turnsOutOurs } from "./ours.js";

function activate(app) {
  const narrow = matchMedia("(max-width: 760px)");
  async function makeRoom() {
    if (narrow.matches && (await turnsOutOurs(app.shell.currentWidget))) app.shell.collapseLeft?.();
  }
  app.restored.then(() => {
    makeRoom();
    narrow.addEventListener("change", makeRoom);
    app.shell.currentChanged?.connect(makeRoom);
  });
}

export default () => ({ id: "last-coin:narrow", autoStart: true, activate });
