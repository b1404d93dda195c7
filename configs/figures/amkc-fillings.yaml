# The AMKC paper's Fig. 6: TUMK-ELM after each filling and on complete kernels, against AMKC.
datasets: [iris, libras, seeds]
protocol: {name: absent-kernel, ratios: [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9]}
seeds: 3
preprocess: paper
repairs: false
methods:
  - {name: tumk-elm, label: TUMK-ELM with nothing absent, ratios: [0]}
  - &filled {name: tumk-elm, label: ZF+TUMK-ELM, ratios: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9]}
  - {<<: *filled, label: MF+TUMK-ELM, params: {fill: mean}}
  - {<<: *filled, label: KNN+TUMK-ELM, params: {fill: knn}}
  - {<<: *filled, label: AF+TUMK-ELM, params: {fill: alignment}}
  - {<<: *filled, name: amkc, label: null}
metrics: [acc]
table: amkc
