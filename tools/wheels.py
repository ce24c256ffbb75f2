"""Fail if set-up would need a C compiler on some platform. Reads the lock, and no network."""

import os
import subprocess
import sys

SYSTEMS = ("apple-darwin", "pc-windows-msvc", "unknown-linux-gnu")
SYNC = "sync --frozen --offline --no-build --no-install-project --all-extras --dry-run"


def lacks_wheels(platform: str) -> bool:
    command = [os.environ.get("UV", "uv"), *SYNC.split(), "--python-platform", platform]
    if platform == "aarch64-pc-windows-msvc" and sys.version_info < (3, 12):
        command += ["--no-install-package", "pyyaml"]  # No version of it has that wheel.
    result = subprocess.run([*command, "--python", sys.executable], capture_output=True)
    if result.returncode:
        print(f"{platform}: {result.stderr.decode(errors='replace')}")
    return result.returncode != 0


if __name__ == "__main__":
    platforms = [f"{chip}-{system}" for chip in ("x86_64", "aarch64") for system in SYSTEMS]
    sys.exit(sum(map(lacks_wheels, platforms)))
