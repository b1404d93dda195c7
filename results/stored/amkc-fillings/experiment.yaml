format: 1
name: amkc-fillings
config:
  name: amkc-fillings
  datasets:
  - {name: iris, card: iris}
  - {name: libras, card: libras}
  - {name: seeds, card: seeds}
  protocol:
    name: absent-kernel
    ratios: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9]
    masks: generated
    shared_draw: false
    path: null
  seeds: 3
  repeats: 1
  row_order: [shuffled]
  methods:
  - {name: tumk-elm, label: ZF+TUMK-ELM}
  - name: tumk-elm
    label: MF+TUMK-ELM
    params: {fill: mean}
  - name: tumk-elm
    label: KNN+TUMK-ELM
    params: {fill: knn}
  - name: tumk-elm
    label: AF+TUMK-ELM
    params: {fill: alignment}
  - {name: amkc}
  skip_unsuitable: false
  metrics: [acc]
  table: amkc
provenance:
  versions: {mvclust: 0.2.0.dev0, python: 3.11.7, numpy: 2.4.6, scipy: 1.17.1, scikit-learn: 1.9.1}
  platform: Linux x86_64
datasets:
  iris:
    title: Iris
    n_samples: 150
    n_views: 8
    n_classes: 3
    sorted_by_class: true
    hash: b1fa2e0842e64e79
    card: iris
    credit: R. A. Fisher and E. Anderson
    bibtex: "@misc{data-iris,\n  author = {R. A. Fisher},\n  title = {{Iris}},\n  howpublished = {Data
      set}\n}"
    kernels_stand_in: The AMKC paper does not say which 8 kernels it built on Iris; this bank is our choice.
    published_as: iris
    kernels: [linear, 'poly:2', 'poly:3', 'poly:4', 'gaussian:1e-2', 'gaussian:1e0', 'gaussian:1e2', 'gaussian:1e4']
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
  tumk-elm: {title: TUMK-ELM, origin: paper, citation: 'Lingyun Xiang, Guohan Zhao, Qian Li, Wei Hao,
      Feng Li. TUMK-ELM: A fast unsupervised heterogeneous data learning approach. IEEE Access, 6, 35305-35315,
      2018.', bibtex: "@article{xiang2018tumk,\n  author = {Lingyun Xiang and Guohan Zhao and Qian Li
      and Wei Hao and Feng Li},\n  title = {{TUMK-ELM: A fast unsupervised heterogeneous data learning
      approach}},\n  journal = {IEEE Access},\n  volume = {6},\n  pages = {35305--35315},\n  year = {2018},\n
      \ doi = {10.1109/ACCESS.2018.2847037}\n}", preprocess: none, reconstructed: true}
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
- label: ZF+TUMK-ELM
  method: tumk-elm
  dataset: iris
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a257335e285a8017 c6579752918166b3 88c1fa1ec55f86d9
- label: ZF+TUMK-ELM
  method: tumk-elm
  dataset: iris
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c87ad60afbf97238 ad8a3f96aeb7cc02 e92a086d44df2a0d
- label: ZF+TUMK-ELM
  method: tumk-elm
  dataset: iris
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7e5af2765af0df9f 8ae5f9f3e50a8cf7 8aba959aad2cd84b
- label: ZF+TUMK-ELM
  method: tumk-elm
  dataset: iris
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a9b540782ff33a6f 87adc5e786872d94 1a4fd1fcfce5e1e6
- label: ZF+TUMK-ELM
  method: tumk-elm
  dataset: iris
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 65f1130976be5c1c eeaf3027349e6f2e 86d2702689e7db7f
- label: ZF+TUMK-ELM
  method: tumk-elm
  dataset: iris
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 4f915e58896da10f 9f04da8d659f4010 c0e2e9f5b7c15361
- label: ZF+TUMK-ELM
  method: tumk-elm
  dataset: iris
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 765b9bf49327d21f 32d048eb89a09352 8cac35efd8a6305e
- label: ZF+TUMK-ELM
  method: tumk-elm
  dataset: iris
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 4b1e8537ce3459ad f83698ec78931da2 56a5f96af8abe6bd
- label: ZF+TUMK-ELM
  method: tumk-elm
  dataset: iris
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 40f356b5ff60679c e7e3313c08d3035f 10713dba3b276949
- label: ZF+TUMK-ELM
  method: tumk-elm
  dataset: libras
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 604075440e53e08a 359e64eb1a35d1c8 3d93db6a7295cb8a
- label: ZF+TUMK-ELM
  method: tumk-elm
  dataset: libras
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3f9559f9b42f665e 256f27cf21e07cb6 86681a67c9995715
- label: ZF+TUMK-ELM
  method: tumk-elm
  dataset: libras
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1f6ecfd45349b91a ff1ed85312c7bd05 46e0bc7302468712
- label: ZF+TUMK-ELM
  method: tumk-elm
  dataset: libras
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6e05c1e80f97b215 15f10aea07bf1edc a315f50c1eed8905
- label: ZF+TUMK-ELM
  method: tumk-elm
  dataset: libras
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: d45cf0ce2eea8956 93dd0c8f4232dedc 72d8f19c800d92ae
- label: ZF+TUMK-ELM
  method: tumk-elm
  dataset: libras
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6f90a138806b6ba6 c7044afdaf2b6b84 fd1674c0e6c81ef4
- label: ZF+TUMK-ELM
  method: tumk-elm
  dataset: libras
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 785ab852c02b7607 28d0b3c8ecc4d3a7 20b2d44df8a7b044
- label: ZF+TUMK-ELM
  method: tumk-elm
  dataset: libras
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f8ac503489d9ab2f 7ff916ca58bd56f8 321319f14f31de1c
- label: ZF+TUMK-ELM
  method: tumk-elm
  dataset: libras
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a5f3bd20d69b16d1 7e3e9e07275c05c4 d3be2c9ca87ffe21
- label: ZF+TUMK-ELM
  method: tumk-elm
  dataset: seeds
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1bbe13ffd4e0b6d5 a5b5ad6d0d412d48 e5a1dba4bf8a80ef
- label: ZF+TUMK-ELM
  method: tumk-elm
  dataset: seeds
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: cabddc089b022b32 10ba5b98776ca5e6 b0a68fb08a23b4e6
- label: ZF+TUMK-ELM
  method: tumk-elm
  dataset: seeds
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 26d60732b7d29c5f 1613547b003da404 527b3d5d9812c061
- label: ZF+TUMK-ELM
  method: tumk-elm
  dataset: seeds
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2972b0f6afc5bf78 b23d56f3d0e70d28 53682dd39c84e0df
- label: ZF+TUMK-ELM
  method: tumk-elm
  dataset: seeds
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9cbf21b8a59eb6dc 25981ca1b69f61f3 ba42edf88e5a3aa5
- label: ZF+TUMK-ELM
  method: tumk-elm
  dataset: seeds
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e13477f827a11712 9c9a1ce7d1fd4e8c d615d4bb10819f0b
- label: ZF+TUMK-ELM
  method: tumk-elm
  dataset: seeds
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 35859420c0da8500 538805f98a244f4f e5bea7dd6a120f93
- label: ZF+TUMK-ELM
  method: tumk-elm
  dataset: seeds
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1d2758a04fd99bd6 b91a115279fce289 910a371260859161
- label: ZF+TUMK-ELM
  method: tumk-elm
  dataset: seeds
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1af1c4b1908dff37 f04a087d4e7bf5db 1248e1012ddd89b5
- label: MF+TUMK-ELM
  method: tumk-elm
  dataset: iris
  ratio: 0.1
  row_order: shuffled
  params: {fill: mean}
  select: best
  points:
  - grid: {}
    view: null
    keys: 45bff46b1497ab6e f5f1279d0830b0e7 55c2959f9daca347
