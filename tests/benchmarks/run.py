"""Run the benchmarks and print one table: run.py [AREA...]."""

import sys
from importlib import import_module
from pathlib import Path

HERE = Path(__file__).parent
sys.path[:0] = [str(HERE.parent.parent), str(HERE.parent)]


def main(areas):
    from support import CORPUS

    if not CORPUS.is_dir():
        sys.exit("The benchmarks need MAZEHUNT_CORPUS to name the corpus folder.")
    every = sorted(file.stem.removeprefix("bench_") for file in HERE.glob("bench_*.py"))
    print("| What | Measured | Target |\n| --- | --- | --- |")
    for area in areas or every:
        for row in import_module(f"bench_{area}").rows():
            verdict = "" if row.met else " **missed**"
            print(f"| {row.what} | {row.figure} | {row.target}{verdict} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
