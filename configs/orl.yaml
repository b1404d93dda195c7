# The MIMB paper's Table II, ORL, on stand-in features. The slow methods have fewer masks.
datasets: [orl]
protocol: {name: random-missing, ratios: [0.1, 0.3, 0.5]}
seeds: 5
methods:
  - bsv
  - concat
  - daimc
  - {name: imsc-agl, seeds: 2}
  - opimc
  - pic
  - {name: gpmvc, seeds: 1}
  - ueaf
  - {name: imvtsc-mvi, row_order: [stored, shuffled], seeds: 2}
  - mimb
  - name: mimb
    label: MIMB tuned
    grid: {lambda1: [1e-2, 1e2], lambda2: [1e-4, 1e-3]}
  - cofuse
table: mimb
