# The MIMB paper's Table III, BDGP.
datasets: [bdgp]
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
  - gpmvc
  - ueaf
  - {name: imvtsc-mvi, row_order: [stored, shuffled]}
  - mimb
table: mimb
