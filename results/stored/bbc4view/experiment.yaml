format: 1
name: bbc4view
config:
  name: bbc4view
  datasets:
  - {name: bbc4view, card: bbc4view}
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
  bbc4view: {title: BBC4view, n_samples: 685, n_views: 4, n_classes: 5, sorted_by_class: true, hash: 68f2969c2b00c9bd,
    card: bbc4view, credit: 'D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles
      belong to the BBC', bibtex: "@misc{data-bbc4view,\n  author = {D. Greene and P. Cunningham},\n  title
      = {{BBC4view}},\n  howpublished = {Data set}\n}", published_as: bbc4view}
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
  dataset: bbc4view
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: ca6df6bf6bbca48c cf9097a1d4bc02af 092cac2d6664854f 922054b26f545a93 a546b26ee595d9e5 68f5e8d12056fa21
      3b8748facd0180a3 ed2c196c8e9e8410 65d9ad88cb9563c2 5767f2e3a9c5a0d3
  - grid: {}
    view: 1
    keys: ff454993d3078f8a c83e5cf5e0ff507e e79c5c642842608c 3788a25d09c22f37 fed99988e23fcb3b 993763c752ba3819
      460de77c18129271 aeae08a909180fa5 50c8489c65c0014b 8d4599ed9b849c9f
  - grid: {}
    view: 2
    keys: e98eb163521ce4b1 0016990ddc01907f fe56aec225b0b827 309bdbcd6b5ee8b1 951e0b8f2f789392 55777a702ce4f2b0
      9e5b978cb2c471c0 30e1c47b66e60ecf 5cdd834068c76282 5518259f13681a18
  - grid: {}
    view: 3
    keys: 8d207ff52869ef58 25e8ae786a518954 7cb94b42e2c46b28 30ea3639ac200776 2520ec9affd14109 d5d8e34affdd0e8e
      f48a7fb7c21e88b1 007ff132dac53b2c 5da6f3e988edd517 8fdb54f6264d7335
- label: lrr
  method: lrr
  dataset: bbc4view
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 312a6d536f57655f 84fb91af92035e52 4cbbdadccf05bae0 d7d3669148f1b879 8e6d84800de5856b bd9faebe911e77f5
      6fce4c2bef3dbc84 c1c368e46fbdc1f5 caee9f718aa88e50 55aa911f8c9cb110
  - grid: {}
    view: 1
    keys: 04e1ff86b6af897a 48bd70064fbca648 e8bd2fc7683ae95f 7d3f465029794c42 46566ccefc3be731 2cd2568e11ed8029
      bb90717b0923ea44 6eca1fa1564f6fa9 8a05372b774f7a85 2a9e01f50b6a0cf1
  - grid: {}
    view: 2
    keys: 274f54243654184c 6e5618dd72ac201e 26902b6f64ba7c9d 5e57d81014544deb 8d845f86c780ae5c b5600f813ac7417d
      3d8d8343eee41e38 82ab986986a1da99 5153cce827ece54e 0b23d5e89e5f8148
  - grid: {}
    view: 3
    keys: bbd3353c819a2d27 1dd9326f6a6ed3c7 077c20b8a7332e67 56d68573eecd75fb b8fa55b4d7ed23ab b14da1b3cdd69fef
      84040f1e01147c79 7a2d9ccfdbf97571 608393e67e5d3e7f 0b405e7fbae525e6