- label: MF+TUMK-ELM
  method: tumk-elm
  dataset: iris
  ratio: 0.2
  row_order: shuffled
  params: {fill: mean}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3de5ef17e7e3b2ec 91f3f71d119626d7 dc75c3bf9ae7c67a
- label: MF+TUMK-ELM
  method: tumk-elm
  dataset: iris
  ratio: 0.3
  row_order: shuffled
  params: {fill: mean}
  select: best
  points:
  - grid: {}
    view: null
    keys: cc47dd782dea54d1 f893be35ed9d5d79 9ce10fd68736552d
- label: MF+TUMK-ELM
  method: tumk-elm
  dataset: iris
  ratio: 0.4
  row_order: shuffled
  params: {fill: mean}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9c79196b8792a5f6 312b43c9d24b2109 4d898feeed1c889b
- label: MF+TUMK-ELM
  method: tumk-elm
  dataset: iris
  ratio: 0.5
  row_order: shuffled
  params: {fill: mean}
  select: best
  points:
  - grid: {}
    view: null
    keys: 4fcd5eb6a8cd0000 85564d505935459a 707be736df7b4b73
- label: MF+TUMK-ELM
  method: tumk-elm
  dataset: iris
  ratio: 0.6
  row_order: shuffled
  params: {fill: mean}
  select: best
  points:
  - grid: {}
    view: null
    keys: 39a05b0e01b3f3c9 0d37013bd13b07b1 f67f56471524d976
