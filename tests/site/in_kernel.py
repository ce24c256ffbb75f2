"""Run by kernel.mjs, in Pyodide."""

import json
import sys


async def run_all(notebooks):
    """For each cell of each notebook, the text of its outputs. An error's starts with ERROR."""
    import pyodide_kernel

    sys.stderr = sys.__stderr__
    kernel, shell, shown = pyodide_kernel.kernel_instance, pyodide_kernel.ipython_shell, []
    kernel._parent_header = {"header": {}}
    shell.send_comm = lambda *message: None
    shell.display_pub.display_data_callback = lambda data, *_: shown.append(data["text/plain"])
    shell.displayhook.publish_execution_result = lambda _, data, __: shown.append(
        data.get("text/plain", "")
    )
    results = {}
    for name, cells in notebooks.items():
        print(f"\n{name}", file=sys.stderr)  # If Python dies, this tells where.
        shell.reset()
        results[name] = []
        for cell in cells:
            shown.clear()
            reply = await kernel.run(cell)
            if reply["status"] != "ok":
                shown.insert(0, f"ERROR {reply['ename']} {reply['evalue']}")
            results[name].append("\n".join(shown))
    return json.dumps(results)
