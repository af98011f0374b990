# The packages behind common imports. `init` adds one that a project's scripts need, and `verify` names a missing one.
# Model-labelled, from the commonest imports of some 700 public repositories and the lists of those that name them.
version: 2

imports:
  # Robot policies on torch load their data with it.
  - {name: tensorflow, cpu_edition: tensorflow-cpu, hides_gpus: 'set_visible_devices\(\[\]'}

  # Beside tensorflow-cpu 2.15, which requires it, importing it fails: that has registered gs:// already.
  - {name: tensorflow_io_gcs_filesystem, plugin_of: tensorflow}

  # mmcv 2 has neither. Before it, the operators were in a package of their own.
  - {name: mmcv.parallel, package: mmcv-full}
  - {name: mmcv.runner, package: mmcv-full}

  - {name: accelerate}
  - {name: albumentations}
  - {name: bio, package: biopython}
  - {name: blobfile}
  - {name: datasets}
  - {name: decord}
  - {name: diffusers}
  - {name: easydict}
  - {name: einops}
  - {name: fairscale}
  - {name: fire}
  - {name: gradio}
  - {name: jaxtyping}
  - {name: kornia}
  - {name: librosa}
  - {name: lmdb}
  - {name: loguru}
  - {name: lpips}
  - {name: mcubes, package: pymcubes}
  - {name: ml_collections}
  - {name: mmdet, also: [mmdetection], needs_version: true}
  - {name: mmdet3d, also: [mmdetection3d], needs_version: true}
  - {name: mmengine, also: [mmengine-lite]}
  - {name: mmseg, package: mmsegmentation, needs_version: true}
  - {name: mpi4py}
  - {name: natsort}
  - {name: nltk}
  - {name: open_clip, package: open-clip-torch, also: [open-clip]}
  - {name: peft}
  - {name: pkg_resources, package: setuptools, versions: "<82"}
  - {name: plyfile}
  - {name: pytorch_lightning}
  - {name: roma}
  - {name: seaborn}
  - {name: smplx}
  - {name: submitit}
  - {name: tensorboardx}
  - {name: timm}
  - {name: torchdiffeq}
  - {name: torchmetrics}
  - {name: transformers}
  - {name: trimesh}
  - {name: tyro}
  - {name: wandb}
  - {name: webdataset}

  - {name: absl, package: absl-py, often_indirect: true}
  - {name: addict, often_indirect: true}
  - {name: aiohttp, often_indirect: true}
  - {name: av, often_indirect: true}
  - {name: bs4, package: beautifulsoup4, often_indirect: true}
  - {name: click, often_indirect: true}
  - name: cv2
    package: opencv-python
    also: [opencv-python-headless, opencv-contrib-python, opencv-contrib-python-headless]
    often_indirect: true
  - {name: dotenv, package: python-dotenv, often_indirect: true}
  - {name: fastapi, often_indirect: true}
  - {name: filelock, often_indirect: true}
  - {name: ftfy, often_indirect: true}
  - {name: fvcore, often_indirect: true}
  - {name: h5py, often_indirect: true}
  - {name: httpx, often_indirect: true}
  - {name: huggingface_hub, often_indirect: true}
  - {name: hydra, package: hydra-core, often_indirect: true}
  - {name: imageio, often_indirect: true}
  - {name: iopath, often_indirect: true}
  - {name: jinja2, often_indirect: true}
  - {name: joblib, often_indirect: true}
  - {name: matplotlib, often_indirect: true}
  - {name: numba, often_indirect: true}
  - {name: numpy, often_indirect: true}
  - {name: omegaconf, often_indirect: true}
  - {name: packaging, often_indirect: true}
  - {name: pandas, often_indirect: true}
  - {name: pil, package: pillow, also: [pillow-simd], often_indirect: true}
  - {name: psutil, often_indirect: true}
  - {name: pyarrow, often_indirect: true}
  - {name: pydantic, often_indirect: true}
  - {name: regex, often_indirect: true}
  - {name: requests, often_indirect: true}
  - {name: rich, often_indirect: true}
  - {name: safetensors, often_indirect: true}
  - {name: scipy, often_indirect: true}
  - {name: sentencepiece, often_indirect: true}
  - {name: shapely, often_indirect: true}
  - {name: six, often_indirect: true}
  - {name: skimage, package: scikit-image, often_indirect: true}
  - {name: sklearn, package: scikit-learn, often_indirect: true}
  - {name: soundfile, often_indirect: true}
  - {name: sympy, often_indirect: true}
  - {name: tabulate, often_indirect: true}
  - {name: termcolor, often_indirect: true}
  - {name: tiktoken, often_indirect: true}
  - {name: tokenizers, often_indirect: true}
  - {name: tqdm, often_indirect: true}
  - {name: typer, often_indirect: true}
  - {name: uvicorn, often_indirect: true}
  - {name: yacs, often_indirect: true}
  - {name: yaml, package: pyyaml, often_indirect: true}
