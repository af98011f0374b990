"""How `init` weighs a README's words, early pins, and lists and packages outside the usual places."""

import pytest
from support.checkouts import (
    A100,
    EXTENSION,
    H100,
    V100,
    block,
    conda,
    init,
    pyproject,
    readme,
    section,
    unjudged,
    written,
)


def extension(folder: str, name: str) -> dict[str, str]:
    return {f"{folder}/setup.py": EXTENSION.format(name), f"{folder}/kernel.cu": ""}


@pytest.mark.parametrize(
    ("pin", "machine", "moved"),
    [
        ("torch==1.6.0", A100, "torch==1.7."),
        ("torch==1.2.*", A100, "torch==1.7."),
        ("torch<1.7", A100, "torch==1.7."),
        ("torch==1.7.1", H100, "torch==2.0."),
        ("torchvision==0.5.0", A100, "torchvision==0.8."),
    ],
)
def test_an_early_pin_that_cannot_run_moves(work, pin, machine, moved):
    report = init(work, {"requirements.txt": pin}, *machine)
    assert written(work)["overrides"][0].startswith(moved) and "no code for" in " ".join(report["notes"])
    assert not unjudged(work.json("plan"))


@pytest.mark.parametrize("pin", ["torch==1.6.0", "torch==1.2.*", "torch<1.7", "tensorflow-gpu==1.15.0"])
def test_an_early_pin_that_may_run_stays_and_is_not_called_native(work, pin):
    init(work, {"requirements.txt": pin}, *V100)
    shown = work.run("plan").stdout
    assert "overrides" not in written(work) and "native" not in shown and "not judged" in shown.splitlines()[0]


def test_the_grade_names_a_framework_that_it_does_not_cover(work):
    init(work, {"requirements.txt": "torch==2.6.0\nxformers==9.9"})
    assert "native apart from xformers (not judged)" in work.run("plan").stdout


@pytest.mark.parametrize(("toolkit", "planned"), [("11.0", "1.7.0+cu110"), ("10.2", "1.7.0+cu110")])
def test_an_early_torch_has_the_cuda_of_its_conda_file(work, toolkit, planned):
    init(work, {"environment.yml": conda("python=3.8", "pytorch=1.7.0", f"cudatoolkit={toolkit}")})
    assert work.stack("plan")["packages"]["torch"] == planned


def test_an_early_variant_stays_where_a_later_nvcc_serves(work):
    init(work, {"environment.yml": conda("python=3.8", "pytorch=1.12.*", "cudatoolkit=11.3", "deepspeed=0.5.9")})
    assert "overrides" not in written(work) and work.stack("plan")["packages"]["torch"] == "1.12.1+cu113"


def test_a_variant_that_must_go_has_its_obstacle_as_the_reason(work):
    lines = "-i https://example.org/torch/whl/cu121\ntorch==2.3.1\nonnxruntime-gpu==1.16.3"
    assert "onnxruntime-gpu 1.16.3 is for CUDA 11" in " ".join(init(work, {"requirements.txt": lines})["notes"])


def test_a_freeze_of_torch_2_0_needs_no_override(work):
    init(work, {"requirements.txt": "torch==2.0.0\nxformers==0.0.18\nnvidia-cufft-cu11==10.9.0.58"})
    assert "overrides" not in written(work)


@pytest.mark.parametrize(
    ("title", "is_read"),
    [
        ("Installation without docker", True),
        ("Setup (non-Docker)", True),
        ("Environment and data", True),
        ("Envs. for training", True),
        ("Installation with docker", False),
        ("Dataset setup", False),
    ],
)
def test_headings(work, title, is_read):
    init(work, {"README.md": section(block("pip install rich"), title=title), "requirements.txt": "torch"})
    assert ("packages" in written(work)) == is_read


@pytest.mark.parametrize(
    ("sentence", "python"),
    [
        ("We use `python=3.10` and `torch >= 2.3.1`.", "3.10"),
        ("Use python 3.8, 3.9 or 3.10 (3.9 recommended).", "3.9"),
        ("Python >= 3.8 (for the plugin, use Python = 3.9)", None),
        ("If you have an old system, take Python 3.9.", None),
    ],
)
def test_python_in_a_sentence(work, sentence, python):
    report = init(work, {"README.md": section(sentence), "requirements.txt": "torch"})
    assert ("from README.md" in report["text"]) == bool(python) and python in (None, written(work)["python"])


