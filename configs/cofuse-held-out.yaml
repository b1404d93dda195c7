# Datasets that CoFuse had never been run on when it was frozen. iMML's NEMO runs on the same
# masks with benchmarks/held-out-nemo.yaml.
datasets: [scene-15, landuse-21, ccv, webkb, yaleb-10]
protocol: {name: random-missing, ratios: [0.3]}
seeds: 5
methods: [concat, pic, opimc, cofuse]
