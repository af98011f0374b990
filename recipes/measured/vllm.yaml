# Written by scripts/measure_catalog.py from the real wheels. These entries lie over the documented ones.
version: 2
builds:
- package: vllm
  version: 0.6.6.post1
  arch: x86_64
  cuda: '12'
  glibc: '2.5'
  sass: 70 75 80 86 89 90 90a
  ptx: null
  ptx_version: null
  evidence: measured
  source: vllm-0.6.6.post1-cp38-abi3-manylinux1_x86_64.whl
- package: vllm
  version: 0.7.3
  arch: x86_64
  cuda: '12'
  glibc: '2.5'
  sass: 70 75 80 86 89 90 90a
  ptx: null
  ptx_version: null
  evidence: measured
  source: vllm-0.7.3-cp38-abi3-manylinux1_x86_64.whl
- package: vllm
  version: 0.8.5.post1
  arch: x86_64
  cuda: '12'
  glibc: '2.5'
  sass: 70 75 80 86 89 90 90a
  evidence: measured
  source: vllm-0.8.5.post1-cp38-abi3-manylinux1_x86_64.whl
  ptx: null
  ptx_version: null
  parts: null
  zstd: null
- package: vllm
  version: 0.9.2
  arch: x86_64
  cuda: '12'
  glibc: '2.5'
  sass: 70 75 80 87 89 90 90a 100 120
  ptx: 80 90
  ptx_version: '8.7'
  parts:
  - sass: '80'
    ptx: '80'
  - sass: 80 87 90
    ptx: '90'
  evidence: measured
  source: vllm-0.9.2-cp38-abi3-manylinux1_x86_64.whl
  zstd: null
- package: vllm
  version: 0.10.2
  arch: x86_64
  cuda: '12'
  glibc: '2.5'
  sass: 70 75 80 87 89 90 90a 100 100a 120
  ptx: 80 90
  ptx_version: '8.7'
  parts:
  - sass: '80'
    ptx: '80'
  - sass: 80 87 90
    ptx: '90'
  evidence: measured
  source: vllm-0.10.2-cp38-abi3-manylinux1_x86_64.whl
  zstd: null
- package: vllm
  version: 0.11.2
  arch: x86_64
  cuda: '12'
  glibc: '2.5'
  sass: 70 75 80 89 90 90a 100 100a 120 120a
  ptx: 80 90
  ptx_version: '8.7'
  evidence: measured
  source: vllm-0.11.2-cp38-abi3-manylinux1_x86_64.whl
- package: vllm
  version: 0.12.0
  arch: x86_64
  cuda: '12'
  glibc: '2.31'
  sass: 70 75 80 89 90 90a 100 100a 120 120a
  ptx: 80 90
  ptx_version: '8.8'
  evidence: measured
  source: vllm-0.12.0-cp38-abi3-manylinux_2_31_x86_64.whl
- package: vllm
  version: 0.13.0
  arch: x86_64
  cuda: '12'
  glibc: '2.31'
  sass: 70 75 80 89 90 90a 100 100a 120 120a
  ptx: 80 90
  ptx_version: '8.8'
  evidence: measured
  source: vllm-0.13.0-cp38-abi3-manylinux_2_31_x86_64.whl
- package: vllm
  version: 0.14.1
  arch: x86_64
  cuda: '12'
  glibc: '2.31'
  sass: 70 75 80 89 90 90a 100 100a 120 120a
  ptx: 80 90
  ptx_version: '8.8'
  evidence: measured
  source: vllm-0.14.1-cp38-abi3-manylinux_2_31_x86_64.whl
- package: vllm
  version: 0.15.1
  arch: x86_64
  cuda: '12'
  glibc: '2.31'
  sass: 70 75 80 89 90 90a 100 100a 120 120a
  ptx: 80 90
  ptx_version: '8.8'
  evidence: measured
  source: vllm-0.15.1-cp38-abi3-manylinux_2_31_x86_64.whl
- package: vllm
  version: 0.16.0
  arch: x86_64
  cuda: '12'
  glibc: '2.31'
  sass: 70 75 80 89 90 90a 100 100a 120 120a
  ptx: 80 90
  ptx_version: '8.8'
  evidence: measured
  source: vllm-0.16.0-cp38-abi3-manylinux_2_31_x86_64.whl
- package: vllm
  version: 0.17.1
  arch: x86_64
  cuda: '12'
  glibc: '2.31'
  sass: 70 75 80 89 90 90a 100 100a 120 120a
  ptx: '80'
  ptx_version: '8.8'
  parts:
  - sass: '80'
    ptx: '80'
  - sass: 80 90
    ptx: 80 90
  evidence: measured
  source: vllm-0.17.1-cp38-abi3-manylinux_2_31_x86_64.whl
  zstd: null
