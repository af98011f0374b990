# What cuprov assumes, tries and sets where nothing else says. docs/recipes.md explains the keys.
# This file is read even under --no-shipped-recipes.
version: 2

defaults:
  python: "3.12"
  early_python: "3.8"
  pythons: ["3.10", "3.11", "3.12", "3.13"]
  gccs: [14, 13, 12, 11]
  glibcs: ["2.28", "2.31", "2.35", "2.39"]
  lowest_remedy_cuda: 11
  other_gpus: [RTX 4090, A100, RTX 5090]
  usual_machine: {gpu: RTX 4090, driver: 580, glibc: "2.35", gcc: 11, python: "3.11"}
  lowest_driver: 450
  matrix_gpus: [GTX 1080, V100, T4, A100, RTX 3090, RTX 4090, H100, B200, RTX 5090]
  matrix_drivers: [535, 550, 570, 580]
  toolkit_folders: [/usr/local/cuda]
  # FFmpeg's, as torchcodec 0.4.0 links them.
  system_libraries: [libavcodec, libavdevice, libavfilter, libavformat, libavutil, libswresample, libswscale]

base_images:
  - {python: "3.8", image: "ubuntu:20.04", glibc: "2.31"}
  - {python: "3.10", image: "ubuntu:22.04", glibc: "2.35"}
  - {python: "3.11", image: "debian:12-slim", glibc: "2.36"}
  - {python: "3.12", image: "ubuntu:24.04", glibc: "2.39"}
  - {python: "3.13", image: "debian:13-slim", glibc: "2.41"}

variables:
  - {name: CUDA_HOME, value: "{cuda_home}"}
  - {name: CUDA_PATH, value: "{cuda_home}"}
  - {name: CUDA_ROOT, value: "{cuda_home}"}
  - {name: XLA_FLAGS, option: --xla_gpu_cuda_data_dir, value: "{cuda_home}"}
  - {name: TORCH_CUDA_ARCH_LIST, value: "{capabilities}", read_by: torch}
  - {name: CUDAARCHS, value: "{archs}"}
  - {name: CUDACXX, value: "{cuda_home}/bin/nvcc", needs: nvcc}

provided:
  - name: python
    title: Python
    versions: ["3.15", "3.14", "3.13", "3.12", "3.11", "3.10", "3.9", "3.8", "3.7"]
    packages: ["python {version}.*"]
    excludes: ["python * *_cp*t", "python * *_debug_*", "python * *pypy*", "python * *graalpy*"]
    # The linker is there only for `-B compiler_compat`, which cuprov takes out of Python's build flags.
    ignores: [pip, "ld_impl_{subdir}"]
    # The packages' bytecode is stamped with times that the files no longer have.
    omits: ["*.pyc", "*compiler_compat/*", "etc/conda/*", "share/man/*"]
    # Python.h includes crypt.h up to 3.8, and neither a sysroot nor a bare machine has one.
    links: {include/python3.8/crypt.h: ../crypt.h, include/python3.7m/crypt.h: ../crypt.h}
    source: measured on conda-forge's python 3.7.12, 3.8.20, 3.10.22 and 3.15.1
  - name: gcc
    versions: [16, 15, 14, 13, 12, 11, 10, 9, 8]
    # gxx_impl is the compiler without the activation scripts that inject flags.
    packages: ["gxx_impl_{subdir} {version}.*", "sysroot_{subdir} <={glibc}"]
    # Left free, gcc 11 would link against the newest libstdc++, and its output would need that one.
    constrains:
      - "libstdcxx {version}.*"
      - "libstdcxx-ng {version}.*"
      - "libgcc {version}.*"
      - "libgcc-ng {version}.*"
      - "libgomp {version}.*"
    # The floor of current wheels. A newer one would only shut out older images.
    prefers: ["sysroot_{subdir} <=2.28"]
    # The specs file adds an absolute rpath to the built-in specs, and nothing else.
    omits: ["lib/gcc/*/specs", "etc/conda/*", "man/*", "share/man/*", "share/info/*"]
    # No `ld` and no `as`: this gcc finds its own, and the machine's compilers must keep theirs.
    programs:
      gcc: bin/*-conda-linux-gnu-gcc
      cc: bin/*-conda-linux-gnu-gcc
      g++: bin/*-conda-linux-gnu-g++
      c++: bin/*-conda-linux-gnu-g++
      gcc-ar: bin/*-conda-linux-gnu-gcc-ar
      gcc-ranlib: bin/*-conda-linux-gnu-gcc-ranlib
      ar: bin/*-conda-linux-gnu-ar
      ranlib: bin/*-conda-linux-gnu-ranlib
      nm: bin/*-conda-linux-gnu-nm
      strip: bin/*-conda-linux-gnu-strip
      objcopy: bin/*-conda-linux-gnu-objcopy
      objdump: bin/*-conda-linux-gnu-objdump
      readelf: bin/*-conda-linux-gnu-readelf
    variables: {CC: gcc, CXX: g++, NVCC_CCBIN: g++, CUDAHOSTCXX: g++}
    runtime_by_glibc: {"2.28": 8, "2.31": 10, "2.34": 11, "2.35": 12, "2.39": 14}
    source: >-
      measured on conda-forge's gxx_impl; the runtimes follow the GLIBCXX versions in auditwheel's
      manylinux-policy.json

indexes:
  - {name: torch, title: "PyTorch's index", url: "https://download.pytorch.org/whl"}

packages:
  - {name: "nvidia-*", role: library, independent: true}
  - {name: nvidia-ml-py, role: ordinary}
