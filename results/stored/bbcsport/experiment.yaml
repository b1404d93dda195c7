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
  - name: mimb
    label: MIMB tuned
    grid:
      lambda1: [0.01, 1, 100.0]
      lambda2: [1.0e-05, 0.0001, 0.001]
  - {name: cofuse}
  metrics: null
  table: mimb
provenance:
  versions: {mvclust: 0.1.0, python: 3.11.7, numpy: 2.4.6, scipy: 1.17.1, scikit-learn: 1.9.1}
  platform: Linux x86_64
datasets:
  bbcsport: {title: BBCSport, n_samples: 116, n_views: 4, n_classes: 5, sorted_by_class: true, hash: e4259e52807fa1ad,
    card: bbcsport, credit: 'D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles
      belong to the BBC; masks: Jie Wen et al.', bibtex: "@misc{data-bbcsport,\n  author = {D. Greene
      and P. Cunningham},\n  title = {{BBCSport}},\n  howpublished = {Data set}\n}", published_as: bbcsport}
methods:
  bsv: {title: BSV, origin: paper, citation: 'H. Zhao, H. Liu, Y. Fu. Incomplete multi-modal visual data
      grouping. IJCAI, 2016.', bibtex: "@article{zhao2016incomplete,\n  author = {H. Zhao and H. Liu and
      Y. Fu},\n  title = {{Incomplete multi-modal visual data grouping}},\n  journal = {IJCAI},\n  year
      = {2016}\n}", preprocess: unit}
  concat: {title: Concat, origin: paper, citation: 'H. Zhao, H. Liu, Y. Fu. Incomplete multi-modal visual
      data grouping. IJCAI, 2016.', bibtex: "@article{zhao2016incomplete,\n  author = {H. Zhao and H.
      Liu and Y. Fu},\n  title = {{Incomplete multi-modal visual data grouping}},\n  journal = {IJCAI},\n
      \ year = {2016}\n}", preprocess: unit}
  daimc: {title: DAIMC, origin: paper, citation: 'M. Hu, S. Chen. Doubly aligned incomplete multi-view
      clustering. IJCAI, 2018.', bibtex: "@article{hu2018doubly,\n  author = {M. Hu and S. Chen},\n  title
      = {{Doubly aligned incomplete multi-view clustering}},\n  journal = {IJCAI},\n  year = {2018}\n}",
    preprocess: unit}
  imsc-agl: {title: IMSC-AGL, origin: paper, citation: 'J. Wen, Y. Xu, H. Liu. Incomplete multiview spectral
      clustering with adaptive graph learning. IEEE Transactions on Cybernetics, 2020.', bibtex: "@article{wen2020incomplete,\n
      \ author = {J. Wen and Y. Xu and H. Liu},\n  title = {{Incomplete multiview spectral clustering
      with adaptive graph learning}},\n  journal = {IEEE Transactions on Cybernetics},\n  year = {2020}\n}",
    preprocess: unit}
  opimc: {title: OPIMC, origin: paper, citation: 'M. Hu, S. Chen. One-pass incomplete multi-view clustering.
      AAAI, 2019.', bibtex: "@article{hu2019one,\n  author = {M. Hu and S. Chen},\n  title = {{One-pass
      incomplete multi-view clustering}},\n  journal = {AAAI},\n  year = {2019}\n}", preprocess: unit}
  pic: {title: PIC, origin: paper, citation: 'H. Wang, L. Zong, B. Liu, Y. Yang, W. Zhou. Spectral perturbation
      meets incomplete multi-view data. IJCAI, 2019.', bibtex: "@article{wang2019spectral,\n  author =
      {H. Wang and L. Zong and B. Liu and Y. Yang and W. Zhou},\n  title = {{Spectral perturbation meets
      incomplete multi-view data}},\n  journal = {IJCAI},\n  year = {2019}\n}", preprocess: sample-zscore}
  gpmvc: {title: GPMVC, origin: paper, citation: 'N. Rai, S. Negi, S. Chaudhury, O. Deshmukh. Partial
      multi-view clustering using graph regularized NMF. ICPR, 2016.', bibtex: "@article{rai2016partial,\n
      \ author = {N. Rai and S. Negi and S. Chaudhury and O. Deshmukh},\n  title = {{Partial multi-view
      clustering using graph regularized NMF}},\n  journal = {ICPR},\n  year = {2016}\n}", preprocess: sum}
  ueaf: {title: UEAF, origin: paper, citation: 'J. Wen, Z. Zhang, Y. Xu, B. Zhang, L. Fei, H. Liu. Unified
      embedding alignment with missing views inferring for incomplete multi-view clustering. AAAI, 2019.',
    bibtex: "@article{wen2019unified,\n  author = {J. Wen and Z. Zhang and Y. Xu and B. Zhang and L. Fei
      and H. Liu},\n  title = {{Unified embedding alignment with missing views inferring for incomplete
      multi-view clustering}},\n  journal = {AAAI},\n  year = {2019}\n}", preprocess: unit}
  imvtsc-mvi: {title: IMVTSC-MVI, origin: paper, citation: 'J. Wen, Z. Zhang, Z. Zhang, L. Zhu, L. Fei,
      B. Zhang, Y. Xu. Unified tensor framework for incomplete multi-view clustering and missing-view
      inferring. AAAI, 2021.', bibtex: "@article{wen2021unified,\n  author = {J. Wen and Z. Zhang and
      Z. Zhang and L. Zhu and L. Fei and B. Zhang and Y. Xu},\n  title = {{Unified tensor framework for
      incomplete multi-view clustering and missing-view inferring}},\n  journal = {AAAI},\n  year = {2021}\n}",
    preprocess: unit, order_dependent: true}
  mimb: {title: MIMB, origin: paper, citation: 'H. Wang, M. Yao, others. Manifold-based incomplete multi-view
      clustering via bi-consistency guidance. IEEE Transactions on Multimedia, 2024.', bibtex: "@article{wang2024manifold,\n
      \ author = {H. Wang and M. Yao and others},\n  title = {{Manifold-based incomplete multi-view clustering
      via bi-consistency guidance}},\n  journal = {IEEE Transactions on Multimedia},\n  year = {2024}\n}",
    preprocess: unit}
  cofuse: {title: CoFuse, origin: ours, preprocess: none}
