"""Runs every benchmark in turn. Give a folder of labelled photos to include the reader's table."""

import subprocess
import sys

NAMES = (
    "words drivers console appliance night points league live bots soak kills "
    "shop_parts history every_route limits screen first_load plugin reader_rendered reader_proofs"
)
BENCHMARKS = [[name] for name in NAMES.split()]
if sys.argv[1:]:
    BENCHMARKS += [[name, *sys.argv[1:]] for name in ("reader", "reader_fabrics", "reader_rows")]

failed = []
for name, *options in BENCHMARKS:
    print(f"\n== {name}", flush=True)
    if subprocess.run([sys.executable, "-m", f"tests.benchmarks.{name}", *options]).returncode:
        failed.append(name)
sys.exit(f"\nFailed, or missed a target: {', '.join(failed)}" if failed else 0)
