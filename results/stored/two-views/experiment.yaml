format: 1
name: two-views
config:
  name: two-views
  datasets:
  - {name: cub, card: cub}
  - views: ['1', '2']
    name: landuse-21
    card: landuse-21
  - views: ['0', '1']
    name: scene-15
    card: scene-15
  protocol:
    name: incomplete-samples
    ratios: [0.5, 0.0]
    masks: generated
    shared_draw: false
    path: null
  seeds: 3
  repeats: 1
  row_order: [shuffled]
  methods:
  - name: completer
    datasets: [cub, scene-15]
    ratios: [0.5]
  - name: completer
    params: {n_components: 64}
    datasets: [landuse-21]
    ratios: [0.5]
  - name: proimp
    ratios: [0.5]
  - name: divide
    ratios: [0.5]
  - name: cpspan
    datasets: [cub, landuse-21]
    ratios: [0.5]
    seeds: 1
  - name: dvimc
    datasets: [cub, landuse-21]
    ratios: [0.5]
    seeds: 1
  - name: dsimvc
    datasets: [cub, landuse-21]
    ratios: [0.5]
    seeds: 1
  - name: dcp
    params: {n_components: 40}
    datasets: [cub, landuse-21]
    ratios: [0.5]
    seeds: 1
  - {name: pic}
  - {name: nemo}
  - {name: fimvc-via}
  - {name: cofuse}
  - {name: quoted, label: DCP by its authors, path: two-views.csv, cite: lin2023dual}
  - {name: quoted, label: ProImp by its authors, path: two-views.csv, cite: li2023incomplete}
  - {name: quoted, label: DIVIDE in RAC-DMVC, path: two-views.csv, cite: '@inproceedings{racdmvc2026,
      key = {RAC-DMVC}, year = {2026}, note = {Table 1, page 20839}, title = {{RAC-DMVC}: Reliability-aware
      contrastive deep multi-view clustering under multi-source noise}, booktitle = {AAAI Conference on
      Artificial Intelligence}}'}
  - {name: quoted, label: ProImp in RAC-DMVC, path: two-views.csv, cite: '@inproceedings{racdmvc2026,
      key = {RAC-DMVC}, year = {2026}, note = {Table 1, page 20839}, title = {{RAC-DMVC}: Reliability-aware
      contrastive deep multi-view clustering under multi-source noise}, booktitle = {AAAI Conference on
      Artificial Intelligence}}'}
  - {name: quoted, label: DSIMVC in RAC-DMVC, path: two-views.csv, cite: '@inproceedings{racdmvc2026,
      key = {RAC-DMVC}, year = {2026}, note = {Table 1, page 20839}, title = {{RAC-DMVC}: Reliability-aware
      contrastive deep multi-view clustering under multi-source noise}, booktitle = {AAAI Conference on
      Artificial Intelligence}}'}
  skip_unsuitable: false
  metrics: [acc, nmi, ari]
  table: mimb
  tables:
  - ratios: [0.5]
    style: wide
  - ratios: [0.0]
    style: wide
base: ../../../configs/baselines
provenance:
  versions: {mvclust: 0.2.0.dev0, python: 3.11.7, numpy: 2.4.6, scipy: 1.17.1, scikit-learn: 1.9.1}
  platform: Linux x86_64
