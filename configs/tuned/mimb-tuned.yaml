# The MIMB paper's Table II on its text data, with every method that has parameters tuned alike.
datasets: [bbcsport, 3sources]
protocol: {name: random-missing, ratios: [0.1, 0.3, 0.5], masks: published}
seeds: 5
preprocess: paper
repairs: false
methods:
  - &tuned {name: daimc, label: DAIMC tuned, grid: paper, trials: 8}
  - {<<: *tuned, name: imsc-agl, label: IMSC-AGL tuned}
  - {<<: *tuned, name: opimc, label: OPIMC tuned}
  - {<<: *tuned, name: pic, label: PIC tuned}
  - {<<: *tuned, name: gpmvc, label: GPMVC tuned}
  - {<<: *tuned, name: ueaf, label: UEAF tuned}
  - {<<: *tuned, name: imvtsc-mvi, label: IMVTSC-MVI tuned, row_order: [stored, shuffled]}
  - {<<: *tuned, name: mimb, label: MIMB tuned}
  - {<<: *tuned, name: cofuse, label: CoFuse tuned}
table: mimb
