# Versions that are known not to work together.
#
# A rule fires when everything in `when` holds and, if it has `require`, something there does not. A package or
# component that the stack lacks never violates `require`.
#
# effect    refuse: documented or measured to fail, or reported by many to fail in every program.
#           avoid: otherwise reported or inferred, so taken only when nothing else fits.
#           note: depends on what the program does, or is worked around.
# evidence  documented, reported, measured or inferred.
# cause     The cause that a finding shows; known-bad unless given.
#
# What follows from the rest of the catalog has no rule here: a compiler or a build against the GPU, CUDA against the
# driver, one CUDA major in a stack, nvJitLink against NVRTC and cuSPARSE, and a gcc too new for nvcc.
version: 2

rules:
  # nvcc

  - id: nvcc-glibc-2-41
    effect: refuse
    when: {glibc: ">=2.41"}
    require: {components: {nvcc: ">=13.0"}}
    reason: The headers of nvcc before 13.0 declare cospi and sinpi differently from glibc 2.41, so CUDA sources do not compile.
    fix: Use CUDA 13.0 or later, or build in an image with glibc 2.40 or older.
    source: "OE4T/meta-tegra #1790; NVIDIA/cuda-samples #378; opencv/opencv #27111"
    evidence: documented
    cause: glibc-too-new

  - id: nvcc-glibc-2-42
    effect: refuse
    when: {glibc: ">=2.42", components: {nvcc: ">=13.0,<13.2"}}
    reason: The headers of nvcc 13.0 and 13.1 declare rsqrt differently from glibc 2.42, so CUDA sources do not compile.
    fix: Use CUDA 13.2 or later, or build in an image with glibc 2.41 or older.
    source: "llvm/llvm-project #185701; NixOS/nixpkgs #484031; ggml-org/llama.cpp #17615, #19100"
    evidence: documented
    cause: glibc-too-new

  - id: nvcc-13-2-wrong-code
    effect: avoid
    when: {components: {nvcc: ">=13.2.51,<13.2.86"}, gpu: "12.0"}
    reason: The nvcc of CUDA 13.2.0 and 13.2.1 compiles llama.cpp's IQ kernels to wrong code for sm_120.
    fix: Use CUDA 13.2.2 or later.
    source: "ggml-org/llama.cpp #28581, #28784; unslothai/unsloth #4849"
    evidence: reported

  - id: nvcc-gcc-6
    effect: refuse
    when: {components: {nvcc: ">=11.4,<13"}, gcc: "<6"}
    reason: nvcc 11.4 and later need gcc 6 or later as their host compiler.
    fix: Use gcc 6 or later.
    source: "CUDA_GCC_VERSIONS in torch/utils/cpp_extension.py of torch 2.14.0"
    evidence: documented
    cause: host-compiler

  - id: nvcc-gcc-7
    effect: refuse
    when: {components: {nvcc: ">=13"}, gcc: "<7"}
    reason: The C++ libraries of CUDA 13 need gcc 7 or later.
    fix: Use gcc 7 or later.
    source: "cub/util_cpp_dialect.cuh and thrust/detail/config/cpp_dialect.h of CCCL 13.0.85"
    evidence: documented
    cause: host-compiler

  # XLA, in JAX and TensorFlow

  - id: xla-ptxas-miscompiles
    effect: refuse
    when: {compiler: xla, components: {ptxas: "<11.1"}}
    reason: A ptxas before 11.1 miscompiles XLA's code, which gives wrong results or invalid addresses.
    fix: Use the ptxas of the CUDA that the framework is built for, and at least 11.1.
    source: "jax-ml/jax #10083; tensorflow/tensorflow #62064"
    evidence: documented
    cause: compiler-too-old

  # The releases under `require` are built for CUDA 11.2 or 11.4, and take its ptxas.
  - id: xla-ptxas-too-old
    effect: refuse
    when: {compiler: xla, components: {ptxas: ">=11.1,<11.8"}}
    require: {packages: {tensorflow: "<2.12", jax: "<0.4.8"}}
    reason: This XLA is built for CUDA 11.8 or later, and recent ones pass over any older ptxas.
    fix: Use ptxas 11.8 or later.
    source: "openxla/xla xla/stream_executor/cuda/subprocess_compilation.cc"
    evidence: documented
    cause: compiler-too-old

  - id: xla-ptxas-12-3-103
    effect: refuse
    when: {compiler: xla, components: {ptxas: "==12.3.103"}}
    reason: XLA rejects ptxas 12.3.103 (CUDA 12.3.1) as faulty.
    fix: Use ptxas 12.3.107 or later.
    source: "openxla/xla xla/stream_executor/cuda/subprocess_compilation.cc; openxla/xla #7344"
    evidence: documented

  - id: xla-ptxas-wrong-results
    effect: refuse
    when: {compiler: xla, components: {ptxas: ">=12.0,<12.6.85"}, gpu: ">=9.0"}
    reason: On sm_90 and later, a CUDA 12 ptxas before 12.6.85 miscompiles clamping and silently gives XLA wrong results.
    fix: Use ptxas 12.6.85 or later.
    source: "openxla/xla ptx_compiler_helpers.cc; openxla/xla #19927; jax-ml/jax #25091"
    evidence: documented

  - id: xla-nvjitlink-leak
    effect: note
    when: {compiler: xla, components: {nvjitlink: ">=12.0,<12.5"}}
    reason: XLA does not use nvJitLink before 12.5, because early versions leak memory.
    fix: Use nvJitLink 12.5 or later if you turn on XLA's in-process linking.
    source: openxla/xla xla/stream_executor/cuda/nvjitlink_known_issues.cc
    evidence: documented

  # JAX

  - id: jax-withdrawn
    effect: refuse
    when: {packages: {jax: ["==0.4.0", "==0.4.32"]}}
    reason: JAX withdrew this release.
    fix: Use the next release.
    source: jax-ml/jax CHANGELOG.md
    evidence: documented

  - id: jax-cuda12-ptxas-11
    effect: avoid
    when: {packages: {jax: "==0.4.25"}, components: {ptxas: "11.8", cudart: "12"}}
    reason: The CUDA 12 build of JAX 0.4.25 probably crashes ptxas 11.8 (exit code 139) while tuning a matrix product.
    fix: Put ptxas 12.3.107 or later first on PATH.
    source: "nico-bohlinger/one_policy_to_run_them_all #10"
    evidence: inferred
    cause: compiler-crash

  - id: jax-0-4-35-nvcc-wheel
    effect: refuse
    when: {packages: {jax: "==0.4.35", nvidia-cuda-nvcc-cu12: ">=12.9"}}
    reason: JAX 0.4.35 raises TypeError on import when nvidia.cuda_nvcc is a namespace package, as it is from 12.9.
    fix: Use JAX 0.4.36 or later, or nvidia-cuda-nvcc-cu12 before 12.9.
    source: "jax-ml/jax #24684; jax/_src/lib/__init__.py"
    evidence: measured

  - id: jax-prefers-system-ptxas
    effect: note
    when: {packages: {jax: ["==0.4.38", "==0.5.0"]}, compiler: xla}
    reason: This JAX takes a ptxas on PATH or in /usr/local/cuda ahead of the one in its wheels.
    fix: Start it through `cuprov run`, or use JAX 0.5.1 or later.
    source: "jax-ml/jax #25718; openxla/xla #21428"
    evidence: reported
    cause: tool-shadowed

  - id: jax-sm90a-on-blackwell
    effect: refuse
    when: {packages: {jax: ">=0.4.26,<=0.4.30"}, compiler: xla, gpu: ">=10.0"}
    reason: This JAX emits sm_90a PTX on Blackwell, which no ptxas can build for that GPU.
    fix: Use JAX 0.6.0 or later.
    source: "cantinilab/stories #5; 3587jjh/HuRo #3; ptxas 12.8.93 refuses such PTX"
    evidence: measured
    cause: arch-not-built

  - id: jax-predates-blackwell
    effect: avoid
    when: {packages: {jax: "<0.5.1"}, compiler: xla, gpu: ">=10.0"}
    reason: This JAX predates Blackwell, so XLA has no code generation for the GPU and some programs may fail.
    fix: Use JAX 0.5.1 or later; 0.6.0 is the first with Blackwell machine code.
    source: "openxla/xla #21822, #22029"
    evidence: inferred

  - id: jax-cuda12-beside-cuda13
    effect: note
    when: {packages: {jax-cuda12-plugin: ">=0.7.2", nvidia-cuda-runtime: ">=13"}}
    reason: Beside any CUDA 13 wheel, JAX stops its search at nvidia/cu13 and misses its own CUDA 12 ptxas.
    fix: Set CUDA_ROOT to the CUDA 12 toolkit, or use one CUDA major throughout.
    source: jax-ml/jax jax/_src/lib/__init__.py
    evidence: measured
    cause: tool-shadowed

  - id: jax-needs-cudnn-8
    effect: refuse
    when: {variant: [cuda11.cudnn82, cuda11.cudnn86, cuda12.cudnn88, cuda12.cudnn89]}
    require: {components: {cudnn: "8"}}
    reason: This jaxlib is built for cuDNN 8. JAX up to 0.4.25 declares no upper bound, so installers give it cuDNN 9.
    fix: Pin cuDNN to 8.9.
    source: "jax-ml/jax setup.py at 0.4.25 and 0.4.26"
    evidence: documented

  - id: jax-plugin-cudnn-8
    effect: refuse
    when: {packages: {jax-cuda12-plugin: "<0.4.29"}}
    require: {components: {cudnn: "8"}}
    reason: JAX's CUDA plugin before 0.4.29 is built for cuDNN 8. JAX up to 0.4.25 declares no upper bound.
    fix: Pin cuDNN to 8.9.
    source: "jax-ml/jax setup.py at 0.4.25 and 0.4.26"
    evidence: documented

  - id: jaxlib-cudnn-9
    effect: refuse
    when: {variant: cuda12.cudnn91}
    require: {components: {cudnn: ">=9.1,<10"}}
    reason: This jaxlib is built for cuDNN 9.1.
    fix: Use cuDNN 9.1 or a later 9.x.
    source: "jax-ml/jax setup.py at 0.4.29"
    evidence: documented
    cause: toolkit-framework-mismatch

  - id: jaxlib-cuda-11-8
    effect: refuse
    when: {packages: {jaxlib: ">=0.4.17"}, variant: cuda11.cudnn86}
    require: {cuda_of: {cudart: ">=11.8", cupti: ">=11.8", cublas: ">=11.8", cufft: ">=11.8", cusolver: ">=11.8", cusparse: ">=11.8"}}
    reason: This jaxlib is built with CUDA 11.8, and leaves the GPU alone if one of its libraries is older.
    fix: Use the libraries of CUDA 11.8.
    source: "jax-ml/jax jax/_src/xla_bridge.py and CHANGELOG.md"
    evidence: documented
    cause: toolkit-framework-mismatch

  - id: jaxlib-cuda-12-2
    effect: refuse
    when: {packages: {jaxlib: ">=0.4.17,<0.4.24"}, variant: cuda12.cudnn89}
    require: {cuda_of: {cudart: ">=12.2", cupti: ">=12.2", cublas: ">=12.2", cufft: ">=12.2", cusolver: ">=12.2", cusparse: ">=12.2"}}
    reason: This jaxlib is built with CUDA 12.2, and leaves the GPU alone if one of its libraries is older.
    fix: Use the libraries of CUDA 12.2 or later, or JAX 0.4.26, which takes those of 12.1.
    source: "jax-ml/jax jax/_src/xla_bridge.py and CHANGELOG.md"
    evidence: documented
    cause: toolkit-framework-mismatch

  - id: jaxlib-cuda-12-3
    effect: refuse
    when: {packages: {jaxlib: ">=0.4.24,<0.4.26"}, variant: cuda12.cudnn89}
    require: {cuda_of: {cudart: ">=12.3", cupti: ">=12.3", cublas: ">=12.3", cufft: ">=12.3", cusolver: ">=12.3", cusparse: ">=12.3"}}
    reason: This jaxlib is built with CUDA 12.3, and leaves the GPU alone if one of its libraries is older.
    fix: Use the libraries of CUDA 12.3 or later, or JAX 0.4.26, which takes those of 12.1.
    source: "jax-ml/jax jax/_src/xla_bridge.py and CHANGELOG.md"
    evidence: documented
    cause: toolkit-framework-mismatch

  - id: jaxlib-numpy-2
    effect: refuse
    when: {packages: {jaxlib: "<0.4.26", numpy: ">=2"}}
    reason: jaxlib before 0.4.26 is built for NumPy 1, and does not import beside NumPy 2.
    fix: Use NumPy 1.26 or older.
    source: "jaxlib 0.4.13, 0.4.18, 0.4.23 and 0.4.25 with NumPy 2.2.6"
    evidence: measured

  - id: jax-scipy-tril
    effect: avoid
    when: {packages: {jax: "<0.4.24", scipy: ">=1.13"}}
    reason: Importing jax.scipy fails in JAX before 0.4.24 beside SciPy 1.13 or later, which has removed `linalg.tril`.
    fix: Use SciPy 1.12 or older.
    source: "JAX 0.4.13, 0.4.18 and 0.4.23 with SciPy 1.12.0 and 1.15.3"
    evidence: measured

  - id: jax-plugin-executable-stack
    effect: refuse
    when: {packages: {jax-cuda12-plugin: "<0.4.26"}, glibc: ">=2.41"}
    reason: The libraries of JAX's CUDA plugin before 0.4.26 ask for an executable stack, which glibc 2.41 refuses.
    fix: Use JAX 0.4.26 or later, or an image with glibc 2.40 or older.
    source: "the wheels of 0.4.22 to 0.4.26; conda-forge/pytorch-cpu-feedstock #350"
    evidence: measured
    cause: glibc-too-new

  - id: jaxlib-executable-stack
    effect: avoid
    when: {packages: {jaxlib: ">=0.4.22,<0.4.26"}, variant: [cuda11.cudnn86, cuda12.cudnn89], glibc: ">=2.41"}
    reason: This jaxlib's CUDA libraries probably ask for an executable stack, as its plugin's do, which glibc 2.41 refuses.
    fix: Use JAX 0.4.26 or later, or an image with glibc 2.40 or older.
    source: "the plugins' wheels of 0.4.22 to 0.4.25"
    evidence: inferred
    cause: glibc-too-new

  - id: jax-cudnn-9-10-0
    effect: refuse
    when: {packages: {jax: ">=0.6.2"}, components: {cudnn: "9.10.0"}}
    reason: JAX refuses to start with cuDNN 9.10.0, which broke binary compatibility.
    fix: Use cuDNN 9.10.1 or later.
    source: jax-ml/jax jax_plugins/cuda/__init__.py
    evidence: documented

  - id: madrona-mjx-jax
    effect: refuse
    when: {packages: {madrona-mjx: "*", jax: ">=0.6.0"}}
    reason: madrona_mjx uses interfaces that JAX 0.6.0 removed.
    fix: Use JAX before 0.6.0.
    source: shacklettbp/madrona_mjx README.md
    evidence: documented

  # cuDNN, cuBLAS and NCCL

  - id: cudnn-cublas-multi-gpu
    effect: refuse
    when: {components: {cudnn: "<9.10.1", cublas: ">=12.9"}, multi_gpu: true}
    reason: With several GPUs in one process, cuDNN before 9.10.1 and cuBLAS 12.9 or later give wrong matrix products.
    fix: Use cuDNN 9.10.1 or later, or cuBLAS before 12.9.
    source: "jax-ml/jax jax_plugins/cuda/__init__.py; jax-ml/jax #28897"
    evidence: documented

  - id: cudnn-dropped-pre-turing
    effect: avoid
    when: {components: {cudnn: ">=9.11"}, gpu: "<7.5"}
    reason: cuDNN 9.11 and later fail with CUDNN_STATUS_EXECUTION_FAILED below sm_75, in the CUDA 12 build too.
    fix: Use cuDNN 9.10.2.21.
    source: "JuliaGPU/CUDA.jl #2890; SciML/SciMLBenchmarks.jl #1736"
    evidence: reported
    cause: arch-not-built

  - id: cudnn-before-blackwell
    effect: refuse
    when: {components: {cudnn: "<9.7"}, gpu: ">=10.0"}
    reason: cuDNN supports Blackwell only from 9.7.
    fix: Use cuDNN 9.7 or later.
    source: "NVIDIA cuDNN 9.5.1 support matrix; pytorch/pytorch #145949"
    evidence: documented
    cause: arch-not-built

  - id: cublas-concurrent-streams
    effect: note
    when: {components: {cublas: ">=12.8,<13.2"}, gpu: ">=10.0,<12.0"}
    reason: On this GPU, cuBLAS 12.8 to 13.1 can free tensor memory twice and corrupt data when kernels run on concurrent streams.
    fix: Keep cuBLAS calls on one stream, or use cuBLAS 13.2 or later.
    source: jax-ml/jax jax_plugins/cuda/__init__.py
    evidence: documented

  # NCCL runs kernels only between GPUs. These two rest on its default build; NVIDIA's wheels may differ.

  - id: nccl-before-blackwell
    effect: avoid
    when: {components: {nccl: "<2.25.1"}, gpu: ">=10.0", multi_gpu: true}
    reason: NCCL before 2.25.1 has no machine code for Blackwell.
    fix: Use NCCL 2.25.1 or later.
    source: "NVIDIA/nccl makefiles/common.mk; pytorch/pytorch #145949"
    evidence: inferred
    cause: arch-not-built

  - id: nccl-dropped-maxwell
    effect: avoid
    when: {components: {nccl: ">=2.28.3"}, gpu: "<6.0", multi_gpu: true}
    reason: NCCL 2.28.3 and later have no code for Maxwell.
    fix: Use NCCL 2.27.7 or older.
    source: NVIDIA/nccl makefiles/common.mk
    evidence: inferred
    cause: arch-not-built

  # PyTorch and Triton

  - id: torch-numpy-2
    effect: refuse
    when: {packages: {torch: "<2.3", numpy: ">=2"}}
    reason: torch before 2.3 is built for NumPy 1, and beside NumPy 2 it converts no tensor to an array or back.
    fix: Use NumPy 1.26 or older.
    source: "torch 1.12.1 with NumPy 2.0.2; pytorch/pytorch #132179"
    evidence: measured

  - id: transformers-4-52-torch
    effect: avoid
    when: {packages: {transformers: ">=4.52", torch: "<2.1"}}
    reason: From 4.52, transformers turns PyTorch off beside a torch before 2.1, and declares that floor only in an extra.
    fix: Use a transformers before 4.52.
    source: "utils/import_utils.py in the wheel of transformers 4.52.1, and in the minor before"
    evidence: measured

  - id: transformers-4-56-torch
    effect: avoid
    when: {packages: {transformers: ">=4.56", torch: "<2.2"}}
    reason: From 4.56, transformers cannot use a torch before 2.2, and declares that floor only in an extra.
    fix: Use a transformers before 4.56.
    source: "transformers 4.57.6 with torch 2.1.2; utils/generic.py in the wheels of 4.55.4 and 4.56.0"
    evidence: measured

  - id: transformers-5-1-torch
    effect: avoid
    when: {packages: {transformers: ">=5.1", torch: "<2.4"}}
    reason: From 5.1, transformers turns PyTorch off beside a torch before 2.4, and declares that floor only in an extra.
    fix: Use a transformers before 5.1.
    source: "utils/import_utils.py in the wheel of transformers 5.1.0, and in the minor before"
    evidence: measured

  - id: transformers-5-15-torch
    effect: avoid
    when: {packages: {transformers: ">=5.15", torch: "<2.5"}}
    reason: From 5.15, transformers turns PyTorch off beside a torch before 2.5, and declares that floor only in an extra.
    fix: Use a transformers before 5.15.
    source: "utils/import_utils.py in the wheel of transformers 5.15.0, and in the minor before"
    evidence: measured

  - id: transformers-5-20-torch
    effect: avoid
    when: {packages: {transformers: ">=5.20", torch: "<2.6"}}
    reason: From 5.20, transformers turns PyTorch off beside a torch before 2.6, and declares that floor only in an extra.
    fix: Use a transformers before 5.20.
    source: "utils/import_utils.py in the wheel of transformers 5.20.0, and in the minor before"
    evidence: measured

  - id: torch-pkg-resources
    effect: avoid
    when: {packages: {torch: "<2.2"}}
    require: {packages: {setuptools: ["<70", ">=71,<82"]}}
    reason: The extension builder of torch before 2.2 takes `packaging` from pkg_resources, which setuptools 70 and 82 on lack.
    fix: Use setuptools 71 to 81, or one before 70.
    source: "torch/utils/cpp_extension.py of 1.8.1 to 2.2.2; setuptools 69.5.1 to 82.0.0"
    evidence: measured

  - id: torch-1-10-pkg-resources
    effect: refuse
    when: {packages: {torch: "1.10"}}
    require: {packages: {setuptools: ["<70", ">=71,<82"]}}
    reason: On import, torch 1.10 takes `packaging` from pkg_resources, which setuptools 70 and 82 on lack.
    fix: Use setuptools 71 to 81, or one before 70.
    source: "torch/torch_version.py of 1.10.0 to 1.10.2; setuptools 69.5.1 to 82.0.0"
    evidence: measured

  - id: torch-tensorboard-distutils
    effect: avoid
    when: {packages: {torch: ">=1.9,<1.11", tensorboard: "*", setuptools: ">=59.6"}}
    reason: torch.utils.tensorboard of 1.9 and 1.10 reads `distutils.version`, which setuptools has not loaded since 59.6.
    fix: Use setuptools 59.5.0.
    source: "torch/utils/tensorboard/__init__.py of 1.9.1 and 1.10.2; setuptools 59.5.0 and 59.6.0"
    evidence: measured

  - id: torch-executable-stack
    effect: refuse
    when: {packages: {torch: ">=1.10,<1.13"}, glibc: ">=2.41"}
    reason: The libtorch_cpu.so of torch 1.10 to 1.12 asks for an executable stack, which glibc 2.41 refuses.
    fix: Use torch 1.13 or later, or an image with glibc 2.40 or older.
    source: "the plain wheels of 1.9.1 to 1.13.0; conda-forge/pytorch-cpu-feedstock #350"
    evidence: measured
    cause: glibc-too-new

  - id: torch-1-kepler
    effect: refuse
    when: {packages: {torch: ">=1.8,<2.0"}, gpu: "<3.7"}
    reason: The sm_35 code in this torch is that of NVIDIA's libraries; its own kernels begin at sm_37.
    fix: Use a newer GPU.
    source: "pytorch/builder manywheel/"
    evidence: documented
    cause: arch-not-built

  # The catalog has no builds of torch before 1.7, and those of 1.7 are inferred, so these three say what is known.
  - id: torch-before-ampere
    effect: refuse
    when: {packages: {torch: "<1.7"}, gpu: ">=8.0"}
    reason: torch before 1.7 is built with CUDA 10 or older, which has no code for sm_80 or later.
    fix: Use a later torch, built for CUDA 11 or later.
    source: "pytorch/pytorch #45028; the variants in public copies of PyTorch's 'previous versions' commands"
    evidence: reported
    cause: arch-not-built

  - id: torchvision-before-ampere
    effect: refuse
    when: {packages: {torchvision: ">=0.3,<0.8"}, gpu: ">=8.0"}
    reason: torchvision 0.3 to 0.7 is built with CUDA 10 or older, which has no code for sm_80 or later.
    fix: Use a later torchvision, built for CUDA 11 or later.
    source: "the variants in public copies of PyTorch's 'previous versions' commands"
    evidence: reported
    cause: arch-not-built

  - id: torch-1-7-before-hopper
    effect: refuse
    when: {packages: {torch: "1.7"}, gpu: ">=9.0"}
    reason: torch 1.7 is built with CUDA 11.0 or older, which has no code for sm_90 or later.
    fix: Use torch 2.0 or later.
    source: "the variants in public copies of PyTorch's 'previous versions' commands"
    evidence: reported
    cause: arch-not-built

  - id: torch-1-nvrtc-ada
    effect: avoid
    when: {packages: {torch: "<1.13"}, variant: [cu110, cu111, cu113, cu115, cu116], gpu: "8.9"}
    reason: torch before 1.13 asks its NVRTC for sm_89, which that rejects, so TorchScript and operators such as `prod` fail.
    fix: Use torch 1.13 or later.
    source: "pytorch/pytorch #87595; Improbable-AI/walk-these-ways #72"
    evidence: reported
    cause: compiler-too-old

  - id: torch-1-cufft-ada
    effect: avoid
    when: {packages: {torch: "<2.0"}, gpu: "8.9"}
    reason: torch before 2.0 fails with CUFFT_INTERNAL_ERROR on an RTX 4090.
    fix: Use torch 2.0 or later, built for CUDA 11.8 or later.
    source: "rhasspy/piper #295"
    evidence: reported

  - id: torch-orin-before-cu132
    effect: refuse
    when: {packages: {torch: "*"}, variant: [cu117, cu118, cu121, cu124, cu126, cu128, cu129, cu130], gpu: "==8.7"}
    reason: PyTorch's own builds accept Jetson Orin only from cu132; the earlier ones for ARM are for servers.
    fix: Use a cu132 build on JetPack 7.2 or later, or NVIDIA's torch for your JetPack.
    source: "pytorch/pytorch torch/cuda/__init__.py"
    evidence: documented
    cause: arch-not-built

  - id: torch-1-12-gcc
    effect: refuse
    when: {packages: {torch: "1.12"}, components: {nvcc: ">=11.1,<11.5"}, gcc: ">=10"}
    reason: The extension builder of torch 1.12 refuses a gcc after 10.0.0 with nvcc 11.1 to 11.4.
    fix: Use gcc 9, or nvcc 11.5 or later.
    source: "CUDA_GCC_VERSIONS in torch/utils/cpp_extension.py of torch 1.12.1"
    evidence: documented
    cause: host-compiler

  - id: torch-gcc-7
    effect: refuse
    when: {packages: {torch: ">=2.1,<2.2"}, components: {nvcc: "*"}, gcc: "<7"}
    reason: The headers of torch 2.1 need C++17, and so gcc 7, to build an extension.
    fix: Use gcc 7 or later.
    source: "ATen/ATen.h of torch 2.1.0; pytorch/pytorch #102082"
    evidence: documented
    cause: host-compiler

  - id: torch-gcc-9
    effect: refuse
    when: {packages: {torch: ">=2.2,<2.12"}, components: {nvcc: "*"}, gcc: "<9"}
    reason: The headers of torch 2.2 to 2.11 need gcc 9 to build an extension.
    fix: Use gcc 9 or later.
    source: "c10/util/C++17.h of torch 2.2.2 to 2.11.0; pytorch/pytorch #120126"
    evidence: documented
    cause: host-compiler

  - id: torch-gcc-10
    effect: refuse
    when: {packages: {torch: ">=2.12,<2.14"}, components: {nvcc: "*"}, gcc: "<10"}
    reason: torch 2.12 and 2.13 build extensions with -std=c++20, which gcc knows from 10.
    fix: Use gcc 10 or later.
    source: "torch/utils/cpp_extension.py of torch 2.12.0 and 2.13.0"
    evidence: documented
    cause: host-compiler

  - id: torch-gcc-11
    effect: refuse
    when: {packages: {torch: ">=2.14"}, components: {nvcc: "*"}, gcc: "<11"}
    reason: The headers of torch 2.14 and later need a compiler that reports C++20 in full, as gcc does from 11.
    fix: Use gcc 11 or later.
    source: "ATen/ATen.h of torch 2.14.0 to 2.16.0"
    evidence: documented
    cause: host-compiler

  - id: torch-2-9-slow-conv3d
    effect: note
    when: {packages: {torch: "2.9"}, components: {cudnn: ">=9.8,<9.15"}}
    reason: Conv3d is much slower in torch 2.9 with cuDNN 9.8 to 9.14.
    fix: Use another torch release if the program depends on 3D convolutions.
    source: "pytorch/pytorch #166122, as cited in PrimeIntellect-ai/prime-rl #3425"
    evidence: reported

  - id: torchaudio-2-11-old-torch
    effect: avoid
    when: {packages: {torchaudio: "==2.11.0"}}
    require: {packages: {torch: ">=2.11"}}
    reason: torchaudio 2.11.0 declares no torch, and fails on import with an undefined symbol beside one before 2.11.
    fix: Use the torchaudio that has torch's version.
    source: "pytorch/audio release 2.11.1; NVIDIA-Digital-Bio/Proteina-Complexa #59"
    evidence: reported

  - id: triton-3-3-later-blackwell
    effect: refuse
    when: {packages: {triton: "3.3"}, gpu: [">=10.3,<12.0", ">=12.1"]}
    reason: Triton 3.3 does not know this GPU, and with any ptxas it aborts on a kernel with a reduction, so torch.compile fails.
    fix: Use Triton 3.4 or later, as torch 2.8 and later do.
    source: "Triton 3.3.1 with ptxas 12.9.86, for sm_103 and sm_121"
    evidence: measured
    cause: compiler-too-old

  - id: triton-3-7-varying-results
    effect: note
    when: {packages: {triton: "==3.7.0"}, gpu: "10.0"}
    reason: On a B200, the CUDA 13 ptxas in Triton 3.7.0 makes vLLM's batch-invariant kernels vary between runs.
    fix: Point TRITON_PTXAS_BLACKWELL_PATH at ptxas 12.8 if results must repeat exactly.
    source: "pytorch/pytorch #181248; triton-lang/triton #10469"
    evidence: reported

  # TensorFlow

  - id: tensorflow-numpy-2
    effect: refuse
    when: {packages: {tensorflow: "<2.15", numpy: ">=2"}}
    reason: This TensorFlow is built for NumPy 1, and does not import beside NumPy 2.
    fix: Use NumPy 1.26 or older.
    source: "TensorFlow 2.8.0 with NumPy 2.0.2; the metadata of 2.14.1"
    evidence: measured

  - id: tensorflow-protobuf-4
    effect: refuse
    when: {packages: {tensorflow: "<2.10", protobuf: ">=3.21"}}
    reason: This TensorFlow does not import beside protobuf 4 or later, and its early patch releases declare no upper bound.
    fix: Use protobuf 3.20 or older.
    source: "TensorFlow 2.8.0 with protobuf 3.20.3 and 4.25.8"
    evidence: measured

  - id: tensorflow-2-16-1-no-gpu
    effect: avoid
    when: {packages: {tensorflow: "==2.16.1"}}
    reason: TensorFlow 2.16.1 does not find NVIDIA's wheels and lists no GPU.
    fix: Use a later TensorFlow.
    source: "tensorflow/tensorflow #63362"
    evidence: reported
    cause: library-missing

  - id: tensorflow-sm120
    effect: refuse
    when: {packages: {tensorflow: "<2.22"}, gpu: "12"}
    reason: This TensorFlow has no kernels for sm_120, and fails there with CUDA_ERROR_INVALID_HANDLE.
    fix: Build TensorFlow from source for this GPU.
    source: "tensorflow/tensorflow #89272, #90291, #97387, #99592, #101746"
    evidence: reported
    cause: arch-not-built

  - id: tensorflow-2-22-sm120
    effect: avoid
    when: {packages: {tensorflow: "2.22"}, gpu: "12"}
    reason: TensorFlow 2.22 has the same GPU code as the releases that fail on sm_120 with CUDA_ERROR_INVALID_HANDLE.
    fix: Build TensorFlow from source for this GPU.
    source: "the wheels of 2.21.0 and 2.22.0; tensorflow/tensorflow #97387"
    evidence: inferred
    cause: arch-not-built

  - id: tensorflow-cudnn-8
    effect: refuse
    when: {packages: {tensorflow: "<2.18"}}
    require: {components: {cudnn: "8"}}
    reason: TensorFlow before 2.18 is built for cuDNN 8.
    fix: Use cuDNN 8, or TensorFlow 2.18 or later.
    source: tensorflow/docs site/en/install/source.md
    evidence: documented
    cause: toolkit-framework-mismatch

  - id: tensorflow-cudnn-9
    effect: refuse
    when: {packages: {tensorflow: ">=2.18"}}
    require: {components: {cudnn: ">=9.3,<10"}}
    reason: TensorFlow 2.18 and later are built for cuDNN 9.3 or a later 9.x.
    fix: Use cuDNN 9.3 or later.
    source: tensorflow/docs site/en/install/source.md
    evidence: documented
    cause: toolkit-framework-mismatch

  # ONNX Runtime, vLLM, Warp and xformers

  - id: onnxruntime-cudnn-8
    effect: refuse
    when: {packages: {onnxruntime-gpu: "<1.19"}}
    require: {components: {cudnn: "8"}}
    reason: onnxruntime-gpu before 1.19 is built for cuDNN 8.
    fix: Use cuDNN 8, or onnxruntime-gpu 1.19 or later.
    source: "microsoft/onnxruntime #19292, #20745"
    evidence: documented
    cause: toolkit-framework-mismatch

  - id: onnxruntime-cudnn-9
    effect: refuse
    when: {packages: {onnxruntime-gpu: ">=1.19"}}
    require: {components: {cudnn: "9"}}
    reason: onnxruntime-gpu 1.19 and later are built for cuDNN 9.
    fix: Use cuDNN 9.
    source: ONNX Runtime CUDA Execution Provider page
    evidence: documented
    cause: toolkit-framework-mismatch

  - id: onnxruntime-cuda13-gpu
    effect: refuse
    when: {packages: {onnxruntime-gpu: ">=1.27"}, gpu: "<7.5"}
    reason: onnxruntime-gpu 1.27 and later are built with CUDA 13, which has no target below sm_75.
    fix: Use onnxruntime-gpu before 1.27.
    source: "microsoft/onnxruntime #29500"
    evidence: documented
    cause: arch-not-built

  - id: vllm-needs-volta
    effect: refuse
    when: {packages: {vllm: "*"}, gpu: "<7.0"}
    reason: vLLM needs sm_70 or later.
    fix: Use a Volta or newer GPU.
    source: vLLM installation guide
    evidence: documented
    cause: arch-not-built

  - id: vllm-needs-turing
    effect: refuse
    when: {packages: {vllm: ">=0.20"}, gpu: "<7.5"}
    reason: vLLM 0.20 and later are built with CUDA 13, which has no target below sm_75.
    fix: Use vLLM before 0.20.
    source: "vllm-project/vllm #42756, #43435"
    evidence: documented
    cause: arch-not-built

  - id: warp-needs-turing
    effect: refuse
    when: {packages: {warp-lang: ">=1.18"}, gpu: "<7.5"}
    reason: Warp 1.18 and later carry CUDA 13, and have no CUDA acceleration below sm_75.
    fix: Use warp-lang before 1.18.
    source: NVIDIA Warp 1.18 installation guide
    evidence: documented
    cause: compiler-dropped-arch

  - id: numba-cuda-numpy-2-5
    effect: refuse
    when: {packages: {numba-cuda: "<=0.30.4", numpy: ">=2.5"}}
    reason: This numba-cuda compiles no kernel beside NumPy 2.5, which has removed `row_stack`.
    fix: Use NumPy 2.4 or older.
    source: "np/arrayobj.py in the wheel of 0.30.4, and the wheel of NumPy 2.5.5"
    evidence: measured

  - id: xformers-needs-turing
    effect: refuse
    when: {packages: {xformers: ">=0.0.31"}, gpu: "<7.5"}
    reason: xformers dropped Volta and older GPUs in 0.0.31.
    fix: Use xformers 0.0.30 or older.
    source: facebookresearch/xformers CHANGELOG.md
    evidence: documented
    cause: arch-not-built

  - id: xformers-flash-attention-3
    effect: avoid
    when: {packages: {xformers: ">=0.0.29,<0.0.33"}, gpu: ">=10.0"}
    reason: This xformers picks FlashAttention 3, which is for Hopper, on Blackwell too, and crashes in half-precision attention.
    fix: Use xformers 0.0.33 or later.
    source: "facebookresearch/xformers #1251, #1323, #1329; ops/fmha/flash3.py in the wheels of 0.0.29.post2 to 0.0.34"
    evidence: reported
    cause: arch-not-built

  # Wheels for two CUDA majors that write the same files

  - id: cudnn-cu12-with-cu13
    effect: avoid
    when: {packages: {nvidia-cudnn-cu12: "*", nvidia-cudnn-cu13: "*"}}
    reason: The CUDA 12 and CUDA 13 wheels of cuDNN write the same files, and removing one deletes the other's library.
    fix: Uninstall both, then install the one for the frameworks' CUDA major.
    source: "sgl-project/sglang #31035; NVIDIA/cuml #7304"
    evidence: reported
    cause: wheel-conflict

  - id: nccl-cu12-with-cu13
    effect: avoid
    when: {packages: {nvidia-nccl-cu12: "*", nvidia-nccl-cu13: "*"}}
    reason: The CUDA 12 and CUDA 13 wheels of NCCL write the same files, and removing one deletes the other's library.
    fix: Uninstall both, then install the one for the frameworks' CUDA major.
    source: "sgl-project/sglang #31035; NVIDIA/cuml #7304"
    evidence: reported
    cause: wheel-conflict

  - id: nvshmem-cu12-with-cu13
    effect: avoid
    when: {packages: {nvidia-nvshmem-cu12: "*", nvidia-nvshmem-cu13: "*"}}
    reason: The CUDA 12 and CUDA 13 wheels of NVSHMEM write the same files, and removing one deletes the other's library.
    fix: Uninstall both, then install the one for the frameworks' CUDA major.
    source: "sgl-project/sglang #31035; NVIDIA/cuml #7304"
    evidence: reported
    cause: wheel-conflict

  - id: cusparselt-cu12-with-cu13
    effect: avoid
    when: {packages: {nvidia-cusparselt-cu12: "*", nvidia-cusparselt-cu13: "*"}}
    reason: The CUDA 12 and CUDA 13 wheels of cuSPARSELt write the same files, and removing one deletes the other's library.
    fix: Uninstall both, then install the one for the frameworks' CUDA major.
    source: "sgl-project/sglang #31035; NVIDIA/cuml #7304"
    evidence: reported
    cause: wheel-conflict

  # Placeholders: the toolkit wheels for CUDA 13 have no suffix

  - id: placeholder-cublas-cu13
    effect: refuse
    when: {packages: {nvidia-cublas-cu13: "<1"}}
    reason: nvidia-cublas-cu13 0.0.1 is an empty, deprecated placeholder.
    fix: Ask for nvidia-cublas instead.
    source: NVIDIA's summary of the package
    evidence: documented
    cause: library-missing

  - id: placeholder-cuda-cupti-cu13
    effect: refuse
    when: {packages: {nvidia-cuda-cupti-cu13: "<1"}}
    reason: nvidia-cuda-cupti-cu13 0.0.1 is an empty, deprecated placeholder.
    fix: Ask for nvidia-cuda-cupti instead.
    source: NVIDIA's summary of the package
    evidence: documented
    cause: library-missing

  - id: placeholder-cuda-nvcc-cu13
    effect: refuse
    when: {packages: {nvidia-cuda-nvcc-cu13: "<1"}}
    reason: nvidia-cuda-nvcc-cu13 0.0.1 is an empty, deprecated placeholder.
    fix: Ask for nvidia-cuda-nvcc instead.
    source: NVIDIA's summary of the package
    evidence: documented
    cause: library-missing

  - id: placeholder-cuda-nvrtc-cu13
    effect: refuse
    when: {packages: {nvidia-cuda-nvrtc-cu13: "<1"}}
    reason: nvidia-cuda-nvrtc-cu13 0.0.1 is an empty, deprecated placeholder.
    fix: Ask for nvidia-cuda-nvrtc instead.
    source: NVIDIA's summary of the package
    evidence: documented
    cause: library-missing

  - id: placeholder-cuda-runtime-cu13
    effect: refuse
    when: {packages: {nvidia-cuda-runtime-cu13: "<1"}}
    reason: nvidia-cuda-runtime-cu13 0.0.1 is an empty, deprecated placeholder.
    fix: Ask for nvidia-cuda-runtime instead.
    source: NVIDIA's summary of the package
    evidence: documented
    cause: library-missing

  - id: placeholder-cufft-cu13
    effect: refuse
    when: {packages: {nvidia-cufft-cu13: "<1"}}
    reason: nvidia-cufft-cu13 0.0.1 is an empty, deprecated placeholder.
    fix: Ask for nvidia-cufft instead.
    source: NVIDIA's summary of the package
    evidence: documented
    cause: library-missing

  - id: placeholder-curand-cu13
    effect: refuse
    when: {packages: {nvidia-curand-cu13: "<1"}}
    reason: nvidia-curand-cu13 0.0.1 is an empty, deprecated placeholder.
    fix: Ask for nvidia-curand instead.
    source: NVIDIA's summary of the package
    evidence: documented
    cause: library-missing

  - id: placeholder-cusolver-cu13
    effect: refuse
    when: {packages: {nvidia-cusolver-cu13: "<1"}}
    reason: nvidia-cusolver-cu13 0.0.1 is an empty, deprecated placeholder.
    fix: Ask for nvidia-cusolver instead.
    source: NVIDIA's summary of the package
    evidence: documented
    cause: library-missing

  - id: placeholder-cusparse-cu13
    effect: refuse
    when: {packages: {nvidia-cusparse-cu13: "<1"}}
    reason: nvidia-cusparse-cu13 0.0.1 is an empty, deprecated placeholder.
    fix: Ask for nvidia-cusparse instead.
    source: NVIDIA's summary of the package
    evidence: documented
    cause: library-missing

  - id: placeholder-nvjitlink-cu13
    effect: refuse
    when: {packages: {nvidia-nvjitlink-cu13: "<1"}}
    reason: nvidia-nvjitlink-cu13 0.0.1 is an empty, deprecated placeholder.
    fix: Ask for nvidia-nvjitlink instead.
    source: NVIDIA's summary of the package
    evidence: documented
    cause: library-missing

  - id: placeholder-nvtx-cu13
    effect: refuse
    when: {packages: {nvidia-nvtx-cu13: "<1"}}
    reason: nvidia-nvtx-cu13 0.0.1 is an empty, deprecated placeholder.
    fix: Ask for nvidia-nvtx instead.
    source: NVIDIA's summary of the package
    evidence: documented
    cause: library-missing
