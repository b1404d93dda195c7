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
  - {name: imsc-agl, seeds: 1}
  - {name: opimc}
  - {name: pic}
  - {name: gpmvc, seeds: 1}
  - {name: ueaf, seeds: 1}
  - name: imvtsc-mvi
    row_order: [stored]
    seeds: 1
  - {name: mimb, seeds: 1}
  - name: mimb
    label: MIMB tuned
    grid:
      lambda1: [0.01, 100.0]
      lambda2: [0.0001, 0.001]
    seeds: 1
  - {name: cofuse}
  metrics: null
  table: mimb
provenance:
  versions: {mvclust: 0.1.0, python: 3.11.7, numpy: 2.4.6, scipy: 1.17.1, scikit-learn: 1.9.1}
  platform: Linux x86_64
datasets:
  bdgp: {title: BDGP, n_samples: 2500, n_views: 3, n_classes: 5, sorted_by_class: true, hash: d9c402f9a8b3ce70,
    card: bdgp, credit: 'Berkeley Drosophila Genome Project; X. Cai, H. Wang, H. Huang, C. Ding 2012',
    bibtex: "@misc{data-bdgp,\n  author = {X. Cai and H. Wang and H. Huang and C. Ding},\n  title = {{BDGP}},\n
      \ howpublished = {Data set}\n}", published_as: bdgp}
methods:
  bsv: {title: BSV, origin: paper, citation: 'H. Zhao, H. Liu, Y. Fu. Incomplete multi-modal visual data
      grouping. IJCAI, 2016.', bibtex: "@article{zhao2016incomplete,\n  author = {H. Zhao and H. Liu and
      Y. Fu},\n  title = {{Incomplete multi-modal visual data grouping}},\n  journal = {IJCAI},\n  year
      = {2016}\n}", preprocess: unit}
  concat: {title: Concat, origin: paper, citation: 'H. Zhao, H. Liu, Y. Fu. Incomplete multi-modal visual
      data grouping. IJCAI, 2016.', bibtex: "@article{zhao2016incomplete,\n  author = {H. Zhao and H.
      Liu and Y. Fu},\n  title = {{Incomplete multi-modal visual data grouping}},\n  journal = {IJCAI},\n
      \ year = {2016}\n}", preprocess: unit}
  daimc: {title: DAIMC, origin: paper, citation: 'M. Hu, S. Chen. Doubly aligned incomplete multi-view
      clustering. IJCAI, 2018.', bibtex: "@article{hu2018doubly,\n  author = {M. Hu and S. Chen},\n  title
      = {{Doubly aligned incomplete multi-view clustering}},\n  journal = {IJCAI},\n  year = {2018}\n}",
    preprocess: unit}
  imsc-agl: {title: IMSC-AGL, origin: paper, citation: 'J. Wen, Y. Xu, H. Liu. Incomplete multiview spectral
      clustering with adaptive graph learning. IEEE Transactions on Cybernetics, 2020.', bibtex: "@article{wen2020incomplete,\n
      \ author = {J. Wen and Y. Xu and H. Liu},\n  title = {{Incomplete multiview spectral clustering
      with adaptive graph learning}},\n  journal = {IEEE Transactions on Cybernetics},\n  year = {2020}\n}",
    preprocess: unit}
  opimc: {title: OPIMC, origin: paper, citation: 'M. Hu, S. Chen. One-pass incomplete multi-view clustering.
      AAAI, 2019.', bibtex: "@article{hu2019one,\n  author = {M. Hu and S. Chen},\n  title = {{One-pass
      incomplete multi-view clustering}},\n  journal = {AAAI},\n  year = {2019}\n}", preprocess: unit}
  pic: {title: PIC, origin: paper, citation: 'H. Wang, L. Zong, B. Liu, Y. Yang, W. Zhou. Spectral perturbation
      meets incomplete multi-view data. IJCAI, 2019.', bibtex: "@article{wang2019spectral,\n  author =
      {H. Wang and L. Zong and B. Liu and Y. Yang and W. Zhou},\n  title = {{Spectral perturbation meets
      incomplete multi-view data}},\n  journal = {IJCAI},\n  year = {2019}\n}", preprocess: sample-zscore}
  gpmvc: {title: GPMVC, origin: paper, citation: 'N. Rai, S. Negi, S. Chaudhury, O. Deshmukh. Partial
      multi-view clustering using graph regularized NMF. ICPR, 2016.', bibtex: "@article{rai2016partial,\n
      \ author = {N. Rai and S. Negi and S. Chaudhury and O. Deshmukh},\n  title = {{Partial multi-view
      clustering using graph regularized NMF}},\n  journal = {ICPR},\n  year = {2016}\n}", preprocess: sum}
  ueaf: {title: UEAF, origin: paper, citation: 'J. Wen, Z. Zhang, Y. Xu, B. Zhang, L. Fei, H. Liu. Unified
      embedding alignment with missing views inferring for incomplete multi-view clustering. AAAI, 2019.',
    bibtex: "@article{wen2019unified,\n  author = {J. Wen and Z. Zhang and Y. Xu and B. Zhang and L. Fei
      and H. Liu},\n  title = {{Unified embedding alignment with missing views inferring for incomplete
      multi-view clustering}},\n  journal = {AAAI},\n  year = {2019}\n}", preprocess: unit}
  imvtsc-mvi: {title: IMVTSC-MVI, origin: paper, citation: 'J. Wen, Z. Zhang, Z. Zhang, L. Zhu, L. Fei,
      B. Zhang, Y. Xu. Unified tensor framework for incomplete multi-view clustering and missing-view
      inferring. AAAI, 2021.', bibtex: "@article{wen2021unified,\n  author = {J. Wen and Z. Zhang and
      Z. Zhang and L. Zhu and L. Fei and B. Zhang and Y. Xu},\n  title = {{Unified tensor framework for
      incomplete multi-view clustering and missing-view inferring}},\n  journal = {AAAI},\n  year = {2021}\n}",
    preprocess: unit, order_dependent: true}
  mimb: {title: MIMB, origin: paper, citation: 'H. Wang, M. Yao et al. Manifold-based incomplete multi-view
      clustering via bi-consistency guidance. IEEE Transactions on Multimedia, 2024.', bibtex: "@article{wang2024manifold,\n
      \ author = {H. Wang and M. Yao and others},\n  title = {{Manifold-based incomplete multi-view clustering
      via bi-consistency guidance}},\n  journal = {IEEE Transactions on Multimedia},\n  year = {2024}\n}",
    preprocess: unit}
  cofuse: {title: CoFuse, origin: ours, preprocess: none}
