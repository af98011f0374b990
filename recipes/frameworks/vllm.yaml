# vLLM, as the plain PyPI wheel. That is a CUDA 13 build from 0.20, whichever torch is beside it.
# Releases before 0.2.6 are left out: most do not say which torch they are built for.
version: 2

frameworks:
  - {name: vllm, role: framework, binds: major, code: ["vllm/_C*.so", "vllm/_moe_C*.so", "vllm/vllm_flash_attn/_vllm_fa2_C*.so"]}

builds:
  - package: vllm
    version: ["0.2.6", "0.2.7", "0.3.0"]
    arch: x86_64
    cuda: "12"
    python: ">=3.8,<3.12"
    glibc: "2.17"
    sass: "70 75 80 86 89 90"
    requires: ["torch==2.1.2", "xformers==0.0.23.post1"]
    evidence: measured
    source: the wheels
  - package: vllm
    version: ["0.3.1", "0.3.2", "0.3.3"]
    arch: x86_64
    cuda: "12"
    python: ">=3.8,<3.12"
    glibc: "2.17"
    sass: "70 75 80 86 89 90"
    requires: ["torch==2.1.2", "xformers==0.0.23.post1", "cupy-cuda12x==12.1.0"]
    evidence: measured
    source: the wheels
  - package: vllm
    version: "0.4.0"
    arch: x86_64
    cuda: "12"
    python: ">=3.8,<3.12"
    glibc: "2.17"
    sass: "80 86 89 90"
    requires: ["torch==2.1.2", "xformers==0.0.23.post1"]
    evidence: measured
    source: the wheels
  - package: vllm
    version: "0.4.0.post1"
    arch: x86_64
    cuda: "12"
    python: ">=3.8,<3.12"
    glibc: "2.17"
    sass: "70 75 80 86 89 90"
    ptx: "90"
    requires: ["torch==2.1.2", "xformers==0.0.23.post1"]
    evidence: measured
    source: the wheels
  - package: vllm
    version: "0.4.1"
    arch: x86_64
    cuda: "12"
    python: ">=3.8,<3.12"
    glibc: "2.17"
    sass: "70 75 80 86 89 90"
    ptx: "90"
    requires: ["torch==2.2.1", "xformers==0.0.25"]
    evidence: measured
    source: the wheels
  - package: vllm
    version: ["0.4.2", "0.4.3", "0.5.0", "0.5.0.post1"]
    arch: x86_64
    cuda: "12"
    python: ">=3.8,<3.12"
    glibc: "2.17"
    sass: "70 75 80 86 89 90"
    ptx: "90"
    requires: ["torch==2.3.0", "xformers==0.0.26.post1"]
    evidence: measured
    source: the wheels
  - package: vllm
    version: "0.5.1"
    arch: x86_64
    cuda: "12"
    python: ">=3.8,<3.12"
    glibc: "2.17"
    sass: "70 75 80 86 89 90"
    ptx: "90"
    requires: ["torch==2.3.0", "torchvision==0.18.0", "xformers==0.0.26.post1"]
    evidence: measured
    source: the wheels
  - package: vllm
    version: ["0.5.2", "0.5.3", "0.5.3.post1"]
    arch: x86_64
    cuda: "12"
    python: ">=3.8"
    glibc: "2.17"
    sass: "70 75 80 86 89 90"
    ptx: "90"
    requires: ["torch==2.3.1", "torchvision==0.18.1", "xformers==0.0.27"]
    evidence: measured
    source: the wheels
  - package: vllm
    version: "0.5.4"
    arch: x86_64
    cuda: "12"
    python: ">=3.8"
    glibc: "2.17"
    sass: "70 75 80 86 89 90"
    ptx: "90"
    requires: ["torch==2.4.0", "torchvision==0.19.0", "xformers==0.0.27.post2"]
    evidence: measured
    source: the wheels
  - package: vllm
    version: ["0.5.5", "0.6.0", "0.6.1", "0.6.1.post1", "0.6.1.post2", "0.6.2"]
    arch: x86_64
    cuda: "12"
    python: ">=3.8"
    glibc: "2.17"
    sass: "70 75 80 86 89 90 90a"
    ptx: "90"
    requires: ["torch==2.4.0", "torchvision==0.19.0", "xformers==0.0.27.post2"]
    evidence: measured
    source: the wheels
  - package: vllm
    version: ["0.6.3", "0.6.3.post1"]
    arch: x86_64
    cuda: "12"
    python: ">=3.8"
    glibc: "2.17"
    sass: "70 75 80 86 89 90 90a"
    requires: ["torch==2.4.0", "torchvision==0.19.0", "xformers==0.0.27.post2"]
    evidence: measured
    source: the wheels
  - package: vllm
    version: ["0.6.4", "0.6.4.post1", "0.6.5"]
    arch: x86_64
    cuda: "12"
    python: ">=3.9"
    glibc: "2.17"
    sass: "70 75 80 86 89 90 90a"
    requires: ["torch==2.5.1", "torchvision==0.20.1", "xformers==0.0.28.post3"]
    evidence: measured
    source: the wheels
  - package: vllm
    version: ["0.6.6", "0.6.6.post1", "0.7.0"]
    arch: x86_64
    cuda: "12"
    python: ">=3.9"
    glibc: "2.17"
    requires: ["torch==2.5.1", "torchvision==0.20.1", "xformers==0.0.28.post3"]
    evidence: reported
    source: "vllm-project/vllm #1718, #42756, #44335; the wheel's metadata"
  - package: vllm
    version: ["0.7.1", "0.7.2", "0.7.3"]
    arch: x86_64
    cuda: "12"
    python: ">=3.9"
    glibc: "2.17"
    requires: ["torch==2.5.1", "torchaudio==2.5.1", "torchvision==0.20.1", "xformers==0.0.28.post3"]
    evidence: reported
    source: "vllm-project/vllm #1718, #42756, #44335; the wheel's metadata"
  - package: vllm
    version: ["0.8.0", "0.8.1", "0.8.2", "0.8.3"]
    arch: x86_64
    cuda: "12"
    python: ">=3.9"
    glibc: "2.17"
    requires: ["torch==2.6.0", "torchaudio==2.6.0", "torchvision==0.21.0", "xformers==0.0.29.post2"]
    evidence: reported
    source: "vllm-project/vllm #1718, #42756, #44335; the wheel's metadata"
  - package: vllm
    version: ["0.8.4", "0.8.5", "0.8.5.post1"]
    arch: x86_64
    cuda: "12"
    python: ">=3.9,<3.13"
    glibc: "2.17"
    requires: ["torch==2.6.0", "torchaudio==2.6.0", "torchvision==0.21.0", "xformers==0.0.29.post2"]
    evidence: reported
    source: "vllm-project/vllm #1718, #42756, #44335; the wheel's metadata"
  - package: vllm
    version: ["0.9.0", "0.9.0.1", "0.9.1", "0.9.2"]
    arch: x86_64
    cuda: "12"
    python: ">=3.9,<3.13"
    glibc: "2.17"
    requires: ["torch==2.7.0", "torchaudio==2.7.0", "torchvision==0.22.0", "xformers==0.0.30"]
    evidence: reported
    source: "vllm-project/vllm #1718, #42756, #44335; the wheel's metadata"
  - package: vllm
    version: ["0.10.0", "0.10.1", "0.10.1.1"]
    arch: x86_64
    cuda: "12"
    python: ">=3.9,<3.13"
    glibc: "2.17"
    requires: ["torch==2.7.1", "torchaudio==2.7.1", "torchvision==0.22.1", "xformers==0.0.31"]
    evidence: reported
    source: "vllm-project/vllm #1718, #42756, #44335; the wheel's metadata"
  - package: vllm
    version: ["0.10.2", "0.11.0"]
    arch: x86_64
    cuda: "12"
    python: ">=3.9,<3.14"
    glibc: "2.17"
    requires: ["torch==2.8.0", "torchaudio==2.8.0", "torchvision==0.23.0", "xformers==0.0.32.post1"]
    evidence: reported
    source: "vllm-project/vllm #1718, #42756, #44335; the wheel's metadata"
  - package: vllm
    version: ["0.10.2", "0.11.0"]
    arch: aarch64
    cuda: "12"
    python: ">=3.9,<3.14"
    glibc: "2.17"
    requires: ["torch==2.8.0", "torchaudio==2.8.0", "torchvision==0.23.0"]
    evidence: reported
    source: "vllm-project/vllm #1718, #42756, #44335; the wheel's metadata"
  - package: vllm
    version: ["0.11.1", "0.11.2"]
    arch: x86_64
    cuda: "12"
    python: ">=3.10,<3.14"
    glibc: "2.17"
    requires: ["torch==2.9.0", "torchaudio==2.9.0", "torchvision==0.24.0", "xformers==0.0.33.post1"]
    evidence: reported
    source: "vllm-project/vllm #1718, #42756, #44335; the wheel's metadata"
  - package: vllm
    version: ["0.11.1", "0.11.2"]
    arch: aarch64
    cuda: "12"
    python: ">=3.10,<3.14"
    glibc: "2.17"
    requires: ["torch==2.9.0", "torchaudio==2.9.0", "torchvision==0.24.0"]
    evidence: reported
    source: "vllm-project/vllm #1718, #42756, #44335; the wheel's metadata"
  - package: vllm
    version: ["0.12.0", "0.13.0"]
    cuda: "12"
    python: ">=3.10,<3.14"
    glibc: "2.31"
    requires: ["torch==2.9.0", "torchaudio==2.9.0", "torchvision==0.24.0"]
    evidence: reported
    source: "vllm-project/vllm #1718, #42756, #44335; the wheel's metadata"
  - package: vllm
    version: ["0.14.0", "0.14.1", "0.15.0", "0.15.1", "0.16.0"]
    cuda: "12"
    python: ">=3.10,<3.14"
    glibc: "2.31"
    requires: ["torch==2.9.1", "torchaudio==2.9.1", "torchvision==0.24.1"]
    evidence: reported
    source: "vllm-project/vllm #1718, #42756, #44335; the wheel's metadata"
  - package: vllm
    version: ["0.17.0", "0.17.1", "0.18.0", "0.18.1", "0.19.0", "0.19.1"]
    cuda: "12"
    python: ">=3.10,<3.14"
    glibc: "2.31"
    requires: ["torch==2.10.0", "torchaudio==2.10.0", "torchvision==0.25.0"]
    evidence: reported
    source: "vllm-project/vllm #1718, #42756, #44335; the wheel's metadata"
  - package: vllm
    version: ["0.20.0", "0.20.1", "0.20.2"]
    cuda: "13"
    python: ">=3.10,<3.15"
    glibc: "2.35"
    requires: ["torch==2.11.0", "torchaudio==2.11.0", "torchvision==0.26.0"]
    evidence: reported
    source: "vllm-project/vllm #1718, #42756, #44335; the wheel's metadata"
  - package: vllm
    version: "0.21.0"
    cuda: "13"
    python: ">=3.10,<3.15"
    glibc: "2.24"
    requires: ["torch==2.11.0", "torchaudio==2.11.0", "torchvision==0.26.0"]
    evidence: reported
    source: "vllm-project/vllm #1718, #42756, #44335; the wheel's metadata"
  - package: vllm
    version: ["0.22.0", "0.22.1", "0.23.0", "0.24.0", "0.25.0", "0.25.1", "0.26.0"]
    cuda: "13"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    requires: ["torch==2.11.0", "torchaudio==2.11.0", "torchvision==0.26.0"]
    evidence: reported
    source: "vllm-project/vllm #1718, #42756, #44335; the wheel's metadata"
  - package: vllm
    version: ["0.27.0", "0.27.1", "0.28.0", "0.29.0", "0.30.0", "0.31.0"]
    cuda: "13"
    python: ">=3.10,<3.15"
    glibc: "2.28"
    requires: ["torch==2.13.0", "torchaudio==2.11.0", "torchvision==0.28.0"]
    evidence: reported
    source: "vllm-project/vllm #1718, #42756, #44335; the wheel's metadata"
  - package: vllm
    version: "0.32.0"
    cuda: "13"
    python: ">=3.11,<3.15"
    glibc: "2.28"
    requires: ["torch==2.13.0", "torchaudio==2.11.0", "torchvision==0.28.0"]
    evidence: reported
    source: "vllm-project/vllm #1718, #42756, #44335; the wheel's metadata"
  - package: vllm
    version: ["0.33.0", "0.34.0"]
    cuda: "13"
    python: ">=3.11,<3.15"
    glibc: "2.28"
    requires: ["torch==2.14.0", "torchaudio==2.11.0", "torchvision==0.29.0"]
    evidence: reported
    source: "vllm-project/vllm #1718, #42756, #44335; the wheel's metadata"
  - package: vllm
    version: "0.35.0"
    cuda: "13"
    python: ">=3.11,<3.15"
    glibc: "2.28"
    requires: ["torch==2.14.0", "torchaudio==2.11.1", "torchvision==0.29.2"]
    evidence: reported
    source: "vllm-project/vllm #1718, #42756, #44335; the wheel's metadata"
  # FlashAttention 2 has machine code for sm_80 alone, and PTX for what is later. That was measured on 0.9.2, 0.10.2,
  # 0.17.1, 0.20.2 and 0.35.0, and is inferred for these releases between them (vllm-project/vllm #31700, #47397).
  - package: vllm
    version: ["0.11.2", "0.12.0", "0.13.0", "0.14.1", "0.15.1", "0.16.0", "0.18.1", "0.19.1", "0.21.0", "0.22.1", "0.23.0", "0.24.0", "0.25.1", "0.26.0", "0.27.1", "0.28.0", "0.29.0", "0.30.0", "0.31.0", "0.32.0", "0.33.0", "0.34.0"]
    arch: x86_64
    parts: [{sass: "80", ptx: "80"}]
    evidence: inferred
