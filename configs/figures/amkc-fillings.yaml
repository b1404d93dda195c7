# The AMKC paper's Fig. 6: TUMK-ELM after each filling, against AMKC.
# amkc-complete has the same method on complete kernels.
datasets: [iris, libras, seeds]
protocol: {name: absent-kernel, ratios: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9]}
seeds: 3
preprocess: paper
repairs: false
methods:
  - {name: tumk-elm, label: ZF+TUMK-ELM}
  - {name: tumk-elm, label: MF+TUMK-ELM, params: {fill: mean}}
  - {name: tumk-elm, label: KNN+TUMK-ELM, params: {fill: knn}}
  - {name: tumk-elm, label: AF+TUMK-ELM, params: {fill: alignment}}
  - amkc
metrics: [acc]
table: amkc
