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
  seeds: 1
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
  versions: {mvclust: 0.1.0, python: 3.11.7, numpy: 2.4.6, scipy: 1.17.1, scikit-learn: 1.9.1}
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
    keys: 7edecc1685c02f2b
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
    keys: e9112c117ce7e256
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
    keys: c38e92d6838c55a1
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
    keys: 611abfa2f25196e8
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
    keys: 4ddb11adad1ab402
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
    keys: 3cd6f1e6a6c72bc7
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
    keys: 282766777b5befc5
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
    keys: eafbf4239a5b81cb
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
    keys: d7a329306d312a47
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
    keys: 898921586a138d14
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
    keys: f67341caeedd3734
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
    keys: aef885678710d803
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
    keys: 79094a06f3efd3cf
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
    keys: 691bf2f94e5ba79d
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
    keys: cf8ec0eed9c5a0f8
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
    keys: 8110a70ee0f9542d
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
    keys: fc10b76ebc90098a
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
    keys: a517ceb4d0e2eacd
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
    keys: a513794512946eaf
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
    keys: 66dc468a05a9801f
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
    keys: 940830a57b156c11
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
    keys: d56b88ce21e10d2e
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
    keys: dbeefe8cf9cf8990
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
    keys: 6a28ced80286e8ea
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
    keys: 23bc612b292965d8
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
    keys: 81ad14a8c670ab3a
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
    keys: e623c4aa5b108cc7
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
    keys: 823d9dd24c838a22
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
    keys: 018d3d541366c747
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
    keys: 4aece282b6f4c139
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
    keys: 16a7ed7d7e4240d6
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
    keys: 5461ec61e5f1ae48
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
    keys: 0447bc184a778337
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
    keys: 903374ae350a4f84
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
    keys: 5b7a12b1205bbd8b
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
    keys: 988940e40e0880f7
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
    keys: 703429dbdb310c80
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
    keys: f4f79695a7d02059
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
    keys: 40a1ea6765e5f2bb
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
    keys: 17d6c0495f8f167d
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
    keys: 56627779b3b8c306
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
    keys: fdf2cef22eb7aa80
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
    keys: 3a931d2ef9b3a2e0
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
    keys: 030a7cad8df722b8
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
    keys: 773093d2fa61c04c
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
    keys: e9aabea70036afc0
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
    keys: c35b31088a4bdc04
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
    keys: e830f95565e58fc2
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
    keys: 4093dabaa30b2997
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
    keys: bc65f81f9c8edc84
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
    keys: 2621dcf9cb9306c1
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
    keys: a799a18608342f07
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
    keys: 0e06dbf35765ded2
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
    keys: 7ad65eda6944ef61
