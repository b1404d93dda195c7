# Run with: mvclust run experiment.yaml
name: my-experiment       # results go to results/my-experiment/

datasets:                 # names from `mvclust data list`, or your own files
  - name: example
    path: example.npz     # relative to this file; .mat, .npz, .csv, .tsv or .xlsx
  # - bbcsport

protocol:
  name: random-missing    # or paired-preserve, incomplete-samples, absent-kernel, as-is, from-file
  ratios: [0.1, 0.3]      # here, the share removed from each view

seeds: 5                  # repetitions with other missing views. Use 10 for significance tests

preprocess: auto          # the scaling for the built-in methods. `paper` uses their authors' own

methods:                  # `mvclust methods` lists the built-in ones
  - concat
  - cofuse
  - name: my_method.py:MyMethod   # naming a file runs its code
    label: Mine
    params: {n_components: 4}
    # grid: {n_components: [2, 4, 8]}   # in place of params, to tune with the labels

metrics: [acc, nmi, purity]
table: mimb               # the layout: mimb, amkc, elrta, wide or ablation
