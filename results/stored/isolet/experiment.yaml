format: 1
name: isolet
config:
  name: isolet
  datasets:
  - {name: isolet, card: isolet}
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
  isolet:
    title: Isolet
    n_samples: 6238
    n_views: 10
    n_classes: 26
    sorted_by_class: false
    hash: 8c4c414382e8d5cc
    card: isolet
    credit: 'R. Cole and M. Fanty (UCI ISOLET); per-group .mat files: Deng Cai'
    bibtex: "@misc{data-isolet,\n  author = {R. Cole and M. Fanty},\n  title = {{Isolet}},\n  howpublished
      = {Data set}\n}"
    kernels_stand_in: The AMKC paper does not say which 10 kernels it built on Isolet; this bank is our
      choice.
    published_as: isolet
    kernels: [linear, 'poly:2', 'poly:3', 'poly:4', 'gaussian:1e-2', 'gaussian:1e0', 'gaussian:1e2', 'gaussian:1e4',
      'gaussian:1e6', 'gaussian:1e8']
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
  dataset: isolet
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7edecc1685c02f2b 06fe9b2ccfc613a0 77753f75173c3e67
- label: zf-mkkm
  method: zf-mkkm
  dataset: isolet
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e9112c117ce7e256 cbe46a5f886e5519 6b295e0e0f673028
- label: zf-mkkm
  method: zf-mkkm
  dataset: isolet
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c38e92d6838c55a1 b4ad5cc76d357b34 eaaf5f396dfaadc0
- label: zf-mkkm
  method: zf-mkkm
  dataset: isolet
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 611abfa2f25196e8 6bba935435a07338 91641dd718e503f3
- label: zf-mkkm
  method: zf-mkkm
  dataset: isolet
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 4ddb11adad1ab402 f032247802fe6dd0 e3b17d710d4da363
- label: zf-mkkm
  method: zf-mkkm
  dataset: isolet
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3cd6f1e6a6c72bc7 f37ce55207e7ff25 67c859e9adc07342
- label: zf-mkkm
  method: zf-mkkm
  dataset: isolet
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 282766777b5befc5 12e122ca23d10a13 2a6bfbeb1c8502e2
- label: zf-mkkm
  method: zf-mkkm
  dataset: isolet
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: eafbf4239a5b81cb c2cc011fdd9967bb eb02afdfa0534c00
- label: zf-mkkm
  method: zf-mkkm
  dataset: isolet
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: d7a329306d312a47 c3c1f1f57e006c93 32a5ad7f953740c8
- label: mf-mkkm
  method: mf-mkkm
  dataset: isolet
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 898921586a138d14 69ebc6f5d79d3399 5f16b232990e097b
- label: mf-mkkm
  method: mf-mkkm
  dataset: isolet
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f67341caeedd3734 f1d0c2db8354be61 cecf68b06f464cd0
- label: mf-mkkm
  method: mf-mkkm
  dataset: isolet
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: aef885678710d803 afa426bda2e65f74 22820e672d315b4f
- label: mf-mkkm
  method: mf-mkkm
  dataset: isolet
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 79094a06f3efd3cf c5417afdf73f19e9 8b892ae9f056e9c0
- label: mf-mkkm
  method: mf-mkkm
  dataset: isolet
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 691bf2f94e5ba79d 190a861e5a9aab7d 6b9e57aa73471d68
- label: mf-mkkm
  method: mf-mkkm
  dataset: isolet
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: cf8ec0eed9c5a0f8 068499fe42346daf ee44a486e264c59c
- label: mf-mkkm
  method: mf-mkkm
  dataset: isolet
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8110a70ee0f9542d 4f52a305d9df2c2f 973bb5ffe7442a76
- label: mf-mkkm
  method: mf-mkkm
  dataset: isolet
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: fc10b76ebc90098a e29cf8135f581978 bce8ea9a47442656
- label: mf-mkkm
  method: mf-mkkm
  dataset: isolet
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a517ceb4d0e2eacd b2e0bb3a5c9da519 f3caaf4bd8b66e4c
- label: knn-mkkm
  method: knn-mkkm
  dataset: isolet
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a513794512946eaf 2caed26088900b4e 0e33918cb4eeaac9
- label: knn-mkkm
  method: knn-mkkm
  dataset: isolet
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 66dc468a05a9801f f52bc3c56318c99f f8432527a6b48707
- label: knn-mkkm
  method: knn-mkkm
  dataset: isolet
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 940830a57b156c11 13099a048bf03e6a a33b666c1a7cab23
- label: knn-mkkm
  method: knn-mkkm
  dataset: isolet
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: d56b88ce21e10d2e 7e8d613cbf24e98e 2b7cd47ad062faba
- label: knn-mkkm
  method: knn-mkkm
  dataset: isolet
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: dbeefe8cf9cf8990 d86763cd99c605ac 0579a9dced4d2227
- label: knn-mkkm
  method: knn-mkkm
  dataset: isolet
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6a28ced80286e8ea ec68c5bfb75908e8 7272480061f37013
- label: knn-mkkm
  method: knn-mkkm
  dataset: isolet
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 23bc612b292965d8 aee949eed8742d35 fa3274a07e9ec554
- label: knn-mkkm
  method: knn-mkkm
  dataset: isolet
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 81ad14a8c670ab3a 3a833d9e1ac0f80a b4c34608a72f4226
- label: knn-mkkm
  method: knn-mkkm
  dataset: isolet
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e623c4aa5b108cc7 2372cd1daf052806 dc718b8d6841ad8c
- label: af-mkkm
  method: af-mkkm
  dataset: isolet
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 823d9dd24c838a22 33be4dbec3d14984 6702126bba3eac7a
- label: af-mkkm
  method: af-mkkm
  dataset: isolet
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 018d3d541366c747 469a2c7062af4332 cc7eaf4085088c78
- label: af-mkkm
  method: af-mkkm
  dataset: isolet
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 4aece282b6f4c139 6048283227a9965a 2a4cb18e1232b880
- label: af-mkkm
  method: af-mkkm
  dataset: isolet
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 16a7ed7d7e4240d6 0f01f7f166b16846 7a84ceb9040cfba1
- label: af-mkkm
  method: af-mkkm
  dataset: isolet
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5461ec61e5f1ae48 a755b567faccbc73 604457559172806c
- label: af-mkkm
  method: af-mkkm
  dataset: isolet
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0447bc184a778337 93c570f8eb859355 85d89e41ff492bc1
- label: af-mkkm
  method: af-mkkm
  dataset: isolet
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 903374ae350a4f84 6a286db34af5750f 0975ec8a115b25a0
- label: af-mkkm
  method: af-mkkm
  dataset: isolet
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5b7a12b1205bbd8b 481e35a26338220c 2be4164c29daee22
- label: af-mkkm
  method: af-mkkm
  dataset: isolet
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 988940e40e0880f7 71dc74e918ee1178 9acb30e7ce0e4f3d
- label: mkkm-ik
  method: mkkm-ik
  dataset: isolet
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 703429dbdb310c80 7058cebeb492e3b1 36ba40d3f58ef157
- label: mkkm-ik
  method: mkkm-ik
  dataset: isolet
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f4f79695a7d02059 04b3cba06e6d699a a6748b93d19b96e9
- label: mkkm-ik
  method: mkkm-ik
  dataset: isolet
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 40a1ea6765e5f2bb 81c3e3616af661d2 a8f90f8b36e2597e
- label: mkkm-ik
  method: mkkm-ik
  dataset: isolet
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 17d6c0495f8f167d 6a211ac92a4e5004 71ad2f13628fd864
- label: mkkm-ik
  method: mkkm-ik
  dataset: isolet
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 56627779b3b8c306 001f74bcb32bc42f 4fdebec6767ca0ca
- label: mkkm-ik
  method: mkkm-ik
  dataset: isolet
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: fdf2cef22eb7aa80 fa36f372874af1fc ed30b888324abe18
- label: mkkm-ik
  method: mkkm-ik
  dataset: isolet
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3a931d2ef9b3a2e0 2957aff364d13a8d a8099e232667b20c
- label: mkkm-ik
  method: mkkm-ik
  dataset: isolet
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 030a7cad8df722b8 e6ef6082b88a6c7b 778a97246dd71305
- label: mkkm-ik
  method: mkkm-ik
  dataset: isolet
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 773093d2fa61c04c b3276ede442e4496 cbcc6b6cf5c07891
- label: amkc
  method: amkc
  dataset: isolet
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e9aabea70036afc0 1521770a013d92a1 a4e8cd4ece73a9f5
- label: amkc
  method: amkc
  dataset: isolet
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c35b31088a4bdc04 eb6246bdff324119 6324d202cf6c123d
- label: amkc
  method: amkc
  dataset: isolet
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e830f95565e58fc2 a3e3aa042d118a79 818ea83291a7c2f8
- label: amkc
  method: amkc
  dataset: isolet
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 4093dabaa30b2997 e00f8eb52007bf7e a0d6eaa44509135c
- label: amkc
  method: amkc
  dataset: isolet
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: bc65f81f9c8edc84 3221a0d127f04b11 297d2d55bb3fea66
- label: amkc
  method: amkc
  dataset: isolet
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2621dcf9cb9306c1 e968e0c697974260 efa66a5188fc1220
- label: amkc
  method: amkc
  dataset: isolet
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a799a18608342f07 5782002fd0d945cc 9b62a2738aa6b6d6
- label: amkc
  method: amkc
  dataset: isolet
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0e06dbf35765ded2 84ec37d2a52478dc b3c68ac35f1be6e2
- label: amkc
  method: amkc
  dataset: isolet
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7ad65eda6944ef61 99b711369290db02 23699032348af82e
