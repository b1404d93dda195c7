format: 1
name: iris-recovery
config:
  name: iris-recovery
  datasets:
  - name: KH1
    card: iris
    kernels: ['gaussian:1', 'gaussian:10', 'gaussian:100']
  - name: KH2
    card: iris
    kernels: [linear, 'gaussian:1', 'gaussian:10']
  - name: KH3
    card: iris
    kernels: ['linear@0,1', 'linear@2,3', 'linear@1,2']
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
  - {name: mvkc}
  - {name: mkkm-ik}
  - {name: amkc}
  skip_unsuitable: false
  metrics: [are]
  table: amkc
provenance:
  versions: {mvclust: 0.2.0.dev0, python: 3.11.7, numpy: 2.4.6, scipy: 1.17.1, scikit-learn: 1.9.1}
  platform: Linux x86_64
datasets:
  KH1:
    title: KH1
    n_samples: 150
    n_views: 3
    n_classes: 3
    sorted_by_class: true
    hash: 73e0ecf49d5d427f
    card: iris
    credit: R. A. Fisher and E. Anderson
    bibtex: "@misc{data-iris,\n  author = {R. A. Fisher},\n  title = {{Iris}},\n  howpublished = {Data
      set}\n}"
    kernels: ['gaussian:1', 'gaussian:10', 'gaussian:100']
  KH2:
    title: KH2
    n_samples: 150
    n_views: 3
    n_classes: 3
    sorted_by_class: true
    hash: 636b0a7463c9d9e7
    card: iris
    credit: R. A. Fisher and E. Anderson
    bibtex: "@misc{data-iris,\n  author = {R. A. Fisher},\n  title = {{Iris}},\n  howpublished = {Data
      set}\n}"
    kernels: [linear, 'gaussian:1', 'gaussian:10']
  KH3:
    title: KH3
    n_samples: 150
    n_views: 3
    n_classes: 3
    sorted_by_class: true
    hash: 70b65396bbe20594
    card: iris
    credit: R. A. Fisher and E. Anderson
    bibtex: "@misc{data-iris,\n  author = {R. A. Fisher},\n  title = {{Iris}},\n  howpublished = {Data
      set}\n}"
    kernels: ['linear@0,1', 'linear@2,3', 'linear@1,2']
