# Run with: mvclust run experiment.yaml
name: my-experiment       # results go to results/my-experiment/

datasets:                 # names from `mvclust data list`, or your own files
  - name: example
    path: example.npz     # relative to this file; .mat, .npz, .csv, .tsv or .xlsx
  # - bbcsport

protocol:
  name: random-missing    # or paired-preserve, incomplete-samples, absent-kernel, as-is, from-file
  ratios: [0.1, 0.3]      # here, the share removed from each view

seeds: 5                  # masks per ratio; `mvclust table --significance` needs more, such as 10

preprocess: auto          # the built-in methods' scaling; `paper` gives each its authors' own

methods:                  # `mvclust methods` lists the built-in ones
  - concat
  - cofuse
  - name: my_method.py:MyMethod   # naming a file runs its code
    label: Mine
    params: {n_components: 4}
    # grid: {n_components: [2, 4, 8]}   # in place of params; the table says that labels chose

metrics: [acc, nmi, purity]
table: mimb               # the layout: mimb, amkc, elrta, wide or ablation