- label: MF+TUMK-ELM
  method: tumk-elm
  dataset: iris
  ratio: 0.7
  row_order: shuffled
  params: {fill: mean}
  select: best
  points:
  - grid: {}
    view: null
    keys: 259e6b8d10dfd8ae c5b8ab9ba2b4ae7a c3b08bef48df5666
- label: MF+TUMK-ELM
  method: tumk-elm
  dataset: iris
  ratio: 0.8
  row_order: shuffled
  params: {fill: mean}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6fb9602d062025be 4e1d108bbe6667ba dc9ce56c77791c23
- label: MF+TUMK-ELM
  method: tumk-elm
  dataset: iris
  ratio: 0.9
  row_order: shuffled
  params: {fill: mean}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8060cc7eca77aa0f 7a5320beeffc5386 9fd4edc27e5f8f85
- label: MF+TUMK-ELM
  method: tumk-elm
  dataset: libras
  ratio: 0.1
  row_order: shuffled
  params: {fill: mean}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9d78c24f630272e9 02f5b35f66df5dc0 7bc7aa6e75d1c6eb
- label: MF+TUMK-ELM
  method: tumk-elm
  dataset: libras
  ratio: 0.2
  row_order: shuffled
  params: {fill: mean}
  select: best
  points:
  - grid: {}
    view: null
    keys: 04163885fcfa463f 30a7be99f22caac2 59ec69aa9041f51a
- label: MF+TUMK-ELM
  method: tumk-elm
  dataset: libras
  ratio: 0.3
  row_order: shuffled
  params: {fill: mean}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1df63a47f8bd13f5 d893f2193523b5a0 8bc9822da952ae46
- label: MF+TUMK-ELM
  method: tumk-elm
  dataset: libras
  ratio: 0.4
  row_order: shuffled
  params: {fill: mean}
  select: best
  points:
  - grid: {}
    view: null
    keys: d6dac354fea3b500 d33a97beb79b53ea d2aa8e83ee5f2741
- label: MF+TUMK-ELM
  method: tumk-elm
  dataset: libras
  ratio: 0.5
  row_order: shuffled
  params: {fill: mean}
  select: best
  points:
  - grid: {}
    view: null
    keys: d5fc9db2a4bfbc1f 5c8e45b70abe65c6 9ca72904987873bf
- label: MF+TUMK-ELM
  method: tumk-elm
  dataset: libras
  ratio: 0.6
  row_order: shuffled
  params: {fill: mean}
  select: best
  points:
  - grid: {}
    view: null
    keys: 65aef85cb2563049 90f0ac40f0afc7af 20862fd1bfe48921
- label: MF+TUMK-ELM
  method: tumk-elm
  dataset: libras
  ratio: 0.7
  row_order: shuffled
  params: {fill: mean}
  select: best
  points:
  - grid: {}
    view: null
    keys: 762bab03bd21dd2c eacfa86ec9d705fc 0b27269c71fd2516
- label: MF+TUMK-ELM
  method: tumk-elm
  dataset: libras
  ratio: 0.8
  row_order: shuffled
  params: {fill: mean}
  select: best
  points:
  - grid: {}
    view: null
    keys: 755688b03092c85e 4a69daf178b11458 591c3614b85dbacb
- label: MF+TUMK-ELM
  method: tumk-elm
  dataset: libras
  ratio: 0.9
  row_order: shuffled
  params: {fill: mean}
  select: best
  points:
  - grid: {}
    view: null
    keys: 96a3aee8b0f632e8 51f88165c7b41dcc 8d5cf39e4f2fd065
- label: MF+TUMK-ELM
  method: tumk-elm
  dataset: seeds
  ratio: 0.1
  row_order: shuffled
  params: {fill: mean}
  select: best
  points:
  - grid: {}
    view: null
    keys: 411c5455189fb938 ec290534ce32b1c8 2bd25b9e7ceeb133
