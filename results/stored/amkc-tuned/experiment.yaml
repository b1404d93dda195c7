format: 1
name: amkc-tuned
config:
  name: amkc-tuned
  datasets:
  - {name: libras, card: libras}
  - {name: seeds, card: seeds}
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
  - {name: knn-mkkm, label: KNN+MKKM tuned, grid: paper, trials: 8, search_seeds: 1, select_per: dataset}
  - {name: af-mkkm, label: AF+MKKM tuned, grid: paper, trials: 8, search_seeds: 1, select_per: dataset}
  - {name: mkkm-ik, label: MKKM-IK tuned, grid: paper, trials: 8, search_seeds: 1, select_per: dataset}
  - {name: amkc, label: AMKC tuned, grid: paper, trials: 8, search_seeds: 1, select_per: dataset}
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
  seeds:
    title: Seeds
    n_samples: 210
    n_views: 15
    n_classes: 3
    sorted_by_class: true
    hash: 4fa7d6dcbaaea259
    card: seeds
    credit: M. Charytanowicz et al. (UCI Seeds)
    bibtex: "@misc{charytanowicz2010seeds,\n  author = {M. Charytanowicz and J. Niewczas and P. Kulczycki
      and P. Kowalski and S. Lukasik},\n  title = {{Seeds}},\n  howpublished = {UCI Machine Learning Repository},\n
      \ year = {2010},\n  doi = {10.24432/C5H30K}\n}"
    published_as: seeds
    kernels: [linear, 'poly:2', 'poly:3', 'poly:4', 'gaussian:1e-10', 'gaussian:1e-8', 'gaussian:1e-6',
      'gaussian:1e-4', 'gaussian:1e-2', 'gaussian:1e0', 'gaussian:1e2', 'gaussian:1e4', 'gaussian:1e6',
      'gaussian:1e8', 'gaussian:1e10']
