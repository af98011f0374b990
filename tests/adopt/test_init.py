"""`init` on small checkouts in the shapes that real repositories have."""

import pytest
from support.archives import make_wheel
from support.checkouts import A100, EXTENSION, H100, RTX_5090, V100, conda, init, pyproject, readme, unjudged, written
from support.workspace import PYTHON


@pytest.mark.parametrize(
    ("files", "machine", "python", "planned"),
    [
        ({"requirements.txt": "torch~=2.8.0\ntriton>=3.3.0"}, RTX_5090, None, {"torch": "2.8.0", "triton": "3.4.0"}),
        ({"requirements.txt": "torch>=2.11,<=2.12.1\ntriton>=3.4\nxformers"}, RTX_5090, None, {"torch": "2.12"}),
        (
            {"requirements.txt": "torch==2.1.0\nxformers==0.0.22.post7"},
            H100,
            None,
            {"torch": "2.1.0", "xformers": "0.0.22"},
        ),
        (
            {"requirements.txt": "-i https://example.org/torch/whl/cu121\ntorch==2.3.1"},
            H100,
            None,
            {"torch": "2.3.1+cu121"},
        ),
        ({"environment.yml": conda("python=3.9", "pytorch=1.12.1")}, A100, "3.9", {"torch": "1.12.1"}),
        (
            {"setup.py": "import setuptools\nsetuptools.setup(name='a', install_requires=['torch==2.6.0'])"},
            A100,
            None,
            {"torch": "2.6.0"},
        ),
        ({"docker/Dockerfile": "FROM debian:12\nRUN pip install torch==2.6.0\n"}, A100, None, {"torch": "2.6.0"}),
        ({"requirements.txt": "bitsandbytes"}, RTX_5090, None, {"torch": "2."}),
        ({"requirements.txt": "accelerate"}, RTX_5090, None, {"torch": "2."}),
        ({"requirements.txt": "jax==0.4.20"}, A100, None, {"jax": "0.4.20", "jaxlib": "0.4.20+cuda"}),
        ({"requirements.txt": "torch==2.0.0", ".python-version": "3.10.4\n3.12"}, A100, "3.10", {"torch": "2.0.0"}),
    ],
)
def test_pins_that_run_are_kept(work, files, machine, python, planned):
    init(work, files, *machine)
    stack = work.stack("plan")
    assert {name: stack["packages"][name][: len(start)] for name, start in planned.items()} == planned
    assert "overrides" not in written(work) and python in (None, stack["python"])


def test_a_pin_that_cannot_run_moves_to_the_nearest_release_with_its_reason(work):
    report = init(work, {"requirements.txt": "torch==2.4.1\ntorchvision==0.19.1"}, *RTX_5090)
    packages = work.stack("plan")["packages"]
    assert packages["torch"].startswith("2.7.") and packages["torchvision"].startswith("0.22.")
    assert written(work)["include"] == ["requirements.txt"]
    assert "#" in report["text"].partition("overrides:")[2] and "sm_120" in report["text"]


def test_a_pin_from_before_the_catalog_is_kept_and_not_judged(work):
    init(work, {"requirements.txt": "torch==1.6.0"}, *V100)
    assert "overrides" not in written(work) and unjudged(work.json("plan")) == ["torch"]


def test_extras_and_groups_count_only_when_named_or_for_cuda(work):
    extras = """[project.optional-dependencies]
dev = ["torch==2.7.1"]
cpu = ["torchaudio"]
gpu = ["torchvision"]
[dependency-groups]
rlds = ["tensorflow"]
"""
    init(work, {"pyproject.toml": pyproject("torch>=1.13.1", "numpy<2", more=extras)}, *RTX_5090)
    assert written(work)["include"] == [{"file": "pyproject.toml", "extras": ["gpu"]}]
    packages = work.stack("plan")["packages"]
    assert "torchvision" in packages and not {"tensorflow", "torchaudio"} & packages.keys()
    assert not packages["torch"].startswith("2.7.1")


