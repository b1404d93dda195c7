format: 1
name: bbcsport-544
config:
  name: bbcsport-544
  datasets:
  - {name: bbcsport-544, card: bbcsport-544}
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
  bbcsport-544: {title: BBCSport-544, n_samples: 544, n_views: 2, n_classes: 5, sorted_by_class: true,
    hash: 1f2c5a7aa150499c, card: bbcsport-544, credit: 'D. Greene and P. Cunningham, University College
      Dublin (mlg.ucd.ie); articles belong to the BBC', bibtex: "@misc{data-bbcsport-544,\n  author =
      {D. Greene and P. Cunningham},\n  title = {{BBCSport-544}},\n  howpublished = {Data set}\n}", published_as: bbcsport-544}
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
  dataset: bbcsport-544
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: &id001 {}
    view: 0
    keys: efd122189c2736e0 82e840dfca87b22a cfe539b4bb012f52
  - grid: *id001
    view: 1
    keys: 4e47b6dff3eb13f6 5091e1ea77d4fba8 0def2d5b0abc712b
- label: lrr
  method: lrr
  dataset: bbcsport-544
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: &id002 {}
    view: 0
    keys: 621b0b7653c1959a
  - grid: *id002
    view: 1
    keys: 15f2efb85d62fa12
- label: rss
  method: rss
  dataset: bbcsport-544
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: &id003 {}
    view: 0
    keys: 97c9e8e471a5efb5 43a2bfaf78befefe efc7f09925d3146d
  - grid: *id003
    view: 1
    keys: e86cbb92513c755d c695cbac61f65cb0 927e093ff6c62ec0
- label: rmsc
  method: rmsc
  dataset: bbcsport-544
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a44e40a44a318591 01cfe1c773a9c137 d97f57fb86bc89df
- label: dimsc
  method: dimsc
  dataset: bbcsport-544
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 998bc8acb49de3e8 a390a49197fbd8d8 c80cb4ae7ff254da
- label: lt-msc
  method: lt-msc
  dataset: bbcsport-544
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: df3c45782764727f
- label: mvcc
  method: mvcc
  dataset: bbcsport-544
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ca914bc9fcbc88d6 aa8b0fa44ac7c237 e0317abaf7fdba5d
- label: mlan
  method: mlan
  dataset: bbcsport-544
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ae087b32b2c14c1f fb61b48609bebaae 2e3ae6e7b0d729ca
- label: ecmsc
  method: ecmsc
  dataset: bbcsport-544
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 22afaf8829808e6d
- label: t-svd-msc
  method: t-svd-msc
  dataset: bbcsport-544
  ratio: null
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5ee33d419f2be2fb de59feb6fb38e1b4 6867b49b724614dc
- label: t-svd-msc
  method: t-svd-msc
  dataset: bbcsport-544
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7a2a3e713d317124 821211c3241e5a40 5d1106c0ae13cafe
- label: gmc
  method: gmc
  dataset: bbcsport-544
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 51aaffde5b3be9f9 de6246c4f41db9c7 2bc00402b735a9ea
- label: lmsc
  method: lmsc
  dataset: bbcsport-544
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: eac84e621d4c9477 832387437cfeba26 97d2f737e826d47b
- label: glta
  method: glta
  dataset: bbcsport-544
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1169d6f65c820123
- label: glsr
  method: glsr
  dataset: bbcsport-544
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 991f09a0e56779cc f8d22bf685b382c9 7119148721396ed9
- label: etlmsc
  method: etlmsc
  dataset: bbcsport-544
  ratio: null
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: afb3f435bd038cb8 6e752f989cd27469 b870d16fa65a91f4 92977c89f5fca021 b70538e38510a325 40a8a5f1a6071069
      56055a67c53806dd 9fe1ea689d808938 efb03f97d9977d2d a12729bb5a3210a1
- label: etlmsc
  method: etlmsc
  dataset: bbcsport-544
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8ed62a5455f1cd45 a53cf2e94363993c ba9e5bcb3997c5ac c335d7ee3038df75 43538862772371c2 6eca9a1d42e35d34
      a6e882e01e3c3c63 268068615ceb1438 fb47d962e681a73e 074ca901b5ac6d9e
