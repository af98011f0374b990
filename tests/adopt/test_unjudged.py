"""Whatever bears on the GPU is judged, or is named as not judged."""

import random

import pytest
from support.archives import make_torch, make_wheel
from support.workspace import causes

DESK = ["--gpu", "5090", "--driver", "580.95.05", "--python-version", "3.11"]
GOOD = "torch==2.8.0"
BAD = "torch==2.6.0"
INDEX = "https://example.org/whl"
IMAGE = "FROM python:3.11\n"
PROJECT = '[project]\nname = "app"\nversion = "1"\n'


def names(report):
    return [item["name"] for item in report["unjudged"]]


HEALTHY = {
    "requirements.txt": f"--extra-index-url {INDEX}/cu128\n{GOOD}\ntorchvision\nnumpy\nnvidia-ml-py\ngpustat\n",
    "freeze": f"{GOOD}\ntriton==3.4.0\nnvidia-cudnn-cu12==9.10.2.21\ncuda-pathfinder==1.3.0\njax==0.6.2\n"
    "jaxlib==0.6.2\njax-cuda12-pjrt==0.6.2\njax-cuda12-plugin==0.6.2\n",
    "pyproject.toml": f'{PROJECT}dynamic = ["readme"]\ndependencies = ["{GOOD}"]\n'
    '[build-system]\nrequires = ["hatchling"]\n[tool.hatch.envs.test]\ndependencies = ["pytest"]\n'
    '[tool.ruff.lint.isort]\nknown-third-party = ["torch"]\n[tool.uv]\npackage = true\n',
    "Dockerfile": "FROM nvidia/cuda:12.8.1-runtime-ubuntu24.04\nCOPY --from=example.org/astral-sh/uv:1 /uv /bin/\n"
    "ENV PIP_NO_CACHE_DIR=1 UV_LINK_MODE=copy\n"
    "RUN apt-get update >/dev/null 2>&1 && DEBIAN_FRONTEND=noninteractive apt-get install -y git python3-venv \\\n"
    " && rm -rf /var/lib/apt/lists/* && useradd -m app\nRUN python3 -m venv /venv && . /venv/bin/activate \\\n"
    f' && pip install -qU pip && pip --no-cache-dir install {GOOD} numpy > /tmp/log\nCMD ["python", "train.py"]\n',
}


@pytest.mark.parametrize("name", HEALTHY)
def test_a_healthy_file_gets_no_noise(work, name):
    report = work.json("check", "--strict", work.put(name, HEALTHY[name]), *DESK)
    assert (report["findings"], report["unjudged"]) == ([], []) and "torch 2.8.0+cu128" in report["examined"]


@pytest.mark.parametrize(
    "script",
    [
        f"ENV PIP_INDEX_URL={INDEX}/cu128\nRUN pip install torch==2.7.1 --index-url {INDEX}/cu126",
        f"RUN pip install torch==2.7.1 -i {INDEX}/cu128 -i {INDEX}/cu126",
        "ENV UV_TORCH_BACKEND=cu128\nRUN pip install torch==2.7.1",
        f"ENV PIP_INDEX_URL={INDEX}/cu128\nRUN uv pip install torch==2.7.1",
        "RUN pip install -Ur pins.txt",
        "RUN pip install -rpins.txt",
        f"RUN sudo -H python3 -mpip install {BAD}",
        f"RUN pip install {BAD}\nRUN if test -e /x; then pip uninstall -y torch; fi",
    ],
)
def test_what_pip_would_really_take_is_refused(work, script):
    work.put("pins.txt", BAD)
    assert causes(work.json("check", work.put("Dockerfile", IMAGE + script), *DESK, code=1))[0] == "arch-not-built"


