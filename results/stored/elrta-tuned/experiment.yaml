format: 1
name: elrta-tuned
config:
  name: elrta-tuned
  datasets:
  - {name: bbcsport-544, card: bbcsport-544}
  - {name: bbcsport-544-counts, card: bbcsport-544-counts}
  - {name: bbc4view, card: bbc4view}
  - {name: still-db, card: still-db}
  protocol: {name: as-is, ratios: null, masks: generated, shared_draw: false, path: null}
  seeds: 10
  repeats: 1
  row_order: [shuffled]
  methods:
  - {name: ssc, label: SSC tuned, grid: paper, trials: 8, search_seeds: 1}
  - {name: lrr, label: LRR tuned, grid: paper, trials: 8, search_seeds: 1}
  - {name: rss, label: RSS tuned, grid: paper, trials: 8, search_seeds: 1}
  - {name: rmsc, label: RMSC tuned, grid: paper, trials: 8, search_seeds: 1}
  - {name: dimsc, label: DiMSC tuned, grid: paper, trials: 8, search_seeds: 1}
  - {name: lt-msc, label: LT-MSC tuned, grid: paper, trials: 8, search_seeds: 1}
  - {name: mvcc, label: MVCC tuned, grid: paper, trials: 8, search_seeds: 1}
  - {name: mlan, label: MLAN tuned, grid: paper, trials: 8, search_seeds: 1}
  - {name: ecmsc, label: ECMSC tuned, grid: paper, trials: 8, search_seeds: 1}
  - name: t-svd-msc
    label: t-SVD-MSC tuned
    grid: paper
    trials: 8
    search_seeds: 1
    row_order: [stored, shuffled]
  - {name: gmc, label: GMC tuned, grid: paper, trials: 8, search_seeds: 1}
  - {name: lmsc, label: LMSC tuned, grid: paper, trials: 8, search_seeds: 1}
  - {name: glta, label: GLTA tuned, grid: paper, trials: 8, search_seeds: 1}
  - {name: glsr, label: GLSR tuned, grid: paper, trials: 8, search_seeds: 1}
  - name: etlmsc
    label: ETLMSC tuned
    grid: paper
    trials: 8
    search_seeds: 1
    row_order: [stored, shuffled]
  - name: elrta
    label: ELRTA tuned
    grid: paper
    trials: 8
    search_seeds: 1
    row_order: [stored, shuffled]
  - {name: cofuse, label: CoFuse tuned, grid: paper, trials: 8, search_seeds: 1}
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
  bbcsport-544-counts: {title: BBCSport-544 (counts), n_samples: 544, n_views: 2, n_classes: 5, sorted_by_class: true,
    hash: 8681a0463b7f0074, card: bbcsport-544-counts, credit: 'D. Greene and P. Cunningham, University
      College Dublin (mlg.ucd.ie); articles belong to the BBC', bibtex: "@misc{data-bbcsport-544-counts,\n
      \ author = {D. Greene and P. Cunningham},\n  title = {{BBCSport-544 (counts)}},\n  howpublished
      = {Data set}\n}", published_as: bbcsport-544}
  bbc4view: {title: BBC4view, n_samples: 685, n_views: 4, n_classes: 5, sorted_by_class: true, hash: 68f2969c2b00c9bd,
    card: bbc4view, credit: 'D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles
      belong to the BBC', bibtex: "@misc{data-bbc4view,\n  author = {D. Greene and P. Cunningham},\n  title
      = {{BBC4view}},\n  howpublished = {Data set}\n}", published_as: bbc4view}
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
- label: SSC tuned
  method: ssc
  dataset: bbcsport-544
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: 20}
    view: 0
    keys: efd122189c2736e0 82e840dfca87b22a cfe539b4bb012f52 832d6ac70c383a20 f3321549b82cf723 84144082d3f19b15
      6a32a3e60f0bea68 489ffde69f892f2c 63962bd5059ae43e df891433ad8b280c
  - grid: {alpha: 20}
    view: 1
    keys: 4e47b6dff3eb13f6 5091e1ea77d4fba8 0def2d5b0abc712b cbd90348d4347abb ddd2760a9ad02034 dc1088fb8c293ad3
      74a39ae1fd4233ca 33ca018908b05ddf 5d7afb840ead56ef 58c658585ad27379
  - grid: {alpha: 2}
    view: 0
    keys: 23f8341264d23917
  - grid: {alpha: 2}
    view: 1
    keys: 60fc9fdbf163c65c
  - grid: {alpha: 100}
    view: 0
    keys: 4c0716277c882c18
  - grid: {alpha: 100}
    view: 1
    keys: c22c9464a6d6a945
  - grid: {alpha: 10}
    view: 0
    keys: f48d6779f350f47d
  - grid: {alpha: 10}
    view: 1
    keys: 9ae797cc132565c3
  - grid: {alpha: 800}
    view: 0
    keys: 823ffc8fbea6b58e
  - grid: {alpha: 800}
    view: 1
    keys: dede4948f64a9ae8
  - grid: {alpha: 50}
    view: 0
    keys: 6cc5a9c3d924f14b
  - grid: {alpha: 50}
    view: 1
    keys: 5a27656ca2308ddb
  - grid: {alpha: 5}
    view: 0
    keys: fb2bc2bbd164aeb2
  - grid: {alpha: 5}
    view: 1
    keys: a7da5a5a2637be30
  - grid: {alpha: 200}
    view: 0
    keys: 228cab59be07284c
  - grid: {alpha: 200}
    view: 1
    keys: 7fd39cedf9c58225
  search_seeds: 1
  seeds: 10
- label: SSC tuned
  method: ssc
  dataset: bbcsport-544-counts
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: 20}
    view: 0
    keys: 3414c945b80f2ac2
  - grid: {alpha: 20}
    view: 1
    keys: ca6c5dd56fa1332f
  - grid: {alpha: 2}
    view: 0
    keys: 5fc7b555190bc1a9
  - grid: {alpha: 2}
    view: 1
    keys: 4bde7c72af1a640b
  - grid: {alpha: 100}
    view: 0
    keys: 1afadc0ad3861ecc
  - grid: {alpha: 100}
    view: 1
    keys: 47f8d512fe79fec4
  - grid: {alpha: 10}
    view: 0
    keys: 46fe047c4fc35531 e61f5288ed278042 3becb34ed37064da 2143e226a0f096aa c43a5516f70e4089 93fda321c513b105
      16f27ccb4bc83544 3e9448f402572ed5 0f1381e58f101ada 2d44d02f7a49135a
  - grid: {alpha: 10}
    view: 1
    keys: 990c5297af13fb12 61d2fdcb7376f08b 5eafd9e72118914b ca6f4220e0c6089f caa6112228e3cd12 0c14e9f0323143a7
      02da9aac528c27d0 be1df0f5752dd54a 8e9f8a4fd8a203b9 3998467fd60703f8
  - grid: {alpha: 800}
    view: 0
    keys: 82aade7a97b83a16
  - grid: {alpha: 800}
    view: 1
    keys: 139296f17b545fb1
  - grid: {alpha: 50}
    view: 0
    keys: e9937caf77613820
  - grid: {alpha: 50}
    view: 1
    keys: 3c75f93b389e06bd
  - grid: {alpha: 5}
    view: 0
    keys: 21c9d5df1cac7371
  - grid: {alpha: 5}
    view: 1
    keys: fcadf8c8ea717ce0
  - grid: {alpha: 200}
    view: 0
    keys: 164ccca88e8a373b
  - grid: {alpha: 200}
    view: 1
    keys: 5025db8ac1c8806e
  search_seeds: 1
  seeds: 10
- label: SSC tuned
  method: ssc
  dataset: bbc4view
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: 20}
    view: 0
    keys: ca6df6bf6bbca48c
  - grid: {alpha: 20}
    view: 1
    keys: ff454993d3078f8a
  - grid: {alpha: 20}
    view: 2
    keys: e98eb163521ce4b1
  - grid: {alpha: 20}
    view: 3
    keys: 8d207ff52869ef58
  - grid: {alpha: 2}
    view: 0
    keys: 71d60655cb04ac6e
  - grid: {alpha: 2}
    view: 1
    keys: bff2d21d9ba1c4ba
  - grid: {alpha: 2}
    view: 2
    keys: 286ed4d5d58ae206
  - grid: {alpha: 2}
    view: 3
    keys: 527d2076398b387b
  - grid: {alpha: 100}
    view: 0
    keys: e881b281991bb6ff
  - grid: {alpha: 100}
    view: 1
    keys: 8083291d46615bcd
  - grid: {alpha: 100}
    view: 2
    keys: 1e92ec1c9b1061e5
  - grid: {alpha: 100}
    view: 3
    keys: 8f3842ea56803e68
  - grid: {alpha: 10}
    view: 0
    keys: eb148e64c407fe7f
  - grid: {alpha: 10}
    view: 1
    keys: 0e3966629f673c51
  - grid: {alpha: 10}
    view: 2
    keys: a693c9d3794711a3
  - grid: {alpha: 10}
    view: 3
    keys: c75d12139ea039b3
  - grid: {alpha: 800}
    view: 0
    keys: 238b993f86289353
  - grid: {alpha: 800}
    view: 1
    keys: 9d94f6fcb42b9003
  - grid: {alpha: 800}
    view: 2
    keys: 7c5790b3446f39b6
  - grid: {alpha: 800}
    view: 3
    keys: 4dc37aee3e63fb62
  - grid: {alpha: 50}
    view: 0
    keys: 28632c5c0c3e1fb4 5ec80d6665297493 a91091acfcb91d88 6ad88dbaec31aeee 4331e41d919ae6ff 272660ea42a7449f
      729719200f75cf94 0ddd3b6c284c7a46 ab84f1f8460b5f39 8c55cfad3a9f2228
  - grid: {alpha: 50}
    view: 1
    keys: 68d0f5051e096d34 8c69fc7fb116f69e c3702e8e89e86265 1917a4d5bac29cd2 ae17e7aa2bd3f786 a48c06461ae63544
      21d1a3530e1f90a7 c7daa86aacf893b7 c46e0bf3cc384030 2c6574f6730a1fce
  - grid: {alpha: 50}
    view: 2
    keys: 6e7a6b5000ce88ca fa09c209dfa0072d f04469642ea0ac99 9a75d01480a8c765 defc613bdb39cb37 5dc7a8ad28733d71
      7121359a2b8edfce 3568fcbfa5f4154e 33d86aeec9c76af5 2a7e01aae7824423
  - grid: {alpha: 50}
    view: 3
    keys: ab5e54a121ede860 52f5989f52a68166 2e54abe6720f17da 3e0269d185aa6de4 63836042babb7022 324d55e4e67df0b1
      75765bad3d372484 dbf2fab3e8abc549 2814068eb5ddaff7 fcaeddbb5a8e4265
  - grid: {alpha: 5}
    view: 0
    keys: 32aeb34c8b8e452a
  - grid: {alpha: 5}
    view: 1
    keys: eb68b9e45e520014
  - grid: {alpha: 5}
    view: 2
    keys: cfcf6065ca23a3ee
  - grid: {alpha: 5}
    view: 3
    keys: 3bdeb78a5215a0bb
  - grid: {alpha: 200}
    view: 0
    keys: fc9d5c477cc4fc7e
  - grid: {alpha: 200}
    view: 1
    keys: a58d5dbc7f9e3ba4
  - grid: {alpha: 200}
    view: 2
    keys: b9a6e2160a5b7d1c
  - grid: {alpha: 200}
    view: 3
    keys: 588b5781986da092
  search_seeds: 1
  seeds: 10
- label: SSC tuned
  method: ssc
  dataset: still-db
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: 20}
    view: 0
    keys: 1870758d119bac67 846e83fc8827f2be 6d750f5524504222 2112c427b7492762 c090672738b0b546 e0d95b919bd6ed80
      b33568cc5210a9e5 1fe2c0e748b874b3 4ef98790feee28db f9e19034bd36b9f0
  - grid: {alpha: 20}
    view: 1
    keys: 1896d192afd7ee1a 4c893d48867f1da8 48ed8ad25bcae9af 5442eacba54ba829 c816cbe1aaf08539 8d8d621f48cca86a
      51a84028f3487a18 b0b4b8eaf474d597 462260a296a30b06 b602616f13712a54
  - grid: {alpha: 20}
    view: 2
    keys: edada06cd0326513 acfe6cc0e64b48fa be377b4b45cde64c c27b14626d95c891 095253a16947c40e a771f1aafbd60000
      6d66ae1d7bb44075 18688e198c1e2924 587c345bb15d160b e76f1f1d52a7da43
  - grid: {alpha: 2}
    view: 0
    keys: 50e83e13e6e5466e
  - grid: {alpha: 2}
    view: 1
    keys: ed22c617a633c791
  - grid: {alpha: 2}
    view: 2
    keys: a1d8dfaeaabf29c5
  - grid: {alpha: 100}
    view: 0
    keys: fe08e40ace4c9bc6
  - grid: {alpha: 100}
    view: 1
    keys: 5335141138ef3fa8
  - grid: {alpha: 100}
    view: 2
    keys: 8f4892790303d1d9
  - grid: {alpha: 10}
    view: 0
    keys: 13d487bb3240a200
  - grid: {alpha: 10}
    view: 1
    keys: edf642036e95a597
  - grid: {alpha: 10}
    view: 2
    keys: 882bc164e3f1c4bf
  - grid: {alpha: 800}
    view: 0
    keys: 0df7788c4832970c
  - grid: {alpha: 800}
    view: 1
    keys: 1ec965ac72d7c2c7
  - grid: {alpha: 800}
    view: 2
    keys: 8a7f207c64e7ca7d
  - grid: {alpha: 50}
    view: 0
    keys: ccfef680e4c63aaf
  - grid: {alpha: 50}
    view: 1
    keys: aeaed9dee3b53c72
  - grid: {alpha: 50}
    view: 2
    keys: fb3795c3223cced4
  - grid: {alpha: 5}
    view: 0
    keys: 258ca447c8ea93d8
  - grid: {alpha: 5}
    view: 1
    keys: 0a1280e312d9c195
  - grid: {alpha: 5}
    view: 2
    keys: 4b79377fb9aa141d
  - grid: {alpha: 200}
    view: 0
    keys: 53d62889f5e936f8
  - grid: {alpha: 200}
    view: 1
    keys: 0f868b144fc4e0f0
  - grid: {alpha: 200}
    view: 2
    keys: 5b34c59acff64443
  search_seeds: 1
  seeds: 10
