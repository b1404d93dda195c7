format: 1
name: bbc4view
config:
  name: bbc4view
  datasets:
  - {name: bbc4view, card: bbc4view}
  protocol: {name: as-is, ratios: null, masks: generated, shared_draw: false, path: null}
  seeds: 3
  repeats: 1
  row_order: [shuffled]
  methods:
  - {name: ssc}
  - {name: lrr, seeds: 1}
  - {name: rss}
  - {name: rmsc}
  - {name: dimsc}
  - {name: lt-msc, seeds: 1}
  - {name: mvcc}
  - {name: mlan}
  - {name: ecmsc, seeds: 1}
  - name: t-svd-msc
    row_order: [stored, shuffled]
  - {name: gmc}
  - {name: lmsc}
  - {name: glta, seeds: 1}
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
  bbc4view: {title: BBC4view, n_samples: 685, n_views: 4, n_classes: 5, sorted_by_class: true, hash: 68f2969c2b00c9bd,
    card: bbc4view, credit: 'D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles
      belong to the BBC', bibtex: "@misc{data-bbc4view,\n  author = {D. Greene and P. Cunningham},\n  title
      = {{BBC4view}},\n  howpublished = {Data set}\n}", published_as: bbc4view}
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
  dataset: bbc4view
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: &id001 {}
    view: 0
    keys: ca6df6bf6bbca48c cf9097a1d4bc02af 092cac2d6664854f
  - grid: *id001
    view: 1
    keys: ff454993d3078f8a c83e5cf5e0ff507e e79c5c642842608c
  - grid: *id001
    view: 2
    keys: e98eb163521ce4b1 0016990ddc01907f fe56aec225b0b827
  - grid: *id001
    view: 3
    keys: 8d207ff52869ef58 25e8ae786a518954 7cb94b42e2c46b28
- label: lrr
  method: lrr
  dataset: bbc4view
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: &id002 {}
    view: 0
    keys: 312a6d536f57655f
  - grid: *id002
    view: 1
    keys: 04e1ff86b6af897a
  - grid: *id002
    view: 2
    keys: 274f54243654184c
  - grid: *id002
    view: 3
    keys: bbd3353c819a2d27
- label: rss
  method: rss
  dataset: bbc4view
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: &id003 {}
    view: 0
    keys: 5104be8e9927b6c5 cef9a1342de17b80 8f84b224f21f8a97
  - grid: *id003
    view: 1
    keys: dee818ddb7bb8fc4 26f355c6530865ce d406bc4ee7c4d344
  - grid: *id003
    view: 2
    keys: 8f702c5e0abbd1a7 27757d94464ad1a2 7ed254cfb8d219df
  - grid: *id003
    view: 3
    keys: a0fcf581d9a06386 19a2a3be29018cc0 b96c38c566b4d895
- label: rmsc
  method: rmsc
  dataset: bbc4view
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 639fbd2d8f216e3d 2737b31f7d333ef0 88c92dcf154f3ca1
- label: dimsc
  method: dimsc
  dataset: bbc4view
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 62ef875e92b16f02 e88cf659e21c060a e4ffd594ddc285ac
- label: lt-msc
  method: lt-msc
  dataset: bbc4view
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e89754a63a862e61
- label: mvcc
  method: mvcc
  dataset: bbc4view
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 01692a116b9a8869 5ce3a64a9f69de8b 130003e0868db7da
- label: mlan
  method: mlan
  dataset: bbc4view
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8aa8810327e9e20b 386377f5ea45d1ba b12dfe721c2bce46
- label: ecmsc
  method: ecmsc
  dataset: bbc4view
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e19a81002f31f2ac
- label: t-svd-msc
  method: t-svd-msc
  dataset: bbc4view
  ratio: null
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 862227d9375f0dd6 bf97133b9b87bf2b c09c9d6238e25ed2
- label: t-svd-msc
  method: t-svd-msc
  dataset: bbc4view
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 68de88bbfd205a5d 912a042f5c7aba4c d623ff98a942a66a
- label: gmc
  method: gmc
  dataset: bbc4view
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 87cf20b03c7781d7 2df7b4223e3b7b7f 187a65cf8d2b3dbf
- label: lmsc
  method: lmsc
  dataset: bbc4view
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 32a94a199aef0ae0 fdb28ebeb8fc3741 098ce29ab375d82e
- label: glta
  method: glta
  dataset: bbc4view
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: bd61d0967571e0d3
- label: glsr
  method: glsr
  dataset: bbc4view
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3055e409b21fdb56 aaf02c67dbfe213a 47ae573196f54778
- label: etlmsc
  method: etlmsc
  dataset: bbc4view
  ratio: null
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: b6ab6744b8ca34fb 360d9d0c5de2e468 98e1116122320b21 090e121b6afbbcdb a087bafffb0e3ce6 e9c945d7bbef5518
      509a214eda9067dc 2b6a03f6eee09850 d3ea74ee04eb64fd c69369ca5e2f3189
