# The MIMB paper's Table III, Caltech101-20. The file could not be had, so no results are stored.
datasets: [caltech101-20]
protocol: {name: paired-preserve, ratios: [0.1, 0.3, 0.5]}
seeds: 5
preprocess: paper
repairs: false
methods:
  - bsv
  - concat
  - daimc
  - imsc-agl
  - opimc
  - pic
  - {name: gpmvc, preprocess: shifted-sum}  # It needs non-negative views, and these may not be.
  - ueaf
  - {name: imvtsc-mvi, row_order: [stored, shuffled]}
  - mimb
table: mimb
