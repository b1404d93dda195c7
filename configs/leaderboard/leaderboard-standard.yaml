# The suite `standard` of `mvclust leaderboard`: half the samples lack some views.
datasets: [bbcsport, 3sources, webkb, msrc-v1, orl-descriptors, ngs, prokaryotic, cub, yaleb-10,
           aloi-10, handwritten, landuse-21, pie, webkb-1051, dermatology, tcga-lgg]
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
