format: 1
name: elrta-sweep
config:
  name: elrta-sweep
  datasets:
  - {name: bbcsport-544, card: bbcsport-544}
  - {name: still-db, card: still-db}
  protocol: {name: as-is, ratios: null, masks: generated, shared_draw: false, path: null}
  seeds: 1
  repeats: 1
  row_order: [stored, shuffled]
  methods:
  - name: elrta
    label: ELRTA sweep
    grid:
      lam: [0.001, 0.005, 0.01, 0.05, 0.1, 0.2, 0.4, 0.5]
      beta: [0.01, 0.05, 0.1, 0.5, 1, 10]
  skip_unsuitable: false
  metrics: [acc]
  table: elrta
provenance:
  versions: {mvclust: 0.2.0.dev0, python: 3.11.7, numpy: 2.4.6, scipy: 1.17.1, scikit-learn: 1.9.1}
  platform: Linux x86_64
datasets:
  bbcsport-544: {title: BBCSport-544, n_samples: 544, n_views: 2, n_classes: 5, sorted_by_class: true,
    hash: 1f2c5a7aa150499c, card: bbcsport-544, credit: 'D. Greene and P. Cunningham, University College
      Dublin (mlg.ucd.ie); articles belong to the BBC', bibtex: "@misc{data-bbcsport-544,\n  author =
      {D. Greene and P. Cunningham},\n  title = {{BBCSport-544}},\n  howpublished = {Data set}\n}", published_as: bbcsport-544}
  still-db: {title: Still-DB, n_samples: 467, n_views: 3, n_classes: 6, sorted_by_class: true, hash: f4e22a3d9cf4cf88,
    card: still-db, credit: 'N. Ikizler, R. G. Cinbis, S. Pehlivan, P. Duygulu (ICPR 2008)', bibtex: "@misc{data-still-db,\n
      \ author = {N. Ikizler and R. G. Cinbis and S. Pehlivan and P. Duygulu},\n  title = {{Still-DB}},\n
      \ howpublished = {Data set}\n}", published_as: still-db}
methods:
  elrta:
    title: ELRTA
    origin: paper
    citation: Shuqin Wang, Yongyong Chen, Yi Jin, Yigang Cen, Yidong Li, Linna Zhang. Error-robust low-rank
      tensor approximation for multi-view clustering. Knowledge-Based Systems, 215, 106745, 2021.
    bibtex: "@article{wang2021error,\n  author = {Shuqin Wang and Yongyong Chen and Yi Jin and Yigang
      Cen and Yidong Li and Linna Zhang},\n  title = {{Error-robust low-rank tensor approximation for
      multi-view clustering}},\n  journal = {Knowledge-Based Systems},\n  volume = {215},\n  pages = {106745},\n
      \ year = {2021},\n  doi = {10.1016/j.knosys.2021.106745}\n}"
    preprocess: none
    order_dependent: true
    chosen_on: [bbc4view, bbcsport-544, bbcsport-544-counts, still-db]
