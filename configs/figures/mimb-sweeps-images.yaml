# The MIMB paper's Figs. 3-6 on its image datasets. No results are stored for it.
datasets: [bdgp, caltech101-7]
protocol: {name: paired-preserve, ratios: [0.3]}
seeds: 1
preprocess: paper
repairs: false
methods:
  - {name: mimb, label: MIMB lambda1, grid: {lambda1: [1e-2, 1e-1, 1, 1e1, 1e2, 1e3, 1e4]}}
  - {name: mimb, label: MIMB beta, grid: {beta: [1e-4, 1e-2, 1, 1e2, 1e4]}}
  - {name: mimb, label: MIMB r, grid: {r: [2, 3, 4, 5, 6, 7, 8]}}
  - name: mimb
    label: MIMB lambda2 and lambda3
    grid:
      lambda2: [1e-7, 1e-6, 1e-5, 1e-4, 1e-3]
      lambda3: [1e-7, 1e-6, 1e-5, 1e-4, 1e-3]
