# PyTorch, torchvision and torchaudio. They share one CUDA variant; default marks the one in the plain PyPI wheel.
#
# - cuda-toolkit stands for the toolkit release whose components a build pins. Three builds stray from that release:
#   2.0 (cu117) takes cuFFT 10.9.0.58, 2.12 (cu130) allows cuBLAS up to 13.1.1.3, and 2.16.0 takes cuBLAS 13.4.3.11
#   and cuSOLVER 12.2.0.11. `resolve` reads the exact pins from the wheel.
# - The pins of default builds were read from the wheels. Those of other variants were not: they follow PyTorch's build
#   matrix where it is known, and otherwise the default build of the same release.
# - Builds that list no NVIDIA wheel carry the libraries inside: all but the plain wheel before 2.0, the plain wheel too
#   before 1.13, cu118 before 2.2, and aarch64 before 2.9.
# - The variants of 1.7 to 1.13 are those on PyTorch's "previous versions" page, with the architectures of
#   pytorch/builder's release branches. That page lacks 1.10.2, which is taken to be like 1.10.1, and cu115. 1.8.2 is left
#   out: it is only on an index of its own. torchaudio has no GPU code before 0.10, and so no variant.
# - torchvision and torchaudio are paired as in PyTorch's "previous versions" page and the wheels' metadata.
#   torchaudio 2.11.0 declares no torch, but needs 2.11 or later.
version: 2

frameworks:
  - name: torch
    role: framework
    index: torch
    family: torch
    binds: minor
    # The CUDA 11 builds before 2.0 keep their kernels in the second.
    code: ["torch/lib/libtorch_cuda.so", "torch/lib/libtorch_cuda_cu.so"]
    compiler: triton
    probe: torch
    version_file: torch/version.py
    # prod, erfinv and others are compiled with NVRTC. With one before 11.8, torch falls back on PTX for sm_86
    # (aten/src/ATen/native/cuda/jit_utils.cpp).
    own_nvrtc: ">=11.8"
    undeclared:
      - {versions: ">=1.10,<2.0", requires: setuptools, source: "torch/torch_version.py imports pkg_resources"}
    # supported_arches in torch/utils/cpp_extension.py, read from a wheel of each minor from 1.8 to 2.16.
    # 2.7 and 2.8 also take 10.1, the old name of Jetson Thor. It is left out, so that it never stands in for 10.3.
    builds_extensions_for:
      - {versions: "<2.0", archs: "35 37 50 52 53 60 61 62 70 72 75 80 86"}
      - {versions: "<2.1", archs: "35 37 50 52 53 60 61 62 70 72 75 80 86 89 90"}
      - {versions: "<2.6", archs: "35 37 50 52 53 60 61 62 70 72 75 80 86 87 89 90"}
      - {versions: "<2.7", archs: "35 37 50 52 53 60 61 62 70 72 75 80 86 87 89 90 100"}
      - {versions: "<2.8", archs: "35 37 50 52 53 60 61 62 70 72 75 80 86 87 89 90 100 120"}
      - {versions: "<2.9", archs: "35 37 50 52 53 60 61 62 70 72 75 80 86 87 89 90 100 103 120 121"}
      - {versions: "<2.14", archs: "35 37 50 52 53 60 61 62 70 72 75 80 86 87 89 90 100 103 110 120 121"}
      - {versions: ">=2.14.0.dev0", archs: "35 37 50 52 53 60 61 62 70 72 75 80 86 87 89 90 100 103 107 110 120 121"}
    # torch.utils.cpp_extension imports setuptools, and compiles one file at a time without ninja.
    builds_extensions_with: [setuptools, ninja]
    # ATen/ATen.h has an #error for any earlier standard.
    lowest_cxx_standard:
      - {versions: ">=2.14.0.dev0", standard: 20}
      - {versions: ">=2.1", standard: 17}
    # From the c10::Error constructor that the default wheels export, and for 2.6+cu126 from pytorch/pytorch #142064.
    # That of earlier aarch64 builds is not known.
    cxx11_abi:
      - {versions: ">=2.7.0.dev0", value: true}
      - {versions: "2.6", variant: cu126, value: true}
      - {versions: "<2.7", arch: x86_64, value: false}
  - {name: torchvision, role: framework, index: torch, family: torch, binds: minor, code: ["torchvision/_C*.so"]}
  - {name: torchaudio, role: framework, index: torch, family: torch, binds: minor, code: ["torchaudio/lib/libtorchaudio*.so"]}

# What its wheels' metadata asks of ordinary packages. Patch releases that were not read follow their minor.
bounds:
  - {package: torch, versions: ">=2.2,<2.5", requires: ["typing-extensions>=4.8.0"]}
  - {package: torch, versions: "2.5", requires: ["typing-extensions>=4.8.0", "sympy==1.13.1"]}
  - {package: torch, versions: "2.6", requires: ["typing-extensions>=4.10.0", "sympy==1.13.1"]}
  - {package: torch, versions: ">=2.7,<2.9", requires: ["typing-extensions>=4.10.0", "sympy>=1.13.3"]}
  - {package: torch, versions: ">=2.9,<2.11", requires: ["typing-extensions>=4.10.0", "sympy>=1.13.3", "networkx>=2.5.1", "fsspec>=0.8.5"]}
  - {package: torch, versions: ">=2.11,<2.13", requires: ["typing-extensions>=4.10.0", "sympy>=1.13.3", "networkx>=2.5.1", "fsspec>=0.8.5", "setuptools<82"]}
  - {package: torch, versions: ">=2.13,<2.15", requires: ["typing-extensions>=4.10.0", "sympy>=1.13.3", "networkx>=2.5.1", "fsspec>=0.8.5", "setuptools>=77.0.3"]}
  - {package: torch, versions: "2.15", requires: ["typing-extensions>=4.13.0", "sympy>=1.13.3", "networkx>=2.5.1", "fsspec>=0.8.5", "setuptools>=77.0.3"]}
  - {package: torch, versions: "2.16", requires: ["typing-extensions>=4.15.0", "sympy>=1.13.3", "networkx>=2.5.1", "fsspec>=0.8.5", "setuptools>=77.0.3"]}
  # Releases from before the builds below still tell their torch.
  - {package: torchvision, versions: "==0.4.0", requires: ["torch==1.2.0"]}
  - {package: torchvision, versions: "==0.4.1", requires: ["torch==1.3.0"]}
  - {package: torchvision, versions: "==0.4.2", requires: ["torch==1.3.1"]}
  - {package: torchvision, versions: "==0.5.0", requires: ["torch==1.4.0"]}
  - {package: torchvision, versions: "==0.6.0", requires: ["torch==1.5.0"]}
  - {package: torchvision, versions: "==0.6.1", requires: ["torch==1.5.1"]}
  - {package: torchvision, versions: "==0.7.0", requires: ["torch==1.6.0"]}
  - {package: torchvision, versions: "==0.8.0", requires: ["torch==1.7.0"]}

