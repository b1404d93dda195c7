# The MIMB paper's Table III, Caltech101-7. Untested: no results are stored for it.
datasets: [caltech101-7]
protocol: {name: paired-preserve, ratios: [0.1, 0.3, 0.5]}
seeds: 5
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
  - name: mimb
    label: MIMB tuned
    grid: {lambda1: [1e-2, 1, 1e2], lambda2: [1e-5, 1e-4, 1e-3]}
  - cofuse
table: mimb
