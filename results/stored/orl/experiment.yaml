format: 1
name: orl
config:
  name: orl
  datasets:
  - {name: orl, card: orl}
  protocol:
    name: random-missing
    ratios: [0.1, 0.3, 0.5]
    masks: generated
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
  - {name: cofuse}
  skip_unsuitable: false
  metrics: null
  table: mimb
provenance:
  versions: {mvclust: 0.2.0.dev0, python: 3.11.7, numpy: 2.4.6, scipy: 1.17.1, scikit-learn: 1.9.1}
  platform: Linux x86_64
datasets:
  orl: {title: ORL, n_samples: 400, n_views: 4, n_classes: 40, sorted_by_class: true, hash: 66bfe050b597b56a,
    card: orl, credit: 'AT&T Laboratories Cambridge (F. Samaria, A. Harter)', bibtex: "@misc{data-orl,\n
      \ author = {F. Samaria and A. Harter},\n  title = {{ORL}},\n  howpublished = {Data set}\n}", stand_in: 'The
      MIMB paper''s four deep features of ORL are not public; these views are the four quarters of each
      face''s 1,024 pixels.', published_as: orl}
methods:
  bsv:
    title: BSV
    origin: paper
    citation: Handong Zhao, Hongfu Liu, Yun Fu. Incomplete multi-modal visual data grouping. International
      Joint Conference on Artificial Intelligence, 2392-2398, 2016.
    bibtex: "@inproceedings{zhao2016incomplete,\n  author = {Handong Zhao and Hongfu Liu and Yun Fu},\n
      \ title = {{Incomplete multi-modal visual data grouping}},\n  booktitle = {International Joint Conference
      on Artificial Intelligence},\n  pages = {2392--2398},\n  year = {2016}\n}"
    preprocess: unit
    chosen_on: [bbcsport]
  concat:
    title: Concat
    origin: paper
    citation: Handong Zhao, Hongfu Liu, Yun Fu. Incomplete multi-modal visual data grouping. International
      Joint Conference on Artificial Intelligence, 2392-2398, 2016.
    bibtex: "@inproceedings{zhao2016incomplete,\n  author = {Handong Zhao and Hongfu Liu and Yun Fu},\n
      \ title = {{Incomplete multi-modal visual data grouping}},\n  booktitle = {International Joint Conference
      on Artificial Intelligence},\n  pages = {2392--2398},\n  year = {2016}\n}"
    preprocess: unit
    chosen_on: [bbcsport]
  daimc:
    title: DAIMC
    origin: paper
    citation: Menglei Hu, Songcan Chen. Doubly aligned incomplete multi-view clustering. International
      Joint Conference on Artificial Intelligence, 2262-2268, 2018.
    bibtex: "@inproceedings{hu2018doubly,\n  author = {Menglei Hu and Songcan Chen},\n  title = {{Doubly
      aligned incomplete multi-view clustering}},\n  booktitle = {International Joint Conference on Artificial
      Intelligence},\n  pages = {2262--2268},\n  year = {2018}\n}"
    preprocess: unit
    chosen_on: [bbcsport]
  imsc-agl:
    title: IMSC-AGL
    origin: paper
    citation: Jie Wen, Yong Xu, Hong Liu. Incomplete multiview spectral clustering with adaptive graph
      learning. IEEE Transactions on Cybernetics, 50(4), 1418-1429, 2020.
    bibtex: "@article{wen2020incomplete,\n  author = {Jie Wen and Yong Xu and Hong Liu},\n  title = {{Incomplete
      multiview spectral clustering with adaptive graph learning}},\n  journal = {IEEE Transactions on
      Cybernetics},\n  volume = {50},\n  number = {4},\n  pages = {1418--1429},\n  year = {2020},\n  doi
      = {10.1109/TCYB.2018.2884715}\n}"
    preprocess: unit
    chosen_on: [bbcsport]
  opimc:
    title: OPIMC
    origin: paper
    citation: M. Hu, S. Chen. One-pass incomplete multi-view clustering. AAAI Conference on Artificial
      Intelligence, 33(1), 3838-3845, 2019.
    bibtex: "@inproceedings{hu2019one,\n  author = {M. Hu and S. Chen},\n  title = {{One-pass incomplete
      multi-view clustering}},\n  booktitle = {AAAI Conference on Artificial Intelligence},\n  volume
      = {33},\n  pages = {3838--3845},\n  year = {2019},\n  doi = {10.1609/aaai.v33i01.33013838}\n}"
    preprocess: unit
    chosen_on: [bbcsport]
  pic: {title: PIC, origin: paper, citation: 'H. Wang, L. Zong, B. Liu, Y. Yang, W. Zhou. Spectral perturbation
      meets incomplete multi-view data. International Joint Conference on Artificial Intelligence, 3677-3683,
      2019.', bibtex: "@inproceedings{wang2019spectral,\n  author = {H. Wang and L. Zong and B. Liu and
      Y. Yang and W. Zhou},\n  title = {{Spectral perturbation meets incomplete multi-view data}},\n  booktitle
      = {International Joint Conference on Artificial Intelligence},\n  pages = {3677--3683},\n  year
      = {2019},\n  doi = {10.24963/ijcai.2019/510}\n}", preprocess: sample-zscore}
  gpmvc:
    title: GPMVC
    origin: paper
    citation: N. Rai, S. Negi, S. Chaudhury, O. Deshmukh. Partial multi-view clustering using graph regularized
      NMF. International Conference on Pattern Recognition, 2192-2197, 2016.
    bibtex: "@inproceedings{rai2016partial,\n  author = {N. Rai and S. Negi and S. Chaudhury and O. Deshmukh},\n
      \ title = {{Partial multi-view clustering using graph regularized NMF}},\n  booktitle = {International
      Conference on Pattern Recognition},\n  pages = {2192--2197},\n  year = {2016}\n}"
    preprocess: sum
    chosen_on: [bbcsport, 3sources]
  ueaf:
    title: UEAF
    origin: paper
    citation: Jie Wen, Zheng Zhang, Yong Xu, Bob Zhang, Lunke Fei, Hong Liu. Unified embedding alignment
      with missing views inferring for incomplete multi-view clustering. AAAI Conference on Artificial
      Intelligence, 33, 5393-5400, 2019.
    bibtex: "@inproceedings{wen2019unified,\n  author = {Jie Wen and Zheng Zhang and Yong Xu and Bob Zhang
      and Lunke Fei and Hong Liu},\n  title = {{Unified embedding alignment with missing views inferring
      for incomplete multi-view clustering}},\n  booktitle = {AAAI Conference on Artificial Intelligence},\n
      \ volume = {33},\n  pages = {5393--5400},\n  year = {2019},\n  doi = {10.1609/aaai.v33i01.33015393}\n}"
    preprocess: unit
    chosen_on: [bbcsport, 3sources]
  imvtsc-mvi:
    title: IMVTSC-MVI
    origin: paper
    citation: Jie Wen, Zheng Zhang, Zhao Zhang, Lei Zhu, Lunke Fei, Bob Zhang, Yong Xu. Unified tensor
      framework for incomplete multi-view clustering and missing-view inferring. AAAI Conference on Artificial
      Intelligence, 35, 10273-10281, 2021.
    bibtex: "@inproceedings{wen2021unified,\n  author = {Jie Wen and Zheng Zhang and Zhao Zhang and Lei
      Zhu and Lunke Fei and Bob Zhang and Yong Xu},\n  title = {{Unified tensor framework for incomplete
      multi-view clustering and missing-view inferring}},\n  booktitle = {AAAI Conference on Artificial
      Intelligence},\n  volume = {35},\n  pages = {10273--10281},\n  year = {2021}\n}"
    preprocess: unit
    order_dependent: true
    chosen_on: [caltech101-7]
  mimb:
    title: MIMB
    origin: paper
    citation: Huibing Wang, Mingze Yao, Yawei Chen, Yunqiu Xu, Haipeng Liu, Wei Jia, Xianping Fu, Yang
      Wang. Manifold-based incomplete multi-view clustering via bi-consistency guidance. IEEE Transactions
      on Multimedia, 2024.
    bibtex: "@article{wang2024manifold,\n  author = {Huibing Wang and Mingze Yao and Yawei Chen and Yunqiu
      Xu and Haipeng Liu and Wei Jia and Xianping Fu and Yang Wang},\n  title = {{Manifold-based incomplete
      multi-view clustering via bi-consistency guidance}},\n  journal = {IEEE Transactions on Multimedia},\n
      \ year = {2024}\n}"
    preprocess: unit
    chosen_on: [bbcsport, 3sources]
  cofuse:
    title: CoFuse
    origin: ours
    preprocess: none
    chosen_on: [bbcsport, 3sources, 3sources-416, bbc4view, bbcsport-544, bbcsport-544-counts, ngs, reuters-1200,
      bdgp, handwritten, still-db, orl, 100leaves, prokaryotic, msrc-v1, webkb, orl-descriptors, yaleb-10,
      landuse-21, scene-15, ccv, bbc-2225, iris, seeds, libras, isolet]
