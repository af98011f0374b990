# Packages that hold or compile GPU code, and whose names do not show it. No recipe in extensions/ says what they
# run on, so plan and check name them as not judged. A name with a CUDA mark, such as cuml-cu12, needs no entry.
version: 2

packages:
  - {name: auto-gptq, role: extension, independent: true}
  - {name: autoawq, role: extension, independent: true}
  - {name: autoawq-kernels, role: extension, independent: true}
  - {name: catboost, role: extension, independent: true}
  - {name: comfy-kitchen, role: extension, independent: true}
  - {name: "cuequivariance*", role: extension, independent: true}
  - {name: deep-ep, role: extension, independent: true}
  - {name: deep-gemm, role: extension, independent: true}
  - {name: diffoctreerast, role: extension, independent: true}
  - {name: diso, role: extension, independent: true}
  - {name: exllamav2, role: extension, independent: true}
  - {name: exllamav3, role: extension, independent: true}
  - {name: fast-hadamard-transform, role: extension, independent: true}
  - {name: faster-whisper, role: extension, independent: true}
  - {name: fla-core, role: extension, independent: true}
  - {name: "flash-attn-*", role: extension, independent: true}
  - {name: flash-linear-attention, role: extension, independent: true}
  - {name: "flashinfer-*", role: extension, independent: true}
  - {name: fused-ssim, role: extension, independent: true}
  - {name: gptqmodel, role: extension, independent: true}
  - {name: grouped-gemm, role: extension, independent: true}
  - {name: isaacsim, role: extension, independent: true}
  - {name: k2, role: extension, independent: true}
  - {name: lietorch, role: extension, independent: true}
  - {name: liger-kernel, role: extension, independent: true}
  - {name: lmdeploy, role: extension, independent: true}
  - {name: megablocks, role: extension, independent: true}
  - {name: minkowskiengine, role: extension, independent: true}
  - {name: mmcv-full, role: extension, independent: true}
  - {name: open3d, role: extension, independent: true}
  - {name: openequivariance, role: extension, independent: true}
  - {name: openmm, role: extension, independent: true}
  - {name: pointnet2-ops, role: extension, independent: true}
  - {name: pycuda, role: extension, independent: true}
  - {name: pykeops, role: extension, independent: true}
  - {name: pytorch-triton, role: extension, independent: true}
  - {name: quack-kernels, role: extension, independent: true}
  - {name: sglang, role: extension, independent: true}
  - {name: taichi, role: extension, independent: true}
  - {name: "tensorrt-*", role: extension, independent: true}
  - {name: tilelang, role: extension, independent: true}
  - {name: torch-tensorrt, role: extension, independent: true}
  - {name: torchmcubes, role: extension, independent: true}
  - {name: torchsparse, role: extension, independent: true}
  - {name: "transformer-engine-*", role: extension, independent: true}
  - {name: unsloth, role: extension, independent: true}
  - {name: xgboost, role: extension, independent: true}

  # These have a CUDA mark, and no GPU code.
  - {name: cuda-pathfinder, role: companion, independent: true}
  - {name: cuda-python, role: companion, independent: true}
