format: 1
name: gaps-elrta
config:
  name: gaps-elrta
  datasets:
  - {name: bbc4view, card: bbc4view}
  - {name: bbcsport-544-counts, card: bbcsport-544-counts}
  - {name: still-db, card: still-db}
  protocol: {name: as-is, ratios: null, masks: generated, shared_draw: false, path: null}
  seeds: 1
  repeats: 1
  row_order: [stored]
  methods:
  - name: rss
    label: RSS retuned
    grid:
      lam: [0.1, 1]
      gamma: [0.1, 1]
    datasets: [bbc4view]
  - name: rmsc
    label: RMSC unit
    datasets: [bbc4view, bbcsport-544-counts]
    preprocess: unit
  - name: mlan
    label: MLAN retuned
    grid:
      n_neighbors: [9, 20, 30]
    datasets: [bbc4view]
  - name: lt-msc
    label: LT-MSC model
    params: {form: model, lam: 1, gamma: 1}
    datasets: [bbcsport-544-counts]
  - name: glta
    label: GLTA tubal
    params: {form: tubal}
    datasets: [bbcsport-544-counts]
  - name: glsr
    label: GLSR retuned
    grid:
      lambda1: [0.01, 0.1, 1]
      lambda2: [0.01, 0.1, 1]
    datasets: [bbc4view, still-db]
  skip_unsuitable: false
  metrics: [acc]
  table: elrta
provenance:
  versions: {mvclust: 0.1.0, python: 3.11.7, numpy: 2.4.6, scipy: 1.17.1, scikit-learn: 1.9.1}
  platform: Linux x86_64
datasets:
  bbc4view: {title: BBC4view, n_samples: 685, n_views: 4, n_classes: 5, sorted_by_class: true, hash: 68f2969c2b00c9bd,
    card: bbc4view, credit: 'D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles
      belong to the BBC', bibtex: "@misc{data-bbc4view,\n  author = {D. Greene and P. Cunningham},\n  title
      = {{BBC4view}},\n  howpublished = {Data set}\n}", published_as: bbc4view}
  bbcsport-544-counts: {title: BBCSport-544 (counts), n_samples: 544, n_views: 2, n_classes: 5, sorted_by_class: true,
    hash: 8681a0463b7f0074, card: bbcsport-544-counts, credit: 'D. Greene and P. Cunningham, University
      College Dublin (mlg.ucd.ie); articles belong to the BBC', bibtex: "@misc{data-bbcsport-544-counts,\n
      \ author = {D. Greene and P. Cunningham},\n  title = {{BBCSport-544 (counts)}},\n  howpublished
      = {Data set}\n}", published_as: bbcsport-544}
  still-db: {title: Still-DB, n_samples: 467, n_views: 3, n_classes: 6, sorted_by_class: true, hash: f4e22a3d9cf4cf88,
    card: still-db, credit: 'N. Ikizler, R. G. Cinbis, S. Pehlivan, P. Duygulu (ICPR 2008)', bibtex: "@misc{data-still-db,\n
      \ author = {N. Ikizler and R. G. Cinbis and S. Pehlivan and P. Duygulu},\n  title = {{Still-DB}},\n
      \ howpublished = {Data set}\n}", published_as: still-db}
