"""Which releases `init` keeps: those that the authors only tried, and the framework's before a side package's."""

import pytest
import yaml
from support.archives import make_torch, make_wheel
from support.checkouts import (
    A100,
    EXTENSION,
    H100,
    RTX_5090,
    V100,
    block,
    conda,
    init,
    pyproject,
    section,
    unjudged,
    written,
)
from support.servers import write_index
from support.workspace import ROOT


@pytest.mark.parametrize(
    ("lead", "machine", "wanted"),
    [
        ("PyTorch>=1.5.1 is fine. For example:", A100, "torch==1.8.0"),
        ("PyTorch>=1.5.1 is fine. For example:", RTX_5090, "torch>=1.5.1"),
        ("Get [PyTorch](https://example.org) 1.5+, e.g.", RTX_5090, "torch>=1.5"),
        ("If your CUDA is 11.1:", RTX_5090, "torch"),
    ],
)
def test_an_example_stays_where_it_runs(work, lead, machine, wanted):
    init(work, {"README.md": section(lead, block("pip install torch==1.8.0+cu111"))}, *machine)
    assert written(work)["packages"] == [wanted] and "overrides" not in written(work)
    assert written(work)["python"] == "3.9" or machine is RTX_5090
    work.run("plan")


@pytest.mark.parametrize(
    ("text", "pin"),
    [
        ("Tested on Ubuntu 20.04 + Pytorch 1.10.1", "torch==1.10.1"),
        ("Install [PyTorch 2.0](https://example.org/1.2/) first.", "torch==2.0.*"),
        ("We use `python=3.9,pytorch=1.9.0,cuda=11.1`.", "torch==1.9.0"),
        ("We use torch 2.1.0 + CUDA 11.8.", "torch==2.1.0"),
        (block("python 3.9.5", "pytorch 1.11.0"), "torch==1.11.0"),
        ("PyTorch 1.12+", None),
        ("PyTorch 1.12.0 (or later)", None),
        ("torch 1.10 on one machine and torch 1.11 on another", None),
        ("It does not work with PyTorch 2.1.", None),
        ("We use pytorch-lightning 1.9.0 and open-clip-torch 2.0.1.", None),
        ("Tested with PyTorch 1.4.", None),
    ],
)
def test_the_one_release_that_the_text_names_is_pinned(work, text, pin):
    init(work, {"README.md": section(text), "requirements.txt": "torch"})
    assert written(work).get("packages") == ([pin] if pin else None)


@pytest.mark.parametrize("listed", ["torch>=2.2", "torch>=2.0.1", "torch<2.5", "torch\ntorchvision==0.19.1"])
def test_the_files_beat_the_text(work, listed):
    init(work, {"README.md": section("Tested with PyTorch 2.0.1."), "requirements.txt": listed})
    assert "packages" not in written(work)


def test_an_early_torchvision_brings_its_torch(work):
    init(work, {"requirements.txt": "torch\ntorchvision==0.7.0"}, *V100)
    assert work.stack("plan")["packages"]["torch"] == "1.6.0"


def test_an_early_torchvision_follows_a_pinned_torch(work):
    init(work, {"requirements.txt": "torch==1.13.1\ntorchvision==0.8.1"})
    assert written(work)["overrides"] == ["torchvision==0.14.1"]


def test_a_side_package_moves_before_the_frameworks_cuda(work):
    init(work, {"requirements.txt": "torch==2.3.1+cu118\nonnxruntime-gpu==1.19.2"})
    assert written(work)["overrides"] == ["onnxruntime-gpu==1.18.1"]