- label: LRR tuned
  method: lrr
  dataset: bbcsport-544
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lam: 0.5}
    view: 0
    keys: 621b0b7653c1959a 8adceabc5127dd7c 618980bf01c1496c 1340d083d63d85ea 430e5f7c2c5cd718 9f1eb8be09a15e35
      e6c1153f0e91cbb4 edad2ce2a6faebe7 865be8be0bba125d 364060cfd1ca0b1b
  - grid: {lam: 0.5}
    view: 1
    keys: 15f2efb85d62fa12 427ce761d7ef224e 2f3abe061ffd4c54 b955386cca1fb022 db4d4dad13e8650e 0ee2e2296ee89c76
      7ede62a911d14053 8d0fb6e5a16c2b07 51efa8a7102a9e77 8639a0a233a1f382
  - grid: {lam: 3.7}
    view: 0
    keys: 5a878d9ad4e30e4c
  - grid: {lam: 3.7}
    view: 1
    keys: 73e8e4e55a661103
  - grid: {lam: 1.7}
    view: 0
    keys: c2d3d070fcb92d3f
  - grid: {lam: 1.7}
    view: 1
    keys: 1e928717444e0a96
  - grid: {lam: 4.9}
    view: 0
    keys: c495ae29a186c94f
  - grid: {lam: 4.9}
    view: 1
    keys: 6a34e52d5e8d5e51
  - grid: {lam: 2.9}
    view: 0
    keys: 2801d5df50497c80
  - grid: {lam: 2.9}
    view: 1
    keys: 456217f4a7fcaa83
  - grid: {lam: 0.9}
    view: 0
    keys: 243e79df388ade9e
  - grid: {lam: 0.9}
    view: 1
    keys: 2b892d2eee1fd670
  - grid: {lam: 4.1}
    view: 0
    keys: 011b81e973fc9f1a
  - grid: {lam: 4.1}
    view: 1
    keys: cc60bbe84602f739
  - grid: {lam: 2.1}
    view: 0
    keys: 7bcded3322134e46
  - grid: {lam: 2.1}
    view: 1
    keys: a5a515b98417d8f6
  search_seeds: 1
  seeds: 10
- label: LRR tuned
  method: lrr
  dataset: bbcsport-544-counts
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lam: 0.5}
    view: 0
    keys: 9a52109b5a1c25c5 e0edf8257fdb6b85 e066a870e9616074 4e94a2c4e98e400a 144af0e5d0d95cfe 8d818ef84b53b440
      0eb907f42f1ad519 7a9e31110d6b1192 33b88f342b02f96a 442b6449077988f6
  - grid: {lam: 0.5}
    view: 1
    keys: b2e70b996a3a4a74 0bb5fba9d862fe42 10fc5cb7052bcedf d93d02affcd2138a 7bb1cdf6ff7ad3bb 94ec76e92eea9ce4
      5c7772fd7d145568 cc44284bf04096b6 2c3304ff13d305b6 2624b3a64b73ec41
  - grid: {lam: 3.7}
    view: 0
    keys: 102f7f0d85109583
  - grid: {lam: 3.7}
    view: 1
    keys: 4e7aa92e42bd3f3e
  - grid: {lam: 1.7}
    view: 0
    keys: 1cca4c6f7158b13e
  - grid: {lam: 1.7}
    view: 1
    keys: 219b17343135e097
  - grid: {lam: 4.9}
    view: 0
    keys: fa222e4e2003bb79
  - grid: {lam: 4.9}
    view: 1
    keys: 9e11ea4c5013ef4b
  - grid: {lam: 2.9}
    view: 0
    keys: d0192297833c7d87
  - grid: {lam: 2.9}
    view: 1
    keys: 119a2a2e8f0cfca3
  - grid: {lam: 0.9}
    view: 0
    keys: 1c3324f7e738d5e4
  - grid: {lam: 0.9}
    view: 1
    keys: 91e253bc353a7ef3
  - grid: {lam: 4.1}
    view: 0
    keys: 6eeb08957e72515d
  - grid: {lam: 4.1}
    view: 1
    keys: a92102d7cc15b86a
  - grid: {lam: 2.1}
    view: 0
    keys: f8a078736e8d359f
  - grid: {lam: 2.1}
    view: 1
    keys: b52a5d5ac8839ba9
  search_seeds: 1
  seeds: 10
- label: LRR tuned
  method: lrr
  dataset: bbc4view
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lam: 0.5}
    view: 0
    keys: 312a6d536f57655f 84fb91af92035e52 4cbbdadccf05bae0 d7d3669148f1b879 8e6d84800de5856b bd9faebe911e77f5
      6fce4c2bef3dbc84 c1c368e46fbdc1f5 caee9f718aa88e50 55aa911f8c9cb110
  - grid: {lam: 0.5}
    view: 1
    keys: 04e1ff86b6af897a 48bd70064fbca648 e8bd2fc7683ae95f 7d3f465029794c42 46566ccefc3be731 2cd2568e11ed8029
      bb90717b0923ea44 6eca1fa1564f6fa9 8a05372b774f7a85 2a9e01f50b6a0cf1
  - grid: {lam: 0.5}
    view: 2
    keys: 274f54243654184c 6e5618dd72ac201e 26902b6f64ba7c9d 5e57d81014544deb 8d845f86c780ae5c b5600f813ac7417d
      3d8d8343eee41e38 82ab986986a1da99 5153cce827ece54e 0b23d5e89e5f8148
  - grid: {lam: 0.5}
    view: 3
    keys: bbd3353c819a2d27 1dd9326f6a6ed3c7 077c20b8a7332e67 56d68573eecd75fb b8fa55b4d7ed23ab b14da1b3cdd69fef
      84040f1e01147c79 7a2d9ccfdbf97571 608393e67e5d3e7f 0b405e7fbae525e6
  - grid: {lam: 3.7}
    view: 0
    keys: bca5f65348b02ba9
  - grid: {lam: 3.7}
    view: 1
    keys: dc548ad891d8c63e
  - grid: {lam: 3.7}
    view: 2
    keys: d6da2881ab924730
  - grid: {lam: 3.7}
    view: 3
    keys: 23f358c84b5447ef
  - grid: {lam: 1.7}
    view: 0
    keys: 91eba37d8d91bd8f
  - grid: {lam: 1.7}
    view: 1
    keys: 10389d76fd0a0cee
  - grid: {lam: 1.7}
    view: 2
    keys: 76109edffde45022
  - grid: {lam: 1.7}
    view: 3
    keys: 27eefeeab3f54a43
  - grid: {lam: 4.9}
    view: 0
    keys: 77491277a9eb3a03
  - grid: {lam: 4.9}
    view: 1
    keys: df8d5ac676f714ef
  - grid: {lam: 4.9}
    view: 2
    keys: 4eb3319fb78d5f96
  - grid: {lam: 4.9}
    view: 3
    keys: bf3f3ad647dff045
  - grid: {lam: 2.9}
    view: 0
    keys: c39c3f5f6f65552e
  - grid: {lam: 2.9}
    view: 1
    keys: 67f805c6ac10138e
  - grid: {lam: 2.9}
    view: 2
    keys: 3d06e1b35f5476cb
  - grid: {lam: 2.9}
    view: 3
    keys: d75bf1155979e48d
  - grid: {lam: 0.9}
    view: 0
    keys: 5ebdc4c6efba4f23
  - grid: {lam: 0.9}
    view: 1
    keys: 33098287ac29060d
  - grid: {lam: 0.9}
    view: 2
    keys: 2ce8a9684ce649f7
  - grid: {lam: 0.9}
    view: 3
    keys: b4043ffb0f86eb20
  - grid: {lam: 4.1}
    view: 0
    keys: e3cb44289375764d
  - grid: {lam: 4.1}
    view: 1
    keys: f6e9abd3f8c96a2a
  - grid: {lam: 4.1}
    view: 2
    keys: 281542c1e673f14c
  - grid: {lam: 4.1}
    view: 3
    keys: 4b232ca4a8e89d07
  - grid: {lam: 2.1}
    view: 0
    keys: 9e349f9e7dae540d
  - grid: {lam: 2.1}
    view: 1
    keys: 292af81872913bb3
  - grid: {lam: 2.1}
    view: 2
    keys: f96caddfef1e4037
  - grid: {lam: 2.1}
    view: 3
    keys: d49a204f2c1ce8cd
  search_seeds: 1
  seeds: 10
- label: LRR tuned
  method: lrr
  dataset: still-db
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lam: 0.5}
    view: 0
    keys: 3c1e3752a3299ba4
  - grid: {lam: 0.5}
    view: 1
    keys: 6b7b6d5a23f7c69a
  - grid: {lam: 0.5}
    view: 2
    keys: 165e0ecdb7d3b760
  - grid: {lam: 3.7}
    view: 0
    keys: e0e69d8dd287e2f4
  - grid: {lam: 3.7}
    view: 1
    keys: f4ea545fbec29d15
  - grid: {lam: 3.7}
    view: 2
    keys: 851e7626d6a4bda9
  - grid: {lam: 1.7}
    view: 0
    keys: 4b4dcce41b932535 27282f9e8de8ef7d e336d00f280ef585 8968861f6eb530c1 1625d8aed8b6a279 6474b4b2a84617e5
      55dfa4e5c0026e00 5c2d44399fe5d65d 18b6cd0f6d780f61 c62961dce9f7b7b6
  - grid: {lam: 1.7}
    view: 1
    keys: f0458c4e0fc4bc87 74c88bf26607b9a9 121fe6fe067c5223 90bb05a8956d49c9 c5eafa8f7c3f73d9 5ed5e92e0bfc0f5c
      c9ca7b2a235eca98 d08f2a91260eb248 3716e4e8bd1d6486 c9a7ac25a63d3520
  - grid: {lam: 1.7}
    view: 2
    keys: a679d32a2aab18cd 89b54b669f8b9890 d84748c1d50bc3fd 3f697107314cf883 3cfc26b9dff534e7 6e4bda17bb4101b5
      54428dbf2ce5b5f7 a9c7e09534fd0d69 a92ee8b1890364cc e41587caaf3ee845
  - grid: {lam: 4.9}
    view: 0
    keys: 42d86502108bfc28
  - grid: {lam: 4.9}
    view: 1
    keys: c1439e4e2983d592
  - grid: {lam: 4.9}
    view: 2
    keys: d584e6a5875d3be4
  - grid: {lam: 2.9}
    view: 0
    keys: 5de42d946165e3ad
  - grid: {lam: 2.9}
    view: 1
    keys: ebd12a67ce50eb26
  - grid: {lam: 2.9}
    view: 2
    keys: 088ad75e6f533a66
  - grid: {lam: 0.9}
    view: 0
    keys: 5f612817052fb587
  - grid: {lam: 0.9}
    view: 1
    keys: ba1c681d82cc5ed1
  - grid: {lam: 0.9}
    view: 2
    keys: c4def02c3041bd82
  - grid: {lam: 4.1}
    view: 0
    keys: ae9a42223d9c16b9
  - grid: {lam: 4.1}
    view: 1
    keys: d9f32f5ee8b0abab
  - grid: {lam: 4.1}
    view: 2
    keys: 25928c1a176630e7
  - grid: {lam: 2.1}
    view: 0
    keys: a3ae07d971ffe16d
  - grid: {lam: 2.1}
    view: 1
    keys: 3ed15b2eeb614cc6
  - grid: {lam: 2.1}
    view: 2
    keys: 033c7f0463715119
  search_seeds: 1
  seeds: 10
- label: RSS tuned
  method: rss
  dataset: bbcsport-544
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {gamma: 0.1, lam: 0.1}
    view: 0
    keys: 97c9e8e471a5efb5
  - grid: {gamma: 0.1, lam: 0.1}
    view: 1
    keys: e86cbb92513c755d
  - grid: {gamma: 0.2, lam: 0.1}
    view: 0
    keys: 250768972bcac63d
  - grid: {gamma: 0.2, lam: 0.1}
    view: 1
    keys: 4c4e8b65f452013a
  - grid: {gamma: 0.1, lam: 0.5}
    view: 0
    keys: 6a88084e458fc021
  - grid: {gamma: 0.1, lam: 0.5}
    view: 1
    keys: be4baecf205b9346
  - grid: {gamma: 1, lam: 0.1}
    view: 0
    keys: 7a2f3ddcb91379ab
  - grid: {gamma: 1, lam: 0.1}
    view: 1
    keys: ab2fe9bf1ac6331d
  - grid: {gamma: 0.5, lam: 1}
    view: 0
    keys: 3986af80cc0f75b4 cb5d4a4ee2c31685 e680b74a2842d0a4 97f7d77eef961ece 3c927952df41045d 553f3db71faac9a6
      467e51341435100d 3fd0df3d90922499 b50537a28de7c2ab a95551705825e691
  - grid: {gamma: 0.5, lam: 1}
    view: 1
    keys: 1dcfc59fa0d1b87c 80bdada7853d30b0 387da89a00414732 b374fc32ee2a7e56 4e4ee285d8039ff9 ed19fe4cc3a3b172
      a53db4d0837b7527 91a3b157b881e294 83962d516fade54a 4710372046bed7e0
  - grid: {gamma: 0.2, lam: 0.2}
    view: 0
    keys: b55cd671d806c248
  - grid: {gamma: 0.2, lam: 0.2}
    view: 1
    keys: 4eba8db89b4ba1c8
  - grid: {gamma: 0.1, lam: 1}
    view: 0
    keys: bc07164c1e2098c7
  - grid: {gamma: 0.1, lam: 1}
    view: 1
    keys: 7ff458da220e1e9d
  - grid: {gamma: 1, lam: 0.2}
    view: 0
    keys: a198bc3e24f470a2
  - grid: {gamma: 1, lam: 0.2}
    view: 1
    keys: 26464c2c4a5d2920
  search_seeds: 1
  seeds: 10
- label: RSS tuned
  method: rss
  dataset: bbcsport-544-counts
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {gamma: 0.1, lam: 0.1}
    view: 0
    keys: 8ded41a338f0011e
  - grid: {gamma: 0.1, lam: 0.1}
    view: 1
    keys: 3b86b45d945ee403
  - grid: {gamma: 0.2, lam: 0.1}
    view: 0
    keys: 647b9bcb165fc888
  - grid: {gamma: 0.2, lam: 0.1}
    view: 1
    keys: f65c488c4ed073fc
  - grid: {gamma: 0.1, lam: 0.5}
    view: 0
    keys: 3b72eda2f97a71b9
  - grid: {gamma: 0.1, lam: 0.5}
    view: 1
    keys: aa4e452f55b88c31
  - grid: {gamma: 1, lam: 0.1}
    view: 0
    keys: f16555745cfaaa97
  - grid: {gamma: 1, lam: 0.1}
    view: 1
    keys: b660f9ed78e8ac2f
  - grid: {gamma: 0.5, lam: 1}
    view: 0
    keys: 27d3f82f31a58d1b 3dca76ffa867f24a 0784ef24a37eba29 94654f909d2dea0a 897540ff279c989c 3c0703a7e95d2974
      21505ae6cbc90622 9c188c4b43bd7985 844965be147cdbec ac1f1858bce02b66
  - grid: {gamma: 0.5, lam: 1}
    view: 1
    keys: e5ec31f227971430 7a59e919f24a7f4f bf58f1e84164b31d 3d7b03327b39f190 caadb84172300f6e 1ea12f7846f1e2ab
      7d635ffc25002a94 4056903418581367 d42c1741f4f6d321 fd37fd47ef69911a
  - grid: {gamma: 0.2, lam: 0.2}
    view: 0
    keys: 794ffd6fbbd73333
  - grid: {gamma: 0.2, lam: 0.2}
    view: 1
    keys: de1e4cc1142242dd
  - grid: {gamma: 0.1, lam: 1}
    view: 0
    keys: d3a874e8a0cfd765
  - grid: {gamma: 0.1, lam: 1}
    view: 1
    keys: 0ac14b16cc0de8bb
  - grid: {gamma: 1, lam: 0.2}
    view: 0
    keys: 7555ec9ec31acc3d
  - grid: {gamma: 1, lam: 0.2}
    view: 1
    keys: c11126df2fd3adff
  search_seeds: 1
  seeds: 10
