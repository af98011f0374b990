# Packages that are of no use without a framework. `init` and `check` take that framework to be asked for.
# A JAX that comes this way has no CUDA backend.
version: 2

implied:
  # From the metadata of their wheels. trl asks for torch through accelerate.
  - {request: accelerate, framework: torch}
  - {request: bitsandbytes, framework: torch, declared_from: "0.43"}
  - {request: "diffusers[torch]", framework: torch}
  - {request: kornia, framework: torch}
  - {request: lightning, framework: torch}
  - {request: peft, framework: torch}
  - {request: sentence-transformers, framework: torch}
  - {request: timm, framework: torch}
  - {request: "transformers[torch]", framework: torch}
  - {request: trl, framework: torch}
  - {request: ultralytics, framework: torch}
  - {request: "diffusers[flax]", framework: jax}
  - {request: flax, framework: jax}
  - {request: "transformers[flax]", framework: jax}
  - {request: "transformers[tf]", framework: tensorflow}

  # From their dependencies as uv and Poetry lock them.
  - {request: deepspeed, framework: torch}
  - {request: flash-attn, framework: torch}
  - {request: openai-whisper, framework: torch}
  - {request: pyannote-audio, framework: torch}
  - {request: pytorch-lightning, framework: torch}
  - {request: pytorch-metric-learning, framework: torch}
  - {request: stable-baselines3, framework: torch}
  - {request: torchmetrics, framework: torch}
  - {request: augmax, framework: jax}
  - {request: chex, framework: jax}
  - {request: equinox, framework: jax}
  - {request: optax, framework: jax}
  - {request: orbax-checkpoint, framework: jax}

  # conda-forge's packages of these depend on the framework. Their wheels do not, or were not read.
  - {request: botorch, framework: torch, declared: false}
  - {request: captum, framework: torch, declared: false}
  - {request: causal-conv1d, framework: torch, declared: false}
  - {request: detectron2, framework: torch, declared: false}
  - {request: diffusers, framework: torch, declared: false}
  - {request: e3nn, framework: torch, declared: false}
  - {request: easyocr, framework: torch, declared: false}
  - {request: fair-esm, framework: torch, declared: false}
  - {request: fairscale, framework: torch, declared: false}
  - {request: fairseq, framework: torch, declared: false}
  - {request: fastai, framework: torch, declared: false}
  - {request: gpytorch, framework: torch, declared: false}
  - {request: lerobot, framework: torch, declared: false}
  - {request: mamba-ssm, framework: torch, declared: false}
  - {request: mmcv, framework: torch, declared: false}
  - {request: mmcv-full, framework: torch, declared: false}
  - {request: mmdet, framework: torch, declared: false}
  - {request: monai, framework: torch, declared: false}
  - {request: open-clip-torch, framework: torch, declared: false}
  - {request: optimum, framework: torch, declared: false}
  - {request: pyg-lib, framework: torch, declared: false}
  - {request: pyro-ppl, framework: torch, declared: false}
  - {request: pytorch-ignite, framework: torch, declared: false}
  - {request: pytorch3d, framework: torch, declared: false}
  - {request: segment-anything, framework: torch, declared: false}
  - {request: segmentation-models-pytorch, framework: torch, declared: false}
  - {request: tensordict, framework: torch, declared: false}
  - {request: torch-cluster, framework: torch, declared: false}
  - {request: torch-ema, framework: torch, declared: false}
  - {request: torch-fidelity, framework: torch, declared: false}
  - {request: torch-geometric, framework: torch, declared: false}
  - {request: torch-scatter, framework: torch, declared: false}
  - {request: torch-sparse, framework: torch, declared: false}
  - {request: torch-spline-conv, framework: torch, declared: false}
  - {request: torchcodec, framework: torch, declared: false}
  - {request: torchdata, framework: torch, declared: false}
  - {request: torchdiffeq, framework: torch, declared: false}
  - {request: torchinfo, framework: torch, declared: false}
  - {request: torchtext, framework: torch, declared: false}
  - {request: vector-quantize-pytorch, framework: torch, declared: false}
  - {request: qwen-vl-utils, framework: torchvision, declared: false}
  - {request: blackjax, framework: jax, declared: false}
  - {request: brax, framework: jax, declared: false}
  - {request: diffrax, framework: jax, declared: false}
  - {request: jax-md, framework: jax, declared: false}
  - {request: jaxopt, framework: jax, declared: false}
  - {request: jraph, framework: jax, declared: false}
  - {request: jumanji, framework: jax, declared: false}
  - {request: mujoco-mjx, framework: jax, declared: false}
  - {request: numpyro, framework: jax, declared: false}
  - {request: optimistix, framework: jax, declared: false}
  - {request: tensorflow-hub, framework: tensorflow, declared: false}
  - {request: tf-keras, framework: tensorflow, declared: false}
