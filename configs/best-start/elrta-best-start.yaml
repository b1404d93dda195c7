# The ELRTA paper's Tables 1-3, with the best of 20 starts of k-means by ACC.
datasets: [bbc4view, bbcsport-544, still-db]
seeds: 10
preprocess: paper
methods:
  - &best {name: ssc, best_start: 20}
  - {<<: *best, name: lrr}
  - {<<: *best, name: rss}
  - {<<: *best, name: rmsc}
  - {<<: *best, name: dimsc}
  - {<<: *best, name: lt-msc}
  - {<<: *best, name: ecmsc}
  - {<<: *best, name: t-svd-msc, row_order: stored}
  - {<<: *best, name: lmsc}
  - {<<: *best, name: glta}
  - {<<: *best, name: glsr}
  - {<<: *best, name: etlmsc, row_order: stored}
  - {<<: *best, name: elrta, row_order: stored}
table: elrta
