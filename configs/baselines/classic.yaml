# The classic baselines for complete views, on the data on which their authors' programs were scored,
# and the reference rows. Each baseline's page sets our scores beside its program's.
datasets: [msrc-v1, ngs, handwritten]
protocol: {name: as-is}
seeds: 3
preprocess: paper
repairs: false
methods:
  - majority
  - random
  - view1
  - knn-spectral
  - co-reg
  - amgl
  - snf
  - fastmice
  - opmc
  - simplemkkm
  - {name: co-reg, label: Co-reg unscaled, preprocess: none, datasets: [msrc-v1, ngs]}
  - {name: amgl, label: AMGL unscaled, preprocess: none, datasets: [msrc-v1]}
  - {name: fastmice, label: FastMICE unscaled, preprocess: none, datasets: [msrc-v1]}
  - {name: snf, label: SNF on unit rows, preprocess: unit, datasets: [msrc-v1, ngs]}
metrics: [acc, nmi, ari]
table: wide