- label: MF+TUMK-ELM
  method: tumk-elm
  dataset: seeds
  ratio: 0.2
  row_order: shuffled
  params: {fill: mean}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7620f1af815994c0 9deaa84cb2b77951 c69397c789086ee6
- label: MF+TUMK-ELM
  method: tumk-elm
  dataset: seeds
  ratio: 0.3
  row_order: shuffled
  params: {fill: mean}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0e4c50802ff11112 95aabe25de03b145 19bb7cf3735e80cf
- label: MF+TUMK-ELM
  method: tumk-elm
  dataset: seeds
  ratio: 0.4
  row_order: shuffled
  params: {fill: mean}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2abc6596e886cf4e 2d625c34f64944bb f29bda421d68849d
- label: MF+TUMK-ELM
  method: tumk-elm
  dataset: seeds
  ratio: 0.5
  row_order: shuffled
  params: {fill: mean}
  select: best
  points:
  - grid: {}
    view: null
    keys: 97e0856baf0fdc17 e74ad4144f851849 de7f7ddcc448b2d9
- label: MF+TUMK-ELM
  method: tumk-elm
  dataset: seeds
  ratio: 0.6
  row_order: shuffled
  params: {fill: mean}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7a85912cda0ed894 2b9e9a868e44108f 354579762aa1c3e3
- label: MF+TUMK-ELM
  method: tumk-elm
  dataset: seeds
  ratio: 0.7
  row_order: shuffled
  params: {fill: mean}
  select: best
  points:
  - grid: {}
    view: null
    keys: 13b54761568c3ab6 b3904d333f1bee05 8c2691bcb26e689c
- label: MF+TUMK-ELM
  method: tumk-elm
  dataset: seeds
  ratio: 0.8
  row_order: shuffled
  params: {fill: mean}
  select: best
  points:
  - grid: {}
    view: null
    keys: b6b7677b6ee1b259 ae9633a2b6c01fba e270a3a0fc9ff076
- label: MF+TUMK-ELM
  method: tumk-elm
  dataset: seeds
  ratio: 0.9
  row_order: shuffled
  params: {fill: mean}
  select: best
  points:
  - grid: {}
    view: null
    keys: dffa28475d7e572a 09affb38c5ce7916 16dd9838670f13d5
- label: KNN+TUMK-ELM
  method: tumk-elm
  dataset: iris
  ratio: 0.1
  row_order: shuffled
  params: {fill: knn}
  select: best
  points:
  - grid: {}
    view: null
    keys: bd631007801a3804 467e3428170e7c2a c037ef9d4722c909
- label: KNN+TUMK-ELM
  method: tumk-elm
  dataset: iris
  ratio: 0.2
  row_order: shuffled
  params: {fill: knn}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7305bfed9e8f0c56 fd191f72d818bbad e116a33dc52f5516
- label: KNN+TUMK-ELM
  method: tumk-elm
  dataset: iris
  ratio: 0.3
  row_order: shuffled
  params: {fill: knn}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6be63342c29700cb 9b2fc91b21e8e879 962717290f6b98cd
- label: KNN+TUMK-ELM
  method: tumk-elm
  dataset: iris
  ratio: 0.4
  row_order: shuffled
  params: {fill: knn}
  select: best
  points:
  - grid: {}
    view: null
    keys: 66f370aa6d4b36dc a021edaec3729f9b a2582f8fdcea27b4
- label: KNN+TUMK-ELM
  method: tumk-elm
  dataset: iris
  ratio: 0.5
  row_order: shuffled
  params: {fill: knn}
  select: best
  points:
  - grid: {}
    view: null
    keys: dd5362421541c43d ae7d246cff0b9af8 41b96f25cd22e019
- label: KNN+TUMK-ELM
  method: tumk-elm
  dataset: iris
  ratio: 0.6
  row_order: shuffled
  params: {fill: knn}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0843befb6cc433c5 b833cd87a2b2ed1c 326cffbbd1879525
- label: KNN+TUMK-ELM
  method: tumk-elm
  dataset: iris
  ratio: 0.7
  row_order: shuffled
  params: {fill: knn}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9cb020967c8798cc c9a850da3b3f73be 36c790ce9ff3a90c
