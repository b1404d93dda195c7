format: 1
name: bbcsport-544
config:
  name: bbcsport-544
  datasets:
  - {name: bbcsport-544, card: bbcsport-544}
  protocol: {name: as-is, ratios: null, masks: generated, shared_draw: false, path: null}
  seeds: 10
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
  - name: elrta
    row_order: [stored, shuffled]
  - {name: cofuse}
  skip_unsuitable: false
  metrics: null
  table: elrta
provenance:
  versions: {mvclust: 0.2.0.dev0, python: 3.11.7, numpy: 2.4.6, scipy: 1.17.1, scikit-learn: 1.9.1}
  platform: Linux x86_64
datasets:
  bbcsport-544: {title: BBCSport-544, n_samples: 544, n_views: 2, n_classes: 5, sorted_by_class: true,
    hash: 1f2c5a7aa150499c, card: bbcsport-544, credit: 'D. Greene and P. Cunningham, University College
      Dublin (mlg.ucd.ie); articles belong to the BBC', bibtex: "@misc{data-bbcsport-544,\n  author =
      {D. Greene and P. Cunningham},\n  title = {{BBCSport-544}},\n  howpublished = {Data set}\n}", published_as: bbcsport-544}
methods:
  ssc: {title: SSC, origin: paper, citation: 'E. Elhamifar, R. Vidal. Sparse subspace clustering: Algorithm,
      theory, and applications. IEEE Transactions on Pattern Analysis and Machine Intelligence, 35(11),
      2765-2781, 2013.', bibtex: "@article{elhamifar2013sparse,\n  author = {E. Elhamifar and R. Vidal},\n
      \ title = {{Sparse subspace clustering: Algorithm, theory, and applications}},\n  journal = {IEEE
      Transactions on Pattern Analysis and Machine Intelligence},\n  volume = {35},\n  number = {11},\n
      \ pages = {2765--2781},\n  year = {2013},\n  doi = {10.1109/TPAMI.2013.57}\n}", preprocess: unit}
  lrr: {title: LRR, origin: paper, citation: 'G. Liu, Z. Lin, S. Yan, J. Sun, Y. Yu, Y. Ma. Robust recovery
      of subspace structures by low-rank representation. IEEE Transactions on Pattern Analysis and Machine
      Intelligence, 35(1), 171-184, 2013.', bibtex: "@article{liu2013robust,\n  author = {G. Liu and Z.
      Lin and S. Yan and J. Sun and Y. Yu and Y. Ma},\n  title = {{Robust recovery of subspace structures
      by low-rank representation}},\n  journal = {IEEE Transactions on Pattern Analysis and Machine Intelligence},\n
      \ volume = {35},\n  number = {1},\n  pages = {171--184},\n  year = {2013},\n  doi = {10.1109/TPAMI.2012.88}\n}",
    preprocess: unit}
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
  dimsc:
    title: DiMSC
    origin: paper
    citation: X. Cao, C. Zhang, H. Fu, S. Liu, H. Zhang. Diversity-induced multi-view subspace clustering.
      IEEE Conference on Computer Vision and Pattern Recognition, 586-594, 2015.
    bibtex: "@inproceedings{cao2015diversity,\n  author = {X. Cao and C. Zhang and H. Fu and S. Liu and
      H. Zhang},\n  title = {{Diversity-induced multi-view subspace clustering}},\n  booktitle = {IEEE
      Conference on Computer Vision and Pattern Recognition},\n  pages = {586--594},\n  year = {2015},\n
      \ doi = {10.1109/CVPR.2015.7298657}\n}"
    preprocess: unit
    chosen_on: [bbcsport-544, bbcsport-544-counts]
  lt-msc: {title: LT-MSC, origin: paper, citation: 'C. Zhang, H. Fu, S. Liu, G. Liu, X. Cao. Low-rank
      tensor constrained multiview subspace clustering. IEEE International Conference on Computer Vision,
      1582-1590, 2015.', bibtex: "@inproceedings{zhang2015low,\n  author = {C. Zhang and H. Fu and S.
      Liu and G. Liu and X. Cao},\n  title = {{Low-rank tensor constrained multiview subspace clustering}},\n
      \ booktitle = {IEEE International Conference on Computer Vision},\n  pages = {1582--1590},\n  year
      = {2015},\n  doi = {10.1109/ICCV.2015.185}\n}", preprocess: unit, note: 'LT-MSC follows its released
      program, not its stated model, unless form is set.'}
  mvcc: {title: MVCC, origin: paper, citation: 'H. Wang, Y. Yang, T. Li. Multi-view clustering via concept
      factorization with local manifold regularization. IEEE International Conference on Data Mining,
      1245-1250, 2016.', bibtex: "@inproceedings{wang2016multi,\n  author = {H. Wang and Y. Yang and T.
      Li},\n  title = {{Multi-view clustering via concept factorization with local manifold regularization}},\n
      \ booktitle = {IEEE International Conference on Data Mining},\n  pages = {1245--1250},\n  year =
      {2016},\n  doi = {10.1109/ICDM.2016.0167}\n}", preprocess: unit}
  mlan: {title: MLAN, origin: paper, citation: 'F. Nie, G. Cai, J. Li, X. Li. Auto-weighted multi-view
      learning for image clustering and semi-supervised classification. IEEE Transactions on Image Processing,
      27(3), 1501-1511, 2018.', bibtex: "@article{nie2018auto,\n  author = {F. Nie and G. Cai and J. Li
      and X. Li},\n  title = {{Auto-weighted multi-view learning for image clustering and semi-supervised
      classification}},\n  journal = {IEEE Transactions on Image Processing},\n  volume = {27},\n  number
      = {3},\n  pages = {1501--1511},\n  year = {2018}\n}", preprocess: sample-zscore}
  ecmsc: {title: ECMSC, origin: paper, citation: 'Xiaobo Wang, Xiaojie Guo, Zhen Lei, Changqing Zhang,
      Stan Z. Li. Exclusivity-consistency regularized multi-view subspace clustering. IEEE Conference
      on Computer Vision and Pattern Recognition, 923-931, 2017.', bibtex: "@inproceedings{wang2017exclusivity,\n
      \ author = {Xiaobo Wang and Xiaojie Guo and Zhen Lei and Changqing Zhang and Stan Z. Li},\n  title
      = {{Exclusivity-consistency regularized multi-view subspace clustering}},\n  booktitle = {IEEE Conference
      on Computer Vision and Pattern Recognition},\n  pages = {923--931},\n  year = {2017},\n  doi = {10.1109/CVPR.2017.8}\n}",
    preprocess: unit, reconstructed: true}
  t-svd-msc:
    title: t-SVD-MSC
    origin: paper
    citation: Y. Xie, D. Tao, W. Zhang, Y. Liu, L. Zhang, Y. Qu. On unifying multi-view self-representations
      for clustering by tensor multi-rank minimization. International Journal of Computer Vision, 126(11),
      1157-1179, 2018.
    bibtex: "@article{xie2018unifying,\n  author = {Y. Xie and D. Tao and W. Zhang and Y. Liu and L. Zhang
      and Y. Qu},\n  title = {{On unifying multi-view self-representations for clustering by tensor multi-rank
      minimization}},\n  journal = {International Journal of Computer Vision},\n  volume = {126},\n  number
      = {11},\n  pages = {1157--1179},\n  year = {2018},\n  doi = {10.1007/s11263-018-1086-2}\n}"
    preprocess: unit
    order_dependent: true
    chosen_on: [bbcsport-544, bbcsport-544-counts]
  gmc: {title: GMC, origin: paper, citation: 'H. Wang, Y. Yang, B. Liu. GMC: Graph-based multi-view clustering.
      IEEE Transactions on Knowledge and Data Engineering, 32(6), 1116-1129, 2020.', bibtex: "@article{wang2020gmc,\n
      \ author = {H. Wang and Y. Yang and B. Liu},\n  title = {{GMC: Graph-based multi-view clustering}},\n
      \ journal = {IEEE Transactions on Knowledge and Data Engineering},\n  volume = {32},\n  number =
      {6},\n  pages = {1116--1129},\n  year = {2020},\n  doi = {10.1109/TKDE.2019.2903810}\n}", preprocess: sample-zscore}
  lmsc: {title: LMSC, origin: paper, citation: 'Changqing Zhang, Qinghua Hu, Huazhu Fu, Pengfei Zhu, Xiaochun
      Cao. Latent multi-view subspace clustering. IEEE Conference on Computer Vision and Pattern Recognition,
      4279-4287, 2017.', bibtex: "@inproceedings{zhang2017latent,\n  author = {Changqing Zhang and Qinghua
      Hu and Huazhu Fu and Pengfei Zhu and Xiaochun Cao},\n  title = {{Latent multi-view subspace clustering}},\n
      \ booktitle = {IEEE Conference on Computer Vision and Pattern Recognition},\n  pages = {4279--4287},\n
      \ year = {2017}\n}", preprocess: unit}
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
  etlmsc:
    title: ETLMSC
    origin: paper
    citation: Jianlong Wu, Zhouchen Lin, Hongbin Zha. Essential tensor learning for multi-view spectral
      clustering. IEEE Transactions on Image Processing, 28(12), 5910-5922, 2019.
    bibtex: "@article{wu2019essential,\n  author = {Jianlong Wu and Zhouchen Lin and Hongbin Zha},\n  title
      = {{Essential tensor learning for multi-view spectral clustering}},\n  journal = {IEEE Transactions
      on Image Processing},\n  volume = {28},\n  number = {12},\n  pages = {5910--5922},\n  year = {2019},\n
      \ doi = {10.1109/TIP.2019.2916740}\n}"
    preprocess: none
    order_dependent: true
    chosen_on: [bbcsport-544, bbcsport-544-counts]
  elrta:
    title: ELRTA
    origin: paper
    citation: Shuqin Wang, Yongyong Chen, Yi Jin, Yigang Cen, Yidong Li, Linna Zhang. Error-robust low-rank
      tensor approximation for multi-view clustering. Knowledge-Based Systems, 215, 106745, 2021.
    bibtex: "@article{wang2021error,\n  author = {Shuqin Wang and Yongyong Chen and Yi Jin and Yigang
      Cen and Yidong Li and Linna Zhang},\n  title = {{Error-robust low-rank tensor approximation for
      multi-view clustering}},\n  journal = {Knowledge-Based Systems},\n  volume = {215},\n  pages = {106745},\n
      \ year = {2021},\n  doi = {10.1016/j.knosys.2021.106745}\n}"
    preprocess: none
    order_dependent: true
    chosen_on: [bbc4view, bbcsport-544, bbcsport-544-counts, still-db]
  cofuse:
    title: CoFuse
    origin: ours
    preprocess: none
    chosen_on: [bbcsport, 3sources, 3sources-416, bbc4view, bbcsport-544, bbcsport-544-counts, ngs, reuters-1200,
      bdgp, handwritten, still-db, orl, 100leaves, prokaryotic, msrc-v1, webkb, orl-descriptors, yaleb-10,
      landuse-21, scene-15, ccv, bbc-2225, iris, seeds, libras, isolet]
