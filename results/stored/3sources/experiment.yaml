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
  3sources: {title: 3Sources, n_samples: 169, n_views: 3, n_classes: 6, sorted_by_class: false, hash: 88efcda9ba1ae1c9,
    card: 3sources, credit: 'D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles
      belong to BBC, Reuters, The Guardian; masks: Jie Wen et al.', bibtex: "@misc{data-3sources,\n  author
      = {D. Greene and P. Cunningham},\n  title = {{3Sources}},\n  howpublished = {Data set}\n}", published_as: 3sources}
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
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: &id001 {}
    view: 0
    keys: cc2b42364a28f38f d3062c432720f2d6 799447f5467ed85f 5f9eeb4d52927a19 f225b03bdf170086
  - grid: *id001
    view: 1
    keys: f54acce779a2b954 a7cef211235259a1 d6c4ce2f2cf0a571 5f1f7ca904da52fe b5075bda5f269f58
  - grid: *id001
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
  - grid: &id002 {}
    view: 0
    keys: 33fa75a4fe3077ed 4122a1cd3a0036dd 75f5d26a0ff3bb13 104779e3e621a863 5c7972a988c43f19
  - grid: *id002
    view: 1
    keys: d62cb1fd0a4034cc 45aea777c1322729 8b7215c5f6f84ab0 c3088424e665f255 ab513253f44a593f
  - grid: *id002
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
  - grid: &id003 {}
    view: 0
    keys: 0594158bfeaf6b80 19a4068fce34824e 2241abfcdeae5b29 91d5fbc68a7cd70a 1185f3b2024fc5f6
  - grid: *id003
    view: 1
    keys: 6f4b823760da32cf 0ab3918c09de2134 81481ea2f41e5014 7c36fb272445abf3 ed4d4fb2794cb133
  - grid: *id003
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
    keys: 304b800b28181b1b 4c4300cafe841729 b60b761f64fbe749 95263346cb9fd088 17b2cb88bed0519d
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
    keys: ef6d5d011f4cd8a4 e5bdc58bbdb1ae0b e770eaf2f8bb9ae4 cd5e6d55d14f29b3 216cf7b44826ddb4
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
    keys: 09f173bac5beb19a 20fc0f4277646c15 0f75a47d17f67395 98dd26537bf54555 a323a8731952f892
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
    keys: 7bddc75e404fdfc1 7899ff6029142649 9a6ce2327477fdd6 abeeef7a27ff6213 8a8f1951bb99ce60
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
    keys: 2581c96b6cf01006 a0ca3d5807f1392c 03745ea1799b812e febdb03160ba0abf a4a429f39695f849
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
    keys: 4d70fe05339c56c9 f77a4ccf1c91467c 4b871657211b440e 8b3f0dfec413cbe9 aef97f376d8938e7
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
    keys: bc6a484e535ab2f4 d9c76f4cd418fc93 6846e402934ea8a2 bae6bb001938171d 8cde4d7f777917c3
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
    keys: 240e8e433482acb5 ec1755c92c3f183a cad13e8ab480015d 4304328046fe95aa 402cd1eb3984e132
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
    keys: 03e48f14fc3e87c2 f05f0a3c24c71eaa b1a17f870c797bb6 c36f226e7f7bed74 8482d015d2895bf9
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
    keys: f9a95be0535f7290 7275de433fdb738b bad74c8115cff944 52b1e3c3849eb6ac a434351f131b395a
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
    keys: 98cc1ccf0d882848 32a81d262eddaadc d32c3a5c8daf6122 3adf79b55e467f58 499b2d1d574eb8db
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
    keys: 14a81c65a81bc6f9 28461398b430ada6 9726ca9df117ac5c d1f612d5fb7ff457 ca51825323f075df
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
    keys: 66e3af3afb707e6e c1b5d67d26d0ef49 42cea8498e0d1afc 3f053792162753a3 c2659d5df5206bdc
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
    keys: 973721955adae9ca 8ea699975b29f696 eed3319bc264da0a a5497820fc2d4bd1 440c32041ca2043b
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
    keys: 54f1b7ce4e0994c7 44578b591f3e18dc 6629241135098eea 13b99838f0af89e0 502ee1391dd28e7c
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
    keys: 6e57f56e454b4baa 2841e499ac4ef445 c39d4095121bed1d 3950ab385572d011 ad347dbbbaf1a4f6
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
    keys: 9d74a7be460fb638 7114c2970c1c9cf1 9194c6392fdd10a6 e813fa275d8b71ab f624e5ae6f1edbfb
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
    keys: b974dbe8cad9bbe1 4f1357123c968fe1 6b1206fcea4c1652 b5697c81568dde5e d9147cb817df3de4
