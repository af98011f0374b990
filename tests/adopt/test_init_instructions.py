"""Which steps of a README count: those of the main way to install, however the page puts them."""

import pytest
from support.checkouts import EXTENSION, block, conda, init, pyproject, readme, section, unjudged, written

LIST = {"requirements.txt": "torch"}
MAIN = "pip install -r requirements.txt"
ENVIRONMENT = "conda create -n app python=3.9"
GUARDED = "try:\n    import flash_attn\nexcept ImportError:\n    pass"


@pytest.mark.parametrize(
    ("paragraphs", "is_added"),
    [
        ([block(MAIN, "pip install flash-attn")], True),
        ([block(MAIN, "conda run -n app pip install flash-attn")], True),
        ([block(MAIN), "### 3. Attention", block("pip install flash-attn")], True),
        ([block(MAIN, "# For faster inference", "pip install flash-attn")], False),
        ([block(MAIN, "pip install flash-attn  # recommended")], False),
        ([block(MAIN), "This step is not necessary.", "Run:", block("pip install flash-attn")], False),
        ([block(MAIN), "### The large model", block("pip install flash-attn")], False),
    ],
)
def test_an_extension_counts_unless_the_text_plays_it_down(work, paragraphs, is_added):
    report = init(work, {"README.md": section(*paragraphs), "a.py": GUARDED, **LIST})
    assert written(work).get("packages") == (["flash-attn"] if is_added else None)
    assert unjudged(report) == ([] if is_added else ["flash-attn"])


def test_an_outright_import_outweighs_the_text(work):
    init(work, {"README.md": readme(MAIN + "\npip install flash-attn  # faster"), "a.py": "import flash_attn", **LIST})
    assert written(work)["packages"] == ["flash-attn"]


@pytest.mark.parametrize(
    "page",
    [
        "# App\n\nTo try it:\n\n" + "".join(f">{line}\n" for line in block(ENVIRONMENT, MAIN).split("\n")),
        section(block(ENVIRONMENT, MAIN), title="Setup (Windows)"),
        section("Make an environment. On a login node you may see errors.", block(ENVIRONMENT, MAIN)),
        section(block("# We tested with Python 3.9.12.", MAIN)),
        section("It runs well on `Python 3.9.1`.", title="Notes"),
        "# App\n\n![](https://example.org/badge/python-3.9-blue)\n",
    ],
)
def test_the_only_steps_count_wherever_they_stand(work, page):
    init(work, {"README.md": page, **LIST})
    assert written(work)["python"] == "3.9"


def test_a_python_that_the_files_exclude_is_passed_over(work):
    files = {
        "README.md": "It runs on Python 3.8.",
        "pyproject.toml": pyproject("torch", more='requires-python=">=3.9"'),
    }
    assert "3.8" not in init(work, files)["text"]


def test_pips_packages_of_a_main_step_are_taken_and_condas_are_not(work):
    init(work, {"README.md": readme(f"conda install kaldi=5.5\n{MAIN}\npip install 'uvicorn[standard]'"), **LIST})
    assert written(work)["packages"] == ["uvicorn[standard]"]


def test_a_step_that_would_move_the_pins_is_dropped(work):
    report = init(work, {"README.md": readme("pip install torchcodec"), "requirements.txt": "torch==2.1.2"})
    assert not {"packages", "overrides"} & written(work).keys() and unjudged(report) == ["torchcodec"]


def test_the_published_edition_is_not_added(work):
    page = readme("pip install app-hq", "git clone https://example.org/app\ncd app\npip install -e .")
    init(work, {"README.md": page, "pyproject.toml": pyproject("torch")})
    assert "packages" not in written(work)


def test_later_extras_count_if_the_code_needs_them(work):
    extras = (
        '[project.optional-dependencies]\nmesh = ["pytorch3d"]\nserve = ["vllm"]\nbase = ["app[io]"]\nio = ["h5py"]'
    )
    page = readme("\n".join(f"pip install -e '.[{extra}]'" for extra in ("base", "mesh", "serve")))
    for name, text in {"README.md": page, "pyproject.toml": pyproject("torch", more=extras)}.items():
        work.put(name, text)
    work.put("a.py", "import pytorch3d")
    assert "Extras that were not taken: serve." in work.run("init").stderr
    assert written(work)["include"] == [{"file": "pyproject.toml", "extras": ["base", "mesh"]}]


def test_a_named_list_counts_despite_its_name(work):
    files = {"requirements_extra.txt": "kaolin", "a.py": "import kaolin", **LIST}
    init(work, {"README.md": readme(f"{MAIN}\npip install -r requirements_extra.txt"), **files})
    assert written(work)["include"] == ["requirements.txt", "requirements_extra.txt"]