- package: vllm
  version: 0.18.1
  arch: x86_64
  cuda: '12'
  glibc: '2.31'
  sass: 70 75 80 89 90 90a 100 100a 120 120a
  ptx: 80 90
  ptx_version: '8.8'
  evidence: measured
  source: vllm-0.18.1-cp38-abi3-manylinux_2_31_x86_64.whl
- package: vllm
  version: 0.19.1
  arch: x86_64
  cuda: '12'
  glibc: '2.31'
  sass: 70 75 80 89 90 90a 100 100a 120 120a
  ptx: 80 90
  ptx_version: '8.8'
  evidence: measured
  source: vllm-0.19.1-cp38-abi3-manylinux_2_31_x86_64.whl
- package: vllm
  version: 0.20.2
  arch: x86_64
  cuda: '13'
  glibc: '2.35'
  sass: 75 80 86 89 90 90a 100 100f 120 120f
  ptx: '80'
  ptx_version: '9.0'
  parts:
  - sass: '80'
    ptx: '80'
  - sass: 80 90
    ptx: 80 90
  zstd: 75 80 86 89 90 90a 100 100f 120 120f
  evidence: measured
  source: vllm-0.20.2-cp38-abi3-manylinux_2_35_x86_64.whl
- package: vllm
  version: 0.21.0
  arch: x86_64
  cuda: '13'
  glibc: '2.24'
  sass: 75 80 86 89 90 90a 100 100f 120 120f
  ptx: 80 90
  ptx_version: '9.0'
  evidence: measured
  source: vllm-0.21.0-1-cp38-abi3-manylinux_2_24_x86_64.whl
- package: vllm
  version: 0.22.1
  arch: x86_64
  cuda: '13'
  glibc: '2.28'
  sass: 75 80 86 89 90 90a 100 100f 120 120f
  ptx: 80 90
  ptx_version: '9.0'
  evidence: measured
  source: vllm-0.22.1-cp38-abi3-manylinux_2_28_x86_64.whl
- package: vllm
  version: 0.23.0
  arch: x86_64
  cuda: '13'
  glibc: '2.28'
  sass: 75 80 86 89 90 90a 100 100f 120 120f
  ptx: 80 90
  ptx_version: '9.0'
  evidence: measured
  source: vllm-0.23.0-2-cp38-abi3-manylinux_2_28_x86_64.whl
- package: vllm
  version: 0.24.0
  arch: x86_64
  cuda: '13'
  glibc: '2.28'
  sass: 75 80 86 89 90 90a 100 100f 120 120f
  ptx: '80'
  ptx_version: '9.0'
  evidence: measured
  source: vllm-0.24.0-cp38-abi3-manylinux_2_28_x86_64.whl
- package: vllm
  version: 0.25.1
  arch: x86_64
  cuda: '13'
  glibc: '2.28'
  sass: 75 80 86 89 90 90a 100 100f 120 120f
  ptx: '80'
  ptx_version: '9.0'
  evidence: measured
  source: vllm-0.25.1-cp38-abi3-manylinux_2_28_x86_64.whl
- package: vllm
  version: 0.26.0
  arch: x86_64
  cuda: '13'
  glibc: '2.28'
  sass: 75 80 86 89 90 90a 100 100f 120 120f
  ptx: '80'
  ptx_version: '9.0'
  evidence: measured
  source: vllm-0.26.0-cp38-abi3-manylinux_2_28_x86_64.whl
- package: vllm
  version: 0.27.1
  arch: x86_64
  cuda: '13'
  glibc: '2.28'
  sass: 75 80 86 89 90 90a 100 100f 120 120f
  ptx: '80'
  ptx_version: '9.0'
  evidence: measured
  source: vllm-0.27.1-cp38-abi3-manylinux_2_28_x86_64.whl
- package: vllm
  version: 0.28.0
  arch: x86_64
  cuda: '13'
  glibc: '2.28'
  sass: 75 80 86 89 90 90a 100 100f 120 120f
  ptx: '80'
  ptx_version: '9.0'
  evidence: measured
  source: vllm-0.28.0-cp38-abi3-manylinux_2_28_x86_64.whl
- package: vllm
  version: 0.29.0
  arch: x86_64
  cuda: '13'
  glibc: '2.28'
  sass: 75 80 86 89 90 90a 100 100f 120 120f
  ptx: '80'
  ptx_version: '9.0'
  evidence: measured
  source: vllm-0.29.0-cp38-abi3-manylinux_2_28_x86_64.whl
