name: qmaze
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python
  - gymnasium>=1.3
  - numba
  - numpy
  - scipy
  - ruff
  - mypy
  - pip
  - setuptools