datasets:
  cub: {title: CUB, n_samples: 600, n_views: 2, n_classes: 10, sorted_by_class: true, hash: 2261c772ccc928bf,
    card: cub, credit: 'C. Wah et al. (Caltech-UCSD Birds); features: C. Zhang et al. 2019 (CPM-Nets)',
    bibtex: "@misc{data-cub,\n  author = {C. Wah and others},\n  title = {{CUB}},\n  howpublished = {Data
      set}\n}"}
  landuse-21:
    title: LandUse-21
    n_samples: 2100
    n_views: 2
    n_classes: 21
    sorted_by_class: true
    hash: 91fb08419c8b4347
    card: landuse-21
    credit: Y. Yang and S. Newsam (UC Merced)
    bibtex: "@misc{data-landuse-21,\n  author = {Y. Yang and S. Newsam},\n  title = {{LandUse-21}},\n
      \ howpublished = {Data set}\n}"
    views: [1, 2]
  scene-15:
    title: Scene-15
    n_samples: 4485
    n_views: 2
    n_classes: 15
    sorted_by_class: true
    hash: cb0bcabd804929dd
    card: scene-15
    credit: A. Oliva, A. Torralba; L. Fei-Fei, P. Perona; S. Lazebnik, C. Schmid, J. Ponce
    bibtex: "@misc{data-scene-15,\n  author = {A. Oliva and A. Torralba and L. Fei-Fei and P. Perona and
      S. Lazebnik and C. Schmid and J. Ponce},\n  title = {{Scene-15}},\n  howpublished = {Data set}\n}"
    views: [0, 1]