cells:
- label: ELRTA sweep
  method: elrta
  dataset: bbcsport-544
  ratio: null
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {beta: 0.01, lam: 0.001}
    view: null
    keys: 0643ca0ef4ec8222
  - grid: {beta: 0.01, lam: 0.005}
    view: null
    keys: a68880dcd9a9558e
  - grid: {beta: 0.01, lam: 0.01}
    view: null
    keys: 019a7178bf6c643b
  - grid: {beta: 0.01, lam: 0.05}
    view: null
    keys: bf2dab8be54a0c00
  - grid: {beta: 0.01, lam: 0.1}
    view: null
    keys: 6f47586655d3dcf1
  - grid: {beta: 0.01, lam: 0.2}
    view: null
    keys: 7ce0311d1a499594
  - grid: {beta: 0.01, lam: 0.4}
    view: null
    keys: 4453a26bf74be714
  - grid: {beta: 0.01, lam: 0.5}
    view: null
    keys: e5a51d5a9720b68a
  - grid: {beta: 0.05, lam: 0.001}
    view: null
    keys: c7786ca1220440f7
  - grid: {beta: 0.05, lam: 0.005}
    view: null
    keys: b78184033390db02
  - grid: {beta: 0.05, lam: 0.01}
    view: null
    keys: 8efe76c2f9869a1b
  - grid: {beta: 0.05, lam: 0.05}
    view: null
    keys: c1f35b13f813971b
  - grid: {beta: 0.05, lam: 0.1}
    view: null
    keys: 39b49b4e665ad2c4
  - grid: {beta: 0.05, lam: 0.2}
    view: null
    keys: 900e585b09a5fa4c
  - grid: {beta: 0.05, lam: 0.4}
    view: null
    keys: 4767dede312c0d03
  - grid: {beta: 0.05, lam: 0.5}
    view: null
    keys: 22fcea6aec96789f
  - grid: {beta: 0.1, lam: 0.001}
    view: null
    keys: add446f1c00b0b90
  - grid: {beta: 0.1, lam: 0.005}
    view: null
    keys: c07d738953dfe0b3
  - grid: {beta: 0.1, lam: 0.01}
    view: null
    keys: 977d15eaebd9f97a
  - grid: {beta: 0.1, lam: 0.05}
    view: null
    keys: 79ca46fef7b3f3a2
  - grid: {beta: 0.1, lam: 0.1}
    view: null
    keys: c87e049d20c4e7e9
  - grid: {beta: 0.1, lam: 0.2}
    view: null
    keys: e9736dc19420b8c3
  - grid: {beta: 0.1, lam: 0.4}
    view: null
    keys: 8e5dbdc288407ead
  - grid: {beta: 0.1, lam: 0.5}
    view: null
    keys: 144172dfab3922e3
  - grid: {beta: 0.5, lam: 0.001}
    view: null
    keys: d3f0e142a9399256
  - grid: {beta: 0.5, lam: 0.005}
    view: null
    keys: 4704808c677f6248
  - grid: {beta: 0.5, lam: 0.01}
    view: null
    keys: aafb954e5aa1141b
  - grid: {beta: 0.5, lam: 0.05}
    view: null
    keys: ad2a3b67ed62e6b8
  - grid: {beta: 0.5, lam: 0.1}
    view: null
    keys: 31761150d1bb9795
  - grid: {beta: 0.5, lam: 0.2}
    view: null
    keys: b1f8ff784e97035e
  - grid: {beta: 0.5, lam: 0.4}
    view: null
    keys: 43bd11ed37ef83e6
  - grid: {beta: 0.5, lam: 0.5}
    view: null
    keys: 80ff9b6fd0b4752b
  - grid: {beta: 1, lam: 0.001}
    view: null
    keys: 58fb9f568263a41a
  - grid: {beta: 1, lam: 0.005}
    view: null
    keys: 864ad7752c5fdf35
  - grid: {beta: 1, lam: 0.01}
    view: null
    keys: 1d2d7e6a7648fa86
  - grid: {beta: 1, lam: 0.05}
    view: null
    keys: 3e180f1d3c154acf
  - grid: {beta: 1, lam: 0.1}
    view: null
    keys: 5a1cb70c4b5b6a7d
  - grid: {beta: 1, lam: 0.2}
    view: null
    keys: 5b9a95ffaecec3ce
  - grid: {beta: 1, lam: 0.4}
    view: null
    keys: 43a214edf7f7bdda
  - grid: {beta: 1, lam: 0.5}
    view: null
    keys: 605c717b3d0b9032
  - grid: {beta: 10, lam: 0.001}
    view: null
    keys: e7eb6e55605dd82e
  - grid: {beta: 10, lam: 0.005}
    view: null
    keys: f8cb27e974986580
  - grid: {beta: 10, lam: 0.01}
    view: null
    keys: 11ef476b39807b30
  - grid: {beta: 10, lam: 0.05}
    view: null
    keys: 7e2ded480da5cf28
  - grid: {beta: 10, lam: 0.1}
    view: null
    keys: b75de8e66d1a77fd
  - grid: {beta: 10, lam: 0.2}
    view: null
    keys: fb0afba902cfa5d4
  - grid: {beta: 10, lam: 0.4}
    view: null
    keys: 84c4fee0e99fb88a
  - grid: {beta: 10, lam: 0.5}
    view: null
    keys: 2d64444acd887d89
