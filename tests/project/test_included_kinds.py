"""Each kind of included file, from the file to the stack and to a stale lock."""

import pytest
import yaml
from support.archives import make_wheel
from support.workspace import PYTHON, ROOT

TORCH_INDEX = yaml.safe_load((ROOT / "recipes/defaults.yaml").read_text())["indexes"][0]["url"]
H100 = {"node": {"gpu": "H100", "driver": "580"}}
SETUP = """
from setuptools import setup
from torch.utils.cpp_extension import CUDAExtension
setup(name="app", install_requires=open("base.txt").read().split(), ext_modules=[CUDAExtension("k", ["k.cu"])])
"""
APP = """
[project]
name = "app"
dependencies = ["torch>=1.13.1"]
optional-dependencies.dev = ["torch==2.7.1"]
[dependency-groups]
data = ["tensorflow"]
"""
CONDA = "dependencies: [python=3.9, pytorch=1.12.1, cudatoolkit=11.3]"


def planned(work, file, text, targets=H100, **keys):
    work.put(file, text)
    work.write(targets, **{"include": [file], **keys})
    return work.stack("plan")


def test_extras_and_other_groups_count_only_when_named(work):
    packages = planned(work, "pyproject.toml", APP)["packages"]
    assert not packages["torch"].startswith("2.7.1") and "tensorflow" not in packages
    named = planned(work, "pyproject.toml", APP, include=[{"file": "pyproject.toml", "extras": ["dev"]}])
    assert named["packages"]["torch"].startswith("2.7.1")


@pytest.mark.parametrize(
    ("file", "text", "torch"),
    [
        ("requirements.txt", "--extra-index-url {index}/cu121\ntorch==2.3.1", "2.3.1+cu121"),
        # pip takes from the default index what an extra one lacks.
        ("requirements.txt", "--extra-index-url {index}/cu113\ntorch>=2.3,<2.4", "2.3.1+cu121"),
        ("requirements.txt", "torch --pre --index-url {index}/nightly/cu126\ntorch==2.3.1", "2.3.1+cu121"),
        ("pyproject.toml", '[tool.poetry.dependencies]\ntorch = "~2.3.1+cu121"', "2.3.1+cu121"),
        (
            "pyproject.toml",
            '[project]\nname = "a"\ndependencies = ["torch==2.3.1"]\n[tool.uv.sources.torch]\nindex = "undefined"',
            "2.3.1+cu121",
        ),
        ("requirements.txt", "-f {index}/torch_stable.html\ntorch==2.3.1+cu118", "2.3.1+cu118"),
        ("docker/Dockerfile", "FROM python:3.10\nRUN pip install torch==2.3.1 -i {index}/cu118", "2.3.1+cu118"),
        ("environment.yml", "dependencies: [pytorch=2.3.1, pytorch-cuda=11.8]", "2.3.1+cu118"),
        ("environment.yml", "dependencies: [pytorch=2.5.1, cuda-version=12.2]", "2.5.1+cu121"),
    ],
)
def test_the_files_variant_is_kept(work, file, text, torch):
    assert planned(work, file, text.format(index=TORCH_INDEX), python="3.10")["packages"]["torch"] == torch


def test_conda_chooses_python_and_torch_until_cuprov_yaml_does(work):
    stack = planned(work, "environment.yml", CONDA, {"node": {"gpu": "A100", "driver": "580"}})
    assert (stack["python"], stack["packages"]["torch"]) == ("3.9", "1.12.1+cu113")
    work.write(include=["environment.yml"])
    work.run("plan", code=1)
    work.write(include=["environment.yml"], python="3.11", overrides=["torch==2.7.1"])
    stack = work.stack("plan")
    assert (stack["python"], stack["packages"]["torch"]) == ("3.11", "2.7.1+cu128")


PIXI = """[workspace]
platforms = ["linux-64"]
[system-requirements]
cuda = "12"
[dependencies]
python = ">=3.9"
pytorch-gpu = {
  version = ">=2.1",
}
"""
PIXI_LOCK = """version: 7
environments:
  default:
    packages:
      osx-arm64:
      - conda: https://example.org/osx-arm64/pytorch-2.8.0-cpu_py310h1_0.conda
      p1:
      - conda: https://example.org/linux-64/python-3.10.14-hd12c33a_0_cpython.conda
      - conda: https://example.org/linux-64/pytorch-2.6.0-cuda126_mkl_py310_h1_300.conda
      - pypi: https://example.org/torchvision-0.21.0-cp310-cp310-manylinux1_x86_64.whl
      - pypi: ./
packages:
- conda: https://example.org/linux-64/pytorch-2.8.0-cuda129_mkl_py310_h1_300.conda
"""


