"""What `init` makes of the code itself: the packages that its scripts load, and the headers of its kernels."""

import pytest
from support.checkouts import EXTENSION, H100, init, pyproject, readme, section, unjudged, written

LIST = {"requirements.txt": "torch"}
SCRIPTS = {"train.py": "from app.model import Net", "sample.py": "import app.model"}


@pytest.mark.parametrize(
    ("model", "layer", "is_added"),
    [
        ("from .layers import attention", "import flash_attn", True),
        ("from app.layers.attention import (\n    run,\n)", "from flash_attn.ops import x", True),
        ("def fast():\n    from .layers import attention", "import flash_attn", False),
        ("import os", "import flash_attn", False),
    ],
)
def test_an_extension_is_added_if_the_scripts_do_not_load_without_it(work, model, layer, is_added):
    report = init(work, {"app/model.py": model, "app/layers/attention.py": layer, **SCRIPTS, **LIST})
    assert written(work).get("packages") == (["flash-attn"] if is_added else None)
    assert unjudged(report) == ([] if is_added else ["flash-attn"])


def test_one_script_among_others_is_not_enough(work):
    init(work, {"export.py": "import tensorrt", "app/model.py": "import torch", **SCRIPTS, **LIST})
    assert "packages" not in written(work)


def test_an_unpublished_one_comes_from_its_repository(work):
    init(work, {"app/model.py": "import detectron2", **SCRIPTS, **LIST})
    assert written(work)["packages"][0]["git"].endswith("/detectron2")


def test_an_empty_submodule_may_hold_a_fork_of_it(work):
    modules = '[submodule "fork"]\n\tpath = fork\n'
    init(work, {"app/model.py": "import diff_gaussian_rasterization", ".gitmodules": modules, **SCRIPTS, **LIST})
    assert "packages" not in written(work)


def test_all_extras_means_those_that_the_scripts_need(work):
    extras = '[project.optional-dependencies]\nfast = ["flash-attn"]\nserve = ["vllm"]'
    files = {"pyproject.toml": pyproject("torch", more=extras), "app/model.py": "import flash_attn", **SCRIPTS}
    init(work, {"README.md": readme("uv sync --all-extras"), **files})
    assert written(work)["include"] == [{"file": "pyproject.toml", "extras": ["fast"]}]


@pytest.mark.parametrize(("code", "packages"), [("import fastcore", ["fastcore", "ninja"]), ("import os", None)])
def test_a_command_in_a_sentence_counts_if_the_code_loads_what_it_brings(work, code, packages):
    init(work, {"README.md": section("Run `pip install fastcore ninja` first."), "a.py": code, **LIST})
    assert written(work).get("packages") == packages


@pytest.mark.parametrize(("machine", "is_held"), [((), True), (H100, False)])
def test_kernels_with_a_removed_header_hold_torch_where_that_runs(work, machine, is_held):
    init(work, {"setup.py": EXTENSION.format("app"), "kernel.cu": "#include <THC/THC.h>\n"}, *machine)
    assert work.stack("plan")["packages"]["torch"].startswith("1.10.") == is_held


def test_an_imported_extension_moves_no_pin(work):
    report = init(work, {"app/model.py": "import deepspeed", "requirements.txt": "torch==1.13.1", **SCRIPTS})
    assert not {"packages", "overrides"} & written(work).keys() and unjudged(report) == ["deepspeed"]


def test_the_framework_of_another_package_is_left_to_that(work):
    init(work, {"flax/setup.py": "", "flax/train.py": "import jax", "train.py": "import torch", **LIST})
    assert "packages" not in written(work)


@pytest.mark.parametrize(("pin", "edition"), [("torch==2.6.0", "spconv-cu126"), ("torch==2.0.1", "spconv-cu118")])
def test_a_package_with_an_edition_for_each_cuda_gets_the_stacks(work, pin, edition):
    report = init(work, {"app/model.py": "import spconv.pytorch", "requirements.txt": pin, **SCRIPTS})
    assert written(work)["packages"] == [edition] and unjudged(report) == []


def test_an_import_in_a_docstring_is_none(work):
    report = init(work, {"a.py": '"""Use:\n\nimport detectron2\n"""\nimport torch', **LIST})
    assert unjudged(report) == []


def test_an_optional_extension_is_not_needed_by_its_own_files(work):
    files = {"apex/setup.py": EXTENSION.format("apex"), "apex/apex/amp.py": "import apex", **LIST}
    report = init(
        work, {"README.md": readme("pip install -r requirements.txt\n# Optional\npip install ./apex"), **files}
    )
    assert "packages" not in written(work) and unjudged(report) == ["apex"]