- label: ELRTA sweep
  method: elrta
  dataset: bbcsport-544
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {beta: 0.01, lam: 0.001}
    view: null
    keys: 1d31bf4c8c168360
  - grid: {beta: 0.01, lam: 0.005}
    view: null
    keys: 5957e0293d84622b
  - grid: {beta: 0.01, lam: 0.01}
    view: null
    keys: 23508d8552f6eef4
  - grid: {beta: 0.01, lam: 0.05}
    view: null
    keys: a0386c7cd8776310
  - grid: {beta: 0.01, lam: 0.1}
    view: null
    keys: f059b69138470bff
  - grid: {beta: 0.01, lam: 0.2}
    view: null
    keys: 28a96fb3e2ae431e
  - grid: {beta: 0.01, lam: 0.4}
    view: null
    keys: ff180a5696b22aa4
  - grid: {beta: 0.01, lam: 0.5}
    view: null
    keys: 2cccb47e38dcb4dc
  - grid: {beta: 0.05, lam: 0.001}
    view: null
    keys: 8ad9625365624dee
  - grid: {beta: 0.05, lam: 0.005}
    view: null
    keys: c9c79f9d5af869a2
  - grid: {beta: 0.05, lam: 0.01}
    view: null
    keys: bae315b0ff40a346
  - grid: {beta: 0.05, lam: 0.05}
    view: null
    keys: f052068c0e4c197b
  - grid: {beta: 0.05, lam: 0.1}
    view: null
    keys: 162ade145d6313fb
  - grid: {beta: 0.05, lam: 0.2}
    view: null
    keys: 73c7604557896645
  - grid: {beta: 0.05, lam: 0.4}
    view: null
    keys: 6545680bcbf784c5
  - grid: {beta: 0.05, lam: 0.5}
    view: null
    keys: 410060c487e0fda7
  - grid: {beta: 0.1, lam: 0.001}
    view: null
    keys: 9b5e4a2a03d32b45
  - grid: {beta: 0.1, lam: 0.005}
    view: null
    keys: 6504963326444cfa
  - grid: {beta: 0.1, lam: 0.01}
    view: null
    keys: f0aa34878e5aa6e3
  - grid: {beta: 0.1, lam: 0.05}
    view: null
    keys: 06cfd3330510756d
  - grid: {beta: 0.1, lam: 0.1}
    view: null
    keys: 6244e764f78eb78d
  - grid: {beta: 0.1, lam: 0.2}
    view: null
    keys: ddf15962a4bb5452
  - grid: {beta: 0.1, lam: 0.4}
    view: null
    keys: fb3f511c9c60569e
  - grid: {beta: 0.1, lam: 0.5}
    view: null
    keys: 6422279eaca0cc9e
  - grid: {beta: 0.5, lam: 0.001}
    view: null
    keys: 7653ed08a7c6e077
  - grid: {beta: 0.5, lam: 0.005}
    view: null
    keys: 29fa088517c1cc6a
  - grid: {beta: 0.5, lam: 0.01}
    view: null
    keys: 7a41c1eaeeb0e5d8
  - grid: {beta: 0.5, lam: 0.05}
    view: null
    keys: d2c20cc5360fb207
  - grid: {beta: 0.5, lam: 0.1}
    view: null
    keys: 7bd55d521972be9e
  - grid: {beta: 0.5, lam: 0.2}
    view: null
    keys: 89f5782ac46ed98e
  - grid: {beta: 0.5, lam: 0.4}
    view: null
    keys: ce790bdac75bd271
  - grid: {beta: 0.5, lam: 0.5}
    view: null
    keys: 158696be549c54f2
  - grid: {beta: 1, lam: 0.001}
    view: null
    keys: e220e2930a3de657
  - grid: {beta: 1, lam: 0.005}
    view: null
    keys: 104dd61636fceb43
  - grid: {beta: 1, lam: 0.01}
    view: null
    keys: aaacd1886f0d280c
  - grid: {beta: 1, lam: 0.05}
    view: null
    keys: de36a9285e5673d8
  - grid: {beta: 1, lam: 0.1}
    view: null
    keys: 3b293bfa4619a2a0
  - grid: {beta: 1, lam: 0.2}
    view: null
    keys: 253fd7c2c068efb1
  - grid: {beta: 1, lam: 0.4}
    view: null
    keys: 8ea757f15a7fedb3
  - grid: {beta: 1, lam: 0.5}
    view: null
    keys: 5237b5266c97ac77
  - grid: {beta: 10, lam: 0.001}
    view: null
    keys: 5553498ec3c7a80b
  - grid: {beta: 10, lam: 0.005}
    view: null
    keys: 566e3937d244cb2c
  - grid: {beta: 10, lam: 0.01}
    view: null
    keys: c04dc6ae665d83ab
  - grid: {beta: 10, lam: 0.05}
    view: null
    keys: dd7a8c7fd2159c58
  - grid: {beta: 10, lam: 0.1}
    view: null
    keys: ecfe0f340458853c
  - grid: {beta: 10, lam: 0.2}
    view: null
    keys: 0cd1d6d3aa1c5c42
  - grid: {beta: 10, lam: 0.4}
    view: null
    keys: 72d95a15aa6f4823
  - grid: {beta: 10, lam: 0.5}
    view: null
    keys: 203b379864e54ee3
