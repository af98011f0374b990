# What the names in a conda environment file stand for. docs/recipes.md explains the keys. A name that is not here, nor
# among a component's conda names, is presumed to be the Python package of that name.
#
# The renamed packages follow conda/grayskull's strategy/config.yaml and conda-forge's packages. The rest is
# model-labelled, from the environment files of public repositories.
version: 2

conda_names:
  - {id: python, kind: python, names: [python]}
  - {id: cuda-runtime, kind: cuda, names: [cudatoolkit, pytorch-cuda, cuda-version, cuda-runtime, cuda-libraries]}
  - id: cuda-for-building
    kind: cuda
    names: [cuda, cuda-toolkit, cudatoolkit-dev, cuda-compiler, cuda-minimal-build, cuda-nvcc, "cuda-nvcc_linux-*", "nvcc_linux-*"]
    components: [nvcc]
  - {id: cuda-headers, kind: cuda, names: [cuda-libraries-dev], components: [cudart, cccl, nvrtc, cublas, cufft, curand, cusolver, cusparse]}
  - {id: cudnn, kind: component, names: [cudnn], components: [cudnn]}
  - {id: nccl, kind: component, names: [nccl], components: [nccl]}
  - {id: gcc, kind: compiler, names: [gcc, gxx, "gcc-*", "gcc_linux-*", "gxx_linux-*", "gcc_impl_linux-*", "gxx_impl_linux-*"]}
  - {id: cpu-only, kind: cpu-only, names: [cpuonly, pytorch-cpu]}

  - id: renamed
    kind: package
    packages:
      pytorch: torch
      pytorch-gpu: torch
      torchtriton: triton
      pyg: torch-geometric
      pytorch_geometric: torch-geometric
      pytorch_cluster: torch-cluster
      pytorch_scatter: torch-scatter
      pytorch_sparse: torch-sparse
      pytorch_spline_conv: torch-spline-conv
      dgl-cuda10.2: dgl
      dgl-cuda11.0: dgl
      dgl-cuda11.1: dgl
      dgl-cuda11.3: dgl
      dgl-cuda11.6: dgl
      dgl-cuda11.7: dgl
      faiss: faiss-cpu
      ignite: pytorch-ignite
      tiny-cuda-nn: tinycudann
      tensorflow-gpu: tensorflow
      tensorflow-base: tensorflow
      antlr-python-runtime: antlr4-python3-runtime
      pyarrow-core: pyarrow
      brotli-python: brotli
      dask-core: dask
      docker-py: docker
      matplotlib-base: matplotlib
      msgpack-python: msgpack
      numpy-base: numpy
      nvidia-ml: nvidia-ml-py3
      opencv: opencv-python
      py-opencv: opencv-python
      py-xgboost: xgboost
      pyqt: pyqt5
      pysoundfile: soundfile
      pytables: tables
      python-annoy: annoy
      python-blosc: blosc
      python-devtools: devtools
      python-fastjsonschema: fastjsonschema
      python-flatbuffers: flatbuffers
      python-graphviz: graphviz
      python-kaleido: kaleido
      python-lmdb: lmdb
      python-sounddevice: sounddevice
      python-tzdata: tzdata
      python-xxhash: xxhash
      redis-py: redis
      seaborn-base: seaborn
  # The patterns below would match these.
  - id: python-packages
    kind: package
    names: [cuda-bindings, cuda-core, cuda-pathfinder, cuda-python, libcst, libpysal, librosa, libsass, libtmux,
      libusb1, ninja]

  - id: conda
    kind: machinery
    names: ["_*", "binutils*", ca-certificates, compilers, c-compiler, cxx-compiler, conda, "conda-*", cpython,
      "kernel-headers_*", "ld_impl_*", mamba, pip, nb_conda_kernels, python_abi,
      pytorch-mutex, "sysroot_*", tzdata]
  # Tools and documents that come with conda's whole toolkit, and that nothing is built with.
  - id: cuda-extras
    kind: machinery
    names: ["cuda-*", gds-tools, nsight-compute]
  - id: c-libraries
    kind: machinery
    names: ["lib*", "*-devel", alsa-lib, aom, attr, "aws-c-*", aws-checksums, aws-crt-cpp, aws-sdk-cpp, "azure-*-cpp",
      blas, brotli-bin, bzip2, c-ares, cairo, dav1d, dbus, expat, "font-ttf-*", fontconfig, "fonts-*", freetype,
      fribidi, gdk-pixbuf, gettext, gflags, giflib, glib, glib-tools, glog, gmp, gnutls, graphite2,
      "gst-plugins-*", gstreamer, harfbuzz, hdf5, icu, intel-openmp, jasper, jbig, jpeg, keyutils, krb5,
      lame, lcms2, lerc, llvm-openmp, lz4-c, lzo, mkl, mkl-include, mkl-service, mkl_fft,
      mkl_random, mpc, mpfr, mysql-common, mysql-libs, ncurses, nettle, ninja-base, nomkl, nspr, nss, openblas,
      openh264, openjpeg, openssl, orc, p11-kit, pango, pcre, pcre2, pixman, pthread-stubs, qhull, qt,
      qt-main, qt6-main, re2, readline, snappy, sqlite, svt-av1, tbb, tk, x264, x265, "xcb-*",
      xkeyboard-config, "xorg-*", xxhash, xz, "xz-*", yaml, zeromq, zlib, zlib-ng, zstd, gettext-tools, mpg123,
      ocl-icd, opencl-headers, pulseaudio-client, wayland]
  - id: programs
    kind: program
    names: [aria2, assimp, autoconf, automake, bazel, bedtools, bison, blast, blast-legacy, blender, boost, boost-cpp, bwa,
      ccache, cd-hit, ceres-solver, cgal-cpp, clang, clangxx, colmap, cub, curl, cutlass, doxygen, dssp, eigen, embree,
      espeak, espeak-ng, ffmpeg, fftw, flac, flann, flex, foldseek, freeglut, freeimage, gdb, gfortran, "gfortran_*",
      ghostscript, git, git-lfs, glew, glfw, glm, glomap, go, graphviz, gromacs, gsl, hhsuite, hmmer, htop,
      imagemagick, jq, kalign2, kalign3, llvm, llvmdev, mafft, magma, "magma-cuda*", make, mesa, mesalib, meshlab,
      metis, mmseqs2, mpi, mpich, muscle, nasm, nodejs, nvidiacub, nvtop, openjdk, openmpi, openslide, pandoc, parallel,
      p7zip, psipred, pcl, perl, pkg-config, poppler, portaudio, "r-*", rsync, rust, samtools, sdl2, sox, sparsehash, google-sparsehash,
      suitesparse, tesseract, tmux, tree, ucx, unzip, vim, yasm, zip, wget]