- label: RSS tuned
  method: rss
  dataset: bbc4view
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {gamma: 0.1, lam: 0.1}
    view: 0
    keys: 5104be8e9927b6c5
  - grid: {gamma: 0.1, lam: 0.1}
    view: 1
    keys: dee818ddb7bb8fc4
  - grid: {gamma: 0.1, lam: 0.1}
    view: 2
    keys: 8f702c5e0abbd1a7
  - grid: {gamma: 0.1, lam: 0.1}
    view: 3
    keys: a0fcf581d9a06386
  - grid: {gamma: 0.2, lam: 0.1}
    view: 0
    keys: 526e9866e997a8a6
  - grid: {gamma: 0.2, lam: 0.1}
    view: 1
    keys: 53b9d6565f4e047a
  - grid: {gamma: 0.2, lam: 0.1}
    view: 2
    keys: 7935a4cab0c64229
  - grid: {gamma: 0.2, lam: 0.1}
    view: 3
    keys: 915d1046006b8d2b
  - grid: {gamma: 0.1, lam: 0.5}
    view: 0
    keys: d02a449ef20a5106
  - grid: {gamma: 0.1, lam: 0.5}
    view: 1
    keys: f96e2512ad834599
  - grid: {gamma: 0.1, lam: 0.5}
    view: 2
    keys: 54d17b0bdc73f1e8
  - grid: {gamma: 0.1, lam: 0.5}
    view: 3
    keys: d4e1a8c1666c83cc
  - grid: {gamma: 1, lam: 0.1}
    view: 0
    keys: 9e9034a98e6648b1
  - grid: {gamma: 1, lam: 0.1}
    view: 1
    keys: 2f22ccc51b94d30a
  - grid: {gamma: 1, lam: 0.1}
    view: 2
    keys: 9de40ea1398b5ea0
  - grid: {gamma: 1, lam: 0.1}
    view: 3
    keys: c2b07657e260e2eb
  - grid: {gamma: 0.5, lam: 1}
    view: 0
    keys: 6736f93d6a870083
  - grid: {gamma: 0.5, lam: 1}
    view: 1
    keys: a677b30944b6c803
  - grid: {gamma: 0.5, lam: 1}
    view: 2
    keys: c26b0aba40283ee2
  - grid: {gamma: 0.5, lam: 1}
    view: 3
    keys: 3f2bb7b4441af464
  - grid: {gamma: 0.2, lam: 0.2}
    view: 0
    keys: 0281dc55d8bb0140
  - grid: {gamma: 0.2, lam: 0.2}
    view: 1
    keys: 485589f574e72a3a
  - grid: {gamma: 0.2, lam: 0.2}
    view: 2
    keys: 18598c602e5d7fdd
  - grid: {gamma: 0.2, lam: 0.2}
    view: 3
    keys: a5de7139fbfe00d2
  - grid: {gamma: 0.1, lam: 1}
    view: 0
    keys: fa70c09fd8f20f6b 6aea67d2365d2f58 47c5ee8acc83b1c1 3ded9797a917deff 2f75647a574f90d6 9485e68b596b4d68
      26f5cf0b8e576d4f f74120e75ade7ca6 768e86dc2caa3e74 13506fdbb71dbb21
  - grid: {gamma: 0.1, lam: 1}
    view: 1
    keys: a1f0490ed7d390d5 759e7c3bd9de5bc7 4b4963082eb489cd ada06bcc15cab1c8 61d2c1afcbc27394 e92dc24a20c1aede
      06c4a7d57e54667f 40e7a1ab9fcc720a f0204dc2bfb86fc7 8ad57343e10909d6
  - grid: {gamma: 0.1, lam: 1}
    view: 2
    keys: bbe72bf68f2ca9d1 9631a460253115fb fe6f017eabb63e26 e25adbb2febdd99c 54b2c070d0c90031 57bb60cc308583e3
      3dbfc2d13ac33f32 73ac87af05dfc97c 58d22ebba3947cd8 218c6f0dcc7e7c49
  - grid: {gamma: 0.1, lam: 1}
    view: 3
    keys: 566caccaf06bc1c0 1752b1abe126a51a 5d9c5fc162a4e0b5 c5b2b53ab8c9de8e 55b16a60f5a59bea 77d0c13ed251e191
      3e8f27778225a991 5f4be0294e82f562 3f5eb6e6e420e42b 0dfea6c388fef4f8
  - grid: {gamma: 1, lam: 0.2}
    view: 0
    keys: 5bc66210afe95a6d
  - grid: {gamma: 1, lam: 0.2}
    view: 1
    keys: b773f62c83c2b283
  - grid: {gamma: 1, lam: 0.2}
    view: 2
    keys: 126b6e686fe3e1bc
  - grid: {gamma: 1, lam: 0.2}
    view: 3
    keys: 58a758fe07a68770
  search_seeds: 1
  seeds: 10
- label: RSS tuned
  method: rss
  dataset: still-db
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {gamma: 0.1, lam: 0.1}
    view: 0
    keys: f8f5358b6833fa26
  - grid: {gamma: 0.1, lam: 0.1}
    view: 1
    keys: 9dbabd6c6369345d
  - grid: {gamma: 0.1, lam: 0.1}
    view: 2
    keys: 9485eee6cf3c18d0
  - grid: {gamma: 0.2, lam: 0.1}
    view: 0
    keys: 172eaeef3b48e884
  - grid: {gamma: 0.2, lam: 0.1}
    view: 1
    keys: 0446101a3a095815
  - grid: {gamma: 0.2, lam: 0.1}
    view: 2
    keys: 2eed852deb27c312
  - grid: {gamma: 0.1, lam: 0.5}
    view: 0
    keys: 1a5215d980b9423a
  - grid: {gamma: 0.1, lam: 0.5}
    view: 1
    keys: a3543af401c2eb8e
  - grid: {gamma: 0.1, lam: 0.5}
    view: 2
    keys: 2da1346405e03f3c
  - grid: {gamma: 1, lam: 0.1}
    view: 0
    keys: de0fdcdc26c8bc67 cb5eabc5ae21139f 53035d50e3577b04 44388fcc28313baf de82cff7f6b9bfa4 c64d415a7768b38f
      44787127977eab11 da5aab3b9be3fdef 9ae52ef717b3211e ba9bdf524b8ad3c9
  - grid: {gamma: 1, lam: 0.1}
    view: 1
    keys: 1303808b2cc64917 3b27de666817d1bb 9828b39d342bac42 e2c5625ae1013de4 ce02da05c9fafdb6 dce76530daa16d0e
      cea83018a1a90963 2d3c9571b7a00d4e 9ff8c953e2a170c0 ec72b7205d65a764
  - grid: {gamma: 1, lam: 0.1}
    view: 2
    keys: 6478f7a93f85d63b 3e7e8453fe7b7dca 9359a8ef43605b06 89574f8a370a0713 88143bdf78ddf71f 806217fe0fdfa6e9
      721252d3755a9aba c187b8a71b97368c 6340a857ed5536f9 f517dc12d3cc8543
  - grid: {gamma: 0.5, lam: 1}
    view: 0
    keys: 06723ef24b34d830
  - grid: {gamma: 0.5, lam: 1}
    view: 1
    keys: 28f57b70b3be6129
  - grid: {gamma: 0.5, lam: 1}
    view: 2
    keys: 77318871d4c06c26
  - grid: {gamma: 0.2, lam: 0.2}
    view: 0
    keys: a4505f6a7c15f7b4
  - grid: {gamma: 0.2, lam: 0.2}
    view: 1
    keys: 6f3b0f03c4433aaf
  - grid: {gamma: 0.2, lam: 0.2}
    view: 2
    keys: aab656efe71dc4f4
  - grid: {gamma: 0.1, lam: 1}
    view: 0
    keys: bb6c3228a285890c
  - grid: {gamma: 0.1, lam: 1}
    view: 1
    keys: 6488d02dfb30869e
  - grid: {gamma: 0.1, lam: 1}
    view: 2
    keys: 12e8f3584115d4a5
  - grid: {gamma: 1, lam: 0.2}
    view: 0
    keys: 28404bde9b026e15
  - grid: {gamma: 1, lam: 0.2}
    view: 1
    keys: ecf100cfcdde0a6c
  - grid: {gamma: 1, lam: 0.2}
    view: 2
    keys: 0238c7fb42eac4a2
  search_seeds: 1
  seeds: 10
- label: RMSC tuned
  method: rmsc
  dataset: bbcsport-544
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lam: 0.05, preprocess: none}
    view: null
    keys: a44e40a44a318591
  - grid: {lam: 0.01, preprocess: none}
    view: null
    keys: 7ebb6859601098e1
  - grid: {lam: 0.005, preprocess: unit}
    view: null
    keys: ae06a98e70defc2c
  - grid: {lam: 0.1, preprocess: none}
    view: null
    keys: 7db47518c5a63ae0
  - grid: {lam: 0.05, preprocess: unit}
    view: null
    keys: 185be9b2a2be8306
  - grid: {lam: 0.01, preprocess: unit}
    view: null
    keys: 12d2989842d7276e
  - grid: {lam: 0.005, preprocess: none}
    view: null
    keys: 7d05d6a58e25f063
  - grid: {lam: 0.5, preprocess: unit}
    view: null
    keys: 889dd7a6bd95cfe7 2ea35b8ff668ea83 80ec420780a287a5 5b934f8f8e045ebf e0dcd60054046196 a45a268d4ee46207
      eab40da0d36f2540 9d804a00b3d6675c 9baa39c32b035f8d 889386871db6356d
  search_seeds: 1
  seeds: 10
- label: RMSC tuned
  method: rmsc
  dataset: bbcsport-544-counts
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lam: 0.05, preprocess: none}
    view: null
    keys: 5ee20eec6292ef94
  - grid: {lam: 0.01, preprocess: none}
    view: null
    keys: c50a63389ea4ceaa
  - grid: {lam: 0.005, preprocess: unit}
    view: null
    keys: 912d52c7ff4b3195
  - grid: {lam: 0.1, preprocess: none}
    view: null
    keys: 19b12eaccd9e5295
  - grid: {lam: 0.05, preprocess: unit}
    view: null
    keys: 1906eb239c073dda
  - grid: {lam: 0.01, preprocess: unit}
    view: null
    keys: 1dcdea2917d45a42
  - grid: {lam: 0.005, preprocess: none}
    view: null
    keys: cfb2517fbc3b7d22
  - grid: {lam: 0.5, preprocess: unit}
    view: null
    keys: 9d751662c77309bc 0fc8536aec200ecf f342bde74ef230e1 86aeb684047f345b 0e49a9d73c68f6b6 dcbafdbf13508132
      8cade4dc7ba0a1d9 37fbbe446e2f1f44 768d18e08416b2c5 fa21d7279ccb355f
  search_seeds: 1
  seeds: 10
- label: RMSC tuned
  method: rmsc
  dataset: bbc4view
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lam: 0.05, preprocess: none}
    view: null
    keys: 639fbd2d8f216e3d
  - grid: {lam: 0.01, preprocess: none}
    view: null
    keys: b5390ade6e00e01d
  - grid: {lam: 0.005, preprocess: unit}
    view: null
    keys: 0feed7b3f388427e
  - grid: {lam: 0.1, preprocess: none}
    view: null
    keys: 7037a07e35921c62
  - grid: {lam: 0.05, preprocess: unit}
    view: null
    keys: 114d4e8f8dea8b88
  - grid: {lam: 0.01, preprocess: unit}
    view: null
    keys: fbe7c301cb2324b8 828a326fe9328368 96347a9dac0a3b21 bfab511a93b4c1bb 380084d85dcba50e 66528feec1bf57d6
      be114cb408aaa5f3 251a59515a10f495 9f7d0e56ffbdc57c a285733068ea3b0f
  - grid: {lam: 0.005, preprocess: none}
    view: null
    keys: 92018e61fa03d5d6
  - grid: {lam: 0.5, preprocess: unit}
    view: null
    keys: 4e20dd2141e5ba99
  search_seeds: 1
  seeds: 10
- label: RMSC tuned
  method: rmsc
  dataset: still-db
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lam: 0.05, preprocess: none}
    view: null
    keys: 074805d6df1f3eba
  - grid: {lam: 0.01, preprocess: none}
    view: null
    keys: 74e77618c4ddde56
  - grid: {lam: 0.005, preprocess: unit}
    view: null
    keys: c5cd006d5de6eeff 0d4b912a425d487d aa40edfd1bc12a73 0d6a5cfe5cef6df5 85ff8c17f2c064c3 c1c20f24073744fe
      b6024b3833fbb29e 1de338d53dfc7a1d 99d329c088195943 268ac9ca7d514064
  - grid: {lam: 0.1, preprocess: none}
    view: null
    keys: 8ae697b0d4d934dd
  - grid: {lam: 0.05, preprocess: unit}
    view: null
    keys: c06c893bcd080640
  - grid: {lam: 0.01, preprocess: unit}
    view: null
    keys: 23951ac31e205b67
  - grid: {lam: 0.005, preprocess: none}
    view: null
    keys: 66210773ab6f6181
  - grid: {lam: 0.5, preprocess: unit}
    view: null
    keys: 9cef11abdee811bc
  search_seeds: 1
  seeds: 10
- label: DiMSC tuned
  method: dimsc
  dataset: bbcsport-544
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda_s: 0.03, lambda_v: 10.0}
    view: null
    keys: 998bc8acb49de3e8
  - grid: {lambda_s: 0.03, lambda_v: 1.0}
    view: null
    keys: 46327f28c4f7034b
  - grid: {lambda_s: 0.01, lambda_v: 10.0}
    view: null
    keys: c1f4ad216cf66e6f 926701fdd1a2dcda ce3ee93f6d48204d 25261ca7f75d4e54 1aecca9f2bad6e56 70f8cc69cf0bc5b2
      7d1fb8eea53266af 8d06a648cf022e70 e5a39e6b72005e63 813852432108c525
  - grid: {lambda_s: 0.3, lambda_v: 1.0}
    view: null
    keys: f4e87ebfb8f1ebbe
  - grid: {lambda_s: 0.1, lambda_v: 100.0}
    view: null
    keys: ed3fdef70125a0e7
  - grid: {lambda_s: 0.01, lambda_v: 100.0}
    view: null
    keys: 3bd148c422e44646
  - grid: {lambda_s: 0.3, lambda_v: 10.0}
    view: null
    keys: 3ea782de56a70ece
  - grid: {lambda_s: 0.1, lambda_v: 1.0}
    view: null
    keys: e6f0a7d80f016f05
  search_seeds: 1
  seeds: 10
- label: DiMSC tuned
  method: dimsc
  dataset: bbcsport-544-counts
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda_s: 0.03, lambda_v: 10.0}
    view: null
    keys: 4a994cc9344c329c
  - grid: {lambda_s: 0.03, lambda_v: 1.0}
    view: null
    keys: 2eb0250e2f253e09
  - grid: {lambda_s: 0.01, lambda_v: 10.0}
    view: null
    keys: b702b3c9a298b56f e4afde2fe984994b 4489ccfde1c7b12f 03912a8cef0d7957 f2d9ad7ea9a32691 76b4a7768262ebb2
      f2b837b5772affc6 c828ff94d3bee717 7fed47090fab8cfe 8ea0893f9b7fa31c
  - grid: {lambda_s: 0.3, lambda_v: 1.0}
    view: null
    keys: 1902d1d284888942
  - grid: {lambda_s: 0.1, lambda_v: 100.0}
    view: null
    keys: b85c79d1c26096a0
  - grid: {lambda_s: 0.01, lambda_v: 100.0}
    view: null
    keys: 753e123692ac62bd
  - grid: {lambda_s: 0.3, lambda_v: 10.0}
    view: null
    keys: 1095bd86fc371024
  - grid: {lambda_s: 0.1, lambda_v: 1.0}
    view: null
    keys: 93345c2d51d3eba2
  search_seeds: 1
  seeds: 10
