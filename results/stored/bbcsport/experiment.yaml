format: 1
name: bbcsport
config:
  name: bbcsport
  datasets:
  - {name: bbcsport, card: bbcsport}
  protocol:
    name: random-missing
    ratios: [0.1, 0.3, 0.5]
    masks: published
    shared_draw: false
    path: null
  seeds: 5
  repeats: 1
  row_order: [shuffled]
  methods:
  - {name: bsv}
  - {name: concat}
  - {name: daimc}
  - {name: imsc-agl}
  - {name: opimc}
  - {name: pic}
  - {name: gpmvc}
  - {name: ueaf}
  - name: imvtsc-mvi
    row_order: [stored, shuffled]
  - {name: mimb}
  - {name: cofuse}
  skip_unsuitable: false
  metrics: null
  table: mimb
provenance:
  versions: {mvclust: 0.2.0.dev0, python: 3.11.7, numpy: 2.4.6, scipy: 1.17.1, scikit-learn: 1.9.1}
  platform: Linux x86_64
datasets:
  bbcsport: {title: BBCSport, n_samples: 116, n_views: 4, n_classes: 5, sorted_by_class: true, hash: e4259e52807fa1ad,
    card: bbcsport, credit: 'D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles
      belong to the BBC; masks: Jie Wen et al.', bibtex: "@misc{data-bbcsport,\n  author = {D. Greene
      and P. Cunningham},\n  title = {{BBCSport}},\n  howpublished = {Data set}\n}", published_as: bbcsport}