methods:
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
- label: KNN+MKKM tuned
  method: knn-mkkm
  dataset: libras
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {n_neighbors: 7}
    view: null
    keys: cfed00714b039a0f 96bfdcdb6769b63c 0f76183ee209dd0f 72a5ddd54980798a 5aa22605e8350278 9f38bb79585afc12
      1b2554547716b9ca 92715eac6d9f1055 177a54bafbe042fc 2cbf0d63feb11e75
  - grid: {n_neighbors: 1}
    view: null
    keys: 2297843d93873850
  - grid: {n_neighbors: 15}
    view: null
    keys: e15e36b57b797d1f
  - grid: {n_neighbors: 5}
    view: null
    keys: 931ecdc7b8b042d8
  - grid: {n_neighbors: 30}
    view: null
    keys: 572f3daa55ff6830
  - grid: {n_neighbors: 10}
    view: null
    keys: 3e24618ae611b2c4
  - grid: {n_neighbors: 3}
    view: null
    keys: 53bf02444683458d
  - grid: {n_neighbors: 20}
    view: null
    keys: 52b2dcbd39f19f88
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: KNN+MKKM tuned
  method: knn-mkkm
  dataset: libras
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {n_neighbors: 7}
    view: null
    keys: de5bde3490a407f1 d3933e012478d691 eebcc2582fa67d17 90774551693cb2e2 ccf7e9d17046abc9 2f4e40d3cee51d7a
      a81d9ff80d227313 ca84000beb743210 9d10f97ab0169cea 9f6858aa8d6a3899
  - grid: {n_neighbors: 1}
    view: null
    keys: 5700959b18c02f53
  - grid: {n_neighbors: 15}
    view: null
    keys: 280c5cd34531eb78
  - grid: {n_neighbors: 5}
    view: null
    keys: abfa6d02336f8a63
  - grid: {n_neighbors: 30}
    view: null
    keys: 7cd3ca0744f1bbbb
  - grid: {n_neighbors: 10}
    view: null
    keys: aabd49fb08755420
  - grid: {n_neighbors: 3}
    view: null
    keys: 19f39f489c13f98c
  - grid: {n_neighbors: 20}
    view: null
    keys: dad7e284ad70b7c8
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: KNN+MKKM tuned
  method: knn-mkkm
  dataset: libras
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {n_neighbors: 7}
    view: null
    keys: cd57024f8738e5e0 e705f33b3ccf6146 bc936f7c091f0267 234ae98ce3ac82a4 b35326abfa307262 c001fef826bc2cbe
      6731c9f6ac39bc35 b714df7b318774ae bda69ca0c4e09494 037a638cc960d002
  - grid: {n_neighbors: 1}
    view: null
    keys: 0ebeedf53d5b64d3
  - grid: {n_neighbors: 15}
    view: null
    keys: 3c901381273c5bd5
  - grid: {n_neighbors: 5}
    view: null
    keys: 0533172dbbdacf02
  - grid: {n_neighbors: 30}
    view: null
    keys: e23db339461939c9
  - grid: {n_neighbors: 10}
    view: null
    keys: eb9a0b41d22b35fb
  - grid: {n_neighbors: 3}
    view: null
    keys: bfc52683a3b430a9
  - grid: {n_neighbors: 20}
    view: null
    keys: 5588429b7c2cb953
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: KNN+MKKM tuned
  method: knn-mkkm
  dataset: libras
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {n_neighbors: 7}
    view: null
    keys: 67b723466bd53c8c 2ffaec550e63aa57 29a07cb9c4fc455d 5b9b89890ca99214 efa68a6a65f13ea6 ad47923328a18668
      de1ec2e64e93e868 1f60afc729e1deed 47c84de544e9e01b 42455f54257b1a81
  - grid: {n_neighbors: 1}
    view: null
    keys: c8fc7639206b8237
  - grid: {n_neighbors: 15}
    view: null
    keys: d142371ca6ebe747
  - grid: {n_neighbors: 5}
    view: null
    keys: e4ea776a4324e42a
  - grid: {n_neighbors: 30}
    view: null
    keys: 8d1e034fbb91c1cb
  - grid: {n_neighbors: 10}
    view: null
    keys: cdea5d1e796ebffd
  - grid: {n_neighbors: 3}
    view: null
    keys: 5361bbbbc15c4948
  - grid: {n_neighbors: 20}
    view: null
    keys: 31f230e9bc9014a4
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: KNN+MKKM tuned
  method: knn-mkkm
  dataset: libras
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {n_neighbors: 7}
    view: null
    keys: ef3b4d105a836603 3beda1a1158290e3 0986ca0c8c0a485c b06861e4a6e8dafa 1489ce1481f4d8b2 26fa3e60794470b8
      0e0eb28442eb4048 7f517a6ba5e6cb83 991a3d427da0b408 1a36994be6a35fbe
  - grid: {n_neighbors: 1}
    view: null
    keys: 4ab7c64e8bf00a4e
  - grid: {n_neighbors: 15}
    view: null
    keys: a9851a92a6be995a
  - grid: {n_neighbors: 5}
    view: null
    keys: eaa089343f24d07f
  - grid: {n_neighbors: 30}
    view: null
    keys: a40f2992225b458f
  - grid: {n_neighbors: 10}
    view: null
    keys: 5f813a91bb4c68ba
  - grid: {n_neighbors: 3}
    view: null
    keys: f455b43cfcf08e17
  - grid: {n_neighbors: 20}
    view: null
    keys: 90103cccde9a9d65
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: KNN+MKKM tuned
  method: knn-mkkm
  dataset: libras
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {n_neighbors: 7}
    view: null
    keys: 94e1af31f215cbd2 173a94001847e0fa 9c52ad7b5f4e1afc 3d0e1f0c9ff6983d 579eb86f05ec7639 9f73306f08b2b522
      fc57826d5c6421e4 602d48cd97d9093b 0f2c5ab86d348e68 f11e7f182194079d
  - grid: {n_neighbors: 1}
    view: null
    keys: 82cb566323c651cc
  - grid: {n_neighbors: 15}
    view: null
    keys: ec39595f4a1f682b
  - grid: {n_neighbors: 5}
    view: null
    keys: 630d2491c099ac66
  - grid: {n_neighbors: 30}
    view: null
    keys: ded60e3994d29864
  - grid: {n_neighbors: 10}
    view: null
    keys: 4c940bb6c0b229bd
  - grid: {n_neighbors: 3}
    view: null
    keys: a20cb899e21953b5
  - grid: {n_neighbors: 20}
    view: null
    keys: d28a2d0ce13f0721
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: KNN+MKKM tuned
  method: knn-mkkm
  dataset: libras
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {n_neighbors: 7}
    view: null
    keys: f06ef501590a777e aea0f04b8e03d2ea d4dfe446f3a9b11e 75419e0cd52ca519 0c3147d99bff2b37 d7d97812c71cd59f
      60c5afc7b73eefe0 70c57406e17eb670 9b584c4a215a746a 99557f3d04fc93c1
  - grid: {n_neighbors: 1}
    view: null
    keys: c936553fcd97b27a
  - grid: {n_neighbors: 15}
    view: null
    keys: b3944d610b087d4f
  - grid: {n_neighbors: 5}
    view: null
    keys: d3c7cf6e5f527a66
  - grid: {n_neighbors: 30}
    view: null
    keys: bd8570929adf1f4f
  - grid: {n_neighbors: 10}
    view: null
    keys: 89f4fa0369a93439
  - grid: {n_neighbors: 3}
    view: null
    keys: aafb1675e8032dd0
  - grid: {n_neighbors: 20}
    view: null
    keys: 3351afed7a3d5535
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: KNN+MKKM tuned
  method: knn-mkkm
  dataset: libras
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {n_neighbors: 7}
    view: null
    keys: 1ad73cbd3dc88702 5b5e284370194b3e fdd32e6959fd4628 e1d9175da04845ac 41204897c907f0ed 4aa12608830ddbd2
      29a363e89c08dc69 5b903987b5cd223b f4b7b21e0762476d 79fbf62cfb156111
  - grid: {n_neighbors: 1}
    view: null
    keys: d73f5ef907c0973f
  - grid: {n_neighbors: 15}
    view: null
    keys: fe09535fe8ee219c
  - grid: {n_neighbors: 5}
    view: null
    keys: e17b1a120ff97477
  - grid: {n_neighbors: 30}
    view: null
    keys: ef32cb7c952b918e
  - grid: {n_neighbors: 10}
    view: null
    keys: db122a3a8e1d17f3
  - grid: {n_neighbors: 3}
    view: null
    keys: 89cbfff9e8c2eec6
  - grid: {n_neighbors: 20}
    view: null
    keys: 9ced8eef594b1190
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: KNN+MKKM tuned
  method: knn-mkkm
  dataset: libras
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {n_neighbors: 7}
    view: null
    keys: 373a0b590db97e33 dec5faed13b0904b ca18d7de605db5d3 f5a4dfe0afbcaa48 9d0e9859beb1824c 83ceff71e78b0b42
      5badca4497608397 1df53416f81e3aca b9f5b116bb2e3d51 3adfffbf8b5e4458
  - grid: {n_neighbors: 1}
    view: null
    keys: fa12822805a71df9
  - grid: {n_neighbors: 15}
    view: null
    keys: cbba9fbf7286d541
  - grid: {n_neighbors: 5}
    view: null
    keys: 40cbb62a63969cc7
  - grid: {n_neighbors: 30}
    view: null
    keys: 6136dbea590d9a48
  - grid: {n_neighbors: 10}
    view: null
    keys: face61f01bac5398
  - grid: {n_neighbors: 3}
    view: null
    keys: 5a18221c5e53df8e
  - grid: {n_neighbors: 20}
    view: null
    keys: af083806dc165b5c
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: KNN+MKKM tuned
  method: knn-mkkm
  dataset: seeds
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {n_neighbors: 7}
    view: null
    keys: 5d2e721383541f65
  - grid: {n_neighbors: 1}
    view: null
    keys: 775300c5975cc690
  - grid: {n_neighbors: 15}
    view: null
    keys: 1c76deee2b66f68e
  - grid: {n_neighbors: 5}
    view: null
    keys: f8db3eda47132126
  - grid: {n_neighbors: 30}
    view: null
    keys: 74b917c51e164cc2
  - grid: {n_neighbors: 10}
    view: null
    keys: 109b4c56f8732b8a cbf6a74b938e6689 30f37865bd00a626 057631583d45ce6d 8446d0fb86fd97ba 812ed9f9c582e29b
      1fc3c78bf2e4fb25 98ac2a063acbb813 47553323515b1aad e0b2a403d5572f6f
  - grid: {n_neighbors: 3}
    view: null
    keys: e3df894a1fdb3cdf
  - grid: {n_neighbors: 20}
    view: null
    keys: 6c6853da74e8b78c
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: KNN+MKKM tuned
  method: knn-mkkm
  dataset: seeds
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {n_neighbors: 7}
    view: null
    keys: dbeb746850a0afbb
  - grid: {n_neighbors: 1}
    view: null
    keys: 70fc247e4c171cc8
  - grid: {n_neighbors: 15}
    view: null
    keys: cfe8841dec1165d6
  - grid: {n_neighbors: 5}
    view: null
    keys: 96cd26208fdffde8
  - grid: {n_neighbors: 30}
    view: null
    keys: a684b04984a6009d
  - grid: {n_neighbors: 10}
    view: null
    keys: 75b90a7f87561020 8d2fa3f5d49af3e6 2fd16ab569a375b6 76096d15875acc22 12f00ab683218dfc 33e497e665cce34c
      6dd3d1fd9ed5e59d 54da96aed15d447f 19d95be4fc330fdb c06531a303b746b3
  - grid: {n_neighbors: 3}
    view: null
    keys: 9bfa1058f6f2ebc3
  - grid: {n_neighbors: 20}
    view: null
    keys: ab3fb52e8cc5179b
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: KNN+MKKM tuned
  method: knn-mkkm
  dataset: seeds
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {n_neighbors: 7}
    view: null
    keys: 6b053433d9dba391
  - grid: {n_neighbors: 1}
    view: null
    keys: 3211803a20c057d5
  - grid: {n_neighbors: 15}
    view: null
    keys: 269d41ad22a18126
  - grid: {n_neighbors: 5}
    view: null
    keys: e17cfbd20d259552
  - grid: {n_neighbors: 30}
    view: null
    keys: 50bab3e21165a148
  - grid: {n_neighbors: 10}
    view: null
    keys: 1bbed348cafac550 a699f6481782ee38 5281d9102824405a fff2e0f65b619fc2 c4035204f6493e32 c8cd2b33c7d7986b
      5f1813b1788ffddd 0d62255ba2b6c63a bd26942417fad50d 88f27083f70b228b
  - grid: {n_neighbors: 3}
    view: null
    keys: c7da26596502ded0
  - grid: {n_neighbors: 20}
    view: null
    keys: bacb594bb026d03e
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: KNN+MKKM tuned
  method: knn-mkkm
  dataset: seeds
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {n_neighbors: 7}
    view: null
    keys: ef1f23ea81c47e9e
  - grid: {n_neighbors: 1}
    view: null
    keys: 0f6d41b8fb2d4c2b
  - grid: {n_neighbors: 15}
    view: null
    keys: a536ea9a711f0eee
  - grid: {n_neighbors: 5}
    view: null
    keys: 46f8dd5ee6a68feb
  - grid: {n_neighbors: 30}
    view: null
    keys: ffc4bb26c4307348
  - grid: {n_neighbors: 10}
    view: null
    keys: 61a4e3db48a355d4 6c894745d2630875 25fb8feba93a7e38 5352df7545bc4e80 8d02751a88ab2386 4250591389348f25
      3b4df0c7de99acf1 083059060df2af1c 713692b625a663f6 2c160fefd711fe70
  - grid: {n_neighbors: 3}
    view: null
    keys: 8297d9567e63a629
  - grid: {n_neighbors: 20}
    view: null
    keys: 804218a0fb7ef64b
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: KNN+MKKM tuned
  method: knn-mkkm
  dataset: seeds
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {n_neighbors: 7}
    view: null
    keys: 1a3241fa58648722
  - grid: {n_neighbors: 1}
    view: null
    keys: f77455adebec1c0b
  - grid: {n_neighbors: 15}
    view: null
    keys: b20d01feab478f4f
  - grid: {n_neighbors: 5}
    view: null
    keys: a07c42152f7d8b61
  - grid: {n_neighbors: 30}
    view: null
    keys: b9404caae4c29ce9
  - grid: {n_neighbors: 10}
    view: null
    keys: c4365213e637fec8 4da3f69338b2ddb8 ea043fe5c8314f7e 9f9dec09dd8e837e a1821edee646f1a7 ca17d145d6a5ccf0
      5e5874d5eec3b6b5 9ddd43a41b99dc0a e55f2c585c2fa347 becb4966d1988d5d
  - grid: {n_neighbors: 3}
    view: null
    keys: 0d325e4738633032
  - grid: {n_neighbors: 20}
    view: null
    keys: 37da560ec008ce45
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: KNN+MKKM tuned
  method: knn-mkkm
  dataset: seeds
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {n_neighbors: 7}
    view: null
    keys: 02bf54271e0b9202
  - grid: {n_neighbors: 1}
    view: null
    keys: 2f1b6cf3c678cad3
  - grid: {n_neighbors: 15}
    view: null
    keys: 3efb3964e49842e1
  - grid: {n_neighbors: 5}
    view: null
    keys: 4d052457cd28dbdf
  - grid: {n_neighbors: 30}
    view: null
    keys: 76671687d64cf0eb
  - grid: {n_neighbors: 10}
    view: null
    keys: 3ef2044a96f38761 321fa0079bbae244 692f12fc905f6c1c 0267199ff0199c1a bb7d132f48d9e062 a20fd788961c6319
      27ec0dcb9bc2154f 215c280df7ce0e4f 4989f9b03ce98c04 a8b007070b2708f7
  - grid: {n_neighbors: 3}
    view: null
    keys: d3c7748328088e02
  - grid: {n_neighbors: 20}
    view: null
    keys: 458f7094e23b96cd
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: KNN+MKKM tuned
  method: knn-mkkm
  dataset: seeds
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {n_neighbors: 7}
    view: null
    keys: 4bc48e4b5c9cf3d1
  - grid: {n_neighbors: 1}
    view: null
    keys: 6d8006a9d2a7c4c5
  - grid: {n_neighbors: 15}
    view: null
    keys: f008795b4bac5fc8
  - grid: {n_neighbors: 5}
    view: null
    keys: 11a6ce82923578e4
  - grid: {n_neighbors: 30}
    view: null
    keys: 4e3eedc8ea4ad2a0
  - grid: {n_neighbors: 10}
    view: null
    keys: 6a627289153b5221 48f968e70eb0f5e7 944f72a360c9a9e3 92d49e72d9de3215 1df6e959c2ecd2a9 9d8bee4148a5d2c1
      ef562440e8991daa 379772ab2cbd415c 7ce3c03b0c8220a4 7f7bd744178e01bb
  - grid: {n_neighbors: 3}
    view: null
    keys: 19d7227e45e0b37d
  - grid: {n_neighbors: 20}
    view: null
    keys: 76a12b8d9d3af503
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: KNN+MKKM tuned
  method: knn-mkkm
  dataset: seeds
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {n_neighbors: 7}
    view: null
    keys: 8470ddf5770788e0
  - grid: {n_neighbors: 1}
    view: null
    keys: edcbe76d454e96ab
  - grid: {n_neighbors: 15}
    view: null
    keys: 44ef4fb4b041ef89
  - grid: {n_neighbors: 5}
    view: null
    keys: f6c88bf4062e2a0c
  - grid: {n_neighbors: 30}
    view: null
    keys: 6b1add5ddaf5be12
  - grid: {n_neighbors: 10}
    view: null
    keys: 8ab660e67cd147b0 28044258b56b8d1d 3daba3840f922c2d cd3c2609762f867c 22fa22cb5e60a550 0ff22676791efce4
      f76da0881cb919cb fbcfa69f22904c36 e650ccce36b35cc8 d263d941a915fc42
  - grid: {n_neighbors: 3}
    view: null
    keys: 37954eca1d38e832
  - grid: {n_neighbors: 20}
    view: null
    keys: 4e80003d980468d6
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: KNN+MKKM tuned
  method: knn-mkkm
  dataset: seeds
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {n_neighbors: 7}
    view: null
    keys: adb2dfeb4d4e2a97
  - grid: {n_neighbors: 1}
    view: null
    keys: 68b9785aad7a2e56
  - grid: {n_neighbors: 15}
    view: null
    keys: d9d9b0e1449f5cd8
  - grid: {n_neighbors: 5}
    view: null
    keys: 53bd1a5272d58f09
  - grid: {n_neighbors: 30}
    view: null
    keys: c5f3f8ab44aa28de
  - grid: {n_neighbors: 10}
    view: null
    keys: 32de5e1ef2263712 d7a666a45741c3c5 5b3213f95a27727c 99aef3d407e3be77 ef832310c36f2520 8b1efbfa3b8b87c8
      cae4f01f55f955be 9aaef1365e78ad18 9dbabd74c80011eb 98074834acf8ffe8
  - grid: {n_neighbors: 3}
    view: null
    keys: 5041e1571994e022
  - grid: {n_neighbors: 20}
    view: null
    keys: 3d3b221180267fb1
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: AF+MKKM tuned
  method: af-mkkm
  dataset: libras
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001}
    view: null
    keys: c01a662ac09a401d
  - grid: {delta: 1.0e-06}
    view: null
    keys: 6ab4d1960c675412
  - grid: {delta: 0.1}
    view: null
    keys: 666636f5f947db11
  - grid: {delta: 0.0001}
    view: null
    keys: 9436fb0d586a1039
  - grid: {delta: 10.0}
    view: null
    keys: 497dfe19838f9d38
  - grid: {delta: 0.01}
    view: null
    keys: cb078075a3535a5d
  - grid: {delta: 1.0e-05}
    view: null
    keys: a70e6eff48ee8eb5
  - grid: {delta: 1.0}
    view: null
    keys: 2cf5cb941cb23504 88b20f146f812d9a 0705831a5077775f e96a79e7645ed214 1e32f76613ad0ec1 cfe4d325711406ba
      ef7dfaa79bd06107 38fd8ff17c98ec09 d3f2ce5f1a4eb714 5a55de5a55330638
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: AF+MKKM tuned
  method: af-mkkm
  dataset: libras
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001}
    view: null
    keys: 6840758d4860fa1a
  - grid: {delta: 1.0e-06}
    view: null
    keys: 36752f5a7946322b
  - grid: {delta: 0.1}
    view: null
    keys: 2bc8be6af3ad879f
  - grid: {delta: 0.0001}
    view: null
    keys: 1d388411423761ad
  - grid: {delta: 10.0}
    view: null
    keys: 1d6bf5021110d931
  - grid: {delta: 0.01}
    view: null
    keys: b48a2c11d0d03cbb
  - grid: {delta: 1.0e-05}
    view: null
    keys: 2aeb3f1b73739ee6
  - grid: {delta: 1.0}
    view: null
    keys: c3ff22872ad9ccde f159f46d82bb3c27 0b55379422f13ef8 ccf46439551fc631 243f339cb194cb76 f93c13082aca7ace
      27cd2b3f3a2c3efa 1484267a07b9a9c9 d493f0b53661c521 c9937573e62ea77f
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: AF+MKKM tuned
  method: af-mkkm
  dataset: libras
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001}
    view: null
    keys: 4f94f1511341f9bb
  - grid: {delta: 1.0e-06}
    view: null
    keys: 978d35176ebecbbf
  - grid: {delta: 0.1}
    view: null
    keys: bfa0efc8aa6637af
  - grid: {delta: 0.0001}
    view: null
    keys: 27f09dce3651046e
  - grid: {delta: 10.0}
    view: null
    keys: fd12a602208b2ed0
  - grid: {delta: 0.01}
    view: null
    keys: added450648cfeef
  - grid: {delta: 1.0e-05}
    view: null
    keys: 358bbb86cbc77a47
  - grid: {delta: 1.0}
    view: null
    keys: 187a4b4a7b0c1363 8fef94f825b0e5cd 4d15d6bead72de64 c61ebbe8de3e0c93 9bf9363c9ee3b28a 4d01ac6e2e095377
      facb6b1c1c787000 a3cd776d3195118b e25d1205e8cbdc79 4e8f573e1762d75f
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: AF+MKKM tuned
  method: af-mkkm
  dataset: libras
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001}
    view: null
    keys: 9e35beabfe2dc87f
  - grid: {delta: 1.0e-06}
    view: null
    keys: 248755c35509ebac
  - grid: {delta: 0.1}
    view: null
    keys: 293464ca1324c905
  - grid: {delta: 0.0001}
    view: null
    keys: de7a0b5ddc66c002
  - grid: {delta: 10.0}
    view: null
    keys: ce862d306a8423cb
  - grid: {delta: 0.01}
    view: null
    keys: 10b6de37d4316fde
  - grid: {delta: 1.0e-05}
    view: null
    keys: b3adee1568a1f724
  - grid: {delta: 1.0}
    view: null
    keys: 20d2e3c4845dea3a a21e29f2f6206359 6a57c9ff6e9f524a 9c6b42db08c1ab2c acee4469db833c6a f2e05cb098403e48
      8dc50a3b0feb38ff 8e89cd7c72b8ada0 4d6a5ec0a904f675 a7d4a2369cb6ae94
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: AF+MKKM tuned
  method: af-mkkm
  dataset: libras
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001}
    view: null
    keys: 0679d0de5dad1ca7
  - grid: {delta: 1.0e-06}
    view: null
    keys: ce3d458c2796b102
  - grid: {delta: 0.1}
    view: null
    keys: 3c19982460ee5270
  - grid: {delta: 0.0001}
    view: null
    keys: fa2cc2a3687096a1
  - grid: {delta: 10.0}
    view: null
    keys: c07ebbe40f8a700e
  - grid: {delta: 0.01}
    view: null
    keys: e9832b13e450af83
  - grid: {delta: 1.0e-05}
    view: null
    keys: 8fed3bcce3aa3ea2
  - grid: {delta: 1.0}
    view: null
    keys: 17d42cda2d6bf648 db976ceece29206e ffe06cb420668ef3 8e57a2d7a7e03e14 9ea1abeeb5d8e111 bcd0c45e51feadbc
      be4ae30986bba29a d0d09287d4925a81 26e94e4bbbd46042 c37cd84d029a36a1
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: AF+MKKM tuned
  method: af-mkkm
  dataset: libras
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001}
    view: null
    keys: 5accdb0d877ad17b
  - grid: {delta: 1.0e-06}
    view: null
    keys: 62345ee929da799b
  - grid: {delta: 0.1}
    view: null
    keys: e1b9c3383c36ef68
  - grid: {delta: 0.0001}
    view: null
    keys: 280562d2009fc335
  - grid: {delta: 10.0}
    view: null
    keys: 4371c43fdc82c027
  - grid: {delta: 0.01}
    view: null
    keys: e3de158a13a804ac
  - grid: {delta: 1.0e-05}
    view: null
    keys: 98cfa0c50757ba69
  - grid: {delta: 1.0}
    view: null
    keys: 1cbb59fd4a474ef9 8917830f6ef7476f 6fd53dfe5dab8923 a094c2fb78e56761 ebce0835b07b9da5 4cc00f1e1eda6c02
      7129bd1e26e931b3 68820350a35948a4 ae914b1abbd7406a 7bcdef37e9c76663
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: AF+MKKM tuned
  method: af-mkkm
  dataset: libras
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001}
    view: null
    keys: 5a242c83967cdedd
  - grid: {delta: 1.0e-06}
    view: null
    keys: 176dc73f99db6abf
  - grid: {delta: 0.1}
    view: null
    keys: bf4ae6c3e2b1b8cb
  - grid: {delta: 0.0001}
    view: null
    keys: c8c4a2e973b050ab
  - grid: {delta: 10.0}
    view: null
    keys: 6b70b69abf5981d3
  - grid: {delta: 0.01}
    view: null
    keys: b47492892c72ee01
  - grid: {delta: 1.0e-05}
    view: null
    keys: 2b7e66c49ca41a48
  - grid: {delta: 1.0}
    view: null
    keys: 4040fb742f39115c ab54c0f3b96eea89 e1b81c9900d2efc8 581dd22f94d951d0 1cd0ecc22480ffc9 d5e6110357788bc4
      9fc10f8f2da81b68 cd42964b5fb3f64b cfe62feb689cdd59 3d2ee7b3b2317e7c
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: AF+MKKM tuned
  method: af-mkkm
  dataset: libras
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001}
    view: null
    keys: 379a116039af0199
  - grid: {delta: 1.0e-06}
    view: null
    keys: f76920511cbec0d4
  - grid: {delta: 0.1}
    view: null
    keys: 71dba9d427cdd6f7
  - grid: {delta: 0.0001}
    view: null
    keys: 6bf75380b9368ee6
  - grid: {delta: 10.0}
    view: null
    keys: e4783d0e78720657
  - grid: {delta: 0.01}
    view: null
    keys: 91bc29dbe5e337e0
  - grid: {delta: 1.0e-05}
    view: null
    keys: 84db7f7a4e970db9
  - grid: {delta: 1.0}
    view: null
    keys: fa2cba3cf979d1f8 88547c5b3bc440b9 49415d706a399cdf 95d4386f1df631ae f5b7c802d9fd60ce 9d1932578d098a7d
      f6a415c318c3f1aa c40fcc4c114f1ecd 1e9e8897e19a4f33 dd4170ac88d67be7
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: AF+MKKM tuned
  method: af-mkkm
  dataset: libras
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001}
    view: null
    keys: 36b09adb3decf8c6
  - grid: {delta: 1.0e-06}
    view: null
    keys: af7cd47b34545c66
  - grid: {delta: 0.1}
    view: null
    keys: 382a62c79eb13797
  - grid: {delta: 0.0001}
    view: null
    keys: efc7300a5de90a36
  - grid: {delta: 10.0}
    view: null
    keys: decd35f9727b261b
  - grid: {delta: 0.01}
    view: null
    keys: a1907f5e55209b00
  - grid: {delta: 1.0e-05}
    view: null
    keys: e8496d93155478ef
  - grid: {delta: 1.0}
    view: null
    keys: aa8676eadb67f566 8410d8bbc394643f 1e4fb2a2123cc946 2af604d66d64bd12 b08a05a5d8083c3e 338b9f5d9cff5329
      7e72b7088c4c52bd 72404122af0586af 60fac400625608d0 298da6b13c55f0da
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: AF+MKKM tuned
  method: af-mkkm
  dataset: seeds
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001}
    view: null
    keys: c86c3cc4c16c83b4
  - grid: {delta: 1.0e-06}
    view: null
    keys: b98a1e77193f0757
  - grid: {delta: 0.1}
    view: null
    keys: 9b1fc13923917d90
  - grid: {delta: 0.0001}
    view: null
    keys: be6270d4ba94faa8
  - grid: {delta: 10.0}
    view: null
    keys: 821301513ada2f87
  - grid: {delta: 0.01}
    view: null
    keys: 9be9601625ab61c6 49a6183934d40a50 ef068efc30ae1b02 e43996f6d4e0783c eaaacaf316b814e0 13516e00ca61e17c
      63dec8060f1b59f5 11308bee47d507cf 4b4631ca5dd4b70f b2ba745c698d3b97
  - grid: {delta: 1.0e-05}
    view: null
    keys: 87a4111a1077952e
  - grid: {delta: 1.0}
    view: null
    keys: e42fea27b738585c
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: AF+MKKM tuned
  method: af-mkkm
  dataset: seeds
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001}
    view: null
    keys: 24f66d41a41bc6c7
  - grid: {delta: 1.0e-06}
    view: null
    keys: 6fa8970022d77c26
  - grid: {delta: 0.1}
    view: null
    keys: 836478e6a1b2d7cb
  - grid: {delta: 0.0001}
    view: null
    keys: c98d9de7461c1be7
  - grid: {delta: 10.0}
    view: null
    keys: 62ec81cd84532272
  - grid: {delta: 0.01}
    view: null
    keys: 73e7463c1352aefd 5dde6fc95bdb9155 6157d72c83e548dc e19870460978fdda 0571d197f649f9b1 db7341dae5120dc5
      56ba47c572a5510b 86a1cffe9ce89b91 df4ea20c4104d458 2c194026228333ff
  - grid: {delta: 1.0e-05}
    view: null
    keys: f765053a25baeb4a
  - grid: {delta: 1.0}
    view: null
    keys: 0e6a864261fabb90
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: AF+MKKM tuned
  method: af-mkkm
  dataset: seeds
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001}
    view: null
    keys: c9f4d333fda86ed2
  - grid: {delta: 1.0e-06}
    view: null
    keys: fed2d51b3c010ca7
  - grid: {delta: 0.1}
    view: null
    keys: 42fd919a65cdb31f
  - grid: {delta: 0.0001}
    view: null
    keys: ee94240505beb3bd
  - grid: {delta: 10.0}
    view: null
    keys: a5d1855b37000005
  - grid: {delta: 0.01}
    view: null
    keys: 08fde46e17195183 f0e0fa2a2c0eb95a 6081997b8b4c4e92 24bedd2fe238d0b2 e7e7e4507232785b 07a8294f0fddc6a6
      4fa0fcbb288c2115 5084415431d3fbe0 a1018772cf58b939 6c996c266da653e9
  - grid: {delta: 1.0e-05}
    view: null
    keys: f83c49d756d9169b
  - grid: {delta: 1.0}
    view: null
    keys: 1430a2ac0dcca2c0
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: AF+MKKM tuned
  method: af-mkkm
  dataset: seeds
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001}
    view: null
    keys: beea95dd4fbd8cff
  - grid: {delta: 1.0e-06}
    view: null
    keys: c385ced9f2f8b8f5
  - grid: {delta: 0.1}
    view: null
    keys: 556984bed52fe81f
  - grid: {delta: 0.0001}
    view: null
    keys: 4847600e66b72dc0
  - grid: {delta: 10.0}
    view: null
    keys: f1af0a5f56a417f0
  - grid: {delta: 0.01}
    view: null
    keys: 9c72208366d62c1d b7e581dfd59f2673 504bbd0437ab14e4 fe47b06556d65a19 b3f39f1b7f903bb2 dd5a04830a6f8203
      d123a78b1d0c9aa8 44301ebdfd4066e1 0366438f15f845cb 1cbc5e8cf10ef9a7
  - grid: {delta: 1.0e-05}
    view: null
    keys: b44477aef8d2992a
  - grid: {delta: 1.0}
    view: null
    keys: c8775af42d36ea89
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: AF+MKKM tuned
  method: af-mkkm
  dataset: seeds
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001}
    view: null
    keys: 8aaee3c102a8ca44
  - grid: {delta: 1.0e-06}
    view: null
    keys: d5ed07486c71015f
  - grid: {delta: 0.1}
    view: null
    keys: d11f6295e5b72f9a
  - grid: {delta: 0.0001}
    view: null
    keys: e9489fbbacf54067
  - grid: {delta: 10.0}
    view: null
    keys: 85981ec2185a84fe
  - grid: {delta: 0.01}
    view: null
    keys: b47b962bbe56f77b 20c449ace4e40ca1 30f5bc47d16ec1d5 47cb6283eb3ce116 234a5a85e69ac98c 4189410079aa59ae
      052627637d358672 d64a8d4fd486824a 433315f2a78d9995 934cbaefb2741bb2
  - grid: {delta: 1.0e-05}
    view: null
    keys: e60b4964e26979d9
  - grid: {delta: 1.0}
    view: null
    keys: 1175db0a886bb28e
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: AF+MKKM tuned
  method: af-mkkm
  dataset: seeds
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001}
    view: null
    keys: 2cccf7f3d5abe272
  - grid: {delta: 1.0e-06}
    view: null
    keys: 2c8c6935f44ea691
  - grid: {delta: 0.1}
    view: null
    keys: 6066506cfe260392
  - grid: {delta: 0.0001}
    view: null
    keys: 2dd2a3e8e0f4067d
  - grid: {delta: 10.0}
    view: null
    keys: 1ceb1a0d96f72e91
  - grid: {delta: 0.01}
    view: null
    keys: bddb2f56f90e135f a071e26d82d16772 a2c9abf95558fd82 ea893f24b66b1aca 909061f227e23dfc a719e26045d7040c
      0c8e197d47be45d2 d5557a6982e3f457 7d67bf9ecfb1c5f7 9501a8bd84df8b27
  - grid: {delta: 1.0e-05}
    view: null
    keys: d25e2bf8c25a3344
  - grid: {delta: 1.0}
    view: null
    keys: c9504b0ea45d4b05
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: AF+MKKM tuned
  method: af-mkkm
  dataset: seeds
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001}
    view: null
    keys: b31713b842911c2d
  - grid: {delta: 1.0e-06}
    view: null
    keys: 41e217c0ec64a2dd
  - grid: {delta: 0.1}
    view: null
    keys: 79ac1828fd6901de
  - grid: {delta: 0.0001}
    view: null
    keys: a0009a22ef68bfdb
  - grid: {delta: 10.0}
    view: null
    keys: d3ff225f0d3bc345
  - grid: {delta: 0.01}
    view: null
    keys: cbc2fe79ab86b316 0c72b3e5410a87df cfa461e7b6e75491 5d15a30e985f12f9 d92e684e47e742fd 44897558ae70770d
      bae7c958c569f0ef a72dc82f87c205c4 88337d5f0c976093 89904af6e73cdc99
  - grid: {delta: 1.0e-05}
    view: null
    keys: 70a5726598ef37b6
  - grid: {delta: 1.0}
    view: null
    keys: 37722aabbf0f1ac0
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: AF+MKKM tuned
  method: af-mkkm
  dataset: seeds
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001}
    view: null
    keys: 109c1fb9688fbb14
  - grid: {delta: 1.0e-06}
    view: null
    keys: e4e96b3bc1c843ec
  - grid: {delta: 0.1}
    view: null
    keys: 4cf83d06156d6f00
  - grid: {delta: 0.0001}
    view: null
    keys: 7c5eaf38fde36502
  - grid: {delta: 10.0}
    view: null
    keys: 00e21ac9743298c4
  - grid: {delta: 0.01}
    view: null
    keys: b617f21bc6f34a9e 4e97696b10d51929 7b252b32dd253de8 6affa8a7e54f37b6 6057fda89bfda636 f38dc36847f6079c
      0c0d8c3da3f4a3ea f6babf6cf49094d7 ca61ac9f8b1516d5 66119d26de4f528d
  - grid: {delta: 1.0e-05}
    view: null
    keys: a681f92b2c6fb41c
  - grid: {delta: 1.0}
    view: null
    keys: 25c1afa2834a197a
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: AF+MKKM tuned
  method: af-mkkm
  dataset: seeds
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001}
    view: null
    keys: 5361d7e01c7069f3
  - grid: {delta: 1.0e-06}
    view: null
    keys: 2c1f04f583274ae1
  - grid: {delta: 0.1}
    view: null
    keys: 75c4010d3d566ba3
  - grid: {delta: 0.0001}
    view: null
    keys: 0635dc4262d0a013
  - grid: {delta: 10.0}
    view: null
    keys: 8d133df5cee65035
  - grid: {delta: 0.01}
    view: null
    keys: bb3f9eec263e43b2 55e0c441e01cd525 3db881d04e8af0f2 ba30367e7c6d71f3 8a312a1a633ca514 d0ada05d32eab1b8
      f122947540bb2215 6a0a97b106f5818e ab8a002c2af460ce 9b161c84664a2fe7
  - grid: {delta: 1.0e-05}
    view: null
    keys: ae303389abec7e67
  - grid: {delta: 1.0}
    view: null
    keys: a5fa0816ab278cfa
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: MKKM-IK tuned
  method: mkkm-ik
  dataset: libras
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001, fill: zero}
    view: null
    keys: 9077fcf08e1ed4ea
  - grid: {delta: 0.001, fill: knn}
    view: null
    keys: 032f14fccd091b18 6d3877b28ce64d87 d2ef750877b5957e d36b604282e6afb7 336d190aa7626386 fd0fcef6cbb94192
      11046ac9e31d2068 f5f356f0e403e1e9 69608721168aad4a ce647ed9e8082032
  - grid: {delta: 0.0001, fill: mean}
    view: null
    keys: 9503cc9bd851eb32
  - grid: {delta: 0.1, fill: knn}
    view: null
    keys: b24aa32267616ee9
  - grid: {delta: 0.01, fill: zero}
    view: null
    keys: ad51956e2aa3e3d0
  - grid: {delta: 0.001, fill: mean}
    view: null
    keys: 977eef9c34edf227
  - grid: {delta: 0.0001, fill: zero}
    view: null
    keys: cdee29273cdb9046
  - grid: {delta: 0.1, fill: mean}
    view: null
    keys: ecaf3515326c81ef
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: MKKM-IK tuned
  method: mkkm-ik
  dataset: libras
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001, fill: zero}
    view: null
    keys: 7feec67f53a769a1
  - grid: {delta: 0.001, fill: knn}
    view: null
    keys: 46299d8ac248e451 6fdc540d7dd9a1ac 7f3b9e3f2bde2cde 83873b0cb42ba603 529127d28fd10b76 4f92a10152f6dabe
      c3032a95e8d51604 022bad80a9b0c6ff 33ef80711695d2c9 4fa0ff9e2aebe941
  - grid: {delta: 0.0001, fill: mean}
    view: null
    keys: 975054093b6ae3db
  - grid: {delta: 0.1, fill: knn}
    view: null
    keys: 2e724e2180ae3392
  - grid: {delta: 0.01, fill: zero}
    view: null
    keys: 0a0eef860a663292
  - grid: {delta: 0.001, fill: mean}
    view: null
    keys: 02341abdfecac12c
  - grid: {delta: 0.0001, fill: zero}
    view: null
    keys: d1199827838dc2b7
  - grid: {delta: 0.1, fill: mean}
    view: null
    keys: edaf103874c46b23
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: MKKM-IK tuned
  method: mkkm-ik
  dataset: libras
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001, fill: zero}
    view: null
    keys: 5e8cc0ecc23a77a1
  - grid: {delta: 0.001, fill: knn}
    view: null
    keys: ef2a39683bb557da 8e3cb33dc0ccd197 553f874959296041 a8f387dc9e57b647 c8eeb6e6055858af c70175de21d1c3ee
      cf49f4fc908562fd 1e0e2806fb73fd8d 0c155b05875e646f b504b9213be3e936
  - grid: {delta: 0.0001, fill: mean}
    view: null
    keys: f83e55bc83895c21
  - grid: {delta: 0.1, fill: knn}
    view: null
    keys: ff95e93b7d24b20f
  - grid: {delta: 0.01, fill: zero}
    view: null
    keys: 692d7e12f905725f
  - grid: {delta: 0.001, fill: mean}
    view: null
    keys: 7506f85ad20a0eb7
  - grid: {delta: 0.0001, fill: zero}
    view: null
    keys: 4df1408fce3ac878
  - grid: {delta: 0.1, fill: mean}
    view: null
    keys: 8cac634c116bf0ed
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: MKKM-IK tuned
  method: mkkm-ik
  dataset: libras
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001, fill: zero}
    view: null
    keys: 4b8d3022232a111a
  - grid: {delta: 0.001, fill: knn}
    view: null
    keys: 9d5e78ca0a8edbdc ae909841b25c3e60 65e6516bb00ec41f 6a9457f4bb01af92 e7dc491033368b2e 8f97d23a834234bd
      af39f719ae021d3f 9c99ed06a2ff810e 639a26875d1be94b 42f4c4d1e6a6aa22
  - grid: {delta: 0.0001, fill: mean}
    view: null
    keys: ca5a92f6d08867a6
  - grid: {delta: 0.1, fill: knn}
    view: null
    keys: dbd430f6d6a5671c
  - grid: {delta: 0.01, fill: zero}
    view: null
    keys: 7f496fa2c5e59c91
  - grid: {delta: 0.001, fill: mean}
    view: null
    keys: 84958e3090060f5a
  - grid: {delta: 0.0001, fill: zero}
    view: null
    keys: be3ba91e3c0ca205
  - grid: {delta: 0.1, fill: mean}
    view: null
    keys: eef9df077bfb6d41
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: MKKM-IK tuned
  method: mkkm-ik
  dataset: libras
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001, fill: zero}
    view: null
    keys: f4c7f6834fbde58a
  - grid: {delta: 0.001, fill: knn}
    view: null
    keys: ecd9ca20e7aead12 4c70c6fae26f0b43 c865c64c6c85ae9c 2dd831b794a89db9 8b82288d22b86ff5 1588c69368d55dfe
      95f286bf129ca5d8 e9a2c1b945e024a2 da6056cb6c48ae87 33567a7227c39a79
  - grid: {delta: 0.0001, fill: mean}
    view: null
    keys: 57960e1f7f7172a1
  - grid: {delta: 0.1, fill: knn}
    view: null
    keys: 747359caa824fa02
  - grid: {delta: 0.01, fill: zero}
    view: null
    keys: e3e0a0838d6e53c4
  - grid: {delta: 0.001, fill: mean}
    view: null
    keys: b0019d6fe7337836
  - grid: {delta: 0.0001, fill: zero}
    view: null
    keys: 1488a9bbb9a2be4f
  - grid: {delta: 0.1, fill: mean}
    view: null
    keys: 8b84ca1d599ae77d
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: MKKM-IK tuned
  method: mkkm-ik
  dataset: libras
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001, fill: zero}
    view: null
    keys: dcc912dec3a344ae
  - grid: {delta: 0.001, fill: knn}
    view: null
    keys: b08d200f7836add7 1967062c7bfc1963 5244bf5a34580057 2b54d0baaaae157b 5c8f44a7fd621738 532093d34359881f
      99975def116b768a 4a227b18a3942ccc 592fa405242dd506 5150feb1b91552a5
  - grid: {delta: 0.0001, fill: mean}
    view: null
    keys: d708c664e9571e58
  - grid: {delta: 0.1, fill: knn}
    view: null
    keys: a488715464c2c150
  - grid: {delta: 0.01, fill: zero}
    view: null
    keys: f06d9cbad35626f3
  - grid: {delta: 0.001, fill: mean}
    view: null
    keys: 90a6099474d92647
  - grid: {delta: 0.0001, fill: zero}
    view: null
    keys: a0825e0f26b48cfa
  - grid: {delta: 0.1, fill: mean}
    view: null
    keys: 6b562f3f87a71cdc
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: MKKM-IK tuned
  method: mkkm-ik
  dataset: libras
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001, fill: zero}
    view: null
    keys: 69dea1cce8bee19e
  - grid: {delta: 0.001, fill: knn}
    view: null
    keys: 9fe1d0b917d92b0d 2201896c6cebff9c 32aa04a6b39627e6 2aa04632acd0efea 22cc25b15ef36fb0 32a4be042fe8c0c4
      8091b59e1a5cbccf 9b76290615e7e1a0 afbbddd8b3dfc164 ac94e24dbf6d6808
  - grid: {delta: 0.0001, fill: mean}
    view: null
    keys: fd302474062069b3
  - grid: {delta: 0.1, fill: knn}
    view: null
    keys: 0a882060882edab8
  - grid: {delta: 0.01, fill: zero}
    view: null
    keys: fd598fbcb6742de9
  - grid: {delta: 0.001, fill: mean}
    view: null
    keys: dff1419e376830e0
  - grid: {delta: 0.0001, fill: zero}
    view: null
    keys: 31c2f7064d84185c
  - grid: {delta: 0.1, fill: mean}
    view: null
    keys: ed3591f5eb215661
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: MKKM-IK tuned
  method: mkkm-ik
  dataset: libras
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001, fill: zero}
    view: null
    keys: 99fa40c566185208
  - grid: {delta: 0.001, fill: knn}
    view: null
    keys: 40081966eefa135c c7e0f481e007464a d89d7bfb496de3f6 754c20ad4d3fe70a 3143dbceb9e5462f c09970656f74bd69
      8e05093959b4986a 162137e17149fbae 596b0e4630443db0 d9a42ab7ba2bf319
  - grid: {delta: 0.0001, fill: mean}
    view: null
    keys: f3dc4121093b4dae
  - grid: {delta: 0.1, fill: knn}
    view: null
    keys: 96d402dd889a68b0
  - grid: {delta: 0.01, fill: zero}
    view: null
    keys: 3c34a48bf1941e07
  - grid: {delta: 0.001, fill: mean}
    view: null
    keys: 10dced999a84e179
  - grid: {delta: 0.0001, fill: zero}
    view: null
    keys: 5dc81c3d84c31de0
  - grid: {delta: 0.1, fill: mean}
    view: null
    keys: 0481810cd8a91bba
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: MKKM-IK tuned
  method: mkkm-ik
  dataset: libras
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001, fill: zero}
    view: null
    keys: f60fc76b3d2b019a
  - grid: {delta: 0.001, fill: knn}
    view: null
    keys: fe10588d9a096ea4 96f38eed2324251c ab80cc27cb0d81f2 6ccd8df788388ac0 ef1edf0bc34a4cda 14440e7f0c2bc72a
      67362dd840f45b1d 383f917cae9a7a2f dc9ecf05f0bccd74 f3e0c602db9f88d3
  - grid: {delta: 0.0001, fill: mean}
    view: null
    keys: 4c7444b7ca93d71d
  - grid: {delta: 0.1, fill: knn}
    view: null
    keys: d822819bafba65ab
  - grid: {delta: 0.01, fill: zero}
    view: null
    keys: a3a5c6b83221b362
  - grid: {delta: 0.001, fill: mean}
    view: null
    keys: 7a022f10ebaf6153
  - grid: {delta: 0.0001, fill: zero}
    view: null
    keys: e89f924dc060cc66
  - grid: {delta: 0.1, fill: mean}
    view: null
    keys: 0ae9bb0e4d3c4368
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: MKKM-IK tuned
  method: mkkm-ik
  dataset: seeds
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001, fill: zero}
    view: null
    keys: 793adc871cbd6a1d
  - grid: {delta: 0.001, fill: knn}
    view: null
    keys: cce7c1313773ef8f
  - grid: {delta: 0.0001, fill: mean}
    view: null
    keys: 8b2c481d8bdcf924
  - grid: {delta: 0.1, fill: knn}
    view: null
    keys: d83954952a911dc6
  - grid: {delta: 0.01, fill: zero}
    view: null
    keys: da17483dff5ec145 a435319473fed27d f962986bd41c7317 93d5213e9f09d86e 593972f35bf745e1 570052a3bf2968f4
      e5d050b4f47ef34e 711f81c36ea27590 88897a6ff346ddfd a2b6054c27cfb973
  - grid: {delta: 0.001, fill: mean}
    view: null
    keys: 9aa2896a73cbbc4d
  - grid: {delta: 0.0001, fill: zero}
    view: null
    keys: b847db506c5b1f2b
  - grid: {delta: 0.1, fill: mean}
    view: null
    keys: edc068e9196db9b7
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: MKKM-IK tuned
  method: mkkm-ik
  dataset: seeds
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001, fill: zero}
    view: null
    keys: 1c8923213a2c57f4
  - grid: {delta: 0.001, fill: knn}
    view: null
    keys: 1c0136fa6c47789b
  - grid: {delta: 0.0001, fill: mean}
    view: null
    keys: 5d73241b824baa3a
  - grid: {delta: 0.1, fill: knn}
    view: null
    keys: bdea64887bf3198b
  - grid: {delta: 0.01, fill: zero}
    view: null
    keys: 37e1e612f7fb3de1 17a5b65c0ff77bfd 20de964faab33f3d 0629225a617be722 820aefd8ba3a3da3 eadb74688b8a86f3
      c101bc1d27ddd633 b50e5dd1ccdc788e edf4e50b9529b2fc b30fa45d08efe5fc
  - grid: {delta: 0.001, fill: mean}
    view: null
    keys: 99c76c931a5df6a2
  - grid: {delta: 0.0001, fill: zero}
    view: null
    keys: 7175a3561c3d6c0e
  - grid: {delta: 0.1, fill: mean}
    view: null
    keys: a7ed0db5c4fa6cb8
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: MKKM-IK tuned
  method: mkkm-ik
  dataset: seeds
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001, fill: zero}
    view: null
    keys: 54de6125e4f6e351
  - grid: {delta: 0.001, fill: knn}
    view: null
    keys: 9b6c08b21036816d
  - grid: {delta: 0.0001, fill: mean}
    view: null
    keys: 56758bd214bdc0e8
  - grid: {delta: 0.1, fill: knn}
    view: null
    keys: e5dfb9245c8ef67a
  - grid: {delta: 0.01, fill: zero}
    view: null
    keys: 3f6ad5f55256c749 a71d54ec72271748 c1b190a90078e892 334900faa8491aec b6a5aae57b550959 71cf826e01a26d49
      854390579d8be8ac c9c35bb8bcf65487 55988b0465866cd5 c0d52866f7fdd590
  - grid: {delta: 0.001, fill: mean}
    view: null
    keys: a1af58a3cee54939
  - grid: {delta: 0.0001, fill: zero}
    view: null
    keys: 51b0db4011e13449
  - grid: {delta: 0.1, fill: mean}
    view: null
    keys: 857afc53c5ad78df
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: MKKM-IK tuned
  method: mkkm-ik
  dataset: seeds
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001, fill: zero}
    view: null
    keys: 203567372476f035
  - grid: {delta: 0.001, fill: knn}
    view: null
    keys: 414313f787f95ccb
  - grid: {delta: 0.0001, fill: mean}
    view: null
    keys: 1a664a259d52eca6
  - grid: {delta: 0.1, fill: knn}
    view: null
    keys: 614fbe5f20b86d7f
  - grid: {delta: 0.01, fill: zero}
    view: null
    keys: 42a67e6d39844398 07c370b0698078a4 3021763055037b91 07969449b47b10c5 a097addac110ba5c 4c4f5f812f64cad7
      f440a907df599292 3d5edb96453a1340 4e1e28914977ec2b 5ab4652af4906aae
  - grid: {delta: 0.001, fill: mean}
    view: null
    keys: ea82fa5071f0470a
  - grid: {delta: 0.0001, fill: zero}
    view: null
    keys: 928873e527f91bb4
  - grid: {delta: 0.1, fill: mean}
    view: null
    keys: 95e462685e2b7047
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: MKKM-IK tuned
  method: mkkm-ik
  dataset: seeds
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001, fill: zero}
    view: null
    keys: 0f95f9904d4aa1cd
  - grid: {delta: 0.001, fill: knn}
    view: null
    keys: 6c40f33d9506b105
  - grid: {delta: 0.0001, fill: mean}
    view: null
    keys: b8bfaa5dd85613ee
  - grid: {delta: 0.1, fill: knn}
    view: null
    keys: ed1e522043c958cf
  - grid: {delta: 0.01, fill: zero}
    view: null
    keys: c4a8139ff8e7ea56 21f351511a63fd09 9bc0f7935ad406da 624f2fe8aaa63144 182617cd21f067b9 2af73808b73e589a
      f38f88c9e318e643 c3bf8ab536bd9bf4 0d8ba6cfd624e5f5 2bc6504bfefdc31c
  - grid: {delta: 0.001, fill: mean}
    view: null
    keys: 00f13966e223049d
  - grid: {delta: 0.0001, fill: zero}
    view: null
    keys: 760012dba87a022d
  - grid: {delta: 0.1, fill: mean}
    view: null
    keys: 54922900e0cc0871
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: MKKM-IK tuned
  method: mkkm-ik
  dataset: seeds
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001, fill: zero}
    view: null
    keys: 587250cbcbb368ac
  - grid: {delta: 0.001, fill: knn}
    view: null
    keys: 22c041b1c9f5f4f8
  - grid: {delta: 0.0001, fill: mean}
    view: null
    keys: 3559359d7fb1dd3d
  - grid: {delta: 0.1, fill: knn}
    view: null
    keys: 97f61f1cfbd876a1
  - grid: {delta: 0.01, fill: zero}
    view: null
    keys: f4ed22cc7e2fb7ec d3448db059d80aa2 5e6fd4725c4aa4ef 917e58d1d7f7749d 5b76f7385a70492e 4afecfc945ae86cf
      38a4c1cb7c6622a4 15809eb28490e6b7 adccb459e8871e3d e80c5a0386a0eb49
  - grid: {delta: 0.001, fill: mean}
    view: null
    keys: 2e56f8871982b9b8
  - grid: {delta: 0.0001, fill: zero}
    view: null
    keys: 47dffeef028bed1b
  - grid: {delta: 0.1, fill: mean}
    view: null
    keys: 7982be4e83cccea2
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: MKKM-IK tuned
  method: mkkm-ik
  dataset: seeds
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001, fill: zero}
    view: null
    keys: 6e57f629a5ce4979
  - grid: {delta: 0.001, fill: knn}
    view: null
    keys: 698282eedc60fba6
  - grid: {delta: 0.0001, fill: mean}
    view: null
    keys: 4616bc62d52bdab4
  - grid: {delta: 0.1, fill: knn}
    view: null
    keys: b4d7fad645f95959
  - grid: {delta: 0.01, fill: zero}
    view: null
    keys: cbc0d54f502bcf95 9fba4c243e1c140c 0ed7f8a871520bfb 60534ab77a989c7b bff16a8aad1cf132 579378dc7fc6c8bf
      f58446f9e3b9aa75 555ce5ca3fd54892 525dc4eae5a08a03 bd7be2f1059f4ddf
  - grid: {delta: 0.001, fill: mean}
    view: null
    keys: a3f9431cf622a867
  - grid: {delta: 0.0001, fill: zero}
    view: null
    keys: f1aa277fff673150
  - grid: {delta: 0.1, fill: mean}
    view: null
    keys: ecfed82809acf129
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: MKKM-IK tuned
  method: mkkm-ik
  dataset: seeds
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001, fill: zero}
    view: null
    keys: 7117e08774104762
  - grid: {delta: 0.001, fill: knn}
    view: null
    keys: 2f3d423024cb765f
  - grid: {delta: 0.0001, fill: mean}
    view: null
    keys: 14615044b943d559
  - grid: {delta: 0.1, fill: knn}
    view: null
    keys: 28a526f30dc4b5e1
  - grid: {delta: 0.01, fill: zero}
    view: null
    keys: 4ef962225e15e7f0 0a50dfabb230eb1e 7aa9b21cae8bcab8 96600c4f95d3a5d7 a771a9b38ab1e2e8 15c8c35bd13e6538
      7e51463682cbdb35 7fbef71e4ef6c41b 46d1327e0c4485c5 fb2134014f1a940e
  - grid: {delta: 0.001, fill: mean}
    view: null
    keys: 99bbc60b17a28e74
  - grid: {delta: 0.0001, fill: zero}
    view: null
    keys: 39e6e8f0a8ba83cc
  - grid: {delta: 0.1, fill: mean}
    view: null
    keys: 0c2c6c31ab159027
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: MKKM-IK tuned
  method: mkkm-ik
  dataset: seeds
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001, fill: zero}
    view: null
    keys: 9baacd41aaad9aaa
  - grid: {delta: 0.001, fill: knn}
    view: null
    keys: 10858ad97c91c19a
  - grid: {delta: 0.0001, fill: mean}
    view: null
    keys: 738a5238ef8cf422
  - grid: {delta: 0.1, fill: knn}
    view: null
    keys: e6b4282fa28ca437
  - grid: {delta: 0.01, fill: zero}
    view: null
    keys: bcf4301d0e0a9da5 2fb5582bdf8b4ac4 22598249cbb197f6 fc9951313539ed46 95b6c991babadbce 7aca1f5c60e2224b
      6d8397a3eac616d0 7211fae93de975ad b4b2e684080590b0 7da22edf5cc52a18
  - grid: {delta: 0.001, fill: mean}
    view: null
    keys: 873f8d2fb362f311
  - grid: {delta: 0.0001, fill: zero}
    view: null
    keys: 14c2d3f4a5a54331
  - grid: {delta: 0.1, fill: mean}
    view: null
    keys: 80eadb9815e4cdb0
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: AMKC tuned
  method: amkc
  dataset: libras
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {C: 1.0, delta: 0.001}
    view: null
    keys: f94f7648096448ef
  - grid: {C: 0.01, delta: 0.0001}
    view: null
    keys: b9a2ff4d191f2604
  - grid: {C: 0.0001, delta: 0.01}
    view: null
    keys: c6688728f4216d91
  - grid: {C: 100.0, delta: 0.0001}
    view: null
    keys: 536ae114e8b0359a
  - grid: {C: 1.0, delta: 0.1}
    view: null
    keys: f870004ceffdb207
  - grid: {C: 0.01, delta: 0.001}
    view: null
    keys: 21620475d38557a7 97247c3986bc3254 04ffda4bd2d74c79 1fad9bf8d7a7a648 f8f291355a7f53e9 f0623b980718ef97
      5a96f2efc8895c15 46f2c37bdde787bd 611f5fae8c199bae 896577f084e10286
  - grid: {C: 0.0001, delta: 0.1}
    view: null
    keys: 8a35c290c86974e4
  - grid: {C: 100.0, delta: 0.001}
    view: null
    keys: 9404480ef52f032c
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: AMKC tuned
  method: amkc
  dataset: libras
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {C: 1.0, delta: 0.001}
    view: null
    keys: b2312ea8f3b1ada3
  - grid: {C: 0.01, delta: 0.0001}
    view: null
    keys: 07ca4b4daee43829
  - grid: {C: 0.0001, delta: 0.01}
    view: null
    keys: 58bf8c234f685e25
  - grid: {C: 100.0, delta: 0.0001}
    view: null
    keys: cb348d485d25981c
  - grid: {C: 1.0, delta: 0.1}
    view: null
    keys: f6619a91083a3113
  - grid: {C: 0.01, delta: 0.001}
    view: null
    keys: 7146833b49ff922b f1a9a3a065248af2 21d8c8fb33bfc8f3 2d0d29e87f242a71 e11dbbb3be98b66f 955dc590edd962c3
      0edb340167eaaa93 c73022f1691450e4 85b3a4a8d9864f1c ad27f4876af5d742
  - grid: {C: 0.0001, delta: 0.1}
    view: null
    keys: b814a89d5d4413dc
  - grid: {C: 100.0, delta: 0.001}
    view: null
    keys: 7bec2e63bcfb7716
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: AMKC tuned
  method: amkc
  dataset: libras
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {C: 1.0, delta: 0.001}
    view: null
    keys: fe0f905456a07061
  - grid: {C: 0.01, delta: 0.0001}
    view: null
    keys: 7e2764c43bb1332f
  - grid: {C: 0.0001, delta: 0.01}
    view: null
    keys: 4d93e58c29344577
  - grid: {C: 100.0, delta: 0.0001}
    view: null
    keys: d88f1827e7621504
  - grid: {C: 1.0, delta: 0.1}
    view: null
    keys: c2dff985bca7c0e7
  - grid: {C: 0.01, delta: 0.001}
    view: null
    keys: 21f574a3e79088eb 84c8b4dc54466302 342e5e8f535d4500 66919f7ca0cc550c fa03cb4775c0a935 c66cd087fd3177c2
      ebba74755ca3961e 8080b64c002ea5a4 0a2e23d26de5161a 524e2eff6b0c28b7
  - grid: {C: 0.0001, delta: 0.1}
    view: null
    keys: dcf73689dc2c286c
  - grid: {C: 100.0, delta: 0.001}
    view: null
    keys: fd6be23cbb83bfdf
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: AMKC tuned
  method: amkc
  dataset: libras
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {C: 1.0, delta: 0.001}
    view: null
    keys: ad3c1592380c0f83
  - grid: {C: 0.01, delta: 0.0001}
    view: null
    keys: 62b1bb2399aee454
  - grid: {C: 0.0001, delta: 0.01}
    view: null
    keys: 3266ea77e6d8b39c
  - grid: {C: 100.0, delta: 0.0001}
    view: null
    keys: b9c9c0801f49b843
  - grid: {C: 1.0, delta: 0.1}
    view: null
    keys: 100abb5a18492ebe
  - grid: {C: 0.01, delta: 0.001}
    view: null
    keys: 38a8a0e5ea9e5129 5e7772c428a30982 3bd23f700431fe5d d008e8c9dfbf0e52 b70b4803ffc47b20 97741c77960e8924
      edf9a33b47ed1936 403a716ab13685ce 7ad2e317c6c80b76 adc8d01412a75f9f
  - grid: {C: 0.0001, delta: 0.1}
    view: null
    keys: 499b647d7d793752
  - grid: {C: 100.0, delta: 0.001}
    view: null
    keys: ff857b24309c17d7
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: AMKC tuned
  method: amkc
  dataset: libras
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {C: 1.0, delta: 0.001}
    view: null
    keys: 7fdfd804f7fd6298
  - grid: {C: 0.01, delta: 0.0001}
    view: null
    keys: 968bb6e79f1dd718
  - grid: {C: 0.0001, delta: 0.01}
    view: null
    keys: dd22384b2b56ccfd
  - grid: {C: 100.0, delta: 0.0001}
    view: null
    keys: 1a2f86d5115f8d4f
  - grid: {C: 1.0, delta: 0.1}
    view: null
    keys: 43220015140a418d
  - grid: {C: 0.01, delta: 0.001}
    view: null
    keys: 18866e358721cf34 4e820e35828883a9 e6b9c74713475972 8cfec49359ebc1ff fcc9ae166a84a686 b8504623b77ee887
      1870ec708e91f799 704431b6ed908b93 4a6aa2d86afe2f7f 2afe5d0bce0e57cf
  - grid: {C: 0.0001, delta: 0.1}
    view: null
    keys: a65cec1941852d35
  - grid: {C: 100.0, delta: 0.001}
    view: null
    keys: e1ac5614a80c9ce5
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: AMKC tuned
  method: amkc
  dataset: libras
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {C: 1.0, delta: 0.001}
    view: null
    keys: 12c9607f3b38b306
  - grid: {C: 0.01, delta: 0.0001}
    view: null
    keys: 90327061625f7b60
  - grid: {C: 0.0001, delta: 0.01}
    view: null
    keys: fa00576546f9b8b1
  - grid: {C: 100.0, delta: 0.0001}
    view: null
    keys: c198778cd2fdb2e6
  - grid: {C: 1.0, delta: 0.1}
    view: null
    keys: b4f2e8e31b84e7bf
  - grid: {C: 0.01, delta: 0.001}
    view: null
    keys: 6c8197d965f7ed1b a16188d9268b28dc 006119126b752cb8 3e7b888a1ee1c32c 871c7c008047bce4 845d5ea91cc061dc
      ed2263b9568342bd ca16ba28dd7a559f c13bc9ea0decf629 3bcc1e565cbb1afc
  - grid: {C: 0.0001, delta: 0.1}
    view: null
    keys: 7d39c31b5c9f2886
  - grid: {C: 100.0, delta: 0.001}
    view: null
    keys: f99f0bbe9be5ad49
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: AMKC tuned
  method: amkc
  dataset: libras
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {C: 1.0, delta: 0.001}
    view: null
    keys: 62dbe48854ec40dd
  - grid: {C: 0.01, delta: 0.0001}
    view: null
    keys: dc4c586d0181fbf0
  - grid: {C: 0.0001, delta: 0.01}
    view: null
    keys: 73a906b23ed4cdec
  - grid: {C: 100.0, delta: 0.0001}
    view: null
    keys: de0212346ecc4c85
  - grid: {C: 1.0, delta: 0.1}
    view: null
    keys: 503a8207466ce4b2
  - grid: {C: 0.01, delta: 0.001}
    view: null
    keys: 284fbcf889cf9642 1d8a6902231b516b 3b0f9ffe5accb9db 33eec8f2dee1f505 10e5a01515cfa275 7f5a7d74b61a480a
      ec3d73acc307b9cc d879a6c82f9e22e1 22dbd5732710a466 745f072e0905c2aa
  - grid: {C: 0.0001, delta: 0.1}
    view: null
    keys: d8c3dd8697a6661d
  - grid: {C: 100.0, delta: 0.001}
    view: null
    keys: d5f68733d7eef6c7
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: AMKC tuned
  method: amkc
  dataset: libras
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {C: 1.0, delta: 0.001}
    view: null
    keys: 8ff609c1e3935129
  - grid: {C: 0.01, delta: 0.0001}
    view: null
    keys: f4d3760077af3e4e
  - grid: {C: 0.0001, delta: 0.01}
    view: null
    keys: cc1e36ca89d92b94
  - grid: {C: 100.0, delta: 0.0001}
    view: null
    keys: ff5053aaba8a663a
  - grid: {C: 1.0, delta: 0.1}
    view: null
    keys: 2df6b1bb1952621f
  - grid: {C: 0.01, delta: 0.001}
    view: null
    keys: 63783b975c5350ba 6bee27cb88832de9 1c6262bd24d95a71 33687269a0286a07 f97e5325534db483 3dbee86c8ee4b4e1
      855883af06cd147e 4ff87a287753fb62 cc2526b33b167d41 d0b1f05e22b603f5
  - grid: {C: 0.0001, delta: 0.1}
    view: null
    keys: 9049d1d4c6d679a7
  - grid: {C: 100.0, delta: 0.001}
    view: null
    keys: 01f4aacb5acf3be2
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: AMKC tuned
  method: amkc
  dataset: libras
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {C: 1.0, delta: 0.001}
    view: null
    keys: 80fd67308a40d830
  - grid: {C: 0.01, delta: 0.0001}
    view: null
    keys: bfedb8de37f9906b
  - grid: {C: 0.0001, delta: 0.01}
    view: null
    keys: dafdceb68f224f6a
  - grid: {C: 100.0, delta: 0.0001}
    view: null
    keys: 6c9f58ab078d51ab
  - grid: {C: 1.0, delta: 0.1}
    view: null
    keys: d2c07ed381fb469c
  - grid: {C: 0.01, delta: 0.001}
    view: null
    keys: bb7b13776b03e117 6152e71266ffe826 777ceefa9427c579 4706a3bd72e4df2c 08493b372b12de5c f88a425634e83131
      d4b68746bb7fd112 dcfcf26ff9d2b88f 91cc9192d3959839 260e6f9d01c8fd60
  - grid: {C: 0.0001, delta: 0.1}
    view: null
    keys: 95462a089ab5461b
  - grid: {C: 100.0, delta: 0.001}
    view: null
    keys: a316db565e68127d
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: AMKC tuned
  method: amkc
  dataset: seeds
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {C: 1.0, delta: 0.001}
    view: null
    keys: 71b180ecdd2965f8
  - grid: {C: 0.01, delta: 0.0001}
    view: null
    keys: ba10176a6bda521e
  - grid: {C: 0.0001, delta: 0.01}
    view: null
    keys: 5497da17edf1eca3 4eefc9236b148ea5 66f7d6e5fadc9a54 c79101c03b8b695f 93e08812d1725f94 0890e4e7a5e2e11e
      f1a2a1343ca26313 cf72c1a9b870fdb8 2f019fa8b21ebc5e 6a6f5b319ca9c1e9
  - grid: {C: 100.0, delta: 0.0001}
    view: null
    keys: 30b993e6b49b3a51
  - grid: {C: 1.0, delta: 0.1}
    view: null
    keys: 87c6905bc347c68f
  - grid: {C: 0.01, delta: 0.001}
    view: null
    keys: 8ea8c74e54afe622
  - grid: {C: 0.0001, delta: 0.1}
    view: null
    keys: ffa3f0559f757b3c
  - grid: {C: 100.0, delta: 0.001}
    view: null
    keys: 25c6a69c597cebff
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: AMKC tuned
  method: amkc
  dataset: seeds
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {C: 1.0, delta: 0.001}
    view: null
    keys: 4a3db74871f869cf
  - grid: {C: 0.01, delta: 0.0001}
    view: null
    keys: 7350bb02a645bfa0
  - grid: {C: 0.0001, delta: 0.01}
    view: null
    keys: 3dc0de7b62f96ee5 120c6dbf4896deae 3636aa7840130e22 2f1d19594e8c9060 885a83940e218b4d f098c621f54669b8
      d246a32645c5dd98 52526248c3458c19 2d22eb7be8eddbac e41efb29fb0245a2
  - grid: {C: 100.0, delta: 0.0001}
    view: null
    keys: d36135213574a671
  - grid: {C: 1.0, delta: 0.1}
    view: null
    keys: 39a6252d07f90261
  - grid: {C: 0.01, delta: 0.001}
    view: null
    keys: 32fb1b00a6442323
  - grid: {C: 0.0001, delta: 0.1}
    view: null
    keys: 8d1c80d483b7732a
  - grid: {C: 100.0, delta: 0.001}
    view: null
    keys: 567f8499e4f20a8a
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: AMKC tuned
  method: amkc
  dataset: seeds
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {C: 1.0, delta: 0.001}
    view: null
    keys: d49f274098b1b12d
  - grid: {C: 0.01, delta: 0.0001}
    view: null
    keys: 7c87f8ade5083243
  - grid: {C: 0.0001, delta: 0.01}
    view: null
    keys: 603e70fcaf14fc97 bfce73fe00981e68 550fb1093913f928 93e72a580319384b 82a4c824f7750558 1dd127cfd7385698
      b3ac85da80347a07 8c685b077bfbe05d 9ec12d9c65b9c548 8777a7c6f7305d86
  - grid: {C: 100.0, delta: 0.0001}
    view: null
    keys: 2e33c8d42426839d
  - grid: {C: 1.0, delta: 0.1}
    view: null
    keys: d8345ef6a620a3d8
  - grid: {C: 0.01, delta: 0.001}
    view: null
    keys: 5bcfb3c0f0a1ce1d
  - grid: {C: 0.0001, delta: 0.1}
    view: null
    keys: 8a8e6408df86a751
  - grid: {C: 100.0, delta: 0.001}
    view: null
    keys: 2ce6c6ec4d0db7da
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: AMKC tuned
  method: amkc
  dataset: seeds
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {C: 1.0, delta: 0.001}
    view: null
    keys: 1899540ce979d599
  - grid: {C: 0.01, delta: 0.0001}
    view: null
    keys: da99ae65233f4934
  - grid: {C: 0.0001, delta: 0.01}
    view: null
    keys: 45d1cfef42aa3adb 23f60abb22d9b31b 01e56330f40ce3f3 9aaa6b11d918664c 14549a2c7386eb86 015adda82ed00c33
      a9c8992ba0fba573 c218a95eaafa4573 45ec4120080c29de 15ef86658dafcbbe
  - grid: {C: 100.0, delta: 0.0001}
    view: null
    keys: 070872414eb3c848
  - grid: {C: 1.0, delta: 0.1}
    view: null
    keys: 207f6093a8f08a0f
  - grid: {C: 0.01, delta: 0.001}
    view: null
    keys: 1dd0c577584cb9ff
  - grid: {C: 0.0001, delta: 0.1}
    view: null
    keys: 01291619e8adc696
  - grid: {C: 100.0, delta: 0.001}
    view: null
    keys: 6b33ecf8bf677815
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: AMKC tuned
  method: amkc
  dataset: seeds
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {C: 1.0, delta: 0.001}
    view: null
    keys: 457b6c4395e6bdd7
  - grid: {C: 0.01, delta: 0.0001}
    view: null
    keys: ad7c478e95e120b1
  - grid: {C: 0.0001, delta: 0.01}
    view: null
    keys: bf79b386df814e6f ebd9c70cfd62ced9 9b2035a4b8582c99 428278648b00138c 8327db26ec9c07af 897bc228541cc536
      a41c4525fe72cc63 e845d40f363968f1 bca014ff04f1e05e ed936251049ed99d
  - grid: {C: 100.0, delta: 0.0001}
    view: null
    keys: aa59679ebcf31ca0
  - grid: {C: 1.0, delta: 0.1}
    view: null
    keys: 1ad442d1bfdd1e26
  - grid: {C: 0.01, delta: 0.001}
    view: null
    keys: 6e42dc9e9840e53c
  - grid: {C: 0.0001, delta: 0.1}
    view: null
    keys: 2e21a2dee76fbc7b
  - grid: {C: 100.0, delta: 0.001}
    view: null
    keys: 7ec715520e93ff5e
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: AMKC tuned
  method: amkc
  dataset: seeds
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {C: 1.0, delta: 0.001}
    view: null
    keys: 018275c59fe63b1c
  - grid: {C: 0.01, delta: 0.0001}
    view: null
    keys: 11bd958d4df7b49a
  - grid: {C: 0.0001, delta: 0.01}
    view: null
    keys: f266d6e43ac637b0 6a7326d160845dbe 3929c0cc9e9021ee e7e76a4eb2e37e4d 7e024e181f922719 20183e316264a529
      6cc52027736e6c05 92b0f108b0ef5bd6 f6e20395cf373363 f27500ad16f7787f
  - grid: {C: 100.0, delta: 0.0001}
    view: null
    keys: a04b3a74b059044e
  - grid: {C: 1.0, delta: 0.1}
    view: null
    keys: 92c887284e20b9e7
  - grid: {C: 0.01, delta: 0.001}
    view: null
    keys: 1f815b71652ff3ee
  - grid: {C: 0.0001, delta: 0.1}
    view: null
    keys: 17c0dd2e0606d155
  - grid: {C: 100.0, delta: 0.001}
    view: null
    keys: 7e46ded89ebdbb50
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: AMKC tuned
  method: amkc
  dataset: seeds
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {C: 1.0, delta: 0.001}
    view: null
    keys: a62a84f3d42e182c
  - grid: {C: 0.01, delta: 0.0001}
    view: null
    keys: e44eb0100f0bd724
  - grid: {C: 0.0001, delta: 0.01}
    view: null
    keys: 02e21eb401919dd3 00d5f65c6018c597 b176f878af0dd670 6b6a1e4a384617c4 cfe448c490594d0a 818a82fdc61c9a36
      6e35245fe7062cb8 59a4d078d8de6df8 60b835c4bc83cf4c b6a2a3ee868a9707
  - grid: {C: 100.0, delta: 0.0001}
    view: null
    keys: ed1e4e8e7c925783
  - grid: {C: 1.0, delta: 0.1}
    view: null
    keys: e265cf2ccda99cc5
  - grid: {C: 0.01, delta: 0.001}
    view: null
    keys: 40691720044d8034
  - grid: {C: 0.0001, delta: 0.1}
    view: null
    keys: 248eaf77868c20bf
  - grid: {C: 100.0, delta: 0.001}
    view: null
    keys: a188c676026d3114
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: AMKC tuned
  method: amkc
  dataset: seeds
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {C: 1.0, delta: 0.001}
    view: null
    keys: edd87c4f54002b11
  - grid: {C: 0.01, delta: 0.0001}
    view: null
    keys: e2dbabb2ab356fb9
  - grid: {C: 0.0001, delta: 0.01}
    view: null
    keys: e2a55fe7b36ac121 eba55f46b7339094 2b7532c0b437d0f2 fa8e3be89105cf43 779eb83603b11925 70e5412960c226df
      397177809a7d2d3c d2d286bfa2543b49 361f8ab03d3bf496 29fe4c2a19c7925c
  - grid: {C: 100.0, delta: 0.0001}
    view: null
    keys: fa322f8cd2d71783
  - grid: {C: 1.0, delta: 0.1}
    view: null
    keys: e07e9a03e69931e7
  - grid: {C: 0.01, delta: 0.001}
    view: null
    keys: c5d692e3b107208e
  - grid: {C: 0.0001, delta: 0.1}
    view: null
    keys: 61e091311ec2d623
  - grid: {C: 100.0, delta: 0.001}
    view: null
    keys: a0eaf5a644875e25
  select_per: dataset
  search_seeds: 1
  seeds: 10
