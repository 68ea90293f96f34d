"""Runs every benchmark here that has a `main()`, or those that are named.

A name also selects the benchmarks that begin with it: `rooms` runs `rooms_relay` and the others.
Each has a process to itself, and fails by raising or by returning something true.
"""

import ast
import subprocess
import sys
from pathlib import Path


def has_main(path):
    body = ast.parse(path.read_text("utf-8")).body
    return any(isinstance(node, ast.FunctionDef) and node.name == "main" for node in body)


def run(name):
    print(f"\n== {name}", flush=True)
    code = f"import sys; from tests.bench.{name} import main; sys.exit(main())"
    return subprocess.call([sys.executable, "-c", code]) == 0


if __name__ == "__main__":
    names = [path.stem for path in sorted(Path(__file__).parent.glob("*.py")) if has_main(path)]
    asked = {word: [n for n in names if f"{n}_".startswith(f"{word}_")] for word in sys.argv[1:]}
    if unknown := [word for word, found in asked.items() if not found]:
        sys.exit(f"No benchmark is called {', '.join(unknown)}. There are: {', '.join(names)}.")
    chosen = [name for found in asked.values() for name in found] or names
    if failed := [name for name in chosen if not run(name)]:
        sys.exit(f"Failed: {', '.join(failed)}")
