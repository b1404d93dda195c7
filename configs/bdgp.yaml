# The MIMB paper's Table III, BDGP. The two methods that take minutes a fit have one mask, and
# IMVTSC-MVI only the row order that the paper used.
datasets: [bdgp]
protocol: {name: paired-preserve, ratios: [0.1, 0.3, 0.5]}
seeds: 5
methods:
  - bsv
  - concat
  - daimc
  - {name: imsc-agl, seeds: 1}
  - opimc
  - pic
  - gpmvc
  - ueaf
  - {name: imvtsc-mvi, row_order: stored, seeds: 1}
  - mimb
  - cofuse
table: mimb
