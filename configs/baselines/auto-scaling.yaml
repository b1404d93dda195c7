# The defaults on the datasets and masks of the suite `standard`. docs/scaling.md compares them with
# the authors' scalings and algorithms, on the same seeds.
datasets: [bbcsport, 3sources, webkb, msrc-v1, orl-descriptors, ngs, prokaryotic, cub, yaleb-10,
           aloi-10, handwritten, landuse-21]
protocol: {name: incomplete-samples, ratios: [0.5]}
seeds: 5
max_seconds: 600
methods: [cofuse, bsv, concat, daimc, opimc, pic, ueaf, nemo, lsimvc, hcls-cgl, mimb, grimvc, pimvc,
          imvc-cbg, simvc-sa, fimvc-via, rise, zf-mkkm, mf-mkkm, knn-mkkm, af-mkkm, mkkm-ik,
          tumk-elm, amkc, ee-imvc, ee-r-imvc,
          {name: gpmvc, seeds: 2}, {name: imsc-agl, seeds: 2}, {name: imvtsc-mvi, seeds: 2},
          {name: hcp-imsc, seeds: 2}, {name: mvkc, seeds: 2},
          {name: pic, label: PIC (whiten), preprocess: whiten}]
table: wide
