# The suite `large` of `mvclust leaderboard`. docs/leaderboard.md has its rules and its ranking.
datasets: [bdgp-2view, wikipedia, scene-15, mnist-usps, ccv, hdigit]
protocol: {name: incomplete-samples, ratios: [0.5]}
seeds: 5
skip_unsuitable: true
max_seconds: 60
tune:
  trials: 8
  preprocess: [unit, zscore]
  select: [other-datasets, silhouette, best]
  max_seconds: 10
  search_seeds: 1
preprocess: paper
repairs: false
methods: [cofuse, bsv, concat, gpmvc, daimc, opimc, pic, ueaf, nemo, imsc-agl, imvtsc-mvi, hcp-imsc,
          lsimvc, hcls-cgl, mimb, grimvc, pimvc, imvc-cbg, simvc-sa, fimvc-via, rise, zf-mkkm,
          mf-mkkm, knn-mkkm, af-mkkm, mkkm-ik, mvkc, tumk-elm, amkc, ee-imvc, ee-r-imvc]
table: wide
