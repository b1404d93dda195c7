format: 1
name: cofuse-held-out
config:
  name: cofuse-held-out
  datasets:
  - {name: scene-15, card: scene-15}
  - {name: landuse-21, card: landuse-21}
  - {name: ccv, card: ccv}
  - {name: webkb, card: webkb}
  - {name: yaleb-10, card: yaleb-10}
  protocol:
    name: random-missing
    ratios: [0.3]
    masks: generated
    shared_draw: false
    path: null
  seeds: 5
  repeats: 1
  row_order: [shuffled]
  methods:
  - {name: concat}
  - {name: pic}
  - {name: opimc}
  - {name: cofuse}
  skip_unsuitable: false
  metrics: null
  table: mimb
provenance:
  versions: {mvclust: 0.1.0, python: 3.11.7, numpy: 2.4.6, scipy: 1.17.1, scikit-learn: 1.9.1}
  platform: Linux x86_64
datasets:
  scene-15: {title: Scene-15, n_samples: 4485, n_views: 3, n_classes: 15, sorted_by_class: true, hash: bd6e85e1d73035ea,
    card: scene-15, credit: 'A. Oliva, A. Torralba; L. Fei-Fei, P. Perona; S. Lazebnik, C. Schmid, J.
      Ponce', bibtex: "@misc{data-scene-15,\n  author = {A. Oliva and A. Torralba and L. Fei-Fei and P.
      Perona and S. Lazebnik and C. Schmid and J. Ponce},\n  title = {{Scene-15}},\n  howpublished = {Data
      set}\n}"}
  landuse-21: {title: LandUse-21, n_samples: 2100, n_views: 3, n_classes: 21, sorted_by_class: true, hash: d51ecc1eb275f622,
    card: landuse-21, credit: Y. Yang and S. Newsam (UC Merced), bibtex: "@misc{data-landuse-21,\n  author
      = {Y. Yang and S. Newsam},\n  title = {{LandUse-21}},\n  howpublished = {Data set}\n}"}
  ccv: {title: CCV, n_samples: 6773, n_views: 3, n_classes: 20, sorted_by_class: false, hash: ac507f395b29bb20,
    card: ccv, credit: Y.-G. Jiang et al. (Columbia Consumer Video), bibtex: "@inproceedings{jiang2011consumer,\n
      \ author = {Yu-Gang Jiang and Guangnan Ye and Shih-Fu Chang and Daniel Ellis and Alexander C. Loui},\n
      \ title = {{Consumer video understanding: A benchmark database and an evaluation of human and machine
      performance}},\n  booktitle = {ACM International Conference on Multimedia Retrieval},\n  pages =
      {1--8},\n  year = {2011}\n}"}
  webkb: {title: WebKB, n_samples: 203, n_views: 3, n_classes: 4, sorted_by_class: false, hash: d4a522b3cbe8d5b0,
    card: webkb, credit: M. Craven et al. (CMU WebKB); P. Sen et al. (LINQS), bibtex: "@inproceedings{craven1998learning,\n
      \ author = {M. Craven and D. DiPasquo and D. Freitag and A. McCallum and T. Mitchell and K. Nigam
      and S. Slattery},\n  title = {{Learning to extract symbolic knowledge from the World Wide Web}},\n
      \ booktitle = {National Conference on Artificial Intelligence (AAAI)},\n  pages = {509--516},\n
      \ year = {1998}\n}"}
  yaleb-10: {title: Extended YaleB-10, n_samples: 640, n_views: 3, n_classes: 10, sorted_by_class: true,
    hash: 5b9d5ca5cff3ea5b, card: yaleb-10, credit: 'A. Georghiades, P. Belhumeur, D. Kriegman; K.-C.
      Lee, J. Ho', bibtex: "@misc{data-yaleb-10,\n  author = {A. Georghiades and P. Belhumeur and D. Kriegman},\n
      \ title = {{Extended YaleB-10}},\n  howpublished = {Data set}\n}"}
methods:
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
  pic: {title: PIC, origin: paper, citation: 'H. Wang, L. Zong, B. Liu, Y. Yang, W. Zhou. Spectral perturbation
      meets incomplete multi-view data. International Joint Conference on Artificial Intelligence, 3677-3683,
      2019.', bibtex: "@inproceedings{wang2019spectral,\n  author = {H. Wang and L. Zong and B. Liu and
      Y. Yang and W. Zhou},\n  title = {{Spectral perturbation meets incomplete multi-view data}},\n  booktitle
      = {International Joint Conference on Artificial Intelligence},\n  pages = {3677--3683},\n  year
      = {2019},\n  doi = {10.24963/ijcai.2019/510}\n}", preprocess: sample-zscore}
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
  cofuse:
    title: CoFuse
    origin: ours
    preprocess: none
    chosen_on: [bbcsport, 3sources, 3sources-416, bbc4view, bbcsport-544, bbcsport-544-counts, ngs, reuters-1200,
      bdgp, handwritten, still-db, orl, 100leaves, prokaryotic, msrc-v1]
