# The MIMB paper's Table III, BDGP. The slow methods have one mask.
# IMVTSC-MVI takes over 10 minutes a run, so it has only the row order that the paper used.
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
  - {name: gpmvc, seeds: 1}
  - {name: ueaf, seeds: 1}
  - {name: imvtsc-mvi, row_order: stored, seeds: 1}
  - {name: mimb, seeds: 1}
  - name: mimb
    label: MIMB tuned
    seeds: 1
    grid: {lambda1: [1e-2, 1e2], lambda2: [1e-4, 1e-3]}
  - cofuse
table: mimb