- label: DiMSC tuned
  method: dimsc
  dataset: bbc4view
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda_s: 0.03, lambda_v: 10.0}
    view: null
    keys: 62ef875e92b16f02
  - grid: {lambda_s: 0.03, lambda_v: 1.0}
    view: null
    keys: ebc8dd9e26526c44 fcab37bdfd4ceb11 4c9fcee829bab7c1 e2f2758a2c766f6d d368917c64ed5e3c 9971b4763280dbfb
      0b509da2b1157817 56b02a6075e907c4 e8f534f8bf8829a9 b27a4cdebee17343
  - grid: {lambda_s: 0.01, lambda_v: 10.0}
    view: null
    keys: e23b25b993896acf
  - grid: {lambda_s: 0.3, lambda_v: 1.0}
    view: null
    keys: f42463d6d3a3deb8
  - grid: {lambda_s: 0.1, lambda_v: 100.0}
    view: null
    keys: 8728194067bfaeab
  - grid: {lambda_s: 0.01, lambda_v: 100.0}
    view: null
    keys: 8aeeded698ae33a6
  - grid: {lambda_s: 0.3, lambda_v: 10.0}
    view: null
    keys: 13d0ae7da2396bd9
  - grid: {lambda_s: 0.1, lambda_v: 1.0}
    view: null
    keys: 7ef2c250d2b4a5a3
  search_seeds: 1
  seeds: 10
- label: DiMSC tuned
  method: dimsc
  dataset: still-db
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda_s: 0.03, lambda_v: 10.0}
    view: null
    keys: 4deb23c3482afb21
  - grid: {lambda_s: 0.03, lambda_v: 1.0}
    view: null
    keys: 85dad5e7de6dc86b
  - grid: {lambda_s: 0.01, lambda_v: 10.0}
    view: null
    keys: ddea8a4337bb240c
  - grid: {lambda_s: 0.3, lambda_v: 1.0}
    view: null
    keys: c2cb4c522bad0cea
  - grid: {lambda_s: 0.1, lambda_v: 100.0}
    view: null
    keys: 5bb5157d7fbb079a
  - grid: {lambda_s: 0.01, lambda_v: 100.0}
    view: null
    keys: 2f423710838f871a 33bc9fb183f906f2 dac4306e706e04e2 3251a01416c9c17f 9395d3698a80a80f 6384d2de131674bd
      854fe0fd4833c4bc 774ebd9f56bfefc3 9bc9ef93bfe1e0c8 0e1b9f9585b3ae24
  - grid: {lambda_s: 0.3, lambda_v: 10.0}
    view: null
    keys: f59272079849d03c
  - grid: {lambda_s: 0.1, lambda_v: 1.0}
    view: null
    keys: 6146eb12e8c5d304
  search_seeds: 1
  seeds: 10
- label: LT-MSC tuned
  method: lt-msc
  dataset: bbcsport-544
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {form: released, gamma: 0.1, lam: 0.1}
    view: null
    keys: e3d11d41a037616b
  - grid: {form: model, gamma: 0.01, lam: 0.01}
    view: null
    keys: 177a32be28901426 8ca365a8e2080888 00cb7d9fe5f431bd 5c55d06f8a56106c 20f2bc0379d5915a 26145e52ba4ddd49
      d8b12ea850988a74 53a762da86185cce fdb35c311ec4c38d d9bedf79bd00543c
  - grid: {form: model, gamma: 10.0, lam: 1.0}
    view: null
    keys: 9a428ab2b1ce78cb
  - grid: {form: released, gamma: 1.0, lam: 0.01}
    view: null
    keys: 70eb91ee0f52e0f9
  - grid: {form: released, gamma: 0.01, lam: 1.0}
    view: null
    keys: 6ad5b602e3f961b2
  - grid: {form: released, gamma: 10.0, lam: 0.01}
    view: null
    keys: 0f0ba97f7e05006d
  - grid: {form: model, gamma: 1.0, lam: 10.0}
    view: null
    keys: 08bf85d664eac533
  - grid: {form: model, gamma: 0.01, lam: 0.1}
    view: null
    keys: ce80132bdfa5022d
  search_seeds: 1
  seeds: 10
- label: LT-MSC tuned
  method: lt-msc
  dataset: bbcsport-544-counts
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {form: released, gamma: 0.1, lam: 0.1}
    view: null
    keys: effd33440b5956ec
  - grid: {form: model, gamma: 0.01, lam: 0.01}
    view: null
    keys: d4ebb386b3f2fa02 144ce21553b4c068 4aef3db30cc7daa8 37d88bcc50de2c23 0c8088dbe56cafc9 b724dd1cf1975387
      9ced382c30734053 0358440a886011e7 f8f730c58eb47eb7 1e2c0f2c53871326
  - grid: {form: model, gamma: 10.0, lam: 1.0}
    view: null
    keys: 3eb9ab9913a930ea
  - grid: {form: released, gamma: 1.0, lam: 0.01}
    view: null
    keys: e10079040e48f8f9
  - grid: {form: released, gamma: 0.01, lam: 1.0}
    view: null
    keys: 8890262d1f7536dc
  - grid: {form: released, gamma: 10.0, lam: 0.01}
    view: null
    keys: 2910b5cc75dd5a64
  - grid: {form: model, gamma: 1.0, lam: 10.0}
    view: null
    keys: ef574b6c577153fd
  - grid: {form: model, gamma: 0.01, lam: 0.1}
    view: null
    keys: 2c0d772d8ef54880
  search_seeds: 1
  seeds: 10
- label: LT-MSC tuned
  method: lt-msc
  dataset: bbc4view
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {form: released, gamma: 0.1, lam: 0.1}
    view: null
    keys: a7b02af72a4f84c6
  - grid: {form: model, gamma: 0.01, lam: 0.01}
    view: null
    keys: b3d030d9a2788d02 a91654475718f2a6 300d442bff358ae4 e0f21e1f06992631 4fd156177bb0658b e0b3bd4e1465ee2c
      16e7ceef85844c41 8c674df355cc7224 1e22eb3fc5c710e2 37a9d5c11d03298b
  - grid: {form: model, gamma: 10.0, lam: 1.0}
    view: null
    keys: 17eaada707169b51
  - grid: {form: released, gamma: 1.0, lam: 0.01}
    view: null
    keys: 1ba4bdbad281eeae
  - grid: {form: released, gamma: 0.01, lam: 1.0}
    view: null
    keys: 929a5bfb31826333
  - grid: {form: released, gamma: 10.0, lam: 0.01}
    view: null
    keys: 7233576dcd0ec061
  - grid: {form: model, gamma: 1.0, lam: 10.0}
    view: null
    keys: 23d9f930457b9dd7
  - grid: {form: model, gamma: 0.01, lam: 0.1}
    view: null
    keys: e089c9289511e137
  search_seeds: 1
  seeds: 10
- label: LT-MSC tuned
  method: lt-msc
  dataset: still-db
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {form: released, gamma: 0.1, lam: 0.1}
    view: null
    keys: 4721ddb7f6db1e85 cf3c9dfd0294c392 f20a5e2bfb545eca c78876c463520e03 121bdf13a0a6be06 b22fc493b3fbe26b
      1c7c1791bb8e41ca 46e04aad2d155afa 4e036c1259c495e1 1ff73c0a4fd7d83b
  - grid: {form: model, gamma: 0.01, lam: 0.01}
    view: null
    keys: a947d975922f6737
  - grid: {form: model, gamma: 10.0, lam: 1.0}
    view: null
    keys: 36700807ab6c6262
  - grid: {form: released, gamma: 1.0, lam: 0.01}
    view: null
    keys: b8dafe48957bb465
  - grid: {form: released, gamma: 0.01, lam: 1.0}
    view: null
    keys: e8a615acea968a43
  - grid: {form: released, gamma: 10.0, lam: 0.01}
    view: null
    keys: 26e289cef75de396
  - grid: {form: model, gamma: 1.0, lam: 10.0}
    view: null
    keys: 730590583e0d7f09
  - grid: {form: model, gamma: 0.01, lam: 0.1}
    view: null
    keys: daba2f96b4044e2c
  search_seeds: 1
  seeds: 10
- label: MVCC tuned
  method: mvcc
  dataset: bbcsport-544
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: 100.0, beta: 100.0, gamma: 10.0}
    view: null
    keys: ca914bc9fcbc88d6
  - grid: {alpha: 10.0, beta: 1.0, gamma: 1.0}
    view: null
    keys: aa1637fef1de5f45
  - grid: {alpha: 1.0, beta: 1000.0, gamma: 10.0}
    view: null
    keys: 1b8846c528f6b64e
  - grid: {alpha: 1000.0, beta: 100.0, gamma: 1.0}
    view: null
    keys: 4a336bcec27d2c39
  - grid: {alpha: 1000.0, beta: 1.0, gamma: 100.0}
    view: null
    keys: b211b7b284668f0e
  - grid: {alpha: 100.0, beta: 1000.0, gamma: 1.0}
    view: null
    keys: 1278fd397ddc9787 cfe76d1fe30cbfc5 acbfdddf335c5626 2b2cc4ef61eb0df3 393fd5132cfb7807 dac53e8d3f2e52ff
      115a8e6c2fe3df30 0ebc67661afddfc6 f7d17c638bc18602 6746ade4d0714dca
  - grid: {alpha: 10.0, beta: 100.0, gamma: 100.0}
    view: null
    keys: db2952c884ba8ddd
  - grid: {alpha: 1.0, beta: 1.0, gamma: 10.0}
    view: null
    keys: d24e4054bcdb255f
  search_seeds: 1
  seeds: 10
- label: MVCC tuned
  method: mvcc
  dataset: bbcsport-544-counts
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: 100.0, beta: 100.0, gamma: 10.0}
    view: null
    keys: ea48cc5a6a5d11c0 82248f37a15877f5 fc0dca70c1f5c9d3 e8c1c5c618f9ec82 52040aeb9fbbf268 f5bb4ef13962b94b
      8ea12624a1139ea3 042a9a51899288c7 520640669ef58a79 1636d8bd4c58155b
  - grid: {alpha: 10.0, beta: 1.0, gamma: 1.0}
    view: null
    keys: de5804cf14fcb8f5
  - grid: {alpha: 1.0, beta: 1000.0, gamma: 10.0}
    view: null
    keys: 2c58534aaeb36c23
  - grid: {alpha: 1000.0, beta: 100.0, gamma: 1.0}
    view: null
    keys: 1fe2529f2d1aa4c3
  - grid: {alpha: 1000.0, beta: 1.0, gamma: 100.0}
    view: null
    keys: 2d4cbb5eababc322
  - grid: {alpha: 100.0, beta: 1000.0, gamma: 1.0}
    view: null
    keys: 98126b1866be1ee6
  - grid: {alpha: 10.0, beta: 100.0, gamma: 100.0}
    view: null
    keys: 585fa4308c3cd102
  - grid: {alpha: 1.0, beta: 1.0, gamma: 10.0}
    view: null
    keys: a5eb5591afd87b71
  search_seeds: 1
  seeds: 10
- label: MVCC tuned
  method: mvcc
  dataset: bbc4view
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: 100.0, beta: 100.0, gamma: 10.0}
    view: null
    keys: 01692a116b9a8869
  - grid: {alpha: 10.0, beta: 1.0, gamma: 1.0}
    view: null
    keys: 1d6858ac5132888d
  - grid: {alpha: 1.0, beta: 1000.0, gamma: 10.0}
    view: null
    keys: 4a6aa2df0311941c
  - grid: {alpha: 1000.0, beta: 100.0, gamma: 1.0}
    view: null
    keys: e3e18ea4e30b13f6
  - grid: {alpha: 1000.0, beta: 1.0, gamma: 100.0}
    view: null
    keys: e1fd978cf909d95d
  - grid: {alpha: 100.0, beta: 1000.0, gamma: 1.0}
    view: null
    keys: 6f01e4c2c9894777
  - grid: {alpha: 10.0, beta: 100.0, gamma: 100.0}
    view: null
    keys: f09613042c3db63f c56e52e812856963 212248c8537a9be3 b3d98279446866e3 66e77e2cb24f2deb 1c6fe5597969b6a6
      94942e09c7f6e912 f39c6d241a8aba48 5c5bd8d2a2a9e3ae 67e6b6c7e336c444
  - grid: {alpha: 1.0, beta: 1.0, gamma: 10.0}
    view: null
    keys: 46591ab07d732daa
  search_seeds: 1
  seeds: 10
- label: MVCC tuned
  method: mvcc
  dataset: still-db
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: 100.0, beta: 100.0, gamma: 10.0}
    view: null
    keys: de75d4203a72b0d5 d1cc5f21f57bc28c bb8c230dcbc290b2 c626438bb10972cd 21ad74af0b42bb68 f1e62f56ff1faade
      5bf4b3c6a802aab4 501cab5d7d75f2e6 be102269eae7077f f8b2ee8a1298666e
  - grid: {alpha: 10.0, beta: 1.0, gamma: 1.0}
    view: null
    keys: 0cbe1799dca49a76
  - grid: {alpha: 1.0, beta: 1000.0, gamma: 10.0}
    view: null
    keys: b4402c6f07b2b149
  - grid: {alpha: 1000.0, beta: 100.0, gamma: 1.0}
    view: null
    keys: 6f9a11bf4b02957b
  - grid: {alpha: 1000.0, beta: 1.0, gamma: 100.0}
    view: null
    keys: 0f53ad28b21646a8
  - grid: {alpha: 100.0, beta: 1000.0, gamma: 1.0}
    view: null
    keys: 1252068cada54ac0
  - grid: {alpha: 10.0, beta: 100.0, gamma: 100.0}
    view: null
    keys: 81a11235ad062a8e
  - grid: {alpha: 1.0, beta: 1.0, gamma: 10.0}
    view: null
    keys: eb350860aa7fa8cc
  search_seeds: 1
  seeds: 10
- label: MLAN tuned
  method: mlan
  dataset: bbcsport-544
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {form: released, n_neighbors: 9}
    view: null
    keys: d623c386c24f84c5
  - grid: {form: model, n_neighbors: 5}
    view: null
    keys: e994779ebdeec99e
  - grid: {form: model, n_neighbors: 20}
    view: null
    keys: 6423f179315fb49b 377fee16cc231eb9 cf72ca3820bec872 03fee2b72a09c143 66541f4f92ace33e a361907f3913faa3
      b0530719e7a52946 f0f95939d767f883 59e5fcc60158144c 7b7ae510c3c4703f
  - grid: {form: released, n_neighbors: 20}
    view: null
    keys: 4e1ab0832c1b9574
  - grid: {form: model, n_neighbors: 9}
    view: null
    keys: 2e5b9d631c689c9b
  - grid: {form: model, n_neighbors: 30}
    view: null
    keys: 7a5f1f00d0dbaf23
  - grid: {form: released, n_neighbors: 15}
    view: null
    keys: c82a82647e994f7f
  - grid: {form: released, n_neighbors: 5}
    view: null
    keys: 0fb22b527e457eb9
  search_seeds: 1
  seeds: 10
