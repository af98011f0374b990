"""Habits of READMEs and checkouts that look like something else."""

import pytest
from support.checkouts import EXTENSION, block, conda, init, pyproject, readme, section, unjudged, written

LIST = {"requirements.txt": "torch\nrich"}
SET_UP = block("pip install -r requirements.txt")


def test_a_tip_with_a_command_of_its_own_turns_off_no_step(work):
    steps = "# If you encounter issues, try `pip cache purge` first\npip install flash-attn"
    init(work, {"README.md": readme(steps)} | LIST)
    assert written(work)["packages"] == ["flash-attn"]


@pytest.mark.parametrize(
    ("steps", "package"),
    [
        ("git clone -b v0.2 https://example.org/kit\ncd kit\npip install .", {"ref": "v0.2"}),
        ("git clone https://example.org/app\ngit clone https://example.org/kit\npip install -e kit", {}),
    ],
)
def test_a_clone_is_installed_from_its_repository(work, steps, package):
    init(work, {"README.md": readme(steps)} | LIST)
    assert written(work)["packages"] == [{"git": "https://example.org/kit"} | package]


def test_a_variable_that_a_clone_is_built_with_is_named(work):
    steps = "git clone https://example.org/mmcv\ncd mmcv\nFORCE_CUDA=1 WITH_OPS=1 pip install -e ."
    report = init(work, {"README.md": readme(steps)} | LIST)
    assert "builds it with WITH_OPS=1;" in report["unjudged"][0]["why"]


@pytest.mark.parametrize(
    "rest",
    [
        ["It is not for everyone. If a\nconverter is needed, install it:", block("pip install nvidia-tensorrt")],
        ["With SGLang:", block("pip install sglang && python -m sglang.launch_server")],
    ],
)
def test_a_side_tool_is_left_out(work, rest):
    init(work, {"README.md": section(SET_UP, *rest)} | LIST)
    assert "packages" not in written(work)


def test_an_extension_of_a_second_environment_is_left_out(work):
    first = block("conda create -n app python=3.10", "pip install -r requirements.txt")
    second = ["### Blackwell", block("conda create -n fp4 python=3.12"), block("cd quant", "pip install .")]
    files = {"quant/setup.py": EXTENSION.format("quant"), "quant/kernel.cu": "", "run.py": "import quant"}
    report = init(work, {"README.md": section(first, *second)} | files | LIST)
    assert "packages" not in written(work) and "another environment" in report["unjudged"][0]["why"]


def test_a_setup_py_whose_kernels_are_gone_builds_nothing(work):
    report = init(work, {"denoise/setup.py": EXTENSION.format("denoise"), "run.py": "import denoise"} | LIST)
    assert not {"packages", "toolkit"} & set(written(work)) and unjudged(report) == ["denoise"]


def test_a_folder_named_torch_is_not_the_framework(work):
    files = {"bindings/torch/setup.py": EXTENSION.format("kit"), "bindings/torch/kernel.cu": ""}
    init(work, {"README.md": readme("cd bindings/torch\npython setup.py install")} | files)
    assert written(work)["packages"] == [{"path": "bindings/torch"}, "torch"]


@pytest.mark.parametrize(("extra", "is_taken"), [("all", True), ("serve", False)])
def test_the_published_package_may_be_installed_with_everything(work, extra, is_taken):
    project = pyproject("torch", more=f'[project.optional-dependencies]\n{extra} = ["rich"]')
    init(work, {"README.md": readme(f'pip install "app[{extra}]"'), "pyproject.toml": project})
    assert (written(work)["include"] != ["pyproject.toml"]) == is_taken


def test_a_list_that_pins_the_framework_comes_before_the_part_that_it_reads(work):
    files = {
        "requirements_common.txt": "peft\nrich",
        "requirements_torch260.txt": "-r requirements_common.txt\ntorch==2.6.0",
    }
    init(work, files)
    assert written(work)["include"] == ["requirements_torch260.txt"]


def test_a_folder_for_exporting_is_not_the_project(work):
    init(work, {"onnx/requirements.txt": "torch==1.7.1", "train.py": "import torch"})
    assert "include" not in written(work)


def test_a_projects_folder_may_be_named_like_a_side_task(work):
    init(work, {"app-nightly/environment.yml": conda("python=3.9", "pytorch=1.12.1")})
    assert written(work)["include"] == ["app-nightly/environment.yml"]


def test_a_submodule_without_a_folder_is_a_leftover(work):
    (work.root / "held").mkdir()
    modules = "".join(f'[submodule "{name}"]\n\tpath = {name}\n' for name in ("held", "gone"))
    assert unjudged(init(work, {".gitmodules": modules} | LIST)) == ["held"]


def test_the_bad_requirements_of_a_setup_py_are_named_once(work):
    script = "import setuptools\nsetuptools.setup(name='a', install_requires=['torch', 'b=1=x', 'c=2=y'])"
    report = init(work, {"setup.py": script})
    assert len(report["unjudged"]) == 1 and "2 of its requirements" in report["unjudged"][0]["why"]


def test_a_list_that_a_setup_py_may_read_is_not_called_left_out(work):
    script = (
        "import setuptools\nsetuptools.setup(name='a', install_requires=['torch', 'rich'],\n"
        "    extras_require={'audio': open('reqs_optional/requirements_audio.txt').read().split()})"
    )
    report = init(work, {"setup.py": script, "reqs_optional/requirements_audio.txt": "librosa"})
    assert report["choices"] == ["It is up to setup.py to read reqs_optional/requirements_audio.txt."]


def test_an_edition_that_the_reader_is_to_fill_in_is_chosen(work):
    steps = readme("pip install torch==2.4.0", "pip install spconv-cu{your-cuda}==2.3.6")
    init(work, {"README.md": steps, "run.py": "import torch\ndef load():\n    import spconv"})
    assert written(work)["packages"][1].startswith("spconv-cu12")


def test_the_extension_of_a_project_that_was_not_taken_is_not_built(work):
    files = {"README.md": "cd chat", "chat/requirements.txt": "torch", "old/requirements.txt": "rich"}
    files |= {"old/ops/setup.py": EXTENSION.format("ops"), "old/ops/kernel.cu": "", "old/run.py": "import ops"}
    report = init(work, files)
    assert "packages" not in written(work) and unjudged(report) == ["old"]
    assert "Took chat for the project, since the root lists no packages." in report["choices"]


def test_a_published_part_of_the_project_is_not_installed_beside_it(work):
    files = {"pyproject.toml": pyproject("torch"), "transformer_engine/__init__.py": ""}
    init(work, files | {"README.md": readme("conda install transformer-engine-torch", "pip install .")})
    assert "packages" not in written(work)


def test_packages_may_be_added_with_uv(work):
    init(work, {"README.md": section("If you want to use uv:", block("uv sync", "uv add torch wandb"))})
    assert written(work)["packages"] == ["torch", "wandb"]


def test_without_a_list_one_script_is_enough_to_add_a_package(work):
    init(work, {f"{name}.py": "import torch" for name in "abcd"} | {"prepare.py": "import lmdb"})
    assert written(work)["packages"] == ["torch", "lmdb"]


@pytest.mark.parametrize(
    ("file", "text"), [("README.md", "Needs python >= 3.{}"), ("Dockerfile", "FROM debian:12\nENV PYTHON_VERSION=3.{}")]
)
def test_a_number_that_is_no_version_is_passed_over(work, file, text):
    init(work, {file: text.format("9" * 30)} | LIST)
    assert written(work)["include"] == ["requirements.txt"]
