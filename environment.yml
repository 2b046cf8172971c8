name: perceptron-lab
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=3.1.58
  - cmake=4.4
  - ninja=1.13
  - xsimd=14.2
  - fast_float=8.1
  - nodejs=24
  - cxx-compiler=2.0
  - catch2=3.16
  - clang-tools=19.1
  - hugo=0.162
  - ruff=0.16
