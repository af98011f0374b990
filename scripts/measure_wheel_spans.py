"""Regenerates recipes/first-wheels.yaml from the releases that pip lists for each Python.

    python scripts/measure_wheel_spans.py

It needs PyYAML and packaging.
"""

import json
import subprocess
import sys
from pathlib import Path

import yaml
from packaging.version import Version

RECIPES = Path(__file__).resolve().parents[1] / "recipes"
HEADER = """\
# Written by scripts/measure_wheel_spans.py, for x86_64. For each Python, the first and the last release of a common
# package that has a wheel. Where a project states no Python, `init` takes one for which its pins have wheels.
version: 2

first_wheels:
"""
# Those that repositories pin most often, and that are compiled or soon drop a Python.
PACKAGES = (
    "accelerate av diffusers gradio grpcio h5py ipython jaxlib matplotlib networkx numba numpy onnx onnxruntime "
    "open3d opencv-python pandas pillow pyyaml scikit-image scikit-learn scipy sentencepiece tensorflow tokenizers "
    "transformers"
)


def releases_for(package: str, python: str) -> list[Version]:
    command = [sys.executable, "-m", "pip", "index", "versions", "--json", "--only-binary", ":all:"]
    result = subprocess.run([*command, "--python-version", python, package], capture_output=True, text=True)
    if "No matching distribution" in result.stderr:
        return []
    result.check_returncode()
    return sorted(map(Version, json.loads(result.stdout)["versions"]))


def entry_for(package: str, pythons: list[str]) -> str:
    """A bound that no other Python's releases pass says nothing, and is left out."""
    spans = {python: releases for python in pythons if (releases := releases_for(package, python))}
    oldest = min(releases[0] for releases in spans.values())
    newest = max(releases[-1] for releases in spans.values())
    first = {python: str(releases[0]) for python, releases in spans.items() if releases[0] > oldest}
    last = {python: str(releases[-1]) for python, releases in spans.items() if releases[-1] < newest}
    return f"  - name: {package}\n    python: {json.dumps(first)}\n    last: {json.dumps(last)}\n"


def main() -> None:
    provided = yaml.safe_load((RECIPES / "defaults.yaml").read_text())["provided"]
    pythons = sorted(next(one["versions"] for one in provided if one["name"] == "python"), key=Version)
    (RECIPES / "first-wheels.yaml").write_text(HEADER + "".join(entry_for(name, pythons) for name in PACKAGES.split()))


if __name__ == "__main__":
    main()
