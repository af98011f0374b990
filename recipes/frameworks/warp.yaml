# NVIDIA Warp. The wheel carries its own CUDA, so cuda is held against the driver and the GPU but not against the stack.
# The Pythons are those for which pip offers each release.
version: 2

frameworks:
  - {name: warp-lang, role: framework, binds: none, code: ["warp/bin/warp.so"], mostly_compiled: true, probe: warp}

builds:
  - package: warp-lang
    version: ["0.10.1", "0.11.0", "0.13.0", "0.15.0", "0.15.1", "1.0.0", "1.0.1", "1.0.2", "1.1.0", "1.2.0", "1.2.1", "1.2.2"]
    arch: x86_64
    cuda: "11"
    glibc: "2.17"
    evidence: documented
    source: "the PTX in the wheels"
  - {package: warp-lang, version: ["1.3.0", "1.3.1", "1.3.2", "1.3.3"], arch: x86_64, cuda: "12", glibc: "2.17", evidence: documented, source: "the PTX in the wheels of 1.3.0 and 1.3.3"}
  - package: warp-lang
    version: ["1.4.0", "1.4.1", "1.4.2"]
    cuda: "12"
    glibc: "2.17"
    evidence: documented
    source: "NVIDIA/warp installation guide"
  - package: warp-lang
    version: ["1.5.0", "1.5.1", "1.6.0", "1.6.1", "1.6.2"]
    cuda: "12"
    python: ">=3.8"
    glibc: "2.17"
    evidence: documented
    source: "NVIDIA/warp installation guide"
  - package: warp-lang
    version: ["1.7.0", "1.7.1", "1.7.2", "1.8.0", "1.8.1", "1.9.0", "1.9.1", "1.10.0", "1.10.1"]
    arch: x86_64
    cuda: "12"
    python: ">=3.8"
    glibc: "2.28"
    evidence: documented
    source: "NVIDIA/warp installation guide"
  - package: warp-lang
    version: ["1.11.0", "1.11.1", "1.12.0", "1.12.1"]
    arch: x86_64
    cuda: "12"
    python: ">=3.9"
    glibc: "2.28"
    evidence: documented
    source: "NVIDIA/warp installation guide"
  - package: warp-lang
    version: ["1.13.0", "1.14.0", "1.15.0", "1.16.0", "1.17.0"]
    arch: x86_64
    cuda: "12"
    python: ">=3.10"
    glibc: "2.28"
    evidence: documented
    source: "NVIDIA/warp installation guide"
  - package: warp-lang
    version: ["1.7.0", "1.7.1", "1.7.2", "1.8.0", "1.8.1", "1.9.0", "1.9.1", "1.10.0", "1.10.1"]
    arch: aarch64
    cuda: "12"
    python: ">=3.8"
    glibc: "2.34"
    evidence: documented
    source: "NVIDIA/warp installation guide"
  - package: warp-lang
    version: ["1.11.0", "1.11.1", "1.12.0", "1.12.1"]
    arch: aarch64
    cuda: "12"
    python: ">=3.9"
    glibc: "2.34"
    evidence: documented
    source: "NVIDIA/warp installation guide"
  - package: warp-lang
    version: ["1.13.0", "1.14.0", "1.15.0", "1.16.0", "1.17.0"]
    arch: aarch64
    cuda: "12"
    python: ">=3.10"
    glibc: "2.34"
    evidence: documented
    source: "NVIDIA/warp installation guide"
  - {package: warp-lang, version: "1.18.0", arch: x86_64, cuda: "13.4", python: ">=3.10", glibc: "2.28", evidence: documented, source: "NVIDIA/warp installation guide"}
  - {package: warp-lang, version: "1.18.0", arch: aarch64, cuda: "13.4", python: ">=3.10", glibc: "2.34", evidence: documented, source: "NVIDIA/warp installation guide"}
  - {package: warp-lang, version: "1.19.0", arch: x86_64, cuda: "13", python: ">=3.10", glibc: "2.28", evidence: inferred, source: "NVIDIA/warp installation guide"}
  - {package: warp-lang, version: ["1.20.0", "1.20.1"], arch: x86_64, cuda: "13", python: ">=3.11", glibc: "2.28", evidence: inferred, source: "NVIDIA/warp installation guide"}
  - {package: warp-lang, version: "1.19.0", arch: aarch64, cuda: "13", python: ">=3.10", glibc: "2.34", evidence: inferred, source: "NVIDIA/warp installation guide"}
  - {package: warp-lang, version: ["1.20.0", "1.20.1"], arch: aarch64, cuda: "13", python: ">=3.11", glibc: "2.34", evidence: inferred, source: "NVIDIA/warp installation guide"}
