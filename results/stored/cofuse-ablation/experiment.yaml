format: 1
name: cofuse-ablation
config:
  name: cofuse-ablation
  datasets:
  - {name: bbcsport, card: bbcsport}
  - {name: reuters-1200, card: reuters-1200}
  - {name: webkb, card: webkb}
  - {name: handwritten, card: handwritten}
  - {name: msrc-v1, card: msrc-v1}
  - {name: orl, card: orl}
  - {name: yaleb-10, card: yaleb-10}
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
  - name: cofuse
    label: No denoising
    params: {denoise: false}
  - name: cofuse
    label: No shared neighbours
    params: {share_neighbors: false}
  - name: cofuse
    label: No refinement
    params: {refine: false}
  - name: cofuse
    label: Plain
    params: {denoise: false, screen_views: false, share_neighbors: false, refine: false}
  skip_unsuitable: false
  metrics: [acc]
  table: mimb
provenance:
  versions: {mvclust: 0.2.0, python: 3.11.7, numpy: 2.4.6, scipy: 1.17.1, scikit-learn: 1.9.1}
  platform: Linux x86_64
datasets:
  bbcsport:
    title: BBCSport
    n_samples: 116
    n_views: 4
    n_classes: 5
    sorted_by_class: true
    hash: e4259e52807fa1ad
    card: bbcsport
    credit: 'D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles belong to the
      BBC; masks: Jie Wen et al.'
    bibtex: "@misc{data-bbcsport,\n  author = {D. Greene and P. Cunningham},\n  title = {{BBCSport}},\n
      \ howpublished = {Data set}\n}"
    published_as: bbcsport
    view_hashes: [4db1b04d519ab744, c8fb5d2df045f69c, f6fa6e832eb77711, f2b7ef3f551b4f7d]
  reuters-1200:
    title: Reuters-1200
    n_samples: 1200
    n_views: 5
    n_classes: 6
    sorted_by_class: true
    hash: fabb0025def87f6d
    card: reuters-1200
    credit: 'M.-R. Amini, N. Usunier, C. Goutte; subset: C. Grimal'
    bibtex: "@misc{data-reuters-1200,\n  author = {M.-R. Amini and N. Usunier and C. Goutte},\n  title
      = {{Reuters-1200}},\n  howpublished = {Data set}\n}"
    view_hashes: [201cc047ec973a87, 9d6356c9155ad505, fb1db43528a5b172, 81fe1a97d7fa10a5, 8660e463a779d32a]
  webkb:
    title: WebKB
    n_samples: 203
    n_views: 3
    n_classes: 4
    sorted_by_class: false
    hash: d4a522b3cbe8d5b0
    card: webkb
    credit: M. Craven et al. (CMU WebKB); P. Sen et al. (LINQS)
    bibtex: "@inproceedings{craven1998learning,\n  author = {M. Craven and D. DiPasquo and D. Freitag
      and A. McCallum and T. Mitchell and K. Nigam and S. Slattery},\n  title = {{Learning to extract
      symbolic knowledge from the World Wide Web}},\n  booktitle = {National Conference on Artificial
      Intelligence (AAAI)},\n  pages = {509--516},\n  year = {1998}\n}"
    view_hashes: [371039fa06bd9490, f15797ccedc8308a, 61361d0a0bb65b85]
  handwritten:
    title: Handwritten
    n_samples: 2000
    n_views: 6
    n_classes: 10
    sorted_by_class: true
    hash: 2e84b686f4564317
    card: handwritten
    credit: R. P. W. Duin (UCI Multiple Features)
    bibtex: "@misc{data-handwritten,\n  author = {R. P. W. Duin},\n  title = {{Handwritten}},\n  howpublished
      = {Data set}\n}"
    view_hashes: [3e810b4cf1b4a5eb, e74ca721d694551b, b65757355eddf829, 3245915c83bc5f4c, 3438eb1e9175f784,
      5a9fc93840686e38]
  msrc-v1:
    title: MSRC-v1
    n_samples: 210
    n_views: 5
    n_classes: 7
    sorted_by_class: true
    hash: 9411c81b13ad5bca
    card: msrc-v1
    credit: J. Winn, A. Criminisi, T. Minka (Microsoft Research Cambridge)
    bibtex: "@misc{data-msrc-v1,\n  author = {J. Winn and A. Criminisi and T. Minka},\n  title = {{MSRC-v1}},\n
      \ howpublished = {Data set}\n}"
    view_hashes: [b001d06a57cf4140, 6861d06abe88941b, 41788258ab90fd2b, 30b8cc5b87f2a723, bb8f98c9e136a06f]
  orl:
    title: ORL
    n_samples: 400
    n_views: 4
    n_classes: 40
    sorted_by_class: true
    hash: 66bfe050b597b56a
    card: orl
    credit: AT&T Laboratories Cambridge (F. Samaria, A. Harter)
    bibtex: "@misc{data-orl,\n  author = {F. Samaria and A. Harter},\n  title = {{ORL}},\n  howpublished
      = {Data set}\n}"
    stand_in: The MIMB paper's four deep features of ORL are not public; these views are the four quarters
      of each face's 1,024 pixels.
    published_as: orl
    view_hashes: [5f6462991c9f2217, f51f70a22a535504, 96db26ff7cbee6a0, ac0d63ab29672dd1]
  yaleb-10:
    title: Extended YaleB-10
    n_samples: 640
    n_views: 3
    n_classes: 10
    sorted_by_class: true
    hash: 5b9d5ca5cff3ea5b
    card: yaleb-10
    credit: A. Georghiades, P. Belhumeur, D. Kriegman; K.-C. Lee, J. Ho
    bibtex: "@misc{data-yaleb-10,\n  author = {A. Georghiades and P. Belhumeur and D. Kriegman},\n  title
      = {{Extended YaleB-10}},\n  howpublished = {Data set}\n}"
    view_hashes: [7301b963e901e284, d516d35a10ca3529, 930f939c7118cbd9]
  100leaves:
    title: 100leaves
    n_samples: 1600
    n_views: 3
    n_classes: 100
    sorted_by_class: true
    hash: 46a5c8a396eaea33
    card: 100leaves
    credit: C. Mallah, J. Cope, J. Orwell (UCI)
    bibtex: "@misc{data-100leaves,\n  author = {C. Mallah and J. Cope and J. Orwell},\n  title = {{100leaves}},\n
      \ howpublished = {Data set}\n}"
    view_hashes: [3e55264e8a43f688, 8d5fc7b7094c4905, 290796f373a3874b]
  prokaryotic:
    title: Prokaryotic
    n_samples: 551
    n_views: 3
    n_classes: 4
    sorted_by_class: false
    hash: abc4329d5e0af002
    card: prokaryotic
    credit: M. Brbic et al. 2016
    bibtex: "@article{brbic2016landscape,\n  author = {M. Brbi{\\'{c}} and M. Pi{\\v{s}}korec and V. Vidulin
      and A. Kri{\\v{s}}ko and T. {\\v{S}}muc and F. Supek},\n  title = {{The landscape of microbial phenotypic
      traits and associated genes}},\n  journal = {Nucleic Acids Research},\n  volume = {44},\n  number
      = {21},\n  pages = {10074--10090},\n  year = {2016},\n  doi = {10.1093/nar/gkw964}\n}"
    view_hashes: [f08a5498aeca18dc, f858f222adcb457c, 8a78db591223ee90]