builds:
  - {package: torch, version: "1.7.0", variant: cu102, default: true, arch: x86_64, cuda: "10.2", python: ">=3.6,<3.9", glibc: "2.17", sass: "37 50 60 70 75", evidence: inferred, source: "the plain wheel of 1.7.1"}
  - {package: torch, version: "1.7.0", variant: cu110, arch: x86_64, cuda: "11.0", python: ">=3.6,<3.9", glibc: "2.17", sass: "37 50 60 70 75 80", evidence: inferred, source: "the plain wheel of 1.7.1, with the sm_80 that CUDA 11.0 adds"}
  - {package: torch, version: "1.7.1", variant: cu102, default: true, arch: x86_64, cuda: "10.2", python: ">=3.6,<3.10", glibc: "2.17", sass: "37 50 60 70 75", evidence: inferred, source: "the plain wheel of 1.7.1"}
  - {package: torch, version: "1.7.1", variant: cu110, arch: x86_64, cuda: "11.0", python: ">=3.6,<3.10", glibc: "2.17", sass: "37 50 60 70 75 80", evidence: inferred, source: "the plain wheel of 1.7.1, with the sm_80 that CUDA 11.0 adds"}
  - {package: torch, version: ["1.8.0", "1.8.1", "1.9.0", "1.9.1"], variant: cu102, default: true, arch: x86_64, cuda: "10.2", python: ">=3.6,<3.10", glibc: "2.17", sass: "37 50 60 70", evidence: documented, source: "pytorch/builder manywheel/"}
  - {package: torch, version: ["1.8.0", "1.8.1", "1.9.0", "1.9.1"], variant: cu111, arch: x86_64, cuda: "11.1", python: ">=3.6,<3.10", glibc: "2.17", sass: "37 50 60 70 75 80 86", evidence: documented, source: "pytorch/builder manywheel/"}
  - {package: torch, version: ["1.10.0", "1.10.1", "1.10.2"], variant: cu102, default: true, arch: x86_64, cuda: "10.2", python: ">=3.6,<3.10", glibc: "2.17", sass: "37 50 60 70", evidence: documented, source: "pytorch/builder manywheel/"}
  - {package: torch, version: ["1.10.0", "1.10.1", "1.10.2"], variant: cu111, arch: x86_64, cuda: "11.1", python: ">=3.6,<3.10", glibc: "2.17", sass: "37 50 60 70 75 80 86", evidence: documented, source: "pytorch/builder manywheel/"}
  - {package: torch, version: ["1.10.0", "1.10.1", "1.10.2"], variant: cu113, arch: x86_64, cuda: "11.3", python: ">=3.6,<3.10", glibc: "2.17", sass: "37 50 60 70 75 80 86", evidence: documented, source: "pytorch/builder manywheel/"}
  - {package: torch, version: "1.11.0", variant: cu102, default: true, arch: x86_64, cuda: "10.2", python: ">=3.7,<3.11", glibc: "2.17", sass: "37 50 60 70", evidence: documented, source: "pytorch/builder manywheel/"}
  - {package: torch, version: "1.11.0", variant: cu113, arch: x86_64, cuda: "11.3", python: ">=3.7,<3.11", glibc: "2.17", sass: "37 50 60 70 75 80 86", evidence: documented, source: "pytorch/builder manywheel/"}
  - {package: torch, version: "1.11.0", variant: cu115, arch: x86_64, cuda: "11.5", python: ">=3.7,<3.11", glibc: "2.17", sass: "37 50 60 70 75 80 86", evidence: reported, source: "pytorch/builder manywheel/"}
  - {package: torch, version: ["1.12.0", "1.12.1"], variant: cu102, default: true, arch: x86_64, cuda: "10.2", python: ">=3.7,<3.11", glibc: "2.17", sass: "37 50 60 70", evidence: documented, source: "pytorch/builder manywheel/"}
  - {package: torch, version: ["1.12.0", "1.12.1"], variant: cu113, arch: x86_64, cuda: "11.3", python: ">=3.7,<3.11", glibc: "2.17", sass: "37 50 60 70 75 80 86", evidence: documented, source: "pytorch/builder manywheel/"}
  - {package: torch, version: ["1.12.0", "1.12.1"], variant: cu116, arch: x86_64, cuda: "11.6", python: ">=3.7,<3.11", glibc: "2.17", sass: "37 50 60 70 75 80 86", evidence: documented, source: "pytorch/builder manywheel/"}
  - {package: torch, version: ["1.13.0", "1.13.1"], variant: cu116, arch: x86_64, cuda: "11.6", python: ">=3.7,<3.11", glibc: "2.17", sass: "37 50 60 70 75 80 86", evidence: documented, source: "pytorch/builder manywheel/"}
  - package: torch
    version: ["1.13.0", "1.13.1"]
    variant: cu117
    default: true
    arch: x86_64
    cuda: "11.7"
    python: ">=3.7,<3.12"
    glibc: "2.17"
    sass: "37 50 60 70 75 80 86"
    requires: ["cuda-toolkit[cublas,cudart,nvrtc]==11.7.1", "nvidia-cudnn-cu11==8.5.0.96"]
    evidence: documented
    source: "pytorch/builder manywheel/build_cuda.sh; the wheel's metadata"
  - package: torch
    version: ["2.0.0", "2.0.1"]
    variant: cu117
    default: true
    arch: x86_64
    cuda: "11.7"
    python: ">=3.8,<3.12"
    glibc: "2.17"
    sass: "37 50 60 70 75 80 86"
    requires:
      - "cuda-toolkit[cublas,cudart,cupti,curand,cusolver,cusparse,nvrtc,nvtx]==11.7.1"
      - "nvidia-cufft-cu11==10.9.0.58"
      - "nvidia-cudnn-cu11==8.5.0.96"
      - "nvidia-nccl-cu11==2.14.3"
      - "triton==2.0.0"
    evidence: documented
    source: "pytorch/builder manywheel/build_cuda.sh; the wheel's metadata"
  - package: torch
    version: ["2.0.0", "2.0.1"]
    variant: cu118
    arch: x86_64
    cuda: "11.8"
    python: ">=3.8,<3.12"
    glibc: "2.17"
    sass: "37 50 60 70 75 80 86 90"
    requires: ["triton==2.0.0"]
    evidence: documented
    source: "pytorch/builder manywheel/build_cuda.sh"
  - package: torch
    version: ["2.1.0", "2.1.1", "2.1.2"]
    variant: cu118
    arch: x86_64
    cuda: "11.8"
    python: ">=3.8,<3.12"
    glibc: "2.17"
    sass: "37 50 60 70 75 80 86 90"
    requires: ["triton==2.1.0"]
    evidence: documented
    source: "pytorch/builder manywheel/build_cuda.sh"
  - package: torch
    version: ["2.1.0", "2.1.1", "2.1.2"]
    variant: cu121
    default: true
    arch: x86_64
    cuda: "12.1"
    python: ">=3.8,<3.12"
    glibc: "2.17"
    sass: "50 60 70 75 80 86 90"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cupti,curand,cusolver,cusparse,nvrtc,nvtx]==12.1.1"
      - nvidia-nvjitlink-cu12
      - "nvidia-cudnn-cu12==8.9.2.26"
      - "nvidia-nccl-cu12==2.18.1"
      - "triton==2.1.0"
    evidence: documented
    source: "pytorch/builder manywheel/build_cuda.sh; the wheel's metadata"
  - package: torch
    version: ["2.2.0", "2.2.1", "2.2.2"]
    variant: cu118
    arch: x86_64
    cuda: "11.8"
    python: ">=3.8,<3.13"
    glibc: "2.17"
    sass: "37 50 60 70 75 80 86 90"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cupti,curand,cusolver,cusparse,nvrtc,nvtx]==11.8.0"
      - "nvidia-cudnn-cu11==8.7.0.84"
      - "nvidia-nccl-cu11==2.19.3"
      - "triton==2.2.0; python_version < '3.12'"
    evidence: documented
    source: "pytorch/builder manywheel/build_cuda.sh"
  - package: torch
    version: ["2.2.0", "2.2.1", "2.2.2"]
    variant: cu121
    default: true
    arch: x86_64
    cuda: "12.1"
    python: ">=3.8,<3.13"
    glibc: "2.17"
    sass: "50 60 70 75 80 86 90"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cupti,curand,cusolver,cusparse,nvrtc,nvtx]==12.1.1"
      - nvidia-nvjitlink-cu12
      - "nvidia-cudnn-cu12==8.9.2.26"
      - "nvidia-nccl-cu12==2.19.3"
      - "triton==2.2.0; python_version < '3.12'"
    evidence: documented
    source: "pytorch/builder manywheel/build_cuda.sh; the wheel's metadata"
  - package: torch
    version: "2.3.0"
    variant: cu118
    arch: x86_64
    cuda: "11.8"
    python: ">=3.8,<3.13"
    glibc: "2.17"
    sass: "37 50 60 70 75 80 86 90"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cupti,curand,cusolver,cusparse,nvrtc,nvtx]==11.8.0"
      - "nvidia-cudnn-cu11==8.7.0.84"
      - "nvidia-nccl-cu11==2.20.5"
      - "triton==2.3.0; python_version < '3.12'"
    evidence: documented
    source: "pytorch/builder manywheel/build_cuda.sh"
  - package: torch
    version: "2.3.0"
    variant: cu121
    default: true
    arch: x86_64
    cuda: "12.1"
    python: ">=3.8,<3.13"
    glibc: "2.17"
    sass: "50 60 70 75 80 86 90"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cupti,curand,cusolver,cusparse,nvrtc,nvtx]==12.1.1"
      - nvidia-nvjitlink-cu12
      - "nvidia-cudnn-cu12==8.9.2.26"
      - "nvidia-nccl-cu12==2.20.5"
      - "triton==2.3.0; python_version < '3.12'"
    evidence: documented
    source: "pytorch/builder manywheel/build_cuda.sh; the wheel's metadata"
  - package: torch
    version: "2.3.1"
    variant: cu118
    arch: x86_64
    cuda: "11.8"
    python: ">=3.8,<3.13"
    glibc: "2.17"
    sass: "37 50 60 70 75 80 86 90"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cupti,curand,cusolver,cusparse,nvrtc,nvtx]==11.8.0"
      - "nvidia-cudnn-cu11==8.7.0.84"
      - "nvidia-nccl-cu11==2.20.5"
      - "triton==2.3.1; python_version < '3.12'"
    evidence: documented
    source: "pytorch/builder manywheel/build_cuda.sh"
  - package: torch
    version: "2.3.1"
    variant: cu121
    default: true
    arch: x86_64
    cuda: "12.1"
    python: ">=3.8,<3.13"
    glibc: "2.17"
    sass: "50 60 70 75 80 86 90"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cupti,curand,cusolver,cusparse,nvrtc,nvtx]==12.1.1"
      - nvidia-nvjitlink-cu12
      - "nvidia-cudnn-cu12==8.9.2.26"
      - "nvidia-nccl-cu12==2.20.5"
      - "triton==2.3.1; python_version < '3.12'"
    evidence: documented
    source: "pytorch/builder manywheel/build_cuda.sh; the wheel's metadata"
  - package: torch
    version: ["2.4.0", "2.4.1"]
    variant: cu118
    arch: x86_64
    cuda: "11.8"
    python: ">=3.8,<3.13"
    glibc: "2.17"
    sass: "37 50 60 70 75 80 86 90"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cupti,curand,cusolver,cusparse,nvrtc,nvtx]==11.8.0"
      - "nvidia-cudnn-cu11==9.1.0.70"
      - "nvidia-nccl-cu11==2.20.5"
      - "triton==3.0.0"
    evidence: documented
    source: "pytorch/builder manywheel/build_cuda.sh"
  - package: torch
    version: ["2.4.0", "2.4.1"]
    variant: cu121
    default: true
    arch: x86_64
    cuda: "12.1"
    python: ">=3.8,<3.13"
    glibc: "2.17"
    sass: "50 60 70 75 80 86 90"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cupti,curand,cusolver,cusparse,nvrtc,nvtx]==12.1.1"
      - nvidia-nvjitlink-cu12
      - "nvidia-cudnn-cu12==9.1.0.70"
      - "nvidia-nccl-cu12==2.20.5"
      - "triton==3.0.0"
    evidence: documented
    source: "pytorch/builder manywheel/build_cuda.sh; the wheel's metadata"
  - package: torch
    version: ["2.4.0", "2.4.1"]
    variant: cu124
    arch: x86_64
    cuda: "12.4"
    python: ">=3.8,<3.13"
    glibc: "2.17"
    sass: "50 60 70 75 80 86 90"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.4.0"
      - "nvidia-cudnn-cu12==9.1.0.70"
      - "nvidia-nccl-cu12==2.20.5"
      - "triton==3.0.0"
    evidence: documented
    source: "pytorch/builder manywheel/build_cuda.sh; pytorch/pytorch #140844"
  - package: torch
    version: ["2.4.0", "2.4.1"]
    variant: cu124
    arch: aarch64
    cuda: "12.4"
    python: ">=3.8,<3.13"
    glibc: "2.28"
    sass: "90"
    evidence: inferred
    source: "pytorch/builder manywheel/build_cuda.sh; pytorch/pytorch #140844"
  - package: torch
    version: ["2.5.0", "2.5.1"]
    variant: cu118
    arch: x86_64
    cuda: "11.8"
    python: ">=3.9,<3.13"
    glibc: "2.17"
    sass: "37 50 60 70 75 80 86 90"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cupti,curand,cusolver,cusparse,nvrtc,nvtx]==11.8.0"
      - "nvidia-cudnn-cu11==9.1.0.70"
      - "nvidia-nccl-cu11==2.21.5"
      - "triton==3.1.0; python_version < '3.13'"
    evidence: documented
    source: "pytorch/builder manywheel/build_cuda.sh"
  - package: torch
    version: ["2.5.0", "2.5.1"]
    variant: cu121
    arch: x86_64
    cuda: "12.1"
    python: ">=3.9,<3.13"
    glibc: "2.17"
    sass: "50 60 70 75 80 86 90"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cupti,curand,cusolver,cusparse,nvrtc,nvtx]==12.1.1"
      - nvidia-nvjitlink-cu12
      - "nvidia-cudnn-cu12==9.1.0.70"
      - "nvidia-nccl-cu12==2.21.5"
      - "triton==3.1.0; python_version < '3.13'"
    evidence: documented
    source: "pytorch/builder manywheel/build_cuda.sh"
  - package: torch
    version: ["2.5.0", "2.5.1"]
    variant: cu124
    default: true
    arch: x86_64
    cuda: "12.4"
    python: ">=3.9,<3.14"
    glibc: "2.17"
    sass: "50 60 70 75 80 86 90"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.4.1"
      - "nvidia-cudnn-cu12==9.1.0.70"
      - "nvidia-nccl-cu12==2.21.5"
      - "triton==3.1.0; python_version < '3.13'"
    evidence: documented
    source: "pytorch/builder manywheel/build_cuda.sh; pytorch/pytorch #140844; the wheel's metadata"
  - package: torch
    version: ["2.5.0", "2.5.1"]
    variant: cu124
    arch: aarch64
    cuda: "12.4"
    python: ">=3.9,<3.13"
    glibc: "2.28"
    sass: "90"
    evidence: inferred
    source: "pytorch/builder manywheel/build_cuda.sh; pytorch/pytorch #140844"
  - package: torch
    version: "2.6.0"
    variant: cu118
    arch: x86_64
    cuda: "11.8"
    python: ">=3.9,<3.14"
    glibc: "2.17"
    sass: "37 50 60 70 75 80 86 90"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cupti,curand,cusolver,cusparse,nvrtc,nvtx]==11.8.0"
      - "nvidia-cudnn-cu11==9.1.0.70"
      - "nvidia-nccl-cu11==2.21.5"
      - "triton==3.2.0"
    evidence: documented
    source: "pytorch/pytorch RELEASE.md"
  - package: torch
    version: "2.6.0"
    variant: cu124
    default: true
    arch: x86_64
    cuda: "12.4"
    python: ">=3.9,<3.14"
    glibc: "2.17"
    sass: "50 60 70 75 80 86 90"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.4.1"
      - "nvidia-cudnn-cu12==9.1.0.70"
      - "nvidia-nccl-cu12==2.21.5"
      - "nvidia-cusparselt-cu12==0.6.2"
      - "triton==3.2.0"
    evidence: documented
    source: "pytorch/pytorch #144071; the wheel's metadata"
  - package: torch
    version: "2.6.0"
    variant: cu126
    arch: x86_64
    cuda: "12.6"
    python: ">=3.9,<3.14"
    glibc: "2.28"
    sass: "50 60 70 75 80 86 90"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cupti,curand,cusolver,cusparse,nvjitlink,nvtx]==12.6.3"
      - "nvidia-cuda-nvrtc-cu12==12.6.77"
      - "nvidia-cudnn-cu12==9.5.1.17"
      - "nvidia-nccl-cu12==2.21.5"
      - "nvidia-cusparselt-cu12==0.6.3"
      - "triton==3.2.0"
    evidence: documented
    source: "pytorch/pytorch RELEASE.md"
  - package: torch
    version: "2.6.0"
    variant: cu126
    arch: aarch64
    cuda: "12.6"
    python: ">=3.9,<3.14"
    glibc: "2.28"
    sass: "90"
    evidence: inferred
    source: "pytorch/pytorch RELEASE.md"
  - package: torch
    version: "2.7.0"
    variant: cu118
    arch: x86_64
    cuda: "11.8"
    python: ">=3.9,<3.14"
    glibc: "2.28"
    sass: "37 50 60 70 75 80 86 90"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cupti,curand,cusolver,cusparse,nvrtc,nvtx]==11.8.0"
      - "nvidia-cudnn-cu11==9.1.0.70"
      - "nvidia-nccl-cu11==2.21.5"
      - "triton==3.3.0"
    evidence: documented
    source: "pytorch/pytorch RELEASE.md"
  - package: torch
    version: "2.7.0"
    variant: cu126
    default: true
    arch: x86_64
    cuda: "12.6"
    python: ">=3.9,<3.14"
    glibc: "2.28"
    sass: "50 60 70 75 80 86 90"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvtx]==12.6.3"
      - "nvidia-cuda-nvrtc-cu12==12.6.77"
      - "nvidia-cudnn-cu12==9.5.1.17"
      - "nvidia-nccl-cu12==2.26.2"
      - "nvidia-cusparselt-cu12==0.6.3"
      - "triton==3.3.0"
    evidence: documented
    source: "pytorch/pytorch RELEASE.md; the wheel's metadata"
  - package: torch
    version: "2.7.0"
    variant: cu128
    arch: x86_64
    cuda: "12.8"
    python: ">=3.9,<3.14"
    glibc: "2.28"
    sass: "75 80 86 90 100 120"
    ptx: "120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.8.0"
      - "nvidia-cudnn-cu12==9.7.1.26"
      - "nvidia-nccl-cu12==2.26.2"
      - "nvidia-cusparselt-cu12==0.6.3"
      - "triton==3.3.0"
    evidence: documented
    source: "pytorch/pytorch #147607, #146378"
  - package: torch
    version: ["2.7.0", "2.7.1"]
    variant: cu128
    arch: aarch64
    cuda: "12.8"
    python: ">=3.9,<3.14"
    glibc: "2.28"
    sass: "90 100 120"
    evidence: documented
    source: "pytorch/pytorch #147607, #146378"
  - package: torch
    version: "2.7.1"
    variant: cu118
    arch: x86_64
    cuda: "11.8"
    python: ">=3.9,<3.14"
    glibc: "2.28"
    sass: "37 50 60 70 75 80 86 90"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cupti,curand,cusolver,cusparse,nvrtc,nvtx]==11.8.0"
      - "nvidia-cudnn-cu11==9.1.0.70"
      - "nvidia-nccl-cu11==2.21.5"
      - "triton==3.3.1"
    evidence: documented
    source: "pytorch/pytorch RELEASE.md"
  - package: torch
    version: "2.7.1"
    variant: cu126
    default: true
    arch: x86_64
    cuda: "12.6"
    python: ">=3.9,<3.14"
    glibc: "2.28"
    sass: "50 60 70 75 80 86 90"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvtx]==12.6.3"
      - "nvidia-cuda-nvrtc-cu12==12.6.77"
      - "nvidia-cudnn-cu12==9.5.1.17"
      - "nvidia-nccl-cu12==2.26.2"
      - "nvidia-cusparselt-cu12==0.6.3"
      - "triton==3.3.1"
    evidence: documented
    source: "pytorch/pytorch RELEASE.md; the wheel's metadata"
  - package: torch
    version: "2.7.1"
    variant: cu128
    arch: x86_64
    cuda: "12.8"
    python: ">=3.9,<3.14"
    glibc: "2.28"
    sass: "75 80 86 90 100 120"
    ptx: "120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.8.0"
      - "nvidia-cudnn-cu12==9.7.1.26"
      - "nvidia-nccl-cu12==2.26.2"
      - "nvidia-cusparselt-cu12==0.6.3"
      - "triton==3.3.1"
    evidence: documented
    source: "pytorch/pytorch #147607, #146378"
  - package: torch
    version: "2.8.0"
    variant: cu126
    arch: x86_64
    cuda: "12.6"
    python: ">=3.9,<3.14"
    glibc: "2.28"
    sass: "50 60 70 75 80 86 90"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvtx]==12.6.3"
      - "nvidia-cuda-nvrtc-cu12==12.6.77"
      - "nvidia-cudnn-cu12==9.10.2.21"
      - "nvidia-nccl-cu12==2.27.3"
      - "nvidia-cusparselt-cu12==0.7.1"
      - "triton==3.4.0"
    evidence: documented
    source: "pytorch/pytorch .ci/manywheel/build_cuda.sh; huggingface/kernel-builder archs.nix"
  - package: torch
    version: "2.8.0"
    variant: cu128
    default: true
    arch: x86_64
    cuda: "12.8"
    python: ">=3.9,<3.14"
    glibc: "2.28"
    sass: "70 75 80 86 90 100 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.8.1"
      - "nvidia-cudnn-cu12==9.10.2.21"
      - "nvidia-nccl-cu12==2.27.3"
      - "nvidia-cusparselt-cu12==0.7.1"
      - "triton==3.4.0"
    evidence: documented
    source: "pytorch/pytorch .ci/manywheel/build_cuda.sh; huggingface/kernel-builder archs.nix; the wheel's metadata"
  - package: torch
    version: "2.8.0"
    variant: cu129
    arch: x86_64
    cuda: "12.9"
    python: ">=3.9,<3.14"
    glibc: "2.28"
    sass: "70 75 80 86 90 100 120"
    ptx: "120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.9.1"
      - "nvidia-cudnn-cu12==9.10.2.21"
      - "nvidia-nccl-cu12==2.27.3"
      - "nvidia-cusparselt-cu12==0.7.1"
      - "triton==3.4.0"
    evidence: documented
    source: "pytorch/pytorch .ci/manywheel/build_cuda.sh; huggingface/kernel-builder archs.nix"
  - package: torch
    version: "2.8.0"
    variant: cu129
    arch: aarch64
    cuda: "12.9"
    python: ">=3.9,<3.14"
    glibc: "2.28"
    sass: "80 90 100 120"
    evidence: inferred
    source: "pytorch/pytorch .ci/manywheel/build_cuda.sh; huggingface/kernel-builder archs.nix"
  - package: torch
    version: "2.9.0"
    variant: cu126
    arch: x86_64
    cuda: "12.6"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "50 60 70 75 80 86 90"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvtx]==12.6.3"
      - "nvidia-cuda-nvrtc-cu12==12.6.77"
      - "nvidia-cudnn-cu12==9.10.2.21"
      - "nvidia-nccl-cu12==2.27.5"
      - "nvidia-cusparselt-cu12==0.7.1"
      - "nvidia-nvshmem-cu12==3.3.20"
      - "triton==3.5.0"
    evidence: documented
    source: "huggingface/kernel-builder archs.nix; pytorch/pytorch #164471, #163764"
  - package: torch
    version: "2.9.0"
    variant: cu126
    arch: aarch64
    cuda: "12.6"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "80 90"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvtx]==12.6.3"
      - "nvidia-cuda-nvrtc-cu12==12.6.77"
      - "nvidia-cudnn-cu12==9.10.2.21"
      - "nvidia-nccl-cu12==2.27.5"
      - "nvidia-cusparselt-cu12==0.7.1"
      - "nvidia-nvshmem-cu12==3.3.20"
      - "triton==3.5.0"
    evidence: documented
    source: "huggingface/kernel-builder archs.nix; pytorch/pytorch #164471, #163764"
  - package: torch
    version: "2.9.0"
    variant: cu128
    default: true
    arch: x86_64
    cuda: "12.8"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "70 75 80 86 90 100 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.8.1"
      - "nvidia-cudnn-cu12==9.10.2.21"
      - "nvidia-nccl-cu12==2.27.5"
      - "nvidia-cusparselt-cu12==0.7.1"
      - "nvidia-nvshmem-cu12==3.3.20"
      - "triton==3.5.0"
    evidence: documented
    source: "huggingface/kernel-builder archs.nix; pytorch/pytorch #164471, #182250; the wheel's metadata"
  - package: torch
    version: "2.9.0"
    variant: cu128
    arch: aarch64
    cuda: "12.8"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "80 90 100 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.8.1"
      - "nvidia-cudnn-cu12==9.10.2.21"
      - "nvidia-nccl-cu12==2.27.5"
      - "nvidia-cusparselt-cu12==0.7.1"
      - "nvidia-nvshmem-cu12==3.3.20"
      - "triton==3.5.0"
    evidence: inferred
    source: "huggingface/kernel-builder archs.nix; pytorch/pytorch #164471, #182250"
  - package: torch
    version: "2.9.0"
    variant: cu129
    official: false
    arch: x86_64
    cuda: "12.9"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "70 75 80 86 90 100 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.9.1"
      - "nvidia-cudnn-cu12==9.10.2.21"
      - "nvidia-nccl-cu12==2.27.5"
      - "nvidia-cusparselt-cu12==0.7.1"
      - "nvidia-nvshmem-cu12==3.3.20"
      - "triton==3.5.0"
    evidence: inferred
    source: "huggingface/kernel-builder archs.nix"
  - package: torch
    version: "2.9.0"
    variant: cu129
    official: false
    arch: aarch64
    cuda: "12.9"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "80 90 100 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.9.1"
      - "nvidia-cudnn-cu12==9.10.2.21"
      - "nvidia-nccl-cu12==2.27.5"
      - "nvidia-cusparselt-cu12==0.7.1"
      - "nvidia-nvshmem-cu12==3.3.20"
      - "triton==3.5.0"
    evidence: inferred
    source: "huggingface/kernel-builder archs.nix"
  - package: torch
    version: "2.9.0"
    variant: cu130
    arch: x86_64
    cuda: "13.0"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "75 80 86 90 100 120"
    ptx: "120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==13.0.0"
      - "nvidia-cudnn-cu13==9.13.0.50"
      - "nvidia-nccl-cu13==2.27.7"
      - "nvidia-cusparselt-cu13==0.8.0"
      - "nvidia-nvshmem-cu13==3.3.24"
      - "triton==3.5.0"
    evidence: documented
    source: "huggingface/kernel-builder archs.nix; pytorch/pytorch #164471"
  - package: torch
    version: "2.9.0"
    variant: cu130
    arch: aarch64
    cuda: "13.0"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "80 90 100 110 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==13.0.0"
      - "nvidia-cudnn-cu13==9.13.0.50"
      - "nvidia-nccl-cu13==2.27.7"
      - "nvidia-cusparselt-cu13==0.8.0"
      - "nvidia-nvshmem-cu13==3.3.24"
      - "triton==3.5.0"
    evidence: documented
    source: "huggingface/kernel-builder archs.nix; pytorch/pytorch #164471"
  - package: torch
    version: "2.9.1"
    variant: cu126
    arch: x86_64
    cuda: "12.6"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "50 60 70 75 80 86 90"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvtx]==12.6.3"
      - "nvidia-cuda-nvrtc-cu12==12.6.77"
      - "nvidia-cudnn-cu12==9.10.2.21"
      - "nvidia-nccl-cu12==2.27.5"
      - "nvidia-cusparselt-cu12==0.7.1"
      - "nvidia-nvshmem-cu12==3.3.20"
      - "triton==3.5.1"
    evidence: documented
    source: "huggingface/kernel-builder archs.nix; pytorch/pytorch #164471, #163764"
  - package: torch
    version: "2.9.1"
    variant: cu126
    arch: aarch64
    cuda: "12.6"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "80 90"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvtx]==12.6.3"
      - "nvidia-cuda-nvrtc-cu12==12.6.77"
      - "nvidia-cudnn-cu12==9.10.2.21"
      - "nvidia-nccl-cu12==2.27.5"
      - "nvidia-cusparselt-cu12==0.7.1"
      - "nvidia-nvshmem-cu12==3.3.20"
      - "triton==3.5.1"
    evidence: documented
    source: "huggingface/kernel-builder archs.nix; pytorch/pytorch #164471, #163764"
  - package: torch
    version: "2.9.1"
    variant: cu128
    default: true
    arch: x86_64
    cuda: "12.8"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "70 75 80 86 90 100 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.8.1"
      - "nvidia-cudnn-cu12==9.10.2.21"
      - "nvidia-nccl-cu12==2.27.5"
      - "nvidia-cusparselt-cu12==0.7.1"
      - "nvidia-nvshmem-cu12==3.3.20"
      - "triton==3.5.1"
    evidence: documented
    source: "huggingface/kernel-builder archs.nix; pytorch/pytorch #164471, #182250; the wheel's metadata"
  - package: torch
    version: "2.9.1"
    variant: cu128
    arch: aarch64
    cuda: "12.8"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "80 90 100 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.8.1"
      - "nvidia-cudnn-cu12==9.10.2.21"
      - "nvidia-nccl-cu12==2.27.5"
      - "nvidia-cusparselt-cu12==0.7.1"
      - "nvidia-nvshmem-cu12==3.3.20"
      - "triton==3.5.1"
    evidence: inferred
    source: "huggingface/kernel-builder archs.nix; pytorch/pytorch #164471, #182250"
  - package: torch
    version: "2.9.1"
    variant: cu129
    official: false
    arch: x86_64
    cuda: "12.9"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "70 75 80 86 90 100 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.9.1"
      - "nvidia-cudnn-cu12==9.10.2.21"
      - "nvidia-nccl-cu12==2.27.5"
      - "nvidia-cusparselt-cu12==0.7.1"
      - "nvidia-nvshmem-cu12==3.3.20"
      - "triton==3.5.1"
    evidence: inferred
    source: "huggingface/kernel-builder archs.nix"
  - package: torch
    version: "2.9.1"
    variant: cu129
    official: false
    arch: aarch64
    cuda: "12.9"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "80 90 100 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.9.1"
      - "nvidia-cudnn-cu12==9.10.2.21"
      - "nvidia-nccl-cu12==2.27.5"
      - "nvidia-cusparselt-cu12==0.7.1"
      - "nvidia-nvshmem-cu12==3.3.20"
      - "triton==3.5.1"
    evidence: inferred
    source: "huggingface/kernel-builder archs.nix"
  - package: torch
    version: "2.9.1"
    variant: cu130
    arch: x86_64
    cuda: "13.0"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "75 80 86 90 100 120"
    ptx: "120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==13.0.0"
      - "nvidia-cudnn-cu13==9.13.0.50"
      - "nvidia-nccl-cu13==2.27.7"
      - "nvidia-cusparselt-cu13==0.8.0"
      - "nvidia-nvshmem-cu13==3.3.24"
      - "triton==3.5.1"
    evidence: documented
    source: "huggingface/kernel-builder archs.nix; pytorch/pytorch #164471"
  - package: torch
    version: "2.9.1"
    variant: cu130
    arch: aarch64
    cuda: "13.0"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "80 90 100 110 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==13.0.0"
      - "nvidia-cudnn-cu13==9.13.0.50"
      - "nvidia-nccl-cu13==2.27.7"
      - "nvidia-cusparselt-cu13==0.8.0"
      - "nvidia-nvshmem-cu13==3.3.24"
      - "triton==3.5.1"
    evidence: documented
    source: "huggingface/kernel-builder archs.nix; pytorch/pytorch #164471"
  - package: torch
    version: "2.10.0"
    variant: cu126
    arch: x86_64
    cuda: "12.6"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "50 60 70 75 80 86 90"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvtx]==12.6.3"
      - "nvidia-cuda-nvrtc-cu12==12.6.77"
      - "nvidia-cudnn-cu12==9.10.2.21"
      - "nvidia-nccl-cu12==2.27.5"
      - "nvidia-cusparselt-cu12==0.7.1"
      - "nvidia-nvshmem-cu12==3.4.5"
      - "triton==3.6.0"
    evidence: documented
    source: "huggingface/kernel-builder archs.nix; pytorch/pytorch #164471, #163764"
  - package: torch
    version: "2.10.0"
    variant: cu126
    arch: aarch64
    cuda: "12.6"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "80 90"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvtx]==12.6.3"
      - "nvidia-cuda-nvrtc-cu12==12.6.77"
      - "nvidia-cudnn-cu12==9.10.2.21"
      - "nvidia-nccl-cu12==2.27.5"
      - "nvidia-cusparselt-cu12==0.7.1"
      - "nvidia-nvshmem-cu12==3.4.5"
      - "triton==3.6.0"
    evidence: documented
    source: "huggingface/kernel-builder archs.nix; pytorch/pytorch #164471, #163764"
  - package: torch
    version: "2.10.0"
    variant: cu128
    default: true
    arch: x86_64
    cuda: "12.8"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "70 75 80 86 90 100 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.8.1"
      - "nvidia-cudnn-cu12==9.10.2.21"
      - "nvidia-nccl-cu12==2.27.5"
      - "nvidia-cusparselt-cu12==0.7.1"
      - "nvidia-nvshmem-cu12==3.4.5"
      - "triton==3.6.0"
    evidence: documented
    source: "huggingface/kernel-builder archs.nix; pytorch/pytorch #164471, #182250; the wheel's metadata"
  - package: torch
    version: "2.10.0"
    variant: cu128
    arch: aarch64
    cuda: "12.8"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "80 90 100 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.8.1"
      - "nvidia-cudnn-cu12==9.10.2.21"
      - "nvidia-nccl-cu12==2.27.5"
      - "nvidia-cusparselt-cu12==0.7.1"
      - "nvidia-nvshmem-cu12==3.4.5"
      - "triton==3.6.0"
    evidence: inferred
    source: "huggingface/kernel-builder archs.nix; pytorch/pytorch #164471, #182250"
  - package: torch
    version: "2.10.0"
    variant: cu129
    official: false
    arch: x86_64
    cuda: "12.9"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "70 75 80 86 90 100 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.9.1"
      - "nvidia-cudnn-cu12==9.10.2.21"
      - "nvidia-nccl-cu12==2.27.5"
      - "nvidia-cusparselt-cu12==0.7.1"
      - "nvidia-nvshmem-cu12==3.4.5"
      - "triton==3.6.0"
    evidence: inferred
    source: "huggingface/kernel-builder archs.nix"
  - package: torch
    version: "2.10.0"
    variant: cu129
    official: false
    arch: aarch64
    cuda: "12.9"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "80 90 100 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.9.1"
      - "nvidia-cudnn-cu12==9.10.2.21"
      - "nvidia-nccl-cu12==2.27.5"
      - "nvidia-cusparselt-cu12==0.7.1"
      - "nvidia-nvshmem-cu12==3.4.5"
      - "triton==3.6.0"
    evidence: inferred
    source: "huggingface/kernel-builder archs.nix"
  - package: torch
    version: "2.10.0"
    variant: cu130
    arch: x86_64
    cuda: "13.0"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "75 80 86 90 100 120"
    ptx: "120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==13.0.2"
      - "nvidia-cudnn-cu13==9.15.1.9"
      - "nvidia-nccl-cu13==2.28.9"
      - "nvidia-cusparselt-cu13==0.8.0"
      - "nvidia-nvshmem-cu13==3.4.5"
      - "triton==3.6.0"
    evidence: documented
    source: "huggingface/kernel-builder archs.nix; pytorch/pytorch #164471"
  - package: torch
    version: "2.10.0"
    variant: cu130
    arch: aarch64
    cuda: "13.0"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "80 90 100 110 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==13.0.2"
      - "nvidia-cudnn-cu13==9.15.1.9"
      - "nvidia-nccl-cu13==2.28.9"
      - "nvidia-cusparselt-cu13==0.8.0"
      - "nvidia-nvshmem-cu13==3.4.5"
      - "triton==3.6.0"
    evidence: documented
    source: "huggingface/kernel-builder archs.nix; pytorch/pytorch #164471"
  - package: torch
    version: "2.11.0"
    variant: cu126
    arch: x86_64
    cuda: "12.6"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "50 60 70 75 80 86 90"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.6.3"
      - "nvidia-cudnn-cu12==9.10.2.21"
      - "nvidia-nccl-cu12==2.28.9"
      - "nvidia-cusparselt-cu12==0.7.1"
      - "nvidia-nvshmem-cu12==3.4.5"
      - "triton==3.6.0"
    evidence: documented
    source: "pytorch/pytorch #182250, #182849"
  - package: torch
    version: "2.11.0"
    variant: cu126
    arch: aarch64
    cuda: "12.6"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "80 90"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.6.3"
      - "nvidia-cudnn-cu12==9.10.2.21"
      - "nvidia-nccl-cu12==2.28.9"
      - "nvidia-cusparselt-cu12==0.7.1"
      - "nvidia-nvshmem-cu12==3.4.5"
      - "triton==3.6.0"
    evidence: documented
    source: "pytorch/pytorch #182250, #182849"
  - package: torch
    version: "2.11.0"
    variant: cu128
    arch: x86_64
    cuda: "12.8"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "75 80 86 90 100 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.8.1"
      - "nvidia-cudnn-cu12==9.19.0.56"
      - "nvidia-nccl-cu12==2.28.9"
      - "nvidia-cusparselt-cu12==0.7.1"
      - "nvidia-nvshmem-cu12==3.4.5"
      - "triton==3.6.0"
    evidence: documented
    source: "pytorch/pytorch #182250, #182849"
  - package: torch
    version: "2.11.0"
    variant: cu128
    arch: aarch64
    cuda: "12.8"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "80 90 100 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.8.1"
      - "nvidia-cudnn-cu12==9.19.0.56"
      - "nvidia-nccl-cu12==2.28.9"
      - "nvidia-cusparselt-cu12==0.7.1"
      - "nvidia-nvshmem-cu12==3.4.5"
      - "triton==3.6.0"
    evidence: documented
    source: "pytorch/pytorch #182250, #182849"
  - package: torch
    version: "2.11.0"
    variant: cu129
    official: false
    arch: x86_64
    cuda: "12.9"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "75 80 86 90 100 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.9.1"
      - "nvidia-cudnn-cu12==9.17.1.4"
      - "nvidia-nccl-cu12==2.28.9"
      - "nvidia-cusparselt-cu12==0.7.1"
      - "nvidia-nvshmem-cu12==3.4.5"
      - "triton==3.6.0"
    evidence: inferred
    source: "pytorch/pytorch RELEASE.md"
  - package: torch
    version: "2.11.0"
    variant: cu129
    official: false
    arch: aarch64
    cuda: "12.9"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "80 90 100 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.9.1"
      - "nvidia-cudnn-cu12==9.17.1.4"
      - "nvidia-nccl-cu12==2.28.9"
      - "nvidia-cusparselt-cu12==0.7.1"
      - "nvidia-nvshmem-cu12==3.4.5"
      - "triton==3.6.0"
    evidence: inferred
    source: "pytorch/pytorch RELEASE.md"
  - package: torch
    version: "2.11.0"
    variant: cu130
    default: true
    arch: x86_64
    cuda: "13.0"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "75 80 86 90 100 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==13.0.2"
      - "nvidia-cudnn-cu13==9.19.0.56"
      - "nvidia-nccl-cu13==2.28.9"
      - "nvidia-cusparselt-cu13==0.8.0"
      - "nvidia-nvshmem-cu13==3.4.5"
      - "triton==3.6.0"
    evidence: documented
    source: "pytorch/pytorch #175253, #182849; the wheel's metadata"
  - package: torch
    version: "2.11.0"
    variant: cu130
    default: true
    arch: aarch64
    cuda: "13.0"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "80 90 100 110 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==13.0.2"
      - "nvidia-cudnn-cu13==9.19.0.56"
      - "nvidia-nccl-cu13==2.28.9"
      - "nvidia-cusparselt-cu13==0.8.0"
      - "nvidia-nvshmem-cu13==3.4.5"
      - "triton==3.6.0"
    evidence: documented
    source: "pytorch/pytorch #175253, #182849; the wheel's metadata"
  - package: torch
    version: "2.12.0"
    variant: cu126
    arch: x86_64
    cuda: "12.6"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "50 60 70 75 80 86 90"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.6.3"
      - "nvidia-cudnn-cu12==9.10.2.21"
      - "nvidia-nccl-cu12==2.29.3"
      - "nvidia-cusparselt-cu12==0.7.1"
      - "nvidia-nvshmem-cu12==3.4.5"
      - "triton==3.7.0"
    evidence: documented
    source: "pytorch/pytorch #182849"
  - package: torch
    version: "2.12.0"
    variant: cu126
    arch: aarch64
    cuda: "12.6"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "80 90"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.6.3"
      - "nvidia-cudnn-cu12==9.10.2.21"
      - "nvidia-nccl-cu12==2.29.3"
      - "nvidia-cusparselt-cu12==0.7.1"
      - "nvidia-nvshmem-cu12==3.4.5"
      - "triton==3.7.0"
    evidence: documented
    source: "pytorch/pytorch #182849"
  - package: torch
    version: "2.12.0"
    variant: cu130
    default: true
    arch: x86_64
    cuda: "13.0"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "75 80 86 90 100 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==13.0.2"
      - "nvidia-cudnn-cu13==9.20.0.48"
      - "nvidia-nccl-cu13==2.29.7"
      - "nvidia-cusparselt-cu13==0.8.1"
      - "nvidia-nvshmem-cu13==3.4.5"
      - "triton==3.7.0"
    evidence: documented
    source: "pytorch/pytorch #182849; the wheel's metadata"
  - package: torch
    version: "2.12.0"
    variant: cu130
    default: true
    arch: aarch64
    cuda: "13.0"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "80 90 100 110 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==13.0.2"
      - "nvidia-cudnn-cu13==9.20.0.48"
      - "nvidia-nccl-cu13==2.29.7"
      - "nvidia-cusparselt-cu13==0.8.1"
      - "nvidia-nvshmem-cu13==3.4.5"
      - "triton==3.7.0"
    evidence: documented
    source: "pytorch/pytorch #182849; the wheel's metadata"
  - package: torch
    version: "2.12.0"
    variant: cu132
    arch: x86_64
    cuda: "13.2"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "75 80 86 90 100 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==13.2.1"
      - "nvidia-cudnn-cu13==9.20.0.48"
      - "nvidia-nccl-cu13==2.29.7"
      - "nvidia-cusparselt-cu13==0.8.1"
      - "nvidia-nvshmem-cu13==3.4.5"
      - "triton==3.7.0"
    evidence: documented
    source: "pytorch/pytorch #182849"
  - package: torch
    version: "2.12.0"
    variant: cu132
    arch: aarch64
    cuda: "13.2"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "80 90 100 110 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==13.2.1"
      - "nvidia-cudnn-cu13==9.20.0.48"
      - "nvidia-nccl-cu13==2.29.7"
      - "nvidia-cusparselt-cu13==0.8.1"
      - "nvidia-nvshmem-cu13==3.4.5"
      - "triton==3.7.0"
    evidence: documented
    source: "pytorch/pytorch #182849"
  - package: torch
    version: "2.12.1"
    variant: cu126
    arch: x86_64
    cuda: "12.6"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "50 60 70 75 80 86 90"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.6.3"
      - "nvidia-cudnn-cu12==9.10.2.21"
      - "nvidia-nccl-cu12==2.29.3"
      - "nvidia-cusparselt-cu12==0.7.1"
      - "nvidia-nvshmem-cu12==3.4.5"
      - "triton==3.7.1"
    evidence: documented
    source: "pytorch/pytorch #182849"
  - package: torch
    version: "2.12.1"
    variant: cu126
    arch: aarch64
    cuda: "12.6"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "80 90"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.6.3"
      - "nvidia-cudnn-cu12==9.10.2.21"
      - "nvidia-nccl-cu12==2.29.3"
      - "nvidia-cusparselt-cu12==0.7.1"
      - "nvidia-nvshmem-cu12==3.4.5"
      - "triton==3.7.1"
    evidence: documented
    source: "pytorch/pytorch #182849"
  - package: torch
    version: "2.12.1"
    variant: cu130
    default: true
    arch: x86_64
    cuda: "13.0"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "75 80 86 90 100 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==13.0.2"
      - "nvidia-cudnn-cu13==9.20.0.48"
      - "nvidia-nccl-cu13==2.29.7"
      - "nvidia-cusparselt-cu13==0.8.1"
      - "nvidia-nvshmem-cu13==3.4.5"
      - "triton==3.7.1"
    evidence: documented
    source: "pytorch/pytorch #182849; the wheel's metadata"
  - package: torch
    version: "2.12.1"
    variant: cu130
    default: true
    arch: aarch64
    cuda: "13.0"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "80 90 100 110 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==13.0.2"
      - "nvidia-cudnn-cu13==9.20.0.48"
      - "nvidia-nccl-cu13==2.29.7"
      - "nvidia-cusparselt-cu13==0.8.1"
      - "nvidia-nvshmem-cu13==3.4.5"
      - "triton==3.7.1"
    evidence: documented
    source: "pytorch/pytorch #182849; the wheel's metadata"
  - package: torch
    version: "2.12.1"
    variant: cu132
    arch: x86_64
    cuda: "13.2"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "75 80 86 90 100 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==13.2.1"
      - "nvidia-cudnn-cu13==9.20.0.48"
      - "nvidia-nccl-cu13==2.29.7"
      - "nvidia-cusparselt-cu13==0.8.1"
      - "nvidia-nvshmem-cu13==3.4.5"
      - "triton==3.7.1"
    evidence: documented
    source: "pytorch/pytorch #182849"
  - package: torch
    version: "2.12.1"
    variant: cu132
    arch: aarch64
    cuda: "13.2"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "80 90 100 110 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==13.2.1"
      - "nvidia-cudnn-cu13==9.20.0.48"
      - "nvidia-nccl-cu13==2.29.7"
      - "nvidia-cusparselt-cu13==0.8.1"
      - "nvidia-nvshmem-cu13==3.4.5"
      - "triton==3.7.1"
    evidence: documented
    source: "pytorch/pytorch #182849"
  - package: torch
    version: "2.13.0"
    variant: cu126
    arch: x86_64
    cuda: "12.6"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "50 60 70 75 80 86 90"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.6.3"
      - "nvidia-cudnn-cu12==9.10.2.21"
      - "nvidia-nccl-cu12==2.29.3"
      - "nvidia-cusparselt-cu12==0.7.1"
      - "nvidia-nvshmem-cu12==3.4.5"
      - "triton==3.7.1"
    evidence: documented
    source: "pytorch/pytorch .ci/manywheel/build_env_setup.py"
  - package: torch
    version: "2.13.0"
    variant: cu126
    arch: aarch64
    cuda: "12.6"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "80 90"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.6.3"
      - "nvidia-cudnn-cu12==9.10.2.21"
      - "nvidia-nccl-cu12==2.29.3"
      - "nvidia-cusparselt-cu12==0.7.1"
      - "nvidia-nvshmem-cu12==3.4.5"
      - "triton==3.7.1"
    evidence: documented
    source: "pytorch/pytorch .ci/manywheel/build_env_setup.py"
  - package: torch
    version: "2.13.0"
    variant: cu129
    official: false
    arch: x86_64
    cuda: "12.9"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "75 80 86 90 100 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.9.1"
      - "nvidia-cudnn-cu12==9.20.0.48"
      - "nvidia-nccl-cu12==2.29.7"
      - "nvidia-cusparselt-cu12==0.7.1"
      - "nvidia-nvshmem-cu12==3.4.5"
      - "triton==3.7.1"
    evidence: inferred
    source: "pytorch/pytorch RELEASE.md"
  - package: torch
    version: "2.13.0"
    variant: cu129
    official: false
    arch: aarch64
    cuda: "12.9"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "80 90 100 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.9.1"
      - "nvidia-cudnn-cu12==9.20.0.48"
      - "nvidia-nccl-cu12==2.29.7"
      - "nvidia-cusparselt-cu12==0.7.1"
      - "nvidia-nvshmem-cu12==3.4.5"
      - "triton==3.7.1"
    evidence: inferred
    source: "pytorch/pytorch RELEASE.md"
  - package: torch
    version: "2.13.0"
    variant: cu130
    default: true
    arch: x86_64
    cuda: "13.0"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "75 80 86 90 100 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==13.0.3"
      - "nvidia-cudnn-cu13==9.20.0.48"
      - "nvidia-nccl-cu13==2.29.7"
      - "nvidia-cusparselt-cu13==0.8.1"
      - "nvidia-nvshmem-cu13==3.4.5"
      - "triton==3.7.1"
    evidence: documented
    source: "pytorch/pytorch .ci/manywheel/build_env_setup.py; the wheel's metadata"
  - package: torch
    version: "2.13.0"
    variant: cu130
    default: true
    arch: aarch64
    cuda: "13.0"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "80 90 100 110 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==13.0.3"
      - "nvidia-cudnn-cu13==9.20.0.48"
      - "nvidia-nccl-cu13==2.29.7"
      - "nvidia-cusparselt-cu13==0.8.1"
      - "nvidia-nvshmem-cu13==3.4.5"
      - "triton==3.7.1"
    evidence: documented
    source: "pytorch/pytorch .ci/manywheel/build_env_setup.py; the wheel's metadata"
  - package: torch
    version: "2.13.0"
    variant: cu132
    arch: x86_64
    cuda: "13.2"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "75 80 86 90 100 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==13.2.1"
      - "nvidia-cudnn-cu13==9.20.0.48"
      - "nvidia-nccl-cu13==2.29.7"
      - "nvidia-cusparselt-cu13==0.8.1"
      - "nvidia-nvshmem-cu13==3.4.5"
      - "triton==3.7.1"
    evidence: documented
    source: "pytorch/pytorch .ci/manywheel/build_env_setup.py"
  - package: torch
    version: "2.13.0"
    variant: cu132
    arch: aarch64
    cuda: "13.2"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "80 90 100 110 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==13.2.1"
      - "nvidia-cudnn-cu13==9.20.0.48"
      - "nvidia-nccl-cu13==2.29.7"
      - "nvidia-cusparselt-cu13==0.8.1"
      - "nvidia-nvshmem-cu13==3.4.5"
      - "triton==3.7.1"
    evidence: documented
    source: "pytorch/pytorch .ci/manywheel/build_env_setup.py"
  - package: torch
    version: ["2.14.0", "2.14.1"]
    variant: cu126
    arch: x86_64
    cuda: "12.6"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "50 60 70 75 80 86 90"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.6.3"
      - "nvidia-cudnn-cu12==9.10.2.21"
      - "nvidia-nccl-cu12==2.29.3"
      - "nvidia-cusparselt-cu12==0.7.1"
      - "nvidia-nvshmem-cu12==3.4.5"
      - "triton~=3.8.0"
    evidence: documented
    source: "pytorch/pytorch .ci/manywheel/build_env_setup.py; pytorch/pytorch #190385"
  - package: torch
    version: ["2.14.0", "2.14.1"]
    variant: cu126
    arch: aarch64
    cuda: "12.6"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "80 90"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.6.3"
      - "nvidia-cudnn-cu12==9.10.2.21"
      - "nvidia-nccl-cu12==2.29.3"
      - "nvidia-cusparselt-cu12==0.7.1"
      - "nvidia-nvshmem-cu12==3.4.5"
      - "triton~=3.8.0"
    evidence: documented
    source: "pytorch/pytorch .ci/manywheel/build_env_setup.py; pytorch/pytorch #190385"
  - package: torch
    version: ["2.14.0", "2.14.1"]
    variant: cu130
    default: true
    arch: x86_64
    cuda: "13.0"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "75 80 86 90 100 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==13.0.3"
      - "nvidia-cudnn-cu13==9.24.0.43"
      - "nvidia-nccl-cu13==2.30.7"
      - "nvidia-cusparselt-cu13==0.8.1"
      - "nvidia-nvshmem-cu13==3.4.5"
      - "triton~=3.8.0"
    evidence: documented
    source: "pytorch/pytorch .ci/manywheel/build_env_setup.py; the wheel's metadata"
  - package: torch
    version: ["2.14.0", "2.14.1"]
    variant: cu130
    default: true
    arch: aarch64
    cuda: "13.0"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "80 90 100 110 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==13.0.3"
      - "nvidia-cudnn-cu13==9.24.0.43"
      - "nvidia-nccl-cu13==2.30.7"
      - "nvidia-cusparselt-cu13==0.8.1"
      - "nvidia-nvshmem-cu13==3.4.5"
      - "triton~=3.8.0"
    evidence: documented
    source: "pytorch/pytorch .ci/manywheel/build_env_setup.py; the wheel's metadata"
  - package: torch
    version: ["2.14.0", "2.14.1"]
    variant: cu132
    arch: x86_64
    cuda: "13.2"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "75 80 86 90 100 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==13.2.1"
      - "nvidia-cudnn-cu13==9.24.0.43"
      - "nvidia-nccl-cu13==2.30.7"
      - "nvidia-cusparselt-cu13==0.8.1"
      - "nvidia-nvshmem-cu13==3.4.5"
      - "triton~=3.8.0"
    evidence: documented
    source: "pytorch/pytorch .ci/manywheel/build_env_setup.py"
  - package: torch
    version: ["2.14.0", "2.14.1"]
    variant: cu132
    arch: aarch64
    cuda: "13.2"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    sass: "80 90 100 110 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==13.2.1"
      - "nvidia-cudnn-cu13==9.24.0.43"
      - "nvidia-nccl-cu13==2.30.7"
      - "nvidia-cusparselt-cu13==0.8.1"
      - "nvidia-nvshmem-cu13==3.4.5"
      - "triton~=3.8.0"
    evidence: documented
    source: "pytorch/pytorch .ci/manywheel/build_env_setup.py"
  - package: torch
    version: "2.15.0"
    variant: cu132
    default: true
    arch: x86_64
    cuda: "13.2"
    python: ">=3.11,<3.16"
    glibc: "2.28"
    sass: "75 80 86 90 100 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==13.2.2"
      - "nvidia-cudnn-cu13==9.26.0.51"
      - "nvidia-nccl-cu13==2.30.7"
      - "nvidia-cusparselt-cu13==0.8.1"
      - "nvidia-nvshmem-cu13==3.7.2"
      - "triton~=3.9.0"
    evidence: documented
    source: "pytorch/pytorch #190385; the wheel's metadata"
  - package: torch
    version: "2.15.0"
    variant: cu132
    default: true
    arch: aarch64
    cuda: "13.2"
    python: ">=3.11,<3.16"
    glibc: "2.28"
    sass: "80 90 100 110 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==13.2.2"
      - "nvidia-cudnn-cu13==9.26.0.51"
      - "nvidia-nccl-cu13==2.30.7"
      - "nvidia-cusparselt-cu13==0.8.1"
      - "nvidia-nvshmem-cu13==3.7.2"
      - "triton~=3.9.0"
    evidence: documented
    source: "pytorch/pytorch #190385; the wheel's metadata"
  - package: torch
    version: "2.15.0"
    variant: cu134
    arch: x86_64
    cuda: "13.4"
    python: ">=3.11,<3.16"
    glibc: "2.28"
    sass: "75 80 86 90 100 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==13.4.*"
      - "nvidia-cudnn-cu13==9.26.0.51"
      - "nvidia-nccl-cu13==2.30.7"
      - "nvidia-cusparselt-cu13==0.8.1"
      - "nvidia-nvshmem-cu13==3.7.2"
      - "triton~=3.9.0"
    evidence: inferred
    source: "pytorch/pytorch RELEASE.md"
  - package: torch
    version: "2.15.0"
    variant: cu134
    arch: aarch64
    cuda: "13.4"
    python: ">=3.11,<3.16"
    glibc: "2.28"
    sass: "80 90 100 110 120"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==13.4.*"
      - "nvidia-cudnn-cu13==9.26.0.51"
      - "nvidia-nccl-cu13==2.30.7"
      - "nvidia-cusparselt-cu13==0.8.1"
      - "nvidia-nvshmem-cu13==3.7.2"
      - "triton~=3.9.0"
    evidence: inferred
    source: "pytorch/pytorch RELEASE.md"
  - package: torch
    version: "2.16.0"
    variant: cu132
    default: true
    cuda: "13.2"
    python: ">=3.11,<3.16"
    glibc: "2.28"
    requires:
      - "cuda-toolkit[cublas,cudart,cufft,cufile,cupti,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==13.2.2"
      - "nvidia-cudnn-cu13==9.28.1.4"
      - "nvidia-nccl-cu13==2.32.3"
      - "nvidia-cusparselt-cu13==0.8.1.post1"
      - "nvidia-nvshmem-cu13==3.8.0"
      - "triton~=3.9.0"
    evidence: documented
    source: "the wheel's metadata"
  - {package: torchvision, version: "0.8.1", variant: cu102, default: true, arch: x86_64, cuda: "10.2", python: ">=3.6,<3.9", glibc: "2.17", requires: ["torch==1.7.0"], evidence: documented}
  - {package: torchvision, version: "0.8.1", variant: cu110, arch: x86_64, cuda: "11.0", python: ">=3.6,<3.9", glibc: "2.17", requires: ["torch==1.7.0"], evidence: documented}
  - {package: torchvision, version: "0.8.2", variant: cu102, default: true, arch: x86_64, cuda: "10.2", python: ">=3.6,<3.10", glibc: "2.17", requires: ["torch==1.7.1"], evidence: documented}
  - {package: torchvision, version: "0.8.2", variant: cu110, arch: x86_64, cuda: "11.0", python: ">=3.6,<3.10", glibc: "2.17", requires: ["torch==1.7.1"], evidence: documented}
  - {package: torchvision, version: "0.9.0", variant: cu102, default: true, arch: x86_64, cuda: "10.2", python: ">=3.6,<3.10", glibc: "2.17", requires: ["torch==1.8.0"], evidence: documented}
  - {package: torchvision, version: "0.9.0", variant: cu111, arch: x86_64, cuda: "11.1", python: ">=3.6,<3.10", glibc: "2.17", requires: ["torch==1.8.0"], evidence: documented}
  - {package: torchvision, version: "0.9.1", variant: cu102, default: true, arch: x86_64, cuda: "10.2", python: ">=3.6,<3.10", glibc: "2.17", requires: ["torch==1.8.1"], evidence: documented}
  - {package: torchvision, version: "0.9.1", variant: cu111, arch: x86_64, cuda: "11.1", python: ">=3.6,<3.10", glibc: "2.17", requires: ["torch==1.8.1"], evidence: documented}
  - {package: torchvision, version: "0.10.0", variant: cu102, default: true, arch: x86_64, cuda: "10.2", python: ">=3.6,<3.10", glibc: "2.17", requires: ["torch==1.9.0"], evidence: documented}
  - {package: torchvision, version: "0.10.0", variant: cu111, arch: x86_64, cuda: "11.1", python: ">=3.6,<3.10", glibc: "2.17", requires: ["torch==1.9.0"], evidence: documented}
  - {package: torchvision, version: "0.10.1", variant: cu102, default: true, arch: x86_64, cuda: "10.2", python: ">=3.6,<3.10", glibc: "2.17", requires: ["torch==1.9.1"], evidence: documented}
  - {package: torchvision, version: "0.10.1", variant: cu111, arch: x86_64, cuda: "11.1", python: ">=3.6,<3.10", glibc: "2.17", requires: ["torch==1.9.1"], evidence: documented}
  - {package: torchvision, version: "0.11.0", variant: cu102, arch: x86_64, cuda: "10.2", python: ">=3.6,<3.10", glibc: "2.17", requires: ["torch==1.10.0"], evidence: documented}
  - {package: torchvision, version: "0.11.0", variant: cu111, arch: x86_64, cuda: "11.1", python: ">=3.6,<3.10", glibc: "2.17", requires: ["torch==1.10.0"], evidence: documented}
  - {package: torchvision, version: "0.11.1", variant: cu102, default: true, arch: x86_64, cuda: "10.2", python: ">=3.6,<3.10", glibc: "2.17", requires: ["torch==1.10.0"], evidence: documented}
  - {package: torchvision, version: "0.11.1", variant: cu111, arch: x86_64, cuda: "11.1", python: ">=3.6,<3.10", glibc: "2.17", requires: ["torch==1.10.0"], evidence: documented}
  - {package: torchvision, version: "0.11.1", variant: cu113, arch: x86_64, cuda: "11.3", python: ">=3.6,<3.10", glibc: "2.17", requires: ["torch==1.10.0"], evidence: documented}
  - {package: torchvision, version: "0.11.2", variant: cu102, default: true, arch: x86_64, cuda: "10.2", python: ">=3.6,<3.10", glibc: "2.17", requires: ["torch==1.10.1"], evidence: documented}
  - {package: torchvision, version: "0.11.2", variant: cu111, arch: x86_64, cuda: "11.1", python: ">=3.6,<3.10", glibc: "2.17", requires: ["torch==1.10.1"], evidence: documented}
  - {package: torchvision, version: "0.11.2", variant: cu113, arch: x86_64, cuda: "11.3", python: ">=3.6,<3.10", glibc: "2.17", requires: ["torch==1.10.1"], evidence: documented}
  - {package: torchvision, version: "0.11.3", variant: cu102, default: true, arch: x86_64, cuda: "10.2", python: ">=3.6,<3.10", glibc: "2.17", requires: ["torch==1.10.2"], evidence: documented}
  - {package: torchvision, version: "0.11.3", variant: cu111, arch: x86_64, cuda: "11.1", python: ">=3.6,<3.10", glibc: "2.17", requires: ["torch==1.10.2"], evidence: documented}
  - {package: torchvision, version: "0.11.3", variant: cu113, arch: x86_64, cuda: "11.3", python: ">=3.6,<3.10", glibc: "2.17", requires: ["torch==1.10.2"], evidence: documented}
  - {package: torchvision, version: "0.12.0", variant: cu102, default: true, arch: x86_64, cuda: "10.2", python: ">=3.7,<3.11", glibc: "2.17", requires: ["torch==1.11.0"], evidence: documented}
  - {package: torchvision, version: "0.12.0", variant: cu113, arch: x86_64, cuda: "11.3", python: ">=3.7,<3.11", glibc: "2.17", requires: ["torch==1.11.0"], evidence: documented}
  - {package: torchvision, version: "0.12.0", variant: cu115, arch: x86_64, cuda: "11.5", python: ">=3.7,<3.11", glibc: "2.17", requires: ["torch==1.11.0"], evidence: reported}
  - {package: torchvision, version: "0.13.0", variant: cu102, default: true, arch: x86_64, cuda: "10.2", python: ">=3.7,<3.11", glibc: "2.17", requires: ["torch==1.12.0"], evidence: documented}
  - {package: torchvision, version: "0.13.0", variant: cu113, arch: x86_64, cuda: "11.3", python: ">=3.7,<3.11", glibc: "2.17", requires: ["torch==1.12.0"], evidence: documented}
  - {package: torchvision, version: "0.13.0", variant: cu116, arch: x86_64, cuda: "11.6", python: ">=3.7,<3.11", glibc: "2.17", requires: ["torch==1.12.0"], evidence: documented}
  - {package: torchvision, version: "0.13.1", variant: cu102, default: true, arch: x86_64, cuda: "10.2", python: ">=3.7,<3.11", glibc: "2.17", requires: ["torch==1.12.1"], evidence: documented}
  - {package: torchvision, version: "0.13.1", variant: cu113, arch: x86_64, cuda: "11.3", python: ">=3.7,<3.11", glibc: "2.17", requires: ["torch==1.12.1"], evidence: documented}
  - {package: torchvision, version: "0.13.1", variant: cu116, arch: x86_64, cuda: "11.6", python: ">=3.7,<3.11", glibc: "2.17", requires: ["torch==1.12.1"], evidence: documented}
  - {package: torchvision, version: "0.14.0", variant: cu116, arch: x86_64, cuda: "11.6", python: ">=3.7,<3.11", glibc: "2.17", requires: ["torch==1.13.0"], evidence: documented}
  - {package: torchvision, version: "0.14.0", variant: cu117, default: true, arch: x86_64, cuda: "11.7", python: ">=3.7,<3.11", glibc: "2.17", requires: ["torch==1.13.0"], evidence: documented}
  - {package: torchvision, version: "0.14.1", variant: cu116, arch: x86_64, cuda: "11.6", python: ">=3.7,<3.11", glibc: "2.17", requires: ["torch==1.13.1"], evidence: documented}
  - {package: torchvision, version: "0.14.1", variant: cu117, default: true, arch: x86_64, cuda: "11.7", python: ">=3.7,<3.11", glibc: "2.17", requires: ["torch==1.13.1"], evidence: documented}
  # The plain wheel of 0.15.0 is yanked, so only PyTorch's own indexes serve it.
  - {package: torchvision, version: "0.15.0", variant: cu117, arch: x86_64, cuda: "11.7", python: ">=3.8,<3.12", glibc: "2.17", requires: ["torch==2.0.0"], evidence: documented}
  - {package: torchvision, version: "0.15.0", variant: cu118, arch: x86_64, cuda: "11.8", python: ">=3.8,<3.12", glibc: "2.17", requires: ["torch==2.0.0"], evidence: documented}
  - {package: torchvision, version: "0.15.1", variant: cu117, default: true, arch: x86_64, cuda: "11.7", python: ">=3.8,<3.12", glibc: "2.17", requires: ["torch==2.0.0"], evidence: documented}
  - {package: torchvision, version: "0.15.1", variant: cu118, arch: x86_64, cuda: "11.8", python: ">=3.8,<3.12", glibc: "2.17", requires: ["torch==2.0.0"], evidence: documented}
  - {package: torchvision, version: "0.15.2", variant: cu117, default: true, arch: x86_64, cuda: "11.7", python: ">=3.8,<3.12", glibc: "2.17", requires: ["torch==2.0.1"], evidence: documented}
  - {package: torchvision, version: "0.15.2", variant: cu118, arch: x86_64, cuda: "11.8", python: ">=3.8,<3.12", glibc: "2.17", requires: ["torch==2.0.1"], evidence: documented}
  - {package: torchvision, version: "0.16.0", variant: cu118, arch: x86_64, cuda: "11.8", python: ">=3.8,<3.12", glibc: "2.17", requires: ["torch==2.1.0"], evidence: documented}
  - {package: torchvision, version: "0.16.0", variant: cu121, default: true, arch: x86_64, cuda: "12.1", python: ">=3.8,<3.12", glibc: "2.17", requires: ["torch==2.1.0"], evidence: documented}
  - {package: torchvision, version: "0.16.1", variant: cu118, arch: x86_64, cuda: "11.8", python: ">=3.8,<3.12", glibc: "2.17", requires: ["torch==2.1.1"], evidence: documented}
  - {package: torchvision, version: "0.16.1", variant: cu121, default: true, arch: x86_64, cuda: "12.1", python: ">=3.8,<3.12", glibc: "2.17", requires: ["torch==2.1.1"], evidence: documented}
  - {package: torchvision, version: "0.16.2", variant: cu118, arch: x86_64, cuda: "11.8", python: ">=3.8,<3.12", glibc: "2.17", requires: ["torch==2.1.2"], evidence: documented}
  - {package: torchvision, version: "0.16.2", variant: cu121, default: true, arch: x86_64, cuda: "12.1", python: ">=3.8,<3.12", glibc: "2.17", requires: ["torch==2.1.2"], evidence: documented}
  - {package: torchvision, version: "0.17.0", variant: cu118, arch: x86_64, cuda: "11.8", python: ">=3.8,<3.13", glibc: "2.17", requires: ["torch==2.2.0"], evidence: documented}
  - {package: torchvision, version: "0.17.0", variant: cu121, default: true, arch: x86_64, cuda: "12.1", python: ">=3.8,<3.13", glibc: "2.17", requires: ["torch==2.2.0"], evidence: documented}
  - {package: torchvision, version: "0.17.1", variant: cu118, arch: x86_64, cuda: "11.8", python: ">=3.8,<3.13", glibc: "2.17", requires: ["torch==2.2.1"], evidence: documented}
  - {package: torchvision, version: "0.17.1", variant: cu121, default: true, arch: x86_64, cuda: "12.1", python: ">=3.8,<3.13", glibc: "2.17", requires: ["torch==2.2.1"], evidence: documented}
  - {package: torchvision, version: "0.17.2", variant: cu118, arch: x86_64, cuda: "11.8", python: ">=3.8,<3.13", glibc: "2.17", requires: ["torch==2.2.2"], evidence: documented}
  - {package: torchvision, version: "0.17.2", variant: cu121, default: true, arch: x86_64, cuda: "12.1", python: ">=3.8,<3.13", glibc: "2.17", requires: ["torch==2.2.2"], evidence: documented}
  - {package: torchvision, version: "0.18.0", variant: cu118, arch: x86_64, cuda: "11.8", python: ">=3.8,<3.13", glibc: "2.17", requires: ["torch==2.3.0"], evidence: documented}
  - {package: torchvision, version: "0.18.0", variant: cu121, default: true, arch: x86_64, cuda: "12.1", python: ">=3.8,<3.13", glibc: "2.17", requires: ["torch==2.3.0"], evidence: documented}
  - {package: torchvision, version: "0.18.1", variant: cu118, arch: x86_64, cuda: "11.8", python: ">=3.8,<3.13", glibc: "2.17", requires: ["torch==2.3.1"], evidence: documented}
  - {package: torchvision, version: "0.18.1", variant: cu121, default: true, arch: x86_64, cuda: "12.1", python: ">=3.8,<3.13", glibc: "2.17", requires: ["torch==2.3.1"], evidence: documented}
  - {package: torchvision, version: "0.19.0", variant: cu118, arch: x86_64, cuda: "11.8", python: ">=3.8,<3.13", glibc: "2.17", requires: ["torch==2.4.0"], evidence: documented}
  - {package: torchvision, version: "0.19.0", variant: cu121, default: true, arch: x86_64, cuda: "12.1", python: ">=3.8,<3.13", glibc: "2.17", requires: ["torch==2.4.0"], evidence: documented}
  - {package: torchvision, version: "0.19.0", variant: cu124, arch: x86_64, cuda: "12.4", python: ">=3.8,<3.13", glibc: "2.17", requires: ["torch==2.4.0"], evidence: documented}
  - {package: torchvision, version: "0.19.0", variant: cu124, arch: aarch64, cuda: "12.4", python: ">=3.8,<3.13", glibc: "2.28", requires: ["torch==2.4.0"], evidence: documented}
  - {package: torchvision, version: "0.19.1", variant: cu118, arch: x86_64, cuda: "11.8", python: ">=3.8,<3.13", glibc: "2.17", requires: ["torch==2.4.1"], evidence: documented}
  - {package: torchvision, version: "0.19.1", variant: cu121, default: true, arch: x86_64, cuda: "12.1", python: ">=3.8,<3.13", glibc: "2.17", requires: ["torch==2.4.1"], evidence: documented}
  - {package: torchvision, version: "0.19.1", variant: cu124, arch: x86_64, cuda: "12.4", python: ">=3.8,<3.13", glibc: "2.17", requires: ["torch==2.4.1"], evidence: documented}
  - {package: torchvision, version: "0.19.1", variant: cu124, arch: aarch64, cuda: "12.4", python: ">=3.8,<3.13", glibc: "2.28", requires: ["torch==2.4.1"], evidence: documented}
  - {package: torchvision, version: "0.20.0", variant: cu118, arch: x86_64, cuda: "11.8", python: ">=3.9,<3.13", glibc: "2.17", requires: ["torch==2.5.0"], evidence: documented}
  - {package: torchvision, version: "0.20.0", variant: cu121, arch: x86_64, cuda: "12.1", python: ">=3.9,<3.13", glibc: "2.17", requires: ["torch==2.5.0"], evidence: documented}
  - {package: torchvision, version: "0.20.0", variant: cu124, default: true, arch: x86_64, cuda: "12.4", python: ">=3.9,<3.13", glibc: "2.17", requires: ["torch==2.5.0"], evidence: documented}
  - {package: torchvision, version: "0.20.0", variant: cu124, arch: aarch64, cuda: "12.4", python: ">=3.9,<3.13", glibc: "2.28", requires: ["torch==2.5.0"], evidence: documented}
  - {package: torchvision, version: "0.20.1", variant: cu118, arch: x86_64, cuda: "11.8", python: ">=3.9,<3.13", glibc: "2.17", requires: ["torch==2.5.1"], evidence: documented}
  - {package: torchvision, version: "0.20.1", variant: cu121, arch: x86_64, cuda: "12.1", python: ">=3.9,<3.13", glibc: "2.17", requires: ["torch==2.5.1"], evidence: documented}
  - {package: torchvision, version: "0.20.1", variant: cu124, default: true, arch: x86_64, cuda: "12.4", python: ">=3.9,<3.13", glibc: "2.17", requires: ["torch==2.5.1"], evidence: documented}
  - {package: torchvision, version: "0.20.1", variant: cu124, arch: aarch64, cuda: "12.4", python: ">=3.9,<3.13", glibc: "2.28", requires: ["torch==2.5.1"], evidence: documented}
  - {package: torchvision, version: "0.21.0", variant: cu118, arch: x86_64, cuda: "11.8", python: ">=3.9,<3.14", glibc: "2.17", requires: ["torch==2.6.0"], evidence: documented}
  - {package: torchvision, version: "0.21.0", variant: cu124, default: true, arch: x86_64, cuda: "12.4", python: ">=3.9,<3.14", glibc: "2.17", requires: ["torch==2.6.0"], evidence: documented}
  - {package: torchvision, version: "0.21.0", variant: cu126, cuda: "12.6", python: ">=3.9,<3.14", glibc: "2.28", requires: ["torch==2.6.0"], evidence: documented}
  - {package: torchvision, version: "0.22.0", variant: cu118, arch: x86_64, cuda: "11.8", python: ">=3.9,<3.14", glibc: "2.28", requires: ["torch==2.7.0"], evidence: documented}
  - {package: torchvision, version: "0.22.0", variant: cu126, default: true, arch: x86_64, cuda: "12.6", python: ">=3.9,<3.14", glibc: "2.28", requires: ["torch==2.7.0"], evidence: documented}
  - {package: torchvision, version: "0.22.0", variant: cu128, cuda: "12.8", python: ">=3.9,<3.14", glibc: "2.28", requires: ["torch==2.7.0"], evidence: documented}
  - {package: torchvision, version: "0.22.1", variant: cu118, arch: x86_64, cuda: "11.8", python: ">=3.9,<3.14", glibc: "2.28", requires: ["torch==2.7.1"], evidence: documented}
  - {package: torchvision, version: "0.22.1", variant: cu126, default: true, arch: x86_64, cuda: "12.6", python: ">=3.9,<3.14", glibc: "2.28", requires: ["torch==2.7.1"], evidence: documented}
  - {package: torchvision, version: "0.22.1", variant: cu128, cuda: "12.8", python: ">=3.9,<3.14", glibc: "2.28", requires: ["torch==2.7.1"], evidence: documented}
  - {package: torchvision, version: "0.23.0", variant: cu126, arch: x86_64, cuda: "12.6", python: ">=3.9,<3.14", glibc: "2.28", requires: ["torch==2.8.0"], evidence: documented}
  - {package: torchvision, version: "0.23.0", variant: cu128, default: true, arch: x86_64, cuda: "12.8", python: ">=3.9,<3.14", glibc: "2.28", requires: ["torch==2.8.0"], evidence: documented}
  - {package: torchvision, version: "0.23.0", variant: cu129, cuda: "12.9", python: ">=3.9,<3.14", glibc: "2.28", requires: ["torch==2.8.0"], evidence: documented}
  - {package: torchvision, version: "0.24.0", variant: cu126, cuda: "12.6", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.9.0"], evidence: documented}
  - {package: torchvision, version: "0.24.0", variant: cu128, default: true, arch: x86_64, cuda: "12.8", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.9.0"], evidence: documented}
  - {package: torchvision, version: "0.24.0", variant: cu128, arch: aarch64, cuda: "12.8", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.9.0"], evidence: documented}
  - {package: torchvision, version: "0.24.0", variant: cu129, official: false, cuda: "12.9", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.9.0"], evidence: inferred}
  - {package: torchvision, version: "0.24.0", variant: cu130, cuda: "13.0", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.9.0"], evidence: documented}
  - {package: torchvision, version: "0.24.1", variant: cu126, cuda: "12.6", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.9.1"], evidence: documented}
  - {package: torchvision, version: "0.24.1", variant: cu128, default: true, arch: x86_64, cuda: "12.8", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.9.1"], evidence: documented}
  - {package: torchvision, version: "0.24.1", variant: cu128, arch: aarch64, cuda: "12.8", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.9.1"], evidence: documented}
  - {package: torchvision, version: "0.24.1", variant: cu129, official: false, cuda: "12.9", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.9.1"], evidence: inferred}
  - {package: torchvision, version: "0.24.1", variant: cu130, cuda: "13.0", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.9.1"], evidence: documented}
  - {package: torchvision, version: "0.25.0", variant: cu126, cuda: "12.6", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.10.0"], evidence: documented}
  - {package: torchvision, version: "0.25.0", variant: cu128, default: true, arch: x86_64, cuda: "12.8", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.10.0"], evidence: documented}
  - {package: torchvision, version: "0.25.0", variant: cu128, arch: aarch64, cuda: "12.8", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.10.0"], evidence: documented}
  - {package: torchvision, version: "0.25.0", variant: cu129, official: false, cuda: "12.9", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.10.0"], evidence: inferred}
  - {package: torchvision, version: "0.25.0", variant: cu130, cuda: "13.0", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.10.0"], evidence: documented}
  - {package: torchvision, version: "0.26.0", variant: cu126, cuda: "12.6", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.11.0"], evidence: documented}
  - {package: torchvision, version: "0.26.0", variant: cu128, cuda: "12.8", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.11.0"], evidence: documented}
  - {package: torchvision, version: "0.26.0", variant: cu129, official: false, cuda: "12.9", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.11.0"], evidence: inferred}
  - {package: torchvision, version: "0.26.0", variant: cu130, default: true, cuda: "13.0", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.11.0"], evidence: documented}
  - {package: torchvision, version: "0.27.0", variant: cu126, cuda: "12.6", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.12.0"], evidence: documented}
  - {package: torchvision, version: "0.27.0", variant: cu130, default: true, cuda: "13.0", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.12.0"], evidence: documented}
  - {package: torchvision, version: "0.27.0", variant: cu132, cuda: "13.2", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.12.0"], evidence: documented}
  - {package: torchvision, version: "0.27.1", variant: cu126, cuda: "12.6", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.12.1"], evidence: documented}
  - {package: torchvision, version: "0.27.1", variant: cu130, default: true, cuda: "13.0", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.12.1"], evidence: documented}
  - {package: torchvision, version: "0.27.1", variant: cu132, cuda: "13.2", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.12.1"], evidence: documented}
  - {package: torchvision, version: "0.28.0", variant: cu126, cuda: "12.6", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.13.0"], evidence: documented}
  - {package: torchvision, version: "0.28.0", variant: cu129, official: false, cuda: "12.9", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.13.0"], evidence: inferred}
  - {package: torchvision, version: "0.28.0", variant: cu130, default: true, cuda: "13.0", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.13.0"], evidence: documented}
  - {package: torchvision, version: "0.28.0", variant: cu132, cuda: "13.2", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.13.0"], evidence: documented}
  - {package: torchvision, version: "0.29.0", variant: cu126, cuda: "12.6", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.14.0"], evidence: documented}
  - {package: torchvision, version: "0.29.0", variant: cu130, default: true, cuda: "13.0", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.14.0"], evidence: documented}
  - {package: torchvision, version: "0.29.0", variant: cu132, cuda: "13.2", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.14.0"], evidence: documented}
  - {package: torchvision, version: "0.29.1", variant: cu126, cuda: "12.6", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch>=2.14.0"], evidence: inferred}
  - {package: torchvision, version: "0.29.1", variant: cu130, default: true, cuda: "13.0", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch>=2.14.0"], evidence: documented}
  - {package: torchvision, version: "0.29.1", variant: cu132, cuda: "13.2", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch>=2.14.0"], evidence: inferred}
  - {package: torchvision, version: "0.29.2", variant: cu132, default: true, cuda: "13.2", python: ">=3.10,!=3.14.1", glibc: "2.28", requires: ["torch>=2.14.0"], evidence: documented}
  - {package: torchvision, version: "0.29.2", variant: cu134, cuda: "13.4", python: ">=3.10,!=3.14.1", glibc: "2.28", requires: ["torch>=2.14.0"], evidence: inferred}
  - {package: torchaudio, version: "0.7.0", arch: x86_64, python: ">=3.6,<3.9", glibc: "2.17", sass: "", requires: ["torch==1.7.0"], evidence: documented}
  - {package: torchaudio, version: "0.7.2", arch: x86_64, python: ">=3.6,<3.10", glibc: "2.17", sass: "", requires: ["torch==1.7.1"], evidence: documented}
  - {package: torchaudio, version: "0.8.0", arch: x86_64, python: ">=3.6,<3.10", glibc: "2.17", sass: "", requires: ["torch==1.8.0"], evidence: documented}
  - {package: torchaudio, version: "0.8.1", arch: x86_64, python: ">=3.6,<3.10", glibc: "2.17", sass: "", requires: ["torch==1.8.1"], evidence: documented}
  - {package: torchaudio, version: "0.9.0", arch: x86_64, python: ">=3.6,<3.10", glibc: "2.17", sass: "", requires: ["torch==1.9.0"], evidence: documented}
  - {package: torchaudio, version: "0.9.1", arch: x86_64, python: ">=3.6,<3.10", glibc: "2.17", sass: "", requires: ["torch==1.9.1"], evidence: documented}
  - {package: torchaudio, version: "0.10.0", variant: cu102, default: true, arch: x86_64, cuda: "10.2", python: ">=3.6,<3.10", glibc: "2.17", requires: ["torch==1.10.0"], evidence: documented}
  - {package: torchaudio, version: "0.10.0", variant: cu111, arch: x86_64, cuda: "11.1", python: ">=3.6,<3.10", glibc: "2.17", requires: ["torch==1.10.0"], evidence: documented}
  - {package: torchaudio, version: "0.10.0", variant: cu113, arch: x86_64, cuda: "11.3", python: ">=3.6,<3.10", glibc: "2.17", requires: ["torch==1.10.0"], evidence: documented}
  - {package: torchaudio, version: "0.10.1", variant: cu102, default: true, arch: x86_64, cuda: "10.2", python: ">=3.6,<3.10", glibc: "2.17", requires: ["torch==1.10.1"], evidence: documented}
  - {package: torchaudio, version: "0.10.1", variant: cu111, arch: x86_64, cuda: "11.1", python: ">=3.6,<3.10", glibc: "2.17", requires: ["torch==1.10.1"], evidence: documented}
  - {package: torchaudio, version: "0.10.1", variant: cu113, arch: x86_64, cuda: "11.3", python: ">=3.6,<3.10", glibc: "2.17", requires: ["torch==1.10.1"], evidence: documented}
  - {package: torchaudio, version: "0.10.2", variant: cu102, default: true, arch: x86_64, cuda: "10.2", python: ">=3.6,<3.10", glibc: "2.17", requires: ["torch==1.10.2"], evidence: documented}
  - {package: torchaudio, version: "0.10.2", variant: cu111, arch: x86_64, cuda: "11.1", python: ">=3.6,<3.10", glibc: "2.17", requires: ["torch==1.10.2"], evidence: documented}
  - {package: torchaudio, version: "0.10.2", variant: cu113, arch: x86_64, cuda: "11.3", python: ">=3.6,<3.10", glibc: "2.17", requires: ["torch==1.10.2"], evidence: documented}
  - {package: torchaudio, version: "0.11.0", variant: cu102, default: true, arch: x86_64, cuda: "10.2", python: ">=3.7,<3.11", glibc: "2.17", requires: ["torch==1.11.0"], evidence: documented}
  - {package: torchaudio, version: "0.11.0", variant: cu113, arch: x86_64, cuda: "11.3", python: ">=3.7,<3.11", glibc: "2.17", requires: ["torch==1.11.0"], evidence: documented}
  - {package: torchaudio, version: "0.11.0", variant: cu115, arch: x86_64, cuda: "11.5", python: ">=3.7,<3.11", glibc: "2.17", requires: ["torch==1.11.0"], evidence: reported}
  - {package: torchaudio, version: "0.12.0", variant: cu102, default: true, arch: x86_64, cuda: "10.2", python: ">=3.7,<3.11", glibc: "2.17", requires: ["torch==1.12.0"], evidence: documented}
  - {package: torchaudio, version: "0.12.0", variant: cu113, arch: x86_64, cuda: "11.3", python: ">=3.7,<3.11", glibc: "2.17", requires: ["torch==1.12.0"], evidence: documented}
  - {package: torchaudio, version: "0.12.0", variant: cu116, arch: x86_64, cuda: "11.6", python: ">=3.7,<3.11", glibc: "2.17", requires: ["torch==1.12.0"], evidence: documented}
  - {package: torchaudio, version: "0.12.1", variant: cu102, default: true, arch: x86_64, cuda: "10.2", python: ">=3.7,<3.11", glibc: "2.17", requires: ["torch==1.12.1"], evidence: documented}
  - {package: torchaudio, version: "0.12.1", variant: cu113, arch: x86_64, cuda: "11.3", python: ">=3.7,<3.11", glibc: "2.17", requires: ["torch==1.12.1"], evidence: documented}
  - {package: torchaudio, version: "0.12.1", variant: cu116, arch: x86_64, cuda: "11.6", python: ">=3.7,<3.11", glibc: "2.17", requires: ["torch==1.12.1"], evidence: documented}
  - {package: torchaudio, version: "0.13.0", variant: cu116, arch: x86_64, cuda: "11.6", python: ">=3.7,<3.11", glibc: "2.17", requires: ["torch==1.13.0"], evidence: documented}
  - {package: torchaudio, version: "0.13.0", variant: cu117, default: true, arch: x86_64, cuda: "11.7", python: ">=3.7,<3.11", glibc: "2.17", requires: ["torch==1.13.0"], evidence: documented}
  - {package: torchaudio, version: "0.13.1", variant: cu116, arch: x86_64, cuda: "11.6", python: ">=3.7,<3.11", glibc: "2.17", requires: ["torch==1.13.1"], evidence: documented}
  - {package: torchaudio, version: "0.13.1", variant: cu117, default: true, arch: x86_64, cuda: "11.7", python: ">=3.7,<3.11", glibc: "2.17", requires: ["torch==1.13.1"], evidence: documented}
  # The plain wheel of 2.0.0 is yanked, so only PyTorch's own indexes serve it.
  - {package: torchaudio, version: "2.0.0", variant: cu117, arch: x86_64, cuda: "11.7", python: ">=3.8,<3.12", glibc: "2.17", requires: ["torch==2.0.0"], evidence: documented}
  - {package: torchaudio, version: "2.0.0", variant: cu118, arch: x86_64, cuda: "11.8", python: ">=3.8,<3.12", glibc: "2.17", requires: ["torch==2.0.0"], evidence: documented}
  - {package: torchaudio, version: "2.0.1", variant: cu117, default: true, arch: x86_64, cuda: "11.7", python: ">=3.8,<3.12", glibc: "2.17", requires: ["torch==2.0.0"], evidence: documented}
  - {package: torchaudio, version: "2.0.1", variant: cu118, arch: x86_64, cuda: "11.8", python: ">=3.8,<3.12", glibc: "2.17", requires: ["torch==2.0.0"], evidence: documented}
  - {package: torchaudio, version: "2.0.2", variant: cu117, default: true, arch: x86_64, cuda: "11.7", python: ">=3.8,<3.12", glibc: "2.17", requires: ["torch==2.0.1"], evidence: documented}
  - {package: torchaudio, version: "2.0.2", variant: cu118, arch: x86_64, cuda: "11.8", python: ">=3.8,<3.12", glibc: "2.17", requires: ["torch==2.0.1"], evidence: documented}
  - {package: torchaudio, version: "2.1.0", variant: cu118, arch: x86_64, cuda: "11.8", python: ">=3.8,<3.12", glibc: "2.17", requires: ["torch==2.1.0"], evidence: documented}
  - {package: torchaudio, version: "2.1.0", variant: cu121, default: true, arch: x86_64, cuda: "12.1", python: ">=3.8,<3.12", glibc: "2.17", requires: ["torch==2.1.0"], evidence: documented}
  - {package: torchaudio, version: "2.1.1", variant: cu118, arch: x86_64, cuda: "11.8", python: ">=3.8,<3.12", glibc: "2.17", requires: ["torch==2.1.1"], evidence: documented}
  - {package: torchaudio, version: "2.1.1", variant: cu121, default: true, arch: x86_64, cuda: "12.1", python: ">=3.8,<3.12", glibc: "2.17", requires: ["torch==2.1.1"], evidence: documented}
  - {package: torchaudio, version: "2.1.2", variant: cu118, arch: x86_64, cuda: "11.8", python: ">=3.8,<3.12", glibc: "2.17", requires: ["torch==2.1.2"], evidence: documented}
  - {package: torchaudio, version: "2.1.2", variant: cu121, default: true, arch: x86_64, cuda: "12.1", python: ">=3.8,<3.12", glibc: "2.17", requires: ["torch==2.1.2"], evidence: documented}
  - {package: torchaudio, version: "2.2.0", variant: cu118, arch: x86_64, cuda: "11.8", python: ">=3.8,<3.13", glibc: "2.17", requires: ["torch==2.2.0"], evidence: documented}
  - {package: torchaudio, version: "2.2.0", variant: cu121, default: true, arch: x86_64, cuda: "12.1", python: ">=3.8,<3.13", glibc: "2.17", requires: ["torch==2.2.0"], evidence: documented}
  - {package: torchaudio, version: "2.2.1", variant: cu118, arch: x86_64, cuda: "11.8", python: ">=3.8,<3.13", glibc: "2.17", requires: ["torch==2.2.1"], evidence: documented}
  - {package: torchaudio, version: "2.2.1", variant: cu121, default: true, arch: x86_64, cuda: "12.1", python: ">=3.8,<3.13", glibc: "2.17", requires: ["torch==2.2.1"], evidence: documented}
  - {package: torchaudio, version: "2.2.2", variant: cu118, arch: x86_64, cuda: "11.8", python: ">=3.8,<3.13", glibc: "2.17", requires: ["torch==2.2.2"], evidence: documented}
  - {package: torchaudio, version: "2.2.2", variant: cu121, default: true, arch: x86_64, cuda: "12.1", python: ">=3.8,<3.13", glibc: "2.17", requires: ["torch==2.2.2"], evidence: documented}
  - {package: torchaudio, version: "2.3.0", variant: cu118, arch: x86_64, cuda: "11.8", python: ">=3.8,<3.13", glibc: "2.17", requires: ["torch==2.3.0"], evidence: documented}
  - {package: torchaudio, version: "2.3.0", variant: cu121, default: true, arch: x86_64, cuda: "12.1", python: ">=3.8,<3.13", glibc: "2.17", requires: ["torch==2.3.0"], evidence: documented}
  - {package: torchaudio, version: "2.3.1", variant: cu118, arch: x86_64, cuda: "11.8", python: ">=3.8,<3.13", glibc: "2.17", requires: ["torch==2.3.1"], evidence: documented}
  - {package: torchaudio, version: "2.3.1", variant: cu121, default: true, arch: x86_64, cuda: "12.1", python: ">=3.8,<3.13", glibc: "2.17", requires: ["torch==2.3.1"], evidence: documented}
  - {package: torchaudio, version: "2.4.0", variant: cu118, arch: x86_64, cuda: "11.8", python: ">=3.8,<3.13", glibc: "2.17", requires: ["torch==2.4.0"], evidence: documented}
  - {package: torchaudio, version: "2.4.0", variant: cu121, default: true, arch: x86_64, cuda: "12.1", python: ">=3.8,<3.13", glibc: "2.17", requires: ["torch==2.4.0"], evidence: documented}
  - {package: torchaudio, version: "2.4.0", variant: cu124, arch: x86_64, cuda: "12.4", python: ">=3.8,<3.13", glibc: "2.17", requires: ["torch==2.4.0"], evidence: documented}
  - {package: torchaudio, version: "2.4.0", variant: cu124, arch: aarch64, cuda: "12.4", python: ">=3.8,<3.13", glibc: "2.28", requires: ["torch==2.4.0"], evidence: documented}
  - {package: torchaudio, version: "2.4.1", variant: cu118, arch: x86_64, cuda: "11.8", python: ">=3.8,<3.13", glibc: "2.17", requires: ["torch==2.4.1"], evidence: documented}
  - {package: torchaudio, version: "2.4.1", variant: cu121, default: true, arch: x86_64, cuda: "12.1", python: ">=3.8,<3.13", glibc: "2.17", requires: ["torch==2.4.1"], evidence: documented}
  - {package: torchaudio, version: "2.4.1", variant: cu124, arch: x86_64, cuda: "12.4", python: ">=3.8,<3.13", glibc: "2.17", requires: ["torch==2.4.1"], evidence: documented}
  - {package: torchaudio, version: "2.4.1", variant: cu124, arch: aarch64, cuda: "12.4", python: ">=3.8,<3.13", glibc: "2.28", requires: ["torch==2.4.1"], evidence: documented}
  - {package: torchaudio, version: "2.5.0", variant: cu118, arch: x86_64, cuda: "11.8", python: ">=3.9,<3.13", glibc: "2.17", requires: ["torch==2.5.0"], evidence: documented}
  - {package: torchaudio, version: "2.5.0", variant: cu121, arch: x86_64, cuda: "12.1", python: ">=3.9,<3.13", glibc: "2.17", requires: ["torch==2.5.0"], evidence: documented}
  - {package: torchaudio, version: "2.5.0", variant: cu124, default: true, arch: x86_64, cuda: "12.4", python: ">=3.9,<3.13", glibc: "2.17", requires: ["torch==2.5.0"], evidence: documented}
  - {package: torchaudio, version: "2.5.0", variant: cu124, arch: aarch64, cuda: "12.4", python: ">=3.9,<3.13", glibc: "2.28", requires: ["torch==2.5.0"], evidence: documented}
  - {package: torchaudio, version: "2.5.1", variant: cu118, arch: x86_64, cuda: "11.8", python: ">=3.9,<3.13", glibc: "2.17", requires: ["torch==2.5.1"], evidence: documented}
  - {package: torchaudio, version: "2.5.1", variant: cu121, arch: x86_64, cuda: "12.1", python: ">=3.9,<3.13", glibc: "2.17", requires: ["torch==2.5.1"], evidence: documented}
  - {package: torchaudio, version: "2.5.1", variant: cu124, default: true, arch: x86_64, cuda: "12.4", python: ">=3.9,<3.13", glibc: "2.17", requires: ["torch==2.5.1"], evidence: documented}
  - {package: torchaudio, version: "2.5.1", variant: cu124, arch: aarch64, cuda: "12.4", python: ">=3.9,<3.13", glibc: "2.28", requires: ["torch==2.5.1"], evidence: documented}
  - {package: torchaudio, version: "2.6.0", variant: cu118, arch: x86_64, cuda: "11.8", python: ">=3.9,<3.14", glibc: "2.17", requires: ["torch==2.6.0"], evidence: documented}
  - {package: torchaudio, version: "2.6.0", variant: cu124, default: true, arch: x86_64, cuda: "12.4", python: ">=3.9,<3.14", glibc: "2.17", requires: ["torch==2.6.0"], evidence: documented}
  - {package: torchaudio, version: "2.6.0", variant: cu126, cuda: "12.6", python: ">=3.9,<3.14", glibc: "2.28", requires: ["torch==2.6.0"], evidence: documented}
  - {package: torchaudio, version: "2.7.0", variant: cu118, arch: x86_64, cuda: "11.8", python: ">=3.9,<3.14", glibc: "2.28", requires: ["torch==2.7.0"], evidence: documented}
  - {package: torchaudio, version: "2.7.0", variant: cu126, default: true, arch: x86_64, cuda: "12.6", python: ">=3.9,<3.14", glibc: "2.28", requires: ["torch==2.7.0"], evidence: documented}
  - {package: torchaudio, version: "2.7.0", variant: cu128, cuda: "12.8", python: ">=3.9,<3.14", glibc: "2.28", requires: ["torch==2.7.0"], evidence: documented}
  - {package: torchaudio, version: "2.7.1", variant: cu118, arch: x86_64, cuda: "11.8", python: ">=3.9,<3.14", glibc: "2.28", requires: ["torch==2.7.1"], evidence: documented}
  - {package: torchaudio, version: "2.7.1", variant: cu126, default: true, arch: x86_64, cuda: "12.6", python: ">=3.9,<3.14", glibc: "2.28", requires: ["torch==2.7.1"], evidence: documented}
  - {package: torchaudio, version: "2.7.1", variant: cu128, cuda: "12.8", python: ">=3.9,<3.14", glibc: "2.28", requires: ["torch==2.7.1"], evidence: documented}
  - {package: torchaudio, version: "2.8.0", variant: cu126, arch: x86_64, cuda: "12.6", python: ">=3.9,<3.14", glibc: "2.28", requires: ["torch==2.8.0"], evidence: documented}
  - {package: torchaudio, version: "2.8.0", variant: cu128, default: true, arch: x86_64, cuda: "12.8", python: ">=3.9,<3.14", glibc: "2.28", requires: ["torch==2.8.0"], evidence: documented}
  - {package: torchaudio, version: "2.8.0", variant: cu129, cuda: "12.9", python: ">=3.9,<3.14", glibc: "2.28", requires: ["torch==2.8.0"], evidence: documented}
  - {package: torchaudio, version: "2.9.0", variant: cu126, cuda: "12.6", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.9.0"], evidence: documented}
  - {package: torchaudio, version: "2.9.0", variant: cu128, default: true, arch: x86_64, cuda: "12.8", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.9.0"], evidence: documented}
  - {package: torchaudio, version: "2.9.0", variant: cu128, arch: aarch64, cuda: "12.8", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.9.0"], evidence: documented}
  - {package: torchaudio, version: "2.9.0", variant: cu129, official: false, cuda: "12.9", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.9.0"], evidence: inferred}
  - {package: torchaudio, version: "2.9.0", variant: cu130, cuda: "13.0", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.9.0"], evidence: documented}
  - {package: torchaudio, version: "2.9.1", variant: cu126, cuda: "12.6", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.9.1"], evidence: documented}
  - {package: torchaudio, version: "2.9.1", variant: cu128, default: true, arch: x86_64, cuda: "12.8", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.9.1"], evidence: documented}
  - {package: torchaudio, version: "2.9.1", variant: cu128, arch: aarch64, cuda: "12.8", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.9.1"], evidence: documented}
  - {package: torchaudio, version: "2.9.1", variant: cu129, official: false, cuda: "12.9", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.9.1"], evidence: inferred}
  - {package: torchaudio, version: "2.9.1", variant: cu130, cuda: "13.0", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.9.1"], evidence: documented}
  - {package: torchaudio, version: "2.10.0", variant: cu126, cuda: "12.6", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.10.0"], evidence: documented}
  - {package: torchaudio, version: "2.10.0", variant: cu128, default: true, arch: x86_64, cuda: "12.8", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.10.0"], evidence: documented}
  - {package: torchaudio, version: "2.10.0", variant: cu128, arch: aarch64, cuda: "12.8", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.10.0"], evidence: documented}
  - {package: torchaudio, version: "2.10.0", variant: cu129, official: false, cuda: "12.9", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.10.0"], evidence: inferred}
  - {package: torchaudio, version: "2.10.0", variant: cu130, cuda: "13.0", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch==2.10.0"], evidence: documented}
  - {package: torchaudio, version: "2.11.0", variant: cu126, cuda: "12.6", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch>=2.11"], evidence: documented}
  - {package: torchaudio, version: "2.11.0", variant: cu128, cuda: "12.8", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch>=2.11"], evidence: documented}
  - {package: torchaudio, version: "2.11.0", variant: cu129, official: false, cuda: "12.9", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch>=2.11"], evidence: inferred}
  - {package: torchaudio, version: "2.11.0", variant: cu130, default: true, cuda: "13.0", python: ">=3.10,<3.15", glibc: "2.28", requires: ["torch>=2.11"], evidence: documented}
  - {package: torchaudio, version: "2.11.1", variant: cu132, default: true, cuda: "13.2", python: ">=3.10", glibc: "2.28", requires: ["torch>=2.11"], evidence: documented}
  - {package: torchaudio, version: "2.11.1", variant: cu134, cuda: "13.4", python: ">=3.10", glibc: "2.28", requires: ["torch>=2.11"], evidence: inferred}
