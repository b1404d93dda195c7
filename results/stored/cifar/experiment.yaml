format: 1
name: cifar
config:
  name: cifar
  datasets:
  - {name: cifar, card: cifar}
  protocol:
    name: absent-kernel
    ratios: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9]
    masks: generated
    shared_draw: false
    path: null
  seeds: 3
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
  cifar:
    title: CIFAR-10
    n_samples: 3000
    n_views: 6
    n_classes: 10
    sorted_by_class: false
    hash: 6e301e46f26178f4
    card: cifar
    credit: A. Krizhevsky, V. Nair, G. Hinton; PNG packing from the ConvNetJS demo (A. Karpathy)
    bibtex: "@misc{krizhevsky2009learning,\n  author = {A. Krizhevsky and G. Hinton},\n  title = {{Learning
      multiple layers of features from tiny images}},\n  howpublished = {Technical report},\n  year =
      {2009}\n}"
    stand_in: The AMKC paper draws 300 images per class and names no features; these are the raw pixels
      of 3,000 images, 269 to 319 per class.
    kernels_stand_in: The AMKC paper does not say which 6 kernels it built on CIFAR-10; this bank is our
      choice.
    published_as: cifar
    kernels: [linear, 'poly:2', 'poly:3', 'gaussian:1e2', 'gaussian:1e4', 'gaussian:1e6']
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
  dataset: cifar
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f19fbb9e9a136146 ea7081721202e621 b25c1ffad9c694db
- label: zf-mkkm
  method: zf-mkkm
  dataset: cifar
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 15c1c29bbc87c2e6 48c9ba5396e4c2db 51b98f99a7962e47
- label: zf-mkkm
  method: zf-mkkm
  dataset: cifar
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c30d46b38b4c2b69 abbed01f368363d5 8ae508fbb799df85
- label: zf-mkkm
  method: zf-mkkm
  dataset: cifar
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 49830a5c2a43dc78 dd6ccb569c12ce94 0fb668fc66cfe129
- label: zf-mkkm
  method: zf-mkkm
  dataset: cifar
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7ebe76643d1d0950 ad6dfe6f6c20585c 8f60531e9fecff94
- label: zf-mkkm
  method: zf-mkkm
  dataset: cifar
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: fdbe1fea3c8c066a 340a1b002013b57f 1d5cc22c65a35d10
- label: zf-mkkm
  method: zf-mkkm
  dataset: cifar
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 91b953eb0034b564 eb9163f19237af52 83364041c7113ce2
- label: zf-mkkm
  method: zf-mkkm
  dataset: cifar
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 15fde88dc5fb49cd 997a8609835a7d3c d65938c2c3ecde55
- label: zf-mkkm
  method: zf-mkkm
  dataset: cifar
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 863edff1e8d40fe3 657b052e1e09c46c 459083cbd0b643a7
- label: mf-mkkm
  method: mf-mkkm
  dataset: cifar
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 95f3afa07ebcd053 68fd47911d4ff287 9c70620e311c8fd3
- label: mf-mkkm
  method: mf-mkkm
  dataset: cifar
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e17eab57893fd83c 12518166d105f462 7cc5c56f98f93eaa
- label: mf-mkkm
  method: mf-mkkm
  dataset: cifar
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c09bd0f65b31e0c1 c0e1ae86bc8dd6ea b08d290c0be9000b
- label: mf-mkkm
  method: mf-mkkm
  dataset: cifar
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9bcad427181ed3fb 174124245e8d6e30 ba0b73a3e15f9cf9
- label: mf-mkkm
  method: mf-mkkm
  dataset: cifar
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 391c2c4dbee788ee bcf24fef02f7d809 0137ffcc8929d166
- label: mf-mkkm
  method: mf-mkkm
  dataset: cifar
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 733f1412a25e6405 79818ceadbf43f7b 846f195e10bad170
- label: mf-mkkm
  method: mf-mkkm
  dataset: cifar
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: be61dfb7e4a0f8d6 c7fe2c55c5f7f963 7a9bf077edb76232
- label: mf-mkkm
  method: mf-mkkm
  dataset: cifar
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0403fc32d30fac2b 32ac461c0ac74488 148d83b9c32f970f
- label: mf-mkkm
  method: mf-mkkm
  dataset: cifar
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3e39f8c1e9d03d7a dbd8b5b5487c09af 665216395605916c
- label: knn-mkkm
  method: knn-mkkm
  dataset: cifar
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: de1c1429779db6b6 f5e983273d3b42a0 36e021ace52103e5
- label: knn-mkkm
  method: knn-mkkm
  dataset: cifar
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e8f5aaa2bc072e39 d1117edbcd2e0efb 80e13a43da2222c8
- label: knn-mkkm
  method: knn-mkkm
  dataset: cifar
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 642b7134e6007b95 da0f3aa80080dd3f 20871689826a0967
- label: knn-mkkm
  method: knn-mkkm
  dataset: cifar
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 320e03f1f2aecc12 661beb2e5878c160 41459faa10058017
- label: knn-mkkm
  method: knn-mkkm
  dataset: cifar
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: cdfd86e894baccbb a6094a6297cf5b00 e68903634c486c65
- label: knn-mkkm
  method: knn-mkkm
  dataset: cifar
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f83e488ebcb5a0bb 7d03c88ed9fdc47c 06d9ba0c993aa0eb
- label: knn-mkkm
  method: knn-mkkm
  dataset: cifar
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ff67954cb4fc48a8 d8105821d9b5e8ed db0756d3938b7aad
- label: knn-mkkm
  method: knn-mkkm
  dataset: cifar
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f84c018c07cd55ab 8282c7a824ce0f25 8ef5ce6ed3d51170
- label: knn-mkkm
  method: knn-mkkm
  dataset: cifar
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ecee668ee5b920a6 0c6a36f71033545b c3a72297db05ec72
- label: af-mkkm
  method: af-mkkm
  dataset: cifar
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 281457d6b9a0ce62 1f5be942b351499a 11f0bd1d5a5ccdbd
- label: af-mkkm
  method: af-mkkm
  dataset: cifar
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8b0fdec66091f573 371965f77489cc4c b8a6cf79fa620f2b
- label: af-mkkm
  method: af-mkkm
  dataset: cifar
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2d69300f021e1194 266c73e1a5832f8c 960ed19ded5acceb
- label: af-mkkm
  method: af-mkkm
  dataset: cifar
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 834a77338bab10d8 bfc9afc2d5c5329e 4b28861141b3169d
- label: af-mkkm
  method: af-mkkm
  dataset: cifar
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 873350e1643ebd2e 694844bdc22ec071 912f00aea04d572b
- label: af-mkkm
  method: af-mkkm
  dataset: cifar
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 709b3f0016622923 dd0284ad474f040a 86224bf50b696d6f
- label: af-mkkm
  method: af-mkkm
  dataset: cifar
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 633580fd0c95c59a da7be0eb3fad563a 09baa54efcd85d15
- label: af-mkkm
  method: af-mkkm
  dataset: cifar
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: fcf045b7c6c2c418 00f24007585357fa 914f833d804a7083
- label: af-mkkm
  method: af-mkkm
  dataset: cifar
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6a232ea18073a34e 82c1ea19fab3c68b c9c6d76197ff54c3
- label: mkkm-ik
  method: mkkm-ik
  dataset: cifar
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 4d6b1202d7648f71 a690e4322bbf17b5 8a8723517e9e5ca8
- label: mkkm-ik
  method: mkkm-ik
  dataset: cifar
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 99b88992361ba650 dcdad8eae5ce26c5 732bdc9c7cac335d
- label: mkkm-ik
  method: mkkm-ik
  dataset: cifar
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8db5bcdbc0b5f190 bd24add9134772a3 b668fece928245c8
- label: mkkm-ik
  method: mkkm-ik
  dataset: cifar
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: db49ae1537f25a16 82584a158adc8fb4 e6e1eb63434d196f
- label: mkkm-ik
  method: mkkm-ik
  dataset: cifar
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e227394bf82d8351 4b2f8bf238413b90 9613289261fe5cab
- label: mkkm-ik
  method: mkkm-ik
  dataset: cifar
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ab1bcf34c38a5527 0379537e1de616fd 2070beba10a2b40e
- label: mkkm-ik
  method: mkkm-ik
  dataset: cifar
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: eae05a7928960b91 103543e53d92a0a3 4a118a71cb283339
- label: mkkm-ik
  method: mkkm-ik
  dataset: cifar
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c6c4e47389ae6a27 48a99070be9966fa 2080b2e8d163de52
- label: mkkm-ik
  method: mkkm-ik
  dataset: cifar
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 196cbdbabdd1a677 d5c2ba1f8f5b9f5d aadf56c1237bc3b3
- label: amkc
  method: amkc
  dataset: cifar
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 45be17a44659102a 60228ca5f6fdcb45 8b12aa4069717a8e
- label: amkc
  method: amkc
  dataset: cifar
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 619077fcc19d3e07 f54dac4c50849207 9b5e810f531d06c6
- label: amkc
  method: amkc
  dataset: cifar
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ecd20422254e8d42 d9ff537fe594ac7c 12ad03b67e235337
- label: amkc
  method: amkc
  dataset: cifar
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3da3a50b488a8e38 0ca56919f86138c4 1b4c507ae79a6b92
- label: amkc
  method: amkc
  dataset: cifar
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ee061c957e562085 1d905b47b4168d84 23279d34cc11a8ab
- label: amkc
  method: amkc
  dataset: cifar
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 4e5cbb0e26ac9449 2daff35c80582dd9 630d66ab92889b9c
- label: amkc
  method: amkc
  dataset: cifar
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 793d6c41ee03874c 12e320596ed92ef9 9447556f500a502f
- label: amkc
  method: amkc
  dataset: cifar
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 59c9ba70d1b138d0 75f2595954bca9fa 9b1c80ef4583c54f
- label: amkc
  method: amkc
  dataset: cifar
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3197b147950f41a8 1e3de47ce4bcf383 8351e20ba89d89fc
