# MKKM and TUMK-ELM on the data of the AMKC paper's Fig. 6, with no kernel absent.
datasets: [iris, libras, seeds]
protocol: {name: absent-kernel, ratios: [0]}
seeds: 3
preprocess: paper
repairs: false
methods: [mkkm, tumk-elm]
metrics: [acc]
table: amkc