- label: MLAN tuned
  method: mlan
  dataset: bbcsport-544-counts
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {form: released, n_neighbors: 9}
    view: null
    keys: 76e2b12eac980841
  - grid: {form: model, n_neighbors: 5}
    view: null
    keys: f744d8f97e44dfd3
  - grid: {form: model, n_neighbors: 20}
    view: null
    keys: b90b0f3754f538c3 6b21f2bf949f0d04 2ded7602e0cce23d c71532f0e8a8bb12 9da17d3dd1a91b7d 0947d87c062c607f
      62d9b3943dc80f06 b3103e20db6e29a2 5e8075b412c04bcc 647825868ebec016
  - grid: {form: released, n_neighbors: 20}
    view: null
    keys: f35f05a8ea9382de
  - grid: {form: model, n_neighbors: 9}
    view: null
    keys: 39e27e8c11045683
  - grid: {form: model, n_neighbors: 30}
    view: null
    keys: c13996883b0e2d20
  - grid: {form: released, n_neighbors: 15}
    view: null
    keys: 37a52ce19acc7876
  - grid: {form: released, n_neighbors: 5}
    view: null
    keys: f1caf60ed19ce865
  search_seeds: 1
  seeds: 10
- label: MLAN tuned
  method: mlan
  dataset: bbc4view
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {form: released, n_neighbors: 9}
    view: null
    keys: 6af140e33be5491d
  - grid: {form: model, n_neighbors: 5}
    view: null
    keys: f4588a7a4fbf56fd
  - grid: {form: model, n_neighbors: 20}
    view: null
    keys: fe3514e3fc04167f
  - grid: {form: released, n_neighbors: 20}
    view: null
    keys: b90374c3f6b76c8b
  - grid: {form: model, n_neighbors: 9}
    view: null
    keys: 7546d5f4751e74fc
  - grid: {form: model, n_neighbors: 30}
    view: null
    keys: 7eef9cd631f56268 851e31d531841567 14926c9c24b16259 7c84f174724aae7e f15dca2241e79aaa e53760af8b2bb296
      c3f915b89cc315e2 51b59c2077d691f6 d42ba3529cb3366c d42eae21b905cf79
  - grid: {form: released, n_neighbors: 15}
    view: null
    keys: a0d7ec6a7495c75d
  - grid: {form: released, n_neighbors: 5}
    view: null
    keys: b637550ccef1634e
  search_seeds: 1
  seeds: 10
- label: MLAN tuned
  method: mlan
  dataset: still-db
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {form: released, n_neighbors: 9}
    view: null
    keys: f950896bf604d7bc
  - grid: {form: model, n_neighbors: 5}
    view: null
    keys: 07d2049835dc60fe
  - grid: {form: model, n_neighbors: 20}
    view: null
    keys: c14af1db0812ff45
  - grid: {form: released, n_neighbors: 20}
    view: null
    keys: 15e8157d2e02b8cd
  - grid: {form: model, n_neighbors: 9}
    view: null
    keys: a9864f3c7196c57e
  - grid: {form: model, n_neighbors: 30}
    view: null
    keys: 8af3faddd7859c0b
  - grid: {form: released, n_neighbors: 15}
    view: null
    keys: 3491434c377f6a85
  - grid: {form: released, n_neighbors: 5}
    view: null
    keys: e8a9db63187b3c92 1754488cfffefa6c 81e6a3b22cf962ec b7acb460c327bfb8 80328c482d43c5d7 c221747350dec22c
      81bb7d6f9f884be1 741f32ac4c6ac11b c03a9a16f7ff4bdb 226246783d6d6cb0
  search_seeds: 1
  seeds: 10
- label: ECMSC tuned
  method: ecmsc
  dataset: bbcsport-544
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: 0.3, beta: 0.5}
    view: null
    keys: 6b7384f5e1d3467c
  - grid: {alpha: 0.1, beta: 0.05}
    view: null
    keys: fcec6551eedf53e8 51a336b6e0238c74 1ec9602646565946 42c7d33e441324c6 ef411636ad3b3b9f 2c2d521e7fd89faa
      f93959858120a94d 03bb2738cc33c8ae 4e39fdaf32af297e e6bd4b35df152103
  - grid: {alpha: 0.03, beta: 0.5}
    view: null
    keys: 9a10fa0fa774de06
  - grid: {alpha: 1, beta: 0.05}
    view: null
    keys: 63449fd77572ab5f
  - grid: {alpha: 0.3, beta: 1}
    view: null
    keys: 9d44baa125ad4660
  - grid: {alpha: 0.1, beta: 0.1}
    view: null
    keys: 544b9e10fc6af184
  - grid: {alpha: 0.03, beta: 1}
    view: null
    keys: 22feb076aa4da030
  - grid: {alpha: 1, beta: 0.1}
    view: null
    keys: a1e9e8f04eb7afc0
  search_seeds: 1
  seeds: 10
- label: ECMSC tuned
  method: ecmsc
  dataset: bbcsport-544-counts
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: 0.3, beta: 0.5}
    view: null
    keys: 3f6e41e044a775ab
  - grid: {alpha: 0.1, beta: 0.05}
    view: null
    keys: 3f704239c85a1aa9 bbfd2c57b1cfa10e 8786727f779619cd 7f34e8dba20b9f6c d8c889eb2e557206 172df2afbb914156
      e3b87707a1411ed3 d36ebf1c42bf7de9 026742d27ac6ef1e 947e474263a919b2
  - grid: {alpha: 0.03, beta: 0.5}
    view: null
    keys: 16d0ce8e04cc2fb7
  - grid: {alpha: 1, beta: 0.05}
    view: null
    keys: 0340e0a0001526b7
  - grid: {alpha: 0.3, beta: 1}
    view: null
    keys: ceb8b31fbefb7862
  - grid: {alpha: 0.1, beta: 0.1}
    view: null
    keys: 355e73d14d4876da
  - grid: {alpha: 0.03, beta: 1}
    view: null
    keys: bdac6bf39e60cbdc
  - grid: {alpha: 1, beta: 0.1}
    view: null
    keys: 5b337670d9c9b089
  search_seeds: 1
  seeds: 10
- label: ECMSC tuned
  method: ecmsc
  dataset: bbc4view
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: 0.3, beta: 0.5}
    view: null
    keys: 0d0791dc53b0d8c8
  - grid: {alpha: 0.1, beta: 0.05}
    view: null
    keys: cec2eff9c84a43cd 7d88e65c666bcb3e 01ffeccbb4fd1ba3 5a6bbd7e97a09c26 7b7825f97f9c93c9 5386b1fd30218c7d
      8f32998d114338fe e3f122136ca9dda3 68c4e5d20c3e855b 2f8735d5b897def6
  - grid: {alpha: 0.03, beta: 0.5}
    view: null
    keys: 4f3304b40227f43d
  - grid: {alpha: 1, beta: 0.05}
    view: null
    keys: 5765c45fa95ab401
  - grid: {alpha: 0.3, beta: 1}
    view: null
    keys: d547c85e89b591ce
  - grid: {alpha: 0.1, beta: 0.1}
    view: null
    keys: 0f5a764141026433
  - grid: {alpha: 0.03, beta: 1}
    view: null
    keys: c9a24480133dfdeb
  - grid: {alpha: 1, beta: 0.1}
    view: null
    keys: 43317b71be1af2e8
  search_seeds: 1
  seeds: 10
- label: ECMSC tuned
  method: ecmsc
  dataset: still-db
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: 0.3, beta: 0.5}
    view: null
    keys: 8235853f956c145b
  - grid: {alpha: 0.1, beta: 0.05}
    view: null
    keys: 38ae5b78bb3360e7
  - grid: {alpha: 0.03, beta: 0.5}
    view: null
    keys: 24c40cfd876490b6
  - grid: {alpha: 1, beta: 0.05}
    view: null
    keys: 5a4111527af19f3f
  - grid: {alpha: 0.3, beta: 1}
    view: null
    keys: 140bf82bd82dbb46 66eca134a2bf2296 22363d988440873a ed2fad9ba7e75595 a1acc87c0ce8bd68 87a6aa4d61e870d5
      4cdb312986d16f72 185ce2766fbf46ba 00379713bcf58050 15b5fedf70aeaedb
  - grid: {alpha: 0.1, beta: 0.1}
    view: null
    keys: 978b4b5411a8f52a
  - grid: {alpha: 0.03, beta: 1}
    view: null
    keys: a48c2695b9938c77
  - grid: {alpha: 1, beta: 0.1}
    view: null
    keys: 6093c365661646fd
  search_seeds: 1
  seeds: 10
- label: t-SVD-MSC tuned
  method: t-svd-msc
  dataset: bbcsport-544
  ratio: null
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {lam: null}
    view: null
    keys: 5ee33d419f2be2fb de59feb6fb38e1b4 6867b49b724614dc 8db5a14ff30490d6 d464b556f55d6646 626c84ab0e12597c
      626ea65bbc56fd45 1ece9e2336d6566c ec5446509c6fb81c 9de250e186e99983
  - grid: {lam: 0.005}
    view: null
    keys: 9673e4b9f30c5b33
  - grid: {lam: 0.1}
    view: null
    keys: 253bd20a72ded0ec
  - grid: {lam: 0.02}
    view: null
    keys: 468eee8c007af9bb
  - grid: {lam: 2}
    view: null
    keys: 4dc708e84bed80a1
  - grid: {lam: 0.06}
    view: null
    keys: 52dd03b9789b72c8
  - grid: {lam: 0.01}
    view: null
    keys: 6ec40298151b1d95
  - grid: {lam: 0.2}
    view: null
    keys: b0bbd22d1b9f3195
  search_seeds: 1
  seeds: 10
- label: t-SVD-MSC tuned
  method: t-svd-msc
  dataset: bbcsport-544
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lam: null}
    view: null
    keys: 7a2a3e713d317124 821211c3241e5a40 5d1106c0ae13cafe efa27732dd14cf46 1ddba922e9844808 745c13da926a978a
      4e8f04706190bd26 ff0bf2ee4787a518 6510484200d76d95 5e4488f05bede12c
  - grid: {lam: 0.005}
    view: null
    keys: 5f36b6a81665e8a5
  - grid: {lam: 0.1}
    view: null
    keys: 7fa8b80d75920355
  - grid: {lam: 0.02}
    view: null
    keys: 6e5cb3a908de4c85
  - grid: {lam: 2}
    view: null
    keys: 90843abad05493b4
  - grid: {lam: 0.06}
    view: null
    keys: 20f797a4830e2731
  - grid: {lam: 0.01}
    view: null
    keys: 12413e43240ac842
  - grid: {lam: 0.2}
    view: null
    keys: fc5c374ada543c06
  search_seeds: 1
  seeds: 10
- label: t-SVD-MSC tuned
  method: t-svd-msc
  dataset: bbcsport-544-counts
  ratio: null
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {lam: null}
    view: null
    keys: 54e5dd65e427373f
  - grid: {lam: 0.005}
    view: null
    keys: c26729015181616d
  - grid: {lam: 0.1}
    view: null
    keys: 1700ccbe1345a3ad
  - grid: {lam: 0.02}
    view: null
    keys: ea27e65db52cb64b 47bd6dcf1893444c 37d8299f16517617 e86ced4578bcca27 be64f59fc18831c3 a8a3ff2c7839b2a9
      38c05698556cd288 9bce7e52c789d3ab 5ef25d4c4e590a4a e44e64d9da110df4
  - grid: {lam: 2}
    view: null
    keys: 59371fedb5af466c
  - grid: {lam: 0.06}
    view: null
    keys: 864946d4cdf76a7b
  - grid: {lam: 0.01}
    view: null
    keys: c04fec6dc6bc7b0e
  - grid: {lam: 0.2}
    view: null
    keys: ce307ca67dcbe1ba
  search_seeds: 1
  seeds: 10
- label: t-SVD-MSC tuned
  method: t-svd-msc
  dataset: bbcsport-544-counts
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lam: null}
    view: null
    keys: eafae783454adcea 0d95e50c44acb574 883aeb6c4bd5bab7 fe04e53315bea09f a2cc856b2457e209 d426c62bae8e1bd3
      4c7dc8f98b45b6fa bb471d966748ecc3 8e6ee85230544f0d db50b12ad1e32cee
  - grid: {lam: 0.005}
    view: null
    keys: 6a02c58c619c6adb
  - grid: {lam: 0.1}
    view: null
    keys: 630f55286b95a61d
  - grid: {lam: 0.02}
    view: null
    keys: 242bef99854721e8
  - grid: {lam: 2}
    view: null
    keys: 14253e81a3b6247a
  - grid: {lam: 0.06}
    view: null
    keys: 313cf505c68c49f9
  - grid: {lam: 0.01}
    view: null
    keys: aeb587332e998d8f
  - grid: {lam: 0.2}
    view: null
    keys: acff3783891dfa9c
  search_seeds: 1
  seeds: 10
- label: t-SVD-MSC tuned
  method: t-svd-msc
  dataset: bbc4view
  ratio: null
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {lam: null}
    view: null
    keys: 862227d9375f0dd6 bf97133b9b87bf2b c09c9d6238e25ed2 3c7e6fd056ad77f0 50533db346606ed1 8bbd03b889c038d0
      393bcc32108efe96 50ffb4ba47a86f3e a3213be669763315 10eed042a14d8607
  - grid: {lam: 0.005}
    view: null
    keys: 68fa8d18124dd9a8
  - grid: {lam: 0.1}
    view: null
    keys: b716d0b916415972
  - grid: {lam: 0.02}
    view: null
    keys: 63f770aff350b312
  - grid: {lam: 2}
    view: null
    keys: ddfcb00a26545f4c
  - grid: {lam: 0.06}
    view: null
    keys: 6de11050fc8895ff
  - grid: {lam: 0.01}
    view: null
    keys: 784b66e16e8615bd
  - grid: {lam: 0.2}
    view: null
    keys: 5eadbfa2462994b5
  search_seeds: 1
  seeds: 10
- label: t-SVD-MSC tuned
  method: t-svd-msc
  dataset: bbc4view
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lam: null}
    view: null
    keys: 68de88bbfd205a5d 912a042f5c7aba4c d623ff98a942a66a 816a4d37240049b8 f2690157f31241f6 cf82a4a49a06a713
      4f3bb086adb0a774 077e69be602fb9c6 4c2439a66677d176 6386a62bab6776a9
  - grid: {lam: 0.005}
    view: null
    keys: fa5feacf19166439
  - grid: {lam: 0.1}
    view: null
    keys: 912acab15c462522
  - grid: {lam: 0.02}
    view: null
    keys: 51baa97c7d842bc4
  - grid: {lam: 2}
    view: null
    keys: 4686e07355e49a08
  - grid: {lam: 0.06}
    view: null
    keys: 7a81ebd1c8d06f25
  - grid: {lam: 0.01}
    view: null
    keys: afac08be7284a26d
  - grid: {lam: 0.2}
    view: null
    keys: e5f16d403242d29f
  search_seeds: 1
  seeds: 10
- label: t-SVD-MSC tuned
  method: t-svd-msc
  dataset: still-db
  ratio: null
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {lam: null}
    view: null
    keys: 48dfb0102f4290c4
  - grid: {lam: 0.005}
    view: null
    keys: 97406525536ab885
  - grid: {lam: 0.1}
    view: null
    keys: b1e47f80a59960e1
  - grid: {lam: 0.02}
    view: null
    keys: c2664043776ed8f7 a90ebf709352c964 a2cf65a54a9f113e d2c28a0264f82dcb 64bab34abbdfba92 dd1387315293993d
      aeb6816a6f022dbe ec532f71422ae115 0b33acd2b4f30f85 a6b363d66d219f71
  - grid: {lam: 2}
    view: null
    keys: c7ee828aa81ff357
  - grid: {lam: 0.06}
    view: null
    keys: feefb756b42bba6c
  - grid: {lam: 0.01}
    view: null
    keys: ca9a067949e95c6d
  - grid: {lam: 0.2}
    view: null
    keys: b4cc80deb8e1afa4
  search_seeds: 1
  seeds: 10
