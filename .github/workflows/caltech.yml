# Computes the two Caltech101 parts of the MIMB paper's Table III. Start it by hand.
# Unpack the artifact `caltech-results` into results/, and run `mvclust store` on each folder.
name: Caltech

on: workflow_dispatch

permissions:
  contents: read

jobs:
  # A hosted job may take six hours, so each has one dataset at one ratio.
  part:
    runs-on: ubuntu-latest
    timeout-minutes: 350
    strategy:
      fail-fast: false
      matrix:
        config: [caltech101-7, caltech101-20]
        ratio: ["0.1", "0.3", "0.5"]
    env:
      CONFIG: ${{ matrix.config }}
      RATIO: ${{ matrix.ratio }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install .
      - run: mvclust data fetch "$CONFIG"
      - run: mvclust data inspect "$CONFIG"
      - run: mvclust run "$CONFIG" --set "protocol.ratios=[$RATIO]" --out part
        timeout-minutes: 330
      # Finished runs are kept even after a failure, and the next job computes the others.
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: part-${{ matrix.config }}-${{ matrix.ratio }}
          path: part/${{ matrix.config }}

  join:
    needs: part
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 350
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install .
      - uses: actions/download-artifact@v4
        with:
          pattern: part-*
          path: parts
      - run: mvclust run caltech101-7 caltech101-20 --reuse parts --out caltech
        timeout-minutes: 330
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: caltech-results
          path: caltech