def test_the_lock_keeps_a_bound_on_numpy_and_takes_nothing_of_an_optional_group(work):
    for name, version in [("numpy", "1.26.4"), ("numpy", "2.2.0"), ("tensorflow", "2.15.0")]:
        make_wheel(work.wheels, name, version)
    make_wheel(work.wheels, "arrays", "1.0", requires=["numpy"])
    groups = '[dependency-groups]\nrlds = ["tensorflow"]\n[tool.uv]\npackage = false'
    loader = "def load():\n    import tensorflow\n"
    files = {"pyproject.toml": pyproject("arrays", "numpy>=1.22,<2", more=groups), "uv.lock": "version = 1"}
    init(work, files | {"app/rlds.py": loader} | {f"app/m{n}.py": "import numpy" for n in range(9)})
    assert work.stack()["packages"] == {"arrays": "1.0", "numpy": "1.26.4"}


PIXI = """[workspace]
platforms = ["linux-64"]
[dependencies]
rich = "*"
[feature.gpu]
system-requirements = {cuda = "12"}
dependencies = {pytorch-gpu = "2.6.*"}
[environments]
gpu = ["gpu"]
"""


@pytest.mark.parametrize(
    ("file", "text", "chosen"),
    [
        ("pixi.toml", PIXI, {"extras": ["gpu"]}),
        ("pyproject.toml", pyproject(more='[dependency-groups]\ncpu = []\ncu126 = ["torch"]'), {"groups": ["cu126"]}),
        (
            "pyproject.toml",
            pyproject(more='[project.optional-dependencies]\nonnx-gpu = []\ntorch-gpu = ["torch"]'),
            {"extras": ["torch-gpu"]},
        ),
    ],
)
def test_what_is_for_cuda_may_be_a_group_or_an_environment(work, file, text, chosen):
    init(work, {file: text, "train.py": "import torch"}, "--json")
    assert written(work)["include"] == [{"file": file, **chosen}] and "packages" not in written(work)


def test_of_two_cuda_extras_the_one_that_the_driver_runs_is_taken(work):
    extras = '[project.optional-dependencies]\ncuda12 = ["jax[cuda12]"]\ncuda13 = ["jax[cuda13]"]\n'
    init(work, {"pyproject.toml": pyproject("jax", more=extras)}, "--gpu", "A100", "--driver", "570")
    assert written(work)["include"] == [{"file": "pyproject.toml", "extras": ["cuda12"]}]
    assert "overrides" not in written(work)


@pytest.mark.parametrize(
    ("files", "included", "said"),
    [
        (
            {
                "requirements/full/requirements.txt": "torch\nrich",
                "requirements/full/requirements_amd.txt": "torch\nrich",
                "requirements/portable/requirements.txt": "rich",
                "README.md": readme("pip install -r requirements/portable/requirements.txt"),
            },
            ["requirements/full/requirements.txt"],
            "requirements_amd.txt: it is for another platform",
        ),
        (
            {"requirements.txt": "rich", "requirements-gpu.txt": "torch", "requirements-dev.txt": "pytest"},
            ["requirements-gpu.txt", "requirements.txt"],
            "requirements-dev.txt: it is named as optional",
        ),
        (
            {
                "requirements.txt": "torch\ntqdm",
                "env/app.yml": conda("pytorch=2.5.1", "tqdm"),
                "README.md": readme("conda env create -f env/app.yml"),
            },
            ["env/app.yml"],
            "repeats env/app.yml",
        ),
        (
            {"requirements.txt": "torch", "environment.yaml": conda("pytorch=2.0.1=py3.9_0", "vc14_runtime=14.36=h1")},
            ["requirements.txt"],
            "exported on Windows",
        ),
        (
            {"pyproject.toml": pyproject("torch==2.8.0"), "requirements.txt": "torch==2.1.0"},
            ["pyproject.toml"],
            "contradicts pyproject.toml on torch",
        ),
        (
            {"pyproject.toml": pyproject("torch"), "uv.lock": "version = 1\n", "requirements.txt": "rich"},
            ["pyproject.toml"],
            "uv.lock settles",
        ),
        (
            {
                "pyproject.toml": pyproject("torch"),
                "requirements.txt": "torch",
                "README.md": readme("pip install -r requirements.txt"),
            },
            ["requirements.txt"],
            "do not install the project",
        ),
        ({"pyproject.toml": pyproject("torch"), "app.yml": conda("pytorch=2.5.1")}, ["pyproject.toml", "app.yml"], ""),
        (
            {"environment.yml": conda("rich"), "source/core/pyproject.toml": pyproject("torch")},
            ["environment.yml", "source/core/pyproject.toml"],
            "",
        ),
        (
            {"python/pyproject.toml": pyproject("torch"), "examples/requirements.txt": "jax"},
            ["python/pyproject.toml"],
            "",
        ),
    ],
)
def test_it_chooses_between_files_and_says_so(work, files, included, said):
    report = init(work, files)
    assert written(work)["include"] == included and set(included) <= set(report["read"])
    assert said in " ".join(report["choices"])


