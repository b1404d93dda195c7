# The suite `quick` of `mvclust leaderboard`: the first six datasets of `standard`.
datasets: [bbcsport, 3sources, webkb, msrc-v1, orl-descriptors, ngs]
protocol: {name: incomplete-samples, ratios: [0.5]}
seeds: 5
skip_unsuitable: true
max_seconds: 600
tune: {trials: 8, search_seeds: 1, max_seconds: 10, select: [other-datasets, silhouette, best]}
paper_rows: true
methods: [majority, random, view1, knn-spectral, cofuse, bsv, concat, daimc, opimc, pic, ueaf, nemo,
          lsimvc, hcls-cgl, mimb, grimvc, pimvc, imvc-cbg, simvc-sa, fimvc-via, rise, zf-mkkm,
          mf-mkkm, knn-mkkm, af-mkkm, mkkm-ik, tumk-elm, amkc, ee-imvc, ee-r-imvc,
          gpmvc, imsc-agl, imvtsc-mvi, hcp-imsc, mvkc, {name: divide, seeds: 2}]
table: wide
