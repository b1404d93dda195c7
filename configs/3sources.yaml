# The MIMB paper's Table II, 3Sources, on all ten published masks.
datasets: [3sources]
protocol: {name: random-missing, ratios: [0.1, 0.3, 0.5], masks: published}
seeds: 10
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
  - {name: imvtsc-mvi, row_order: [stored, shuffled], repairs: true}
  - mimb
table: mimb
