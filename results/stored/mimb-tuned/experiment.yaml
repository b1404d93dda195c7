format: 1
name: mimb-tuned
config:
  name: mimb-tuned
  datasets:
  - {name: bbcsport, card: bbcsport}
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
  - {name: daimc, label: DAIMC tuned, grid: paper, trials: 8}
  - {name: imsc-agl, label: IMSC-AGL tuned, grid: paper, trials: 8}
  - {name: opimc, label: OPIMC tuned, grid: paper, trials: 8}
  - {name: pic, label: PIC tuned, grid: paper, trials: 8}
  - {name: gpmvc, label: GPMVC tuned, grid: paper, trials: 8}
  - {name: ueaf, label: UEAF tuned, grid: paper, trials: 8}
  - name: imvtsc-mvi
    label: IMVTSC-MVI tuned
    grid: paper
    trials: 8
    row_order: [stored, shuffled]
  - {name: mimb, label: MIMB tuned, grid: paper, trials: 8}
  - {name: cofuse, label: CoFuse tuned, grid: paper, trials: 8}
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
  3sources: {title: 3Sources, n_samples: 169, n_views: 3, n_classes: 6, sorted_by_class: false, hash: 88efcda9ba1ae1c9,
    card: 3sources, credit: 'D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles
      belong to BBC, Reuters, The Guardian; masks: Jie Wen et al.', bibtex: "@misc{data-3sources,\n  author
      = {D. Greene and P. Cunningham},\n  title = {{3Sources}},\n  howpublished = {Data set}\n}", published_as: 3sources}
methods:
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
- label: DAIMC tuned
  method: daimc
  dataset: bbcsport
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: 0.0001, beta: 10000.0}
    view: null
    keys: dc51ffb836b5ea9c 58fa30b05b0f35d2 62b65ba87848e456 7dfca73e503c56cc 1e872a6dbb51df0b
  - grid: {alpha: 0.001, beta: 0.01}
    view: null
    keys: a3336d9cc3e61de5 8888a1c3bfac33b7 738f33ebb41a15f1 a6aa68147956575e d06d79cb72f5f1bd
  - grid: {alpha: 0.0001, beta: 100.0}
    view: null
    keys: 8a76dfc342ed47f4 297e81caaf73f01e 5d808c024bcf0545 3a1171620c3405b0 5497f5e983bfe67e
  - grid: {alpha: 10.0, beta: 0.1}
    view: null
    keys: 9c6c64ffe5d7a0fb c447878812cd0507 3ab2bb65c10168fa d07632df7616c350 cfd801dc660672ec
  - grid: {alpha: 0.1, beta: 1000.0}
    view: null
    keys: f97b1d163154db51 8f77f1b4c963c688 cca7c62f14221080 191629890c25b52c 32e616c15cf77301
  - grid: {alpha: 0.001, beta: 1.0}
    view: null
    keys: d109b7df36bd7b2d 206f7d57a4c0b33d 9732f8ad9ad34012 536446b105184867 642c902a84351092
  - grid: {alpha: 10.0, beta: 10.0}
    view: null
    keys: 1bcd98402329ce5c 1945f1576ed925e9 a2829a1a06e8a803 94f178d2a9c334a5 4535fbfb5c1ef6c9
  - grid: {alpha: 0.1, beta: 0.01}
    view: null
    keys: 2700f20232d97539 e3b72aefd8d36775 36ea8eaf7bed8e64 e440d007868a29e2 cba2adb3d99e980f
- label: DAIMC tuned
  method: daimc
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: 0.0001, beta: 10000.0}
    view: null
    keys: 3f4c87569757e85d 7f9dd677718e2529 a7dd034afa1573a1 522fd5b052b2cd90 ca0b54a8b2f43f7c
  - grid: {alpha: 0.001, beta: 0.01}
    view: null
    keys: c53e87d63ddda4f8 673bcd1eb12c4bf2 4068b748a11919b3 a95af1d1e2570914 2cfe2458d7ebd363
  - grid: {alpha: 0.0001, beta: 100.0}
    view: null
    keys: 848c62f08a014009 4fdb6a3766ce14c8 e007825e5a668ef9 9fc4fdd52cfc179b db1588f4123e6c42
  - grid: {alpha: 10.0, beta: 0.1}
    view: null
    keys: 3138bfa9630d24b2 05aee8e28bdd2bd4 2c5b519fcf1f6245 284446ef70bccafa f5c40a02b6592c77
  - grid: {alpha: 0.1, beta: 1000.0}
    view: null
    keys: bfec9de9561e110b 5860bd13fccbb528 aebbb7ea6112e7c5 a3eacc9de3309341 f3c1d7ce94933e4e
  - grid: {alpha: 0.001, beta: 1.0}
    view: null
    keys: b3309192ebcd9360 d1d10d16efcad698 0011e958df2766a4 e0d70079827aaec9 61cb85a02839305e
  - grid: {alpha: 10.0, beta: 10.0}
    view: null
    keys: 86c7e0a47e43e013 97b39154ca412db9 a1a91851cc8a5f04 d57c1e3ff5755d18 f22fba72b71844dd
  - grid: {alpha: 0.1, beta: 0.01}
    view: null
    keys: 072803e52ee87d0f d7214bc87880bf49 c287e1b19f88c1f9 91cb955171599b82 6d0e1e58ae5d4247
- label: DAIMC tuned
  method: daimc
  dataset: bbcsport
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: 0.0001, beta: 10000.0}
    view: null
    keys: f936d0ac9b6f51e1 6464a822faa549d8 b43ba34ade54c2f6 e0b6f03fb10e6c63 008080be1ed4c342
  - grid: {alpha: 0.001, beta: 0.01}
    view: null
    keys: 8094a7baf51c8471 eda32e00cdf2a4ee f9f586210f0cc4b7 b1aa8b07d48da0a8 e349b241e84646c2
  - grid: {alpha: 0.0001, beta: 100.0}
    view: null
    keys: c5f0fc88f3b8951a f1444ce25cf4be93 644b33f1687c0783 a4a11a4e636c3666 ad7651ca08689f0d
  - grid: {alpha: 10.0, beta: 0.1}
    view: null
    keys: 2a4ef5405fdc86f8 ca50711282a5e26a c7c145b4231b4d86 f23a90c6ae640617 65458e8efe2c07b3
  - grid: {alpha: 0.1, beta: 1000.0}
    view: null
    keys: f4b855a2b5eed9b9 645c4d3912937932 b8f41b60e85eb289 1000fc0e5b6e4a63 f345fb8961bbdcc7
  - grid: {alpha: 0.001, beta: 1.0}
    view: null
    keys: d1d2b45c854fe687 30613c4ab77edd1e a95f278230b0357e b47fab5349cc3a12 7ff2047db2a70f32
  - grid: {alpha: 10.0, beta: 10.0}
    view: null
    keys: 1e4f673e23fc5c39 440735340ea1cdfd c4a6f055f4ee96a4 2b0232481a306acf 90830549f257dff3
  - grid: {alpha: 0.1, beta: 0.01}
    view: null
    keys: bd3452e9339ccaef efab3043089b4d0a 048833b114a6acae 910082ad8634c77e c62c48ba4495a60c
- label: DAIMC tuned
  method: daimc
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: 0.0001, beta: 10000.0}
    view: null
    keys: 49a775627bb0fd88 691e0e2f1ddef584 9ae02a9ade1f8822 82076a46ac55a9c2 f8f84ffe248d51b4
  - grid: {alpha: 0.001, beta: 0.01}
    view: null
    keys: e718a7abee3b230b 8aff0afd9e60c69e 1025a691823a7f0d 1bec280682a40e80 d5733e2a93158b6f
  - grid: {alpha: 0.0001, beta: 100.0}
    view: null
    keys: 1d94805731b50754 d01c48ae1913207e 8816539fa9fec2a8 171139c1f4dec8c5 b98a9164b69cb573
  - grid: {alpha: 10.0, beta: 0.1}
    view: null
    keys: 18d13990ed885e53 dcc379e58fcf4628 42b24c1eee47fc86 815f8922f32e2899 695650bf2f8907f3
  - grid: {alpha: 0.1, beta: 1000.0}
    view: null
    keys: f927932511146205 2fd8e09bb62cf4b9 5bfcb75af9b93dc1 9bc309ca150b79fc 2d320a81215a7592
  - grid: {alpha: 0.001, beta: 1.0}
    view: null
    keys: 6f178848418c7f48 8d50e262a262a702 cfc3fd5e35bf9dbd 01f92ee50b61e88c b42535d3d2520d17
  - grid: {alpha: 10.0, beta: 10.0}
    view: null
    keys: 8576b12729f4419e 4e3a1301dd162b1e c182c0260acd6daa 9088bdef0e6720ae 2600164ac72c7a00
  - grid: {alpha: 0.1, beta: 0.01}
    view: null
    keys: d78405a7c0e9d3d0 f073169f85aa09f5 f3ea66b41222f8ec dc74b8fb1368de88 39daef5ad595b8f3
- label: DAIMC tuned
  method: daimc
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: 0.0001, beta: 10000.0}
    view: null
    keys: f4bbfd82d407e969 25a5874eb08ab73a c7a9edee77f6316b f437779c9b2545b9 595ef7509ce25d4f
  - grid: {alpha: 0.001, beta: 0.01}
    view: null
    keys: 593e736fdfd9cf5d 86f58a0a0058f9ef f0f453e443461154 1c29eb192dcb851d eba07bdf9a6033c1
  - grid: {alpha: 0.0001, beta: 100.0}
    view: null
    keys: 119f59ef8184598a f72f2946c10de741 d584b07b186eb3cc 7219d8ee937ef3b7 a9238498ce49828d
  - grid: {alpha: 10.0, beta: 0.1}
    view: null
    keys: f5634ae716637ea8 d03a07302fc63c57 1ec251c15547d886 3072a7cc97453f0c a47a66a76a7b15e4
  - grid: {alpha: 0.1, beta: 1000.0}
    view: null
    keys: 91c25056ce6e501d 9c3232f2cb5c9389 9bb690b00734ecc4 6adca3234b55880e 0ae2f8632831fa24
  - grid: {alpha: 0.001, beta: 1.0}
    view: null
    keys: 5de69c3240e30e71 84887fd8366bf10c 659025718a5057ff 1bee0435093e082c 2ba1a8d424d772a9
  - grid: {alpha: 10.0, beta: 10.0}
    view: null
    keys: c94342459e140710 296ef1952edf29cd 3eab756072a2bf91 4ae4e0eda65708fd 2520a5973246a3b2
  - grid: {alpha: 0.1, beta: 0.01}
    view: null
    keys: 45de1e43aa5ecb88 4b4e91e9c729c16e 995637a4ad3f2e16 aa79634719ff51d5 1be1446d17867ed2
- label: DAIMC tuned
  method: daimc
  dataset: 3sources
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: 0.0001, beta: 10000.0}
    view: null
    keys: 78218a3ed8d43ae4 34f568676820d9c6 d2a0a97edbbb00a2 bef6588602303bf6 8dcd11a07f0df472
  - grid: {alpha: 0.001, beta: 0.01}
    view: null
    keys: 21b4ba11a503b8f3 62d5325db839e175 75c7e19cd9eeee74 b6fbb8cb19472d90 0897392b5133568e
  - grid: {alpha: 0.0001, beta: 100.0}
    view: null
    keys: b460db6174ffe53d bbe4474d13a271e1 ac31a90ec6cd29d2 32cea7ff8ad70bd1 1e4c2fee780bcff0
  - grid: {alpha: 10.0, beta: 0.1}
    view: null
    keys: d70c4f9def8e57e3 7fb697bc1d02c806 c31ebaaa5dbf0543 5ad6838c54976e65 ee0733bd224eae8d
  - grid: {alpha: 0.1, beta: 1000.0}
    view: null
    keys: 62d58993b75a23fd 21f25c112b0e6cd0 6434953956d19cdb 23fc3018f35c3e92 16feda35e926109d
  - grid: {alpha: 0.001, beta: 1.0}
    view: null
    keys: 8c9ae4a98dafcc34 fa7ee475c7a4c962 8dcba29600e9fadb 043136517a69eb54 bb1a56bd8237a4a1
  - grid: {alpha: 10.0, beta: 10.0}
    view: null
    keys: 92711968c9cb9fe0 deb4b383025103f2 b10212eeb4c8f7e6 77f85853d9a374b2 8e43d712018c8802
  - grid: {alpha: 0.1, beta: 0.01}
    view: null
    keys: c1e65c6c82b51aaa 6abd2acf929c91bb 0e3098ff2f805f8d fff091de16f3570b a938bc17a41324e9
- label: IMSC-AGL tuned
  method: imsc-agl
  dataset: bbcsport
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.1, lambda2: 1000.0, lambda3: 100.0, n_neighbors: 5}
    view: null
    keys: 2e74b243f188f438 278ebdb1b605a09d 9e1906de2b7f24ff dbf02c5a12527543 6036a50fd16164ed
  - grid: {lambda1: 0.1, lambda2: 100.0, lambda3: 0.1, n_neighbors: 3}
    view: null
    keys: 90f7e5491e8f956a 9b98b6130c0d241a 8a6b987864ad600c 7bb5add6f148887f 818ffb2b98e51f57
  - grid: {lambda1: 0.01, lambda2: 100000.0, lambda3: 100.0, n_neighbors: 5}
    view: null
    keys: 1c0cd213969b32a9 49a86c7a555ec130 ff1eb6140a3183bb e7e2281fcf30bdf2 ee683744280737b7
  - grid: {lambda1: 0.01, lambda2: 10000.0, lambda3: 1.0, n_neighbors: 3}
    view: null
    keys: c122fbc7904e7c2a 15ddadf4e7848fee 98a7e296ccf31788 664b2d9c638d9d4a 0cbe2cf83d0f94c3
  - grid: {lambda1: 10.0, lambda2: 1000.0, lambda3: 0.1, n_neighbors: 5}
    view: null
    keys: 8b8e71194bd98884 563a97ab0c63fe84 ab264c75320895b8 e6a27274620901e9 c3228163b6a5daff
  - grid: {lambda1: 10.0, lambda2: 10.0, lambda3: 10.0, n_neighbors: 3}
    view: null
    keys: 97c9ac7abe00d477 030afa77ba39f27b ae29fbc69091d554 6c545ca8ad80588a eb98be4c5ea6b21e
  - grid: {lambda1: 1.0, lambda2: 100000.0, lambda3: 1.0, n_neighbors: 9}
    view: null
    keys: 454bdabab1514263 c7bbf31171214a9c d69803d444cefa54 5c20386be57f3709 eaab43ccef8485da
  - grid: {lambda1: 0.1, lambda2: 10000.0, lambda3: 100.0, n_neighbors: 3}
    view: null
    keys: 1311c57260093ff1 80fdd2e4d8249ded 2f3e770f46161cf7 7dc038dc7bdfb9f6 7f51ee825730df98
