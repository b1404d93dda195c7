format: 1
name: still-db
config:
  name: still-db
  datasets:
  - {name: still-db, card: still-db}
  protocol: {name: as-is, ratios: null, masks: generated, shared_draw: false, path: null}
  seeds: 3
  repeats: 1
  row_order: [shuffled]
  methods:
  - {name: ssc}
  - {name: lrr}
  - {name: rss}
  - {name: rmsc}
  - {name: dimsc}
  - {name: lt-msc}
  - {name: mvcc}
  - {name: mlan}
  - {name: ecmsc}
  - name: t-svd-msc
    row_order: [stored, shuffled]
  - {name: gmc}
  - {name: lmsc}
  - {name: glta}
  - {name: glsr}
  - name: etlmsc
    row_order: [stored, shuffled]
    seeds: 10
  - name: elrta
    row_order: [stored, shuffled]
    seeds: 10
  - name: elrta
    label: ELRTA tuned
    grid:
      lam: [0.005, 0.009, 0.03]
      beta: [0.005, 0.01, 0.02]
    row_order: [stored, shuffled]
  - {name: cofuse}
  metrics: null
  table: elrta
provenance:
  versions: {mvclust: 0.1.0, python: 3.11.7, numpy: 2.4.6, scipy: 1.17.1, scikit-learn: 1.9.1}
  platform: Linux x86_64
datasets:
  still-db: {title: Still-DB, n_samples: 467, n_views: 3, n_classes: 6, sorted_by_class: true, hash: f4e22a3d9cf4cf88,
    card: still-db, credit: 'N. Ikizler, R. G. Cinbis, S. Pehlivan, P. Duygulu (ICPR 2008)', bibtex: "@misc{data-still-db,\n
      \ author = {N. Ikizler and R. G. Cinbis and S. Pehlivan and P. Duygulu},\n  title = {{Still-DB}},\n
      \ howpublished = {Data set}\n}", published_as: still-db}
