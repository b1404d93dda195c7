# Cells of the ELRTA paper's Tables 1-3 that stay more than 3 points below print, at other settings.
# docs/reproduction.md says what each shows.
datasets: [bbcsport-544-counts, still-db]
seeds: 1
row_order: stored
preprocess: paper
repairs: false
methods:
  - name: lt-msc
    label: LT-MSC model
    params: {form: model, lam: 1, gamma: 1}
    datasets: [bbcsport-544-counts]
  - {name: glta, label: GLTA tubal, params: {form: tubal}, datasets: [bbcsport-544-counts]}
  - name: glsr
    label: GLSR retuned
    grid: {lambda1: [0.01, 0.1, 1], lambda2: [0.01, 0.1, 1]}
    datasets: [still-db]
metrics: [acc]
table: elrta