methods:
  cofuse:
    title: CoFuse
    origin: ours
    preprocess: none
    chosen_on: [bbcsport, 3sources, 3sources-416, bbc4view, bbcsport-544, bbcsport-544-counts, ngs, reuters-1200,
      bdgp, handwritten, still-db, orl, 100leaves, prokaryotic, msrc-v1, webkb, orl-descriptors, yaleb-10,
      landuse-21, scene-15, ccv, bbc-2225, iris, seeds, libras, isolet]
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
    keys: 865976089a3f842c aa8cc73a2ca12f96 a0c765015151e8f2 6f6d6245ef81b7c8 680a016d1b1d8a60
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
    keys: 5da3af2f26ba6332 4689a73d4728e23b e99ed051fa64ecb6 b82d884454522b33 b51f8a6f97540045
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
    keys: 0969f0f0fa1bef29 8b3720f4cf1ecff4 b70b07a8bc68c356 02d0dea7861859b2 828c0ec3a6e3097c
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
    keys: 9f47edde90fed8a5 8f5683d8b397f434 4e5b5ecc760d9207 b4e0230cf88d17bf 4d64f4049d7be1ff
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
    keys: 5e8d3c85799f3106 795913fbf3b14873 4ac2d35862684d7d e8e9c4d01f814d23 6186b3ebe09d0020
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
  dataset: yaleb-10
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ceed28e9e2da1d41 ffa983d773efa23a b4c5fa6c5332b262 93b33110a0e77466 39968aa67234a654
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
    keys: 2a8ffd649756a6f4 2e999ec62ec6e109 3ecf598a7fa452fd 31c821f2acffb991 88aa76a60939eb6c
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
    keys: bd1a894f13d41eb8 54ae3fdf1a580e52 7a9cd0c90c32c3df 1e634d7823e4d0e6 17ef2b06002c5526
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
    keys: b1b73d4927c9724f 709686edd9ff7796 5b672803ca9c7a91 cb3f5aee34d5c724 e4b336b4bc9d2160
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
    keys: f1b2c263e4304d67 467f8ad5cd7552a2 a0c1d91e4ce04d96 b562f5f2391163c2 8973084b43c055f3