- label: rss
  method: rss
  dataset: bbc4view
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 5104be8e9927b6c5 cef9a1342de17b80 8f84b224f21f8a97 701a371caad9ce5d 3710ec97144c8953 2ad429f2a17e4aa9
      c53b0be3b8f5c622 c3e827fcbb275eb7 f01afe2d4d71204c 9160000ff423993a
  - grid: {}
    view: 1
    keys: dee818ddb7bb8fc4 26f355c6530865ce d406bc4ee7c4d344 7e70708c50c57b2b ccba0cb4676d4bc5 7977371012e75741
      0982faedae124198 05afc7f58c9cb236 694ce479218b63de 407b4d1b2e90dcff
  - grid: {}
    view: 2
    keys: 8f702c5e0abbd1a7 27757d94464ad1a2 7ed254cfb8d219df 73e82fe68cbeee06 9e99f25ce928e162 19b87ff60ae235a6
      bc98221f3fae1561 d2848418df1b0a7e 25f125e0c57c921c 5b49faa1f2bed307
  - grid: {}
    view: 3
    keys: a0fcf581d9a06386 19a2a3be29018cc0 b96c38c566b4d895 72ffc5ef0a7bb0e0 5998a72a2b756ef7 142cebe7ee9598d5
      c3303c34e39ebe45 4d164cc3dfb62d11 198cff88a74d118a 31bb7867bba847df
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
    keys: 639fbd2d8f216e3d 2737b31f7d333ef0 88c92dcf154f3ca1 1c3c09924fa92ab3 dd0aaaef07d01844 8f6b4c4b0950b51c
      da8b639f749bb0c7 bfab0f221f51d66d daa285ed0b5a4720 d37b3ffdb290189d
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
    keys: 62ef875e92b16f02 e88cf659e21c060a e4ffd594ddc285ac e6ad693295ce686f 77b52f68c13bb7aa 62f6266a3f0f2fd9
      8bcc9dad2948cee9 433f7563e215c768 b44ad4ec2f99776f 81ce75d1f7b42c9b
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
    keys: a7b02af72a4f84c6 3f3fa6ec17ce9efe 643cca3d3f878942 e043599cac8ab11a 00dfe79e41cdb321 43dca61749cab123
      136eee973f8f404e 1222644b742cdeeb e3fc2d8f513c4d7f 46220041d51e2778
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
    keys: 01692a116b9a8869 5ce3a64a9f69de8b 130003e0868db7da bca88a02f7fa35e4 80b1ba6c27be4d64 d70a1184a9b228b3
      241ae2ab2c6e07bc 982ca4f6bc529da6 a8bcbf94518bd050 c50d8f7fc42c0f4c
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
    keys: 6af140e33be5491d eac588bc0127b52c 87f42dc0596dc91c 2ec3110fa6b4e9cd 2bbdffa2e97960e0 f524033974928fc9
      937edfbd61e5a97a dbce9815f54215f2 b0441a51518be533 b2ab02f344f7c096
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
    keys: 0d0791dc53b0d8c8 664c3ee69d989187 7d7252b1d9f294c7 101f7e8fc2680409 77609db35506498f 702eb8faebaf49c3
      b4ac26593658566e 485b17fd54b7e873 789f08492e3de271 326b08368db3ec1a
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
    keys: 862227d9375f0dd6 bf97133b9b87bf2b c09c9d6238e25ed2 3c7e6fd056ad77f0 50533db346606ed1 8bbd03b889c038d0
      393bcc32108efe96 50ffb4ba47a86f3e a3213be669763315 10eed042a14d8607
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
    keys: 68de88bbfd205a5d 912a042f5c7aba4c d623ff98a942a66a 816a4d37240049b8 f2690157f31241f6 cf82a4a49a06a713
      4f3bb086adb0a774 077e69be602fb9c6 4c2439a66677d176 6386a62bab6776a9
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
    keys: 918a3205d0106a4d 8f5dc4fa89859a2d cb03f41a558e624f 4660b58b2f18aeec f6b53576ad4efee3 819fb089179ff63f
      f7f059ea94005811 e2ce97699fb07b78 3fddecb5c72ba481 c5196ecb3f2d8992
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
    keys: 32a94a199aef0ae0 fdb28ebeb8fc3741 098ce29ab375d82e 2bf285751e9c7250 c110ea218aa49a77 b7269304c95d4f30
      a248a2a183471574 49eaadd76afeb5ab 23135872a4e7f569 01efe0f61452f9a4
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
    keys: 192fa6db162542bf acfcc686ebd93391 5eff7c4309dd3f6f d106e77a8e95634d 1a5f2d513a57e20f 0220f9485e63cc2c
      1f113ce69449a477 5987a664231555e1 5690ae66782d5d97 af4acef2df496ad8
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
    keys: 3055e409b21fdb56 aaf02c67dbfe213a 47ae573196f54778 6bde773726470857 85febb3239fa32e7 4e588a8267d09e93
      732b6853851fae9a 9e91d8d5e9655619 0bcc1e26ea093447 3079e5ff7b58dfdf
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
    keys: 5ab7ef79cd053116 11860c4450d07ee4 5cae89325b07057b 21cf4cc968cd0581 31dff62abfd3f14e 4882590834ebd6cc
      9fac9971e479321e 1bde065b1a9351a8 6663185fbc82ed09 d7e3cb2d5fd5e406