- label: KNN+TUMK-ELM
  method: tumk-elm
  dataset: iris
  ratio: 0.8
  row_order: shuffled
  params: {fill: knn}
  select: best
  points:
  - grid: {}
    view: null
    keys: 44bd437e3161178e 0a7c835fe9f33911 f0ce820bacacb95d
- label: KNN+TUMK-ELM
  method: tumk-elm
  dataset: iris
  ratio: 0.9
  row_order: shuffled
  params: {fill: knn}
  select: best
  points:
  - grid: {}
    view: null
    keys: 06f76ce143fd1cc6 02ab5c65d2aeffe0 7b74869e9ab9cd8e
- label: KNN+TUMK-ELM
  method: tumk-elm
  dataset: libras
  ratio: 0.1
  row_order: shuffled
  params: {fill: knn}
  select: best
  points:
  - grid: {}
    view: null
    keys: ea797138b06d4c48 a343caafa800e677 ea7bdac50175213d
- label: KNN+TUMK-ELM
  method: tumk-elm
  dataset: libras
  ratio: 0.2
  row_order: shuffled
  params: {fill: knn}
  select: best
  points:
  - grid: {}
    view: null
    keys: e9312ec9b25e2d3d c6cdeeea708e0bfc 9a965dbbe7fec850
- label: KNN+TUMK-ELM
  method: tumk-elm
  dataset: libras
  ratio: 0.3
  row_order: shuffled
  params: {fill: knn}
  select: best
  points:
  - grid: {}
    view: null
    keys: 16937ea29d450803 90469abc5ed0d73f 8770378634377862
- label: KNN+TUMK-ELM
  method: tumk-elm
  dataset: libras
  ratio: 0.4
  row_order: shuffled
  params: {fill: knn}
  select: best
  points:
  - grid: {}
    view: null
    keys: 93aba16a780ae35a 6ef5b606165f7e70 04414f0794e97ed2
- label: KNN+TUMK-ELM
  method: tumk-elm
  dataset: libras
  ratio: 0.5
  row_order: shuffled
  params: {fill: knn}
  select: best
  points:
  - grid: {}
    view: null
    keys: efc2cf16b75ca540 ff362a78233491a9 0805a00edb9e1c1f
- label: KNN+TUMK-ELM
  method: tumk-elm
  dataset: libras
  ratio: 0.6
  row_order: shuffled
  params: {fill: knn}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6555dbcf1e02d7ba 27302aa55f08c55d 441c4d4d5bfe71bc
- label: KNN+TUMK-ELM
  method: tumk-elm
  dataset: libras
  ratio: 0.7
  row_order: shuffled
  params: {fill: knn}
  select: best
  points:
  - grid: {}
    view: null
    keys: f93eed947a2ce107 ae5445735b99275c cf7655f04a8d3804
- label: KNN+TUMK-ELM
  method: tumk-elm
  dataset: libras
  ratio: 0.8
  row_order: shuffled
  params: {fill: knn}
  select: best
  points:
  - grid: {}
    view: null
    keys: e7ac1391272fcca1 f620902c61bc0f41 55dd1ba9824f8bf3
- label: KNN+TUMK-ELM
  method: tumk-elm
  dataset: libras
  ratio: 0.9
  row_order: shuffled
  params: {fill: knn}
  select: best
  points:
  - grid: {}
    view: null
    keys: b3b63e7f3faed801 075410b8d9447945 deea9052ad7c7cfe
- label: KNN+TUMK-ELM
  method: tumk-elm
  dataset: seeds
  ratio: 0.1
  row_order: shuffled
  params: {fill: knn}
  select: best
  points:
  - grid: {}
    view: null
    keys: 171e807ba00a236a 93dc2b2261d870e1 143dff69916bc5c1
- label: KNN+TUMK-ELM
  method: tumk-elm
  dataset: seeds
  ratio: 0.2
  row_order: shuffled
  params: {fill: knn}
  select: best
  points:
  - grid: {}
    view: null
    keys: c125eebc3bfb683a d65a6538ea466c6f db526348c6a29a79
- label: KNN+TUMK-ELM
  method: tumk-elm
  dataset: seeds
  ratio: 0.3
  row_order: shuffled
  params: {fill: knn}
  select: best
  points:
  - grid: {}
    view: null
    keys: d10afaff06a65412 bc53df4724fda8a2 6f2cd4c121d7856a
