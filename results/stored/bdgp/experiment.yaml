format: 1
name: bdgp
config:
  name: bdgp
  datasets:
  - {name: bdgp, card: bdgp}
  protocol:
    name: paired-preserve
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
  bdgp: {title: BDGP, n_samples: 2500, n_views: 3, n_classes: 5, sorted_by_class: true, hash: d9c402f9a8b3ce70,
    card: bdgp, credit: 'Berkeley Drosophila Genome Project; X. Cai, H. Wang, H. Huang, C. Ding 2012',
    bibtex: "@article{cai2012joint,\n  author = {Xiao Cai and Hua Wang and Heng Huang and Chris Ding},\n
      \ title = {{Joint stage recognition and anatomical annotation of drosophila gene expression patterns}},\n
      \ journal = {Bioinformatics},\n  volume = {28},\n  number = {12},\n  pages = {i16--i24},\n  year
      = {2012}\n}", published_as: bdgp}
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
  dataset: bdgp
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: e5375d9d73921575 301cbe9a566cb235 0747f786dd791cc9 d544d5b5bd5d2ef9 b5b4b7c998192e6c
  - grid: {}
    view: 1
    keys: c2a2fd97a9ded9d3 cdabdbb57b582161 4263412ed810d0b8 30324385d72c069b 08f0164bc26c14fa
  - grid: {}
    view: 2
    keys: df617085134d705d 854efa8e4f22ee09 84755ad47aea048e 50c94830e25a332f 2c4604c5bc0cb4c0
- label: bsv
  method: bsv
  dataset: bdgp
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 48d67a60093a3431 2d4b93a9055a675f d970b89c83b78ed8 d288a2b7d5eb2b27 e1c7aaef43a8ae9c
  - grid: {}
    view: 1
    keys: 9e59d92a962b272d 4f61336c63baacd0 216461a9408040c2 5e88059eee031d41 9660e155671348ca
  - grid: {}
    view: 2
    keys: 5a20562dee1d9f28 852a7288e71b8459 62efaf2e7ef89baf 4236d12f5cd07f36 02e33fbd6f9c7ad4
- label: bsv
  method: bsv
  dataset: bdgp
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 76a40b17c256a048 37b279d8ff460863 95086900120519eb 2859929f5c11a359 7c0a0ad488c7df04
  - grid: {}
    view: 1
    keys: 5ee926b6e4770518 3288ef96eccebe0d f8274191cb64a3ec 0b68c20aa5558457 1bc5c201aca1795f
  - grid: {}
    view: 2
    keys: b2c0057dd631f77d c7987491afbdd1a8 fdcec18c05d2ba91 6cc61e1b87b1dd4a 14a3cc0e23e97cf0
