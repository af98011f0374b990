"""What `init` finds beyond the steps to install: in a page's other parts, and in the code's ordinary imports."""

import pytest
import yaml
from support.checkouts import RTX_5090, block, conda, init, pyproject, readme, section, unjudged, written
from support.workspace import ROOT

RECIPE = yaml.safe_load((ROOT / "recipes/extensions/apex.yaml").read_text())["extensions"][0]
APEX = {"name": "apex", "git": RECIPE["repository"].removeprefix("git+")}
GUARDED = "import torch\ntry:\n    import {}\nexcept ImportError:\n    pass\n"


def scripts(*modules):
    return {name: "".join(f"import {module}\n" for module in modules) for name in ("train.py", "infer.py")}


@pytest.mark.parametrize(
    ("text", "packages"),
    [
        ("Linux, Python==3.9.8, CUDA == 11.2, pytorch == 1.9.0", ["torch==1.9.0"]),
        (block("pip install torch==2.4.0"), ["torch==2.4.0"]),
        (block("pip install rich -f https://example.org/cu111/torch1.9.0/index.html"), ["torch==1.9.*"]),
        (block("pip install sglang -f https://example.org/cu124/torch2.4/"), None),
        (block("pip install torch==2.4.0", "pip install torch==2.5.0"), None),
        ("On Windows, run `pip install torch==2.4.0`.", None),
    ],
)
def test_the_one_release_that_any_part_of_the_readme_names_is_pinned(work, text, packages):
    init(work, {"README.md": section(text, title="Notes"), "requirements.txt": "torch\nrich"})
    assert written(work).get("packages") == packages


def test_a_stray_release_yields_to_a_package_and_to_a_newer_gpu(work):
    page = section("Python 3.10 with PyTorch 2.4.0", title="News")
    init(work, {"README.md": page, "requirements.txt": "torch"}, *RTX_5090)
    assert not {"packages", "overrides"} & set(written(work))
    (work.root / "cuprov.yaml").unlink()
    init(work, {"pyproject.toml": pyproject("torch")})
    assert "packages" not in written(work)


def test_a_needed_extension_comes_from_the_fork_that_any_page_installs(work):
    fork = "https://example.org/fork/diff-gaussian-rasterization"
    files = {"README.md": readme("pip install -r requirements.txt"), "requirements.txt": "torch"}
    files["models/README.md"] = readme(f"pip install git+{fork}")
    init(work, files | scripts("torch", "diff_gaussian_rasterization"))
    assert written(work)["packages"] == [{"name": "diff-gaussian-rasterization", "git": fork}]


def test_an_included_dockerfile_may_build_an_extension_from_a_clone(work):
    image = (
        "FROM debian:12\nRUN pip install torch==2.6.0\nRUN cd / && git clone https://example.org/kaolin\n"
        "RUN cd /kaolin && \\\n  # a remark && \\\n  FORCE_CUDA=1 python setup.py develop\n"
    )
    init(work, {"Dockerfile": image, "run.py": GUARDED.format("kaolin")})
    assert written(work)["packages"] == [{"name": "kaolin", "git": "https://example.org/kaolin"}]


@pytest.mark.parametrize(
    ("text", "packages"),
    [
        ("Install [apex](https://example.org/nvidia/apex).", [APEX]),
        ("**Step 2.** Then install [the mixed precision tools](https://example.org/nvidia/apex).", [APEX]),
        ("* Install `apex` by their [guide](https://example.org/guide)", [APEX]),
        ("Install [apex](https://example.org/nvidia/apex) for faster training.", None),
        ("Install [kaolin](https://example.org/nvidia/kaolin).", None),
        ("### Install [apex](https://example.org/nvidia/apex)", None),
    ],
)
def test_a_step_may_be_only_a_link(work, text, packages):
    page = section(block("pip install -r requirements.txt"), text)
    init(work, {"README.md": page, "requirements.txt": "torch", "run.py": GUARDED.format("apex")})
    assert written(work).get("packages") == packages


@pytest.mark.parametrize(
    ("listed", "packages"),
    [
        ("torch", ["timm", "opencv-python", "numpy"]),
        ("torch\nopencv-python-headless", ["timm"]),
        ("torch\ngit+https://example.org/fork/timm\nrich", None),
    ],
)
def test_an_ordinary_package_that_the_scripts_need_is_added(work, listed, packages):
    init(work, {"requirements.txt": listed} | scripts("torch", "timm", "cv2", "numpy", "homemade"))
    assert written(work).get("packages") == packages


def test_an_ordinary_import_of_a_side_script_or_of_the_projects_own_adds_nothing(work):
    files = {"requirements.txt": "torch", "datasets/__init__.py": "", "tools/plot.py": "import seaborn"}
    init(work, files | scripts("torch", "datasets"))
    assert "packages" not in written(work)


def test_a_package_whose_majors_differ_is_named_and_not_guessed(work):
    report = init(work, {"requirements.txt": "torch==1.13.1"} | scripts("torch", "mmdet3d", "mmcv.runner"))
    assert written(work)["packages"] == ["mmcv-full"] and unjudged(report) == ["mmdet3d"]