def test_a_side_package_comes_from_its_makers_index_for_another_cuda(work, serve):
    init(work, {"requirements.txt": "torch==2.3.1+cu121\nonnxruntime-gpu==1.18.0"})
    assert written(work)["overrides"] == ["onnxruntime-gpu==1.18.0+cu12"]
    assert work.stack("plan")["packages"]["torch"] == "2.3.1+cu121"

    makers = serve(work.base / "makers")
    wheel = make_wheel(work.base / "other", "onnxruntime-gpu", "1.18.0", tag="py3-none-manylinux_2_28_x86_64")
    write_index(makers.root, [wheel])
    ((name, index),) = written(work)["indexes"].items()
    work.put("cuprov.yaml", (work.root / "cuprov.yaml").read_text().replace(index["url"], makers.url))
    libraries = {"cuda-runtime": "12.1.105", "cuda-nvrtc": "12.1.105", "cublas": "12.1.3.1", "cufft": "11.0.2.54"}
    libraries |= {"curand": "10.3.2.106", "cudnn": "8.9.2.26"}
    for library, version in libraries.items():
        make_wheel(work.wheels, f"nvidia-{library}-cu12", version)
    make_torch(work.wheels, "2.3.1", "cu121", requires=[f"nvidia-{a}-cu12=={b}" for a, b in libraries.items()])
    assert work.stack()["packages"]["onnxruntime-gpu"] == "1.18.0+cu12" and name in work.lock
    work.run("install")
    assert not work.json("resolve")["changed"]


def test_the_default_build_stays_where_it_fits(work):
    init(work, {"requirements.txt": "torch==2.3.1\nonnxruntime-gpu==1.18.0"})
    assert "overrides" not in written(work) and "indexes" not in written(work)


def test_no_report_calls_a_framework_native_that_was_not_judged(work):
    init(work, {"requirements.txt": "torch==1.6.0"}, *V100)
    assert " ?" in work.run("plan", "--matrix", *V100).stdout.splitlines()[1]
    make_torch(work.wheels, "1.6.0")
    work.write(packages=["torch==1.6.0"], targets={"old": {"gpu": "V100", "driver": "580.95.05"}})
    assert "not judged" in work.run("resolve").stdout.splitlines()[0]


def test_a_known_pin_decides_the_python_beside_an_early_one(work):
    report = init(work, {"requirements.txt": "torch==2.5.1\nvllm==0.2.5"})
    assert written(work)["python"] != "3.9" and "3.8" not in report["text"]


def test_a_python_that_moves_names_the_one_that_it_left(work):
    report = init(work, {"requirements.txt": "torch==1.13.1\ntorchvision", ".python-version": "3.11"})
    assert written(work)["python"] == "3.10" and "these pins do not fit Python 3.11" in report["text"]


def test_a_pin_stays_beside_an_extension_whose_early_releases_are_unknown(work):
    report = init(work, {"environment.yml": conda("python=3.9", "pytorch=1.9", "dgl-cuda11.1")})
    assert written(work)["overrides"] == ["dgl<2.1.0"] and unjudged(report) == ["dgl"]
    assert work.stack("plan")["packages"]["torch"].startswith("1.9.")


@pytest.mark.parametrize(("pin", "machine"), [("2.8.0", A100), ("1.7.1", H100)])
def test_an_early_extension_does_not_save_a_pin_that_is_too_new_or_cannot_run(work, pin, machine):
    assert "dgl<" not in init(work, {"requirements.txt": f"torch=={pin}\ndgl"}, *machine)["text"]


@pytest.mark.parametrize(("other", "is_pinned"), [("2.1.0", True), ("1.13.1", False)])
def test_dockerfiles_that_disagree_pin_nothing(work, other, is_pinned):
    image = "FROM debian:12\nRUN pip install torch=={}\n"
    files = {"setup.py": EXTENSION.format("app"), "kernel.cu": "", "app/a.py": "import torch"}
    files |= {"docker/Dockerfile": image.format(other), "docker/cu121.Dockerfile": image.format("2.1.0")}
    assert ("torch==" in init(work, files | {"requirements.txt": "torch\nnumpy"})["text"]) == is_pinned


@pytest.mark.parametrize(
    ("pins", "python"),
    [
        ("torch\nsentencepiece==0.1.96", "3.10"),
        ("torch==1.13.1\nnumpy==1.19.2", "3.8"),
        ("tensorflow-gpu==1.15.5", "3.7"),
        ("torch\nscipy==1.7.0\nipython==8.18.1", "3.9"),
    ],
)
def test_the_python_has_wheels_for_ordinary_pins(work, pins, python):
    init(work, {"requirements.txt": pins})
    assert written(work)["python"] == python