methods:
  ssc: {title: SSC, origin: paper, citation: 'E. Elhamifar, R. Vidal. Sparse subspace clustering: Algorithm,
      theory, and applications. IEEE Transactions on Pattern Analysis and Machine Intelligence, 2013.',
    bibtex: "@article{elhamifar2013sparse,\n  author = {E. Elhamifar and R. Vidal},\n  title = {{Sparse
      subspace clustering: Algorithm, theory, and applications}},\n  journal = {IEEE Transactions on Pattern
      Analysis and Machine Intelligence},\n  year = {2013}\n}", preprocess: unit}
  lrr: {title: LRR, origin: paper, citation: 'G. Liu, Z. Lin, S. Yan, J. Sun, Y. Yu, Y. Ma. Robust recovery
      of subspace structures by low-rank representation. IEEE Transactions on Pattern Analysis and Machine
      Intelligence, 2013.', bibtex: "@article{liu2013robust,\n  author = {G. Liu and Z. Lin and S. Yan
      and J. Sun and Y. Yu and Y. Ma},\n  title = {{Robust recovery of subspace structures by low-rank
      representation}},\n  journal = {IEEE Transactions on Pattern Analysis and Machine Intelligence},\n
      \ year = {2013}\n}", preprocess: unit}
  rss: {title: RSS, origin: paper, citation: 'X. Guo. Robust subspace segmentation by simultaneously learning
      data representations and their affinity matrix. International Joint Conference on Artificial Intelligence,
      2015.', bibtex: "@article{guo2015robust,\n  author = {X. Guo},\n  title = {{Robust subspace segmentation
      by simultaneously learning data representations and their affinity matrix}},\n  journal = {International
      Joint Conference on Artificial Intelligence},\n  year = {2015}\n}", preprocess: unit, reconstructed: true}
  rmsc: {title: RMSC, origin: paper, citation: 'R. Xia, Y. Pan, L. Du, J. Yin. Robust multi-view spectral
      clustering via low-rank and sparse decomposition. AAAI Conference on Artificial Intelligence, 2014.',
    bibtex: "@article{xia2014robust,\n  author = {R. Xia and Y. Pan and L. Du and J. Yin},\n  title =
      {{Robust multi-view spectral clustering via low-rank and sparse decomposition}},\n  journal = {AAAI
      Conference on Artificial Intelligence},\n  year = {2014}\n}", preprocess: none, note: RMSC's default
      λ was chosen with the labels of BBCSport.}
  dimsc: {title: DiMSC, origin: paper, citation: 'X. Cao, C. Zhang, H. Fu, S. Liu, H. Zhang. Diversity-induced
      multi-view subspace clustering. IEEE Conference on Computer Vision and Pattern Recognition, 2015.',
    bibtex: "@article{cao2015diversity,\n  author = {X. Cao and C. Zhang and H. Fu and S. Liu and H. Zhang},\n
      \ title = {{Diversity-induced multi-view subspace clustering}},\n  journal = {IEEE Conference on
      Computer Vision and Pattern Recognition},\n  year = {2015}\n}", preprocess: unit, note: DiMSC's
      default weights were chosen with the labels of BBCSport.}
  lt-msc: {title: LT-MSC, origin: paper, citation: 'C. Zhang, H. Fu, S. Liu, G. Liu, X. Cao. Low-rank
      tensor constrained multiview subspace clustering. IEEE International Conference on Computer Vision,
      2015.', bibtex: "@article{zhang2015low,\n  author = {C. Zhang and H. Fu and S. Liu and G. Liu and
      X. Cao},\n  title = {{Low-rank tensor constrained multiview subspace clustering}},\n  journal =
      {IEEE International Conference on Computer Vision},\n  year = {2015}\n}", preprocess: unit, note: 'LT-MSC
      follows its released program, not its stated model, unless form is set.'}
  mvcc: {title: MVCC, origin: paper, citation: 'H. Wang, Y. Yang, T. Li. Multi-view clustering via concept
      factorization with local manifold regularization. IEEE International Conference on Data Mining,
      2016.', bibtex: "@article{wang2016multi,\n  author = {H. Wang and Y. Yang and T. Li},\n  title =
      {{Multi-view clustering via concept factorization with local manifold regularization}},\n  journal
      = {IEEE International Conference on Data Mining},\n  year = {2016}\n}", preprocess: unit}
  mlan: {title: MLAN, origin: paper, citation: 'F. Nie, G. Cai, J. Li, X. Li. Auto-weighted multi-view
      learning for image clustering and semi-supervised classification. IEEE Transactions on Image Processing,
      2018.', bibtex: "@article{nie2018auto,\n  author = {F. Nie and G. Cai and J. Li and X. Li},\n  title
      = {{Auto-weighted multi-view learning for image clustering and semi-supervised classification}},\n
      \ journal = {IEEE Transactions on Image Processing},\n  year = {2018}\n}", preprocess: sample-zscore}
  ecmsc: {title: ECMSC, origin: paper, citation: 'X. Wang, X. Guo, Z. Lei, C. Zhang, S. Z. Li. Exclusivity-consistency
      regularized multi-view subspace clustering. IEEE Conference on Computer Vision and Pattern Recognition,
      2017.', bibtex: "@article{wang2017exclusivity,\n  author = {X. Wang and X. Guo and Z. Lei and C.
      Zhang and S. Z. Li},\n  title = {{Exclusivity-consistency regularized multi-view subspace clustering}},\n
      \ journal = {IEEE Conference on Computer Vision and Pattern Recognition},\n  year = {2017}\n}",
    preprocess: unit, reconstructed: true}
  t-svd-msc: {title: t-SVD-MSC, origin: paper, citation: 'Y. Xie, D. Tao, W. Zhang, Y. Liu, L. Zhang,
      Y. Qu. On unifying multi-view self-representations for clustering by tensor multi-rank minimization.
      International Journal of Computer Vision, 2018.', bibtex: "@article{xie2018unifying,\n  author =
      {Y. Xie and D. Tao and W. Zhang and Y. Liu and L. Zhang and Y. Qu},\n  title = {{On unifying multi-view
      self-representations for clustering by tensor multi-rank minimization}},\n  journal = {International
      Journal of Computer Vision},\n  year = {2018}\n}", preprocess: unit, order_dependent: true, note: t-SVD-MSC's
      default λ was chosen with the labels of BBCSport.}
  gmc: {title: GMC, origin: paper, citation: 'H. Wang, Y. Yang, B. Liu. GMC: Graph-based multi-view clustering.
      IEEE Transactions on Knowledge and Data Engineering, 2020.', bibtex: "@article{wang2020gmc,\n  author
      = {H. Wang and Y. Yang and B. Liu},\n  title = {{GMC: Graph-based multi-view clustering}},\n  journal
      = {IEEE Transactions on Knowledge and Data Engineering},\n  year = {2020}\n}", preprocess: sample-zscore}
  lmsc: {title: LMSC, origin: paper, citation: 'C. Zhang, Q. Hu, H. Fu, P. Zhu, X. Cao. Latent multi-view
      subspace clustering. IEEE Conference on Computer Vision and Pattern Recognition, 2017.', bibtex: "@article{zhang2017latent,\n
      \ author = {C. Zhang and Q. Hu and H. Fu and P. Zhu and X. Cao},\n  title = {{Latent multi-view
      subspace clustering}},\n  journal = {IEEE Conference on Computer Vision and Pattern Recognition},\n
      \ year = {2017}\n}", preprocess: unit}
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
  elrta: {title: ELRTA, origin: paper, citation: 'S. Wang, Y. Chen, Y. Jin, Y. Cen, Y. Li, L. Zhang. Error-robust
      low-rank tensor approximation for multi-view clustering. Knowledge-Based Systems, 2021.', bibtex: "@article{wang2021error,\n
      \ author = {S. Wang and Y. Chen and Y. Jin and Y. Cen and Y. Li and L. Zhang},\n  title = {{Error-robust
      low-rank tensor approximation for multi-view clustering}},\n  journal = {Knowledge-Based Systems},\n
      \ year = {2021}\n}", preprocess: none, order_dependent: true}
  cofuse: {title: CoFuse, origin: ours, preprocess: none}
