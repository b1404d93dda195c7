# The MIMB paper's Table II, BBCSport, with the best of 20 starts of k-means by ACC.
datasets: [bbcsport]
protocol: {name: random-missing, ratios: [0.1, 0.3, 0.5], masks: published}
seeds: 5
preprocess: paper
repairs: false
methods:
  - &best {name: bsv, best_start: 20}
  - {<<: *best, name: concat}
  - {<<: *best, name: daimc}
  - {<<: *best, name: imsc-agl}
  - {<<: *best, name: pic}
  - {<<: *best, name: gpmvc}
  - {<<: *best, name: ueaf}
  - {<<: *best, name: imvtsc-mvi, row_order: stored, repairs: true}
  - {<<: *best, name: mimb}
table: mimb