cells:
- label: bsv
  method: bsv
  dataset: bbcsport
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: &id001 {}
    view: 0
    keys: bacc14cbd2fe5417 ca0db2a8bb56f1a7 1b4522cb2285ecbb 31e3069c61c0b268 3760b374561fce5d
  - grid: *id001
    view: 1
    keys: 3ce4634e433af347 b848d5630e49d40a 5070e0ddbaefd0e5 21482e4651bb4522 9e85ab533dfde2b9
  - grid: *id001
    view: 2
    keys: fdc926d53f573250 1432051f84b19483 380ba05e39669111 0574efe56edcba21 e1b34eeacc97a17c
  - grid: *id001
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
  - grid: &id002 {}
    view: 0
    keys: 2f83ddc9a7742d38 992444fbdd0d166f 693f293fd218dc7a 5ad80a070eb1e4a6 32375f511c54aed2
  - grid: *id002
    view: 1
    keys: 6c0e522b3494fcd9 927aa37087601e6d e854e2f5297cc070 c1b4744244afc038 ddd6c1ee90f4ea51
  - grid: *id002
    view: 2
    keys: 9d4ce5b8b90c677c b66276c0be72bba2 c13a3b094d90eb04 ac9c3e716845ef6d 05d8eba141c91559
  - grid: *id002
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
  - grid: &id003 {}
    view: 0
    keys: 065c61c7149ee10c c7eced1f8207f79e 1e62e8546e502de8 17a9547bd2d902e3 a6072687a360a0a8
  - grid: *id003
    view: 1
    keys: 8b058614e13c3ae2 8faf87250c665f11 36296947bf190480 3a516440f342ecaa 13749a4fa5bd1397
  - grid: *id003
    view: 2
    keys: 1eb302f4f7847f2f 311f10a1d958b887 40931743f19d4bcd d7a7903437574696 e37c1c18982006c9
  - grid: *id003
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
    keys: 6abb3039fd39f458 89f5a68db832b5cf 882bf8f5f2d79b76 e97118ebda674ba8 6862bbb95cf9a993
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
    keys: 33a02a88827abcaa 24fe269aff36eb79 fe6e20280c38228b c41ed6a9da560729 79628c66aca52255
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
    keys: 87483abbc5041844 c7c9a7c2b49da6cf cd4c49e01ed39e49 bff9e04f6973bcaa f4b5985fc5733089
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
    keys: 5b179d8412992d71 0e8250b7e9c0af20 581d9bafc53b1eb3 2e6e80ecd731af54 81edf1573aa2e153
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
    keys: 4e68311060539cfe fcb57756748dc8b9 d7b01b4f13ed86d5 1484f81bf467c627 152f5fddc0961359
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
    keys: 7e3499dddebad482 a318b7ff2dd6f610 e6ad3cc4d0767562 986e55ea456d9694 bd85ee6614a89535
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
    keys: e7b09f4577c623d1 a650aea55a2d9043 42b5ddc143662ce0 3f59e7310723f529 9ffeeb33b5079ef8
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
    keys: fab88c6302ba4d67 2fb23c952fbe1c4e 9025a87cc0be0732 d6f739b99b2a643f 9b982be2d5f01346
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
    keys: 4946bab282433161 8bbfbadee46ef8a4 7c7b3946981986ca fbf8a3260f663233 6804991e14b6fcb2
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
    keys: 4aafbcaabef0e815 41fd94f6218b03db f3b2218cb225fd31 75f8d0cd7114c670 1869b19f8cb1b46b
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
    keys: 1cfa85271885ff3a 8b1cfc617251575d 72c0de20fa5e775d ffd97376c20b7e4a 6299932ba6908102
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
    keys: 2f2ffa033295a047 71d535d8b9e095bf 2bf7d637a1002817 0ce13e1485a5b4b7 68f79703ae9b71cc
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
    keys: 5280530003f36758 d6d07ae06f325aa7 28167517fd7ac5eb 7dbd93cab49d80c9 0ced4f5bc4f72641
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
    keys: 57c8454fae33268a fd59925249bbe107 442839ed03f38ff9 e970fbd7f7b17e94 606636f6ffcbf95f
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
    keys: 0aae003b7ee75f8e fa1b58f27dc16a7e f4105e5e9ecaf9ca f53212369c3dfbba b7a3fe4ddec0c7db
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
    keys: 803cf16d85a77ff6 e4bbe9daf10ed60f 0436bfb4d6aecdab 7307b8ab4dcc0095 d649802ca412a365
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
    keys: 8d6e4ef8e18fc641 d3356aefce477024 73424ce0c001229a 0402af8f4713181f 939572daecd7bc1f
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
    keys: 7c238f17bb875f64 9f00e6a8f0d381d2 c9aa00efb1c2bfd1 c088197c6adac975 e404164ee7c5184e
