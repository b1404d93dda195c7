format: 1
name: cofuse-as-is
config:
  name: cofuse-as-is
  datasets:
  - {name: bbc4view, card: bbc4view}
  - {name: bbcsport-544, card: bbcsport-544}
  - {name: bbcsport-544-counts, card: bbcsport-544-counts}
  - {name: still-db, card: still-db}
  - {name: 3sources-416, card: 3sources-416}
  - {name: bbc-2225, card: bbc-2225}
  protocol: {name: as-is, ratios: null, masks: generated, shared_draw: false, path: null}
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
  bbc4view: {title: BBC4view, n_samples: 685, n_views: 4, n_classes: 5, sorted_by_class: true, hash: 68f2969c2b00c9bd,
    card: bbc4view, credit: 'D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles
      belong to the BBC', bibtex: "@misc{data-bbc4view,\n  author = {D. Greene and P. Cunningham},\n  title
      = {{BBC4view}},\n  howpublished = {Data set}\n}", published_as: bbc4view}
  bbcsport-544: {title: BBCSport-544, n_samples: 544, n_views: 2, n_classes: 5, sorted_by_class: true,
    hash: 1f2c5a7aa150499c, card: bbcsport-544, credit: 'D. Greene and P. Cunningham, University College
      Dublin (mlg.ucd.ie); articles belong to the BBC', bibtex: "@misc{data-bbcsport-544,\n  author =
      {D. Greene and P. Cunningham},\n  title = {{BBCSport-544}},\n  howpublished = {Data set}\n}", published_as: bbcsport-544}
  bbcsport-544-counts: {title: BBCSport-544 (counts), n_samples: 544, n_views: 2, n_classes: 5, sorted_by_class: true,
    hash: 8681a0463b7f0074, card: bbcsport-544-counts, credit: 'D. Greene and P. Cunningham, University
      College Dublin (mlg.ucd.ie); articles belong to the BBC', bibtex: "@misc{data-bbcsport-544-counts,\n
      \ author = {D. Greene and P. Cunningham},\n  title = {{BBCSport-544 (counts)}},\n  howpublished
      = {Data set}\n}", published_as: bbcsport-544}
  still-db: {title: Still-DB, n_samples: 467, n_views: 3, n_classes: 6, sorted_by_class: true, hash: f4e22a3d9cf4cf88,
    card: still-db, credit: 'N. Ikizler, R. G. Cinbis, S. Pehlivan, P. Duygulu (ICPR 2008)', bibtex: "@misc{data-still-db,\n
      \ author = {N. Ikizler and R. G. Cinbis and S. Pehlivan and P. Duygulu},\n  title = {{Still-DB}},\n
      \ howpublished = {Data set}\n}", published_as: still-db}
  3sources-416: {title: 3Sources-416, n_samples: 416, n_views: 3, n_classes: 6, sorted_by_class: false,
    hash: 11b3737345254876, card: 3sources-416, credit: 'D. Greene and P. Cunningham, University College
      Dublin (mlg.ucd.ie); articles belong to BBC, Reuters, The Guardian', bibtex: "@misc{data-3sources-416,\n
      \ author = {D. Greene and P. Cunningham},\n  title = {{3Sources-416}},\n  howpublished = {Data set}\n}"}
  bbc-2225: {title: BBC-2225, n_samples: 2225, n_views: 4, n_classes: 5, sorted_by_class: true, hash: 4ad69a0062b3ad42,
    card: bbc-2225, credit: 'D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles
      belong to the BBC', bibtex: "@misc{data-bbc-2225,\n  author = {D. Greene and P. Cunningham},\n  title
      = {{BBC-2225}},\n  howpublished = {Data set}\n}"}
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
  dataset: bbc4view
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: b3793244cc376206 a0c4658075d97de8 e3746780e233eb6c a5481d1114141bf9 75401772e880fddf
- label: cofuse
  method: cofuse
  dataset: bbcsport-544
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 81a2b1baad18cb59 bc2cf5c6fd653636 0661a77fbe6a1c78 bc50b8513aac18d3 3053af7d470a5abd
- label: cofuse
  method: cofuse
  dataset: bbcsport-544-counts
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e7f4f3aa79329797 cf0352a4b540247a baac44ebd6683e4d e0aaf2eb575f4275 5afbacc8f761444a
- label: cofuse
  method: cofuse
  dataset: still-db
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3744bab283982348 de4083f3c8f9968c afe8717bedad4831 9c67a04ec6cff736 0536ffbabab07845
- label: cofuse
  method: cofuse
  dataset: 3sources-416
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 78393d5048f7543f c9b791ec2b74149a ffa73c2e538c11b6 80bc45e3760fbb8e 0f9d819940bc80bf
- label: cofuse
  method: cofuse
  dataset: bbc-2225
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 22204a656964c726 a6569792c8fa0fa4 73745f0369a1b3b0 b9ca0187088705a2 6093618fe7b54cca