def test_a_pin_of_numpy_picks_a_python_with_its_wheel(work):
    init(work, {"requirements.txt": "torch\nnumpy==1.20.3"})
    assert written(work)["python"] == "3.9"


def test_a_list_of_commands_is_a_block(work):
    steps = "- Fonts are optional\n- `conda create -yn app python=3.10`\n- `pip install torch einops`"
    init(work, {"README.md": section(steps)})
    assert written(work)["packages"] == ["torch", "einops"]


def test_a_linked_page_is_read_if_the_readme_does_not_say(work):
    files = {
        "README.md": "# App\n\nSee [scores](EVAL.md) and [training](TRAIN.md).\n",
        "EVAL.md": readme("pip install torch==2.1.0"),
        "TRAIN.md": readme("pip install torch==2.4.1"),
    }
    init(work, files)
    assert written(work)["packages"] == ["torch==2.4.1"]


def test_each_part_of_a_cloned_extension_is_taken(work):
    steps = "git clone https://example.org/flash-attention\ncd flash-attention\npip install .\n"
    init(work, {"README.md": readme(steps + "cd csrc/a && pip install .\ncd ../b && pip install .")})
    sources = [one for one in written(work)["packages"] if isinstance(one, dict)]
    assert [one.get("subdirectory") for one in sources] == [None, "csrc/a", "csrc/b"]


@pytest.mark.parametrize(
    ("lead", "command", "is_added"),
    [
        ("You will also need it:", "pip install flash-attn", True),
        ("Then:", "mim install mmcv", True),
        ("For speed (requires CUDA 12):", "pip install flash-attn", False),
    ],
)
def test_an_extension_that_the_text_calls_needed_is_added(work, lead, command, is_added):
    page = section(block("pip install -r requirements.txt"), lead, block(command))
    init(work, {"README.md": page, "requirements.txt": "torch==2.4.1"})
    assert (command.split()[-1] in written(work).get("packages", [])) == is_added


def test_a_wheel_to_download_by_hand_stands_for_its_release(work):
    init(work, {"README.md": readme("pip install xformers-0.0.28.post1+cu118-cp310-abi3-linux_x86_64.whl")})
    assert "xformers==0.0.28.post1" in written(work)["packages"]


def test_advice_does_not_move_the_compiler_of_a_pinned_framework(work):
    init(work, {"README.md": readme("pip install triton==3.1.0"), "requirements.txt": "torch==2.3.0"})
    assert work.stack("plan")["packages"]["triton"] == "2.3.0" and "overrides" not in written(work)


@pytest.mark.parametrize(("pin", "wanted"), [("0.0.22.post7", "xformers==0.0.22.post7"), ("0.0.23", "xformers")])
def test_a_dockerfiles_pin_stays_if_it_suits_the_files(work, pin, wanted):
    files = {"requirements.txt": "torch==2.1.0", "app.py": "import xformers\n"}
    report = init(work, files | {"Dockerfile": f"FROM debian:12\nRUN pip install xformers=={pin}\n"})
    assert written(work)["packages"] == [wanted] and pin in report["text"]


def test_a_second_project_that_is_imported_by_its_folder_is_built(work):
    files = {"setup.py": EXTENSION.format("app"), "kernel.cu": "", "demo.py": "from finder.core import find\n"}
    report = init(work, files | extension("finder", "core") | {"Makefile": "V := $(shell nvcc --version)\n"})
    assert {"path": "finder", "editable": True} in written(work)["packages"] and "Makefile" not in report["read"]


