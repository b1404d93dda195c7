format: 1
name: cofuse-held-out
config:
  name: cofuse-held-out
  datasets:
  - {name: cub, card: cub}
  - {name: aloi-10, card: aloi-10}
  - {name: wikipedia, card: wikipedia}
  - {name: bdgp-2view, card: bdgp-2view}
  - {name: mnist-usps, card: mnist-usps}
  - {name: hdigit, card: hdigit}
  protocol:
    name: incomplete-samples
    ratios: [0.5]
    masks: generated
    shared_draw: false
    path: null
  seeds: 5
  repeats: 1
  row_order: [shuffled]
  methods:
  - {name: cofuse}
  - name: cofuse
    label: Plain
    params: {plain: true}
  skip_unsuitable: false
  metrics: [acc]
  table: wide
provenance:
  versions: {mvclust: 0.2.0.dev0, python: 3.11.7, numpy: 2.4.6, scipy: 1.17.1, scikit-learn: 1.9.1}
  platform: Linux x86_64
datasets:
  cub: {title: CUB, n_samples: 600, n_views: 2, n_classes: 10, sorted_by_class: true, hash: 2261c772ccc928bf,
    card: cub, credit: 'C. Wah et al. (Caltech-UCSD Birds); features: C. Zhang et al. 2019 (CPM-Nets)',
    bibtex: "@misc{data-cub,\n  author = {C. Wah and others},\n  title = {{CUB}},\n  howpublished = {Data
      set}\n}"}
  aloi-10: {title: ALOI-10, n_samples: 1079, n_views: 4, n_classes: 10, sorted_by_class: true, hash: 580056056ecc0f44,
    card: aloi-10, credit: 'J.-M. Geusebroek, G. Burghouts, A. Smeulders (ALOI)', bibtex: "@misc{data-aloi-10,\n
      \ author = {J.-M. Geusebroek and G. Burghouts and A. Smeulders},\n  title = {{ALOI-10}},\n  howpublished
      = {Data set}\n}"}
  wikipedia: {title: Wikipedia, n_samples: 2866, n_views: 2, n_classes: 10, sorted_by_class: false, hash: 347441095b4f4b25,
    card: wikipedia, credit: N. Rasiwasia et al. 2010, bibtex: "@misc{data-wikipedia,\n  author = {N.
      Rasiwasia and others},\n  title = {{Wikipedia}},\n  howpublished = {Data set}\n}"}
  bdgp-2view: {title: BDGP-2view, n_samples: 2500, n_views: 2, n_classes: 5, sorted_by_class: true, hash: b6e342ceb841822a,
    card: bdgp-2view, credit: 'Berkeley Drosophila Genome Project; X. Cai, H. Wang, H. Huang, C. Ding
      2012', bibtex: "@article{cai2012joint,\n  author = {Xiao Cai and Hua Wang and Heng Huang and Chris
      Ding},\n  title = {{Joint stage recognition and anatomical annotation of drosophila gene expression
      patterns}},\n  journal = {Bioinformatics},\n  volume = {28},\n  number = {12},\n  pages = {i16--i24},\n
      \ year = {2012}\n}"}
  mnist-usps: {title: MNIST-USPS, n_samples: 5000, n_views: 2, n_classes: 10, sorted_by_class: false,
    hash: 2a5dd6e84181c237, card: mnist-usps, credit: 'Y. LeCun, C. Cortes, C. Burges (MNIST); J. Hull
      (USPS); pairing: X. Peng et al. 2019', bibtex: "@misc{data-mnist-usps,\n  author = {Y. LeCun and
      C. Cortes and C. Burges and J. Hull},\n  title = {{MNIST-USPS}},\n  howpublished = {Data set}\n}"}
  hdigit: {title: Hdigit, n_samples: 10000, n_views: 2, n_classes: 10, sorted_by_class: true, hash: 8cd3629911baa3f5,
    card: hdigit, credit: 'Y. LeCun, C. Cortes, C. Burges (MNIST); J. Hull (USPS)', bibtex: "@misc{data-hdigit,\n
      \ author = {Y. LeCun and C. Cortes and C. Burges and J. Hull},\n  title = {{Hdigit}},\n  howpublished
      = {Data set}\n}"}
methods:
  cofuse:
    title: CoFuse
    origin: ours
    preprocess: none
    chosen_on: [bbcsport, 3sources, 3sources-416, bbc4view, bbcsport-544, bbcsport-544-counts, ngs, reuters-1200,
      bdgp, handwritten, still-db, orl, 100leaves, prokaryotic, msrc-v1, webkb, orl-descriptors, yaleb-10,
      landuse-21, scene-15, ccv, bbc-2225, iris, seeds, libras, isolet]
cells:
- label: cofuse
  method: cofuse
  dataset: cub
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7b96ea9aae9458e9 92ed8679efdf9c18 23192c7077900b5e 8d05137b9cd0c610 aaadf1ad2fae9339
- label: cofuse
  method: cofuse
  dataset: aloi-10
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: d98af12fd3f5195c cf6eb1447b67b780 262f0f6ba26f9ad3 2e250b2b492516e9 7bdb14fbfd6d4c52
- label: cofuse
  method: cofuse
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 69fa8107780916ea 90a0c3258b82a77c a8ccd823095bdd79 6e1d30ed57b82562 7bea77d168b20bd6
- label: cofuse
  method: cofuse
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 58ae437da809ed9a 96d2b02116b76926 65452ddb8b50aaed 77984c47541c1ce6 ad708bf63edb7d28
- label: cofuse
  method: cofuse
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: be3837ba8aaea1ea 666526a36e887241 45b3486e7a3e5b60 a4aa92c21bad3114 cfae4417524c641e
- label: cofuse
  method: cofuse
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a8844d5a57306196 e22a91efab7f1908 bd6a97827fc7b932 4e46da3b31d3f873 3b9757875b34a320
- label: Plain
  method: cofuse
  dataset: cub
  ratio: 0.5
  row_order: shuffled
  params: {plain: true}
  select: best
  points:
  - grid: {}
    view: null
    keys: 70c8f1cb87a4cb47 eac88c59d05639df c97e77cd19d2bdc9 3265be17c5fd85b8 2073b580d7c5dad9
- label: Plain
  method: cofuse
  dataset: aloi-10
  ratio: 0.5
  row_order: shuffled
  params: {plain: true}
  select: best
  points:
  - grid: {}
    view: null
    keys: 95e50241c4faa295 780e03bb43e7e2a4 463cf2b44eb63afb fbdedb5bebb51cd4 c74707a0e5bfa867
- label: Plain
  method: cofuse
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {plain: true}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7f7e45e400c32b3b 8e6923b8c101941e d9dbbca4c685696a 5b2003025b92cb87 cbb75cc4d3f671e3
- label: Plain
  method: cofuse
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {plain: true}
  select: best
  points:
  - grid: {}
    view: null
    keys: 196a07dfd9f507b8 af2a307726b7453e c3261a34cc82d0e5 f742cee0cd2af171 2011f6edc308e157
- label: Plain
  method: cofuse
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {plain: true}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6cf6c6ed4385931c 4ed349991bd55aa0 07d26b66886105b6 3de95d686d5a8f1e 2f5fdd07a7eeafe9
- label: Plain
  method: cofuse
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {plain: true}
  select: best
  points:
  - grid: {}
    view: null
    keys: 780291cfed5ec21c d266068c11d963f3 50a73eadf89009ef 8ba8529507655b1a f18d28041f7977e0