- label: IMSC-AGL tuned
  method: imsc-agl
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.1, lambda2: 1000.0, lambda3: 100.0, n_neighbors: 5}
    view: null
    keys: 48b9ca24113e61f2 c8f0c4df2bc83c36 f23ac7c38eb80657 cbaa301393a3603b fb392077d21cebb1
  - grid: {lambda1: 0.1, lambda2: 100.0, lambda3: 0.1, n_neighbors: 3}
    view: null
    keys: ff46e740ec842609 b479dc3e72b86ae8 3353556452f3f345 7038f80343e6075c 266ac992d9d1dd5d
  - grid: {lambda1: 0.01, lambda2: 100000.0, lambda3: 100.0, n_neighbors: 5}
    view: null
    keys: 8eed30f02084d335 9a5e8b67f99c312c 3895d00d80665b7a 6d323df6e9f30a03 e36bc17e42832dec
  - grid: {lambda1: 0.01, lambda2: 10000.0, lambda3: 1.0, n_neighbors: 3}
    view: null
    keys: 54bae3dda744fca8 4bfff08d8a2d4108 66dce598853cd355 b6889ee7d59b402c aafbc21027a2569f
  - grid: {lambda1: 10.0, lambda2: 1000.0, lambda3: 0.1, n_neighbors: 5}
    view: null
    keys: 679a4e1b06794e6d 9e6c52bf3edc2d30 ee22a3ab30a44897 730b8e3263657e4c 64ac7db5b9ba83aa
  - grid: {lambda1: 10.0, lambda2: 10.0, lambda3: 10.0, n_neighbors: 3}
    view: null
    keys: 1fcee35af8c4ccc5 ef4d167e4025830b 44adb644e74dffae 120ab5ff2982f5a7 ac33ad80ef3760d0
  - grid: {lambda1: 1.0, lambda2: 100000.0, lambda3: 1.0, n_neighbors: 9}
    view: null
    keys: 61b4d31a4bc05c02 4b84c9d4b36db195 0f3798bae5564e8c 679d90226914b874 6b60b5f65d0fa90e
  - grid: {lambda1: 0.1, lambda2: 10000.0, lambda3: 100.0, n_neighbors: 3}
    view: null
    keys: 0c19424d54c38827 c10a7323faeb754f c8686da2574244c0 42b9930257731fc3 4b29f4f7c076b7fe
- label: IMSC-AGL tuned
  method: imsc-agl
  dataset: bbcsport
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.1, lambda2: 1000.0, lambda3: 100.0, n_neighbors: 5}
    view: null
    keys: a752efb7b37af565 ee0837de7bcd1265 47643e6c0b7ec4df 7125a68007c0caaf e8e8745732143267
  - grid: {lambda1: 0.1, lambda2: 100.0, lambda3: 0.1, n_neighbors: 3}
    view: null
    keys: 9247050fdf371869 9388192c05f36b46 7b6f2846cb81ae0f acea1941446b0ad9 0e44b3de799d2ed7
  - grid: {lambda1: 0.01, lambda2: 100000.0, lambda3: 100.0, n_neighbors: 5}
    view: null
    keys: b871ceb2e812ffa9 1aa9ddcc8d2eda3a cdd2ba3dc4ee10ce d81e615138d58c8f cc656880c1d2093e
  - grid: {lambda1: 0.01, lambda2: 10000.0, lambda3: 1.0, n_neighbors: 3}
    view: null
    keys: 98082b6dd228ee87 0e0c6c326c1481d6 1e8d1895407914a2 b3749205923e042d 879209220a119f69
  - grid: {lambda1: 10.0, lambda2: 1000.0, lambda3: 0.1, n_neighbors: 5}
    view: null
    keys: b3346b42ea9f2c39 76153d1d5ba8057a 7b8b6a4d9d5d2381 2bd8ffd409495a52 34e28d1a0794cf89
  - grid: {lambda1: 10.0, lambda2: 10.0, lambda3: 10.0, n_neighbors: 3}
    view: null
    keys: 9f42be103d42a15a 616d4b8c07fad20f 3688b3a7bb3077fd 06f1210791069d42 3f447fc62f4a6bb2
  - grid: {lambda1: 1.0, lambda2: 100000.0, lambda3: 1.0, n_neighbors: 9}
    view: null
    keys: 589f895eacf8cb0d 10df32fa6ff4ede7 7b6c3c994222cdc5 219932570b7d76e2 0c62a2cc4cbc2662
  - grid: {lambda1: 0.1, lambda2: 10000.0, lambda3: 100.0, n_neighbors: 3}
    view: null
    keys: e52fe789a4201076 95391c3ffaa5a957 419d34c3a6083845 c089b4fdb155b14c 657574e669592cc6
- label: IMSC-AGL tuned
  method: imsc-agl
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.1, lambda2: 1000.0, lambda3: 100.0, n_neighbors: 5}
    view: null
    keys: 6f6ca68c0bd3aa5e 6b4c4ad823cc90e1 e7b9240beedad6c4 4d90c6e0bd104c05 6611f1f22e274239
  - grid: {lambda1: 0.1, lambda2: 100.0, lambda3: 0.1, n_neighbors: 3}
    view: null
    keys: d6338ca1230ab4b6 5e3a0c52d0b818ed 4bc5e4ff2a180d65 aebac2e6dd6d57f1 2b9b213632fe9346
  - grid: {lambda1: 0.01, lambda2: 100000.0, lambda3: 100.0, n_neighbors: 5}
    view: null
    keys: 2ae051c3ac5e113a c47b8df3eb40c994 2d4d9619f3905c29 0efc9c4319b4d3c8 c6a98e50289234fb
  - grid: {lambda1: 0.01, lambda2: 10000.0, lambda3: 1.0, n_neighbors: 3}
    view: null
    keys: 6bd8f36098eb1eae 2b719b223fbcc88a 3c8589735cfbb772 749848925f3b49cb ed3ee0211f9e9347
  - grid: {lambda1: 10.0, lambda2: 1000.0, lambda3: 0.1, n_neighbors: 5}
    view: null
    keys: f7d0b7238c39745b 115d62d501619edf abd5df9822bbc4e1 486242200fa0094c cb3eff6d678366ca
  - grid: {lambda1: 10.0, lambda2: 10.0, lambda3: 10.0, n_neighbors: 3}
    view: null
    keys: 82165bf9db222347 c6e6d8ee18a1f96a 593f7d570557a8a3 9cbdb6d2b8304138 83fcd80b321329ee
  - grid: {lambda1: 1.0, lambda2: 100000.0, lambda3: 1.0, n_neighbors: 9}
    view: null
    keys: bc3459ec6f1f2c6d 1538bffef4af6477 94bd91f851039d9e a6b758d521b55c67 a37f58703ce9e58a
  - grid: {lambda1: 0.1, lambda2: 10000.0, lambda3: 100.0, n_neighbors: 3}
    view: null
    keys: 0606b3879c70ec77 45f8861b180d2c29 d376a6e957bae009 50a50fc32ab4b1ff be8cb977a4841097
- label: IMSC-AGL tuned
  method: imsc-agl
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.1, lambda2: 1000.0, lambda3: 100.0, n_neighbors: 5}
    view: null
    keys: 2236efea19efd69f 4f438d4337869c72 272d9fb17ca45745 0ab7ab62ffa80e01 deeb08193590cf0d
  - grid: {lambda1: 0.1, lambda2: 100.0, lambda3: 0.1, n_neighbors: 3}
    view: null
    keys: 7d4c3958b6038e47 5c86d4e179525287 7ed56d149051b556 bd48e3d86764774a 1b3bde144f378582
  - grid: {lambda1: 0.01, lambda2: 100000.0, lambda3: 100.0, n_neighbors: 5}
    view: null
    keys: 5f77b1e8fe8ebdd5 55fe05a77b4b5d9e 4d01326382e0f625 3a07ec6b755230b2 58a23d2d3b12c867
  - grid: {lambda1: 0.01, lambda2: 10000.0, lambda3: 1.0, n_neighbors: 3}
    view: null
    keys: 0e97760a49d61d9c ebf3954bcf6396de eec8bd318c3806f6 cbcedea2bf14b49b 2d7a254e9b508c13
  - grid: {lambda1: 10.0, lambda2: 1000.0, lambda3: 0.1, n_neighbors: 5}
    view: null
    keys: 4811d23a4d3a3ffa 80e8e6b199313317 3a01cb0c880d1d57 b26bbaeeb3a3474e d5f7ecdf6ef7d208
  - grid: {lambda1: 10.0, lambda2: 10.0, lambda3: 10.0, n_neighbors: 3}
    view: null
    keys: 175185d22b89ce5d d921df54a068837c d3959855d83bba65 757407759a96aa11 b4002c86fd035974
  - grid: {lambda1: 1.0, lambda2: 100000.0, lambda3: 1.0, n_neighbors: 9}
    view: null
    keys: 4695788d57df25e4 bc56da6bdd02f3f3 b0ea91448575e8ba ab29b646283073a5 9e11260f3106d250
  - grid: {lambda1: 0.1, lambda2: 10000.0, lambda3: 100.0, n_neighbors: 3}
    view: null
    keys: 2fe930403ea49f46 ab09e5c8ea2a8a01 ec4ade160e45f881 699f2e658ba2eebc 49aab4788ee324bb
- label: IMSC-AGL tuned
  method: imsc-agl
  dataset: 3sources
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.1, lambda2: 1000.0, lambda3: 100.0, n_neighbors: 5}
    view: null
    keys: a6098217b02a4c13 df49716ca04cf26c da061c9bd1e5b3c8 b817b6cbd47e44cf e09fdcb21f2f9392
  - grid: {lambda1: 0.1, lambda2: 100.0, lambda3: 0.1, n_neighbors: 3}
    view: null
    keys: 8fd08694983a97e2 934ffb80aff9ba81 0c4c7c4baa8e49ea 53953c697ec8a3cc 62d056adce197fcf
  - grid: {lambda1: 0.01, lambda2: 100000.0, lambda3: 100.0, n_neighbors: 5}
    view: null
    keys: 99332cf0204df047 7630fea01f7b79ae f67a9e5703317b5e 84418bcc3c582685 a971c0c525007321
  - grid: {lambda1: 0.01, lambda2: 10000.0, lambda3: 1.0, n_neighbors: 3}
    view: null
    keys: ee06df8c6a65c0f3 d23e0d002f2a97e7 1b9aa07eb214d7ab 1dba9952a9a687c9 18d7a258cb166447
  - grid: {lambda1: 10.0, lambda2: 1000.0, lambda3: 0.1, n_neighbors: 5}
    view: null
    keys: 65d8b35bfe0b73e5 0501d286a3b05e1a a34691b793f19772 f7307ed0bf744480 8d03b53a53a319e7
  - grid: {lambda1: 10.0, lambda2: 10.0, lambda3: 10.0, n_neighbors: 3}
    view: null
    keys: 8d2916eb06a32faa 722254ca2b8b60ed 9868cfcd300de9c6 56b0b040518b00f7 3f0cb44d33754571
  - grid: {lambda1: 1.0, lambda2: 100000.0, lambda3: 1.0, n_neighbors: 9}
    view: null
    keys: 253f9e52cf3056b4 bbe497242408c395 bcdca4289925c5f3 8893e9de70c73cb3 51829adc43a7fc7b
  - grid: {lambda1: 0.1, lambda2: 10000.0, lambda3: 100.0, n_neighbors: 3}
    view: null
    keys: 05c9964be5448424 877274af2a7e9509 5edaca9ee1dac513 86cc44fef2edb6fa 814f0934f416a99c
- label: OPIMC tuned
  method: opimc
  dataset: bbcsport
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: null, chunk_size: null, n_passes: 1}
    view: null
    keys: cbb71c70efcbd61d 50ff84026ef8dab7 e2c225d729707568 a6fb0f0fb86e3190 dc733b86ab152c5a
  - grid: {alpha: 1.0, chunk_size: 30, n_passes: 1}
    view: null
    keys: 6b462d2ede41a986 c776009df9318d51 7a6825e87d0742e9 f0eaa4b5a2655c22 ae7227fb9ed0e82e
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 5}
    view: null
    keys: 594c34c14b0c19f4 d1802b203730603f 70ea5983ba4c6d10 87d4816ae6892cea 91417f63917431a9
  - grid: {alpha: 100.0, chunk_size: 100, n_passes: 1}
    view: null
    keys: 6433e60043c4b317 4369a0f5d435a62d 1b84d9563e779597 27af46d144afb7cb 195ec435ca06279b
  - grid: {alpha: 100.0, chunk_size: 30, n_passes: 5}
    view: null
    keys: a6196e08ac1b9237 4eba28c9717f182b 8694546bc4a49ebe 0f521d69789846ad 23e04f464c6bba40
  - grid: {alpha: 10.0, chunk_size: 250, n_passes: 1}
    view: null
    keys: cfcc746d8af24c41 bcbbd33d52c82f12 b582b445f0d1f127 9b322fe6681bdd54 d2e33239cc705cc4
  - grid: {alpha: 1.0, chunk_size: 100, n_passes: 5}
    view: null
    keys: db49a58ffd846af4 cb3c467eb11489b8 52fafd2364bb64bd eb25a1ea7addd11c 2421f02ce0ab36a1
  - grid: {alpha: 0.1, chunk_size: 30, n_passes: 1}
    view: null
    keys: fc537d3588f03016 9c40f3fb11761a5a 93439da704d84f47 74bca7bf0379491d debef5018316720a
- label: OPIMC tuned
  method: opimc
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: null, chunk_size: null, n_passes: 1}
    view: null
    keys: 92b741d91a7a3ccc fe01a354284d863e 56db2ba6ebfb8246 b7ffae287bc9b7c1 e4364a833868f4a2
  - grid: {alpha: 1.0, chunk_size: 30, n_passes: 1}
    view: null
    keys: 805b991e0f4646c1 e6f52d9840362cca 8ec093e97d265bfa 6da6a08fe5e82bf2 af6696fcc356923d
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 5}
    view: null
    keys: a56a815b56a3d21d 84b6edd1d4d8d13a 30516ee77c028e29 7a3a5bb0729ec39e 56298ea78269c482
  - grid: {alpha: 100.0, chunk_size: 100, n_passes: 1}
    view: null
    keys: 6ba533da91d2d637 223df628d1e7ffcd c26a126f272da4e5 5cc5301e1aa29691 d82e9e04dcd680ce
  - grid: {alpha: 100.0, chunk_size: 30, n_passes: 5}
    view: null
    keys: 60898b753a470a09 fa8cbacd3c43ebdc af67987b0a6abf38 2b6378fb9e88ca65 35c486348bb5ed9f
  - grid: {alpha: 10.0, chunk_size: 250, n_passes: 1}
    view: null
    keys: 7f97e61bdf897367 d60064887d192477 822333fc2b64e972 7640c51c2b9c5109 3ff4bcd7b5e71d22
  - grid: {alpha: 1.0, chunk_size: 100, n_passes: 5}
    view: null
    keys: 57215c1fc8de4822 d2f076c1e4fea1c7 d5fb66ebda3770f9 bedd39b8ce9bca76 c0e83398202a7c87
  - grid: {alpha: 0.1, chunk_size: 30, n_passes: 1}
    view: null
    keys: 9f1104ea99b53541 25c312ec4415bdf4 92d9d35869e84bfc 7d2e665e5525cdcc 1b4d599c159bb4b8
- label: OPIMC tuned
  method: opimc
  dataset: bbcsport
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: null, chunk_size: null, n_passes: 1}
    view: null
    keys: f773412a2eb6d430 cf40f1b4ab73d5af c4589054d73aaa3d e471dac0025b762c 5375b32537612e56
  - grid: {alpha: 1.0, chunk_size: 30, n_passes: 1}
    view: null
    keys: 48a5e4a86d67d644 eb7f442246a5bfc8 cd36130f0e3f8ddb c9ff3492fe5d45d8 157d6728d3772bd7
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 5}
    view: null
    keys: ce9023e5e314ade1 1f39a5e8cb857c3a 540236ffe45772d0 9dea83c59f4d5cd2 a5ad4c08563f376b
  - grid: {alpha: 100.0, chunk_size: 100, n_passes: 1}
    view: null
    keys: e9197b1971363339 dc0f1929fed89d94 933efa3e3ab96c7a e6ded72b7fefd6fe b08f501321fd14bd
  - grid: {alpha: 100.0, chunk_size: 30, n_passes: 5}
    view: null
    keys: efe038f730d7737b 90e9a4143b03c66d fefa12797a1c61de b85d60e480768ddb 56fbe9304f4226a8
  - grid: {alpha: 10.0, chunk_size: 250, n_passes: 1}
    view: null
    keys: 74f1a53e288e3518 086146ecbe762a73 1e62b6eafdfa19ef 9c20387b5ded8870 382d87ae23872513
  - grid: {alpha: 1.0, chunk_size: 100, n_passes: 5}
    view: null
    keys: 6c6af44c9ca27b23 061b1ad458299923 c207b66cb3cb5da9 03243999ef85fc18 a514cd9c7493544a
  - grid: {alpha: 0.1, chunk_size: 30, n_passes: 1}
    view: null
    keys: f7b3497d31faf506 77663b53e5c029d7 29928ab823e59b3e b6029120725877bf 50ea592d861a8ab2