methods:
  bsv:
    title: BSV
    origin: paper
    citation: Handong Zhao, Hongfu Liu, Yun Fu. Incomplete multi-modal visual data grouping. International
      Joint Conference on Artificial Intelligence, 2392-2398, 2016.
    bibtex: "@inproceedings{zhao2016incomplete,\n  author = {Handong Zhao and Hongfu Liu and Yun Fu},\n
      \ title = {{Incomplete multi-modal visual data grouping}},\n  booktitle = {International Joint Conference
      on Artificial Intelligence},\n  pages = {2392--2398},\n  year = {2016}\n}"
    preprocess: unit
    chosen_on: [bbcsport]
  concat:
    title: Concat
    origin: paper
    citation: Handong Zhao, Hongfu Liu, Yun Fu. Incomplete multi-modal visual data grouping. International
      Joint Conference on Artificial Intelligence, 2392-2398, 2016.
    bibtex: "@inproceedings{zhao2016incomplete,\n  author = {Handong Zhao and Hongfu Liu and Yun Fu},\n
      \ title = {{Incomplete multi-modal visual data grouping}},\n  booktitle = {International Joint Conference
      on Artificial Intelligence},\n  pages = {2392--2398},\n  year = {2016}\n}"
    preprocess: unit
    chosen_on: [bbcsport]
  daimc:
    title: DAIMC
    origin: paper
    citation: Menglei Hu, Songcan Chen. Doubly aligned incomplete multi-view clustering. International
      Joint Conference on Artificial Intelligence, 2262-2268, 2018.
    bibtex: "@inproceedings{hu2018doubly,\n  author = {Menglei Hu and Songcan Chen},\n  title = {{Doubly
      aligned incomplete multi-view clustering}},\n  booktitle = {International Joint Conference on Artificial
      Intelligence},\n  pages = {2262--2268},\n  year = {2018}\n}"
    preprocess: unit
    chosen_on: [bbcsport]
  imsc-agl:
    title: IMSC-AGL
    origin: paper
    citation: Jie Wen, Yong Xu, Hong Liu. Incomplete multiview spectral clustering with adaptive graph
      learning. IEEE Transactions on Cybernetics, 50(4), 1418-1429, 2020.
    bibtex: "@article{wen2020incomplete,\n  author = {Jie Wen and Yong Xu and Hong Liu},\n  title = {{Incomplete
      multiview spectral clustering with adaptive graph learning}},\n  journal = {IEEE Transactions on
      Cybernetics},\n  volume = {50},\n  number = {4},\n  pages = {1418--1429},\n  year = {2020},\n  doi
      = {10.1109/TCYB.2018.2884715}\n}"
    preprocess: unit
    chosen_on: [bbcsport]
  opimc:
    title: OPIMC
    origin: paper
    citation: M. Hu, S. Chen. One-pass incomplete multi-view clustering. AAAI Conference on Artificial
      Intelligence, 33(1), 3838-3845, 2019.
    bibtex: "@inproceedings{hu2019one,\n  author = {M. Hu and S. Chen},\n  title = {{One-pass incomplete
      multi-view clustering}},\n  booktitle = {AAAI Conference on Artificial Intelligence},\n  volume
      = {33},\n  pages = {3838--3845},\n  year = {2019},\n  doi = {10.1609/aaai.v33i01.33013838}\n}"
    preprocess: unit
    chosen_on: [bbcsport]
  pic: {title: PIC, origin: paper, citation: 'H. Wang, L. Zong, B. Liu, Y. Yang, W. Zhou. Spectral perturbation
      meets incomplete multi-view data. International Joint Conference on Artificial Intelligence, 3677-3683,
      2019.', bibtex: "@inproceedings{wang2019spectral,\n  author = {H. Wang and L. Zong and B. Liu and
      Y. Yang and W. Zhou},\n  title = {{Spectral perturbation meets incomplete multi-view data}},\n  booktitle
      = {International Joint Conference on Artificial Intelligence},\n  pages = {3677--3683},\n  year
      = {2019},\n  doi = {10.24963/ijcai.2019/510}\n}", preprocess: sample-zscore}
  gpmvc:
    title: GPMVC
    origin: paper
    citation: N. Rai, S. Negi, S. Chaudhury, O. Deshmukh. Partial multi-view clustering using graph regularized
      NMF. International Conference on Pattern Recognition, 2192-2197, 2016.
    bibtex: "@inproceedings{rai2016partial,\n  author = {N. Rai and S. Negi and S. Chaudhury and O. Deshmukh},\n
      \ title = {{Partial multi-view clustering using graph regularized NMF}},\n  booktitle = {International
      Conference on Pattern Recognition},\n  pages = {2192--2197},\n  year = {2016}\n}"
    preprocess: sum
    chosen_on: [bbcsport, 3sources]
  ueaf:
    title: UEAF
    origin: paper
    citation: Jie Wen, Zheng Zhang, Yong Xu, Bob Zhang, Lunke Fei, Hong Liu. Unified embedding alignment
      with missing views inferring for incomplete multi-view clustering. AAAI Conference on Artificial
      Intelligence, 33, 5393-5400, 2019.
    bibtex: "@inproceedings{wen2019unified,\n  author = {Jie Wen and Zheng Zhang and Yong Xu and Bob Zhang
      and Lunke Fei and Hong Liu},\n  title = {{Unified embedding alignment with missing views inferring
      for incomplete multi-view clustering}},\n  booktitle = {AAAI Conference on Artificial Intelligence},\n
      \ volume = {33},\n  pages = {5393--5400},\n  year = {2019},\n  doi = {10.1609/aaai.v33i01.33015393}\n}"
    preprocess: unit
    chosen_on: [bbcsport, 3sources]
  imvtsc-mvi:
    title: IMVTSC-MVI
    origin: paper
    citation: Jie Wen, Zheng Zhang, Zhao Zhang, Lei Zhu, Lunke Fei, Bob Zhang, Yong Xu. Unified tensor
      framework for incomplete multi-view clustering and missing-view inferring. AAAI Conference on Artificial
      Intelligence, 35, 10273-10281, 2021.
    bibtex: "@inproceedings{wen2021unified,\n  author = {Jie Wen and Zheng Zhang and Zhao Zhang and Lei
      Zhu and Lunke Fei and Bob Zhang and Yong Xu},\n  title = {{Unified tensor framework for incomplete
      multi-view clustering and missing-view inferring}},\n  booktitle = {AAAI Conference on Artificial
      Intelligence},\n  volume = {35},\n  pages = {10273--10281},\n  year = {2021}\n}"
    preprocess: unit
    order_dependent: true
    chosen_on: [caltech101-7]
  mimb:
    title: MIMB
    origin: paper
    citation: Huibing Wang, Mingze Yao, Yawei Chen, Yunqiu Xu, Haipeng Liu, Wei Jia, Xianping Fu, Yang
      Wang. Manifold-based incomplete multi-view clustering via bi-consistency guidance. IEEE Transactions
      on Multimedia, 2024.
    bibtex: "@article{wang2024manifold,\n  author = {Huibing Wang and Mingze Yao and Yawei Chen and Yunqiu
      Xu and Haipeng Liu and Wei Jia and Xianping Fu and Yang Wang},\n  title = {{Manifold-based incomplete
      multi-view clustering via bi-consistency guidance}},\n  journal = {IEEE Transactions on Multimedia},\n
      \ year = {2024}\n}"
    preprocess: unit
    chosen_on: [bbcsport, 3sources]
  cofuse:
    title: CoFuse
    origin: ours
    preprocess: none
    chosen_on: [bbcsport, 3sources, 3sources-416, bbc4view, bbcsport-544, bbcsport-544-counts, ngs, reuters-1200,
      bdgp, handwritten, still-db, orl, 100leaves, prokaryotic, msrc-v1, webkb, orl-descriptors, yaleb-10,
      landuse-21, scene-15, ccv, bbc-2225, iris, seeds, libras, isolet]