- package: vllm
  version: 0.30.0
  arch: x86_64
  cuda: '13'
  glibc: '2.28'
  sass: 75 80 86 89 90 90a 100 100f 120 120f
  ptx: '80'
  ptx_version: '9.0'
  evidence: measured
  source: vllm-0.30.0-cp38-abi3-manylinux_2_28_x86_64.whl
- package: vllm
  version: 0.31.0
  arch: x86_64
  cuda: '13'
  glibc: '2.28'
  sass: 75 80 86 89 90 90a 100 100f 120 120f
  ptx: '80'
  ptx_version: '9.0'
  evidence: measured
  source: vllm-0.31.0-cp38-abi3-manylinux_2_28_x86_64.whl
- package: vllm
  version: 0.32.0
  arch: x86_64
  cuda: '13'
  glibc: '2.28'
  sass: 75 80 86 89 90 90a 100 100f 120 120f
  ptx: '80'
  ptx_version: '9.0'
  evidence: measured
  source: vllm-0.32.0-cp38-abi3-manylinux_2_28_x86_64.whl
- package: vllm
  version: 0.33.0
  arch: x86_64
  cuda: '13'
  glibc: '2.28'
  sass: 75 80 86 89 90 90a 100 100f 120 120f
  ptx: '80'
  ptx_version: '9.0'
  evidence: measured
  source: vllm-0.33.0-cp38-abi3-manylinux_2_28_x86_64.whl
- package: vllm
  version: 0.34.0
  arch: x86_64
  cuda: '13'
  glibc: '2.28'
  sass: 75 80 86 89 90 90a 100 100f 120 120f
  ptx: '80'
  ptx_version: '9.0'
  evidence: measured
  source: vllm-0.34.0-cp38-abi3-manylinux_2_28_x86_64.whl
- package: vllm
  version: 0.35.0
  arch: x86_64
  cuda: '13'
  glibc: '2.28'
  sass: 75 80 86 89 90 90a 100 100f 120 120f
  ptx: '80'
  ptx_version: '9.2'
  parts:
  - sass: '80'
    ptx: '80'
  zstd: 75 80 86 89 90 90a 100 100f 120 120f
  evidence: measured
  source: vllm-0.35.0-cp38-abi3-manylinux_2_28_x86_64.whl
- package: vllm
  version: 0.6.6
  arch: x86_64
  cuda: '12'
  glibc: '2.5'
  sass: 70 75 80 86 89 90 90a
  evidence: measured
  source: vllm-0.6.6-cp38-abi3-manylinux1_x86_64.whl
  ptx: null
  ptx_version: null
  parts: null
  zstd: null
- package: vllm
  version: 0.7.0
  arch: x86_64
  cuda: '12'
  glibc: '2.5'
  sass: 70 75 80 86 89 90 90a
  evidence: measured
  source: vllm-0.7.0-cp38-abi3-manylinux1_x86_64.whl
  ptx: null
  ptx_version: null
  parts: null
  zstd: null
- package: vllm
  version: 0.7.1
  arch: x86_64
  cuda: '12'
  glibc: '2.5'
  sass: 70 75 80 86 89 90 90a
  evidence: measured
  source: vllm-0.7.1-cp38-abi3-manylinux1_x86_64.whl
  ptx: null
  ptx_version: null
  parts: null
  zstd: null
- package: vllm
  version: 0.7.2
  arch: x86_64
  cuda: '12'
  glibc: '2.5'
  sass: 70 75 80 86 89 90 90a
  evidence: measured
  source: vllm-0.7.2-cp38-abi3-manylinux1_x86_64.whl
  ptx: null
  ptx_version: null
  parts: null
  zstd: null
- package: vllm
  version: 0.8.0
  arch: x86_64
  cuda: '12'
  glibc: '2.5'
  sass: 70 75 80 86 89 90 90a
  evidence: measured
  source: vllm-0.8.0-cp38-abi3-manylinux1_x86_64.whl
  ptx: null
  ptx_version: null
  parts: null
  zstd: null
- package: vllm
  version: 0.8.1
  arch: x86_64
  cuda: '12'
  glibc: '2.5'
  sass: 70 75 80 86 89 90 90a
  evidence: measured
  source: vllm-0.8.1-cp38-abi3-manylinux1_x86_64.whl
  ptx: null
  ptx_version: null
  parts: null
  zstd: null
- package: vllm
  version: 0.8.2
  arch: x86_64
  cuda: '12'
  glibc: '2.5'
  sass: 70 75 80 86 89 90 90a
  evidence: measured
  source: vllm-0.8.2-cp38-abi3-manylinux1_x86_64.whl
  ptx: null
  ptx_version: null
  parts: null
  zstd: null
