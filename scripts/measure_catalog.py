"""Regenerates recipes/measured/ from real wheels.

    python scripts/measure_catalog.py build/cuprov [GROUP...]

pip brings one wheel at a time, `cuprov catalog measure` reads it, and the wheel is deleted. Wheels that a
file already holds are not fetched again. It needs PyYAML and packaging.
"""

import email
import re
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import yaml
from packaging.specifiers import SpecifierSet
from packaging.version import Version

RECIPES = Path(__file__).resolve().parents[1] / "recipes"
HEADER = "# Written by scripts/measure_catalog.py from the real wheels. These entries lie over the documented ones.\n"
PURE_ON_AARCH64 = {"torchao"}
ALL_ON_AARCH64 = {"torchcodec"}

Entry = dict[str, Any]
Wheel = tuple[str, str, str]  # package, version, Python


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def documented(recipe: str) -> Iterator[Wheel]:
    """The plain x86_64 wheels that a framework's recipe lists."""
    for build in yaml.safe_load((RECIPES / "frameworks" / f"{recipe}.yaml").read_text())["builds"]:
        plain = build.get("default") or "variant" not in build
        if plain and "x86_64" in as_list(build.get("arch", "x86_64")) and build["package"] not in ("jax", "jaxlib"):
            python = next(SpecifierSet(build.get("python", "")).filter(["3.11", "3.12", "3.13", "3.10", "3.9"]))
            yield from ((build["package"], version, python) for version in as_list(build["version"]))


def last_of_each_minor(wheels: Iterator[Wheel]) -> list[Wheel]:
    ordered = sorted(wheels, key=lambda wheel: (wheel[0], Version(wheel[1])))
    return list({(wheel[0], Version(wheel[1]).release[:2]): wheel for wheel in ordered}.values())


def pinned_by_torch_or_newest(recipe: str) -> list[Wheel]:
    pins = (RECIPES / "frameworks" / "torch.yaml").read_text()
    wheels = sorted(documented(recipe), key=lambda wheel: (wheel[0], Version(wheel[1])))
    newest = {wheel[0]: wheel for wheel in wheels}.values()
    return [wheel for wheel in wheels if f'{wheel[0]}=={wheel[1]}"' in pins or wheel in newest]


def vllm_wheels() -> list[Wheel]:
    """Until Blackwell was in, even a patch release changed the architectures. Earlier entries state theirs."""
    wheels = [wheel for wheel in documented("vllm") if Version(wheel[1]) >= Version("0.6.6")]
    return [wheel for wheel in wheels if Version(wheel[1]) < Version("0.12")] + last_of_each_minor(iter(wheels))


def ptxas_wheels() -> list[Wheel]:
    names = {"11": "nvidia-cuda-nvcc-cu11", "12": "nvidia-cuda-nvcc-cu12"}
    return [
        (names.get(toolkit["cuda"][:2], "nvidia-cuda-nvcc"), toolkit["releases"][-1]["components"]["nvcc"], "3.11")
        for toolkit in yaml.safe_load((RECIPES / "toolkits.yaml").read_text())["toolkits"]
        if toolkit.get("wheels", True)
    ]


def extension_wheels(recipe: Path) -> list[Wheel]:
    """The known releases of the recipe's extensions whose wheels hold GPU code."""
    document = yaml.safe_load(recipe.read_text())
    kinds = {kind["name"]: kind for kind in document.get("extension_kinds", [])}
    with_code = {framework["name"] for framework in document.get("frameworks", [])}
    return [
        (extension["name"], version, "3.11")
        for extension in document["extensions"]
        if extension["name"] in with_code
        for version in reversed(extension.get("known") or kinds[extension["kind"]]["known"])
    ]


EXTENSIONS = {recipe.stem: extension_wheels(recipe) for recipe in sorted((RECIPES / "extensions").glob("*.yaml"))}

