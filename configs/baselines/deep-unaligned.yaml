# SURE on half-aligned views, beside the figures that papers print for it.
# It needs the extra `deep`, and minutes a fit; `--reuse stored` needs neither.
datasets: [cub, dermatology]
protocol: {name: unaligned, ratios: [0.5]}
seeds: 3
repairs: false
methods:
  - {name: sure, preprocess: paper, datasets: [cub]}
  - {name: sure, preprocess: paper, datasets: [dermatology], seeds: 1}
  - view1
  - {name: cofuse, label: CoFuse (match), realign: match}
  - name: quoted
    label: SURE in VITAL
    path: deep-unaligned.csv
    cite: >-
      @inproceedings{vital2024, key = {VITAL}, year = {2024},
      booktitle = {ACM International Conference on Multimedia}}
  - name: quoted
    label: SURE in CPMN
    path: deep-unaligned.csv
    cite: >-
      @inproceedings{cpmn2025, key = {CPMN}, year = {2025},
      booktitle = {Advances in Neural Information Processing Systems}}
metrics: [acc, nmi]
table: wide
