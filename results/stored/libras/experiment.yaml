format: 1
name: libras
config:
  name: libras
  datasets:
  - {name: libras, card: libras}
  protocol:
    name: absent-kernel
    ratios: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9]
    masks: generated
    shared_draw: false
    path: null
  seeds: 10
  repeats: 20
  row_order: [shuffled]
  methods:
  - {name: zf-mkkm}
  - {name: mf-mkkm}
  - {name: knn-mkkm}
  - {name: af-mkkm}
  - {name: mkkm-ik}
  - {name: amkc}
  skip_unsuitable: false
  metrics: null
  table: amkc
provenance:
  versions: {mvclust: 0.2.0.dev0, python: 3.11.7, numpy: 2.4.6, scipy: 1.17.1, scikit-learn: 1.9.1}
  platform: Linux x86_64
datasets:
  libras:
    title: Libras
    n_samples: 360
    n_views: 15
    n_classes: 15
    sorted_by_class: true
    hash: 35a5bd1a67ac27f2
    card: libras
    credit: D. B. Dias, S. M. Peres, H. H. Biscaro (UCI Libras Movement)
    bibtex: "@misc{data-libras,\n  author = {D. B. Dias and S. M. Peres and H. H. Biscaro},\n  title =
      {{Libras}},\n  howpublished = {Data set}\n}"
    published_as: libras
    kernels: [linear, 'poly:2', 'poly:3', 'poly:4', 'gaussian:1e-10', 'gaussian:1e-8', 'gaussian:1e-6',
      'gaussian:1e-4', 'gaussian:1e-2', 'gaussian:1e0', 'gaussian:1e2', 'gaussian:1e4', 'gaussian:1e6',
      'gaussian:1e8', 'gaussian:1e10']
methods:
  zf-mkkm: {title: ZF+MKKM, origin: paper, citation: 'X. Liu, M. Li, L. Wang, Y. Dou, J. Yin et al. Multiple
      kernel k-means with incomplete kernels. AAAI Conference on Artificial Intelligence, 2259-2265, 2017.',
    bibtex: "@inproceedings{liu2017multiple,\n  author = {X. Liu and M. Li and L. Wang and Y. Dou and
      J. Yin and others},\n  title = {{Multiple kernel k-means with incomplete kernels}},\n  booktitle
      = {AAAI Conference on Artificial Intelligence},\n  pages = {2259--2265},\n  year = {2017}\n}", preprocess: none}
  mf-mkkm: {title: MF+MKKM, origin: paper, citation: 'X. Liu, M. Li, L. Wang, Y. Dou, J. Yin et al. Multiple
      kernel k-means with incomplete kernels. AAAI Conference on Artificial Intelligence, 2259-2265, 2017.',
    bibtex: "@inproceedings{liu2017multiple,\n  author = {X. Liu and M. Li and L. Wang and Y. Dou and
      J. Yin and others},\n  title = {{Multiple kernel k-means with incomplete kernels}},\n  booktitle
      = {AAAI Conference on Artificial Intelligence},\n  pages = {2259--2265},\n  year = {2017}\n}", preprocess: none}
  knn-mkkm: {title: KNN+MKKM, origin: paper, citation: 'X. Liu, M. Li, L. Wang, Y. Dou, J. Yin et al.
      Multiple kernel k-means with incomplete kernels. AAAI Conference on Artificial Intelligence, 2259-2265,
      2017.', bibtex: "@inproceedings{liu2017multiple,\n  author = {X. Liu and M. Li and L. Wang and Y.
      Dou and J. Yin and others},\n  title = {{Multiple kernel k-means with incomplete kernels}},\n  booktitle
      = {AAAI Conference on Artificial Intelligence},\n  pages = {2259--2265},\n  year = {2017}\n}", preprocess: none}
  af-mkkm: {title: AF+MKKM, origin: paper, citation: 'X. Liu, M. Li, L. Wang, Y. Dou, J. Yin et al. Multiple
      kernel k-means with incomplete kernels. AAAI Conference on Artificial Intelligence, 2259-2265, 2017.',
    bibtex: "@inproceedings{liu2017multiple,\n  author = {X. Liu and M. Li and L. Wang and Y. Dou and
      J. Yin and others},\n  title = {{Multiple kernel k-means with incomplete kernels}},\n  booktitle
      = {AAAI Conference on Artificial Intelligence},\n  pages = {2259--2265},\n  year = {2017}\n}", preprocess: none}
  mkkm-ik: {title: MKKM-IK, origin: paper, citation: 'X. Liu, M. Li, L. Wang, Y. Dou, J. Yin et al. Multiple
      kernel k-means with incomplete kernels. AAAI Conference on Artificial Intelligence, 2259-2265, 2017.',
    bibtex: "@inproceedings{liu2017multiple,\n  author = {X. Liu and M. Li and L. Wang and Y. Dou and
      J. Yin and others},\n  title = {{Multiple kernel k-means with incomplete kernels}},\n  booktitle
      = {AAAI Conference on Artificial Intelligence},\n  pages = {2259--2265},\n  year = {2017}\n}", preprocess: none}
  amkc:
    title: AMKC
    origin: paper
    citation: Lingyun Xiang, Guohan Zhao, Qian Li, Gwang-Jun Kim, Osama Alfarraj, Amr Tolba. A fast and
      effective multiple kernel clustering method on incomplete data. Computers, Materials & Continua,
      67(1), 2021.
    bibtex: "@article{xiang2021amkc,\n  author = {Lingyun Xiang and Guohan Zhao and Qian Li and Gwang-Jun
      Kim and Osama Alfarraj and Amr Tolba},\n  title = {{A fast and effective multiple kernel clustering
      method on incomplete data}},\n  journal = {Computers, Materials \\& Continua},\n  volume = {67},\n
      \ number = {1},\n  year = {2021},\n  doi = {10.32604/cmc.2021.013488}\n}"
    preprocess: none
    chosen_on: [iris, seeds, libras]
