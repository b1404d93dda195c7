# The MIMB paper's Table II, ORL, on stand-in features.
datasets: [orl]
protocol: {name: random-missing, ratios: [0.1, 0.3, 0.5]}
seeds: 5
methods:
  - bsv
  - concat
  - daimc
  - imsc-agl
  - opimc
  - pic
  - {name: gpmvc, seeds: 2}
  - ueaf
  - {name: imvtsc-mvi, row_order: [stored, shuffled]}
  - mimb
  - name: mimb
    label: MIMB tuned
    grid: {lambda1: [1e-2, 1, 1e2], lambda2: [1e-5, 1e-4, 1e-3]}
  - cofuse
table: mimb
