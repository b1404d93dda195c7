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
    timeout-minutes: 25
    env:
      # A repository variable with the index of PyTorch's CPU builds; `.ci/run` refuses a CUDA one.
      PIP_EXTRA_INDEX_URL: ${{ vars.TORCH_CPU_INDEX }}
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory '*'
      - uses: actions/cache@v4
        with:
          path: .datasets
          key: datasets-${{ hashFiles('datasets/*.yaml') }}
      - run: .ci/run
