# The ELRTA paper's Table 1.
# Methods that depend on the order of the rows run in both orders.
datasets: [bbc4view]
seeds: 10
preprocess: paper
methods:
  - ssc
  - lrr
  - rss
  - rmsc
  - dimsc
  - lt-msc
  - mvcc
  - mlan
  - ecmsc
  - {name: t-svd-msc, row_order: [stored, shuffled]}
  - gmc
  - lmsc
  - glta
  - glsr
  - {name: etlmsc, row_order: [stored, shuffled]}
  - {name: elrta, row_order: [stored, shuffled]}
table: elrta