cells:
- label: bsv
  method: bsv
  dataset: bdgp
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: &id001 {}
    view: 0
    keys: e5375d9d73921575 301cbe9a566cb235 0747f786dd791cc9 d544d5b5bd5d2ef9 b5b4b7c998192e6c
  - grid: *id001
    view: 1
    keys: c2a2fd97a9ded9d3 cdabdbb57b582161 4263412ed810d0b8 30324385d72c069b 08f0164bc26c14fa
  - grid: *id001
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
  - grid: &id002 {}
    view: 0
    keys: 48d67a60093a3431 2d4b93a9055a675f d970b89c83b78ed8 d288a2b7d5eb2b27 e1c7aaef43a8ae9c
  - grid: *id002
    view: 1
    keys: 9e59d92a962b272d 4f61336c63baacd0 216461a9408040c2 5e88059eee031d41 9660e155671348ca
  - grid: *id002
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
  - grid: &id003 {}
    view: 0
    keys: 76a40b17c256a048 37b279d8ff460863 95086900120519eb 2859929f5c11a359 7c0a0ad488c7df04
  - grid: *id003
    view: 1
    keys: 5ee926b6e4770518 3288ef96eccebe0d f8274191cb64a3ec 0b68c20aa5558457 1bc5c201aca1795f
  - grid: *id003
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
    keys: b29db73f8167bdc0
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
    keys: 6de3d1af75be5fc4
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
    keys: 563f2157639d9384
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
    keys: fc1281cf97a8d070 4617e9687281617b 4fddf0e4aa76cb4f eb9c138330fa2ff8 7ed44d1356b0160d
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
    keys: f48b22a8447baa60 0019da374609275d 4a6c120f6bef622c 6d803d49930ef871 61a04c183f7dfebd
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
    keys: 6309f03f819fc1ec 57a6023027920285 b2f9a510e1d0d202 a6a4718c560f42c0 080e0103435ec2f4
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
    keys: fec68f71cf4ed16e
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
    keys: 0d2ec1a92bfb0e0a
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
    keys: 6eeb7c9fa9422c32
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
    keys: 91bc96c120c16077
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
    keys: ee781f1ace666d22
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
    keys: a0e9e54d5a768742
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
    keys: 2105042512cf2cfa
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
    keys: d19e7c7a9a354af0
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
    keys: de51a70a526d11a0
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
    keys: 21b3df5b1d0c9593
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
    keys: 0992c3002d2d5d7c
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
    keys: a3e0c2f01278f8af
- label: MIMB tuned
  method: mimb
  dataset: bdgp
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.01, lambda2: 0.0001}
    view: null
    keys: 21b3df5b1d0c9593
  - grid: {lambda1: 0.01, lambda2: 0.001}
    view: null
    keys: b9c35017a95efbae
  - grid: {lambda1: 100.0, lambda2: 0.0001}
    view: null
    keys: b45105b0df267076
  - grid: {lambda1: 100.0, lambda2: 0.001}
    view: null
    keys: 30161d13960eb76a
- label: MIMB tuned
  method: mimb
  dataset: bdgp
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.01, lambda2: 0.0001}
    view: null
    keys: 0992c3002d2d5d7c
  - grid: {lambda1: 0.01, lambda2: 0.001}
    view: null
    keys: bd64c8045f8dc71c
  - grid: {lambda1: 100.0, lambda2: 0.0001}
    view: null
    keys: e1d496679807cf5e
  - grid: {lambda1: 100.0, lambda2: 0.001}
    view: null
    keys: 98eb12f0d8814fa2
- label: MIMB tuned
  method: mimb
  dataset: bdgp
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.01, lambda2: 0.0001}
    view: null
    keys: a3e0c2f01278f8af
  - grid: {lambda1: 0.01, lambda2: 0.001}
    view: null
    keys: 77cda3ca66e606bd
  - grid: {lambda1: 100.0, lambda2: 0.0001}
    view: null
    keys: d4fe59e7e1c47dc7
  - grid: {lambda1: 100.0, lambda2: 0.001}
    view: null
    keys: cb70d2fe758ee58f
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
    keys: 583d0a5f907aa891 bcd95b537b5e7bba 95f087f97ab3f909 abe4a65b64d3e5dc ceba54e1a7086094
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
    keys: daf56e9c2def9018 560b4405611f00ea 5dd23cccdf9d6dfb 9f43a007e7da2f76 5369771407f79197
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
    keys: 1be517ff368b6e41 a1673816d2934cd8 1495342b7af301bf 21d9e853cb311d8d baf8d9081cdb869d
