# What `resolve` knows of sources and wheels before it runs or reads them. docs/sources.md explains the keys.
version: 2

# Backends that ask for nothing beyond [build-system], unless the build files have a word of `unless`.
build_backends:
  - {name: setuptools.build_meta, unless: [setup_requires]}
  - {name: hatchling.build, unless: [hooks], for_editable: [editables~=0.3]}
  - {name: pdm.backend, unless: [tool.pdm.build]}
  - {name: flit_core.buildapi, unless: [dynamic]}
  - {name: poetry.core.masonry.api}
  - {name: uv_build}

# What a setup.py that imports the module at its top cannot run without. Those from before PEP 518 seldom declare it.
build_imports:
  - {name: Cython, requires: cython}
  - {name: numpy, requires: numpy}
  - {name: pkg_resources, requires: setuptools<82}  # 82 removed it
  - {name: psutil, requires: psutil}
  - {name: pybind11, requires: pybind11}
  - {name: setuptools_rust, requires: setuptools-rust}
  - {name: skbuild, requires: scikit-build}

# Weaker than the marks of `extension_kinds`. A source that has only these is built as it is, and is not judged.
cuda_hints:
  - pattern: '(CUDAExtension|nvcc|\.cu\b|CUDAToolkit|(?:LANGUAGES|enable_language|find_package)[^)]*\bCUDA\b)'

# What a project's own CUDA code needs of its framework, if it has the pattern. `init` pins that where it runs.
source_bounds:
  - pattern: '(?m)^#include [<"]THC/THC\.h[>"]'
    requires: torch<1.11
    why: it includes THC/THC.h, which later releases lack
    source: the wheels of torch 1.10.2 and 1.11.0

# The end of the address of a page whose wheels are all for one torch. `/` and `+` count as `.`. The patterns of
# `wheel_tags` hold here too.
page_tags:
  - {pattern: "torch.{framework_major}.{framework_minor}.{framework_patch}.cu{cuda_major}{cuda_minor}", framework: torch}
  - {pattern: "torch.{framework_major}.{framework_minor}.{framework_patch}.cpu", framework: torch, cpu_only: true}
  - {pattern: "torch.{framework_major}.{framework_minor}.cu{cuda_major}{cuda_minor}", framework: torch}
  - {pattern: "cu{cuda_major}{cuda_minor}.torch{framework_major}.{framework_minor}", framework: torch}
  - {pattern: "cu{cuda_major}{cuda_minor}.torch{framework_major}.{framework_minor}.{framework_patch}", framework: torch}
  - {pattern: "cpu.torch{framework_major}.{framework_minor}", framework: torch, cpu_only: true}
  - {pattern: "cpu.torch{framework_major}.{framework_minor}.{framework_patch}", framework: torch, cpu_only: true}

# Common packages whose wheels hold libraries, but no GPU code and nothing that links a framework. `resolve` reads
# every other such wheel, so an entry only saves a download.
cpu_packages:
  - name: numerics
    packages: [numpy, scipy, pandas, scikit-learn, scikit-image, statsmodels, numexpr, h5py, ml-dtypes, numba, llvmlite,
      polars-runtime-32, pyarrow, duckdb, shapely, pywavelets, onnx, mujoco]
  - name: images and sound
    packages: [pillow, matplotlib, contourpy, kiwisolver, fonttools, opencv-python, opencv-python-headless,
      opencv-contrib-python, pycocotools, soundfile, soxr, vtk]
  - name: text and data
    packages: [tokenizers, safetensors, sentencepiece, tiktoken, regex, pyyaml, protobuf, msgpack, msgspec, orjson, ujson,
      lxml, markupsafe, charset-normalizer, pydantic-core, rpds-py, jiter, xxhash, zstandard, lz4, brotli, hf-xet]
  - name: networks
    packages: [grpcio, aiohttp, multidict, yarl, frozenlist, propcache, uvloop, httptools, websockets, watchfiles, pyzmq,
      tornado, cryptography, greenlet, sqlalchemy]
  - name: tools
    packages: [cffi, cython, cmake, ninja, psutil, wrapt, optree, setproctitle, debugpy, coverage, mypy, black, ruff, uv,
      tomli, wandb]