- label: t-SVD-MSC tuned
  method: t-svd-msc
  dataset: still-db
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lam: null}
    view: null
    keys: da83b7a1d48dd5f7
  - grid: {lam: 0.005}
    view: null
    keys: 5d56ad307195be2f
  - grid: {lam: 0.1}
    view: null
    keys: f5bab44f86c9a965
  - grid: {lam: 0.02}
    view: null
    keys: 6d7c05eb33a09cf8
  - grid: {lam: 2}
    view: null
    keys: 454b187c94a490fc 93cc61ea3d5fe958 57df1a9fb26a0bba f750f5161823f9b9 c09a6ee1aa5c0bb5 919936d1c9cbffd0
      9b74a6735990600d bad276942e36edd2 680b9eec33a244ef d9aff5eddf397246
  - grid: {lam: 0.06}
    view: null
    keys: 2653649b5974de38
  - grid: {lam: 0.01}
    view: null
    keys: 9bb7aa0539ffd6ff
  - grid: {lam: 0.2}
    view: null
    keys: 3742bba9e019e746
  search_seeds: 1
  seeds: 10
- label: GMC tuned
  method: gmc
  dataset: bbcsport-544
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {n_neighbors: 15}
    view: null
    keys: cec002b85f54e154
  - grid: {n_neighbors: 5}
    view: null
    keys: 4192aa778445e97f
  - grid: {n_neighbors: 30}
    view: null
    keys: 54f0d21fe8ecd692
  - grid: {n_neighbors: 10}
    view: null
    keys: 4cf08ea607a3aa21
  - grid: {n_neighbors: 50}
    view: null
    keys: 6576ad17ccc10b86
  - grid: {n_neighbors: 20}
    view: null
    keys: 16f90572207e9cb3 38042d694507c6d2 f069fae31d30a488 415b48aa4868f730 f3180d81bc153f12 029ccf932660732d
      07c48895d749e09d 8b6047a5d93f2024 636f50f31ceabf73 0620368c5385c6df
  - grid: {n_neighbors: 8}
    view: null
    keys: 5e76e980a37d3bdb
  - grid: {n_neighbors: 40}
    view: null
    keys: aee83d23ee15398e
  search_seeds: 1
  seeds: 10
- label: GMC tuned
  method: gmc
  dataset: bbcsport-544-counts
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {n_neighbors: 15}
    view: null
    keys: 224e1f2eb1253994
  - grid: {n_neighbors: 5}
    view: null
    keys: 7314b9b46549c460
  - grid: {n_neighbors: 30}
    view: null
    keys: 2278f021a97bfefd b5036beddb4cbe33 3f85eff6782880b0 befaf7e397f9886c efc3357d7d240441 14097e51849c1af7
      37ecae6c5bfeb3dd 6a9decf9b80cd3e4 30d35a161215355b 61ede843d5c6af50
  - grid: {n_neighbors: 10}
    view: null
    keys: 6507cdf1f1eb1d2c
  - grid: {n_neighbors: 50}
    view: null
    keys: 06ce52144d55d0bf
  - grid: {n_neighbors: 20}
    view: null
    keys: 9a3f589d9b0ee89f
  - grid: {n_neighbors: 8}
    view: null
    keys: aec53f19c5f573ee
  - grid: {n_neighbors: 40}
    view: null
    keys: a84db6a05c780062
  search_seeds: 1
  seeds: 10
- label: GMC tuned
  method: gmc
  dataset: bbc4view
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {n_neighbors: 15}
    view: null
    keys: 918a3205d0106a4d
  - grid: {n_neighbors: 5}
    view: null
    keys: e930a635117eb5e7
  - grid: {n_neighbors: 30}
    view: null
    keys: 90290233981937ce c865ec709a0efc8d 817d792f2b520914 2088eea7240a12d1 8ce654eace178dd3 49d21e8e8de50b56
      d7165d0fe41ed131 8b4469e633acc47c dbf536a4508d316d 1f3a6079c9c7a240
  - grid: {n_neighbors: 10}
    view: null
    keys: 0d7c037cb0f98915
  - grid: {n_neighbors: 50}
    view: null
    keys: 8836a4613d2c45db
  - grid: {n_neighbors: 20}
    view: null
    keys: bb90acc21ebb5513
  - grid: {n_neighbors: 8}
    view: null
    keys: b03276886d382f4a
  - grid: {n_neighbors: 40}
    view: null
    keys: 881dfbdfafdacda0
  search_seeds: 1
  seeds: 10
- label: GMC tuned
  method: gmc
  dataset: still-db
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {n_neighbors: 15}
    view: null
    keys: 4ae476df0c7d8b73
  - grid: {n_neighbors: 5}
    view: null
    keys: 6ba1198af792b20b
  - grid: {n_neighbors: 30}
    view: null
    keys: cd7efaea186609f2
  - grid: {n_neighbors: 10}
    view: null
    keys: a0ea8496af71bba2
  - grid: {n_neighbors: 50}
    view: null
    keys: 4f8db52fab99dfe6
  - grid: {n_neighbors: 20}
    view: null
    keys: e5b4acc7e11389ac bc5d29ad888f6696 7631dcb405d6c84a f93073908a42fcd0 30c884c1e28955ad 01a8735f40b0441a
      4c7cf5d0ac1ce57e 4ca713917ec1d905 6b0b137cb0d58e8a 1df8cee3cbb7a26c
  - grid: {n_neighbors: 8}
    view: null
    keys: 113e42127f70ffb4
  - grid: {n_neighbors: 40}
    view: null
    keys: 3985d44817055ea9
  search_seeds: 1
  seeds: 10
- label: LMSC tuned
  method: lmsc
  dataset: bbcsport-544
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lam: 0.1, n_components: 100}
    view: null
    keys: eac84e621d4c9477
  - grid: {lam: 0.01, n_components: 50}
    view: null
    keys: aedab106d280088e
  - grid: {lam: 0.001, n_components: 100}
    view: null
    keys: 5ef8b9175122aaff
  - grid: {lam: 1.0, n_components: 50}
    view: null
    keys: 13a63f539421b135
  - grid: {lam: 0.1, n_components: 200}
    view: null
    keys: 667f7889c729a5cf ae76e6d8b8c90493 7060295372ba17fe 5a55f22eb0baa964 0b4d59646f9fcbe1 875b22ff85bd78ce
      e21320ea102ec012 611090e76c774a22 b1514c7aa23bd20b a9598045ab75673b
  - grid: {lam: 0.01, n_components: 100}
    view: null
    keys: 1c5df33648c80333
  - grid: {lam: 0.001, n_components: 200}
    view: null
    keys: 51e0ddef0baf0587
  - grid: {lam: 1.0, n_components: 100}
    view: null
    keys: 46ac2e09218d9c9f
  search_seeds: 1
  seeds: 10
- label: LMSC tuned
  method: lmsc
  dataset: bbcsport-544-counts
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lam: 0.1, n_components: 100}
    view: null
    keys: b9e1c2e212e58fac
  - grid: {lam: 0.01, n_components: 50}
    view: null
    keys: 15a70506a6ffffa0
  - grid: {lam: 0.001, n_components: 100}
    view: null
    keys: 1addea3eacbdd321
  - grid: {lam: 1.0, n_components: 50}
    view: null
    keys: 749a950de681523a
  - grid: {lam: 0.1, n_components: 200}
    view: null
    keys: f17cca6f4ee1a443 bed6cac892c7b00c c1a4d9494e8e318d 812e90110e9ac1e0 5592284d5b7f0778 404b0aaaa846d6b6
      438808b6ab677137 97d1ede7e94c962f 116944f47a3860f4 15cdb0a44bb8bcf0
  - grid: {lam: 0.01, n_components: 100}
    view: null
    keys: 98cec3cb7a5e45f3
  - grid: {lam: 0.001, n_components: 200}
    view: null
    keys: eb94ae04874396db
  - grid: {lam: 1.0, n_components: 100}
    view: null
    keys: afe48e2ce95fe251
  search_seeds: 1
  seeds: 10
- label: LMSC tuned
  method: lmsc
  dataset: bbc4view
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lam: 0.1, n_components: 100}
    view: null
    keys: 32a94a199aef0ae0
  - grid: {lam: 0.01, n_components: 50}
    view: null
    keys: f87abbf994551dd7
  - grid: {lam: 0.001, n_components: 100}
    view: null
    keys: 79887884091ecab5
  - grid: {lam: 1.0, n_components: 50}
    view: null
    keys: 05300e15de6116de
  - grid: {lam: 0.1, n_components: 200}
    view: null
    keys: 707814db4be65326 efbeb633a29f00ef 3bfb083094b5941f 22004f97569052c1 47d8669662dbefe1 f08ed6a9f26ee311
      e3b8a241d02ab24d aec4305733dadafa 4aefcb0f177d8cb6 c223dcae76ec87a5
  - grid: {lam: 0.01, n_components: 100}
    view: null
    keys: b4075c4da029dfd1
  - grid: {lam: 0.001, n_components: 200}
    view: null
    keys: 1e4e370010c03f05
  - grid: {lam: 1.0, n_components: 100}
    view: null
    keys: b1454f537aba81cf
  search_seeds: 1
  seeds: 10
- label: LMSC tuned
  method: lmsc
  dataset: still-db
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lam: 0.1, n_components: 100}
    view: null
    keys: 2b0ebbb9a3068564 1f1cbdaf73e1fa53 9bc4283307edddc0 eb41f6de308f9333 5ea5357a919fcbe4 7ed0f17b6d3976b9
      fd4535e46b4cb8ea 0bd0495be203d224 4b72ba308d2010ec 3b6ec778616bef45
  - grid: {lam: 0.01, n_components: 50}
    view: null
    keys: 1f01262f7ccb7410
  - grid: {lam: 0.001, n_components: 100}
    view: null
    keys: 894a71c7c03b6b90
  - grid: {lam: 1.0, n_components: 50}
    view: null
    keys: d9b14754befbfff6
  - grid: {lam: 0.1, n_components: 200}
    view: null
    keys: 80a0337068635567
  - grid: {lam: 0.01, n_components: 100}
    view: null
    keys: 2190ae5a16694383
  - grid: {lam: 0.001, n_components: 200}
    view: null
    keys: 532908266d9a9512
  - grid: {lam: 1.0, n_components: 100}
    view: null
    keys: 52d94509d81a6e5d
  search_seeds: 1
  seeds: 10
- label: GLTA tuned
  method: glta
  dataset: bbcsport-544
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.03, lambda2: 0.1, lambda3: 1.0, rank: 100}
    view: null
    keys: 943279bb1ff880ea 4d68d76ff3be350b 5cac2837402cd569 38569026099a5720 f76ce8aeaba6e60a 69fee649f90aab46
      5dfaa68af70da486 a910898660d6139e 046f830c8fed3b4c 8905ec24a7b13d00
  - grid: {lambda1: 0.01, lambda2: 0.001, lambda3: 0.01, rank: 30}
    view: null
    keys: 4ba695abb6eaab34
  - grid: {lambda1: 0.01, lambda2: 0.5, lambda3: 10.0, rank: 100}
    view: null
    keys: 9fc4936911b90b04
  - grid: {lambda1: 0.001, lambda2: 0.1, lambda3: 0.1, rank: 30}
    view: null
    keys: 99842aa4f0bfa385
  - grid: {lambda1: 0.5, lambda2: 0.01, lambda3: 0.01, rank: 100}
    view: null
    keys: 878dc8f46dbabd9a
  - grid: {lambda1: 0.1, lambda2: 0.001, lambda3: 10.0, rank: 30}
    view: null
    keys: dc421f775654fd68
  - grid: {lambda1: 0.1, lambda2: 0.5, lambda3: 0.1, rank: 100}
    view: null
    keys: 0d96b3760e4222e0
  - grid: {lambda1: 0.03, lambda2: 0.1, lambda3: 100.0, rank: 30}
    view: null
    keys: 56e8e059486120a7
  search_seeds: 1
  seeds: 10
- label: GLTA tuned
  method: glta
  dataset: bbcsport-544-counts
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.03, lambda2: 0.1, lambda3: 1.0, rank: 100}
    view: null
    keys: fb41985918dcfff9 8851b4076c1a28a2 b8bb0dd589f3696f 3e20a8ead364707e 60d6685dd6c19ad4 cf93f2ceb0ff947f
      ce558de997193c01 9e8d3df9069016ed f720b5dbf8a1abc8 879415a7e4ac0a5b
  - grid: {lambda1: 0.01, lambda2: 0.001, lambda3: 0.01, rank: 30}
    view: null
    keys: ef0d9318ffe940a1
  - grid: {lambda1: 0.01, lambda2: 0.5, lambda3: 10.0, rank: 100}
    view: null
    keys: 2223d165df7ab01e
  - grid: {lambda1: 0.001, lambda2: 0.1, lambda3: 0.1, rank: 30}
    view: null
    keys: db202b4f42e47e45
  - grid: {lambda1: 0.5, lambda2: 0.01, lambda3: 0.01, rank: 100}
    view: null
    keys: b9dd98d8715bcffc
  - grid: {lambda1: 0.1, lambda2: 0.001, lambda3: 10.0, rank: 30}
    view: null
    keys: 79d56d6841d4437b
  - grid: {lambda1: 0.1, lambda2: 0.5, lambda3: 0.1, rank: 100}
    view: null
    keys: 4ec5050dea6d6fbc
  - grid: {lambda1: 0.03, lambda2: 0.1, lambda3: 100.0, rank: 30}
    view: null
    keys: 7c7318b00e4e66e7
  search_seeds: 1
  seeds: 10
- label: GLTA tuned
  method: glta
  dataset: bbc4view
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.03, lambda2: 0.1, lambda3: 1.0, rank: 100}
    view: null
    keys: 192fa6db162542bf
  - grid: {lambda1: 0.01, lambda2: 0.001, lambda3: 0.01, rank: 30}
    view: null
    keys: 606bafbcf8beb652
  - grid: {lambda1: 0.01, lambda2: 0.5, lambda3: 10.0, rank: 100}
    view: null
    keys: 222866ee2f4f3a91 22255bbc687d1a4d 896b259492b41e0c 1447126f8d94ce6f 6bff4665ca50d606 08ce99773b5d9f40
      04657339d16ed359 3ab3fb5858c9c559 856e1e4370cdcef9 8208cce5fa45cd0f
  - grid: {lambda1: 0.001, lambda2: 0.1, lambda3: 0.1, rank: 30}
    view: null
    keys: 262c4e1639dbfb03
  - grid: {lambda1: 0.5, lambda2: 0.01, lambda3: 0.01, rank: 100}
    view: null
    keys: f43f6f09e9b30f70
  - grid: {lambda1: 0.1, lambda2: 0.001, lambda3: 10.0, rank: 30}
    view: null
    keys: 6d833726e9b66c76
  - grid: {lambda1: 0.1, lambda2: 0.5, lambda3: 0.1, rank: 100}
    view: null
    keys: 528b5123ad4b2d4f
  - grid: {lambda1: 0.03, lambda2: 0.1, lambda3: 100.0, rank: 30}
    view: null
    keys: 8b823d75786ca75f
  search_seeds: 1
  seeds: 10
