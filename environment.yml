# From this folder: conda env create -f environment.yml, then conda activate last-coin.
name: last-coin
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.9.18,<0.12
  - babel>=2.14
  - cloudpickle>=3.0
  - ipython>=8.18,<10
  - ipywidgets>=8.1,<9
  - jupyterlab>=4.5,<4.8
  - markupsafe>=2.1
  - matplotlib-base>=3.9
  - nbconvert-core>=7.16.6,<7.18
  - nbformat>=5.10
  - nbval>=0.11
  - numpy>=2.0
  - psutil>=5.9
  - pygments>=2.17
  - pip
  - pip:
      - -e .[slides]
