// A learner may arrive at any cell, by a link. So the cells above it are run first, once a kernel.

const GO_ON = "raises-exception";

export function runInOrder(CodeCell) {
  const execute = CodeCell.execute;
  const busy = new Set(); // The first is running, and the rest wait in the kernel.
  const stuck = new Set(); // These had to be stopped, and would only have to be stopped again.
  let ran;
  let queue = Promise.resolve();

  async function run(since, cell, ...rest) {
    if (since !== ran) return void (cell.model.executionState = "idle");
    busy.add(cell);
    let reply;
    try {
      return (reply = await execute(cell, ...rest));
    } finally {
      busy.delete(cell);
      if (!reply?.content.execution_count) since.delete(cell); // It was dropped.
    }
  }

  function forget() {
    stuck.add([...busy][0]);
    ran = new Set();
  }

  CodeCell.execute = (cell, session, metadata) => {
    if (!ran) {
      ran = new Set();
      session.statusChanged.connect((_, status) => /restarting/.test(status) && forget());
      session.kernelChanged.connect(forget);
    }
    const [since, cells] = [ran, cell.parent.widgets];
    const isDue = (each) => each.model.type === "code" && !ran.has(each) && !stuck.has(each);
    const above = cells.slice(0, cells.indexOf(cell)).filter(isDue);
    for (const each of [...above, cell]) ran.add(each);
    stuck.delete(cell);
    // One at a time, since after an error JupyterLite drops every waiting cell, even if told to go on.
    for (const each of above) queue = queue.then(() => run(since, each, session, { tags: [GO_ON] })).catch(() => {});
    cell.model.executionState = "running";
    const done = queue.then(() => run(since, cell, session, metadata));
    if (metadata?.tags?.includes(GO_ON)) queue = done.catch(() => {});
    return done;
  };
}
