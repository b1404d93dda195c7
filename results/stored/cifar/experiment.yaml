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
  metrics: null
  table: amkc
provenance:
  versions: {mvclust: 0.1.0, python: 3.11.7, numpy: 2.4.6, scipy: 1.17.1, scikit-learn: 1.9.1}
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
    bibtex: "@misc{data-cifar,\n  author = {A. Krizhevsky and V. Nair and G. Hinton},\n  title = {{CIFAR-10}},\n
      \ howpublished = {Data set}\n}"
    stand_in: The AMKC paper draws 300 images per class and names no features; these are the raw pixels
      of 3,000 images, 269 to 319 per class.
    kernels_stand_in: The AMKC paper does not say which 6 kernels it built on CIFAR-10; this bank is our
      choice.
    published_as: cifar
    kernels: [linear, 'poly:2', 'poly:3', 'gaussian:1e2', 'gaussian:1e4', 'gaussian:1e6']
methods:
  zf-mkkm: {title: ZF+MKKM, origin: paper, citation: 'X. Liu, M. Li, L. Wang, Y. Dou, J. Yin, E. Zhu.
      Multiple kernel k-means with incomplete kernels. AAAI Conference on Artificial Intelligence, 2017.',
    bibtex: "@article{liu2017multiple,\n  author = {X. Liu and M. Li and L. Wang and Y. Dou and J. Yin
      and E. Zhu},\n  title = {{Multiple kernel k-means with incomplete kernels}},\n  journal = {AAAI
      Conference on Artificial Intelligence},\n  year = {2017}\n}", preprocess: none}
  mf-mkkm: {title: MF+MKKM, origin: paper, citation: 'X. Liu, M. Li, L. Wang, Y. Dou, J. Yin, E. Zhu.
      Multiple kernel k-means with incomplete kernels. AAAI Conference on Artificial Intelligence, 2017.',
    bibtex: "@article{liu2017multiple,\n  author = {X. Liu and M. Li and L. Wang and Y. Dou and J. Yin
      and E. Zhu},\n  title = {{Multiple kernel k-means with incomplete kernels}},\n  journal = {AAAI
      Conference on Artificial Intelligence},\n  year = {2017}\n}", preprocess: none}
  knn-mkkm: {title: KNN+MKKM, origin: paper, citation: 'X. Liu, M. Li, L. Wang, Y. Dou, J. Yin, E. Zhu.
      Multiple kernel k-means with incomplete kernels. AAAI Conference on Artificial Intelligence, 2017.',
    bibtex: "@article{liu2017multiple,\n  author = {X. Liu and M. Li and L. Wang and Y. Dou and J. Yin
      and E. Zhu},\n  title = {{Multiple kernel k-means with incomplete kernels}},\n  journal = {AAAI
      Conference on Artificial Intelligence},\n  year = {2017}\n}", preprocess: none}
  af-mkkm: {title: AF+MKKM, origin: paper, citation: 'X. Liu, M. Li, L. Wang, Y. Dou, J. Yin, E. Zhu.
      Multiple kernel k-means with incomplete kernels. AAAI Conference on Artificial Intelligence, 2017.',
    bibtex: "@article{liu2017multiple,\n  author = {X. Liu and M. Li and L. Wang and Y. Dou and J. Yin
      and E. Zhu},\n  title = {{Multiple kernel k-means with incomplete kernels}},\n  journal = {AAAI
      Conference on Artificial Intelligence},\n  year = {2017}\n}", preprocess: none}
  mkkm-ik: {title: MKKM-IK, origin: paper, citation: 'X. Liu, M. Li, L. Wang, Y. Dou, J. Yin, E. Zhu.
      Multiple kernel k-means with incomplete kernels. AAAI Conference on Artificial Intelligence, 2017.',
    bibtex: "@article{liu2017multiple,\n  author = {X. Liu and M. Li and L. Wang and Y. Dou and J. Yin
      and E. Zhu},\n  title = {{Multiple kernel k-means with incomplete kernels}},\n  journal = {AAAI
      Conference on Artificial Intelligence},\n  year = {2017}\n}", preprocess: none}
  amkc: {title: AMKC, origin: paper, citation: 'L. Xiang, G. Zhao, others. A fast and effective multiple
      kernel clustering method on incomplete data. Computers, Materials & Continua, 2021.', bibtex: "@article{xiang2021amkc,\n
      \ author = {L. Xiang and G. Zhao and others},\n  title = {{A fast and effective multiple kernel
      clustering method on incomplete data}},\n  journal = {Computers, Materials & Continua},\n  year
      = {2021}\n}", preprocess: none}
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
    keys: f19fbb9e9a136146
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
    keys: 15c1c29bbc87c2e6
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
    keys: c30d46b38b4c2b69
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
    keys: 49830a5c2a43dc78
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
    keys: 7ebe76643d1d0950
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
    keys: fdbe1fea3c8c066a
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
    keys: 91b953eb0034b564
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
    keys: 15fde88dc5fb49cd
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
    keys: 863edff1e8d40fe3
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
    keys: 95f3afa07ebcd053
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
    keys: e17eab57893fd83c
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
    keys: c09bd0f65b31e0c1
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
    keys: 9bcad427181ed3fb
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
    keys: 391c2c4dbee788ee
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
    keys: 733f1412a25e6405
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
    keys: be61dfb7e4a0f8d6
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
    keys: 0403fc32d30fac2b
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
    keys: 3e39f8c1e9d03d7a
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
    keys: de1c1429779db6b6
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
    keys: e8f5aaa2bc072e39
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
    keys: 642b7134e6007b95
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
    keys: 320e03f1f2aecc12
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
    keys: cdfd86e894baccbb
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
    keys: f83e488ebcb5a0bb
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
    keys: ff67954cb4fc48a8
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
    keys: f84c018c07cd55ab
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
    keys: ecee668ee5b920a6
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
    keys: 281457d6b9a0ce62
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
    keys: 8b0fdec66091f573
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
    keys: 2d69300f021e1194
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
    keys: 834a77338bab10d8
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
    keys: 873350e1643ebd2e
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
    keys: 709b3f0016622923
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
    keys: 633580fd0c95c59a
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
    keys: fcf045b7c6c2c418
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
    keys: 6a232ea18073a34e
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
    keys: 4d6b1202d7648f71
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
    keys: 99b88992361ba650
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
    keys: 8db5bcdbc0b5f190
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
    keys: db49ae1537f25a16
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
    keys: e227394bf82d8351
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
    keys: ab1bcf34c38a5527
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
    keys: eae05a7928960b91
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
    keys: c6c4e47389ae6a27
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
    keys: 196cbdbabdd1a677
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
    keys: 45be17a44659102a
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
    keys: 619077fcc19d3e07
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
    keys: ecd20422254e8d42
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
    keys: 3da3a50b488a8e38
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
    keys: ee061c957e562085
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
    keys: 4e5cbb0e26ac9449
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
    keys: 793d6c41ee03874c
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
    keys: 59c9ba70d1b138d0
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
    keys: 3197b147950f41a8