def test_a_first_clone_that_is_held_at_a_release_is_a_dependency(work):
    steps = "git clone https://example.org/toolbox.git\ncd toolbox\ngit checkout v0.17.1\npython setup.py install"
    init(work, {"README.md": readme("pip install torch==2.6.0", "pip install rich", steps)})
    assert written(work)["packages"][1:] == [{"git": "https://example.org/toolbox.git", "ref": "v0.17.1"}, "rich"]


def test_an_optional_remark_ends_with_the_command_that_it_comments_out(work):
    steps = "# Optional: a toolkit from conda\n# conda install cuda\npip install torch==2.0.1\npip install -e ."
    init(work, {"README.md": readme(steps), "pyproject.toml": pyproject("torch")})
    assert written(work)["packages"] == ["torch==2.0.1"]


@pytest.mark.parametrize(("rest", "is_taken"), [("", True), (" if you like", False), (" or build it", False)])
def test_a_numbered_order_is_as_good_as_a_block(work, rest, is_taken):
    page = section(f"1. Install the kernels: `pip install causal-conv1d`{rest}")
    init(work, {"README.md": page, "requirements.txt": "torch"})
    assert ("packages" in written(work)) == is_taken


@pytest.mark.parametrize("lead", ["It is only required for sparse attention:", "To enable it, you need to run:"])
def test_a_clone_for_one_feature_is_left_out(work, lead):
    steps = block("git clone https://example.org/SageAttention", "cd SageAttention", "python setup.py install")
    page = section(block("pip install -r requirements.txt"), lead, steps)
    init(work, {"README.md": page, "requirements.txt": "torch"})
    assert "packages" not in written(work)


def test_an_installer_that_is_a_whole_program_is_named_and_not_followed(work):
    functions = "".join(f"part_{number}() {{\n  pip install part-{number}\n}}\n" for number in range(30))
    files = {"README.md": readme("bash install.sh"), "install.sh": f'#!/bin/bash\nPYTHON_VERSION="3.10.4"\n{functions}'}
    report = init(work, files | {"requirements.txt": "torch"})
    assert "packages" not in written(work) and written(work)["python"] == "3.10"
    assert unjudged(report) == ["install.sh"]


@pytest.mark.parametrize(
    ("text", "python"),
    [(block("virtualenv -p python3.9 venv"), "3.9"), ("The beta needs Python >= 3.13, this one python>=3.7.", "3.8")],
)
def test_the_readmes_python(work, text, python):
    files = {"requirements.txt": "torch\nrich==13.0", "environment.yml": conda("python=3.8", "rich=12.0")}
    init(work, files | {"README.md": section(text, block("pip install -r requirements.txt"))})
    assert written(work)["python"] == python


def test_a_repository_in_a_list_is_known_by_the_package_that_it_builds(work):
    page = section(block("pip install -r requirements.txt"), "For speed:", block("pip install flash-attn"))
    listed = "torch\ngit+https://example.org/flash-attention.git"
    assert unjudged(init(work, {"README.md": page, "requirements.txt": listed})) == []


def test_a_folder_whose_name_begins_like_a_package_is_not_that_package(work):
    files = {"README.md": readme("pip install -e isaacgymenvs"), "isaacgymenvs/pyproject.toml": pyproject("torch")}
    assert "isaacgym" in unjudged(init(work, files | scripts("isaacgym")))


def test_the_list_that_mim_installs_is_included(work):
    init(work, {"pyproject.toml": pyproject("torch"), "requirements/mminstall.txt": "mmcv>=2.0.0rc4,<2.2.0"})
    assert work.stack("plan")["packages"]["mmcv"].startswith("2.1.0")


def test_what_cannot_be_translated_is_named(work):
    steps = readme(
        "sudo apt-get install -y ffmpeg libgl1", "conda install colmap", "pip install -r requirements.txt --no-deps"
    )
    report = init(work, {"README.md": steps, "requirements.txt": "torch"})
    assert "Left out ffmpeg and libgl1, which the instructions install with apt." in report["choices"]
    assert "colmap" in str(report["unjudged"][0]) and unjudged(report)[1] == "requirements.txt"


@pytest.mark.parametrize(
    ("package", "is_kept"), [("dgl==0.7.2", True), ("pyg-lib", True), ("torch-scatter==2.0.9", False)]
)
def test_a_page_of_wheels_is_kept_where_nothing_else_has_the_release(work, package, is_kept):
    init(
        work, {"README.md": readme("pip install torch==1.9.1", f"pip install {package} -f https://example.org/a.html")}
    )
    assert ("indexes" in written(work)) == is_kept


def test_a_recommended_release_before_the_list_is_a_pin(work):
    steps = "# recommended version:\npip install torch==2.4.0\n\npip install -r requirements.txt"
    init(work, {"README.md": readme(steps), "requirements.txt": "rich"})
    assert written(work)["packages"] == ["torch==2.4.0"]


def test_scripts_that_import_pkg_resources_get_a_setuptools_that_has_it(work):
    init(work, {"requirements.txt": "torch\nsetuptools"} | scripts("torch", "pkg_resources"))
    assert written(work)["packages"] == ["setuptools<82"]