- label: AMKC tuned
  method: amkc
  dataset: seeds
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {C: 1.0, delta: 0.001}
    view: null
    keys: 1503fc7784c6f2d4
  - grid: {C: 0.01, delta: 0.0001}
    view: null
    keys: da98931a66a86b03
  - grid: {C: 0.0001, delta: 0.01}
    view: null
    keys: affca9ba0cd99f10 da15bb837c1947be b61f9c38e7d3b4e0 f7902412d2ae76f7 27c7629bfd723157 5e3f4682e1ec9cda
      f1fc3fa45a3b75b4 68dde47b130b98c8 ee64328beb4c50f7 70884f439a748b8e
  - grid: {C: 100.0, delta: 0.0001}
    view: null
    keys: 46e76adbeaac0d89
  - grid: {C: 1.0, delta: 0.1}
    view: null
    keys: 288b2b4b4eb3c392
  - grid: {C: 0.01, delta: 0.001}
    view: null
    keys: cd2e23c09ed98de2
  - grid: {C: 0.0001, delta: 0.1}
    view: null
    keys: 47be4700ed86d3b6
  - grid: {C: 100.0, delta: 0.001}
    view: null
    keys: 1ba8805ca4fcab45
  select_per: dataset
  search_seeds: 1
  seeds: 10