- label: GLTA tuned
  method: glta
  dataset: still-db
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.03, lambda2: 0.1, lambda3: 1.0, rank: 100}
    view: null
    keys: 34192a36780d4aa8
  - grid: {lambda1: 0.01, lambda2: 0.001, lambda3: 0.01, rank: 30}
    view: null
    keys: 714a1e7b615490b0 21e1c4c16b12c80e 721448466ae10111 218a2e01970c200e 9294a1104b207c45 f947ad609bb49477
      91539d41d8d0441a bf00a50f6e7f10d6 0681d7a667fe21fe e8d519fcef1503af
  - grid: {lambda1: 0.01, lambda2: 0.5, lambda3: 10.0, rank: 100}
    view: null
    keys: 7b392291c3cc6d3a
  - grid: {lambda1: 0.001, lambda2: 0.1, lambda3: 0.1, rank: 30}
    view: null
    keys: 7d5fbbad9bf928ff
  - grid: {lambda1: 0.5, lambda2: 0.01, lambda3: 0.01, rank: 100}
    view: null
    keys: 5736003255ebbd3b
  - grid: {lambda1: 0.1, lambda2: 0.001, lambda3: 10.0, rank: 30}
    view: null
    keys: e386fbcfc4bebd70
  - grid: {lambda1: 0.1, lambda2: 0.5, lambda3: 0.1, rank: 100}
    view: null
    keys: 889183ba25b6b7fa
  - grid: {lambda1: 0.03, lambda2: 0.1, lambda3: 100.0, rank: 30}
    view: null
    keys: b2933fbec561ed59
  search_seeds: 1
  seeds: 10
- label: GLSR tuned
  method: glsr
  dataset: bbcsport-544
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.1, lambda2: 0.1}
    view: null
    keys: 991f09a0e56779cc
  - grid: {lambda1: 0.1, lambda2: 0.01}
    view: null
    keys: b160843f2d42b495
  - grid: {lambda1: 0.01, lambda2: 1.0}
    view: null
    keys: 02daae7bf1521368
  - grid: {lambda1: 10.0, lambda2: 0.01}
    view: null
    keys: 384985bb598fe339
  - grid: {lambda1: 1.0, lambda2: 10.0}
    view: null
    keys: 06271603c2007d7b
  - grid: {lambda1: 0.01, lambda2: 10.0}
    view: null
    keys: 5cbe8cf429f0b4d0 16d267636ed2eeff e4283526dfe321ab 02d43bf83ee1d042 96a85a365c97339d c63fa5a1bd96a7ab
      60f0dc072dafda66 3bb159ac57db2ae2 736bea89687bdef0 dfe2bd9e87700383
  - grid: {lambda1: 10.0, lambda2: 0.1}
    view: null
    keys: e2bf6e2ec2be1995
  - grid: {lambda1: 1.0, lambda2: 0.01}
    view: null
    keys: 8e09ed575b9200c2
  search_seeds: 1
  seeds: 10
- label: GLSR tuned
  method: glsr
  dataset: bbcsport-544-counts
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.1, lambda2: 0.1}
    view: null
    keys: e200f95dd86d1a0d 60c4c5f62ee7eec4 dea02ea30858660a 801a9ebd18487fbf e39464d12e7e43b6 88c6ff96dff35120
      63eb5ab160b68f52 4cdfd3c00de006f9 2e1a5336656f374b ea5d57be4d978b25
  - grid: {lambda1: 0.1, lambda2: 0.01}
    view: null
    keys: 7141f9e52afbb257
  - grid: {lambda1: 0.01, lambda2: 1.0}
    view: null
    keys: be7b3a8504b0d740
  - grid: {lambda1: 10.0, lambda2: 0.01}
    view: null
    keys: 23d70bb2e64b578f
  - grid: {lambda1: 1.0, lambda2: 10.0}
    view: null
    keys: d7c8e2a714ab05d5
  - grid: {lambda1: 0.01, lambda2: 10.0}
    view: null
    keys: 85a4b079303c610e
  - grid: {lambda1: 10.0, lambda2: 0.1}
    view: null
    keys: 3e81047f4fca4ccd
  - grid: {lambda1: 1.0, lambda2: 0.01}
    view: null
    keys: 61f930847f6cef0d
  search_seeds: 1
  seeds: 10
- label: GLSR tuned
  method: glsr
  dataset: bbc4view
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.1, lambda2: 0.1}
    view: null
    keys: 3055e409b21fdb56
  - grid: {lambda1: 0.1, lambda2: 0.01}
    view: null
    keys: 48e5675cef9b2554
  - grid: {lambda1: 0.01, lambda2: 1.0}
    view: null
    keys: b1283a39c85e1a74
  - grid: {lambda1: 10.0, lambda2: 0.01}
    view: null
    keys: 3b340bee7b868439
  - grid: {lambda1: 1.0, lambda2: 10.0}
    view: null
    keys: df1499ef2b268fd1 9e796590ff846fc0 6906af50167a6f72 5c0af159d6781347 236200634de2dab5 efc7c9a569197c8b
      e80f1abe1edc6ea2 2f7c7ad665658d9e be185f40af868fc8 fa9dde8255f88f0a
  - grid: {lambda1: 0.01, lambda2: 10.0}
    view: null
    keys: b4d4268ded5e703f
  - grid: {lambda1: 10.0, lambda2: 0.1}
    view: null
    keys: 927d09ca6ce88f3b
  - grid: {lambda1: 1.0, lambda2: 0.01}
    view: null
    keys: 9c3e1e67ade8f0b8
  search_seeds: 1
  seeds: 10
- label: GLSR tuned
  method: glsr
  dataset: still-db
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.1, lambda2: 0.1}
    view: null
    keys: 3467e7334c9fe467
  - grid: {lambda1: 0.1, lambda2: 0.01}
    view: null
    keys: c692046e642d079a
  - grid: {lambda1: 0.01, lambda2: 1.0}
    view: null
    keys: 7d5d0edb43c5a7af
  - grid: {lambda1: 10.0, lambda2: 0.01}
    view: null
    keys: 7a04e6dfed4ab4e5
  - grid: {lambda1: 1.0, lambda2: 10.0}
    view: null
    keys: 903fa3048c85f2a7
  - grid: {lambda1: 0.01, lambda2: 10.0}
    view: null
    keys: 65472995ca347dce
  - grid: {lambda1: 10.0, lambda2: 0.1}
    view: null
    keys: e7f9e6d73c57c0b5
  - grid: {lambda1: 1.0, lambda2: 0.01}
    view: null
    keys: 12efda2b6526f22d 7bff75fe8bf6bba3 b2183fe60b676f47 5ebaf4a8f65c1aad d3c82584e3d09c43 fa8c666bdce24867
      d10f9060ab7e96bc 1eda9e894b9f706c b3962b3ebf5538b9 03a2daa4a520a378
  search_seeds: 1
  seeds: 10
- label: ETLMSC tuned
  method: etlmsc
  dataset: bbcsport-544
  ratio: null
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {lam: null}
    view: null
    keys: afb3f435bd038cb8
  - grid: {lam: 0.0055}
    view: null
    keys: e8ff40190dad501b
  - grid: {lam: 0.03}
    view: null
    keys: 352fddcc272330cb
  - grid: {lam: 0.015}
    view: null
    keys: aafccaadb6e9d7bb
  - grid: {lam: 0.06}
    view: null
    keys: 864f7953a0c29ee2
  - grid: {lam: 0.025}
    view: null
    keys: 1958438ae2132ac9
  - grid: {lam: 0.04}
    view: null
    keys: 37930afed37a2eac 1ef90042d15b57f6 ce6c80854f0413fe c8ec4d877b634518 79914b17d4d955cd ce25ac88f3576c2d
      9fecb62010d72bf6 35be4627f10f28ab 24306e5ffb9f5919 7a5a81941174d689
  - grid: {lam: 0.004}
    view: null
    keys: 00642d4ad8d2da61
  search_seeds: 1
  seeds: 10
- label: ETLMSC tuned
  method: etlmsc
  dataset: bbcsport-544
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lam: null}
    view: null
    keys: 8ed62a5455f1cd45
  - grid: {lam: 0.0055}
    view: null
    keys: ca31b3bf0a669f13
  - grid: {lam: 0.03}
    view: null
    keys: e6d517f8a719a68d
  - grid: {lam: 0.015}
    view: null
    keys: 3a58451fc99314cb
  - grid: {lam: 0.06}
    view: null
    keys: d0c2ad608ee14684
  - grid: {lam: 0.025}
    view: null
    keys: 386cfb7b345eab4c
  - grid: {lam: 0.04}
    view: null
    keys: 3a52e49a3b415cc2 9279b20fa7c6419a 193ff0b2b2143af7 b2a4d105678f0034 a2b198ddf5aa7e57 306a9050aa7cf481
      f9335e0b787d051c 8ca451f7e73d07b0 1c9895c3f77719a4 d35ba85ee46ef4de
  - grid: {lam: 0.004}
    view: null
    keys: ea125391f13ebbcc
  search_seeds: 1
  seeds: 10
- label: ETLMSC tuned
  method: etlmsc
  dataset: bbcsport-544-counts
  ratio: null
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {lam: null}
    view: null
    keys: 0a4ec758013914d8
  - grid: {lam: 0.0055}
    view: null
    keys: 48d2ef25c02bf5a0
  - grid: {lam: 0.03}
    view: null
    keys: ead9eac01a3f14c9
  - grid: {lam: 0.015}
    view: null
    keys: 0dcf8954e6a1e90e
  - grid: {lam: 0.06}
    view: null
    keys: bca6afe2e176e0de
  - grid: {lam: 0.025}
    view: null
    keys: 6fc7c0ae6eb59c2e
  - grid: {lam: 0.04}
    view: null
    keys: f0fdd3844ea2dda6 7c66dbb857f888bc 78dc7085ce308333 1d82869b8b9ec549 cdb9f20122074510 8d29b9de4ac3d53c
      7ed799a54d887e00 635bb68ec3141a5e 9da35e0291a9bf79 c8d9d523dcaada4b
  - grid: {lam: 0.004}
    view: null
    keys: e70dcccaba80e78b
  search_seeds: 1
  seeds: 10
- label: ETLMSC tuned
  method: etlmsc
  dataset: bbcsport-544-counts
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lam: null}
    view: null
    keys: 8a50019c9018f28f
  - grid: {lam: 0.0055}
    view: null
    keys: 49a05f66e3e82a74
  - grid: {lam: 0.03}
    view: null
    keys: 9aea53cf5b98d725
  - grid: {lam: 0.015}
    view: null
    keys: 01f28af293fad5bb
  - grid: {lam: 0.06}
    view: null
    keys: 2dd191310a23b647 f7ee20906dd6333e 09945892ab7e5561 4c116656392697ac e632b17c155ba58b 18b2fd66510b16fe
      70befd33139fee5d 8035bf17a7e9d99f 75f84e06d2751bbf b2751544d4597ec5
  - grid: {lam: 0.025}
    view: null
    keys: 640a4da0c7898544
  - grid: {lam: 0.04}
    view: null
    keys: 62904700675480ac
  - grid: {lam: 0.004}
    view: null
    keys: bbaf72768f822f1e
  search_seeds: 1
  seeds: 10
- label: ETLMSC tuned
  method: etlmsc
  dataset: bbc4view
  ratio: null
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {lam: null}
    view: null
    keys: b6ab6744b8ca34fb
  - grid: {lam: 0.0055}
    view: null
    keys: 5b74c6e7beb127f7
  - grid: {lam: 0.03}
    view: null
    keys: 5fbab2dcf170ace8
  - grid: {lam: 0.015}
    view: null
    keys: b85935c3e97470d1
  - grid: {lam: 0.06}
    view: null
    keys: c9f47af68e05d86b
  - grid: {lam: 0.025}
    view: null
    keys: 515d6881c9e60e01
  - grid: {lam: 0.04}
    view: null
    keys: b2b219d5d7b3bd50 0f6176662cdd7d51 885a2976e4dd0760 c67239174149d4bf 3ca31604c571d979 f05a63ecfd069f18
      8431cbff288467fe d57a2017159cf1b2 075ea2483cebcd0e 44ccaf8425c72f76
  - grid: {lam: 0.004}
    view: null
    keys: c50b1399288f55d8
  search_seeds: 1
  seeds: 10
- label: ETLMSC tuned
  method: etlmsc
  dataset: bbc4view
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lam: null}
    view: null
    keys: d8fb21259e11b471
  - grid: {lam: 0.0055}
    view: null
    keys: 18ea3b3a30eb6364
  - grid: {lam: 0.03}
    view: null
    keys: 0e0f40f86bc96218
  - grid: {lam: 0.015}
    view: null
    keys: 65c6c48179e58655
  - grid: {lam: 0.06}
    view: null
    keys: 02eeb75e48b1b41f e57795fe2596f80f 72ca9b30805e0494 2fc31a15ace37c1c d7e5f08b998fffd0 ce0f297bf38c5f72
      7f438c0ac42b72a4 fab4a8c8958a7c3b cb800b7ebabe8271 c05b3091d9361d33
  - grid: {lam: 0.025}
    view: null
    keys: e1a43775bffd2ae8
  - grid: {lam: 0.04}
    view: null
    keys: f02e7fb15fcd4591
  - grid: {lam: 0.004}
    view: null
    keys: a636423df9a9291b
  search_seeds: 1
  seeds: 10
- label: ETLMSC tuned
  method: etlmsc
  dataset: still-db
  ratio: null
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {lam: null}
    view: null
    keys: 7ea121b9c53fb12f
  - grid: {lam: 0.0055}
    view: null
    keys: 2aa318a7a5be6568
  - grid: {lam: 0.03}
    view: null
    keys: a2790e436f03f9f1
  - grid: {lam: 0.015}
    view: null
    keys: 7f6e7e50bc490c2e
  - grid: {lam: 0.06}
    view: null
    keys: 6ea948f153f112f9
  - grid: {lam: 0.025}
    view: null
    keys: ae759b54c7e2f3f6 21561f9e79ae29d3 386fdc3285d5bbf3 8e47ebb4e3c3885e da2af976b766744d b29fcff3718a5c69
      8674d88cfc02d0de d2e9bd69fac1c627 5d14f8aeaa0fab9e f709785c060c128e
  - grid: {lam: 0.04}
    view: null
    keys: 8aa471f5a7d20594
  - grid: {lam: 0.004}
    view: null
    keys: b2587f2da60cf0fe
  search_seeds: 1
  seeds: 10
- label: ETLMSC tuned
  method: etlmsc
  dataset: still-db
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lam: null}
    view: null
    keys: 038f7c54afb708cb
  - grid: {lam: 0.0055}
    view: null
    keys: 591a14a548620f69
  - grid: {lam: 0.03}
    view: null
    keys: 1aca8ab8aee9c744
  - grid: {lam: 0.015}
    view: null
    keys: df398f44a534e427
  - grid: {lam: 0.06}
    view: null
    keys: 3b1198dce7e6c764 918de0a5b43b7980 693a879a54573600 1c7d216b181ae5a6 8a4a63034686edb5 f4e7eff4c9ce50d5
      bf2cfcd18eba6739 0ff3f8398a84060e 032e57c121e8be63 e94e005deb8d7737
  - grid: {lam: 0.025}
    view: null
    keys: 2975ce4e146f6113
  - grid: {lam: 0.04}
    view: null
    keys: 9f42a412afc31b0f
  - grid: {lam: 0.004}
    view: null
    keys: 2dbdd485c4bbf709
  search_seeds: 1
  seeds: 10
