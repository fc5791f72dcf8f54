name: qmaze
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - gymnasium=1.2.3
  - numba
  - numpy
  - scipy
  - ruff
  - mypy
