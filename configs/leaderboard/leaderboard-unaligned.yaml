# The suite `unaligned` of `mvclust leaderboard`: half the rows do not correspond.
# The datasets are every second one of `standard`, so no score has chosen them.
datasets: [bbcsport, webkb, orl-descriptors, prokaryotic, yaleb-10, handwritten, pie, dermatology]
protocol: {name: unaligned, ratios: [0.5]}
realign: match
seeds: 3
skip_unsuitable: true
max_seconds: 10
methods: [majority, random, view1, knn-spectral, cofuse, bsv, concat, gpmvc, daimc, opimc, pic,
          ueaf, nemo, imsc-agl, imvtsc-mvi, hcp-imsc, lsimvc, hcls-cgl, mimb, grimvc, pimvc,
          imvc-cbg, simvc-sa, fimvc-via, rise, zf-mkkm, mf-mkkm, knn-mkkm, af-mkkm, mkkm-ik, mvkc,
          tumk-elm, amkc, ee-imvc, ee-r-imvc, mkkm, elrta, etlmsc, ssc, lrr, rss, rmsc, dimsc,
          lt-msc, mvcc, mlan, ecmsc, t-svd-msc, gmc, lmsc, glta, glsr, lmvsc, fpmvs-cag, co-reg,
          amgl, snf, fastmice, opmc, simplemkkm]
table: wide