methods:
  rss: {title: RSS, origin: paper, citation: 'Xiaojie Guo. Robust subspace segmentation by simultaneously
      learning data representations and their affinity matrix. International Joint Conference on Artificial
      Intelligence, 3547-3553, 2015.', bibtex: "@inproceedings{guo2015robust,\n  author = {Xiaojie Guo},\n
      \ title = {{Robust subspace segmentation by simultaneously learning data representations and their
      affinity matrix}},\n  booktitle = {International Joint Conference on Artificial Intelligence},\n
      \ pages = {3547--3553},\n  year = {2015}\n}", preprocess: unit, reconstructed: true}
  rmsc:
    title: RMSC
    origin: paper
    citation: R. Xia, Y. Pan, L. Du, J. Yin. Robust multi-view spectral clustering via low-rank and sparse
      decomposition. AAAI Conference on Artificial Intelligence, 2149-2155, 2014.
    bibtex: "@inproceedings{xia2014robust,\n  author = {R. Xia and Y. Pan and L. Du and J. Yin},\n  title
      = {{Robust multi-view spectral clustering via low-rank and sparse decomposition}},\n  booktitle
      = {AAAI Conference on Artificial Intelligence},\n  pages = {2149--2155},\n  year = {2014}\n}"
    preprocess: none
    chosen_on: [bbcsport-544, bbcsport-544-counts]
  mlan: {title: MLAN, origin: paper, citation: 'F. Nie, G. Cai, J. Li, X. Li. Auto-weighted multi-view
      learning for image clustering and semi-supervised classification. IEEE Transactions on Image Processing,
      27(3), 1501-1511, 2018.', bibtex: "@article{nie2018auto,\n  author = {F. Nie and G. Cai and J. Li
      and X. Li},\n  title = {{Auto-weighted multi-view learning for image clustering and semi-supervised
      classification}},\n  journal = {IEEE Transactions on Image Processing},\n  volume = {27},\n  number
      = {3},\n  pages = {1501--1511},\n  year = {2018}\n}", preprocess: sample-zscore}
  lt-msc: {title: LT-MSC, origin: paper, citation: 'C. Zhang, H. Fu, S. Liu, G. Liu, X. Cao. Low-rank
      tensor constrained multiview subspace clustering. IEEE International Conference on Computer Vision,
      1582-1590, 2015.', bibtex: "@inproceedings{zhang2015low,\n  author = {C. Zhang and H. Fu and S.
      Liu and G. Liu and X. Cao},\n  title = {{Low-rank tensor constrained multiview subspace clustering}},\n
      \ booktitle = {IEEE International Conference on Computer Vision},\n  pages = {1582--1590},\n  year
      = {2015},\n  doi = {10.1109/ICCV.2015.185}\n}", preprocess: unit, note: 'LT-MSC follows its released
      program, not its stated model, unless form is set.'}
  glta:
    title: GLTA
    origin: paper
    citation: Y. Chen, X. Xiao, Y. Zhou. Multi-view clustering via simultaneously learning graph regularized
      low-rank tensor representation and affinity matrix. IEEE International Conference on Multimedia
      and Expo, 1348-1353, 2019.
    bibtex: "@inproceedings{chen2019multi,\n  author = {Y. Chen and X. Xiao and Y. Zhou},\n  title = {{Multi-view
      clustering via simultaneously learning graph regularized low-rank tensor representation and affinity
      matrix}},\n  booktitle = {IEEE International Conference on Multimedia and Expo},\n  pages = {1348--1353},\n
      \ year = {2019}\n}"
    preprocess: unit
    reconstructed: true
    order_dependent_if: [form, tubal]
    chosen_on: [bbcsport-544, bbcsport-544-counts]
  glsr: {title: GLSR, origin: paper, citation: 'Yongyong Chen, Shuqin Wang, Fangying Zheng, Yigang Cen.
      Graph-regularized least squares regression for multi-view subspace clustering. Knowledge-Based Systems,
      194, 105482, 2020.', bibtex: "@article{chen2020graph,\n  author = {Yongyong Chen and Shuqin Wang
      and Fangying Zheng and Yigang Cen},\n  title = {{Graph-regularized least squares regression for
      multi-view subspace clustering}},\n  journal = {Knowledge-Based Systems},\n  volume = {194},\n  pages
      = {105482},\n  year = {2020}\n}", preprocess: unit, reconstructed: true}
cells:
- label: RSS retuned
  method: rss
  dataset: bbc4view
  ratio: null
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {gamma: 0.1, lam: 0.1}
    view: 0
    keys: 593d9364fd29019f
  - grid: {gamma: 0.1, lam: 0.1}
    view: 1
    keys: dca54423c9d3e1b5
  - grid: {gamma: 0.1, lam: 0.1}
    view: 2
    keys: ec19ec6e6cfb5809
  - grid: {gamma: 0.1, lam: 0.1}
    view: 3
    keys: 5049b67cb9080d40
  - grid: {gamma: 0.1, lam: 1}
    view: 0
    keys: 45274da51983c452
  - grid: {gamma: 0.1, lam: 1}
    view: 1
    keys: 8f99cb2df6fe1dc5
  - grid: {gamma: 0.1, lam: 1}
    view: 2
    keys: 3def306bb3cc4a1d
  - grid: {gamma: 0.1, lam: 1}
    view: 3
    keys: 0fce204e3dcc8f4c
  - grid: {gamma: 1, lam: 0.1}
    view: 0
    keys: 8520db54a1530595
  - grid: {gamma: 1, lam: 0.1}
    view: 1
    keys: 8d342cafe8f2480e
  - grid: {gamma: 1, lam: 0.1}
    view: 2
    keys: f274dcc3131ddfe6
  - grid: {gamma: 1, lam: 0.1}
    view: 3
    keys: 257954313ac562de
  - grid: {gamma: 1, lam: 1}
    view: 0
    keys: 5bf51f5db4d7ab1a
  - grid: {gamma: 1, lam: 1}
    view: 1
    keys: cebc41aae17b623a
  - grid: {gamma: 1, lam: 1}
    view: 2
    keys: a9f8b84e837ca368
  - grid: {gamma: 1, lam: 1}
    view: 3
    keys: edf98e9282c35451