def test_instructions_add_what_the_files_lack_and_nothing_optional(work):
    page = readme(
        "git clone https://example.org/lab/renamed\ncd renamed\nconda create -n app python=3.10 -y\n"
        "conda install pytorch==2.4.0 torchvision==0.19.0 pytorch-cuda=11.8 -c pytorch\n"
        "pip install -r requirements.txt\n# (optional) faster\npip install flash-attn",
        "git clone git@example.org:lab/solver.git\ncd solver\ngit checkout v2\npip install -e .[all]\ncd ..\n"
        "pip install git+https://user:secret@example.org/lab/tools\nbash install.sh --mesh",
    )
    page += (
        "In case of a crash:\n```\npip install nvidia-cublas-cu12\n```\n## Evaluation setup\n```\npip install vllm\n```"
    )
    script = """MESH=false
TRAIN=false
case "$1" in
  --mesh) MESH=true ;;
  --train) TRAIN=true ;;
esac
if [ "$MESH" = true ]; then pip install warp-lang; fi
if [ "$TRAIN" = true ]; then pip install deepspeed; fi
touch ran
"""
    report = init(work, {"README.md": page, "install.sh": script, "requirements.txt": "torch\nrich"})
    assert written(work)["packages"] == [
        "torch==2.4.0",
        "torchvision==0.19.0",
        {"git": "https://example.org/lab/solver.git", "ref": "v2", "extras": ["all"]},
        {"git": "https://example.org/lab/tools"},
        "warp-lang",
    ]
    assert written(work)["python"] == "3.10" and "secret" not in str(report) and not (work.root / "ran").exists()


RST_GUIDE = """Installation
============

Dependencies
::::::::::::

.. code:: bash

    pip install torch==2.6.0

[Optional] This makes it faster.
It takes long to build.

.. code:: bash

    pip install flash-attn

With AMD GPUs
-------------

.. code:: bash

    # Install dependencies
    pip install vllm
"""
SPARSE = "If necessary:\n```\npip install spconv\n```\nor else:\n```\npip install torchsparse\n```\n"
TINY_CUDA_NN = "https://example.org/lab/tiny-cuda-nn"


@pytest.mark.parametrize(
    ("file", "page", "packages"),
    [
        ("docs/install.rst", RST_GUIDE, ["torch==2.6.0"]),
        ("docs/en/get_started.md", readme("pip install torch") + SPARSE, ["torch"]),
        ("README.md", "## Setup\nRun `pip install torch==2.6.0`, or `pip install deepspeed`.", ["torch==2.6.0"]),
        ("README.md", "# App\n## Linux\n```\ngit clone https://example.org/app\npip install torch\n```", ["torch"]),
        ("README.md", readme("pip install torch\npip install -r <the file for your GPU>"), ["torch"]),
        (
            "README.md",
            readme(f"pip install torch git+{TINY_CUDA_NN}#subdirectory=bindings/torch"),
            [{"name": "tinycudann", "git": TINY_CUDA_NN, "subdirectory": "bindings/torch"}, "torch"],
        ),
        (
            "README.md",
            readme("pip install torch git+https://example.org/lab/flash-attention.git"),
            [{"name": "flash-attn", "git": "https://example.org/lab/flash-attention.git"}, "torch"],
        ),
    ],
)
def test_pages_of_many_shapes(work, file, page, packages):
    assert unjudged(init(work, {file: page}, "--json")) == [] and written(work)["packages"] == packages