- label: OPIMC tuned
  method: opimc
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: null, chunk_size: null, n_passes: 1}
    view: null
    keys: 754756e2b782e09b 67aa33c92c2c5653 2a4800fd98924fac f3c3fda6c9fdc20d c0ba8c91b3101cc7
  - grid: {alpha: 1.0, chunk_size: 30, n_passes: 1}
    view: null
    keys: a66fd58060fc0a04 67964add8291244c ca49f205f8552589 c41104813ec8427c 85ce9223b536b898
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 5}
    view: null
    keys: 5a625403b2050041 f496dc3525b26232 e994040a1a432ec1 c8747add17c93ba6 a48aeab8f30bf68a
  - grid: {alpha: 100.0, chunk_size: 100, n_passes: 1}
    view: null
    keys: c335b38f070ae007 0fce53eced38b61f 47a0d1d3b92db7ec 958d8658df60ef55 c09ef043d21d1832
  - grid: {alpha: 100.0, chunk_size: 30, n_passes: 5}
    view: null
    keys: ee3c492584f1c6ec 1aded3caf28d5c47 9b9b9229cb4a97db 01c0ac1c514de1c5 06522f2265ca54cd
  - grid: {alpha: 10.0, chunk_size: 250, n_passes: 1}
    view: null
    keys: 212e525ccd82e2f6 d148bbbfbd4060bd dfa8367ef9b0415f 6aacf6db9db73cf8 e4ac528a059b8429
  - grid: {alpha: 1.0, chunk_size: 100, n_passes: 5}
    view: null
    keys: e7fdd53aff022e70 39257c452efdf3e7 ed11b4fb1c64a219 9fb3c78c043604c1 6f03667db814f7da
  - grid: {alpha: 0.1, chunk_size: 30, n_passes: 1}
    view: null
    keys: 0ef0715b5986d04b 043ba68180938aad ed47cab8f328eec6 92083c7d309ff4b9 322d2d8fbf04857c
- label: OPIMC tuned
  method: opimc
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: null, chunk_size: null, n_passes: 1}
    view: null
    keys: 69ae3223b8e967bc 1854dce4cd646a7b c5c2d280bce6d4e0 e102afdf5d3f9319 0a68cb3d88fccdfb
  - grid: {alpha: 1.0, chunk_size: 30, n_passes: 1}
    view: null
    keys: d12ac0019ca7d819 be8454f0e3ef7af1 f5a9bf6c25846702 94968075f2f376e4 a78cf8abd81a1f3b
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 5}
    view: null
    keys: 9a1dbcb58f3c2eea 712bcdea9fb28575 99f9b5911ab998c7 857e4d036cbaa003 e10168a392bcb09b
  - grid: {alpha: 100.0, chunk_size: 100, n_passes: 1}
    view: null
    keys: be2132c29a61e735 31dd6292e53c908b bc0d7e07d83813b3 d9dc4e55849c7389 8957d1521b05459b
  - grid: {alpha: 100.0, chunk_size: 30, n_passes: 5}
    view: null
    keys: bc2d97b805cfca9b 12b22b8ed59dfada 09a0f85faa2c9173 523b93965d4d1a78 73541f07a4f8dfbb
  - grid: {alpha: 10.0, chunk_size: 250, n_passes: 1}
    view: null
    keys: 01385885922f21bb 06514e0f7f18e71f dfb7713a22a5a2f0 1ec4502505b5274b e9f8364c239d9782
  - grid: {alpha: 1.0, chunk_size: 100, n_passes: 5}
    view: null
    keys: dfae40499aa87795 4a1cc771a9c97604 8e4b9a9fc15aeac5 558fb6d3b6c60e6f 5abe6288a41a4703
  - grid: {alpha: 0.1, chunk_size: 30, n_passes: 1}
    view: null
    keys: b5be0ec97cac3d9a 7bb0a31d582f5f50 25f2caec45f3430e ef1ca4562987102d 5bc6e326dc071468
- label: OPIMC tuned
  method: opimc
  dataset: 3sources
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: null, chunk_size: null, n_passes: 1}
    view: null
    keys: d75d92f74df45ae1 5e483bbe23b8ab25 8d0c25dbce192b43 750c7b6e335301a5 0c0a3239843400cb
  - grid: {alpha: 1.0, chunk_size: 30, n_passes: 1}
    view: null
    keys: 8725fe37004a0d51 867a033460d0af05 fb462f4f7c718eb2 ee07ab270c422b7e d09d37a18b7043b2
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 5}
    view: null
    keys: b8ac50d530b4b145 07db48fd0a8d4107 008ef8f294ff4d07 2c74aac40cc6a58a 5060a4f4d854fcae
  - grid: {alpha: 100.0, chunk_size: 100, n_passes: 1}
    view: null
    keys: 2de9e569d00d87e3 67a3ff942467d0cb db64ba5af4f0f447 5ebf64133bf8db57 757a7b78e1849b05
  - grid: {alpha: 100.0, chunk_size: 30, n_passes: 5}
    view: null
    keys: 8ee2989a0a0741ef 00e3c1bf78deb0e0 ab58787bf2115ff2 2f3a11485cbfa9f8 95cb7d03dfd30557
  - grid: {alpha: 10.0, chunk_size: 250, n_passes: 1}
    view: null
    keys: 2903b124eb9a1735 d9671a8b03912ecd ec364bf3cd1e9188 42fd073492b65777 7838f8c3bacf20af
  - grid: {alpha: 1.0, chunk_size: 100, n_passes: 5}
    view: null
    keys: aa66bd5f31605bde 4c4b669007a3fdf1 34f5fbf44ebc7f7f 17407e3493d4c337 3e5003f9619d07bd
  - grid: {alpha: 0.1, chunk_size: 30, n_passes: 1}
    view: null
    keys: 4635c9210ea5ef95 87d9412ba3b620ad f06f3952246a0d18 cb3970c1ca1acd63 68b0eccecbd3a2a9
- label: PIC tuned
  method: pic
  dataset: bbcsport
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {beta: 0.1, n_neighbors: 15}
    view: null
    keys: d1cf6fc747b7b4f3 966bbb1e919736c8 735a892bc7c0b520 19a66eb6e9026d88 bd6026e39475aaef
  - grid: {beta: 0.1, n_neighbors: 5}
    view: null
    keys: 9eea7b4ee4f16687 d79326d50be78be2 e15d47e454b60f9f 1e7b850aba2bf9b9 cd1b617d52b37bc2
  - grid: {beta: 0.01, n_neighbors: 30}
    view: null
    keys: b54d5b31f55e103b 89576976d8cc3fc2 738928d342b19600 6277f06e1736517b b49f5d32d92aebc2
  - grid: {beta: 10.0, n_neighbors: 10}
    view: null
    keys: f56a3ceeb37b3789 df1ac609bc1765f6 0f5d49a6ab43630c bb36937a57a7cc0a 2f039db46a5763db
  - grid: {beta: 1.0, n_neighbors: 30}
    view: null
    keys: c9de3ce512e7a7ba eb3f705892170a3c 966f9176c4204c2b a976851e2c236a63 9f68cd0e12d7fb07
  - grid: {beta: 0.1, n_neighbors: 10}
    view: null
    keys: 954d70ef5af48953 bdd16dc6246e64ff 5c7c9fa4cbdebc10 7a8c157e31c954c6 e690d71b3b52b560
  - grid: {beta: 0.01, n_neighbors: 50}
    view: null
    keys: 1ef58768c839cb82 1407edb6c0349fc7 24eeacaaa40091fc 86e35695b465dc7d a888cda0f9280525
  - grid: {beta: 10.0, n_neighbors: 15}
    view: null
    keys: c8971deac5439cbc 59dd64644b845eda 2fd03a8327d5eeea 44788bea3d8badff 8f250ac474f4c812
- label: PIC tuned
  method: pic
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {beta: 0.1, n_neighbors: 15}
    view: null
    keys: 1a6c2249a5516d98 054513feaf87085d 5ec723b128b88acd 87bd7d0c2a05bb47 be7a721fb11eff75
  - grid: {beta: 0.1, n_neighbors: 5}
    view: null
    keys: 427f0bcfe380288f d1eff3d323f96f16 829783fda5d0c503 b7452991d63be5c8 0452e795a17489c5
  - grid: {beta: 0.01, n_neighbors: 30}
    view: null
    keys: b3accc26501a1d92 9091364d2d337708 6a02a20b4e94459d 703aa516cff6dbc9 abbbaa6e687134fd
  - grid: {beta: 10.0, n_neighbors: 10}
    view: null
    keys: 66462352e31c65c5 d8cb5be7fb9f8f4d f1d5a01337a442d8 8e07787dd61ef025 0283f5b0fab13acd
  - grid: {beta: 1.0, n_neighbors: 30}
    view: null
    keys: 73dda89e84edbdcb c605ea9224f8843b dc9cfe8caa995560 ea8302b4a200d54f 5bd0ee8ff23ee3de
  - grid: {beta: 0.1, n_neighbors: 10}
    view: null
    keys: 639b6e388aa6673b 8bf6aafd5456cd6d 46b8b2fde9b2b0bb 2e51fe60b7533a3c 1d5b20a0ef81c9e4
  - grid: {beta: 0.01, n_neighbors: 50}
    view: null
    keys: 28c8523cc234e96e cf929e6d9d2240e3 ab60c08549a8e268 4425a7d970857987 6740ff6d34aad44c
  - grid: {beta: 10.0, n_neighbors: 15}
    view: null
    keys: d3d7daa6bac22388 04a0d0d2eadc6f7c 5ba5ec1625d0579d 5654d13dcb40a1d7 5ab7ce68c62f6278
- label: PIC tuned
  method: pic
  dataset: bbcsport
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {beta: 0.1, n_neighbors: 15}
    view: null
    keys: e831b687c52b4717 0d7fc6f47110bd13 33307cfeed3ca95c 89dec2149ee5055d f2584ee0b1354c53
  - grid: {beta: 0.1, n_neighbors: 5}
    view: null
    keys: 22378ab1f7868295 d3429610fb3341b2 89fe0c660d07aee6 6f08821900ccaa3d 5e3e52ecd0d8415e
  - grid: {beta: 0.01, n_neighbors: 30}
    view: null
    keys: 95bcae6bba01733e d9dcc4271d7ad679 d0ef99aad6f170c5 084fa38e4ec8cb79 2c4d2f71a56b725a
  - grid: {beta: 10.0, n_neighbors: 10}
    view: null
    keys: ac0ca32bb951a203 63480c5ef283305c e3e4789d8bedf787 38162e927cf8da04 8ac56f80ac912e10
  - grid: {beta: 1.0, n_neighbors: 30}
    view: null
    keys: 1b635d2624266bff 79bd195e4eadd2f7 c824541baaf08f4d d69001d00694f63e a1f4793dcc1e77e6
  - grid: {beta: 0.1, n_neighbors: 10}
    view: null
    keys: 83111e4b919be760 e33aefa841edfd8d 1fc32d7a9fffe3b1 09537dee6327f5ab c7a59c80d8e13e5b
  - grid: {beta: 0.01, n_neighbors: 50}
    view: null
    keys: c87ff73edb3e693c ff0278d2eb557f61 8a0ab8cdb53ff377 1a3a08ff20036df1 b82ae70095b87866
  - grid: {beta: 10.0, n_neighbors: 15}
    view: null
    keys: 84e051af3da6aae2 6d09e897f5995354 99aaecf45fc0c704 c4894ddf4f5b6969 b67a1e61d30d6892
- label: PIC tuned
  method: pic
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {beta: 0.1, n_neighbors: 15}
    view: null
    keys: 55b330c593dbb74a e516f071c00c8ef8 0523f6f41dec6ad8 29c80e74d09f571a 32cb84976cc379de
  - grid: {beta: 0.1, n_neighbors: 5}
    view: null
    keys: eeb9c460ad1a9168 fd1ea11196036c0d 2485deb61651f6e3 fa5c2fc7c77fa258 d7f93efc07d4ab3b
  - grid: {beta: 0.01, n_neighbors: 30}
    view: null
    keys: 1af890dfe20eff37 30cb802a4a4e52c8 1d711c6127430faa a1523341c1599c37 2e21d6b63cda8791
  - grid: {beta: 10.0, n_neighbors: 10}
    view: null
    keys: 0497b6e0a6fe1df5 278974f452383746 3a7b55afb33b97a9 bbca356ab13e1b55 08e2eafa245dd9af
  - grid: {beta: 1.0, n_neighbors: 30}
    view: null
    keys: abf6b8653360e68f bd900460c5c99fff bfc7123b7302a860 968f1403ebca19e2 20f5247a2cf0bb9d
  - grid: {beta: 0.1, n_neighbors: 10}
    view: null
    keys: f376574b127e47c4 2f87490a1ae03337 164e84916d07c3ab b2b8f993e1dd1692 d6c9d2864f109418
  - grid: {beta: 0.01, n_neighbors: 50}
    view: null
    keys: ac6e658fa190e91f 1f0b26ab9a60bed7 c868a86899a2e3ae 4d6faf84dc63e2c4 430157b40497278c
  - grid: {beta: 10.0, n_neighbors: 15}
    view: null
    keys: ed7b5e7c86cc8902 aa3752a64d69f88f 64bcdd9950cd71fe 7e19dbc312773707 42c4060dd61f0575
- label: PIC tuned
  method: pic
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {beta: 0.1, n_neighbors: 15}
    view: null
    keys: a27916c1349eb22b b20b5cd04275db9e f98c509bcd657d57 e1330b0b49998c1c f6be028236d31927
  - grid: {beta: 0.1, n_neighbors: 5}
    view: null
    keys: cdefb8e6777be1aa 5e87c892485acca8 3feab49addb4fa90 e9fa2ec10689bea4 9e15d94000d9172d
  - grid: {beta: 0.01, n_neighbors: 30}
    view: null
    keys: 371e0f503a4868a7 a3278544fc55cfc5 d76f99e1c317d664 90506f0308e9b813 c7c770408879bf83
  - grid: {beta: 10.0, n_neighbors: 10}
    view: null
    keys: 43e0e61888bd9aae d8ecc87a52005708 16e2f61a06cbf208 ed4baadd82f763c7 a041283fca22dcbe
  - grid: {beta: 1.0, n_neighbors: 30}
    view: null
    keys: 68a61f64c17de193 1f3abba5050541d8 dd49200ddbc6c25d d55d11f81f09a2d8 33639fb1f4bce875
  - grid: {beta: 0.1, n_neighbors: 10}
    view: null
    keys: af8e8b08f2f1bb4f b90db4a3950f766f 7054c5436107458f 51e93d9c9adaa414 814fb93b51a8b54f
  - grid: {beta: 0.01, n_neighbors: 50}
    view: null
    keys: a781ec6bed296247 be58b52eea1a42d4 9a82cb01ff53fdc9 7826fc3392914649 3ffd4f61b3bb9061
  - grid: {beta: 10.0, n_neighbors: 15}
    view: null
    keys: a1b0013bf772c8ea 4c63270f9a3d46e4 1f821594098ea3be a159757b78ec33d8 33fa8afddcc12103
