# The MIMB paper's Table II, BBCSport.
datasets: [bbcsport]
protocol: {name: random-missing, ratios: [0.1, 0.3, 0.5], masks: published}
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
  - {name: imvtsc-mvi, row_order: [stored, shuffled], repairs: true}
  - mimb
table: mimb
