# Cells of the MIMB paper's Table II that stay more than 3 points below print when tuned, at other
# settings. docs/reproduction.md says what each shows.
datasets: [bbcsport, 3sources]
protocol: {name: random-missing, ratios: [0.1, 0.3, 0.5], masks: published}
seeds: 5
preprocess: paper
repairs: false
methods:
  - name: daimc
    label: DAIMC retuned
    datasets: [3sources]
    ratios: [0.5]
    grid: {alpha: [1e-4, 1, 1e2], beta: [1e-2, 1, 1e4]}
  - name: opimc
    label: OPIMC retuned
    grid: {alpha: [1, 10, 100], chunk_size: [30, 169], n_passes: [1, 5]}
  - name: ueaf
    label: UEAF retuned
    datasets: [3sources]
    ratios: [0.1]
    grid: {lambda1: [0.01, 10], lambda2: [0.01, 1]}
  - name: imvtsc-mvi
    label: IMVTSC-MVI retuned
    ratios: [0.1]
    row_order: stored
    grid: {lambda2: [0.003, 0.03, 0.1]}
  - name: mimb
    label: MIMB retuned
    grid: {printed_step: [false, true], absolute_tol: [false, true]}
metrics: [acc]