UNREAD = [
    *(
        ("Dockerfile", IMAGE + line, "Dockerfile:2")
        for line in [
            f"RUN uv add {BAD}",
            "RUN ./install.sh",
            "RUN curl -L https://example.org/get | bash",
            "RUN make deps",
            "RUN python setup.py develop",
            "RUN xargs pip install < wishes",
            "RUN $PIP install torch",
            "RUN apt-get install -y python3-torch-cuda",
            "RUN sed -i s/2.8/2.6/ requirements.txt",
            "RUN echo index-url=x >> /etc/pip.conf",
            "RUN pip install --pre torch",
            "RUN pip wheel torch",
            f"RUN pip install {BAD} || pip install {GOOD}",
            f"RUN /a/bin/pip install {BAD} && /b/bin/pip install {GOOD}",
            f"RUN pip install {BAD} && pip install --target /x {GOOD}",
            f"RUN pip install {GOOD} && pip uninstall -y nvidia-cudnn-cu12",
            f"RUN pip install {GOOD} && rm -r /usr/lib/python3.11/site-packages/nvidia",
            "RUN python <<EOF\nimport os\nEOF",
            "COPY pip.conf /etc/",
            "COPY --from=example.org/corp/env:1 /env /env",
            "CMD pip install torch && python a.py",
        ]
    ),
    ("Dockerfile", "FROM example.org/nvidia/pytorch:24.01-py3", "Dockerfile:1"),
    ("Dockerfile", IMAGE + "RUN pip install -e .", "."),
    ("Dockerfile", IMAGE + "RUN pip install dist/*.whl", "dist/*.whl"),
    ("requirements.txt", "git+https://me:secret@example.org/ext", "git+https://example.org/ext"),
    ("requirements.txt", "ext @ git+https://example.org/ext", "ext"),
    ("Dockerfile", f"FROM --platform=linux/arm64 python:3.11\nRUN pip install {GOOD}", "Dockerfile:1"),
    *(
        ("Dockerfile", f"FROM {image}\nRUN pip install {GOOD}", image)
        for image in ["python:3.11-alpine", "centos:7", "ubuntu:18.04", "nvidia/cuda:12.8.1-base-ubuntu20.04"]
    ),
    ("Dockerfile", f"{IMAGE}RUN pip install --no-deps {GOOD}", "torch"),
    ("requirements.txt", f"-i {INDEX}/cu118\n{GOOD}", "torch"),
    ("requirements.txt", f"{GOOD}\n{BAD}", "torch"),
    ("requirements.txt", "flash_attn", "flash-attn"),
    ("requirements.txt", "faiss-gpu-cu12", "faiss-gpu-cu12"),
    ("requirements.txt", "cupy", "cupy"),
    ("requirements.txt", "torch==9.0.0", "torch"),
    ("requirements.txt", "torchvision==9.0.0", "torchvision"),
    ("requirements.txt", f"-f {INDEX}/torch_stable.html\n{GOOD}", "torch"),
    ("requirements.txt", "--no-binary :all:\nnumpy", "--no-binary"),
    ("uv.lock", "", "uv.lock"),
    ("uv.lock", "version = 1", "uv.lock"),
    ("uv.lock", 'version = 1\n[[package]]\nname = "torch"\nversion = "2.8.0"\nsource = {git = "x"}', "torch"),
    ("pyproject.toml", PROJECT + 'dynamic = ["dependencies"]', "pyproject.toml"),
    ("pyproject.toml", '[build-system]\nrequires = ["setuptools"]', "pyproject.toml"),
    ("pyproject.toml", PROJECT + '[tool.pixi.dependencies]\npytorch = "*"', "pyproject.toml: tool.pixi.dependencies"),
    ("pyproject.toml", PROJECT + f'[tool.new.a]\ndeps = ["{BAD}"]', "pyproject.toml: tool.new.a.deps"),
    ("pyproject.toml", PROJECT + '[tool.uv]\ntorch-backend = "auto"', "pyproject.toml: tool.uv.torch-backend"),
]


@pytest.mark.parametrize(("file", "text", "name"), UNREAD)
def test_check_names_what_it_did_not_judge(work, file, text, name):
    work.put(file, text)
    assert name in names(work.json("check", file, *DESK))
    shown = work.run("check", "--strict", file, *DESK, code=1).stdout
    assert "not judged" in shown.splitlines()[-1] and "secret" not in shown


def test_a_dockerfile_is_held_to_its_images_python(work):
    file = work.put("Dockerfile", f"FROM python:3.8-slim\nRUN pip install {GOOD}")
    assert set(causes(work.json("check", file, *DESK, code=1))) == {"platform-unsupported"}


def test_uvs_settings_beside_a_project(work):
    work.put("uv.toml", f'[[index]]\nurl = "{INDEX}/cu126"')
    work.put("pyproject.toml", f'{PROJECT}dependencies = ["{GOOD}"]')
    assert names(work.json("check", "pyproject.toml", *DESK)) == ["uv.toml"]


def test_no_way_of_writing_an_install_passes_in_silence(work):
    """Each Dockerfile installs a torch without sm_120, behind a random disguise."""
    chance = random.Random(12)
    work.put("pins.txt", BAD)
    programs = [
        "pip",
        "pip3.11",
        "/v/bin/pip",
        "python -m pip",
        "python -u -m pip",
        "uv pip",
        "uv -q pip",
        "$P",
        "pipx",
    ]
    verbs = ["install", "-q install", "--python /v install", "install -U --user", "install --new-flag", "sync"]
    operands = [
        BAD,
        f"'{BAD}'",
        "-r pins.txt",
        "--requirement=pins.txt",
        "-qr pins.txt",
        "$(cat pins.txt)",
        "-r - < pins.txt",
    ]
    wrappers = [
        "{}",
        "sudo -E {}",
        "A=b {}",
        "nice -n 5 {}",
        "(cd /app; {})",
        "true && {} 2>&1 | tee log",
        'sh -c "{}"',
        'eval "{}"',
        "for i in 1 2; do {}; done",
        "test -e /x || {}",
        "f() {{ {}; }}; f",
        'echo "{}" | sh',
        "conda run -n a {}",
        "echo $({})",
        "X=$({})",
        "case $A in *) {};; esac",
        "timeout 9 {}",
        "if {}; then :; fi",
    ]
    for _ in range(200):
        command = " ".join(map(chance.choice, (programs, verbs, operands)))
        work.put("Dockerfile", text := f"{IMAGE}RUN {chance.choice(wrappers).format(command)}\n")
        assert work.run("check", "--strict", "Dockerfile", *DESK, code=None).returncode == 1, text


