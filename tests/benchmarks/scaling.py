"""Prints what ten times the input costs, for each kind of input that has a limit.

PYTHONPATH=tests python tests/benchmarks/scaling.py
"""

import shutil
import tempfile
import time

import yaml
from support.archives import make_wheel
from support.workspace import Workspace


def manifest_rules(work, count):
    rules = [{"id": f"r{n}", "reason": "A test.", "when": {"packages": {f"p{n}": ">=1"}}} for n in range(count)]
    work.put("big.yaml", yaml.safe_dump({"version": 1, "name": "big", "rules": rules}))
    work.write(use=["big.yaml"], packages=["torch"])
    return ["plan"]


def index_page_releases(work, count):
    wheel = make_wheel(work.base / "index/a", "a", f"{count}.0")
    links = [f'<a href="a-{n}.0-py3-none-any.whl">a</a>\n' for n in range(count + 1)]
    (wheel.parent / "index.html").write_text("".join(links))
    work.write(packages=["a"])
    return ["resolve", "--dry-run", "--index-url", work.base / "index"]


def packages_to_resolve(work, count):
    for n in range(count):
        make_wheel(work.wheels, f"p{n}", "1.0", [f"p{child}" for child in (2 * n + 1, 2 * n + 2) if child < count])
    work.write(packages=["p0"])
    return ["resolve", "--upgrade"]


def locked_packages(work, count):
    work.run(*packages_to_resolve(work, count))
    return ["export", "requirements"]


def archive_members(work, count):
    make_wheel(work.wheels, "a", "1.0", files={f"a/{n % 100}/{n}.txt": "x" for n in range(count)})
    work.write(packages=["a"])
    work.run("resolve")
    return ["install"]


def lines_of_a_freeze(work, count):
    work.write()
    return ["check", work.put("freeze", "torch==2.8.0\n" + "".join(f"p{n}==1.0\n" for n in range(count)))]


def seconds(prepare, count):
    with tempfile.TemporaryDirectory() as scratch:
        work = Workspace(scratch)
        command = prepare(work, count)
        runs = []
        for _ in range(3):
            for folder in (work.prefix, work.base / "store"):
                shutil.rmtree(folder, ignore_errors=True)
            began = time.perf_counter()
            work.run(*command)
            runs.append(time.perf_counter() - began)
    return min(runs)


if __name__ == "__main__":
    print("| Input | Size | Time | At ten times the size | Ratio |\n|---|---|---|---|---|")
    for prepare, count in (
        (manifest_rules, 2000),
        (index_page_releases, 5000),
        (packages_to_resolve, 300),
        (locked_packages, 300),
        (archive_members, 5000),
        (lines_of_a_freeze, 10000),
    ):
        small, large = seconds(prepare, count), seconds(prepare, 10 * count)
        title = prepare.__name__.replace("_", " ").capitalize()
        print(f"| {title} | {count:,} | {small:.2f} s | {large:.2f} s | {large / small:.1f} |", flush=True)