def test_the_folder_that_the_instructions_enter_first_is_the_project(work):
    files = {"arm/pyproject.toml": pyproject("rich"), "core/pyproject.toml": pyproject("torch"), "core/pyvenv.cfg": ""}
    report = init(work, {"README.md": readme("cd core\npip install -e ."), **files})
    assert written(work)["include"] == ["core/pyproject.toml"] and unjudged(report) == ["arm"]


def test_an_image_adds_nothing_to_instructions(work):
    image = "FROM python:3.11\nRUN pip install tensorrt onnxruntime-gpu"
    init(work, {"README.md": readme(MAIN), "Dockerfile": image, "export.py": "import tensorrt", **LIST})
    assert "packages" not in written(work)


@pytest.mark.parametrize(
    "files",
    [
        {"next/README.md": "# Next", "next/demo.py": "import kernels", "README.md": readme("pip install -e .")},
        {
            "tools/mask.py": "import kernels",
            "README.md": readme(f"{ENVIRONMENT}\npip install -e .")
            + "## Data\n\n"
            + block("conda create -n masks", "pip install -e next"),
        },
    ],
)
def test_the_extension_of_a_side_project_is_left_out(work, files):
    report = init(work, {"pyproject.toml": pyproject("torch"), "next/setup.py": EXTENSION.format("kernels"), **files})
    assert "toolkit" not in written(work) and unjudged(report) == ["next"]


def test_a_back_end_for_another_framework_does_not_bring_it(work):
    code = {f"app/m{n}.py": "import torch" for n in range(4)} | {"app/fast.py": "import torch, vllm"}
    report = init(work, {**code, **LIST})
    assert "packages" not in written(work) and unjudged(report) == ["vllm"]


def test_a_package_that_compiles_as_it_runs_gets_nvcc(work):
    page = section("Install the CUDA toolkit first.", block("pip install -e ."))
    init(work, {"README.md": page, "pyproject.toml": pyproject("torch"), "tracer/src/rays.cu": ""})
    assert written(work)["toolkit"] == {"components": ["nvcc"]}


def test_a_pages_title_shuts_nothing_out(work):
    init(work, {"README.md": "# App: Evaluation of Data on a CPU\n\n## Setup\n\n" + block(ENVIRONMENT), **LIST})
    assert written(work)["python"] == "3.9"


def test_a_script_takes_its_branch_for_cuda(work):
    branch = '[ "$ON" = {} ]; then\n  pip install torch=={}\n'
    branches = "if " + branch.format('"hip"', "2.5.1") + "elif " + branch.format("cuda", "2.6.0") + "fi"
    init(work, {"setup.sh": branches})
    assert written(work)["packages"] == ["torch==2.6.0"]


def test_a_named_list_beats_a_package_that_it_contradicts(work):
    files = {"pyproject.toml": pyproject("torch==2.0.1"), "requirements.txt": "torch==2.6.0", "app/__init__.py": ""}
    init(work, {"README.md": readme(MAIN), **files})
    assert written(work)["include"] == ["requirements.txt"]


def test_a_repository_is_known_by_its_humps(work):
    page = section(block(MAIN), "### FP8", block("pip install git+https://example.org/TransformerEngine"))
    assert unjudged(init(work, {"README.md": page, **LIST})) == ["transformer-engine"]


def test_a_folder_of_code_may_be_named_like_the_project(work):
    page = readme("git clone https://example.org/app\ncd app\npip install -e .[all]")
    extras = '[project.optional-dependencies]\nall = ["rich"]'
    init(work, {"README.md": page, "pyproject.toml": pyproject("torch", more=extras), "app/main.py": ""})
    assert written(work)["include"] == [{"file": "pyproject.toml", "extras": ["all"]}]


@pytest.mark.parametrize(
    "page",
    [
        section("(Optional) Make an environment:", block(ENVIRONMENT, "pip install torch==2.5.1")),
        "# App\n\n**Quick Start:**\n\n" + block(ENVIRONMENT, "pip install torch==2.5.1"),
        section("We test our models under `python=3.9,pytorch=2.5.1`. Others may not work.", title="Notes"),
        readme(ENVIRONMENT, "if has_gpu; then\n  pip install torch==2.5.1\nfi"),
    ],
)
def test_the_authors_python_and_torch_are_found(work, page):
    init(work, {"README.md": page, **LIST})
    assert (written(work)["python"], written(work)["packages"]) == ("3.9", ["torch==2.5.1"])