@pytest.mark.parametrize(
    ("sentence", "is_stated"),
    [("Tested under `python3.9`.", True), ("It needs Python 3.9 or later.", False), ("Python 3.9-3.12", False)],
)
def test_a_sentence_may_name_the_python(work, sentence, is_stated):
    init(work, {"README.md": f"## Installation\n{sentence}", "requirements.txt": "rich"}, "--json")
    assert (written(work)["python"] == "3.9") == is_stated


def test_imported_extensions_that_nothing_asks_for_are_named(work):
    files = {
        "requirements.txt": "torch",
        "requirements-extras.txt": "mmcv",
        "Dockerfile": "FROM debian\nRUN git clone https://example.org/kaolin && cd kaolin && python setup.py develop",
        "a.py": "import os, pytorch3d.ops\nimport mmcv\nimport apex\ndef f():\n    import kaolin, deepspeed",
        "apex/__init__.py": "",
    }
    report = init(work, files)
    assert unjudged(report) == ["kaolin", "pytorch3d"] and "packages" not in written(work)
    assert "Left out deepspeed and mmcv" in " ".join(report["choices"])


@pytest.mark.parametrize(
    "aside",
    [
        "<details><summary>For Windows users</summary>\n\n#### Install more\n\n{}\n</details>",
        "You can install other kernels if you know how.\n\nFor example, on Linux:\n\n{}",
        "3. Install additional packages for training\n{}",
        "Optionally, add a faster kernel.\n\nNote that it is large.\n\n{}",
        "Add a faster kernel. This step is not necessary.\n\n{}",
        "### Kernels (experimental, Linux only)\n\n{}\n### Vision",
        "### Run on several GPUs\n\n{}\n### Vision",
    ],
)
def test_an_aside_adds_nothing_and_ends(work, aside):
    page = readme("pip install -r requirements.txt") + aside.format("```\npip install bitsandbytes\n```")
    page += "\n\nInstall a vision library.\n\nFor example:\n```\npip install torchvision\n```\n"
    init(work, {"README.md": page, "requirements.txt": "torch"})
    assert written(work)["packages"] == ["torchvision"]


@pytest.mark.parametrize("order", [1, -1])
def test_of_a_blocks_alternatives_the_newest_counts(work, order):
    lines = ["pip install torch==1.10.1+cu111 torchaudio==0.10.1", "pip install torch==2.3.0 torchvision==0.18.0"]
    page = readme("python3.10 -m venv .venv", "\n".join(lines[::order]))
    init(work, {"README.md": page, "requirements.txt": "rich"})
    project = written(work)
    assert project["packages"] == ["torch==2.3.0", "torchvision==0.18.0", "torchaudio"]
    assert project["python"] == "3.10" and "overrides" not in project


def test_an_open_alternative_for_a_newer_cuda_beats_a_pin(work):
    page = readme("pip install torch==1.12.1+cu113\npip install torch --index-url https://example.org/whl/cu118")
    init(work, {"README.md": page, "requirements.txt": "rich"})
    assert written(work)["packages"] == ["torch"]


def test_a_remark_may_make_a_command_optional(work):
    page = readme("pip install bitsandbytes (only for 8-bit weights)\npip install torchvision  # only for Linux")
    init(work, {"README.md": page, "requirements.txt": "torch"})
    assert written(work)["packages"] == ["torchvision"]


