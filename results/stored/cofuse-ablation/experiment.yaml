format: 1
name: cofuse-ablation
config:
  name: cofuse-ablation
  datasets:
  - {name: bbcsport, card: bbcsport}
  - {name: reuters-1200, card: reuters-1200}
  - {name: handwritten, card: handwritten}
  - {name: msrc-v1, card: msrc-v1}
  - {name: orl, card: orl}
  - {name: 100leaves, card: 100leaves}
  - {name: prokaryotic, card: prokaryotic}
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
  - {name: cofuse}
  - name: cofuse
    label: No damping
    params: {damp: false}
  - name: cofuse
    label: No whitening
    params: {whiten: false}
  - name: cofuse
    label: Components z-scored
    params: {keep_components: false}
  - name: cofuse
    label: Equal view weights
    params: {weight_views: false}
  - name: cofuse
    label: Neighbours not capped
    params: {cap_neighbors: false}
  - name: cofuse
    label: No diffusion
    params: {diffuse: false}
  skip_unsuitable: false
  metrics: [acc]
  table: mimb
provenance:
  versions: {mvclust: 0.1.0, python: 3.11.7, numpy: 2.4.6, scipy: 1.17.1, scikit-learn: 1.9.1}
  platform: Linux x86_64
datasets:
  bbcsport: {title: BBCSport, n_samples: 116, n_views: 4, n_classes: 5, sorted_by_class: true, hash: e4259e52807fa1ad,
    card: bbcsport, credit: 'D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles
      belong to the BBC; masks: Jie Wen et al.', bibtex: "@misc{data-bbcsport,\n  author = {D. Greene
      and P. Cunningham},\n  title = {{BBCSport}},\n  howpublished = {Data set}\n}", published_as: bbcsport}
  reuters-1200: {title: Reuters-1200, n_samples: 1200, n_views: 5, n_classes: 6, sorted_by_class: true,
    hash: fabb0025def87f6d, card: reuters-1200, credit: 'M.-R. Amini, N. Usunier, C. Goutte; subset: C.
      Grimal', bibtex: "@misc{data-reuters-1200,\n  author = {M.-R. Amini and N. Usunier and C. Goutte},\n
      \ title = {{Reuters-1200}},\n  howpublished = {Data set}\n}"}
  handwritten: {title: Handwritten, n_samples: 2000, n_views: 6, n_classes: 10, sorted_by_class: true,
    hash: 2e84b686f4564317, card: handwritten, credit: R. P. W. Duin (UCI Multiple Features), bibtex: "@misc{data-handwritten,\n
      \ author = {R. P. W. Duin},\n  title = {{Handwritten}},\n  howpublished = {Data set}\n}"}
  msrc-v1: {title: MSRC-v1, n_samples: 210, n_views: 5, n_classes: 7, sorted_by_class: true, hash: 9411c81b13ad5bca,
    card: msrc-v1, credit: 'J. Winn, A. Criminisi, T. Minka (Microsoft Research Cambridge)', bibtex: "@misc{data-msrc-v1,\n
      \ author = {J. Winn and A. Criminisi and T. Minka},\n  title = {{MSRC-v1}},\n  howpublished = {Data
      set}\n}"}
  orl: {title: ORL, n_samples: 400, n_views: 4, n_classes: 40, sorted_by_class: true, hash: 66bfe050b597b56a,
    card: orl, credit: 'AT&T Laboratories Cambridge (F. Samaria, A. Harter)', bibtex: "@misc{data-orl,\n
      \ author = {F. Samaria and A. Harter},\n  title = {{ORL}},\n  howpublished = {Data set}\n}", stand_in: 'The
      MIMB paper''s four deep features of ORL are not public; these views are the four quarters of each
      face''s 1,024 pixels.', published_as: orl}
  100leaves: {title: 100leaves, n_samples: 1600, n_views: 3, n_classes: 100, sorted_by_class: true, hash: 46a5c8a396eaea33,
    card: 100leaves, credit: 'C. Mallah, J. Cope, J. Orwell (UCI)', bibtex: "@misc{data-100leaves,\n  author
      = {C. Mallah and J. Cope and J. Orwell},\n  title = {{100leaves}},\n  howpublished = {Data set}\n}"}
  prokaryotic: {title: Prokaryotic, n_samples: 551, n_views: 3, n_classes: 4, sorted_by_class: false,
    hash: abc4329d5e0af002, card: prokaryotic, credit: M. Brbic et al. 2016, bibtex: "@article{brbic2016landscape,\n
      \ author = {M. Brbi{\\'{c}} and M. Pi{\\v{s}}korec and V. Vidulin and A. Kri{\\v{s}}ko and T. {\\v{S}}muc
      and F. Supek},\n  title = {{The landscape of microbial phenotypic traits and associated genes}},\n
      \ journal = {Nucleic Acids Research},\n  volume = {44},\n  number = {21},\n  pages = {10074--10090},\n
      \ year = {2016},\n  doi = {10.1093/nar/gkw964}\n}"}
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
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a88e3dad8f16ad2b 4fe3ba68c55070b1 4109786388ce652f f1ee2bef354d9181 7c70496b90dfdbef
- label: cofuse
  method: cofuse
  dataset: reuters-1200
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e40903b291c34aa3 dbadd5ffe25201d8 37e3bfc2d57eccb3 1bba09049740a7dd a24694a1b21c2046
- label: cofuse
  method: cofuse
  dataset: handwritten
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: b5351e1fbe5ed710 dd7827593359c95a 654cb48b1357174b f9f7801a47d7f34d ad1f65986cf95447
- label: cofuse
  method: cofuse
  dataset: msrc-v1
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: d809e9e48a197f77 2a1c08a366986b99 d6746935a894c84e 23cd99b962b4e3e8 80abadf6c29dc3cf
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
    keys: 1f17be5dc4dd5214 e8bbd890a0a5a7d8 7dbc57e5c8c1ee9f d083060a8009463d 68676b2e2f559bcc
- label: cofuse
  method: cofuse
  dataset: 100leaves
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: d3668af0d484eaec ff72420b01461726 3eb3e8b17086b0b5 596968b61af116a7 f1a17f3e63491a74
- label: cofuse
  method: cofuse
  dataset: prokaryotic
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6bed2164eaaabe66 68bc370e73fadd1d 1d1fe8bfde438827 acd7e20b00f2fa3a a79b5ece7a9020da
- label: No damping
  method: cofuse
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {damp: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9c0c875f5745face 79a9b43c4cc38c55 d1fc564ba6e7e43c cf76b50e4ac3ebd8 541a53009ccb193b
- label: No damping
  method: cofuse
  dataset: reuters-1200
  ratio: 0.3
  row_order: shuffled
  params: {damp: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 495608a9502bb104 bef3d143897e9aee aa25ddecdb5a5014 6e46aedb7f1c355e 3a774c438d3a2e01
- label: No damping
  method: cofuse
  dataset: handwritten
  ratio: 0.3
  row_order: shuffled
  params: {damp: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5fa29d21c7ef6734 35d3e0ebeb4dc27c f625ff7d75842377 dc3df0d73e0c40c7 0aeb5d7b4c702750
- label: No damping
  method: cofuse
  dataset: msrc-v1
  ratio: 0.3
  row_order: shuffled
  params: {damp: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 50946a191e288f06 e5f1f52a3cc9aaec 2bd811b676660fd0 6d04db5b7d8230b8 c2842fa48149026e
- label: No damping
  method: cofuse
  dataset: orl
  ratio: 0.3
  row_order: shuffled
  params: {damp: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9660ebf9f543e52a 7a769a7c810d7e55 95bbb9183a637ec6 3d866278a0a3f89d 0c7e88248b2bdac6
- label: No damping
  method: cofuse
  dataset: 100leaves
  ratio: 0.3
  row_order: shuffled
  params: {damp: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: a3183532e7f1fc47 303991bfaeca00b5 479e013ea60f96b3 78a86fdcabcbce33 1348f78376c08c49
- label: No damping
  method: cofuse
  dataset: prokaryotic
  ratio: 0.3
  row_order: shuffled
  params: {damp: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 916747f3b9b5c3a1 46e2358c52454e8a a9526ea03a67004d fc190f627e5f28f1 3df3a3cde31188dd
- label: No whitening
  method: cofuse
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {whiten: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6defa4844441d013 48a53676a8d801d2 3b7e21d573e38f22 c7cb840ceaf17378 cf987cb2018f34b9
- label: No whitening
  method: cofuse
  dataset: reuters-1200
  ratio: 0.3
  row_order: shuffled
  params: {whiten: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: eecfe48cb1153ae4 623020adfd7ae8f1 8bc8948f63f53dd0 24e9130af19d3cc7 5a64270caa09398f
- label: No whitening
  method: cofuse
  dataset: handwritten
  ratio: 0.3
  row_order: shuffled
  params: {whiten: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 35e2ec4557701d08 f8070c9bba1dfbae fa531d082638b864 296c26fbfe4870ef 64c6ab047dc07808
- label: No whitening
  method: cofuse
  dataset: msrc-v1
  ratio: 0.3
  row_order: shuffled
  params: {whiten: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: efbee3922ddcedf5 2a2942ef03d0c422 f4f34ffdea8dbc9f 72233ab7c9dfc619 f6b3ff6cc23c94a3
- label: No whitening
  method: cofuse
  dataset: orl
  ratio: 0.3
  row_order: shuffled
  params: {whiten: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6e94ad5136120297 3a52a927f976cd87 61b839375caac769 e035268beea87050 525936d27397ff9d
- label: No whitening
  method: cofuse
  dataset: 100leaves
  ratio: 0.3
  row_order: shuffled
  params: {whiten: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 91e7dd090285f25b 805a1941617d0026 cb52dd7cb414f796 2e4c3e6118cce7bb 46f34ad911c1fc0b
- label: No whitening
  method: cofuse
  dataset: prokaryotic
  ratio: 0.3
  row_order: shuffled
  params: {whiten: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6e46474a7ea5bf84 6332840e4d3a49b5 10f5f4e42460f119 36629fd79bbcea18 9675449cc00d775a
- label: Components z-scored
  method: cofuse
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {keep_components: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5c1725553b9e9b75 16bcf6f8bee0f009 e5dfe108a945b277 d59d4aed2aec42bc c23420ac3f4a5022
- label: Components z-scored
  method: cofuse
  dataset: reuters-1200
  ratio: 0.3
  row_order: shuffled
  params: {keep_components: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: ea3eab7326bf960a da05c28e32ba41b5 4c79e02e4ca67b99 ee6519b737a1a116 7ab4c497d57a6450
- label: Components z-scored
  method: cofuse
  dataset: handwritten
  ratio: 0.3
  row_order: shuffled
  params: {keep_components: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: fe906c6c51d0d4a2 cb048689fa7d6ad6 1122e18ea74bba55 6f6a0506abf3c2e3 84c174121395bb5d
- label: Components z-scored
  method: cofuse
  dataset: msrc-v1
  ratio: 0.3
  row_order: shuffled
  params: {keep_components: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: ce2f2964f5b45a1e a269e003f5d3c79a 426223bc1eeba6a5 7e1776fb8c798ba9 835692402b2edafe
- label: Components z-scored
  method: cofuse
  dataset: orl
  ratio: 0.3
  row_order: shuffled
  params: {keep_components: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 93a9f4fa0508b092 c079e8d93c039d4a 9cf436e7da0807bf f9e0daa445820af4 65c3f1ce1f13eb31
- label: Components z-scored
  method: cofuse
  dataset: 100leaves
  ratio: 0.3
  row_order: shuffled
  params: {keep_components: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5c522fe7936da68e 1188d88bc3222c3e d913fdc7cf38445d 62e114dfffffc1aa faa1375b39809f40
- label: Components z-scored
  method: cofuse
  dataset: prokaryotic
  ratio: 0.3
  row_order: shuffled
  params: {keep_components: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1cb34621f5592f7b b8e7378876eab449 f8eb36c2a9c4d1e5 f756c14ba45523ef 7836b468c5fbf278
- label: Equal view weights
  method: cofuse
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {weight_views: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1d3e289f958c3ffe a1a9da64823b922d 1d013bbd5d2e6dc9 b434f6d360f3ef19 58c5f0cae479fb2b
- label: Equal view weights
  method: cofuse
  dataset: reuters-1200
  ratio: 0.3
  row_order: shuffled
  params: {weight_views: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 93d62425bc5709b6 9ee880a86cd6683a 08d0645c8bb85611 1fe118d64d42ab5e b593af5cb7103976
- label: Equal view weights
  method: cofuse
  dataset: handwritten
  ratio: 0.3
  row_order: shuffled
  params: {weight_views: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: f4ac927a37e87749 b5e011240e64c935 3a6761e6d27c4370 07a6ee55c21ecc16 7e839a13ac8bf767
- label: Equal view weights
  method: cofuse
  dataset: msrc-v1
  ratio: 0.3
  row_order: shuffled
  params: {weight_views: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: ee1e49cba6e6bf5d 17e082ed0441cf49 82451ad130008d36 b64c0e849be5d64f be9767a507fc043b
- label: Equal view weights
  method: cofuse
  dataset: orl
  ratio: 0.3
  row_order: shuffled
  params: {weight_views: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 858bfe30d281c8cb 7cb9a2fc70132b1a 90a24b794cf4601f e6775dca572429e0 5dfe295432784705
- label: Equal view weights
  method: cofuse
  dataset: 100leaves
  ratio: 0.3
  row_order: shuffled
  params: {weight_views: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: ac1db65cd88b6308 f6f487037cf0a0ae 3feedc241fe0d851 962e880bc1d3f475 1d65493185373d16
- label: Equal view weights
  method: cofuse
  dataset: prokaryotic
  ratio: 0.3
  row_order: shuffled
  params: {weight_views: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 75725c54734108b4 edf7290aa77bdcf6 873dbfa28c675fa5 24ab0a53c5b1becd c1385b9483ac9a0b
- label: Neighbours not capped
  method: cofuse
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {cap_neighbors: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3559fc07f97f1b07 897b6d4db1362669 96be406589839dbe 42fe6dd5c7337b42 5754d8bd78420df6
- label: Neighbours not capped
  method: cofuse
  dataset: reuters-1200
  ratio: 0.3
  row_order: shuffled
  params: {cap_neighbors: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 4b67facbaebe8589 4140c6696a8ed721 d1f10d7c0e5fceee 7c55ed28d7ab211b bdafd9e8e1b48479
- label: Neighbours not capped
  method: cofuse
  dataset: handwritten
  ratio: 0.3
  row_order: shuffled
  params: {cap_neighbors: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9f09448b98798f09 20d4464ec1a07fd4 d96f0932f0d2413c 1d4fe4454ab8e2f1 c1087221f028f93f
- label: Neighbours not capped
  method: cofuse
  dataset: msrc-v1
  ratio: 0.3
  row_order: shuffled
  params: {cap_neighbors: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: b0675b7a6c8c4ae1 c74de00d912297a0 f2776e5949df9fb7 054eea29ec7aa0be fbd603a4dfdee73a
- label: Neighbours not capped
  method: cofuse
  dataset: orl
  ratio: 0.3
  row_order: shuffled
  params: {cap_neighbors: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3962efcc73a0ebed 3db9c6a310830ab1 be68c625a2058273 948739d7c73b0e3d d4c0f4319c91ac83
- label: Neighbours not capped
  method: cofuse
  dataset: 100leaves
  ratio: 0.3
  row_order: shuffled
  params: {cap_neighbors: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 09b26612426b0b9d 9e30c4c3d335ab66 c17688f27dfbb8a8 b23f69491e51f9eb e7be2d4ab1c29186
- label: Neighbours not capped
  method: cofuse
  dataset: prokaryotic
  ratio: 0.3
  row_order: shuffled
  params: {cap_neighbors: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7fe4fc137aca8329 0a07abca09dcc35a 54b0be7316d7f38e e5756d5a04a86d9b aac00ed134b05042
- label: No diffusion
  method: cofuse
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {diffuse: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9afc0b578287f75b a25200caf6dfdd7a b470933879c18893 c8cb6ad22eeeb209 73d68a29d04c4c5f
- label: No diffusion
  method: cofuse
  dataset: reuters-1200
  ratio: 0.3
  row_order: shuffled
  params: {diffuse: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3be8255cda8d9c43 3946316480e2b985 69e433d4cfafa64b 6dc8c8aa7a16dd44 d4fa71085e0be937
- label: No diffusion
  method: cofuse
  dataset: handwritten
  ratio: 0.3
  row_order: shuffled
  params: {diffuse: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: e386954cf9f2f073 85090641c4c84b60 1578ff1fe2bdf46e 22f0acd243f3bcd8 8787f9e6f71c1bc4
- label: No diffusion
  method: cofuse
  dataset: msrc-v1
  ratio: 0.3
  row_order: shuffled
  params: {diffuse: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 08d9bd1f991bf53d b466134239fc46ec be665c09513917d7 f2e00f5e1e0ddcb8 1c33c75be7326700
- label: No diffusion
  method: cofuse
  dataset: orl
  ratio: 0.3
  row_order: shuffled
  params: {diffuse: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: a8eeb17a64a679bd 13aa032ff66627ab 0d35a69b3988b35c 010c68483d8148f0 2b792ea002d9c740
- label: No diffusion
  method: cofuse
  dataset: 100leaves
  ratio: 0.3
  row_order: shuffled
  params: {diffuse: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 76f46475aec9a7c7 303e8e9f06d65bcf 569f20da81c35c0b 6d283fec24e4bb5e 1aea68317e42f0e0
- label: No diffusion
  method: cofuse
  dataset: prokaryotic
  ratio: 0.3
  row_order: shuffled
  params: {diffuse: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 70213619e1436f15 13ea9c930d5f645e 355aeaedc896baa0 4f3bf755e085ae81 dc06cfc9b7c79fd7