methods:
  completer:
    title: COMPLETER
    origin: paper
    citation: 'Yijie Lin, Yuanbiao Gou, Zitao Liu, Boyun Li, Jiancheng Lv, Xi Peng. COMPLETER: Incomplete
      multi-view clustering via contrastive prediction. IEEE/CVF Conference on Computer Vision and Pattern
      Recognition, 11174-11183, 2021.'
    bibtex: "@inproceedings{lin2021completer,\n  author = {Yijie Lin and Yuanbiao Gou and Zitao Liu and
      Boyun Li and Jiancheng Lv and Xi Peng},\n  title = {{COMPLETER: Incomplete multi-view clustering
      via contrastive prediction}},\n  booktitle = {IEEE/CVF Conference on Computer Vision and Pattern
      Recognition},\n  pages = {11174--11183},\n  year = {2021}\n}"
    preprocess: none
    chosen_on: [scene-15, caltech101-20]
  proimp:
    title: ProImp
    origin: paper
    citation: Haobin Li, Yunfan Li, Mouxing Yang, Peng Hu, Dezhong Peng, Xi Peng. Incomplete multi-view
      clustering via prototype-based imputation. International Joint Conference on Artificial Intelligence,
      3911-3919, 2023.
    bibtex: "@inproceedings{li2023incomplete,\n  author = {Haobin Li and Yunfan Li and Mouxing Yang and
      Peng Hu and Dezhong Peng and Xi Peng},\n  title = {{Incomplete multi-view clustering via prototype-based
      imputation}},\n  booktitle = {International Joint Conference on Artificial Intelligence},\n  pages
      = {3911--3919},\n  year = {2023}\n}"
    preprocess: view-zscore
    chosen_on: [scene-15]
  divide:
    title: DIVIDE
    origin: paper
    citation: Yiding Lu, Yijie Lin, Mouxing Yang, Dezhong Peng, Peng Hu, Xi Peng. Decoupled contrastive
      multi-view clustering with high-order random walks. AAAI Conference on Artificial Intelligence,
      14193-14201, 2024.
    bibtex: "@inproceedings{lu2024decoupled,\n  author = {Yiding Lu and Yijie Lin and Mouxing Yang and
      Dezhong Peng and Peng Hu and Xi Peng},\n  title = {{Decoupled contrastive multi-view clustering
      with high-order random walks}},\n  booktitle = {AAAI Conference on Artificial Intelligence},\n  pages
      = {14193--14201},\n  year = {2024}\n}"
    preprocess: zscore
    chosen_on: [scene-15]
  cpspan: {title: CPSPAN, origin: paper, citation: 'Jiaqi Jin, Siwei Wang, Zhibin Dong, Xinwang Liu, En
      Zhu. Deep incomplete multi-view clustering with cross-view partial sample and prototype alignment.
      IEEE/CVF Conference on Computer Vision and Pattern Recognition, 11600-11609, 2023.', bibtex: "@inproceedings{jin2023deep,\n
      \ author = {Jiaqi Jin and Siwei Wang and Zhibin Dong and Xinwang Liu and En Zhu},\n  title = {{Deep
      incomplete multi-view clustering with cross-view partial sample and prototype alignment}},\n  booktitle
      = {IEEE/CVF Conference on Computer Vision and Pattern Recognition},\n  pages = {11600--11609},\n
      \ year = {2023}\n}", preprocess: minmax, note: CPSPAN sees no hidden view here; its authors' program
      does.}
  dvimc: {title: DVIMC, origin: paper, citation: 'Gehui Xu, Jie Wen, Chengliang Liu, Bing Hu, Yicheng
      Liu, Lunke Fei, Wei Wang. Deep variational incomplete multi-view clustering: exploring shared clustering
      structures. AAAI Conference on Artificial Intelligence, 16147-16155, 2024.', bibtex: "@inproceedings{xu2024deep,\n
      \ author = {Gehui Xu and Jie Wen and Chengliang Liu and Bing Hu and Yicheng Liu and Lunke Fei and
      Wei Wang},\n  title = {{Deep variational incomplete multi-view clustering: exploring shared clustering
      structures}},\n  booktitle = {AAAI Conference on Artificial Intelligence},\n  pages = {16147--16155},\n
      \ year = {2024}\n}", preprocess: zscore}
  dsimvc: {title: DSIMVC, origin: paper, citation: 'Huayi Tang, Yong Liu. Deep safe incomplete multi-view
      clustering: theorem and algorithm. International Conference on Machine Learning, 21090-21110, 2022.',
    bibtex: "@inproceedings{tang2022deep,\n  author = {Huayi Tang and Yong Liu},\n  title = {{Deep safe
      incomplete multi-view clustering: theorem and algorithm}},\n  booktitle = {International Conference
      on Machine Learning},\n  pages = {21090--21110},\n  year = {2022}\n}", preprocess: minmax}
  dcp:
    title: DCP
    origin: paper
    citation: Yijie Lin, Yuanbiao Gou, Xiaotian Liu, Jinfeng Bai, Jiancheng Lv, Xi Peng. Dual contrastive
      prediction for incomplete multi-view representation learning. IEEE Transactions on Pattern Analysis
      and Machine Intelligence, 45(4), 4447-4461, 2023.
    bibtex: "@article{lin2023dual,\n  author = {Yijie Lin and Yuanbiao Gou and Xiaotian Liu and Jinfeng
      Bai and Jiancheng Lv and Xi Peng},\n  title = {{Dual contrastive prediction for incomplete multi-view
      representation learning}},\n  journal = {IEEE Transactions on Pattern Analysis and Machine Intelligence},\n
      \ volume = {45},\n  number = {4},\n  pages = {4447--4461},\n  year = {2023}\n}"
    preprocess: none
    chosen_on: [scene-15, caltech101-20]
  pic: {title: PIC, origin: paper, citation: 'H. Wang, L. Zong, B. Liu, Y. Yang, W. Zhou. Spectral perturbation
      meets incomplete multi-view data. International Joint Conference on Artificial Intelligence, 3677-3683,
      2019.', bibtex: "@inproceedings{wang2019spectral,\n  author = {H. Wang and L. Zong and B. Liu and
      Y. Yang and W. Zhou},\n  title = {{Spectral perturbation meets incomplete multi-view data}},\n  booktitle
      = {International Joint Conference on Artificial Intelligence},\n  pages = {3677--3683},\n  year
      = {2019},\n  doi = {10.24963/ijcai.2019/510}\n}", preprocess: sample-zscore}
  nemo: {title: NEMO, origin: paper, citation: 'N. Rappoport, R. Shamir. NEMO: cancer subtyping by integration
      of partial multi-omic data. Bioinformatics, 2019.', bibtex: "@article{rappoport2019nemo,\n  author
      = {N. Rappoport and R. Shamir},\n  title = {{NEMO: cancer subtyping by integration of partial multi-omic
      data}},\n  journal = {Bioinformatics},\n  year = {2019}\n}", preprocess: zscore}
  fimvc-via:
    title: FIMVC-VIA
    origin: paper
    citation: S. Liu, X. Liu, S. Wang, X. Niu, E. Zhu. Fast incomplete multi-view clustering with view-independent
      anchors. IEEE Transactions on Neural Networks and Learning Systems, 2024.
    bibtex: "@article{liu2024fast,\n  author = {S. Liu and X. Liu and S. Wang and X. Niu and E. Zhu},\n
      \ title = {{Fast incomplete multi-view clustering with view-independent anchors}},\n  journal =
      {IEEE Transactions on Neural Networks and Learning Systems},\n  year = {2024}\n}"
    preprocess: unit
    chosen_on: [3sources, webkb, prokaryotic, orl, orl-descriptors]
  cofuse:
    title: CoFuse
    origin: ours
    preprocess: none
    chosen_on: [bbcsport, 3sources, 3sources-416, bbc4view, bbcsport-544, bbcsport-544-counts, ngs, reuters-1200,
      bdgp, handwritten, still-db, orl, 100leaves, prokaryotic, msrc-v1, webkb, orl-descriptors, yaleb-10,
      landuse-21, scene-15, ccv, bbc-2225, iris, seeds, libras, isolet]
