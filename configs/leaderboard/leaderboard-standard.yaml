# The suite `standard` of `mvclust leaderboard`. docs/leaderboard.md has its rules and its ranking.
datasets: [bbcsport, 3sources, webkb, msrc-v1, orl-descriptors, ngs, prokaryotic, cub, yaleb-10,
           aloi-10, handwritten, landuse-21]
protocol: {name: incomplete-samples, ratios: [0.5]}
seeds: 5
skip_unsuitable: true
max_seconds: 600
tune:
  trials: 8
  preprocess: [unit, zscore]
  select: [other-datasets, silhouette, best]
  max_seconds: 10
preprocess: paper
repairs: false
methods: [cofuse, bsv, concat, gpmvc, daimc, opimc, pic, ueaf, nemo, imsc-agl, imvtsc-mvi, hcp-imsc,
          lsimvc, hcls-cgl, mimb, grimvc, pimvc, imvc-cbg, simvc-sa, fimvc-via, rise, zf-mkkm,
          mf-mkkm, knn-mkkm, af-mkkm, mkkm-ik, mvkc, tumk-elm, amkc, ee-imvc, ee-r-imvc,
          {name: divide, seeds: 3}]
table: wide