- label: PIC tuned
  method: pic
  dataset: 3sources
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {beta: 0.1, n_neighbors: 15}
    view: null
    keys: 0fb836b9d6ce37e2 7927d016d1be80f1 4c43961add25d71e ba3f12a8617ee89e daa78eda0a44e08c
  - grid: {beta: 0.1, n_neighbors: 5}
    view: null
    keys: cf98dfc3ef67d9ca e50c3419c781e0e5 df74de583b7f30fa 8e9a5a7156446531 0785b2f7ee1423fc
  - grid: {beta: 0.01, n_neighbors: 30}
    view: null
    keys: 8d19d9ddcf63b58e 2b9b880d75ba2637 2366768402deea40 f88d46ff1f1202db bb0dcb8fd7f55936
  - grid: {beta: 10.0, n_neighbors: 10}
    view: null
    keys: 6e52b5a367c89824 5af487c34dca3acb c02b2d0bae8b3d2c 0eb00648712efa9e 7f42959fa0717941
  - grid: {beta: 1.0, n_neighbors: 30}
    view: null
    keys: 77c634e55f39e300 e585979b6cd21015 2afbda732483b821 609ebf39f4d3ef55 4e9224fa4b3e7157
  - grid: {beta: 0.1, n_neighbors: 10}
    view: null
    keys: 75efbe1f402abac7 e981f841302e5f4a c220c60e3ade9191 621acca82b18b5a7 42472007bae72c7d
  - grid: {beta: 0.01, n_neighbors: 50}
    view: null
    keys: 8a1dfad33bbf391d 4260e65cd44253ec 3505ef38219bea8a faf0e7be70f76197 304b53c73083cbec
  - grid: {beta: 10.0, n_neighbors: 15}
    view: null
    keys: ebe8c729c958c94b 30a135a3be91c16b d2a6c65064b9900b 804ad4277698bddf ad2a4a8a7a724399
- label: GPMVC tuned
  method: gpmvc
  dataset: bbcsport
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.1, edge_weights: cosine, gamma: 0.01}
    view: null
    keys: 1bde00c76b0577bf 9b7595b7bc5ef2ea a004eb90b203059f 747fe87515c7498c 95013f90129a1e5f
  - grid: {delta: 0.1, edge_weights: binary, gamma: 0.001}
    view: null
    keys: 4ce0a3338a158ae0 a3dc1b4d43fbfd13 cedd01f4fd92d728 6add69d93adcd58a a508f7918ec885c7
  - grid: {delta: 0.01, edge_weights: cosine, gamma: 0.1}
    view: null
    keys: 399d0ccb6a0c4585 b7b7ab09eee6c3a7 38b66458ddab8f63 e5ea9f7334cbe1c8 e32b1885bc858180
  - grid: {delta: 10.0, edge_weights: cosine, gamma: 0.001}
    view: null
    keys: 34287aeb1e888e55 0c13d538de338df4 2c58546dc122ff34 a17aca8b049395a5 7e72627b1e7c42b4
  - grid: {delta: 10.0, edge_weights: binary, gamma: 0.1}
    view: null
    keys: 7e6d74b7f74099ef 946186bc6d22d10c d458cfb189890dc0 2df13a87a8211628 9036379ba6dfaf2d
  - grid: {delta: 1.0, edge_weights: cosine, gamma: 0.001}
    view: null
    keys: 9b1fe834f1c6f086 04b93f9284d9e671 10bff332ed382af2 d111d6451abf9a32 954905a1a9090ae5
  - grid: {delta: 0.1, edge_weights: cosine, gamma: 1.0}
    view: null
    keys: 6065d8368799785a e5712eade3b2ae3e 463542fbfa985a8d 6888a223e00f26af 2612cb973efa44af
  - grid: {delta: 0.01, edge_weights: binary, gamma: 0.01}
    view: null
    keys: aeccf71a2f608d35 28c2ca400920e9d2 304c8ebef30b121b 4f36caa2abacb8f0 1acfd454e4583a5b
- label: GPMVC tuned
  method: gpmvc
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.1, edge_weights: cosine, gamma: 0.01}
    view: null
    keys: fa9442c42459aba9 bc1129e8a96df137 ead378519443a1f3 aabbb767370ab753 4fecc5ad5892cd73
  - grid: {delta: 0.1, edge_weights: binary, gamma: 0.001}
    view: null
    keys: 1f257abe95442dc4 b802a93123853e96 130c2b17bc654a11 6b3c9edbbc19048a 9f87d2783768dfea
  - grid: {delta: 0.01, edge_weights: cosine, gamma: 0.1}
    view: null
    keys: cf9b02fb105c38fb 4a6c4b595b52eb87 22b8cb28051a793d 4ff21773a1738524 1b7a08cbda41a8d5
  - grid: {delta: 10.0, edge_weights: cosine, gamma: 0.001}
    view: null
    keys: c779f57ddf45af9e 62b97c3d47545013 871f0b6de5797de2 1462f43af2f83fdc 452c326595808dd4
  - grid: {delta: 10.0, edge_weights: binary, gamma: 0.1}
    view: null
    keys: 3daaf0396c196616 7568f554d5deb45b 38b81afb273e135a af9c718514013277 b8808c3290e03e18
  - grid: {delta: 1.0, edge_weights: cosine, gamma: 0.001}
    view: null
    keys: 4809066e0f4c7b2e fbb990c115429ce0 111b54c3ea574ad4 be4f64c47af02d2f 92a263d591eff2b3
  - grid: {delta: 0.1, edge_weights: cosine, gamma: 1.0}
    view: null
    keys: e62bbb5bb3ed5996 be6374d02f18c904 4d050c85fb0615d8 22b141168c428431 4f3dea23335d4b12
  - grid: {delta: 0.01, edge_weights: binary, gamma: 0.01}
    view: null
    keys: 573a1b607dd5223c c1138675f33ba614 8894f35d7a44f68b 71206283a0515a7b 041dddd70137cc28
- label: GPMVC tuned
  method: gpmvc
  dataset: bbcsport
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.1, edge_weights: cosine, gamma: 0.01}
    view: null
    keys: 98998c04421e15fe f3cd46428f884ba5 c302ab591cc4c1cc cecede19687a664b ac2c147b3d1bb1a3
  - grid: {delta: 0.1, edge_weights: binary, gamma: 0.001}
    view: null
    keys: 3660b51f1787c64c db2de5b177624527 53e4cc50b5e8c6ff 80259f5ef1ed3d0e 0c9e4a75159e0b43
  - grid: {delta: 0.01, edge_weights: cosine, gamma: 0.1}
    view: null
    keys: 51d00e999f520f78 2019e6d356bda5b5 ba04e5e66fdded13 a9a111b0dd505e71 73c3eb576e2c48cb
  - grid: {delta: 10.0, edge_weights: cosine, gamma: 0.001}
    view: null
    keys: 8bff264341ab16ba 2e1cc8b492dd4745 0b13a14fc0d821e0 2c6abca6d0c2d352 95a7283afe047771
  - grid: {delta: 10.0, edge_weights: binary, gamma: 0.1}
    view: null
    keys: 85421ab70a960b9b d41f9ed224419623 745b4f59bfa8c5ba afb32e1eb2e1b18e 22e23012f46f522f
  - grid: {delta: 1.0, edge_weights: cosine, gamma: 0.001}
    view: null
    keys: 894508e44e157e94 2756eaeb84e83102 69e2e2765ace9964 5040a264beeaa0c5 d978e88501405b42
  - grid: {delta: 0.1, edge_weights: cosine, gamma: 1.0}
    view: null
    keys: caebc44e066949fb 66974fba56869d52 c7a472eab498b19e 1375933ff6d32da0 c64e2b92292b2492
  - grid: {delta: 0.01, edge_weights: binary, gamma: 0.01}
    view: null
    keys: c13f0364f6f28c37 b224deba398cb3f7 53288efbb6790aa1 153cff01aff7384a a444033f567a6d93
- label: GPMVC tuned
  method: gpmvc
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.1, edge_weights: cosine, gamma: 0.01}
    view: null
    keys: aef3e47e75650e0d e4c234f1dcccb6ed ef2ef50a9dabc582 1f32e2aef3f79f80 a3af2ed0008ce33b
  - grid: {delta: 0.1, edge_weights: binary, gamma: 0.001}
    view: null
    keys: f48f79979608ad9e 9e0d868abae0e5e7 3898b1b14779b89a cda9568792749aad 0de634808082da23
  - grid: {delta: 0.01, edge_weights: cosine, gamma: 0.1}
    view: null
    keys: b6de1544bda01f2d 748c3108a313f32d 5a6583c460baf43b 56c82b59f0670e06 03c9fe4808d89fab
  - grid: {delta: 10.0, edge_weights: cosine, gamma: 0.001}
    view: null
    keys: b49cddf300d4106a 55cad113732c0819 d67d1f51d2cb64da d1364c06fcfbb652 62c72a9f2d0649cf
  - grid: {delta: 10.0, edge_weights: binary, gamma: 0.1}
    view: null
    keys: df14493b1fe194b6 eb0db78077ce6bdc d83d955761077273 123e53e3eca54a05 6003a6577dec60cd
  - grid: {delta: 1.0, edge_weights: cosine, gamma: 0.001}
    view: null
    keys: ec4c18484baaa08a 716369db1e409903 4e52c4d4ecf8d70d bd7a8affa41738df b49410670bd66c56
  - grid: {delta: 0.1, edge_weights: cosine, gamma: 1.0}
    view: null
    keys: ff60d080372e9fd9 e45bf24ffdfa3b88 c5bf39f3662587b6 d80ac9dbe6652cac 1d0ca31a793f978b
  - grid: {delta: 0.01, edge_weights: binary, gamma: 0.01}
    view: null
    keys: bf86453bb369c525 10bc296e2c712272 13335a4298f2cd7e 65b726f5c000d25d 40372e5290c48161
- label: GPMVC tuned
  method: gpmvc
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.1, edge_weights: cosine, gamma: 0.01}
    view: null
    keys: ff0575f23fefdb9a 02a0fe31454d0840 9102b3e326f20dd3 2caf5ae7d0890e97 be321196a3536f10
  - grid: {delta: 0.1, edge_weights: binary, gamma: 0.001}
    view: null
    keys: 6087292121b99d19 5b885dd3f6262c7c b84395f2bb4beeee 8eebeaafb822b58e e07409e27eb8a2ac
  - grid: {delta: 0.01, edge_weights: cosine, gamma: 0.1}
    view: null
    keys: ea1c74d9b930b2bc b09e2c7601cbf819 53d095700e6a3f69 3576954853ae62ad 716b74af7199284f
  - grid: {delta: 10.0, edge_weights: cosine, gamma: 0.001}
    view: null
    keys: 78c83ef004d2811d c1f070183efc5a5d d9a2c3a4e1d86f8c 9a9d6cbd71463f36 90d3d1e01413b11f
  - grid: {delta: 10.0, edge_weights: binary, gamma: 0.1}
    view: null
    keys: 02a404c187389666 14ef407527f82fb7 31f4b0c7d41143ba fdf216ff7ef2a682 423dd977b33ca5ba
  - grid: {delta: 1.0, edge_weights: cosine, gamma: 0.001}
    view: null
    keys: 6a49e7097689770c 806790de088ed3ff b777b589074ba0a6 3cbea03b3ae0d469 1177f47f5a47de3b
  - grid: {delta: 0.1, edge_weights: cosine, gamma: 1.0}
    view: null
    keys: d33ed948a12c2dd7 e106c76d11f8edfb dc9424a3004fe333 aaa624c71a721439 0b6dc6843fb47d72
  - grid: {delta: 0.01, edge_weights: binary, gamma: 0.01}
    view: null
    keys: b973f2b920574893 bfe956344e71035f 73fc56e123d15e63 87cd9d1cdeca904b 9abbae12043422a0
- label: GPMVC tuned
  method: gpmvc
  dataset: 3sources
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.1, edge_weights: cosine, gamma: 0.01}
    view: null
    keys: 5cf647d38f9fa3e0 b38bf7adbce02b93 cb124d7a5a66f8f0 996f106ba9f3efd1 73ba6756031dc911
  - grid: {delta: 0.1, edge_weights: binary, gamma: 0.001}
    view: null
    keys: e2f8bbb912b0af59 ae53b9da62c7d30e 158eb3803a2a0791 df816a370fce00e0 a685405f1cdd42cb
  - grid: {delta: 0.01, edge_weights: cosine, gamma: 0.1}
    view: null
    keys: 01e10777e63892b4 23ebec611d65565c 801ac14dd2777dd5 3be462bdd542a71e d045b7e23dd37cd6
  - grid: {delta: 10.0, edge_weights: cosine, gamma: 0.001}
    view: null
    keys: 2df8d62991656c98 7ab8f6b775788f58 f98fdcd965ba0a97 068fcf4732578a5e a44382c65b7a4f6c
  - grid: {delta: 10.0, edge_weights: binary, gamma: 0.1}
    view: null
    keys: ce10b25629c81c21 016a1005b6bfe9e1 7df9b1869b26ba28 8a6250c6b3875f38 41193ddfbcda019f
  - grid: {delta: 1.0, edge_weights: cosine, gamma: 0.001}
    view: null
    keys: 9abd96b61e00c85c bed82521fbbed701 4058f0acb6ef9f44 e94c6d4311555195 84ea20f7047dcd70
  - grid: {delta: 0.1, edge_weights: cosine, gamma: 1.0}
    view: null
    keys: 92ff5af6942e96c7 b33f494025d8b33a 405b3bc2469ee2f8 b23e804aa456c775 9bb14cd48b48bd6d
  - grid: {delta: 0.01, edge_weights: binary, gamma: 0.01}
    view: null
    keys: 6c95fe1d927d9cfe 15ad1171f07c1276 ad7e017300ae6448 5890e938e33f8604 4c49e426de237db1
- label: UEAF tuned
  method: ueaf
  dataset: bbcsport
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.01, lambda2: 0.1, lambda3: 1.0e-05}
    view: null
    keys: dd901a5f296b6289 2d804f9b00d91ba3 d0a518abfb32e7c8 d9038928835dc6ff 31981b086aec3d3d
  - grid: {lambda1: 0.001, lambda2: 0.01, lambda3: 1.0e-05}
    view: null
    keys: cc7879116c18f662 3e5884af7b676298 cddecafff7cdb3dd b1e6a9f0545608c8 38102da7853a60bf
  - grid: {lambda1: 1.0e-05, lambda2: 10.0, lambda3: 0.001}
    view: null
    keys: 924b6f30e20d53c2 96530bf55196ed98 7812a6de5503ef54 b8a9c9c6d7c131db a3f32a272f1a1ba3
  - grid: {lambda1: 10.0, lambda2: 1.0, lambda3: 1.0e-05}
    view: null
    keys: 91f33f668b1fee0e 1db1f192a242e555 88a2ff46fcac5758 8f6f4deec8b0e758 7df95b45582e025b
  - grid: {lambda1: 1.0, lambda2: 0.01, lambda3: 0.001}
    view: null
    keys: e8e366819eb4ba3e 5ecd4d3d8359e503 942da48cb6765531 4110ee5eba5c9d35 5121d7f330188224
  - grid: {lambda1: 0.1, lambda2: 10.0, lambda3: 1.0e-05}
    view: null
    keys: 858ee433cd2ce7cd 8abbd1427f20d2a4 e2e5a157bbd956df 1ab624e811c3bd8b 129cde2c02e35d2b
  - grid: {lambda1: 0.001, lambda2: 1.0, lambda3: 0.01}
    view: null
    keys: 43ea2bbc1953fef6 2440846fb3475be3 3089f56a07c9d756 037b60ccfd8a665b 84634e6c324c3197
  - grid: {lambda1: 0.0001, lambda2: 0.01, lambda3: 0.0001}
    view: null
    keys: d3bb86a5f5c4937b 060204bed8f4ffeb 189d58327b602609 e54b40454d1dd90d e9b7b0277d11a3c4