methods:
  mvkc: {title: MVKC, origin: paper, citation: 'S. Bhadra, S. Kaski, J. Rousu. Multi-view kernel completion.
      Machine Learning, 106(5), 713-739, 2017.', bibtex: "@article{bhadra2017multi,\n  author = {S. Bhadra
      and S. Kaski and J. Rousu},\n  title = {{Multi-view kernel completion}},\n  journal = {Machine Learning},\n
      \ volume = {106},\n  number = {5},\n  pages = {713--739},\n  year = {2017}\n}", preprocess: none,
    note: MVKC only completes kernels; its labels are those of MKKM on its output.}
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
- label: mvkc
  method: mvkc
  dataset: KH1
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 24ae1fca0e8a5922 dd9f6b7f33be57c3 5a2e36d44ca8e81f
- label: mvkc
  method: mvkc
  dataset: KH1
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ac9f74675627c475 21337a1e4c686507 13e73d9fb5ba22f5
- label: mvkc
  method: mvkc
  dataset: KH1
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 116acbbdb4675953 7fd74829c0747d6f 763f4c1e11e51266
- label: mvkc
  method: mvkc
  dataset: KH1
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6242f6cf47c212b7 a11bb1b0e26add2b a4e5b063cc0f50ec
- label: mvkc
  method: mvkc
  dataset: KH1
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 70764122e9d52b1e 4ebf3b9d764d1485 d588ad5c64632cf4
- label: mvkc
  method: mvkc
  dataset: KH1
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7456bf5e4c7dbc38 2567bdf407f9fc78 53906bb30309389b
- label: mvkc
  method: mvkc
  dataset: KH1
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6f56d48e942c35b7 8e2227b6fdfd29bc 2139200de5607fb7
- label: mvkc
  method: mvkc
  dataset: KH1
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e540c9ed8b7b310b bbf2c88754d8fa5f 61c3bfbc3d1998de
- label: mvkc
  method: mvkc
  dataset: KH1
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: aab4ab265da59736 9d823d733fc072ba e619631fda93ddd7
- label: mvkc
  method: mvkc
  dataset: KH2
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1aceac4a7a4ec3b3 ced11906887b2253 5e72cd96880e093a
- label: mvkc
  method: mvkc
  dataset: KH2
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 460eb0fa96059a63 c512f91272854c39 7cdcea94435629ca
- label: mvkc
  method: mvkc
  dataset: KH2
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5d40ce15bad412cc 0b69bf48c3d40194 2bd48d776a7e69b4
- label: mvkc
  method: mvkc
  dataset: KH2
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 62002a3e7d3156a8 24dea01d9c18e26b a8529d7e7b6910af
- label: mvkc
  method: mvkc
  dataset: KH2
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5dea482d1300073b e2ea69045c39a770 d43aff1a01073602
- label: mvkc
  method: mvkc
  dataset: KH2
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 302dfa860ce04fb5 716a535f68ff7607 f8a1127e7653f039
- label: mvkc
  method: mvkc
  dataset: KH2
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 664230aa0dc3f478 fe20c4be0fc5ce6a a98bf1a0e7a38519
- label: mvkc
  method: mvkc
  dataset: KH2
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0c80f887be9f1a50 ff71d014b2a93837 d570be0e6748eb0e
- label: mvkc
  method: mvkc
  dataset: KH2
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2b683c7906ea0596 85d2ad3506484d78 35acb8bf6661ec3c
- label: mvkc
  method: mvkc
  dataset: KH3
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e1bd55fa7fd8e1fe eb819596ac0e60bd 39453874efd2c1e5
- label: mvkc
  method: mvkc
  dataset: KH3
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3d1222626f54f716 81dfa8ba68276636 c53f931d26d6d97a
- label: mvkc
  method: mvkc
  dataset: KH3
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5d983a43f87a6bb7 8c84d58fa73ae24e 0a73b18d488066d6
- label: mvkc
  method: mvkc
  dataset: KH3
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 14821cbee226dc84 a7887133876aa12f b871e5da88e804fb
- label: mvkc
  method: mvkc
  dataset: KH3
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 725ce864b8a8f4c9 1d2168b1fed55479 fb3a8aedd146239f
- label: mvkc
  method: mvkc
  dataset: KH3
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7706f2658f1852c2 f2b9731af646d220 4f7c25dfdc69a9ce
- label: mvkc
  method: mvkc
  dataset: KH3
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: b585518a440b59f9 95853b23d7d5323d 16a0d63f78f6a936
- label: mvkc
  method: mvkc
  dataset: KH3
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0c95e269f222ca9b 4a4fd6ebac215ac6 7fa435ba7ab5229d
- label: mvkc
  method: mvkc
  dataset: KH3
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8a86d51378ad0e9f 63a1e92fa122104d 74c08b895ca799e2
- label: mkkm-ik
  method: mkkm-ik
  dataset: KH1
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: aec07254583a1915 e671fae30ad31294 97c491aedd13778b
- label: mkkm-ik
  method: mkkm-ik
  dataset: KH1
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2b99ad8c11b10051 ec2b16f6b04c572b 13a3b53bc2b5ddd8
- label: mkkm-ik
  method: mkkm-ik
  dataset: KH1
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 4504f6a3831e8b3e cbc510c12e6e5d42 a5146b78939b9ab5
- label: mkkm-ik
  method: mkkm-ik
  dataset: KH1
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9c90be3a13594cef af828576424bc1bf af3238143ce2d052
- label: mkkm-ik
  method: mkkm-ik
  dataset: KH1
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: aa97b9899494993c 8611099faad2ca02 0c8b60521ca08932
- label: mkkm-ik
  method: mkkm-ik
  dataset: KH1
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3d871c92b378fc41 9c1f0ca8e813acf8 7d3b375e6c46c837
- label: mkkm-ik
  method: mkkm-ik
  dataset: KH1
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 84d9fc07497c895c 11fc7a913dc5565f a9a9e4d185de684c
- label: mkkm-ik
  method: mkkm-ik
  dataset: KH1
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e6ea63b81d7bc957 6af89741a3b9cbd2 f3a8d677065c92c6
- label: mkkm-ik
  method: mkkm-ik
  dataset: KH1
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 28de3f98c8dea596 cfef71cbb36602df 0213b745755138b8
- label: mkkm-ik
  method: mkkm-ik
  dataset: KH2
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e978520b293b0c1f 40aaf2e3efcf969d 06bd9e7b4e3d4074
- label: mkkm-ik
  method: mkkm-ik
  dataset: KH2
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f792965952172cd9 19314bf762ca9838 60681f51a9ffaaca
- label: mkkm-ik
  method: mkkm-ik
  dataset: KH2
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6e813122dc87114a 1b45b7845977def8 aec39b469cf8cfa0
- label: mkkm-ik
  method: mkkm-ik
  dataset: KH2
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 314d39c83b9d8235 be36864d7e4130eb d4eeaa1e0d755581
- label: mkkm-ik
  method: mkkm-ik
  dataset: KH2
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 57e5777a131ac362 c14567ff1e866432 98d4fa2e61e1f5d7
- label: mkkm-ik
  method: mkkm-ik
  dataset: KH2
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8cbd3e56244290df b59b9638b1690fe2 2fcce74a30ee2263
- label: mkkm-ik
  method: mkkm-ik
  dataset: KH2
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2d3763549926c1f3 fbaf606f037ab62b a0da45d8095369a2
- label: mkkm-ik
  method: mkkm-ik
  dataset: KH2
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e91826a569f69ff9 6302aaf2c4eed889 7c7f59e933b6534d
- label: mkkm-ik
  method: mkkm-ik
  dataset: KH2
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ddff0e11e364e0e5 c30e058257f0e8f3 2c267b69e8ad6199
- label: mkkm-ik
  method: mkkm-ik
  dataset: KH3
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6e29c05d2ec0213e d64f792eb0db3a8e 867263c4b66a6b38
- label: mkkm-ik
  method: mkkm-ik
  dataset: KH3
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 622dd9b7525c5710 64afd3f8e77b3b9c 3ef01bfe9da5c6cd
- label: mkkm-ik
  method: mkkm-ik
  dataset: KH3
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c34e32114c9ddba1 6c5b3a38e79931d7 4adbd27b1bbb67c4
- label: mkkm-ik
  method: mkkm-ik
  dataset: KH3
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 98654cb6b5ec4769 404420b144063110 80c42bf0efe8610b
- label: mkkm-ik
  method: mkkm-ik
  dataset: KH3
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 076e8f56e09d9d8b 504fab8368d2823f 4484f89a390ab950
- label: mkkm-ik
  method: mkkm-ik
  dataset: KH3
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 047ff2ed94adb80b 711cab3c02c16321 34cf1f803468e94c
- label: mkkm-ik
  method: mkkm-ik
  dataset: KH3
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a30399287516884b f6e59310e19aff7d 30bac69542164773
- label: mkkm-ik
  method: mkkm-ik
  dataset: KH3
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: cd4e1938f3e9be56 66990e80911eb4bc 4cc9f82fc6f3bdff
- label: mkkm-ik
  method: mkkm-ik
  dataset: KH3
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 54db616b387e253e 8352b1b830eaacc6 5439c53e79b30838
- label: amkc
  method: amkc
  dataset: KH1
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3d94291748810fc3 dce5b31714663cb1 cb5e4304272ccccd
- label: amkc
  method: amkc
  dataset: KH1
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ad92440aeae06a98 f6da21e80741d7ac 6e37e3dd26d9fab4
- label: amkc
  method: amkc
  dataset: KH1
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: efea236eb37d55fa 1b8fab1039f82801 df9e3cff47cceb9f
- label: amkc
  method: amkc
  dataset: KH1
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 67901b2efb461afe a443663c8eab10ea 2d21d302eaa01a4b
- label: amkc
  method: amkc
  dataset: KH1
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 59ef475b07de03d6 f824d57d7e03d618 87351a33bbc34633
- label: amkc
  method: amkc
  dataset: KH1
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5a94d6a28e1b1a2c ebe1947ca48cc9e5 354bd73efb6b8139
- label: amkc
  method: amkc
  dataset: KH1
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9310f83f47b222a6 1dc56ecd0946dbad d7156a9dd4a96634
- label: amkc
  method: amkc
  dataset: KH1
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 69d01a8dbacb3091 6dd06928f745791d f9d64b32bd660497
- label: amkc
  method: amkc
  dataset: KH1
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9d97b2621b3063d5 c71275767d004627 7f2169475a5b22b9
- label: amkc
  method: amkc
  dataset: KH2
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: d7cab81f55dfbae0 924a1ed94441c1a2 37578bfc88cb90f3
- label: amkc
  method: amkc
  dataset: KH2
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: bc59300c3efb2e3b 4db3561ce335b646 2680e673a67cd195
- label: amkc
  method: amkc
  dataset: KH2
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2df480953d8f7145 893abc9faf1b2b72 f566cf7b8734a277
- label: amkc
  method: amkc
  dataset: KH2
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c087035b139d16b5 a014b04ac1d1981a 51f77b28930c0479
- label: amkc
  method: amkc
  dataset: KH2
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 74e6dac11c0818e7 73f2a76202f6b1c8 66f991f117e54665
- label: amkc
  method: amkc
  dataset: KH2
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: cc3ac05a62188902 c8de325e73a8cbf1 1097c43b19a90c1d
- label: amkc
  method: amkc
  dataset: KH2
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5b9aa2fdeb04df31 a772c20cc60efe9f 656d75836773144b
- label: amkc
  method: amkc
  dataset: KH2
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 87f2e071baff84ca 03591259daa969fa 9f88296eb4174dcd
- label: amkc
  method: amkc
  dataset: KH2
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 4e1f211ccd8d0c0e 143d3ec735e571b5 6ec8d0c1b98cf5f1
- label: amkc
  method: amkc
  dataset: KH3
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 716a7411309526c0 fa86476b5bf2df78 6737b763c2a14f64
- label: amkc
  method: amkc
  dataset: KH3
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0ecca7d768ccadc6 8c31192567181399 2ebee119a75fd2a3
- label: amkc
  method: amkc
  dataset: KH3
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 21a371ed1dd51a36 9c63d89ca19ab9fd 79f4746eec7cecfe
- label: amkc
  method: amkc
  dataset: KH3
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 864a8da3cb2cc578 7ea40e44ad8dc137 bcb4d3da746096c5
- label: amkc
  method: amkc
  dataset: KH3
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: d77736520c6cb05d 76ffcf5edb5e1cc7 0d5f386804766cd4
- label: amkc
  method: amkc
  dataset: KH3
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5ea19e55817f8c89 3afea2e1af0cc5f2 9e25a357ba7538e9
- label: amkc
  method: amkc
  dataset: KH3
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1575824238836ebc 5c139d79612bc4ac edf8d424dfc9f023
- label: amkc
  method: amkc
  dataset: KH3
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9b8108d0fc198758 127a2ec894064ee0 23e4b0441a72c7b0
- label: amkc
  method: amkc
  dataset: KH3
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 32a45657c7cf07c4 3af5bb0c0290e293 e5bc490e9f9851e9
