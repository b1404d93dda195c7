# GRIMVC, which the MIMB paper cites but leaves out of its tables.
datasets: [bbcsport, 3sources]
protocol: {name: random-missing, ratios: [0.1, 0.3, 0.5], masks: published}
seeds: 5
preprocess: paper
repairs: false
methods: [grimvc]
