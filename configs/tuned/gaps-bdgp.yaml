# Cells of the MIMB paper's Table III that stay more than 3 points below print when tuned, at other
# settings. docs/reproduction.md says what each shows.
datasets: [bdgp]
protocol: {name: paired-preserve, ratios: [0.1, 0.3, 0.5]}
seeds: 5
preprocess: paper
repairs: false
methods:
  - {name: concat, label: Concat rescaled, ratios: [0.3], grid: {preprocess: [none, zscore]}}
  - {name: daimc, label: DAIMC rescaled, ratios: [0.5], grid: {preprocess: [sample-zscore, tfidf]}}
  - {name: gpmvc, label: GPMVC stopped early, ratios: [0.1, 0.5], grid: {max_iter: [3, 10, 30]}}
  - name: imvtsc-mvi
    label: IMVTSC-MVI retuned
    ratios: [0.5]
    row_order: stored
    grid: {lambda2: [0.005, 0.03]}
  - name: mimb
    label: MIMB retuned
    ratios: [0.5]
    grid: {printed_step: [false, true], absolute_tol: [false, true]}
metrics: [acc]