- label: elrta
  method: elrta
  dataset: bbcsport-544
  ratio: null
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 87433eb10c6c86ed bad2ea9aaa7a7d5d 8357cba2ca42fe97 6e2eb75df8d1549c d35acd656a1ea18b beb26f529baff584
      9adf372334478700 bfcfbdc1d1d79065 c26a35f30dc975f9 d54bf55857d9b5b3
- label: elrta
  method: elrta
  dataset: bbcsport-544
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 74b2507e1ffbd67d c385b403cf84a9d8 6deeb0fc28e58531 1da1a02e5bb04ecf a41a08b9910474e6 8b9007837b3109fd
      330bda8b0c93b97f 914a184127f3d419 145e072430a7c559 0507cd71c2d68d21
- label: ELRTA tuned
  method: elrta
  dataset: bbcsport-544
  ratio: null
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {lam: 0.005, beta: 0.005}
    view: null
    keys: 4607c41e8f57fe09 9254e5d3ec5375a1 82aa2d7fdd075ff4
  - grid: {lam: 0.005, beta: 0.01}
    view: null
    keys: a68880dcd9a9558e 03f482e01bcb28ad 5807d2fd4bdbf6a0
  - grid: {lam: 0.005, beta: 0.02}
    view: null
    keys: 8f271b74c8e96625 d85ce28a43b77d9b d1fd281bbf708898
  - grid: {lam: 0.009, beta: 0.005}
    view: null
    keys: 5bcf1e7c3bbfbe57 ed0eb155a6b52a6b ad44908b5ebeb951
  - grid: {lam: 0.009, beta: 0.01}
    view: null
    keys: 852dae038c5ad6c3 8ce26ec033f48aa4 fe90fc60bcdddfaa
  - grid: {lam: 0.009, beta: 0.02}
    view: null
    keys: 943bbf5c435cd74b f1e5e80dccf16da3 a32e328a854a664b
  - grid: {lam: 0.03, beta: 0.005}
    view: null
    keys: c90a56e639e5846e fb60b7465dd3e26a 391df79ada8099a7
  - grid: {lam: 0.03, beta: 0.01}
    view: null
    keys: bb478126d7953ea4 492ba1737c99fbb4 340eb834ff2e68e5
  - grid: {lam: 0.03, beta: 0.02}
    view: null
    keys: b5a1d94b2d5bdb98 dfaf25a2a8f59e67 37327afa4b44d2f4
- label: ELRTA tuned
  method: elrta
  dataset: bbcsport-544
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lam: 0.005, beta: 0.005}
    view: null
    keys: 8fc3ca97da729876 9f68c68d98306ac1 bd23849f97506417
  - grid: {lam: 0.005, beta: 0.01}
    view: null
    keys: 5957e0293d84622b fbadfbdd647eacb7 0d623cfe41d8bc88
  - grid: {lam: 0.005, beta: 0.02}
    view: null
    keys: 2e07c4732e5496dd 8466d8bb8eff5996 6f13c938ecd86e1a
  - grid: {lam: 0.009, beta: 0.005}
    view: null
    keys: 9ae706ffb0f5c8f6 88cecc2d1ac591ce 7e6ff84847ad8417
  - grid: {lam: 0.009, beta: 0.01}
    view: null
    keys: ff3e31ccb8b194be fb46dfe6e02fc7bf a6261d049093f366
  - grid: {lam: 0.009, beta: 0.02}
    view: null
    keys: ef8e9c8381a36f4a 16451c12a6cf661f e4efcfa290436984
  - grid: {lam: 0.03, beta: 0.005}
    view: null
    keys: 284bebdd499636bc b89d6ee8ef01625e 81e973fba9c0db91
  - grid: {lam: 0.03, beta: 0.01}
    view: null
    keys: 88850eeb3505e23f 19f7b63c57c77959 89981c4034283040
  - grid: {lam: 0.03, beta: 0.02}
    view: null
    keys: 7fb01d083177f573 c044fcfadd852c7a 44ede026aca0934d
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
    keys: 81a2b1baad18cb59 bc2cf5c6fd653636 0661a77fbe6a1c78