- label: KNN+TUMK-ELM
  method: tumk-elm
  dataset: seeds
  ratio: 0.4
  row_order: shuffled
  params: {fill: knn}
  select: best
  points:
  - grid: {}
    view: null
    keys: cea6208ca43becb2 dfdb69c6bde1b29a 66d8e21afbbf5bc1
- label: KNN+TUMK-ELM
  method: tumk-elm
  dataset: seeds
  ratio: 0.5
  row_order: shuffled
  params: {fill: knn}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5cbb6c17738965a7 5acbe9c6ddb91557 83b43cd6bc90c8b0
- label: KNN+TUMK-ELM
  method: tumk-elm
  dataset: seeds
  ratio: 0.6
  row_order: shuffled
  params: {fill: knn}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9d28d62cff4284cb 93dd55f8aebaa955 8b64ed3292185084
- label: KNN+TUMK-ELM
  method: tumk-elm
  dataset: seeds
  ratio: 0.7
  row_order: shuffled
  params: {fill: knn}
  select: best
  points:
  - grid: {}
    view: null
    keys: b63887e621846293 d33e0279624c5790 7031742d1fbe86d3
- label: KNN+TUMK-ELM
  method: tumk-elm
  dataset: seeds
  ratio: 0.8
  row_order: shuffled
  params: {fill: knn}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5bb98baf80b378be fb4572662a382dd2 b22341c806e426eb
- label: KNN+TUMK-ELM
  method: tumk-elm
  dataset: seeds
  ratio: 0.9
  row_order: shuffled
  params: {fill: knn}
  select: best
  points:
  - grid: {}
    view: null
    keys: d6b04510209df011 c230dbd8fe0c9ceb 6b0120f9a9cecfc4
- label: AF+TUMK-ELM
  method: tumk-elm
  dataset: iris
  ratio: 0.1
  row_order: shuffled
  params: {fill: alignment}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3ca5bb5eab458148 5ddabed1dbf991a8 ce9270c2047d01ae
- label: AF+TUMK-ELM
  method: tumk-elm
  dataset: iris
  ratio: 0.2
  row_order: shuffled
  params: {fill: alignment}
  select: best
  points:
  - grid: {}
    view: null
    keys: 96bc0d68580d2a7b 06eb4bb3e9ee1e0e a5c941b02a3b9071
- label: AF+TUMK-ELM
  method: tumk-elm
  dataset: iris
  ratio: 0.3
  row_order: shuffled
  params: {fill: alignment}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0598bb8328db8b5a 2a1668c083c9eea8 e655c1935857eb97
- label: AF+TUMK-ELM
  method: tumk-elm
  dataset: iris
  ratio: 0.4
  row_order: shuffled
  params: {fill: alignment}
  select: best
  points:
  - grid: {}
    view: null
    keys: a0320fa118a3970b a2c5070fa1969ad4 dd204b551622a0cd
- label: AF+TUMK-ELM
  method: tumk-elm
  dataset: iris
  ratio: 0.5
  row_order: shuffled
  params: {fill: alignment}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1c341dee40d9418d 00584901304abe3f 3ea955fc73fcd74e
- label: AF+TUMK-ELM
  method: tumk-elm
  dataset: iris
  ratio: 0.6
  row_order: shuffled
  params: {fill: alignment}
  select: best
  points:
  - grid: {}
    view: null
    keys: f667f622a11d3703 420fc33657202d0b 563d3deecbb4122f
- label: AF+TUMK-ELM
  method: tumk-elm
  dataset: iris
  ratio: 0.7
  row_order: shuffled
  params: {fill: alignment}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0067ac8cc800d198 9fea6a75e5e5c551 3e62ea8d91e5bdff
- label: AF+TUMK-ELM
  method: tumk-elm
  dataset: iris
  ratio: 0.8
  row_order: shuffled
  params: {fill: alignment}
  select: best
  points:
  - grid: {}
    view: null
    keys: b0b717255ca45845 5e8373df708e4302 927ccd09f016c034
- label: AF+TUMK-ELM
  method: tumk-elm
  dataset: iris
  ratio: 0.9
  row_order: shuffled
  params: {fill: alignment}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2428dac4249bda40 502936581af5fd56 70b22e103e8d384b