GROUPS: dict[str, Callable[[], list[Wheel]]] = {
    "ptxas": ptxas_wheels,
    "jax": lambda: list(documented("jax")),
    "torch": lambda: last_of_each_minor(documented("torch")),
    "triton": lambda: list(documented("triton")),
    "cupy": lambda: last_of_each_minor(documented("cupy")),
    "onnxruntime": lambda: last_of_each_minor(documented("onnxruntime")),
    "xformers": lambda: list(documented("xformers")),
    "tensorflow": lambda: last_of_each_minor(documented("tensorflow")),
    "nccl": lambda: pinned_by_torch_or_newest("nccl"),
    "cudnn": lambda: pinned_by_torch_or_newest("cudnn"),
    "warp": lambda: last_of_each_minor(documented("warp")),
    "vllm": vllm_wheels,
    **{name: wheels.copy for name, wheels in EXTENSIONS.items() if wheels},
}


def wanted(group: str) -> list[tuple[Wheel, str]]:
    """Each wheel with its CPU. For aarch64, an extension's newest release is measured, or all that are listed."""
    wheels = GROUPS[group]()
    newest = {wheel[0]: wheel for wheel in wheels if group in EXTENSIONS and wheel[0] not in PURE_ON_AARCH64}
    on_arm = [wheel for wheel in wheels if wheel in newest.values() or wheel[0] in ALL_ON_AARCH64]
    return [(wheel, "x86_64") for wheel in wheels] + [(wheel, "aarch64") for wheel in on_arm]


def download(wheel: Wheel, cpu: str, folder: str) -> Path:
    package, version, python = wheel
    pip = [sys.executable, "-m", "pip", "download", "-q", "--no-deps", "--no-cache-dir", "--only-binary", ":all:"]
    if cpu == "aarch64":
        pip += [f"--platform=manylinux{glibc}_aarch64" for glibc in ("2014", "_2_24", "_2_27", "_2_28")]
    subprocess.run([*pip, "--python-version", python, "-d", folder, f"{package}=={version}"], check=True)
    return next(Path(folder).iterdir())


def required_python(file: Path) -> str | None:
    with zipfile.ZipFile(file) as archive:
        name = next(name for name in archive.namelist() if re.fullmatch(r"[^/]+\.dist-info/METADATA", name))
        return email.message_from_bytes(archive.read(name)).get("Requires-Python")


def measure(cuprov: str, group: str, wheel: Wheel, cpu: str) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        file = download(wheel, cpu, folder)
        document: dict[str, Any] = yaml.safe_load(subprocess.check_output([cuprov, "catalog", "measure", file]))
        for build in document.get("builds", []):
            if group in EXTENSIONS:
                # No documented entry lies below this one.
                build["requires"] = [line for line in build.get("requires", []) if "extra ==" not in line]
                build["python"] = required_python(file)
                for key in [key for key, value in build.items() if not value]:
                    del build[key]
            elif wheel[0] != "torch":
                # Only torch's own pins say more than the documented entry does.
                build.pop("requires", None)
    return document


def regenerate(cuprov: str, group: str) -> None:
    file = RECIPES / "measured" / f"{group}.yaml"
    section = "toolkits" if group == "ptxas" else "builds"
    entries: list[Entry] = yaml.safe_load(file.read_text())[section] if file.exists() else []
    for wheel, cpu in wanted(group):
        stem = f"{wheel[0].replace('-', '_')}-{wheel[1]}-"
        if any(entry["source"].lower().startswith(stem) and entry.get("arch", cpu) == cpu for entry in entries):
            continue
        try:
            entries += measure(cuprov, group, wheel, cpu)[section]
        except subprocess.CalledProcessError:
            print(f"not measured: {wheel[0]} {wheel[1]} for {cpu}", file=sys.stderr)
            continue
        text = yaml.safe_dump({"version": 2, section: entries}, sort_keys=False, width=120)
        file.parent.mkdir(exist_ok=True)
        file.write_text(HEADER + text)


if __name__ == "__main__":
    for name in sys.argv[2:] or GROUPS:
        regenerate(sys.argv[1], name)