cells:
- label: bsv
  method: bsv
  dataset: orl
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 5f3f53d623383d2f 75c310930a12c1c1 e029dbd09ea8f9b2 cf3458289af40d0f c0e9137a34b65ea3
  - grid: {}
    view: 1
    keys: 65c1faa9755054fe 2358fe9e90d6eecf 5b5fa0850f1bc2b7 2a69d998d7f7854a 4130cef7ff2155c4
  - grid: {}
    view: 2
    keys: cabb898efac78d5b 7e5f9d339a6c94cb 6e49ea886d68b2f5 98dc9e717f64a989 a0efd65d625e67cb
  - grid: {}
    view: 3
    keys: cc838a1ffccbac77 d56345b1e58cc8d4 e7cfbff7ae282d5f e1adc62121679b3a 2ec95617a9e8f341
- label: bsv
  method: bsv
  dataset: orl
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 0fab00791c8a9632 93edbe872960796e 76051b420f1e9fc8 bbb171f37cc65001 a26073f197e05fe0
  - grid: {}
    view: 1
    keys: 7fae6379299afd10 6e139df32b2de423 89aca11f59477492 2eca4509a8667369 d32d4b1bd86827c9
  - grid: {}
    view: 2
    keys: bef3ade27d44e774 02588f6d84006f22 211fe766fa5e9276 11353dadd37bab67 c4e639ecbd005699
  - grid: {}
    view: 3
    keys: 6f1b378b774f4411 ccae9a32cb3e58b4 26d92cb97d597f86 1fc64f83df05e0cd 81b2145743e6c34e
