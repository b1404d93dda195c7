# CANDY with half the pairs wrong, and with none, where a paper prints a figure for it.
# It needs the extra `deep`, and minutes a fit; `--reuse stored` needs neither.
datasets:
  - cub
  - {card: landuse-21, views: [1, 2]}
protocol: {name: noisy-pairs, ratios: [0.5, 0]}
seeds: 3
repairs: false
methods:
  - {name: candy, preprocess: paper, datasets: [cub], ratios: [0.5]}
  - {name: candy, preprocess: paper, datasets: [landuse-21], ratios: [0], seeds: 1}
  - view1
  - cofuse
  - name: quoted
    label: CANDY in RAC-DMVC
    path: deep-noisy-pairs.csv
    cite: >-
      @inproceedings{racdmvc2026, year = {2026}, pages = {20835--20843},
      author = {Shihao Dong and Yue Liu and Xiaotong Zhou and Yuhui Zheng and Huiying Xu and
      Xinzhong Zhu}, title = {{RAC-DMVC}: Reliability-aware contrastive deep multi-view clustering
      under multi-source noise}, booktitle = {AAAI Conference on Artificial Intelligence}}
metrics: [acc, nmi]
tables:
  - {style: wide, ratios: [0.5]}
  - {style: wide, ratios: [0]}