cells:
- label: ssc
  method: ssc
  dataset: bbcsport-544
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: efd122189c2736e0 82e840dfca87b22a cfe539b4bb012f52 832d6ac70c383a20 f3321549b82cf723 84144082d3f19b15
      6a32a3e60f0bea68 489ffde69f892f2c 63962bd5059ae43e df891433ad8b280c
  - grid: {}
    view: 1
    keys: 4e47b6dff3eb13f6 5091e1ea77d4fba8 0def2d5b0abc712b cbd90348d4347abb ddd2760a9ad02034 dc1088fb8c293ad3
      74a39ae1fd4233ca 33ca018908b05ddf 5d7afb840ead56ef 58c658585ad27379
- label: lrr
  method: lrr
  dataset: bbcsport-544
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 621b0b7653c1959a 8adceabc5127dd7c 618980bf01c1496c 1340d083d63d85ea 430e5f7c2c5cd718 9f1eb8be09a15e35
      e6c1153f0e91cbb4 edad2ce2a6faebe7 865be8be0bba125d 364060cfd1ca0b1b
  - grid: {}
    view: 1
    keys: 15f2efb85d62fa12 427ce761d7ef224e 2f3abe061ffd4c54 b955386cca1fb022 db4d4dad13e8650e 0ee2e2296ee89c76
      7ede62a911d14053 8d0fb6e5a16c2b07 51efa8a7102a9e77 8639a0a233a1f382