- label: ELRTA sweep
  method: elrta
  dataset: still-db
  ratio: null
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {beta: 0.01, lam: 0.001}
    view: null
    keys: ee1a0a5b076b2a64
  - grid: {beta: 0.01, lam: 0.005}
    view: null
    keys: 79e5e342968f68be
  - grid: {beta: 0.01, lam: 0.01}
    view: null
    keys: 6f816d5b37c04c22
  - grid: {beta: 0.01, lam: 0.05}
    view: null
    keys: 6a29fd383aed859d
  - grid: {beta: 0.01, lam: 0.1}
    view: null
    keys: 8a2364ee2a1230bd
  - grid: {beta: 0.01, lam: 0.2}
    view: null
    keys: af2d39de359e4878
  - grid: {beta: 0.01, lam: 0.4}
    view: null
    keys: c5b022e6dac69167
  - grid: {beta: 0.01, lam: 0.5}
    view: null
    keys: b2d347169683a957
  - grid: {beta: 0.05, lam: 0.001}
    view: null
    keys: 10cd7525850a1788
  - grid: {beta: 0.05, lam: 0.005}
    view: null
    keys: 8a2bdccbac168aeb
  - grid: {beta: 0.05, lam: 0.01}
    view: null
    keys: 949c55b654c3b3c1
  - grid: {beta: 0.05, lam: 0.05}
    view: null
    keys: 4089943a649e98e7
  - grid: {beta: 0.05, lam: 0.1}
    view: null
    keys: 9204442fd999be6c
  - grid: {beta: 0.05, lam: 0.2}
    view: null
    keys: cd2fd8550da8c9cb
  - grid: {beta: 0.05, lam: 0.4}
    view: null
    keys: 27e12632d1eb5cb4
  - grid: {beta: 0.05, lam: 0.5}
    view: null
    keys: 3e811a7d96c57789
  - grid: {beta: 0.1, lam: 0.001}
    view: null
    keys: ae26fe25d88739ae
  - grid: {beta: 0.1, lam: 0.005}
    view: null
    keys: 98bc782bacc68405
  - grid: {beta: 0.1, lam: 0.01}
    view: null
    keys: d4b4c37f8694f24f
  - grid: {beta: 0.1, lam: 0.05}
    view: null
    keys: 262048a8789412d9
  - grid: {beta: 0.1, lam: 0.1}
    view: null
    keys: de51bfe846650ea8
  - grid: {beta: 0.1, lam: 0.2}
    view: null
    keys: ceb054c3c8d6fd3a
  - grid: {beta: 0.1, lam: 0.4}
    view: null
    keys: b990315049cfe34b
  - grid: {beta: 0.1, lam: 0.5}
    view: null
    keys: 1004d0bd6434dd38
  - grid: {beta: 0.5, lam: 0.001}
    view: null
    keys: 4b7b76ab4dfaa762
  - grid: {beta: 0.5, lam: 0.005}
    view: null
    keys: 7527d1e71ff93635
  - grid: {beta: 0.5, lam: 0.01}
    view: null
    keys: 18657984faf552c8
  - grid: {beta: 0.5, lam: 0.05}
    view: null
    keys: 73537c083842f5b0
  - grid: {beta: 0.5, lam: 0.1}
    view: null
    keys: 63fde2fff76d43e2
  - grid: {beta: 0.5, lam: 0.2}
    view: null
    keys: 612eece94a3a00f7
  - grid: {beta: 0.5, lam: 0.4}
    view: null
    keys: d48c8b153e3be9bb
  - grid: {beta: 0.5, lam: 0.5}
    view: null
    keys: ac58916ae38a8231
  - grid: {beta: 1, lam: 0.001}
    view: null
    keys: c95d377991ee3a5b
  - grid: {beta: 1, lam: 0.005}
    view: null
    keys: f74923bdfd900fe6
  - grid: {beta: 1, lam: 0.01}
    view: null
    keys: ec78cb77a10aff53
  - grid: {beta: 1, lam: 0.05}
    view: null
    keys: 14949592606375ea
  - grid: {beta: 1, lam: 0.1}
    view: null
    keys: 89f8598cb0cf9215
  - grid: {beta: 1, lam: 0.2}
    view: null
    keys: abfcbb325f7802dc
  - grid: {beta: 1, lam: 0.4}
    view: null
    keys: b7edc449caaf7f50
  - grid: {beta: 1, lam: 0.5}
    view: null
    keys: 4ace91f0a5f602f9
  - grid: {beta: 10, lam: 0.001}
    view: null
    keys: abf4f9c6bcda5ac8
  - grid: {beta: 10, lam: 0.005}
    view: null
    keys: ebf1f5dea08dfdd5
  - grid: {beta: 10, lam: 0.01}
    view: null
    keys: da93a6f8e1c45f92
  - grid: {beta: 10, lam: 0.05}
    view: null
    keys: 7c34298baf941583
  - grid: {beta: 10, lam: 0.1}
    view: null
    keys: e67bb04e7dd0c537
  - grid: {beta: 10, lam: 0.2}
    view: null
    keys: b58275cc5b291581
  - grid: {beta: 10, lam: 0.4}
    view: null
    keys: 6d4519b0e256b45f
  - grid: {beta: 10, lam: 0.5}
    view: null
    keys: c3336ccaed157547