cells:
- label: ssc
  method: ssc
  dataset: still-db
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: &id001 {}
    view: 0
    keys: 1870758d119bac67 846e83fc8827f2be 6d750f5524504222
  - grid: *id001
    view: 1
    keys: 1896d192afd7ee1a 4c893d48867f1da8 48ed8ad25bcae9af
  - grid: *id001
    view: 2
    keys: edada06cd0326513 acfe6cc0e64b48fa be377b4b45cde64c
- label: lrr
  method: lrr
  dataset: still-db
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: &id002 {}
    view: 0
    keys: 3c1e3752a3299ba4 63fcf7cb793b2707 666c8df45a69fb85
  - grid: *id002
    view: 1
    keys: 6b7b6d5a23f7c69a 868f3332d4903dc3 1d14775114857841
  - grid: *id002
    view: 2
    keys: 165e0ecdb7d3b760 0de72727dc166164 5bcd9d8bebc62cf2
- label: rss
  method: rss
  dataset: still-db
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: &id003 {}
    view: 0
    keys: f8f5358b6833fa26 019a1a61e0f2027d a80f6ae1a1a0940e
  - grid: *id003
    view: 1
    keys: 9dbabd6c6369345d f16c3357704aaec9 317af45965403d85
  - grid: *id003
    view: 2
    keys: 9485eee6cf3c18d0 bbc02265565c1fef 1f62f90045de61f1
- label: rmsc
  method: rmsc
  dataset: still-db
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 074805d6df1f3eba a31bc37d9779573c 4d8b297be75d1ac7
- label: dimsc
  method: dimsc
  dataset: still-db
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 4deb23c3482afb21 8c64372763afa0a5 abc76bf21ab6ceff
- label: lt-msc
  method: lt-msc
  dataset: still-db
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a33c61f9a1662c69 58844723be492826 59127d1ca7c87f3e
- label: mvcc
  method: mvcc
  dataset: still-db
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: de75d4203a72b0d5 d1cc5f21f57bc28c bb8c230dcbc290b2
- label: mlan
  method: mlan
  dataset: still-db
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e01d4253cadaa7a4 1c358c27fb91cccf b2c37f5ff941b64f
- label: ecmsc
  method: ecmsc
  dataset: still-db
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: b4fe5404767c9805 a5c7d8c9b85e187a ae82e1993e115c92
- label: t-svd-msc
  method: t-svd-msc
  dataset: still-db
  ratio: null
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 48dfb0102f4290c4 9475bf238283dec5 b685edc3b20858f0
- label: t-svd-msc
  method: t-svd-msc
  dataset: still-db
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: da83b7a1d48dd5f7 99a916eb66af40f6 09ac09f500d9aa8c
- label: gmc
  method: gmc
  dataset: still-db
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 4e1f4045ae6733d6 a356fa3d29f00b68 ae38e14cc9edeae6
- label: lmsc
  method: lmsc
  dataset: still-db
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2b0ebbb9a3068564 1f1cbdaf73e1fa53 9bc4283307edddc0
- label: glta
  method: glta
  dataset: still-db
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f4cfd8be44b69f9e 769d1ed62688e33c bf3076cc15dee261
- label: glsr
  method: glsr
  dataset: still-db
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3467e7334c9fe467 1f16e64fe55bcd9e f3e1df37e64ae7eb
- label: etlmsc
  method: etlmsc
  dataset: still-db
  ratio: null
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7ea121b9c53fb12f a46445486dcaf850 60da682153435dcf 5a611d6e66725276 a80c7f07e3f0026e 75f73abd039fdbaa
      9920a54ea3e27bff d670f2e56fbb76a7 318091a613218661 2fb6dc090e53812c