def test_python_3_7_stays(work):
    init(work, {"environment.yml": conda("python=3.7", "pytorch=1.12.1", "cudatoolkit=11.6")})
    assert written(work)["python"] == "3.7" and work.stack("plan")["packages"]["torch"] == "1.12.1+cu116"


def test_an_extension_does_not_move_the_python_by_its_newest_release(work):
    init(work, {"environment.yml": conda("python=3.7", "pytorch=1.12.1", "cudatoolkit=11.6", "pytorch-scatter")})
    assert written(work)["python"] == "3.7" and "torch-scatter" in unjudged(work.json("plan"))


def test_the_python_of_an_image_beats_this_machines(work):
    init(work, {"requirements.txt": "torch", "Dockerfile": "ARG PYTHON_VERSION=3.10\nFROM example.org/base"})
    assert written(work)["python"] == "3.10"


def test_a_sole_framework_gets_its_edition_for_the_gpu(work):
    init(work, {"requirements.txt": "onnxruntime==1.23.2", "a.py": "import onnxruntime"})
    packages = work.stack("plan")["packages"]
    assert packages["onnxruntime-gpu"] == "1.23.2" and written(work)["overrides"][0].startswith("onnxruntime ;")


def test_a_plan_keeps_a_locked_extension_that_the_catalog_lacks(work):
    lock = (
        'version = 1\n[[package]]\nname = "deepspeed"\nversion = "0.18.4"\nsource = {registry = "https://example.org"}'
    )
    init(work, {"pyproject.toml": pyproject("torch", "deepspeed"), "uv.lock": lock})
    report = work.json("plan")
    assert report["stacks"][0]["packages"]["deepspeed"] == "0.18.4" and "deepspeed" in unjudged(report)


def test_a_plan_does_not_guess_what_a_projects_index_holds(work):
    own = '[tool.uv]\nsources.flash-attn.index = "own"\nindex = [{name = "own", url = "https://example.org/simple"}]'
    init(work, {"pyproject.toml": pyproject("torch==2.6.0", "flash-attn==2.6.3", more=own)})
    report = work.json("plan")
    assert report["stacks"][0]["builds"] == ["app"] and "flash-attn" in unjudged(report)


def test_an_open_side_package_does_not_move_an_early_stack(work):
    init(work, {"environment.yml": conda("python=3.8", "pytorch=1.13.1", "faiss-gpu")})
    assert written(work)["python"] == "3.8" and "overrides" not in written(work)


def test_an_unknown_early_release_may_admit_an_early_python(work):
    init(work, {"environment.yml": conda("python=3.8", "pytorch=1.10.1", "natten=0.14.4")})
    assert written(work)["python"] == "3.8"


TORCH_INDEX = yaml.safe_load((ROOT / "recipes/defaults.yaml").read_text())["indexes"][0]["url"]
TORCH_1_12 = "cu113/torch-1.12.0%2Bcu113-cp310-cp310-linux_x86_64.whl"


@pytest.mark.parametrize(
    ("machine", "overrides", "planned"), [(A100, None, "1.12.0+cu113"), (RTX_5090, ["torch==2.7.1"], "2.7.1+cu128")]
)
def test_a_wheel_on_its_makers_index_is_judged_by_its_name(work, machine, overrides, planned):
    report = init(work, {"requirements.txt": f"torch @ {TORCH_INDEX}/{TORCH_1_12}"}, *machine)
    assert written(work).get("overrides") == overrides and unjudged(report) == []
    plan = work.json("plan", "--strict")
    assert plan["stacks"][0]["packages"]["torch"] == planned


def test_a_wheel_on_its_makers_index_must_suit_the_python(work):
    work.put("cuprov.yaml", f'python: "3.9"\npackages: ["torch @ {TORCH_INDEX}/{TORCH_1_12}"]\n')
    assert "not for Python 3.9" in work.run("plan", *A100, code=1).stdout


@pytest.mark.parametrize("line", [f"torch @ https://example.org/{TORCH_1_12}", "torch==2.6.0.dev20241112"])
def test_a_torch_that_may_be_any_build_stays_and_is_named(work, line):
    report = init(work, {"requirements.txt": line}, *RTX_5090)
    assert "overrides" not in written(work) and unjudged(report) == ["torch"]


