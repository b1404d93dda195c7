format: 1
name: bbcsport-544-counts
config:
  name: bbcsport-544-counts
  datasets:
  - {name: bbcsport-544-counts, card: bbcsport-544-counts}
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
  bbcsport-544-counts: {title: BBCSport-544 (counts), n_samples: 544, n_views: 2, n_classes: 5, sorted_by_class: true,
    hash: 8681a0463b7f0074, card: bbcsport-544-counts, credit: 'D. Greene and P. Cunningham, University
      College Dublin (mlg.ucd.ie); articles belong to the BBC', bibtex: "@misc{data-bbcsport-544-counts,\n
      \ author = {D. Greene and P. Cunningham},\n  title = {{BBCSport-544 (counts)}},\n  howpublished
      = {Data set}\n}", published_as: bbcsport-544}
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
  dataset: bbcsport-544-counts
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: &id001 {}
    view: 0
    keys: 3414c945b80f2ac2 e534d1cad75c72db 7e6f5e2896590972
  - grid: *id001
    view: 1
    keys: ca6c5dd56fa1332f 5a39ef053c666008 f2ed58686b99fcce
- label: lrr
  method: lrr
  dataset: bbcsport-544-counts
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: &id002 {}
    view: 0
    keys: 9a52109b5a1c25c5
  - grid: *id002
    view: 1
    keys: b2e70b996a3a4a74
- label: rss
  method: rss
  dataset: bbcsport-544-counts
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: &id003 {}
    view: 0
    keys: 8ded41a338f0011e 7bc694115c509317 38cf3a73147f6555
  - grid: *id003
    view: 1
    keys: 3b86b45d945ee403 544b4fad5a8f596c 057fb9b9ed53723b
- label: rmsc
  method: rmsc
  dataset: bbcsport-544-counts
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5ee20eec6292ef94 b80eda0518a85c60 8d7a290763708651
- label: dimsc
  method: dimsc
  dataset: bbcsport-544-counts
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 4a994cc9344c329c 5234c96b593fe42c dcd7736393b48b99
- label: lt-msc
  method: lt-msc
  dataset: bbcsport-544-counts
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 74167834c2778323
- label: mvcc
  method: mvcc
  dataset: bbcsport-544-counts
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ea48cc5a6a5d11c0 82248f37a15877f5 fc0dca70c1f5c9d3
- label: mlan
  method: mlan
  dataset: bbcsport-544-counts
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8f7d3d4e72fc0421 73a91e0376d886e7 a0ec82e502ce33d5
- label: ecmsc
  method: ecmsc
  dataset: bbcsport-544-counts
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7650888e30e889f7
- label: t-svd-msc
  method: t-svd-msc
  dataset: bbcsport-544-counts
  ratio: null
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 54e5dd65e427373f 11def06dda5f6074 7d58de563468d587
- label: t-svd-msc
  method: t-svd-msc
  dataset: bbcsport-544-counts
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: eafae783454adcea 0d95e50c44acb574 883aeb6c4bd5bab7
- label: gmc
  method: gmc
  dataset: bbcsport-544-counts
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ec6aef8234d5d6f7 7a50cee3d327f0ff 96101ec41e49f43e
- label: lmsc
  method: lmsc
  dataset: bbcsport-544-counts
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: b9e1c2e212e58fac 14fcda3e4576e0ff bd3de8611106d9b6
- label: glta
  method: glta
  dataset: bbcsport-544-counts
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: b2a194f939ccd2c3
- label: glsr
  method: glsr
  dataset: bbcsport-544-counts
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e200f95dd86d1a0d 60c4c5f62ee7eec4 dea02ea30858660a
- label: etlmsc
  method: etlmsc
  dataset: bbcsport-544-counts
  ratio: null
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0a4ec758013914d8 17ff9d9a7f22eee2 c874a0476ef154ff 2a73e7f97a988065 2ee86741db570a04 3ed04a1575b4504d
      99109c6436ef1aca 1de5cfda389296e2 9b1130c99ae04057 e2adbd41ce1197a9
- label: etlmsc
  method: etlmsc
  dataset: bbcsport-544-counts
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8a50019c9018f28f 260d650086249306 5d432b057ab9fd59 9bc5096b55a73691 579e49219ba9fd13 8808873f0c635b8f
      e43b8cb49305a6d3 1781626840c401b6 105c292ec91bfa41 d93522c69f8cddf2