cells:
- label: zf-mkkm
  method: zf-mkkm
  dataset: libras
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 51547afaed1c1680 342d399ba0f8758e 547bd47f038ea327 98c563c75779f56c 6dd8c4a994de574e 601a3dc5bfe2bed5
      78912c6e7f8fb5e0 50ce693140efc37d e92f397d5adbe1d9 32feebde8e8030ce
- label: zf-mkkm
  method: zf-mkkm
  dataset: libras
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c2a51b549738d30b dc3a56ea12e918d8 d2595f3e3d9e672f e49933bc741caaa4 ef694297e80679ea 0aacc706ca6e9a21
      d83b7f29d2f9f99f a9c214822f40fd0d 84534553701abd0e 6743876c79438e32
- label: zf-mkkm
  method: zf-mkkm
  dataset: libras
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2c689295e8d71b4c cf5c630b17467dde e8c1bebedabbbc05 6cb4acc388738d97 c4b61d9a3e31ef9f a6baf981cce8029f
      e0e545ecd308b671 5384c0875b2c89e9 64a69ad0cb344d4e 1140a9bb99367929
- label: zf-mkkm
  method: zf-mkkm
  dataset: libras
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 20214ea117ce9222 203ff54a87f0db98 9efe2d7899c6517f 3576603faeb7b9ca ab29e0c3cb9ca958 a256cb84a6eecf33
      299bda275a488a77 25d0d870a8fcc3fd 3914c08e406737ca cff8701a59db911b
- label: zf-mkkm
  method: zf-mkkm
  dataset: libras
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: d575ada19ff13f27 e8dd8c858cff7bd6 b91cffae83ee75b7 29d7c22bccf27394 9bd7099d1f156e2f f0795e0d50f4aeb6
      027ed9ef47ee5128 90239b3a8fed6a89 6f222f577bb4058b a08ce4a08008f63d
- label: zf-mkkm
  method: zf-mkkm
  dataset: libras
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 23a5cf2f2a56de09 a6ebf2a7971a5683 d00d86ce412420a8 96e5e6ade904909b 94df063b9b697123 41179ecb24872786
      859c32002cd6365a b1b5ab85056524b2 3dc54d7456428047 4b919ed4df91ba0c
- label: zf-mkkm
  method: zf-mkkm
  dataset: libras
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c7971171d451fb57 10a290cafa99ffbf dd1abd00ad61634f b9bba0b4b93ed143 5377deda7701f8ea a87928cd1ddcd3d8
      0329db00dc48279f 18d4c3ce945395cb 596988e60b6a8b81 f5508d3cae164da7