@pytest.mark.parametrize(
    ("folder", "files"),
    [
        ("fast", {"README.md": "Run `tools/ext.sh`.", "tools/ext.sh": "#pip install ./fast\n"}),
        ("fast", {"README.md": section(block("cd fast && python setup.py install"), title="Optional speed")}),
        ("study/old/fast", {"README.md": readme("pip install -r requirements.txt")}),
    ],
)
def test_an_extension_that_the_instructions_do_without_is_left_out(work, folder, files):
    code = {"requirements.txt": "torch", "app.py": "try:\n    import fast\nexcept ImportError:\n    pass\n"}
    report = init(work, files | code | extension(folder, "fast"))
    assert unjudged(report) == [folder] and "packages" not in written(work)


def test_a_conda_file_of_any_name_one_folder_down(work):
    listing = conda("python=3.9", "pytorch=2.0.1")
    report = init(work, {"games/conda_env.yml": listing, "walk/conda_env.yml": listing})
    assert written(work)["include"] == ["games/conda_env.yml"] and unjudged(report) == ["walk"]


def test_a_list_that_was_not_read_is_named(work):
    report = init(work, {"app.py": "import torch\n", "code/lm/requirements.txt": "torch==2.0.1"})
    assert unjudged(report) == ["code/lm/requirements.txt"]


def test_a_list_that_is_reached_in_two_steps_is_not_called_left_out(work):
    files = {"requirements.txt": "-r requirements/a.txt", "requirements/a.txt": "torch\n-r b.txt"}
    report = init(work, files | {"requirements/b.txt": "einops"})
    assert "Left out" not in " ".join(report["choices"])


def test_a_sibling_project_does_not_come_by_its_published_name(work):
    files = {"core/pyproject.toml": pyproject("torch"), "rust/pyproject.toml": pyproject().replace("app", "rusty")}
    init(work, files | {"README.md": readme("pip install rusty app-mlx"), "core/a.py": "import rusty, app_mlx\n"})
    assert "packages" not in written(work)


def test_an_extra_with_cuda_in_its_name_and_its_contents(work):
    extras = """[project.optional-dependencies]
fast-cuda-11 = ["cuequivariance-ops-torch-cu11"]
fast-cuda-12 = ["cuequivariance-ops-torch-cu12"]
plots-cuda-13 = ["matplotlib"]
"""
    init(work, {"pyproject.toml": pyproject("torch", more=extras)})
    assert written(work)["include"] == [{"file": "pyproject.toml", "extras": ["fast-cuda-12"]}]


@pytest.mark.parametrize(("release", "tag"), [("=0.7.4", "v0.7.4"), ("=0.7.8", "V0.7.8"), ("", None)])
def test_a_package_that_the_index_lacks_gets_its_source(work, release, tag):
    aliases = ["cached-property=1.5.2=hd8ed1ab_1", "cached_property=1.5.2=pyha770c72_1"]
    report = init(work, {"environment.yml": conda("pytorch=2.0.1", "pytorch3d" + release, *aliases)})
    (source,) = written(work)["packages"]
    assert source["git"].endswith("/pytorch3d") and source.get("ref") == tag and not unjudged(report)


def test_unguarded_imports_of_gpu_packages_are_named_but_not_the_projects_own(work):
    files = {
        "requirements.txt": "torch",
        "app/backends/isaacgym.py": "from isaacgym import gymapi\nimport xformers\n",
        "flash_attn/__init__.py": "import flash_attn_cuda, flash_attn_config\n",
    }
    filler = {f"app/m{number}.py": "import torch\n" for number in range(6)}
    assert unjudged(init(work, files | filler)) == ["isaacgym", "xformers"]


def test_kernels_in_a_copy_of_a_known_extension_need_no_nvcc(work):
    init(work, {"requirements.txt": "torch", "web/detectron2/csrc/version.cu": ""})
    assert "toolkit" not in written(work)


def test_a_list_for_another_environment_is_an_alternative(work):
    page = readme(
        "virtualenv env\npip install torch==2.4.1\npip install -r requirements.txt",
        "conda env create -f conda_env.yml\nconda install pytorch torchaudio",
    )
    init(work, {"README.md": page, "requirements.txt": "kornia", "conda_env.yml": conda("python=3.10", "six")})
    assert written(work)["include"] == ["requirements.txt"] and written(work)["packages"] == ["torch==2.4.1"]