cells:
- label: bsv
  method: bsv
  dataset: bbcsport
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: bacc14cbd2fe5417 ca0db2a8bb56f1a7 1b4522cb2285ecbb 31e3069c61c0b268 3760b374561fce5d
  - grid: {}
    view: 1
    keys: 3ce4634e433af347 b848d5630e49d40a 5070e0ddbaefd0e5 21482e4651bb4522 9e85ab533dfde2b9
  - grid: {}
    view: 2
    keys: fdc926d53f573250 1432051f84b19483 380ba05e39669111 0574efe56edcba21 e1b34eeacc97a17c
  - grid: {}
    view: 3
    keys: 3385023dd7f094c1 9364ffabde8a148a de5a00b01b299eed 711cf8ddc2c3b827 ed3dfbc927611b8b
- label: bsv
  method: bsv
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 2f83ddc9a7742d38 992444fbdd0d166f 693f293fd218dc7a 5ad80a070eb1e4a6 32375f511c54aed2
  - grid: {}
    view: 1
    keys: 6c0e522b3494fcd9 927aa37087601e6d e854e2f5297cc070 c1b4744244afc038 ddd6c1ee90f4ea51
  - grid: {}
    view: 2
    keys: 9d4ce5b8b90c677c b66276c0be72bba2 c13a3b094d90eb04 ac9c3e716845ef6d 05d8eba141c91559
  - grid: {}
    view: 3
    keys: 5e565876711c6c48 edd3ffb216c9d15c dc305876ebe1ea23 c672b3fdb3b2edcc e60b062ddf608f2d
- label: bsv
  method: bsv
  dataset: bbcsport
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 065c61c7149ee10c c7eced1f8207f79e 1e62e8546e502de8 17a9547bd2d902e3 a6072687a360a0a8
  - grid: {}
    view: 1
    keys: 8b058614e13c3ae2 8faf87250c665f11 36296947bf190480 3a516440f342ecaa 13749a4fa5bd1397
  - grid: {}
    view: 2
    keys: 1eb302f4f7847f2f 311f10a1d958b887 40931743f19d4bcd d7a7903437574696 e37c1c18982006c9
  - grid: {}
    view: 3
    keys: b916276ea7923650 2877ee796ed3f0e5 07779c9ea386233b 126538af1a92d6cf 2c98a0b45dd0d8b7