- label: UEAF tuned
  method: ueaf
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.01, lambda2: 0.1, lambda3: 1.0e-05}
    view: null
    keys: 5d36e95831af4981 6ec47257538bd18b dcb98a5b35f06839 b5706788c58fcb73 6e8a4efbbaf2ceb0
  - grid: {lambda1: 0.001, lambda2: 0.01, lambda3: 1.0e-05}
    view: null
    keys: 99be95165e6a6ca7 8ac9be1e5192b58a 4cd6294efcccdfc6 44cf7ee6dcece042 7def67ef70c884ae
  - grid: {lambda1: 1.0e-05, lambda2: 10.0, lambda3: 0.001}
    view: null
    keys: 2a639adb1f631f37 a070f1b736af3e36 93c366b998da13d7 c311f1738c4da34e 5cab892d6585c554
  - grid: {lambda1: 10.0, lambda2: 1.0, lambda3: 1.0e-05}
    view: null
    keys: 16f909c34e3c1b25 a0939cc1a07e0605 28b9a3421b567a6b 5de04f07e414a52d c9401e8a06132771
  - grid: {lambda1: 1.0, lambda2: 0.01, lambda3: 0.001}
    view: null
    keys: 20ecb85f08ccbd57 9fa6439ef1fcc39b a95e24b34e3c2ba9 e872705870f39bfb 97398812f34a7da1
  - grid: {lambda1: 0.1, lambda2: 10.0, lambda3: 1.0e-05}
    view: null
    keys: 688ffe62f5c9de99 3dbd2fd4e269043f ff30e469e1037043 d90955d58b42144c 99d3342e2e7ff33c
  - grid: {lambda1: 0.001, lambda2: 1.0, lambda3: 0.01}
    view: null
    keys: cd892e9c065af562 8e6e9508777e5faf 745f9305e2684c33 102bf12ec5ad5289 a1fad685d52f5563
  - grid: {lambda1: 0.0001, lambda2: 0.01, lambda3: 0.0001}
    view: null
    keys: 1dae6aa9b374e8a2 9eca641d23f948ce a09d49554a8a060c eebc810688cb48d0 e2e8a84dc4220a2c
- label: UEAF tuned
  method: ueaf
  dataset: bbcsport
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.01, lambda2: 0.1, lambda3: 1.0e-05}
    view: null
    keys: 809e86f1fb7af68d a2fb69600350e8db 09c67b0bf1c49571 98a263c83294366a 6eb22a1bf11e8295
  - grid: {lambda1: 0.001, lambda2: 0.01, lambda3: 1.0e-05}
    view: null
    keys: 271239a76de6e382 edaa78267e8c64af c7a0b71d8e2e55b0 d26f2954434e2552 3bd351c18b342937
  - grid: {lambda1: 1.0e-05, lambda2: 10.0, lambda3: 0.001}
    view: null
    keys: ebd86c47b9e9ff1d 3ce640b7744e395e fe6bde19a485e695 c520685ca8196b49 b73c02b626ab656d
  - grid: {lambda1: 10.0, lambda2: 1.0, lambda3: 1.0e-05}
    view: null
    keys: cf2211be6a286c37 9c6e64dbec2b9b3b 1db7cd3510a6aee3 0d77fa3451aaf1d6 277ba50f9f67680c
  - grid: {lambda1: 1.0, lambda2: 0.01, lambda3: 0.001}
    view: null
    keys: 79283db24cac47c3 7fac61118b224464 f62f811e56f8ea5e c8889870c3411896 4171a6efaafd4aa5
  - grid: {lambda1: 0.1, lambda2: 10.0, lambda3: 1.0e-05}
    view: null
    keys: 300e937641e201fd a14a05f65f198c2e 89a327c4278c122d f125794cf2fd587d c211293268eacba0
  - grid: {lambda1: 0.001, lambda2: 1.0, lambda3: 0.01}
    view: null
    keys: a5337e0aaced0118 306ff1eb116419c9 618547c3a3c26675 4c43a93823993c62 4b0d18837aba5025
  - grid: {lambda1: 0.0001, lambda2: 0.01, lambda3: 0.0001}
    view: null
    keys: 07816d9cf1eba141 87bfb273fdce53e5 28c08a84f361bab5 2115cbe19b68ac0f 7de23ddfba810fd1
- label: UEAF tuned
  method: ueaf
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.01, lambda2: 0.1, lambda3: 1.0e-05}
    view: null
    keys: 4de972a3f524e5e7 7a9eec3356892bbb 9324fcf1a0c0f72c 015c1115d4d84abf b4dc27b5edd129f9
  - grid: {lambda1: 0.001, lambda2: 0.01, lambda3: 1.0e-05}
    view: null
    keys: 8b6beb3516e12acf aa830e91010e8102 f68accbc82da18b0 48f462661325346f e43cd74c9172b767
  - grid: {lambda1: 1.0e-05, lambda2: 10.0, lambda3: 0.001}
    view: null
    keys: c148305b5942bdad a5d6f3efd9cec584 cf5605b450d84032 23fc4212dd451df5 fecbbca12712548e
  - grid: {lambda1: 10.0, lambda2: 1.0, lambda3: 1.0e-05}
    view: null
    keys: c890273d023aad6a c70bdafe98db5b66 a3645098309bcad7 c2691b77d28abe8d 7d0e96ca23c0f7de
  - grid: {lambda1: 1.0, lambda2: 0.01, lambda3: 0.001}
    view: null
    keys: 67d6d868cc0feb74 49186a1689e6a3d2 a69b691f466562ae 09e4b07501f1f9ae 407bbe33fdb4b704
  - grid: {lambda1: 0.1, lambda2: 10.0, lambda3: 1.0e-05}
    view: null
    keys: 107c420ceec4bdc2 a6b2daaa60571a34 4dff97f9a4fa8b4b d83fd2c10d2abd2a a27a297d39aade2a
  - grid: {lambda1: 0.001, lambda2: 1.0, lambda3: 0.01}
    view: null
    keys: 250818b95c26456e 2cb834678655c30d 04c754694d20a0fc 2ceb36f6d07123b0 3beef87701524eb4
  - grid: {lambda1: 0.0001, lambda2: 0.01, lambda3: 0.0001}
    view: null
    keys: 2c4b0e42299e6d12 12d4d898a703321b a070849dd1a1d218 b6ba8c608f1e1e6c 2fdc0ff4e73fe864
- label: UEAF tuned
  method: ueaf
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.01, lambda2: 0.1, lambda3: 1.0e-05}
    view: null
    keys: 001913a0152d573a 67825bb989f2ff49 49ef08bb1e1eef64 31bf4931fbba0896 ef7e61e0c002b1df
  - grid: {lambda1: 0.001, lambda2: 0.01, lambda3: 1.0e-05}
    view: null
    keys: 9fdb72f07b2c3b4e 2e488194f83944eb 7d38f5e613a5dbbe 06b3d1382f8e4079 0d095e2b50f99e5a
  - grid: {lambda1: 1.0e-05, lambda2: 10.0, lambda3: 0.001}
    view: null
    keys: 54ae4a3b4b4b84dc 5d28b86839cbbba9 2d828f5861ac76ef d9ad189bea162c51 a47117ea69e59b15
  - grid: {lambda1: 10.0, lambda2: 1.0, lambda3: 1.0e-05}
    view: null
    keys: f5a19494756df7d6 6df291418fe9d1ba 32f1bfcbd915b724 88b5a48c4762c6f7 7f433a380935db8e
  - grid: {lambda1: 1.0, lambda2: 0.01, lambda3: 0.001}
    view: null
    keys: e61b78d569131272 cdcc81cb18f7a85a 79946d9348fb4e75 ea7f0bcffe1d2bd7 9e75f099f9fdeb9a
  - grid: {lambda1: 0.1, lambda2: 10.0, lambda3: 1.0e-05}
    view: null
    keys: 4f2126f52b609699 4e10d89daa216cda cc6a6bf77f6d9345 4757fe73b82a601c 33ebc2c7e92fea81
  - grid: {lambda1: 0.001, lambda2: 1.0, lambda3: 0.01}
    view: null
    keys: 204379a888c7d08e e325a45d20d1d1b6 8d186d7cc5253656 f70dc5928c9f3f85 cd7e226941f70a7c
  - grid: {lambda1: 0.0001, lambda2: 0.01, lambda3: 0.0001}
    view: null
    keys: dda4610cd23e4178 caa148f5e544a940 a9d2b5693b1183be 416b34f5ece8154b eded8beb9f1508c0
- label: UEAF tuned
  method: ueaf
  dataset: 3sources
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.01, lambda2: 0.1, lambda3: 1.0e-05}
    view: null
    keys: c44fbbfd3fded99a 2f8b1d7d1506d654 6e7827fcd29af4da 4a96fbc1391d8f13 7ba80661418d9ff0
  - grid: {lambda1: 0.001, lambda2: 0.01, lambda3: 1.0e-05}
    view: null
    keys: b20bc22e3df7e1ff 82a8c66cd922b239 2925705918c6da5d 7567d05fd3b350f5 138bdaaa8c052452
  - grid: {lambda1: 1.0e-05, lambda2: 10.0, lambda3: 0.001}
    view: null
    keys: 8ef15aa9f9f7db3c 254d6a5feb3a7202 e65e8511ad9e41e0 4093fff7d4a881ef 45acb86829585208
  - grid: {lambda1: 10.0, lambda2: 1.0, lambda3: 1.0e-05}
    view: null
    keys: 45c32aae1cbc0511 4a9146503f2ca5b9 b6296b39ff50a604 3d8a3a6eadf594ca feb237fc12e995af
  - grid: {lambda1: 1.0, lambda2: 0.01, lambda3: 0.001}
    view: null
    keys: fba760c1812516c7 44e9676943004956 4a53d2d7a036b781 b893aac4c3573106 e25e4067de3a1e43
  - grid: {lambda1: 0.1, lambda2: 10.0, lambda3: 1.0e-05}
    view: null
    keys: 3de5bfec8d711dcb 9f5f980fd0cf7aa2 7cf164a9527ebbd7 d191801e0fcf31c6 3b39382737362d33
  - grid: {lambda1: 0.001, lambda2: 1.0, lambda3: 0.01}
    view: null
    keys: 0bbc567fd79a9a9d 8d403d6c648fc161 025d27d86a381c7a 9d682c6fb4ebd733 0efd3720088e8c68
  - grid: {lambda1: 0.0001, lambda2: 0.01, lambda3: 0.0001}
    view: null
    keys: fe3386fa8e35d009 08a41121b697e56a 8caebc0b868661c8 575c83c386ad6de1 3b9dec1b218911c9
- label: IMVTSC-MVI tuned
  method: imvtsc-mvi
  dataset: bbcsport
  ratio: 0.1
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {lambda1: 1.0e-05, lambda2: 0.01, lambda3: 0.01}
    view: null
    keys: 5ac735f203674283 da48952594e21c6f e307403a6af6d5da b6e11a3bcc7c8fff 109e8c3f16e954c4
  - grid: {lambda1: 0.0001, lambda2: 0.003, lambda3: 0.001}
    view: null
    keys: 0b71578504bcc047 2eb2f23ca8083dcb beaac376a41a6890 bc388a01311db033 a52844a1e422e122
  - grid: {lambda1: 1.0e-05, lambda2: 0.1, lambda3: 0.01}
    view: null
    keys: b314693cbf2db73f ac393f7f95aeeed9 e5ef3ea535ce60c7 c9d18e306acfafe8 e355ee050228dce1
  - grid: {lambda1: 0.01, lambda2: 0.01, lambda3: 0.001}
    view: null
    keys: 4b8cd75a597e08bd e1d35f6fb8e9991d 8e36c008eb115865 536835f135970de8 5552678fd693636a
  - grid: {lambda1: 0.01, lambda2: 0.003, lambda3: 0.01}
    view: null
    keys: 29fd12094dd536b5 aa516e99629b9973 7b4e98d49061abc8 129fd5dea48aa840 e0dec4d7e0f5bc60
  - grid: {lambda1: 0.001, lambda2: 0.1, lambda3: 0.001}
    view: null
    keys: a2121f3e683a2cbb 65110a6b61bee470 66e49ebf2ba9531d 9751f4be31b9afc8 46c30e829fef5f2e
  - grid: {lambda1: 0.0001, lambda2: 0.01, lambda3: 0.01}
    view: null
    keys: 9bd139d9d4e7dd14 f63f2cb8d0f246c6 dbe334c0bf8c004b aab2f417da4344b4 9bf3520e06e9878a
  - grid: {lambda1: 1.0e-05, lambda2: 0.003, lambda3: 0.001}
    view: null
    keys: d0b39fd05b35ee1b 43224ca3d9c7aad2 1f2b239fc3bf9025 1cb4c8758c55e14a 3f2613459fdd4ec4
- label: IMVTSC-MVI tuned
  method: imvtsc-mvi
  dataset: bbcsport
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 1.0e-05, lambda2: 0.01, lambda3: 0.01}
    view: null
    keys: f106ffd6908aa09b d7be0dfe16b3fa1f bfd834b6500defd1 97f0b804bc2094f7 20d91a14a969847f
  - grid: {lambda1: 0.0001, lambda2: 0.003, lambda3: 0.001}
    view: null
    keys: 4f093a459edb1bb8 312b97be9da4dcda cb24dc958e9b772d e7b0ed6d78148611 8233664e3e28a43f
  - grid: {lambda1: 1.0e-05, lambda2: 0.1, lambda3: 0.01}
    view: null
    keys: 0147922c3080e92d c7a7e75c8a119575 d0a0fe0e3bdcd18a 039d7301f0cdc06e a889b0be2050828c
  - grid: {lambda1: 0.01, lambda2: 0.01, lambda3: 0.001}
    view: null
    keys: e2f2791ac307b201 36858c5a3214feb7 b44e5eaa889a3eeb ce87107ae31292e3 bf5170b0ec4a25ef
  - grid: {lambda1: 0.01, lambda2: 0.003, lambda3: 0.01}
    view: null
    keys: 3c33675614446dfd 84bfc1b8ed1460df e1701cc9114ed7a5 c3969bb9b84e5931 ddd8d47c8c6b2e50
  - grid: {lambda1: 0.001, lambda2: 0.1, lambda3: 0.001}
    view: null
    keys: c62165678814a8e3 a3d79da4adf98e90 1f5988c7fa331c1f 34e5ed0645097f6d aa1b0be5a9e9d572
  - grid: {lambda1: 0.0001, lambda2: 0.01, lambda3: 0.01}
    view: null
    keys: 4873cb7ce288ac9e 87111a69135f0b3f d5222e974ed793c7 ef79a0e81d375501 e758cc2187170e9c
  - grid: {lambda1: 1.0e-05, lambda2: 0.003, lambda3: 0.001}
    view: null
    keys: 43a9bab6600d5094 bbfa47d0972f7789 fddbfbe788df92dd b4265887f64a8608 914416a117f843a0