- label: etlmsc
  method: etlmsc
  dataset: bbc4view
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: d8fb21259e11b471 44c5faa5a167d288 97d28912972d5259 2070059f19b0ce47 48be3029b6b979d0 406812a2d8d9aeed
      8dbc42421da0a6c3 71f36c8f8a9b8cbf ff2d2d5ad700826e e2c2a04d67d436a6
- label: elrta
  method: elrta
  dataset: bbc4view
  ratio: null
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e2836f3156ac3f0d 8744275c0e1998b5 1c9f336a80ae2921 42ab3b14b16d83c7 f42deb5d8493afec d6e73168adc3ff65
      00b1a83696ccdaee 2fbca3438f0ed705 1dadd4c530f2e980 3f3e447fe41ecb01
- label: elrta
  method: elrta
  dataset: bbc4view
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 49b08f30bc713ddf 4fcf917d1d01775d d64b6cbe9db1263c ff85cab9fc4a5169 bc52e97d892b2083 4f0d4b847cb12971
      45078830802f4d6a f1fdad3c2b6f904b dbbc6f26da5fbf2f 1eb0fd62cce99343
- label: ELRTA tuned
  method: elrta
  dataset: bbc4view
  ratio: null
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {lam: 0.005, beta: 0.005}
    view: null
    keys: 4bbc526043ad88e7 347fb573aa595764 4bd6d19ff80b8f90
  - grid: {lam: 0.005, beta: 0.01}
    view: null
    keys: 0cdcceafd7dc94a6 3dcc26763632dffe 9aadef47158b80b1
  - grid: {lam: 0.005, beta: 0.02}
    view: null
    keys: afa74679029cc975 358cf18a74668541 be0ef40703c96fe1
  - grid: {lam: 0.009, beta: 0.005}
    view: null
    keys: 4ce8eafb61028882 d5165ae8b6375123 f2ae08a7ce5b834c
  - grid: {lam: 0.009, beta: 0.01}
    view: null
    keys: 66b4fd93b090f234 e262392427e5364c c6602799889f3302
  - grid: {lam: 0.009, beta: 0.02}
    view: null
    keys: 55d4f875945ad620 a16fc84eaa1cef31 b75ae9daaedb2e1f
  - grid: {lam: 0.03, beta: 0.005}
    view: null
    keys: 690c43b4569c62cc 487b7620c554dd61 6bf51f8d34ae87b2
  - grid: {lam: 0.03, beta: 0.01}
    view: null
    keys: 638ba2c8e70303d6 21480a5cbe89cbac 62e6a469275aeb19
  - grid: {lam: 0.03, beta: 0.02}
    view: null
    keys: 26541e4f934ab958 31f6211cbab0a8ca 050b59391eb75951
- label: ELRTA tuned
  method: elrta
  dataset: bbc4view
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lam: 0.005, beta: 0.005}
    view: null
    keys: f6ed80d197e9c371 4894cfedd4dd242e beb6613272d96c84
  - grid: {lam: 0.005, beta: 0.01}
    view: null
    keys: cc8db4372c1eeb08 c27bc7bcb87a81e6 146456fad835c680
  - grid: {lam: 0.005, beta: 0.02}
    view: null
    keys: 2de03d3caa3dc20c 4521dcce5c673b1a 98569dce5bc2ce05
  - grid: {lam: 0.009, beta: 0.005}
    view: null
    keys: f42057f6d38748cc 05a8c12c16a39946 2cd30d02ce038b82
  - grid: {lam: 0.009, beta: 0.01}
    view: null
    keys: bee3388d30aa795b 86df11f14d198ff8 3a0686e4f88a2769
  - grid: {lam: 0.009, beta: 0.02}
    view: null
    keys: 37e11690816b8648 ae8ebcee9b3deaa1 62824d14eaa9b6fd
  - grid: {lam: 0.03, beta: 0.005}
    view: null
    keys: a88244efe970a5a2 a0345ae134691053 5635761c90a4a4c4
  - grid: {lam: 0.03, beta: 0.01}
    view: null
    keys: 2e2d0f76ea84424b 0cc290f30bd1ad21 fe7c6f5671871ff6
  - grid: {lam: 0.03, beta: 0.02}
    view: null
    keys: bb277089b6837b0f 63788353afbc7716 bed089e565822cf6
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
    keys: b3793244cc376206 a0c4658075d97de8 e3746780e233eb6c