- label: ELRTA tuned
  method: elrta
  dataset: bbcsport-544
  ratio: null
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {beta: null, lam: null}
    view: null
    keys: 87433eb10c6c86ed
  - grid: {beta: 0.005, lam: 0.001}
    view: null
    keys: 1d0af48c38eff43c
  - grid: {beta: 0.003, lam: 0.03}
    view: null
    keys: a809bb4908af0c5d 94083b82cf4bbc94 4f4e26c50b3e1687 f13e6c8cbd252c9d 50e9b11544feeac4 e7ef6112a3e036c7
      ca4d2c818d81bbf2 f53ff1c8e6e0865e d4d7d655970592ed acbd2d6e64e64bc9
  - grid: {beta: 0.05, lam: 0.005}
    view: null
    keys: b78184033390db02
  - grid: {beta: 0.02, lam: 0.05}
    view: null
    keys: b8d2664f4ad0454a
  - grid: {beta: 0.005, lam: 0.009}
    view: null
    keys: 5bcf1e7c3bbfbe57
  - grid: {beta: 0.003, lam: 0.1}
    view: null
    keys: 9ec1201af24e1314
  - grid: {beta: 0.05, lam: 0.009}
    view: null
    keys: 9cae023806d1bb09
  search_seeds: 1
  seeds: 10
- label: ELRTA tuned
  method: elrta
  dataset: bbcsport-544
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {beta: null, lam: null}
    view: null
    keys: 74b2507e1ffbd67d
  - grid: {beta: 0.005, lam: 0.001}
    view: null
    keys: c6602aa56db658fa
  - grid: {beta: 0.003, lam: 0.03}
    view: null
    keys: 2e4259a763ad83ae
  - grid: {beta: 0.05, lam: 0.005}
    view: null
    keys: c9c79f9d5af869a2 feed8c6f934fbe4d 1692845bf17028fd ca29a06c8fdb63c9 f477510422d0e705 32455c31803afaf4
      c80f7acd6eacab26 be0d02259d95d875 1e5863acb31417ae 7014fbb36798a908
  - grid: {beta: 0.02, lam: 0.05}
    view: null
    keys: 16c01f06936df960
  - grid: {beta: 0.005, lam: 0.009}
    view: null
    keys: 9ae706ffb0f5c8f6
  - grid: {beta: 0.003, lam: 0.1}
    view: null
    keys: 3d6f0a825cc9a793
  - grid: {beta: 0.05, lam: 0.009}
    view: null
    keys: f752cf4ccfe1c6a4
  search_seeds: 1
  seeds: 10
- label: ELRTA tuned
  method: elrta
  dataset: bbcsport-544-counts
  ratio: null
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {beta: null, lam: null}
    view: null
    keys: c712a06a3592bf78
  - grid: {beta: 0.005, lam: 0.001}
    view: null
    keys: 88aca5a7994273d5
  - grid: {beta: 0.003, lam: 0.03}
    view: null
    keys: 545b282eb7793be8 889425f464a129cb 6dbc5b80e87d1787 e40f6aad7cee3e3d 38a953bf28216b0d e84a0ad4251aa1e6
      cf4090bfec76b28e ed480f5f8d48bb4b fb40b9934f326072 db76124debb61f72
  - grid: {beta: 0.05, lam: 0.005}
    view: null
    keys: 0c7c65646734e3f0
  - grid: {beta: 0.02, lam: 0.05}
    view: null
    keys: 805f9b58c0805cbe
  - grid: {beta: 0.005, lam: 0.009}
    view: null
    keys: 6663022e7c964d7f
  - grid: {beta: 0.003, lam: 0.1}
    view: null
    keys: 9cca6d74795ca02a
  - grid: {beta: 0.05, lam: 0.009}
    view: null
    keys: 4731f115d2a748be
  search_seeds: 1
  seeds: 10
- label: ELRTA tuned
  method: elrta
  dataset: bbcsport-544-counts
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {beta: null, lam: null}
    view: null
    keys: 0567b74a3b8fafb9
  - grid: {beta: 0.005, lam: 0.001}
    view: null
    keys: 9c88a65fee4c68b4
  - grid: {beta: 0.003, lam: 0.03}
    view: null
    keys: 0bed17703b75e2d1
  - grid: {beta: 0.05, lam: 0.005}
    view: null
    keys: 291253d490acff01 4e72355877c8bdfa 0953bc8409c0f536 8923b3b803a21b40 c52d15ef8d740fcf 742958f8a33f01bc
      ed1f4800f4e45c22 a9e91fb3adcb077a 36bcd93a02434408 9140ca83a72dc761
  - grid: {beta: 0.02, lam: 0.05}
    view: null
    keys: 2cd364437dfa61e6
  - grid: {beta: 0.005, lam: 0.009}
    view: null
    keys: 02578cfc37771c17
  - grid: {beta: 0.003, lam: 0.1}
    view: null
    keys: 0bdf544b2323ca79
  - grid: {beta: 0.05, lam: 0.009}
    view: null
    keys: 8571af364442e9f1
  search_seeds: 1
  seeds: 10
- label: ELRTA tuned
  method: elrta
  dataset: bbc4view
  ratio: null
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {beta: null, lam: null}
    view: null
    keys: e2836f3156ac3f0d
  - grid: {beta: 0.005, lam: 0.001}
    view: null
    keys: b60a177d75a7e044
  - grid: {beta: 0.003, lam: 0.03}
    view: null
    keys: 7ff1055bbe695e09 6dc2b7d1a4133d58 fa7126c2a3bd65f2 8c06f6a4f3a2ff73 2e3dc17438bbd463 ef92bdb6877fad72
      8c00aff37f339fd3 7a071bcc9e7ed7db 97bbb9973a9afc39 d19a4f6cae0759e5
  - grid: {beta: 0.05, lam: 0.005}
    view: null
    keys: 43bb80928d023050
  - grid: {beta: 0.02, lam: 0.05}
    view: null
    keys: ae2cb725feed211d
  - grid: {beta: 0.005, lam: 0.009}
    view: null
    keys: 4ce8eafb61028882
  - grid: {beta: 0.003, lam: 0.1}
    view: null
    keys: 923ab2d98cd76db8
  - grid: {beta: 0.05, lam: 0.009}
    view: null
    keys: 407b786f1c4ff211
  search_seeds: 1
  seeds: 10
- label: ELRTA tuned
  method: elrta
  dataset: bbc4view
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {beta: null, lam: null}
    view: null
    keys: 49b08f30bc713ddf
  - grid: {beta: 0.005, lam: 0.001}
    view: null
    keys: 48e734b0f3d85736
  - grid: {beta: 0.003, lam: 0.03}
    view: null
    keys: 1e8b9d91eaee1a3b
  - grid: {beta: 0.05, lam: 0.005}
    view: null
    keys: d3b96e72e4187597 99945efd6a150b5e 3907d762f6e3e8ae 6a018a7e0b3ebe29 961485637123b4df 8828a44d61b3d01c
      b06f19bdabc8fa15 620ab7e65745f40c 938f91acfa5e68ed 77cac724c448d3a0
  - grid: {beta: 0.02, lam: 0.05}
    view: null
    keys: 4ade119e1b7c48c6
  - grid: {beta: 0.005, lam: 0.009}
    view: null
    keys: f42057f6d38748cc
  - grid: {beta: 0.003, lam: 0.1}
    view: null
    keys: 7d67f6cdc8beab2c
  - grid: {beta: 0.05, lam: 0.009}
    view: null
    keys: 9c608155df868d34
  search_seeds: 1
  seeds: 10
- label: ELRTA tuned
  method: elrta
  dataset: still-db
  ratio: null
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {beta: null, lam: null}
    view: null
    keys: 71cb06a785413446 1582acc469637c35 3bec0a79e3499a0e 0df680bcf202d6a2 22ef0d8e8975d755 5529c410022892f4
      90135205fefe9078 a079c3c173596a25 feb74583349ae90a bbca5297e408aa6e
  - grid: {beta: 0.005, lam: 0.001}
    view: null
    keys: aeb5a96bb7389610
  - grid: {beta: 0.003, lam: 0.03}
    view: null
    keys: aff49f47d3da3015
  - grid: {beta: 0.05, lam: 0.005}
    view: null
    keys: 8a2bdccbac168aeb
  - grid: {beta: 0.02, lam: 0.05}
    view: null
    keys: d9caddd0705c63c4
  - grid: {beta: 0.005, lam: 0.009}
    view: null
    keys: 45395a48012b255f
  - grid: {beta: 0.003, lam: 0.1}
    view: null
    keys: 784d085719edf493
  - grid: {beta: 0.05, lam: 0.009}
    view: null
    keys: 8bac67adb25df551
  search_seeds: 1
  seeds: 10
- label: ELRTA tuned
  method: elrta
  dataset: still-db
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {beta: null, lam: null}
    view: null
    keys: 556c14455f317a0c
  - grid: {beta: 0.005, lam: 0.001}
    view: null
    keys: 267b63665889c363
  - grid: {beta: 0.003, lam: 0.03}
    view: null
    keys: 85bdb9d718d47a0e
  - grid: {beta: 0.05, lam: 0.005}
    view: null
    keys: d2fcbf74561ace76
  - grid: {beta: 0.02, lam: 0.05}
    view: null
    keys: da3a2a1ba2c813b8 b0eee468d14b3c12 87473fe1b703c842 2c24e406efbf6c4c 46ad499527491b3b 6e05fd846a501d44
      2e69ac0dd9f1a76b c0d0960bebe0b54b 5930416a6ddd6af1 f8ec9d4f8b821c65
  - grid: {beta: 0.005, lam: 0.009}
    view: null
    keys: aed09b45d26ce13a
  - grid: {beta: 0.003, lam: 0.1}
    view: null
    keys: 70db48d763a32df9
  - grid: {beta: 0.05, lam: 0.009}
    view: null
    keys: 7e4a76ab3b63fe89
  search_seeds: 1
  seeds: 10
- label: CoFuse tuned
  method: cofuse
  dataset: bbcsport-544
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {damp: true, n_neighbors: 40, whiten: true}
    view: null
    keys: 3f92a5cd6ac82aae
  - grid: {damp: false, n_neighbors: 10, whiten: false}
    view: null
    keys: d7a4cd532f05a049 be276261bdeb9c88 640b731821c554ec 2ec883e7a3e04b61 89e8e2208fac8a7e 793c6684e3b3bacb
      6e6a216dd4039eb5 a74d0c10100b1e17 a0dda660dc24ddea 335c4a984c234d61
  - grid: {damp: false, n_neighbors: 80, whiten: true}
    view: null
    keys: 377ae9b6ed7fd688
  - grid: {damp: true, n_neighbors: 40, whiten: false}
    view: null
    keys: 27998379114a9c75
  - grid: {damp: true, n_neighbors: 10, whiten: true}
    view: null
    keys: 153ad2ba0c020304
  - grid: {damp: true, n_neighbors: 80, whiten: false}
    view: null
    keys: 6fc7f682246bc3f3
  - grid: {damp: false, n_neighbors: 40, whiten: true}
    view: null
    keys: 4af3875860b4c1a2
  - grid: {damp: true, n_neighbors: 80, whiten: true}
    view: null
    keys: b2bfac97ac26f2d4
  search_seeds: 1
  seeds: 10
- label: CoFuse tuned
  method: cofuse
  dataset: bbcsport-544-counts
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {damp: true, n_neighbors: 40, whiten: true}
    view: null
    keys: db81ef8c60be72f9
  - grid: {damp: false, n_neighbors: 10, whiten: false}
    view: null
    keys: fc128ea489711154
  - grid: {damp: false, n_neighbors: 80, whiten: true}
    view: null
    keys: 7a0bc28c25db56fe
  - grid: {damp: true, n_neighbors: 40, whiten: false}
    view: null
    keys: 96dd00431c7569ec bbbeeeb285888dad 7655f09567143e3c 7e690e8c009b9869 88ad515799f7f45a 4b6048078a2de482
      2e97833882f61c40 723665d15a6758eb 726d2b71e1c0afdb 96b79984d6f4d54d
  - grid: {damp: true, n_neighbors: 10, whiten: true}
    view: null
    keys: 6af7910e59899419
  - grid: {damp: true, n_neighbors: 80, whiten: false}
    view: null
    keys: 83622795d5a14df6
  - grid: {damp: false, n_neighbors: 40, whiten: true}
    view: null
    keys: 760a0989b7507283
  - grid: {damp: true, n_neighbors: 80, whiten: true}
    view: null
    keys: b86789312631ca5a
  search_seeds: 1
  seeds: 10
- label: CoFuse tuned
  method: cofuse
  dataset: bbc4view
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {damp: true, n_neighbors: 40, whiten: true}
    view: null
    keys: 5ab7ef79cd053116
  - grid: {damp: false, n_neighbors: 10, whiten: false}
    view: null
    keys: 9dea780c11eccc23
  - grid: {damp: false, n_neighbors: 80, whiten: true}
    view: null
    keys: 4ef6365adaf7e5a8
  - grid: {damp: true, n_neighbors: 40, whiten: false}
    view: null
    keys: d76c2e4e43462fcb
  - grid: {damp: true, n_neighbors: 10, whiten: true}
    view: null
    keys: 95c4c3ccfe6438ae
  - grid: {damp: true, n_neighbors: 80, whiten: false}
    view: null
    keys: 2b8d5ec0169c5839 bac76d495f02028a 3e0f1010c3e61fd3 ee97d7cfa14e2daf 072b04a1cc498dd6 08d6fe124b850c5b
      e2f1ba6ef42020d8 e3aa1bf4e6a48665 27988ed4a6ab273a a0f3ef4d7d3c7500
  - grid: {damp: false, n_neighbors: 40, whiten: true}
    view: null
    keys: 1341454d1827d973
  - grid: {damp: true, n_neighbors: 80, whiten: true}
    view: null
    keys: 49381c1d310b272d
  search_seeds: 1
  seeds: 10
- label: CoFuse tuned
  method: cofuse
  dataset: still-db
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {damp: true, n_neighbors: 40, whiten: true}
    view: null
    keys: 08d3c547785a1a4c
  - grid: {damp: false, n_neighbors: 10, whiten: false}
    view: null
    keys: c9ff770f3f636b00
  - grid: {damp: false, n_neighbors: 80, whiten: true}
    view: null
    keys: 512ca92f106044cc
  - grid: {damp: true, n_neighbors: 40, whiten: false}
    view: null
    keys: fd4bf0a3d9484bc6
  - grid: {damp: true, n_neighbors: 10, whiten: true}
    view: null
    keys: 94abbf8c79f0e119
  - grid: {damp: true, n_neighbors: 80, whiten: false}
    view: null
    keys: f8475f75a452244c
  - grid: {damp: false, n_neighbors: 40, whiten: true}
    view: null
    keys: e699676ed30602d6 9b23227bcde66ad9 59b258b4e7d71191 39df41145f6ed8b0 174f1156a8b0b006 febfef28f7a23468
      6b467825dc2decbe f88af987ec143656 22bcd0591c14b8fc 1379afbeefd0c547
  - grid: {damp: true, n_neighbors: 80, whiten: true}
    view: null
    keys: 7e7ca546ffed20a2
  search_seeds: 1
  seeds: 10
