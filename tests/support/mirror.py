"""Fills a local mirror with real files, through pip and micromamba.

    python tests/support/mirror.py toolkit frameworks

The mirror is $CUPROV_TEST_MIRROR, or .cache/mirror in the checkout. Each set gets a folder of wheels; conda
packages go into one channel. A set that is already there is not fetched again.
"""

import hashlib
import io
import json
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MIRROR = Path(os.environ.get("CUPROV_TEST_MIRROR", ROOT / ".cache" / "mirror"))

CUDA13_COMPILER = (
    "nvidia-cuda-nvcc==13.0.88 nvidia-nvvm==13.0.88 nvidia-cuda-crt==13.0.88 nvidia-cuda-runtime==13.0.96 "
    "nvidia-cuda-cccl==13.0.85 nvidia-cuda-nvrtc==13.0.88 nvidia-nvjitlink==13.0.88"
)
CUDA13_LIBRARIES = (
    "nvidia-cublas==13.1.0.3 nvidia-cufft==12.0.0.61 nvidia-curand==10.4.0.35 nvidia-cusolver==12.0.4.66 "
    "nvidia-cusparse==12.6.3.3 nvidia-cuda-cupti==13.0.85 nvidia-nvtx==13.0.85 nvidia-cufile==1.15.1.6 "
    "nvidia-cudnn-cu13==9.13.0.50 nvidia-nccl-cu13==2.27.7 nvidia-cusparselt-cu13==0.8.0 nvidia-nvshmem-cu13==3.3.24"
)

# One `pip download` for each line.
WHEELS = {
    "toolkit": [
        f"--no-deps {CUDA13_COMPILER}",
        "--no-deps nvidia-cuda-nvcc-cu12==12.8.93 nvidia-cuda-nvrtc-cu12==12.8.93 nvidia-cuda-runtime-cu12==12.8.90",
        "--no-deps nvidia-cuda-nvcc-cu12==12.6.85 nvidia-cuda-nvrtc-cu12==12.6.77",
        "--no-deps nvidia-cuda-nvcc-cu11==11.8.89",
    ],
    "python": [
        "requests[socks] rich jinja2 httpx[http2] pip",
        "requests==2.25.1 jinja2==2.11.3 rich==12.6.0",
    ],
    "cuda13": [f"--no-deps {CUDA13_COMPILER} {CUDA13_LIBRARIES}"],
    "frameworks": [
        "torch==2.8.0 torchvision==0.23.0 jax[cuda12]==0.6.2 setuptools ninja",
        "--no-deps nvidia-cuda-nvcc-cu12==12.8.93 nvidia-cuda-cccl-cu12==12.8.90",
    ],
    "torchvisions": [f"--no-deps torchvision=={version}" for version in ("0.21.0", "0.23.0", "0.25.0")],
    "jupyter": ["ipykernel jupyter_client"],
    "old-nvrtc": ["--no-deps nvidia-cuda-nvrtc-cu11==11.7.99"],
    "bitsandbytes": ["--no-deps bitsandbytes==0.50.2 packaging"],
    "ordinary": ["numpy scipy pandas pillow matplotlib opencv-python protobuf setuptools pytest PyOpenGL ruff"],
    "old-jax": ["jax[cuda12]==0.5.0 nvidia-cuda-nvcc-cu12==12.8.93"],
    "newest-torch": ["torch"],
    "servers": ["pypiserver devpi-server devpi-client"],
    "tensorflow": ["tensorflow[and-cuda]==2.20.0"],
    "cupy": ["cupy-cuda13x[ctk]"],
    "warp": ["warp-lang"],
    "numba": ["numba-cuda[cu13]"],
    "onnxruntime": ["onnxruntime-gpu[cuda,cudnn]==1.23.2"],
    "xformers": ["--no-deps xformers==0.0.32.post2"],
    "backends": ["setuptools wheel hatchling flit_core editables pyproject-hooks setuptools-scm"],
    "undeclared": ["setuptools<82 cython"],
    "hydra": ["hydra-core==1.3.2 setuptools wheel pyproject-hooks"],
    "big-project": [
        "jupyter hydra-core dvc fastapi[standard] sphinx pre-commit pytest docopt setuptools wheel pyproject-hooks",
        "--no-deps urllib3<2 pydantic<2 rich<13 attrs<23 sphinx<7 docutils<0.20 packaging<24 click<8.1",
    ],
    "provided-python": ["--python-version 3.10 setuptools wheel pyproject-hooks"],
    "early-python": ["--python-version 3.7 numpy setuptools wheel pyproject-hooks"],
    "provided-gcc": [],
    # NVIDIA's wheels for it are those of "frameworks".
    "provided-torch": [
        "--python-version 3.10 --no-deps torch==2.8.0 triton==3.4.0",
        "--python-version 3.10 filelock typing-extensions sympy networkx jinja2 fsspec setuptools",
    ],
    # The next two go with the torch of "frameworks".
    "extension-wheels": [
        "--no-deps bitsandbytes==0.50.2 torchao==0.13.0 gsplat==1.5.3",
        "ctranslate2==4.9.4 spconv-cu126==2.3.8 jaxtyping rich ninja numpy packaging",
    ],
    "extension-sources": [
        "setuptools wheel ninja packaging psutil einops hjson msgpack numpy py-cpuinfo pydantic tqdm nvidia-ml-py",
        "pyproject-hooks",
    ],
    "second-torch": ["torch==2.9.1 setuptools ninja"],
}