- label: zf-mkkm
  method: zf-mkkm
  dataset: libras
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3d024b0e716ac412 55181ce6e59ea77b d3de159550fe895e 08de987b8544ff84 e9fae4c1a5f8c7b2 18d8fba7b5732905
      1af7a8f86fe5c2f0 e33a20986848b713 443dbd944c6fe523 cc4e473d147d459b
- label: zf-mkkm
  method: zf-mkkm
  dataset: libras
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f31fd00650dbe8d2 9be93834dd7209f5 f282b7e21b355446 e106e5560297fb0b d7101da8ab270f80 26c1dd8da891f4b5
      2bad2769980b2bb9 f8d4b3e9cf70e3e9 2fdc2927ce969c90 10b212d2eac654da
- label: mf-mkkm
  method: mf-mkkm
  dataset: libras
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3a0ba5a7bfd3189e 7cbeb545b0f1a62a 260d52b7405b1ca6 41b2ec14671ba6c6 47d33e64cebd29c2 5f356f16922e3aa7
      1ea7d7174962df4d 5605f42f1ffd8290 b87440e7216e39ae a1145f68e1b1a714
- label: mf-mkkm
  method: mf-mkkm
  dataset: libras
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8b2fed82132d2cab e9acbf5c51d4d057 44bb477217b2ccfe 64c04f89eb91bdfa dd80e9fc2493b94a c308b144259c6645
      662540075464a341 4adac668d14c1d7b d4ff2b3a6e1dec41 c43596b4daf9c7da
- label: mf-mkkm
  method: mf-mkkm
  dataset: libras
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2146dacdd5771363 e1203d6ad932800e caf133525d608455 417bc24f28dae47c daedd6fe4bbcb812 b38368cdc19a38bf
      468c3f1268d5ffb0 6e560f551a0ea192 60dcbfcc4e21f1a2 9a75d113205b8047
- label: mf-mkkm
  method: mf-mkkm
  dataset: libras
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 37dcf01c1dfae3ae 26b4f1c654669735 103dfb5d980ce30a 19ac99a78b71c445 2ea87ac9fc784eb1 62a73477adc28305
      fffb9e28aae99701 8eeeec26ddd8f16c 7920383d05283092 a7023e5a840e6296
- label: mf-mkkm
  method: mf-mkkm
  dataset: libras
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: eb3b75866090496f ad478bb2f55e8822 a159a4f00f334278 80bb9d6b802343de de26397c8a179033 98613bb2cd536bf5
      479460cbf7f1f676 4b1d5a2d591e713b 5b46df498760098b 63f33f9cf5191146
- label: mf-mkkm
  method: mf-mkkm
  dataset: libras
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: bcd518b7cdc3bba1 901114715c605739 a0f5760c0678e073 d12fc8ae6db93bd0 30682a0e2eb83122 d06d9c542f826ed8
      2b5070a7382f4d89 1874c4cc0e566326 7867d2943928b060 93d4102f056c1849
- label: mf-mkkm
  method: mf-mkkm
  dataset: libras
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: dbccbb62814d77a6 8b26089944926d33 370bf734c1eeefc7 0d40ef16e0004031 4df3f2e6e16a99f3 ba50e94a3579b118
      e43a714faf16edc0 53b14a79a15254f8 82b64cb42f93f8c7 8c62c72bd9c18479
- label: mf-mkkm
  method: mf-mkkm
  dataset: libras
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 88f9431cab020b2a 5ea63f8e3adac4be 3c11213cb43dc000 f40dd53c42611ecb 717126557d780940 9d107bb0e8c12bb7
      32e07720951b96e8 5ebca311ccc7c7f1 8e26afd38c2ce848 591f7ef7409ced06
- label: mf-mkkm
  method: mf-mkkm
  dataset: libras
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5a814227692f61dc 0750f7abc8fec0c9 3a1fc50a09485eca dd8edecf958042bd ead162c59ea438c9 ea588e022a069cba
      9b89a8cd4a4943ac 822de35cac1d2cde 51636055e206cf04 745c47936e2bd124
- label: knn-mkkm
  method: knn-mkkm
  dataset: libras
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: cfed00714b039a0f 96bfdcdb6769b63c 0f76183ee209dd0f 72a5ddd54980798a 5aa22605e8350278 9f38bb79585afc12
      1b2554547716b9ca 92715eac6d9f1055 177a54bafbe042fc 2cbf0d63feb11e75