@pytest.mark.parametrize("package", ["tensorrt-cu13==10.13.3.9", "acme-cuda13x", "ext==1.0+pt29cu130"])
def test_a_mark_is_held_against_the_driver(work, package):
    old = ["--gpu", "2080 Ti", "--driver", "550"]
    assert causes(work.json("check", "-", *old, input=package, code=1)) == ["driver-too-old"]
    assert "install driver 580 or later" in work.run("plan", package, *old, code=1).stdout


def test_a_major_that_the_catalog_lacks(work):
    assert "and for acme-cu12" in work.run("plan", "mxnet-cu92", "acme-cu12", *DESK, code=1).stdout
    assert "CUDA 14, and the driver" in work.run("plan", "acme-cu14", *DESK, code=1).stdout
    assert causes(work.json("check", "-", *DESK, input="acme-cu15", code=1)) == ["driver-too-old"]
    assert work.json("plan", "acme-cu14", "--gpu", "RTX 5090", "--driver", "700")["unjudged"]
    assert "CUDA 9, which the catalog lacks" in work.json("plan", "mxnet-cu92", *DESK)["unjudged"][0]["why"]


def test_a_mark_binds_the_stack(work):
    assert work.stack("plan", "cuml-cu12", *DESK)["cuda"].startswith("12.")
    assert work.stack("plan", "cuml-cu12", "torch==2.9.0", *DESK)["packages"]["torch"] == "2.9.0+cu128"
    report = work.json("check", "-", *DESK, input=f"{GOOD}\nspconv-cu118", code=1)
    assert causes(report) == ["toolkit-framework-mismatch"]


@pytest.mark.parametrize(
    ("requests", "unjudged"),
    [
        (["torch", "torchvision", "numpy"], []),
        (["jax[cuda]"], []),
        (["jax[cuda12_pip]==0.4.25"], []),
        (["jax[cuda12_pip]==0.4.8"], ["jax"]),
        (["jax[cuda]==0.4.6"], ["jax"]),
        (["torch==9.0.0"], ["torch"]),
        (["torch<1.0"], ["torch"]),
        (["torch==1.7.2", "torchvision"], ["torch", "torchvision"]),
        (["torch", "pytorch3d", "cuml-cu12"], ["cuml-cu12", "pytorch3d"]),
    ],
)
def test_not_knowing_is_never_a_refusal(work, requests, unjudged):
    flags = [*requests, "--gpu", "A100", "--driver", "580", "--python-version", "3.11"]
    assert names(work.json("plan", *flags)) == unjudged
    shown = work.run("plan", "--strict", *flags, code=1 if unjudged else 0).stdout
    assert ("not judged" in shown.splitlines()[-1]) == bool(unjudged)


@pytest.mark.parametrize(
    "requests", [["torch==1.9.0", "torchvision==0.23.0"], ["torch==2.8.0+cpu"], ["torch==1.12.1+cu113"]]
)
def test_what_is_known_against_an_unknown_release_still_refuses_it(work, requests):
    work.run("plan", *requests, *DESK, code=1)


def test_a_remedy_never_rests_on_an_assumed_release(work):
    report = work.json("plan", "torch==9.0.0+cu118", *DESK, code=1)
    assert "allow any build of torch 9.0.0" not in [remedy["change"] for remedy in report["remedies"]]


def test_resolve_binds_and_names_an_indirect_package(work):
    make_wheel(work.wheels, "app", "1.0", ["kernels-cu12"])
    make_wheel(work.wheels, "kernels-cu12", "1.0")
    for variant in ("cu128", "cu130"):
        make_torch(work.wheels, "2.9.0", variant)
    work.write({"desk": {"gpu": "5090", "driver": "580"}}, packages=["app", "torch"])
    assert not work.json("resolve", "--strict", code=1)["ok"] and not (work.root / "cuprov.lock").exists()
    for _ in range(2):
        report = work.json("resolve")
        assert names(report) == ["kernels-cu12"] and report["stacks"][0]["packages"]["torch"] == "2.9.0+cu128"
    work.run("resolve", "--check", "--strict", code=1)


def test_a_requirement_for_any_patch_release_is_locked(work):
    for name in ("early", "late", "never"):
        make_wheel(work.wheels, name, "1.0")
    for version in ("1.0", "2.0"):
        make_wheel(work.wheels, "split", version)
    needs = {
        "early": "< '3.11.3'",
        "late": ">= '3.11.1'",
        "never": "< '3.11'",
        "split<2": "< '3.11.4'",
        "split>=2": ">= '3.11.4'",
    }
    make_wheel(work.wheels, "app", "1.0", [f"{name}; python_full_version {test}" for name, test in needs.items()])
    work.write(packages=["app"], python="3.11")
    assert work.stack()["packages"] == {"app": "1.0", "early": "1.0", "late": "1.0", "split": "2.0"}