- label: IMVTSC-MVI tuned
  method: imvtsc-mvi
  dataset: bbcsport
  ratio: 0.3
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {lambda1: 1.0e-05, lambda2: 0.01, lambda3: 0.01}
    view: null
    keys: d235670a72a236a8 46b7030ecbf0d9b0 f8015d2ff0f0c7b7 b63e37eab1aac71c 182fb93cb9e3f39b
  - grid: {lambda1: 0.0001, lambda2: 0.003, lambda3: 0.001}
    view: null
    keys: ebb56c09b08ebe4b 7e00c13426f9aec5 3c5584da2a59dd01 8b9708cc07890277 936e6822e77e1fe3
  - grid: {lambda1: 1.0e-05, lambda2: 0.1, lambda3: 0.01}
    view: null
    keys: ec02610bf352ef20 fa50b6d310e82330 3fe13cfe218cc13f 2e8b52b1acc9e271 19320831dc301de9
  - grid: {lambda1: 0.01, lambda2: 0.01, lambda3: 0.001}
    view: null
    keys: 8f58c1dc5632f0c2 812b801c5a1a6e8b 18baa6990bba8109 996735c35ef3d0e6 77270555b7aa5367
  - grid: {lambda1: 0.01, lambda2: 0.003, lambda3: 0.01}
    view: null
    keys: 7c2586623863ffa9 fb33a5d9fe883bb8 a1886622c6135997 3eee8ce6878865a3 d5dcefd138ebf7b7
  - grid: {lambda1: 0.001, lambda2: 0.1, lambda3: 0.001}
    view: null
    keys: 984adaadc159d74b 5cab3075a79f581f 251eba81ea4d7951 34eaed7485007d86 1f7b138b8bf1e368
  - grid: {lambda1: 0.0001, lambda2: 0.01, lambda3: 0.01}
    view: null
    keys: a17d0ea1a92474dd de85e1d1437c5828 3ad2c95e99cb3dc8 b3f03958665a3adb 02cc565a2fd27a01
  - grid: {lambda1: 1.0e-05, lambda2: 0.003, lambda3: 0.001}
    view: null
    keys: 897a06556693a1e1 f768cfca82a7b346 ed1a1671ef66faa0 d977232ec9491c04 8139410c794888cf
- label: IMVTSC-MVI tuned
  method: imvtsc-mvi
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 1.0e-05, lambda2: 0.01, lambda3: 0.01}
    view: null
    keys: cce4142da4dec2b6 c332f41292e0296c 64c3116be29d95f1 a8c9c02c61ba4154 e52b8076c4d02a07
  - grid: {lambda1: 0.0001, lambda2: 0.003, lambda3: 0.001}
    view: null
    keys: 65d659f79745855a 21cd6dbde32fc37b e69d9a6cd6b71131 3e5ad5e2b0f65f31 1ab0a200ff44ab80
  - grid: {lambda1: 1.0e-05, lambda2: 0.1, lambda3: 0.01}
    view: null
    keys: c856244a65ae0417 6576c04891cf91f5 b279f69ddff7922b 9cd1671696937d82 984538de24bbc0a0
  - grid: {lambda1: 0.01, lambda2: 0.01, lambda3: 0.001}
    view: null
    keys: 170cad3b54b1e9ad 1e4515ccad020017 a737e4a599456e4c 6680eb11ba8e1fcb f5ffd3882e0005d7
  - grid: {lambda1: 0.01, lambda2: 0.003, lambda3: 0.01}
    view: null
    keys: 4cd272f29a6f0de9 435148377037297e 238b655b0eef9e3d eba8f05ff744fc85 6d276b4a6a326c04
  - grid: {lambda1: 0.001, lambda2: 0.1, lambda3: 0.001}
    view: null
    keys: dfbbfbba70965e72 a8789709634e9640 29b6afdd50b856cd 623181730448bfd6 d60541bf3f549352
  - grid: {lambda1: 0.0001, lambda2: 0.01, lambda3: 0.01}
    view: null
    keys: 741a861220a472e6 f7f4096057d499da 279aabda2266fefd 4b095c4267bcf80c 06e1e11292711097
  - grid: {lambda1: 1.0e-05, lambda2: 0.003, lambda3: 0.001}
    view: null
    keys: 4f2669b646121057 62ac7b9000c1c577 a0ee2f71c090ec4c 7d73a70e1a9d2e15 47a0175139a6a0df
- label: IMVTSC-MVI tuned
  method: imvtsc-mvi
  dataset: bbcsport
  ratio: 0.5
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {lambda1: 1.0e-05, lambda2: 0.01, lambda3: 0.01}
    view: null
    keys: 8cbbb9300cee807c 0705f7a2b3693f63 08b3a200883f3357 3e7700bad07f6e13 9576a771d8862ea0
  - grid: {lambda1: 0.0001, lambda2: 0.003, lambda3: 0.001}
    view: null
    keys: 7b71ff96d8b6eb22 7d6ddd494fcfb581 bafb6703a239d621 9e0af94633c00bf2 79b8763f50d7c3d4
  - grid: {lambda1: 1.0e-05, lambda2: 0.1, lambda3: 0.01}
    view: null
    keys: d37132ef1d76cd3e c8320f88e607d512 5a6cb1d6c28cae63 885a934ddc124ef5 c75fdd47dc2e7a01
  - grid: {lambda1: 0.01, lambda2: 0.01, lambda3: 0.001}
    view: null
    keys: 56f8f41af6605a02 9db4ee7cc99b54a4 e5aff11a0ed63d72 d8989cf9dd86d346 b1c08edab8f9bf6f
  - grid: {lambda1: 0.01, lambda2: 0.003, lambda3: 0.01}
    view: null
    keys: 5b679f34a8696165 8ffe9c2cf1095077 7f4522eee26e2360 79e652526b080400 240eddcb2cacc3ad
  - grid: {lambda1: 0.001, lambda2: 0.1, lambda3: 0.001}
    view: null
    keys: 7012c75f34481c22 a6f8dc4dc440f3b2 790705eb10abc19f a441a3999aba3326 f9ce21b0642bb8cb
  - grid: {lambda1: 0.0001, lambda2: 0.01, lambda3: 0.01}
    view: null
    keys: cf03855d1a03897b ca50d56200c66d35 bb6777f6c70e96ff e1b5ccfb288ea4dd 8ef11b5bf9688a11
  - grid: {lambda1: 1.0e-05, lambda2: 0.003, lambda3: 0.001}
    view: null
    keys: 4aa40635e3e906fc 91b4a5d3c9600596 9afa950907e14dc6 b17fa8330c631be2 345756ac077f7ed2
- label: IMVTSC-MVI tuned
  method: imvtsc-mvi
  dataset: bbcsport
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 1.0e-05, lambda2: 0.01, lambda3: 0.01}
    view: null
    keys: 2779432667f1c33d 8120b7aff1c22903 fe5b1b70242d9aa3 8523bca0050267dc a6e214d6f08edc67
  - grid: {lambda1: 0.0001, lambda2: 0.003, lambda3: 0.001}
    view: null
    keys: 7a99939b4027f942 4a49b691d5ed4252 09eef327758a746f a8500210db9506e8 c464965a9703fbda
  - grid: {lambda1: 1.0e-05, lambda2: 0.1, lambda3: 0.01}
    view: null
    keys: 128d47e9ad7719cd c0ebfc6d545b9261 906abfe091683f70 667e7a02cf24cdd0 be84e87aaf078feb
  - grid: {lambda1: 0.01, lambda2: 0.01, lambda3: 0.001}
    view: null
    keys: af925c5457c763de d4e0df643a9c52ab 540ad7c311e86108 41ed684f7a19279f adfda128057e313d
  - grid: {lambda1: 0.01, lambda2: 0.003, lambda3: 0.01}
    view: null
    keys: 3726cb6e3d7e2ef7 de612a98cb1aa25e 7424e235c406bfdf e66b296f79284b94 a94ad8d35b662ef7
  - grid: {lambda1: 0.001, lambda2: 0.1, lambda3: 0.001}
    view: null
    keys: 3ac6d166fb53d1cc 01a590fb4f33b597 3cf4f0f034cd5e72 54e2eaf02c93e685 0fa5e155a13a1bbe
  - grid: {lambda1: 0.0001, lambda2: 0.01, lambda3: 0.01}
    view: null
    keys: 3cffc1e759e91ed8 f9cb9563157ab23e 3fae0354d2927e2b 6d28bbb4d1043c60 4e5ed15bb4c63cc5
  - grid: {lambda1: 1.0e-05, lambda2: 0.003, lambda3: 0.001}
    view: null
    keys: b9c704ca1b82ceef f57ee31d75bee3f6 9fc9dd73fd4d7a3b 92eab9d4a940a9cd 156a5fc098ec7991
- label: IMVTSC-MVI tuned
  method: imvtsc-mvi
  dataset: 3sources
  ratio: 0.1
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {lambda1: 1.0e-05, lambda2: 0.01, lambda3: 0.01}
    view: null
    keys: 2653bcb2eb810ff7 bfc2783beb38d245 39ba72f0b0fee701 21258127a31f528c 812d231c2f3e459d
  - grid: {lambda1: 0.0001, lambda2: 0.003, lambda3: 0.001}
    view: null
    keys: 8e73882fc98e7a0c 5032aea6b30b9ab0 e6e608575f29a09c efd4fecb6ba29b7e b0a38e7035d888d2
  - grid: {lambda1: 1.0e-05, lambda2: 0.1, lambda3: 0.01}
    view: null
    keys: ddc1d575cda9ac5c bdaf3ac82e6e16f7 ad53e7a7856e08ec 21ed79104aee8a5e ca9fc2d0a2176e39
  - grid: {lambda1: 0.01, lambda2: 0.01, lambda3: 0.001}
    view: null
    keys: 4b1230bf3cd6f1b5 b27269fcaae01414 8764c3ffc44a4c0c a7c1b57f2c2e04f5 cfdadf4080c01ca5
  - grid: {lambda1: 0.01, lambda2: 0.003, lambda3: 0.01}
    view: null
    keys: 533a5a0d2af900e7 93bcea42329a19c4 c548d4f24e8d2d94 9743f1d5fcdeedb4 869ad275804cf73d
  - grid: {lambda1: 0.001, lambda2: 0.1, lambda3: 0.001}
    view: null
    keys: 11c2a25534336692 26f9d2fbe6ae1a17 9f80b257d7f245b9 290bbbeca50c3169 f959f2d70868f047
  - grid: {lambda1: 0.0001, lambda2: 0.01, lambda3: 0.01}
    view: null
    keys: 2350516ff1e974c3 a295305d2b754c80 09e26efc53f962ae 937b5bf1e59acaad 53ac4cceda014742
  - grid: {lambda1: 1.0e-05, lambda2: 0.003, lambda3: 0.001}
    view: null
    keys: 35c0d608c4e0ba10 4b35bd67e4b79331 0f6351fed31057ca 0797a8ff5e3d77ef b9fe5be5713e2ebf
- label: IMVTSC-MVI tuned
  method: imvtsc-mvi
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 1.0e-05, lambda2: 0.01, lambda3: 0.01}
    view: null
    keys: a21fafb288835c96 df609d7a34a6c604 de6d59de0ba73d63 48bd9e6620296f31 ad0019fde9b2e538
  - grid: {lambda1: 0.0001, lambda2: 0.003, lambda3: 0.001}
    view: null
    keys: 362facf7f007f04d ea72d1e5612127b9 d1daf7d2a8ea1096 a61eddb498f1cba0 2e8fc44b2cf51120
  - grid: {lambda1: 1.0e-05, lambda2: 0.1, lambda3: 0.01}
    view: null
    keys: 804df53c7d6140f7 d11bd1bcd6cf1884 2d2024e9aa9b87ab 05fbc53b72e85003 69d1b739d9054a23
  - grid: {lambda1: 0.01, lambda2: 0.01, lambda3: 0.001}
    view: null
    keys: 72accc4cf449b034 3d5342d8a2c9e394 ace49337facc2532 48775c2d71f31f3b d9c251b8087ef6b3
  - grid: {lambda1: 0.01, lambda2: 0.003, lambda3: 0.01}
    view: null
    keys: a543eca72896e773 f7630e53b8b16f4a f025edf4a1c9e30f f5d4279a69b79633 1d7b7ac6af0c7651
  - grid: {lambda1: 0.001, lambda2: 0.1, lambda3: 0.001}
    view: null
    keys: 46234c0be167efcf c1f98086aa24b1cb adf8f239540866ff 7006742abab290dc ffdcc462117c56f5
  - grid: {lambda1: 0.0001, lambda2: 0.01, lambda3: 0.01}
    view: null
    keys: 2f873d836192f4be 95af5f2e855f1460 c22c6a1d0b632ab4 5e3454414ba0830a b951d818da9bb699
  - grid: {lambda1: 1.0e-05, lambda2: 0.003, lambda3: 0.001}
    view: null
    keys: fb2d6ae86cc94742 f90bdd2fa14be0ea 81bbe159f25cb5e0 b1a491e66c0c509a 71a760c46d8eed77
- label: IMVTSC-MVI tuned
  method: imvtsc-mvi
  dataset: 3sources
  ratio: 0.3
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {lambda1: 1.0e-05, lambda2: 0.01, lambda3: 0.01}
    view: null
    keys: 72534071350f2eff e6868124feb7e411 4ddb11be6ed77b14 e5985697394332ff b58bcfed93ebeb92
  - grid: {lambda1: 0.0001, lambda2: 0.003, lambda3: 0.001}
    view: null
    keys: 7d8fd55070b53c21 bf1bf4ed779ca96f 6788b4b116038ff8 31dc7eb53e780db1 3959a384ac09fa64
  - grid: {lambda1: 1.0e-05, lambda2: 0.1, lambda3: 0.01}
    view: null
    keys: efcb15a100434362 ab73d0c412ffbc42 da694d24d17a3298 b47f45d5ccc729f5 b7d9f5f4f3bf4347
  - grid: {lambda1: 0.01, lambda2: 0.01, lambda3: 0.001}
    view: null
    keys: 4eac954f80820cb4 1ff6136fae4ae6f4 5947e3358ebfac40 437a217ec053769c 086d3bbfd7f517d3
  - grid: {lambda1: 0.01, lambda2: 0.003, lambda3: 0.01}
    view: null
    keys: fcc59f56b270a56a 9dda78bfa24f169e f409e03d75a0ac7a 881290772f4189e6 1ebe32ef0cd32c83
  - grid: {lambda1: 0.001, lambda2: 0.1, lambda3: 0.001}
    view: null
    keys: b1c0c8dc012a4ac8 af14a863703e25b6 181c21c4d7d3f754 229dd7d0faef5d33 75088c1cb9e806d5
  - grid: {lambda1: 0.0001, lambda2: 0.01, lambda3: 0.01}
    view: null
    keys: 32be159486924f66 c87a2d3731bc9c39 f049bef0a20cf178 ffe92ff683f4fdf6 2f20ce3887291cf0
  - grid: {lambda1: 1.0e-05, lambda2: 0.003, lambda3: 0.001}
    view: null
    keys: 1d2fd9974d63ca35 1ab57a6608c09494 0809135d03c01a02 7fe39fb349749ab0 ec02cacd5ba5693d
- label: IMVTSC-MVI tuned
  method: imvtsc-mvi
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 1.0e-05, lambda2: 0.01, lambda3: 0.01}
    view: null
    keys: 2a59fc27ec53cd1b b36094fd5539997b f896aa6b6c1f42b4 9c0d93b394d0286e 53ff20f324be0fe9
  - grid: {lambda1: 0.0001, lambda2: 0.003, lambda3: 0.001}
    view: null
    keys: e16b2fae9b567e4c 6dd619742240b624 2f4496d74646ab22 4839bf9dd81c69fe ed59fe07f7981723
  - grid: {lambda1: 1.0e-05, lambda2: 0.1, lambda3: 0.01}
    view: null
    keys: c9638d089050f647 793b80f7f4e0622a 7013c0332c292ead bdb598f4de763ba9 4bd72f29835d3741
  - grid: {lambda1: 0.01, lambda2: 0.01, lambda3: 0.001}
    view: null
    keys: 6d838e36cafccfaa df74820043cdd4b0 34d8e07822338a42 cddd52c3d16be4e7 4a53aa96404f355d
  - grid: {lambda1: 0.01, lambda2: 0.003, lambda3: 0.01}
    view: null
    keys: c56e340174a45a9b f0d67e19b66ba195 06bdd9374f68fb98 7f0f8de17dfc5aab bf3d051032d19e1a
  - grid: {lambda1: 0.001, lambda2: 0.1, lambda3: 0.001}
    view: null
    keys: 323470833fe88b59 f18fe8c76e532b0a 034a41dd1908d158 932211cd2cbb94bc f75d35c044034f02
  - grid: {lambda1: 0.0001, lambda2: 0.01, lambda3: 0.01}
    view: null
    keys: 67d11c7320eeb8f4 013bf9280bc46aa6 5d7573480f927074 b279ca2a0df11181 754217f18a463585
  - grid: {lambda1: 1.0e-05, lambda2: 0.003, lambda3: 0.001}
    view: null
    keys: 3ef01dea0a3357af dbdfd7ec27c751d6 009091883721c486 fb6b70e70df4c7b2 1038cb908f538f86
