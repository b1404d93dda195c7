format: 1
name: 3sources
config:
  name: 3sources
  datasets:
  - {name: 3sources, card: 3sources}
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
  3sources: {title: 3Sources, n_samples: 169, n_views: 3, n_classes: 6, sorted_by_class: false, hash: 88efcda9ba1ae1c9,
    card: 3sources, credit: 'D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles
      belong to BBC, Reuters, The Guardian; masks: Jie Wen et al.', bibtex: "@misc{data-3sources,\n  author
      = {D. Greene and P. Cunningham},\n  title = {{3Sources}},\n  howpublished = {Data set}\n}", published_as: 3sources}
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
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: cc2b42364a28f38f d3062c432720f2d6 799447f5467ed85f 5f9eeb4d52927a19 f225b03bdf170086
  - grid: {}
    view: 1
    keys: f54acce779a2b954 a7cef211235259a1 d6c4ce2f2cf0a571 5f1f7ca904da52fe b5075bda5f269f58
  - grid: {}
    view: 2
    keys: ac2206ba26ee83c6 015dcfaea8f707d7 84184348fde1d634 273a4fc6c4b71815 d85c4b8c905884ef
- label: bsv
  method: bsv
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 33fa75a4fe3077ed 4122a1cd3a0036dd 75f5d26a0ff3bb13 104779e3e621a863 5c7972a988c43f19
  - grid: {}
    view: 1
    keys: d62cb1fd0a4034cc 45aea777c1322729 8b7215c5f6f84ab0 c3088424e665f255 ab513253f44a593f
  - grid: {}
    view: 2
    keys: 9f1f4d341c6b43b8 cfa130af352fbb5d db44a1ad5e8174ce 27233de95ce77a1f 44abe679b4d62870
- label: bsv
  method: bsv
  dataset: 3sources
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 0594158bfeaf6b80 19a4068fce34824e 2241abfcdeae5b29 91d5fbc68a7cd70a 1185f3b2024fc5f6
  - grid: {}
    view: 1
    keys: 6f4b823760da32cf 0ab3918c09de2134 81481ea2f41e5014 7c36fb272445abf3 ed4d4fb2794cb133
  - grid: {}
    view: 2
    keys: 521be76437bb85ee 55b073af4a7cd5b6 4158e0ef3c21a123 68f19b9706f579c8 5bcb7488226f4608
