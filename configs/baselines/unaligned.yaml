# Half the samples have another sample's row in the second view, and methods are told which.
# No ratio lowers the score of the first view alone, so a method must beat that.
datasets:
  - cub
  - {card: scene-15, views: [0, 1]}
protocol: {name: unaligned, ratios: [0.5]}
seeds: 3
methods:
  - view1
  - {name: knn-spectral, label: kNN-spectral (drop), realign: drop}
  - {name: knn-spectral, label: kNN-spectral (match), realign: match}
  - {name: cofuse, label: CoFuse (drop), realign: drop}
  - {name: cofuse, label: CoFuse (match), realign: match}
metrics: [acc, nmi]
table: wide
