"""`check` on open versions, extras and whole checkouts."""

from typing import Any

import pytest
from support.workspace import causes

H100 = ["--gpu", "H100", "--driver", "620", "--python-version", "3.11"]
DESK = ["--gpu", "5090", "--driver", "620", "--python-version", "3.11"]
INDEX = "https://example.org/whl"


def examined(work: Any, lines: str) -> dict[str, str]:
    report = work.json("check", "-", *H100, input=lines.replace(" ", "\n"))
    return dict(build.split() for build in report["examined"])


def pyproject(work: Any, dependencies: list[str], **extras: list[str]) -> None:
    tables = "".join(f"{name} = {lines}\n" for name, lines in extras.items())
    head = f'[project]\nname = "app"\nversion = "1"\ndependencies = {dependencies}\n'
    work.put("pyproject.toml", f"{head}[project.optional-dependencies]\n{tables}")


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("torch~=2.8.0 triton>=3.3.0", {"torch": "2.8.0+cu128", "triton": "3.4.0"}),
        ("torch>=2.11,<=2.12.1 triton>=3.4 xformers", {"torch": "2.12.1+cu130"}),
        ("torch==2.1.0 xformers==0.0.22.post7", {"torch": "2.1.0+cu121", "xformers": "0.0.22.post7"}),
        (f"--index-url={INDEX}/cu121 torch==2.3.1", {"torch": "2.3.1+cu121"}),
        (f"--index-url={INDEX}/cu121 accelerate", {"torch": "2.5.1+cu121"}),
        (f"--extra-index-url={INDEX}/cu121 torch<2.8", {"torch": "2.7.1+cu126"}),
        ("torchvision<0.21 torchaudio torch", {"torch": "2.5.1+cu124", "torchaudio": "2.5.1+cu124"}),
    ],
)
def test_open_versions_are_solved_together(work: Any, lines: str, expected: dict[str, str]) -> None:
    assert expected.items() <= examined(work, lines).items()


@pytest.mark.parametrize("lines", ["accelerate", "bitsandbytes", "triton torch"])
def test_what_brings_torch_brings_the_newest(work: Any, lines: str) -> None:
    assert examined(work, lines)["torch"] == examined(work, "torch")["torch"]


def test_a_pin_that_no_version_in_a_range_meets_is_a_conflict(work: Any) -> None:
    report = work.json("check", "-", *H100, input="torch<2.6\ntorchvision==0.23.0", code=1)
    assert "wheel-conflict" in causes(report)


def test_a_release_that_the_catalog_may_lack_is_no_conflict(work: Any) -> None:
    report = work.json("check", "-", "--gpu", "V100", "--driver", "580", input="torch==1.5.1\ntorchvision")
    assert "torchvision" in [item["name"] for item in report["unjudged"]]


def test_an_extras_pin_is_not_the_default_installs(work: Any) -> None:
    pyproject(work, ["torch>=1.13.1"], dev=["torch==2.7.1"])
    report = work.json("check", "pyproject.toml", *DESK)
    assert "torch 2.7.1+cu126" not in report["examined"] and set(causes(report, "warning")) >= {"arch-not-built"}
    assert report["findings"][0]["evidence"].startswith("With the extra 'dev': torch 2.7.1+cu126 has no code")


def test_extras_are_not_held_against_each_other(work: Any) -> None:
    pyproject(work, ["numpy"], old=["torch==2.5.1"], new=["jax[cuda12]==0.6.2"])
    report = work.json("check", "pyproject.toml", *H100)
    assert "wheel-conflict" not in [finding["cause"] for finding in report["findings"]]
    assert {"torch 2.5.1+cu124", "jax-cuda12-plugin 0.6.2"} <= set(report["examined"])


def test_an_extra_that_runs_does_not_excuse_the_default(work: Any) -> None:
    pyproject(work, ["torch<2.8"], blackwell=["torch==2.7.1+cu128"])
    assert "it does with the extra 'blackwell'" in " ".join(
        work.run("check", "pyproject.toml", *DESK, code=1).stdout.split()
    )


def test_the_lock_beside_a_project_settles_its_versions(work: Any) -> None:
    pyproject(work, ["torch"])
    work.put("uv.lock", 'version = 1\n[[package]]\nname = "torch"\nversion = "2.6.0"\n')
    assert "torch 2.6.0+cu124" in work.json("check", "pyproject.toml", *DESK, code=1)["examined"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("environment.yml", "dependencies:\n  - python=3.9\n  - pytorch=1.12.1\n  - cudatoolkit=11.3\n"),
        ("setup.py", "from setuptools import setup\nsetup(name='app', install_requires=['torch==2.4.1'])\n"),
        ("requirements.txt", "torch==2.4.1\n"),
        ("docker/Dockerfile", "FROM python:3.11\nRUN pip install torch==2.4.1\n"),
    ],
)
def test_a_checkout_is_judged_like_its_file(work: Any, name: str, text: str) -> None:
    work.put(f"checkout/{name}", text)
    for operand in ("checkout", f"checkout/{name}"):
        report = work.json("check", operand, "--gpu", "5090", "--driver", "580", code=1)
        assert causes(report)[0] == "arch-not-built"
    assert not list(work.root.rglob("cuprov.yaml"))


def test_a_checkouts_rival_extras_are_each_judged(work: Any) -> None:
    pyproject(work, [], gpu=["torch==2.8.0"], cpu=["torch==2.8.0+cpu"])
    with (work.root / "pyproject.toml").open("a") as file:
        file.write('[tool.uv]\nconflicts = [[{extra = "gpu"}, {extra = "cpu"}]]\n')
    report = work.json("check", ".", *DESK)
    assert "torch 2.8.0+cu128" in report["examined"] and report["unjudged"] == []


def test_a_folder_with_nothing_to_read_is_not_judged(work: Any) -> None:
    work.put("checkout/notes.md", "Nothing.")
    assert work.json("check", "--strict", "checkout", *DESK, code=1)["unjudged"][0]["name"] == "checkout"


def test_a_locked_sdist_is_doubted_only_with_a_sign_of_gpu_code(work):
    entry = '[[package]]\nname = "{}"\nversion = "1"\nsdist = {{url = "https://example.org/a.tar.gz"}}\n'
    work.put("uv.lock", "version = 1\n" + "".join(map(entry.format, ["docopt", "flash-attn", "fast-cuda-ops"])))
    report = work.json("check", "uv.lock", *H100)
    assert sorted(item["name"] for item in report["unjudged"]) == ["fast-cuda-ops", "flash-attn"]
    assert report["others"] == 1


def test_a_pyproject_of_tool_settings_points_to_the_folder(work):
    work.put("pyproject.toml", "[tool.ruff]\n")
    assert "cuprov check FOLDER" in str(work.json("check", "pyproject.toml", *H100, code=2))


def test_it_tells_an_extras_builds_from_the_default_ones(work: Any) -> None:
    pyproject(work, ["torch>=2.6,<2.9"], dev=["torch==2.7.1"])
    told = " ".join(finding["evidence"] for finding in work.json("check", "pyproject.toml", *H100)["findings"])
    assert "The default install has torch 2.8.0" in told
    assert "With the extra 'dev', the install has torch 2.7.1" in told