- label: AF+TUMK-ELM
  method: tumk-elm
  dataset: libras
  ratio: 0.1
  row_order: shuffled
  params: {fill: alignment}
  select: best
  points:
  - grid: {}
    view: null
    keys: c2c793d8f6202ef2 a5ca2e58cc6209a5 ff4574a3ff9d992a
- label: AF+TUMK-ELM
  method: tumk-elm
  dataset: libras
  ratio: 0.2
  row_order: shuffled
  params: {fill: alignment}
  select: best
  points:
  - grid: {}
    view: null
    keys: 30d745b051539d56 8e05d263d3ab3916 641db13fec5c36cb
- label: AF+TUMK-ELM
  method: tumk-elm
  dataset: libras
  ratio: 0.3
  row_order: shuffled
  params: {fill: alignment}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2c0d881718b4c423 62896631b9d523b8 abfd467b7c89ec22
- label: AF+TUMK-ELM
  method: tumk-elm
  dataset: libras
  ratio: 0.4
  row_order: shuffled
  params: {fill: alignment}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0267904fbe133af1 3f4869868fd85545 9c45c1ab8d9b8c0d
- label: AF+TUMK-ELM
  method: tumk-elm
  dataset: libras
  ratio: 0.5
  row_order: shuffled
  params: {fill: alignment}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6912f34c190ff8dc f474fba774c207a6 03f2b95913991629
- label: AF+TUMK-ELM
  method: tumk-elm
  dataset: libras
  ratio: 0.6
  row_order: shuffled
  params: {fill: alignment}
  select: best
  points:
  - grid: {}
    view: null
    keys: 40d1316f1410e786 38f62498363170e6 0e61d7f4681c1cc2
- label: AF+TUMK-ELM
  method: tumk-elm
  dataset: libras
  ratio: 0.7
  row_order: shuffled
  params: {fill: alignment}
  select: best
  points:
  - grid: {}
    view: null
    keys: 329ac7329af12c33 2915e17b68f746a8 11c9687420a2784b
- label: AF+TUMK-ELM
  method: tumk-elm
  dataset: libras
  ratio: 0.8
  row_order: shuffled
  params: {fill: alignment}
  select: best
  points:
  - grid: {}
    view: null
    keys: 949449084a4c2b59 cc3f2ad88148988c 9ae17d51e2be398b
- label: AF+TUMK-ELM
  method: tumk-elm
  dataset: libras
  ratio: 0.9
  row_order: shuffled
  params: {fill: alignment}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3d3c5a78c408b34b fb517870ea2bd99a fa355e8734606e32
- label: AF+TUMK-ELM
  method: tumk-elm
  dataset: seeds
  ratio: 0.1
  row_order: shuffled
  params: {fill: alignment}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3ce8998f4cb0abcb 6b8a90a89474cce0 2cf6856facaef318
- label: AF+TUMK-ELM
  method: tumk-elm
  dataset: seeds
  ratio: 0.2
  row_order: shuffled
  params: {fill: alignment}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1a83a258334df181 24654a2275228f8a 5d1dd1c772aca8ed
- label: AF+TUMK-ELM
  method: tumk-elm
  dataset: seeds
  ratio: 0.3
  row_order: shuffled
  params: {fill: alignment}
  select: best
  points:
  - grid: {}
    view: null
    keys: d2ba01a7c483e630 758f39f232c4deca d5dd7057ca7f4ed4
- label: AF+TUMK-ELM
  method: tumk-elm
  dataset: seeds
  ratio: 0.4
  row_order: shuffled
  params: {fill: alignment}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0bf133cb915fe42f d27f8dbcadcda2fd 553a6ac2492c7e7c
- label: AF+TUMK-ELM
  method: tumk-elm
  dataset: seeds
  ratio: 0.5
  row_order: shuffled
  params: {fill: alignment}
  select: best
  points:
  - grid: {}
    view: null
    keys: 62f5c2d0601117c6 782dea966ebd3459 2ad9f713eab8484d
- label: AF+TUMK-ELM
  method: tumk-elm
  dataset: seeds
  ratio: 0.6
  row_order: shuffled
  params: {fill: alignment}
  select: best
  points:
  - grid: {}
    view: null
    keys: a2c681976b0f0a01 5f8153176a409f80 6822a10aca106a39