- label: MIMB tuned
  method: mimb
  dataset: bbcsport
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.01, lambda2: 1.0e-05}
    view: null
    keys: d735a0c0fb968ea0 66ab3220e246c7ea 0be88f428c2dba38 f37abe7b4db6474f 256ea857c27e9a2b
  - grid: {lambda1: 0.01, lambda2: 0.0001}
    view: null
    keys: 803cf16d85a77ff6 e4bbe9daf10ed60f 0436bfb4d6aecdab 7307b8ab4dcc0095 d649802ca412a365
  - grid: {lambda1: 0.01, lambda2: 0.001}
    view: null
    keys: 734e4f06ee457466 f7b02c262e3677e9 abb957902e6d3436 14652540f081c523 17235b724efc7e59
  - grid: {lambda1: 1, lambda2: 1.0e-05}
    view: null
    keys: 7f011c0d595c0a92 a076b48a8d0b8bf5 c494126582563035 18bbdf86c3e01056 73983185cb1045d5
  - grid: {lambda1: 1, lambda2: 0.0001}
    view: null
    keys: 435bc4bbc1859e0c 2db83ff2cb991cff 5f4014ef1fd525d3 34f031d8534f7c9f db443e056de09bc9
  - grid: {lambda1: 1, lambda2: 0.001}
    view: null
    keys: d8f938a190264e59 50247e40d4bb6973 27845b5ea979cfe1 12ee86d45de2cb0d 6803121c5b906a55
  - grid: {lambda1: 100.0, lambda2: 1.0e-05}
    view: null
    keys: 4b9b75d05dc6bef8 e434c20cd25bd044 b6e85dac988d6dd6 babacb19c33b2bf8 71365a1354af253d
  - grid: {lambda1: 100.0, lambda2: 0.0001}
    view: null
    keys: 93ef7c1f830efe18 76d2356e9587dcc4 2543fb05fbd73913 9a8a128d60f263c8 f09cea067170d659
  - grid: {lambda1: 100.0, lambda2: 0.001}
    view: null
    keys: bf3aae0801f52a80 063c86aa2258c570 5a5fa17d163ba593 dbfc124a59e23098 690e9e1b1dfd99e0
