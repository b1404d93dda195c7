format: 1
name: recent
config:
  name: recent
  datasets:
  - {name: msrc-v1, card: msrc-v1}
  - {name: ngs, card: ngs}
  - {name: handwritten, card: handwritten}
  protocol:
    name: random-missing
    ratios: [0.3]
    masks: generated
    shared_draw: false
    path: null
  seeds: 3
  repeats: 1
  row_order: [shuffled]
  methods:
  - {name: fimvc-via}
  - {name: imvc-cbg}
  - {name: simvc-sa}
  - {name: rise}
  - {name: lmvsc, impute: mean}
  - {name: fpmvs-cag, impute: mean}
  - {name: pimvc}
  - {name: lsimvc}
  - {name: hcls-cgl}
  - name: hcp-imsc
    datasets: [msrc-v1, ngs]
  - {name: nemo}
  - {name: ee-imvc}
  - {name: ee-r-imvc}
  skip_unsuitable: false
  metrics: [acc, nmi, ami]
  table: mimb
provenance:
  versions: {mvclust: 0.2.0.dev0, python: 3.11.7, numpy: 2.4.6, scipy: 1.17.1, scikit-learn: 1.9.1}
  platform: Linux x86_64
datasets:
  msrc-v1: {title: MSRC-v1, n_samples: 210, n_views: 5, n_classes: 7, sorted_by_class: true, hash: 9411c81b13ad5bca,
    card: msrc-v1, credit: 'J. Winn, A. Criminisi, T. Minka (Microsoft Research Cambridge)', bibtex: "@misc{data-msrc-v1,\n
      \ author = {J. Winn and A. Criminisi and T. Minka},\n  title = {{MSRC-v1}},\n  howpublished = {Data
      set}\n}"}
  ngs: {title: NGs, n_samples: 500, n_views: 3, n_classes: 5, sorted_by_class: true, hash: 584a270a3fddded7,
    card: ngs, credit: 'K. Lang (20 Newsgroups); subset: C. Grimal, G. Bisson', bibtex: "@misc{data-ngs,\n
      \ author = {K. Lang and C. Grimal and G. Bisson},\n  title = {{NGs}},\n  howpublished = {Data set}\n}"}
  handwritten: {title: Handwritten, n_samples: 2000, n_views: 6, n_classes: 10, sorted_by_class: true,
    hash: 2e84b686f4564317, card: handwritten, credit: R. P. W. Duin (UCI Multiple Features), bibtex: "@misc{data-handwritten,\n
      \ author = {R. P. W. Duin},\n  title = {{Handwritten}},\n  howpublished = {Data set}\n}"}
methods:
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
  lmvsc: {title: LMVSC, origin: paper, citation: 'Z. Kang, W. Zhou, Z. Zhao, J. Shao, M. Han, Z. Xu. Large-scale
      multi-view subspace clustering in linear time. AAAI Conference on Artificial Intelligence, 2020.',
    bibtex: "@inproceedings{kang2020large,\n  author = {Z. Kang and W. Zhou and Z. Zhao and J. Shao and
      M. Han and Z. Xu},\n  title = {{Large-scale multi-view subspace clustering in linear time}},\n  booktitle
      = {AAAI Conference on Artificial Intelligence},\n  year = {2020}\n}", preprocess: none}
  fpmvs-cag: {title: FPMVS-CAG, origin: paper, citation: 'S. Wang, X. Liu, X. Zhu, P. Zhang, Y. Zhang,
      F. Gao, E. Zhu. Fast parameter-free multi-view subspace clustering with consensus anchor guidance.
      IEEE Transactions on Image Processing, 2022.', bibtex: "@article{wang2022fast,\n  author = {S. Wang
      and X. Liu and X. Zhu and P. Zhang and Y. Zhang and F. Gao and E. Zhu},\n  title = {{Fast parameter-free
      multi-view subspace clustering with consensus anchor guidance}},\n  journal = {IEEE Transactions
      on Image Processing},\n  year = {2022}\n}", preprocess: zscore}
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
  lsimvc:
    title: LSIMVC
    origin: paper
    citation: C. Liu, Z. Wu, J. Wen, Y. Xu, C. Huang. Localized sparse incomplete multi-view clustering.
      IEEE Transactions on Multimedia, 2023.
    bibtex: "@article{liu2023localized,\n  author = {C. Liu and Z. Wu and J. Wen and Y. Xu and C. Huang},\n
      \ title = {{Localized sparse incomplete multi-view clustering}},\n  journal = {IEEE Transactions
      on Multimedia},\n  year = {2023}\n}"
    preprocess: unit
    chosen_on: [3sources]
  hcls-cgl:
    title: HCLS-CGL
    origin: paper
    citation: J. Wen, C. Liu, G. Xu, Z. Wu, C. Huang, L. Fei, Y. Xu. Highly confident local structure
      based consensus graph learning for incomplete multi-view clustering. IEEE Conference on Computer
      Vision and Pattern Recognition, 2023.
    bibtex: "@inproceedings{wen2023highly,\n  author = {J. Wen and C. Liu and G. Xu and Z. Wu and C. Huang
      and L. Fei and Y. Xu},\n  title = {{Highly confident local structure based consensus graph learning
      for incomplete multi-view clustering}},\n  booktitle = {IEEE Conference on Computer Vision and Pattern
      Recognition},\n  year = {2023}\n}"
    preprocess: unit
    chosen_on: [bbcsport]
  hcp-imsc: {title: HCP-IMSC, origin: paper, citation: 'Z. Li, C. Tang, X. Zheng, X. Liu, W. Zhang, E.
      Zhu. High-order correlation preserved incomplete multi-view subspace clustering. IEEE Transactions
      on Image Processing, 2022.', bibtex: "@article{li2022high,\n  author = {Z. Li and C. Tang and X.
      Zheng and X. Liu and W. Zhang and E. Zhu},\n  title = {{High-order correlation preserved incomplete
      multi-view subspace clustering}},\n  journal = {IEEE Transactions on Image Processing},\n  year
      = {2022}\n}", preprocess: unit}
  nemo: {title: NEMO, origin: paper, citation: 'N. Rappoport, R. Shamir. NEMO: cancer subtyping by integration
      of partial multi-omic data. Bioinformatics, 2019.', bibtex: "@article{rappoport2019nemo,\n  author
      = {N. Rappoport and R. Shamir},\n  title = {{NEMO: cancer subtyping by integration of partial multi-omic
      data}},\n  journal = {Bioinformatics},\n  year = {2019}\n}", preprocess: zscore}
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
    keys: 92155924f47d31de 47df16cd91c6e53a ce41350421076dae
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
    keys: 8d6dc528475b6b65 4a437da3a370aa3b d3b89b9d08a1b0c7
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
    keys: 18dfa8396c877db9 d527b691a076bbc2 cef0d759d0e192fa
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
    keys: 797198aab86904bd 6705d5bd00c55b42 e07b5ba247b7d0d6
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
    keys: 3279ac841a22b216 708f9b38c9f40384 7a1cc28e5a87a639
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
    keys: 1db3d5028fbc6414 a745d40c3c63d7d8 3d18bda8dd1c2556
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
    keys: f553f4627ec0cffa f4ccac5760a92681 4c71a5a03fe489a1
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
    keys: 986baf5126dd5eb6 e2d6c13f7158f523 6f77c303a92523ee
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
    keys: c99c4df4890ed332 c655b0b590d93729 0093a126e5e302af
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
    keys: 0f28743242d48517 d0581f301e4b4884 f2311d629b1ddd4f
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
    keys: da264b8cdd19da13 952fd9cedd45ba92 fb6803c8d338a9bc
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
    keys: 19cdd22e769253d8 17a780c1634777ff bd0d48506970b1b0
