format: 1
name: leaderboard-ratios
config:
  name: leaderboard-ratios
  datasets:
  - {name: bbcsport, card: bbcsport}
  - {name: 3sources, card: 3sources}
  - {name: webkb, card: webkb}
  - {name: msrc-v1, card: msrc-v1}
  - {name: orl-descriptors, card: orl-descriptors}
  - {name: ngs, card: ngs}
  - {name: prokaryotic, card: prokaryotic}
  - {name: cub, card: cub}
  - {name: yaleb-10, card: yaleb-10}
  - {name: aloi-10, card: aloi-10}
  - {name: handwritten, card: handwritten}
  - {name: landuse-21, card: landuse-21}
  protocol:
    name: incomplete-samples
    ratios: [0.1, 0.3, 0.7]
    masks: generated
    shared_draw: false
    path: null
  seeds: 5
  repeats: 1
  row_order: [shuffled]
  methods:
  - {name: cofuse}
  - {name: bsv}
  - {name: concat}
  - {name: opimc}
  - {name: pic}
  - {name: nemo}
  - {name: pimvc}
  - {name: imvc-cbg}
  - {name: simvc-sa}
  - {name: fimvc-via}
  - {name: rise}
  - {name: tumk-elm}
  - {name: ee-imvc}
  - {name: ee-r-imvc}
  skip_unsuitable: false
  metrics: null
  table: wide
provenance:
  versions: {mvclust: 0.2.0, python: 3.11.7, numpy: 2.4.6, scipy: 1.17.1, scikit-learn: 1.9.1}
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
  webkb: {title: WebKB, n_samples: 203, n_views: 3, n_classes: 4, sorted_by_class: false, hash: d4a522b3cbe8d5b0,
    card: webkb, credit: M. Craven et al. (CMU WebKB); P. Sen et al. (LINQS), bibtex: "@inproceedings{craven1998learning,\n
      \ author = {M. Craven and D. DiPasquo and D. Freitag and A. McCallum and T. Mitchell and K. Nigam
      and S. Slattery},\n  title = {{Learning to extract symbolic knowledge from the World Wide Web}},\n
      \ booktitle = {National Conference on Artificial Intelligence (AAAI)},\n  pages = {509--516},\n
      \ year = {1998}\n}"}
  msrc-v1: {title: MSRC-v1, n_samples: 210, n_views: 5, n_classes: 7, sorted_by_class: true, hash: 9411c81b13ad5bca,
    card: msrc-v1, credit: 'J. Winn, A. Criminisi, T. Minka (Microsoft Research Cambridge)', bibtex: "@misc{data-msrc-v1,\n
      \ author = {J. Winn and A. Criminisi and T. Minka},\n  title = {{MSRC-v1}},\n  howpublished = {Data
      set}\n}"}
  orl-descriptors: {title: ORL (descriptors), n_samples: 400, n_views: 4, n_classes: 40, sorted_by_class: true,
    hash: 63bbe088ed6d65d0, card: orl-descriptors, credit: 'AT&T Laboratories Cambridge (F. Samaria, A.
      Harter)', bibtex: "@misc{data-orl-descriptors,\n  author = {F. Samaria and A. Harter},\n  title
      = {{ORL (descriptors)}},\n  howpublished = {Data set}\n}", stand_in: The MIMB paper's four deep
      features of ORL are not public; these views are four classical image descriptors., published_as: orl}
  ngs: {title: NGs, n_samples: 500, n_views: 3, n_classes: 5, sorted_by_class: true, hash: 584a270a3fddded7,
    card: ngs, credit: 'K. Lang (20 Newsgroups); subset: C. Grimal, G. Bisson', bibtex: "@misc{data-ngs,\n
      \ author = {K. Lang and C. Grimal and G. Bisson},\n  title = {{NGs}},\n  howpublished = {Data set}\n}"}
  prokaryotic: {title: Prokaryotic, n_samples: 551, n_views: 3, n_classes: 4, sorted_by_class: false,
    hash: abc4329d5e0af002, card: prokaryotic, credit: M. Brbic et al. 2016, bibtex: "@article{brbic2016landscape,\n
      \ author = {M. Brbi{\\'{c}} and M. Pi{\\v{s}}korec and V. Vidulin and A. Kri{\\v{s}}ko and T. {\\v{S}}muc
      and F. Supek},\n  title = {{The landscape of microbial phenotypic traits and associated genes}},\n
      \ journal = {Nucleic Acids Research},\n  volume = {44},\n  number = {21},\n  pages = {10074--10090},\n
      \ year = {2016},\n  doi = {10.1093/nar/gkw964}\n}"}
  cub: {title: CUB, n_samples: 600, n_views: 2, n_classes: 10, sorted_by_class: true, hash: 2261c772ccc928bf,
    card: cub, credit: 'C. Wah et al. (Caltech-UCSD Birds); features: C. Zhang et al. 2019 (CPM-Nets)',
    bibtex: "@misc{data-cub,\n  author = {C. Wah and others},\n  title = {{CUB}},\n  howpublished = {Data
      set}\n}"}
  yaleb-10: {title: Extended YaleB-10, n_samples: 640, n_views: 3, n_classes: 10, sorted_by_class: true,
    hash: 5b9d5ca5cff3ea5b, card: yaleb-10, credit: 'A. Georghiades, P. Belhumeur, D. Kriegman; K.-C.
      Lee, J. Ho', bibtex: "@misc{data-yaleb-10,\n  author = {A. Georghiades and P. Belhumeur and D. Kriegman},\n
      \ title = {{Extended YaleB-10}},\n  howpublished = {Data set}\n}"}
  aloi-10: {title: ALOI-10, n_samples: 1079, n_views: 4, n_classes: 10, sorted_by_class: true, hash: 580056056ecc0f44,
    card: aloi-10, credit: 'J.-M. Geusebroek, G. Burghouts, A. Smeulders (ALOI)', bibtex: "@misc{data-aloi-10,\n
      \ author = {J.-M. Geusebroek and G. Burghouts and A. Smeulders},\n  title = {{ALOI-10}},\n  howpublished
      = {Data set}\n}"}
  handwritten: {title: Handwritten, n_samples: 2000, n_views: 6, n_classes: 10, sorted_by_class: true,
    hash: 2e84b686f4564317, card: handwritten, credit: R. P. W. Duin (UCI Multiple Features), bibtex: "@misc{data-handwritten,\n
      \ author = {R. P. W. Duin},\n  title = {{Handwritten}},\n  howpublished = {Data set}\n}"}
  landuse-21: {title: LandUse-21, n_samples: 2100, n_views: 3, n_classes: 21, sorted_by_class: true, hash: d51ecc1eb275f622,
    card: landuse-21, credit: Y. Yang and S. Newsam (UC Merced), bibtex: "@misc{data-landuse-21,\n  author
      = {Y. Yang and S. Newsam},\n  title = {{LandUse-21}},\n  howpublished = {Data set}\n}"}
methods:
  cofuse:
    title: CoFuse
    origin: ours
    preprocess: none
    chosen_on: [bbcsport, 3sources, 3sources-416, bbc4view, bbcsport-544, bbcsport-544-counts, ngs, reuters-1200,
      bdgp, handwritten, still-db, orl, 100leaves, prokaryotic, msrc-v1, webkb, orl-descriptors, yaleb-10,
      landuse-21, scene-15, ccv, bbc-2225, iris, seeds, libras, isolet]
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
  nemo: {title: NEMO, origin: paper, citation: 'N. Rappoport, R. Shamir. NEMO: cancer subtyping by integration
      of partial multi-omic data. Bioinformatics, 2019.', bibtex: "@article{rappoport2019nemo,\n  author
      = {N. Rappoport and R. Shamir},\n  title = {{NEMO: cancer subtyping by integration of partial multi-omic
      data}},\n  journal = {Bioinformatics},\n  year = {2019}\n}", preprocess: zscore}
  pimvc:
    title: PIMVC
    origin: paper
    citation: S. Deng, J. Wen, C. Liu, K. Yan, G. Xu, Y. Xu. Projective incomplete multi-view clustering.
      IEEE Transactions on Neural Networks and Learning Systems, 2024.
    bibtex: "@article{deng2024projective,\n  author = {S. Deng and J. Wen and C. Liu and K. Yan and G.
      Xu and Y. Xu},\n  title = {{Projective incomplete multi-view clustering}},\n  journal = {IEEE Transactions
      on Neural Networks and Learning Systems},\n  year = {2024}\n}"
    preprocess: unit
    chosen_on: [bbcsport]
  imvc-cbg:
    title: IMVC-CBG
    origin: paper
    citation: S. Wang, X. Liu, L. Liu, W. Tu, X. Zhu, J. Liu, S. Zhou, E. Zhu. Highly-efficient incomplete
      large-scale multi-view clustering with consensus bipartite graph. IEEE Conference on Computer Vision
      and Pattern Recognition, 2022.
    bibtex: "@inproceedings{wang2022highly,\n  author = {S. Wang and X. Liu and L. Liu and W. Tu and X.
      Zhu and J. Liu and S. Zhou and E. Zhu},\n  title = {{Highly-efficient incomplete large-scale multi-view
      clustering with consensus bipartite graph}},\n  booktitle = {IEEE Conference on Computer Vision
      and Pattern Recognition},\n  year = {2022}\n}"
    preprocess: unit
    reconstructed: true
    chosen_on: [3sources, webkb, prokaryotic, orl, orl-descriptors]
  simvc-sa:
    title: SIMVC-SA
    origin: paper
    citation: Y. Wen, S. Wang, K. Liang, W. Liang, X. Wan, X. Liu, S. Liu, J. Liu, E. Zhu. Scalable incomplete
      multi-view clustering with structure alignment. ACM International Conference on Multimedia, 2023.
    bibtex: "@inproceedings{wen2023scalable,\n  author = {Y. Wen and S. Wang and K. Liang and W. Liang
      and X. Wan and X. Liu and S. Liu and J. Liu and E. Zhu},\n  title = {{Scalable incomplete multi-view
      clustering with structure alignment}},\n  booktitle = {ACM International Conference on Multimedia},\n
      \ year = {2023}\n}"
    preprocess: unit
    chosen_on: [3sources, webkb, prokaryotic, orl, orl-descriptors]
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
  rise:
    title: RISE
    origin: paper
    citation: X. Wang, Y. Zhang, Y. Zhou. Highly efficient rotation-invariant spectral embedding for scalable
      incomplete multi-view clustering. AAAI Conference on Artificial Intelligence, 2025.
    bibtex: "@inproceedings{wang2025highly,\n  author = {X. Wang and Y. Zhang and Y. Zhou},\n  title =
      {{Highly efficient rotation-invariant spectral embedding for scalable incomplete multi-view clustering}},\n
      \ booktitle = {AAAI Conference on Artificial Intelligence},\n  year = {2025}\n}"
    preprocess: unit
    chosen_on: [3sources, webkb, prokaryotic, orl, orl-descriptors]
  tumk-elm: {title: TUMK-ELM, origin: paper, citation: 'Lingyun Xiang, Guohan Zhao, Qian Li, Wei Hao,
      Feng Li. TUMK-ELM: A fast unsupervised heterogeneous data learning approach. IEEE Access, 6, 35305-35315,
      2018.', bibtex: "@article{xiang2018tumk,\n  author = {Lingyun Xiang and Guohan Zhao and Qian Li
      and Wei Hao and Feng Li},\n  title = {{TUMK-ELM: A fast unsupervised heterogeneous data learning
      approach}},\n  journal = {IEEE Access},\n  volume = {6},\n  pages = {35305--35315},\n  year = {2018},\n
      \ doi = {10.1109/ACCESS.2018.2847037}\n}", preprocess: none, reconstructed: true}
  ee-imvc: {title: EE-IMVC, origin: paper, citation: 'X. Liu, M. Li, C. Tang, J. Xia, J. Xiong, L. Liu,
      M. Kloft, E. Zhu. Efficient and effective regularized incomplete multi-view clustering. IEEE Transactions
      on Pattern Analysis and Machine Intelligence, 2021.', bibtex: "@article{liu2021efficient,\n  author
      = {X. Liu and M. Li and C. Tang and J. Xia and J. Xiong and L. Liu and M. Kloft and E. Zhu},\n  title
      = {{Efficient and effective regularized incomplete multi-view clustering}},\n  journal = {IEEE Transactions
      on Pattern Analysis and Machine Intelligence},\n  year = {2021}\n}", preprocess: none}
  ee-r-imvc:
    title: EE-R-IMVC
    origin: paper
    citation: X. Liu, M. Li, C. Tang, J. Xia, J. Xiong, L. Liu, M. Kloft, E. Zhu. Efficient and effective
      regularized incomplete multi-view clustering. IEEE Transactions on Pattern Analysis and Machine
      Intelligence, 2021.
    bibtex: "@article{liu2021efficient,\n  author = {X. Liu and M. Li and C. Tang and J. Xia and J. Xiong
      and L. Liu and M. Kloft and E. Zhu},\n  title = {{Efficient and effective regularized incomplete
      multi-view clustering}},\n  journal = {IEEE Transactions on Pattern Analysis and Machine Intelligence},\n
      \ year = {2021}\n}"
    preprocess: none
    chosen_on: [3sources, webkb, prokaryotic, orl, orl-descriptors]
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
    keys: f5ab9af9f79d847b b25408416bf5809a 675fb2091c31d223 98872498b5c14019 db0bb1e7cefbc921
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
    keys: 44cd5a4c5d389f88 ddb0bb3549d87bf8 ba1488d686262637 cca5c92c46311080 b18febfa98fa7a46
- label: cofuse
  method: cofuse
  dataset: bbcsport
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c6f0c5b98654616a 6861facddb5d89da 952e4b1441891f92 f82b667b09516006 0a3b04ce01ee7382
- label: cofuse
  method: cofuse
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3528f3b8ffa35267 c715b85fa47cbbac fcf5ca82acd37776 15ac1b1f0b774eb4 1dd22295c6fc94ed
- label: cofuse
  method: cofuse
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e622b0ff60f6dc06 45f3779a5853cd8a e1bbbbf3669f0e7c caa4dca0617fc8d2 2df12dd028be7b38
- label: cofuse
  method: cofuse
  dataset: 3sources
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: fee489bc7fcad566 a3ff5954fc01b2bf 3c970c38f671c313 b0fbe31776a9d634 5446d9739fc0d90c
- label: cofuse
  method: cofuse
  dataset: webkb
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 91a6d2d11865f705 b1347eb7d85871a0 3f28a8f144c55853 3ed0fc1eb6741b16 c40b10748c851de7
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
    keys: ea3efa3dd7fa9126 40ef20c58e778ba9 20d6cb6aaf5d2546 55383e59f33eba06 6302a5376ebd2030
- label: cofuse
  method: cofuse
  dataset: webkb
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 15b92bf5e3bec5f6 76a18cabf4f01ca8 b012f168762c5761 9375470c1e41b0b7 8a289ca058542a52
- label: cofuse
  method: cofuse
  dataset: msrc-v1
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ba2b9071dec125a0 75c56da580fad3fe 911d86d6cfd39adf bb01f573a846e03a 01c073737a0a72bc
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
    keys: f21da149d6fd8472 4362ca05c4afddb4 4671c05970eaaa79 b52c308e2f33077e c02065a468f25365
- label: cofuse
  method: cofuse
  dataset: msrc-v1
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2d05e687c2e44a85 4ec3068944a311bf bf225276d077dcf8 cd68b7bc84e9b1d1 60e5652cd11e4302
- label: cofuse
  method: cofuse
  dataset: orl-descriptors
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0e53a8fccf1f6dfb 353adf399d998023 ffc4870fe3ecaff5 e2afa2e6ce4ecd52 63365885f141dc52
- label: cofuse
  method: cofuse
  dataset: orl-descriptors
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5323c3adfe27ac06 eac6766a6922e972 24522601591fd040 bc4711ec5fcf32e8 7a1236317bba0f3e
- label: cofuse
  method: cofuse
  dataset: orl-descriptors
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e47af6f98f57df29 db6ad121b7a26bc0 3bdba9015211f8b7 3a1b91bda14727e2 294ed9acaead7c9e
- label: cofuse
  method: cofuse
  dataset: ngs
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 4053367771990db0 11620a0e7d62e197 a5fcf0bbd6eedc6b 5fc21aa960b59488 23ff7922446ca2aa
- label: cofuse
  method: cofuse
  dataset: ngs
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 28a72327ee608713 0617b54472353a05 78fbc313608ea7aa fda9805218c26313 f3c6e5ea9806989d
- label: cofuse
  method: cofuse
  dataset: ngs
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 02811e8a77da8991 b09b23299c34b9a4 f38c2dfa1413f611 6b9b98f0c193670d c41422ef46a338fb
- label: cofuse
  method: cofuse
  dataset: prokaryotic
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 23a12cb684246bf7 184c934d68b11b37 8886ce48816b6d26 16451dc104d5c199 f9da93d263dd61a3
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
    keys: d9be752cdddfc0af 2d1b174ff629278a 7e016744120b4cee 2dd66d68d972eacb ca0428518677ff4e
