# The ELRTA paper's Fig. 3: its grid of λ and β, in both row orders.
datasets: [bbcsport-544, still-db]
seeds: 1
row_order: [stored, shuffled]
preprocess: paper
repairs: false
methods:
  - name: elrta
    label: ELRTA sweep
    grid:
      lam: [0.001, 0.005, 0.01, 0.05, 0.1, 0.2, 0.4, 0.5]
      beta: [0.01, 0.05, 0.1, 0.5, 1, 10]
metrics: [acc]
table: elrta
