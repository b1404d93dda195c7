# The defaults on the datasets and masks of the suite `standard`. docs/scaling.md compares them with
# the authors' scalings.
datasets: [bbcsport, 3sources, webkb, msrc-v1, orl-descriptors, ngs, prokaryotic, cub, yaleb-10,
           aloi-10, handwritten, landuse-21]
protocol: {name: incomplete-samples, ratios: [0.5]}
seeds: 5
methods: [cofuse, bsv, concat, gpmvc, daimc, opimc, pic, ueaf, nemo, imsc-agl, imvtsc-mvi, hcp-imsc,
          lsimvc, hcls-cgl, mimb, grimvc, pimvc, imvc-cbg, simvc-sa, fimvc-via, rise, zf-mkkm,
          mf-mkkm, knn-mkkm, af-mkkm, mkkm-ik, mvkc, tumk-elm, amkc, ee-imvc, ee-r-imvc,
          {name: pic, label: PIC (whiten), preprocess: whiten}]
table: wide