@pytest.mark.parametrize(
    ("files", "python"),
    [
        ({"environment.yml": conda("python>=3.8, < 3.10", "pytorch=1.12.1")}, "3.9"),
        ({"requirements.txt": "tensorflow-gpu==2.4.0"}, "3.8"),
        ({"requirements.txt": "tensorflow-gpu==2.6.0"}, "3.9"),
    ],
)
def test_a_range_or_an_old_pin_bounds_the_python(work, files, python):
    init(work, files)
    assert written(work)["python"] == python


@pytest.mark.parametrize(("python", "packages"), [("3.10", ["torch==2.0.1"]), ("3.6", None)])
def test_a_git_extension_takes_the_torch_of_a_dockerfile_that_is_not_outdated(work, python, packages):
    extension = "git+https://example.org/tiny-cuda-nn#subdirectory=bindings/torch"
    files = {
        "pyproject.toml": pyproject("torch", more='requires-python = ">=3.8"'),
        "requirements.txt": extension,
        "Dockerfile": f"FROM python:{python}\nRUN pip install torch==2.0.1",
        "app/a.py": "import torch, tinycudann",
    }
    report = init(work, files)
    assert written(work).get("packages") == packages and "tinycudann" not in unjudged(report)


def test_a_package_yields_to_a_named_list_with_another_edition(work):
    files = {
        "README.md": readme("pip install -r requirements.txt"),
        "setup.py": "from setuptools import setup\nsetup(name='app', install_requires=['jax', 'tensorflow'])",
        "requirements.txt": "jax[cuda12]\ntensorflow-cpu",
    }
    init(work, files)
    assert written(work)["include"] == ["requirements.txt"]


def test_the_only_way_to_install_counts_even_if_experimental(work):
    page = readme("pip install torch==2.6.0").replace("Installation", "Setup with conda (experimental)")
    init(work, {"README.md": page})
    assert written(work)["packages"] == ["torch==2.6.0"]


def test_steps_for_windows_count_where_linux_is_sent_to_them(work):
    page = readme("pip install torch==2.6.0").replace("Installation", "Windows installation")
    page += "## Linux installation\n\nThe steps on Linux are almost the same as on Windows.\n"
    init(work, {"README.md": page, "requirements.txt": "accelerate"})
    assert written(work)["packages"] == ["torch==2.6.0"]


def test_a_dockerfile_supplies_a_package_that_lists_nothing(work):
    image = "FROM debian\nRUN pip install torch==2.6.0 torchaudio==2.6.0 einops==0.8.0 jupyter"
    init(work, {"setup.py": EXTENSION.format("app"), "Dockerfile": image, "app/a.py": "import torch, einops"})
    assert sorted(written(work)["packages"]) == ["einops==0.8.0", "torch==2.6.0", "torchaudio==2.6.0"]


@pytest.mark.parametrize(("extra", "added"), [("learning", None), ("gpu", ["torch"])])
def test_a_lock_adds_no_framework_of_an_extra_that_was_not_taken(work, extra, added):
    lock = f"""version = 1
[[package]]
name = "app"
source = {{editable = "."}}
optional-dependencies = {{{extra} = [{{name = "trainer"}}]}}
[[package]]
name = "trainer"
version = "1"
dependencies = [{{name = "torch"}}]
[[package]]
name = "torch"
version = "2.6.0"
"""
    project = pyproject("rich", more=f'[project.optional-dependencies]\n{extra} = ["trainer"]')
    init(work, {"pyproject.toml": project, "uv.lock": lock})
    assert written(work).get("packages") == added


def test_the_english_guide_comes_before_its_translations(work):
    guides = {f"docs/{language}/install.md": readme("pip install torch") for language in ["ar", "en", "zh"]}
    assert init(work, guides)["read"] == ["docs/en/install.md"]


@pytest.mark.parametrize(
    ("reader", "text"),
    [
        ("setup.py", "from setuptools import setup\nsetup(name='app', install_requires=open('{}').readlines())"),
        ("requirements.txt", "-r {}\nrich"),
    ],
)
def test_a_list_that_an_included_file_reads_is_not_called_left_out(work, reader, text):
    report = init(work, {reader: text.format("requirements_base.txt"), "requirements_base.txt": "torch==2.6.0"})
    assert report["choices"] == [f"requirements_base.txt applies through {reader}."]