- label: knn-mkkm
  method: knn-mkkm
  dataset: libras
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: de5bde3490a407f1 d3933e012478d691 eebcc2582fa67d17 90774551693cb2e2 ccf7e9d17046abc9 2f4e40d3cee51d7a
      a81d9ff80d227313 ca84000beb743210 9d10f97ab0169cea 9f6858aa8d6a3899
- label: knn-mkkm
  method: knn-mkkm
  dataset: libras
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: cd57024f8738e5e0 e705f33b3ccf6146 bc936f7c091f0267 234ae98ce3ac82a4 b35326abfa307262 c001fef826bc2cbe
      6731c9f6ac39bc35 b714df7b318774ae bda69ca0c4e09494 037a638cc960d002
- label: knn-mkkm
  method: knn-mkkm
  dataset: libras
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 67b723466bd53c8c 2ffaec550e63aa57 29a07cb9c4fc455d 5b9b89890ca99214 efa68a6a65f13ea6 ad47923328a18668
      de1ec2e64e93e868 1f60afc729e1deed 47c84de544e9e01b 42455f54257b1a81
- label: knn-mkkm
  method: knn-mkkm
  dataset: libras
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ef3b4d105a836603 3beda1a1158290e3 0986ca0c8c0a485c b06861e4a6e8dafa 1489ce1481f4d8b2 26fa3e60794470b8
      0e0eb28442eb4048 7f517a6ba5e6cb83 991a3d427da0b408 1a36994be6a35fbe
- label: knn-mkkm
  method: knn-mkkm
  dataset: libras
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 94e1af31f215cbd2 173a94001847e0fa 9c52ad7b5f4e1afc 3d0e1f0c9ff6983d 579eb86f05ec7639 9f73306f08b2b522
      fc57826d5c6421e4 602d48cd97d9093b 0f2c5ab86d348e68 f11e7f182194079d
- label: knn-mkkm
  method: knn-mkkm
  dataset: libras
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f06ef501590a777e aea0f04b8e03d2ea d4dfe446f3a9b11e 75419e0cd52ca519 0c3147d99bff2b37 d7d97812c71cd59f
      60c5afc7b73eefe0 70c57406e17eb670 9b584c4a215a746a 99557f3d04fc93c1
- label: knn-mkkm
  method: knn-mkkm
  dataset: libras
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1ad73cbd3dc88702 5b5e284370194b3e fdd32e6959fd4628 e1d9175da04845ac 41204897c907f0ed 4aa12608830ddbd2
      29a363e89c08dc69 5b903987b5cd223b f4b7b21e0762476d 79fbf62cfb156111
- label: knn-mkkm
  method: knn-mkkm
  dataset: libras
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 373a0b590db97e33 dec5faed13b0904b ca18d7de605db5d3 f5a4dfe0afbcaa48 9d0e9859beb1824c 83ceff71e78b0b42
      5badca4497608397 1df53416f81e3aca b9f5b116bb2e3d51 3adfffbf8b5e4458
- label: af-mkkm
  method: af-mkkm
  dataset: libras
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c01a662ac09a401d eebfc2c50618b24d 7107f28b8aae6131 4cbf689a79dd9ac7 8910b62703b31a7c 657f20a3927eaa74
      6ab9c1f8f3781c1b 77ace367769649b7 8409464dd8f70cff 653e6ef025fe6c65
- label: af-mkkm
  method: af-mkkm
  dataset: libras
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6840758d4860fa1a fc0e70e8a3a23df3 801c8d1f98ca52b4 8b98a26019476cc5 9bb2bcf894aea1ab 9f3fa7939cf89bdb
      2fb1012c31979db6 c7fa6ef488f5a1e9 7a5e9a7a2a06c9d7 56f566b4c110a6db
- label: af-mkkm
  method: af-mkkm
  dataset: libras
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 4f94f1511341f9bb 8be659e242bf4404 8a3e45409b98caf4 e0ab5403821fc7dd 01c4ced3e42195ce ccabcf77cbaa19e4
      b9abf58441e545d1 e31069864099a03a f4c148345971b42b b4a9802897e7852b
