# The MIMB paper's Table II on its text data, with every method that has parameters tuned alike.
# A setting is chosen on five masks. On 3Sources it is then scored on all ten.
datasets: [bbcsport, 3sources]
protocol: {name: random-missing, ratios: [0.1, 0.3, 0.5], masks: published}
seeds: 5
preprocess: paper
repairs: false
methods:
  - &five {name: daimc, label: DAIMC tuned, grid: paper, trials: 8, datasets: [bbcsport]}
  - {<<: *five, name: imsc-agl, label: IMSC-AGL tuned}
  - {<<: *five, name: opimc, label: OPIMC tuned}
  - {<<: *five, name: pic, label: PIC tuned}
  - {<<: *five, name: gpmvc, label: GPMVC tuned}
  - {<<: *five, name: ueaf, label: UEAF tuned}
  - {<<: *five, name: imvtsc-mvi, label: IMVTSC-MVI tuned, row_order: [stored, shuffled], repairs: true}
  - {<<: *five, name: mimb, label: MIMB tuned}
  - &ten {name: daimc, label: DAIMC tuned, grid: paper, trials: 8, datasets: [3sources],
          seeds: 10, search_seeds: 5}
  - {<<: *ten, name: imsc-agl, label: IMSC-AGL tuned}
  - {<<: *ten, name: opimc, label: OPIMC tuned}
  - {<<: *ten, name: pic, label: PIC tuned}
  - {<<: *ten, name: gpmvc, label: GPMVC tuned}
  - {<<: *ten, name: ueaf, label: UEAF tuned}
  - {<<: *ten, name: imvtsc-mvi, label: IMVTSC-MVI tuned, row_order: [stored, shuffled], repairs: true}
  - {<<: *ten, name: mimb, label: MIMB tuned}
table: mimb