def test_a_compiled_module_is_named_by_its_package(work):
    report = init(work, {"requirements.txt": "torch", "model.py": "import flash_attn_2_cuda\nimport flash_attn"})
    assert unjudged(report) == ["flash-attn"]


def test_the_files_version_beats_the_readmes(work):
    page = readme("pip install torch==2.1.0 torchvision==0.16.0")
    init(work, {"README.md": page, "requirements.txt": "torch==2.6.0"})
    assert work.stack("plan")["packages"]["torchvision"].startswith("0.21.0") and "overrides" not in written(work)


@pytest.mark.parametrize(
    ("files", "packages"),
    [
        (
            {"requirements.txt": "rich", "train.py": "import torch\nfrom torchvision import io"},
            ["torch", "torchvision"],
        ),
        (
            {"requirements.txt": "rich", **{f"m{n}.py": f"import {'os' if n > 1 else 'torch'}" for n in range(15)}},
            ["torch"],
        ),
        ({"pyproject.toml": pyproject("rich"), "uv.lock": "version = 1", "train.py": "import torch"}, ["torch"]),
        ({"README.md": readme("pip install tool rich"), "tool/__init__.py": "import rich"}, ["rich"]),
        ({"requirements.txt": "tensorflow-gpu==2.8.0", "train.py": "import tensorflow"}, None),
        ({"requirements.txt": "jax\ntorch", "train.py": "import torch"}, None),
        ({"requirements.txt": "jax\ntorch", "train.py": "import jax.numpy"}, ["jax[cuda]"]),
        (
            {
                "requirements.txt": "torch",
                "run.py": "import warp",
                "Dockerfile": "FROM debian\nRUN pip install warp-lang vllm",
            },
            ["warp-lang"],
        ),
    ],
)
def test_the_codes_imports_settle_what_the_files_leave_open(work, files, packages):
    init(work, files)
    assert written(work).get("packages") == packages


OPT_IN = """import os
from setuptools import setup
from torch.utils.cpp_extension import CUDAExtension
WITH_KERNELS = os.getenv("APP_KERNELS", "{}") == "1"
modules = []
if WITH_KERNELS:
    modules.append(CUDAExtension("app._C", ["kernel.cu"]))
setup(name="app", install_requires=["torch"], ext_modules=modules)
"""
BY_FLAG = "import sys\n" + OPT_IN.replace("if WITH_KERNELS", "if '--cuda_ext' in sys.argv")


@pytest.mark.parametrize(
    ("files", "components"),
    [
        ({"setup.py": EXTENSION.format("app")}, ["nvcc"]),
        ({"CMakeLists.txt": "project(app\n  LANGUAGES CXX CUDA)"}, ["nvcc"]),
        ({"Makefile": "app:\n\tnvcc main.cu -lcublas -lm", "main.cu": ""}, ["nvcc", "cublas"]),
        ({"requirements.txt": "torch", "ops/fused.cu": ""}, ["nvcc"]),
        ({"setup.py": OPT_IN.format(1), "kernel.cu": ""}, ["nvcc"]),
        ({"setup.py": OPT_IN.format(0), "kernel.cu": ""}, []),
        ({"setup.py": BY_FLAG, "kernel.cu": ""}, []),
        ({"setup.py": BY_FLAG, "k.cu": "", "README.md": readme("python setup.py install --cuda_ext")}, ["nvcc"]),
        ({"setup.py": EXTENSION.replace("setup(", "unused = lambda: dict(") + "setup(name='app')"}, []),
        ({"pyproject.toml": pyproject("torch"), "server/CMakeLists.txt": "enable_language(CUDA)"}, []),
        ({"requirements.txt": "torch", "kernels/CMakeLists.txt": "enable_language(CUDA)"}, ["nvcc"]),
        (
            {"setup.py": EXTENSION.replace("setup(", "later = lambda: dict(") + "setup(name='app')", "k.cu": ""},
            ["nvcc"],
        ),
        ({"pyproject.toml": pyproject("torch"), "app/optional.cu": ""}, []),
        ({"requirements.txt": "torch", "third_party/x/CMakeLists.txt": "enable_language(CUDA)"}, []),
    ],
)
def test_its_own_cuda_code_needs_nvcc(work, files, components):
    init(work, files)
    assert written(work).get("toolkit", {}).get("components", []) == components
    assert ("nvcc" in work.stack("plan")["components"]) == bool(components)