- label: af-mkkm
  method: af-mkkm
  dataset: libras
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9e35beabfe2dc87f 57f01b0d5809f3a0 481e71fe264cfaa6 cfa9f6a39864f669 0ae282d2c8fd7ad5 0bd8daa3ec3abe4a
      a4f30f866de05247 91a9843245c5c04c 6311a4a28cf46814 384139d76117cee9
- label: af-mkkm
  method: af-mkkm
  dataset: libras
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0679d0de5dad1ca7 309b8c003f073014 58d4c1720c9f9b04 631bf4a223b80398 8887d2388b8c14b1 ef2b91efd275afca
      afca8642151d14fd e4e55bf13fd2e792 10ba33a6526d94e6 051f3b10ef5428ad
- label: af-mkkm
  method: af-mkkm
  dataset: libras
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5accdb0d877ad17b f72d93b84fad451f ea60456c4e3403ac 8d09515c968a609f 4093b62c053ba05b cc065f07d2dbee71
      c7c25ccad1af0f9c c01a604af8b2cfa7 3e11bd446711a0e4 4cb4e6c7d7d00057
- label: af-mkkm
  method: af-mkkm
  dataset: libras
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5a242c83967cdedd 8c13c78ee366e6a0 28d5d5f7c37c375b 5f9e3164257ae221 206199bdecccadf9 42947199f8875ac8
      a79814107b729ba2 5f03e24cdfe92259 e52da6d62e5c370e 61447c53d5ea536f
- label: af-mkkm
  method: af-mkkm
  dataset: libras
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 379a116039af0199 3446ccfdb5efd225 9413ab4be3c900fb ba587c885e742fc7 7122a5859e5a18d9 50f58dffae89b643
      1c00f570a73ce487 3eb898a00d8c76aa f12931cf198d3cb9 f059b59c74d1a044
- label: af-mkkm
  method: af-mkkm
  dataset: libras
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 36b09adb3decf8c6 60df653f5ae5590e d7f09efd47fb0e78 4dd9ce09118abd1b 5136c8a5ffa36b01 26f7c5914b705c02
      cb17c9dac7dfd9c9 815e5a803d7db139 4df87be0a5d3139c 1f3753332b04c2c5
- label: mkkm-ik
  method: mkkm-ik
  dataset: libras
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9077fcf08e1ed4ea 8d543ccca48c22ac 38ad948801925c92 862a7cebc27ab087 be0a792d5b308bef ab48d2240ef8c216
      d0cc5a619d919336 518d9212764b9e0a 9e51cbf7d2978331 2586204c2ba641ea
- label: mkkm-ik
  method: mkkm-ik
  dataset: libras
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7feec67f53a769a1 021c9b87a2eacea0 4c92441fd983720a da4e160dd4e7e497 e7559a1d0274eee8 24c756ba90641578
      57af9d8453a7e40b 3e1e70473dd5141c 00762f20f7abb260 41cabdbca5c24515
- label: mkkm-ik
  method: mkkm-ik
  dataset: libras
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5e8cc0ecc23a77a1 999d84df659eefa1 bb447e23fd56d2fe 4b5b1bfb6fa00f33 7cfbeb9e8900473b 5244196dd9139cd5
      80597f98a59afe05 38399c47cee6aef1 e1f9682d2cc41872 936dfd1da612773a
- label: mkkm-ik
  method: mkkm-ik
  dataset: libras
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 4b8d3022232a111a 9828a04d686f887d 0391ae992b5cc20d 2dde682d0c51a3fe 7c8e038bd9ac4c5a 8c5dca21f7d04b35
      915f9cfea019b826 20e75162b43ef47d 47374ce7631ec3a8 6a1e52c33f68a47a
- label: mkkm-ik
  method: mkkm-ik
  dataset: libras
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f4c7f6834fbde58a 2d4f3620d87c84a5 7d5114156c4b9a22 735ffdf60d7009a2 c094fe96beb2e868 9a8ef96d8ce43626
      569d423ea04938a2 6f0bfc15d7dbd23c 0d82ff3484fa53f1 95592de9fd81be9c
- label: mkkm-ik
  method: mkkm-ik
  dataset: libras
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: dcc912dec3a344ae 1e1376ae8e0815cf 110f0bd27b7527e2 5d3510961f83dd34 7cf37d4bd02a34ab ea2431a6bbda0445
      30fbbf63c2f998e6 7b23a3495b9f7e2f 42c2c0a829b3a599 0132e533dcd06194
