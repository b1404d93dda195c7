# The MIMB paper's Table II, ORL, on stand-in features.
datasets: [orl]
protocol: {name: random-missing, ratios: [0.1, 0.3, 0.5]}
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
  - gpmvc
  - ueaf
  - {name: imvtsc-mvi, row_order: [stored, shuffled]}
  - mimb
table: mimb