- label: MIMB tuned
  method: mimb
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.01, lambda2: 1.0e-05}
    view: null
    keys: f5f820580788c693 ded423c87578783a 60716cd6efe5a598 54a9b3c235ce0982 dad5bc4463822cdd
  - grid: {lambda1: 0.01, lambda2: 0.0001}
    view: null
    keys: 8d6e4ef8e18fc641 d3356aefce477024 73424ce0c001229a 0402af8f4713181f 939572daecd7bc1f
  - grid: {lambda1: 0.01, lambda2: 0.001}
    view: null
    keys: c3d2c408c55c5c76 60b8220f7215d524 c958e346dc33dc16 c81899672d97474d d5b582aecf858c9b
  - grid: {lambda1: 1, lambda2: 1.0e-05}
    view: null
    keys: 64a26b62644fdb43 2f9d223a41bdb778 65f6e22980f31a87 3f6a3caaffbef51c 5f56fb451722559d
  - grid: {lambda1: 1, lambda2: 0.0001}
    view: null
    keys: c466e024d9b519fd 1c573944e7955f03 584b6b0635508da9 905776fb59f87e87 a5403df1788a7747
  - grid: {lambda1: 1, lambda2: 0.001}
    view: null
    keys: d93757a3688606c8 543e30629b3f9ac9 4ca9abda70164807 cbfcae9890858607 536cabba9005d40d
  - grid: {lambda1: 100.0, lambda2: 1.0e-05}
    view: null
    keys: c2097cc943ed4b07 c9d85d59689b3164 7c12df5afa8df1a5 9d0a6c5060c9fec1 5428a2c149a240ef
  - grid: {lambda1: 100.0, lambda2: 0.0001}
    view: null
    keys: 1db952fda2ebc164 f336d66a3e4e6fed 9acf3ecc1f8ba502 703a674d7a417642 b04a4c1efc83a42f
  - grid: {lambda1: 100.0, lambda2: 0.001}
    view: null
    keys: 303b17ba84c24175 c79e59335020d08c e98b67cf90e76239 dd1341f25c7a6434 014bb121b715591a
- label: MIMB tuned
  method: mimb
  dataset: bbcsport
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.01, lambda2: 1.0e-05}
    view: null
    keys: d03c889107ddb528 81c00db1dee66fc1 f32e83e5f09e1611 603a4e34d117f8a0 d256758a96070451
  - grid: {lambda1: 0.01, lambda2: 0.0001}
    view: null
    keys: 7c238f17bb875f64 9f00e6a8f0d381d2 c9aa00efb1c2bfd1 c088197c6adac975 e404164ee7c5184e
  - grid: {lambda1: 0.01, lambda2: 0.001}
    view: null
    keys: 350f49dce0eefc51 363bce8129aecae3 8a329f391449d328 44a30ffcdbf8c98f a2b6e73cdf0720f0
  - grid: {lambda1: 1, lambda2: 1.0e-05}
    view: null
    keys: bd5672f1c57bd754 382ba80f956e450a e9238ac58583c94e 88c4c894b82b46dc 7aa4684ab7e8a7af
  - grid: {lambda1: 1, lambda2: 0.0001}
    view: null
    keys: 57845638b679ea5a 6459785ea40e7e9b 4c26e2df6ba53727 447334e279b4cd8d 3bf7b555e21ee718
  - grid: {lambda1: 1, lambda2: 0.001}
    view: null
    keys: 6e48a65b94a56b0c 29862866775b5796 8cecf86a5cddac1b 8e8c464c2dc02cbc 4fc0101bbef2d9bf
  - grid: {lambda1: 100.0, lambda2: 1.0e-05}
    view: null
    keys: 108631d8ac3738b6 11ffc0a3acd60b12 e5f27eadfec8bb69 29cf9f2d8d2c3d0e de5a759792b87336
  - grid: {lambda1: 100.0, lambda2: 0.0001}
    view: null
    keys: fad0edcd615631d5 ae85996666ba07d1 ba1cabafc869bc34 2c0b6be3e4f3f66c 1ec07dd7f81c9955
  - grid: {lambda1: 100.0, lambda2: 0.001}
    view: null
    keys: 6359b52fcd4e2de3 7b583c6dcb38de10 87cab6bda387d60b b135bcec14b90459 ea370471734639f5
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
    keys: 0d9d62910b1dc63a f916d370f69e9780 03474b00de224dd2 ce54f135d47979e7 7c286ebe7d71dda8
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
    keys: d021fd701ab0d22e 76026e09fc412ccb dab2ee29dbf903b0 7a5e9f2290c2ff6f 956f00fc39cebb0f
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
    keys: ead3944880238ef8 39f269927a0d9953 34020f09ed2ce195 1b62398f45bdf499 71f7fa5ebadcddbf
