format: 1
name: mimb-sweeps
config:
  name: mimb-sweeps
  datasets:
  - {name: bbcsport, card: bbcsport}
  - {name: 3sources, card: 3sources}
  protocol:
    name: random-missing
    ratios: [0.3]
    masks: published
    shared_draw: false
    path: null
  seeds: 2
  repeats: 1
  row_order: [shuffled]
  methods:
  - name: mimb
    label: MIMB lambda1
    grid:
      lambda1: [0.01, 0.1, 1, 10.0, 100.0, 1000.0, 10000.0]
  - name: mimb
    label: MIMB beta
    grid:
      beta: [0.0001, 0.01, 1, 100.0, 10000.0]
  - name: mimb
    label: MIMB r
    grid:
      r: [2, 3, 4, 5, 6, 7, 8]
  - name: mimb
    label: MIMB lambda2 and lambda3
    grid:
      lambda2: [1.0e-07, 1.0e-06, 1.0e-05, 0.0001, 0.001]
      lambda3: [1.0e-07, 1.0e-06, 1.0e-05, 0.0001, 0.001]
  metrics: null
  table: mimb
provenance:
  versions: {mvclust: 0.1.0, python: 3.11.7, numpy: 2.4.6, scipy: 1.17.1, scikit-learn: 1.9.1}
  platform: Linux x86_64
datasets:
  bbcsport: {title: BBCSport, n_samples: 116, n_views: 4, n_classes: 5, sorted_by_class: true, hash: e4259e52807fa1ad,
    card: bbcsport, credit: 'D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles
      belong to the BBC; masks: Jie Wen et al.', bibtex: "@misc{data-bbcsport,\n  author = {D. Greene
      and P. Cunningham},\n  title = {{BBCSport}},\n  howpublished = {Data set}\n}", published_as: bbcsport}
  3sources: {title: 3Sources, n_samples: 169, n_views: 3, n_classes: 6, sorted_by_class: false, hash: 88efcda9ba1ae1c9,
    card: 3sources, credit: 'D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles
      belong to BBC, Reuters, The Guardian; masks: Jie Wen et al.', bibtex: "@misc{data-3sources,\n  author
      = {D. Greene and P. Cunningham},\n  title = {{3Sources}},\n  howpublished = {Data set}\n}", published_as: 3sources}
methods:
  mimb: {title: MIMB, origin: paper, citation: 'H. Wang, M. Yao et al. Manifold-based incomplete multi-view
      clustering via bi-consistency guidance. IEEE Transactions on Multimedia, 2024.', bibtex: "@article{wang2024manifold,\n
      \ author = {H. Wang and M. Yao and others},\n  title = {{Manifold-based incomplete multi-view clustering
      via bi-consistency guidance}},\n  journal = {IEEE Transactions on Multimedia},\n  year = {2024}\n}",
    preprocess: unit}
cells:
- label: MIMB lambda1
  method: mimb
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.01}
    view: null
    keys: 8d6e4ef8e18fc641 d3356aefce477024
  - grid: {lambda1: 0.1}
    view: null
    keys: f749925aecf3dc29 aa86b3746cce39ae
  - grid: {lambda1: 1}
    view: null
    keys: c466e024d9b519fd 1c573944e7955f03
  - grid: {lambda1: 10.0}
    view: null
    keys: 0f6cb557c66662e5 b4928733f0222dc8
  - grid: {lambda1: 100.0}
    view: null
    keys: 1db952fda2ebc164 f336d66a3e4e6fed
  - grid: {lambda1: 1000.0}
    view: null
    keys: 2a2b938d39dc6e1c f2954b98aa8c75a8
  - grid: {lambda1: 10000.0}
    view: null
    keys: 9f943f810b2fe601 54a8d467c8b36da1