def test_pixis_lock_settles_the_python_and_the_releases(work):
    work.put("pixi.lock", PIXI_LOCK)
    stack = planned(work, "pixi.toml", PIXI)
    assert stack["python"] == "3.10" and stack["packages"]["torch"].startswith("2.6.0")
    report = work.json("check", "pixi.lock", "--gpu", "5090", "--driver", "580", code=1)
    assert {"torch 2.6.0+cu126", "torchvision 0.21.0+cu126"} <= set(report["examined"])


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("setup.py", "from setuptools import setup\nsetup(name='app',\xa0install_requires=['torch\xa0==2.6.0'])"),
        ("setup.cfg", "[metadata]\nname = 'app'  # ours\n[options]\ninstall_requires = torch==2.6.0"),
    ],
)
def test_setup_files_as_people_type_them(work, file, text):
    assert planned(work, file, text)["packages"]["torch"].startswith("2.6.0")
    assert [item["name"] for item in work.json("plan")["unjudged"]] == ["app"]


def test_a_toolkit_beside_pips_packages_is_a_preference(work):
    text = "dependencies: [cuda-nvcc=12.4]"
    assert planned(work, "environment.yml", text)["cuda"] == "12.4"
    work.write(include=["environment.yml"])
    assert work.stack("plan")["cuda"] == "12.9"


def test_a_setup_py_gives_its_pins_and_nvcc(work):
    work.put("base.txt", "torch==2.5.1")
    stack = planned(work, "setup.py", SETUP)
    assert stack["packages"]["torch"].startswith("2.5.1") and "nvcc" in stack["components"]
    (unjudged, *_) = work.json("plan", env={"PATH": "/nowhere"})["unjudged"]
    assert unjudged["name"] == "setup.py" and "PATH has none" in unjudged["why"]


def test_a_lock_follows_a_setup_py_and_stays_fresh_without_python(work):
    make_wheel(work.wheels, "ant", "1.0")
    work.put("base.txt", "ant")
    work.put("setup.py", "import setuptools\nsetuptools.setup(install_requires=open('base.txt').readlines())")
    work.write(include=[{"file": "setup.py", "itself": False}], python=PYTHON)
    assert work.stack()["packages"] == {"ant": "1.0"}
    work.run("resolve", "--check", env={"PATH": "/nowhere"})
    work.put("base.txt", "ant<2")
    assert "what setup.py asks for changed" in work.run("resolve", "--check", code=1).stderr


def test_a_conda_file_is_installed_and_its_python_is_part_of_the_lock(work):
    make_wheel(work.wheels, "ant", "1.0")
    work.put("environment.yml", f"dependencies: [python={PYTHON}, ant]")
    work.write(include=["environment.yml"])
    work.run("sync")
    assert list(work.site.glob("ant-1.0.dist-info"))
    work.put("environment.yml", "dependencies: [python=3.8, ant]")
    errors = work.run("resolve", "--check", code=1).stderr
    assert "what environment.yml asks for changed" in errors and "changed in cuprov.yaml" not in errors


@pytest.mark.parametrize(
    ("text", "torch"),
    [
        ("[pip3] numpy==2.1.0\n[pip3] torch==2.8.0\n[conda] Could not collect", "2.8.0+cu128"),
        ("PyTorch version: 2.7.1+cu118\nOS: Ubuntu\n\n[pip3] torch==2.7.1\n", "2.7.1+cu118"),
        ("PyTorch version: 2.5.1\nCUDA used to build PyTorch: 12.1\n[conda] pytorch 2.5.1 py3_cuda12.1", "2.5.1+cu121"),
    ],
)
def test_a_report_of_collect_env_is_a_freeze(work, text, torch):
    work.write(H100)
    assert f"torch {torch}" in work.json("check", "-", "--python-version", "3.11", input=text)["examined"]
