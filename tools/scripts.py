"""Biome and tsc, on the scripts that biome.json and tsconfig.json name. `--write` formats them."""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent


def installed() -> Path:
    """All of package-lock.json, with the tools that only maintainers need."""
    modules, lock = ROOT / "node_modules", ROOT / "package-lock.json"
    stamp = modules / ".package-lock.json"
    if not stamp.exists() or stamp.stat().st_mtime < lock.stat().st_mtime:
        npm = shutil.which("npm") or sys.exit("This needs npm. Install Node.js 20 or newer.")
        subprocess.run(
            [npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund"], cwd=ROOT, check=True
        )
    return modules


if __name__ == "__main__":
    biome = ["@biomejs/biome/bin/biome", "check", "--error-on-warnings", *sys.argv[1:]]
    tools = [
        [str(installed() / tool), *options] for tool, *options in (biome, ["typescript/bin/tsc"])
    ]
    sys.exit(max(subprocess.call(["node", *tool], cwd=ROOT) for tool in tools))
