# The ELRTA paper's Tables 1-3, with every method tuned alike.
datasets: [bbcsport-544, bbcsport-544-counts, bbc4view, still-db]
seeds: 10
preprocess: paper
repairs: false
methods:
  - &tuned {name: ssc, label: SSC tuned, grid: paper, trials: 8, search_seeds: 1}
  - {<<: *tuned, name: lrr, label: LRR tuned}
  - {<<: *tuned, name: rss, label: RSS tuned}
  - {<<: *tuned, name: rmsc, label: RMSC tuned}
  - {<<: *tuned, name: dimsc, label: DiMSC tuned}
  - {<<: *tuned, name: lt-msc, label: LT-MSC tuned}
  - {<<: *tuned, name: mvcc, label: MVCC tuned}
  - {<<: *tuned, name: mlan, label: MLAN tuned}
  - {<<: *tuned, name: ecmsc, label: ECMSC tuned}
  - {<<: *tuned, name: t-svd-msc, label: t-SVD-MSC tuned, row_order: [stored, shuffled]}
  - {<<: *tuned, name: gmc, label: GMC tuned}
  - {<<: *tuned, name: lmsc, label: LMSC tuned}
  - {<<: *tuned, name: glta, label: GLTA tuned}
  - {<<: *tuned, name: glsr, label: GLSR tuned}
  - {<<: *tuned, name: etlmsc, label: ETLMSC tuned, row_order: [stored, shuffled]}
  - {<<: *tuned, name: elrta, label: ELRTA tuned, row_order: [stored, shuffled]}
table: elrta
