format: 1
name: cofuse-bdgp
config:
  name: cofuse-bdgp
  datasets:
  - {name: bdgp, card: bdgp}
  protocol:
    name: paired-preserve
    ratios: [0.1, 0.3, 0.5]
    masks: generated
    shared_draw: false
    path: null
  seeds: 5
  repeats: 1
  row_order: [shuffled]
  methods:
  - {name: cofuse}
  skip_unsuitable: false
  metrics: [acc, nmi]
  table: mimb
provenance:
  versions: {mvclust: 0.1.0, python: 3.11.7, numpy: 2.4.6, scipy: 1.17.1, scikit-learn: 1.9.1}
  platform: Linux x86_64
datasets:
  bdgp: {title: BDGP, n_samples: 2500, n_views: 3, n_classes: 5, sorted_by_class: true, hash: d9c402f9a8b3ce70,
    card: bdgp, credit: 'Berkeley Drosophila Genome Project; X. Cai, H. Wang, H. Huang, C. Ding 2012',
    bibtex: "@article{cai2012joint,\n  author = {Xiao Cai and Hua Wang and Heng Huang and Chris Ding},\n
      \ title = {{Joint stage recognition and anatomical annotation of drosophila gene expression patterns}},\n
      \ journal = {Bioinformatics},\n  volume = {28},\n  number = {12},\n  pages = {i16--i24},\n  year
      = {2012}\n}", published_as: bdgp}
methods:
  cofuse:
    title: CoFuse
    origin: ours
    preprocess: none
    chosen_on: [bbcsport, 3sources, 3sources-416, bbc4view, bbcsport-544, bbcsport-544-counts, ngs, reuters-1200,
      bdgp, handwritten, still-db, orl, 100leaves, prokaryotic, msrc-v1]
cells:
- label: cofuse
  method: cofuse
  dataset: bdgp
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 583d0a5f907aa891 bcd95b537b5e7bba 95f087f97ab3f909 abe4a65b64d3e5dc ceba54e1a7086094
- label: cofuse
  method: cofuse
  dataset: bdgp
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: daf56e9c2def9018 560b4405611f00ea 5dd23cccdf9d6dfb 9f43a007e7da2f76 5369771407f79197
- label: cofuse
  method: cofuse
  dataset: bdgp
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1be517ff368b6e41 a1673816d2934cd8 1495342b7af301bf 21d9e853cb311d8d baf8d9081cdb869d
