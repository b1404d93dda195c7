# Cells of the ELRTA paper's Tables 1-3 that fall more than 5 points below print, at other settings.
datasets: [bbc4view, bbcsport-544, bbcsport-544-counts, still-db]
seeds: 1
row_order: stored
methods:
  - {name: rmsc, label: RMSC unit, preprocess: unit, datasets: [bbc4view, bbcsport-544-counts]}
  - {name: mlan, label: MLAN tuned, grid: {n_neighbors: [9, 20, 30]}, datasets: [bbc4view]}
  - name: lt-msc
    label: LT-MSC model
    params: {form: model, lam: 1, gamma: 1}
    datasets: [bbcsport-544, bbcsport-544-counts]
  - {name: glta, label: GLTA tubal, params: {form: tubal}, datasets: [bbcsport-544-counts]}
  - name: glsr
    label: GLSR tuned
    grid: {lambda1: [0.01, 0.1, 1], lambda2: [0.01, 0.1, 1]}
    datasets: [still-db]
  - name: etlmsc
    label: ETLMSC tuned
    grid: {lam: [0.015, 0.02, 0.025, 0.03]}
    datasets: [still-db]
metrics: [acc]
table: elrta