- label: MIMB lambda1
  method: mimb
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.01}
    view: null
    keys: 9d74a7be460fb638 7114c2970c1c9cf1
  - grid: {lambda1: 0.1}
    view: null
    keys: 46eaadc11ba527f0 661dd9930b6ac0a1
  - grid: {lambda1: 1}
    view: null
    keys: fc875e5e9a50c083 6286ac830c5586e7
  - grid: {lambda1: 10.0}
    view: null
    keys: 910522d1aa94544c f54820b0a3616b49
  - grid: {lambda1: 100.0}
    view: null
    keys: cf7a671ff097f500 fa9876c55ae18ab3
  - grid: {lambda1: 1000.0}
    view: null
    keys: e72f0f339d271f1c 0cc07693ae8c786d
  - grid: {lambda1: 10000.0}
    view: null
    keys: 4e9c6567ba8b1811 965a314b4b8579c2
- label: MIMB beta
  method: mimb
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {beta: 0.0001}
    view: null
    keys: ae251a6b8ecefece 180926e8aeec0a88
  - grid: {beta: 0.01}
    view: null
    keys: 8d6e4ef8e18fc641 d3356aefce477024
  - grid: {beta: 1}
    view: null
    keys: 8b580e0a937ae64d 1e00deed6a380ffc
  - grid: {beta: 100.0}
    view: null
    keys: f0329f909e4c30f7 8dfb549eefba906b
  - grid: {beta: 10000.0}
    view: null
    keys: 6f4e13f26bc69cf6 d61ade1d8cc319c4
- label: MIMB beta
  method: mimb
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {beta: 0.0001}
    view: null
    keys: 5f54a9f25328ddb5 afec36ae48867628
  - grid: {beta: 0.01}
    view: null
    keys: 9d74a7be460fb638 7114c2970c1c9cf1
  - grid: {beta: 1}
    view: null
    keys: 1894007b88801695 fe0a9826cf9fe750
  - grid: {beta: 100.0}
    view: null
    keys: 0604cf6c7db43439 60931b95cc9ed7a8
  - grid: {beta: 10000.0}
    view: null
    keys: 8347ccf26d89d728 db2b5802f2da2177
- label: MIMB r
  method: mimb
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {r: 2}
    view: null
    keys: f18d127de2aa92c5 cec257a3edd04ff7
  - grid: {r: 3}
    view: null
    keys: 8d6e4ef8e18fc641 d3356aefce477024
  - grid: {r: 4}
    view: null
    keys: 62eab0d03c02f0f0 b82ebec846ea358c
  - grid: {r: 5}
    view: null
    keys: adfdae2f4ecfb2ed 86ed8575f55309da
  - grid: {r: 6}
    view: null
    keys: b8188e4d57805149 4e158b1cc594191b
  - grid: {r: 7}
    view: null
    keys: df299d6b4c1154fd ab434989e19bdca9
  - grid: {r: 8}
    view: null
    keys: 3bcc53380428c322 3b8305d217cfe209
- label: MIMB r
  method: mimb
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {r: 2}
    view: null
    keys: b3a8b447b7196a11 6c2d63f46d431cce
  - grid: {r: 3}
    view: null
    keys: 9d74a7be460fb638 7114c2970c1c9cf1
  - grid: {r: 4}
    view: null
    keys: fc605a8e2201563b b715b803207781eb
  - grid: {r: 5}
    view: null
    keys: 18ebcdde7aa20381 f653029e84ebd809
  - grid: {r: 6}
    view: null
    keys: f90b7478934918e6 09b293ab8e55fb22
  - grid: {r: 7}
    view: null
    keys: e2dce9362bae29c8 944e6abde1c6ed77
  - grid: {r: 8}
    view: null
    keys: cc7d276d82602c59 63d66c7756f43ff8