- label: IMVTSC-MVI tuned
  method: imvtsc-mvi
  dataset: 3sources
  ratio: 0.5
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {lambda1: 1.0e-05, lambda2: 0.01, lambda3: 0.01}
    view: null
    keys: cb84ddb0f1ebe7b8 5b95498b89f96f0d f8168f8e8a3ad85d 5c78581218b9168a 9c4383c2b1d41cf8
  - grid: {lambda1: 0.0001, lambda2: 0.003, lambda3: 0.001}
    view: null
    keys: 04ebaf390623ca78 5854e5e09c137e30 71fa1b88466c21f4 92946c6e655efa30 ab2d86c334bd35a2
  - grid: {lambda1: 1.0e-05, lambda2: 0.1, lambda3: 0.01}
    view: null
    keys: e60044ac20fb9fcf d03581c654bd96fb cfa1166d896c10e3 9f5c7e7d0857e230 c8c78a30dad2137c
  - grid: {lambda1: 0.01, lambda2: 0.01, lambda3: 0.001}
    view: null
    keys: 7482bf07bdb49def 66307207bc185bbe dcfb5c989c1cc897 70ab98d6da8c3ccc 78a2d8fcba3e7e03
  - grid: {lambda1: 0.01, lambda2: 0.003, lambda3: 0.01}
    view: null
    keys: 5c4cab126f278fc3 6a0abdf3c31b1c64 7f655b6af24c2788 bd037c2808606272 4badac1ef38d1909
  - grid: {lambda1: 0.001, lambda2: 0.1, lambda3: 0.001}
    view: null
    keys: f9e629e54d209e37 666cf6e5d9f565be 4819f3de01872bf2 bb92e407c729cefb 32eb9c912b917642
  - grid: {lambda1: 0.0001, lambda2: 0.01, lambda3: 0.01}
    view: null
    keys: 2993d1e1ebb6d8ea 77d0e6378824e644 da393acd275968c8 f41da49c3323208f 8dd88b56ff18c7af
  - grid: {lambda1: 1.0e-05, lambda2: 0.003, lambda3: 0.001}
    view: null
    keys: 9f6277e6c2eaddc2 c6598ede332e923d 2067238c353acf5e 837bbde2e7b851e3 e9c7f94e4662bcd8
- label: IMVTSC-MVI tuned
  method: imvtsc-mvi
  dataset: 3sources
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 1.0e-05, lambda2: 0.01, lambda3: 0.01}
    view: null
    keys: afc82501a9979f5a e9aee49e051cc63f c43fba31e7d6113e 4e8b022faf044aa5 9fb01d7828a203c1
  - grid: {lambda1: 0.0001, lambda2: 0.003, lambda3: 0.001}
    view: null
    keys: fc0ddbba26bd2890 3fb243ad1a3a3df1 4d3af280c7561742 70258e22fb26cb34 691c2955faae1399
  - grid: {lambda1: 1.0e-05, lambda2: 0.1, lambda3: 0.01}
    view: null
    keys: 9232916ced0b917a c68c9ffb05d75e21 7c55dc3f941a2a6a 01e5852f786dfa94 a04a427d1039c9c0
  - grid: {lambda1: 0.01, lambda2: 0.01, lambda3: 0.001}
    view: null
    keys: aa66602f06098653 0741132211aeddca d2a36524f87c6921 788f8483e8c29d35 ab7b38d5b190a6a0
  - grid: {lambda1: 0.01, lambda2: 0.003, lambda3: 0.01}
    view: null
    keys: 06f5121ccfd75b7b a53161e008429ba1 618104f9d030fef9 262df4ee7516b2f2 de9dd4ed6c467a3a
  - grid: {lambda1: 0.001, lambda2: 0.1, lambda3: 0.001}
    view: null
    keys: c085084aab10fc48 602db195654e40d0 e8968d3b6b25c904 cd644ddfa47a1bc5 8ea6e709fa11999e
  - grid: {lambda1: 0.0001, lambda2: 0.01, lambda3: 0.01}
    view: null
    keys: 09ac8ab36b0e4b65 10930966d807461a f551937f41489de3 866df9682437a2d2 7daf6b3b17c38bfd
  - grid: {lambda1: 1.0e-05, lambda2: 0.003, lambda3: 0.001}
    view: null
    keys: 4c101f01f263ca54 91f948bfd892be36 24c702dd202dfd36 b088c8b25f5d7e91 d756b89d34ea933e
- label: MIMB tuned
  method: mimb
  dataset: bbcsport
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {beta: 0.01, lambda1: 0.01, lambda2: 0.0001, lambda3: 0.0001, r: 3}
    view: null
    keys: 948fc11fea13719f 8a37f334d237e8e3 4642e18b25dd2ebf 80abbb93d238e3f5 41f12aa57d4a438c
  - grid: {beta: 0.01, lambda1: 0.1, lambda2: 1.0e-07, lambda3: 1.0e-07, r: 2}
    view: null
    keys: 4054c723578cc8aa be9ca48407f0c835 ba66130281db4c49 e026f6316eb48942 58a7a515e7672f12
  - grid: {beta: 0.01, lambda1: 0.01, lambda2: 0.001, lambda3: 0.0001, r: 5}
    view: null
    keys: 0da9e81d8f8195d6 6ff5faf2812cc797 73be0fd2336847a5 448b04b90b275e3a 660ae5ee00c38b14
  - grid: {beta: 0.0001, lambda1: 1000.0, lambda2: 1.0e-05, lambda3: 1.0e-06, r: 2}
    view: null
    keys: ca4b182c23fa0ec5 693fcd2b295dd13c 7f950a7a8d51629d dd08de666a584150 328d781723830400
  - grid: {beta: 0.0001, lambda1: 100.0, lambda2: 1.0e-06, lambda3: 0.001, r: 6}
    view: null
    keys: 52729eb569631a97 1cc6e53cfa4d4853 356eb10520bb3898 150f62ada7f8bd55 daa88839ac8cede8
  - grid: {beta: 10000.0, lambda1: 1.0, lambda2: 0.001, lambda3: 1.0e-05, r: 3}
    view: null
    keys: e62d3b411b486123 147059de8f35d2b3 1537db85a2d6bf59 a8cb5019de9fb990 e4f0ada3e2e35e2d
  - grid: {beta: 100.0, lambda1: 0.1, lambda2: 0.0001, lambda3: 1.0e-07, r: 6}
    view: null
    keys: 096fc27cae541f62 c56b9ac847885c0a 35e44bfe31a4c654 db1f79d981d83f2d b679d245836b575d
  - grid: {beta: 100.0, lambda1: 10000.0, lambda2: 1.0e-06, lambda3: 0.0001, r: 3}
    view: null
    keys: 474d7fefb5b4dab6 2edbcf74a4d46c2c 598ec0983dd85a2c 33299a123f77307e 8186edc2cf43ddcb
- label: MIMB tuned
  method: mimb
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {beta: 0.01, lambda1: 0.01, lambda2: 0.0001, lambda3: 0.0001, r: 3}
    view: null
    keys: 9b20665eced2dff8 48640d612e160d69 c6d93b2d4c2c2717 453451195d934225 9629ca4e7b8da006
  - grid: {beta: 0.01, lambda1: 0.1, lambda2: 1.0e-07, lambda3: 1.0e-07, r: 2}
    view: null
    keys: ef8e221a3ecdd298 b0240a031902a8e8 0aebca85b88f782b 3a537f1ada297bae fa63c262ed186eba
  - grid: {beta: 0.01, lambda1: 0.01, lambda2: 0.001, lambda3: 0.0001, r: 5}
    view: null
    keys: 6100e34e0d2eb56e 81ee80bab3c68d05 47e6ebe48c709aa2 2fd2f7d75cc9eac0 acffde6e9d19ba02
  - grid: {beta: 0.0001, lambda1: 1000.0, lambda2: 1.0e-05, lambda3: 1.0e-06, r: 2}
    view: null
    keys: 7fda9ef0d242bc7f 15e8e8c0a6658182 cd0bc6c3543dc24d 82ec069a8b5ec447 03892f6022ca8900
  - grid: {beta: 0.0001, lambda1: 100.0, lambda2: 1.0e-06, lambda3: 0.001, r: 6}
    view: null
    keys: 304f353e3610cd62 c926b9cded4ed6ed a9f201a8b99c91da cf263a377c2205ae 32246037911b78bb
  - grid: {beta: 10000.0, lambda1: 1.0, lambda2: 0.001, lambda3: 1.0e-05, r: 3}
    view: null
    keys: 0c25345fe14cbd02 d2ddec74b3620ac3 84fa9a159467d52a 979c83039b72f28d cc8a7ca883661a81
  - grid: {beta: 100.0, lambda1: 0.1, lambda2: 0.0001, lambda3: 1.0e-07, r: 6}
    view: null
    keys: ecbfedb441fb735a 3e162907a50e277e 263be3bc67ea4635 88f91b79240bfb86 b19ede1de197e51e
  - grid: {beta: 100.0, lambda1: 10000.0, lambda2: 1.0e-06, lambda3: 0.0001, r: 3}
    view: null
    keys: 573f9bddc3f755fa 32ffd31e429ff78f 9e2a97bab68f6b55 b3d43c35ec2fdf4f 9000d18ce6be34bb
- label: MIMB tuned
  method: mimb
  dataset: bbcsport
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {beta: 0.01, lambda1: 0.01, lambda2: 0.0001, lambda3: 0.0001, r: 3}
    view: null
    keys: c3f8ef1643d6bf48 b5bb926f0283684d 15b9ac0975c33d37 ebf9a2cebad4d103 3a79ddc2f5fe7439
  - grid: {beta: 0.01, lambda1: 0.1, lambda2: 1.0e-07, lambda3: 1.0e-07, r: 2}
    view: null
    keys: 84a173ba6c57b718 deef81c084189d0c 6ae6b7903c66f27a 332ada7d776bb46c f39be78ee71d0b6a
  - grid: {beta: 0.01, lambda1: 0.01, lambda2: 0.001, lambda3: 0.0001, r: 5}
    view: null
    keys: 94b4d85b4372bbe9 8115184141093ed9 7272eb2426ceb285 f7413a6585bc216b e0f387adec6b098e
  - grid: {beta: 0.0001, lambda1: 1000.0, lambda2: 1.0e-05, lambda3: 1.0e-06, r: 2}
    view: null
    keys: cfa86c05aa9cac01 09a645d278e236b8 00d8e86dff720ddf 252452fc96648b12 853d2df0b61241f1
  - grid: {beta: 0.0001, lambda1: 100.0, lambda2: 1.0e-06, lambda3: 0.001, r: 6}
    view: null
    keys: 9b0ec5661796043e c6c7e1760a2827ed 09af9fdfa77dc2d6 78b990b9f69108e9 cbb705c772f4144e
  - grid: {beta: 10000.0, lambda1: 1.0, lambda2: 0.001, lambda3: 1.0e-05, r: 3}
    view: null
    keys: 1f4bdd06dc6d3f30 3d0a303489a15d2a fca800a9aca9abba 7e2c95b8e34aff0b 6ce60db2c7781c70
  - grid: {beta: 100.0, lambda1: 0.1, lambda2: 0.0001, lambda3: 1.0e-07, r: 6}
    view: null
    keys: 2fa4eae2601e40dc 1abbcbbabbcba716 883a0d0bd05ab6dd 5804b2e5dcf6bc9b 61ee15b1c22745f7
  - grid: {beta: 100.0, lambda1: 10000.0, lambda2: 1.0e-06, lambda3: 0.0001, r: 3}
    view: null
    keys: 03b77e0c60eb517f f41785c55b67e6b2 39d62364b8fc546b 97c00d21f34ca283 5cc25f975e9a7795
- label: MIMB tuned
  method: mimb
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {beta: 0.01, lambda1: 0.01, lambda2: 0.0001, lambda3: 0.0001, r: 3}
    view: null
    keys: a8805ce75af70825 c1409c11c2c8b422 fc75d054166ddda2 2def250d6480cc0c 3bb65931b3af3c41
  - grid: {beta: 0.01, lambda1: 0.1, lambda2: 1.0e-07, lambda3: 1.0e-07, r: 2}
    view: null
    keys: 825d834b9d7384fe 2d409980532fa3dc 5d6afba76fce4817 e18db25a4b4a053a d3a39d3240913fd8
  - grid: {beta: 0.01, lambda1: 0.01, lambda2: 0.001, lambda3: 0.0001, r: 5}
    view: null
    keys: 3d9ae3f630f485f1 3ee0e5c33627f7c5 fe9438cab3428805 90a27cd2dc2bf4be 787e562ee1d04b46
  - grid: {beta: 0.0001, lambda1: 1000.0, lambda2: 1.0e-05, lambda3: 1.0e-06, r: 2}
    view: null
    keys: 802d3240c4064e7c 0fa1287fba5edb92 ecaf52fd8192ebb4 33e277f34e507a34 775288a2d33e8c8c
  - grid: {beta: 0.0001, lambda1: 100.0, lambda2: 1.0e-06, lambda3: 0.001, r: 6}
    view: null
    keys: 8a742fc4d44f1732 0354b3dd9d7bbffd 9c03dd74895aa627 f2623834a4555a1e 35bec3540d21d179
  - grid: {beta: 10000.0, lambda1: 1.0, lambda2: 0.001, lambda3: 1.0e-05, r: 3}
    view: null
    keys: a1416d367034dbd6 d9c68a644d3d5976 812cc5f80cebfd3d 5b141f26b8990e00 903a9c3eb402605f
  - grid: {beta: 100.0, lambda1: 0.1, lambda2: 0.0001, lambda3: 1.0e-07, r: 6}
    view: null
    keys: 740670b89084ed58 0acf372ccf3b29b0 cd25fa263e215be2 2d4d68590460c1ed ebd21fe75665b1de
  - grid: {beta: 100.0, lambda1: 10000.0, lambda2: 1.0e-06, lambda3: 0.0001, r: 3}
    view: null
    keys: 3584905866d502cb 3683e5f33768e9f3 0352b1dd32553a5d 13b48dbc18466642 586575231d3a2370