def test_packages_inside_the_checkout_are_built_if_the_code_imports_them(work):
    (work.root / "sub/absent").mkdir(parents=True)
    files = {
        ".gitmodules": "".join(
            f'[submodule "{name}"]\n\tpath = sub/{name}\n' for name in ("raster", "viewer", "absent")
        ),
        "sub/raster/setup.py": EXTENSION.format("fast_raster"),
        "sub/raster/kernel.cu": "",
        "model/ops/kernel.cu": "",
        "sub/viewer/setup.py": "from setuptools import setup\nsetup(name='viewer')",
        "model/ops/setup.py": EXTENSION.format("deform"),
        "unused/setup.py": EXTENSION.format("unused"),
        "train.py": "import fast_raster\ntry:\n    import deform\nexcept ImportError:\n    pass",
    }
    report = init(work, files)
    assert written(work)["packages"] == [{"path": "model/ops", "editable": True}, "torch", {"path": "sub/raster"}]
    assert unjudged(report) == ["unused", "sub/absent"] and "# Not judged: sub/absent" in report["text"]


def test_an_empty_submodule_is_named_and_the_rest_is_planned(work):
    files = {
        ".gitmodules": '[submodule "knn"]\n\tpath = submodules/simple-knn\n',
        "environment.yml": conda("python=3.7.13", "pytorch=1.12.1", "pip:\n    - submodules/simple-knn"),
    }
    assert "submodules/simple-knn" in unjudged(init(work, files, *RTX_5090))
    stack = work.stack("plan")
    assert stack["packages"]["torch"].startswith("2.7.") and "nvcc" in stack["components"]


def test_a_bare_machine_is_provided_for_and_a_setup_py_is_not_judged(work):
    work.env["PATH"] = str(work.base / "nothing")
    report = init(work, {"setup.py": EXTENSION.format("app"), "requirements.txt": "torch==2.8.0"})
    assert written(work)["provide"] == ["python", "gcc"] and "setup.py" in " ".join(unjudged(report))
    assert work.stack("plan")["packages"]["torch"].startswith("2.8.0")


def test_this_machines_python_is_not_provided_again(work):
    init(work, {"requirements.txt": "rich", ".python-version": PYTHON})
    assert "provide" not in written(work)


def test_a_broken_file_is_named_and_the_next_one_is_taken(work):
    report = init(work, {"pyproject.toml": "[project]\nname = ", "requirements.txt": "torch"})
    assert unjudged(report) == ["pyproject.toml"] and written(work)["include"] == ["requirements.txt"]


def test_a_files_name_cannot_add_a_key(work):
    init(work, {"requirements.txt": "torch", "a\nallow: [forward-compat] #/k.cu": ""})
    assert "allow" not in written(work) and written(work)["toolkit"] == {"components": ["nvcc"]}


@pytest.mark.parametrize("files", [{"README.md": "# Notes\n"}, {"Pipfile": ""}, {"requirements.txt": "# none"}])
def test_with_nothing_found_nothing_is_written(work, files):
    assert init(work, files, code=1)["ok"] is False
    assert not (work.root / "cuprov.yaml").exists()


def test_a_file_outside_the_project_gives_its_pinned_frameworks(work):
    (work.base / "pyproject.toml").write_text(pyproject("torch==2.6.0", "rich"))
    init(work, {}, str(work.base / "pyproject.toml"))
    assert written(work)["packages"] == ["torch==2.6.0"]