- label: bsv
  method: bsv
  dataset: orl
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 919b9ddedb7fb19f de8da9293525b042 7c3234e22b1347d5 1b2c5ac125a98488 9b6c5e4622cf2ad5
  - grid: {}
    view: 1
    keys: bf1143d4f2585caa ad6f637b355beee7 babb11ed77752748 f829d62c004ea4f4 3abec974257f46fe
  - grid: {}
    view: 2
    keys: 21f06cd89abae8c3 0e987970269f3739 a5b87550f640f5f9 25938f0b5357d848 efd78b20f588ee1a
  - grid: {}
    view: 3
    keys: a3abeab74707f494 e9cbf084879e4a3b 74128b903b3a29c8 55ffa888e0958bdb e7c74124d1729a3d
- label: concat
  method: concat
  dataset: orl
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 19138330dfced2c9 5b2d56b9fe58c9a4 5c637801c680283e 09de61b58259a0bf 97cb71eeeeefad64
- label: concat
  method: concat
  dataset: orl
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 308d0d8ff0b5b7f2 e5140ab2220303ac 745d043130f0c485 47e3ec67f8ad653d 0007950746f28ad8
- label: concat
  method: concat
  dataset: orl
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 134bb57f5ee54f19 4e1317f5ce0b6deb 077c69a831d35ade ccb45e663a88762d d1431d89a04a2ac8
- label: daimc
  method: daimc
  dataset: orl
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7aeca3897169bb70 fb7add6890127f7a d529a9c120ce2838 5ae2f36aa85a9e81 bb8fb39cd2702c06
- label: daimc
  method: daimc
  dataset: orl
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 69769a9cb2d8458a 0ccad7c1784f1ffb 75b1e12bb864a37b 7f4223fc1fedc5cd 6c8b17f42637fc93
- label: daimc
  method: daimc
  dataset: orl
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 94ed42e75b3f9c83 a2a2b4fff99512f1 7153302fa1089b5c 91d3c8ff9bba3446 9db7937095bc65ee
- label: imsc-agl
  method: imsc-agl
  dataset: orl
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 98ddb6c9d2561dff 4b30fcfb2492eca5 83b079af39f0ed5d 43b1b5db6a88d936 8a65c574625ad6b9
- label: imsc-agl
  method: imsc-agl
  dataset: orl
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6bdcfba8da8a2162 09593b1adad6c653 5a29bfeb70f6c4aa c6f5ca6fab501dcc 570a351c24cf4c92
- label: imsc-agl
  method: imsc-agl
  dataset: orl
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 281a2e3ed9e19068 5ad989ff2f9dc039 8f6c7a23f59297c7 ce77302bd43dc561 7affff62a9753e63
- label: opimc
  method: opimc
  dataset: orl
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 571c0fc071579d19 9b1f0e6cfcc14b7c ffff6ecc2a1736ed 8c425e4f16d8f3f1 954715923d458af0
- label: opimc
  method: opimc
  dataset: orl
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 14300e1a98dfbaeb 3189fd3a8e4043e2 7d86293fda0f4873 a37ca05a50c5d73e 1119d924668db2de
- label: opimc
  method: opimc
  dataset: orl
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6ac53e8c285992b5 c65306bfb8fb90d4 7c55a1a2bffefafe 3b9c74975d0c6857 ab35aec7f7ace8a2
- label: pic
  method: pic
  dataset: orl
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9115a3395147cbb5 c6937a0c869b3be6 299f293ee9aefd22 898c42e2ca8f3202 215a4251b4a36791
- label: pic
  method: pic
  dataset: orl
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8dee344e24a13abf 988dc9448227a4b0 e5edd24f39d88f72 a0dfb420d7b7d5af 1a1bbf67af8d8094
- label: pic
  method: pic
  dataset: orl
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8ffb204f83713112 5d7585e354012437 f1e362460ad28917 41a069e7e931da49 170103f25bb46ee0
- label: gpmvc
  method: gpmvc
  dataset: orl
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 764a05a0e09d010c bd7b93e3cec26ec1 e7d1d87006fefdf4 68c86f15e3dbebc2 9f778ed50b6f2070
- label: gpmvc
  method: gpmvc
  dataset: orl
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9f0b5ff5521e4524 80c7397713b8c8ca 8732881bac4cd9e0 02e24b25af0ec50b d72ce7115c64cfa4
- label: gpmvc
  method: gpmvc
  dataset: orl
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 37efa806f48455c9 87655288d1472380 ba516e05fb87265d ea906785b8193fbe 20d16e46ca6853b8
- label: ueaf
  method: ueaf
  dataset: orl
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 05ce576c1e5564b5 973c3f77fe1bab70 50288975f7a17812 739cb146bab54e13 905876554c2b2fde
- label: ueaf
  method: ueaf
  dataset: orl
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: be5de4a700154d6e a7447d3cf6ee3176 b3cba0a58b9cea1c 9331134ce5dc5839 388f8775752201a1
- label: ueaf
  method: ueaf
  dataset: orl
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 788f89e80567e1e1 64755e266b2312a2 dd1f2e7772243c54 0b1101ebdc83c9f7 61c794af8739926c
- label: imvtsc-mvi
  method: imvtsc-mvi
  dataset: orl
  ratio: 0.1
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 988e68e4c19845dd 33576fd68482cbf9 6e70fa41be6c548b 0b74b73e1a7c8398 e1693c53a7ad9a1f
- label: imvtsc-mvi
  method: imvtsc-mvi
  dataset: orl
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 671b3fa5a4990388 5c5cd08efd011ae9 48c54769b8c436cc caebdf0be580a1b8 5855eba40d198426
- label: imvtsc-mvi
  method: imvtsc-mvi
  dataset: orl
  ratio: 0.3
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7b30e529c0f20e37 6168d402cec0b0d1 e1ba538dcd98ce42 1ce1005e16c675ac 5ebef8af932d6f79
- label: imvtsc-mvi
  method: imvtsc-mvi
  dataset: orl
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 837d8576967d968c befd13056b9b6ae6 b5b5b92fa234f82b eecaf2e76ecc399c a711aa2a71564e6c
- label: imvtsc-mvi
  method: imvtsc-mvi
  dataset: orl
  ratio: 0.5
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 581049d14a69cf55 5b085c4dd63e85db 11027471115ce5d6 b48daf1f028976a1 6ef365e1c3af4fbd
- label: imvtsc-mvi
  method: imvtsc-mvi
  dataset: orl
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3656b1334f47e92b 26e26bded30e898f ab14f8e6aceb4961 66f5925e7423be14 f4cf11aa9c284f3a
- label: mimb
  method: mimb
  dataset: orl
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0be966f6ab330dac bd8d0669530f6551 9799905e8e39f773 3ccae645875f8eb1 5154585c0d3b4654
- label: mimb
  method: mimb
  dataset: orl
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6f7b8dda93d5471e 7efe8ffd81cc6ea8 96432417e8cad1e2 dfbf744a532a3c07 32628c9210457846
- label: mimb
  method: mimb
  dataset: orl
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: d1e087509dc74bc7 07542ab579d560a3 1be9de07c5936d12 46ce8c1aa0db2d60 8a6c90a165a11637
- label: cofuse
  method: cofuse
  dataset: orl
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 47290fc9dd61c919 7060e1fa4a794088 5f8e91f9dbfc271d 4409a3c25b378511 144558091d0c5325
- label: cofuse
  method: cofuse
  dataset: orl
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9955a348d6539a3a df065072e19aed44 f632cc5a722f8b82 ca712a8b61ab98e3 2706b1d523066dce
- label: cofuse
  method: cofuse
  dataset: orl
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5675488e94f84d24 68bacc656c5d0a22 8dc1a083a24a99b0 5f62f71b4d937558 8e6cc06aff5f75b0