- label: concat
  method: concat
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a707275196ee6ff3 3541eca6afb58bb1 084dfaed63b5922c 764f004a40b05d3f b93b780777876f9d
- label: concat
  method: concat
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 50a5d7add9243d0f 40358713ba720e51 003d9b420a27bd5a bd82c1a168b3a7ed f5b6eaac0c83470e
- label: concat
  method: concat
  dataset: 3sources
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9ec6f1613d4182dc 7c30aa373920fc39 00065601f2bc391b 4563cb432b5dd33b e6812bbaf9e7b0f2
- label: daimc
  method: daimc
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 49a775627bb0fd88 691e0e2f1ddef584 9ae02a9ade1f8822 82076a46ac55a9c2 f8f84ffe248d51b4
- label: daimc
  method: daimc
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f4bbfd82d407e969 25a5874eb08ab73a c7a9edee77f6316b f437779c9b2545b9 595ef7509ce25d4f
- label: daimc
  method: daimc
  dataset: 3sources
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 78218a3ed8d43ae4 34f568676820d9c6 d2a0a97edbbb00a2 bef6588602303bf6 8dcd11a07f0df472
- label: imsc-agl
  method: imsc-agl
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6f6ca68c0bd3aa5e 6b4c4ad823cc90e1 e7b9240beedad6c4 4d90c6e0bd104c05 6611f1f22e274239
- label: imsc-agl
  method: imsc-agl
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2236efea19efd69f 4f438d4337869c72 272d9fb17ca45745 0ab7ab62ffa80e01 deeb08193590cf0d
- label: imsc-agl
  method: imsc-agl
  dataset: 3sources
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a6098217b02a4c13 df49716ca04cf26c da061c9bd1e5b3c8 b817b6cbd47e44cf e09fdcb21f2f9392
- label: opimc
  method: opimc
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 754756e2b782e09b 67aa33c92c2c5653 2a4800fd98924fac f3c3fda6c9fdc20d c0ba8c91b3101cc7
- label: opimc
  method: opimc
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 69ae3223b8e967bc 1854dce4cd646a7b c5c2d280bce6d4e0 e102afdf5d3f9319 0a68cb3d88fccdfb
- label: opimc
  method: opimc
  dataset: 3sources
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: d75d92f74df45ae1 5e483bbe23b8ab25 8d0c25dbce192b43 750c7b6e335301a5 0c0a3239843400cb
- label: pic
  method: pic
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 55b330c593dbb74a e516f071c00c8ef8 0523f6f41dec6ad8 29c80e74d09f571a 32cb84976cc379de
- label: pic
  method: pic
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a27916c1349eb22b b20b5cd04275db9e f98c509bcd657d57 e1330b0b49998c1c f6be028236d31927
- label: pic
  method: pic
  dataset: 3sources
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0fb836b9d6ce37e2 7927d016d1be80f1 4c43961add25d71e ba3f12a8617ee89e daa78eda0a44e08c
- label: gpmvc
  method: gpmvc
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: aef3e47e75650e0d e4c234f1dcccb6ed ef2ef50a9dabc582 1f32e2aef3f79f80 a3af2ed0008ce33b
- label: gpmvc
  method: gpmvc
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ff0575f23fefdb9a 02a0fe31454d0840 9102b3e326f20dd3 2caf5ae7d0890e97 be321196a3536f10
- label: gpmvc
  method: gpmvc
  dataset: 3sources
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5cf647d38f9fa3e0 b38bf7adbce02b93 cb124d7a5a66f8f0 996f106ba9f3efd1 73ba6756031dc911
- label: ueaf
  method: ueaf
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 4de972a3f524e5e7 7a9eec3356892bbb 9324fcf1a0c0f72c 015c1115d4d84abf b4dc27b5edd129f9
- label: ueaf
  method: ueaf
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 001913a0152d573a 67825bb989f2ff49 49ef08bb1e1eef64 31bf4931fbba0896 ef7e61e0c002b1df
- label: ueaf
  method: ueaf
  dataset: 3sources
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c44fbbfd3fded99a 2f8b1d7d1506d654 6e7827fcd29af4da 4a96fbc1391d8f13 7ba80661418d9ff0
- label: imvtsc-mvi
  method: imvtsc-mvi
  dataset: 3sources
  ratio: 0.1
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2653bcb2eb810ff7 bfc2783beb38d245 39ba72f0b0fee701 21258127a31f528c 812d231c2f3e459d
- label: imvtsc-mvi
  method: imvtsc-mvi
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a21fafb288835c96 df609d7a34a6c604 de6d59de0ba73d63 48bd9e6620296f31 ad0019fde9b2e538
- label: imvtsc-mvi
  method: imvtsc-mvi
  dataset: 3sources
  ratio: 0.3
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 72534071350f2eff e6868124feb7e411 4ddb11be6ed77b14 e5985697394332ff b58bcfed93ebeb92
- label: imvtsc-mvi
  method: imvtsc-mvi
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2a59fc27ec53cd1b b36094fd5539997b f896aa6b6c1f42b4 9c0d93b394d0286e 53ff20f324be0fe9
- label: imvtsc-mvi
  method: imvtsc-mvi
  dataset: 3sources
  ratio: 0.5
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: cb84ddb0f1ebe7b8 5b95498b89f96f0d f8168f8e8a3ad85d 5c78581218b9168a 9c4383c2b1d41cf8
- label: imvtsc-mvi
  method: imvtsc-mvi
  dataset: 3sources
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: afc82501a9979f5a e9aee49e051cc63f c43fba31e7d6113e 4e8b022faf044aa5 9fb01d7828a203c1
- label: mimb
  method: mimb
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a8805ce75af70825 c1409c11c2c8b422 fc75d054166ddda2 2def250d6480cc0c 3bb65931b3af3c41
- label: mimb
  method: mimb
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: b3c18fa9a94d429e 13527a437df3250f b67866f4ee6cf265 cb267d338410a9f2 7e964bc617a0864c
- label: mimb
  method: mimb
  dataset: 3sources
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 147c29024126c979 c4cc16b43bafcb83 c92e5303e7acd7bd 7fda19a11c1fd866 8264a5d20569e348
- label: cofuse
  method: cofuse
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: b860962f6c2102ec c621d80dbb5ab263 68808fb5ddf69a04 ed5117a95e16bfdf f8612e9195966890
- label: cofuse
  method: cofuse
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ad2bea0b7622815a be330a4b3498ce1f 94158a851a30e457 dfd35db50ebcb6fa 1dba439add57f8f0
- label: cofuse
  method: cofuse
  dataset: 3sources
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e1bbf3c3bbfc0008 2faf9e6a7f204ec7 1cc4d7e6433f00e0 586f85f51bd44df0 4d4886f4b90b0319
