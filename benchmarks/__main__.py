import platform
import sys

from benchmarks import browser, growth, library
from tests.browser.lab import find_chromium


def print_ratios(rows):
    for work, ours, beside, target in rows:
        ratio = ours / beside
        said = f"{ratio:.2f} of its time" if ratio > 0.6 else f"{1 / ratio:.1f} times as fast"
        met = "met" if ratio <= target else "MISSED"
        print(f"{work:44}{ours * 1000:9.1f} ms{beside * 1000:9.1f} ms   {said:22}{met}", flush=True)


parts = sys.argv[1:] or ["library", "browser", "growth"]
if set(parts) - {"library", "browser", "growth"}:
    sys.exit(f"Choose among library, browser and growth, not {' '.join(parts)}.")
print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}")
print(f"{'Work':44}{'ours':>12}{'beside':>12}")
if "library" in parts:
    print_ratios(library.rows())
if "browser" in parts:
    print_ratios(browser.rows()) if find_chromium() else print("No Chromium: browser rows skipped.")
if "growth" in parts:
    growth.report()