- label: cofuse
  method: cofuse
  dataset: prokaryotic
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 51171d7b754ccd10 e0eab20759b935d1 2e166eb7f588b92e 79fd589c40ce54a1 9988f1302e336021
- label: cofuse
  method: cofuse
  dataset: cub
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 4ae17297ae3b68c2 1583ff0dff1fea63 1443ae8d480dfcd3 6edbcbf8088bb6d6 f9cf8cb9652c227b
- label: cofuse
  method: cofuse
  dataset: cub
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: dfbf764a1e418e0e 2fa093b6077d911d 4f01360fa4db5dd8 6db4bb05939a13fe c669f73dc11d702e
- label: cofuse
  method: cofuse
  dataset: cub
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 41a6b59874d4482e f68d85cb68e683c6 74858a0331c64ac9 b26f6cbbbc20ef63 d4af796a100fd0be
- label: cofuse
  method: cofuse
  dataset: yaleb-10
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0d73da12a28cdc6d 95647a862e3749bc 7bfca8ad2639fec1 47aabc25fcc8af2f 5acbd09756977d7d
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
    keys: 83c8d575e6cfe3bb f3e084a5e76d5f27 3d1a7ce7849c2e05 8ef1843172961389 1a6791f28f655c66
- label: cofuse
  method: cofuse
  dataset: yaleb-10
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: d545c85e80648e8f 3df8abe7c6d23f93 7fecefe8d2a14ba4 6b17ff326e7028da 70e393cabcf8e896
- label: cofuse
  method: cofuse
  dataset: aloi-10
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e931ede55b55c1cb 1a3f8f4c904f25af bd9ee0f65656dd39 8d60aa4155a69f77 8477d0e4c84efc4e
- label: cofuse
  method: cofuse
  dataset: aloi-10
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e42b9f527ddd9a1a 130b8851a358927e fa97b826183e0409 8367e15743e571a8 b567ae05c22271cb
- label: cofuse
  method: cofuse
  dataset: aloi-10
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f984d7a70aaeee4c c5542103aa13328c 1fa715db57a4bd42 e22deca204433858 b3cbe30b8b97a129
- label: cofuse
  method: cofuse
  dataset: handwritten
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5a38b18950c6f01f 2caba942141b60f8 7073ce600f6190b7 1520fd1875b4aec1 6a14c06186b908d2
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
    keys: 5745dc445b94bbf7 448d1bc10787cc45 2358de0a0b7a06b4 ff442b46d8b30b90 ced6faaddfca3164
- label: cofuse
  method: cofuse
  dataset: handwritten
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: fb91210e86be6ab2 4eaa3bafa40b622f 649c62ab2ae93c56 8a872b5453d87350 a6cd8291652ef340
- label: cofuse
  method: cofuse
  dataset: landuse-21
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 33f56e56bf92b9d4 36bb356b9fd8ca73 63e79cbceabd3e6a f71a12dd387a516d 4d56e3a1750fc96a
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
    keys: aa64c5a44402d20a f4241d53e9a027af 4cbad01d76c33b23 01f447e2193e0aeb c4e1641078eeccbd
- label: cofuse
  method: cofuse
  dataset: landuse-21
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9656be5ea994fe71 0e8167683e8554aa a7a1eb6666a51a7a 844dbba88f2bd6b5 dcbb47665775a9c8
- label: bsv
  method: bsv
  dataset: bbcsport
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 6a0e4faafcd401bb 7cbd1e260a90898b faf2eb2f5eb13872 af69064ffd6399f5 f0c450da7ee854f3
  - grid: {}
    view: 1
    keys: acb971d511de1659 8c9e1251f550478d 022e23cc94e02831 7c53188f3b863862 6c4f41af7bb9d4a6
  - grid: {}
    view: 2
    keys: 6715880b8937628c 4932d1f31734ab88 b2232483e5116e6b b7dacb90dfdf6031 c04aff4fe999c818
  - grid: {}
    view: 3
    keys: 507d8addf2a19208 1c3086851b5889dd c91444f6e970eb38 c09e50abd267c72f a95fe7b14bdfec76
- label: bsv
  method: bsv
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 65c9ad00e6b0c010 4f223e9922ed4170 354132ad977b42d4 1c78d5ad80452f40 27f275b410d522ea
  - grid: {}
    view: 1
    keys: 1fabab0d17c500b6 03f9eacb13f83643 7029abfbc28c664c f6b4e2a4d18e1b5a 4ab98699f48366d5
  - grid: {}
    view: 2
    keys: a379b7b01c14bdb5 943c514fda643182 2aebda4e47f1d3ee 2b2df512fc25ff23 3fc3e722b9b499e1
  - grid: {}
    view: 3
    keys: 1c3e904f3ca18714 82295394181d04b9 e9eeecb9f5ad6186 acc752dfc9fbeec0 ca01fceb52b985ed
- label: bsv
  method: bsv
  dataset: bbcsport
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: f3c906d57cfbece3 ca925bf7dd225b93 449065ca123f3c02 7551c749ff45b505 29e150f69d72d44a
  - grid: {}
    view: 1
    keys: d49b11546cfbf546 62691933fb8c21a9 e7ba958f1baa01bc 6d7ae8a382d595f7 6a41cb3bae310c0d
  - grid: {}
    view: 2
    keys: eabb2e85538b52aa 0fe68030e93343c1 4b325d95c65daf45 faafa95eb14b957a e6910be0f5405b92
  - grid: {}
    view: 3
    keys: 868375f977e67e04 ce5b569b884141d6 2a40ae013a71ff82 738472ae35db6a46 9c936dccc960c9b1
- label: bsv
  method: bsv
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: ed1144a019d549b5 6bb73436921e9de0 50818bcd13da26f5 265054466de749b7 737b817dc3f2c993
  - grid: {}
    view: 1
    keys: b66a379af29b23e4 317866cd06449af8 824c7fa39340d693 fd39c083d5d97286 d2acd635416b5dbc
  - grid: {}
    view: 2
    keys: b6f75d96dc3e78f8 d4071def2eca1051 5339ef26b45c97fe fd40b937fd72b0c8 b982bfdd8c63bb46
- label: bsv
  method: bsv
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 4bc2fef468f527d3 4a5283f7a0fc19db a87d0c5d489b8cfe e6819ff45a892066 bef597432e3628fc
  - grid: {}
    view: 1
    keys: fb680b6421194900 dcfb28a1368cf08a 716a5047354bbf81 399c372e9c1c2d64 a2c43a44aee46aaa
  - grid: {}
    view: 2
    keys: 0152c8b288bfaba3 d67b090951c6f225 a0d8392b1e910d61 0271090819f0045a 8921657eb61c3bdc
- label: bsv
  method: bsv
  dataset: 3sources
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: fd9b6a7167e9043b 34e9972ad02fa32b fad7740afdb4a88b c1293b6f6e4d011e 1156c4b3b3cf1956
  - grid: {}
    view: 1
    keys: 24546c78a63fce7f 8be2f75df77c000e 33dc9729abebc1c2 93736588faa0b3fe 18e46b3c027fb687
  - grid: {}
    view: 2
    keys: e39829f30ec7e974 6302999b479f5e77 4a01d05f42461812 d04639f5b4cf7c7b 86ece6d0edfe48fd
- label: bsv
  method: bsv
  dataset: webkb
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 7a0a6f0ee832ef83 cb957434daabad51 ce5e4b4e97c14fc5 6175b4b893435a1a f272c870477aca31
  - grid: {}
    view: 1
    keys: 3114f8d2218f89ee 9b27a537e8a76c16 e4f13beaa2fa9783 d05a7ad3bb496bf3 448b2030268ce840
  - grid: {}
    view: 2
    keys: 208c50d0c3517d34 2ee2e0544da83cbf 47bd86736fbc514e 1f1eadb41b3a5eeb 5b1f9f370e40bbba
- label: bsv
  method: bsv
  dataset: webkb
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: ae4a77e4d3427b79 9837937426f0ec11 4f4e8258769745db 98a18a165bf17748 31e79487c330ec82
  - grid: {}
    view: 1
    keys: 862f0c7408929f2c d7b6f01d90d8494e 2ef0d242962fa27e 52501ca846ebc9f7 d04a2905d0c3bb24
  - grid: {}
    view: 2
    keys: 8c94b879f18f57ae ad9f1a0f4bd1fb0b 5381523a60b57910 9189912c1d05256a 30f92f3c2dc58352
- label: bsv
  method: bsv
  dataset: webkb
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 43d1e4d796341826 0d9aed4f3fdaa7a5 57f52e029a09d755 ee0c7302391d3f80 3e0128221cfb420e
  - grid: {}
    view: 1
    keys: 00d15eec8d62f80c 0499db9df7c7d57e 723a8398d9b156ef 66a10588dcf5ad44 c16c3209c843390e
  - grid: {}
    view: 2
    keys: c1c001fa4db0eced ef997c0dcabd6a61 908b0c483aa0fc68 be84c62c14cce3a3 a7dc33c600072ff8
- label: bsv
  method: bsv
  dataset: msrc-v1
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 0a97a25451400b23 9a4a5bb9f75057d4 455d8910fbce4d60 abc0e0e095a84dcf c33a4907b8e39d1b
  - grid: {}
    view: 1
    keys: 06579d79d69533c1 8514847adea26688 b671461a4cc24b12 b8cedbc4f8cad25a 1e28206298e9f477
  - grid: {}
    view: 2
    keys: ee603180f857d8ba 5cfe5fcbb0a1fc2f 52463e9d24cd0a82 1f3e2827994ce108 81485c96138f7fb9
  - grid: {}
    view: 3
    keys: c7c530317a50c508 7d8f99bfed790c0c 4adf96f1d81aaa48 043d7490e6cfcaa1 d4f08a6329dd63dd
  - grid: {}
    view: 4
    keys: c46821baa7da0437 070951ed6419cc47 2ded13fa5688acd8 8ada8016df93eb64 d320f00d031fe937
- label: bsv
  method: bsv
  dataset: msrc-v1
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 9c8100d8c311190f 673e76ff0c1d4f7a 2c0dcf43edfd0816 350c329369a89184 8ec3b27dcfdb5337
  - grid: {}
    view: 1
    keys: 3dc457ac0c820099 0ec793e105bd8015 50cedd881fd7d546 ae3a17b93697c6b8 5cdd90653f15f899
  - grid: {}
    view: 2
    keys: 5b9bd22e224581ec caa52e0f3713723e b590611080b87ea6 a8d2c99c262129d3 9f3f4c224218794b
  - grid: {}
    view: 3
    keys: f7799f224ce87743 d4282f74173d3906 8f7a8d0bb15da670 88b70ca325c423d5 004746adcd954d0f
  - grid: {}
    view: 4
    keys: 0e4cbb8fdd35d34a a5a809276b45626a 82301341b4b34bdb a3a916ea30c14d6b bdd66779cf020ae5
- label: bsv
  method: bsv
  dataset: msrc-v1
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: d9d905c13cec312a a55e34d2f78f3117 8f636c28267f0a30 28bf46508d35f954 671d90860c7bb231
  - grid: {}
    view: 1
    keys: 58e66f79b40d4cf0 91596a98e0417177 2820a87fb9ad7428 21fe159932b8a9b5 ba43e622bd23654e
  - grid: {}
    view: 2
    keys: 9c1040076aea875b bbcdb1784e1ac559 069fb73c0487e9e0 858439a1f93293a0 f036563b207dcb14
  - grid: {}
    view: 3
    keys: 615200df6c627cb9 63d6f7ce6f57bfa0 50445247c60b7ff9 8f11c456d5ac4f64 f06bfa8aa28d76d3
  - grid: {}
    view: 4
    keys: 50cbe0b91bf345c8 c20f43c114bc372d 20fe9237d80073e5 a6eab9c395ef16d9 7676112e742b358c
- label: bsv
  method: bsv
  dataset: orl-descriptors
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 557b7c290f811036 dc1ecfa78a579be8 ff6c866b72a1d3fb 449eda684419b370 f61a1012ec45d3ad
  - grid: {}
    view: 1
    keys: 125b2f39be376405 3c2520a5fbb2d6d7 a6578396829a7fe7 70b0f799c9053e8f cd03ed801b86bdc8
  - grid: {}
    view: 2
    keys: 66ffad81bdf8943a bb99a8c3d0513a1e 12099579dadc30f0 87c5996a3cb23c74 005bb3c530337ed2
  - grid: {}
    view: 3
    keys: 4afcde5c712a41cd 1394d46d6a44ad71 0d5da54954f7f986 13e9f5b8cadb7bb2 3711ddbfc002fae5
- label: bsv
  method: bsv
  dataset: orl-descriptors
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: fce765325c5029e2 362f883abf9852af 03b4488c1112d337 ee945c79e68f12af 41405460ea6f399a
  - grid: {}
    view: 1
    keys: eb841123397dc3b0 0af596c41e2728ff f9c8b63a516e1cd8 b70b9baa0f57205b 98429329d5c5f42a
  - grid: {}
    view: 2
    keys: b318bdf0ddb935bb 9ec4b3cac66ac586 f439e916be2fedb3 9b060780722e264a 5654fcd03f6c3b81
  - grid: {}
    view: 3
    keys: 17d5dc3adcdde3a0 af9bdd19bb09088f 94eb359d15a9c43f 90d00ffbbb8493e1 a9a1369f42f135d3
- label: bsv
  method: bsv
  dataset: orl-descriptors
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: c3203b8b4cc70f09 60417cd19762962f cf522c7b3c243323 c87fc68053bc942c b26de93b2b5a3394
  - grid: {}
    view: 1
    keys: 6488f7dd41b20f29 af20aaeea3d7d34e 2d5667f95b62e989 5875386f734fb6f6 74351bdbe867b026
  - grid: {}
    view: 2
    keys: ee35efcc04bf4bc1 d122e6c088ec50fe 34931608dac4975c 568048a9255dc4a5 39f2c7b3b003dc0e
  - grid: {}
    view: 3
    keys: 9a4dda44d15febc0 22bdc7de6b157344 f1d24def835fad9b 5baf5a9f40185784 96869d38fa0eb05f
- label: bsv
  method: bsv
  dataset: ngs
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 70a5ae0b031697f5 d9a17bb4a3b74f95 dd4eb7a093b02a19 6979fa55846d2461 605a739892502c3e
  - grid: {}
    view: 1
    keys: b68f8881730985a7 c08e9db419598661 25ede3d88a605503 418a3543aefc13b5 eba8f15d1a136e0e
  - grid: {}
    view: 2
    keys: d8520d4740796c98 7cbf78c9fa481278 036fd12e04beb9c0 2f96574648f4b948 6602d0f3d8d4ce2a
- label: bsv
  method: bsv
  dataset: ngs
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 0fea92bd0be6e990 390873e88895b0ec b5c73a46c0f010f4 9eddf8ba69007cde 8f762e1b2c9f36c6
  - grid: {}
    view: 1
    keys: 73c725981b3b6d18 20d1b11666a4970b 33e1eb65926486dc d9ef5e23c1e40489 3bdf528215542a53
  - grid: {}
    view: 2
    keys: 6101f5ebedb9c73d d3de531f9950e0c3 50ad04bcc4691299 91849f11ec325860 c4203f5e1f3d6420
- label: bsv
  method: bsv
  dataset: ngs
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 60c1c3bf0b509fc6 6606a17f84ad13fa 41d8fee7eeef2a2b 17fdd17bd6e40d51 bc23bd2b8ebdff20
  - grid: {}
    view: 1
    keys: 658e6ebc6fdbbdc4 42419f41cff1c1f2 81bcbb9c9ef94dc9 25de15b69cef5c56 24f32c581d717c51
  - grid: {}
    view: 2
    keys: 73e83fa6ffbf48fe 605d1f79e8088a24 4469801eed35dc4c 1749324220d4f715 466f47c9852c0547
- label: bsv
  method: bsv
  dataset: prokaryotic
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 98f9ca8dfa3d57c3 5c1f8a79e7f57b3e 733bcb793c4deb33 eadf9f66fabfd906 d19a8908d72f7699
  - grid: {}
    view: 1
    keys: 9fbc0ecfad520107 5478645a69f0f0c0 68d015e595c1b627 efa722a7f4c976ec f0e04ac2baf476e1
  - grid: {}
    view: 2
    keys: dd5489ac98f9cad9 dfea731b9e083741 1b9391a991a2f76d 1814871184f22b8f 15359ad7d8e7c9c4