- label: MIMB tuned
  method: mimb
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.01, lambda2: 1.0e-05}
    view: null
    keys: 1a71981fb8b6505f 00842d7ca5546364 86a168b7801c3380 ec72c77264fda524 392a0d1cf8ed1fc9
  - grid: {lambda1: 0.01, lambda2: 0.0001}
    view: null
    keys: 6e57f56e454b4baa 2841e499ac4ef445 c39d4095121bed1d 3950ab385572d011 ad347dbbbaf1a4f6
  - grid: {lambda1: 0.01, lambda2: 0.001}
    view: null
    keys: 7eaf578f8c317780 2bb53cffc3fead9c 9449cec5dc28f706 7f1bbbecde3f720e 1618d14c18daac9b
  - grid: {lambda1: 1, lambda2: 1.0e-05}
    view: null
    keys: 150be48c3bb56565 61845d45fbd9561b 8d171da5ce0c77c0 bdb0b3de5b70fb32 d0fb7d94ecf54bea
  - grid: {lambda1: 1, lambda2: 0.0001}
    view: null
    keys: 9288a3f5fff366ba 5ea2eefc15f29766 8e9bbebfb8ec414e c6530ab364b108a7 485f86a7c7e37407
  - grid: {lambda1: 1, lambda2: 0.001}
    view: null
    keys: 1ac97b9b71535165 f761091fb4946bdc baa455144d713b39 42b5b1a70ba0a212 2c4830e414698077
  - grid: {lambda1: 100.0, lambda2: 1.0e-05}
    view: null
    keys: 536419a026a582fe ccdfa8da8901c7a2 7bd12e305dab874f 1b6e99593423caa4 52bc0fc621fda8b7
  - grid: {lambda1: 100.0, lambda2: 0.0001}
    view: null
    keys: a125ac7a156142fb 0715834201910783 5559682bb3f15061 ac4d95d122fba76d 013b5ebdc227c338
  - grid: {lambda1: 100.0, lambda2: 0.001}
    view: null
    keys: 7305829341daf6bd 1775ff90d2703386 8b37c73df1dcfe00 1deb979c6c12ce31 f18a208b65b3f820