- label: MIMB tuned
  method: mimb
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {beta: 0.01, lambda1: 0.01, lambda2: 0.0001, lambda3: 0.0001, r: 3}
    view: null
    keys: b3c18fa9a94d429e 13527a437df3250f b67866f4ee6cf265 cb267d338410a9f2 7e964bc617a0864c
  - grid: {beta: 0.01, lambda1: 0.1, lambda2: 1.0e-07, lambda3: 1.0e-07, r: 2}
    view: null
    keys: 753875ed3099a709 12f330a2937d96f4 3157d7f57643d154 1398a83077f4b960 a48acec52db489a7
  - grid: {beta: 0.01, lambda1: 0.01, lambda2: 0.001, lambda3: 0.0001, r: 5}
    view: null
    keys: b5e386b27f4bcf3f 50aa9a275acad2b0 4fc0bcc80231c633 3538babdfacd8b04 b0ecd9ab5bc1a30d
  - grid: {beta: 0.0001, lambda1: 1000.0, lambda2: 1.0e-05, lambda3: 1.0e-06, r: 2}
    view: null
    keys: 0c884bf3702312ce 95fe51102cb1dcdb f3e8ff77cfda6522 f632bac694c5c66e 63101b9a649ba7a1
  - grid: {beta: 0.0001, lambda1: 100.0, lambda2: 1.0e-06, lambda3: 0.001, r: 6}
    view: null
    keys: 6a2623b8079a34f7 bb65e4df956c13b2 8dad59b3c69c5cd7 05caff3c22ce1908 48b55fe3ee2135a8
  - grid: {beta: 10000.0, lambda1: 1.0, lambda2: 0.001, lambda3: 1.0e-05, r: 3}
    view: null
    keys: 39df5e1af745e089 91e71134fbc4670c 1dbb745ced35eb28 55119b32260e7d97 b0604b3c9e05d13c
  - grid: {beta: 100.0, lambda1: 0.1, lambda2: 0.0001, lambda3: 1.0e-07, r: 6}
    view: null
    keys: a63c139a813e6138 f6d44655898345ce 05be8d52c89f83fb 0271eeeb409b9776 6d56e885e2cdeefb
  - grid: {beta: 100.0, lambda1: 10000.0, lambda2: 1.0e-06, lambda3: 0.0001, r: 3}
    view: null
    keys: c6d316071e675d10 5258b7941cef9534 d55885fd930804b4 c487bdaea342c157 f125d2da4c6e1d29
- label: MIMB tuned
  method: mimb
  dataset: 3sources
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {beta: 0.01, lambda1: 0.01, lambda2: 0.0001, lambda3: 0.0001, r: 3}
    view: null
    keys: 147c29024126c979 c4cc16b43bafcb83 c92e5303e7acd7bd 7fda19a11c1fd866 8264a5d20569e348
  - grid: {beta: 0.01, lambda1: 0.1, lambda2: 1.0e-07, lambda3: 1.0e-07, r: 2}
    view: null
    keys: 17211ce2d34ec9f7 9e98def8b627a78a edfbf484b0959ffb 90fbf326f73e8121 916a0dc5e94a355f
  - grid: {beta: 0.01, lambda1: 0.01, lambda2: 0.001, lambda3: 0.0001, r: 5}
    view: null
    keys: 3ff62a85ea8a86ee 5fab8e8a96c8949c 8fd17ecf18544570 4291482c7acb2771 da0d7b302bac47af
  - grid: {beta: 0.0001, lambda1: 1000.0, lambda2: 1.0e-05, lambda3: 1.0e-06, r: 2}
    view: null
    keys: 5f2feda5c4405436 440bb65f935cbf52 58a96f31ee2303e7 985ee0e656ce3f7d f1791de8ea85f41b
  - grid: {beta: 0.0001, lambda1: 100.0, lambda2: 1.0e-06, lambda3: 0.001, r: 6}
    view: null
    keys: 4baeff50a2b2fad5 060b3d0a69adbf63 363c0a3169d55251 66dc8da402af031f 684f7eb84058e9a2
  - grid: {beta: 10000.0, lambda1: 1.0, lambda2: 0.001, lambda3: 1.0e-05, r: 3}
    view: null
    keys: 992ab52d513e97c7 885886215c8beea9 02eb05706c5de398 18e34971368b102e d6874938b7bacdf4
  - grid: {beta: 100.0, lambda1: 0.1, lambda2: 0.0001, lambda3: 1.0e-07, r: 6}
    view: null
    keys: c9acbc23b3fcfeb0 3973f3e8758feec6 658250f3f5af62b7 1cd40d58894f4320 8011c7575729352c
  - grid: {beta: 100.0, lambda1: 10000.0, lambda2: 1.0e-06, lambda3: 0.0001, r: 3}
    view: null
    keys: af3545e1c3021148 da8276da013fc96b b8b773c80408746c 7f91e88563dbb27a c1340a829f3bb085
- label: CoFuse tuned
  method: cofuse
  dataset: bbcsport
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {damp: true, n_neighbors: 40, whiten: true}
    view: null
    keys: eb6d2fa7245bcb68 0ceecc50cb7a7200 0943d15741e1edb2 d34a3d46065ac6f2 dad6094b6b5fe550
  - grid: {damp: false, n_neighbors: 10, whiten: false}
    view: null
    keys: 18b3c2cbb85a81c1 63becdf10bfa93b0 5bd43a35e36c9a9f 81a72fab7ec06346 178f71c30a50e466
  - grid: {damp: false, n_neighbors: 80, whiten: true}
    view: null
    keys: afa8515150a2ad4b c845bbc50fcf1f12 f6d824abdae91ac1 0de7cb6941339a58 65136df8d4fcedb4
  - grid: {damp: true, n_neighbors: 40, whiten: false}
    view: null
    keys: 24c32f9cd5c64096 aa47770cf9428614 ed8c816f9da3fee4 197f8752a0548b86 383e16fbf185b1f1
  - grid: {damp: true, n_neighbors: 10, whiten: true}
    view: null
    keys: f981a5a4d75686d2 bc7bcaf81ba20709 ac08add3eb045cf0 f229e387ffd339e3 3028d9434d95ca5b
  - grid: {damp: true, n_neighbors: 80, whiten: false}
    view: null
    keys: 85160de6c5c48ce7 0ef85f6fa5b06ac8 f06f53a783a78cb8 5908f03f2580ab45 8ccf356806fd5677
  - grid: {damp: false, n_neighbors: 40, whiten: true}
    view: null
    keys: 39befc66f0aa20fd 48c342d33d77272d 8c9b33f5ce6673bc 4743562e2eb5bfb0 a096293713856cd5
  - grid: {damp: true, n_neighbors: 80, whiten: true}
    view: null
    keys: 174381fdd59a6b1e f6d754db93f16560 a0955b7202ff81ab 042267616703102f c7e4bf0ad21582af
- label: CoFuse tuned
  method: cofuse
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {damp: true, n_neighbors: 40, whiten: true}
    view: null
    keys: 638d7c23a1194c30 4b094a3816ac58cf e2aeda4b20414023 dac026b6c9b82134 2a5dcdd7a04b4a1a
  - grid: {damp: false, n_neighbors: 10, whiten: false}
    view: null
    keys: 3c2c892915e16a96 887fe88857d5c2d7 82a1242b973e9c24 e5c4dd11f0675d85 4d23f853ae5394df
  - grid: {damp: false, n_neighbors: 80, whiten: true}
    view: null
    keys: fa8b039be2e2b8fd ae46d800627b7f7a 8bba93e10868f0ad dfc4269ac3d04ed3 9e46318b69ffde08
  - grid: {damp: true, n_neighbors: 40, whiten: false}
    view: null
    keys: 03057c0b423eb941 9918d7ae69606da2 09a20075a899f8c4 9e83cbea8a4d7493 9ddfd181e0399e54
  - grid: {damp: true, n_neighbors: 10, whiten: true}
    view: null
    keys: e0b32c3cfafe9408 2a04f98be5a6abf7 e7870f1bc7d0d360 8963437cb961c29e 8fdc6a50ae50f129
  - grid: {damp: true, n_neighbors: 80, whiten: false}
    view: null
    keys: 4165f1fc0a8bff69 7bd4b3c6e9633428 579fc9805eb974bf 78e85f01341da8a2 37161ec10a4c90c0
  - grid: {damp: false, n_neighbors: 40, whiten: true}
    view: null
    keys: af7efb9247eab942 96f1a6d3adaf7111 a975cdace0dc67b2 f4645c00efcee6ba bbc6639a6dded659
  - grid: {damp: true, n_neighbors: 80, whiten: true}
    view: null
    keys: de4ea7e0eed04054 96180093b9fd4fe3 0f390bd679d316a8 0d8da2bc91ea3609 ca3c096d04acea43
- label: CoFuse tuned
  method: cofuse
  dataset: bbcsport
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {damp: true, n_neighbors: 40, whiten: true}
    view: null
    keys: a2888bb56ce91585 ebd0bc2c3307acc7 96d97c5ec8a1bc07 cad650ba09c38319 a4171f57f6e11e20
  - grid: {damp: false, n_neighbors: 10, whiten: false}
    view: null
    keys: 49b0ac3d7fe61bcf 773a791ed49f6663 a34e1568991dad15 9ff44ba1c03bfb42 fe5fdf46e5925129
  - grid: {damp: false, n_neighbors: 80, whiten: true}
    view: null
    keys: 5d2e44af967a93fc 6ddd04b845ffd70b 21e52f7d66371de6 28b3ef5d6baae5f7 e7f1fea00f958686
  - grid: {damp: true, n_neighbors: 40, whiten: false}
    view: null
    keys: be6f5e4fb9d3e229 affeb11ae164b220 5d79e562707abac3 bd53cb8c0917617c 1326d142e48e7b99
  - grid: {damp: true, n_neighbors: 10, whiten: true}
    view: null
    keys: d0a71f03832fd497 cb6b1a53f4e78e79 6764da460326dd37 b0c6363dec7b4990 93de3eaf9d16f3c9
  - grid: {damp: true, n_neighbors: 80, whiten: false}
    view: null
    keys: 6aaec527d5e53c11 d920d4af3f7fd1d7 f91e7f933dec6445 f09ae7c82567ffbd 37af4f6855e03fa0
  - grid: {damp: false, n_neighbors: 40, whiten: true}
    view: null
    keys: fc7dee8203734f04 bf9b1cb9b3a0b5f2 1ec67bd66b0c224e d235ce86431e70f8 6b4f15dbe81e8f73
  - grid: {damp: true, n_neighbors: 80, whiten: true}
    view: null
    keys: db081d12014af2ae 4820616e819ae944 36c5d3e19553e70b 705101a286f0ad57 d19dfc5fd42dcc35
- label: CoFuse tuned
  method: cofuse
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {damp: true, n_neighbors: 40, whiten: true}
    view: null
    keys: b860962f6c2102ec c621d80dbb5ab263 68808fb5ddf69a04 ed5117a95e16bfdf f8612e9195966890
  - grid: {damp: false, n_neighbors: 10, whiten: false}
    view: null
    keys: 73ff23575f5eb937 3b1de42df8ead2a4 dde5e0673f20b0a4 2a03edc2d8a174bc f11f432825e25e57
  - grid: {damp: false, n_neighbors: 80, whiten: true}
    view: null
    keys: ec8a76ae3263b228 78d93fd17e380a44 38ec0c62a6a265e8 a81994a1631477b5 8f4ae560e115fd96
  - grid: {damp: true, n_neighbors: 40, whiten: false}
    view: null
    keys: 40e85d19b503e7a3 a30c3e7e4cadc1d8 e454f457fa6a1ed3 0feaad1fd4954b41 551cddf2e1f8e27a
  - grid: {damp: true, n_neighbors: 10, whiten: true}
    view: null
    keys: c971a345a86ebb9a c7a5fde07e429df0 888b7e25b7eb9779 5472516c2adba077 d0712ce8395be7e1
  - grid: {damp: true, n_neighbors: 80, whiten: false}
    view: null
    keys: 7df9fad57ecfe639 d3fe1c52d860cf18 1aa42ea9d5cb9883 72bb06d4539f42ea 5be7b4be8ad7bb03
  - grid: {damp: false, n_neighbors: 40, whiten: true}
    view: null
    keys: 531d8d4c12f8fb6e 3eb7961a8e8c2ec2 8bbc9f9ec1a21083 e1cb444fd3dd7120 b548c153f50f5e66
  - grid: {damp: true, n_neighbors: 80, whiten: true}
    view: null
    keys: 578b72bba53e0548 ee031c4bcda34120 2a94a72efc74c000 915ac08b7f2bd19c 68d0f778dd5131ec
- label: CoFuse tuned
  method: cofuse
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {damp: true, n_neighbors: 40, whiten: true}
    view: null
    keys: ad2bea0b7622815a be330a4b3498ce1f 94158a851a30e457 dfd35db50ebcb6fa 1dba439add57f8f0
  - grid: {damp: false, n_neighbors: 10, whiten: false}
    view: null
    keys: 401a6ab37108504d efb6b13142f85363 d7e6f0bdbe4bcd2b e501bad594276d36 b6dbc6c3b8066ad1
  - grid: {damp: false, n_neighbors: 80, whiten: true}
    view: null
    keys: 2c9ea10eaa6d79e4 e4184433c4d887f5 13ef920753bca313 d5228c26d9cb552e ce5ea40918ddbe51
  - grid: {damp: true, n_neighbors: 40, whiten: false}
    view: null
    keys: 3e8b15dea94e5ece 3898fa534df3af8a 7c7465793dbd7f57 48034c6675708e8c 631a3a73bf643642
  - grid: {damp: true, n_neighbors: 10, whiten: true}
    view: null
    keys: 0beec98f23bb3318 409c6719eff293f0 1f767ddfeb222c5b 5e668f661261a766 80c770fa88478ac0
  - grid: {damp: true, n_neighbors: 80, whiten: false}
    view: null
    keys: 94bbecadcd8f7a20 212732b1c556701b 4e738bf00c990ba6 87a8620e84a5bdbd 8adfbb9f2661329f
  - grid: {damp: false, n_neighbors: 40, whiten: true}
    view: null
    keys: c84795df82a71a07 cdf47bba2f5c52df 0bab0ee6185632f6 bf544631f70132d4 ba8c7cb6060a2c1f
  - grid: {damp: true, n_neighbors: 80, whiten: true}
    view: null
    keys: d8e461607c326c2f 35c24ab45dd3acb2 168c3b72f1aa479b a29dd5bea7c91cf3 b0b8cd87356629aa
- label: CoFuse tuned
  method: cofuse
  dataset: 3sources
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {damp: true, n_neighbors: 40, whiten: true}
    view: null
    keys: e1bbf3c3bbfc0008 2faf9e6a7f204ec7 1cc4d7e6433f00e0 586f85f51bd44df0 4d4886f4b90b0319
  - grid: {damp: false, n_neighbors: 10, whiten: false}
    view: null
    keys: 28724a400b94d1e6 cb2305b92a637618 7b94a8084f020030 34fcebb11dde136c 347e60c895711232
  - grid: {damp: false, n_neighbors: 80, whiten: true}
    view: null
    keys: 8d2043f0ad70ddca 4150597ec7a9d0fc f09aa083f5fe7f3d ae0a626f003d3162 44aa76e8c51c0674
  - grid: {damp: true, n_neighbors: 40, whiten: false}
    view: null
    keys: a5f1f1c8c68b98d2 e9bcf1ae217d405b cdfcd0053e48c98a 91f2df6f20343cae 0d49d45797f304fd
  - grid: {damp: true, n_neighbors: 10, whiten: true}
    view: null
    keys: 967adde714b48f5b e5962ba5f2a32cec 7008095e7118e370 94b31f4b070927ad b663ee3fe9a08d70
  - grid: {damp: true, n_neighbors: 80, whiten: false}
    view: null
    keys: 6f1a9ed96f36b474 614905f6387f14ed 839b14bc71ffea06 aabd50a446692cdb 5ad32703b0a2a1b6
  - grid: {damp: false, n_neighbors: 40, whiten: true}
    view: null
    keys: f31c6d606ecd32bb 409c0f7b4859375f 9a370a01518673ea 929d2f873acd993f f2438b1bba22d7d5
  - grid: {damp: true, n_neighbors: 80, whiten: true}
    view: null
    keys: 4e65fdb9e3b084bf e6649a977b23e7c1 7e5152f417aae40f 4c91546383bfe6c8 df22924b1a9809bd