- label: bsv
  method: bsv
  dataset: prokaryotic
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 517a3e310f3327fa 68b8649f3bf3b063 c879531de4c44ea3 b113fc811207ea24 21b7e43c7cc07c40
  - grid: {}
    view: 1
    keys: d68914fe4d3ade47 df3e222c9682186b ea7f0a36906fdc71 65d9be00bec5c736 9b9cb98065d24199
  - grid: {}
    view: 2
    keys: d69a5c8dc00e27af e89b7ef9221b9c12 02d78c8b85b1b0a2 72153cebc07aeb4d a78862cfae3cf100
- label: bsv
  method: bsv
  dataset: prokaryotic
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 6adafbcb144dcc2d ff651a5cad5d6114 1cef39a56b810ce3 e065bbfa86f89230 31a4ac9740d5f7a9
  - grid: {}
    view: 1
    keys: 3de78060df62eb95 1257510ea77fa25d ec3b9e264280e890 bc8044459db1009d 70970365e3399b23
  - grid: {}
    view: 2
    keys: fef1f9ace6c63286 0b5a0f85e0bb8a6b 806b4e4db79cd8f4 3670347e145c9c9c 2b3b1fadb6d76dbd
- label: bsv
  method: bsv
  dataset: cub
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 34618a6add3e7e7a b2de91fd28b72610 7a9c4077b9433d3a cf8906ae5822f75e e9a378fda19f37d0
  - grid: {}
    view: 1
    keys: a809ab188bd5b92a ed7c1376103cb9f2 967681a0afe44147 2cf4b7853d281e10 9e3d7472203e674b
- label: bsv
  method: bsv
  dataset: cub
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 0add60c5ad37432b 706bf8ae016769a4 146e3cfa4cce7617 4ee0935b0397669e a4844102cf9b639a
  - grid: {}
    view: 1
    keys: c4aba4962fb4bd10 866dea991e523dc3 12c122b4d7a3cc9e b3422c6627e3bee1 0abaf1ad48192e9d
- label: bsv
  method: bsv
  dataset: cub
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: edff5d1371334eb8 31ef4617750170c8 9482d5351824849c a1006b6ec73d4ba7 0c1358ca6c037dbd
  - grid: {}
    view: 1
    keys: e967fafd310e09b1 91752305eeca5fd5 8e40dc87c26c9c60 d30f2ead68493595 497a65c8c0f79a4a
- label: bsv
  method: bsv
  dataset: yaleb-10
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 8e17b24be501b994 7ab942fc05746595 a26cda04ec3822d5 3a289f639e0b5f2e 1769166a1a8b17c5
  - grid: {}
    view: 1
    keys: 000fe6b069a9dc6b a7a4e6cfd9127fa9 6b2592dfb0592506 dcd0362a9c031ae8 7042187b933a8cea
  - grid: {}
    view: 2
    keys: 7eec27ee60b8d488 760687cc4d662187 8441d159afd6f4a1 6cb0234de97d440b 0ab3d6dc27110137
- label: bsv
  method: bsv
  dataset: yaleb-10
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: b877fdecfabe6d82 14692f0d89424533 c08542c667cd09c6 931b92e4a328d0f7 fd90df5e3ad81895
  - grid: {}
    view: 1
    keys: c9c21ccaa64ff0fc 8c158546d147b057 a1e5251fc1c96883 c3ac61d28f216b72 c5a017e5ec2e1b5a
  - grid: {}
    view: 2
    keys: e0784e37a478b101 6c8d1fa9ca2391a0 21e1dcec31340a9b a124ecdb355b75a1 8bbe006717138d2b
- label: bsv
  method: bsv
  dataset: yaleb-10
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: ef2e62b452ff0e12 601569e94abc7289 6ed9ecb28779a648 3c7b5ece9d66f59c a3cd734ffe0b2b98
  - grid: {}
    view: 1
    keys: 4fd29be3e9eb537e ce34071a6fdded77 a46fb5350cdb7ef9 833875fde1b068f7 a133b0075d4d7552
  - grid: {}
    view: 2
    keys: 134b96b7ebe5f5d0 bb96715bdf224aba 2e8f9f18492612d0 d382ced261874bd9 166c554717f4337b
- label: bsv
  method: bsv
  dataset: aloi-10
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 852c58d1fe0654d2 dacd7c9c848ccb1c e2cec6b598d8cf53 ef441d4c443fb141 568feafb7d72531f
  - grid: {}
    view: 1
    keys: 1fc73d71fb2d33ee 2a6b47dfa7362e64 99a84578c0d75d0c 5fb63d1d8c19bcf1 fe80addc815cbf37
  - grid: {}
    view: 2
    keys: 77dab6cf7131c952 3760a5f61c6225ea b2487bc64586fe6f 43d33288715679b4 e61359c31f614808
  - grid: {}
    view: 3
    keys: 8f564e0b4789e18f 90c9faf08d0498b8 909cab2564cc2625 114debe3f3a859dc 00b1146aa778579b
- label: bsv
  method: bsv
  dataset: aloi-10
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 7971165c1f012e36 f559d1f1c778e7e2 ca29bb2781086aad 22450c3e1cfec583 58d559e61254030a
  - grid: {}
    view: 1
    keys: 137bf8a13e4672ee 29ba66d7c39d8466 a20fdb355c4df64e c417b0e57b6ab2a8 d14eb68be1ba0f89
  - grid: {}
    view: 2
    keys: dbe4d3f9d5c8eed6 96af11005dd14b93 db3679a77f042be6 a97f7694dda5ea7c b0cf7dd8b36da445
  - grid: {}
    view: 3
    keys: 0ae542a85b1b1099 87081ec5a203393b fde0145f0cb46e57 4c560bead816b951 7d79363ba0a91396
- label: bsv
  method: bsv
  dataset: aloi-10
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 86c7e6d6ef660e21 d1c64c82b8c24a4c 94a8f985e2aed8d9 b7d043371e980520 2663296037f8250d
  - grid: {}
    view: 1
    keys: 37e7dcd9ffc1e593 944daf6fd58aec48 f9b10bbeae0d6d42 89eb35cc391126f9 7e00ab95477b5713
  - grid: {}
    view: 2
    keys: 95735f3c4150459f d084b9b9ffa0b487 c14b204ced68faad d6cdde76e6d88d70 1ba8137cf303c093
  - grid: {}
    view: 3
    keys: 0f73134ee2f0e73a 239172e03e5aa146 165c37644da249b3 cbefb7ff0fa029ff 8caae33fbd9b73f6
- label: bsv
  method: bsv
  dataset: handwritten
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: cea52ad2749d8bff 33183d2b2bb2b9b2 260054e241036144 dd6010ce2f9334d1 70eb4023cfafe9e6
  - grid: {}
    view: 1
    keys: d076822f0116cd5f 59f37c6027d05e30 18c2335f7edd1bea 60479e62ed84ee84 19510d21e2ecaeac
  - grid: {}
    view: 2
    keys: d2f4c21b8aaff21c 5e4c996cff06e685 5201b37bb894d43c 636c78dd069f4398 8c4243519f65f3a2
  - grid: {}
    view: 3
    keys: ab9600666627c83c 1fdcd6976253faa0 123d9aabbb57541d 5c0d7df6fda74cc9 59f1f118b3bd1200
  - grid: {}
    view: 4
    keys: 798328ad4f2214de 7d863f49e5d7acbe 4862de200ec46a42 9eb6763b9cb6c50b f55bb670f6f0a9ee
  - grid: {}
    view: 5
    keys: bbb287242e91321c 7211b4589981e2a1 91b97656b80059a8 204f851ff452dfeb 2a8a837f7f41a606
- label: bsv
  method: bsv
  dataset: handwritten
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 1f409f9599f3a9d4 3f13dc9489ed6889 62fbe3c5da5e6313 13ed77d6d8521f9b eb4be16c1d16da2c
  - grid: {}
    view: 1
    keys: 2365f7b479f648d4 ddf62367aaecc925 da78e87565d0b166 d606cd4540956a53 f969de61ccaf1489
  - grid: {}
    view: 2
    keys: 5ca38353f99ce333 d68dd81943d7ef58 35809310e04f8159 190e517cd15eab5e 52f2869654a2de32
  - grid: {}
    view: 3
    keys: 3c4f9d7240190748 d2c60f22ab07fae6 298a2812b501799d 74cdd872e53e25d7 82e992da8ab4cbd8
  - grid: {}
    view: 4
    keys: ca9e1165bd069bf8 a598ffb4f8319e68 67c0b0e6f2354a07 031c47c7a56dbc04 35a91904425bc9d7
  - grid: {}
    view: 5
    keys: 8d4ff153adce7c5c 047c8377a6579f30 ee40f67a9e367bb0 1225fc41aa2e657b 3b31c7e486790934
- label: bsv
  method: bsv
  dataset: handwritten
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 9348b0a12fd37e54 54e915f8bf077879 77bac3632ed7deaf 2545644fed417144 1fb87282d9ebae75
  - grid: {}
    view: 1
    keys: 627b0ec1592fbc7e c806effefafa35fc 30f3c96460c15c6c fe40317f77f5cd05 dfb03c6aa09be952
  - grid: {}
    view: 2
    keys: adb1e507cc42d1db 89d6bb118a0fcca0 68f1a0141482d3b8 212e284d0ae251a5 9bddab90a9cca0f8
  - grid: {}
    view: 3
    keys: 070c94114fe5681d 690617eedcc1b0d3 5f17edb513a5bf39 00df26b4d24c75ee 0728e12b2e47be8e
  - grid: {}
    view: 4
    keys: e086f8ed8ca4ee78 06404da2ee9509ce ae0de001d00bf8e2 c7d094228444f027 3bb287e487f152ed
  - grid: {}
    view: 5
    keys: 2e7a8b2b3a8c65db 09938827fb54e1bb dfc4949f3aaf24df 48f3173aceae27d7 8c2efe4c78bc9c1a
- label: bsv
  method: bsv
  dataset: landuse-21
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 09fec06b31345084 783aa4fde0c8b4a5 c1cc55ddc8a94af2 51957058ba4710b3 5240e06dfaad67c7
  - grid: {}
    view: 1
    keys: e615f70030f030df b019fc64c23e2448 774b61507d04dbb5 02cf02e3b27fd5cc 2c8cc309fbb1072d
  - grid: {}
    view: 2
    keys: 0e9135ae8641e326 4fdd3731d2136b82 8a4a07e11c34b82c 44ecb5e3d96add56 de9c54d58d56c79b
- label: bsv
  method: bsv
  dataset: landuse-21
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: fff4b59fc3b05471 3484fb1d5714265a ca0c347ad76c1e9f 2b3dd13698e9fc7b bd82e72fb3734676
  - grid: {}
    view: 1
    keys: 4f38c5fb17f133cf 7446d690bf3536c1 fc3c6a15610dde7f 6cf094af85398c08 0ff66db6ed43f483
  - grid: {}
    view: 2
    keys: 1f8379f6dad949bb 61eef6a445dbed6e 5b4b17a9f950b538 9a4b0097ec231f42 b41e0158df9b0efb
- label: bsv
  method: bsv
  dataset: landuse-21
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 09d8086582c23b29 08cf804fefc2065b a498715fbdb4a06f f4bb877713af4e6c 94845290732d8d12
  - grid: {}
    view: 1
    keys: 7e4ddede4e557f3a 51315b19c85324fc df7a42453ccaf02a 7573d0f6cc8cae28 c6b1ebdb0b241043
  - grid: {}
    view: 2
    keys: 9332d9c19221ebe9 628e8003c2e4ba8f 3b0e3e4917093365 6f93308e69292256 bed692398ae09344
- label: concat
  method: concat
  dataset: bbcsport
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 93657ff9a711df1d d7595f006237efe4 6a29fe987102b6e5 2297a807bcb213d0 3d9e9e12b7f345a0
- label: concat
  method: concat
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 78a1ff7b145f8fea 43bd7d6f0839bfb7 f744f3c1da2685b7 c98da146db527f94 97075c7b0cb75aca
- label: concat
  method: concat
  dataset: bbcsport
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3d50577b13db9d58 27e94c5a78169a55 30d4ec637398c215 cda47581e567d0e3 2bcce24ffa842156
- label: concat
  method: concat
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 50855a2c1a86482e b4fa93b7d9d44d10 482e7b414b08cd7e 7dfc4d08552dfd84 543665a02d8e873e
- label: concat
  method: concat
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 91e99225541f2daa b1ef10204d2f9f11 96fcda0302eb0e9b 35cae67ea8a4a1c4 72c99c5a4d8e9948
- label: concat
  method: concat
  dataset: 3sources
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 86053ed99c788f6f 3927d5a261c0446e c51969d0935ecf5f 730142431450417c 9c75ee1fe7434cfe
- label: concat
  method: concat
  dataset: webkb
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3672e2d20839bef9 55b208397e921c55 be40a5a9c1580767 42c6f4f00d2df623 63948608ec39a605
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
    keys: d21a80fdf85867c4 868b1461066607d8 6e79b7ec731fd588 02985adcb596247c 99ca5c1c67f61972
- label: concat
  method: concat
  dataset: webkb
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 62c71332ea8d523e fd16738988fbdf74 8876375e60233777 9065cd6d24d2b558 658ff023c6752f3c
- label: concat
  method: concat
  dataset: msrc-v1
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6fddfc0f737bb8f7 59e58a1d89c16905 3f0a04a92c675ee3 08c530aca2ad64c0 c0e981f28be6feec
- label: concat
  method: concat
  dataset: msrc-v1
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 4cfd3ba61e3c847c 36ea22c2e9e40f03 05dacef514b02600 00d48f2d63686243 c9489d879d6a8ddb
- label: concat
  method: concat
  dataset: msrc-v1
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e42541c1197d6f1f ca92dfdebf53ba03 305663ec1a1ebc7e f534962f6d90fc58 1868903f6fc692a2
- label: concat
  method: concat
  dataset: orl-descriptors
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0fee9dfa8a8d760b 0f4c580ebe9498aa c6483f4c66cb6cb2 1d095f17fd7ec6a9 305e0a0bd957f81e
- label: concat
  method: concat
  dataset: orl-descriptors
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: d0b556f98dceb918 1f30a1886a17fac6 129258423c929773 fe9f725139b497ae d76462335fd9847f
- label: concat
  method: concat
  dataset: orl-descriptors
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6826796c12619a22 3e0259932eeeac66 4b7c8cbdd0a4fe7b d8ad35961486454a cc174d4724cfec24
- label: concat
  method: concat
  dataset: ngs
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: d54b9aec335ea7bc b0a2185068d1b4b3 e3f42e62bd97aecd 2061ce4a2bf9b4bc e6e40d57e3ed4343
- label: concat
  method: concat
  dataset: ngs
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 66598350d800542e a21b75899eb75fc3 e50ed0ec65449746 6e03dbf0e7967f06 2a2dcc27d390558d
- label: concat
  method: concat
  dataset: ngs
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 32f3640f75ca02e4 3d001b7c58acab77 e3e380b2eda831d5 d444e438ab40a5ed 05a4116c0ab5f5e0
- label: concat
  method: concat
  dataset: prokaryotic
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 64a81421af72af5b 3bc5d30870591033 a256a3525b866c7c bd13fb31e064e8ca 28ac885d5eb90d52
- label: concat
  method: concat
  dataset: prokaryotic
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: b69557089dfac6ea 6ea9c2472e226dc3 413c1617ab936719 7bb0f3a0f5a50d28 30d543db8771d79b
- label: concat
  method: concat
  dataset: prokaryotic
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1f4959782dceea77 bcd56f0f72e056ef 0ca64619b5dbd272 72408deec1428f33 c2718931e93c17cb
- label: concat
  method: concat
  dataset: cub
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 01b9e058e5684fa8 041aead7a13b8096 f3ca7c4aaee8b2e6 a5d4535647944293 3910026d45468e04
- label: concat
  method: concat
  dataset: cub
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5cec48d07d4e82bd d221f72f2d8e9f82 3ad336969fe28d5a 38de78c0dafea460 b2d121020d407abc
- label: concat
  method: concat
  dataset: cub
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 444e2cc53b5d9ad6 902d2000d10c18a5 799faddbf0aef674 f00aa833ece4d3c7 397d56849570538c
- label: concat
  method: concat
  dataset: yaleb-10
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: b68ec1f0c3531466 e611138119d1a42a 844a5c65ef43a93a 4adbea68b62619a9 68d772554e28e835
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
    keys: a20abd036388f973 72bfb31783d43962 271de29607c676e3 a80e32c1e06146e2 eb53afee805f8b25
