# The suite `large` of `mvclust leaderboard`: as `standard`, on thousands of samples.
datasets: [bdgp-2view, wikipedia, scene-15, mnist-usps, ccv, acm, citeseer]
protocol: {name: incomplete-samples, ratios: [0.5]}
seeds: 5
skip_unsuitable: true
max_seconds: 60
tune: {trials: 8, search_seeds: 1, max_seconds: 10, select: [other-datasets, silhouette, best]}
paper_rows: true
methods: [majority, random, view1, knn-spectral, cofuse, bsv, concat, gpmvc, daimc, opimc, pic,
          ueaf, nemo, imsc-agl, imvtsc-mvi, hcp-imsc, lsimvc, hcls-cgl, mimb, grimvc, pimvc,
          imvc-cbg, simvc-sa, fimvc-via, rise, zf-mkkm, mf-mkkm, knn-mkkm, af-mkkm, mkkm-ik, mvkc,
          tumk-elm, amkc, ee-imvc, ee-r-imvc]
table: wide