- label: mkkm-ik
  method: mkkm-ik
  dataset: libras
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 69dea1cce8bee19e e1b7f99c297c8769 ed8d45ed3736e7e3 49c666976a1c609f 3de9cf129c53d6a9 c840ca59a15f9cf0
      e2595bba18a265e9 383af9e883823b97 0d28739d0fef2efd 26cad6d662d80aa4
- label: mkkm-ik
  method: mkkm-ik
  dataset: libras
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 99fa40c566185208 d0c4cdf93384d8aa ad4835a159a0f6df 8a0db1043aaaced7 e95313a7abf83eaa 0af1626451636a8b
      25fa0a6683fefc91 02978d2054269a02 d8ccb4bbea223ad4 d09857912be51f55
- label: mkkm-ik
  method: mkkm-ik
  dataset: libras
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f60fc76b3d2b019a 5ccdc049e09b9e7e 704abbdf745eb701 9554e92388865534 90af7386f15113d9 baf97c00f9f825e3
      5cd581306b689688 ab636bdefa6ae3c9 16008d0123e7824a 0ea502281b2e8d36
- label: amkc
  method: amkc
  dataset: libras
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f94f7648096448ef d98a8431ef7116d8 f9cfc1b21741c37e 42651272e13ac23a 6df573987bf58747 290d16e7d09ba583
      02aa559c23e952ff fc5949992bca0845 fd71117b8113f631 f3cb37e5008343a4
- label: amkc
  method: amkc
  dataset: libras
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: b2312ea8f3b1ada3 dc28bcfd78a1db3b 58a77ac4b0a3ba2d 0c39c2303eb49822 f9d6111ba9dcf43b 7e572befba6397a4
      0eaf30941bccce9f 7a84ba2273a06bd8 88cd92ffd03d29ff 53ec40609e2eb332
- label: amkc
  method: amkc
  dataset: libras
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: fe0f905456a07061 2a4049bbac00c512 69da09894a367ee7 d645f3f797b49084 c75fdf25941e0416 edc07e01bdb0131a
      8f1db295665801a1 7f6cd13a3ae730ff 4423cb5c9ef6b384 cc4f5ae7b55ab4ac
- label: amkc
  method: amkc
  dataset: libras
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ad3c1592380c0f83 cfa1f3dfe2a3ae4f 705bc35d5217eb72 d0fe13f216767d57 0ffc90dacebf5a60 ee6e5ab670e6226d
      4b83a2c985cdc64a e8e0ba516b9a202f 965f6c6be3805697 ef3f5e7414f7185e
- label: amkc
  method: amkc
  dataset: libras
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7fdfd804f7fd6298 4a68be70638bdfe3 8b7a93c5970a8fec 0c4d8a18a45da8b5 5110483a90efaaee 5cee06337c29da86
      6a2522dcdb6a2add 2ade9a016bb539d1 803de976880aea2a 7d555cb54f6ba73d
- label: amkc
  method: amkc
  dataset: libras
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 12c9607f3b38b306 fd38e6bdc737145c 1188324023920fae bfe806474c6aa685 494885d951dc1260 bc1c38ea1d3b6f96
      31c35104575c0433 589622fee55842a3 d8b337a724e82fe4 d07f21d15427e1d8
- label: amkc
  method: amkc
  dataset: libras
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 62dbe48854ec40dd aeb09b59895020aa 0fc58b4b473fe24e 754e57fafa52a182 ad4b8b5719cd4367 810b6eee2be837c9
      008b24c75c6ed72a 1a26261a93f2cadb de95d346a6401f01 da2ac6e3607918ee
- label: amkc
  method: amkc
  dataset: libras
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8ff609c1e3935129 16739a63da3fc89a b6243108fae71826 ac0917320b3acecc 2066781c9655b062 4e135b7408549d09
      19711ec76e9646b5 8eb5d22025475976 ed76fe6fd0771bef a6fed2f85a575238
- label: amkc
  method: amkc
  dataset: libras
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 80fd67308a40d830 d40104f994bebe50 eb89f4de58d42a74 019f83f05bd840e4 3df621d3c448df5e 8d52e3be7ed0204d
      2b0909ae526a42ec b6216c481d3e48e3 e7f8f8c053fc9875 61036faf571f485c
