# The reference line of the AMKC paper's Fig. 6: no kernel is absent.
datasets: [iris, libras, seeds]
protocol: {name: absent-kernel, ratios: [0]}
seeds: 3
preprocess: paper
repairs: false
methods: [mkkm, tumk-elm]
metrics: [acc]
table: amkc
