format: 1
name: still-db
config:
  name: still-db
  datasets:
  - {name: still-db, card: still-db}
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
  still-db: {title: Still-DB, n_samples: 467, n_views: 3, n_classes: 6, sorted_by_class: true, hash: f4e22a3d9cf4cf88,
    card: still-db, credit: 'N. Ikizler, R. G. Cinbis, S. Pehlivan, P. Duygulu (ICPR 2008)', bibtex: "@misc{data-still-db,\n
      \ author = {N. Ikizler and R. G. Cinbis and S. Pehlivan and P. Duygulu},\n  title = {{Still-DB}},\n
      \ howpublished = {Data set}\n}", published_as: still-db}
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
  dataset: still-db
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 1870758d119bac67 846e83fc8827f2be 6d750f5524504222 2112c427b7492762 c090672738b0b546 e0d95b919bd6ed80
      b33568cc5210a9e5 1fe2c0e748b874b3 4ef98790feee28db f9e19034bd36b9f0
  - grid: {}
    view: 1
    keys: 1896d192afd7ee1a 4c893d48867f1da8 48ed8ad25bcae9af 5442eacba54ba829 c816cbe1aaf08539 8d8d621f48cca86a
      51a84028f3487a18 b0b4b8eaf474d597 462260a296a30b06 b602616f13712a54
  - grid: {}
    view: 2
    keys: edada06cd0326513 acfe6cc0e64b48fa be377b4b45cde64c c27b14626d95c891 095253a16947c40e a771f1aafbd60000
      6d66ae1d7bb44075 18688e198c1e2924 587c345bb15d160b e76f1f1d52a7da43
- label: lrr
  method: lrr
  dataset: still-db
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 3c1e3752a3299ba4 63fcf7cb793b2707 666c8df45a69fb85 a1fdffe2e0bc7183 fcbef2fc625a6aef be6eee65448d0ad4
      f85fa6f57ded10a2 cc7561772ab659ef 90a75e38203db878 c0f0621cfc10f72a
  - grid: {}
    view: 1
    keys: 6b7b6d5a23f7c69a 868f3332d4903dc3 1d14775114857841 cf7aef4d3d2881ff 23df5704b4e59a74 31c903a74f0b693d
      782d9bf122465510 2e2b699f864aafa3 becc7d29cc921385 206085ea9ea1e299
  - grid: {}
    view: 2
    keys: 165e0ecdb7d3b760 0de72727dc166164 5bcd9d8bebc62cf2 c22b5f9afa101911 adb696f801a7a924 1d2c41627f77324a
      1cba9a5fb560a0d8 1f6eff268a58d277 9ae1fd6f113f3360 c264d93af5679d1c