def test_a_pin_that_must_move_does_not_move_to_itself(work):
    files = {
        "requirements.txt": "xformers\nonnxruntime-gpu\npytorch3d @ git+https://example.org/pytorch3d",
        "Dockerfile": "FROM ubuntu:22.04\nRUN pip install torch==2.1.0",
        "app.py": "import torch",
    }
    init(work, files)
    assert written(work)["packages"] == ["torch==2.1.0"] and written(work)["overrides"] == ["torch==2.4.1"]


def test_a_stray_wheel_for_another_cuda_moves_no_framework(work):
    init(
        work,
        {"requirements.txt": "jax>=0.10.0\njax-cuda12-plugin>=0.10.0\nnvidia-cuda-cccl>=13.2\nnvidia-cublas-cu12"},
        *A100,
        "--python-version",
        "3.12",
    )
    assert written(work)["overrides"] == ["nvidia-cuda-cccl ; sys_platform == 'never'"]


@pytest.mark.parametrize(("vllm", "torch"), [("==0.2.6", "2.1.2"), ("<=0.6.3", "2.4.0")])
def test_an_early_vllm_brings_its_own_torch(work, vllm, torch):
    assert unjudged(init(work, {"requirements.txt": f"torch\nvllm{vllm}"})) == []
    assert work.stack("plan")["packages"]["torch"].startswith(torch)


@pytest.mark.parametrize(("machine", "taken"), [(V100, "environment.yml"), (A100, "environment_new.yml")])
def test_the_authors_other_list_comes_before_an_override(work, machine, taken):
    files = {
        "environment.yml": conda("python=3.8", "pytorch=1.7.1", "cudatoolkit=10.2"),
        "environment_new.yml": conda("python=3.9", "pytorch=1.11.0", "cudatoolkit=11.3"),
    }
    init(work, files, *machine)
    assert written(work)["include"] == [taken] and "overrides" not in written(work)


@pytest.mark.parametrize(("code", "is_on_cpu"), [('tf.config.set_visible_devices([], "GPU")', True), ("", False)])
def test_a_tensorflow_that_only_loads_data_moves_no_pin(work, code, is_on_cpu):
    files = {"requirements.txt": "torch==2.5.1\ntensorflow==2.15.0", "data.py": f"import tensorflow as tf\n{code}"}
    init(work, files)
    assert (written(work).get("packages") == ["tensorflow-cpu==2.15.0"]) == is_on_cpu
    assert work.stack("plan")["packages"]["torch"].startswith("2.5.1") == is_on_cpu


def test_the_reason_for_a_python_is_what_rules_out_the_next_one(work):
    report = init(work, {"requirements.txt": "torch==1.10.0\nnumpy==1.19.2"})
    assert written(work)["python"] == "3.8" and "numpy==1.19.2 admits" in report["text"]


def test_a_torch_that_the_project_leaves_to_its_image_is_brought_back(work):
    excluded = [f"{name}; sys_platform == 'never'" for name in ("torch", "triton", "torchvision")]
    init(work, {"pyproject.toml": pyproject("torch>=2.6,<2.9", more=f"[tool.uv]\noverride-dependencies = {excluded}")})
    assert written(work)["overrides"] == ["torch==2.8.0", "triton==3.4.0"]
    assert work.stack("plan")["packages"]["torch"].startswith("2.8.0")


def test_such_a_torch_is_named_if_its_pin_does_not_run(work):
    more = """[tool.uv]\noverride-dependencies = ["torch; sys_platform == 'never'"]"""
    assert unjudged(init(work, {"pyproject.toml": pyproject("torch==2.4.0", more=more)}, *RTX_5090)) == ["torch"]


def test_warp_has_no_release_for_a_python_that_it_dropped(work):
    init(work, {"requirements.txt": "warp-lang", ".python-version": "3.9"})
    assert work.stack("plan")["packages"]["warp-lang"] == "1.12.1"


def test_a_python_that_suits_no_pin_is_not_said_to(work):
    assert (
        "none suits every pin"
        in init(work, {"requirements.txt": "torch\nnumpy==1.19.2\npandas==1.0.5\nscipy==1.14.0"})["text"]
    )