- label: elrta
  method: elrta
  dataset: bbcsport-544-counts
  ratio: null
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c712a06a3592bf78 657f179e450a9ded 944a3cd6dd3e76ec 38a41015faf3fba1 b2cbb8da4fc7dccc 608c30a1a46e1815
      dd803e15da1b7c1c a3f2613c7911a185 aad17f7cb427e835 fe219c145d62b4a4
- label: elrta
  method: elrta
  dataset: bbcsport-544-counts
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0567b74a3b8fafb9 37b52b302743782c 02894073593bd483 519ad166ea1aa3d6 cae20184cac38bea b5c398867996285c
      d88b6cfe04541fbf 20748553aacba045 9957cc189f1d7f92 8bb9b80cf8ae9bc3
- label: ELRTA tuned
  method: elrta
  dataset: bbcsport-544-counts
  ratio: null
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {lam: 0.005, beta: 0.005}
    view: null
    keys: a65742dbcd56b253 d8c9270a0a296ede d8047004a57d2325
  - grid: {lam: 0.005, beta: 0.01}
    view: null
    keys: a0ce1fe33473c574 c41a46fa8f830986 a9fdcc6ae0c91818
  - grid: {lam: 0.005, beta: 0.02}
    view: null
    keys: 9d21836f5726f78a d828f803bbae2161 05c0ecaf37ebc7a1
  - grid: {lam: 0.009, beta: 0.005}
    view: null
    keys: 6663022e7c964d7f c36dd865d8c2ad43 900912778d13412b
  - grid: {lam: 0.009, beta: 0.01}
    view: null
    keys: f14793b696668d3f abbf0d972ec50c7a 9380a98a0b5cbe89
  - grid: {lam: 0.009, beta: 0.02}
    view: null
    keys: 9408ed4416f33118 a0ea88b892554599 bdf735b5933375c4
  - grid: {lam: 0.03, beta: 0.005}
    view: null
    keys: 40eeb99c239f96cd d30d0f4cc273d5a6 025b92edfec26e11
  - grid: {lam: 0.03, beta: 0.01}
    view: null
    keys: 676ee4f59e7a3a3c 40d742baa9c1f3f6 4bbadee3a852a1c1
  - grid: {lam: 0.03, beta: 0.02}
    view: null
    keys: 481ce3597b103c75 a04bb7856f28f4e3 10f1e7236f857369
- label: ELRTA tuned
  method: elrta
  dataset: bbcsport-544-counts
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lam: 0.005, beta: 0.005}
    view: null
    keys: c7b89d642c9bf209 ca918ec5049a772f fc369b3ab3b8c75b
  - grid: {lam: 0.005, beta: 0.01}
    view: null
    keys: 81de4ae699869878 dcbcf0a227c2d4af 4688c4a0814789d5
  - grid: {lam: 0.005, beta: 0.02}
    view: null
    keys: eeccae61c028e780 fa2023362ee6bbf9 d5f08b264afb9f96
  - grid: {lam: 0.009, beta: 0.005}
    view: null
    keys: 02578cfc37771c17 47328bc01431e6ba e539ad2da21019b4
  - grid: {lam: 0.009, beta: 0.01}
    view: null
    keys: 72ed11601225714f e38f1e1a9fa2fe6a d980f56b400eafae
  - grid: {lam: 0.009, beta: 0.02}
    view: null
    keys: dfb2ad87b8dc479a 51026625692caf2b b35826dd8aefa281
  - grid: {lam: 0.03, beta: 0.005}
    view: null
    keys: 221554e561ed6308 fa12ee78ac098735 c573a11e8ac24da7
  - grid: {lam: 0.03, beta: 0.01}
    view: null
    keys: e61b12f50f18cba9 0f91c50c921ad376 991547051a8e24d9
  - grid: {lam: 0.03, beta: 0.02}
    view: null
    keys: 0fc964652e3e2c5e 10c5c4fa3d45e8cf 47f8e9338d4fdcd5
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
    keys: e7f4f3aa79329797 cf0352a4b540247a baac44ebd6683e4d