- label: rss
  method: rss
  dataset: still-db
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: f8f5358b6833fa26 019a1a61e0f2027d a80f6ae1a1a0940e f8f407f290f03a5b 3119672be385c191 e932ee69d3b70e33
      ad9a8c13c0572006 ed6e96e61ed6fb5a b812e85d59242538 915348401c3adb9e
  - grid: {}
    view: 1
    keys: 9dbabd6c6369345d f16c3357704aaec9 317af45965403d85 66ab9e8cac19ffd4 803ac8c91ffd4ffd aadb1f25882da466
      e411ad91ca12e411 e50ab9e71e2ef0d5 8bc580a3bb17e67d 43441658893d46a5
  - grid: {}
    view: 2
    keys: 9485eee6cf3c18d0 bbc02265565c1fef 1f62f90045de61f1 6485f180a6ed00c4 1767e3478aef6486 84defc8ae686625f
      318532e23b94f17a b664827e32e4e725 efbcdc1593c75bd0 56229a5eb0bbd023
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
    keys: 074805d6df1f3eba a31bc37d9779573c 4d8b297be75d1ac7 ffb0f670e35a626e 6476ef2ee92f1cc7 d6cf8fff6419b21c
      489fbe20b0ffb3c7 e79625ed75de5ce3 56708618e043d8c8 10c7c10375ac377a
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
    keys: 4deb23c3482afb21 8c64372763afa0a5 abc76bf21ab6ceff ec4b1965ff0a244e 718b8f5d75ebe79f 39748ef34b0e3a77
      cf31561d49f68acf 8c48a1a108b2edc3 df5e13fe4ff445e1 7b0302bdd37373a1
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
    keys: 4721ddb7f6db1e85 cf3c9dfd0294c392 f20a5e2bfb545eca c78876c463520e03 121bdf13a0a6be06 b22fc493b3fbe26b
      1c7c1791bb8e41ca 46e04aad2d155afa 4e036c1259c495e1 1ff73c0a4fd7d83b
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
    keys: de75d4203a72b0d5 d1cc5f21f57bc28c bb8c230dcbc290b2 c626438bb10972cd 21ad74af0b42bb68 f1e62f56ff1faade
      5bf4b3c6a802aab4 501cab5d7d75f2e6 be102269eae7077f f8b2ee8a1298666e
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
    keys: f950896bf604d7bc a9dd87920adba5bc b991f1c12f31c73e c00b21cc1b6618c1 f738e0dd6f4e7e2e f064161bb787be08
      dd43ae08dc3ae844 b7a0d0540e08d420 c78a97ea0fac3719 576f631b1a1d81d6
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
    keys: 8235853f956c145b 9c5e615867b87ce7 f1c4028fc2d536b5 cdf14fadbd4bd19b a8fd3500037bebb0 b4cc3dcdbf573a19
      40c0956fd8b5beb3 c7c560295cc3ea32 1a5b3c3e612bb5cb 93c1f885572f099b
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
    keys: 48dfb0102f4290c4 9475bf238283dec5 b685edc3b20858f0 539aa59a6109524a 80a13706d128ab1c ac478e91ad2dca9a
      1d582b6a7f7b2b23 092cd8e254193131 0841d208e8421543 488f3637951faf68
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
    keys: da83b7a1d48dd5f7 99a916eb66af40f6 09ac09f500d9aa8c 74b36ca96af893d6 bf10ac858f296c6f 354dd7a20125a9f7
      0a20e397bcac8bcd 58b5429d1678fc73 a410b16070af0c1f c42d3f0960292195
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
    keys: 4ae476df0c7d8b73 d53f13fda3b65ead b4c62e8d2a4e99fc 0d2089987086c8fd ab6c7cd5a80784e3 0cce88ce369f2d08
      63dedaf42163c4f9 42ae48c9f0e03d8f bd4827bb016e8281 53f99d3d0657bdb3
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
    keys: 2b0ebbb9a3068564 1f1cbdaf73e1fa53 9bc4283307edddc0 eb41f6de308f9333 5ea5357a919fcbe4 7ed0f17b6d3976b9
      fd4535e46b4cb8ea 0bd0495be203d224 4b72ba308d2010ec 3b6ec778616bef45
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
    keys: 34192a36780d4aa8 cab510e7d6851c84 1db2f1ad93efcddd 03b67ebe1bd702fc 46d3b75dbb13f2b1 70f21f160c5ce5d3
      b6cb3d4950709b2f 56b6c5f21e3bb6c9 5eb5e3c001c9eabf cf88a2e3661fd74f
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
    keys: 3467e7334c9fe467 1f16e64fe55bcd9e f3e1df37e64ae7eb 8916b9d8b767ba92 e34b40e9ec5839ba 003f0a5b155cb8bc
      0116a8a1045572aa 48d56e0ff38122b9 130037f53bbbdfbc da0eb2baaf70479c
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
    keys: 08d3c547785a1a4c 4e40e740e90afc3b fc8bfb35a685b64f a5f08efad405a1da cb09207ab32524f1 a20acd1f1eed0730
      a8e06397c143d8d8 fa83283a32cc6c26 5f15f31b2589dc61 e52ef5b522c8e230
