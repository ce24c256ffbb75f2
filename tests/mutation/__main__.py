import sys
from concurrent.futures import ProcessPoolExecutor

from tests.mutation.trial import PRINTED, trial


def main(names):
    for name in names:
        if name not in PRINTED:
            return f"No exercise {name!r} takes a function. These do: {', '.join(PRINTED)}."
    reports = []
    with ProcessPoolExecutor(2) as pool:
        for report in pool.map(trial, names or PRINTED):
            reports.append(report)
            print(line(report.name, [report]), *report.survivors, sep="\n    ", flush=True)
    print(line(f"All {len(reports)}", reports))
    return any(report.survivors for report in reports)


def line(title, reports):
    made, wrong = sum(r.mutants for r in reports), sum(r.wrong for r in reports)
    accepted = sum(len(report.survivors) for report in reports)
    return f"{title}: {made:,} mutants, {wrong:,} wrong, {accepted} of those accepted"


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
