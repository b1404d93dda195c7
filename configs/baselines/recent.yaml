# The recent baselines, on the masks on which their authors' programs were scored.
# Each method's page sets the two side by side.
datasets: [msrc-v1, ngs, handwritten]
protocol: {name: random-missing, ratios: [0.3]}
seeds: 3
preprocess: paper
repairs: false
methods:
  - fimvc-via
  - imvc-cbg
  - simvc-sa
  - rise
  - {name: lmvsc, impute: mean}
  - {name: fpmvs-cag, impute: mean}
  - pimvc
  - lsimvc
  - hcls-cgl
  - {name: hcp-imsc, datasets: [msrc-v1, ngs]}
  - nemo
  - ee-imvc
  - ee-r-imvc
metrics: [acc, nmi, ami]