# Their setup.py imports torch, so they are fetched without running it.
UNRUN_SDISTS = {"extension-sources": "torch-scatter==2.1.2 causal-conv1d==1.6.1 flash-attn==2.8.3 deepspeed==0.19.5"}

# These may hold sdists, whose code pip runs to read their metadata.
WITH_SDISTS = {"hydra", "big-project"}

# conda environments, with all that they depend on.
ENVIRONMENTS = {
    "provided-python": "python=3.10",
    "early-python": "python=3.7",
    "provided-gcc": "gxx_impl_linux-64=11 sysroot_linux-64=2.28 libstdcxx-ng=11 libgcc-ng=11 libgomp=11",
    # micromamba, the benchmark's peer, wants these beside nvcc.
    "provided-torch": "libstdcxx-ng libgcc-ng",
}

CONDA = {
    "toolkit": (
        "cuda-nvcc-tools=12.8.93 cuda-crt-tools=12.8.93 cuda-nvvm-tools=12.8.93 cuda-nvvm-impl=12.8.93 "
        "cuda-crt-dev_linux-64=12.8.93 cuda-nvcc-dev_linux-64=12.8.93 cuda-nvvm-dev_linux-64=12.8.93 "
        "cuda-cudart_linux-64=12.8.90 cuda-cudart-dev_linux-64=12.8.90 cuda-cudart-static_linux-64=12.8.90 "
        "cuda-cccl_linux-64=12.8.90 cuda-nvrtc=12.8.93 cuda-nvrtc-dev=12.8.93 libnvjitlink=12.8.93 "
        "libnvjitlink-dev=12.8.93 cuda-version=12.8"
    ),
    "cuda13": "libcublas=12.8.4.1 libcublas-dev=12.8.4.1",
}

# How NVIDIA's archives group the files of conda's packages.
REDIST = {
    "cuda_nvcc": "cuda-nvcc-tools cuda-crt-tools cuda-nvvm-tools cuda-nvvm-impl cuda-crt-dev_linux-64 "
    "cuda-nvcc-dev_linux-64 cuda-nvvm-dev_linux-64",
    "cuda_cudart": "cuda-cudart_linux-64 cuda-cudart-dev_linux-64 cuda-cudart-static_linux-64",
    "cuda_cccl": "cuda-cccl_linux-64",
    "cuda_nvrtc": "cuda-nvrtc cuda-nvrtc-dev",
    "libnvjitlink": "libnvjitlink libnvjitlink-dev",
}