- label: MIMB tuned
  method: mimb
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.01, lambda2: 1.0e-05}
    view: null
    keys: ccd9b369cd1b2b1e 71e55e9ff594d982 d0823e3f4df72d61 480cdc06bbea2296 a8f67e3793e19a12
  - grid: {lambda1: 0.01, lambda2: 0.0001}
    view: null
    keys: 9d74a7be460fb638 7114c2970c1c9cf1 9194c6392fdd10a6 e813fa275d8b71ab f624e5ae6f1edbfb
  - grid: {lambda1: 0.01, lambda2: 0.001}
    view: null
    keys: 501aedcc8f61c45a 5cc644b2e7a87084 1bd36cc9937d04bb c8d672016e03772b 01b023b8105b802a
  - grid: {lambda1: 1, lambda2: 1.0e-05}
    view: null
    keys: a9ad49f85b8c15cc d263f9ece006120a b74843d5fa78166b 55db993857d7f555 7c68e97cb84f3db2
  - grid: {lambda1: 1, lambda2: 0.0001}
    view: null
    keys: fc875e5e9a50c083 6286ac830c5586e7 97ab98c9a5ffc828 be6d1a24a679c08b 07442d65751eb057
  - grid: {lambda1: 1, lambda2: 0.001}
    view: null
    keys: 6d149578b51a1e86 0d4f6cfff7275056 9b6101dc9f78fa61 64ca8e5c010eeb54 cd41447f3e5d1688
  - grid: {lambda1: 100.0, lambda2: 1.0e-05}
    view: null
    keys: 41e34ef51fc1a700 b960183e068705cb cb2c523e93db9a0d 60fb9e57dc7c8294 095b6dc06a2c23c3
  - grid: {lambda1: 100.0, lambda2: 0.0001}
    view: null
    keys: cf7a671ff097f500 fa9876c55ae18ab3 0eec74220d820f27 573fd7ee1cf5bf61 a85d822536d1a98e
  - grid: {lambda1: 100.0, lambda2: 0.001}
    view: null
    keys: 20e9ea3c6b74abfc 66799132d0ce56b1 cab5fdb6ffb3b581 c1b08c6f459c8737 eeca9df370ddc701
- label: MIMB tuned
  method: mimb
  dataset: 3sources
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.01, lambda2: 1.0e-05}
    view: null
    keys: 961bde7f01597473 4fa4bc9518c91c87 356cc755c57dffdf d584172b0211e076 5226e1a00f989b98
  - grid: {lambda1: 0.01, lambda2: 0.0001}
    view: null
    keys: b974dbe8cad9bbe1 4f1357123c968fe1 6b1206fcea4c1652 b5697c81568dde5e d9147cb817df3de4
  - grid: {lambda1: 0.01, lambda2: 0.001}
    view: null
    keys: a97be21143909b3a 0d1bd4ddd0408316 b199502c39d3e51a 10d712484e6e4903 aeaa12d2a59b3838
  - grid: {lambda1: 1, lambda2: 1.0e-05}
    view: null
    keys: 0f94666d8557a072 a87013f36bf03f0c eff02ce34baa6910 be9b43f65255e0c2 c0cf6c33d5cbab76
  - grid: {lambda1: 1, lambda2: 0.0001}
    view: null
    keys: b7b1aa0aa866147a 9b6b1363cb41b7b1 e6db1a5182f3418f 4d0d69001f0020da b7164a64fb04c205
  - grid: {lambda1: 1, lambda2: 0.001}
    view: null
    keys: 6a1bce997b6c630d 55562d0cb8ecca69 77b4ac96d8a15791 ca9ee21b00e29fb7 e1c3fe21f5191b3b
  - grid: {lambda1: 100.0, lambda2: 1.0e-05}
    view: null
    keys: 759ea89b270e93e4 75e82183c0a44319 93c77311fd5b108d 12014d7ded6ce203 5f2085b510266007
  - grid: {lambda1: 100.0, lambda2: 0.0001}
    view: null
    keys: 90e1e21594611859 ed80e1d2497fff7d 5ea3933a33370476 266f4ea8eaa26a22 420dfceab2366868
  - grid: {lambda1: 100.0, lambda2: 0.001}
    view: null
    keys: 956dafffc0fc932b 10f81b5a1a6d672e 669155b2c55c622a 35616202a667eeb7 a1edf014c51c06aa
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
    keys: 8a336c39815f1f64 98c711e6acf2337a f0fb52fd82c6a305 47a75b0f6fb54bec d01bd9c3a17cda15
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
    keys: 51e19da3ce3775a7 7fa6beb2699af613 b58bb98b20731d69 bd78de399714088d b56bd94cd9c4c642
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
    keys: ee83632b65ed34b5 7c7f6624ef103da7 b4ff1abe6882331e 0aa577d7c778d389 cec8a678387e65b5
