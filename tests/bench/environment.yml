name: perceptron-lab-peers
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.11
  - scikit-learn=1.9
  - mlpack=4.7
  - scipy=1