- label: concat
  method: concat
  dataset: yaleb-10
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8116370634529f25 8cbb24c1a5ac0d8a aa14eec9c9388958 7c8c53e042a097b9 588ad35e59fad207
- label: concat
  method: concat
  dataset: aloi-10
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0c3603033fa31b5f a5b6a2e718c1da50 a8035d5f77243f5e 4f9c4de29b8c4b9d e0c581c18a2e0c3c
- label: concat
  method: concat
  dataset: aloi-10
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0e2fcb12ab25b808 146329aa345407ef c3e3c10702cbb3a2 2441005c83e70870 5077f603a607d60e
- label: concat
  method: concat
  dataset: aloi-10
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a8f1541fb4d2cfd7 9e617919da9051e9 996bc796f85279cd 217306b6b1b71a94 1a135779ea2eeb88
- label: concat
  method: concat
  dataset: handwritten
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ff5f4b1af22db749 ea3d719a77dfc982 2b4860d94f162b1e 42b9d363420548c3 e1bb8af7926ff91a
- label: concat
  method: concat
  dataset: handwritten
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7f11c0b8c5b39435 0ef6530ab5f98378 2362d4166fb441cd 43cf94b55bbd36be 6a91fcb47113d4a4
- label: concat
  method: concat
  dataset: handwritten
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ba23339b79aa3d3e 746321cae3e79c65 a694d553dc2777f3 06addfd9c65016f7 717f3adc105b8a3d
- label: concat
  method: concat
  dataset: landuse-21
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9d6eec0ae6301b6c cbc5a28e3e20bc9d 8c9392cad3f3998a 086c2f75f8431a86 d0233a59990d464c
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
    keys: 146f795fdfe1516b 508029ba1a60cab7 7b3e89415b694556 5fc78f4ae42e6236 20cd774ff305857a
- label: concat
  method: concat
  dataset: landuse-21
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9bbd647da1d67020 ebc5de48a42a7cf6 1f59b3ea552c7671 6c2f5a6ddffbfc72 770cd43004658947
- label: opimc
  method: opimc
  dataset: bbcsport
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8b3109ef475a797d 29d8e3d64cdb6e0c 4b25aea553acc63a 25d1ca7ce9d22d90 35e75ebb491a4866
- label: opimc
  method: opimc
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e974fd84c1bad3bb 53d344ae007719a3 4e7811b84ff1cb76 49e7c171557ec262 bdf9f8fd6352c68a
- label: opimc
  method: opimc
  dataset: bbcsport
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8b374d8e8455fd8c 55c8998f4ed1519a 8f7c9c309d9e942e 8f1a78bf4788812e 290231c1d574db03
- label: opimc
  method: opimc
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 07c194a1c209c1ed b9a3edd850412d51 8cc124762f7e6293 271c613ae0af019d d1f42889825f3e36
- label: opimc
  method: opimc
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1a2d14b24ba5f0ef aac9a30dd5684957 60a8b1b98fcfe668 58b5282a11e3ac01 e82d8be84190fbca
- label: opimc
  method: opimc
  dataset: 3sources
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5537f53af9d8b0fb 3e1ed403da50ec07 9dcc38c979d0a97d 869e9b00b35b96e0 df2bb9a4de5c2ec8
- label: opimc
  method: opimc
  dataset: webkb
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c259b9482f236bb0 9bdd997247a668e2 be5bee713383388e e55cb4a2e6b21082 09b6aded3572dd54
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
    keys: ec89c718bcd74cf7 b2176b8a05597f56 53419776421a5f28 b62dcc79e6d9ee2e 950df10d7040feef
- label: opimc
  method: opimc
  dataset: webkb
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 72b92de1ac0987bd 59d68d1e0b44cc20 4fc0c1fb1cd62fb4 554468d476fefa1d 734c540e293978e1
- label: opimc
  method: opimc
  dataset: msrc-v1
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0e2c17e649bd4221 f3c0b66955203460 51e105bc88b32eb4 86f18a6ec0515784 50c0c7e91d06b753
- label: opimc
  method: opimc
  dataset: msrc-v1
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7f59e66f6669503c 22d0df4ae38889a7 61fa62c8849b467b 709a4b7438e2a1e6 f333352acfb28108
- label: opimc
  method: opimc
  dataset: msrc-v1
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 36dcf6936c94664c 36ff0c575e0251a1 c86dc1a91c71b611 0805c6568ac8b81f de93aee300f075dc
- label: opimc
  method: opimc
  dataset: orl-descriptors
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9f3a6ee30fb434d4 9336cbbd5583c459 6f2025a47f3b92f8 93cec8e30fafe3fc 2cb8e98117bcaa93
- label: opimc
  method: opimc
  dataset: orl-descriptors
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 31010313fe5a8eed ffea6fd732e222c0 9d04ddf737f1a120 748f65a044bc5574 a10f0645708b2784
- label: opimc
  method: opimc
  dataset: orl-descriptors
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2e861524c0aba26d 133d56d33a708eaf 61d60343ddcfb803 b87e677b021ece46 fd19360cd63f36df
- label: opimc
  method: opimc
  dataset: ngs
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1af8ae32d8f515ad 57288da56021785a c2fb58812e83e09d 2b94b9d9c0d23c20 06646a027f3e314c
- label: opimc
  method: opimc
  dataset: ngs
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a0f8f301909e1f8e 7a0b4a53fac4d40a 156841d45811e701 d11f914d6cb23729 a52dc6be9a266db1
- label: opimc
  method: opimc
  dataset: ngs
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6b7787f72fc8bc95 7571b426bd40fac1 a4fe42d389629459 c9d75cd31f6a52c7 d1819aed41a00b31
- label: opimc
  method: opimc
  dataset: prokaryotic
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c2f07acda906ebd7 f67a759510e1438a db331d1dbdea82e0 c12cb8c0b6c819d7 3256ba77ad6fede5
- label: opimc
  method: opimc
  dataset: prokaryotic
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 34409d3afffb4742 da333b01a00f91e1 2aac0c8366abb997 9ab84f824a7fef05 b77e0e51203a974f
- label: opimc
  method: opimc
  dataset: prokaryotic
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f7541445cd12f103 d42e235ef230950d 4ade5df4c5aebdb8 98e8cb117a9bb40a 0baf32235e5d7fdf
- label: opimc
  method: opimc
  dataset: cub
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2bbf76464e7ac4e5 b9653faf66fd193a c962dc9a07a5cffe 3dd2bc7f1d2c7300 029db725a7456d2d
- label: opimc
  method: opimc
  dataset: cub
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: bab02f9d538c2656 8e657b99f1408c56 097498b1e824e7cf 9f6ff2fc0a7f8fda eeeab25907585dae
- label: opimc
  method: opimc
  dataset: cub
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1db4a4edcc2421fe 053e7fc03dc24a9c c5e55718f2415e61 8cc0f6ba8e28acb4 3561d0ac4fa9755c
- label: opimc
  method: opimc
  dataset: yaleb-10
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0a03ce27dd538cdf cabb3a5ff0db008a 391904069b4c655f acfb830937045a3e a1d76ce1f578940a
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
    keys: f7ae74605073c6a8 6bc8c5f61c668c47 0ad28feb5af1c88a 924faad0d081abcb 075db11d6934dca9
- label: opimc
  method: opimc
  dataset: yaleb-10
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: fa030764e3712953 24560c6adb82206d d7df9e9c59f18351 faab53d17b026d03 11a776e27d94dd41
- label: opimc
  method: opimc
  dataset: aloi-10
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a88f1a2d0888c2b8 ca53a7cce1904829 d6e641dc649f06a1 26060cce1996883e 3957897cd816bb7f
- label: opimc
  method: opimc
  dataset: aloi-10
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0b2e17fcec1c24e3 5eb2d6db530db1e5 c1584f626c1c06f5 d4daca57ba8132e1 d1ce1690dbfe72c3
- label: opimc
  method: opimc
  dataset: aloi-10
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c0ae7aef5b26a2ca 5d7a1029c0174d32 c235e6b838d7eba8 5fe8b8f667e9d92a f6b42a16edcfe494
- label: opimc
  method: opimc
  dataset: handwritten
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f91043264c773c07 c122014d626fddd4 fcff886b54041af5 44d11089f1292bae c1a7f61ca2a40c87
- label: opimc
  method: opimc
  dataset: handwritten
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8818418addc328c8 9ebc3d302fb94086 bd847a739707e68b 6d0757064b3957f0 fa1c7e6e89d6bb31
- label: opimc
  method: opimc
  dataset: handwritten
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: be60a2b841b96e54 c0ca3d8d05ecf595 af9e97646da3e9ad 13597a1f4743c1a9 78c6c888ed054897
- label: opimc
  method: opimc
  dataset: landuse-21
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ec130ba1e146591f 4a82c1f0a74da046 ee9fc6eb7a164b0d 285e21118809e42f fc420100b4338a84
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
    keys: 1349c470594ee8e2 6d9c38891acd4d62 bb600a6f33968e8e dabfe9f9706127ea 31ffb3cbf1c0e1e6
- label: opimc
  method: opimc
  dataset: landuse-21
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: d9c02d980324ee9e e9d5014a1ba74871 c0123116d116223f c0c617bfeccf0b66 440aad17f71defe3
- label: pic
  method: pic
  dataset: bbcsport
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3f17056ca8bcb4af 89c49bd081b3bd22 c24fe5926abc180c 9445e69f35635db2 79a2227da229e9ab
- label: pic
  method: pic
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 38d887f02710204a 1de123266f2360c3 8df36e5d762719ed 9fc2a984ffdbec3b 13f62c824f23857b
- label: pic
  method: pic
  dataset: bbcsport
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: b8a2dd37090d1dc6 b0beb2e60bdf25bb 791338ddea5b6f9c 9372d0674e081b4c be0299f5446f95cb
- label: pic
  method: pic
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 687b6cbad5c74c0c 6d9f203e39253ff1 7707189e99a37265 63da5ebd86f170ea 6e23551f9715653a
- label: pic
  method: pic
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7a5a0ca4abcbc5ce 9bb468e749bbfd51 e75884dd17396820 686250460d0a0c4b e167e853fe3e2f61
- label: pic
  method: pic
  dataset: 3sources
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 37684ad74d404407 f6d3331455b63ce6 973f08377a33e349 8d3d665bff6e7cec 0c7c79837264ee99
- label: pic
  method: pic
  dataset: webkb
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a5416d3b97193f32 c23c019818aff395 33d80a70c3116060 077f6ee06e50e418 e86c0954e2cc1c6b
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
    keys: d6b00d9a6e67a910 162d74e778281529 c5329a8aff24d2c9 f8627affc0ea526f 89d24e7ddb8e10fe
- label: pic
  method: pic
  dataset: webkb
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: d73bc7d0d4220276 f8b028035d0626ef c81c0e630a9f1e4b fb09d263d20a88f5 8a9ae93cca38f1e4
- label: pic
  method: pic
  dataset: msrc-v1
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 38283c778f013f3d 27a8258a7193b101 da916a846b369eae bcd6a0376e1e0554 00683aec1271b757
- label: pic
  method: pic
  dataset: msrc-v1
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f845fd35d584bf46 4c710483002b4085 acd203f62196053a addf97c16813ad05 77016ead6e159a00
- label: pic
  method: pic
  dataset: msrc-v1
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: cb9d39de4ff9def0 85f4b6aba6561fca 613d262ed05a8427 c95c6e27e63ce0e1 dce62cdc4f1d8e03
- label: pic
  method: pic
  dataset: orl-descriptors
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1962420938ea9e34 5e5ff40691908d5d c8bb832d0a7f565a ad021a99266cab98 5edc4475e4742313
- label: pic
  method: pic
  dataset: orl-descriptors
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 71c32b17f1048083 3cdd049677708ab4 a943a3aefc39254d 6759c8bd177ce4f0 859833de53f81f68
- label: pic
  method: pic
  dataset: orl-descriptors
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 632ec5a3c823dbdc b949608b4f8786f6 76def54b2f903d7b 4a68822442a5faf3 9d7813b874aa9b90
- label: pic
  method: pic
  dataset: ngs
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a6a16db8e24551bd 5ec5ddf3fed16f42 bc9901b6d0ffb419 1d22c20129f85e65 66efb5b7cc4891cc
- label: pic
  method: pic
  dataset: ngs
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7ad9fcf75175eb14 9eda2c16a92a4997 13b7d2029b059946 feb21e8c7e82743b 804317d0f52cbce8
- label: pic
  method: pic
  dataset: ngs
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 53c23b32ab377622 764422989d5c348d fcb444444e4af21a fce6f481c732f0ce e3f60ae61c2f3b6f
- label: pic
  method: pic
  dataset: prokaryotic
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2625f05809b36538 299d0ba339fde80b a96d1ce20131d7e9 4657472be233fecd 5b9808c8819524ef
- label: pic
  method: pic
  dataset: prokaryotic
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1d9817bdeff85673 ba386ba49d98aefb 34625abf2472ae7b 782b215faf2a57f3 b3e407dcfc8b381a
- label: pic
  method: pic
  dataset: prokaryotic
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e95b3463296f191f b43342886f1c7619 0f71eae63dc74a4e 00909fc36b4127e6 072ee19640dd9a44
- label: pic
  method: pic
  dataset: cub
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 98b3458ee6897515 fff18f3f2c88ba3b 41ec8c74714416cb 13f02c48cfe81ce5 028ec00ddfe38191
- label: pic
  method: pic
  dataset: cub
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1f0ccc5804ca88e7 0cda2b5fc7d48487 a9702442add2d528 58fec3fe430771e5 80a3ccf2af30e806
- label: pic
  method: pic
  dataset: cub
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 848c83fcdacf6906 81f4c7d39bd0b680 db8d3c2cb5d71123 9251b41bad27cca1 19f4b9a7327d5e21
- label: pic
  method: pic
  dataset: yaleb-10
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 21972df4683854a4 5859eed284dbbeec 54f030232f3d5630 c90f2ef399ec1aff 1dee80bbeb06b726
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
    keys: 82bce417b3364cdf a73953590c002334 614f3e031db5cbd7 32dac21fd1216efe f31c96a8bc61e649
- label: pic
  method: pic
  dataset: yaleb-10
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5e24466d9159a866 2192284110d2e59a bdba2a9a74d745fa ad4a07947fb18c7d bba5cb0ccf017718
- label: pic
  method: pic
  dataset: aloi-10
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 4f66126343fa4d55 73a51a059c763bee fa3a198a397c967e 72e5eee647861643 9f501e3a530b5df7
- label: pic
  method: pic
  dataset: aloi-10
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 768a5ff10becc9f5 54a859e6d6cb9592 3cf76c91642508c9 2c23944ef2f8f226 754cb8c3e9af4d7d
- label: pic
  method: pic
  dataset: aloi-10
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: bc5f54739d88d464 f5f07c5dfa9e278c c7078a89b8dde909 7cf5b4359224134b 615256ad5187a605
- label: pic
  method: pic
  dataset: handwritten
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0f5003a395ebe0de cffe3026c5b05087 b9a9eedfc27384d0 8ea28a6be36dc793 5def98bb243065e1
- label: pic
  method: pic
  dataset: handwritten
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: b9dc55f1a607ad71 0b5f4078e4fc9880 f02eb753f0853325 f92dd477d3830fed 1f9ee9ce94502c58
- label: pic
  method: pic
  dataset: handwritten
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c6f95b92da97bd97 2c5bb29efa3c376d 7600b311a0cbd3f3 9a85925a9579e307 5701f50fdfcb6774
- label: pic
  method: pic
  dataset: landuse-21
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9469ebdaf8f93372 dde94383a2875bce 567d73d27ada3ef5 c8f7c440105537c9 85c604e8ba879787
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
    keys: 3c414a2f9d946b44 cc388bd1da4b5a9d c47d392743b6305f 3f357de80b907043 1e74fa414bc7bec8
