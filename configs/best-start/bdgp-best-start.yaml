# The MIMB paper's Table III, BDGP, with the best of 20 starts of k-means by ACC.
# IMSC-AGL and IMVTSC-MVI take over a minute a fit, and are left out.
datasets: [bdgp]
protocol: {name: paired-preserve, ratios: [0.1, 0.3, 0.5]}
seeds: 5
preprocess: paper
repairs: false
methods:
  - &best {name: bsv, best_start: 20}
  - {<<: *best, name: concat}
  - {<<: *best, name: daimc}
  - {<<: *best, name: pic}
  - {<<: *best, name: gpmvc}
  - {<<: *best, name: ueaf}
  - {<<: *best, name: mimb}
table: mimb
