# Cells of the ELRTA paper's Tables 1-3 that stay more than 3 points below print, at other settings.
# docs/reproduction.md says what each shows.
datasets: [bbc4view, bbcsport-544-counts, still-db]
seeds: 1
row_order: stored
methods:
  - name: rss
    label: RSS retuned
    grid: {lam: [0.1, 1], gamma: [0.1, 1]}
    datasets: [bbc4view]
  - {name: rmsc, label: RMSC unit, preprocess: unit, datasets: [bbc4view, bbcsport-544-counts]}
  - {name: mlan, label: MLAN retuned, grid: {n_neighbors: [9, 20, 30]}, datasets: [bbc4view]}
  - name: lt-msc
    label: LT-MSC model
    params: {form: model, lam: 1, gamma: 1}
    datasets: [bbcsport-544-counts]
  - {name: glta, label: GLTA tubal, params: {form: tubal}, datasets: [bbcsport-544-counts]}
  - name: glsr
    label: GLSR retuned
    grid: {lambda1: [0.01, 0.1, 1], lambda2: [0.01, 0.1, 1]}
    datasets: [bbc4view, still-db]
metrics: [acc]
table: elrta
