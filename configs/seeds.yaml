# The AMKC paper's Tables 2-4, Seeds, with its 10 masks and 20 final k-means.
datasets: [seeds]
protocol: {name: absent-kernel, ratios: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9]}
seeds: 10
repeats: 20
preprocess: paper
methods: [zf-mkkm, mf-mkkm, knn-mkkm, af-mkkm, mkkm-ik, amkc]
table: amkc