- label: AF+TUMK-ELM
  method: tumk-elm
  dataset: seeds
  ratio: 0.7
  row_order: shuffled
  params: {fill: alignment}
  select: best
  points:
  - grid: {}
    view: null
    keys: 4cc41449d4828c43 dbf840109e005780 a2966dcced499045
- label: AF+TUMK-ELM
  method: tumk-elm
  dataset: seeds
  ratio: 0.8
  row_order: shuffled
  params: {fill: alignment}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5a0bcfa9d4a82eb1 71b025a2a434eb6c 1146d4b4ec9e4c84
- label: AF+TUMK-ELM
  method: tumk-elm
  dataset: seeds
  ratio: 0.9
  row_order: shuffled
  params: {fill: alignment}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7d55077a86fb960a 20c4dc44291b364c bf80863c957953ef
- label: amkc
  method: amkc
  dataset: iris
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: b9197fe0c2f8a4ac abd5da188d3e0af2 22dc0dbd40a567b6
- label: amkc
  method: amkc
  dataset: iris
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: dac7e559f9f053c7 d8948242441f80ac 5c2b714715dd11db
- label: amkc
  method: amkc
  dataset: iris
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: d5e410ea00f9d88f 3a0a12d4fbea1da3 a924041269062d52
- label: amkc
  method: amkc
  dataset: iris
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ce8d029af2043526 62d4f8e59983e3d5 cd69cd96b6956486
- label: amkc
  method: amkc
  dataset: iris
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a7ae1f6b27d97d7f fcc25f778c6672e1 e6398a52c17a19f7
- label: amkc
  method: amkc
  dataset: iris
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f3dfb36876c17f73 2e16c9f22d4980e8 681e7b7b3e5b87f3
- label: amkc
  method: amkc
  dataset: iris
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 209ccc1705424b6e 427d3d5bf3e58e6b 75ed15ddbc4ef046
- label: amkc
  method: amkc
  dataset: iris
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ec0688fc2f19229d ca6b3c6645b49818 8b8c74b704585a2d
- label: amkc
  method: amkc
  dataset: iris
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e7167d8932bf1b69 78bf028d7c674655 fb0c43ae825c699f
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
    keys: 5b6331c22921cb08 d5c323d48192c5b6 bb4f46d4980bd5f0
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
    keys: 9c161191353eb9b9 a60521d195a5d865 76293f2cedcf5fdf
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
    keys: 949618d4dd7357a9 9492b85c93c2171c 3c7c0fc7d4ccfa47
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
    keys: 0e497fd1a7b9deea e5cf8026d4a2e235 d3bef61cd41a35a3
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
    keys: 1106c58e3b99a98b 7f506c3c986ac0f2 0c6534bf9457ec4e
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
    keys: 4801fc4092db665d 70be492a1300dbca 7ef0877af6180390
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
    keys: 1e78c62cdf0957bf 4b7e981d7f47712e e19cb35a50de6a40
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
    keys: 93683f591a3881fc bf441a4f32b2d08c 55f447819ebaa70e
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
    keys: be960efaf7a10961 9725e5f708433089 c3ed8015247fa2a4
- label: amkc
  method: amkc
  dataset: seeds
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 269de881a32531dd fbd12124b6c1ee5b 2685d377cd57e640
- label: amkc
  method: amkc
  dataset: seeds
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5b4f0898eb5ae9db 53a5afe4c9df0162 265a30d3990d9f8b
- label: amkc
  method: amkc
  dataset: seeds
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e258e39a21be76b1 bf393b41153bc6ef ddf7820cf5c9109c
- label: amkc
  method: amkc
  dataset: seeds
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e27dbf836cbdd040 f0dcef4c9cc56b4f 6abf31e5e131cd63
- label: amkc
  method: amkc
  dataset: seeds
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ba643f0b0ce179fc f9299aa1d5cd320e 1e5f0027bb4453d8
- label: amkc
  method: amkc
  dataset: seeds
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: da421cc2031ba9f3 f6a8528c24376149 c73e8bba43261898
- label: amkc
  method: amkc
  dataset: seeds
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: dd69e7a15cf01fa5 9ae464e5f66c40d9 d7beeee9661e0466
- label: amkc
  method: amkc
  dataset: seeds
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 4ea3900f701e4ee2 b0584a03f2e90b57 4b0b40f5511907c1
- label: amkc
  method: amkc
  dataset: seeds
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 31624f3c5d4e41e7 670343cb86b0afb2 61b4022c2bcd6990
