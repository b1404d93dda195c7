format: 1
name: cofuse-bbcsport
config:
  name: cofuse-bbcsport
  datasets:
  - {name: bbcsport, card: bbcsport}
  protocol:
    name: random-missing
    ratios: [0.1, 0.3, 0.5]
    masks: published
    shared_draw: false
    path: null
  seeds: 30
  repeats: 1
  row_order: [shuffled]
  methods:
  - {name: cofuse}
  skip_unsuitable: false
  metrics: [acc, nmi]
  table: mimb
provenance:
  versions: {mvclust: 0.1.0, python: 3.11.7, numpy: 2.4.6, scipy: 1.17.1, scikit-learn: 1.9.1}
  platform: Linux x86_64
datasets:
  bbcsport: {title: BBCSport, n_samples: 116, n_views: 4, n_classes: 5, sorted_by_class: true, hash: e4259e52807fa1ad,
    card: bbcsport, credit: 'D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles
      belong to the BBC; masks: Jie Wen et al.', bibtex: "@misc{data-bbcsport,\n  author = {D. Greene
      and P. Cunningham},\n  title = {{BBCSport}},\n  howpublished = {Data set}\n}", published_as: bbcsport}
methods:
  cofuse:
    title: CoFuse
    origin: ours
    preprocess: none
    chosen_on: [bbcsport, 3sources, 3sources-416, bbc4view, bbcsport-544, bbcsport-544-counts, ngs, reuters-1200,
      bdgp, handwritten, still-db, orl, 100leaves, prokaryotic, msrc-v1]
cells:
- label: cofuse
  method: cofuse
  dataset: bbcsport
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0d9d62910b1dc63a f916d370f69e9780 03474b00de224dd2 ce54f135d47979e7 7c286ebe7d71dda8 997e16dc07eac747
      99b613c8f19fba3e fba04eec4b984c3c a26dbdc697ad9fb6 91a5279a407f59db 8d2f7120cd037331 97d6063a81404434
      16eea9ca81e1ff8f 6d9f74b96d7fc9f1 3832b7660a213f2e 6b9e648e9b1d82e4 29aecaeba3090998 9e038a47594a58d9
      b49b6808ef36f031 3cfff3c9eb0e23a5 8628806f786dba7d 4b79d5905be9dfa3 c468f020f3f187b5 b25495b0ec33d424
      3cb5646a8cfdbda7 fcaba49566991471 6c0e9386728b3a07 f4fa3a5bc2e0d549 11d11117291da232 2c0cb07ac459c302
- label: cofuse
  method: cofuse
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: d021fd701ab0d22e 76026e09fc412ccb dab2ee29dbf903b0 7a5e9f2290c2ff6f 956f00fc39cebb0f 626bcd15d44920af
      0139f440649e0596 4459e1c101ac7aa0 aa8958e9b3e63ca0 dee564411fba4a33 22f43dafd448e519 e244d34ea4de4837
      b262904832797dfa cb5672da027f2cae 0343d6792554f6cf 01f4dac01349c3f2 f0279d5b8f52b96f bbd126bd31f96ef0
      d7a3e95e90b111a1 3963255b3a2f91f4 72f90fe57c2f97b1 e361f51ab80b4448 dde233b874791ea4 b96bdbb800254142
      d65fb9e23f178789 fa0f982f780f1f4a 4b6d7de902687268 8fa8e2779c4279d1 8060c21327fc4ed1 dbc6a65235aec13c
- label: cofuse
  method: cofuse
  dataset: bbcsport
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ead3944880238ef8 39f269927a0d9953 34020f09ed2ce195 1b62398f45bdf499 71f7fa5ebadcddbf c9094bb660db5e14
      fc25e7d7dd0f6c50 aa45547497a5c4f9 400f837101e198a1 d9b871864463a687 59b2ba0f8cda7f10 442027a4ed4d9a85
      70736da4fb550be2 1155463572cac6d4 ccace33cfcb46887 108a5b1dca8114f4 c8555330e808b812 d672cdd83754068e
      7b66236ba97b0f84 593f751cf1c7a01c a31fb266c4970fe1 72ce0cc81aed6a84 9cc686fa7661b439 777b74d33e4c1c7a
      a292f61617ef52a7 78c0c9c3a93287ec 3647a4d1faf79a47 a700d16df67b48bd 9166c25f2ef6d5c6 9942acb6e7ec4df3
