// On a phone there is room for the file browser or for the lesson, and not for both.

function activate(app) {
  const narrow = matchMedia("(max-width: 760px)");
  const makeRoom = () => narrow.matches && app.shell.collapseLeft?.();
  app.restored.then(() => {
    makeRoom();
    narrow.addEventListener("change", makeRoom);
    app.shell.currentChanged?.connect(makeRoom);
  });
}

export default () => ({ id: "last-coin:narrow", autoStart: true, activate });