- label: ELRTA sweep
  method: elrta
  dataset: still-db
  ratio: null
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {beta: 0.01, lam: 0.001}
    view: null
    keys: 024283b926936994
  - grid: {beta: 0.01, lam: 0.005}
    view: null
    keys: 685872087076fc94
  - grid: {beta: 0.01, lam: 0.01}
    view: null
    keys: 788141b36ea3cdc8
  - grid: {beta: 0.01, lam: 0.05}
    view: null
    keys: bdbed5bc89e7f092
  - grid: {beta: 0.01, lam: 0.1}
    view: null
    keys: 9f564c7e84cb107c
  - grid: {beta: 0.01, lam: 0.2}
    view: null
    keys: 9a9e59e185e9a27e
  - grid: {beta: 0.01, lam: 0.4}
    view: null
    keys: 463b3a22149e56ed
  - grid: {beta: 0.01, lam: 0.5}
    view: null
    keys: 7594f7a98f6c2a5b
  - grid: {beta: 0.05, lam: 0.001}
    view: null
    keys: a9e64d99762e9472
  - grid: {beta: 0.05, lam: 0.005}
    view: null
    keys: d2fcbf74561ace76
  - grid: {beta: 0.05, lam: 0.01}
    view: null
    keys: 114b81c199f8b8dd
  - grid: {beta: 0.05, lam: 0.05}
    view: null
    keys: 14f4e2c4e79273ab
  - grid: {beta: 0.05, lam: 0.1}
    view: null
    keys: 31bf79c225417dfa
  - grid: {beta: 0.05, lam: 0.2}
    view: null
    keys: d1bdf885d5002386
  - grid: {beta: 0.05, lam: 0.4}
    view: null
    keys: f405f9ed29909435
  - grid: {beta: 0.05, lam: 0.5}
    view: null
    keys: b04a3a9ba7b0803e
  - grid: {beta: 0.1, lam: 0.001}
    view: null
    keys: ddf6fc7200725ed5
  - grid: {beta: 0.1, lam: 0.005}
    view: null
    keys: 78d8df82f14f9d57
  - grid: {beta: 0.1, lam: 0.01}
    view: null
    keys: 49560da4308b1fe5
  - grid: {beta: 0.1, lam: 0.05}
    view: null
    keys: 43e536294f8091f4
  - grid: {beta: 0.1, lam: 0.1}
    view: null
    keys: 917d7020dae7c19e
  - grid: {beta: 0.1, lam: 0.2}
    view: null
    keys: 0bc208fa7656a333
  - grid: {beta: 0.1, lam: 0.4}
    view: null
    keys: 56b73435a8f5af82
  - grid: {beta: 0.1, lam: 0.5}
    view: null
    keys: 5dc640397da3b162
  - grid: {beta: 0.5, lam: 0.001}
    view: null
    keys: 7994e97b50f623e5
  - grid: {beta: 0.5, lam: 0.005}
    view: null
    keys: d0d0846d3359172c
  - grid: {beta: 0.5, lam: 0.01}
    view: null
    keys: 4c94356cb0c5e67b
  - grid: {beta: 0.5, lam: 0.05}
    view: null
    keys: 22f77f238b46d06f
  - grid: {beta: 0.5, lam: 0.1}
    view: null
    keys: 3deb67f00857c8ab
  - grid: {beta: 0.5, lam: 0.2}
    view: null
    keys: 0cb6e66ac9549885
  - grid: {beta: 0.5, lam: 0.4}
    view: null
    keys: c69a51e5eaeb80ee
  - grid: {beta: 0.5, lam: 0.5}
    view: null
    keys: 6e74a12dd47e1aa6
  - grid: {beta: 1, lam: 0.001}
    view: null
    keys: 600b8d0f8dc9a16e
  - grid: {beta: 1, lam: 0.005}
    view: null
    keys: c3023b52610488a1
  - grid: {beta: 1, lam: 0.01}
    view: null
    keys: 658e22c0d4265fdc
  - grid: {beta: 1, lam: 0.05}
    view: null
    keys: 4b21c6163101abbe
  - grid: {beta: 1, lam: 0.1}
    view: null
    keys: d548123a6b6a05e3
  - grid: {beta: 1, lam: 0.2}
    view: null
    keys: 371760af7974c239
  - grid: {beta: 1, lam: 0.4}
    view: null
    keys: 9c546d2751b1dadb
  - grid: {beta: 1, lam: 0.5}
    view: null
    keys: 39727189c47dc8bc
  - grid: {beta: 10, lam: 0.001}
    view: null
    keys: f65d9718689ff73c
  - grid: {beta: 10, lam: 0.005}
    view: null
    keys: 39324b8dbbb964ee
  - grid: {beta: 10, lam: 0.01}
    view: null
    keys: 5fc756e10a913493
  - grid: {beta: 10, lam: 0.05}
    view: null
    keys: 929a420052b91aa0
  - grid: {beta: 10, lam: 0.1}
    view: null
    keys: 246700475eca8c10
  - grid: {beta: 10, lam: 0.2}
    view: null
    keys: 5775148498a54448
  - grid: {beta: 10, lam: 0.4}
    view: null
    keys: f9519bedde35f4a9
  - grid: {beta: 10, lam: 0.5}
    view: null
    keys: 3c66942ecde7af49