def sha256(path):
    with open(path, "rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def download_wheels(name):
    for line in WHEELS[name]:
        command = [sys.executable, "-m", "pip", "download", "-q", "--no-cache-dir"]
        command += [] if name in WITH_SDISTS else ["--only-binary", ":all:"]
        subprocess.run([*command, "-d", MIRROR / name, *line.split()], check=True)


def download_unrun_sdists(specs: list[str], folder: Path) -> None:
    """pip asks a backend for each sdist's metadata, so it is given one that answers from PKG-INFO."""
    command = [sys.executable, "-m", "pip", "download", "-q", "--no-cache-dir", "--no-deps", "--no-binary", ":all:"]
    environment = {**os.environ, "PYTHONPATH": str(Path(__file__).with_name("pkg_info_backend"))}
    subprocess.run([*command, "--no-build-isolation", "-d", folder, *specs], check=True, env=environment)


def download_conda(specs, with_dependencies=False):
    """Adds the packages to the channel. Those that come alone are kept unpacked in MIRROR/unpacked."""
    with tempfile.TemporaryDirectory(dir=MIRROR) as scratch:
        command = ["micromamba", "create", "-q", "-y", "-p", f"{scratch}/env", "-c", "conda-forge"]
        command += [] if with_dependencies else ["--no-deps"]
        subprocess.run([*command, *specs.split()], check=True, env={**os.environ, "CONDA_PKGS_DIRS": f"{scratch}/pkgs"})
        for meta in Path(scratch, "env", "conda-meta").glob("*.json"):
            record = json.loads(meta.read_text())
            archive = next(Path(scratch, "pkgs").rglob(record["fn"]))
            add_to_channel(MIRROR / "conda", archive, record)
            if with_dependencies:
                continue
            unpacked = MIRROR / "unpacked" / record["name"]
            shutil.rmtree(unpacked, ignore_errors=True)
            shutil.copytree(archive.with_suffix(""), unpacked, symlinks=True)


def add_to_channel(channel, archive, record):
    for subdir in ("linux-64", "noarch"):
        (channel / subdir).mkdir(parents=True, exist_ok=True)
        index = channel / subdir / "repodata.json"
        repodata = json.loads(index.read_text()) if index.exists() else {"packages": {}, "packages.conda": {}}
        if record["subdir"] == subdir:
            shutil.copy(archive, channel / subdir)
            kept = ("name", "version", "build", "build_number", "depends", "subdir", "noarch")
            kept += ("constrains", "track_features", "timestamp")
            section = "packages.conda" if archive.suffix == ".conda" else "packages"
            repodata[section][archive.name] = {
                **{key: record[key] for key in kept if record.get(key) is not None},
                "sha256": sha256(archive),
                "size": archive.stat().st_size,
            }
        # Other tests may be reading it.
        draft = index.with_suffix(".new")
        draft.write_text(json.dumps(repodata))
        draft.replace(index)


def add_redist_files(tar, top, package):
    for path in sorted(package.rglob("*")):
        name = path.relative_to(package).as_posix()
        in_target = name.startswith("targets/x86_64-linux/")
        if path.is_dir() or name.startswith(("info/", "etc/")) or (name.startswith("lib/") and not in_target):
            continue
        if path.is_symlink() and "/" in os.readlink(path):
            continue
        member = tar.gettarinfo(path, f"{top}/{name.removeprefix('targets/x86_64-linux/')}")
        tar.addfile(member, io.BytesIO(path.read_bytes()) if member.isfile() else None)


def lay_out_redist():
    """NVIDIA's site cannot be mirrored by a package client, so conda's real binaries go into its format."""
    manifest = {"release_date": "2025-03-06", "release_label": "12.8.1", "release_product": "cuda"}
    base = MIRROR / "nvidia" / "cuda" / "redist"
    for component, packages in REDIST.items():
        folders = [MIRROR / "unpacked" / name for name in packages.split()]
        version = json.loads((folders[0] / "info" / "index.json").read_text())["version"]
        top = f"{component}-linux-x86_64-{version}-archive"
        relative = f"{component}/linux-x86_64/{top}.tar.xz"
        (base / relative).parent.mkdir(parents=True, exist_ok=True)
        with tarfile.open(base / relative, "w:xz", preset=0) as tar:
            for folder in folders:
                add_redist_files(tar, top, folder)
        size = str((base / relative).stat().st_size)
        archive = {"relative_path": relative, "sha256": sha256(base / relative), "size": size}
        manifest[component] = {"name": component, "version": version, "linux-x86_64": archive}
    (base / "redistrib_12.8.1.json").write_text(json.dumps(manifest, indent=2))


def fill(name):
    """Returns the folder of the set's wheels."""
    stamp = MIRROR / f".{name}.done"
    specs = CONDA.get(name) or ENVIRONMENTS.get(name)
    has_conda = specs and shutil.which("micromamba")
    sdists = UNRUN_SDISTS.get(name, "").split()
    wanted = json.dumps([WHEELS[name] + sdists, specs if has_conda else None])
    if not stamp.exists() or stamp.read_text() != wanted:
        MIRROR.mkdir(parents=True, exist_ok=True)
        download_wheels(name)
        if sdists:
            download_unrun_sdists(sdists, MIRROR / name)
        if has_conda:
            download_conda(specs, with_dependencies=name in ENVIRONMENTS)
        if has_conda and name == "toolkit":
            lay_out_redist()
            # CUDA 12's cuobjdump misreads what CUDA 13 makes.
            download_conda("cuda-cuobjdump=13.0.85")
        stamp.write_text(wanted)
    return MIRROR / name


if __name__ == "__main__":
    for set_name in sys.argv[1:]:
        print(fill(set_name))
