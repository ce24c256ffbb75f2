"""The scripts, styles and pictures that every page shares."""

import shutil
from hashlib import sha256
from pathlib import Path

from gamelib.site import art, fetching, library
from gamelib.site.runtime import Runtime
from gamelib.text.language import say

ASSETS = "assets"
BUNDLES = ["scripts/page.js", "scripts/editor.js", "scripts/worker.js", "scripts/work.js"]
BUNDLES += ["styles/page.css", "styles/dialog.css"]


def write(site: Path, runtime: Runtime) -> str:
    """Gives the query that their addresses must end in, which changes whenever one of them does."""
    out, modules = site / ASSETS, fetching.node_modules()
    options = ["--bundle", "--minify", "--format=esm", "--entry-names=[name]", f"--outdir={out}"]
    command = ["node", str(modules / "esbuild/bin/esbuild"), *BUNDLES, *options]
    failure = say("The scripts could not be bundled. esbuild said:")
    fetching.run(command, Path(__file__).parent, failure, NODE_PATH=str(modules))
    (out / "library.bin").write_bytes(library.packed(runtime))
    build = sha256(b"".join(map(Path.read_bytes, sorted(out.iterdir())))).hexdigest()[:8]
    for package in ("localforage", "prism-code-editor"):
        shutil.copyfile(modules / package / "LICENSE", out / f"{package}-LICENSE.txt")
    art.icon().savefig(out / "icon.png", transparent=True)
    art.preview().savefig(out / "preview.png")
    return f"?{build}"