- label: MIMB lambda2 and lambda3
  method: mimb
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda2: 1.0e-07, lambda3: 1.0e-07}
    view: null
    keys: 5bb534a2ba090a92 f5d8d710748e6c53
  - grid: {lambda2: 1.0e-07, lambda3: 1.0e-06}
    view: null
    keys: c074826fd3ad8165 55cd7db41fcfefc2
  - grid: {lambda2: 1.0e-07, lambda3: 1.0e-05}
    view: null
    keys: fc60393cc5fceb41 db1d215ae5e5a356
  - grid: {lambda2: 1.0e-07, lambda3: 0.0001}
    view: null
    keys: 03c0a26badd2b267 b315f20dd6c3f2b8
  - grid: {lambda2: 1.0e-07, lambda3: 0.001}
    view: null
    keys: 3e19394c890890b0 d2bebdb1161992e9
  - grid: {lambda2: 1.0e-06, lambda3: 1.0e-07}
    view: null
    keys: b87e1c29181f779a 1932c5302bdfa10d
  - grid: {lambda2: 1.0e-06, lambda3: 1.0e-06}
    view: null
    keys: 41dcb23b885e9213 24a09b1ced0ec250
  - grid: {lambda2: 1.0e-06, lambda3: 1.0e-05}
    view: null
    keys: d2f9ea15153da71d b4a3959f7296d6d8
  - grid: {lambda2: 1.0e-06, lambda3: 0.0001}
    view: null
    keys: 5e2f513bf6d64ff3 bc713cb8942b2a4f
  - grid: {lambda2: 1.0e-06, lambda3: 0.001}
    view: null
    keys: 103c989f835317fe 7482967a3a481fb3
  - grid: {lambda2: 1.0e-05, lambda3: 1.0e-07}
    view: null
    keys: c0a4d9119a30d7d7 9890e99bc3d0b022
  - grid: {lambda2: 1.0e-05, lambda3: 1.0e-06}
    view: null
    keys: 812f5b00aed49351 58f972b2941bd3a5
  - grid: {lambda2: 1.0e-05, lambda3: 1.0e-05}
    view: null
    keys: a6e6ba560324f3c6 3e165dc5699d3b79
  - grid: {lambda2: 1.0e-05, lambda3: 0.0001}
    view: null
    keys: f5f820580788c693 ded423c87578783a
  - grid: {lambda2: 1.0e-05, lambda3: 0.001}
    view: null
    keys: 377e4b9b3c4a0d37 ae62cf9c5b748363
  - grid: {lambda2: 0.0001, lambda3: 1.0e-07}
    view: null
    keys: dca11f9e246f349f 63a6453039cd1a2f
  - grid: {lambda2: 0.0001, lambda3: 1.0e-06}
    view: null
    keys: 5471982882f9d25f b97cd8ece55c2c5b
  - grid: {lambda2: 0.0001, lambda3: 1.0e-05}
    view: null
    keys: 4e00e81562dd8ccb 9327fd6a9ede38d9
  - grid: {lambda2: 0.0001, lambda3: 0.0001}
    view: null
    keys: 8d6e4ef8e18fc641 d3356aefce477024
  - grid: {lambda2: 0.0001, lambda3: 0.001}
    view: null
    keys: 6463dd1aa7265c32 d76359499c96a6a3
  - grid: {lambda2: 0.001, lambda3: 1.0e-07}
    view: null
    keys: c61f5826164f390c 8382c91fe6cd9c04
  - grid: {lambda2: 0.001, lambda3: 1.0e-06}
    view: null
    keys: 0179f167f880e0aa 29e4698d3b16a560
  - grid: {lambda2: 0.001, lambda3: 1.0e-05}
    view: null
    keys: a3099408cb283ad5 6845b20ba3ac785e
  - grid: {lambda2: 0.001, lambda3: 0.0001}
    view: null
    keys: c3d2c408c55c5c76 60b8220f7215d524
  - grid: {lambda2: 0.001, lambda3: 0.001}
    view: null
    keys: 73f330a07f26c034 ab5dc90c3af3d6ad
