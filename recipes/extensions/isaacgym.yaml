# NVIDIA Isaac Gym. It is downloaded by hand, and installed from its folder python/.
version: 2

extensions:
  - name: isaacgym
    index_has: none
    metadata: {requires: [], python: ">=3.6,<3.9"}
    modules: [isaacgym]
    needs_gpu_to_import: true
    evidence: reported
    source: "public notes on the setup.py of Preview 4, whose bindings are for Python 3.6 to 3.8"
