# The table of the deep-learning papers: two views, with half the samples lacking one, or none.
# The deep methods need the extra `deep`, and minutes a fit; `--reuse stored` needs neither.
datasets:
  - cub
  - {card: landuse-21, views: [1, 2]}
  - {card: scene-15, views: [0, 1]}
protocol: {name: incomplete-samples, ratios: [0.5, 0]}
seeds: 3
preprocess: paper
repairs: false
# On two views DCP is COMPLETER. Their `n_components` here are their authors' for LandUse-21.
methods:
  - {name: completer, ratios: [0.5], datasets: [cub, scene-15]}
  - {name: completer, ratios: [0.5], datasets: [landuse-21], params: {n_components: 64}}
  - {name: proimp, ratios: [0.5]}
  - {name: divide, ratios: [0.5]}
  - &once {name: cpspan, ratios: [0.5], seeds: 1, datasets: [cub, landuse-21]}
  - {<<: *once, name: dvimc}
  - {<<: *once, name: dsimvc}
  - {<<: *once, name: dcp, params: {n_components: 40}}
  - pic
  - nemo
  - fimvc-via
  - cofuse
  # From the results sheet in DCP's repository, and from one run in the README of ProImp's.
  - &quoted {name: quoted, label: DCP by its authors, path: two-views.csv, cite: lin2023dual}
  - {<<: *quoted, label: ProImp by its authors, cite: li2023incomplete}
  - &third
    <<: *quoted
    label: DIVIDE in RAC-DMVC
    cite: >-
      @inproceedings{racdmvc2026, key = {RAC-DMVC}, year = {2026}, note = {Table 1, page 20839},
      author = {Shihao Dong and Yue Liu and Xiaotong Zhou and Yuhui Zheng and Huiying Xu and
      Xinzhong Zhu},
      title = {{RAC-DMVC}: Reliability-aware contrastive deep multi-view clustering under
      multi-source noise}, booktitle = {AAAI Conference on Artificial Intelligence}}
  - {<<: *third, label: ProImp in RAC-DMVC}
  - {<<: *third, label: DSIMVC in RAC-DMVC}
metrics: [acc, nmi, ari]
tables:
  - {style: wide, ratios: [0.5]}
  - {style: wide, ratios: [0]}
