# The MIMB paper's Table III, BDGP, with the methods tuned alike.
# IMSC-AGL and IMVTSC-MVI take over a minute a fit, and are not tuned.
datasets: [bdgp]
protocol: {name: paired-preserve, ratios: [0.1, 0.3, 0.5]}
seeds: 5
preprocess: paper
repairs: false
methods:
  - &tuned {name: daimc, label: DAIMC tuned, grid: paper, trials: 8, search_seeds: 1}
  - {<<: *tuned, name: opimc, label: OPIMC tuned}
  - {<<: *tuned, name: pic, label: PIC tuned}
  - {<<: *tuned, name: gpmvc, label: GPMVC tuned}
  - {<<: *tuned, name: ueaf, label: UEAF tuned}
  - {<<: *tuned, name: mimb, label: MIMB tuned}
table: mimb