- label: MIMB lambda2 and lambda3
  method: mimb
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda2: 1.0e-07, lambda3: 1.0e-07}
    view: null
    keys: fd336d9e57988646 a076fe0f7df0e621
  - grid: {lambda2: 1.0e-07, lambda3: 1.0e-06}
    view: null
    keys: 004d18de20c98fe9 0a2418052614f6f5
  - grid: {lambda2: 1.0e-07, lambda3: 1.0e-05}
    view: null
    keys: 4eb318b3f81af462 3a0c1c9340907a39
  - grid: {lambda2: 1.0e-07, lambda3: 0.0001}
    view: null
    keys: 5008b35aef559c6e 1ebbac028249eb66
  - grid: {lambda2: 1.0e-07, lambda3: 0.001}
    view: null
    keys: 3d8840350950595b 4320253330adae47
  - grid: {lambda2: 1.0e-06, lambda3: 1.0e-07}
    view: null
    keys: 8e25ac39a34c09f4 3f36caf7125dd43c
  - grid: {lambda2: 1.0e-06, lambda3: 1.0e-06}
    view: null
    keys: dcb2bfba7eaee251 76bcec3d3da63871
  - grid: {lambda2: 1.0e-06, lambda3: 1.0e-05}
    view: null
    keys: d99837b339e9576b fd4ac9ed6bf1a17d
  - grid: {lambda2: 1.0e-06, lambda3: 0.0001}
    view: null
    keys: 912a8e75528fa25f 02d598213a3f181d
  - grid: {lambda2: 1.0e-06, lambda3: 0.001}
    view: null
    keys: 75c0b21ac3d9088b 56c1bbd1d750a8c4
  - grid: {lambda2: 1.0e-05, lambda3: 1.0e-07}
    view: null
    keys: 6cb204ed18f91681 308fc6fa64667ded
  - grid: {lambda2: 1.0e-05, lambda3: 1.0e-06}
    view: null
    keys: 488be53b6a32567f 4138acdd7ab7e699
  - grid: {lambda2: 1.0e-05, lambda3: 1.0e-05}
    view: null
    keys: bff4cdfb42eded1c 34cb8c7141951d0b
  - grid: {lambda2: 1.0e-05, lambda3: 0.0001}
    view: null
    keys: ccd9b369cd1b2b1e 71e55e9ff594d982
  - grid: {lambda2: 1.0e-05, lambda3: 0.001}
    view: null
    keys: 6563d49212d51182 f72297db9dd567f0
  - grid: {lambda2: 0.0001, lambda3: 1.0e-07}
    view: null
    keys: eafe24a66213be17 a78b5fde12cf7649
  - grid: {lambda2: 0.0001, lambda3: 1.0e-06}
    view: null
    keys: 554ae5f4e892cd71 0629253267c05762
  - grid: {lambda2: 0.0001, lambda3: 1.0e-05}
    view: null
    keys: 6b41d58cbbb87631 2e81d9fc9e5133b1
  - grid: {lambda2: 0.0001, lambda3: 0.0001}
    view: null
    keys: 9d74a7be460fb638 7114c2970c1c9cf1
  - grid: {lambda2: 0.0001, lambda3: 0.001}
    view: null
    keys: 73d1ee35d39c8caa 12317e8f0ecf8ee0
  - grid: {lambda2: 0.001, lambda3: 1.0e-07}
    view: null
    keys: 0a7070d9bf38d71c 011c2ca9a20ac430
  - grid: {lambda2: 0.001, lambda3: 1.0e-06}
    view: null
    keys: 2fc0fff5ebf2dcab 2375e388089bd9a3
  - grid: {lambda2: 0.001, lambda3: 1.0e-05}
    view: null
    keys: 1b5823499f0980c9 d91a43faa2aa7e13
  - grid: {lambda2: 0.001, lambda3: 0.0001}
    view: null
    keys: 501aedcc8f61c45a 5cc644b2e7a87084
  - grid: {lambda2: 0.001, lambda3: 0.001}
    view: null
    keys: 3776a6f661e14244 556b0fd035de3beb