- label: concat
  method: concat
  dataset: bbcsport
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 538c585ad4e3d61b bb7e379143d7264c d8303d31f6c5c24a c642a3323ee9f785 aca15ef5845d09f2
- label: concat
  method: concat
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0aa0b812013c6a12 9ffcee0f25e9a598 56c3e79629340e2a 0aa9cf2dfa905ac5 6a86b813c1f27e91
- label: concat
  method: concat
  dataset: bbcsport
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8069685b74d04f99 07d53b49ac27441e 31f2e79eb7b23de8 25d3e512b3a73eb4 5d1917b23acac039
- label: daimc
  method: daimc
  dataset: bbcsport
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: dc51ffb836b5ea9c 58fa30b05b0f35d2 62b65ba87848e456 7dfca73e503c56cc 1e872a6dbb51df0b
- label: daimc
  method: daimc
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3f4c87569757e85d 7f9dd677718e2529 a7dd034afa1573a1 522fd5b052b2cd90 ca0b54a8b2f43f7c
- label: daimc
  method: daimc
  dataset: bbcsport
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f936d0ac9b6f51e1 6464a822faa549d8 b43ba34ade54c2f6 e0b6f03fb10e6c63 008080be1ed4c342
- label: imsc-agl
  method: imsc-agl
  dataset: bbcsport
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2e74b243f188f438 278ebdb1b605a09d 9e1906de2b7f24ff dbf02c5a12527543 6036a50fd16164ed
- label: imsc-agl
  method: imsc-agl
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 48b9ca24113e61f2 c8f0c4df2bc83c36 f23ac7c38eb80657 cbaa301393a3603b fb392077d21cebb1
- label: imsc-agl
  method: imsc-agl
  dataset: bbcsport
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a752efb7b37af565 ee0837de7bcd1265 47643e6c0b7ec4df 7125a68007c0caaf e8e8745732143267
- label: opimc
  method: opimc
  dataset: bbcsport
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: cbb71c70efcbd61d 50ff84026ef8dab7 e2c225d729707568 a6fb0f0fb86e3190 dc733b86ab152c5a
- label: opimc
  method: opimc
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 92b741d91a7a3ccc fe01a354284d863e 56db2ba6ebfb8246 b7ffae287bc9b7c1 e4364a833868f4a2
- label: opimc
  method: opimc
  dataset: bbcsport
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f773412a2eb6d430 cf40f1b4ab73d5af c4589054d73aaa3d e471dac0025b762c 5375b32537612e56
- label: pic
  method: pic
  dataset: bbcsport
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: d1cf6fc747b7b4f3 966bbb1e919736c8 735a892bc7c0b520 19a66eb6e9026d88 bd6026e39475aaef
- label: pic
  method: pic
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1a6c2249a5516d98 054513feaf87085d 5ec723b128b88acd 87bd7d0c2a05bb47 be7a721fb11eff75
- label: pic
  method: pic
  dataset: bbcsport
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e831b687c52b4717 0d7fc6f47110bd13 33307cfeed3ca95c 89dec2149ee5055d f2584ee0b1354c53
- label: gpmvc
  method: gpmvc
  dataset: bbcsport
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1bde00c76b0577bf 9b7595b7bc5ef2ea a004eb90b203059f 747fe87515c7498c 95013f90129a1e5f
- label: gpmvc
  method: gpmvc
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: fa9442c42459aba9 bc1129e8a96df137 ead378519443a1f3 aabbb767370ab753 4fecc5ad5892cd73
- label: gpmvc
  method: gpmvc
  dataset: bbcsport
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 98998c04421e15fe f3cd46428f884ba5 c302ab591cc4c1cc cecede19687a664b ac2c147b3d1bb1a3
- label: ueaf
  method: ueaf
  dataset: bbcsport
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: dd901a5f296b6289 2d804f9b00d91ba3 d0a518abfb32e7c8 d9038928835dc6ff 31981b086aec3d3d
- label: ueaf
  method: ueaf
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5d36e95831af4981 6ec47257538bd18b dcb98a5b35f06839 b5706788c58fcb73 6e8a4efbbaf2ceb0
- label: ueaf
  method: ueaf
  dataset: bbcsport
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 809e86f1fb7af68d a2fb69600350e8db 09c67b0bf1c49571 98a263c83294366a 6eb22a1bf11e8295
- label: imvtsc-mvi
  method: imvtsc-mvi
  dataset: bbcsport
  ratio: 0.1
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5ac735f203674283 da48952594e21c6f e307403a6af6d5da b6e11a3bcc7c8fff 109e8c3f16e954c4
- label: imvtsc-mvi
  method: imvtsc-mvi
  dataset: bbcsport
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f106ffd6908aa09b d7be0dfe16b3fa1f bfd834b6500defd1 97f0b804bc2094f7 20d91a14a969847f
- label: imvtsc-mvi
  method: imvtsc-mvi
  dataset: bbcsport
  ratio: 0.3
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: d235670a72a236a8 46b7030ecbf0d9b0 f8015d2ff0f0c7b7 b63e37eab1aac71c 182fb93cb9e3f39b
- label: imvtsc-mvi
  method: imvtsc-mvi
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: cce4142da4dec2b6 c332f41292e0296c 64c3116be29d95f1 a8c9c02c61ba4154 e52b8076c4d02a07
- label: imvtsc-mvi
  method: imvtsc-mvi
  dataset: bbcsport
  ratio: 0.5
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8cbbb9300cee807c 0705f7a2b3693f63 08b3a200883f3357 3e7700bad07f6e13 9576a771d8862ea0
- label: imvtsc-mvi
  method: imvtsc-mvi
  dataset: bbcsport
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2779432667f1c33d 8120b7aff1c22903 fe5b1b70242d9aa3 8523bca0050267dc a6e214d6f08edc67
- label: mimb
  method: mimb
  dataset: bbcsport
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 948fc11fea13719f 8a37f334d237e8e3 4642e18b25dd2ebf 80abbb93d238e3f5 41f12aa57d4a438c
- label: mimb
  method: mimb
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9b20665eced2dff8 48640d612e160d69 c6d93b2d4c2c2717 453451195d934225 9629ca4e7b8da006
- label: mimb
  method: mimb
  dataset: bbcsport
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c3f8ef1643d6bf48 b5bb926f0283684d 15b9ac0975c33d37 ebf9a2cebad4d103 3a79ddc2f5fe7439
- label: cofuse
  method: cofuse
  dataset: bbcsport
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: eb6d2fa7245bcb68 0ceecc50cb7a7200 0943d15741e1edb2 d34a3d46065ac6f2 dad6094b6b5fe550
- label: cofuse
  method: cofuse
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 638d7c23a1194c30 4b094a3816ac58cf e2aeda4b20414023 dac026b6c9b82134 2a5dcdd7a04b4a1a
- label: cofuse
  method: cofuse
  dataset: bbcsport
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a2888bb56ce91585 ebd0bc2c3307acc7 96d97c5ec8a1bc07 cad650ba09c38319 a4171f57f6e11e20
