# The AMKC paper's Tables 2-4, with the best of 20 starts of k-means by ACC.
datasets: [libras, seeds]
protocol: {name: absent-kernel, ratios: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9]}
seeds: 10
preprocess: paper
methods:
  - &best {name: zf-mkkm, best_start: 20}
  - {<<: *best, name: mf-mkkm}
  - {<<: *best, name: knn-mkkm}
  - {<<: *best, name: af-mkkm}
  - {<<: *best, name: mkkm-ik}
  - {<<: *best, name: amkc}
table: amkc