cells:
- label: completer
  method: completer
  dataset: cub
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 60ded5322249823d cdbb11ebea4ed6d9 b0a9f952766106e3
- label: completer
  method: completer
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 863fbf3f9bdae84c cf5519168b0b7253 e194079809d5a1dd
- label: completer
  method: completer
  dataset: landuse-21
  ratio: 0.5
  row_order: shuffled
  params: {n_components: 64}
  select: best
  points:
  - grid: {}
    view: null
    keys: c5462795aee50445 52ae1076805e0013 b922261c6271565c
- label: proimp
  method: proimp
  dataset: cub
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 86f3b6cb59e711da 6d38e652771b9220 d29ca331068ce02d
- label: proimp
  method: proimp
  dataset: landuse-21
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1042c21417a43301 3a424eac7baa8e29 abaf54f0dce0d8e2
- label: proimp
  method: proimp
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 62bcc96ec57ee707 5de7b86c5b357d31 0b2a719213bb0cff
- label: divide
  method: divide
  dataset: cub
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 4352d5399d271313 51a8dc2c2cca063f ed1b666146d60c40
- label: divide
  method: divide
  dataset: landuse-21
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a241461f564e189f 46a01ae79ce7b1ac 9272b5fde0436190
- label: divide
  method: divide
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1aa602030403af01 d02de516a6d84a37 ca4b4508723807d7
- label: cpspan
  method: cpspan
  dataset: cub
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5d298c18c80dbd72
- label: cpspan
  method: cpspan
  dataset: landuse-21
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 91cff89dea5a6ee4
- label: dvimc
  method: dvimc
  dataset: cub
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5b060c0b25d4485b
- label: dvimc
  method: dvimc
  dataset: landuse-21
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8c155a43cd8a4a06
- label: dsimvc
  method: dsimvc
  dataset: cub
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2388412069dfab07
- label: dsimvc
  method: dsimvc
  dataset: landuse-21
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2924f8a1d6a930db
- label: dcp
  method: dcp
  dataset: cub
  ratio: 0.5
  row_order: shuffled
  params: {n_components: 40}
  select: best
  points:
  - grid: {}
    view: null
    keys: b2246913e81d258b
- label: dcp
  method: dcp
  dataset: landuse-21
  ratio: 0.5
  row_order: shuffled
  params: {n_components: 40}
  select: best
  points:
  - grid: {}
    view: null
    keys: 501e6fab5b722cc8
