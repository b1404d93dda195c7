# The ELRTA paper's Table 1.
# Methods that depend on the order of the rows run in both orders. The slowest have one seed.
datasets: [bbc4view]
seeds: 3
methods:
  - ssc
  - {name: lrr, seeds: 1}
  - rss
  - rmsc
  - dimsc
  - {name: lt-msc, seeds: 1}
  - mvcc
  - mlan
  - {name: ecmsc, seeds: 1}
  - {name: t-svd-msc, row_order: [stored, shuffled]}
  - gmc
  - lmsc
  - {name: glta, seeds: 1}
  - glsr
  - {name: etlmsc, row_order: [stored, shuffled], seeds: 10}
  - {name: elrta, row_order: [stored, shuffled], seeds: 10}
  - name: elrta
    label: ELRTA tuned
    row_order: [stored, shuffled]
    grid: {lam: [0.005, 0.009, 0.03], beta: [0.005, 0.01, 0.02]}
  - cofuse
table: elrta
