name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    container: python:3.11-bookworm
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory '*'
      - uses: actions/cache@v4
        with:
          path: .datasets
          key: datasets-${{ hashFiles('datasets/*.yaml') }}
      - name: Install the CPU build of PyTorch, since pip would take one for CUDA
        run: |
          make .venv/installed-dev
          .venv/bin/pip install uv
          .venv/bin/uv pip install --python .venv --torch-backend cpu torch==2.13.0
      - run: .ci/run

  starter:
    strategy:
      fail-fast: false
      matrix:
        system: [macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install .
      - run: mvclust init demo
        working-directory: ${{ runner.temp }}
      - run: mvclust run demo/experiment.yaml
        working-directory: ${{ runner.temp }}
