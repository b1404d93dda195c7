format: 1
name: gaps-elrta
config:
  name: gaps-elrta
  datasets:
  - {name: bbc4view, card: bbc4view}
  - {name: bbcsport-544, card: bbcsport-544}
  - {name: bbcsport-544-counts, card: bbcsport-544-counts}
  - {name: still-db, card: still-db}
  protocol: {name: as-is, ratios: null, masks: generated, shared_draw: false, path: null}
  seeds: 1
  repeats: 1
  row_order: [stored]
  methods:
  - name: rmsc
    label: RMSC unit
    datasets: [bbc4view, bbcsport-544-counts]
    preprocess: unit
  - name: mlan
    label: MLAN tuned
    grid:
      n_neighbors: [9, 20, 30]
    datasets: [bbc4view]
  - name: lt-msc
    label: LT-MSC model
    params: {form: model, lam: 1, gamma: 1}
    datasets: [bbcsport-544, bbcsport-544-counts]
  - name: glta
    label: GLTA tubal
    params: {form: tubal}
    datasets: [bbcsport-544-counts]
  - name: glsr
    label: GLSR tuned
    grid:
      lambda1: [0.01, 0.1, 1]
      lambda2: [0.01, 0.1, 1]
    datasets: [still-db]
  - name: etlmsc
    label: ETLMSC tuned
    grid:
      lam: [0.015, 0.02, 0.025, 0.03]
    datasets: [still-db]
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
methods:
  rmsc: {title: RMSC, origin: paper, citation: 'R. Xia, Y. Pan, L. Du, J. Yin. Robust multi-view spectral
      clustering via low-rank and sparse decomposition. AAAI Conference on Artificial Intelligence, 2014.',
    bibtex: "@article{xia2014robust,\n  author = {R. Xia and Y. Pan and L. Du and J. Yin},\n  title =
      {{Robust multi-view spectral clustering via low-rank and sparse decomposition}},\n  journal = {AAAI
      Conference on Artificial Intelligence},\n  year = {2014}\n}", preprocess: none, note: RMSC's default
      λ was chosen with the labels of BBCSport.}
  mlan: {title: MLAN, origin: paper, citation: 'F. Nie, G. Cai, J. Li, X. Li. Auto-weighted multi-view
      learning for image clustering and semi-supervised classification. IEEE Transactions on Image Processing,
      2018.', bibtex: "@article{nie2018auto,\n  author = {F. Nie and G. Cai and J. Li and X. Li},\n  title
      = {{Auto-weighted multi-view learning for image clustering and semi-supervised classification}},\n
      \ journal = {IEEE Transactions on Image Processing},\n  year = {2018}\n}", preprocess: sample-zscore}
  lt-msc: {title: LT-MSC, origin: paper, citation: 'C. Zhang, H. Fu, S. Liu, G. Liu, X. Cao. Low-rank
      tensor constrained multiview subspace clustering. IEEE International Conference on Computer Vision,
      2015.', bibtex: "@article{zhang2015low,\n  author = {C. Zhang and H. Fu and S. Liu and G. Liu and
      X. Cao},\n  title = {{Low-rank tensor constrained multiview subspace clustering}},\n  journal =
      {IEEE International Conference on Computer Vision},\n  year = {2015}\n}", preprocess: unit, note: 'LT-MSC
      follows its released program, not its stated model, unless form is set.'}
  glta: {title: GLTA, origin: paper, citation: 'Y. Chen, X. Xiao, Y. Zhou. Multi-view clustering via simultaneously
      learning graph regularized low-rank tensor representation and affinity matrix. IEEE International
      Conference on Multimedia and Expo, 2019.', bibtex: "@article{chen2019multi,\n  author = {Y. Chen
      and X. Xiao and Y. Zhou},\n  title = {{Multi-view clustering via simultaneously learning graph regularized
      low-rank tensor representation and affinity matrix}},\n  journal = {IEEE International Conference
      on Multimedia and Expo},\n  year = {2019}\n}", preprocess: unit, reconstructed: true, note: GLTA's
      default rank and λ₁ were chosen with the labels of BBCSport.}
  glsr: {title: GLSR, origin: paper, citation: 'Y. Chen, S. Wang, F. Zheng, Y. Cen. Graph-regularized
      least squares regression for multi-view subspace clustering. Knowledge-Based Systems, 2020.', bibtex: "@article{chen2020graph,\n
      \ author = {Y. Chen and S. Wang and F. Zheng and Y. Cen},\n  title = {{Graph-regularized least squares
      regression for multi-view subspace clustering}},\n  journal = {Knowledge-Based Systems},\n  year
      = {2020}\n}", preprocess: unit, reconstructed: true}
  etlmsc: {title: ETLMSC, origin: paper, citation: 'J. Wu, Z. Lin, H. Zha. Essential tensor learning for
      multi-view spectral clustering. IEEE Transactions on Image Processing, 2019.', bibtex: "@article{wu2019essential,\n
      \ author = {J. Wu and Z. Lin and H. Zha},\n  title = {{Essential tensor learning for multi-view
      spectral clustering}},\n  journal = {IEEE Transactions on Image Processing},\n  year = {2019}\n}",
    preprocess: none, order_dependent: true}
cells:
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
- label: MLAN tuned
  method: mlan
  dataset: bbc4view
  ratio: null
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {n_neighbors: 9}
    view: null
    keys: bb1675bbf326fb7d
  - grid: {n_neighbors: 20}
    view: null
    keys: bc692acc70f7bf6b
  - grid: {n_neighbors: 30}
    view: null
    keys: 2b352c002e39a711
- label: LT-MSC model
  method: lt-msc
  dataset: bbcsport-544
  ratio: null
  row_order: stored
  params: {form: model, lam: 1, gamma: 1}
  select: best
  points:
  - grid: {}
    view: null
    keys: f08910e6db00f4af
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
    keys: bf8a507d100c33e0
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
    keys: 0831ff7747f86355
- label: GLSR tuned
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
- label: ETLMSC tuned
  method: etlmsc
  dataset: still-db
  ratio: null
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {lam: 0.015}
    view: null
    keys: 7f6e7e50bc490c2e
  - grid: {lam: 0.02}
    view: null
    keys: 19c772397ebe5883
  - grid: {lam: 0.025}
    view: null
    keys: ae759b54c7e2f3f6
  - grid: {lam: 0.03}
    view: null
    keys: a2790e436f03f9f1