- label: lmvsc
  method: lmvsc
  dataset: msrc-v1
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9e76ae0ee1a7ce3c 11fcd1d210777cf5 f42d9d9a6ce46f09
- label: lmvsc
  method: lmvsc
  dataset: ngs
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3cc86c612b5c65d2 6f8529c4f22bbde2 3667907444fe1125
- label: lmvsc
  method: lmvsc
  dataset: handwritten
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 35a7d16e563729d8 be5c1d1c99f817f8 025539b10eaf0684
- label: fpmvs-cag
  method: fpmvs-cag
  dataset: msrc-v1
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 35d5d7e408e4a50d 4ea5046aa2a0e5a6 4c4b14b18875f18a
- label: fpmvs-cag
  method: fpmvs-cag
  dataset: ngs
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c0da42136e67f017 011e39c37d6c02f1 8b003175a9992f29
- label: fpmvs-cag
  method: fpmvs-cag
  dataset: handwritten
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 07319895f6b24806 68ce4af3bb079363 047e93ce8f18c542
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
    keys: 816fc9a868131396 69a2ce3928e09630 3067454ccc0d40b3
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
    keys: 62e0b7aec93e70b5 fa5a6abacda152ce fdbbab8d03d4f47f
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
    keys: ddebd3260ca77258 3401556ce84e3ad4 f7f2b0e1307531ca
- label: lsimvc
  method: lsimvc
  dataset: msrc-v1
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7749c9f5a69314fd 34a53b802592a962 279f687ff9ab8801
- label: lsimvc
  method: lsimvc
  dataset: ngs
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 703ba05ca39c7935 abf8a6dbdf1a4435 2be6c5f0c0880c94
- label: lsimvc
  method: lsimvc
  dataset: handwritten
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2bd776bc1e5ee7fa dac011e92e0519e4 7c985ba600913b36
- label: hcls-cgl
  method: hcls-cgl
  dataset: msrc-v1
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: fbc37e7e2ee744a2 7fa425c580f9825e 4f56b87f73944d1a
- label: hcls-cgl
  method: hcls-cgl
  dataset: ngs
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ab1afe4eb3a3d6b4 d47ee0fb2398bc9c fc0fe27884a92e9a
- label: hcls-cgl
  method: hcls-cgl
  dataset: handwritten
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: eec74b420151f01f edb9aec46af2ec77 4d1854bbe2ab9960
- label: hcp-imsc
  method: hcp-imsc
  dataset: msrc-v1
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 94332171e5995642 e9d5896343da541d 2deb6866f3c93339
- label: hcp-imsc
  method: hcp-imsc
  dataset: ngs
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 06c353ad683ff352 1563abaec7979614 2d922ea0f66e9347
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
    keys: c61dc6d306c9f519 1fad310057edface f051c60f3cd36718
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
    keys: 83ff3444360d3fdb a126eed926c32417 d6e7f5214723fbee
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
    keys: 50b52dc23e3124a6 8e6d0223dbd4e25f 82a8bd0d2b73aece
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
    keys: 2dd5494a8eba77f2 32268f9d00be2ae0 b20a9134103fb81a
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
    keys: 68e20b71a099d5d6 f4efaa8f3e91e0a3 8c83358a69d67a22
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
    keys: e88df2aed45db02f f03b22d1b61cd522 716622818609a407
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
    keys: 84d7e4977d6990bc 9bdbed2159a6b9c7 41b63de3c090bcc8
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
    keys: 7ee03947c2eb3966 78a556fd982c29aa 64f97e38cd890272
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
    keys: 2555b45b0cacd782 d4a82c451c3fc96f ef85c93fbc30c446
