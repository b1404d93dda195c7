format: 1
name: bbcsport-544-counts
config:
  name: bbcsport-544-counts
  datasets:
  - {name: bbcsport-544-counts, card: bbcsport-544-counts}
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
  bbcsport-544-counts: {title: BBCSport-544 (counts), n_samples: 544, n_views: 2, n_classes: 5, sorted_by_class: true,
    hash: 8681a0463b7f0074, card: bbcsport-544-counts, credit: 'D. Greene and P. Cunningham, University
      College Dublin (mlg.ucd.ie); articles belong to the BBC', bibtex: "@misc{data-bbcsport-544-counts,\n
      \ author = {D. Greene and P. Cunningham},\n  title = {{BBCSport-544 (counts)}},\n  howpublished
      = {Data set}\n}", published_as: bbcsport-544}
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
  dataset: bbcsport-544-counts
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 3414c945b80f2ac2 e534d1cad75c72db 7e6f5e2896590972 17249d5a680dc6d3 885dff9fc653327d 429fc6aa8440653e
      6273a12a252fe6db 9550bd223db3f7b1 4017d7edf806f8b6 7f56e08546279c07
  - grid: {}
    view: 1
    keys: ca6c5dd56fa1332f 5a39ef053c666008 f2ed58686b99fcce c8f2d4d573663b6a 294d3e0cad6fd865 6ad9bf11c419fbaa
      582403596faee08c 74548dbeeecd4638 79fb427d14691456 1eda68792296abbf
- label: lrr
  method: lrr
  dataset: bbcsport-544-counts
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 9a52109b5a1c25c5 e0edf8257fdb6b85 e066a870e9616074 4e94a2c4e98e400a 144af0e5d0d95cfe 8d818ef84b53b440
      0eb907f42f1ad519 7a9e31110d6b1192 33b88f342b02f96a 442b6449077988f6
  - grid: {}
    view: 1
    keys: b2e70b996a3a4a74 0bb5fba9d862fe42 10fc5cb7052bcedf d93d02affcd2138a 7bb1cdf6ff7ad3bb 94ec76e92eea9ce4
      5c7772fd7d145568 cc44284bf04096b6 2c3304ff13d305b6 2624b3a64b73ec41
- label: rss
  method: rss
  dataset: bbcsport-544-counts
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 8ded41a338f0011e 7bc694115c509317 38cf3a73147f6555 0b67de7311ef564c 339c30cbaa62fe9c 5f8c6d328d56876b
      5916ddd31a19c627 15be57205b0e8a3a 9356d3d27a8ad89b 2e198d8f571c189f
  - grid: {}
    view: 1
    keys: 3b86b45d945ee403 544b4fad5a8f596c 057fb9b9ed53723b 0b20b5c754e3b88b 51a431df2142e4a3 1ecd9adcddfe468d
      7bed98560cfe5580 30a2c54315721f9d 9746e1c6424c4c74 ae0c46fcca50c40a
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
    keys: 5ee20eec6292ef94 b80eda0518a85c60 8d7a290763708651 6a50fdb6c281e3e3 93486efbd15167ed 874d21f892972552
      b9496473cc24c2cb 88d6b844dddd8b16 6a3a416a45432621 208b36291b75266d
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
    keys: 4a994cc9344c329c 5234c96b593fe42c dcd7736393b48b99 16376bf029cceca6 ee08c7a66cc18234 5253dd7030bb50cd
      b2675822c749d80f f273215baed1ace8 29222844df31d110 e118629343be7e2f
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
    keys: effd33440b5956ec 99de893123c11932 2eb3e891f07235d4 26e5a98e5f6da15c 68acc571f47ea018 a5ac9519e2cee936
      f13b91fcdb41e3b4 a78a46494fd40437 8be99822fb9b7bcb 8f723d09ad8dcbbe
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
    keys: ea48cc5a6a5d11c0 82248f37a15877f5 fc0dca70c1f5c9d3 e8c1c5c618f9ec82 52040aeb9fbbf268 f5bb4ef13962b94b
      8ea12624a1139ea3 042a9a51899288c7 520640669ef58a79 1636d8bd4c58155b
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
    keys: 76e2b12eac980841 50df15d7b160ee45 6ebb3e534d3c5048 a6eec57a6a82310b 708a3b4e0d5fc99d f3e2f2c8d412cd93
      5d14710e59dab7a8 057a9c690ea4b820 4c18fc9af2fead5b 334a625bb2d039c5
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
    keys: 3f6e41e044a775ab d8ac4ae00dd719a2 0613a93520944be6 0f3c9a003a2ce67b c32a6fc60e8a16e9 8d8177c98c97d207
      4b0cfe02d99b0d44 7d5124eef78dec4a 1b8900a3ece02072 6db9263f0e57c544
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
    keys: 54e5dd65e427373f 11def06dda5f6074 7d58de563468d587 b474b8d3cf69d493 da484bc7cfa1859a 3eab26591ad6a5aa
      efa838721b53be1a 07a3d4a737cc749f 07f70000bd5f853d 41b4ecb3724cc0f2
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
    keys: eafae783454adcea 0d95e50c44acb574 883aeb6c4bd5bab7 fe04e53315bea09f a2cc856b2457e209 d426c62bae8e1bd3
      4c7dc8f98b45b6fa bb471d966748ecc3 8e6ee85230544f0d db50b12ad1e32cee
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
    keys: 224e1f2eb1253994 f26c0eebc72bd71f 1adb88ad855d9a77 a52ebcc528de4fef daa5bac91cb05905 74bdb6c1478f9568
      20b8ca9dcb301796 d683b24b3b5bb2d2 485c105c1a0a0795 9527300f61f80435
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
    keys: b9e1c2e212e58fac 14fcda3e4576e0ff bd3de8611106d9b6 ed425c025d6e56f1 68c44d93aff3a3b9 b97fe95cb4965151
      8512f6e68ba3f1eb 76ae963995f02522 bf4880f6fb790fde bb2d20d5ef9f3fbd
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
    keys: fb41985918dcfff9 8851b4076c1a28a2 b8bb0dd589f3696f 3e20a8ead364707e 60d6685dd6c19ad4 cf93f2ceb0ff947f
      ce558de997193c01 9e8d3df9069016ed f720b5dbf8a1abc8 879415a7e4ac0a5b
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
    keys: e200f95dd86d1a0d 60c4c5f62ee7eec4 dea02ea30858660a 801a9ebd18487fbf e39464d12e7e43b6 88c6ff96dff35120
      63eb5ab160b68f52 4cdfd3c00de006f9 2e1a5336656f374b ea5d57be4d978b25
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
    keys: db81ef8c60be72f9 92c807659b2aac6f 4c7acec73e724278 a240bd749e1b32c9 e07d9c508863feee 6d10680987e7e28c
      dec4e81643eca474 455a102b3a322e59 1b491672839e2b7e cbbdc3b475e569f2
