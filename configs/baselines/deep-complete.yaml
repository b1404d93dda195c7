# The deep methods for complete views, beside the figures that papers print for them.
# They need the extra `deep`, and minutes a fit; `--reuse stored` needs neither.
datasets: [synthetic3d, prokaryotic, cub]
protocol: {name: as-is}
seeds: 3
preprocess: paper
repairs: false
methods:
  - mflvc
  - gcfagg
  - scmvc
  - &quoted {name: quoted, label: MFLVC in GCFAgg, path: deep-complete.csv, cite: yan2023gcfagg}
  - {<<: *quoted, label: GCFAgg by its authors}
  - {<<: *quoted, label: SCMVC by its authors, cite: wu2024selfweighted}
  - &third
    <<: *quoted
    label: MFLVC in VITAL
    cite: >-
      @inproceedings{vital2024, key = {VITAL}, year = {2024},
      booktitle = {ACM International Conference on Multimedia}}
  - {<<: *third, label: GCFAgg in VITAL}
metrics: [acc, nmi]
table: wide