- label: rss
  method: rss
  dataset: bbcsport-544
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 97c9e8e471a5efb5 43a2bfaf78befefe efc7f09925d3146d a9fb96fbbcdde9b8 a73c0ea4dd6ed1b4 91fd7003e6953cf8
      2dbeb00b4d7f1270 03ea9a6e3fe870e4 b64f374af05b60ba 242a155b389c224c
  - grid: {}
    view: 1
    keys: e86cbb92513c755d c695cbac61f65cb0 927e093ff6c62ec0 fd6612d828d5e0f4 7c1546cce8c31ee8 ab40e049656c45fa
      ceb33338e21cf564 e8fdae767833a3f4 3498cec5cef01f8c 6e338a6caa84e326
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
    keys: a44e40a44a318591 01cfe1c773a9c137 d97f57fb86bc89df b398c771abcaa75a ee0ec833b1e8a8a7 cd129873b96ce473
      cfce0db950e7db92 52c18edf8a35107a e7665ecf6b7ca0e2 dbf64e0e97714574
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
    keys: 998bc8acb49de3e8 a390a49197fbd8d8 c80cb4ae7ff254da b1f56d06343e3566 e99f68b33e300225 6b8e7e6d8baeba1a
      867c07cfe7a44e36 b479f4793c63a56a e366b00c0541a9f0 23ac25d385f8634a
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
    keys: e3d11d41a037616b 809c76abcbe0738f 0819b6e300864dfa ebac5c7286af3bf0 c946ac85cfed7836 068060f87eb4cd18
      5e012b2f3eede225 5542406821353a07 0fde1bb61f5851d8 2c917c542ade51e8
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
    keys: ca914bc9fcbc88d6 aa8b0fa44ac7c237 e0317abaf7fdba5d 7ff3a56717458dd4 a311cecfd8fd0662 5179f3a94d51cb6b
      631d126646283352 9c08490fbefaa4e9 4b3b9cb785853b93 6bbfb611b9b74b79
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
    keys: d623c386c24f84c5 1483d8b3f72b7e66 8c9b5fc03781baff b8832c96a57f744d 39b5c3713bb4d22a 6ff51e94172edd44
      06bf7fab38fcb197 e9b3cd18a82e7b9d 395bf2c2e72c00a2 a9653b199420bc0b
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
    keys: 6b7384f5e1d3467c a85dbbc939a17aa7 fcb3a98011bb45cf ada6650154a53cd9 77818f1491d8bcbc 7a57eb6b417d95f2
      d955e79fe144f931 fbb0334444cdea44 15458e1609c2ecff 3a654ad85856486d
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
    keys: 5ee33d419f2be2fb de59feb6fb38e1b4 6867b49b724614dc 8db5a14ff30490d6 d464b556f55d6646 626c84ab0e12597c
      626ea65bbc56fd45 1ece9e2336d6566c ec5446509c6fb81c 9de250e186e99983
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
    keys: 7a2a3e713d317124 821211c3241e5a40 5d1106c0ae13cafe efa27732dd14cf46 1ddba922e9844808 745c13da926a978a
      4e8f04706190bd26 ff0bf2ee4787a518 6510484200d76d95 5e4488f05bede12c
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
    keys: cec002b85f54e154 ddb96cdc15a1267c 4c4128dac1e7fb4d a38bf3b82eecabe0 8621ac3c5cbd9442 8c43476d2b41bb36
      09ba39d2a9d1834e e18e5d4267b09c38 a1349711f6c95eb9 252eba9a5c762362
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
    keys: eac84e621d4c9477 832387437cfeba26 97d2f737e826d47b a4f1c4cf8fe458e0 113985d8c9969416 4f025ed79ad5116a
      e086916d221a565d 29ac0ea3985909dd 479bba7355d0b88b d639f3b7f845a50f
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
    keys: 943279bb1ff880ea 4d68d76ff3be350b 5cac2837402cd569 38569026099a5720 f76ce8aeaba6e60a 69fee649f90aab46
      5dfaa68af70da486 a910898660d6139e 046f830c8fed3b4c 8905ec24a7b13d00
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
    keys: 991f09a0e56779cc f8d22bf685b382c9 7119148721396ed9 fecaa6140987e84c 0c75d68d9ce80cd9 5a927a0cd1ee8b15
      3a78a7013acc9d69 043f98e58f6b6a9a f4d702d268a74667 70f0d4b7eb028f60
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
    keys: 3f92a5cd6ac82aae fb7b406d15090041 60a3c055912d7b2f cb6ebdf6d2fd40a7 3e869be027fed15b 9f7b3189a2a4f10b
      18bab829ad51b69e 9f4b35959ef72aa6 f0c5abe582ee64b4 5af0697d26796d56