- label: concat
  method: concat
  dataset: bdgp
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 01f0a470c8599f17 cc1c731e6225e451 9c6c68178b4b329e df7e9d53fe673f5c e763051923e6e35d
- label: concat
  method: concat
  dataset: bdgp
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9ad33b97e3399357 ec8c872b04d7b580 3e375c1db862e1a5 480a0fe6c1fd49ee 76a5c9f332c5e850
- label: concat
  method: concat
  dataset: bdgp
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 00a042138deb7036 049aac75151e5095 31c0bdc0fed6cac8 01386e0d4069d4ca a494986826749f79
- label: daimc
  method: daimc
  dataset: bdgp
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0e24ef41957a7794 42bfd5ff3f26398a f173aa5d966d4756 6a8ba38964c69d86 6132c9e040210e01
- label: daimc
  method: daimc
  dataset: bdgp
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f5d0478a24e4bed7 ebfa6cfb31d36a01 d14c2ecd9f5f9ccd 4c3e006a54a02909 0ab7748054c8d4e4
- label: daimc
  method: daimc
  dataset: bdgp
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7a4e23a5a23ceaf8 3342a8b11cd7b3b6 c50146d8b543f733 fda96bccd9a38e23 0f599821ca51992c
- label: imsc-agl
  method: imsc-agl
  dataset: bdgp
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2cb6f8540c2a8959 ee48980c9a96703d 1605dc58b1ec3676 94522127aadfb251 fe2d2c3d397263e0
- label: imsc-agl
  method: imsc-agl
  dataset: bdgp
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: aceed815cddb4cf2 b7d6297edb5d80e7 c852d369c77454e3 1382d5e61dc9277b 8e46c2bad854390e
- label: imsc-agl
  method: imsc-agl
  dataset: bdgp
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9258fe0201fca412 1b89a61968368555 65bfc336707f6a41 169e2a0b1c1c078c 61903d3e22a826a5
- label: opimc
  method: opimc
  dataset: bdgp
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7376d8e6d2153a2f 703c819ee5d4099f 8719e36acec8fdf0 5bb67d67ffe93d19 4223bf320da0c2c5
- label: opimc
  method: opimc
  dataset: bdgp
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 140f1bfc02752e18 40abd9e92030f5a2 3ef151a9525b94e1 29709ab1abffc48d cbbe2b4e1df5a3bb
- label: opimc
  method: opimc
  dataset: bdgp
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0b27b9bf7d048051 d9e1e057a9d7ccf1 ec4de0cf3cedcb14 c16c20891940d8e9 eaee6f577f973424
- label: pic
  method: pic
  dataset: bdgp
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2665c75be82c5621 39e141dd3048ec4e 100bc39042b2c7df ddd4074670fdb040 3493692c338f144f
- label: pic
  method: pic
  dataset: bdgp
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 88136b2ad068d453 99962ab4ab9f701f be043ebf438ec9d8 2de6545ce1d1d94a cd1d1e182f3936fa
- label: pic
  method: pic
  dataset: bdgp
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 27905aec5fb97bd7 92756a0c22df443f 398fd6807ecdea20 19f1273f90c23fe1 3964b572880b6674
- label: gpmvc
  method: gpmvc
  dataset: bdgp
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: fec68f71cf4ed16e 3b9b1b73b851c9e5 df24700244b3ee73 7d76e31ee8e4f221 aa9995a8357bedc0
- label: gpmvc
  method: gpmvc
  dataset: bdgp
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0d2ec1a92bfb0e0a 00eb5d29c691e5cf 89e21a28b72c4a5b 47018b4679448821 706411da8aee669b
- label: gpmvc
  method: gpmvc
  dataset: bdgp
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6eeb7c9fa9422c32 bf1e8ec2927b5173 ae6225e37788958f 5363f76d3cc881e1 41c5a3168f005ec7
- label: ueaf
  method: ueaf
  dataset: bdgp
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1da52b15f51b0645 407598b83487d273 c0f52430727155d6 f42093bb4cab731c 8e2245e83e75a1af
- label: ueaf
  method: ueaf
  dataset: bdgp
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: d984d34c06d5f46b 0df86d9337244831 c30393b8528d8a49 f74c0c5cb52587c2 1f6e5dbd203b08e3
- label: ueaf
  method: ueaf
  dataset: bdgp
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8e9f07126f72d7fd c205b5f7eb8fbbda c3051c41c4e53459 3de0d83015794491 b8fbefead2bd464e
- label: imvtsc-mvi
  method: imvtsc-mvi
  dataset: bdgp
  ratio: 0.1
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c2a27bac68f189a8 0db1112c89e0874d 2855fe93f26c0176 589d38c113738767 f98cc93a2975dc59
- label: imvtsc-mvi
  method: imvtsc-mvi
  dataset: bdgp
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 595b16f43b50b008 b36692e5298d827d 88f3dd00654dad7a 577909d980434988 a4bfc4f177b6419e
- label: imvtsc-mvi
  method: imvtsc-mvi
  dataset: bdgp
  ratio: 0.3
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8d19908983c202ee 986ef084541cb5f7 92589937eb7266df 97fb9668ecca0830 7fd56e8378954be9
- label: imvtsc-mvi
  method: imvtsc-mvi
  dataset: bdgp
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 363615c06221d150 e7407f0cdaf41af4 2045fbc9384f7dd0 d8ead7adf987446a da839e91618d622f
- label: imvtsc-mvi
  method: imvtsc-mvi
  dataset: bdgp
  ratio: 0.5
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a515f8d732c5d410 35b8e2d4165be58a 3235a8128408a31e af378121ab53b4df cd2676f34ed44d20
- label: imvtsc-mvi
  method: imvtsc-mvi
  dataset: bdgp
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0fcd1cc412ff7300 9643a6f4fb899612 861301d356ee8937 6ff4264a387fc789 5df67478e7ac66d6
- label: mimb
  method: mimb
  dataset: bdgp
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 73b08be17a306310 27fddef91aeef711 33a4491558619b34 de0453284505c9db 72642e4bda9d60b3
- label: mimb
  method: mimb
  dataset: bdgp
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1f6c7055b6fa22a6 d99a4d68686bc7c1 e99b4c11d7a54873 cd4c41313198f5f8 f6ae76e1284a2647
- label: mimb
  method: mimb
  dataset: bdgp
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 049207a2d6e27ee1 2c1de52ba2e1e092 dcb3eb980a082844 9f7213049c75b180 175c6278d083616c
- label: cofuse
  method: cofuse
  dataset: bdgp
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ea0920a880eec3d4 78bb770519294f40 7cade20ba11f9edc 3493f8a5a5c464bd 6dc5c5e45e668f1d
- label: cofuse
  method: cofuse
  dataset: bdgp
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 65fcb6a29e933dac b2611ac3e14a38b0 dbf371a4f94ddb4a 68b9990a10dbea7b b148d3fbec8afe05
- label: cofuse
  method: cofuse
  dataset: bdgp
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 4aa3b40583d420f6 200f9a78c387e37d d6593e40fd43bcb5 86b3667c52fed6d7 722194bda8c3fc01
