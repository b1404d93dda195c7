# The data of the config `unaligned`, but no method is told which samples are scrambled.
datasets:
  - cub
  - {card: scene-15, views: [0, 1]}
protocol: {name: noisy-pairs, ratios: [0.5]}
seeds: 3
methods: [view1, knn-spectral, cofuse]
metrics: [acc, nmi]
table: wide
