# PyTorch comes from conda-forge, because its ordinary Linux wheel brings gigabytes of GPU code.
channels: [conda-forge]
dependencies:
  - python=3.11
  - pytorch-cpu=2.13.0
  - pip
  - pip: [-r requirements.txt]
