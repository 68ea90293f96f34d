"""Runs every benchmark here that has a `main()`, or those that are named.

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
    if unknown := set(sys.argv[1:]) - set(names):
        sys.exit(f"No benchmark is called {', '.join(unknown)}. There are: {', '.join(names)}.")
    if failed := [name for name in sys.argv[1:] or names if not run(name)]:
        sys.exit(f"Failed: {', '.join(failed)}")