- label: etlmsc
  method: etlmsc
  dataset: still-db
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 038f7c54afb708cb c039f8d490aae2dc 444079a2df1503d3 d30565a740c8e879 3fa10a56d8d3cfc7 d77de1173583b7d9
      c73168e2af96e39c 33a281bf9f2afcf1 ccee68e897ff58e3 6fa333289e8c73fa
- label: elrta
  method: elrta
  dataset: still-db
  ratio: null
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 71cb06a785413446 1582acc469637c35 3bec0a79e3499a0e 0df680bcf202d6a2 22ef0d8e8975d755 5529c410022892f4
      90135205fefe9078 a079c3c173596a25 feb74583349ae90a bbca5297e408aa6e
- label: elrta
  method: elrta
  dataset: still-db
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 556c14455f317a0c 60581854e180efd3 11137b5c8b857029 4d91eb5619405dbb edd4c38612e3bb57 20f2bcedc48170cc
      f68488513052268e 210f422859101799 41c557f16000d316 05135a122e6a4588
- label: ELRTA tuned
  method: elrta
  dataset: still-db
  ratio: null
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {lam: 0.005, beta: 0.005}
    view: null
    keys: a4de8be134d976ff 4c5261bc8a31e42a e4a4182e40cf8d9c
  - grid: {lam: 0.005, beta: 0.01}
    view: null
    keys: 79e5e342968f68be c7f8ebe714b90f30 3d74eb6e3641d34c
  - grid: {lam: 0.005, beta: 0.02}
    view: null
    keys: cf6c5a7b4ccb5d6f 0d61249e7caf6e07 5784f5fcd7e971dc
  - grid: {lam: 0.009, beta: 0.005}
    view: null
    keys: 45395a48012b255f 8c76ddb52e6fa30e bca45bb71d9bc173
  - grid: {lam: 0.009, beta: 0.01}
    view: null
    keys: 3354784fc2f5fd91 790e475d4354762b 22ee7464f5006a8c
  - grid: {lam: 0.009, beta: 0.02}
    view: null
    keys: 4cb828feec0eaaec 617d9ab491da7c80 f523a0cf28aa49ea
  - grid: {lam: 0.03, beta: 0.005}
    view: null
    keys: fe228be4ea421160 ac32a8a33f64996f 2b3441acf75e2e46
  - grid: {lam: 0.03, beta: 0.01}
    view: null
    keys: 65d9942b2568de5e fc945db93a1b9e2b e11c21e08d221c92
  - grid: {lam: 0.03, beta: 0.02}
    view: null
    keys: 8ba0910067e40bfa 05bf0af15ce321b1 ec816541c4957c6f
- label: ELRTA tuned
  method: elrta
  dataset: still-db
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lam: 0.005, beta: 0.005}
    view: null
    keys: 71ae50544440658a 6fc310caf5629dea 15a4e3dce9d463cb
  - grid: {lam: 0.005, beta: 0.01}
    view: null
    keys: 685872087076fc94 f6557c2c37fd140a 19d6886b82657d27
  - grid: {lam: 0.005, beta: 0.02}
    view: null
    keys: 979a472082ec1fd9 b2fb9f5ef7221d0f 702e8a0047013c6a
  - grid: {lam: 0.009, beta: 0.005}
    view: null
    keys: aed09b45d26ce13a 51f48772460285f5 5a26e97558ed4e15
  - grid: {lam: 0.009, beta: 0.01}
    view: null
    keys: ec4c0077e459c9bc af51b0f2ae766dab 01a19a28d906fe36
  - grid: {lam: 0.009, beta: 0.02}
    view: null
    keys: bbe0c0815d963ddb 37e5f1ef743577e6 22c2b6e597ce874d
  - grid: {lam: 0.03, beta: 0.005}
    view: null
    keys: 33f9de0a745a8940 7f770ecde4ba5c05 4cff5078ce9f2b65
  - grid: {lam: 0.03, beta: 0.01}
    view: null
    keys: b2e3cd23961ae172 e6c84facbabed2af beb43afcf4d482f2
  - grid: {lam: 0.03, beta: 0.02}
    view: null
    keys: 285a142851506dbd 954260bcd8e599ed c8d99713b2d73129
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
    keys: 3744bab283982348 de4083f3c8f9968c afe8717bedad4831