- label: pic
  method: pic
  dataset: landuse-21
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7ed503c1bcbe0578 d2ce1fa5f60205d9 96c55e23468e2573 13f3d67b013ce737 eba941e0f15d7a06
- label: nemo
  method: nemo
  dataset: bbcsport
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e4aad5ad340ab0fa a2275f4eede7d960 e64b8bd41e0b3ad3 2d3dd826fb0c2fad 196dbd483dfb7b54
- label: nemo
  method: nemo
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1f51ee59ff02e63b 062c3d00bef2542d e6b360d149df022f 2ed8df180b3b0836 2c75f234633377ee
- label: nemo
  method: nemo
  dataset: bbcsport
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 34b3f20b1633c0bc 1bb3b9f54ee641d2 d65886b7bd8899fb 9921681a363c23ee b1ce3d90839e6613
- label: nemo
  method: nemo
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 992ac98a2df09fdd 5f3cd2e5378dd589 914119435a9b5f43 b89e045a172a0673 89b8085ac4ee4115
- label: nemo
  method: nemo
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 84fd692655a0e95b 6dbdbb1323f62e47 bec170b3741d6b0f 66cefcb70728e126 80093ddc6a51c967
- label: nemo
  method: nemo
  dataset: 3sources
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c4edb8abd689be5c 964101e8b743ca52 66271cca8c337f81 ffc9a8180c7d4560 76c295e0b1d510ef
- label: nemo
  method: nemo
  dataset: webkb
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ac316e7ba5e6cf42 0c5a6769658f6cc7 f198776dd54dffe2 9f429f26f9e8ff2e 5d8ec89a1e722ee3
- label: nemo
  method: nemo
  dataset: webkb
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c9d7bdf20d2f22c3 fe687c6b5cc037d1 d720517d1a9cbb72 910536d77ef5017f 1b8aa5c866e1d511
- label: nemo
  method: nemo
  dataset: webkb
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 93f38f8e8baddf0c 97bfc099f45dad1e e88d88e1dcb1d2bc 27b823fc074a0c09 df38f5240dcfb302
- label: nemo
  method: nemo
  dataset: msrc-v1
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 201fc8e87595b241 1c886c1fbb76e2f9 3024cffc4e786ea9 52af9edce9de82a0 c0bff09a96a9f78c
- label: nemo
  method: nemo
  dataset: msrc-v1
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6b193d0cefa07193 7146bb689d770991 36ef8ac8a6538c3c 70cc36b6e86f008c 50cb25496504ea73
- label: nemo
  method: nemo
  dataset: msrc-v1
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9f4868cb8686f4bb 2d59914779a16fbe 3cdbc11a24629f1f e8ce4b61efdbee01 07aff739b808a1b1
- label: nemo
  method: nemo
  dataset: orl-descriptors
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6230dc6359186ab1 48e08216fa790924 f7f865b281def0f2 32eb2a69d315fce4 b4d27e4dc83b6e38
- label: nemo
  method: nemo
  dataset: orl-descriptors
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 391ca2a210252fa2 cb1d5eb258a598a1 dc7ab14b7b031708 c95ea1e5fec7496d 93586dfbdc1cef93
- label: nemo
  method: nemo
  dataset: orl-descriptors
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0d77238c53a9f70b 255d918df03aaaf2 db38e5f52cd65611 aeb629d8803b9df4 001b9b4ff9757f7d
- label: nemo
  method: nemo
  dataset: ngs
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 21adc2d8ded2ebfe e5a1017a9d84b859 1b43af45690f7b61 e89097ca20129189 badafa605dd60149
- label: nemo
  method: nemo
  dataset: ngs
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2f4ebf4c4d89ea6c b5902135cf19db7b 457620aa07d51439 8884f6b37bb618bc 9cfbb3b8e9ae20da
- label: nemo
  method: nemo
  dataset: ngs
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: d7a5d8f1e6722453 41c5a94e02d6556e 52eca59a091deb92 3db633b1fbdb44f5 1e88e03e485e6d1a
- label: nemo
  method: nemo
  dataset: prokaryotic
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: cfaab0e209747991 a5ac5cfd3b7a2f9a bc8698f2aa72e9e4 390a47157620507e 99ddacf4306fd90b
- label: nemo
  method: nemo
  dataset: prokaryotic
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: fe3718854fa30e11 5eaa0ac640005f6e 703edfd69c1a42f1 0204f8d602c74e5b 484aec434b399d4b
- label: nemo
  method: nemo
  dataset: prokaryotic
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: dbec45b9470902ba 94e6ed94f075e14e bc38b5b6db0359fe 4ee10fef0bfa6ce3 1737fb3c0fc6bbec
- label: nemo
  method: nemo
  dataset: cub
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 31a03143d834de3b 20c1c96bb3493436 d7ecfd41a7380295 134b1bfefedabe0f 16624de861b2ecae
- label: nemo
  method: nemo
  dataset: cub
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1be119f127a91189 b8b6d2cc3aa63b88 271b11249cfbaab9 9b621736f4b39db6 7f00c75ed1c29eb0
- label: nemo
  method: nemo
  dataset: cub
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 46a4bad737005b63 5df7c5fcb252f252 491784cfd1f405ed 995919621719a118 3e526079090e5020
- label: nemo
  method: nemo
  dataset: yaleb-10
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c14c2670e8102a1e 9e7da818580108f4 0450aaa51b844bd9 2898e5cbb672f147 0380e93c2f6dddf0
- label: nemo
  method: nemo
  dataset: yaleb-10
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: b1a62054a4c25b1f 9d7e8a48b4999895 35bcdddd91ccca63 573aad1b89ef3471 fa716023842764bb
- label: nemo
  method: nemo
  dataset: yaleb-10
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3c8a47ebcfbc7c0a ad41006124cc2bef 7184da2101762b06 1f1e44acd05afec6 dd6aa875cc8a6c31
- label: nemo
  method: nemo
  dataset: aloi-10
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9f1f2f0034b381ac 35fae1214b8af6b3 e5ea813cfe98c934 e24c5a74d209aabb e850a72a51c702a7
- label: nemo
  method: nemo
  dataset: aloi-10
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 71a85988925634e2 a3a84f2246746c80 6ca7a57bb6eb4fe6 92f56dcdb2aaa1b2 3a5e87a3c6df754b
- label: nemo
  method: nemo
  dataset: aloi-10
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 84cbbad34216bd21 7ed195ee1460318f 440aea0f0ad99d51 5e877b359726109f 97a7fafa6df4f921
- label: nemo
  method: nemo
  dataset: handwritten
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c13cc782b898738b e643b70963c6d7af e4c1736942fdd5d5 47a6a40c2527eaab 28b4e94088220bc7
- label: nemo
  method: nemo
  dataset: handwritten
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: b64204f513a08221 3864785f8753fe87 6c84572368d73275 3adf3c7f0b009381 3a509aa707a72ef5
- label: nemo
  method: nemo
  dataset: handwritten
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a1062d781252346e fcadac20bc6f65d9 ffc2c3e612c7dd71 06ee2196dde55a7f 5944b69321a4baaf
- label: nemo
  method: nemo
  dataset: landuse-21
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 151bb42ed43d15e0 405d46e6fb811367 988b761f0a0e6f47 c45c9996d7a1e348 ed2b5fb6074fc03c
- label: nemo
  method: nemo
  dataset: landuse-21
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: db7210061b95263e ea5635fd79fe1ef6 c5d89bbbf387753d 516ec75fff923aa4 ecd09cee60da7886
- label: nemo
  method: nemo
  dataset: landuse-21
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 587780b007601c70 c5c00ec53d34ae62 17043eb8de230d8a 29616a15cf7006f9 58bce09f958c1895
- label: pimvc
  method: pimvc
  dataset: bbcsport
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 65fd5da5cf654782 28cca38ccdc9b0ba 63bb93d3b8f482f9 f539b4d35edfb76a 5c3204ac75065fce
- label: pimvc
  method: pimvc
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ede46225a2a99690 a3fa9f2d809e9e86 6e54b049d631c1dc 79e247128f89eb2e c1cda47d9903113b
- label: pimvc
  method: pimvc
  dataset: bbcsport
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 829f76a9b9ab0257 f0f32819275a88fa 80b8133dd5c58fe7 df9469dbb05bf5b9 edb636a0790cbc2a
- label: pimvc
  method: pimvc
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7a9191088e4a5a49 cace9400fc14c496 835b57e81e79fedd 4b8dbb41809dcd14 5aa1debf465cb3ee
- label: pimvc
  method: pimvc
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0b64ec451d861229 b1b5623352432f21 38ea0e5a7afb53f9 58d465224e25dbea dc6bb105d334448b
- label: pimvc
  method: pimvc
  dataset: 3sources
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6cd9305b25b058d4 ade18f899fba0033 0a9e21daeca8cef1 f317ac8db66ad0b6 dd5b8a824faddc73
- label: pimvc
  method: pimvc
  dataset: webkb
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c37afc488febe531 6d8a55a0fd416ad4 7b50f9d28cbc1c52 a4ff741b09476694 c56c1582a797ffc2
- label: pimvc
  method: pimvc
  dataset: webkb
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ece945746d8c4abb eb59e885e25cc179 c9119758b6e9b328 6fbee8902d47bc51 ab4dcba5fc472fc5
- label: pimvc
  method: pimvc
  dataset: webkb
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: bb1889fa8e672fc3 d7a19c83c38d8e7a 1727f5a73d601824 f9a5fd84a043442f 7a3b77d6315d7bbe
- label: pimvc
  method: pimvc
  dataset: msrc-v1
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e406e9674852e784 10dbe003f87d0652 e0c2ee1d9c1e6473 47dc9562b58c6a62 baa1d1e023784428
- label: pimvc
  method: pimvc
  dataset: msrc-v1
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7a833a38d6a352a9 791bdd2a69a672b7 383bcd5025bfc70f ccf369c127ea4fa5 7830f36045fd3318
- label: pimvc
  method: pimvc
  dataset: msrc-v1
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 24ab92f320fbd598 90af3443ac620622 d3c6d5988ff255c5 551174e1417e5ce8 74de45d8feb2c8ba
- label: pimvc
  method: pimvc
  dataset: orl-descriptors
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: af6dd6cb8ef793d1 31170dcfa805871c 8d4215f023555581 682d1d14f72b8060 871cfe8c2f206469
- label: pimvc
  method: pimvc
  dataset: orl-descriptors
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 819cd278c6c7e98f 4ed86c2cb513d09a 9002f0c9563415e8 e4aa94cb4558fa12 ac66b5fc9e338d91
- label: pimvc
  method: pimvc
  dataset: orl-descriptors
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6d143773bd83ba4d cd1570e17b574403 4e899147a7850d78 904f808ffa0f534d b064054441447f3f
- label: pimvc
  method: pimvc
  dataset: ngs
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: de84558a347358c1 603574960e600a8c 90e92887643bacdb 8b19a0925465d010 48004ae3a1b76bf6
- label: pimvc
  method: pimvc
  dataset: ngs
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: d89e07728c9f2348 0fae1e0c00b8b7a6 84c8dcc91642288a 6ff35296523a33d3 25b00e65992edbcc
- label: pimvc
  method: pimvc
  dataset: ngs
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a8305eeb87ae3f78 d4f36d205ddfc96a 49b81258e52be90c 374c4dfb65c92989 0e989669a3a24198
- label: pimvc
  method: pimvc
  dataset: prokaryotic
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a3b4e53ac304c6f1 6093236636ad6416 b4eec8fada6375f0 428408b3cd71da08 04ac7359b3aa07ed
- label: pimvc
  method: pimvc
  dataset: prokaryotic
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f822723ad59c81f4 8532e990bb39c2ba 514ee7c48d0ede49 24c0731b0cc86254 52b2e89f3b5f7caa
- label: pimvc
  method: pimvc
  dataset: prokaryotic
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 72541c0180dbd336 48020f83f8aad291 84b7d10e9a657bfe f05962e8f5932762 85488eb58a6b2f35
- label: pimvc
  method: pimvc
  dataset: cub
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 48bba6fed6ec311d 1bcb7ce38aaf4b0a c325773db47e6d88 3758e51ff9d3d7b4 b0d3a383535c6fa6
- label: pimvc
  method: pimvc
  dataset: cub
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f9376be2023bac11 484d7f784551433b 5f81ca8861d1e827 eaeadf778ac0d963 bc8124cdf8671db3
- label: pimvc
  method: pimvc
  dataset: cub
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6785a6ad412bb5af 222da106de501ad6 ebee247b9ae60aef 2c18ef4039e61d4c 5070fc74b6437e31
- label: pimvc
  method: pimvc
  dataset: yaleb-10
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6b58d92fc821797c 31ceea5681145dfc e23dd2f3b3766416 525512b609b905b6 d295b4170af83f70
- label: pimvc
  method: pimvc
  dataset: yaleb-10
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 95e6019f3086eda9 32309af74cab968e c8654267b4fbb586 b619ba33d86bd1c8 e176e5d7f63b76bb
- label: pimvc
  method: pimvc
  dataset: yaleb-10
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0362cb16f82c0fde bf059f26e76d1a87 9ba69243e5a56809 59fea732f2aca871 deaf1ee1ec8f71dc
- label: pimvc
  method: pimvc
  dataset: aloi-10
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c0015caea30803d9 1152fa2d2897fd43 a0c19f1e0f184d83 c9ba87270dd23c3b a3691fb02642eaa6
- label: pimvc
  method: pimvc
  dataset: aloi-10
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 29fdd259b507a792 0b876dbd7c5f5e48 8612f6a0a120024a 29809d705d12eea5 315c5fc0d20d3532
- label: pimvc
  method: pimvc
  dataset: aloi-10
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e9736f3e3773f5e1 ca983d5772e5eb35 28e4ca919dd7287f c8f0818f139bfabf 04f0c0237e7b2910
- label: pimvc
  method: pimvc
  dataset: handwritten
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c970d2a8d105e679 86790de8059531a9 96a0945693cb9172 fbde5d5dc391877d d52faeb355e607ef
- label: pimvc
  method: pimvc
  dataset: handwritten
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f3230f5be638506b f6bfd19c33baa37a b312d357480b2b63 12b62fa2f62f1a19 64cb86d34c93a381
- label: pimvc
  method: pimvc
  dataset: handwritten
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 61c284e8e6a381c9 3786f95c087266af a05aa4acdcaefced 9108aeb261fa2442 596c27848d3e3cf8
- label: pimvc
  method: pimvc
  dataset: landuse-21
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 40b8537d07c1ab41 d4fe6fa2d0308eaa 0936b398722c96ef 15ad17d3edafcfb1 dff5b8e100050bb8
- label: pimvc
  method: pimvc
  dataset: landuse-21
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: dec4a207d6ff71b9 413c0e28d8850859 47ba26f5c236f4fe 9d7bdb6cc9791159 c294c487900eef37
- label: pimvc
  method: pimvc
  dataset: landuse-21
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1fff94a68988d843 658ae79ab784bb69 593e197f0de20008 73d128af9e9ef4d9 892a97adad348e77
- label: imvc-cbg
  method: imvc-cbg
  dataset: bbcsport
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 17243c8f3c753df3 a539d39c927a61cb b95611f79223fd6f ae4ebadcc10019c0 00e2f92fcd9adb05
- label: imvc-cbg
  method: imvc-cbg
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f8dc55c9c090384b b989e36826a58d28 d8cf093474eb1f77 1b29841682aa4037 c373282f0681b1d6
- label: imvc-cbg
  method: imvc-cbg
  dataset: bbcsport
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7f5eee46ec1b9355 9a34ad59f20e3e3f 867e7aacf13685dc 1249f9eb64b35959 08002831603cd43d
- label: imvc-cbg
  method: imvc-cbg
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: d1288cc624e39cc1 b018a979778285aa 06a08ec57f2f51a0 0f7cf495eaffbccf b2964afbd9f77133
- label: imvc-cbg
  method: imvc-cbg
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0d9c58e557359d32 010030aac1a4fc95 2aba88723b4cc455 a9a4b93f6ccece87 e02bb4215b9cb7fe
- label: imvc-cbg
  method: imvc-cbg
  dataset: 3sources
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 84709f59d7768028 11e1493596ef3209 0fbe7aa6bb69ea7b 353517835b02b0c6 48a13bdf9a07ed2e
- label: imvc-cbg
  method: imvc-cbg
  dataset: webkb
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: efa17ee2a2331b29 53d07fc6c82dcb99 de7d5e13020c72e6 774805f6652d3835 bef0df899ad3649e
- label: imvc-cbg
  method: imvc-cbg
  dataset: webkb
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5035dd060488ab42 2cd702e6be1173b8 6ce6694ff120c428 2468ec8946e6cd4f 51673255af089f0e
- label: imvc-cbg
  method: imvc-cbg
  dataset: webkb
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ae5aa065bc9dd749 2ca6763a557c3217 798e3bb78dab5c39 7882d5b0e09a389a f398147e4196a561
- label: imvc-cbg
  method: imvc-cbg
  dataset: msrc-v1
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7462751378c2d66b 03262e7db84ef853 54197bea44fe9b92 ee0a9fb6039b2d69 a06e060014a76e24
- label: imvc-cbg
  method: imvc-cbg
  dataset: msrc-v1
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0e4664e2035cc602 bdb8d20b3e40612d 6c00479319ad4332 d1ae35f5953c0dca 0211e11be2006e4a
- label: imvc-cbg
  method: imvc-cbg
  dataset: msrc-v1
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 166a754670f7f976 5e6460e3055c9a1e ef9f0b620c9bbd19 46de6e7224ceb871 3effac8198542f63
- label: imvc-cbg
  method: imvc-cbg
  dataset: orl-descriptors
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3934c1a540a11fb0 63aa8c6f13a3bbd2 718475f3b9eef964 ab9612a6d2f3fab3 b0576a426a9f0178
- label: imvc-cbg
  method: imvc-cbg
  dataset: orl-descriptors
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f8306376170fd20f 5ce52b04938492b1 fe6f3ca0593d8c1b 201c67b3904d6d54 067990602d9c6560
- label: imvc-cbg
  method: imvc-cbg
  dataset: orl-descriptors
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: efabc1434ed7e690 935251b7ec91e32a 88e6ee6bf00b29f3 9001dbd589956491 3c52155c50592923
- label: imvc-cbg
  method: imvc-cbg
  dataset: ngs
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9bbd60940a70448a 99137b5465347cb0 537d835d87a15754 ecdec7125bf12589 051b37224f003f99
- label: imvc-cbg
  method: imvc-cbg
  dataset: ngs
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 06b1b6565a9976a7 d036512214c8c598 8f8fde6c70d845ea 3a8b9ed132de55f6 3c8cbb66bd634e23
- label: imvc-cbg
  method: imvc-cbg
  dataset: ngs
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 06ef8a521b80f84d a72460f3ec526b8e d3f6a4cf24ccef21 6de97d4c236da191 f88c83637a712f59
- label: imvc-cbg
  method: imvc-cbg
  dataset: prokaryotic
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: deaffb2f26615a25 4984bd06d39b03e6 4ce2ae925a22fe27 3ff0f359c625179a 59c24d4042be6d50
- label: imvc-cbg
  method: imvc-cbg
  dataset: prokaryotic
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 407d5350a030c5c8 c706138a1de0cf80 e4fa671b251e0d14 aaec06423674993e a5fc23820dda19ee
- label: imvc-cbg
  method: imvc-cbg
  dataset: prokaryotic
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: bce5e381abdcf6a4 fc60828b94b8d243 537fda003ee475f1 840561c6bea18381 4633240c5525700c
- label: imvc-cbg
  method: imvc-cbg
  dataset: cub
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0b08b553ab4cfb8a 8995018121ffe99a c3fa5d694e6aefac 341e99094ad49ece e01b75aa04109854
- label: imvc-cbg
  method: imvc-cbg
  dataset: cub
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7f60f63a700b6d46 95066e59c55f1090 8ddf6258c1265f5e 4860f3935e66066f 0469864004e649e8
- label: imvc-cbg
  method: imvc-cbg
  dataset: cub
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: b67b6ef8a87d6ad2 1bbfe02d409b0430 1ac6f7f4f7f55a47 9297c61c7e54da0c 19f0af3b595435a2
- label: imvc-cbg
  method: imvc-cbg
  dataset: yaleb-10
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 40dbc9783b369ec2 04995eba43399908 3169dc70c3722398 0e186d5f9b0dc335 ca3fee229e5574ae
- label: imvc-cbg
  method: imvc-cbg
  dataset: yaleb-10
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9bc70e0915a19322 95a2dea0ba6b1af9 f33ecc499e5a56a7 66c3581f84ee5e61 85dfdb5813a7bf76
- label: imvc-cbg
  method: imvc-cbg
  dataset: yaleb-10
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6e6c2d4b04b2c116 88a06e52479e3bdd 03422c5f638b61e5 399dc3c25dffcd45 357b4f080cdd182d
- label: imvc-cbg
  method: imvc-cbg
  dataset: aloi-10
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 273e9bd4975a0fa4 2711178c46d95035 9770585e860e99b1 2da58b46ca389da4 1da5c61805ba82aa
- label: imvc-cbg
  method: imvc-cbg
  dataset: aloi-10
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 64243043ab61c059 063fc1728ea87f98 7ed032bf33bf6608 50e0e1e49ae595c7 d62ae761994c99e1
- label: imvc-cbg
  method: imvc-cbg
  dataset: aloi-10
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9ec9f5739db9146a b1b7d09231b2813a e3c408e6b8f6d65c 1e64f7ac5476a2e3 201d1762f89a1628
- label: imvc-cbg
  method: imvc-cbg
  dataset: handwritten
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 48573151d5f781a3 db4132a7d36cbea4 22b128ad2bb3eaf8 c15c915dd7d23c7d 5eb2c723667f4978
- label: imvc-cbg
  method: imvc-cbg
  dataset: handwritten
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3adbc877ea6c40f7 f478c52d7f4c8efe 9f82ab078de3db3d 1bd0c85825d19c5c 3cfeaf7ea05153ae
- label: imvc-cbg
  method: imvc-cbg
  dataset: handwritten
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ac22c1c47b274e92 ce867f5aa4ea2af3 4408625e2ad804d7 1ffe2689c8eb71bf be819ca5fb6d6d8c
- label: imvc-cbg
  method: imvc-cbg
  dataset: landuse-21
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0b5d19fc0ac42373 76a576348adc2193 ef6ceb2d11a087f6 b00ca09f2c9ca23a 6e82c8f95a6bed49
- label: imvc-cbg
  method: imvc-cbg
  dataset: landuse-21
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1d1a9376d36751a6 f8a8a6039a40fac2 6c0cb97549002d8c 074621ddfe19a962 2fdbee4584fef53a
- label: imvc-cbg
  method: imvc-cbg
  dataset: landuse-21
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 187f6656a588195d df20c178ad39957d ca5af470c7ca0b3b 120c708087bb91d4 41bb3a6c65d4970e
- label: simvc-sa
  method: simvc-sa
  dataset: bbcsport
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7c5a037c955f0b0e 5cd3e54d6cdff3d9 1cc09339ec1458f5 dcdb2f9d64d85a33 563884c78087a14e
- label: simvc-sa
  method: simvc-sa
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 28d4d6ec5b2d69f1 f1a1b3f3e50fc3e9 b70992c6a313f18e aab274c8091604c9 daaf058b14a0f14a
- label: simvc-sa
  method: simvc-sa
  dataset: bbcsport
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 97de43e071a1fa1e 8e6ccbe885a0ea44 b7874ea3b5aa2bbf 25ad5d4d316537b1 833ee2267a554555
- label: simvc-sa
  method: simvc-sa
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 976e0c6c19225164 98ac74005a5da935 bf3ca82399e22cfd e2f2d29f4164ef73 128ffd7b692935d2
- label: simvc-sa
  method: simvc-sa
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2ba35105fba445c1 ae2c47441debe1f3 ecd1ba05fcb0345e 8338a4a5d94a5c3c 2124d2a6d705046c
- label: simvc-sa
  method: simvc-sa
  dataset: 3sources
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5d739acd9aadf103 98354b78d8df377c 6f6f46046acfd352 1f92d03dc92f1ead 12ed8f139164d23a
- label: simvc-sa
  method: simvc-sa
  dataset: webkb
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a4a4cc368649b6f3 816ea8201c262803 555eddc770f43878 d2dba4c5e65e7fc3 41adcc36e5184c3a
- label: simvc-sa
  method: simvc-sa
  dataset: webkb
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 22b7a8e83036efd1 0559aa1454b33f76 c6abfaba09bbe52d e558bbc2e12658c9 7e58408fd6c751ed
- label: simvc-sa
  method: simvc-sa
  dataset: webkb
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ac3892cf3652a69f f5b75d5c415a98f5 da1e7077a78a60d5 4bbac36b177652ad 7414a2548ffe57b0
- label: simvc-sa
  method: simvc-sa
  dataset: msrc-v1
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 804d1eef4aba70b1 1811236681dae52f e4057c41c5cf9c1b 9f7e308478aeb7aa 479777a21a05acad
- label: simvc-sa
  method: simvc-sa
  dataset: msrc-v1
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e50d0c1eb5a8ea5e dbee04d882492ed4 c380bb83b0b3e8f2 5f2f7236a3345a14 8a84310b93be242f
- label: simvc-sa
  method: simvc-sa
  dataset: msrc-v1
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 4855c0f342eb4203 86a14f5ed0900772 6bd752ab479d6bfc cc5e7d8bb1a37d9b 110f68fc92562154
- label: simvc-sa
  method: simvc-sa
  dataset: orl-descriptors
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: eded8e01fb5edc52 8ee4b4dc94a493f2 cf6ff03ce4d9d775 7c98eb4d6bff6e0f c48b42398b24ab13
- label: simvc-sa
  method: simvc-sa
  dataset: orl-descriptors
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: cf48808870080c39 1d1693bf9fbd7531 904948175d3bd9da 273370193089261b 917501b3042d63be
- label: simvc-sa
  method: simvc-sa
  dataset: orl-descriptors
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a7e06fd3499a49aa 2ec8320137dcdd7b 991488ab1d135d01 8a67253ac91198d7 89648237ff48c915
- label: simvc-sa
  method: simvc-sa
  dataset: ngs
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ec0df1d255a75994 49284f9b8b7a92e2 9f53e54d70ccaabb 93d6b289b2529fac ef577ca25ac5d870
- label: simvc-sa
  method: simvc-sa
  dataset: ngs
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: d11d1ff596e1cb7f c6567a1abae123da e84fa296240b1690 e7476ac8cbcab751 b870a85dc5dbd5b2
- label: simvc-sa
  method: simvc-sa
  dataset: ngs
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3dd13f78f3826998 a2717308e4ae911f fd9d2c53b7b4d397 bcc703e78aba817b 559b1b1f42510b66
- label: simvc-sa
  method: simvc-sa
  dataset: prokaryotic
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 542f3ae2499bf94c e0c53625b640f350 c465dcfff750f81c 862a4006da737190 71d49da016544d26
- label: simvc-sa
  method: simvc-sa
  dataset: prokaryotic
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6e4e22832f11d1d4 aaaffe0e75265cd1 e1d21cd3ed899b1f d2b8794a020c6c23 f5bc858c184e223f
- label: simvc-sa
  method: simvc-sa
  dataset: prokaryotic
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3ad16666c2ba4221 12ff41187040e7b2 68a890be14ee2683 e1743bf8ed0fbc18 b41ca5c631de57d7
- label: simvc-sa
  method: simvc-sa
  dataset: cub
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8ec1ee564bd964f6 7ad60b2275106dd4 3b1b6ba3f32841a0 0c1af8b3f6bc98c4 515411d3cbd3fc7e
- label: simvc-sa
  method: simvc-sa
  dataset: cub
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 40d6d8c0c8abafff c17716b8d708dd71 4d33e4ef2f346028 684eb81d9334a8e7 cdc4d0be3d4b0bbe
- label: simvc-sa
  method: simvc-sa
  dataset: cub
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 739bb2f018e20527 f324f61bf2907912 6f9dc83460444e9e a5086aa188d66817 bb1d7d8f0e5e4978
- label: simvc-sa
  method: simvc-sa
  dataset: yaleb-10
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5aa6a7efcc941484 a1668ea6ee4430b9 25e195974a9ac3fe 311a729a3f46d9c0 affa1f12f3069c6c
- label: simvc-sa
  method: simvc-sa
  dataset: yaleb-10
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e79b4e7dc3730406 25820e19e87892fc 6b2a163aa1cd83fe 5d7581796ebaa536 b75b2f640d75b931
- label: simvc-sa
  method: simvc-sa
  dataset: yaleb-10
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f18a9a18ca85c9ef bf277cafa5b6768b 00acca06d37cf211 8b376b388f0a5b39 1d7c2b73a72111b5
- label: simvc-sa
  method: simvc-sa
  dataset: aloi-10
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: b1d4e2698ac9d29b fa776252b6535854 95a48d0818bfaf55 424a9db274319f57 dcc489a0e9ca270d
- label: simvc-sa
  method: simvc-sa
  dataset: aloi-10
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8789219119fdb082 29aeea40af938a7d d6c3265994980c46 66cfec2dc1650e17 58173daec4c6f1e8
- label: simvc-sa
  method: simvc-sa
  dataset: aloi-10
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e5c8bb9d1c55b3ad 5257f34b7e8cc1fd 41ccb4df11237811 17d622c4003a865d 1869c4b5fa2d1087
- label: simvc-sa
  method: simvc-sa
  dataset: handwritten
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 41d131d4d314c839 0753eae2479b0fb5 0b1d1e56f1513912 b58ffdbdea80ea5e 3e379f801fcf780b
- label: simvc-sa
  method: simvc-sa
  dataset: handwritten
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 73d5eb015953b476 900b0f48d6597e6c 1068096a338778db fd52ef6ac2682c19 38f499fbef41e703
- label: simvc-sa
  method: simvc-sa
  dataset: handwritten
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f8f4091ac1eb3670 4fad347aa5ad9006 9a15c31203f29efe 773775179cdd01f6 1abac10340674073
- label: simvc-sa
  method: simvc-sa
  dataset: landuse-21
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3a41db3aba66b910 0e38433be7d69fbc 91412a4a530b5bac 496edb31ba14d4b8 2fba5e04ddb0be2a
- label: simvc-sa
  method: simvc-sa
  dataset: landuse-21
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: de2e944379f60a57 6d71c73aa4aaf000 7348cbcbaefeea05 c7271a39eaa80033 0c32f45ec4067a95
- label: simvc-sa
  method: simvc-sa
  dataset: landuse-21
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7c01a99a909fcf07 8b21792baf7d79b5 467540b296f2f6b8 571afe53b1d3cd54 5c3cffac66add18d
- label: fimvc-via
  method: fimvc-via
  dataset: bbcsport
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 494baedef3781f0a dce1a68e07d50f9e 974d05b210afe818 546e947faa3a1a34 9c719d0a278363f5
- label: fimvc-via
  method: fimvc-via
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 597d0846ca597181 5b8a17330f712d88 15ae915dc5714c3b 6143ff7a1b3b4ec9 77f4c3f055435cb3
- label: fimvc-via
  method: fimvc-via
  dataset: bbcsport
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2a44f6743d9958b3 bb7a6532b5a53130 b7a7e2a42a5373ee 3f3b7b51f2f730a2 15c88e5983b307e6
- label: fimvc-via
  method: fimvc-via
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9db0352dae31b5ae 61fbb4c0ce50e433 e20d98468bf47cf5 f92717d1fd2cddc1 061cadcd49f230cf
- label: fimvc-via
  method: fimvc-via
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2c8daecf5767b9e3 1ba73f7dcdc467d0 ad6394feea6dda1d 2d394dbbbf2efebf fc150c500cb435d4
- label: fimvc-via
  method: fimvc-via
  dataset: 3sources
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: dfa3bd888a0f7964 1a177d902e9a60ca 892427a0b0ea1110 c2aa7a250b4a855b a527390a37d56e01
- label: fimvc-via
  method: fimvc-via
  dataset: webkb
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9277320ccb32cead d44da7f81c1ecabb 42fbb5df3932275d 0333b6a8c60ac36a a6cbbfad919c026a
- label: fimvc-via
  method: fimvc-via
  dataset: webkb
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c6e3a28b8110b772 6cfbf6c745db07de 21972b3bd14bf683 54fdbfbc26301ce3 aece704ee564728b
- label: fimvc-via
  method: fimvc-via
  dataset: webkb
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0185b56222689a1e ee45187257bed0f7 bfcb667c7fbb9331 c5caed75182e3968 31afe4215e5caaab
- label: fimvc-via
  method: fimvc-via
  dataset: msrc-v1
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 672234970d8e1e47 c9610f1860b636ab 2571ee47f65d8955 487e9e661f584e15 6ad9ab347ce5687e
- label: fimvc-via
  method: fimvc-via
  dataset: msrc-v1
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a5b2ff22551e6799 c19c451e762ed16b 60246e9e10ac8caa 64657c3e9a781217 e28a884f8aeea124
- label: fimvc-via
  method: fimvc-via
  dataset: msrc-v1
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 46b900f2cd8860d9 3c4ec9322afcff2c 6ed70ba281a20cb1 54d2f0052e12b82f 6bc460d25f8d1d70
- label: fimvc-via
  method: fimvc-via
  dataset: orl-descriptors
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 487c2bcc07bfb9b5 54f068069cb8ffbc 6cf3159ae4be3889 8e5f80fbfc60e103 f44942648eb3927c
- label: fimvc-via
  method: fimvc-via
  dataset: orl-descriptors
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2685e11d096ea287 3355f9aa8a716695 e644c8a52175175e 8b179f275f564ad7 2bb331e0114e33ba
- label: fimvc-via
  method: fimvc-via
  dataset: orl-descriptors
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 538ddd9c0076fdc1 6dbff17fb36081df f4e70120d5ff55c5 7d829b09ebe3bfaa 3d59f3f3446ea24e
- label: fimvc-via
  method: fimvc-via
  dataset: ngs
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 09572c62cd026314 67ffd8ab6e8ec86a d3af9a3a37126b2b 7a0185ebe9249fde 8cb015af59a4a023
- label: fimvc-via
  method: fimvc-via
  dataset: ngs
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a1c198a17ddc0f75 88052ef8fead9bb1 5d7766d209ead865 44184cc3ca842877 d8b760fcc4a0630e
- label: fimvc-via
  method: fimvc-via
  dataset: ngs
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: fc927d8c6f9f07a7 35d856fd12bba724 fc321cfcd3562728 ae3cb12b7d01efe0 232caad9293f99ff
- label: fimvc-via
  method: fimvc-via
  dataset: prokaryotic
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 516e445be543bada c8f90531a135305f f052ae46a17e3ef8 605a8b376991bb02 93d4d1f66ecc548a
- label: fimvc-via
  method: fimvc-via
  dataset: prokaryotic
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: b059ed9b095a244d f77567c937b9ff41 b74769e465e85c82 f5f78e6dc4be0a08 1b3a425529d7b43f
- label: fimvc-via
  method: fimvc-via
  dataset: prokaryotic
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: b87cfe4086cde6d2 c22e44372d133e52 15840edfc6a2b2c9 5e234fffb0beba67 29702e3d8133192c
- label: fimvc-via
  method: fimvc-via
  dataset: cub
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6ce5c1ff6b4b2e11 ee637c1290569c6f b1bbe7789b1b6915 ec7aa9b12b196c32 012bf43a8b580824
- label: fimvc-via
  method: fimvc-via
  dataset: cub
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1b09e921e0f23424 d893516cf01bc9b3 48d832b0b6136346 7f9744c7ac7ce93a 76bc4afe1e93201e
- label: fimvc-via
  method: fimvc-via
  dataset: cub
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: bb97aa07a055e089 2aada26f7f2a431a 0b024d83995c3583 a8c026f4fe20e3b9 4daa43abfc2ffd32
- label: fimvc-via
  method: fimvc-via
  dataset: yaleb-10
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7cbf60cab7adde56 d2c145fbaa8d8756 a9b918c0fd0743ec d8ac17cf61fe8a3b 213504d7ca697731
- label: fimvc-via
  method: fimvc-via
  dataset: yaleb-10
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 466438929cd44a6a b20a102b59150e01 0670e3af1f1e2cbb cff6337dd9cfc4d1 d1a939a500de026f
- label: fimvc-via
  method: fimvc-via
  dataset: yaleb-10
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ab1a81f422d6d39d b165a89a7cd23f90 9e0c3a2316be06f2 34d2b5b3ca61dbd4 db4c737ed0ad5c20
- label: fimvc-via
  method: fimvc-via
  dataset: aloi-10
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 05179750f23be2f7 888327f22014251f b195081cea72a826 6ca3d5306c5ff1bb e89140707e8355c4
- label: fimvc-via
  method: fimvc-via
  dataset: aloi-10
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 78ef6834c5252d62 53c01a3006e67dfa 8f2ae3e06c67bedc 261d1c3a1e798b12 1f48ef9829bed906
- label: fimvc-via
  method: fimvc-via
  dataset: aloi-10
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: cdaf031905d81d3a b1a673c37fd04ce6 cab51d1b023bf74f ae8b5c619c35eeb2 fabb91a2881e8e91
- label: fimvc-via
  method: fimvc-via
  dataset: handwritten
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 50caf42b73ff9a61 b387236803aedd24 30627e22cb409956 09a15a4ee43e1734 9e3bc3153ad8e2f3
- label: fimvc-via
  method: fimvc-via
  dataset: handwritten
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 99e76b9e5a01a673 e420cf0a37723791 8a8f89dce1179a60 ac9182bcebcebb01 6e808828d7b3b633
- label: fimvc-via
  method: fimvc-via
  dataset: handwritten
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6ff09f7241a1e536 520f645aed4ba633 c967b17e2607a67e 1ecd07829425c463 9ed192f02a151f39
- label: fimvc-via
  method: fimvc-via
  dataset: landuse-21
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 30e8d95933d7f4c4 a3787f67b204c514 06aff180b6538093 19ac08333262b4b5 a982186454fb97da
- label: fimvc-via
  method: fimvc-via
  dataset: landuse-21
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 838851dcd35a2115 dfbaca55435eddfe fe3b49881019d95c a6d8f527a1414854 0f2b27e3570fcf8d
- label: fimvc-via
  method: fimvc-via
  dataset: landuse-21
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 777613e23b262aa0 410c07c3130c756d 0ee92a93c6b7e6b5 af9fbe2dcda03b2f 409708991689ed0c
- label: rise
  method: rise
  dataset: bbcsport
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 26a90aa8f838115b 9bda1339f285030c e0b00bd7bbbf3136 a15e5965b480ef05 9ba8215b088640dc
- label: rise
  method: rise
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 169be124b3dc261f 09a62b8867b3eb23 ac2d23d36392cfc7 f014c7eaa6480ab9 56e6efd8d1f8b89d
- label: rise
  method: rise
  dataset: bbcsport
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 18efa1e59ad727c3 32109ee63c3ea41f a8ee4e477337263a 7fbd1664264638b6 e2b77590a72a48c5
- label: rise
  method: rise
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e2be35b8fce61a9e f4576c89f86e2d8d e96b822d5c4cfe8b c1606a11832617da 46eab539a5caac86
- label: rise
  method: rise
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0350b92c73942212 f6967ace3c933863 b2d9ea53f454c45d b7f97025a27dc2ac 8f71f4452c5df1eb
- label: rise
  method: rise
  dataset: 3sources
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ce16ec30c8c05210 78a3e95f118397e9 d3cddeede6d6e455 b36d09acbae6ed2e 262646f3c19fe03e
- label: rise
  method: rise
  dataset: webkb
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3b07559952c917e2 0b9cc13dcc9709bd 54c349a3adf7b6cb 9801afa31d5a58ef ecad864578e0b870
- label: rise
  method: rise
  dataset: webkb
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ad0b8e18d673b04f 79fcdd1aa065a2ab 27cfbc6bc7e2ffd2 322d10e50f76297b 1276ae6d59fc04dd
- label: rise
  method: rise
  dataset: webkb
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e089fc0c95c8ace9 6fd21d697a577492 f17cf7af033e0420 709bc0559b48ed77 e09a83b8166a4024
- label: rise
  method: rise
  dataset: msrc-v1
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 73060aa73de8856a d195f5fd7bb90f21 953b9e11ed4f2528 5f740083772f6744 3c427979894ee3d2
- label: rise
  method: rise
  dataset: msrc-v1
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5870f26deff97b8e 7feaebb2fabf43d7 646f2d8ca066d5f7 bf6f18d575a39868 b810db3ce2f8eae5
- label: rise
  method: rise
  dataset: msrc-v1
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f6dc54dfcbfff70b 44e1072d7d42b2c8 f2c4c8ad97a6b769 cec4685264143fe3 6ce1217b18eedcc0
- label: rise
  method: rise
  dataset: orl-descriptors
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 4c551ff27793a11e c6caf0584b34eaec 16a415a3101edd3c 684b83310a662730 86e4e23f19056af3
- label: rise
  method: rise
  dataset: orl-descriptors
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5664a053f75e8253 045edff1286b61ed f12c45dd83772b97 d2cc426a83c38b66 aece8e018eb062da
- label: rise
  method: rise
  dataset: orl-descriptors
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 380de9cfcc910271 29064108ed48a023 cb19730c67d1446a 9734071ffc810c72 751b33c616fc4b23
- label: rise
  method: rise
  dataset: ngs
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 55f7490d12eaaa49 494e628220b34cc3 9d84f11d2328aa5a c4a886c8d84bec6a 2b430b66b78a178f
- label: rise
  method: rise
  dataset: ngs
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1995dc98a819a20f 3655a94ef052412d 95276e2930c14c7d 1b682895a2b3384d 3d8a5eebface2e78
- label: rise
  method: rise
  dataset: ngs
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3cd5deed9cca6946 b7e4c5cc0cbb855b 8b24b2ec2d6a63ae 94686687f2ddcd6c f8c5c5b30774aed0
- label: rise
  method: rise
  dataset: prokaryotic
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6485821fd833606d fcecc57bd2e3e34f 9ae08a673189625d 5af574764db00240 19ae9378395d8b5f
- label: rise
  method: rise
  dataset: prokaryotic
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ecf22e93dc638972 2713138b8e28c4b1 150db9dc21687973 7091d3f05f875348 259dc8075dd5aadc
- label: rise
  method: rise
  dataset: prokaryotic
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c1935ccb3cb581eb b28e14508d52d39f 422e826710e854e8 3f134aac8b26e549 27226996774e646d
- label: rise
  method: rise
  dataset: cub
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5cb0df8b3d1c10f8 4a594012253470ae d9186914a9a0541c 813dbdcdde977be0 80d2068061a0cd29
- label: rise
  method: rise
  dataset: cub
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9b6efcb172e921a8 6b41fe0036d27bdd a19a8c1e8e90a1f2 afcdbb818c70a427 62e10356c21890a6
- label: rise
  method: rise
  dataset: cub
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: be1c44325c06117f 6f8a7ecbaf16a1e9 7cfb2629a05341d9 20f12a637f871bd0 4021c48148e1ce1c
- label: rise
  method: rise
  dataset: yaleb-10
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 08d9785fbfb1ab91 bdf757abb7320543 e26d5d93ed4fde88 5170f69a92af81a7 fa2abcb9cbcaf6be
- label: rise
  method: rise
  dataset: yaleb-10
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 159aafd50633f3cc 41b7febadfb2be2f ceeccafe153614d6 359ef9cc8d446364 ee858c894857959f
- label: rise
  method: rise
  dataset: yaleb-10
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 919ecac84656599e f265f7dc9208c0ff 807271582b98d951 9c65f566d9653105 961d8ee6cac4b206
- label: rise
  method: rise
  dataset: aloi-10
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 453313d68e7e53b4 decc47891cec2710 b4ddaddd4f5cfae4 9271f420a3bb0c4d 29548a4129d5f313
- label: rise
  method: rise
  dataset: aloi-10
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: aa79eff5531a3fd0 af0931d4ef119cd4 b2677ab5b27c7f6f b1bb00704afa665a 5249ca7673f1fded
- label: rise
  method: rise
  dataset: aloi-10
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7c91962169b6bce6 c1fd2b7880284803 e9b68b78a54351ee 8dbcdb33a71c238f 5d826304142d221d
- label: rise
  method: rise
  dataset: handwritten
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1bf6a43e47ffbb06 38ecdf291b59e901 4a0e36576d5d7a6e fb4ee5f52966baf0 e744e5f76b1d2cf6
- label: rise
  method: rise
  dataset: handwritten
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8b31b8bb48daa1c1 430347bf89ca6575 e3c9889965028167 ccb6d2a02c71d8f8 5cfd089ae6bea2ed
- label: rise
  method: rise
  dataset: handwritten
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: eb2f3803b4f0b2a0 d41ef27692abc6c8 4edb73b39a83de3d be0fbd13ba2d3b78 2988bafa48a224e4
- label: rise
  method: rise
  dataset: landuse-21
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: b65ee6dc0b992104 a60660719a7bc806 c8c11d7eee87c397 376d497766c715c3 6406714534724d33
- label: rise
  method: rise
  dataset: landuse-21
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: d0c59d4c6550f30c e8dce912c5f5b85f 79eaaa9fe8c61122 011bf17834e8e8e5 6316a11ab0b7cf28
- label: rise
  method: rise
  dataset: landuse-21
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 90dfd89455a147c4 f9d11afb567bd7dd af32ef11bdd445b8 31d5327cfd3c7a64 3de3f94c12b6adc1
- label: tumk-elm
  method: tumk-elm
  dataset: bbcsport
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7a75f12216d79472 efb87ffee22e4ead 3cf4515b7342fb97 a007fb5c505a3a26 0dbb6e8431c02c73
- label: tumk-elm
  method: tumk-elm
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 313e582ab396b4dc 9b123a7a9cb209ea 797fd8c4d8fc5007 0ecdd4f4bf246aea 1531a8d603e21d6f
- label: tumk-elm
  method: tumk-elm
  dataset: bbcsport
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ac578db6e151e563 f30192dc00159e45 e4e48e68c7ab0c2e 6b95a4995fdc4ae8 a33af03dfa887995
- label: tumk-elm
  method: tumk-elm
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f763ac5cb4bf28b2 26909aa7b1b1c5e3 6c88a49c4a87fd1b 1f9a747f2478f09c 2d7b4ffcbde0a69c
- label: tumk-elm
  method: tumk-elm
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 437bfb11ec954cbb 8f756d1787c6fb1f 1ef1dfe1964b29e1 c9813ab62b4705f6 1356556e1790e48c
- label: tumk-elm
  method: tumk-elm
  dataset: 3sources
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 16b09f292079eb59 feecc85cb1afd346 eaa524c90e628e4e e2b2bb2bafbde1c0 d59fdebe1715a7ad
- label: tumk-elm
  method: tumk-elm
  dataset: webkb
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9f08a78514916ec4 a791d7ec7a79628b 5051e1ae04ab2dd5 94f503034c1b6ffa a22617f12b082599
- label: tumk-elm
  method: tumk-elm
  dataset: webkb
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: fd14abf46d0f3a4f 96839e7d35609b12 dae37ee1fc62bc77 91cbc7e45e5e40fd 928134c9453ae5d9
- label: tumk-elm
  method: tumk-elm
  dataset: webkb
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3995885089d5f7c8 9dcf4387d28c67ce 61c67d210b3e158a cf463086da38627e e660664bdab22464
- label: tumk-elm
  method: tumk-elm
  dataset: msrc-v1
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c462679b61b0913f 55de9aa1b9146913 b632bb7feb8f99f5 0663987b05cd9959 a41ee7e184d7dc1c
- label: tumk-elm
  method: tumk-elm
  dataset: msrc-v1
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: fc58b461fba9f0b3 a6e2c12e5e07586f d21be087d8e0bf7a c5403c4ba61dc438 8c5edc8462b7646f
- label: tumk-elm
  method: tumk-elm
  dataset: msrc-v1
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 035237d3f7eada27 d8cd4b41af42fd89 3e039ea3f5e23272 f9c40e650b66b1b0 0a012092dc830943
- label: tumk-elm
  method: tumk-elm
  dataset: orl-descriptors
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0f59c7066a436316 4e9fe8c7bc0c50c5 f5dfab03f96dfbcf 89f8b33511c287f5 536a133c87ee7a52
- label: tumk-elm
  method: tumk-elm
  dataset: orl-descriptors
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9aa4380d0e926149 c130c352d3ebf6d0 655ef2c9c0215711 4d556f2cc48b902c 64b1bee53fe6560e
- label: tumk-elm
  method: tumk-elm
  dataset: orl-descriptors
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0b37250d60c3ccd1 f2bef6e1be193768 110e74984c6b0dc8 285a5d47294dddcd 80d933a0d4cfdd2c
- label: tumk-elm
  method: tumk-elm
  dataset: ngs
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 70d6e66889aec290 339b3aef2685de3e 09cdafcb200a0e52 86fbf926737cb0c8 75ab0742fcb82fbe
- label: tumk-elm
  method: tumk-elm
  dataset: ngs
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: fc98b4b9a7cad5cb 9dc2b4f25455f3b9 1c22b4c4b6858df1 64f22d15db927f94 b362241605afb1ab
- label: tumk-elm
  method: tumk-elm
  dataset: ngs
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c6df8ad156210abc 2488195a5eabd13d a421aef31dc58790 6dcb102d7d7d1a7c e1e0dbc35d6641cb
- label: tumk-elm
  method: tumk-elm
  dataset: prokaryotic
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 32603bf055cd662e 0269e27f64e203c5 614303815beaab0e 8236e76d1bc781f6 d1425924c37d41d2
- label: tumk-elm
  method: tumk-elm
  dataset: prokaryotic
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ae4ca04c56545163 540301225757ac5b 774d253ffee37dc1 156ae7aca1a39976 25cbfc7e46ae5226
- label: tumk-elm
  method: tumk-elm
  dataset: prokaryotic
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 07dae4f333b267cb e5307827b5679523 f92af658a2af5369 d31a6d4760be512b e83d1035ee4b06ea
- label: tumk-elm
  method: tumk-elm
  dataset: cub
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e6e2c12b89ad3f1e 81adba1f1906ac89 8f13dc5ef0b062f4 1fb59c6841c35467 7c7fa057410822e9
- label: tumk-elm
  method: tumk-elm
  dataset: cub
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 75ae2461ca968a1d f8040b0695316445 ba15bd871fa8487b c698b9fe84e90023 ca3f04518b49148c
- label: tumk-elm
  method: tumk-elm
  dataset: cub
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 82239cefb5ae3cd9 a86fd48b2cda14ac 3f6b6e04f3e37cb4 396f89fb3ea19879 94280faa5e7ba1b4
- label: tumk-elm
  method: tumk-elm
  dataset: yaleb-10
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e372668635e4774d 67ae2dce8012973d c9fd97b3811bbb4f 33b17c4d833f1d1b c81afc2d3be30926
- label: tumk-elm
  method: tumk-elm
  dataset: yaleb-10
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c58adfdefa9c7379 872708436f0b50eb 41a732439e5e280e d3343c563ef2b11e 376a13587ff9e689
- label: tumk-elm
  method: tumk-elm
  dataset: yaleb-10
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 54a08e3d63651582 32a329d0dac8e631 e4560c60a1010403 befcffea28bad261 6a9854feb394c4f3
- label: tumk-elm
  method: tumk-elm
  dataset: aloi-10
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5bfb156d6c1e40a8 cba79546e27a4e15 c50d99025d38859b 6db5c3da2f8e8e47 14d31795e20039f6
- label: tumk-elm
  method: tumk-elm
  dataset: aloi-10
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 818f6fdd1fe3dc9e 48cb3f8af73dead1 2e61439706bf384a 3855cfab97a3aa42 a64e8f03b6704e90
- label: tumk-elm
  method: tumk-elm
  dataset: aloi-10
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a09de633e3f6003a 3064af2190ef54f3 4413eecf6530db4b e0f02c7924704be7 11faab0d8a0cfbfb
- label: tumk-elm
  method: tumk-elm
  dataset: handwritten
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5c84ac11b3514e65 051128aab3e51cf5 16fa48fe54b7b8cd 0df1d2708a4eac4a d6fd95f19ef16eb6
- label: tumk-elm
  method: tumk-elm
  dataset: handwritten
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 147a080f84576c6e 961fba67e9c7bc77 32cf6d63a9b95a56 389a2a51a919ab5e 07fdf43e4e850e86
- label: tumk-elm
  method: tumk-elm
  dataset: handwritten
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f328ed3b62687ec7 a13cdf47eaa6d3bd d1505ad092e3579f a766fb7a27707b9a 047774438ca44cd8
- label: tumk-elm
  method: tumk-elm
  dataset: landuse-21
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a28f11ee1c6dbc53 97b4f4b0c2fd6439 e605ec2c7af3e669 ea62c219473f02a3 5500d57a62ee0255
- label: tumk-elm
  method: tumk-elm
  dataset: landuse-21
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5f7c63962dc26c75 109ad3ac8e3afba7 533fcacec8ed2a73 74a6a4fdaf0e527d ee1d542a90e3a226
- label: tumk-elm
  method: tumk-elm
  dataset: landuse-21
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ab20d1621f0c0461 c1fc363d4f71880a bbb798260f7c66e2 415c4bda0e4cdaad 3e3f50367ed856fd
- label: ee-imvc
  method: ee-imvc
  dataset: bbcsport
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a528d2bae7fe49f7 b9943b1dc5c95e82 8c4b8d863f293d0a f035a49f2394c82d fb8bcb8486d5a86a
- label: ee-imvc
  method: ee-imvc
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 08c907f3fd1b33b7 6fd26e82bfd8eaf3 ad1280ad59e38fce 6272a4ee89e3665f 752191ca5c005721
- label: ee-imvc
  method: ee-imvc
  dataset: bbcsport
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: b0cd3c185642125c 2a4815d1f4b5f1b4 9aa97b4dc7242833 5399cd3035e4ed4d 76df9051ed046e4f
- label: ee-imvc
  method: ee-imvc
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9f4a392afc4ec8b2 7c5304bde349f0bb b0fa50311b806632 af55c52b6aa69131 7a4d99d901391e22
- label: ee-imvc
  method: ee-imvc
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 26fab14762ca518c 0c876ff832d95542 4b65d6aa5113f906 1ff02bf0dbffc603 4c0192f46099c56e
- label: ee-imvc
  method: ee-imvc
  dataset: 3sources
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3e2250ac277f20d7 540aca72f29d9fd9 a3344be3db89f202 a33d3ba8ce069ac0 c28ab91d7f22918d
- label: ee-imvc
  method: ee-imvc
  dataset: webkb
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8e35b7e7741a3aea 1eda0b49e2479f7e cc8cee634784b4fb 7bd1d16e58c9b4d7 ffce358065b46f34
- label: ee-imvc
  method: ee-imvc
  dataset: webkb
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 318137c416b843ee 59b1d52a69a19c7b bec3c0703f34914c c1dd3330b53ca0c1 24db457e1696ba7d
- label: ee-imvc
  method: ee-imvc
  dataset: webkb
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0b1b110df523e17c c2daab7eea79d153 ed256282d8866759 594160a610882c82 2500c06baf8811c3
- label: ee-imvc
  method: ee-imvc
  dataset: msrc-v1
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 36fbc383797558cd 1d19127c8d12a7d3 424d1f5b04a5c0ec 65bdf6d981a08901 f37362f238667524
- label: ee-imvc
  method: ee-imvc
  dataset: msrc-v1
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8b27e0b4738797f2 c5031acb06551447 223ac154fa4116e0 b2d09a4fded04bc5 02eab41a3125101f
- label: ee-imvc
  method: ee-imvc
  dataset: msrc-v1
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 58e87c0669bd8564 a8ebf98e529efe18 1e52840141ba0296 684ca0b15c1d249d 63bdb4a99fe2d8c9
- label: ee-imvc
  method: ee-imvc
  dataset: orl-descriptors
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 11fa6c66224dfbb4 b98f7d9d588ea098 1fa0d1fdbc898fb3 c3f3a58a49130e24 bdd49bacb326681f
- label: ee-imvc
  method: ee-imvc
  dataset: orl-descriptors
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: d2b1908cfedbbaae 098321b82d48a904 1b46a42fbc9032da fe35a54e76428307 19d6e69f96bebc88
- label: ee-imvc
  method: ee-imvc
  dataset: orl-descriptors
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 829e1db94b8ac27e 38e8f4eb9da59d41 a30955443e49748e 8b4f63ee5d3c44ff f810b57a9e791c0b
- label: ee-imvc
  method: ee-imvc
  dataset: ngs
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 807e45d4e995a78e 3310f32964a3f633 68fd9576f3f5dd53 11e9baaac31ed5c2 b4b8c3faa0aef094
- label: ee-imvc
  method: ee-imvc
  dataset: ngs
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c5f059d9ca193cac ed427aef643d725b 1cce734770b940b8 1030ec71a662aa06 4d824d7d8bb6dd6d
- label: ee-imvc
  method: ee-imvc
  dataset: ngs
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1c7e0bbba887846c 1b13ee10379aa5c1 534c232cb6a1ee30 666f1f05fca82d56 1f6f2899caf1bc8a
- label: ee-imvc
  method: ee-imvc
  dataset: prokaryotic
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 119cd7978bbef578 eeefd2730a888a23 e93454223c5d5250 830f7bc413e99788 5417ac2f1f85f705
- label: ee-imvc
  method: ee-imvc
  dataset: prokaryotic
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 33a5f68d090bce0f dc614e3f5749121d d64c960743a59f65 32f0fd319037765b b2213e7b6d3ff266
- label: ee-imvc
  method: ee-imvc
  dataset: prokaryotic
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7b9bb90aacf97cfc a0ea83b22d5bdeae a25285d703371b3f 4a39a6fff4504587 d7c4e4e2b3d808a3
- label: ee-imvc
  method: ee-imvc
  dataset: cub
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 98d407a172fa84b2 d16542174733422c 5038c2d794b4e917 3e9afbcd0db530b3 f824a51c57174917
- label: ee-imvc
  method: ee-imvc
  dataset: cub
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 384567778b17ddf2 cb3ea5c9313170d1 f857e8524a3e7b3b 47f3078f9731d0c1 0b712bbae93aaa22
- label: ee-imvc
  method: ee-imvc
  dataset: cub
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: b7c22606a57b0a51 93d9717b0551b6e3 6af9860f5e3fa36b e8d97aff5b3ab954 eeab7712689741a5
- label: ee-imvc
  method: ee-imvc
  dataset: yaleb-10
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f9d5cc3484efb04b eb2cdd7ec06efc57 86170f4ef41d7a2d 05a14dc35542bd0b 6e62a211bd965826
- label: ee-imvc
  method: ee-imvc
  dataset: yaleb-10
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1ca2c8423c90e516 ea42f9de43477cf2 d22dbf5c47d391cb f5414f74e2cc2194 4cc49b0fc1f293fd
- label: ee-imvc
  method: ee-imvc
  dataset: yaleb-10
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6999834350b77ffa a3b29c12b21f9004 ccace49daf6c4248 57518445222402c8 a1f4daa966d0faa4
- label: ee-imvc
  method: ee-imvc
  dataset: aloi-10
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3a4ec6d0d62b5eaf b7a8fffb3fbcc98e b663e659a8af1237 64548c55b17c959f 143e1bfe6ed5604c
- label: ee-imvc
  method: ee-imvc
  dataset: aloi-10
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: dcc5922c9f34fd3d 5aac4948f5ff01c8 82613f25e3d01a5e 2bd40af3207c6ad9 f200d1ac60e2d74c
- label: ee-imvc
  method: ee-imvc
  dataset: aloi-10
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: b007cf35ac18fa27 a1cee7e49a0126dc f4bdf9a9a0639189 9141fb3dafd67445 db303fdaaf37e3c3
- label: ee-imvc
  method: ee-imvc
  dataset: handwritten
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 43e6e3eb2d30fda4 197ddf4ac57d724d dc4185f352012004 4e396dd34d7f2af6 45796ab44e733efe
- label: ee-imvc
  method: ee-imvc
  dataset: handwritten
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 09a38d7bf25488c5 b20cbf55d345cebd 2b2eaed0318702a8 ae3847a2057fc226 c1bd44417636d9c2
- label: ee-imvc
  method: ee-imvc
  dataset: handwritten
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a0bf56963b78be8b a2bec08bfcca3a45 2341dd8d2a9fd83a 644fa3b8b3b4a441 9d64bbddc844b7ba
- label: ee-imvc
  method: ee-imvc
  dataset: landuse-21
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 224276ce854e43d4 d671918025d24b33 9b39ae1da8a1cf85 c576376f8395feea 816b005eb0f2f7d6
- label: ee-imvc
  method: ee-imvc
  dataset: landuse-21
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: fddff195af5673f6 32725ab91daa0163 ec45cd848a88d237 e9c9e59af0c3fbc2 9efffc215b75b135
- label: ee-imvc
  method: ee-imvc
  dataset: landuse-21
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e8f1efab54f24e75 b213e618d0b63e6b ec479f1fb77611d8 deb70ddc051943e3 69d7d144d9ae2555
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: bbcsport
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3bec8655cf0f7066 6ca6fff063e6573e b8ebfa560d040567 ade62dae8c835175 833380d680140e5e
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7e9fdfa720d57f42 a54fcfc873eacda2 c8c4eb0d27294a22 b0210c873e1231ae 07ba608d753bb4c4
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: bbcsport
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: fb0aba0eae46d1d1 26d68eed7b5a81c2 93ab060c66f58f1d 9a3d78f6eb427d61 37751e983ae457b8
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8d28cbd65eb3633b f263662258f5ce18 70cb7600d1db487c 1d6c8646c0bf731c f47ebf7be15cef96
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1fb19306b5fff8b5 7b4dd8371680f104 c27aa1d7145463c1 c1311103bf7bd7e9 c7cae49eb45d3512
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: 3sources
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7f8c0a11c0b43fea cfa7a0e378ad7228 8a5ba42dc60f23b5 54e776bedf81b9a0 e53432322e31e9bb
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: webkb
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2f014ae141af82e5 395ef7c2cf854ba4 a5681773832af626 cc997b9dd35c30c9 8d4e832fe9b79729
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: webkb
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2ffdafe41049b95b 67477c67186e79a0 677c176cb96662aa 6de531299eab6c63 f075809a1290a189
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: webkb
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2f1741e41bcb0dc7 4a6c9a15c87f70b0 d7d3907bff359f45 8be0be4e85aa2454 78f1613ad430cafa
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: msrc-v1
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: aaf8ecc6204cf341 0360757135ed7609 df7d5748e8a30faa d998dff74f137a9d 735e19a0bf655521
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: msrc-v1
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: cd1d761d868f0195 75c871e357c2afdf f69a054eaf18e46b 110604e35f767da9 b4600457d26ef395
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: msrc-v1
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: dc837a7d767c092d 8aa30e92b113ccd2 5c12f75c389c1247 bf6f2dfc801d0dd1 409d338ee712f6a7
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: orl-descriptors
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9fa0af80f32213d1 c28753495db5f249 7985d63ddaf7845e dfda454199638141 1147a8299823d132
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: orl-descriptors
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3bc0c44aaaa0bd98 59df92ebc2eb99d4 e595d42adeb904ca bb140d8cb88adbbd 9d6bbe75d49a3c5e
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: orl-descriptors
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5e2f2a3add167ffc bdd6daf4d64b374e dfc28f681b5113c9 61b369957948b915 873062a0332272e5
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: ngs
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e1c4fb2a0fa167d2 7c42d9292f477b45 030f546e690ad719 798e96c74ad26781 786f8e1985d915ee
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: ngs
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 748fb1338b39d0e2 36ad185f85df1298 65c8cf39e9e72517 12501fd239080d7b c71f82d77eaa0cd9
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: ngs
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c36a6854e9004542 ea201c77fa0ce9c9 74c9b1fb07f57343 d2776732eee7a859 04283e45e76cccb0
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: prokaryotic
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: d02a78a172d6eea0 98b204f8084346e5 6e1fdaaa8bfb9fce 6d3a9c33428bf38a 585d52a32ce68cf1
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: prokaryotic
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f88877b76ff7865c 1b41f0162c8e2c81 71b411653b94763e f10e8189963a9f2e fb067a893c9a82db
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: prokaryotic
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5270c9c648df5db1 03851c957203ef0c 3e048935540bb77a 09228f6a85b8b7c2 1d46175f1afa9f66
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: cub
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a364ad6b83bbcf9b bd6fae1cc642f6e4 622d85062e4103cd 3ab0e963f6767729 9bb91e46e2c81305
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: cub
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 36faae8ae2c394b7 ae9e667df84a9a7e b98f2057e021234b 9a901d9d23df91d9 d758ab56322c90b7
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: cub
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: b275f4f83fefc5dd 4365dd8a0c2ba439 685d384fb2da2d83 b49400a4958d5872 2b79e54379d3e6a0
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: yaleb-10
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5d45a7a2a42b03ce 644a9f4f06363beb 1ded2d13c2e9fb47 53121ef8e9a222ce 07a4f540bddee51d
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: yaleb-10
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1c24f677aa0a9a45 693c40e83fb38a30 15b7fff2c0eeb173 e95d889dff0de791 ddabc877b845cc61
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: yaleb-10
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 4f649eb8705d77d1 6fc27e0024effbc7 4dd8696136666c0b fdf1931c47b5525e 391bdd4d7b3a2f21
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: aloi-10
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: fbbd7b1ef508409d 78df4c1d049fc7c1 ab1c4074a3192df8 06e68ef3c4c8da39 2bbd05b80fc9d3f3
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: aloi-10
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0e92f7e77dd3536e 2a3fe6f703bc1175 86221b69b3531afb fcac04e72ba04912 0256bd4b2baf8355
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: aloi-10
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 44178c89593082fe 3081620b31a24839 3fcc91fdc0239d81 dfa9fd2030ed6dbb 094857a721b3cf55
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: handwritten
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 238808cb0a29fb41 b930df129dfc2214 28ec6f276c16f0c2 f688f81a6b079694 72bfdebe5c4ed090
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: handwritten
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2adc707ef7dfefdb ade5835df8752bb0 f92dbe15ec3fdf9b 9e06bada4d845608 0f2f263ba9878123
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: handwritten
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0114baaf72aa68de d54a26ac9da9a84f c28279d71be10b6b 7dcd8289e79fb426 00e4f75caf607c28
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: landuse-21
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 96525b4df3c5e974 2f6058facda311f2 bcac6dd97cabbdcc 6f66d5d9a6ab1de5 1c4dd5efb0956c6e
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: landuse-21
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 83552afce88a76e4 f75ae5156531e7ad 9cd50eff3c655500 a1952e822800b175 b1d3821355853989
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: landuse-21
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8bde9c601918896e 89be423f8d2fd6fc c97f0f1008bc1a28 bb9258384a24cd15 ae13b30b3b6c3be2