cells:
- label: concat
  method: concat
  dataset: scene-15
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f79039e62fe6298b 2730d1fef7f83177 635f3a6518085c7b 14aeefd6ef408f6d 40f5d5de73326fbb
- label: concat
  method: concat
  dataset: landuse-21
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 39f8d1d546e15920 a52dd1eee9514633 c2109077ece8412b f3472c09db043359 9ee68d6ce39901ba
- label: concat
  method: concat
  dataset: ccv
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 155b5519b77b38c6 57ab5aee48ea45e6 63f18655383f7176 b06b67c228112a3a ca61b4bd46e4a472
- label: concat
  method: concat
  dataset: webkb
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 74aba28f12ca7d44 fa010fb1aa545ad3 77a08d8aa042c590 b164957d69fb3b86 abc417037675ea38
- label: concat
  method: concat
  dataset: yaleb-10
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c830d9c3b19c0f4f c73fdebbfd83ab90 8491e771c4a70b99 c84a9b255c273be6 f44557f88a68de61
- label: pic
  method: pic
  dataset: scene-15
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a04ef887d3fcf9e2 b65c8eb5ffe28dfb 24cb93f2f25c1c2c 9a62b35ba9daeaca 4db05b6aca049bd0
- label: pic
  method: pic
  dataset: landuse-21
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 52ac5ce2ff90b410 20b464e5f48edf59 5872373c866d6253 a3198b8280efb7c3 17c3516e179e5915
- label: pic
  method: pic
  dataset: ccv
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0056449f5be79621 62b5b4cf9b81d0d4 3fc62d46f30a54f1 77ec01f38f53f73f 78ded8a4cdf13faa
- label: pic
  method: pic
  dataset: webkb
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 714c75fa668654a5 dc9578f15fac88f1 52a4f2435405ab74 034ad2200e5aad21 63da2eb26cfff75e
- label: pic
  method: pic
  dataset: yaleb-10
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 45291d1330c7b0e0 2a89b90783ff0b31 7c53e01143d99cfa af2c35ce36c4d59e c41547483c586382
- label: opimc
  method: opimc
  dataset: scene-15
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e2b7d947671b6744 1fd9352973fc9b73 52c91db08eae7f13 5708b5b458903519 649a8d0c0f9f755e
- label: opimc
  method: opimc
  dataset: landuse-21
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: b7a552690f566e6d 27f16e351760374f 57955f8c258676e0 c14b18bb7b937e80 463cb389e905fe56
- label: opimc
  method: opimc
  dataset: ccv
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6fb6469aaf6fa790 736679c8b619aac9 a546e078254f36b7 23f4ec7750b3f585 2da82b9e9a57de90
- label: opimc
  method: opimc
  dataset: webkb
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e8a179b8e4e4c110 5d316a0ca3d0c76e fa13d256ce8037b4 84bda13048061984 55f047dc86e365a7
- label: opimc
  method: opimc
  dataset: yaleb-10
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5b52b18c9f91bd7d bb8a5f46e39f59db 93028db2531a7bf6 794ffb4e5efde1a9 4c3af5d074f262e8
- label: cofuse
  method: cofuse
  dataset: scene-15
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1511b9fd8670b23b 36dcdb2d80ca7b8c dfe294b05b6cf97a e2b96c97d9cca937 04751571b689544b
- label: cofuse
  method: cofuse
  dataset: landuse-21
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 82c10933c7871e4a 2f3d40c3bd259ce3 52e26c1be30c8d9c 5b2d111f3aa39626 4ad4baf359154e07
- label: cofuse
  method: cofuse
  dataset: ccv
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 324c275a2aebc03e 961b79ff064eec8e 356f225d483d4bca 9bb024bf8db23043 923982bd10a7fc48
- label: cofuse
  method: cofuse
  dataset: webkb
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8b4c97e2881fc14f 4cc11b9f0f71d346 40e540242253eeea 40d3e2bd09e3c7eb 736937b4a1f98d9b
- label: cofuse
  method: cofuse
  dataset: yaleb-10
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 68fe4f4691faa75e 6735cdf87f769d0f 46f0588640883bd9 22d043f17c59e033 39b73fe1cdb7c29c
