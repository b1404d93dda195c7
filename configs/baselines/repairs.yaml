# The defaults where the published methods collapse. docs/scaling.md has the scores.
datasets: [bbcsport, 3sources, cub]
protocol: {name: incomplete-samples, ratios: [0.5]}
seeds: 3
methods:
  - {name: divide, datasets: [bbcsport, 3sources]}
  - {name: dvimc, datasets: [cub], seeds: 1}
metrics: [acc]
table: wide