- label: pic
  method: pic
  dataset: cub
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: b9494b15cc017226 8bf673c2f8280032 4248f023a2520fcc
- label: pic
  method: pic
  dataset: cub
  ratio: 0.0
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a48f8abc49ea2057 6260f2102e2a5d5b 795ea8c96fd43264
- label: pic
  method: pic
  dataset: landuse-21
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 57aa9077d042c468 0ad882ceb0959840 c7e8084e7181250f
- label: pic
  method: pic
  dataset: landuse-21
  ratio: 0.0
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 670557ca0fab82f9 6d05e85407965866 128921a39c9ad5bf
- label: pic
  method: pic
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1351448dade15a94 3a8a6f11dd0eee4c 6d78ffaa39766ffa
- label: pic
  method: pic
  dataset: scene-15
  ratio: 0.0
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e499655db8722ddb fc9a1c135353acb4 21ea342590470125
- label: nemo
  method: nemo
  dataset: cub
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 862e7e7b21e09851 28142ca510fa1d56 65504814b005cf91
- label: nemo
  method: nemo
  dataset: cub
  ratio: 0.0
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9e5614dce652a34a b1dd4bff5d3420a7 0dcd7583889e35da
- label: nemo
  method: nemo
  dataset: landuse-21
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 4d67cb1ca546b87f ef65989857304592 cbfc90e8e3d71e9f
- label: nemo
  method: nemo
  dataset: landuse-21
  ratio: 0.0
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1f9252c87a3199af 82021be25d247af8 39182544ef1a3dbb
- label: nemo
  method: nemo
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 545eba5b54d177cd b14e936a39b3612b 6189bc6ac6e310a7
- label: nemo
  method: nemo
  dataset: scene-15
  ratio: 0.0
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: becb22d9f0f4cbc5 04f34a720c739a8e e5e1bfd0918e5601
- label: fimvc-via
  method: fimvc-via
  dataset: cub
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 83766c743b29af1a 13dd4ebbbe3f53a3 9ea4a2da41bca1ef
- label: fimvc-via
  method: fimvc-via
  dataset: cub
  ratio: 0.0
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6e206f408a6978bd 6de941fcecb90641 b9aaa7df9df5451d
- label: fimvc-via
  method: fimvc-via
  dataset: landuse-21
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 79c7d22ef8ca74cc 47b6ff5b2f67e9a0 ca8ca004e1fcd2ac
- label: fimvc-via
  method: fimvc-via
  dataset: landuse-21
  ratio: 0.0
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1b84c12346779fc2 9f29071a951f2a27 344b73a4c902331a
- label: fimvc-via
  method: fimvc-via
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 185b5935ba317feb 11a7c9a05ecb05aa e38611c08e27e55e
- label: fimvc-via
  method: fimvc-via
  dataset: scene-15
  ratio: 0.0
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ab75d68b73993919 85cd9994bb9612d0 7e5beb6cb9a051c7
- label: cofuse
  method: cofuse
  dataset: cub
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7b96ea9aae9458e9 92ed8679efdf9c18 23192c7077900b5e
- label: cofuse
  method: cofuse
  dataset: cub
  ratio: 0.0
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: fecc8e5ff12e95ad bcd7c74c31f61514 59a0577150eb63b7
- label: cofuse
  method: cofuse
  dataset: landuse-21
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: db7fdf9932223cd8 993d73bca021c686 79ce354b31d098f4
- label: cofuse
  method: cofuse
  dataset: landuse-21
  ratio: 0.0
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: d565735b0f53048c d5596f387b78f6c3 f0acd451359a2edd
- label: cofuse
  method: cofuse
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 95f42860da400aaa 5d3c3156866e97ea 31b3ba63446f0c7c
- label: cofuse
  method: cofuse
  dataset: scene-15
  ratio: 0.0
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 77be0fe7a00c144b 8ed823cecb031cc2 e6ad2094911e1042
quoted:
- {label: DCP by its authors, dataset: scene-15, ratio: 0.5, metric: acc, mean: 0.395, std: 0.0135}
- {label: DCP by its authors, dataset: scene-15, ratio: 0.5, metric: nmi, mean: 0.4235, std: 0.0102}
- {label: DCP by its authors, dataset: scene-15, ratio: 0.5, metric: ari, mean: 0.2351, std: 0.0119}
- {label: DCP by its authors, dataset: scene-15, ratio: 0.0, metric: acc, mean: 0.4107, std: 0.0112}
- {label: DCP by its authors, dataset: scene-15, ratio: 0.0, metric: nmi, mean: 0.4511, std: 0.0088}
- {label: DCP by its authors, dataset: scene-15, ratio: 0.0, metric: ari, mean: 0.2478, std: 0.0092}
- {label: DCP by its authors, dataset: landuse-21, ratio: 0.5, metric: acc, mean: 0.2307, std: 0.015}
- {label: DCP by its authors, dataset: landuse-21, ratio: 0.5, metric: nmi, mean: 0.27, std: 0.0125}
- {label: DCP by its authors, dataset: landuse-21, ratio: 0.5, metric: ari, mean: 0.1113, std: 0.0058}
- {label: DCP by its authors, dataset: landuse-21, ratio: 0.0, metric: acc, mean: 0.2623, std: 0.0107}
- {label: DCP by its authors, dataset: landuse-21, ratio: 0.0, metric: nmi, mean: 0.3065, std: 0.0058}
- {label: DCP by its authors, dataset: landuse-21, ratio: 0.0, metric: ari, mean: 0.137, std: 0.005}
- {label: ProImp by its authors, dataset: scene-15, ratio: 0.5, metric: acc, mean: 0.443, std: null}
- {label: ProImp by its authors, dataset: scene-15, ratio: 0.5, metric: nmi, mean: 0.4368, std: null}
- {label: ProImp by its authors, dataset: scene-15, ratio: 0.5, metric: ari, mean: 0.2705, std: null}
- {label: DIVIDE in RAC-DMVC, dataset: scene-15, ratio: 0.0, metric: acc, mean: 0.491, std: null}
- {label: DIVIDE in RAC-DMVC, dataset: scene-15, ratio: 0.0, metric: nmi, mean: 0.487, std: null}
- {label: DIVIDE in RAC-DMVC, dataset: scene-15, ratio: 0.0, metric: ari, mean: 0.316, std: null}
- {label: DIVIDE in RAC-DMVC, dataset: landuse-21, ratio: 0.0, metric: acc, mean: 0.323, std: null}
- {label: DIVIDE in RAC-DMVC, dataset: landuse-21, ratio: 0.0, metric: nmi, mean: 0.397, std: null}
- {label: DIVIDE in RAC-DMVC, dataset: landuse-21, ratio: 0.0, metric: ari, mean: 0.181, std: null}
- {label: ProImp in RAC-DMVC, dataset: scene-15, ratio: 0.0, metric: acc, mean: 0.436, std: null}
- {label: ProImp in RAC-DMVC, dataset: scene-15, ratio: 0.0, metric: nmi, mean: 0.45, std: null}
- {label: ProImp in RAC-DMVC, dataset: scene-15, ratio: 0.0, metric: ari, mean: 0.268, std: null}
- {label: ProImp in RAC-DMVC, dataset: landuse-21, ratio: 0.0, metric: acc, mean: 0.237, std: null}
- {label: ProImp in RAC-DMVC, dataset: landuse-21, ratio: 0.0, metric: nmi, mean: 0.279, std: null}
- {label: ProImp in RAC-DMVC, dataset: landuse-21, ratio: 0.0, metric: ari, mean: 0.108, std: null}
- {label: DSIMVC in RAC-DMVC, dataset: scene-15, ratio: 0.0, metric: acc, mean: 0.317, std: null}
- {label: DSIMVC in RAC-DMVC, dataset: scene-15, ratio: 0.0, metric: nmi, mean: 0.356, std: null}
- {label: DSIMVC in RAC-DMVC, dataset: scene-15, ratio: 0.0, metric: ari, mean: 0.172, std: null}
- {label: DSIMVC in RAC-DMVC, dataset: landuse-21, ratio: 0.0, metric: acc, mean: 0.181, std: null}
- {label: DSIMVC in RAC-DMVC, dataset: landuse-21, ratio: 0.0, metric: nmi, mean: 0.186, std: null}
- {label: DSIMVC in RAC-DMVC, dataset: landuse-21, ratio: 0.0, metric: ari, mean: 0.056, std: null}
