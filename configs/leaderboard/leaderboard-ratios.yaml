# The suite `ratios` of `mvclust leaderboard`: quick methods of `standard`, at three more ratios.
datasets: [bbcsport, 3sources, webkb, msrc-v1, orl-descriptors, ngs, prokaryotic, cub, yaleb-10,
           aloi-10, handwritten, landuse-21, pie, webkb-1051, dermatology, tcga-lgg]
protocol: {name: incomplete-samples, ratios: [0.1, 0.3, 0.7]}
seeds: 5
skip_unsuitable: true
methods: [majority, random, view1, knn-spectral, cofuse, bsv, concat, opimc, pic, nemo, pimvc,
          imvc-cbg, simvc-sa, fimvc-via, rise, tumk-elm, ee-imvc, ee-r-imvc]
table: wide
