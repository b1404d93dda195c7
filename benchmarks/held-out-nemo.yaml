# iMML's NEMO on the masks of configs/cofuse-held-out.yaml. `make bench` installs iMML; then:
#   .venv-peers/bin/mvclust run benchmarks/held-out-nemo.yaml
# CCV is left out: one fit had not finished after three minutes.
datasets: [scene-15, landuse-21, webkb, yaleb-10]
protocol: {name: random-missing, ratios: [0.3]}
seeds: 5
methods:
  - {name: "imml.cluster:NEMO", label: NEMO, preprocess: zscore, datasets: [landuse-21, webkb, yaleb-10]}
  - {name: "imml.cluster:NEMO", label: NEMO, preprocess: zscore, datasets: [scene-15], seeds: 2}
metrics: [acc]