- label: RMSC unit
  method: rmsc
  dataset: bbc4view
  ratio: null
  row_order: stored
  params: {preprocess: unit}
  select: best
  points:
  - grid: {}
    view: null
    keys: bc1b04926fed13ef
- label: RMSC unit
  method: rmsc
  dataset: bbcsport-544-counts
  ratio: null
  row_order: stored
  params: {preprocess: unit}
  select: best
  points:
  - grid: {}
    view: null
    keys: 4831f03320c1b936
- label: MLAN retuned
  method: mlan
  dataset: bbc4view
  ratio: null
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {n_neighbors: 9}
    view: null
    keys: 57106eb2af13eb54
  - grid: {n_neighbors: 20}
    view: null
    keys: c8b9f5b9aefccd9e
  - grid: {n_neighbors: 30}
    view: null
    keys: abd47184f01c5ba0
- label: LT-MSC model
  method: lt-msc
  dataset: bbcsport-544-counts
  ratio: null
  row_order: stored
  params: {form: model, lam: 1, gamma: 1}
  select: best
  points:
  - grid: {}
    view: null
    keys: 96c9349c57f2e1c2
- label: GLTA tubal
  method: glta
  dataset: bbcsport-544-counts
  ratio: null
  row_order: stored
  params: {form: tubal}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5622e8e410f7fc3d
- label: GLSR retuned
  method: glsr
  dataset: bbc4view
  ratio: null
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.01, lambda2: 0.01}
    view: null
    keys: 9f1b8145ea3023eb
  - grid: {lambda1: 0.01, lambda2: 0.1}
    view: null
    keys: 10e472dc7830a615
  - grid: {lambda1: 0.01, lambda2: 1}
    view: null
    keys: bc39982c58374a06
  - grid: {lambda1: 0.1, lambda2: 0.01}
    view: null
    keys: 1280579dad14425c
  - grid: {lambda1: 0.1, lambda2: 0.1}
    view: null
    keys: c3a6dfcc2296091b
  - grid: {lambda1: 0.1, lambda2: 1}
    view: null
    keys: fc3e2b3c301bca8b
  - grid: {lambda1: 1, lambda2: 0.01}
    view: null
    keys: 7226b8f6c23be09b
  - grid: {lambda1: 1, lambda2: 0.1}
    view: null
    keys: ff3239b8753830d2
  - grid: {lambda1: 1, lambda2: 1}
    view: null
    keys: a41fc7e64d857190
- label: GLSR retuned
  method: glsr
  dataset: still-db
  ratio: null
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.01, lambda2: 0.01}
    view: null
    keys: 4d2e4612536af9f6
  - grid: {lambda1: 0.01, lambda2: 0.1}
    view: null
    keys: 31a96b53d0a60ae7
  - grid: {lambda1: 0.01, lambda2: 1}
    view: null
    keys: 9af07b566a607871
  - grid: {lambda1: 0.1, lambda2: 0.01}
    view: null
    keys: 5adf21e00e51082b
  - grid: {lambda1: 0.1, lambda2: 0.1}
    view: null
    keys: c16e03cc62acc084
  - grid: {lambda1: 0.1, lambda2: 1}
    view: null
    keys: b6d812f46645d9be
  - grid: {lambda1: 1, lambda2: 0.01}
    view: null
    keys: c6bc68fa84c49e6f
  - grid: {lambda1: 1, lambda2: 0.1}
    view: null
    keys: 4ba652e9d7dfdb2b
  - grid: {lambda1: 1, lambda2: 1}
    view: null
    keys: d8d2ed15c855d012