def test_lists_for_one_environment_join(work):
    page = readme("conda env create -f conda_env.yml\npip install -r requirements.txt")
    init(work, {"README.md": page, "requirements.txt": "kornia", "conda_env.yml": conda("python=3.10", "six")})
    assert sorted(written(work)["include"]) == ["conda_env.yml", "requirements.txt"]


@pytest.mark.parametrize(("importer", "is_added"), [("seg/train.py", False), ("train.py", True)])
def test_a_library_that_only_its_own_folder_imports_is_left_out(work, importer, is_added):
    files = {"README.md": readme("pip install torch"), "seg/masks/__init__.py": "", importer: "import masks"}
    report = init(work, files | extension("seg", "masks"))
    assert ("toolkit" in written(work)) == is_added and ("seg" in unjudged(report)) != is_added


@pytest.mark.parametrize(
    ("kernel", "listed", "compiles"),
    [("app/utils/ops/a.cu", "", True), ("tools/other/modules/src/a.cu", "", False), ("a/b/c/d/a.cu", "ninja", True)],
)
def test_a_buried_kernel_is_only_named(work, kernel, listed, compiles):
    report = init(work, {"requirements.txt": f"torch\n{listed}", kernel: ""})
    assert ("toolkit" in written(work)) == compiles and (kernel in unjudged(report)) != compiles


def test_a_package_that_is_installed_with_a_flag_against_cuda_is_left_out(work):
    page = readme("pip install -r requirements.txt\npython setup.py develop --no_cuda_ext")
    report = init(work, {"README.md": page, "requirements.txt": "torch", **extension(".", "app")})
    assert written(work)["include"] == ["requirements.txt"] and "toolkit" not in written(work)
    assert unjudged(report) == ["setup.py"]


def test_a_family_member_that_a_list_forgets_is_added(work):
    files = {f"part{number}.py": "import torch" for number in range(9)}
    init(work, files | {"requirements.txt": "torch==2.4.1", "data.py": "import torchvision"})
    assert written(work)["packages"] == ["torchvision"]


def test_a_link_with_a_leading_slash_is_from_the_root(work):
    page = section(block("pip install torch==2.3.1"))
    init(work, {"README.md": section("See [this](/doc/setup_en.md)."), "doc/setup_en.md": page})
    assert written(work)["packages"] == ["torch==2.3.1"]


@pytest.mark.parametrize("name", ["requirments_cu128.txt", "deps.pip"])
def test_a_chinese_page_names_a_list_of_any_name(work, name):
    steps = [block(f"pip install -r {name}"), "可选", block("pip install xformers")]
    init(work, {"README.md": section(*steps, title="环境配置"), name: "torch==2.7.1"})
    assert written(work)["include"] == [name] and "packages" not in written(work)


def test_it_says_when_no_list_was_read(work):
    assert "No list of packages was read" in " ".join(init(work, {"a.py": "import torch"})["notes"])


def test_an_import_with_a_package_for_each_cuda_is_named(work):
    report = init(work, {"requirements.txt": "torch\n# spconv", "a.py": "import spconv"})
    assert unjudged(report) == ["spconv"] and "spconv-cu126" in report["text"]


def test_a_second_framework_of_a_left_out_list_is_only_mentioned(work):
    files = {"requirements.txt": "torch", "requirements_data.txt": "tensorflow==2.15.0"}
    report = init(work, files | {"train.py": "import torch", "data.py": "import tensorflow"})
    assert "packages" not in written(work) and any("Left out tensorflow" in one for one in report["choices"])


def test_an_extension_behind_a_distant_switch_is_left_out(work):
    setup = (
        "import copy, os\nfrom setuptools import setup\nfrom torch.utils.cpp_extension import CUDAExtension\n"
        "wanted = True\nif os.getenv('BUILD_APP', '0') != '1':\n    wanted = False\n"
        "setup(name='app', install_requires=copy.deepcopy(['torch']),"
        " ext_modules=[CUDAExtension('k', ['k.cu'])] if wanted else [])"
    )
    report = init(work, {"setup.py": setup, "k.cu": ""})
    assert written(work)["build"] == {"app": {"cuda": False}} and unjudged(report) == []