def test_a_comment_of_two_lines_holds_as_one(work):
    init(work, {"README.md": readme(f"{MAIN}\n# Optional:\n# from source\npip install triton"), **LIST})
    assert "packages" not in written(work)


def test_a_longer_guide_tells_the_python(work):
    init(work, {"README.md": readme(MAIN), "docs/EN/source/start/installation.md": block(ENVIRONMENT), **LIST})
    assert written(work)["python"] == "3.9"


def test_a_list_among_the_examples_counts_if_a_main_step_names_it(work):
    page = readme("cd examples/app\npip install -r requirements.txt")
    init(work, {"README.md": page, "examples/app/requirements.txt": "torch"})
    assert written(work)["include"] == ["examples/app/requirements.txt"]


def test_a_folder_that_the_instructions_leave_alone_is_not_the_project(work):
    files = {"train.py": "import torch", "inpaint/requirements.txt": "tensorflow"}
    report = init(work, {"README.md": readme("pip install torch"), **files})
    assert "include" not in written(work) and unjudged(report) == ["inpaint"]


def test_a_shell_of_a_root_yields_to_the_folder_that_is_installed(work):
    files = {"pyproject.toml": pyproject(), "core/pyproject.toml": pyproject("torch==2.6.0").replace('"app"', '"core"')}
    init(work, {"README.md": readme("cd core\npip install ."), **files})
    assert work.stack("plan")["packages"]["torch"].startswith("2.6.0")


def test_a_package_to_download_by_hand_sets_the_python(work):
    report = init(work, {"a.py": "import isaacgym", "b.py": "import isaacgym", **LIST})
    assert written(work)["python"] == "3.8" and unjudged(report) == ["isaacgym"]


def test_a_second_option_is_not_mixed_into_the_first(work):
    page = section("**Option 1: uv**", block("uv sync"), "**Option 2: conda**", block("pip install mmcv==2.1.0"))
    init(work, {"README.md": page, "pyproject.toml": pyproject("torch")})
    assert "packages" not in written(work)


def test_a_project_in_a_folder_has_its_own_readme(work):
    init(work, {"README.md": "# All", "v1/README.md": readme(ENVIRONMENT, MAIN), "v1/requirements.txt": "torch"})
    assert written(work)["python"] == "3.9"


def test_a_path_may_begin_with_a_placeholder(work):
    page = readme(MAIN, "cd ROOT_DIR/ops/nms\npython setup.py install")
    init(work, {"README.md": page, "ops/nms/setup.py": EXTENSION.format("nms"), **LIST})
    assert written(work)["packages"] == [{"path": "ops/nms"}]


def test_a_later_list_replaces_the_conda_files_torch(work):
    files = {"environment.yml": conda("python=3.10", "pytorch=1.13.1"), "requirements.txt": "torch>=2.7"}
    init(work, {"README.md": readme(f"conda env create -f environment.yml\n{MAIN}"), **files})
    assert (written(work)["include"], written(work)["python"]) == (["requirements.txt"], "3.10")


def test_a_side_features_torch_is_no_pin(work):
    init(
        work,
        {
            "README.md": section(block(MAIN), "### Meshes", block("pip install torch==2.5.1")),
            "requirements.txt": "rich",
        },
    )
    assert written(work)["packages"] == ["torch"]


@pytest.mark.parametrize(
    "text", ["* **Python:** 3.13+", block("pip install https://example.org/rich-1-cp313-cp313-linux_x86_64.whl")]
)
def test_a_floor_or_a_wheel_raises_the_python(work, text):
    init(work, {"README.md": section(text), "pyproject.toml": pyproject("torch"), "uv.lock": "version = 1"})
    assert written(work)["python"] == "3.13"


def test_a_page_of_links_stays_one(work):
    init(work, {"README.md": readme("pip install fused-ssim -f https://example.org/wheels/"), **LIST})
    assert written(work)["indexes"] == {"fused-ssim": {"find-links": "https://example.org/wheels/"}}


def test_an_extension_of_a_skipped_step_is_mentioned(work):
    page = section(block(MAIN), "If you want to train:", block('pip install "flash-attn==2.5.5"'))
    assert "Left out flash-attn" in " ".join(init(work, {"README.md": page, **LIST})["choices"])


def test_an_optional_step_ends_with_its_block(work):
    page = section("(Optional) Use conda:", block(ENVIRONMENT), "Then:", block(MAIN, "pip install -e $PLACE/x/ops"))
    init(work, {"README.md": page, "x/ops/setup.py": EXTENSION.format("ops"), **LIST})
    assert written(work)["toolkit"] == {"components": ["nvcc"]}
