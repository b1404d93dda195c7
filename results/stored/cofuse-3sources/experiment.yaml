format: 1
name: cofuse-3sources
config:
  name: cofuse-3sources
  datasets:
  - {name: 3sources, card: 3sources}
  protocol:
    name: random-missing
    ratios: [0.1, 0.3, 0.5]
    masks: published
    shared_draw: false
    path: null
  seeds: 10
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
  3sources: {title: 3Sources, n_samples: 169, n_views: 3, n_classes: 6, sorted_by_class: false, hash: 88efcda9ba1ae1c9,
    card: 3sources, credit: 'D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles
      belong to BBC, Reuters, The Guardian; masks: Jie Wen et al.', bibtex: "@misc{data-3sources,\n  author
      = {D. Greene and P. Cunningham},\n  title = {{3Sources}},\n  howpublished = {Data set}\n}", published_as: 3sources}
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
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8a336c39815f1f64 98c711e6acf2337a f0fb52fd82c6a305 47a75b0f6fb54bec d01bd9c3a17cda15 b99f5cade322b729
      64253afc406c574d 850e7d045d509321 7a12ab5b8af99684 e964c7daed31371a
- label: cofuse
  method: cofuse
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 51e19da3ce3775a7 7fa6beb2699af613 b58bb98b20731d69 bd78de399714088d b56bd94cd9c4c642 f8e35cb59cff2c00
      892659201d400174 d03a6db9482c6eec 64c0595a5fe3a045 3a52f44ae96a1464
- label: cofuse
  method: cofuse
  dataset: 3sources
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ee83632b65ed34b5 7c7f6624ef103da7 b4ff1abe6882331e 0aa577d7c778d389 cec8a678387e65b5 8ed71e9aa68a8ba9
      772b28108aadf326 06b25e7c101f9b24 8a7a62122379b82b aaf1cfe09eaa1e70