def test_a_manifest_of_the_checkout_is_used(work):
    init(work, {"pyproject.toml": pyproject("torch>=2.2.1"), "gpudrive/env/env_torch.py": ""})
    assert written(work)["use"] == ["gpudrive"] and "nvcc" in work.stack("plan")["components"]


def test_condas_programs_are_not_taken_from_the_index(work):
    report = init(work, {"environment.yml": conda("pytorch", "colmap", "ffmpeg", "magma-cuda118")})
    assert unjudged(report) == ["environment.yml: colmap, ffmpeg, magma-cuda118"]


def test_a_package_with_its_cuda_mark_in_the_middle_is_replaced(work):
    init(work, {"requirements.txt": "torch==2.3.1\nonnxruntime-gpu==1.16.3\ntensorrt-cu12-libs==10.13.3.9"})
    assert written(work)["packages"] == ["tensorrt-cu11-libs"]


@pytest.mark.parametrize(("release", "compiles"), [("1.4.0", False), ("2.1.0", True)])
def test_mmcv_compiles_cuda_only_from_2_0(work, release, compiles):
    init(work, {"requirements.txt": f"torch==2.6.0\nmmcv=={release}"})
    assert ("long build" in str(work.json("plan"))) == compiles


def test_an_import_of_last_resort_is_outright(work):
    code = "try:\n    import faster\nexcept ImportError:\n    # the older one\n    import flash_attn"
    page = readme("pip install -r requirements.txt", "pip install flash-attn")
    init(work, {"README.md": page, "requirements.txt": "torch", "a.py": code})
    assert written(work)["packages"] == ["flash-attn"]


@pytest.mark.parametrize(("rest", "is_taken"), [("and PyTorch 2.0 (or later)", True), ("and above", False)])
def test_a_python_in_a_list_of_needs_is_exact(work, rest, is_taken):
    init(work, {"README.md": f"## Requirements\n\n* Python 3.8 {rest}.", "requirements.txt": "torch"})
    assert (written(work)["python"] == "3.8") == is_taken


def test_a_jax_from_before_the_catalog_gets_no_newer_backend(work):
    report = init(work, {"requirements.txt": "jax~=0.2.12"})
    assert "packages" not in written(work)
    assert unjudged(report) == ["jax's CUDA backend", "jax"]


def test_a_bound_may_be_escaped_for_the_shell(work):
    assert unjudged(init(work, {"README.md": readme("pip install torch\\>=2")})) == []
    assert written(work)["packages"] == ["torch>=2"]


def test_a_cpu_project_may_keep_its_gpu_edition_in_a_folder(work):
    files = {
        "requirements.txt": "numpy",
        "gpu/requirements.txt": "torch\nxformers",
        "gpu/README.md": "Run `bash compile.sh`.",
        "gpu/kernels/setup.py": EXTENSION.format("unused"),
        "gpu/kernels/compile.sh": "nvcc --shared kernel.cu",
    }
    init(work, files)
    assert written(work)["include"] == ["requirements.txt", "gpu/requirements.txt"]
    assert written(work)["toolkit"] == {"components": ["nvcc"]}


@pytest.mark.parametrize(("tried", "taken"), [("2.8.0", "2.8.0"), ("2.2.0", "2.7")])
def test_a_pin_moves_to_the_dockerfiles_release_if_that_fits(work, tried, taken):
    image = f"FROM ubuntu\nRUN pip install torch=={tried}"
    init(work, {"requirements.txt": "torch==2.1.0", "Dockerfile": image}, *RTX_5090)
    assert written(work)["overrides"][0].startswith(f"torch=={taken}")


def test_an_extension_of_the_dockerfile_takes_an_outright_import(work):
    image = "FROM ubuntu\nRUN pip install flash-attn"
    report = init(work, {"requirements.txt": "torch", "Dockerfile": image, "a.py": "if fast:\n    import flash_attn"})
    assert unjudged(report) == ["flash-attn"]