- label: No damping
  method: cofuse
  dataset: webkb
  ratio: 0.3
  row_order: shuffled
  params: {damp: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 13ebbb744ca6f77a 31a6e9eb92e78cda 3709996a5ccada38 c34c193f69c9d246 bd38642f57455ed8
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
    keys: b27031462ba1e540 4bc529f1ed8509b6 ae68565c282a00ee cc6ec84f8ae080bd ca838e6f95f8542c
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
    keys: 64c7ede48dcc0a02 5427c71172ad4399 737086a41a813368 8672d730483397cd e3912fd85f1bcab6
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
    keys: 4275fa62abedf2c6 b2501a865933726d 3a519b5932e68651 ae016dbfddd700e4 3d9e74acf463189b
- label: No damping
  method: cofuse
  dataset: yaleb-10
  ratio: 0.3
  row_order: shuffled
  params: {damp: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5a8f483f58ec45dc 7d02a00fc852aac7 a244ebf1c0fbc101 bdb725c3001484a2 93d97723a2aaf865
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
    keys: 9b3e6ade750324d6 24ba161164a8fa1c c05c5e2415045d6d 8a0094fb9d608237 3b3da484e216e470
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
    keys: 8769d66b6c736958 d0b171f6e77bd294 b15362c2b5e32a9a 2f7313a25c1a7d7f f62b817f236ada6e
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
    keys: 4ace98425c49d962 a86d2f8d8a3902b8 facd62861f384765 d1b699cbc4ad096d 7f4f39973bbb3d70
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
    keys: abb436ac3645b73b 38849637946426fc d1551a46bbd48c32 6a1ac7dc213dd222 47e3be6c758b1c4d
- label: No whitening
  method: cofuse
  dataset: webkb
  ratio: 0.3
  row_order: shuffled
  params: {whiten: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8e01e5849b0a7667 3f55725d56b2842d 4f0ab353231c5b3a b9d7f07615bfa2d5 016d0bf5fd1a166c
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
    keys: f1862b2ae992e406 70ac75ac623b7b24 04d222d7ce1dac8b f39005da0e8f9569 bb726f91dab91d25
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
    keys: 3c20e98cf6226eb7 927029bb85198e60 152cbfcb30758142 3be2a08bd00c9286 c7b788c1697b554a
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
    keys: 586421412ed8fc5f 5e1769284e469848 faabf572bb0720cf 142c29bbb79c112b c6e204d63bbfd7ee
- label: No whitening
  method: cofuse
  dataset: yaleb-10
  ratio: 0.3
  row_order: shuffled
  params: {whiten: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 645ea42da65fd121 0296fb23e9a934c9 ff593a19c5e394c1 63faa38875da817c 7cce34aaa67b51a9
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
    keys: 42926d91a53a6e60 5558c82d91a7f4c0 55afa65ac95de1ba a111856df3d9b735 297dab3f2dadee11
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
    keys: 5fc94db1d755d4d5 455369f1adeb18c3 39aea9efd24c44ea 748eb1e28339246b 3eea5b2473e3368b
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
    keys: 4b0bba9fc433cd36 15310a30a6d0e1c3 8e7da0a3653c0737 066ed9f7b8eca04a 9217b80fd3d22c0b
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
    keys: e7aa6c4165bde459 4b57ede15bf43223 bfba32f32946c06b 2ec9486aee9f9730 1629654421b66332
- label: Components z-scored
  method: cofuse
  dataset: webkb
  ratio: 0.3
  row_order: shuffled
  params: {keep_components: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 18bc0598ba8cf4f6 da17b2174af1f8c8 2250906906fa474f abeef1eaf3c7b26b dfd9419a968893ef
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
    keys: c1f1947b75203e15 ce9bdd85936cfbde 26c92e544be278ce 3e7a97c87cb0f5af 32ee414cf6053810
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
    keys: e9a1c3b78778e85b 657fbef856bf0bec 07635ddeb6d0c06d 1512fd993bf04189 aba868ec0a1a245b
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
    keys: 860a12ad6cd05669 43a7fb8ea9fe93b0 6f52ac2de9e50249 222ea1f6d58fa4f6 b5c1661baf4a6e23
- label: Components z-scored
  method: cofuse
  dataset: yaleb-10
  ratio: 0.3
  row_order: shuffled
  params: {keep_components: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9b8bdbcba4e86472 f6b64b1a13d70a49 6849f158fb4f91c4 04a42efff66f4d7e 100ee53d8dccbcd7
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
    keys: 44295fb1348a4dc0 9889095438b2e290 85a29feb1bbdd413 52dcb0a65bc41762 42e9e3f6ba30c419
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
    keys: 17d5c58a1e9601bc 1c580f1a48b3c3ea 5cccbcec8daf2356 4b0f27c18b95f1cd 7cfef1d7e592be38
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
    keys: 1d31929b82e92e72 c353768318e3e522 71c4d811a1be6b41 bbb2e9b5dd901b3e 7f92062bbb1b5420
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
    keys: c8d353a3ab6a3f12 c93dfe90dbda7e82 7a4b7edaa0256c6d 4c6868bc282b50e0 2fc8f1effff8ce06
- label: Equal view weights
  method: cofuse
  dataset: webkb
  ratio: 0.3
  row_order: shuffled
  params: {weight_views: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: cbf6e267129d8d98 46dfbe13c7b89f21 ddfa5a513e7a5375 cad70a5f16fa872b a80eea5d06075108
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
    keys: 2cb036ef97351912 f3b28d75bbc0055d 851568bad3a681d6 95ac384e2fd015f5 7e7f72673d0398bb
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
    keys: 1eeeee41ce780f97 e43a1f34259ea383 0134eb57c4d796e1 5b7afa2c159b1c25 852e57cc12675510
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
    keys: 71c0abed6114691e 10d503118c5dc6d8 57efa3fd0f741617 36a3ae521b447bbd dd6ecf857c9243c8
- label: Equal view weights
  method: cofuse
  dataset: yaleb-10
  ratio: 0.3
  row_order: shuffled
  params: {weight_views: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: bb3910baa3d32df8 00815e7f6807910e d216c20a6d8eeeb9 f6d502f66594082d 0e00468bc71e6f14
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
    keys: bd43468afe77e2ae 1677f7c2cdef1b2f 6557c0b8df4c5f04 64e64d1a023bb15f 6ba7f2f5247a2d70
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
    keys: a72da582eb1ff578 9418568cecb3f6d3 d27d04825d25f2fa 51dbdc9f9e412fae fc6f4e6f72289fde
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
    keys: eeff38e81348ce05 6880dcac5966c1f0 2b87b0ccfffd9dc3 acb26400f26ccb56 63adc81f2fb3aa6f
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
    keys: 2a3d9b64a27669f0 b071eeab3556571b 8f82e79aa9898805 2152f51f0519af0e a534a5dceb4c77f5
- label: Neighbours not capped
  method: cofuse
  dataset: webkb
  ratio: 0.3
  row_order: shuffled
  params: {cap_neighbors: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 4e8589778fe21ee3 883d0c940384127f 6b62752dd48752b4 4cb4d5bcad4518c6 d2151faba99d63d9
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
    keys: 0f33647be7394d6e 64c052beb06c2a72 2d67dc6b408e0290 d8d0002e3f72b923 81250199f0b96f13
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
    keys: 9ce2a3c8c98c90f0 a1f23cc826393378 ff500d16026dcf62 91f731ce4ddc6e86 fc8a9bd189daa3dc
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
    keys: 3aff27b637cc4538 1458f936061e331c 4faf284920d6b525 3c5b6278894a12e8 5a2dfb964c7b9657
- label: Neighbours not capped
  method: cofuse
  dataset: yaleb-10
  ratio: 0.3
  row_order: shuffled
  params: {cap_neighbors: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0299a4477c14995a e568f91bb4b834ab 30040d9b8af80231 b547fa75ca9c23cc 64a1d6edb470856e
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
    keys: 1cf5be4efeeb0899 db7e7b3a74480d7f fddac268a49c256e f9b50b2a93cf4ddf 5356454432d5f8d9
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
    keys: 9da50094f6aba411 a5d8034a648905c0 d50ac370c63fe592 d50db1e48a9e99a3 a5f6b9e89f482bc2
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
    keys: 32873ff0d3881267 b079127c4ae6cfe0 eb214f9e8de1825a f6843354fb022ccb 3b83563130d8ad47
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
    keys: dd36f9f037bdde8e bc62576f820bc006 20447dcaae6c53c0 83a771400cb115b3 5774c67bd05bc28f
- label: No diffusion
  method: cofuse
  dataset: webkb
  ratio: 0.3
  row_order: shuffled
  params: {diffuse: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: e610cc6f8c1fc5f8 a7b05c2e8c08e7c4 f493463237c8f9df 9f30094617528b2e a2ea38b52e11b5f7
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
    keys: b730fb40db9a44ef e53d87bf6466fb11 154704b21cea422f 8557091df36e65d1 ad8bf29ea1d0ff84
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
    keys: 050e6b0ec25ec113 93fd0705dff939be 9bdc6d235d1cd6a4 0ab955559a10ddaa fef9b1216194f4d0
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
    keys: 029d1c938b84c5d9 03a898db0a948e41 993fc8e8fbd020b7 e47f5e713025fea9 182530c82535d919
- label: No diffusion
  method: cofuse
  dataset: yaleb-10
  ratio: 0.3
  row_order: shuffled
  params: {diffuse: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 48ddd233aad419c7 d378c48948e380be fc46e651dcfc0fab f1dc5aa89d067533 58449b5b6f832fac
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
    keys: 5d53c6a7144aa5bb fac7353683effcb6 ddecd68e14ae3f15 630af4feafcbe1c4 96cb87f3e53702a1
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
    keys: 28794ee8a0635ff4 f3f8c78784960994 fcd7927c25504aa6 76abfeff639f5e21 1543535cd690834a
- label: No denoising
  method: cofuse
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {denoise: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 663018d7e066372d 28499eb9a9b7010b a618740bf2cae4f7 d89bc0004f891206 5f7420d140c654fc
- label: No denoising
  method: cofuse
  dataset: reuters-1200
  ratio: 0.3
  row_order: shuffled
  params: {denoise: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: dd018eba51c67eca 2e4aaf921d71f881 80a08bc6f81f13c3 b397234466de6fc2 14318c3b776c4ac0
- label: No denoising
  method: cofuse
  dataset: webkb
  ratio: 0.3
  row_order: shuffled
  params: {denoise: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: a42f6244ce80a3b9 636c020ad9da7e1f 6baf02b9199cc7e2 772e5eba01bda762 cdf95fdf36b4332e
- label: No denoising
  method: cofuse
  dataset: handwritten
  ratio: 0.3
  row_order: shuffled
  params: {denoise: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7164e7e78e29b1f8 487b9c0c4db4ee95 a203968b817ae47c 36102404fec0cdc6 851e4810f4b7f805
- label: No denoising
  method: cofuse
  dataset: msrc-v1
  ratio: 0.3
  row_order: shuffled
  params: {denoise: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0c60d2e23503a6d0 fa1a2c69af697593 1bf214f6a05759fe b2ec2949fade038e 1d136020e82e69aa
- label: No denoising
  method: cofuse
  dataset: orl
  ratio: 0.3
  row_order: shuffled
  params: {denoise: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: b4d9d3137ee0193b 85c850f5e2829a09 003cd6f6c939cf43 64659f53a48c6a2a 373b2119f3396087
- label: No denoising
  method: cofuse
  dataset: yaleb-10
  ratio: 0.3
  row_order: shuffled
  params: {denoise: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2820ea93dcb76cdd 2c18f0d8987742ec 827ecf5e86b8ba40 9fa188e990a1e7b3 28a842aebecba064
- label: No denoising
  method: cofuse
  dataset: 100leaves
  ratio: 0.3
  row_order: shuffled
  params: {denoise: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: b2ca4e321f402ed6 6a9c6f45fccef6fb eda229ed6faa3c46 18f7b031d9ef7be9 20c85b177bc9b7ff
- label: No denoising
  method: cofuse
  dataset: prokaryotic
  ratio: 0.3
  row_order: shuffled
  params: {denoise: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8e8af90d0e0dab4c 0bf88f06360d4a70 7c43ac34952262da 5adcce99f3ecc74c ea4a64fb49c810e2
- label: No shared neighbours
  method: cofuse
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {share_neighbors: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: eca147fc848cf17e 1dba6bf63c41691c 1c55a70331b11198 dc0e2f01559e58fb 4d3ba435fbd4abfd
- label: No shared neighbours
  method: cofuse
  dataset: reuters-1200
  ratio: 0.3
  row_order: shuffled
  params: {share_neighbors: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: dc32dcce84b267f5 98a9ccb9b5e50938 a5dbd7e53fbf3af2 a508d01c2fcf1921 ac46208d3801503b
- label: No shared neighbours
  method: cofuse
  dataset: webkb
  ratio: 0.3
  row_order: shuffled
  params: {share_neighbors: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 501d2b9b61510aac ee791f2e3380f6de 1a36ffdb82429822 6ae1b2994dcd434f b725c5be33994cb1
- label: No shared neighbours
  method: cofuse
  dataset: handwritten
  ratio: 0.3
  row_order: shuffled
  params: {share_neighbors: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: e42463ee4fbd5aa0 dac8f6b7d71a8b06 1e8012c17e93de3a 8fc92906876f7786 f826eaae877452e2
- label: No shared neighbours
  method: cofuse
  dataset: msrc-v1
  ratio: 0.3
  row_order: shuffled
  params: {share_neighbors: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 32186c8cbeb24acd 12c53b1ef479a9bb 564fbbf4c96c05dc ee9ad4ea7773aeb8 23422e4d507d778e
- label: No shared neighbours
  method: cofuse
  dataset: orl
  ratio: 0.3
  row_order: shuffled
  params: {share_neighbors: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: decf7a7f9de4ac5d 9c54808660f0d6ae 0db7518c8d9bac85 a6d8230c9a1db409 420f1711eba93c2b
- label: No shared neighbours
  method: cofuse
  dataset: yaleb-10
  ratio: 0.3
  row_order: shuffled
  params: {share_neighbors: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9f8ca20368598444 29480654a88fa7cb 90d43dae3107256d a8cd30a404aee333 ac2aa8fb7a496a12
- label: No shared neighbours
  method: cofuse
  dataset: 100leaves
  ratio: 0.3
  row_order: shuffled
  params: {share_neighbors: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: bb6c2c41d8ba3200 3d2e6b58f71c670d 24af056965c922fa 96cdf1d9e4b7702a 20bc8cd840ea6f25
- label: No shared neighbours
  method: cofuse
  dataset: prokaryotic
  ratio: 0.3
  row_order: shuffled
  params: {share_neighbors: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: b415b04a35ac2b2f 6d55f987f2960483 ca2c8c310a3e82fb c55a082b7e96aaae ccc21287fc91eac6
- label: No refinement
  method: cofuse
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {refine: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5f0db02dd803c98e 1b19f0b034fcdc34 9fbc3de246cb361d a5182da129512f7f 6d001127de35f475
- label: No refinement
  method: cofuse
  dataset: reuters-1200
  ratio: 0.3
  row_order: shuffled
  params: {refine: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: ac3fb62da3781515 01ebfad27ee8814c 01157bbdd4ca2f21 b813f1372518e6c7 fa07846d4f0d360f
- label: No refinement
  method: cofuse
  dataset: webkb
  ratio: 0.3
  row_order: shuffled
  params: {refine: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 62142b6519228dbd 8599260d33972f56 f46a832a644f0073 d7a37a1eff5f3e06 cbe2263873634c57
- label: No refinement
  method: cofuse
  dataset: handwritten
  ratio: 0.3
  row_order: shuffled
  params: {refine: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: a2f8a936d0a66a28 6e38010d517dcc02 7a44793dcd08e806 3a8f811e459faabb dac01be5fa941aaa
- label: No refinement
  method: cofuse
  dataset: msrc-v1
  ratio: 0.3
  row_order: shuffled
  params: {refine: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 02d709558ce00df4 0b13caca675e21cf a781840dbc23caed 5f36d7ed0a71f6f1 7a53f97a13660e4e
- label: No refinement
  method: cofuse
  dataset: orl
  ratio: 0.3
  row_order: shuffled
  params: {refine: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: c0d2e59257f50e99 9c8a42f738acac64 34edc6a28a735ed9 50d9ba712d470ef1 20e3c48f38e820e0
- label: No refinement
  method: cofuse
  dataset: yaleb-10
  ratio: 0.3
  row_order: shuffled
  params: {refine: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8be5fa3a569432f3 2033a642491664c2 4749d2785276f2c8 f21b9cc983b11c9f 47cac2a0ccb04969
- label: No refinement
  method: cofuse
  dataset: 100leaves
  ratio: 0.3
  row_order: shuffled
  params: {refine: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 35beb3187de54d69 3dfcc53b5d65da5d 940c54e9a72a93e0 ffbd84421b5077ed 9a34227daf8cf477
- label: No refinement
  method: cofuse
  dataset: prokaryotic
  ratio: 0.3
  row_order: shuffled
  params: {refine: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: dc2784e15d2f41f7 a1fe9035d72c6f61 9a9039457e0db03a b817e6dc4db86948 d4a2a723d7843743
- label: Plain
  method: cofuse
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {denoise: false, screen_views: false, share_neighbors: false, refine: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: f585d2d68e8747af 9b79e37ab2d0e3c1 594c7402c4795079 3b367778a9ab2729 8fc191d4fb987375
- label: Plain
  method: cofuse
  dataset: reuters-1200
  ratio: 0.3
  row_order: shuffled
  params: {denoise: false, screen_views: false, share_neighbors: false, refine: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 685070911ef7128a 7eb4f47639e1564c 22f3ddc4dd4d0127 17e5afd74abb5aca 64269e1ebcca47b6
- label: Plain
  method: cofuse
  dataset: webkb
  ratio: 0.3
  row_order: shuffled
  params: {denoise: false, screen_views: false, share_neighbors: false, refine: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: cd720a05a287f69b ff71533041825f2d 5dd185ee9da67003 62ec5b0e0bdc511d c3ed269ea22b66e7
- label: Plain
  method: cofuse
  dataset: handwritten
  ratio: 0.3
  row_order: shuffled
  params: {denoise: false, screen_views: false, share_neighbors: false, refine: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3ab2caccf55c3c11 cee182b2beb6dd14 10d94d195d23f680 cff0ea84ab64775d 604109574dc8965d
- label: Plain
  method: cofuse
  dataset: msrc-v1
  ratio: 0.3
  row_order: shuffled
  params: {denoise: false, screen_views: false, share_neighbors: false, refine: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1a7a2d1aa498380e f384fc3c94d91ac6 1b2cea35619269a2 43d3fc5be97c4968 087cd5abd066248d
- label: Plain
  method: cofuse
  dataset: orl
  ratio: 0.3
  row_order: shuffled
  params: {denoise: false, screen_views: false, share_neighbors: false, refine: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 23b73cf3a9ea8df9 6bc65d23eec10895 eefe7a46f30dceb8 38e524a5d1433d84 dc577b3aa1ff6b54
- label: Plain
  method: cofuse
  dataset: yaleb-10
  ratio: 0.3
  row_order: shuffled
  params: {denoise: false, screen_views: false, share_neighbors: false, refine: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 87c6df51a190d345 051484cb35930b76 3ef3b7db793f898d b82b6af8bb6f6ba4 3b19c7aaa52d8501
- label: Plain
  method: cofuse
  dataset: 100leaves
  ratio: 0.3
  row_order: shuffled
  params: {denoise: false, screen_views: false, share_neighbors: false, refine: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5b8b06f6adc9b5f5 b4eca4e48676a0b6 70988a677f9bab9c fdcd27d39a0206f6 177dab831be9e10f
- label: Plain
  method: cofuse
  dataset: prokaryotic
  ratio: 0.3
  row_order: shuffled
  params: {denoise: false, screen_views: false, share_neighbors: false, refine: false}
  select: best
  points:
  - grid: {}
    view: null
    keys: 122a327783aa1430 ce03a7505b8d5453 8fd7ed7ed3c5bb67 31e17c954ce91c03 8736e63e98f7ce4e