- package: vllm
  version: 0.8.3
  arch: x86_64
  cuda: '12'
  glibc: '2.5'
  sass: 70 75 80 86 89 90 90a
  evidence: measured
  source: vllm-0.8.3-cp38-abi3-manylinux1_x86_64.whl
  ptx: null
  ptx_version: null
  parts: null
  zstd: null
- package: vllm
  version: 0.8.4
  arch: x86_64
  cuda: '12'
  glibc: '2.5'
  sass: 70 75 80 86 89 90 90a
  evidence: measured
  source: vllm-0.8.4-cp38-abi3-manylinux1_x86_64.whl
  ptx: null
  ptx_version: null
  parts: null
  zstd: null
- package: vllm
  version: 0.8.5
  arch: x86_64
  cuda: '12'
  glibc: '2.5'
  sass: 70 75 80 86 89 90 90a
  evidence: measured
  source: vllm-0.8.5-cp38-abi3-manylinux1_x86_64.whl
  ptx: null
  ptx_version: null
  parts: null
  zstd: null
- package: vllm
  version: 0.9.0
  arch: x86_64
  cuda: '12'
  glibc: '2.5'
  sass: 70 75 80 89 90 90a 100
  ptx: '90'
  ptx_version: '8.7'
  parts:
  - sass: 80 90
    ptx: '90'
  evidence: measured
  source: vllm-0.9.0-cp38-abi3-manylinux1_x86_64.whl
  zstd: null
- package: vllm
  version: 0.9.0.1
  arch: x86_64
  cuda: '12'
  glibc: '2.5'
  sass: 70 75 80 89 90 90a 100
  ptx: '90'
  ptx_version: '8.7'
  parts:
  - sass: 80 90
    ptx: '90'
  evidence: measured
  source: vllm-0.9.0.1-cp38-abi3-manylinux1_x86_64.whl
  zstd: null
- package: vllm
  version: 0.9.1
  arch: x86_64
  cuda: '12'
  glibc: '2.5'
  sass: 70 75 80 87 89 90 90a 100
  ptx: '90'
  ptx_version: '8.7'
  parts:
  - sass: 80 87 90
    ptx: '90'
  evidence: measured
  source: vllm-0.9.1-cp38-abi3-manylinux1_x86_64.whl
  zstd: null
- package: vllm
  version: 0.10.0
  arch: x86_64
  cuda: '12'
  glibc: '2.5'
  sass: 70 75 80 87 89 90 90a 100 120
  ptx: 80 90
  ptx_version: '8.7'
  parts:
  - sass: '80'
    ptx: '80'
  - sass: 80 87 90
    ptx: '90'
  evidence: measured
  source: vllm-0.10.0-cp38-abi3-manylinux1_x86_64.whl
  zstd: null
- package: vllm
  version: 0.10.1
  arch: x86_64
  cuda: '12'
  glibc: '2.5'
  sass: 70 75 80 87 89 90 90a 100 120
  ptx: 80 90
  ptx_version: '8.7'
  parts:
  - sass: '80'
    ptx: '80'
  - sass: 80 87 90
    ptx: '90'
  evidence: measured
  source: vllm-0.10.1-cp38-abi3-manylinux1_x86_64.whl
  zstd: null
- package: vllm
  version: 0.10.1.1
  arch: x86_64
  cuda: '12'
  glibc: '2.5'
  sass: 70 75 80 87 89 90 90a 100 120
  ptx: 80 90
  ptx_version: '8.7'
  parts:
  - sass: '80'
    ptx: '80'
  - sass: 80 87 90
    ptx: '90'
  evidence: measured
  source: vllm-0.10.1.1-cp38-abi3-manylinux1_x86_64.whl
  zstd: null
- package: vllm
  version: 0.11.0
  arch: x86_64
  cuda: '12'
  glibc: '2.5'
  sass: 70 75 80 87 89 90 90a 100 120
  ptx: 80 90
  ptx_version: '8.7'
  parts:
  - sass: '80'
    ptx: '80'
  - sass: 80 87 90
    ptx: '90'
  evidence: measured
  source: vllm-0.11.0-cp38-abi3-manylinux1_x86_64.whl
  zstd: null
- package: vllm
  version: 0.11.1
  arch: x86_64
  cuda: '12'
  glibc: '2.5'
  sass: 70 75 80 89 90 90a 100 100a 120 120a
  ptx: 80 90
  ptx_version: '8.7'
  parts:
  - sass: '80'
    ptx: '80'
  - sass: 80 90
    ptx: 80 90
  evidence: measured
  source: vllm-0.11.1-cp38-abi3-manylinux1_x86_64.whl
  zstd: null
