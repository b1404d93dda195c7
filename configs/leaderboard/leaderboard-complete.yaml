# The suite `complete` of `mvclust leaderboard`: every sample has every view.
# The three deep methods run on the datasets of under 700 samples.
datasets: [bbcsport, 3sources, webkb, msrc-v1, orl-descriptors, ngs, prokaryotic, cub, yaleb-10,
           aloi-10, handwritten, landuse-21, pie, webkb-1051, dermatology, tcga-lgg]
protocol: {name: as-is}
seeds: 3
skip_unsuitable: true
max_seconds: 120
tune: {trials: 8, search_seeds: 1, max_seconds: 10, select: [other-datasets, silhouette, best]}
methods: [majority, random, view1, knn-spectral, cofuse, bsv, concat, gpmvc, daimc, opimc, pic,
          ueaf, nemo, imsc-agl, imvtsc-mvi, hcp-imsc, lsimvc, hcls-cgl, mimb, grimvc, pimvc,
          imvc-cbg, simvc-sa, fimvc-via, rise, zf-mkkm, mf-mkkm, knn-mkkm, af-mkkm, mkkm-ik, mvkc,
          tumk-elm, amkc, ee-imvc, ee-r-imvc, mkkm, elrta, etlmsc, ssc, lrr, rss, rmsc, dimsc,
          lt-msc, mvcc, mlan, ecmsc, t-svd-msc, gmc, lmsc, glta, glsr, lmvsc, fpmvs-cag, co-reg,
          amgl, snf, fastmice, opmc, simplemkkm,
          &deep {name: mflvc, seeds: 1, max_seconds: 3600,
                 datasets: [bbcsport, 3sources, webkb, msrc-v1, orl-descriptors, ngs, prokaryotic,
                            cub, yaleb-10, pie, dermatology, tcga-lgg]},
          {<<: *deep, name: gcfagg}, {<<: *deep, name: scmvc}]
table: wide
