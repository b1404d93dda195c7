format: 1
name: leaderboard-large
config:
  name: leaderboard-large
  datasets:
  - {name: bdgp-2view, card: bdgp-2view}
  - {name: wikipedia, card: wikipedia}
  - {name: scene-15, card: scene-15}
  - {name: mnist-usps, card: mnist-usps}
  - {name: ccv, card: ccv}
  - {name: hdigit, card: hdigit}
  protocol:
    name: incomplete-samples
    ratios: [0.5]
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
  - {name: gpmvc}
  - {name: daimc}
  - {name: opimc}
  - {name: pic}
  - {name: ueaf}
  - {name: nemo}
  - {name: imsc-agl}
  - {name: imvtsc-mvi}
  - {name: hcp-imsc}
  - {name: lsimvc}
  - {name: hcls-cgl}
  - {name: mimb}
  - {name: grimvc}
  - {name: pimvc}
  - {name: imvc-cbg}
  - {name: simvc-sa}
  - {name: fimvc-via}
  - {name: rise}
  - {name: zf-mkkm}
  - {name: mf-mkkm}
  - {name: knn-mkkm}
  - {name: af-mkkm}
  - {name: mkkm-ik}
  - {name: mvkc}
  - {name: tumk-elm}
  - {name: amkc}
  - {name: ee-imvc}
  - {name: ee-r-imvc}
  tune:
    select: [other-datasets, silhouette, best]
    preprocess: [unit, zscore]
    search_seeds: 1
    max_seconds: 10.0
  skip_unsuitable: true
  max_seconds: 60.0
  metrics: null
  table: wide
provenance:
  versions: {mvclust: 0.2.0, python: 3.11.7, numpy: 2.4.6, scipy: 1.17.1, scikit-learn: 1.9.1}
  platform: Linux x86_64
datasets:
  bdgp-2view: {title: BDGP-2view, n_samples: 2500, n_views: 2, n_classes: 5, sorted_by_class: true, hash: b6e342ceb841822a,
    card: bdgp-2view, credit: 'Berkeley Drosophila Genome Project; X. Cai, H. Wang, H. Huang, C. Ding
      2012', bibtex: "@article{cai2012joint,\n  author = {Xiao Cai and Hua Wang and Heng Huang and Chris
      Ding},\n  title = {{Joint stage recognition and anatomical annotation of drosophila gene expression
      patterns}},\n  journal = {Bioinformatics},\n  volume = {28},\n  number = {12},\n  pages = {i16--i24},\n
      \ year = {2012}\n}"}
  wikipedia: {title: Wikipedia, n_samples: 2866, n_views: 2, n_classes: 10, sorted_by_class: false, hash: 347441095b4f4b25,
    card: wikipedia, credit: N. Rasiwasia et al. 2010, bibtex: "@misc{data-wikipedia,\n  author = {N.
      Rasiwasia and others},\n  title = {{Wikipedia}},\n  howpublished = {Data set}\n}"}
  scene-15: {title: Scene-15, n_samples: 4485, n_views: 3, n_classes: 15, sorted_by_class: true, hash: bd6e85e1d73035ea,
    card: scene-15, credit: 'A. Oliva, A. Torralba; L. Fei-Fei, P. Perona; S. Lazebnik, C. Schmid, J.
      Ponce', bibtex: "@misc{data-scene-15,\n  author = {A. Oliva and A. Torralba and L. Fei-Fei and P.
      Perona and S. Lazebnik and C. Schmid and J. Ponce},\n  title = {{Scene-15}},\n  howpublished = {Data
      set}\n}"}
  mnist-usps: {title: MNIST-USPS, n_samples: 5000, n_views: 2, n_classes: 10, sorted_by_class: false,
    hash: 2a5dd6e84181c237, card: mnist-usps, credit: 'Y. LeCun, C. Cortes, C. Burges (MNIST); J. Hull
      (USPS); pairing: X. Peng et al. 2019', bibtex: "@misc{data-mnist-usps,\n  author = {Y. LeCun and
      C. Cortes and C. Burges and J. Hull},\n  title = {{MNIST-USPS}},\n  howpublished = {Data set}\n}"}
  ccv: {title: CCV, n_samples: 6773, n_views: 3, n_classes: 20, sorted_by_class: false, hash: ac507f395b29bb20,
    card: ccv, credit: Y.-G. Jiang et al. (Columbia Consumer Video), bibtex: "@inproceedings{jiang2011consumer,\n
      \ author = {Yu-Gang Jiang and Guangnan Ye and Shih-Fu Chang and Daniel Ellis and Alexander C. Loui},\n
      \ title = {{Consumer video understanding: A benchmark database and an evaluation of human and machine
      performance}},\n  booktitle = {ACM International Conference on Multimedia Retrieval},\n  pages =
      {1--8},\n  year = {2011}\n}"}
  hdigit: {title: Hdigit, n_samples: 10000, n_views: 2, n_classes: 10, sorted_by_class: true, hash: 8cd3629911baa3f5,
    card: hdigit, credit: 'Y. LeCun, C. Cortes, C. Burges (MNIST); J. Hull (USPS)', bibtex: "@misc{data-hdigit,\n
      \ author = {Y. LeCun and C. Cortes and C. Burges and J. Hull},\n  title = {{Hdigit}},\n  howpublished
      = {Data set}\n}"}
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
  gpmvc:
    title: GPMVC
    origin: paper
    citation: N. Rai, S. Negi, S. Chaudhury, O. Deshmukh. Partial multi-view clustering using graph regularized
      NMF. International Conference on Pattern Recognition, 2192-2197, 2016.
    bibtex: "@inproceedings{rai2016partial,\n  author = {N. Rai and S. Negi and S. Chaudhury and O. Deshmukh},\n
      \ title = {{Partial multi-view clustering using graph regularized NMF}},\n  booktitle = {International
      Conference on Pattern Recognition},\n  pages = {2192--2197},\n  year = {2016}\n}"
    preprocess: sum
    chosen_on: [bbcsport, 3sources]
  daimc:
    title: DAIMC
    origin: paper
    citation: Menglei Hu, Songcan Chen. Doubly aligned incomplete multi-view clustering. International
      Joint Conference on Artificial Intelligence, 2262-2268, 2018.
    bibtex: "@inproceedings{hu2018doubly,\n  author = {Menglei Hu and Songcan Chen},\n  title = {{Doubly
      aligned incomplete multi-view clustering}},\n  booktitle = {International Joint Conference on Artificial
      Intelligence},\n  pages = {2262--2268},\n  year = {2018}\n}"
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
  ueaf:
    title: UEAF
    origin: paper
    citation: Jie Wen, Zheng Zhang, Yong Xu, Bob Zhang, Lunke Fei, Hong Liu. Unified embedding alignment
      with missing views inferring for incomplete multi-view clustering. AAAI Conference on Artificial
      Intelligence, 33, 5393-5400, 2019.
    bibtex: "@inproceedings{wen2019unified,\n  author = {Jie Wen and Zheng Zhang and Yong Xu and Bob Zhang
      and Lunke Fei and Hong Liu},\n  title = {{Unified embedding alignment with missing views inferring
      for incomplete multi-view clustering}},\n  booktitle = {AAAI Conference on Artificial Intelligence},\n
      \ volume = {33},\n  pages = {5393--5400},\n  year = {2019},\n  doi = {10.1609/aaai.v33i01.33015393}\n}"
    preprocess: unit
    chosen_on: [bbcsport, 3sources]
  nemo: {title: NEMO, origin: paper, citation: 'N. Rappoport, R. Shamir. NEMO: cancer subtyping by integration
      of partial multi-omic data. Bioinformatics, 2019.', bibtex: "@article{rappoport2019nemo,\n  author
      = {N. Rappoport and R. Shamir},\n  title = {{NEMO: cancer subtyping by integration of partial multi-omic
      data}},\n  journal = {Bioinformatics},\n  year = {2019}\n}", preprocess: zscore}
  imsc-agl:
    title: IMSC-AGL
    origin: paper
    citation: Jie Wen, Yong Xu, Hong Liu. Incomplete multiview spectral clustering with adaptive graph
      learning. IEEE Transactions on Cybernetics, 50(4), 1418-1429, 2020.
    bibtex: "@article{wen2020incomplete,\n  author = {Jie Wen and Yong Xu and Hong Liu},\n  title = {{Incomplete
      multiview spectral clustering with adaptive graph learning}},\n  journal = {IEEE Transactions on
      Cybernetics},\n  volume = {50},\n  number = {4},\n  pages = {1418--1429},\n  year = {2020},\n  doi
      = {10.1109/TCYB.2018.2884715}\n}"
    preprocess: unit
    chosen_on: [bbcsport]
  imvtsc-mvi:
    title: IMVTSC-MVI
    origin: paper
    citation: Jie Wen, Zheng Zhang, Zhao Zhang, Lei Zhu, Lunke Fei, Bob Zhang, Yong Xu. Unified tensor
      framework for incomplete multi-view clustering and missing-view inferring. AAAI Conference on Artificial
      Intelligence, 35, 10273-10281, 2021.
    bibtex: "@inproceedings{wen2021unified,\n  author = {Jie Wen and Zheng Zhang and Zhao Zhang and Lei
      Zhu and Lunke Fei and Bob Zhang and Yong Xu},\n  title = {{Unified tensor framework for incomplete
      multi-view clustering and missing-view inferring}},\n  booktitle = {AAAI Conference on Artificial
      Intelligence},\n  volume = {35},\n  pages = {10273--10281},\n  year = {2021}\n}"
    preprocess: unit
    order_dependent: true
    chosen_on: [caltech101-7]
  hcp-imsc: {title: HCP-IMSC, origin: paper, citation: 'Z. Li, C. Tang, X. Zheng, X. Liu, W. Zhang, E.
      Zhu. High-order correlation preserved incomplete multi-view subspace clustering. IEEE Transactions
      on Image Processing, 2022.', bibtex: "@article{li2022high,\n  author = {Z. Li and C. Tang and X.
      Zheng and X. Liu and W. Zhang and E. Zhu},\n  title = {{High-order correlation preserved incomplete
      multi-view subspace clustering}},\n  journal = {IEEE Transactions on Image Processing},\n  year
      = {2022}\n}", preprocess: unit}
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
  mimb:
    title: MIMB
    origin: paper
    citation: Huibing Wang, Mingze Yao, Yawei Chen, Yunqiu Xu, Haipeng Liu, Wei Jia, Xianping Fu, Yang
      Wang. Manifold-based incomplete multi-view clustering via bi-consistency guidance. IEEE Transactions
      on Multimedia, 2024.
    bibtex: "@article{wang2024manifold,\n  author = {Huibing Wang and Mingze Yao and Yawei Chen and Yunqiu
      Xu and Haipeng Liu and Wei Jia and Xianping Fu and Yang Wang},\n  title = {{Manifold-based incomplete
      multi-view clustering via bi-consistency guidance}},\n  journal = {IEEE Transactions on Multimedia},\n
      \ year = {2024}\n}"
    preprocess: unit
    chosen_on: [bbcsport, 3sources]
  grimvc: {title: GRIMVC, origin: paper, citation: 'Huibing Wang, Mingze Yao, Yawei Chen, Yunqiu Xu, Haipeng
      Liu, Wei Jia, Xianping Fu, Yang Wang. Manifold-based incomplete multi-view clustering via bi-consistency
      guidance. IEEE Transactions on Multimedia, 2024.', bibtex: "@article{wang2024manifold,\n  author
      = {Huibing Wang and Mingze Yao and Yawei Chen and Yunqiu Xu and Haipeng Liu and Wei Jia and Xianping
      Fu and Yang Wang},\n  title = {{Manifold-based incomplete multi-view clustering via bi-consistency
      guidance}},\n  journal = {IEEE Transactions on Multimedia},\n  year = {2024}\n}", preprocess: unit,
    reconstructed: true}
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
  zf-mkkm: {title: ZF+MKKM, origin: paper, citation: 'X. Liu, M. Li, L. Wang, Y. Dou, J. Yin et al. Multiple
      kernel k-means with incomplete kernels. AAAI Conference on Artificial Intelligence, 2259-2265, 2017.',
    bibtex: "@inproceedings{liu2017multiple,\n  author = {X. Liu and M. Li and L. Wang and Y. Dou and
      J. Yin and others},\n  title = {{Multiple kernel k-means with incomplete kernels}},\n  booktitle
      = {AAAI Conference on Artificial Intelligence},\n  pages = {2259--2265},\n  year = {2017}\n}", preprocess: none}
  mf-mkkm: {title: MF+MKKM, origin: paper, citation: 'X. Liu, M. Li, L. Wang, Y. Dou, J. Yin et al. Multiple
      kernel k-means with incomplete kernels. AAAI Conference on Artificial Intelligence, 2259-2265, 2017.',
    bibtex: "@inproceedings{liu2017multiple,\n  author = {X. Liu and M. Li and L. Wang and Y. Dou and
      J. Yin and others},\n  title = {{Multiple kernel k-means with incomplete kernels}},\n  booktitle
      = {AAAI Conference on Artificial Intelligence},\n  pages = {2259--2265},\n  year = {2017}\n}", preprocess: none}
  knn-mkkm: {title: KNN+MKKM, origin: paper, citation: 'X. Liu, M. Li, L. Wang, Y. Dou, J. Yin et al.
      Multiple kernel k-means with incomplete kernels. AAAI Conference on Artificial Intelligence, 2259-2265,
      2017.', bibtex: "@inproceedings{liu2017multiple,\n  author = {X. Liu and M. Li and L. Wang and Y.
      Dou and J. Yin and others},\n  title = {{Multiple kernel k-means with incomplete kernels}},\n  booktitle
      = {AAAI Conference on Artificial Intelligence},\n  pages = {2259--2265},\n  year = {2017}\n}", preprocess: none}
  af-mkkm: {title: AF+MKKM, origin: paper, citation: 'X. Liu, M. Li, L. Wang, Y. Dou, J. Yin et al. Multiple
      kernel k-means with incomplete kernels. AAAI Conference on Artificial Intelligence, 2259-2265, 2017.',
    bibtex: "@inproceedings{liu2017multiple,\n  author = {X. Liu and M. Li and L. Wang and Y. Dou and
      J. Yin and others},\n  title = {{Multiple kernel k-means with incomplete kernels}},\n  booktitle
      = {AAAI Conference on Artificial Intelligence},\n  pages = {2259--2265},\n  year = {2017}\n}", preprocess: none}
  mkkm-ik: {title: MKKM-IK, origin: paper, citation: 'X. Liu, M. Li, L. Wang, Y. Dou, J. Yin et al. Multiple
      kernel k-means with incomplete kernels. AAAI Conference on Artificial Intelligence, 2259-2265, 2017.',
    bibtex: "@inproceedings{liu2017multiple,\n  author = {X. Liu and M. Li and L. Wang and Y. Dou and
      J. Yin and others},\n  title = {{Multiple kernel k-means with incomplete kernels}},\n  booktitle
      = {AAAI Conference on Artificial Intelligence},\n  pages = {2259--2265},\n  year = {2017}\n}", preprocess: none}
  mvkc: {title: MVKC, origin: paper, citation: 'S. Bhadra, S. Kaski, J. Rousu. Multi-view kernel completion.
      Machine Learning, 106(5), 713-739, 2017.', bibtex: "@article{bhadra2017multi,\n  author = {S. Bhadra
      and S. Kaski and J. Rousu},\n  title = {{Multi-view kernel completion}},\n  journal = {Machine Learning},\n
      \ volume = {106},\n  number = {5},\n  pages = {713--739},\n  year = {2017}\n}", preprocess: none,
    note: MVKC only completes kernels; its labels are those of MKKM on its output.}
  tumk-elm: {title: TUMK-ELM, origin: paper, citation: 'Lingyun Xiang, Guohan Zhao, Qian Li, Wei Hao,
      Feng Li. TUMK-ELM: A fast unsupervised heterogeneous data learning approach. IEEE Access, 6, 35305-35315,
      2018.', bibtex: "@article{xiang2018tumk,\n  author = {Lingyun Xiang and Guohan Zhao and Qian Li
      and Wei Hao and Feng Li},\n  title = {{TUMK-ELM: A fast unsupervised heterogeneous data learning
      approach}},\n  journal = {IEEE Access},\n  volume = {6},\n  pages = {35305--35315},\n  year = {2018},\n
      \ doi = {10.1109/ACCESS.2018.2847037}\n}", preprocess: none, reconstructed: true}
  amkc:
    title: AMKC
    origin: paper
    citation: Lingyun Xiang, Guohan Zhao, Qian Li, Gwang-Jun Kim, Osama Alfarraj, Amr Tolba. A fast and
      effective multiple kernel clustering method on incomplete data. Computers, Materials & Continua,
      67(1), 2021.
    bibtex: "@article{xiang2021amkc,\n  author = {Lingyun Xiang and Guohan Zhao and Qian Li and Gwang-Jun
      Kim and Osama Alfarraj and Amr Tolba},\n  title = {{A fast and effective multiple kernel clustering
      method on incomplete data}},\n  journal = {Computers, Materials \\& Continua},\n  volume = {67},\n
      \ number = {1},\n  year = {2021},\n  doi = {10.32604/cmc.2021.013488}\n}"
    preprocess: none
    chosen_on: [iris, seeds, libras]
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
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 58ae437da809ed9a 96d2b02116b76926 65452ddb8b50aaed 77984c47541c1ce6 ad708bf63edb7d28
- label: cofuse
  method: cofuse
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 69fa8107780916ea 90a0c3258b82a77c a8ccd823095bdd79 6e1d30ed57b82562 7bea77d168b20bd6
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
    keys: c86fa051fd49e24d 22be20401937b91a 8f96bf6711529cdc 7def1d7498c87df3 3998f9b926313ac5
- label: cofuse
  method: cofuse
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: be3837ba8aaea1ea 666526a36e887241 45b3486e7a3e5b60 a4aa92c21bad3114 cfae4417524c641e
- label: cofuse
  method: cofuse
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6de62552410464e9 6f3e67e87e133bbb 964b947ff5ae7f57 1e2c3b92e4ba6ce5 554b71854af9ea00
- label: cofuse
  method: cofuse
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a8844d5a57306196 e22a91efab7f1908 bd6a97827fc7b932 4e46da3b31d3f873 3b9757875b34a320
- label: CoFuse (other-datasets)
  method: cofuse
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {damp: true, n_neighbors: 40, preprocess: none, whiten: true}
    view: null
    keys: 58ae437da809ed9a 96d2b02116b76926 65452ddb8b50aaed 77984c47541c1ce6 ad708bf63edb7d28
  - grid: {damp: false, n_neighbors: 10, preprocess: none, whiten: false}
    view: null
    keys: da435241cb45c86b
  - grid: {damp: false, n_neighbors: 80, preprocess: zscore, whiten: true}
    view: null
    keys: 9a8e7fb3a8c7fd8d
  - grid: {damp: false, n_neighbors: 40, preprocess: unit, whiten: false}
    view: null
    keys: c7ae4ce00c7a1de6
  - grid: {damp: true, n_neighbors: 20, preprocess: none, whiten: true}
    view: null
    keys: e15a7a97c4b09787
  - grid: {damp: true, n_neighbors: 10, preprocess: unit, whiten: false}
    view: null
    keys: 39fe049af58fdfff
  - grid: {damp: true, n_neighbors: 80, preprocess: none, whiten: true}
    view: null
    keys: fbd5959d5bd5c74d
  - grid: {damp: false, n_neighbors: 40, preprocess: zscore, whiten: false}
    view: null
    keys: 24d7c58160d499e5
  search_seeds: 1
  seeds: 5
- label: CoFuse (other-datasets)
  method: cofuse
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {damp: true, n_neighbors: 40, preprocess: none, whiten: true}
    view: null
    keys: 69fa8107780916ea
  - grid: {damp: false, n_neighbors: 10, preprocess: none, whiten: false}
    view: null
    keys: 827f55e084627864 68b0b34c517a7df2 dfff282fd13abf9c c456e5924ee625f4 6dd81ca4f959b793
  - grid: {damp: false, n_neighbors: 80, preprocess: zscore, whiten: true}
    view: null
    keys: d17faec507868e48
  - grid: {damp: false, n_neighbors: 40, preprocess: unit, whiten: false}
    view: null
    keys: aa7bc731efa86933
  - grid: {damp: true, n_neighbors: 20, preprocess: none, whiten: true}
    view: null
    keys: 466c33a2bd34cce6
  - grid: {damp: true, n_neighbors: 10, preprocess: unit, whiten: false}
    view: null
    keys: eb9f01eeed1b429a
  - grid: {damp: true, n_neighbors: 80, preprocess: none, whiten: true}
    view: null
    keys: 4336a6fd50c974c8
  - grid: {damp: false, n_neighbors: 40, preprocess: zscore, whiten: false}
    view: null
    keys: fec109edf200295d
  search_seeds: 1
  seeds: 5
- label: CoFuse (other-datasets)
  method: cofuse
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {damp: true, n_neighbors: 40, preprocess: none, whiten: true}
    view: null
    keys: c86fa051fd49e24d
  - grid: {damp: false, n_neighbors: 10, preprocess: none, whiten: false}
    view: null
    keys: 0790d291a702def7
  - grid: {damp: false, n_neighbors: 80, preprocess: zscore, whiten: true}
    view: null
    keys: 31e217d8c9677674
  - grid: {damp: false, n_neighbors: 40, preprocess: unit, whiten: false}
    view: null
    keys: c62a13bc80d3b67e
  - grid: {damp: true, n_neighbors: 20, preprocess: none, whiten: true}
    view: null
    keys: 101efd89f71d7b4d
  - grid: {damp: true, n_neighbors: 10, preprocess: unit, whiten: false}
    view: null
    keys: 8a6e701b8dcdf60a b12a5280028719ad 81dd1f061c6a417a 4ea8483854ea22b9 cfc615f363ead03c
  - grid: {damp: true, n_neighbors: 80, preprocess: none, whiten: true}
    view: null
    keys: e165d4d2f42e554a
  - grid: {damp: false, n_neighbors: 40, preprocess: zscore, whiten: false}
    view: null
    keys: 712a403aa31b546a
  search_seeds: 1
  seeds: 5
- label: CoFuse (other-datasets)
  method: cofuse
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {damp: true, n_neighbors: 40, preprocess: none, whiten: true}
    view: null
    keys: be3837ba8aaea1ea 666526a36e887241 45b3486e7a3e5b60 a4aa92c21bad3114 cfae4417524c641e
  - grid: {damp: false, n_neighbors: 10, preprocess: none, whiten: false}
    view: null
    keys: 42c42d834df73dbf
  - grid: {damp: false, n_neighbors: 80, preprocess: zscore, whiten: true}
    view: null
    keys: 70ea7a887a63c126
  - grid: {damp: false, n_neighbors: 40, preprocess: unit, whiten: false}
    view: null
    keys: 79f9e537d37cf553
  - grid: {damp: true, n_neighbors: 20, preprocess: none, whiten: true}
    view: null
    keys: 588d780dc1650f00
  - grid: {damp: true, n_neighbors: 10, preprocess: unit, whiten: false}
    view: null
    keys: c1e7ac1028adf812
  - grid: {damp: true, n_neighbors: 80, preprocess: none, whiten: true}
    view: null
    keys: 88882f043493f8b9
  - grid: {damp: false, n_neighbors: 40, preprocess: zscore, whiten: false}
    view: null
    keys: d8689531fc8761f4
  search_seeds: 1
  seeds: 5
- label: CoFuse (other-datasets)
  method: cofuse
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {damp: true, n_neighbors: 40, preprocess: none, whiten: true}
    view: null
    keys: 6de62552410464e9
  - grid: {damp: false, n_neighbors: 10, preprocess: none, whiten: false}
    view: null
    keys: 57db74114eda2775
  - grid: {damp: false, n_neighbors: 80, preprocess: zscore, whiten: true}
    view: null
    keys: 61a3a7989f90964a
  - grid: {damp: false, n_neighbors: 40, preprocess: unit, whiten: false}
    view: null
    keys: 115d2346f200a710
  - grid: {damp: true, n_neighbors: 20, preprocess: none, whiten: true}
    view: null
    keys: c500f90c70364e11
  - grid: {damp: true, n_neighbors: 10, preprocess: unit, whiten: false}
    view: null
    keys: 8f1398020540b4a4 7d9ac11b1afd27cd c77560a2483f7f6a fc42c225ad2fe8a4 b5166f35354b6188
  - grid: {damp: true, n_neighbors: 80, preprocess: none, whiten: true}
    view: null
    keys: b79ff0835839c2b6
  - grid: {damp: false, n_neighbors: 40, preprocess: zscore, whiten: false}
    view: null
    keys: 6784278004ae2944
  search_seeds: 1
  seeds: 5
- label: CoFuse (other-datasets)
  method: cofuse
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {damp: true, n_neighbors: 40, preprocess: none, whiten: true}
    view: null
    keys: a8844d5a57306196 e22a91efab7f1908 bd6a97827fc7b932 4e46da3b31d3f873 3b9757875b34a320
  - grid: {damp: false, n_neighbors: 10, preprocess: none, whiten: false}
    view: null
    keys: 82d2268025557ceb
  - grid: {damp: false, n_neighbors: 80, preprocess: zscore, whiten: true}
    view: null
    keys: 8840fd9d69d1fcc3
  - grid: {damp: false, n_neighbors: 40, preprocess: unit, whiten: false}
    view: null
    keys: 7eb613deb2386ce7
  - grid: {damp: true, n_neighbors: 20, preprocess: none, whiten: true}
    view: null
    keys: 833650b3e1914a11
  - grid: {damp: true, n_neighbors: 10, preprocess: unit, whiten: false}
    view: null
    keys: 4253b0ff997e8f9b
  - grid: {damp: true, n_neighbors: 80, preprocess: none, whiten: true}
    view: null
    keys: f6db08876868fa2b
  - grid: {damp: false, n_neighbors: 40, preprocess: zscore, whiten: false}
    view: null
    keys: 4f5fffbdc85d3a69
  search_seeds: 1
  seeds: 5
- label: CoFuse (silhouette)
  method: cofuse
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {damp: true, n_neighbors: 40, preprocess: none, whiten: true}
    view: null
    keys: 58ae437da809ed9a
  - grid: {damp: false, n_neighbors: 10, preprocess: none, whiten: false}
    view: null
    keys: da435241cb45c86b
  - grid: {damp: false, n_neighbors: 80, preprocess: zscore, whiten: true}
    view: null
    keys: 9a8e7fb3a8c7fd8d
  - grid: {damp: false, n_neighbors: 40, preprocess: unit, whiten: false}
    view: null
    keys: c7ae4ce00c7a1de6
  - grid: {damp: true, n_neighbors: 20, preprocess: none, whiten: true}
    view: null
    keys: e15a7a97c4b09787
  - grid: {damp: true, n_neighbors: 10, preprocess: unit, whiten: false}
    view: null
    keys: 39fe049af58fdfff 4245f99edc992be5 8dadf48cafba9907 01c49193694ab5c3 447b602cd700f990
  - grid: {damp: true, n_neighbors: 80, preprocess: none, whiten: true}
    view: null
    keys: fbd5959d5bd5c74d
  - grid: {damp: false, n_neighbors: 40, preprocess: zscore, whiten: false}
    view: null
    keys: 24d7c58160d499e5
  search_seeds: 1
  seeds: 5
- label: CoFuse (silhouette)
  method: cofuse
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {damp: true, n_neighbors: 40, preprocess: none, whiten: true}
    view: null
    keys: 69fa8107780916ea
  - grid: {damp: false, n_neighbors: 10, preprocess: none, whiten: false}
    view: null
    keys: 827f55e084627864 68b0b34c517a7df2 dfff282fd13abf9c c456e5924ee625f4 6dd81ca4f959b793
  - grid: {damp: false, n_neighbors: 80, preprocess: zscore, whiten: true}
    view: null
    keys: d17faec507868e48
  - grid: {damp: false, n_neighbors: 40, preprocess: unit, whiten: false}
    view: null
    keys: aa7bc731efa86933
  - grid: {damp: true, n_neighbors: 20, preprocess: none, whiten: true}
    view: null
    keys: 466c33a2bd34cce6
  - grid: {damp: true, n_neighbors: 10, preprocess: unit, whiten: false}
    view: null
    keys: eb9f01eeed1b429a
  - grid: {damp: true, n_neighbors: 80, preprocess: none, whiten: true}
    view: null
    keys: 4336a6fd50c974c8
  - grid: {damp: false, n_neighbors: 40, preprocess: zscore, whiten: false}
    view: null
    keys: fec109edf200295d
  search_seeds: 1
  seeds: 5
- label: CoFuse (silhouette)
  method: cofuse
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {damp: true, n_neighbors: 40, preprocess: none, whiten: true}
    view: null
    keys: c86fa051fd49e24d
  - grid: {damp: false, n_neighbors: 10, preprocess: none, whiten: false}
    view: null
    keys: 0790d291a702def7
  - grid: {damp: false, n_neighbors: 80, preprocess: zscore, whiten: true}
    view: null
    keys: 31e217d8c9677674
  - grid: {damp: false, n_neighbors: 40, preprocess: unit, whiten: false}
    view: null
    keys: c62a13bc80d3b67e
  - grid: {damp: true, n_neighbors: 20, preprocess: none, whiten: true}
    view: null
    keys: 101efd89f71d7b4d
  - grid: {damp: true, n_neighbors: 10, preprocess: unit, whiten: false}
    view: null
    keys: 8a6e701b8dcdf60a
  - grid: {damp: true, n_neighbors: 80, preprocess: none, whiten: true}
    view: null
    keys: e165d4d2f42e554a
  - grid: {damp: false, n_neighbors: 40, preprocess: zscore, whiten: false}
    view: null
    keys: 712a403aa31b546a 133a7d3d9ef04b82 f3f5c44e3a448bde 47164b1ab417f686 c6b00addc8e237c2
  search_seeds: 1
  seeds: 5
- label: CoFuse (silhouette)
  method: cofuse
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {damp: true, n_neighbors: 40, preprocess: none, whiten: true}
    view: null
    keys: be3837ba8aaea1ea
  - grid: {damp: false, n_neighbors: 10, preprocess: none, whiten: false}
    view: null
    keys: 42c42d834df73dbf
  - grid: {damp: false, n_neighbors: 80, preprocess: zscore, whiten: true}
    view: null
    keys: 70ea7a887a63c126
  - grid: {damp: false, n_neighbors: 40, preprocess: unit, whiten: false}
    view: null
    keys: 79f9e537d37cf553
  - grid: {damp: true, n_neighbors: 20, preprocess: none, whiten: true}
    view: null
    keys: 588d780dc1650f00
  - grid: {damp: true, n_neighbors: 10, preprocess: unit, whiten: false}
    view: null
    keys: c1e7ac1028adf812
  - grid: {damp: true, n_neighbors: 80, preprocess: none, whiten: true}
    view: null
    keys: 88882f043493f8b9 a18f454ba6dc8810 f790e3d14426dd83 d6fa85958e872723 bc6c2a5790524b9a
  - grid: {damp: false, n_neighbors: 40, preprocess: zscore, whiten: false}
    view: null
    keys: d8689531fc8761f4
  search_seeds: 1
  seeds: 5
- label: CoFuse (silhouette)
  method: cofuse
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {damp: true, n_neighbors: 40, preprocess: none, whiten: true}
    view: null
    keys: 6de62552410464e9
  - grid: {damp: false, n_neighbors: 10, preprocess: none, whiten: false}
    view: null
    keys: 57db74114eda2775
  - grid: {damp: false, n_neighbors: 80, preprocess: zscore, whiten: true}
    view: null
    keys: 61a3a7989f90964a
  - grid: {damp: false, n_neighbors: 40, preprocess: unit, whiten: false}
    view: null
    keys: 115d2346f200a710
  - grid: {damp: true, n_neighbors: 20, preprocess: none, whiten: true}
    view: null
    keys: c500f90c70364e11
  - grid: {damp: true, n_neighbors: 10, preprocess: unit, whiten: false}
    view: null
    keys: 8f1398020540b4a4
  - grid: {damp: true, n_neighbors: 80, preprocess: none, whiten: true}
    view: null
    keys: b79ff0835839c2b6
  - grid: {damp: false, n_neighbors: 40, preprocess: zscore, whiten: false}
    view: null
    keys: 6784278004ae2944 d98dd782875685af acb6a032b7814c41 423b0c791f77d056 bc6ad6dbb4598e2c
  search_seeds: 1
  seeds: 5
- label: CoFuse (silhouette)
  method: cofuse
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {damp: true, n_neighbors: 40, preprocess: none, whiten: true}
    view: null
    keys: a8844d5a57306196
  - grid: {damp: false, n_neighbors: 10, preprocess: none, whiten: false}
    view: null
    keys: 82d2268025557ceb
  - grid: {damp: false, n_neighbors: 80, preprocess: zscore, whiten: true}
    view: null
    keys: 8840fd9d69d1fcc3
  - grid: {damp: false, n_neighbors: 40, preprocess: unit, whiten: false}
    view: null
    keys: 7eb613deb2386ce7 7e43154667f93e64 a09b67b494c17520 ac55114665a99746 00f26dd571a57c4a
  - grid: {damp: true, n_neighbors: 20, preprocess: none, whiten: true}
    view: null
    keys: 833650b3e1914a11
  - grid: {damp: true, n_neighbors: 10, preprocess: unit, whiten: false}
    view: null
    keys: 4253b0ff997e8f9b
  - grid: {damp: true, n_neighbors: 80, preprocess: none, whiten: true}
    view: null
    keys: f6db08876868fa2b
  - grid: {damp: false, n_neighbors: 40, preprocess: zscore, whiten: false}
    view: null
    keys: 4f5fffbdc85d3a69
  search_seeds: 1
  seeds: 5
- label: CoFuse (best)
  method: cofuse
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {damp: true, n_neighbors: 40, preprocess: none, whiten: true}
    view: null
    keys: 58ae437da809ed9a
  - grid: {damp: false, n_neighbors: 10, preprocess: none, whiten: false}
    view: null
    keys: da435241cb45c86b
  - grid: {damp: false, n_neighbors: 80, preprocess: zscore, whiten: true}
    view: null
    keys: 9a8e7fb3a8c7fd8d
  - grid: {damp: false, n_neighbors: 40, preprocess: unit, whiten: false}
    view: null
    keys: c7ae4ce00c7a1de6
  - grid: {damp: true, n_neighbors: 20, preprocess: none, whiten: true}
    view: null
    keys: e15a7a97c4b09787
  - grid: {damp: true, n_neighbors: 10, preprocess: unit, whiten: false}
    view: null
    keys: 39fe049af58fdfff
  - grid: {damp: true, n_neighbors: 80, preprocess: none, whiten: true}
    view: null
    keys: fbd5959d5bd5c74d
  - grid: {damp: false, n_neighbors: 40, preprocess: zscore, whiten: false}
    view: null
    keys: 24d7c58160d499e5 43cd94ffb0d95fad cc776ffd47cfc4e4 6994182679390b89 b11fecc2197b8e5f
  search_seeds: 1
  seeds: 5
- label: CoFuse (best)
  method: cofuse
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {damp: true, n_neighbors: 40, preprocess: none, whiten: true}
    view: null
    keys: 69fa8107780916ea
  - grid: {damp: false, n_neighbors: 10, preprocess: none, whiten: false}
    view: null
    keys: 827f55e084627864
  - grid: {damp: false, n_neighbors: 80, preprocess: zscore, whiten: true}
    view: null
    keys: d17faec507868e48
  - grid: {damp: false, n_neighbors: 40, preprocess: unit, whiten: false}
    view: null
    keys: aa7bc731efa86933
  - grid: {damp: true, n_neighbors: 20, preprocess: none, whiten: true}
    view: null
    keys: 466c33a2bd34cce6
  - grid: {damp: true, n_neighbors: 10, preprocess: unit, whiten: false}
    view: null
    keys: eb9f01eeed1b429a c02df05474bd2038 db888b00401f5f49 89592e0a322c7ea7 1e6aac7713247b4c
  - grid: {damp: true, n_neighbors: 80, preprocess: none, whiten: true}
    view: null
    keys: 4336a6fd50c974c8
  - grid: {damp: false, n_neighbors: 40, preprocess: zscore, whiten: false}
    view: null
    keys: fec109edf200295d
  search_seeds: 1
  seeds: 5
- label: CoFuse (best)
  method: cofuse
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {damp: true, n_neighbors: 40, preprocess: none, whiten: true}
    view: null
    keys: c86fa051fd49e24d 22be20401937b91a 8f96bf6711529cdc 7def1d7498c87df3 3998f9b926313ac5
  - grid: {damp: false, n_neighbors: 10, preprocess: none, whiten: false}
    view: null
    keys: 0790d291a702def7
  - grid: {damp: false, n_neighbors: 80, preprocess: zscore, whiten: true}
    view: null
    keys: 31e217d8c9677674
  - grid: {damp: false, n_neighbors: 40, preprocess: unit, whiten: false}
    view: null
    keys: c62a13bc80d3b67e
  - grid: {damp: true, n_neighbors: 20, preprocess: none, whiten: true}
    view: null
    keys: 101efd89f71d7b4d
  - grid: {damp: true, n_neighbors: 10, preprocess: unit, whiten: false}
    view: null
    keys: 8a6e701b8dcdf60a
  - grid: {damp: true, n_neighbors: 80, preprocess: none, whiten: true}
    view: null
    keys: e165d4d2f42e554a
  - grid: {damp: false, n_neighbors: 40, preprocess: zscore, whiten: false}
    view: null
    keys: 712a403aa31b546a
  search_seeds: 1
  seeds: 5
- label: CoFuse (best)
  method: cofuse
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {damp: true, n_neighbors: 40, preprocess: none, whiten: true}
    view: null
    keys: be3837ba8aaea1ea
  - grid: {damp: false, n_neighbors: 10, preprocess: none, whiten: false}
    view: null
    keys: 42c42d834df73dbf
  - grid: {damp: false, n_neighbors: 80, preprocess: zscore, whiten: true}
    view: null
    keys: 70ea7a887a63c126
  - grid: {damp: false, n_neighbors: 40, preprocess: unit, whiten: false}
    view: null
    keys: 79f9e537d37cf553
  - grid: {damp: true, n_neighbors: 20, preprocess: none, whiten: true}
    view: null
    keys: 588d780dc1650f00
  - grid: {damp: true, n_neighbors: 10, preprocess: unit, whiten: false}
    view: null
    keys: c1e7ac1028adf812 cbae0a0bd4a464d3 b0c490b0626c6ea5 4064db8bafd6288c 03ae95a3e169efaa
  - grid: {damp: true, n_neighbors: 80, preprocess: none, whiten: true}
    view: null
    keys: 88882f043493f8b9
  - grid: {damp: false, n_neighbors: 40, preprocess: zscore, whiten: false}
    view: null
    keys: d8689531fc8761f4
  search_seeds: 1
  seeds: 5
- label: CoFuse (best)
  method: cofuse
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {damp: true, n_neighbors: 40, preprocess: none, whiten: true}
    view: null
    keys: 6de62552410464e9
  - grid: {damp: false, n_neighbors: 10, preprocess: none, whiten: false}
    view: null
    keys: 57db74114eda2775 3a4aec99bf2b1848 0cfb75b6a2edf150 f014b72de2a48885 806b7110f8b1814b
  - grid: {damp: false, n_neighbors: 80, preprocess: zscore, whiten: true}
    view: null
    keys: 61a3a7989f90964a
  - grid: {damp: false, n_neighbors: 40, preprocess: unit, whiten: false}
    view: null
    keys: 115d2346f200a710
  - grid: {damp: true, n_neighbors: 20, preprocess: none, whiten: true}
    view: null
    keys: c500f90c70364e11
  - grid: {damp: true, n_neighbors: 10, preprocess: unit, whiten: false}
    view: null
    keys: 8f1398020540b4a4
  - grid: {damp: true, n_neighbors: 80, preprocess: none, whiten: true}
    view: null
    keys: b79ff0835839c2b6
  - grid: {damp: false, n_neighbors: 40, preprocess: zscore, whiten: false}
    view: null
    keys: 6784278004ae2944
  search_seeds: 1
  seeds: 5
- label: CoFuse (best)
  method: cofuse
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {damp: true, n_neighbors: 40, preprocess: none, whiten: true}
    view: null
    keys: a8844d5a57306196
  - grid: {damp: false, n_neighbors: 10, preprocess: none, whiten: false}
    view: null
    keys: 82d2268025557ceb
  - grid: {damp: false, n_neighbors: 80, preprocess: zscore, whiten: true}
    view: null
    keys: 8840fd9d69d1fcc3
  - grid: {damp: false, n_neighbors: 40, preprocess: unit, whiten: false}
    view: null
    keys: 7eb613deb2386ce7
  - grid: {damp: true, n_neighbors: 20, preprocess: none, whiten: true}
    view: null
    keys: 833650b3e1914a11
  - grid: {damp: true, n_neighbors: 10, preprocess: unit, whiten: false}
    view: null
    keys: 4253b0ff997e8f9b 9c999e8b041924f3 706d72e1f4060860 ee370cc4cecfb63c 419ec9fe47892b24
  - grid: {damp: true, n_neighbors: 80, preprocess: none, whiten: true}
    view: null
    keys: f6db08876868fa2b
  - grid: {damp: false, n_neighbors: 40, preprocess: zscore, whiten: false}
    view: null
    keys: 4f5fffbdc85d3a69
  search_seeds: 1
  seeds: 5
- label: bsv
  method: bsv
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 310cba6a487afc28 c0ee6f21c5bf005e c3c3814c6e4d05a0 1c8dfef7327d5f59 73f26079d3e69642
  - grid: {}
    view: 1
    keys: 00fb8c2ef26a7034 f82258e5d0639ee5 7ae4fd2ed430b20a bc9dfac9374f1ed0 3fbdbb4f52c0d83c
- label: bsv
  method: bsv
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: eaf59cefd0617997 35343c82ad8019e8 833ac43fb3f4765c 6e97e63c4ac2c09b b43a93d93daf343d
  - grid: {}
    view: 1
    keys: 8378e4b3780045e3 342d32966e31652f 8fe4492304781543 83b8dc1894fefac5 67c82ca83f27ba57
- label: bsv
  method: bsv
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: d4b1632994f00155 5470a0c4880020df 2b0fa962e97a4702 9f1dbc12313a0038 ba2aa7fa12e34f14
  - grid: {}
    view: 1
    keys: 0673b4e7ea1de69e c1fc9ca1dca49279 31b7eb347c0f7a6b 33aee5972feefcc9 65dbf325c5100ee3
  - grid: {}
    view: 2
    keys: e4b559214329a860 5e796a971611736c 5340ea47a9af51b9 aa9753c65ace466c 291176ac421fce31
- label: bsv
  method: bsv
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: 36205fb57a5d33be 4337bac074d0e83d 75bb84e459a352fc 35e4c780adf465f2 4fe531b22088398f
  - grid: {}
    view: 1
    keys: ae88f62adcb902ac b06c2947081fc2e0 4c0e0bb1b5103b82 47753491d166809d 9569de1f20e8736b
- label: bsv
  method: bsv
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: e9670063f9ddc294 5cda83990a3ecbde 8ca642b5b439ff99 81cb2a81ae98a70c a0e3b75fa496a51e
  - grid: {}
    view: 1
    keys: 3b70a52dd0633571 77e50b0bb2e3aecb 13fff3ed869b9fc7 9e889d619fd9654c 8d5b965b142d4a29
  - grid: {}
    view: 2
    keys: 6071d7c225fbde21 2d864455d2eb52b9 3e281faee34d4a74 9f2b0bf56a65dca0 471d09832a1e1900
- label: bsv
  method: bsv
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: 0
    keys: bdf3d48a105548b7 cce93167a218ab93 eaad63751c00b184 2b3834d2d69b771b d39fd6315bd22809
  - grid: {}
    view: 1
    keys: d3ec92b4fab4f132 f78a5aaae35db84d 499edcb5f3fe9f6b 057d630f3e48783f 0719c749f8434215
- label: BSV (other-datasets)
  method: bsv
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {preprocess: unit}
    view: 0
    keys: 310cba6a487afc28 c0ee6f21c5bf005e c3c3814c6e4d05a0 1c8dfef7327d5f59 73f26079d3e69642
  - grid: {preprocess: unit}
    view: 1
    keys: 00fb8c2ef26a7034 f82258e5d0639ee5 7ae4fd2ed430b20a bc9dfac9374f1ed0 3fbdbb4f52c0d83c
  - grid: {preprocess: zscore}
    view: 0
    keys: e78e582f0fb7246c
  - grid: {preprocess: zscore}
    view: 1
    keys: 2ff76c52e130c805
  search_seeds: 1
  seeds: 5
- label: BSV (other-datasets)
  method: bsv
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {preprocess: unit}
    view: 0
    keys: eaf59cefd0617997 35343c82ad8019e8 833ac43fb3f4765c 6e97e63c4ac2c09b b43a93d93daf343d
  - grid: {preprocess: unit}
    view: 1
    keys: 8378e4b3780045e3 342d32966e31652f 8fe4492304781543 83b8dc1894fefac5 67c82ca83f27ba57
  - grid: {preprocess: zscore}
    view: 0
    keys: 333693359c96eb36
  - grid: {preprocess: zscore}
    view: 1
    keys: edba9827723b2711
  search_seeds: 1
  seeds: 5
- label: BSV (other-datasets)
  method: bsv
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {preprocess: unit}
    view: 0
    keys: d4b1632994f00155 5470a0c4880020df 2b0fa962e97a4702 9f1dbc12313a0038 ba2aa7fa12e34f14
  - grid: {preprocess: unit}
    view: 1
    keys: 0673b4e7ea1de69e c1fc9ca1dca49279 31b7eb347c0f7a6b 33aee5972feefcc9 65dbf325c5100ee3
  - grid: {preprocess: unit}
    view: 2
    keys: e4b559214329a860 5e796a971611736c 5340ea47a9af51b9 aa9753c65ace466c 291176ac421fce31
  - grid: {preprocess: zscore}
    view: 0
    keys: c43d00909af56927
  - grid: {preprocess: zscore}
    view: 1
    keys: cb33a6e305c3b003
  - grid: {preprocess: zscore}
    view: 2
    keys: ddbf9f9130744e2e
  search_seeds: 1
  seeds: 5
- label: BSV (other-datasets)
  method: bsv
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {preprocess: unit}
    view: 0
    keys: 36205fb57a5d33be 4337bac074d0e83d 75bb84e459a352fc 35e4c780adf465f2 4fe531b22088398f
  - grid: {preprocess: unit}
    view: 1
    keys: ae88f62adcb902ac b06c2947081fc2e0 4c0e0bb1b5103b82 47753491d166809d 9569de1f20e8736b
  - grid: {preprocess: zscore}
    view: 0
    keys: 339ab6ee8b3ca3a2
  - grid: {preprocess: zscore}
    view: 1
    keys: 0a09347480789c95
  search_seeds: 1
  seeds: 5
- label: BSV (other-datasets)
  method: bsv
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {preprocess: unit}
    view: 0
    keys: e9670063f9ddc294 5cda83990a3ecbde 8ca642b5b439ff99 81cb2a81ae98a70c a0e3b75fa496a51e
  - grid: {preprocess: unit}
    view: 1
    keys: 3b70a52dd0633571 77e50b0bb2e3aecb 13fff3ed869b9fc7 9e889d619fd9654c 8d5b965b142d4a29
  - grid: {preprocess: unit}
    view: 2
    keys: 6071d7c225fbde21 2d864455d2eb52b9 3e281faee34d4a74 9f2b0bf56a65dca0 471d09832a1e1900
  - grid: {preprocess: zscore}
    view: 0
    keys: 8786ca7c4caa5c3e
  - grid: {preprocess: zscore}
    view: 1
    keys: 1786273cfb1cd869
  - grid: {preprocess: zscore}
    view: 2
    keys: 4f8e622b7301e3b8
  search_seeds: 1
  seeds: 5
- label: BSV (other-datasets)
  method: bsv
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {preprocess: unit}
    view: 0
    keys: bdf3d48a105548b7 cce93167a218ab93 eaad63751c00b184 2b3834d2d69b771b d39fd6315bd22809
  - grid: {preprocess: unit}
    view: 1
    keys: d3ec92b4fab4f132 f78a5aaae35db84d 499edcb5f3fe9f6b 057d630f3e48783f 0719c749f8434215
  - grid: {preprocess: zscore}
    view: 0
    keys: 1fb8d0d28a6e12bc
  - grid: {preprocess: zscore}
    view: 1
    keys: fe081fcfa951d31d
  search_seeds: 1
  seeds: 5
- label: BSV (silhouette)
  method: bsv
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {preprocess: unit}
    view: 0
    keys: 310cba6a487afc28 c0ee6f21c5bf005e c3c3814c6e4d05a0 1c8dfef7327d5f59 73f26079d3e69642
  - grid: {preprocess: unit}
    view: 1
    keys: 00fb8c2ef26a7034 f82258e5d0639ee5 7ae4fd2ed430b20a bc9dfac9374f1ed0 3fbdbb4f52c0d83c
  - grid: {preprocess: zscore}
    view: 0
    keys: e78e582f0fb7246c
  - grid: {preprocess: zscore}
    view: 1
    keys: 2ff76c52e130c805
  search_seeds: 1
  seeds: 5
- label: BSV (silhouette)
  method: bsv
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {preprocess: unit}
    view: 0
    keys: eaf59cefd0617997
  - grid: {preprocess: unit}
    view: 1
    keys: 8378e4b3780045e3
  - grid: {preprocess: zscore}
    view: 0
    keys: 333693359c96eb36 f3875db32d6a4918 1a24bb988fb574ac 1edfece59f1997ec eb960e78f3ab2f54
  - grid: {preprocess: zscore}
    view: 1
    keys: edba9827723b2711 fcc5a4b4e6cc6e61 29998b0719a0d2f7 52caddc668d60237 c74bca968f801032
  search_seeds: 1
  seeds: 5
- label: BSV (silhouette)
  method: bsv
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {preprocess: unit}
    view: 0
    keys: d4b1632994f00155
  - grid: {preprocess: unit}
    view: 1
    keys: 0673b4e7ea1de69e
  - grid: {preprocess: unit}
    view: 2
    keys: e4b559214329a860
  - grid: {preprocess: zscore}
    view: 0
    keys: c43d00909af56927 349d1bab9e45dcd2 9139783706e5dd95 0bfcc89cdd10c98e faffb3a498efe3b7
  - grid: {preprocess: zscore}
    view: 1
    keys: cb33a6e305c3b003 d23d3736de9f5e57 ba838717be27ab2a 1191e7617003887f 44615ccaa8dd1162
  - grid: {preprocess: zscore}
    view: 2
    keys: ddbf9f9130744e2e 5601545ead3677f2 15944c4edad11dbe 321ca1a81231f823 bbef86ecd6305004
  search_seeds: 1
  seeds: 5
- label: BSV (silhouette)
  method: bsv
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {preprocess: unit}
    view: 0
    keys: 36205fb57a5d33be 4337bac074d0e83d 75bb84e459a352fc 35e4c780adf465f2 4fe531b22088398f
  - grid: {preprocess: unit}
    view: 1
    keys: ae88f62adcb902ac b06c2947081fc2e0 4c0e0bb1b5103b82 47753491d166809d 9569de1f20e8736b
  - grid: {preprocess: zscore}
    view: 0
    keys: 339ab6ee8b3ca3a2
  - grid: {preprocess: zscore}
    view: 1
    keys: 0a09347480789c95
  search_seeds: 1
  seeds: 5
- label: BSV (silhouette)
  method: bsv
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {preprocess: unit}
    view: 0
    keys: e9670063f9ddc294
  - grid: {preprocess: unit}
    view: 1
    keys: 3b70a52dd0633571
  - grid: {preprocess: unit}
    view: 2
    keys: 6071d7c225fbde21
  - grid: {preprocess: zscore}
    view: 0
    keys: 8786ca7c4caa5c3e 0193ebda31edf3c4 6104bbc78fd7b0cd 5befaba83f567513 9f5dfa7ed74db4db
  - grid: {preprocess: zscore}
    view: 1
    keys: 1786273cfb1cd869 4a04add22b74ce74 e2cc1f7804df1bd3 dd3afa8975b35581 4579b7bbb03d800f
  - grid: {preprocess: zscore}
    view: 2
    keys: 4f8e622b7301e3b8 56c20325fa6d255b af16c7d7fa4466d9 fc5565889b5a67d0 19a3e9c054e324a8
  search_seeds: 1
  seeds: 5
- label: BSV (silhouette)
  method: bsv
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {preprocess: unit}
    view: 0
    keys: bdf3d48a105548b7
  - grid: {preprocess: unit}
    view: 1
    keys: d3ec92b4fab4f132
  - grid: {preprocess: zscore}
    view: 0
    keys: 1fb8d0d28a6e12bc 5f85839f818a4827 e27cf09e1ff1acff a06f73ca5ab493a3 fd9dba06158d4d9e
  - grid: {preprocess: zscore}
    view: 1
    keys: fe081fcfa951d31d da877b134152cd4b 65dd4a3021273bcc 4459ad1e4df08a96 6e67dcf279386d5a
  search_seeds: 1
  seeds: 5
- label: BSV (best)
  method: bsv
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {preprocess: unit}
    view: 0
    keys: 310cba6a487afc28 c0ee6f21c5bf005e c3c3814c6e4d05a0 1c8dfef7327d5f59 73f26079d3e69642
  - grid: {preprocess: unit}
    view: 1
    keys: 00fb8c2ef26a7034 f82258e5d0639ee5 7ae4fd2ed430b20a bc9dfac9374f1ed0 3fbdbb4f52c0d83c
  - grid: {preprocess: zscore}
    view: 0
    keys: e78e582f0fb7246c
  - grid: {preprocess: zscore}
    view: 1
    keys: 2ff76c52e130c805
  search_seeds: 1
  seeds: 5
- label: BSV (best)
  method: bsv
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {preprocess: unit}
    view: 0
    keys: eaf59cefd0617997 35343c82ad8019e8 833ac43fb3f4765c 6e97e63c4ac2c09b b43a93d93daf343d
  - grid: {preprocess: unit}
    view: 1
    keys: 8378e4b3780045e3 342d32966e31652f 8fe4492304781543 83b8dc1894fefac5 67c82ca83f27ba57
  - grid: {preprocess: zscore}
    view: 0
    keys: 333693359c96eb36
  - grid: {preprocess: zscore}
    view: 1
    keys: edba9827723b2711
  search_seeds: 1
  seeds: 5
- label: BSV (best)
  method: bsv
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {preprocess: unit}
    view: 0
    keys: d4b1632994f00155
  - grid: {preprocess: unit}
    view: 1
    keys: 0673b4e7ea1de69e
  - grid: {preprocess: unit}
    view: 2
    keys: e4b559214329a860
  - grid: {preprocess: zscore}
    view: 0
    keys: c43d00909af56927 349d1bab9e45dcd2 9139783706e5dd95 0bfcc89cdd10c98e faffb3a498efe3b7
  - grid: {preprocess: zscore}
    view: 1
    keys: cb33a6e305c3b003 d23d3736de9f5e57 ba838717be27ab2a 1191e7617003887f 44615ccaa8dd1162
  - grid: {preprocess: zscore}
    view: 2
    keys: ddbf9f9130744e2e 5601545ead3677f2 15944c4edad11dbe 321ca1a81231f823 bbef86ecd6305004
  search_seeds: 1
  seeds: 5
- label: BSV (best)
  method: bsv
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {preprocess: unit}
    view: 0
    keys: 36205fb57a5d33be 4337bac074d0e83d 75bb84e459a352fc 35e4c780adf465f2 4fe531b22088398f
  - grid: {preprocess: unit}
    view: 1
    keys: ae88f62adcb902ac b06c2947081fc2e0 4c0e0bb1b5103b82 47753491d166809d 9569de1f20e8736b
  - grid: {preprocess: zscore}
    view: 0
    keys: 339ab6ee8b3ca3a2
  - grid: {preprocess: zscore}
    view: 1
    keys: 0a09347480789c95
  search_seeds: 1
  seeds: 5
- label: BSV (best)
  method: bsv
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {preprocess: unit}
    view: 0
    keys: e9670063f9ddc294
  - grid: {preprocess: unit}
    view: 1
    keys: 3b70a52dd0633571
  - grid: {preprocess: unit}
    view: 2
    keys: 6071d7c225fbde21
  - grid: {preprocess: zscore}
    view: 0
    keys: 8786ca7c4caa5c3e 0193ebda31edf3c4 6104bbc78fd7b0cd 5befaba83f567513 9f5dfa7ed74db4db
  - grid: {preprocess: zscore}
    view: 1
    keys: 1786273cfb1cd869 4a04add22b74ce74 e2cc1f7804df1bd3 dd3afa8975b35581 4579b7bbb03d800f
  - grid: {preprocess: zscore}
    view: 2
    keys: 4f8e622b7301e3b8 56c20325fa6d255b af16c7d7fa4466d9 fc5565889b5a67d0 19a3e9c054e324a8
  search_seeds: 1
  seeds: 5
- label: BSV (best)
  method: bsv
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {preprocess: unit}
    view: 0
    keys: bdf3d48a105548b7 cce93167a218ab93 eaad63751c00b184 2b3834d2d69b771b d39fd6315bd22809
  - grid: {preprocess: unit}
    view: 1
    keys: d3ec92b4fab4f132 f78a5aaae35db84d 499edcb5f3fe9f6b 057d630f3e48783f 0719c749f8434215
  - grid: {preprocess: zscore}
    view: 0
    keys: 1fb8d0d28a6e12bc
  - grid: {preprocess: zscore}
    view: 1
    keys: fe081fcfa951d31d
  search_seeds: 1
  seeds: 5
- label: concat
  method: concat
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1f0ce7578ffb7d83 97bf39b28ae78135 fc4eeda4103e0ed8 5bb302a9d7d25566 b6a8e5e66c82884a
- label: concat
  method: concat
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 089f64bcda7cc128 481aeac88d1619b0 826af3af16774152 a423dace7144c66f e417955bbc4db4ef
- label: concat
  method: concat
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8183b9aebfc9900e fdc9a862943530a2 e72bd4b5a67c7586 337260f39e14e589 c58d0c81886f3e2f
- label: concat
  method: concat
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 106a382393ad4602 5e9ed3a62157b6f7 5b18dfd917a3a003 c28a389cc42adf9c 10b1726615ff0dea
- label: concat
  method: concat
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: b265753ee52b0c0a c64af268d1fb655a ea5b04234cdf4107 a4f41e59777e7a9c d1add0e97c292923
- label: concat
  method: concat
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: b27bcfee78fbb002 ebdae897a39eedfe 73a285c17bc253b7 dd58e8125d90d79c 457512371dd16690
- label: Concat (other-datasets)
  method: concat
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {preprocess: unit}
    view: null
    keys: 1f0ce7578ffb7d83 97bf39b28ae78135 fc4eeda4103e0ed8 5bb302a9d7d25566 b6a8e5e66c82884a
  - grid: {preprocess: zscore}
    view: null
    keys: b61886a883c980bb
  search_seeds: 1
  seeds: 5
- label: Concat (other-datasets)
  method: concat
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {preprocess: unit}
    view: null
    keys: 089f64bcda7cc128 481aeac88d1619b0 826af3af16774152 a423dace7144c66f e417955bbc4db4ef
  - grid: {preprocess: zscore}
    view: null
    keys: ba5d36774f725585
  search_seeds: 1
  seeds: 5
- label: Concat (other-datasets)
  method: concat
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {preprocess: unit}
    view: null
    keys: 8183b9aebfc9900e fdc9a862943530a2 e72bd4b5a67c7586 337260f39e14e589 c58d0c81886f3e2f
  - grid: {preprocess: zscore}
    view: null
    keys: 2a8bf0c7c93ab0a6
  search_seeds: 1
  seeds: 5
- label: Concat (other-datasets)
  method: concat
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: Concat declares over 10 seconds a fit on 'mnist-usps', too many to tune it
- label: Concat (other-datasets)
  method: concat
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {preprocess: unit}
    view: null
    keys: b265753ee52b0c0a c64af268d1fb655a ea5b04234cdf4107 a4f41e59777e7a9c d1add0e97c292923
  - grid: {preprocess: zscore}
    view: null
    keys: 1a451b84d02473c0
  search_seeds: 1
  seeds: 5
- label: Concat (other-datasets)
  method: concat
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: Concat declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: Concat (silhouette)
  method: concat
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {preprocess: unit}
    view: null
    keys: 1f0ce7578ffb7d83 97bf39b28ae78135 fc4eeda4103e0ed8 5bb302a9d7d25566 b6a8e5e66c82884a
  - grid: {preprocess: zscore}
    view: null
    keys: b61886a883c980bb
  search_seeds: 1
  seeds: 5
- label: Concat (silhouette)
  method: concat
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {preprocess: unit}
    view: null
    keys: 089f64bcda7cc128 481aeac88d1619b0 826af3af16774152 a423dace7144c66f e417955bbc4db4ef
  - grid: {preprocess: zscore}
    view: null
    keys: ba5d36774f725585
  search_seeds: 1
  seeds: 5
- label: Concat (silhouette)
  method: concat
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {preprocess: unit}
    view: null
    keys: 8183b9aebfc9900e
  - grid: {preprocess: zscore}
    view: null
    keys: 2a8bf0c7c93ab0a6 f3135a7afb5a7629 be5a8c913b4b1c40 b3a66dedb2a04bfc d68a55b5a05f9815
  search_seeds: 1
  seeds: 5
- label: Concat (silhouette)
  method: concat
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: Concat declares over 10 seconds a fit on 'mnist-usps', too many to tune it
- label: Concat (silhouette)
  method: concat
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {preprocess: unit}
    view: null
    keys: b265753ee52b0c0a
  - grid: {preprocess: zscore}
    view: null
    keys: 1a451b84d02473c0 675cd45b028f6172 f372acfa3587c453 f2abe8a84155ff6c b77574cfe143784c
  search_seeds: 1
  seeds: 5
- label: Concat (silhouette)
  method: concat
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: Concat declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: Concat (best)
  method: concat
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {preprocess: unit}
    view: null
    keys: 1f0ce7578ffb7d83 97bf39b28ae78135 fc4eeda4103e0ed8 5bb302a9d7d25566 b6a8e5e66c82884a
  - grid: {preprocess: zscore}
    view: null
    keys: b61886a883c980bb
  search_seeds: 1
  seeds: 5
- label: Concat (best)
  method: concat
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {preprocess: unit}
    view: null
    keys: 089f64bcda7cc128 481aeac88d1619b0 826af3af16774152 a423dace7144c66f e417955bbc4db4ef
  - grid: {preprocess: zscore}
    view: null
    keys: ba5d36774f725585
  search_seeds: 1
  seeds: 5
- label: Concat (best)
  method: concat
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {preprocess: unit}
    view: null
    keys: 8183b9aebfc9900e
  - grid: {preprocess: zscore}
    view: null
    keys: 2a8bf0c7c93ab0a6 f3135a7afb5a7629 be5a8c913b4b1c40 b3a66dedb2a04bfc d68a55b5a05f9815
  search_seeds: 1
  seeds: 5
- label: Concat (best)
  method: concat
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: Concat declares over 10 seconds a fit on 'mnist-usps', too many to tune it
- label: Concat (best)
  method: concat
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {preprocess: unit}
    view: null
    keys: b265753ee52b0c0a
  - grid: {preprocess: zscore}
    view: null
    keys: 1a451b84d02473c0 675cd45b028f6172 f372acfa3587c453 f2abe8a84155ff6c b77574cfe143784c
  search_seeds: 1
  seeds: 5
- label: Concat (best)
  method: concat
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: Concat declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: gpmvc
  method: gpmvc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3245a45609f82865 201b4bef7f9e28ee eb92b075767cfc71 30f6e8e138e999de deef5980efd27a26
- label: gpmvc
  method: gpmvc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a3c6d73d443d6d30 b9bdd05cbcfa4456 c7b9a3ab914ccd8f 96d070720a3eafc6 d6bfd1a4bda58edd
- label: gpmvc
  method: gpmvc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8d1bb705415ffa65 4485c3ad08649903 04d7ac6a69830223 8cf68d89cedda8d4 9c763bc27ee6f221
- label: gpmvc
  method: gpmvc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: GPMVC declares over 60 seconds a fit on 'mnist-usps'
- label: gpmvc
  method: gpmvc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: GPMVC needs non-negative data, but 'ccv' has negative values
- label: gpmvc
  method: gpmvc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: GPMVC declares over 60 seconds a fit on 'hdigit'
- label: GPMVC (other-datasets)
  method: gpmvc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: GPMVC declares over 10 seconds a fit on 'bdgp-2view', too many to tune it
- label: GPMVC (other-datasets)
  method: gpmvc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: GPMVC declares over 10 seconds a fit on 'wikipedia', too many to tune it
- label: GPMVC (other-datasets)
  method: gpmvc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: GPMVC declares over 10 seconds a fit on 'scene-15', too many to tune it
- label: GPMVC (other-datasets)
  method: gpmvc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: GPMVC declares over 10 seconds a fit on 'mnist-usps', too many to tune it
- label: GPMVC (other-datasets)
  method: gpmvc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: GPMVC needs non-negative data, but 'ccv' has negative values
- label: GPMVC (other-datasets)
  method: gpmvc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: GPMVC declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: GPMVC (silhouette)
  method: gpmvc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: GPMVC declares over 10 seconds a fit on 'bdgp-2view', too many to tune it
- label: GPMVC (silhouette)
  method: gpmvc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: GPMVC declares over 10 seconds a fit on 'wikipedia', too many to tune it
- label: GPMVC (silhouette)
  method: gpmvc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: GPMVC declares over 10 seconds a fit on 'scene-15', too many to tune it
- label: GPMVC (silhouette)
  method: gpmvc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: GPMVC declares over 10 seconds a fit on 'mnist-usps', too many to tune it
- label: GPMVC (silhouette)
  method: gpmvc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: GPMVC needs non-negative data, but 'ccv' has negative values
- label: GPMVC (silhouette)
  method: gpmvc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: GPMVC declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: GPMVC (best)
  method: gpmvc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: GPMVC declares over 10 seconds a fit on 'bdgp-2view', too many to tune it
- label: GPMVC (best)
  method: gpmvc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: GPMVC declares over 10 seconds a fit on 'wikipedia', too many to tune it
- label: GPMVC (best)
  method: gpmvc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: GPMVC declares over 10 seconds a fit on 'scene-15', too many to tune it
- label: GPMVC (best)
  method: gpmvc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: GPMVC declares over 10 seconds a fit on 'mnist-usps', too many to tune it
- label: GPMVC (best)
  method: gpmvc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: GPMVC needs non-negative data, but 'ccv' has negative values
- label: GPMVC (best)
  method: gpmvc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: GPMVC declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: daimc
  method: daimc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: d9226f96e0a16ef8 c95855270d7ecdb7 16d754dac064032b 1ccc5f5d4d0ffd4a ef458eb7b4b2b103
- label: daimc
  method: daimc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7382f391782bfb5b a425046804e713ee 8904627021b58f51 ff7acbcb3ad559a9 766f9a5c3dbae61b
- label: daimc
  method: daimc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f7d1984c7262547f b726a4ec6867f863 8a2a82a39c6d69a3 6e97437bcbe17fcd 9bdb8063ccc72c77
- label: daimc
  method: daimc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3c5f82bac7fb83f2 01f772628fd7d278 15a84dcb0b65a54c de1d2a75b5c5add9 c25f58d1b201ae6b
- label: daimc
  method: daimc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 17390845d89e2f89 fd5bb89cd2fc7921 184df9a226b9dfe8 bd504c6da36fe7f8 1cc497d28098b56f
- label: daimc
  method: daimc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: bb9dd1cd0b9c7ee3 ff22ecaf3d76de00 dfbd5c2a960c4353 992bc955b22c2d3f 01d8cb672d588486
- label: DAIMC (other-datasets)
  method: daimc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {alpha: 0.0001, beta: 10000.0, preprocess: unit}
    view: null
    keys: d9226f96e0a16ef8 c95855270d7ecdb7 16d754dac064032b 1ccc5f5d4d0ffd4a ef458eb7b4b2b103
  - grid: {alpha: 0.01, beta: 0.1, preprocess: unit}
    view: null
    keys: 561b727f5d9b6537
  - grid: {alpha: 0.0001, beta: 1000.0, preprocess: zscore}
    view: null
    keys: 4a6c01cd03dc68c2
  - grid: {alpha: 100.0, beta: 10.0, preprocess: unit}
    view: null
    keys: 0bdf727204cf5016
  - grid: {alpha: 10.0, beta: 0.1, preprocess: zscore}
    view: null
    keys: 2ce647ba6a087a83
  - grid: {alpha: 1.0, beta: 1000.0, preprocess: unit}
    view: null
    keys: 6a6c378999862b71
  - grid: {alpha: 0.01, beta: 10.0, preprocess: zscore}
    view: null
    keys: 098169f4353dd904
  - grid: {alpha: 0.001, beta: 0.1, preprocess: unit}
    view: null
    keys: ae45d21345527391
  search_seeds: 1
  seeds: 5
- label: DAIMC (other-datasets)
  method: daimc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {alpha: 0.0001, beta: 10000.0, preprocess: unit}
    view: null
    keys: 7382f391782bfb5b
  - grid: {alpha: 0.01, beta: 0.1, preprocess: unit}
    view: null
    keys: b14d81ff7ae7fa62
  - grid: {alpha: 0.0001, beta: 1000.0, preprocess: zscore}
    view: null
    keys: 3c2643c9b5845515
  - grid: {alpha: 100.0, beta: 10.0, preprocess: unit}
    view: null
    keys: b4dba7d2e5b4c8e3 2320ef738cdaa15a 2ddad214d6a9ff82 63ef06744820fc64 d043dc9574bd3e99
  - grid: {alpha: 10.0, beta: 0.1, preprocess: zscore}
    view: null
    keys: e18f3525881217ad
  - grid: {alpha: 1.0, beta: 1000.0, preprocess: unit}
    view: null
    keys: cc659d896d28376f
  - grid: {alpha: 0.01, beta: 10.0, preprocess: zscore}
    view: null
    keys: 92ab385e808ff7da
  - grid: {alpha: 0.001, beta: 0.1, preprocess: unit}
    view: null
    keys: eefc1e310dae0483
  search_seeds: 1
  seeds: 5
- label: DAIMC (other-datasets)
  method: daimc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {alpha: 0.0001, beta: 10000.0, preprocess: unit}
    view: null
    keys: f7d1984c7262547f
  - grid: {alpha: 0.01, beta: 0.1, preprocess: unit}
    view: null
    keys: 21c812afc29b06fa
  - grid: {alpha: 0.0001, beta: 1000.0, preprocess: zscore}
    view: null
    keys: 41dae8ab88007868
  - grid: {alpha: 100.0, beta: 10.0, preprocess: unit}
    view: null
    keys: 5d4b596e4400447a 4a5dcc6dac379dd0 b87686e6b35deb57 63bb699c2e50b65e b9660bf9410e0e8f
  - grid: {alpha: 10.0, beta: 0.1, preprocess: zscore}
    view: null
    keys: 87ffd9c48519d79e
  - grid: {alpha: 1.0, beta: 1000.0, preprocess: unit}
    view: null
    keys: 71fc148158bd8eda
  - grid: {alpha: 0.01, beta: 10.0, preprocess: zscore}
    view: null
    keys: 9adab90aa3f07273
  - grid: {alpha: 0.001, beta: 0.1, preprocess: unit}
    view: null
    keys: 0c5d4d49e666bdcd
  search_seeds: 1
  seeds: 5
- label: DAIMC (other-datasets)
  method: daimc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {alpha: 0.0001, beta: 10000.0, preprocess: unit}
    view: null
    keys: 3c5f82bac7fb83f2
  - grid: {alpha: 0.01, beta: 0.1, preprocess: unit}
    view: null
    keys: a0ce943bb2618d67
  - grid: {alpha: 0.0001, beta: 1000.0, preprocess: zscore}
    view: null
    keys: 217e9cf30d951169
  - grid: {alpha: 100.0, beta: 10.0, preprocess: unit}
    view: null
    keys: c21c6df7cd61b07e a2ac61e4e224be62 d5c2d62e7f89e7cd d4d3f2f1e5974214 448ca69d4108e9bf
  - grid: {alpha: 10.0, beta: 0.1, preprocess: zscore}
    view: null
    keys: e109a47f67b2300b
  - grid: {alpha: 1.0, beta: 1000.0, preprocess: unit}
    view: null
    keys: 0f1377ec82c4ab7d
  - grid: {alpha: 0.01, beta: 10.0, preprocess: zscore}
    view: null
    keys: 165262e09089dbd7
  - grid: {alpha: 0.001, beta: 0.1, preprocess: unit}
    view: null
    keys: 209cf204c5523380
  search_seeds: 1
  seeds: 5
- label: DAIMC (other-datasets)
  method: daimc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {alpha: 0.0001, beta: 10000.0, preprocess: unit}
    view: null
    keys: 17390845d89e2f89
  - grid: {alpha: 0.01, beta: 0.1, preprocess: unit}
    view: null
    keys: 0f848f74e760d91d
  - grid: {alpha: 0.0001, beta: 1000.0, preprocess: zscore}
    view: null
    keys: f385448f0805114e
  - grid: {alpha: 100.0, beta: 10.0, preprocess: unit}
    view: null
    keys: 5f3749420aedc9a4 8cf65bb390d71f48 c67a0b40fdcfd4ea a8ea2d21db8b84a0 2374bc212f68da0d
  - grid: {alpha: 10.0, beta: 0.1, preprocess: zscore}
    view: null
    keys: ac30d23393e43658
  - grid: {alpha: 1.0, beta: 1000.0, preprocess: unit}
    view: null
    keys: e77ded5dd2bcab18
  - grid: {alpha: 0.01, beta: 10.0, preprocess: zscore}
    view: null
    keys: 62232c175b7a3ab4
  - grid: {alpha: 0.001, beta: 0.1, preprocess: unit}
    view: null
    keys: bdbcf9ddbbc641ff
  search_seeds: 1
  seeds: 5
- label: DAIMC (other-datasets)
  method: daimc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: DAIMC declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: DAIMC (silhouette)
  method: daimc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {alpha: 0.0001, beta: 10000.0, preprocess: unit}
    view: null
    keys: d9226f96e0a16ef8
  - grid: {alpha: 0.01, beta: 0.1, preprocess: unit}
    view: null
    keys: 561b727f5d9b6537
  - grid: {alpha: 0.0001, beta: 1000.0, preprocess: zscore}
    view: null
    keys: 4a6c01cd03dc68c2
  - grid: {alpha: 100.0, beta: 10.0, preprocess: unit}
    view: null
    keys: 0bdf727204cf5016 4ba86ca93c18c44e 64a5893554de4c39 6cf3eaf9935e0120 16bc25aa50e4bea0
  - grid: {alpha: 10.0, beta: 0.1, preprocess: zscore}
    view: null
    keys: 2ce647ba6a087a83
  - grid: {alpha: 1.0, beta: 1000.0, preprocess: unit}
    view: null
    keys: 6a6c378999862b71
  - grid: {alpha: 0.01, beta: 10.0, preprocess: zscore}
    view: null
    keys: 098169f4353dd904
  - grid: {alpha: 0.001, beta: 0.1, preprocess: unit}
    view: null
    keys: ae45d21345527391
  search_seeds: 1
  seeds: 5
- label: DAIMC (silhouette)
  method: daimc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {alpha: 0.0001, beta: 10000.0, preprocess: unit}
    view: null
    keys: 7382f391782bfb5b
  - grid: {alpha: 0.01, beta: 0.1, preprocess: unit}
    view: null
    keys: b14d81ff7ae7fa62
  - grid: {alpha: 0.0001, beta: 1000.0, preprocess: zscore}
    view: null
    keys: 3c2643c9b5845515
  - grid: {alpha: 100.0, beta: 10.0, preprocess: unit}
    view: null
    keys: b4dba7d2e5b4c8e3 2320ef738cdaa15a 2ddad214d6a9ff82 63ef06744820fc64 d043dc9574bd3e99
  - grid: {alpha: 10.0, beta: 0.1, preprocess: zscore}
    view: null
    keys: e18f3525881217ad
  - grid: {alpha: 1.0, beta: 1000.0, preprocess: unit}
    view: null
    keys: cc659d896d28376f
  - grid: {alpha: 0.01, beta: 10.0, preprocess: zscore}
    view: null
    keys: 92ab385e808ff7da
  - grid: {alpha: 0.001, beta: 0.1, preprocess: unit}
    view: null
    keys: eefc1e310dae0483
  search_seeds: 1
  seeds: 5
- label: DAIMC (silhouette)
  method: daimc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {alpha: 0.0001, beta: 10000.0, preprocess: unit}
    view: null
    keys: f7d1984c7262547f
  - grid: {alpha: 0.01, beta: 0.1, preprocess: unit}
    view: null
    keys: 21c812afc29b06fa
  - grid: {alpha: 0.0001, beta: 1000.0, preprocess: zscore}
    view: null
    keys: 41dae8ab88007868
  - grid: {alpha: 100.0, beta: 10.0, preprocess: unit}
    view: null
    keys: 5d4b596e4400447a
  - grid: {alpha: 10.0, beta: 0.1, preprocess: zscore}
    view: null
    keys: 87ffd9c48519d79e
  - grid: {alpha: 1.0, beta: 1000.0, preprocess: unit}
    view: null
    keys: 71fc148158bd8eda
  - grid: {alpha: 0.01, beta: 10.0, preprocess: zscore}
    view: null
    keys: 9adab90aa3f07273 df86c2b0e288da10 221677c418170ef6 2cdfa994241efb10 c2e8b3fee6298c8e
  - grid: {alpha: 0.001, beta: 0.1, preprocess: unit}
    view: null
    keys: 0c5d4d49e666bdcd
  search_seeds: 1
  seeds: 5
- label: DAIMC (silhouette)
  method: daimc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {alpha: 0.0001, beta: 10000.0, preprocess: unit}
    view: null
    keys: 3c5f82bac7fb83f2
  - grid: {alpha: 0.01, beta: 0.1, preprocess: unit}
    view: null
    keys: a0ce943bb2618d67
  - grid: {alpha: 0.0001, beta: 1000.0, preprocess: zscore}
    view: null
    keys: 217e9cf30d951169
  - grid: {alpha: 100.0, beta: 10.0, preprocess: unit}
    view: null
    keys: c21c6df7cd61b07e
  - grid: {alpha: 10.0, beta: 0.1, preprocess: zscore}
    view: null
    keys: e109a47f67b2300b e62b9f975fddd472 75e4ad3ec46ffad1 b33c98b978889a80 ff7db2386a7d4fd4
  - grid: {alpha: 1.0, beta: 1000.0, preprocess: unit}
    view: null
    keys: 0f1377ec82c4ab7d
  - grid: {alpha: 0.01, beta: 10.0, preprocess: zscore}
    view: null
    keys: 165262e09089dbd7
  - grid: {alpha: 0.001, beta: 0.1, preprocess: unit}
    view: null
    keys: 209cf204c5523380
  search_seeds: 1
  seeds: 5
- label: DAIMC (silhouette)
  method: daimc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {alpha: 0.0001, beta: 10000.0, preprocess: unit}
    view: null
    keys: 17390845d89e2f89
  - grid: {alpha: 0.01, beta: 0.1, preprocess: unit}
    view: null
    keys: 0f848f74e760d91d
  - grid: {alpha: 0.0001, beta: 1000.0, preprocess: zscore}
    view: null
    keys: f385448f0805114e
  - grid: {alpha: 100.0, beta: 10.0, preprocess: unit}
    view: null
    keys: 5f3749420aedc9a4
  - grid: {alpha: 10.0, beta: 0.1, preprocess: zscore}
    view: null
    keys: ac30d23393e43658 6b7f4eea5e96c2d1 6610d6836d4fa101 af6d08098748c427 771ef22ed388addf
  - grid: {alpha: 1.0, beta: 1000.0, preprocess: unit}
    view: null
    keys: e77ded5dd2bcab18
  - grid: {alpha: 0.01, beta: 10.0, preprocess: zscore}
    view: null
    keys: 62232c175b7a3ab4
  - grid: {alpha: 0.001, beta: 0.1, preprocess: unit}
    view: null
    keys: bdbcf9ddbbc641ff
  search_seeds: 1
  seeds: 5
- label: DAIMC (silhouette)
  method: daimc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: DAIMC declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: DAIMC (best)
  method: daimc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: 0.0001, beta: 10000.0, preprocess: unit}
    view: null
    keys: d9226f96e0a16ef8
  - grid: {alpha: 0.01, beta: 0.1, preprocess: unit}
    view: null
    keys: 561b727f5d9b6537
  - grid: {alpha: 0.0001, beta: 1000.0, preprocess: zscore}
    view: null
    keys: 4a6c01cd03dc68c2
  - grid: {alpha: 100.0, beta: 10.0, preprocess: unit}
    view: null
    keys: 0bdf727204cf5016 4ba86ca93c18c44e 64a5893554de4c39 6cf3eaf9935e0120 16bc25aa50e4bea0
  - grid: {alpha: 10.0, beta: 0.1, preprocess: zscore}
    view: null
    keys: 2ce647ba6a087a83
  - grid: {alpha: 1.0, beta: 1000.0, preprocess: unit}
    view: null
    keys: 6a6c378999862b71
  - grid: {alpha: 0.01, beta: 10.0, preprocess: zscore}
    view: null
    keys: 098169f4353dd904
  - grid: {alpha: 0.001, beta: 0.1, preprocess: unit}
    view: null
    keys: ae45d21345527391
  search_seeds: 1
  seeds: 5
- label: DAIMC (best)
  method: daimc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: 0.0001, beta: 10000.0, preprocess: unit}
    view: null
    keys: 7382f391782bfb5b
  - grid: {alpha: 0.01, beta: 0.1, preprocess: unit}
    view: null
    keys: b14d81ff7ae7fa62
  - grid: {alpha: 0.0001, beta: 1000.0, preprocess: zscore}
    view: null
    keys: 3c2643c9b5845515
  - grid: {alpha: 100.0, beta: 10.0, preprocess: unit}
    view: null
    keys: b4dba7d2e5b4c8e3 2320ef738cdaa15a 2ddad214d6a9ff82 63ef06744820fc64 d043dc9574bd3e99
  - grid: {alpha: 10.0, beta: 0.1, preprocess: zscore}
    view: null
    keys: e18f3525881217ad
  - grid: {alpha: 1.0, beta: 1000.0, preprocess: unit}
    view: null
    keys: cc659d896d28376f
  - grid: {alpha: 0.01, beta: 10.0, preprocess: zscore}
    view: null
    keys: 92ab385e808ff7da
  - grid: {alpha: 0.001, beta: 0.1, preprocess: unit}
    view: null
    keys: eefc1e310dae0483
  search_seeds: 1
  seeds: 5
- label: DAIMC (best)
  method: daimc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: 0.0001, beta: 10000.0, preprocess: unit}
    view: null
    keys: f7d1984c7262547f b726a4ec6867f863 8a2a82a39c6d69a3 6e97437bcbe17fcd 9bdb8063ccc72c77
  - grid: {alpha: 0.01, beta: 0.1, preprocess: unit}
    view: null
    keys: 21c812afc29b06fa
  - grid: {alpha: 0.0001, beta: 1000.0, preprocess: zscore}
    view: null
    keys: 41dae8ab88007868
  - grid: {alpha: 100.0, beta: 10.0, preprocess: unit}
    view: null
    keys: 5d4b596e4400447a
  - grid: {alpha: 10.0, beta: 0.1, preprocess: zscore}
    view: null
    keys: 87ffd9c48519d79e
  - grid: {alpha: 1.0, beta: 1000.0, preprocess: unit}
    view: null
    keys: 71fc148158bd8eda
  - grid: {alpha: 0.01, beta: 10.0, preprocess: zscore}
    view: null
    keys: 9adab90aa3f07273
  - grid: {alpha: 0.001, beta: 0.1, preprocess: unit}
    view: null
    keys: 0c5d4d49e666bdcd
  search_seeds: 1
  seeds: 5
- label: DAIMC (best)
  method: daimc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: 0.0001, beta: 10000.0, preprocess: unit}
    view: null
    keys: 3c5f82bac7fb83f2 01f772628fd7d278 15a84dcb0b65a54c de1d2a75b5c5add9 c25f58d1b201ae6b
  - grid: {alpha: 0.01, beta: 0.1, preprocess: unit}
    view: null
    keys: a0ce943bb2618d67
  - grid: {alpha: 0.0001, beta: 1000.0, preprocess: zscore}
    view: null
    keys: 217e9cf30d951169
  - grid: {alpha: 100.0, beta: 10.0, preprocess: unit}
    view: null
    keys: c21c6df7cd61b07e
  - grid: {alpha: 10.0, beta: 0.1, preprocess: zscore}
    view: null
    keys: e109a47f67b2300b
  - grid: {alpha: 1.0, beta: 1000.0, preprocess: unit}
    view: null
    keys: 0f1377ec82c4ab7d
  - grid: {alpha: 0.01, beta: 10.0, preprocess: zscore}
    view: null
    keys: 165262e09089dbd7
  - grid: {alpha: 0.001, beta: 0.1, preprocess: unit}
    view: null
    keys: 209cf204c5523380
  search_seeds: 1
  seeds: 5
- label: DAIMC (best)
  method: daimc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: 0.0001, beta: 10000.0, preprocess: unit}
    view: null
    keys: 17390845d89e2f89
  - grid: {alpha: 0.01, beta: 0.1, preprocess: unit}
    view: null
    keys: 0f848f74e760d91d
  - grid: {alpha: 0.0001, beta: 1000.0, preprocess: zscore}
    view: null
    keys: f385448f0805114e
  - grid: {alpha: 100.0, beta: 10.0, preprocess: unit}
    view: null
    keys: 5f3749420aedc9a4
  - grid: {alpha: 10.0, beta: 0.1, preprocess: zscore}
    view: null
    keys: ac30d23393e43658 6b7f4eea5e96c2d1 6610d6836d4fa101 af6d08098748c427 771ef22ed388addf
  - grid: {alpha: 1.0, beta: 1000.0, preprocess: unit}
    view: null
    keys: e77ded5dd2bcab18
  - grid: {alpha: 0.01, beta: 10.0, preprocess: zscore}
    view: null
    keys: 62232c175b7a3ab4
  - grid: {alpha: 0.001, beta: 0.1, preprocess: unit}
    view: null
    keys: bdbcf9ddbbc641ff
  search_seeds: 1
  seeds: 5
- label: DAIMC (best)
  method: daimc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: DAIMC declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: opimc
  method: opimc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6d82d46251dbe6ad 7a8b19b1592f1435 f4778d0f696da1b2 62a3f639d4e5b26a b242fd552f40aa69
- label: opimc
  method: opimc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1aa42f15b5dba7e5 abecc0a96054bc3a a6171a07c27163b0 3b17b4b37926b6aa 4af364efdf1d463f
- label: opimc
  method: opimc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8dedabe6ae904d8a 301640802419b879 dfacbcc01094622a 230b3d79f19f69b1 52ebe8a1221efd5f
- label: opimc
  method: opimc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 840d47a053a864c8 809ca0528d028179 5dd48248c05807fc 0840561359ed8fbd 03eca9841fd020e0
- label: opimc
  method: opimc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: fe1c043075a7d79d d3cc8922597d7b32 b1c7082723ef6d27 ab9c6ee91de7cfde 1e39a4edfcaf7f17
- label: opimc
  method: opimc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: b3aa33af63b45bef ea1e640d8ad378fa 532a60ff5b56d89e 3db802a944bd053d b52b307f588ea78b
- label: OPIMC (other-datasets)
  method: opimc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {alpha: null, chunk_size: null, n_passes: 1, preprocess: unit}
    view: null
    keys: 6d82d46251dbe6ad
  - grid: {alpha: 1.0, chunk_size: 30, n_passes: 1, preprocess: unit}
    view: null
    keys: 305ebddec4fd9128
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 5, preprocess: zscore}
    view: null
    keys: d0198f61d6c1cade
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 1, preprocess: unit}
    view: null
    keys: 9f4e42c8bf010cb1
  - grid: {alpha: 100.0, chunk_size: 100, n_passes: 1, preprocess: zscore}
    view: null
    keys: c7d8e60a5cc7aec3
  - grid: {alpha: 100.0, chunk_size: 30, n_passes: 5, preprocess: unit}
    view: null
    keys: fe9c00b9ecb198b6
  - grid: {alpha: 10.0, chunk_size: 250, n_passes: 1, preprocess: zscore}
    view: null
    keys: 47a56fd38ea6493f
  - grid: {alpha: 1.0, chunk_size: 100, n_passes: 5, preprocess: unit}
    view: null
    keys: e02564b47c4ad454 9713d107d53c62b6 6db26df8e51bb565 607f2ed589efd6f7 685bf4bdf96ac02c
  search_seeds: 1
  seeds: 5
- label: OPIMC (other-datasets)
  method: opimc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {alpha: null, chunk_size: null, n_passes: 1, preprocess: unit}
    view: null
    keys: 1aa42f15b5dba7e5
  - grid: {alpha: 1.0, chunk_size: 30, n_passes: 1, preprocess: unit}
    view: null
    keys: 8d790bdb49dda765
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 5, preprocess: zscore}
    view: null
    keys: bc1e70ed5177870f
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 1, preprocess: unit}
    view: null
    keys: 784fce51af8ed4ce 54a9cac208c8fa95 8d529253764748bc 754e375a079c74f2 bc62b48d166e391e
  - grid: {alpha: 100.0, chunk_size: 100, n_passes: 1, preprocess: zscore}
    view: null
    keys: 8ab571c04db113c3
  - grid: {alpha: 100.0, chunk_size: 30, n_passes: 5, preprocess: unit}
    view: null
    keys: 0868d4e0a60c8ba4
  - grid: {alpha: 10.0, chunk_size: 250, n_passes: 1, preprocess: zscore}
    view: null
    keys: 2b245547d9847d46
  - grid: {alpha: 1.0, chunk_size: 100, n_passes: 5, preprocess: unit}
    view: null
    keys: 46eb3aacc51809aa
  search_seeds: 1
  seeds: 5
- label: OPIMC (other-datasets)
  method: opimc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {alpha: null, chunk_size: null, n_passes: 1, preprocess: unit}
    view: null
    keys: 8dedabe6ae904d8a
  - grid: {alpha: 1.0, chunk_size: 30, n_passes: 1, preprocess: unit}
    view: null
    keys: ceb126def55483e2
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 5, preprocess: zscore}
    view: null
    keys: 4dcddbfd327bd4a1
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 1, preprocess: unit}
    view: null
    keys: 5808cf22ba1891e8
  - grid: {alpha: 100.0, chunk_size: 100, n_passes: 1, preprocess: zscore}
    view: null
    keys: bc6e58c73df6d3d5
  - grid: {alpha: 100.0, chunk_size: 30, n_passes: 5, preprocess: unit}
    view: null
    keys: 7d49e13fb74331ca
  - grid: {alpha: 10.0, chunk_size: 250, n_passes: 1, preprocess: zscore}
    view: null
    keys: 54550d0d409d746d
  - grid: {alpha: 1.0, chunk_size: 100, n_passes: 5, preprocess: unit}
    view: null
    keys: ebb5858b266259f0 b742b859d24302eb 8b5e86c0788b5e89 862ccc158c27d9fe b83a85cdf8eb2a0e
  search_seeds: 1
  seeds: 5
- label: OPIMC (other-datasets)
  method: opimc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {alpha: null, chunk_size: null, n_passes: 1, preprocess: unit}
    view: null
    keys: 840d47a053a864c8 809ca0528d028179 5dd48248c05807fc 0840561359ed8fbd 03eca9841fd020e0
  - grid: {alpha: 1.0, chunk_size: 30, n_passes: 1, preprocess: unit}
    view: null
    keys: 3a83488736371b98
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 5, preprocess: zscore}
    view: null
    keys: ed57b6a39809f500
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 1, preprocess: unit}
    view: null
    keys: e598ed215bae944f
  - grid: {alpha: 100.0, chunk_size: 100, n_passes: 1, preprocess: zscore}
    view: null
    keys: 68f8c152757e2f69
  - grid: {alpha: 100.0, chunk_size: 30, n_passes: 5, preprocess: unit}
    view: null
    keys: 373dbc1ead5c0909
  - grid: {alpha: 10.0, chunk_size: 250, n_passes: 1, preprocess: zscore}
    view: null
    keys: 026504ac88e8424b
  - grid: {alpha: 1.0, chunk_size: 100, n_passes: 5, preprocess: unit}
    view: null
    keys: eda939cd527fe3e2
  search_seeds: 1
  seeds: 5
- label: OPIMC (other-datasets)
  method: opimc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {alpha: null, chunk_size: null, n_passes: 1, preprocess: unit}
    view: null
    keys: fe1c043075a7d79d
  - grid: {alpha: 1.0, chunk_size: 30, n_passes: 1, preprocess: unit}
    view: null
    keys: 7d48b777864be5cb
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 5, preprocess: zscore}
    view: null
    keys: 4c048350a92bae18
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 1, preprocess: unit}
    view: null
    keys: 94ad9e86013344d9
  - grid: {alpha: 100.0, chunk_size: 100, n_passes: 1, preprocess: zscore}
    view: null
    keys: 17a986a49435b6af
  - grid: {alpha: 100.0, chunk_size: 30, n_passes: 5, preprocess: unit}
    view: null
    keys: 9ebe8a6054bfabcd
  - grid: {alpha: 10.0, chunk_size: 250, n_passes: 1, preprocess: zscore}
    view: null
    keys: 2b2a54b0c14891ff
  - grid: {alpha: 1.0, chunk_size: 100, n_passes: 5, preprocess: unit}
    view: null
    keys: a5471be7aba1c333 683230cd299ef71f f124ac71fa941af5 3c3b5f9457019fd3 e7b36979612f2ea8
  search_seeds: 1
  seeds: 5
- label: OPIMC (other-datasets)
  method: opimc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {alpha: null, chunk_size: null, n_passes: 1, preprocess: unit}
    view: null
    keys: b3aa33af63b45bef
  - grid: {alpha: 1.0, chunk_size: 30, n_passes: 1, preprocess: unit}
    view: null
    keys: 8c490996b397f3a7
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 5, preprocess: zscore}
    view: null
    keys: 42e4a86e50107c6f
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 1, preprocess: unit}
    view: null
    keys: bf6dc635f86f2f01
  - grid: {alpha: 100.0, chunk_size: 100, n_passes: 1, preprocess: zscore}
    view: null
    keys: 0b2ffc7ded51fe6c
  - grid: {alpha: 100.0, chunk_size: 30, n_passes: 5, preprocess: unit}
    view: null
    keys: 03323cd0981298d5
  - grid: {alpha: 10.0, chunk_size: 250, n_passes: 1, preprocess: zscore}
    view: null
    keys: 30ac8b36beee000f
  - grid: {alpha: 1.0, chunk_size: 100, n_passes: 5, preprocess: unit}
    view: null
    keys: 0353a4b9096fa6b5 5b26a64e461eaffd 3ada0a015643ca88 e42e5718ea5f11ae c9331b2a83078798
  search_seeds: 1
  seeds: 5
- label: OPIMC (silhouette)
  method: opimc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {alpha: null, chunk_size: null, n_passes: 1, preprocess: unit}
    view: null
    keys: 6d82d46251dbe6ad
  - grid: {alpha: 1.0, chunk_size: 30, n_passes: 1, preprocess: unit}
    view: null
    keys: 305ebddec4fd9128
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 5, preprocess: zscore}
    view: null
    keys: d0198f61d6c1cade
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 1, preprocess: unit}
    view: null
    keys: 9f4e42c8bf010cb1
  - grid: {alpha: 100.0, chunk_size: 100, n_passes: 1, preprocess: zscore}
    view: null
    keys: c7d8e60a5cc7aec3
  - grid: {alpha: 100.0, chunk_size: 30, n_passes: 5, preprocess: unit}
    view: null
    keys: fe9c00b9ecb198b6 0dea1bd6c7a236d3 dfefdc62d088817a 43ea264b6c271d9e cfef507bb6c34aa8
  - grid: {alpha: 10.0, chunk_size: 250, n_passes: 1, preprocess: zscore}
    view: null
    keys: 47a56fd38ea6493f
  - grid: {alpha: 1.0, chunk_size: 100, n_passes: 5, preprocess: unit}
    view: null
    keys: e02564b47c4ad454
  search_seeds: 1
  seeds: 5
- label: OPIMC (silhouette)
  method: opimc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {alpha: null, chunk_size: null, n_passes: 1, preprocess: unit}
    view: null
    keys: 1aa42f15b5dba7e5
  - grid: {alpha: 1.0, chunk_size: 30, n_passes: 1, preprocess: unit}
    view: null
    keys: 8d790bdb49dda765
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 5, preprocess: zscore}
    view: null
    keys: bc1e70ed5177870f
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 1, preprocess: unit}
    view: null
    keys: 784fce51af8ed4ce
  - grid: {alpha: 100.0, chunk_size: 100, n_passes: 1, preprocess: zscore}
    view: null
    keys: 8ab571c04db113c3
  - grid: {alpha: 100.0, chunk_size: 30, n_passes: 5, preprocess: unit}
    view: null
    keys: 0868d4e0a60c8ba4
  - grid: {alpha: 10.0, chunk_size: 250, n_passes: 1, preprocess: zscore}
    view: null
    keys: 2b245547d9847d46
  - grid: {alpha: 1.0, chunk_size: 100, n_passes: 5, preprocess: unit}
    view: null
    keys: 46eb3aacc51809aa 1eaa53e7a4198890 4f57950626618d32 b88179c66a99f120 bc79ffa6d18225a7
  search_seeds: 1
  seeds: 5
- label: OPIMC (silhouette)
  method: opimc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {alpha: null, chunk_size: null, n_passes: 1, preprocess: unit}
    view: null
    keys: 8dedabe6ae904d8a
  - grid: {alpha: 1.0, chunk_size: 30, n_passes: 1, preprocess: unit}
    view: null
    keys: ceb126def55483e2
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 5, preprocess: zscore}
    view: null
    keys: 4dcddbfd327bd4a1 1e4386ab158a8af5 8d84ac2d5c35a531 977b5b9996660fe1 958400f717f3644d
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 1, preprocess: unit}
    view: null
    keys: 5808cf22ba1891e8
  - grid: {alpha: 100.0, chunk_size: 100, n_passes: 1, preprocess: zscore}
    view: null
    keys: bc6e58c73df6d3d5
  - grid: {alpha: 100.0, chunk_size: 30, n_passes: 5, preprocess: unit}
    view: null
    keys: 7d49e13fb74331ca
  - grid: {alpha: 10.0, chunk_size: 250, n_passes: 1, preprocess: zscore}
    view: null
    keys: 54550d0d409d746d
  - grid: {alpha: 1.0, chunk_size: 100, n_passes: 5, preprocess: unit}
    view: null
    keys: ebb5858b266259f0
  search_seeds: 1
  seeds: 5
- label: OPIMC (silhouette)
  method: opimc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {alpha: null, chunk_size: null, n_passes: 1, preprocess: unit}
    view: null
    keys: 840d47a053a864c8
  - grid: {alpha: 1.0, chunk_size: 30, n_passes: 1, preprocess: unit}
    view: null
    keys: 3a83488736371b98
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 5, preprocess: zscore}
    view: null
    keys: ed57b6a39809f500
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 1, preprocess: unit}
    view: null
    keys: e598ed215bae944f
  - grid: {alpha: 100.0, chunk_size: 100, n_passes: 1, preprocess: zscore}
    view: null
    keys: 68f8c152757e2f69
  - grid: {alpha: 100.0, chunk_size: 30, n_passes: 5, preprocess: unit}
    view: null
    keys: 373dbc1ead5c0909
  - grid: {alpha: 10.0, chunk_size: 250, n_passes: 1, preprocess: zscore}
    view: null
    keys: 026504ac88e8424b fe737a27334823bd 4accaeabcc274739 d79e78af2919be55 dd7d9a5805238135
  - grid: {alpha: 1.0, chunk_size: 100, n_passes: 5, preprocess: unit}
    view: null
    keys: eda939cd527fe3e2
  search_seeds: 1
  seeds: 5
- label: OPIMC (silhouette)
  method: opimc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {alpha: null, chunk_size: null, n_passes: 1, preprocess: unit}
    view: null
    keys: fe1c043075a7d79d
  - grid: {alpha: 1.0, chunk_size: 30, n_passes: 1, preprocess: unit}
    view: null
    keys: 7d48b777864be5cb
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 5, preprocess: zscore}
    view: null
    keys: 4c048350a92bae18 ae1c5a37b7a4883d be50982420b48b69 de9ef9ab4c33eee7 316585e1bc2d869b
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 1, preprocess: unit}
    view: null
    keys: 94ad9e86013344d9
  - grid: {alpha: 100.0, chunk_size: 100, n_passes: 1, preprocess: zscore}
    view: null
    keys: 17a986a49435b6af
  - grid: {alpha: 100.0, chunk_size: 30, n_passes: 5, preprocess: unit}
    view: null
    keys: 9ebe8a6054bfabcd
  - grid: {alpha: 10.0, chunk_size: 250, n_passes: 1, preprocess: zscore}
    view: null
    keys: 2b2a54b0c14891ff
  - grid: {alpha: 1.0, chunk_size: 100, n_passes: 5, preprocess: unit}
    view: null
    keys: a5471be7aba1c333
  search_seeds: 1
  seeds: 5
- label: OPIMC (silhouette)
  method: opimc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {alpha: null, chunk_size: null, n_passes: 1, preprocess: unit}
    view: null
    keys: b3aa33af63b45bef
  - grid: {alpha: 1.0, chunk_size: 30, n_passes: 1, preprocess: unit}
    view: null
    keys: 8c490996b397f3a7
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 5, preprocess: zscore}
    view: null
    keys: 42e4a86e50107c6f
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 1, preprocess: unit}
    view: null
    keys: bf6dc635f86f2f01
  - grid: {alpha: 100.0, chunk_size: 100, n_passes: 1, preprocess: zscore}
    view: null
    keys: 0b2ffc7ded51fe6c
  - grid: {alpha: 100.0, chunk_size: 30, n_passes: 5, preprocess: unit}
    view: null
    keys: 03323cd0981298d5
  - grid: {alpha: 10.0, chunk_size: 250, n_passes: 1, preprocess: zscore}
    view: null
    keys: 30ac8b36beee000f 91ddb9a660532c67 2cb62273cdee6fb9 504b6efbdc2712a5 bd6e2b183fb49594
  - grid: {alpha: 1.0, chunk_size: 100, n_passes: 5, preprocess: unit}
    view: null
    keys: 0353a4b9096fa6b5
  search_seeds: 1
  seeds: 5
- label: OPIMC (best)
  method: opimc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: null, chunk_size: null, n_passes: 1, preprocess: unit}
    view: null
    keys: 6d82d46251dbe6ad
  - grid: {alpha: 1.0, chunk_size: 30, n_passes: 1, preprocess: unit}
    view: null
    keys: 305ebddec4fd9128
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 5, preprocess: zscore}
    view: null
    keys: d0198f61d6c1cade
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 1, preprocess: unit}
    view: null
    keys: 9f4e42c8bf010cb1
  - grid: {alpha: 100.0, chunk_size: 100, n_passes: 1, preprocess: zscore}
    view: null
    keys: c7d8e60a5cc7aec3
  - grid: {alpha: 100.0, chunk_size: 30, n_passes: 5, preprocess: unit}
    view: null
    keys: fe9c00b9ecb198b6 0dea1bd6c7a236d3 dfefdc62d088817a 43ea264b6c271d9e cfef507bb6c34aa8
  - grid: {alpha: 10.0, chunk_size: 250, n_passes: 1, preprocess: zscore}
    view: null
    keys: 47a56fd38ea6493f
  - grid: {alpha: 1.0, chunk_size: 100, n_passes: 5, preprocess: unit}
    view: null
    keys: e02564b47c4ad454
  search_seeds: 1
  seeds: 5
- label: OPIMC (best)
  method: opimc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: null, chunk_size: null, n_passes: 1, preprocess: unit}
    view: null
    keys: 1aa42f15b5dba7e5
  - grid: {alpha: 1.0, chunk_size: 30, n_passes: 1, preprocess: unit}
    view: null
    keys: 8d790bdb49dda765 b9db468432212f6f d48fffa3e12cf79e 10bfc82e3850017f 498f61b8c2d74fce
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 5, preprocess: zscore}
    view: null
    keys: bc1e70ed5177870f
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 1, preprocess: unit}
    view: null
    keys: 784fce51af8ed4ce
  - grid: {alpha: 100.0, chunk_size: 100, n_passes: 1, preprocess: zscore}
    view: null
    keys: 8ab571c04db113c3
  - grid: {alpha: 100.0, chunk_size: 30, n_passes: 5, preprocess: unit}
    view: null
    keys: 0868d4e0a60c8ba4
  - grid: {alpha: 10.0, chunk_size: 250, n_passes: 1, preprocess: zscore}
    view: null
    keys: 2b245547d9847d46
  - grid: {alpha: 1.0, chunk_size: 100, n_passes: 5, preprocess: unit}
    view: null
    keys: 46eb3aacc51809aa
  search_seeds: 1
  seeds: 5
- label: OPIMC (best)
  method: opimc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: null, chunk_size: null, n_passes: 1, preprocess: unit}
    view: null
    keys: 8dedabe6ae904d8a
  - grid: {alpha: 1.0, chunk_size: 30, n_passes: 1, preprocess: unit}
    view: null
    keys: ceb126def55483e2
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 5, preprocess: zscore}
    view: null
    keys: 4dcddbfd327bd4a1
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 1, preprocess: unit}
    view: null
    keys: 5808cf22ba1891e8
  - grid: {alpha: 100.0, chunk_size: 100, n_passes: 1, preprocess: zscore}
    view: null
    keys: bc6e58c73df6d3d5
  - grid: {alpha: 100.0, chunk_size: 30, n_passes: 5, preprocess: unit}
    view: null
    keys: 7d49e13fb74331ca
  - grid: {alpha: 10.0, chunk_size: 250, n_passes: 1, preprocess: zscore}
    view: null
    keys: 54550d0d409d746d 5f7b7f22a65355a3 a1d978f33ca7169d bc1eef2f05d99e1c fd1e3b3e4f93f46a
  - grid: {alpha: 1.0, chunk_size: 100, n_passes: 5, preprocess: unit}
    view: null
    keys: ebb5858b266259f0
  search_seeds: 1
  seeds: 5
- label: OPIMC (best)
  method: opimc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: null, chunk_size: null, n_passes: 1, preprocess: unit}
    view: null
    keys: 840d47a053a864c8
  - grid: {alpha: 1.0, chunk_size: 30, n_passes: 1, preprocess: unit}
    view: null
    keys: 3a83488736371b98
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 5, preprocess: zscore}
    view: null
    keys: ed57b6a39809f500
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 1, preprocess: unit}
    view: null
    keys: e598ed215bae944f
  - grid: {alpha: 100.0, chunk_size: 100, n_passes: 1, preprocess: zscore}
    view: null
    keys: 68f8c152757e2f69
  - grid: {alpha: 100.0, chunk_size: 30, n_passes: 5, preprocess: unit}
    view: null
    keys: 373dbc1ead5c0909
  - grid: {alpha: 10.0, chunk_size: 250, n_passes: 1, preprocess: zscore}
    view: null
    keys: 026504ac88e8424b
  - grid: {alpha: 1.0, chunk_size: 100, n_passes: 5, preprocess: unit}
    view: null
    keys: eda939cd527fe3e2 4a5cb059c604fdbe bf83549f74fd7d82 9fb92e7a22884227 34c6ee0a390b05be
  search_seeds: 1
  seeds: 5
- label: OPIMC (best)
  method: opimc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: null, chunk_size: null, n_passes: 1, preprocess: unit}
    view: null
    keys: fe1c043075a7d79d
  - grid: {alpha: 1.0, chunk_size: 30, n_passes: 1, preprocess: unit}
    view: null
    keys: 7d48b777864be5cb
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 5, preprocess: zscore}
    view: null
    keys: 4c048350a92bae18
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 1, preprocess: unit}
    view: null
    keys: 94ad9e86013344d9
  - grid: {alpha: 100.0, chunk_size: 100, n_passes: 1, preprocess: zscore}
    view: null
    keys: 17a986a49435b6af
  - grid: {alpha: 100.0, chunk_size: 30, n_passes: 5, preprocess: unit}
    view: null
    keys: 9ebe8a6054bfabcd
  - grid: {alpha: 10.0, chunk_size: 250, n_passes: 1, preprocess: zscore}
    view: null
    keys: 2b2a54b0c14891ff fb80635a28a37773 cf04a1b407aebf7b 1e88aedfea3c5f96 a90ddf724d35eabb
  - grid: {alpha: 1.0, chunk_size: 100, n_passes: 5, preprocess: unit}
    view: null
    keys: a5471be7aba1c333
  search_seeds: 1
  seeds: 5
- label: OPIMC (best)
  method: opimc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: null, chunk_size: null, n_passes: 1, preprocess: unit}
    view: null
    keys: b3aa33af63b45bef
  - grid: {alpha: 1.0, chunk_size: 30, n_passes: 1, preprocess: unit}
    view: null
    keys: 8c490996b397f3a7
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 5, preprocess: zscore}
    view: null
    keys: 42e4a86e50107c6f
  - grid: {alpha: 0.1, chunk_size: 250, n_passes: 1, preprocess: unit}
    view: null
    keys: bf6dc635f86f2f01
  - grid: {alpha: 100.0, chunk_size: 100, n_passes: 1, preprocess: zscore}
    view: null
    keys: 0b2ffc7ded51fe6c
  - grid: {alpha: 100.0, chunk_size: 30, n_passes: 5, preprocess: unit}
    view: null
    keys: 03323cd0981298d5
  - grid: {alpha: 10.0, chunk_size: 250, n_passes: 1, preprocess: zscore}
    view: null
    keys: 30ac8b36beee000f
  - grid: {alpha: 1.0, chunk_size: 100, n_passes: 5, preprocess: unit}
    view: null
    keys: 0353a4b9096fa6b5 5b26a64e461eaffd 3ada0a015643ca88 e42e5718ea5f11ae c9331b2a83078798
  search_seeds: 1
  seeds: 5
- label: pic
  method: pic
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5de584aeb99e301c f826dffd6e73e542 91d32616fbb1e108 b58da7d922b14693 d3bab747a6f4919f
- label: pic
  method: pic
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 44326a47a2f0908d e0106f9a003b3275 0da1549a27c5eb0b 450d25b381ec8503 42acc3465fbd2cf7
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
    keys: 9e3024d58d49a29b 0c62de7cca0811ad 1fb9e13a16ad5a2a 0c8db29a6a0c6b0e 37f36318e1c3d84a
- label: pic
  method: pic
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 66419ff8c03aae63 cb62d5f1b6e0b6c1 7878fc7827aaff48 6628c339cd592a63 f6223cab64366c5f
- label: pic
  method: pic
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e39c073d99d91f3c d8523aed8b35fe19 56257493ea5781d9 a65a46aebb5feff1 c7b69f966f440d71
- label: pic
  method: pic
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3686bf64272c9f90 f84016bfb0d73930 7491fa5af3fa0af0 16cb10fac00c3f41 ade4fcbce5fc1bdd
- label: PIC (other-datasets)
  method: pic
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {beta: 0.1, n_neighbors: 15, preprocess: sample-zscore}
    view: null
    keys: 5de584aeb99e301c f826dffd6e73e542 91d32616fbb1e108 b58da7d922b14693 d3bab747a6f4919f
  - grid: {beta: 0.1, n_neighbors: 5, preprocess: sample-zscore}
    view: null
    keys: 828f439760c3e37d
  - grid: {beta: 0.01, n_neighbors: 50, preprocess: unit}
    view: null
    keys: b5432412a0c6a9a8
  - grid: {beta: 10.0, n_neighbors: 15, preprocess: sample-zscore}
    view: null
    keys: 9616f1ee1894ef99
  - grid: {beta: 10.0, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: 3c99fd38d3542322
  - grid: {beta: 1.0, n_neighbors: 50, preprocess: sample-zscore}
    view: null
    keys: 980a2c5baf3d8300
  - grid: {beta: 0.1, n_neighbors: 15, preprocess: zscore}
    view: null
    keys: eaaf74dbfc2b8f0f
  - grid: {beta: 0.01, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 76acf3e34c21ed4f
  search_seeds: 1
  seeds: 5
- label: PIC (other-datasets)
  method: pic
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {beta: 0.1, n_neighbors: 15, preprocess: sample-zscore}
    view: null
    keys: 44326a47a2f0908d e0106f9a003b3275 0da1549a27c5eb0b 450d25b381ec8503 42acc3465fbd2cf7
  - grid: {beta: 0.1, n_neighbors: 5, preprocess: sample-zscore}
    view: null
    keys: 13d626048fb1ae3a
  - grid: {beta: 0.01, n_neighbors: 50, preprocess: unit}
    view: null
    keys: ea3eb7a5162368c3
  - grid: {beta: 10.0, n_neighbors: 15, preprocess: sample-zscore}
    view: null
    keys: 162d018a4c7e3b0f
  - grid: {beta: 10.0, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: 58d80a9371b6081c
  - grid: {beta: 1.0, n_neighbors: 50, preprocess: sample-zscore}
    view: null
    keys: dcd610b00c85d5df
  - grid: {beta: 0.1, n_neighbors: 15, preprocess: zscore}
    view: null
    keys: 599b6792ca3e1f24
  - grid: {beta: 0.01, n_neighbors: 5, preprocess: unit}
    view: null
    keys: bdb2d569f6dcac63
  search_seeds: 1
  seeds: 5
- label: PIC (other-datasets)
  method: pic
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {beta: 0.1, n_neighbors: 15, preprocess: sample-zscore}
    view: null
    keys: 9e3024d58d49a29b 0c62de7cca0811ad 1fb9e13a16ad5a2a 0c8db29a6a0c6b0e 37f36318e1c3d84a
  - grid: {beta: 0.1, n_neighbors: 5, preprocess: sample-zscore}
    view: null
    keys: 607c70b001df7d21
  - grid: {beta: 0.01, n_neighbors: 50, preprocess: unit}
    view: null
    keys: 0ebb917d4e82bb4b
  - grid: {beta: 10.0, n_neighbors: 15, preprocess: sample-zscore}
    view: null
    keys: c88603273fa3c3ba
  - grid: {beta: 10.0, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: 8dda06485c29c1bc
  - grid: {beta: 1.0, n_neighbors: 50, preprocess: sample-zscore}
    view: null
    keys: 183083ddc68acd93
  - grid: {beta: 0.1, n_neighbors: 15, preprocess: zscore}
    view: null
    keys: dbd6033db6b05831
  - grid: {beta: 0.01, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 083a1ae76d1fc969
  search_seeds: 1
  seeds: 5
- label: PIC (other-datasets)
  method: pic
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {beta: 0.1, n_neighbors: 15, preprocess: sample-zscore}
    view: null
    keys: 66419ff8c03aae63 cb62d5f1b6e0b6c1 7878fc7827aaff48 6628c339cd592a63 f6223cab64366c5f
  - grid: {beta: 0.1, n_neighbors: 5, preprocess: sample-zscore}
    view: null
    keys: 2f5e9c05036f12e5
  - grid: {beta: 0.01, n_neighbors: 50, preprocess: unit}
    view: null
    keys: 71316ce178a17a0f
  - grid: {beta: 10.0, n_neighbors: 15, preprocess: sample-zscore}
    view: null
    keys: 9c09470f6da34cbc
  - grid: {beta: 10.0, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: 5db06f3596708571
  - grid: {beta: 1.0, n_neighbors: 50, preprocess: sample-zscore}
    view: null
    keys: 1f7ba47e876077e8
  - grid: {beta: 0.1, n_neighbors: 15, preprocess: zscore}
    view: null
    keys: a608774fe8e99b2f
  - grid: {beta: 0.01, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 49fb54f756c10737
  search_seeds: 1
  seeds: 5
- label: PIC (other-datasets)
  method: pic
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {beta: 0.1, n_neighbors: 15, preprocess: sample-zscore}
    view: null
    keys: e39c073d99d91f3c d8523aed8b35fe19 56257493ea5781d9 a65a46aebb5feff1 c7b69f966f440d71
  - grid: {beta: 0.1, n_neighbors: 5, preprocess: sample-zscore}
    view: null
    keys: 33b7a4588e3744bf
  - grid: {beta: 0.01, n_neighbors: 50, preprocess: unit}
    view: null
    keys: d23be41f6fa20a91
  - grid: {beta: 10.0, n_neighbors: 15, preprocess: sample-zscore}
    view: null
    keys: fe5d683e959bb2d4
  - grid: {beta: 10.0, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: f5bd0f170b9bedc5
  - grid: {beta: 1.0, n_neighbors: 50, preprocess: sample-zscore}
    view: null
    keys: 546aaf46b9b150a6
  - grid: {beta: 0.1, n_neighbors: 15, preprocess: zscore}
    view: null
    keys: d23fec218f74b660
  - grid: {beta: 0.01, n_neighbors: 5, preprocess: unit}
    view: null
    keys: d9f6cc06282efc53
  search_seeds: 1
  seeds: 5
- label: PIC (other-datasets)
  method: pic
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: PIC declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: PIC (silhouette)
  method: pic
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {beta: 0.1, n_neighbors: 15, preprocess: sample-zscore}
    view: null
    keys: 5de584aeb99e301c
  - grid: {beta: 0.1, n_neighbors: 5, preprocess: sample-zscore}
    view: null
    keys: 828f439760c3e37d
  - grid: {beta: 0.01, n_neighbors: 50, preprocess: unit}
    view: null
    keys: b5432412a0c6a9a8
  - grid: {beta: 10.0, n_neighbors: 15, preprocess: sample-zscore}
    view: null
    keys: 9616f1ee1894ef99
  - grid: {beta: 10.0, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: 3c99fd38d3542322
  - grid: {beta: 1.0, n_neighbors: 50, preprocess: sample-zscore}
    view: null
    keys: 980a2c5baf3d8300
  - grid: {beta: 0.1, n_neighbors: 15, preprocess: zscore}
    view: null
    keys: eaaf74dbfc2b8f0f 19421842694fe60b 84d92f7a6e0dfeda 58b373e68245b590 7d5a9cebb58ba7af
  - grid: {beta: 0.01, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 76acf3e34c21ed4f
  search_seeds: 1
  seeds: 5
- label: PIC (silhouette)
  method: pic
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {beta: 0.1, n_neighbors: 15, preprocess: sample-zscore}
    view: null
    keys: 44326a47a2f0908d
  - grid: {beta: 0.1, n_neighbors: 5, preprocess: sample-zscore}
    view: null
    keys: 13d626048fb1ae3a
  - grid: {beta: 0.01, n_neighbors: 50, preprocess: unit}
    view: null
    keys: ea3eb7a5162368c3
  - grid: {beta: 10.0, n_neighbors: 15, preprocess: sample-zscore}
    view: null
    keys: 162d018a4c7e3b0f
  - grid: {beta: 10.0, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: 58d80a9371b6081c
  - grid: {beta: 1.0, n_neighbors: 50, preprocess: sample-zscore}
    view: null
    keys: dcd610b00c85d5df f424c1a16a4f2326 6471ff15334cc6c6 b72c74c022c396da e93c43241c7004b2
  - grid: {beta: 0.1, n_neighbors: 15, preprocess: zscore}
    view: null
    keys: 599b6792ca3e1f24
  - grid: {beta: 0.01, n_neighbors: 5, preprocess: unit}
    view: null
    keys: bdb2d569f6dcac63
  search_seeds: 1
  seeds: 5
- label: PIC (silhouette)
  method: pic
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {beta: 0.1, n_neighbors: 15, preprocess: sample-zscore}
    view: null
    keys: 9e3024d58d49a29b
  - grid: {beta: 0.1, n_neighbors: 5, preprocess: sample-zscore}
    view: null
    keys: 607c70b001df7d21
  - grid: {beta: 0.01, n_neighbors: 50, preprocess: unit}
    view: null
    keys: 0ebb917d4e82bb4b
  - grid: {beta: 10.0, n_neighbors: 15, preprocess: sample-zscore}
    view: null
    keys: c88603273fa3c3ba
  - grid: {beta: 10.0, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: 8dda06485c29c1bc dbca6474e7572008 33447c91025414e3 d2d62862e73100ca b4a8c925ea779f52
  - grid: {beta: 1.0, n_neighbors: 50, preprocess: sample-zscore}
    view: null
    keys: 183083ddc68acd93
  - grid: {beta: 0.1, n_neighbors: 15, preprocess: zscore}
    view: null
    keys: dbd6033db6b05831
  - grid: {beta: 0.01, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 083a1ae76d1fc969
  search_seeds: 1
  seeds: 5
- label: PIC (silhouette)
  method: pic
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {beta: 0.1, n_neighbors: 15, preprocess: sample-zscore}
    view: null
    keys: 66419ff8c03aae63 cb62d5f1b6e0b6c1 7878fc7827aaff48 6628c339cd592a63 f6223cab64366c5f
  - grid: {beta: 0.1, n_neighbors: 5, preprocess: sample-zscore}
    view: null
    keys: 2f5e9c05036f12e5
  - grid: {beta: 0.01, n_neighbors: 50, preprocess: unit}
    view: null
    keys: 71316ce178a17a0f
  - grid: {beta: 10.0, n_neighbors: 15, preprocess: sample-zscore}
    view: null
    keys: 9c09470f6da34cbc
  - grid: {beta: 10.0, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: 5db06f3596708571
  - grid: {beta: 1.0, n_neighbors: 50, preprocess: sample-zscore}
    view: null
    keys: 1f7ba47e876077e8
  - grid: {beta: 0.1, n_neighbors: 15, preprocess: zscore}
    view: null
    keys: a608774fe8e99b2f
  - grid: {beta: 0.01, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 49fb54f756c10737
  search_seeds: 1
  seeds: 5
- label: PIC (silhouette)
  method: pic
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {beta: 0.1, n_neighbors: 15, preprocess: sample-zscore}
    view: null
    keys: e39c073d99d91f3c
  - grid: {beta: 0.1, n_neighbors: 5, preprocess: sample-zscore}
    view: null
    keys: 33b7a4588e3744bf
  - grid: {beta: 0.01, n_neighbors: 50, preprocess: unit}
    view: null
    keys: d23be41f6fa20a91
  - grid: {beta: 10.0, n_neighbors: 15, preprocess: sample-zscore}
    view: null
    keys: fe5d683e959bb2d4
  - grid: {beta: 10.0, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: f5bd0f170b9bedc5
  - grid: {beta: 1.0, n_neighbors: 50, preprocess: sample-zscore}
    view: null
    keys: 546aaf46b9b150a6 c5da049038651eca d19a84987a5d2f90 3a629e510ee8201a ce147ab54b75d320
  - grid: {beta: 0.1, n_neighbors: 15, preprocess: zscore}
    view: null
    keys: d23fec218f74b660
  - grid: {beta: 0.01, n_neighbors: 5, preprocess: unit}
    view: null
    keys: d9f6cc06282efc53
  search_seeds: 1
  seeds: 5
- label: PIC (silhouette)
  method: pic
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: PIC declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: PIC (best)
  method: pic
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {beta: 0.1, n_neighbors: 15, preprocess: sample-zscore}
    view: null
    keys: 5de584aeb99e301c f826dffd6e73e542 91d32616fbb1e108 b58da7d922b14693 d3bab747a6f4919f
  - grid: {beta: 0.1, n_neighbors: 5, preprocess: sample-zscore}
    view: null
    keys: 828f439760c3e37d
  - grid: {beta: 0.01, n_neighbors: 50, preprocess: unit}
    view: null
    keys: b5432412a0c6a9a8
  - grid: {beta: 10.0, n_neighbors: 15, preprocess: sample-zscore}
    view: null
    keys: 9616f1ee1894ef99
  - grid: {beta: 10.0, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: 3c99fd38d3542322
  - grid: {beta: 1.0, n_neighbors: 50, preprocess: sample-zscore}
    view: null
    keys: 980a2c5baf3d8300
  - grid: {beta: 0.1, n_neighbors: 15, preprocess: zscore}
    view: null
    keys: eaaf74dbfc2b8f0f
  - grid: {beta: 0.01, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 76acf3e34c21ed4f
  search_seeds: 1
  seeds: 5
- label: PIC (best)
  method: pic
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {beta: 0.1, n_neighbors: 15, preprocess: sample-zscore}
    view: null
    keys: 44326a47a2f0908d
  - grid: {beta: 0.1, n_neighbors: 5, preprocess: sample-zscore}
    view: null
    keys: 13d626048fb1ae3a
  - grid: {beta: 0.01, n_neighbors: 50, preprocess: unit}
    view: null
    keys: ea3eb7a5162368c3 52a5d5f449464cdd d6a9cdca85bcff73 8d5583d2752b5705 7f79538d36b3fdc4
  - grid: {beta: 10.0, n_neighbors: 15, preprocess: sample-zscore}
    view: null
    keys: 162d018a4c7e3b0f
  - grid: {beta: 10.0, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: 58d80a9371b6081c
  - grid: {beta: 1.0, n_neighbors: 50, preprocess: sample-zscore}
    view: null
    keys: dcd610b00c85d5df
  - grid: {beta: 0.1, n_neighbors: 15, preprocess: zscore}
    view: null
    keys: 599b6792ca3e1f24
  - grid: {beta: 0.01, n_neighbors: 5, preprocess: unit}
    view: null
    keys: bdb2d569f6dcac63
  search_seeds: 1
  seeds: 5
- label: PIC (best)
  method: pic
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {beta: 0.1, n_neighbors: 15, preprocess: sample-zscore}
    view: null
    keys: 9e3024d58d49a29b
  - grid: {beta: 0.1, n_neighbors: 5, preprocess: sample-zscore}
    view: null
    keys: 607c70b001df7d21
  - grid: {beta: 0.01, n_neighbors: 50, preprocess: unit}
    view: null
    keys: 0ebb917d4e82bb4b
  - grid: {beta: 10.0, n_neighbors: 15, preprocess: sample-zscore}
    view: null
    keys: c88603273fa3c3ba 79fa75fc8017ad7d cf0611b08fb057f8 49013061d55d7d3f 4cb23251850daa8c
  - grid: {beta: 10.0, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: 8dda06485c29c1bc
  - grid: {beta: 1.0, n_neighbors: 50, preprocess: sample-zscore}
    view: null
    keys: 183083ddc68acd93
  - grid: {beta: 0.1, n_neighbors: 15, preprocess: zscore}
    view: null
    keys: dbd6033db6b05831
  - grid: {beta: 0.01, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 083a1ae76d1fc969
  search_seeds: 1
  seeds: 5
- label: PIC (best)
  method: pic
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {beta: 0.1, n_neighbors: 15, preprocess: sample-zscore}
    view: null
    keys: 66419ff8c03aae63
  - grid: {beta: 0.1, n_neighbors: 5, preprocess: sample-zscore}
    view: null
    keys: 2f5e9c05036f12e5
  - grid: {beta: 0.01, n_neighbors: 50, preprocess: unit}
    view: null
    keys: 71316ce178a17a0f
  - grid: {beta: 10.0, n_neighbors: 15, preprocess: sample-zscore}
    view: null
    keys: 9c09470f6da34cbc
  - grid: {beta: 10.0, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: 5db06f3596708571
  - grid: {beta: 1.0, n_neighbors: 50, preprocess: sample-zscore}
    view: null
    keys: 1f7ba47e876077e8
  - grid: {beta: 0.1, n_neighbors: 15, preprocess: zscore}
    view: null
    keys: a608774fe8e99b2f
  - grid: {beta: 0.01, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 49fb54f756c10737 dd3dfe083cef9589 eba0d7b0d83beb36 17eebf75429dafb4 3583a6c071d45fc0
  search_seeds: 1
  seeds: 5
- label: PIC (best)
  method: pic
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {beta: 0.1, n_neighbors: 15, preprocess: sample-zscore}
    view: null
    keys: e39c073d99d91f3c
  - grid: {beta: 0.1, n_neighbors: 5, preprocess: sample-zscore}
    view: null
    keys: 33b7a4588e3744bf
  - grid: {beta: 0.01, n_neighbors: 50, preprocess: unit}
    view: null
    keys: d23be41f6fa20a91
  - grid: {beta: 10.0, n_neighbors: 15, preprocess: sample-zscore}
    view: null
    keys: fe5d683e959bb2d4
  - grid: {beta: 10.0, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: f5bd0f170b9bedc5
  - grid: {beta: 1.0, n_neighbors: 50, preprocess: sample-zscore}
    view: null
    keys: 546aaf46b9b150a6
  - grid: {beta: 0.1, n_neighbors: 15, preprocess: zscore}
    view: null
    keys: d23fec218f74b660 a3b6714d66fe46fa 37d1206be9b9cef1 fa8ec94a559d7834 01fabead46ddd447
  - grid: {beta: 0.01, n_neighbors: 5, preprocess: unit}
    view: null
    keys: d9f6cc06282efc53
  search_seeds: 1
  seeds: 5
- label: PIC (best)
  method: pic
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: PIC declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: ueaf
  method: ueaf
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0374b1be52f94cfc ba165327e35eb493 2e8bd4d54b4bfb16 a18d8840b4800676 8a26e39c62cf7c4d
- label: ueaf
  method: ueaf
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 29f21140cae41308 18750d363c9ba719 aaedc0f1b728edf0 61b42363a4d813eb 11d52f191f50db18
- label: ueaf
  method: ueaf
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 53d1f92499cc7484 45ebd876b111d339 ef6bea0db0aa937b f885288193784356 da6aa2d788c2842a
- label: ueaf
  method: ueaf
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: d9c47b375645a3b5 d631722411d80213 b75b60bffbe70f1b c0c0bbc78c364332 097cc8d0fd8581ba
- label: ueaf
  method: ueaf
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 343ecb0337f88a97 372b97f4f7817c6f f7a09f82e06bdc7f 7495d6da5b3645cc c22a104282a7e346
- label: ueaf
  method: ueaf
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: UEAF declares over 60 seconds a fit on 'hdigit'
- label: UEAF (other-datasets)
  method: ueaf
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {lambda1: 0.01, lambda2: 0.1, lambda3: 1.0e-05, preprocess: unit}
    view: null
    keys: 0374b1be52f94cfc ba165327e35eb493 2e8bd4d54b4bfb16 a18d8840b4800676 8a26e39c62cf7c4d
  - grid: {lambda1: 0.001, lambda2: 0.01, lambda3: 1.0e-05, preprocess: unit}
    view: null
    keys: 080d5ad57c7003ad
  - grid: {lambda1: 0.0001, lambda2: 10.0, lambda3: 0.01, preprocess: zscore}
    view: null
    keys: 68cf9fe8d71a9927
  - grid: {lambda1: 1.0e-05, lambda2: 1.0, lambda3: 0.0001, preprocess: unit}
    view: null
    keys: 1bb8f8b97a2d5ed8
  - grid: {lambda1: 10.0, lambda2: 0.1, lambda3: 1.0e-05, preprocess: zscore}
    view: null
    keys: 54d7526905d5e7b9
  - grid: {lambda1: 1.0, lambda2: 0.01, lambda3: 0.001, preprocess: unit}
    view: null
    keys: a8b46106bf94e53f
  - grid: {lambda1: 0.1, lambda2: 10.0, lambda3: 0.0001, preprocess: zscore}
    view: null
    keys: b5e5db5ac02f9fcf
  - grid: {lambda1: 0.01, lambda2: 1.0, lambda3: 0.01, preprocess: unit}
    view: null
    keys: 8c9925c966a4378d
  search_seeds: 1
  seeds: 5
- label: UEAF (other-datasets)
  method: ueaf
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {lambda1: 0.01, lambda2: 0.1, lambda3: 1.0e-05, preprocess: unit}
    view: null
    keys: 29f21140cae41308
  - grid: {lambda1: 0.001, lambda2: 0.01, lambda3: 1.0e-05, preprocess: unit}
    view: null
    keys: 6352f27a356a72b4
  - grid: {lambda1: 0.0001, lambda2: 10.0, lambda3: 0.01, preprocess: zscore}
    view: null
    keys: 2fdb25eb13cfb6bc
  - grid: {lambda1: 1.0e-05, lambda2: 1.0, lambda3: 0.0001, preprocess: unit}
    view: null
    keys: fd36bc0d09dbd2fd
  - grid: {lambda1: 10.0, lambda2: 0.1, lambda3: 1.0e-05, preprocess: zscore}
    view: null
    keys: a834d83fc5668655 3dad0d0a2c3c2df4 1a2503319510eb5c cb8094b39f73b2b9 0e7f1e7077ac1504
  - grid: {lambda1: 1.0, lambda2: 0.01, lambda3: 0.001, preprocess: unit}
    view: null
    keys: b95d50f0ea62eff8
  - grid: {lambda1: 0.1, lambda2: 10.0, lambda3: 0.0001, preprocess: zscore}
    view: null
    keys: e44d0ad22474d19e
  - grid: {lambda1: 0.01, lambda2: 1.0, lambda3: 0.01, preprocess: unit}
    view: null
    keys: c6796fd94542e2ae
  search_seeds: 1
  seeds: 5
- label: UEAF (other-datasets)
  method: ueaf
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: UEAF declares over 10 seconds a fit on 'scene-15', too many to tune it
- label: UEAF (other-datasets)
  method: ueaf
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: UEAF declares over 10 seconds a fit on 'mnist-usps', too many to tune it
- label: UEAF (other-datasets)
  method: ueaf
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: UEAF declares over 10 seconds a fit on 'ccv', too many to tune it
- label: UEAF (other-datasets)
  method: ueaf
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: UEAF declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: UEAF (silhouette)
  method: ueaf
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {lambda1: 0.01, lambda2: 0.1, lambda3: 1.0e-05, preprocess: unit}
    view: null
    keys: 0374b1be52f94cfc
  - grid: {lambda1: 0.001, lambda2: 0.01, lambda3: 1.0e-05, preprocess: unit}
    view: null
    keys: 080d5ad57c7003ad
  - grid: {lambda1: 0.0001, lambda2: 10.0, lambda3: 0.01, preprocess: zscore}
    view: null
    keys: 68cf9fe8d71a9927
  - grid: {lambda1: 1.0e-05, lambda2: 1.0, lambda3: 0.0001, preprocess: unit}
    view: null
    keys: 1bb8f8b97a2d5ed8
  - grid: {lambda1: 10.0, lambda2: 0.1, lambda3: 1.0e-05, preprocess: zscore}
    view: null
    keys: 54d7526905d5e7b9 b5ee9dab785fd625 5483ceeee9f16bdb 7eb391bd14a011e6 6ae5b5352c374155
  - grid: {lambda1: 1.0, lambda2: 0.01, lambda3: 0.001, preprocess: unit}
    view: null
    keys: a8b46106bf94e53f
  - grid: {lambda1: 0.1, lambda2: 10.0, lambda3: 0.0001, preprocess: zscore}
    view: null
    keys: b5e5db5ac02f9fcf
  - grid: {lambda1: 0.01, lambda2: 1.0, lambda3: 0.01, preprocess: unit}
    view: null
    keys: 8c9925c966a4378d
  search_seeds: 1
  seeds: 5
- label: UEAF (silhouette)
  method: ueaf
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {lambda1: 0.01, lambda2: 0.1, lambda3: 1.0e-05, preprocess: unit}
    view: null
    keys: 29f21140cae41308
  - grid: {lambda1: 0.001, lambda2: 0.01, lambda3: 1.0e-05, preprocess: unit}
    view: null
    keys: 6352f27a356a72b4
  - grid: {lambda1: 0.0001, lambda2: 10.0, lambda3: 0.01, preprocess: zscore}
    view: null
    keys: 2fdb25eb13cfb6bc
  - grid: {lambda1: 1.0e-05, lambda2: 1.0, lambda3: 0.0001, preprocess: unit}
    view: null
    keys: fd36bc0d09dbd2fd
  - grid: {lambda1: 10.0, lambda2: 0.1, lambda3: 1.0e-05, preprocess: zscore}
    view: null
    keys: a834d83fc5668655
  - grid: {lambda1: 1.0, lambda2: 0.01, lambda3: 0.001, preprocess: unit}
    view: null
    keys: b95d50f0ea62eff8
  - grid: {lambda1: 0.1, lambda2: 10.0, lambda3: 0.0001, preprocess: zscore}
    view: null
    keys: e44d0ad22474d19e 0e0aa35f67810915 344209d9a97b3840 19688f3824b4864d bbb2661895d84732
  - grid: {lambda1: 0.01, lambda2: 1.0, lambda3: 0.01, preprocess: unit}
    view: null
    keys: c6796fd94542e2ae
  search_seeds: 1
  seeds: 5
- label: UEAF (silhouette)
  method: ueaf
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: UEAF declares over 10 seconds a fit on 'scene-15', too many to tune it
- label: UEAF (silhouette)
  method: ueaf
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: UEAF declares over 10 seconds a fit on 'mnist-usps', too many to tune it
- label: UEAF (silhouette)
  method: ueaf
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: UEAF declares over 10 seconds a fit on 'ccv', too many to tune it
- label: UEAF (silhouette)
  method: ueaf
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: UEAF declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: UEAF (best)
  method: ueaf
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.01, lambda2: 0.1, lambda3: 1.0e-05, preprocess: unit}
    view: null
    keys: 0374b1be52f94cfc
  - grid: {lambda1: 0.001, lambda2: 0.01, lambda3: 1.0e-05, preprocess: unit}
    view: null
    keys: 080d5ad57c7003ad
  - grid: {lambda1: 0.0001, lambda2: 10.0, lambda3: 0.01, preprocess: zscore}
    view: null
    keys: 68cf9fe8d71a9927
  - grid: {lambda1: 1.0e-05, lambda2: 1.0, lambda3: 0.0001, preprocess: unit}
    view: null
    keys: 1bb8f8b97a2d5ed8
  - grid: {lambda1: 10.0, lambda2: 0.1, lambda3: 1.0e-05, preprocess: zscore}
    view: null
    keys: 54d7526905d5e7b9 b5ee9dab785fd625 5483ceeee9f16bdb 7eb391bd14a011e6 6ae5b5352c374155
  - grid: {lambda1: 1.0, lambda2: 0.01, lambda3: 0.001, preprocess: unit}
    view: null
    keys: a8b46106bf94e53f
  - grid: {lambda1: 0.1, lambda2: 10.0, lambda3: 0.0001, preprocess: zscore}
    view: null
    keys: b5e5db5ac02f9fcf
  - grid: {lambda1: 0.01, lambda2: 1.0, lambda3: 0.01, preprocess: unit}
    view: null
    keys: 8c9925c966a4378d
  search_seeds: 1
  seeds: 5
- label: UEAF (best)
  method: ueaf
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.01, lambda2: 0.1, lambda3: 1.0e-05, preprocess: unit}
    view: null
    keys: 29f21140cae41308 18750d363c9ba719 aaedc0f1b728edf0 61b42363a4d813eb 11d52f191f50db18
  - grid: {lambda1: 0.001, lambda2: 0.01, lambda3: 1.0e-05, preprocess: unit}
    view: null
    keys: 6352f27a356a72b4
  - grid: {lambda1: 0.0001, lambda2: 10.0, lambda3: 0.01, preprocess: zscore}
    view: null
    keys: 2fdb25eb13cfb6bc
  - grid: {lambda1: 1.0e-05, lambda2: 1.0, lambda3: 0.0001, preprocess: unit}
    view: null
    keys: fd36bc0d09dbd2fd
  - grid: {lambda1: 10.0, lambda2: 0.1, lambda3: 1.0e-05, preprocess: zscore}
    view: null
    keys: a834d83fc5668655
  - grid: {lambda1: 1.0, lambda2: 0.01, lambda3: 0.001, preprocess: unit}
    view: null
    keys: b95d50f0ea62eff8
  - grid: {lambda1: 0.1, lambda2: 10.0, lambda3: 0.0001, preprocess: zscore}
    view: null
    keys: e44d0ad22474d19e
  - grid: {lambda1: 0.01, lambda2: 1.0, lambda3: 0.01, preprocess: unit}
    view: null
    keys: c6796fd94542e2ae
  search_seeds: 1
  seeds: 5
- label: UEAF (best)
  method: ueaf
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: UEAF declares over 10 seconds a fit on 'scene-15', too many to tune it
- label: UEAF (best)
  method: ueaf
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: UEAF declares over 10 seconds a fit on 'mnist-usps', too many to tune it
- label: UEAF (best)
  method: ueaf
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: UEAF declares over 10 seconds a fit on 'ccv', too many to tune it
- label: UEAF (best)
  method: ueaf
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: UEAF declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: nemo
  method: nemo
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1baad87bb06dabf0 67addbeceae2ef02 db3d0816d84591df 8097ca8c654a966f 558f4e519158ef9a
- label: nemo
  method: nemo
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 63318432a790e26f 4ac0cafe4992c36d 8aaf98f8ffa07632 8e8e851d3edb0039 f359958d70c761b2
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
    keys: f1713092a448bc54 450438fff7f85e65 3c9118c0fd4a4112 59291130390abe5e 738b5930397e1285
- label: nemo
  method: nemo
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 896cd475784fa528 cc587cb7bb4ff895 a542f7b5970b5d36 9db01fc05273253a 7b9841e049009d04
- label: nemo
  method: nemo
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9a9121adf9d54bc1 0c5881c160ab46cf 86742c3e11186d25 f44fdd2e8423a907 1ed53d5cd6b23172
- label: nemo
  method: nemo
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1328476e40db5c2b c9e980e43b27f8e7 c569daf3b1cf45ff 06ccede3577eb355 0926236f001d961f
- label: NEMO (other-datasets)
  method: nemo
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {neighbor_divisor: 6, preprocess: zscore}
    view: null
    keys: 1baad87bb06dabf0
  - grid: {neighbor_divisor: 6, preprocess: unit}
    view: null
    keys: e30b71264c1564fe
  - grid: {neighbor_divisor: 3, preprocess: zscore}
    view: null
    keys: 9768cd214ea96d3b
  - grid: {neighbor_divisor: 24, preprocess: unit}
    view: null
    keys: 979d2c3f8bf4ae9e 6339a940ceb06e0a ce89e3095cd9cfce 3359dad0cfe44e20 1eea173336cffb7a
  - grid: {neighbor_divisor: 12, preprocess: zscore}
    view: null
    keys: 498b573d2b625bdb
  - grid: {neighbor_divisor: 12, preprocess: unit}
    view: null
    keys: c74434c3d9c37fe1
  - grid: {neighbor_divisor: 3, preprocess: unit}
    view: null
    keys: f820a0b39f8bde1a
  - grid: {neighbor_divisor: null, preprocess: zscore}
    view: null
    keys: 850308be0b7b1c54
  search_seeds: 1
  seeds: 5
- label: NEMO (other-datasets)
  method: nemo
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {neighbor_divisor: 6, preprocess: zscore}
    view: null
    keys: 63318432a790e26f
  - grid: {neighbor_divisor: 6, preprocess: unit}
    view: null
    keys: 319db2100321c83b
  - grid: {neighbor_divisor: 3, preprocess: zscore}
    view: null
    keys: f68c72efab515f79
  - grid: {neighbor_divisor: 24, preprocess: unit}
    view: null
    keys: f22271aa0be5da72
  - grid: {neighbor_divisor: 12, preprocess: zscore}
    view: null
    keys: 6b97abf5eee22055 13528a4167e6494c 5c24f461340eef8a a6e68344bd0d0a2d 0182ed9b7ac8cee1
  - grid: {neighbor_divisor: 12, preprocess: unit}
    view: null
    keys: cc4b356276dfe349
  - grid: {neighbor_divisor: 3, preprocess: unit}
    view: null
    keys: a3d9b406494f6ef4
  - grid: {neighbor_divisor: null, preprocess: zscore}
    view: null
    keys: 1072bbc763fde8ae
  search_seeds: 1
  seeds: 5
- label: NEMO (other-datasets)
  method: nemo
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {neighbor_divisor: 6, preprocess: zscore}
    view: null
    keys: f1713092a448bc54
  - grid: {neighbor_divisor: 6, preprocess: unit}
    view: null
    keys: e598184d96be38a0
  - grid: {neighbor_divisor: 3, preprocess: zscore}
    view: null
    keys: 5f376beea28d119c
  - grid: {neighbor_divisor: 24, preprocess: unit}
    view: null
    keys: eca434cac829724f
  - grid: {neighbor_divisor: 12, preprocess: zscore}
    view: null
    keys: 2c6cd76ce63ec990
  - grid: {neighbor_divisor: 12, preprocess: unit}
    view: null
    keys: 9626c1ddb0e29970 003261afde5e24ea b179980249cef1e8 e68688bdc4a0cc16 7961a7a963c0adf8
  - grid: {neighbor_divisor: 3, preprocess: unit}
    view: null
    keys: d9e3707899f6300f
  - grid: {neighbor_divisor: null, preprocess: zscore}
    view: null
    keys: 258e01a935600c84
  search_seeds: 1
  seeds: 5
- label: NEMO (other-datasets)
  method: nemo
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {neighbor_divisor: 6, preprocess: zscore}
    view: null
    keys: 896cd475784fa528
  - grid: {neighbor_divisor: 6, preprocess: unit}
    view: null
    keys: 06c3b46a3712a98b
  - grid: {neighbor_divisor: 3, preprocess: zscore}
    view: null
    keys: 331353de57915d8e
  - grid: {neighbor_divisor: 24, preprocess: unit}
    view: null
    keys: b4f4697a8e5513a4
  - grid: {neighbor_divisor: 12, preprocess: zscore}
    view: null
    keys: c0b491409f3de446
  - grid: {neighbor_divisor: 12, preprocess: unit}
    view: null
    keys: 3d8a70b9322b800c
  - grid: {neighbor_divisor: 3, preprocess: unit}
    view: null
    keys: fa36a036d7d388d6
  - grid: {neighbor_divisor: null, preprocess: zscore}
    view: null
    keys: 85286669ba8c0333 fa5d5aff38a8cbc1 f1fabf35b4563712 9a8686caaaf56911 8fbd221e414da3c0
  search_seeds: 1
  seeds: 5
- label: NEMO (other-datasets)
  method: nemo
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {neighbor_divisor: 6, preprocess: zscore}
    view: null
    keys: 9a9121adf9d54bc1
  - grid: {neighbor_divisor: 6, preprocess: unit}
    view: null
    keys: 08b536b91e90acfd
  - grid: {neighbor_divisor: 3, preprocess: zscore}
    view: null
    keys: bda2c072e5462024
  - grid: {neighbor_divisor: 24, preprocess: unit}
    view: null
    keys: 75313d5b8d8d1e51
  - grid: {neighbor_divisor: 12, preprocess: zscore}
    view: null
    keys: 86c2399a6a98bb1a
  - grid: {neighbor_divisor: 12, preprocess: unit}
    view: null
    keys: f5a425b0b67f4add caa2dd093f674c79 d13059d88059ece2 55f14d3a2d3b06b1 141248ae5f438739
  - grid: {neighbor_divisor: 3, preprocess: unit}
    view: null
    keys: fbef29eec6363c71
  - grid: {neighbor_divisor: null, preprocess: zscore}
    view: null
    keys: 17363e889d192fe3
  search_seeds: 1
  seeds: 5
- label: NEMO (other-datasets)
  method: nemo
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: NEMO declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: NEMO (silhouette)
  method: nemo
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {neighbor_divisor: 6, preprocess: zscore}
    view: null
    keys: 1baad87bb06dabf0
  - grid: {neighbor_divisor: 6, preprocess: unit}
    view: null
    keys: e30b71264c1564fe
  - grid: {neighbor_divisor: 3, preprocess: zscore}
    view: null
    keys: 9768cd214ea96d3b
  - grid: {neighbor_divisor: 24, preprocess: unit}
    view: null
    keys: 979d2c3f8bf4ae9e
  - grid: {neighbor_divisor: 12, preprocess: zscore}
    view: null
    keys: 498b573d2b625bdb
  - grid: {neighbor_divisor: 12, preprocess: unit}
    view: null
    keys: c74434c3d9c37fe1
  - grid: {neighbor_divisor: 3, preprocess: unit}
    view: null
    keys: f820a0b39f8bde1a
  - grid: {neighbor_divisor: null, preprocess: zscore}
    view: null
    keys: 850308be0b7b1c54 b1743388355b6f82 2c674a48ebbc72e9 6c0aeb3a0139105e a78278a660a31df1
  search_seeds: 1
  seeds: 5
- label: NEMO (silhouette)
  method: nemo
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {neighbor_divisor: 6, preprocess: zscore}
    view: null
    keys: 63318432a790e26f 4ac0cafe4992c36d 8aaf98f8ffa07632 8e8e851d3edb0039 f359958d70c761b2
  - grid: {neighbor_divisor: 6, preprocess: unit}
    view: null
    keys: 319db2100321c83b
  - grid: {neighbor_divisor: 3, preprocess: zscore}
    view: null
    keys: f68c72efab515f79
  - grid: {neighbor_divisor: 24, preprocess: unit}
    view: null
    keys: f22271aa0be5da72
  - grid: {neighbor_divisor: 12, preprocess: zscore}
    view: null
    keys: 6b97abf5eee22055
  - grid: {neighbor_divisor: 12, preprocess: unit}
    view: null
    keys: cc4b356276dfe349
  - grid: {neighbor_divisor: 3, preprocess: unit}
    view: null
    keys: a3d9b406494f6ef4
  - grid: {neighbor_divisor: null, preprocess: zscore}
    view: null
    keys: 1072bbc763fde8ae
  search_seeds: 1
  seeds: 5
- label: NEMO (silhouette)
  method: nemo
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {neighbor_divisor: 6, preprocess: zscore}
    view: null
    keys: f1713092a448bc54
  - grid: {neighbor_divisor: 6, preprocess: unit}
    view: null
    keys: e598184d96be38a0
  - grid: {neighbor_divisor: 3, preprocess: zscore}
    view: null
    keys: 5f376beea28d119c ea8802e1c3143ea2 7403832d562b0464 0620981160d3f68a a0a1af424f5817b9
  - grid: {neighbor_divisor: 24, preprocess: unit}
    view: null
    keys: eca434cac829724f
  - grid: {neighbor_divisor: 12, preprocess: zscore}
    view: null
    keys: 2c6cd76ce63ec990
  - grid: {neighbor_divisor: 12, preprocess: unit}
    view: null
    keys: 9626c1ddb0e29970
  - grid: {neighbor_divisor: 3, preprocess: unit}
    view: null
    keys: d9e3707899f6300f
  - grid: {neighbor_divisor: null, preprocess: zscore}
    view: null
    keys: 258e01a935600c84
  search_seeds: 1
  seeds: 5
- label: NEMO (silhouette)
  method: nemo
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {neighbor_divisor: 6, preprocess: zscore}
    view: null
    keys: 896cd475784fa528
  - grid: {neighbor_divisor: 6, preprocess: unit}
    view: null
    keys: 06c3b46a3712a98b
  - grid: {neighbor_divisor: 3, preprocess: zscore}
    view: null
    keys: 331353de57915d8e 64c5314cee4bd9c7 cbc180f60610813c 9e7c33aef6c77c70 5404f877545a6c9f
  - grid: {neighbor_divisor: 24, preprocess: unit}
    view: null
    keys: b4f4697a8e5513a4
  - grid: {neighbor_divisor: 12, preprocess: zscore}
    view: null
    keys: c0b491409f3de446
  - grid: {neighbor_divisor: 12, preprocess: unit}
    view: null
    keys: 3d8a70b9322b800c
  - grid: {neighbor_divisor: 3, preprocess: unit}
    view: null
    keys: fa36a036d7d388d6
  - grid: {neighbor_divisor: null, preprocess: zscore}
    view: null
    keys: 85286669ba8c0333
  search_seeds: 1
  seeds: 5
- label: NEMO (silhouette)
  method: nemo
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {neighbor_divisor: 6, preprocess: zscore}
    view: null
    keys: 9a9121adf9d54bc1
  - grid: {neighbor_divisor: 6, preprocess: unit}
    view: null
    keys: 08b536b91e90acfd
  - grid: {neighbor_divisor: 3, preprocess: zscore}
    view: null
    keys: bda2c072e5462024 03aa173a2a6d9a15 95f829e226bce926 075b609e57f989e5 9b2d4b3767eb9122
  - grid: {neighbor_divisor: 24, preprocess: unit}
    view: null
    keys: 75313d5b8d8d1e51
  - grid: {neighbor_divisor: 12, preprocess: zscore}
    view: null
    keys: 86c2399a6a98bb1a
  - grid: {neighbor_divisor: 12, preprocess: unit}
    view: null
    keys: f5a425b0b67f4add
  - grid: {neighbor_divisor: 3, preprocess: unit}
    view: null
    keys: fbef29eec6363c71
  - grid: {neighbor_divisor: null, preprocess: zscore}
    view: null
    keys: 17363e889d192fe3
  search_seeds: 1
  seeds: 5
- label: NEMO (silhouette)
  method: nemo
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: NEMO declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: NEMO (best)
  method: nemo
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {neighbor_divisor: 6, preprocess: zscore}
    view: null
    keys: 1baad87bb06dabf0
  - grid: {neighbor_divisor: 6, preprocess: unit}
    view: null
    keys: e30b71264c1564fe
  - grid: {neighbor_divisor: 3, preprocess: zscore}
    view: null
    keys: 9768cd214ea96d3b
  - grid: {neighbor_divisor: 24, preprocess: unit}
    view: null
    keys: 979d2c3f8bf4ae9e
  - grid: {neighbor_divisor: 12, preprocess: zscore}
    view: null
    keys: 498b573d2b625bdb
  - grid: {neighbor_divisor: 12, preprocess: unit}
    view: null
    keys: c74434c3d9c37fe1 f98ed0a86b3372d7 65fe78f499732ec0 0e493d630466f2e2 e86e6dddc61db5d8
  - grid: {neighbor_divisor: 3, preprocess: unit}
    view: null
    keys: f820a0b39f8bde1a
  - grid: {neighbor_divisor: null, preprocess: zscore}
    view: null
    keys: 850308be0b7b1c54
  search_seeds: 1
  seeds: 5
- label: NEMO (best)
  method: nemo
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {neighbor_divisor: 6, preprocess: zscore}
    view: null
    keys: 63318432a790e26f
  - grid: {neighbor_divisor: 6, preprocess: unit}
    view: null
    keys: 319db2100321c83b
  - grid: {neighbor_divisor: 3, preprocess: zscore}
    view: null
    keys: f68c72efab515f79
  - grid: {neighbor_divisor: 24, preprocess: unit}
    view: null
    keys: f22271aa0be5da72
  - grid: {neighbor_divisor: 12, preprocess: zscore}
    view: null
    keys: 6b97abf5eee22055
  - grid: {neighbor_divisor: 12, preprocess: unit}
    view: null
    keys: cc4b356276dfe349 56247d0f330b138f 531295fa063a4ac8 fc210bdf15f3dc45 85de0cda79b96dd6
  - grid: {neighbor_divisor: 3, preprocess: unit}
    view: null
    keys: a3d9b406494f6ef4
  - grid: {neighbor_divisor: null, preprocess: zscore}
    view: null
    keys: 1072bbc763fde8ae
  search_seeds: 1
  seeds: 5
- label: NEMO (best)
  method: nemo
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {neighbor_divisor: 6, preprocess: zscore}
    view: null
    keys: f1713092a448bc54
  - grid: {neighbor_divisor: 6, preprocess: unit}
    view: null
    keys: e598184d96be38a0
  - grid: {neighbor_divisor: 3, preprocess: zscore}
    view: null
    keys: 5f376beea28d119c
  - grid: {neighbor_divisor: 24, preprocess: unit}
    view: null
    keys: eca434cac829724f b5c0f87444e29287 ffc194721f860765 618aeb45525b3ac3 efb9fd053d7c99c0
  - grid: {neighbor_divisor: 12, preprocess: zscore}
    view: null
    keys: 2c6cd76ce63ec990
  - grid: {neighbor_divisor: 12, preprocess: unit}
    view: null
    keys: 9626c1ddb0e29970
  - grid: {neighbor_divisor: 3, preprocess: unit}
    view: null
    keys: d9e3707899f6300f
  - grid: {neighbor_divisor: null, preprocess: zscore}
    view: null
    keys: 258e01a935600c84
  search_seeds: 1
  seeds: 5
- label: NEMO (best)
  method: nemo
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {neighbor_divisor: 6, preprocess: zscore}
    view: null
    keys: 896cd475784fa528
  - grid: {neighbor_divisor: 6, preprocess: unit}
    view: null
    keys: 06c3b46a3712a98b
  - grid: {neighbor_divisor: 3, preprocess: zscore}
    view: null
    keys: 331353de57915d8e
  - grid: {neighbor_divisor: 24, preprocess: unit}
    view: null
    keys: b4f4697a8e5513a4 6d6d647e4c5bc36e a6b07bf4cb1bcf76 bd384b4282541686 3fe3e5d433d7902a
  - grid: {neighbor_divisor: 12, preprocess: zscore}
    view: null
    keys: c0b491409f3de446
  - grid: {neighbor_divisor: 12, preprocess: unit}
    view: null
    keys: 3d8a70b9322b800c
  - grid: {neighbor_divisor: 3, preprocess: unit}
    view: null
    keys: fa36a036d7d388d6
  - grid: {neighbor_divisor: null, preprocess: zscore}
    view: null
    keys: 85286669ba8c0333
  search_seeds: 1
  seeds: 5
- label: NEMO (best)
  method: nemo
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {neighbor_divisor: 6, preprocess: zscore}
    view: null
    keys: 9a9121adf9d54bc1
  - grid: {neighbor_divisor: 6, preprocess: unit}
    view: null
    keys: 08b536b91e90acfd
  - grid: {neighbor_divisor: 3, preprocess: zscore}
    view: null
    keys: bda2c072e5462024
  - grid: {neighbor_divisor: 24, preprocess: unit}
    view: null
    keys: 75313d5b8d8d1e51
  - grid: {neighbor_divisor: 12, preprocess: zscore}
    view: null
    keys: 86c2399a6a98bb1a
  - grid: {neighbor_divisor: 12, preprocess: unit}
    view: null
    keys: f5a425b0b67f4add
  - grid: {neighbor_divisor: 3, preprocess: unit}
    view: null
    keys: fbef29eec6363c71
  - grid: {neighbor_divisor: null, preprocess: zscore}
    view: null
    keys: 17363e889d192fe3 57d08f069656c4f2 09dac8c93671a856 7af1611b3309e8a9 5a08c15bca8ef7a0
  search_seeds: 1
  seeds: 5
- label: NEMO (best)
  method: nemo
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: NEMO declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: imsc-agl
  method: imsc-agl
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: IMSC-AGL declares over 60 seconds a fit on 'bdgp-2view'
- label: imsc-agl
  method: imsc-agl
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: IMSC-AGL declares over 60 seconds a fit on 'wikipedia'
- label: imsc-agl
  method: imsc-agl
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: IMSC-AGL declares over 60 seconds a fit on 'scene-15'
- label: imsc-agl
  method: imsc-agl
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: IMSC-AGL declares over 60 seconds a fit on 'mnist-usps'
- label: imsc-agl
  method: imsc-agl
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: IMSC-AGL declares over 60 seconds a fit on 'ccv'
- label: imsc-agl
  method: imsc-agl
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: IMSC-AGL declares over 60 seconds a fit on 'hdigit'
- label: IMSC-AGL (other-datasets)
  method: imsc-agl
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: IMSC-AGL declares over 10 seconds a fit on 'bdgp-2view', too many to tune it
- label: IMSC-AGL (other-datasets)
  method: imsc-agl
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: IMSC-AGL declares over 10 seconds a fit on 'wikipedia', too many to tune it
- label: IMSC-AGL (other-datasets)
  method: imsc-agl
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: IMSC-AGL declares over 10 seconds a fit on 'scene-15', too many to tune it
- label: IMSC-AGL (other-datasets)
  method: imsc-agl
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: IMSC-AGL declares over 10 seconds a fit on 'mnist-usps', too many to tune it
- label: IMSC-AGL (other-datasets)
  method: imsc-agl
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: IMSC-AGL declares over 10 seconds a fit on 'ccv', too many to tune it
- label: IMSC-AGL (other-datasets)
  method: imsc-agl
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: IMSC-AGL declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: IMSC-AGL (silhouette)
  method: imsc-agl
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: IMSC-AGL declares over 10 seconds a fit on 'bdgp-2view', too many to tune it
- label: IMSC-AGL (silhouette)
  method: imsc-agl
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: IMSC-AGL declares over 10 seconds a fit on 'wikipedia', too many to tune it
- label: IMSC-AGL (silhouette)
  method: imsc-agl
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: IMSC-AGL declares over 10 seconds a fit on 'scene-15', too many to tune it
- label: IMSC-AGL (silhouette)
  method: imsc-agl
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: IMSC-AGL declares over 10 seconds a fit on 'mnist-usps', too many to tune it
- label: IMSC-AGL (silhouette)
  method: imsc-agl
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: IMSC-AGL declares over 10 seconds a fit on 'ccv', too many to tune it
- label: IMSC-AGL (silhouette)
  method: imsc-agl
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: IMSC-AGL declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: IMSC-AGL (best)
  method: imsc-agl
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: IMSC-AGL declares over 10 seconds a fit on 'bdgp-2view', too many to tune it
- label: IMSC-AGL (best)
  method: imsc-agl
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: IMSC-AGL declares over 10 seconds a fit on 'wikipedia', too many to tune it
- label: IMSC-AGL (best)
  method: imsc-agl
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: IMSC-AGL declares over 10 seconds a fit on 'scene-15', too many to tune it
- label: IMSC-AGL (best)
  method: imsc-agl
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: IMSC-AGL declares over 10 seconds a fit on 'mnist-usps', too many to tune it
- label: IMSC-AGL (best)
  method: imsc-agl
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: IMSC-AGL declares over 10 seconds a fit on 'ccv', too many to tune it
- label: IMSC-AGL (best)
  method: imsc-agl
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: IMSC-AGL declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: imvtsc-mvi
  method: imvtsc-mvi
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: IMVTSC-MVI declares over 60 seconds a fit on 'bdgp-2view'
- label: imvtsc-mvi
  method: imvtsc-mvi
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: IMVTSC-MVI declares over 60 seconds a fit on 'wikipedia'
- label: imvtsc-mvi
  method: imvtsc-mvi
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: IMVTSC-MVI declares over 60 seconds a fit on 'scene-15'
- label: imvtsc-mvi
  method: imvtsc-mvi
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: IMVTSC-MVI declares over 60 seconds a fit on 'mnist-usps'
- label: imvtsc-mvi
  method: imvtsc-mvi
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: IMVTSC-MVI declares over 60 seconds a fit on 'ccv'
- label: imvtsc-mvi
  method: imvtsc-mvi
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: IMVTSC-MVI declares over 60 seconds a fit on 'hdigit'
- label: IMVTSC-MVI (other-datasets)
  method: imvtsc-mvi
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: IMVTSC-MVI declares over 10 seconds a fit on 'bdgp-2view', too many to tune it
- label: IMVTSC-MVI (other-datasets)
  method: imvtsc-mvi
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: IMVTSC-MVI declares over 10 seconds a fit on 'wikipedia', too many to tune it
- label: IMVTSC-MVI (other-datasets)
  method: imvtsc-mvi
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: IMVTSC-MVI declares over 10 seconds a fit on 'scene-15', too many to tune it
- label: IMVTSC-MVI (other-datasets)
  method: imvtsc-mvi
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: IMVTSC-MVI declares over 10 seconds a fit on 'mnist-usps', too many to tune it
- label: IMVTSC-MVI (other-datasets)
  method: imvtsc-mvi
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: IMVTSC-MVI declares over 10 seconds a fit on 'ccv', too many to tune it
- label: IMVTSC-MVI (other-datasets)
  method: imvtsc-mvi
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: IMVTSC-MVI declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: IMVTSC-MVI (silhouette)
  method: imvtsc-mvi
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: IMVTSC-MVI declares over 10 seconds a fit on 'bdgp-2view', too many to tune it
- label: IMVTSC-MVI (silhouette)
  method: imvtsc-mvi
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: IMVTSC-MVI declares over 10 seconds a fit on 'wikipedia', too many to tune it
- label: IMVTSC-MVI (silhouette)
  method: imvtsc-mvi
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: IMVTSC-MVI declares over 10 seconds a fit on 'scene-15', too many to tune it
- label: IMVTSC-MVI (silhouette)
  method: imvtsc-mvi
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: IMVTSC-MVI declares over 10 seconds a fit on 'mnist-usps', too many to tune it
- label: IMVTSC-MVI (silhouette)
  method: imvtsc-mvi
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: IMVTSC-MVI declares over 10 seconds a fit on 'ccv', too many to tune it
- label: IMVTSC-MVI (silhouette)
  method: imvtsc-mvi
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: IMVTSC-MVI declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: IMVTSC-MVI (best)
  method: imvtsc-mvi
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: IMVTSC-MVI declares over 10 seconds a fit on 'bdgp-2view', too many to tune it
- label: IMVTSC-MVI (best)
  method: imvtsc-mvi
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: IMVTSC-MVI declares over 10 seconds a fit on 'wikipedia', too many to tune it
- label: IMVTSC-MVI (best)
  method: imvtsc-mvi
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: IMVTSC-MVI declares over 10 seconds a fit on 'scene-15', too many to tune it
- label: IMVTSC-MVI (best)
  method: imvtsc-mvi
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: IMVTSC-MVI declares over 10 seconds a fit on 'mnist-usps', too many to tune it
- label: IMVTSC-MVI (best)
  method: imvtsc-mvi
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: IMVTSC-MVI declares over 10 seconds a fit on 'ccv', too many to tune it
- label: IMVTSC-MVI (best)
  method: imvtsc-mvi
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: IMVTSC-MVI declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: hcp-imsc
  method: hcp-imsc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: HCP-IMSC declares over 60 seconds a fit on 'bdgp-2view'
- label: hcp-imsc
  method: hcp-imsc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: HCP-IMSC declares over 60 seconds a fit on 'wikipedia'
- label: hcp-imsc
  method: hcp-imsc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: HCP-IMSC declares over 60 seconds a fit on 'scene-15'
- label: hcp-imsc
  method: hcp-imsc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: HCP-IMSC declares over 60 seconds a fit on 'mnist-usps'
- label: hcp-imsc
  method: hcp-imsc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: HCP-IMSC declares over 60 seconds a fit on 'ccv'
- label: hcp-imsc
  method: hcp-imsc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: HCP-IMSC declares over 60 seconds a fit on 'hdigit'
- label: HCP-IMSC (other-datasets)
  method: hcp-imsc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: HCP-IMSC declares over 10 seconds a fit on 'bdgp-2view', too many to tune it
- label: HCP-IMSC (other-datasets)
  method: hcp-imsc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: HCP-IMSC declares over 10 seconds a fit on 'wikipedia', too many to tune it
- label: HCP-IMSC (other-datasets)
  method: hcp-imsc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: HCP-IMSC declares over 10 seconds a fit on 'scene-15', too many to tune it
- label: HCP-IMSC (other-datasets)
  method: hcp-imsc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: HCP-IMSC declares over 10 seconds a fit on 'mnist-usps', too many to tune it
- label: HCP-IMSC (other-datasets)
  method: hcp-imsc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: HCP-IMSC declares over 10 seconds a fit on 'ccv', too many to tune it
- label: HCP-IMSC (other-datasets)
  method: hcp-imsc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: HCP-IMSC declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: HCP-IMSC (silhouette)
  method: hcp-imsc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: HCP-IMSC declares over 10 seconds a fit on 'bdgp-2view', too many to tune it
- label: HCP-IMSC (silhouette)
  method: hcp-imsc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: HCP-IMSC declares over 10 seconds a fit on 'wikipedia', too many to tune it
- label: HCP-IMSC (silhouette)
  method: hcp-imsc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: HCP-IMSC declares over 10 seconds a fit on 'scene-15', too many to tune it
- label: HCP-IMSC (silhouette)
  method: hcp-imsc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: HCP-IMSC declares over 10 seconds a fit on 'mnist-usps', too many to tune it
- label: HCP-IMSC (silhouette)
  method: hcp-imsc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: HCP-IMSC declares over 10 seconds a fit on 'ccv', too many to tune it
- label: HCP-IMSC (silhouette)
  method: hcp-imsc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: HCP-IMSC declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: HCP-IMSC (best)
  method: hcp-imsc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: HCP-IMSC declares over 10 seconds a fit on 'bdgp-2view', too many to tune it
- label: HCP-IMSC (best)
  method: hcp-imsc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: HCP-IMSC declares over 10 seconds a fit on 'wikipedia', too many to tune it
- label: HCP-IMSC (best)
  method: hcp-imsc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: HCP-IMSC declares over 10 seconds a fit on 'scene-15', too many to tune it
- label: HCP-IMSC (best)
  method: hcp-imsc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: HCP-IMSC declares over 10 seconds a fit on 'mnist-usps', too many to tune it
- label: HCP-IMSC (best)
  method: hcp-imsc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: HCP-IMSC declares over 10 seconds a fit on 'ccv', too many to tune it
- label: HCP-IMSC (best)
  method: hcp-imsc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: HCP-IMSC declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: lsimvc
  method: lsimvc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ac94c1358a6c1e66 e6e7bc733a3c08ef 36df132c09257e6b 3e4d6b488b0e0197 cd2abc5013116e44
- label: lsimvc
  method: lsimvc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 23aed515dd1b7487 14ac7b969e7fd482 b7ab4cfd700fcb25 61a3d63c7d151d34 6ebb577c1a66d3e0
- label: lsimvc
  method: lsimvc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 149ec0df4d978f15 d85a061cfc728203 0935aa3053a232bc 91ab366c117b5349 27fcb6797aca045c
- label: lsimvc
  method: lsimvc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3d2a5694bb5028b4 9d41e825b2c86856 fb538d1c33418f5c a341e2d9e981039d 5bd20c791928a95f
- label: lsimvc
  method: lsimvc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ea90ad306bd04c1a 3e5abecf73c010dc fea1827db7578d2e abee7eff2e5f7e03 1a10d71a8c77132f
- label: lsimvc
  method: lsimvc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c525a12792bdd469 d9f862a338192275 4d4d9b0c2a083d16 790167497fa95848 4efe0160e13d0592
- label: LSIMVC (other-datasets)
  method: lsimvc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {beta: 0.01, lam: 1.0, preprocess: unit}
    view: null
    keys: ac94c1358a6c1e66 e6e7bc733a3c08ef 36df132c09257e6b 3e4d6b488b0e0197 cd2abc5013116e44
  - grid: {beta: 0.001, lam: 0.01, preprocess: unit}
    view: null
    keys: 174aab3dee95417f
  - grid: {beta: 0.0001, lam: 10.0, preprocess: zscore}
    view: null
    keys: 27458cd5200b8338
  - grid: {beta: 0.1, lam: 1.0, preprocess: unit}
    view: null
    keys: fcade677ddd245f9
  - grid: {beta: 0.1, lam: 0.01, preprocess: zscore}
    view: null
    keys: 0cd9c403aab12c06
  - grid: {beta: 0.01, lam: 10.0, preprocess: unit}
    view: null
    keys: db171e5e7c81b957
  - grid: {beta: 0.001, lam: 1.0, preprocess: zscore}
    view: null
    keys: fec4861054acf16c
  - grid: {beta: 0.0001, lam: 0.01, preprocess: unit}
    view: null
    keys: c514406942d5927f
  search_seeds: 1
  seeds: 5
- label: LSIMVC (other-datasets)
  method: lsimvc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {beta: 0.01, lam: 1.0, preprocess: unit}
    view: null
    keys: 23aed515dd1b7487 14ac7b969e7fd482 b7ab4cfd700fcb25 61a3d63c7d151d34 6ebb577c1a66d3e0
  - grid: {beta: 0.001, lam: 0.01, preprocess: unit}
    view: null
    keys: 8fdd7f99e5f08d65
  - grid: {beta: 0.0001, lam: 10.0, preprocess: zscore}
    view: null
    keys: 4d59d19e3574cacf
  - grid: {beta: 0.1, lam: 1.0, preprocess: unit}
    view: null
    keys: f93ef92433e12edd
  - grid: {beta: 0.1, lam: 0.01, preprocess: zscore}
    view: null
    keys: 79486fcf063c2fdf
  - grid: {beta: 0.01, lam: 10.0, preprocess: unit}
    view: null
    keys: 8817cfec55b9104b
  - grid: {beta: 0.001, lam: 1.0, preprocess: zscore}
    view: null
    keys: 1e3d3f3bf8f21da8
  - grid: {beta: 0.0001, lam: 0.01, preprocess: unit}
    view: null
    keys: 1d8d540268c3275f
  search_seeds: 1
  seeds: 5
- label: LSIMVC (other-datasets)
  method: lsimvc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {beta: 0.01, lam: 1.0, preprocess: unit}
    view: null
    keys: 149ec0df4d978f15
  - grid: {beta: 0.001, lam: 0.01, preprocess: unit}
    view: null
    keys: 2328328507848d67
  - grid: {beta: 0.0001, lam: 10.0, preprocess: zscore}
    view: null
    keys: 7418392599efbdfa
  - grid: {beta: 0.1, lam: 1.0, preprocess: unit}
    view: null
    keys: a44bd24279355b09
  - grid: {beta: 0.1, lam: 0.01, preprocess: zscore}
    view: null
    keys: b8d3f4a06b83bab0
  - grid: {beta: 0.01, lam: 10.0, preprocess: unit}
    view: null
    keys: 8f64c20827b9dbf4 a5ecd08e568aa8d5 2d1289e35b895595 b1aac28ad668f1d1 c1a6b725f9b19419
  - grid: {beta: 0.001, lam: 1.0, preprocess: zscore}
    view: null
    keys: b67c62d59333cf6f
  - grid: {beta: 0.0001, lam: 0.01, preprocess: unit}
    view: null
    keys: 9f71292d79a1711c
  search_seeds: 1
  seeds: 5
- label: LSIMVC (other-datasets)
  method: lsimvc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {beta: 0.01, lam: 1.0, preprocess: unit}
    view: null
    keys: 3d2a5694bb5028b4
  - grid: {beta: 0.001, lam: 0.01, preprocess: unit}
    view: null
    keys: 60a9d2f706c6b013
  - grid: {beta: 0.0001, lam: 10.0, preprocess: zscore}
    view: null
    keys: 82169afdb809dd00
  - grid: {beta: 0.1, lam: 1.0, preprocess: unit}
    view: null
    keys: 86b9daec4ec531ad
  - grid: {beta: 0.1, lam: 0.01, preprocess: zscore}
    view: null
    keys: 47675f32352e62a6
  - grid: {beta: 0.01, lam: 10.0, preprocess: unit}
    view: null
    keys: 8e2e417ca164b345
  - grid: {beta: 0.001, lam: 1.0, preprocess: zscore}
    view: null
    keys: b2aad445a5aad7c9 c10f2f6be0cd2e13 37dececf7a0db3cf e4e6235117e9fe51 6fad0494fadf3ff2
  - grid: {beta: 0.0001, lam: 0.01, preprocess: unit}
    view: null
    keys: fc6a1d6d70629048
  search_seeds: 1
  seeds: 5
- label: LSIMVC (other-datasets)
  method: lsimvc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {beta: 0.01, lam: 1.0, preprocess: unit}
    view: null
    keys: ea90ad306bd04c1a 3e5abecf73c010dc fea1827db7578d2e abee7eff2e5f7e03 1a10d71a8c77132f
  - grid: {beta: 0.001, lam: 0.01, preprocess: unit}
    view: null
    keys: 06caefde4b80645d
  - grid: {beta: 0.0001, lam: 10.0, preprocess: zscore}
    view: null
    keys: 141220638f8332f9
  - grid: {beta: 0.1, lam: 1.0, preprocess: unit}
    view: null
    keys: ba0cfd9cb064d687
  - grid: {beta: 0.1, lam: 0.01, preprocess: zscore}
    view: null
    keys: 1bb9231f949046fb
  - grid: {beta: 0.01, lam: 10.0, preprocess: unit}
    view: null
    keys: 047970d5d95a2422
  - grid: {beta: 0.001, lam: 1.0, preprocess: zscore}
    view: null
    keys: 807f0e3cb87029bc
  - grid: {beta: 0.0001, lam: 0.01, preprocess: unit}
    view: null
    keys: 75ea5c44de8f13e4
  search_seeds: 1
  seeds: 5
- label: LSIMVC (other-datasets)
  method: lsimvc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: LSIMVC declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: LSIMVC (silhouette)
  method: lsimvc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {beta: 0.01, lam: 1.0, preprocess: unit}
    view: null
    keys: ac94c1358a6c1e66
  - grid: {beta: 0.001, lam: 0.01, preprocess: unit}
    view: null
    keys: 174aab3dee95417f
  - grid: {beta: 0.0001, lam: 10.0, preprocess: zscore}
    view: null
    keys: 27458cd5200b8338 c21ad80fdda2fbe5 7ee88a97caead156 9bd3076fdd97d0eb cfd6144f1333cffe
  - grid: {beta: 0.1, lam: 1.0, preprocess: unit}
    view: null
    keys: fcade677ddd245f9
  - grid: {beta: 0.1, lam: 0.01, preprocess: zscore}
    view: null
    keys: 0cd9c403aab12c06
  - grid: {beta: 0.01, lam: 10.0, preprocess: unit}
    view: null
    keys: db171e5e7c81b957
  - grid: {beta: 0.001, lam: 1.0, preprocess: zscore}
    view: null
    keys: fec4861054acf16c
  - grid: {beta: 0.0001, lam: 0.01, preprocess: unit}
    view: null
    keys: c514406942d5927f
  search_seeds: 1
  seeds: 5
- label: LSIMVC (silhouette)
  method: lsimvc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {beta: 0.01, lam: 1.0, preprocess: unit}
    view: null
    keys: 23aed515dd1b7487
  - grid: {beta: 0.001, lam: 0.01, preprocess: unit}
    view: null
    keys: 8fdd7f99e5f08d65
  - grid: {beta: 0.0001, lam: 10.0, preprocess: zscore}
    view: null
    keys: 4d59d19e3574cacf
  - grid: {beta: 0.1, lam: 1.0, preprocess: unit}
    view: null
    keys: f93ef92433e12edd
  - grid: {beta: 0.1, lam: 0.01, preprocess: zscore}
    view: null
    keys: 79486fcf063c2fdf
  - grid: {beta: 0.01, lam: 10.0, preprocess: unit}
    view: null
    keys: 8817cfec55b9104b
  - grid: {beta: 0.001, lam: 1.0, preprocess: zscore}
    view: null
    keys: 1e3d3f3bf8f21da8 a0ce8dce27a4fba1 229ad1ffb5faef5e 0ebcbea5f1349713 8a74e01e09cf313a
  - grid: {beta: 0.0001, lam: 0.01, preprocess: unit}
    view: null
    keys: 1d8d540268c3275f
  search_seeds: 1
  seeds: 5
- label: LSIMVC (silhouette)
  method: lsimvc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {beta: 0.01, lam: 1.0, preprocess: unit}
    view: null
    keys: 149ec0df4d978f15
  - grid: {beta: 0.001, lam: 0.01, preprocess: unit}
    view: null
    keys: 2328328507848d67
  - grid: {beta: 0.0001, lam: 10.0, preprocess: zscore}
    view: null
    keys: 7418392599efbdfa
  - grid: {beta: 0.1, lam: 1.0, preprocess: unit}
    view: null
    keys: a44bd24279355b09
  - grid: {beta: 0.1, lam: 0.01, preprocess: zscore}
    view: null
    keys: b8d3f4a06b83bab0
  - grid: {beta: 0.01, lam: 10.0, preprocess: unit}
    view: null
    keys: 8f64c20827b9dbf4
  - grid: {beta: 0.001, lam: 1.0, preprocess: zscore}
    view: null
    keys: b67c62d59333cf6f
  - grid: {beta: 0.0001, lam: 0.01, preprocess: unit}
    view: null
    keys: 9f71292d79a1711c c60cfb099332c312 f14be39ea057c034 7d2f97b9f720d4ae 7ae90911e016d57e
  search_seeds: 1
  seeds: 5
- label: LSIMVC (silhouette)
  method: lsimvc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {beta: 0.01, lam: 1.0, preprocess: unit}
    view: null
    keys: 3d2a5694bb5028b4
  - grid: {beta: 0.001, lam: 0.01, preprocess: unit}
    view: null
    keys: 60a9d2f706c6b013
  - grid: {beta: 0.0001, lam: 10.0, preprocess: zscore}
    view: null
    keys: 82169afdb809dd00
  - grid: {beta: 0.1, lam: 1.0, preprocess: unit}
    view: null
    keys: 86b9daec4ec531ad
  - grid: {beta: 0.1, lam: 0.01, preprocess: zscore}
    view: null
    keys: 47675f32352e62a6
  - grid: {beta: 0.01, lam: 10.0, preprocess: unit}
    view: null
    keys: 8e2e417ca164b345
  - grid: {beta: 0.001, lam: 1.0, preprocess: zscore}
    view: null
    keys: b2aad445a5aad7c9 c10f2f6be0cd2e13 37dececf7a0db3cf e4e6235117e9fe51 6fad0494fadf3ff2
  - grid: {beta: 0.0001, lam: 0.01, preprocess: unit}
    view: null
    keys: fc6a1d6d70629048
  search_seeds: 1
  seeds: 5
- label: LSIMVC (silhouette)
  method: lsimvc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {beta: 0.01, lam: 1.0, preprocess: unit}
    view: null
    keys: ea90ad306bd04c1a
  - grid: {beta: 0.001, lam: 0.01, preprocess: unit}
    view: null
    keys: 06caefde4b80645d c77d223645db98c8 9316776f12ab7879 16c27ecd9a484cea a264b8628af585f2
  - grid: {beta: 0.0001, lam: 10.0, preprocess: zscore}
    view: null
    keys: 141220638f8332f9
  - grid: {beta: 0.1, lam: 1.0, preprocess: unit}
    view: null
    keys: ba0cfd9cb064d687
  - grid: {beta: 0.1, lam: 0.01, preprocess: zscore}
    view: null
    keys: 1bb9231f949046fb
  - grid: {beta: 0.01, lam: 10.0, preprocess: unit}
    view: null
    keys: 047970d5d95a2422
  - grid: {beta: 0.001, lam: 1.0, preprocess: zscore}
    view: null
    keys: 807f0e3cb87029bc
  - grid: {beta: 0.0001, lam: 0.01, preprocess: unit}
    view: null
    keys: 75ea5c44de8f13e4
  search_seeds: 1
  seeds: 5
- label: LSIMVC (silhouette)
  method: lsimvc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: LSIMVC declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: LSIMVC (best)
  method: lsimvc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {beta: 0.01, lam: 1.0, preprocess: unit}
    view: null
    keys: ac94c1358a6c1e66 e6e7bc733a3c08ef 36df132c09257e6b 3e4d6b488b0e0197 cd2abc5013116e44
  - grid: {beta: 0.001, lam: 0.01, preprocess: unit}
    view: null
    keys: 174aab3dee95417f
  - grid: {beta: 0.0001, lam: 10.0, preprocess: zscore}
    view: null
    keys: 27458cd5200b8338
  - grid: {beta: 0.1, lam: 1.0, preprocess: unit}
    view: null
    keys: fcade677ddd245f9
  - grid: {beta: 0.1, lam: 0.01, preprocess: zscore}
    view: null
    keys: 0cd9c403aab12c06
  - grid: {beta: 0.01, lam: 10.0, preprocess: unit}
    view: null
    keys: db171e5e7c81b957
  - grid: {beta: 0.001, lam: 1.0, preprocess: zscore}
    view: null
    keys: fec4861054acf16c
  - grid: {beta: 0.0001, lam: 0.01, preprocess: unit}
    view: null
    keys: c514406942d5927f
  search_seeds: 1
  seeds: 5
- label: LSIMVC (best)
  method: lsimvc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {beta: 0.01, lam: 1.0, preprocess: unit}
    view: null
    keys: 23aed515dd1b7487
  - grid: {beta: 0.001, lam: 0.01, preprocess: unit}
    view: null
    keys: 8fdd7f99e5f08d65
  - grid: {beta: 0.0001, lam: 10.0, preprocess: zscore}
    view: null
    keys: 4d59d19e3574cacf
  - grid: {beta: 0.1, lam: 1.0, preprocess: unit}
    view: null
    keys: f93ef92433e12edd
  - grid: {beta: 0.1, lam: 0.01, preprocess: zscore}
    view: null
    keys: 79486fcf063c2fdf
  - grid: {beta: 0.01, lam: 10.0, preprocess: unit}
    view: null
    keys: 8817cfec55b9104b 1c538b9d87fe3271 c78e94a099870194 26a0cd11e66ebe1b 934fda94e8248148
  - grid: {beta: 0.001, lam: 1.0, preprocess: zscore}
    view: null
    keys: 1e3d3f3bf8f21da8
  - grid: {beta: 0.0001, lam: 0.01, preprocess: unit}
    view: null
    keys: 1d8d540268c3275f
  search_seeds: 1
  seeds: 5
- label: LSIMVC (best)
  method: lsimvc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {beta: 0.01, lam: 1.0, preprocess: unit}
    view: null
    keys: 149ec0df4d978f15
  - grid: {beta: 0.001, lam: 0.01, preprocess: unit}
    view: null
    keys: 2328328507848d67
  - grid: {beta: 0.0001, lam: 10.0, preprocess: zscore}
    view: null
    keys: 7418392599efbdfa
  - grid: {beta: 0.1, lam: 1.0, preprocess: unit}
    view: null
    keys: a44bd24279355b09
  - grid: {beta: 0.1, lam: 0.01, preprocess: zscore}
    view: null
    keys: b8d3f4a06b83bab0
  - grid: {beta: 0.01, lam: 10.0, preprocess: unit}
    view: null
    keys: 8f64c20827b9dbf4
  - grid: {beta: 0.001, lam: 1.0, preprocess: zscore}
    view: null
    keys: b67c62d59333cf6f
  - grid: {beta: 0.0001, lam: 0.01, preprocess: unit}
    view: null
    keys: 9f71292d79a1711c c60cfb099332c312 f14be39ea057c034 7d2f97b9f720d4ae 7ae90911e016d57e
  search_seeds: 1
  seeds: 5
- label: LSIMVC (best)
  method: lsimvc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {beta: 0.01, lam: 1.0, preprocess: unit}
    view: null
    keys: 3d2a5694bb5028b4
  - grid: {beta: 0.001, lam: 0.01, preprocess: unit}
    view: null
    keys: 60a9d2f706c6b013
  - grid: {beta: 0.0001, lam: 10.0, preprocess: zscore}
    view: null
    keys: 82169afdb809dd00
  - grid: {beta: 0.1, lam: 1.0, preprocess: unit}
    view: null
    keys: 86b9daec4ec531ad
  - grid: {beta: 0.1, lam: 0.01, preprocess: zscore}
    view: null
    keys: 47675f32352e62a6
  - grid: {beta: 0.01, lam: 10.0, preprocess: unit}
    view: null
    keys: 8e2e417ca164b345 5d0737a505aa48f6 00fa2792657a0507 0c5cb9e529abc59a fd8ef3d2711995e5
  - grid: {beta: 0.001, lam: 1.0, preprocess: zscore}
    view: null
    keys: b2aad445a5aad7c9
  - grid: {beta: 0.0001, lam: 0.01, preprocess: unit}
    view: null
    keys: fc6a1d6d70629048
  search_seeds: 1
  seeds: 5
- label: LSIMVC (best)
  method: lsimvc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {beta: 0.01, lam: 1.0, preprocess: unit}
    view: null
    keys: ea90ad306bd04c1a
  - grid: {beta: 0.001, lam: 0.01, preprocess: unit}
    view: null
    keys: 06caefde4b80645d
  - grid: {beta: 0.0001, lam: 10.0, preprocess: zscore}
    view: null
    keys: 141220638f8332f9
  - grid: {beta: 0.1, lam: 1.0, preprocess: unit}
    view: null
    keys: ba0cfd9cb064d687
  - grid: {beta: 0.1, lam: 0.01, preprocess: zscore}
    view: null
    keys: 1bb9231f949046fb
  - grid: {beta: 0.01, lam: 10.0, preprocess: unit}
    view: null
    keys: 047970d5d95a2422
  - grid: {beta: 0.001, lam: 1.0, preprocess: zscore}
    view: null
    keys: 807f0e3cb87029bc 7856b5662a0e949c 2c230810b9022b75 6a2b9b575b72318e 3a56e881bde87444
  - grid: {beta: 0.0001, lam: 0.01, preprocess: unit}
    view: null
    keys: 75ea5c44de8f13e4
  search_seeds: 1
  seeds: 5
- label: LSIMVC (best)
  method: lsimvc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: LSIMVC declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: hcls-cgl
  method: hcls-cgl
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: b68b9d17fd5722c2 6b476439702ae989 1e68fa54fa6193ea 99ef1bee12191dd5 0ce42c8596335af9
- label: hcls-cgl
  method: hcls-cgl
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: fe775852d5ea6244 bed1e6935ddd47bd 9b15c8bb5212dfd7 0cb957968f731486 2ea4233098b33cd7
- label: hcls-cgl
  method: hcls-cgl
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 75529b2cf11b09e3 fb3a38a3a8befe84 837292715591f37f 5a5010623114599f 483d86e87ea1f3e8
- label: hcls-cgl
  method: hcls-cgl
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 005bead4bb397eab 17721b284c3c5017 5e1dd9517b45ba9e 9bb353ef67750921 73c20e70abf7f0a9
- label: hcls-cgl
  method: hcls-cgl
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: b605eeb8ab166650 1f9465205dde98fc 9a0907e2214b3274 ffe35926d1ffa884 cd7c3df1c1776bc3
- label: hcls-cgl
  method: hcls-cgl
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0a9cae34afea9e8b 30376f0bfe02a829 306477ebc3f34e2e ef6e442aeca87ecc a6c92607e348b92d
- label: HCLS-CGL (other-datasets)
  method: hcls-cgl
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {lambda1: 0.0001, lambda2: 0.001, n_neighbors: 5, preprocess: unit}
    view: null
    keys: b68b9d17fd5722c2
  - grid: {lambda1: 0.0001, lambda2: 0.0001, n_neighbors: 5, preprocess: unit}
    view: null
    keys: d8fcf54941f5276c
  - grid: {lambda1: 0.0001, lambda2: 0.1, n_neighbors: 15, preprocess: zscore}
    view: null
    keys: 1d44438f85956cc2
  - grid: {lambda1: 1.0e-05, lambda2: 0.01, n_neighbors: 10, preprocess: unit}
    view: null
    keys: 7dda530dac3aa9fb 20c39b7be393cd3b c2348f444dda7acb 18cee4918452b776 14d918022ab0fea0
  - grid: {lambda1: 0.1, lambda2: 0.001, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: bd61e4adb1441201
  - grid: {lambda1: 0.01, lambda2: 1.0e-05, n_neighbors: 10, preprocess: unit}
    view: null
    keys: b469df5161171450
  - grid: {lambda1: 0.01, lambda2: 0.1, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: d9b249f39206b847
  - grid: {lambda1: 0.001, lambda2: 0.01, n_neighbors: 15, preprocess: unit}
    view: null
    keys: dd2a86f7ebabf9e6
  search_seeds: 1
  seeds: 5
- label: HCLS-CGL (other-datasets)
  method: hcls-cgl
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {lambda1: 0.0001, lambda2: 0.001, n_neighbors: 5, preprocess: unit}
    view: null
    keys: fe775852d5ea6244
  - grid: {lambda1: 0.0001, lambda2: 0.0001, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 7788e38363e54a99
  - grid: {lambda1: 0.0001, lambda2: 0.1, n_neighbors: 15, preprocess: zscore}
    view: null
    keys: 476e5b15b677f441
  - grid: {lambda1: 1.0e-05, lambda2: 0.01, n_neighbors: 10, preprocess: unit}
    view: null
    keys: 79b9594d25130509 cacd88d37d2269f7 c4a25ac435726bde d7aafe3640d8f485 d88fb0a11b2d2c40
  - grid: {lambda1: 0.1, lambda2: 0.001, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: 73bfe0112bb84808
  - grid: {lambda1: 0.01, lambda2: 1.0e-05, n_neighbors: 10, preprocess: unit}
    view: null
    keys: 0c8442e903b85652
  - grid: {lambda1: 0.01, lambda2: 0.1, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: e655e0bbf4149933
  - grid: {lambda1: 0.001, lambda2: 0.01, n_neighbors: 15, preprocess: unit}
    view: null
    keys: ede9337f22d9c7ea
  search_seeds: 1
  seeds: 5
- label: HCLS-CGL (other-datasets)
  method: hcls-cgl
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {lambda1: 0.0001, lambda2: 0.001, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 75529b2cf11b09e3
  - grid: {lambda1: 0.0001, lambda2: 0.0001, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 28e4aabc084c6177
  - grid: {lambda1: 0.0001, lambda2: 0.1, n_neighbors: 15, preprocess: zscore}
    view: null
    keys: b722c5d5fabbbe00
  - grid: {lambda1: 1.0e-05, lambda2: 0.01, n_neighbors: 10, preprocess: unit}
    view: null
    keys: 22b1027a8064a579 e172958ef45ee725 03ba0d91428c9daf 4dced4da83c2367f c485d2bfc2ef93c9
  - grid: {lambda1: 0.1, lambda2: 0.001, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: 78bf9132eac619a0
  - grid: {lambda1: 0.01, lambda2: 1.0e-05, n_neighbors: 10, preprocess: unit}
    view: null
    keys: be32b4435beecb5f
  - grid: {lambda1: 0.01, lambda2: 0.1, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: f84094af70a42a51
  - grid: {lambda1: 0.001, lambda2: 0.01, n_neighbors: 15, preprocess: unit}
    view: null
    keys: 5a4ddc346c2fd70b
  search_seeds: 1
  seeds: 5
- label: HCLS-CGL (other-datasets)
  method: hcls-cgl
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: HCLS-CGL declares over 10 seconds a fit on 'mnist-usps', too many to tune it
- label: HCLS-CGL (other-datasets)
  method: hcls-cgl
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: HCLS-CGL declares over 10 seconds a fit on 'ccv', too many to tune it
- label: HCLS-CGL (other-datasets)
  method: hcls-cgl
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: HCLS-CGL declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: HCLS-CGL (silhouette)
  method: hcls-cgl
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {lambda1: 0.0001, lambda2: 0.001, n_neighbors: 5, preprocess: unit}
    view: null
    keys: b68b9d17fd5722c2
  - grid: {lambda1: 0.0001, lambda2: 0.0001, n_neighbors: 5, preprocess: unit}
    view: null
    keys: d8fcf54941f5276c
  - grid: {lambda1: 0.0001, lambda2: 0.1, n_neighbors: 15, preprocess: zscore}
    view: null
    keys: 1d44438f85956cc2
  - grid: {lambda1: 1.0e-05, lambda2: 0.01, n_neighbors: 10, preprocess: unit}
    view: null
    keys: 7dda530dac3aa9fb 20c39b7be393cd3b c2348f444dda7acb 18cee4918452b776 14d918022ab0fea0
  - grid: {lambda1: 0.1, lambda2: 0.001, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: bd61e4adb1441201
  - grid: {lambda1: 0.01, lambda2: 1.0e-05, n_neighbors: 10, preprocess: unit}
    view: null
    keys: b469df5161171450
  - grid: {lambda1: 0.01, lambda2: 0.1, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: d9b249f39206b847
  - grid: {lambda1: 0.001, lambda2: 0.01, n_neighbors: 15, preprocess: unit}
    view: null
    keys: dd2a86f7ebabf9e6
  search_seeds: 1
  seeds: 5
- label: HCLS-CGL (silhouette)
  method: hcls-cgl
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {lambda1: 0.0001, lambda2: 0.001, n_neighbors: 5, preprocess: unit}
    view: null
    keys: fe775852d5ea6244
  - grid: {lambda1: 0.0001, lambda2: 0.0001, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 7788e38363e54a99
  - grid: {lambda1: 0.0001, lambda2: 0.1, n_neighbors: 15, preprocess: zscore}
    view: null
    keys: 476e5b15b677f441
  - grid: {lambda1: 1.0e-05, lambda2: 0.01, n_neighbors: 10, preprocess: unit}
    view: null
    keys: 79b9594d25130509 cacd88d37d2269f7 c4a25ac435726bde d7aafe3640d8f485 d88fb0a11b2d2c40
  - grid: {lambda1: 0.1, lambda2: 0.001, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: 73bfe0112bb84808
  - grid: {lambda1: 0.01, lambda2: 1.0e-05, n_neighbors: 10, preprocess: unit}
    view: null
    keys: 0c8442e903b85652
  - grid: {lambda1: 0.01, lambda2: 0.1, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: e655e0bbf4149933
  - grid: {lambda1: 0.001, lambda2: 0.01, n_neighbors: 15, preprocess: unit}
    view: null
    keys: ede9337f22d9c7ea
  search_seeds: 1
  seeds: 5
- label: HCLS-CGL (silhouette)
  method: hcls-cgl
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {lambda1: 0.0001, lambda2: 0.001, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 75529b2cf11b09e3
  - grid: {lambda1: 0.0001, lambda2: 0.0001, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 28e4aabc084c6177
  - grid: {lambda1: 0.0001, lambda2: 0.1, n_neighbors: 15, preprocess: zscore}
    view: null
    keys: b722c5d5fabbbe00
  - grid: {lambda1: 1.0e-05, lambda2: 0.01, n_neighbors: 10, preprocess: unit}
    view: null
    keys: 22b1027a8064a579 e172958ef45ee725 03ba0d91428c9daf 4dced4da83c2367f c485d2bfc2ef93c9
  - grid: {lambda1: 0.1, lambda2: 0.001, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: 78bf9132eac619a0
  - grid: {lambda1: 0.01, lambda2: 1.0e-05, n_neighbors: 10, preprocess: unit}
    view: null
    keys: be32b4435beecb5f
  - grid: {lambda1: 0.01, lambda2: 0.1, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: f84094af70a42a51
  - grid: {lambda1: 0.001, lambda2: 0.01, n_neighbors: 15, preprocess: unit}
    view: null
    keys: 5a4ddc346c2fd70b
  search_seeds: 1
  seeds: 5
- label: HCLS-CGL (silhouette)
  method: hcls-cgl
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: HCLS-CGL declares over 10 seconds a fit on 'mnist-usps', too many to tune it
- label: HCLS-CGL (silhouette)
  method: hcls-cgl
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: HCLS-CGL declares over 10 seconds a fit on 'ccv', too many to tune it
- label: HCLS-CGL (silhouette)
  method: hcls-cgl
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: HCLS-CGL declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: HCLS-CGL (best)
  method: hcls-cgl
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.0001, lambda2: 0.001, n_neighbors: 5, preprocess: unit}
    view: null
    keys: b68b9d17fd5722c2
  - grid: {lambda1: 0.0001, lambda2: 0.0001, n_neighbors: 5, preprocess: unit}
    view: null
    keys: d8fcf54941f5276c
  - grid: {lambda1: 0.0001, lambda2: 0.1, n_neighbors: 15, preprocess: zscore}
    view: null
    keys: 1d44438f85956cc2
  - grid: {lambda1: 1.0e-05, lambda2: 0.01, n_neighbors: 10, preprocess: unit}
    view: null
    keys: 7dda530dac3aa9fb 20c39b7be393cd3b c2348f444dda7acb 18cee4918452b776 14d918022ab0fea0
  - grid: {lambda1: 0.1, lambda2: 0.001, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: bd61e4adb1441201
  - grid: {lambda1: 0.01, lambda2: 1.0e-05, n_neighbors: 10, preprocess: unit}
    view: null
    keys: b469df5161171450
  - grid: {lambda1: 0.01, lambda2: 0.1, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: d9b249f39206b847
  - grid: {lambda1: 0.001, lambda2: 0.01, n_neighbors: 15, preprocess: unit}
    view: null
    keys: dd2a86f7ebabf9e6
  search_seeds: 1
  seeds: 5
- label: HCLS-CGL (best)
  method: hcls-cgl
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.0001, lambda2: 0.001, n_neighbors: 5, preprocess: unit}
    view: null
    keys: fe775852d5ea6244
  - grid: {lambda1: 0.0001, lambda2: 0.0001, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 7788e38363e54a99
  - grid: {lambda1: 0.0001, lambda2: 0.1, n_neighbors: 15, preprocess: zscore}
    view: null
    keys: 476e5b15b677f441
  - grid: {lambda1: 1.0e-05, lambda2: 0.01, n_neighbors: 10, preprocess: unit}
    view: null
    keys: 79b9594d25130509 cacd88d37d2269f7 c4a25ac435726bde d7aafe3640d8f485 d88fb0a11b2d2c40
  - grid: {lambda1: 0.1, lambda2: 0.001, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: 73bfe0112bb84808
  - grid: {lambda1: 0.01, lambda2: 1.0e-05, n_neighbors: 10, preprocess: unit}
    view: null
    keys: 0c8442e903b85652
  - grid: {lambda1: 0.01, lambda2: 0.1, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: e655e0bbf4149933
  - grid: {lambda1: 0.001, lambda2: 0.01, n_neighbors: 15, preprocess: unit}
    view: null
    keys: ede9337f22d9c7ea
  search_seeds: 1
  seeds: 5
- label: HCLS-CGL (best)
  method: hcls-cgl
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.0001, lambda2: 0.001, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 75529b2cf11b09e3
  - grid: {lambda1: 0.0001, lambda2: 0.0001, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 28e4aabc084c6177
  - grid: {lambda1: 0.0001, lambda2: 0.1, n_neighbors: 15, preprocess: zscore}
    view: null
    keys: b722c5d5fabbbe00
  - grid: {lambda1: 1.0e-05, lambda2: 0.01, n_neighbors: 10, preprocess: unit}
    view: null
    keys: 22b1027a8064a579 e172958ef45ee725 03ba0d91428c9daf 4dced4da83c2367f c485d2bfc2ef93c9
  - grid: {lambda1: 0.1, lambda2: 0.001, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: 78bf9132eac619a0
  - grid: {lambda1: 0.01, lambda2: 1.0e-05, n_neighbors: 10, preprocess: unit}
    view: null
    keys: be32b4435beecb5f
  - grid: {lambda1: 0.01, lambda2: 0.1, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: f84094af70a42a51
  - grid: {lambda1: 0.001, lambda2: 0.01, n_neighbors: 15, preprocess: unit}
    view: null
    keys: 5a4ddc346c2fd70b
  search_seeds: 1
  seeds: 5
- label: HCLS-CGL (best)
  method: hcls-cgl
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: HCLS-CGL declares over 10 seconds a fit on 'mnist-usps', too many to tune it
- label: HCLS-CGL (best)
  method: hcls-cgl
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: HCLS-CGL declares over 10 seconds a fit on 'ccv', too many to tune it
- label: HCLS-CGL (best)
  method: hcls-cgl
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: HCLS-CGL declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: mimb
  method: mimb
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 84289e4a786c3f9e f6de279a219a2c18 dd86228437e3647b c0bd7f88972161df 4262d524e8018764
- label: mimb
  method: mimb
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7a2819d4911aab68 44ee127dfb6c879b 7bd37acc505a5f28 9f0d06f9e0e2b828 b4bdb3af59cb317a
- label: mimb
  method: mimb
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0cdd5372a2e1ab0b c3aba4eccf0b8430 c9d5ec6590e8d1e8 f477a707c48ebb7c 49792d421cd30267
- label: mimb
  method: mimb
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5895e4d2af4c631e 7f8b31370ededb7c 0e57bf58d541e410 acdc405564b3c9ba 317c1ab2c72e923d
- label: mimb
  method: mimb
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 87930e50d8afc545 d6653ad916844153 92cdbcabf385d06d b94244adf0438998 a5474bc327dd4023
- label: mimb
  method: mimb
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: MIMB declares over 60 seconds a fit on 'hdigit'
- label: MIMB (other-datasets)
  method: mimb
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {beta: 0.01, lambda1: 0.01, lambda2: 0.0001, lambda3: 0.0001, preprocess: unit, r: 3}
    view: null
    keys: 84289e4a786c3f9e
  - grid: {beta: 0.01, lambda1: 1.0, lambda2: 1.0e-06, lambda3: 1.0e-07, preprocess: unit, r: 2}
    view: null
    keys: 7ad189110f855c2a
  - grid: {beta: 0.01, lambda1: 0.01, lambda2: 0.001, lambda3: 0.001, preprocess: zscore, r: 5}
    view: null
    keys: 45b1063da210ac01
  - grid: {beta: 0.0001, lambda1: 10000.0, lambda2: 0.0001, lambda3: 1.0e-05, preprocess: unit, r: 2}
    view: null
    keys: 662385d58210de44
  - grid: {beta: 0.0001, lambda1: 1000.0, lambda2: 1.0e-05, lambda3: 1.0e-07, preprocess: zscore, r: 6}
    view: null
    keys: 9ecae44a05a01f54
  - grid: {beta: 10000.0, lambda1: 10.0, lambda2: 1.0e-07, lambda3: 0.0001, preprocess: unit, r: 2}
    view: null
    keys: 944b04eb23895e98
  - grid: {beta: 10000.0, lambda1: 1.0, lambda2: 0.001, lambda3: 1.0e-05, preprocess: unit, r: 6}
    view: null
    keys: b4e4a75cc233d451
  - grid: {beta: 100.0, lambda1: 0.1, lambda2: 1.0e-05, lambda3: 1.0e-07, preprocess: zscore, r: 3}
    view: null
    keys: ee2da6089acc91b6 87f3e3d88f162c34 0e7e578abb7ef5d4 bcb5a7263a329420 996ce6f373ad8447
  search_seeds: 1
  seeds: 5
- label: MIMB (other-datasets)
  method: mimb
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {beta: 0.01, lambda1: 0.01, lambda2: 0.0001, lambda3: 0.0001, preprocess: unit, r: 3}
    view: null
    keys: 7a2819d4911aab68
  - grid: {beta: 0.01, lambda1: 1.0, lambda2: 1.0e-06, lambda3: 1.0e-07, preprocess: unit, r: 2}
    view: null
    keys: a13de62449f26d47
  - grid: {beta: 0.01, lambda1: 0.01, lambda2: 0.001, lambda3: 0.001, preprocess: zscore, r: 5}
    view: null
    keys: 7371ec60392cd92e
  - grid: {beta: 0.0001, lambda1: 10000.0, lambda2: 0.0001, lambda3: 1.0e-05, preprocess: unit, r: 2}
    view: null
    keys: b82a5fa30db2184b
  - grid: {beta: 0.0001, lambda1: 1000.0, lambda2: 1.0e-05, lambda3: 1.0e-07, preprocess: zscore, r: 6}
    view: null
    keys: 2ca042cdf87b4241 c90da1826ddd668c 3aa6bb40ade2ad7a 40c7b51bdbbf15a7 c5f7770af97f69fb
  - grid: {beta: 10000.0, lambda1: 10.0, lambda2: 1.0e-07, lambda3: 0.0001, preprocess: unit, r: 2}
    view: null
    keys: a3a178d634de55d2
  - grid: {beta: 10000.0, lambda1: 1.0, lambda2: 0.001, lambda3: 1.0e-05, preprocess: unit, r: 6}
    view: null
    keys: 1a53d3ccd8ec2793
  - grid: {beta: 100.0, lambda1: 0.1, lambda2: 1.0e-05, lambda3: 1.0e-07, preprocess: zscore, r: 3}
    view: null
    keys: 90c4963aa56e39fb
  search_seeds: 1
  seeds: 5
- label: MIMB (other-datasets)
  method: mimb
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: MIMB declares over 10 seconds a fit on 'scene-15', too many to tune it
- label: MIMB (other-datasets)
  method: mimb
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: MIMB declares over 10 seconds a fit on 'mnist-usps', too many to tune it
- label: MIMB (other-datasets)
  method: mimb
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: MIMB declares over 10 seconds a fit on 'ccv', too many to tune it
- label: MIMB (other-datasets)
  method: mimb
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: MIMB declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: MIMB (silhouette)
  method: mimb
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {beta: 0.01, lambda1: 0.01, lambda2: 0.0001, lambda3: 0.0001, preprocess: unit, r: 3}
    view: null
    keys: 84289e4a786c3f9e
  - grid: {beta: 0.01, lambda1: 1.0, lambda2: 1.0e-06, lambda3: 1.0e-07, preprocess: unit, r: 2}
    view: null
    keys: 7ad189110f855c2a
  - grid: {beta: 0.01, lambda1: 0.01, lambda2: 0.001, lambda3: 0.001, preprocess: zscore, r: 5}
    view: null
    keys: 45b1063da210ac01
  - grid: {beta: 0.0001, lambda1: 10000.0, lambda2: 0.0001, lambda3: 1.0e-05, preprocess: unit, r: 2}
    view: null
    keys: 662385d58210de44
  - grid: {beta: 0.0001, lambda1: 1000.0, lambda2: 1.0e-05, lambda3: 1.0e-07, preprocess: zscore, r: 6}
    view: null
    keys: 9ecae44a05a01f54 b0399b9721f58b2a d0b4c9fb38dd343a 06e5f6a96396106a 9aaa017d80ba600c
  - grid: {beta: 10000.0, lambda1: 10.0, lambda2: 1.0e-07, lambda3: 0.0001, preprocess: unit, r: 2}
    view: null
    keys: 944b04eb23895e98
  - grid: {beta: 10000.0, lambda1: 1.0, lambda2: 0.001, lambda3: 1.0e-05, preprocess: unit, r: 6}
    view: null
    keys: b4e4a75cc233d451
  - grid: {beta: 100.0, lambda1: 0.1, lambda2: 1.0e-05, lambda3: 1.0e-07, preprocess: zscore, r: 3}
    view: null
    keys: ee2da6089acc91b6
  search_seeds: 1
  seeds: 5
- label: MIMB (silhouette)
  method: mimb
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {beta: 0.01, lambda1: 0.01, lambda2: 0.0001, lambda3: 0.0001, preprocess: unit, r: 3}
    view: null
    keys: 7a2819d4911aab68
  - grid: {beta: 0.01, lambda1: 1.0, lambda2: 1.0e-06, lambda3: 1.0e-07, preprocess: unit, r: 2}
    view: null
    keys: a13de62449f26d47
  - grid: {beta: 0.01, lambda1: 0.01, lambda2: 0.001, lambda3: 0.001, preprocess: zscore, r: 5}
    view: null
    keys: 7371ec60392cd92e
  - grid: {beta: 0.0001, lambda1: 10000.0, lambda2: 0.0001, lambda3: 1.0e-05, preprocess: unit, r: 2}
    view: null
    keys: b82a5fa30db2184b
  - grid: {beta: 0.0001, lambda1: 1000.0, lambda2: 1.0e-05, lambda3: 1.0e-07, preprocess: zscore, r: 6}
    view: null
    keys: 2ca042cdf87b4241 c90da1826ddd668c 3aa6bb40ade2ad7a 40c7b51bdbbf15a7 c5f7770af97f69fb
  - grid: {beta: 10000.0, lambda1: 10.0, lambda2: 1.0e-07, lambda3: 0.0001, preprocess: unit, r: 2}
    view: null
    keys: a3a178d634de55d2
  - grid: {beta: 10000.0, lambda1: 1.0, lambda2: 0.001, lambda3: 1.0e-05, preprocess: unit, r: 6}
    view: null
    keys: 1a53d3ccd8ec2793
  - grid: {beta: 100.0, lambda1: 0.1, lambda2: 1.0e-05, lambda3: 1.0e-07, preprocess: zscore, r: 3}
    view: null
    keys: 90c4963aa56e39fb
  search_seeds: 1
  seeds: 5
- label: MIMB (silhouette)
  method: mimb
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: MIMB declares over 10 seconds a fit on 'scene-15', too many to tune it
- label: MIMB (silhouette)
  method: mimb
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: MIMB declares over 10 seconds a fit on 'mnist-usps', too many to tune it
- label: MIMB (silhouette)
  method: mimb
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: MIMB declares over 10 seconds a fit on 'ccv', too many to tune it
- label: MIMB (silhouette)
  method: mimb
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: MIMB declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: MIMB (best)
  method: mimb
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {beta: 0.01, lambda1: 0.01, lambda2: 0.0001, lambda3: 0.0001, preprocess: unit, r: 3}
    view: null
    keys: 84289e4a786c3f9e
  - grid: {beta: 0.01, lambda1: 1.0, lambda2: 1.0e-06, lambda3: 1.0e-07, preprocess: unit, r: 2}
    view: null
    keys: 7ad189110f855c2a
  - grid: {beta: 0.01, lambda1: 0.01, lambda2: 0.001, lambda3: 0.001, preprocess: zscore, r: 5}
    view: null
    keys: 45b1063da210ac01
  - grid: {beta: 0.0001, lambda1: 10000.0, lambda2: 0.0001, lambda3: 1.0e-05, preprocess: unit, r: 2}
    view: null
    keys: 662385d58210de44
  - grid: {beta: 0.0001, lambda1: 1000.0, lambda2: 1.0e-05, lambda3: 1.0e-07, preprocess: zscore, r: 6}
    view: null
    keys: 9ecae44a05a01f54 b0399b9721f58b2a d0b4c9fb38dd343a 06e5f6a96396106a 9aaa017d80ba600c
  - grid: {beta: 10000.0, lambda1: 10.0, lambda2: 1.0e-07, lambda3: 0.0001, preprocess: unit, r: 2}
    view: null
    keys: 944b04eb23895e98
  - grid: {beta: 10000.0, lambda1: 1.0, lambda2: 0.001, lambda3: 1.0e-05, preprocess: unit, r: 6}
    view: null
    keys: b4e4a75cc233d451
  - grid: {beta: 100.0, lambda1: 0.1, lambda2: 1.0e-05, lambda3: 1.0e-07, preprocess: zscore, r: 3}
    view: null
    keys: ee2da6089acc91b6
  search_seeds: 1
  seeds: 5
- label: MIMB (best)
  method: mimb
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {beta: 0.01, lambda1: 0.01, lambda2: 0.0001, lambda3: 0.0001, preprocess: unit, r: 3}
    view: null
    keys: 7a2819d4911aab68
  - grid: {beta: 0.01, lambda1: 1.0, lambda2: 1.0e-06, lambda3: 1.0e-07, preprocess: unit, r: 2}
    view: null
    keys: a13de62449f26d47
  - grid: {beta: 0.01, lambda1: 0.01, lambda2: 0.001, lambda3: 0.001, preprocess: zscore, r: 5}
    view: null
    keys: 7371ec60392cd92e
  - grid: {beta: 0.0001, lambda1: 10000.0, lambda2: 0.0001, lambda3: 1.0e-05, preprocess: unit, r: 2}
    view: null
    keys: b82a5fa30db2184b
  - grid: {beta: 0.0001, lambda1: 1000.0, lambda2: 1.0e-05, lambda3: 1.0e-07, preprocess: zscore, r: 6}
    view: null
    keys: 2ca042cdf87b4241
  - grid: {beta: 10000.0, lambda1: 10.0, lambda2: 1.0e-07, lambda3: 0.0001, preprocess: unit, r: 2}
    view: null
    keys: a3a178d634de55d2
  - grid: {beta: 10000.0, lambda1: 1.0, lambda2: 0.001, lambda3: 1.0e-05, preprocess: unit, r: 6}
    view: null
    keys: 1a53d3ccd8ec2793
  - grid: {beta: 100.0, lambda1: 0.1, lambda2: 1.0e-05, lambda3: 1.0e-07, preprocess: zscore, r: 3}
    view: null
    keys: 90c4963aa56e39fb d3ec2161b43caae4 ec1c5e75da1185fe 2992e6ab012f8e57 2489a389fada73c5
  search_seeds: 1
  seeds: 5
- label: MIMB (best)
  method: mimb
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: MIMB declares over 10 seconds a fit on 'scene-15', too many to tune it
- label: MIMB (best)
  method: mimb
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: MIMB declares over 10 seconds a fit on 'mnist-usps', too many to tune it
- label: MIMB (best)
  method: mimb
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: MIMB declares over 10 seconds a fit on 'ccv', too many to tune it
- label: MIMB (best)
  method: mimb
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: MIMB declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: grimvc
  method: grimvc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6b854e87a243668f f1df70322fcdcf4d a33a5958b5b0276d 8c398131d9d559f1 efbfbf2227b3e1d8
- label: grimvc
  method: grimvc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 153a5d010ddceb28 814be0ce6c0b633d 6f6af03137ea48eb d38f8b3eea622c9d a743a616e8ec525b
- label: grimvc
  method: grimvc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: b2129334277189d7 a3896f300f30e7dd f1661613aac8bf6e 790bf169ad227b73 71ea4b6a6d65401e
- label: grimvc
  method: grimvc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: GRIMVC declares over 60 seconds a fit on 'mnist-usps'
- label: grimvc
  method: grimvc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: GRIMVC needs non-negative data, but 'ccv' has negative values
- label: grimvc
  method: grimvc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: GRIMVC declares over 60 seconds a fit on 'hdigit'
- label: GRIMVC (other-datasets)
  method: grimvc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: GRIMVC declares over 10 seconds a fit on 'bdgp-2view', too many to tune it
- label: GRIMVC (other-datasets)
  method: grimvc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {lam: 0.1, mu: 0.1, n_neighbors: 5}
    view: null
    keys: 153a5d010ddceb28
  - grid: {lam: 0.1, mu: 0.01, n_neighbors: 5}
    view: null
    keys: d2b1931844d5fa42
  - grid: {lam: 0.01, mu: 10.0, n_neighbors: 10}
    view: null
    keys: 1caf4dc614e4ec18
  - grid: {lam: 10.0, mu: 1.0, n_neighbors: 5}
    view: null
    keys: 5b236a13877f10d0
  - grid: {lam: 10.0, mu: 0.01, n_neighbors: 10}
    view: null
    keys: 359a1e76e4ae4d05
  - grid: {lam: 1.0, mu: 10.0, n_neighbors: 5}
    view: null
    keys: a329ab1b4b033d75 faf58e724b97a450 e28a66c765fef009 019544f82a8b6ce9 f28a3f0cb946ade4
  - grid: {lam: 0.1, mu: 1.0, n_neighbors: 10}
    view: null
    keys: 66c7a8ea690c48e5
  - grid: {lam: 0.01, mu: 0.01, n_neighbors: 5}
    view: null
    keys: a2e1d507e56984e4
  search_seeds: 1
  seeds: 5
- label: GRIMVC (other-datasets)
  method: grimvc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {lam: 0.1, mu: 0.1, n_neighbors: 5}
    view: null
    keys: b2129334277189d7
  - grid: {lam: 0.1, mu: 0.01, n_neighbors: 5}
    view: null
    keys: 74a432dc4b05d568
  - grid: {lam: 0.01, mu: 10.0, n_neighbors: 10}
    view: null
    keys: 46f9ca3b0520e533
  - grid: {lam: 10.0, mu: 1.0, n_neighbors: 5}
    view: null
    keys: 7703321a5d58ca9e
  - grid: {lam: 10.0, mu: 0.01, n_neighbors: 10}
    view: null
    keys: 767fd1925fb4c32c f463a2a480c59711 841d23c3f6b01f4c b637ed4d55dd432d 30ca0b5dc4e17661
  - grid: {lam: 1.0, mu: 10.0, n_neighbors: 5}
    view: null
    keys: 5e84cce39390fa01
  - grid: {lam: 0.1, mu: 1.0, n_neighbors: 10}
    view: null
    keys: 1a943f46ff4454a4
  - grid: {lam: 0.01, mu: 0.01, n_neighbors: 5}
    view: null
    keys: 64d0e1efadf5e0d8
  search_seeds: 1
  seeds: 5
- label: GRIMVC (other-datasets)
  method: grimvc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: GRIMVC declares over 10 seconds a fit on 'mnist-usps', too many to tune it
- label: GRIMVC (other-datasets)
  method: grimvc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: GRIMVC needs non-negative data, but 'ccv' has negative values
- label: GRIMVC (other-datasets)
  method: grimvc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: GRIMVC declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: GRIMVC (silhouette)
  method: grimvc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: GRIMVC declares over 10 seconds a fit on 'bdgp-2view', too many to tune it
- label: GRIMVC (silhouette)
  method: grimvc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {lam: 0.1, mu: 0.1, n_neighbors: 5}
    view: null
    keys: 153a5d010ddceb28
  - grid: {lam: 0.1, mu: 0.01, n_neighbors: 5}
    view: null
    keys: d2b1931844d5fa42
  - grid: {lam: 0.01, mu: 10.0, n_neighbors: 10}
    view: null
    keys: 1caf4dc614e4ec18
  - grid: {lam: 10.0, mu: 1.0, n_neighbors: 5}
    view: null
    keys: 5b236a13877f10d0 1ca22cd490fd048f 994ed61ad9369d42 c6cc589ebbed00ba 6be590c58fdef18d
  - grid: {lam: 10.0, mu: 0.01, n_neighbors: 10}
    view: null
    keys: 359a1e76e4ae4d05
  - grid: {lam: 1.0, mu: 10.0, n_neighbors: 5}
    view: null
    keys: a329ab1b4b033d75
  - grid: {lam: 0.1, mu: 1.0, n_neighbors: 10}
    view: null
    keys: 66c7a8ea690c48e5
  - grid: {lam: 0.01, mu: 0.01, n_neighbors: 5}
    view: null
    keys: a2e1d507e56984e4
  search_seeds: 1
  seeds: 5
- label: GRIMVC (silhouette)
  method: grimvc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {lam: 0.1, mu: 0.1, n_neighbors: 5}
    view: null
    keys: b2129334277189d7
  - grid: {lam: 0.1, mu: 0.01, n_neighbors: 5}
    view: null
    keys: 74a432dc4b05d568
  - grid: {lam: 0.01, mu: 10.0, n_neighbors: 10}
    view: null
    keys: 46f9ca3b0520e533
  - grid: {lam: 10.0, mu: 1.0, n_neighbors: 5}
    view: null
    keys: 7703321a5d58ca9e
  - grid: {lam: 10.0, mu: 0.01, n_neighbors: 10}
    view: null
    keys: 767fd1925fb4c32c
  - grid: {lam: 1.0, mu: 10.0, n_neighbors: 5}
    view: null
    keys: 5e84cce39390fa01
  - grid: {lam: 0.1, mu: 1.0, n_neighbors: 10}
    view: null
    keys: 1a943f46ff4454a4 24f67ec2b099c2d0 8bafe82d7bb95321 e47c741c035af191 dbb42df145928db0
  - grid: {lam: 0.01, mu: 0.01, n_neighbors: 5}
    view: null
    keys: 64d0e1efadf5e0d8
  search_seeds: 1
  seeds: 5
- label: GRIMVC (silhouette)
  method: grimvc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: GRIMVC declares over 10 seconds a fit on 'mnist-usps', too many to tune it
- label: GRIMVC (silhouette)
  method: grimvc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: GRIMVC needs non-negative data, but 'ccv' has negative values
- label: GRIMVC (silhouette)
  method: grimvc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: GRIMVC declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: GRIMVC (best)
  method: grimvc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: GRIMVC declares over 10 seconds a fit on 'bdgp-2view', too many to tune it
- label: GRIMVC (best)
  method: grimvc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lam: 0.1, mu: 0.1, n_neighbors: 5}
    view: null
    keys: 153a5d010ddceb28
  - grid: {lam: 0.1, mu: 0.01, n_neighbors: 5}
    view: null
    keys: d2b1931844d5fa42
  - grid: {lam: 0.01, mu: 10.0, n_neighbors: 10}
    view: null
    keys: 1caf4dc614e4ec18
  - grid: {lam: 10.0, mu: 1.0, n_neighbors: 5}
    view: null
    keys: 5b236a13877f10d0
  - grid: {lam: 10.0, mu: 0.01, n_neighbors: 10}
    view: null
    keys: 359a1e76e4ae4d05 c0bff144e66ccdbf 92adf5fd0a7c978d b4643f3e541fbbdf e114a978a4e38b87
  - grid: {lam: 1.0, mu: 10.0, n_neighbors: 5}
    view: null
    keys: a329ab1b4b033d75
  - grid: {lam: 0.1, mu: 1.0, n_neighbors: 10}
    view: null
    keys: 66c7a8ea690c48e5
  - grid: {lam: 0.01, mu: 0.01, n_neighbors: 5}
    view: null
    keys: a2e1d507e56984e4
  search_seeds: 1
  seeds: 5
- label: GRIMVC (best)
  method: grimvc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lam: 0.1, mu: 0.1, n_neighbors: 5}
    view: null
    keys: b2129334277189d7
  - grid: {lam: 0.1, mu: 0.01, n_neighbors: 5}
    view: null
    keys: 74a432dc4b05d568
  - grid: {lam: 0.01, mu: 10.0, n_neighbors: 10}
    view: null
    keys: 46f9ca3b0520e533
  - grid: {lam: 10.0, mu: 1.0, n_neighbors: 5}
    view: null
    keys: 7703321a5d58ca9e
  - grid: {lam: 10.0, mu: 0.01, n_neighbors: 10}
    view: null
    keys: 767fd1925fb4c32c
  - grid: {lam: 1.0, mu: 10.0, n_neighbors: 5}
    view: null
    keys: 5e84cce39390fa01 63becb5f566f99ad 4778884e07de0d0a e1f21aff4234d23a 5df40be5a9cfc2c4
  - grid: {lam: 0.1, mu: 1.0, n_neighbors: 10}
    view: null
    keys: 1a943f46ff4454a4
  - grid: {lam: 0.01, mu: 0.01, n_neighbors: 5}
    view: null
    keys: 64d0e1efadf5e0d8
  search_seeds: 1
  seeds: 5
- label: GRIMVC (best)
  method: grimvc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: GRIMVC declares over 10 seconds a fit on 'mnist-usps', too many to tune it
- label: GRIMVC (best)
  method: grimvc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: GRIMVC needs non-negative data, but 'ccv' has negative values
- label: GRIMVC (best)
  method: grimvc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: GRIMVC declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: pimvc
  method: pimvc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: be438271df3259a1 979e14d92174ebdb d7c11134b7e00ec7 ba9eeba6a35291af a02d2a00c4965255
- label: pimvc
  method: pimvc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3225a83beba971f3 3a7150c23cf3239d e24f9e550b1bfb46 a86fa672fb654d5f 34bd6bfe19ab7454
- label: pimvc
  method: pimvc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: dec1731bacd117d3 11f9351490c68738 0b6aa0150d0bdfb0 e3e2d98a51ac7a7e 908080703d713a57
- label: pimvc
  method: pimvc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 87636ba08a44a9be c2b994a3e1d66c52 76e42fb13e0dc441 f9b0c0a7e8628c0a 3548cfbdcfb2ac52
- label: pimvc
  method: pimvc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7181b715f9f3946a 7e1af10585c8981f 8b10986f80e805ff 10764188e68046a4 d5e4b54c9af8ff24
- label: pimvc
  method: pimvc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 570d69b9c1618f44 366ecb2ad1ab84c2 3a273d11f23ce836 0b05a242e4886e5d d52e78ba0f06421c
- label: PIMVC (other-datasets)
  method: pimvc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {beta: 0.1, lam: 10.0, n_neighbors: 13, preprocess: unit}
    view: null
    keys: be438271df3259a1
  - grid: {beta: 0.01, lam: 0.001, n_neighbors: 3, preprocess: unit}
    view: null
    keys: 47719d9d57a18782
  - grid: {beta: 0.001, lam: 100000.0, n_neighbors: 13, preprocess: zscore}
    view: null
    keys: 3657af6ed291eff9
  - grid: {beta: 1.0e-05, lam: 100.0, n_neighbors: 7, preprocess: unit}
    view: null
    keys: 3961623c718e05ce
  - grid: {beta: 100000.0, lam: 0.1, n_neighbors: 3, preprocess: zscore}
    view: null
    keys: c9013b870a0a8b94
  - grid: {beta: 1000.0, lam: 0.0001, n_neighbors: 11, preprocess: unit}
    view: null
    keys: 34b0659902ef4a41 2968488a79900b17 7ad02989fa826e09 f3185877f7e7e6fb 58bd3737626559f0
  - grid: {beta: 100.0, lam: 10000.0, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: 7a939cd5b10174f1
  - grid: {beta: 1.0, lam: 100.0, n_neighbors: 15, preprocess: unit}
    view: null
    keys: 12969beea8d3ca41
  search_seeds: 1
  seeds: 5
- label: PIMVC (other-datasets)
  method: pimvc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {beta: 0.1, lam: 10.0, n_neighbors: 13, preprocess: unit}
    view: null
    keys: 3225a83beba971f3
  - grid: {beta: 0.01, lam: 0.001, n_neighbors: 3, preprocess: unit}
    view: null
    keys: d140f5546015cf50
  - grid: {beta: 0.001, lam: 100000.0, n_neighbors: 13, preprocess: zscore}
    view: null
    keys: 5fa30d25f3b8999d
  - grid: {beta: 1.0e-05, lam: 100.0, n_neighbors: 7, preprocess: unit}
    view: null
    keys: d1f0958e12230980
  - grid: {beta: 100000.0, lam: 0.1, n_neighbors: 3, preprocess: zscore}
    view: null
    keys: c0be3957824e115f
  - grid: {beta: 1000.0, lam: 0.0001, n_neighbors: 11, preprocess: unit}
    view: null
    keys: 772faf730083de1f b81d3e8d52eeb347 ae05cd400ffca16c 78676a60996eed5e 4a971fd002cfdc98
  - grid: {beta: 100.0, lam: 10000.0, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: df883c3f6e3b28ac
  - grid: {beta: 1.0, lam: 100.0, n_neighbors: 15, preprocess: unit}
    view: null
    keys: 271c6bc17c50b9a4
  search_seeds: 1
  seeds: 5
- label: PIMVC (other-datasets)
  method: pimvc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {beta: 0.1, lam: 10.0, n_neighbors: 13, preprocess: unit}
    view: null
    keys: dec1731bacd117d3
  - grid: {beta: 0.01, lam: 0.001, n_neighbors: 3, preprocess: unit}
    view: null
    keys: dc804c670f2b2a0f
  - grid: {beta: 0.001, lam: 100000.0, n_neighbors: 13, preprocess: zscore}
    view: null
    keys: 2d29516fc5c25bb2
  - grid: {beta: 1.0e-05, lam: 100.0, n_neighbors: 7, preprocess: unit}
    view: null
    keys: 96273703d4de7680
  - grid: {beta: 100000.0, lam: 0.1, n_neighbors: 3, preprocess: zscore}
    view: null
    keys: 20946fabe44f40d9
  - grid: {beta: 1000.0, lam: 0.0001, n_neighbors: 11, preprocess: unit}
    view: null
    keys: 011b0dd701810ce6 bb1140543bb9d381 dbaba0f373c4e37b 81ebbb5b702da12b 7abe5b4be73296b9
  - grid: {beta: 100.0, lam: 10000.0, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: 72d916f17f003a1d
  - grid: {beta: 1.0, lam: 100.0, n_neighbors: 15, preprocess: unit}
    view: null
    keys: 2920ead589ebbbea
  search_seeds: 1
  seeds: 5
- label: PIMVC (other-datasets)
  method: pimvc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {beta: 0.1, lam: 10.0, n_neighbors: 13, preprocess: unit}
    view: null
    keys: 87636ba08a44a9be c2b994a3e1d66c52 76e42fb13e0dc441 f9b0c0a7e8628c0a 3548cfbdcfb2ac52
  - grid: {beta: 0.01, lam: 0.001, n_neighbors: 3, preprocess: unit}
    view: null
    keys: c37205a0d00272ba
  - grid: {beta: 0.001, lam: 100000.0, n_neighbors: 13, preprocess: zscore}
    view: null
    keys: 4ad5464477d16de9
  - grid: {beta: 1.0e-05, lam: 100.0, n_neighbors: 7, preprocess: unit}
    view: null
    keys: e7f95c7f7039b462
  - grid: {beta: 100000.0, lam: 0.1, n_neighbors: 3, preprocess: zscore}
    view: null
    keys: 42a1849294c70b35
  - grid: {beta: 1000.0, lam: 0.0001, n_neighbors: 11, preprocess: unit}
    view: null
    keys: cb34a63b9bc45b31
  - grid: {beta: 100.0, lam: 10000.0, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: 6c6910ea72c70ae7
  - grid: {beta: 1.0, lam: 100.0, n_neighbors: 15, preprocess: unit}
    view: null
    keys: 37abea4ba05afa79
  search_seeds: 1
  seeds: 5
- label: PIMVC (other-datasets)
  method: pimvc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {beta: 0.1, lam: 10.0, n_neighbors: 13, preprocess: unit}
    view: null
    keys: 7181b715f9f3946a
  - grid: {beta: 0.01, lam: 0.001, n_neighbors: 3, preprocess: unit}
    view: null
    keys: c72b86cde28220a4
  - grid: {beta: 0.001, lam: 100000.0, n_neighbors: 13, preprocess: zscore}
    view: null
    keys: 81efcb4123a3df18
  - grid: {beta: 1.0e-05, lam: 100.0, n_neighbors: 7, preprocess: unit}
    view: null
    keys: 9167a965c37a9e17
  - grid: {beta: 100000.0, lam: 0.1, n_neighbors: 3, preprocess: zscore}
    view: null
    keys: 7fe2b70f68714586
  - grid: {beta: 1000.0, lam: 0.0001, n_neighbors: 11, preprocess: unit}
    view: null
    keys: 174225ac419863cc c1290d8a69549acf c3c87d771bebdadb fa89979a8b7cc619 ed22bb806c9ff2ed
  - grid: {beta: 100.0, lam: 10000.0, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: d091ad2b07d8338f
  - grid: {beta: 1.0, lam: 100.0, n_neighbors: 15, preprocess: unit}
    view: null
    keys: 3051989d7c3f2030
  search_seeds: 1
  seeds: 5
- label: PIMVC (other-datasets)
  method: pimvc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {beta: 0.1, lam: 10.0, n_neighbors: 13, preprocess: unit}
    view: null
    keys: 570d69b9c1618f44 366ecb2ad1ab84c2 3a273d11f23ce836 0b05a242e4886e5d d52e78ba0f06421c
  - grid: {beta: 0.01, lam: 0.001, n_neighbors: 3, preprocess: unit}
    view: null
    keys: 2323781d4134874f
  - grid: {beta: 0.001, lam: 100000.0, n_neighbors: 13, preprocess: zscore}
    view: null
    keys: 1091b426c12bc6ea
  - grid: {beta: 1.0e-05, lam: 100.0, n_neighbors: 7, preprocess: unit}
    view: null
    keys: b88de1a8b124e8a6
  - grid: {beta: 100000.0, lam: 0.1, n_neighbors: 3, preprocess: zscore}
    view: null
    keys: c51b98abbba5f40a
  - grid: {beta: 1000.0, lam: 0.0001, n_neighbors: 11, preprocess: unit}
    view: null
    keys: e2a3dd00ae7e47d6
  - grid: {beta: 100.0, lam: 10000.0, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: 6b315873be6a38b5
  - grid: {beta: 1.0, lam: 100.0, n_neighbors: 15, preprocess: unit}
    view: null
    keys: 0e86e3aec805daa4
  search_seeds: 1
  seeds: 5
- label: PIMVC (silhouette)
  method: pimvc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {beta: 0.1, lam: 10.0, n_neighbors: 13, preprocess: unit}
    view: null
    keys: be438271df3259a1
  - grid: {beta: 0.01, lam: 0.001, n_neighbors: 3, preprocess: unit}
    view: null
    keys: 47719d9d57a18782
  - grid: {beta: 0.001, lam: 100000.0, n_neighbors: 13, preprocess: zscore}
    view: null
    keys: 3657af6ed291eff9
  - grid: {beta: 1.0e-05, lam: 100.0, n_neighbors: 7, preprocess: unit}
    view: null
    keys: 3961623c718e05ce
  - grid: {beta: 100000.0, lam: 0.1, n_neighbors: 3, preprocess: zscore}
    view: null
    keys: c9013b870a0a8b94
  - grid: {beta: 1000.0, lam: 0.0001, n_neighbors: 11, preprocess: unit}
    view: null
    keys: 34b0659902ef4a41
  - grid: {beta: 100.0, lam: 10000.0, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: 7a939cd5b10174f1
  - grid: {beta: 1.0, lam: 100.0, n_neighbors: 15, preprocess: unit}
    view: null
    keys: 12969beea8d3ca41 195198a8da8298c6 ecd2e8a5fde40d47 99cad2fb5de8b7c0 5379e395f5ab6c33
  search_seeds: 1
  seeds: 5
- label: PIMVC (silhouette)
  method: pimvc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {beta: 0.1, lam: 10.0, n_neighbors: 13, preprocess: unit}
    view: null
    keys: 3225a83beba971f3
  - grid: {beta: 0.01, lam: 0.001, n_neighbors: 3, preprocess: unit}
    view: null
    keys: d140f5546015cf50 86c6957395af33db 811fc8481869479a 5ac6bc4afec9cd58 d48df54158f9649d
  - grid: {beta: 0.001, lam: 100000.0, n_neighbors: 13, preprocess: zscore}
    view: null
    keys: 5fa30d25f3b8999d
  - grid: {beta: 1.0e-05, lam: 100.0, n_neighbors: 7, preprocess: unit}
    view: null
    keys: d1f0958e12230980
  - grid: {beta: 100000.0, lam: 0.1, n_neighbors: 3, preprocess: zscore}
    view: null
    keys: c0be3957824e115f
  - grid: {beta: 1000.0, lam: 0.0001, n_neighbors: 11, preprocess: unit}
    view: null
    keys: 772faf730083de1f
  - grid: {beta: 100.0, lam: 10000.0, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: df883c3f6e3b28ac
  - grid: {beta: 1.0, lam: 100.0, n_neighbors: 15, preprocess: unit}
    view: null
    keys: 271c6bc17c50b9a4
  search_seeds: 1
  seeds: 5
- label: PIMVC (silhouette)
  method: pimvc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {beta: 0.1, lam: 10.0, n_neighbors: 13, preprocess: unit}
    view: null
    keys: dec1731bacd117d3
  - grid: {beta: 0.01, lam: 0.001, n_neighbors: 3, preprocess: unit}
    view: null
    keys: dc804c670f2b2a0f
  - grid: {beta: 0.001, lam: 100000.0, n_neighbors: 13, preprocess: zscore}
    view: null
    keys: 2d29516fc5c25bb2 eddad11542cc486a f95c71cc9b81118f 5548c01398cf65f4 4d7e33182da5a592
  - grid: {beta: 1.0e-05, lam: 100.0, n_neighbors: 7, preprocess: unit}
    view: null
    keys: 96273703d4de7680
  - grid: {beta: 100000.0, lam: 0.1, n_neighbors: 3, preprocess: zscore}
    view: null
    keys: 20946fabe44f40d9
  - grid: {beta: 1000.0, lam: 0.0001, n_neighbors: 11, preprocess: unit}
    view: null
    keys: 011b0dd701810ce6
  - grid: {beta: 100.0, lam: 10000.0, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: 72d916f17f003a1d
  - grid: {beta: 1.0, lam: 100.0, n_neighbors: 15, preprocess: unit}
    view: null
    keys: 2920ead589ebbbea
  search_seeds: 1
  seeds: 5
- label: PIMVC (silhouette)
  method: pimvc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {beta: 0.1, lam: 10.0, n_neighbors: 13, preprocess: unit}
    view: null
    keys: 87636ba08a44a9be
  - grid: {beta: 0.01, lam: 0.001, n_neighbors: 3, preprocess: unit}
    view: null
    keys: c37205a0d00272ba
  - grid: {beta: 0.001, lam: 100000.0, n_neighbors: 13, preprocess: zscore}
    view: null
    keys: 4ad5464477d16de9 fc981cd4ad1131f6 e8f6fc439db15d16 338f6c007c3d837f be44c24c199d8349
  - grid: {beta: 1.0e-05, lam: 100.0, n_neighbors: 7, preprocess: unit}
    view: null
    keys: e7f95c7f7039b462
  - grid: {beta: 100000.0, lam: 0.1, n_neighbors: 3, preprocess: zscore}
    view: null
    keys: 42a1849294c70b35
  - grid: {beta: 1000.0, lam: 0.0001, n_neighbors: 11, preprocess: unit}
    view: null
    keys: cb34a63b9bc45b31
  - grid: {beta: 100.0, lam: 10000.0, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: 6c6910ea72c70ae7
  - grid: {beta: 1.0, lam: 100.0, n_neighbors: 15, preprocess: unit}
    view: null
    keys: 37abea4ba05afa79
  search_seeds: 1
  seeds: 5
- label: PIMVC (silhouette)
  method: pimvc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {beta: 0.1, lam: 10.0, n_neighbors: 13, preprocess: unit}
    view: null
    keys: 7181b715f9f3946a
  - grid: {beta: 0.01, lam: 0.001, n_neighbors: 3, preprocess: unit}
    view: null
    keys: c72b86cde28220a4 635a9aa3b068ccba 4ed7ed8573187ac8 0d4f33d6ab12818f 1ea7e034cdf5a9d6
  - grid: {beta: 0.001, lam: 100000.0, n_neighbors: 13, preprocess: zscore}
    view: null
    keys: 81efcb4123a3df18
  - grid: {beta: 1.0e-05, lam: 100.0, n_neighbors: 7, preprocess: unit}
    view: null
    keys: 9167a965c37a9e17
  - grid: {beta: 100000.0, lam: 0.1, n_neighbors: 3, preprocess: zscore}
    view: null
    keys: 7fe2b70f68714586
  - grid: {beta: 1000.0, lam: 0.0001, n_neighbors: 11, preprocess: unit}
    view: null
    keys: 174225ac419863cc
  - grid: {beta: 100.0, lam: 10000.0, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: d091ad2b07d8338f
  - grid: {beta: 1.0, lam: 100.0, n_neighbors: 15, preprocess: unit}
    view: null
    keys: 3051989d7c3f2030
  search_seeds: 1
  seeds: 5
- label: PIMVC (silhouette)
  method: pimvc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {beta: 0.1, lam: 10.0, n_neighbors: 13, preprocess: unit}
    view: null
    keys: 570d69b9c1618f44
  - grid: {beta: 0.01, lam: 0.001, n_neighbors: 3, preprocess: unit}
    view: null
    keys: 2323781d4134874f
  - grid: {beta: 0.001, lam: 100000.0, n_neighbors: 13, preprocess: zscore}
    view: null
    keys: 1091b426c12bc6ea
  - grid: {beta: 1.0e-05, lam: 100.0, n_neighbors: 7, preprocess: unit}
    view: null
    keys: b88de1a8b124e8a6
  - grid: {beta: 100000.0, lam: 0.1, n_neighbors: 3, preprocess: zscore}
    view: null
    keys: c51b98abbba5f40a
  - grid: {beta: 1000.0, lam: 0.0001, n_neighbors: 11, preprocess: unit}
    view: null
    keys: e2a3dd00ae7e47d6 08394f26ea8c44ff fa9984c4b90a1fa7 39f75d327dd4c095 931f114658c25be7
  - grid: {beta: 100.0, lam: 10000.0, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: 6b315873be6a38b5
  - grid: {beta: 1.0, lam: 100.0, n_neighbors: 15, preprocess: unit}
    view: null
    keys: 0e86e3aec805daa4
  search_seeds: 1
  seeds: 5
- label: PIMVC (best)
  method: pimvc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {beta: 0.1, lam: 10.0, n_neighbors: 13, preprocess: unit}
    view: null
    keys: be438271df3259a1
  - grid: {beta: 0.01, lam: 0.001, n_neighbors: 3, preprocess: unit}
    view: null
    keys: 47719d9d57a18782
  - grid: {beta: 0.001, lam: 100000.0, n_neighbors: 13, preprocess: zscore}
    view: null
    keys: 3657af6ed291eff9
  - grid: {beta: 1.0e-05, lam: 100.0, n_neighbors: 7, preprocess: unit}
    view: null
    keys: 3961623c718e05ce
  - grid: {beta: 100000.0, lam: 0.1, n_neighbors: 3, preprocess: zscore}
    view: null
    keys: c9013b870a0a8b94
  - grid: {beta: 1000.0, lam: 0.0001, n_neighbors: 11, preprocess: unit}
    view: null
    keys: 34b0659902ef4a41 2968488a79900b17 7ad02989fa826e09 f3185877f7e7e6fb 58bd3737626559f0
  - grid: {beta: 100.0, lam: 10000.0, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: 7a939cd5b10174f1
  - grid: {beta: 1.0, lam: 100.0, n_neighbors: 15, preprocess: unit}
    view: null
    keys: 12969beea8d3ca41
  search_seeds: 1
  seeds: 5
- label: PIMVC (best)
  method: pimvc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {beta: 0.1, lam: 10.0, n_neighbors: 13, preprocess: unit}
    view: null
    keys: 3225a83beba971f3
  - grid: {beta: 0.01, lam: 0.001, n_neighbors: 3, preprocess: unit}
    view: null
    keys: d140f5546015cf50
  - grid: {beta: 0.001, lam: 100000.0, n_neighbors: 13, preprocess: zscore}
    view: null
    keys: 5fa30d25f3b8999d
  - grid: {beta: 1.0e-05, lam: 100.0, n_neighbors: 7, preprocess: unit}
    view: null
    keys: d1f0958e12230980
  - grid: {beta: 100000.0, lam: 0.1, n_neighbors: 3, preprocess: zscore}
    view: null
    keys: c0be3957824e115f
  - grid: {beta: 1000.0, lam: 0.0001, n_neighbors: 11, preprocess: unit}
    view: null
    keys: 772faf730083de1f
  - grid: {beta: 100.0, lam: 10000.0, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: df883c3f6e3b28ac
  - grid: {beta: 1.0, lam: 100.0, n_neighbors: 15, preprocess: unit}
    view: null
    keys: 271c6bc17c50b9a4 e585f6d9246cd7db d72f61f03ebb84c4 00b31397e633b2eb 4a0127ab448fdfd3
  search_seeds: 1
  seeds: 5
- label: PIMVC (best)
  method: pimvc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {beta: 0.1, lam: 10.0, n_neighbors: 13, preprocess: unit}
    view: null
    keys: dec1731bacd117d3 11f9351490c68738 0b6aa0150d0bdfb0 e3e2d98a51ac7a7e 908080703d713a57
  - grid: {beta: 0.01, lam: 0.001, n_neighbors: 3, preprocess: unit}
    view: null
    keys: dc804c670f2b2a0f
  - grid: {beta: 0.001, lam: 100000.0, n_neighbors: 13, preprocess: zscore}
    view: null
    keys: 2d29516fc5c25bb2
  - grid: {beta: 1.0e-05, lam: 100.0, n_neighbors: 7, preprocess: unit}
    view: null
    keys: 96273703d4de7680
  - grid: {beta: 100000.0, lam: 0.1, n_neighbors: 3, preprocess: zscore}
    view: null
    keys: 20946fabe44f40d9
  - grid: {beta: 1000.0, lam: 0.0001, n_neighbors: 11, preprocess: unit}
    view: null
    keys: 011b0dd701810ce6
  - grid: {beta: 100.0, lam: 10000.0, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: 72d916f17f003a1d
  - grid: {beta: 1.0, lam: 100.0, n_neighbors: 15, preprocess: unit}
    view: null
    keys: 2920ead589ebbbea
  search_seeds: 1
  seeds: 5
- label: PIMVC (best)
  method: pimvc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {beta: 0.1, lam: 10.0, n_neighbors: 13, preprocess: unit}
    view: null
    keys: 87636ba08a44a9be
  - grid: {beta: 0.01, lam: 0.001, n_neighbors: 3, preprocess: unit}
    view: null
    keys: c37205a0d00272ba
  - grid: {beta: 0.001, lam: 100000.0, n_neighbors: 13, preprocess: zscore}
    view: null
    keys: 4ad5464477d16de9
  - grid: {beta: 1.0e-05, lam: 100.0, n_neighbors: 7, preprocess: unit}
    view: null
    keys: e7f95c7f7039b462
  - grid: {beta: 100000.0, lam: 0.1, n_neighbors: 3, preprocess: zscore}
    view: null
    keys: 42a1849294c70b35
  - grid: {beta: 1000.0, lam: 0.0001, n_neighbors: 11, preprocess: unit}
    view: null
    keys: cb34a63b9bc45b31 1a0b687b83445d78 ab8534b209659b3c c723938baf919d63 27c99c70b0c9c737
  - grid: {beta: 100.0, lam: 10000.0, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: 6c6910ea72c70ae7
  - grid: {beta: 1.0, lam: 100.0, n_neighbors: 15, preprocess: unit}
    view: null
    keys: 37abea4ba05afa79
  search_seeds: 1
  seeds: 5
- label: PIMVC (best)
  method: pimvc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {beta: 0.1, lam: 10.0, n_neighbors: 13, preprocess: unit}
    view: null
    keys: 7181b715f9f3946a
  - grid: {beta: 0.01, lam: 0.001, n_neighbors: 3, preprocess: unit}
    view: null
    keys: c72b86cde28220a4
  - grid: {beta: 0.001, lam: 100000.0, n_neighbors: 13, preprocess: zscore}
    view: null
    keys: 81efcb4123a3df18
  - grid: {beta: 1.0e-05, lam: 100.0, n_neighbors: 7, preprocess: unit}
    view: null
    keys: 9167a965c37a9e17
  - grid: {beta: 100000.0, lam: 0.1, n_neighbors: 3, preprocess: zscore}
    view: null
    keys: 7fe2b70f68714586
  - grid: {beta: 1000.0, lam: 0.0001, n_neighbors: 11, preprocess: unit}
    view: null
    keys: 174225ac419863cc
  - grid: {beta: 100.0, lam: 10000.0, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: d091ad2b07d8338f 3b133f4f15bd75f1 f0d6bf65996f9902 9809e1df74badc25 2b4708f3a51fc071
  - grid: {beta: 1.0, lam: 100.0, n_neighbors: 15, preprocess: unit}
    view: null
    keys: 3051989d7c3f2030
  search_seeds: 1
  seeds: 5
- label: PIMVC (best)
  method: pimvc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {beta: 0.1, lam: 10.0, n_neighbors: 13, preprocess: unit}
    view: null
    keys: 570d69b9c1618f44
  - grid: {beta: 0.01, lam: 0.001, n_neighbors: 3, preprocess: unit}
    view: null
    keys: 2323781d4134874f
  - grid: {beta: 0.001, lam: 100000.0, n_neighbors: 13, preprocess: zscore}
    view: null
    keys: 1091b426c12bc6ea
  - grid: {beta: 1.0e-05, lam: 100.0, n_neighbors: 7, preprocess: unit}
    view: null
    keys: b88de1a8b124e8a6
  - grid: {beta: 100000.0, lam: 0.1, n_neighbors: 3, preprocess: zscore}
    view: null
    keys: c51b98abbba5f40a
  - grid: {beta: 1000.0, lam: 0.0001, n_neighbors: 11, preprocess: unit}
    view: null
    keys: e2a3dd00ae7e47d6 08394f26ea8c44ff fa9984c4b90a1fa7 39f75d327dd4c095 931f114658c25be7
  - grid: {beta: 100.0, lam: 10000.0, n_neighbors: 5, preprocess: zscore}
    view: null
    keys: 6b315873be6a38b5
  - grid: {beta: 1.0, lam: 100.0, n_neighbors: 15, preprocess: unit}
    view: null
    keys: 0e86e3aec805daa4
  search_seeds: 1
  seeds: 5
- label: imvc-cbg
  method: imvc-cbg
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 22944f537f902775 371685112c2c3bbf b6d8ee8edfa22d92 2e751ac2dd7d283f fbd80f15fe5c9cb2
- label: imvc-cbg
  method: imvc-cbg
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7b8259014a2dc0cb 16fa6b2832faf34b 82793cb4e6e90905 508b69dc36c16428 312246b2e68a94f7
- label: imvc-cbg
  method: imvc-cbg
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 32362690a52c6924 db9697754f159e6e 38d59f2e13b67cb9 7390f82a224e86d8 a4b7ff0969669f07
- label: imvc-cbg
  method: imvc-cbg
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7458ccaa10ff901f fac82725f76e7f0c 15dd97fb01e288cf 11d4640ab6963051 4943d11c3565a19a
- label: imvc-cbg
  method: imvc-cbg
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 07bdf653c9a454d3 6a75264b4e297bb8 3818fd492bf476e0 7b5056f67d08b018 ae9778b8543c184a
- label: imvc-cbg
  method: imvc-cbg
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: bbb06c3f66df418e defa0942239265e9 8822b9a9adbebae4 8a7a4f929222cb16 de2b967b33f097c3
- label: IMVC-CBG (other-datasets)
  method: imvc-cbg
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {anchors_per_cluster: 1, lam: 1, preprocess: unit}
    view: null
    keys: 22944f537f902775 371685112c2c3bbf b6d8ee8edfa22d92 2e751ac2dd7d283f fbd80f15fe5c9cb2
  - grid: {anchors_per_cluster: 2, lam: 0.001, preprocess: unit}
    view: null
    keys: 8883540a022d88db
  - grid: {anchors_per_cluster: 1, lam: 10, preprocess: zscore}
    view: null
    keys: 30d4cfd15843fb0e
  - grid: {anchors_per_cluster: 5, lam: 1, preprocess: unit}
    view: null
    keys: f43cfb934c65910b
  - grid: {anchors_per_cluster: 5, lam: 0.001, preprocess: zscore}
    view: null
    keys: 579a13dd28269f5a
  - grid: {anchors_per_cluster: 3, lam: 10, preprocess: unit}
    view: null
    keys: d95069e6e9424a4d
  - grid: {anchors_per_cluster: 2, lam: 1, preprocess: zscore}
    view: null
    keys: 624eead6ad4b57a5
  - grid: {anchors_per_cluster: 1, lam: 0.001, preprocess: unit}
    view: null
    keys: 2afb66abed64779c
  search_seeds: 1
  seeds: 5
- label: IMVC-CBG (other-datasets)
  method: imvc-cbg
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {anchors_per_cluster: 1, lam: 1, preprocess: unit}
    view: null
    keys: 7b8259014a2dc0cb
  - grid: {anchors_per_cluster: 2, lam: 0.001, preprocess: unit}
    view: null
    keys: cb571291244b0126
  - grid: {anchors_per_cluster: 1, lam: 10, preprocess: zscore}
    view: null
    keys: 20827e599e39704c
  - grid: {anchors_per_cluster: 5, lam: 1, preprocess: unit}
    view: null
    keys: 7d86b50c3bb1dbb9
  - grid: {anchors_per_cluster: 5, lam: 0.001, preprocess: zscore}
    view: null
    keys: 73aaefe711dc3f32
  - grid: {anchors_per_cluster: 3, lam: 10, preprocess: unit}
    view: null
    keys: a4a9ea3743f6a067
  - grid: {anchors_per_cluster: 2, lam: 1, preprocess: zscore}
    view: null
    keys: 9bccd302572095a9 2fc71a7b7a993fa1 d65d08cf4e620f6e 8ed2ee6c6022a7c1 c72d4806ebb76e30
  - grid: {anchors_per_cluster: 1, lam: 0.001, preprocess: unit}
    view: null
    keys: 03fb43dffc7fe944
  search_seeds: 1
  seeds: 5
- label: IMVC-CBG (other-datasets)
  method: imvc-cbg
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {anchors_per_cluster: 1, lam: 1, preprocess: unit}
    view: null
    keys: 32362690a52c6924
  - grid: {anchors_per_cluster: 2, lam: 0.001, preprocess: unit}
    view: null
    keys: 2b8338de1fd6456c
  - grid: {anchors_per_cluster: 1, lam: 10, preprocess: zscore}
    view: null
    keys: 56aa02b633499d55
  - grid: {anchors_per_cluster: 5, lam: 1, preprocess: unit}
    view: null
    keys: 7c2919c4da56a593
  - grid: {anchors_per_cluster: 5, lam: 0.001, preprocess: zscore}
    view: null
    keys: 4ec7dc052cfcd454
  - grid: {anchors_per_cluster: 3, lam: 10, preprocess: unit}
    view: null
    keys: 89b4b95dd767b36d
  - grid: {anchors_per_cluster: 2, lam: 1, preprocess: zscore}
    view: null
    keys: 1e14d3a2938d57f0 35c3e9813da709c2 fe0727b5b21ae592 12433927e0a82374 b8aaa0dbcbe4f77d
  - grid: {anchors_per_cluster: 1, lam: 0.001, preprocess: unit}
    view: null
    keys: b66cf97217ca286b
  search_seeds: 1
  seeds: 5
- label: IMVC-CBG (other-datasets)
  method: imvc-cbg
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {anchors_per_cluster: 1, lam: 1, preprocess: unit}
    view: null
    keys: 7458ccaa10ff901f
  - grid: {anchors_per_cluster: 2, lam: 0.001, preprocess: unit}
    view: null
    keys: adc86eddbce40907
  - grid: {anchors_per_cluster: 1, lam: 10, preprocess: zscore}
    view: null
    keys: 7ac15f71af97b1ac
  - grid: {anchors_per_cluster: 5, lam: 1, preprocess: unit}
    view: null
    keys: d8d9a3262aa3e4ef
  - grid: {anchors_per_cluster: 5, lam: 0.001, preprocess: zscore}
    view: null
    keys: b5d86ef5d8c0edd8
  - grid: {anchors_per_cluster: 3, lam: 10, preprocess: unit}
    view: null
    keys: 768fab023dcaa243
  - grid: {anchors_per_cluster: 2, lam: 1, preprocess: zscore}
    view: null
    keys: 309697926e852a18 182c261201826bfb 8c01f0356807f631 96d48c75d63c142b 0dfa8364ef07cc46
  - grid: {anchors_per_cluster: 1, lam: 0.001, preprocess: unit}
    view: null
    keys: fa55abb8c2bfcd2a
  search_seeds: 1
  seeds: 5
- label: IMVC-CBG (other-datasets)
  method: imvc-cbg
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {anchors_per_cluster: 1, lam: 1, preprocess: unit}
    view: null
    keys: 07bdf653c9a454d3
  - grid: {anchors_per_cluster: 2, lam: 0.001, preprocess: unit}
    view: null
    keys: f35a2c250165c79f
  - grid: {anchors_per_cluster: 1, lam: 10, preprocess: zscore}
    view: null
    keys: e0db00c82b4624ab
  - grid: {anchors_per_cluster: 5, lam: 1, preprocess: unit}
    view: null
    keys: 0c3b4c6fbcda3cc6
  - grid: {anchors_per_cluster: 5, lam: 0.001, preprocess: zscore}
    view: null
    keys: 9303b00ab82082ad
  - grid: {anchors_per_cluster: 3, lam: 10, preprocess: unit}
    view: null
    keys: b5fcd705c0e1240f
  - grid: {anchors_per_cluster: 2, lam: 1, preprocess: zscore}
    view: null
    keys: e423794876600651 d74ddc2daadf5201 23a9da5ede8f2ed5 5672246ecec8f3e1 808037711c0a1b98
  - grid: {anchors_per_cluster: 1, lam: 0.001, preprocess: unit}
    view: null
    keys: c3f357b4ccaf983c
  search_seeds: 1
  seeds: 5
- label: IMVC-CBG (other-datasets)
  method: imvc-cbg
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {anchors_per_cluster: 1, lam: 1, preprocess: unit}
    view: null
    keys: bbb06c3f66df418e
  - grid: {anchors_per_cluster: 2, lam: 0.001, preprocess: unit}
    view: null
    keys: 6e63ef1c9e5a95cf
  - grid: {anchors_per_cluster: 1, lam: 10, preprocess: zscore}
    view: null
    keys: d88cb73fb86e3fd2
  - grid: {anchors_per_cluster: 5, lam: 1, preprocess: unit}
    view: null
    keys: 4ff2a92fa184fa5a
  - grid: {anchors_per_cluster: 5, lam: 0.001, preprocess: zscore}
    view: null
    keys: 4b4bf9f87c8114dd
  - grid: {anchors_per_cluster: 3, lam: 10, preprocess: unit}
    view: null
    keys: 65289caf1150f78f
  - grid: {anchors_per_cluster: 2, lam: 1, preprocess: zscore}
    view: null
    keys: e33f513859df4617 90a5086477193cac ecb3e15e5fde365a 4e598c21e6fa4fe5 be5ae51beeda6f0d
  - grid: {anchors_per_cluster: 1, lam: 0.001, preprocess: unit}
    view: null
    keys: 283bce74cad954a5
  search_seeds: 1
  seeds: 5
- label: IMVC-CBG (silhouette)
  method: imvc-cbg
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {anchors_per_cluster: 1, lam: 1, preprocess: unit}
    view: null
    keys: 22944f537f902775
  - grid: {anchors_per_cluster: 2, lam: 0.001, preprocess: unit}
    view: null
    keys: 8883540a022d88db
  - grid: {anchors_per_cluster: 1, lam: 10, preprocess: zscore}
    view: null
    keys: 30d4cfd15843fb0e
  - grid: {anchors_per_cluster: 5, lam: 1, preprocess: unit}
    view: null
    keys: f43cfb934c65910b
  - grid: {anchors_per_cluster: 5, lam: 0.001, preprocess: zscore}
    view: null
    keys: 579a13dd28269f5a
  - grid: {anchors_per_cluster: 3, lam: 10, preprocess: unit}
    view: null
    keys: d95069e6e9424a4d
  - grid: {anchors_per_cluster: 2, lam: 1, preprocess: zscore}
    view: null
    keys: 624eead6ad4b57a5 38d3122af7286773 db0e6489bb6c5562 bbd5b06c6b19b41b 17e7e7be2f2e2f67
  - grid: {anchors_per_cluster: 1, lam: 0.001, preprocess: unit}
    view: null
    keys: 2afb66abed64779c
  search_seeds: 1
  seeds: 5
- label: IMVC-CBG (silhouette)
  method: imvc-cbg
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {anchors_per_cluster: 1, lam: 1, preprocess: unit}
    view: null
    keys: 7b8259014a2dc0cb
  - grid: {anchors_per_cluster: 2, lam: 0.001, preprocess: unit}
    view: null
    keys: cb571291244b0126
  - grid: {anchors_per_cluster: 1, lam: 10, preprocess: zscore}
    view: null
    keys: 20827e599e39704c
  - grid: {anchors_per_cluster: 5, lam: 1, preprocess: unit}
    view: null
    keys: 7d86b50c3bb1dbb9
  - grid: {anchors_per_cluster: 5, lam: 0.001, preprocess: zscore}
    view: null
    keys: 73aaefe711dc3f32 e9037ba8b9dff9f6 11b25f22bd520440 08e2110426f215e4 88a71f9f543a5b78
  - grid: {anchors_per_cluster: 3, lam: 10, preprocess: unit}
    view: null
    keys: a4a9ea3743f6a067
  - grid: {anchors_per_cluster: 2, lam: 1, preprocess: zscore}
    view: null
    keys: 9bccd302572095a9
  - grid: {anchors_per_cluster: 1, lam: 0.001, preprocess: unit}
    view: null
    keys: 03fb43dffc7fe944
  search_seeds: 1
  seeds: 5
- label: IMVC-CBG (silhouette)
  method: imvc-cbg
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {anchors_per_cluster: 1, lam: 1, preprocess: unit}
    view: null
    keys: 32362690a52c6924
  - grid: {anchors_per_cluster: 2, lam: 0.001, preprocess: unit}
    view: null
    keys: 2b8338de1fd6456c
  - grid: {anchors_per_cluster: 1, lam: 10, preprocess: zscore}
    view: null
    keys: 56aa02b633499d55
  - grid: {anchors_per_cluster: 5, lam: 1, preprocess: unit}
    view: null
    keys: 7c2919c4da56a593
  - grid: {anchors_per_cluster: 5, lam: 0.001, preprocess: zscore}
    view: null
    keys: 4ec7dc052cfcd454
  - grid: {anchors_per_cluster: 3, lam: 10, preprocess: unit}
    view: null
    keys: 89b4b95dd767b36d
  - grid: {anchors_per_cluster: 2, lam: 1, preprocess: zscore}
    view: null
    keys: 1e14d3a2938d57f0 35c3e9813da709c2 fe0727b5b21ae592 12433927e0a82374 b8aaa0dbcbe4f77d
  - grid: {anchors_per_cluster: 1, lam: 0.001, preprocess: unit}
    view: null
    keys: b66cf97217ca286b
  search_seeds: 1
  seeds: 5
- label: IMVC-CBG (silhouette)
  method: imvc-cbg
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {anchors_per_cluster: 1, lam: 1, preprocess: unit}
    view: null
    keys: 7458ccaa10ff901f
  - grid: {anchors_per_cluster: 2, lam: 0.001, preprocess: unit}
    view: null
    keys: adc86eddbce40907
  - grid: {anchors_per_cluster: 1, lam: 10, preprocess: zscore}
    view: null
    keys: 7ac15f71af97b1ac
  - grid: {anchors_per_cluster: 5, lam: 1, preprocess: unit}
    view: null
    keys: d8d9a3262aa3e4ef
  - grid: {anchors_per_cluster: 5, lam: 0.001, preprocess: zscore}
    view: null
    keys: b5d86ef5d8c0edd8
  - grid: {anchors_per_cluster: 3, lam: 10, preprocess: unit}
    view: null
    keys: 768fab023dcaa243
  - grid: {anchors_per_cluster: 2, lam: 1, preprocess: zscore}
    view: null
    keys: 309697926e852a18 182c261201826bfb 8c01f0356807f631 96d48c75d63c142b 0dfa8364ef07cc46
  - grid: {anchors_per_cluster: 1, lam: 0.001, preprocess: unit}
    view: null
    keys: fa55abb8c2bfcd2a
  search_seeds: 1
  seeds: 5
- label: IMVC-CBG (silhouette)
  method: imvc-cbg
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {anchors_per_cluster: 1, lam: 1, preprocess: unit}
    view: null
    keys: 07bdf653c9a454d3
  - grid: {anchors_per_cluster: 2, lam: 0.001, preprocess: unit}
    view: null
    keys: f35a2c250165c79f
  - grid: {anchors_per_cluster: 1, lam: 10, preprocess: zscore}
    view: null
    keys: e0db00c82b4624ab
  - grid: {anchors_per_cluster: 5, lam: 1, preprocess: unit}
    view: null
    keys: 0c3b4c6fbcda3cc6
  - grid: {anchors_per_cluster: 5, lam: 0.001, preprocess: zscore}
    view: null
    keys: 9303b00ab82082ad
  - grid: {anchors_per_cluster: 3, lam: 10, preprocess: unit}
    view: null
    keys: b5fcd705c0e1240f
  - grid: {anchors_per_cluster: 2, lam: 1, preprocess: zscore}
    view: null
    keys: e423794876600651
  - grid: {anchors_per_cluster: 1, lam: 0.001, preprocess: unit}
    view: null
    keys: c3f357b4ccaf983c 3702385e61806abd e836e7aaeaab1bf7 654909a78b200cba 32833b39cbd3f7a9
  search_seeds: 1
  seeds: 5
- label: IMVC-CBG (silhouette)
  method: imvc-cbg
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {anchors_per_cluster: 1, lam: 1, preprocess: unit}
    view: null
    keys: bbb06c3f66df418e
  - grid: {anchors_per_cluster: 2, lam: 0.001, preprocess: unit}
    view: null
    keys: 6e63ef1c9e5a95cf
  - grid: {anchors_per_cluster: 1, lam: 10, preprocess: zscore}
    view: null
    keys: d88cb73fb86e3fd2
  - grid: {anchors_per_cluster: 5, lam: 1, preprocess: unit}
    view: null
    keys: 4ff2a92fa184fa5a
  - grid: {anchors_per_cluster: 5, lam: 0.001, preprocess: zscore}
    view: null
    keys: 4b4bf9f87c8114dd 36f0649cfb4a7132 2cb6aa1c68e57d3a 93070b52f40e8d13 4ffd0404b4a49195
  - grid: {anchors_per_cluster: 3, lam: 10, preprocess: unit}
    view: null
    keys: 65289caf1150f78f
  - grid: {anchors_per_cluster: 2, lam: 1, preprocess: zscore}
    view: null
    keys: e33f513859df4617
  - grid: {anchors_per_cluster: 1, lam: 0.001, preprocess: unit}
    view: null
    keys: 283bce74cad954a5
  search_seeds: 1
  seeds: 5
- label: IMVC-CBG (best)
  method: imvc-cbg
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {anchors_per_cluster: 1, lam: 1, preprocess: unit}
    view: null
    keys: 22944f537f902775
  - grid: {anchors_per_cluster: 2, lam: 0.001, preprocess: unit}
    view: null
    keys: 8883540a022d88db
  - grid: {anchors_per_cluster: 1, lam: 10, preprocess: zscore}
    view: null
    keys: 30d4cfd15843fb0e
  - grid: {anchors_per_cluster: 5, lam: 1, preprocess: unit}
    view: null
    keys: f43cfb934c65910b
  - grid: {anchors_per_cluster: 5, lam: 0.001, preprocess: zscore}
    view: null
    keys: 579a13dd28269f5a
  - grid: {anchors_per_cluster: 3, lam: 10, preprocess: unit}
    view: null
    keys: d95069e6e9424a4d
  - grid: {anchors_per_cluster: 2, lam: 1, preprocess: zscore}
    view: null
    keys: 624eead6ad4b57a5 38d3122af7286773 db0e6489bb6c5562 bbd5b06c6b19b41b 17e7e7be2f2e2f67
  - grid: {anchors_per_cluster: 1, lam: 0.001, preprocess: unit}
    view: null
    keys: 2afb66abed64779c
  search_seeds: 1
  seeds: 5
- label: IMVC-CBG (best)
  method: imvc-cbg
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {anchors_per_cluster: 1, lam: 1, preprocess: unit}
    view: null
    keys: 7b8259014a2dc0cb
  - grid: {anchors_per_cluster: 2, lam: 0.001, preprocess: unit}
    view: null
    keys: cb571291244b0126
  - grid: {anchors_per_cluster: 1, lam: 10, preprocess: zscore}
    view: null
    keys: 20827e599e39704c
  - grid: {anchors_per_cluster: 5, lam: 1, preprocess: unit}
    view: null
    keys: 7d86b50c3bb1dbb9
  - grid: {anchors_per_cluster: 5, lam: 0.001, preprocess: zscore}
    view: null
    keys: 73aaefe711dc3f32
  - grid: {anchors_per_cluster: 3, lam: 10, preprocess: unit}
    view: null
    keys: a4a9ea3743f6a067
  - grid: {anchors_per_cluster: 2, lam: 1, preprocess: zscore}
    view: null
    keys: 9bccd302572095a9
  - grid: {anchors_per_cluster: 1, lam: 0.001, preprocess: unit}
    view: null
    keys: 03fb43dffc7fe944 8d0b881039027c35 bb03d854e355c34a f6c9edc9289b58e0 42f5d5cf760a6e56
  search_seeds: 1
  seeds: 5
- label: IMVC-CBG (best)
  method: imvc-cbg
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {anchors_per_cluster: 1, lam: 1, preprocess: unit}
    view: null
    keys: 32362690a52c6924
  - grid: {anchors_per_cluster: 2, lam: 0.001, preprocess: unit}
    view: null
    keys: 2b8338de1fd6456c
  - grid: {anchors_per_cluster: 1, lam: 10, preprocess: zscore}
    view: null
    keys: 56aa02b633499d55 44257be86cd5d58b 15eb6a5b93b0c2c7 896647942c3c67a0 eab40321169a3bd0
  - grid: {anchors_per_cluster: 5, lam: 1, preprocess: unit}
    view: null
    keys: 7c2919c4da56a593
  - grid: {anchors_per_cluster: 5, lam: 0.001, preprocess: zscore}
    view: null
    keys: 4ec7dc052cfcd454
  - grid: {anchors_per_cluster: 3, lam: 10, preprocess: unit}
    view: null
    keys: 89b4b95dd767b36d
  - grid: {anchors_per_cluster: 2, lam: 1, preprocess: zscore}
    view: null
    keys: 1e14d3a2938d57f0
  - grid: {anchors_per_cluster: 1, lam: 0.001, preprocess: unit}
    view: null
    keys: b66cf97217ca286b
  search_seeds: 1
  seeds: 5
- label: IMVC-CBG (best)
  method: imvc-cbg
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {anchors_per_cluster: 1, lam: 1, preprocess: unit}
    view: null
    keys: 7458ccaa10ff901f fac82725f76e7f0c 15dd97fb01e288cf 11d4640ab6963051 4943d11c3565a19a
  - grid: {anchors_per_cluster: 2, lam: 0.001, preprocess: unit}
    view: null
    keys: adc86eddbce40907
  - grid: {anchors_per_cluster: 1, lam: 10, preprocess: zscore}
    view: null
    keys: 7ac15f71af97b1ac
  - grid: {anchors_per_cluster: 5, lam: 1, preprocess: unit}
    view: null
    keys: d8d9a3262aa3e4ef
  - grid: {anchors_per_cluster: 5, lam: 0.001, preprocess: zscore}
    view: null
    keys: b5d86ef5d8c0edd8
  - grid: {anchors_per_cluster: 3, lam: 10, preprocess: unit}
    view: null
    keys: 768fab023dcaa243
  - grid: {anchors_per_cluster: 2, lam: 1, preprocess: zscore}
    view: null
    keys: 309697926e852a18
  - grid: {anchors_per_cluster: 1, lam: 0.001, preprocess: unit}
    view: null
    keys: fa55abb8c2bfcd2a
  search_seeds: 1
  seeds: 5
- label: IMVC-CBG (best)
  method: imvc-cbg
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {anchors_per_cluster: 1, lam: 1, preprocess: unit}
    view: null
    keys: 07bdf653c9a454d3
  - grid: {anchors_per_cluster: 2, lam: 0.001, preprocess: unit}
    view: null
    keys: f35a2c250165c79f
  - grid: {anchors_per_cluster: 1, lam: 10, preprocess: zscore}
    view: null
    keys: e0db00c82b4624ab
  - grid: {anchors_per_cluster: 5, lam: 1, preprocess: unit}
    view: null
    keys: 0c3b4c6fbcda3cc6
  - grid: {anchors_per_cluster: 5, lam: 0.001, preprocess: zscore}
    view: null
    keys: 9303b00ab82082ad 9f87b866ec640ee9 1bc6a9f1e5c26661 97e2c5183fbee025 3fccc0b6d6e7d11a
  - grid: {anchors_per_cluster: 3, lam: 10, preprocess: unit}
    view: null
    keys: b5fcd705c0e1240f
  - grid: {anchors_per_cluster: 2, lam: 1, preprocess: zscore}
    view: null
    keys: e423794876600651
  - grid: {anchors_per_cluster: 1, lam: 0.001, preprocess: unit}
    view: null
    keys: c3f357b4ccaf983c
  search_seeds: 1
  seeds: 5
- label: IMVC-CBG (best)
  method: imvc-cbg
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {anchors_per_cluster: 1, lam: 1, preprocess: unit}
    view: null
    keys: bbb06c3f66df418e
  - grid: {anchors_per_cluster: 2, lam: 0.001, preprocess: unit}
    view: null
    keys: 6e63ef1c9e5a95cf
  - grid: {anchors_per_cluster: 1, lam: 10, preprocess: zscore}
    view: null
    keys: d88cb73fb86e3fd2
  - grid: {anchors_per_cluster: 5, lam: 1, preprocess: unit}
    view: null
    keys: 4ff2a92fa184fa5a 531f41d938b8b595 fdb31f02c917a562 3a78e214d1fda62b da86a2b50dee8b23
  - grid: {anchors_per_cluster: 5, lam: 0.001, preprocess: zscore}
    view: null
    keys: 4b4bf9f87c8114dd
  - grid: {anchors_per_cluster: 3, lam: 10, preprocess: unit}
    view: null
    keys: 65289caf1150f78f
  - grid: {anchors_per_cluster: 2, lam: 1, preprocess: zscore}
    view: null
    keys: e33f513859df4617
  - grid: {anchors_per_cluster: 1, lam: 0.001, preprocess: unit}
    view: null
    keys: 283bce74cad954a5
  search_seeds: 1
  seeds: 5
- label: simvc-sa
  method: simvc-sa
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7d7fbee954d66c2c 571b492c1a2c0721 8e2999b2b393bb3a f8d6718ecb8902db ab1b2334b47ee665
- label: simvc-sa
  method: simvc-sa
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e0740375985986c8 660c8880cb444b8d 767b8c5a8914f801 b23debb5c38115dc 20727d705b519df7
- label: simvc-sa
  method: simvc-sa
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: cda06d276aff3867 f5a9c7dd169dba7f 5f6776d48d748df2 194716ba094181ee 12adf08ce6514ec0
- label: simvc-sa
  method: simvc-sa
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0c0f4f83206a825d a5d1a48a776c86e4 a5335a110f50cd56 a239c56ba8bde3ce 633f959cdcdaa64e
- label: simvc-sa
  method: simvc-sa
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 03cc34621617dcaa 4e28204674124688 d50bec27bc912de4 f4230c6ee410bcdf d5be1a9d470dcee5
- label: simvc-sa
  method: simvc-sa
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: fd0b09c80211434f f5b59d3afb6c6e83 eea852a944d78fab 0ec30109409a6fcb f05b914131e822e9
- label: SIMVC-SA (other-datasets)
  method: simvc-sa
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {anchors_per_cluster: 1, lam: 1.0, mu: 1.0, preprocess: unit}
    view: null
    keys: 7d7fbee954d66c2c
  - grid: {anchors_per_cluster: 2, lam: 0.01, mu: 0, preprocess: unit}
    view: null
    keys: 8d3c62d7c1d3a7ea
  - grid: {anchors_per_cluster: 1, lam: 10000.0, mu: 100.0, preprocess: zscore}
    view: null
    keys: c6ae31128044f510
  - grid: {anchors_per_cluster: 1, lam: 100.0, mu: 0.01, preprocess: unit}
    view: null
    keys: bc880f1ad34858f0
  - grid: {anchors_per_cluster: 5, lam: 1.0, mu: 0, preprocess: zscore}
    view: null
    keys: ebf27839dccd39f6
  - grid: {anchors_per_cluster: 5, lam: 0.0001, mu: 1.0, preprocess: unit}
    view: null
    keys: c275b78e6f6472df 5077fd65f08e348d 8fb73f1a6f076fe2 03d5452cb2597eb0 fdf4567db1d2db47
  - grid: {anchors_per_cluster: 2, lam: 10000.0, mu: 0.0001, preprocess: zscore}
    view: null
    keys: 11ea3f2a669b8d58
  - grid: {anchors_per_cluster: 2, lam: 100.0, mu: 10000.0, preprocess: unit}
    view: null
    keys: bc0916761bf36770
  search_seeds: 1
  seeds: 5
- label: SIMVC-SA (other-datasets)
  method: simvc-sa
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {anchors_per_cluster: 1, lam: 1.0, mu: 1.0, preprocess: unit}
    view: null
    keys: e0740375985986c8 660c8880cb444b8d 767b8c5a8914f801 b23debb5c38115dc 20727d705b519df7
  - grid: {anchors_per_cluster: 2, lam: 0.01, mu: 0, preprocess: unit}
    view: null
    keys: 74696c359bf623c7
  - grid: {anchors_per_cluster: 1, lam: 10000.0, mu: 100.0, preprocess: zscore}
    view: null
    keys: 26ba1493b2c133b8
  - grid: {anchors_per_cluster: 1, lam: 100.0, mu: 0.01, preprocess: unit}
    view: null
    keys: ab325943171e5612
  - grid: {anchors_per_cluster: 5, lam: 1.0, mu: 0, preprocess: zscore}
    view: null
    keys: 6f340738580a7a22
  - grid: {anchors_per_cluster: 5, lam: 0.0001, mu: 1.0, preprocess: unit}
    view: null
    keys: aaad4b9619b7b5e1
  - grid: {anchors_per_cluster: 2, lam: 10000.0, mu: 0.0001, preprocess: zscore}
    view: null
    keys: 8f503c54405a9dc7
  - grid: {anchors_per_cluster: 2, lam: 100.0, mu: 10000.0, preprocess: unit}
    view: null
    keys: 782e288a34f3a8c4
  search_seeds: 1
  seeds: 5
- label: SIMVC-SA (other-datasets)
  method: simvc-sa
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {anchors_per_cluster: 1, lam: 1.0, mu: 1.0, preprocess: unit}
    view: null
    keys: cda06d276aff3867 f5a9c7dd169dba7f 5f6776d48d748df2 194716ba094181ee 12adf08ce6514ec0
  - grid: {anchors_per_cluster: 2, lam: 0.01, mu: 0, preprocess: unit}
    view: null
    keys: 13a004de6ca95e6d
  - grid: {anchors_per_cluster: 1, lam: 10000.0, mu: 100.0, preprocess: zscore}
    view: null
    keys: 225c763c7a913ac2
  - grid: {anchors_per_cluster: 1, lam: 100.0, mu: 0.01, preprocess: unit}
    view: null
    keys: 1b90ddccad559b53
  - grid: {anchors_per_cluster: 5, lam: 1.0, mu: 0, preprocess: zscore}
    view: null
    keys: 8018b6e2ca51c7e9
  - grid: {anchors_per_cluster: 5, lam: 0.0001, mu: 1.0, preprocess: unit}
    view: null
    keys: 938bc38a998de28e
  - grid: {anchors_per_cluster: 2, lam: 10000.0, mu: 0.0001, preprocess: zscore}
    view: null
    keys: d69b9ce4b4443dcb
  - grid: {anchors_per_cluster: 2, lam: 100.0, mu: 10000.0, preprocess: unit}
    view: null
    keys: 487e6f464c485f2d
  search_seeds: 1
  seeds: 5
- label: SIMVC-SA (other-datasets)
  method: simvc-sa
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {anchors_per_cluster: 1, lam: 1.0, mu: 1.0, preprocess: unit}
    view: null
    keys: 0c0f4f83206a825d a5d1a48a776c86e4 a5335a110f50cd56 a239c56ba8bde3ce 633f959cdcdaa64e
  - grid: {anchors_per_cluster: 2, lam: 0.01, mu: 0, preprocess: unit}
    view: null
    keys: dfd12878d445f7e8
  - grid: {anchors_per_cluster: 1, lam: 10000.0, mu: 100.0, preprocess: zscore}
    view: null
    keys: ec9718d3ac5c99be
  - grid: {anchors_per_cluster: 1, lam: 100.0, mu: 0.01, preprocess: unit}
    view: null
    keys: 1e2a2b97a64e8678
  - grid: {anchors_per_cluster: 5, lam: 1.0, mu: 0, preprocess: zscore}
    view: null
    keys: 84eda0e68dfe8770
  - grid: {anchors_per_cluster: 5, lam: 0.0001, mu: 1.0, preprocess: unit}
    view: null
    keys: 95b5ca0f333a7d16
  - grid: {anchors_per_cluster: 2, lam: 10000.0, mu: 0.0001, preprocess: zscore}
    view: null
    keys: 58be106c67e86b82
  - grid: {anchors_per_cluster: 2, lam: 100.0, mu: 10000.0, preprocess: unit}
    view: null
    keys: 525560250a48c654
  search_seeds: 1
  seeds: 5
- label: SIMVC-SA (other-datasets)
  method: simvc-sa
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {anchors_per_cluster: 1, lam: 1.0, mu: 1.0, preprocess: unit}
    view: null
    keys: 03cc34621617dcaa 4e28204674124688 d50bec27bc912de4 f4230c6ee410bcdf d5be1a9d470dcee5
  - grid: {anchors_per_cluster: 2, lam: 0.01, mu: 0, preprocess: unit}
    view: null
    keys: df93b280b073cb69
  - grid: {anchors_per_cluster: 1, lam: 10000.0, mu: 100.0, preprocess: zscore}
    view: null
    keys: bbfa38c7b6619825
  - grid: {anchors_per_cluster: 1, lam: 100.0, mu: 0.01, preprocess: unit}
    view: null
    keys: 13d4d789346bbf5c
  - grid: {anchors_per_cluster: 5, lam: 1.0, mu: 0, preprocess: zscore}
    view: null
    keys: 839766fee737e6da
  - grid: {anchors_per_cluster: 5, lam: 0.0001, mu: 1.0, preprocess: unit}
    view: null
    keys: 327a157561891318
  - grid: {anchors_per_cluster: 2, lam: 10000.0, mu: 0.0001, preprocess: zscore}
    view: null
    keys: 72a0e2534e39a8fc
  - grid: {anchors_per_cluster: 2, lam: 100.0, mu: 10000.0, preprocess: unit}
    view: null
    keys: e3a604f6ca45e325
  search_seeds: 1
  seeds: 5
- label: SIMVC-SA (other-datasets)
  method: simvc-sa
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {anchors_per_cluster: 1, lam: 1.0, mu: 1.0, preprocess: unit}
    view: null
    keys: fd0b09c80211434f f5b59d3afb6c6e83 eea852a944d78fab 0ec30109409a6fcb f05b914131e822e9
  - grid: {anchors_per_cluster: 2, lam: 0.01, mu: 0, preprocess: unit}
    view: null
    keys: 609c610981dc49b4
  - grid: {anchors_per_cluster: 1, lam: 10000.0, mu: 100.0, preprocess: zscore}
    view: null
    keys: 95efa444b67931d3
  - grid: {anchors_per_cluster: 1, lam: 100.0, mu: 0.01, preprocess: unit}
    view: null
    keys: eb923647fc62c5b8
  - grid: {anchors_per_cluster: 5, lam: 1.0, mu: 0, preprocess: zscore}
    view: null
    keys: 042d72eaeee2727a
  - grid: {anchors_per_cluster: 5, lam: 0.0001, mu: 1.0, preprocess: unit}
    view: null
    keys: 03e55fdaa095e563
  - grid: {anchors_per_cluster: 2, lam: 10000.0, mu: 0.0001, preprocess: zscore}
    view: null
    keys: 8753fa8f6904901f
  - grid: {anchors_per_cluster: 2, lam: 100.0, mu: 10000.0, preprocess: unit}
    view: null
    keys: 7739c1e7207fc59b
  search_seeds: 1
  seeds: 5
- label: SIMVC-SA (silhouette)
  method: simvc-sa
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {anchors_per_cluster: 1, lam: 1.0, mu: 1.0, preprocess: unit}
    view: null
    keys: 7d7fbee954d66c2c 571b492c1a2c0721 8e2999b2b393bb3a f8d6718ecb8902db ab1b2334b47ee665
  - grid: {anchors_per_cluster: 2, lam: 0.01, mu: 0, preprocess: unit}
    view: null
    keys: 8d3c62d7c1d3a7ea
  - grid: {anchors_per_cluster: 1, lam: 10000.0, mu: 100.0, preprocess: zscore}
    view: null
    keys: c6ae31128044f510
  - grid: {anchors_per_cluster: 1, lam: 100.0, mu: 0.01, preprocess: unit}
    view: null
    keys: bc880f1ad34858f0
  - grid: {anchors_per_cluster: 5, lam: 1.0, mu: 0, preprocess: zscore}
    view: null
    keys: ebf27839dccd39f6
  - grid: {anchors_per_cluster: 5, lam: 0.0001, mu: 1.0, preprocess: unit}
    view: null
    keys: c275b78e6f6472df
  - grid: {anchors_per_cluster: 2, lam: 10000.0, mu: 0.0001, preprocess: zscore}
    view: null
    keys: 11ea3f2a669b8d58
  - grid: {anchors_per_cluster: 2, lam: 100.0, mu: 10000.0, preprocess: unit}
    view: null
    keys: bc0916761bf36770
  search_seeds: 1
  seeds: 5
- label: SIMVC-SA (silhouette)
  method: simvc-sa
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {anchors_per_cluster: 1, lam: 1.0, mu: 1.0, preprocess: unit}
    view: null
    keys: e0740375985986c8
  - grid: {anchors_per_cluster: 2, lam: 0.01, mu: 0, preprocess: unit}
    view: null
    keys: 74696c359bf623c7
  - grid: {anchors_per_cluster: 1, lam: 10000.0, mu: 100.0, preprocess: zscore}
    view: null
    keys: 26ba1493b2c133b8
  - grid: {anchors_per_cluster: 1, lam: 100.0, mu: 0.01, preprocess: unit}
    view: null
    keys: ab325943171e5612
  - grid: {anchors_per_cluster: 5, lam: 1.0, mu: 0, preprocess: zscore}
    view: null
    keys: 6f340738580a7a22 02b0f00c787e605b 835d51ba8435e990 860ec1fc563edf53 e986728da96c82e4
  - grid: {anchors_per_cluster: 5, lam: 0.0001, mu: 1.0, preprocess: unit}
    view: null
    keys: aaad4b9619b7b5e1
  - grid: {anchors_per_cluster: 2, lam: 10000.0, mu: 0.0001, preprocess: zscore}
    view: null
    keys: 8f503c54405a9dc7
  - grid: {anchors_per_cluster: 2, lam: 100.0, mu: 10000.0, preprocess: unit}
    view: null
    keys: 782e288a34f3a8c4
  search_seeds: 1
  seeds: 5
- label: SIMVC-SA (silhouette)
  method: simvc-sa
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {anchors_per_cluster: 1, lam: 1.0, mu: 1.0, preprocess: unit}
    view: null
    keys: cda06d276aff3867 f5a9c7dd169dba7f 5f6776d48d748df2 194716ba094181ee 12adf08ce6514ec0
  - grid: {anchors_per_cluster: 2, lam: 0.01, mu: 0, preprocess: unit}
    view: null
    keys: 13a004de6ca95e6d
  - grid: {anchors_per_cluster: 1, lam: 10000.0, mu: 100.0, preprocess: zscore}
    view: null
    keys: 225c763c7a913ac2
  - grid: {anchors_per_cluster: 1, lam: 100.0, mu: 0.01, preprocess: unit}
    view: null
    keys: 1b90ddccad559b53
  - grid: {anchors_per_cluster: 5, lam: 1.0, mu: 0, preprocess: zscore}
    view: null
    keys: 8018b6e2ca51c7e9
  - grid: {anchors_per_cluster: 5, lam: 0.0001, mu: 1.0, preprocess: unit}
    view: null
    keys: 938bc38a998de28e
  - grid: {anchors_per_cluster: 2, lam: 10000.0, mu: 0.0001, preprocess: zscore}
    view: null
    keys: d69b9ce4b4443dcb
  - grid: {anchors_per_cluster: 2, lam: 100.0, mu: 10000.0, preprocess: unit}
    view: null
    keys: 487e6f464c485f2d
  search_seeds: 1
  seeds: 5
- label: SIMVC-SA (silhouette)
  method: simvc-sa
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {anchors_per_cluster: 1, lam: 1.0, mu: 1.0, preprocess: unit}
    view: null
    keys: 0c0f4f83206a825d
  - grid: {anchors_per_cluster: 2, lam: 0.01, mu: 0, preprocess: unit}
    view: null
    keys: dfd12878d445f7e8 0c84beec39ea479a 8a1f6f0e2a89b9bc d923cff0a5130665 1d006994b04f22d0
  - grid: {anchors_per_cluster: 1, lam: 10000.0, mu: 100.0, preprocess: zscore}
    view: null
    keys: ec9718d3ac5c99be
  - grid: {anchors_per_cluster: 1, lam: 100.0, mu: 0.01, preprocess: unit}
    view: null
    keys: 1e2a2b97a64e8678
  - grid: {anchors_per_cluster: 5, lam: 1.0, mu: 0, preprocess: zscore}
    view: null
    keys: 84eda0e68dfe8770
  - grid: {anchors_per_cluster: 5, lam: 0.0001, mu: 1.0, preprocess: unit}
    view: null
    keys: 95b5ca0f333a7d16
  - grid: {anchors_per_cluster: 2, lam: 10000.0, mu: 0.0001, preprocess: zscore}
    view: null
    keys: 58be106c67e86b82
  - grid: {anchors_per_cluster: 2, lam: 100.0, mu: 10000.0, preprocess: unit}
    view: null
    keys: 525560250a48c654
  search_seeds: 1
  seeds: 5
- label: SIMVC-SA (silhouette)
  method: simvc-sa
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {anchors_per_cluster: 1, lam: 1.0, mu: 1.0, preprocess: unit}
    view: null
    keys: 03cc34621617dcaa
  - grid: {anchors_per_cluster: 2, lam: 0.01, mu: 0, preprocess: unit}
    view: null
    keys: df93b280b073cb69
  - grid: {anchors_per_cluster: 1, lam: 10000.0, mu: 100.0, preprocess: zscore}
    view: null
    keys: bbfa38c7b6619825
  - grid: {anchors_per_cluster: 1, lam: 100.0, mu: 0.01, preprocess: unit}
    view: null
    keys: 13d4d789346bbf5c 5c5cea9a3176747f 6d61516fc83e06d7 ae78be6d0875c9bb 03070675186a1f7b
  - grid: {anchors_per_cluster: 5, lam: 1.0, mu: 0, preprocess: zscore}
    view: null
    keys: 839766fee737e6da
  - grid: {anchors_per_cluster: 5, lam: 0.0001, mu: 1.0, preprocess: unit}
    view: null
    keys: 327a157561891318
  - grid: {anchors_per_cluster: 2, lam: 10000.0, mu: 0.0001, preprocess: zscore}
    view: null
    keys: 72a0e2534e39a8fc
  - grid: {anchors_per_cluster: 2, lam: 100.0, mu: 10000.0, preprocess: unit}
    view: null
    keys: e3a604f6ca45e325
  search_seeds: 1
  seeds: 5
- label: SIMVC-SA (silhouette)
  method: simvc-sa
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {anchors_per_cluster: 1, lam: 1.0, mu: 1.0, preprocess: unit}
    view: null
    keys: fd0b09c80211434f f5b59d3afb6c6e83 eea852a944d78fab 0ec30109409a6fcb f05b914131e822e9
  - grid: {anchors_per_cluster: 2, lam: 0.01, mu: 0, preprocess: unit}
    view: null
    keys: 609c610981dc49b4
  - grid: {anchors_per_cluster: 1, lam: 10000.0, mu: 100.0, preprocess: zscore}
    view: null
    keys: 95efa444b67931d3
  - grid: {anchors_per_cluster: 1, lam: 100.0, mu: 0.01, preprocess: unit}
    view: null
    keys: eb923647fc62c5b8
  - grid: {anchors_per_cluster: 5, lam: 1.0, mu: 0, preprocess: zscore}
    view: null
    keys: 042d72eaeee2727a
  - grid: {anchors_per_cluster: 5, lam: 0.0001, mu: 1.0, preprocess: unit}
    view: null
    keys: 03e55fdaa095e563
  - grid: {anchors_per_cluster: 2, lam: 10000.0, mu: 0.0001, preprocess: zscore}
    view: null
    keys: 8753fa8f6904901f
  - grid: {anchors_per_cluster: 2, lam: 100.0, mu: 10000.0, preprocess: unit}
    view: null
    keys: 7739c1e7207fc59b
  search_seeds: 1
  seeds: 5
- label: SIMVC-SA (best)
  method: simvc-sa
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {anchors_per_cluster: 1, lam: 1.0, mu: 1.0, preprocess: unit}
    view: null
    keys: 7d7fbee954d66c2c 571b492c1a2c0721 8e2999b2b393bb3a f8d6718ecb8902db ab1b2334b47ee665
  - grid: {anchors_per_cluster: 2, lam: 0.01, mu: 0, preprocess: unit}
    view: null
    keys: 8d3c62d7c1d3a7ea
  - grid: {anchors_per_cluster: 1, lam: 10000.0, mu: 100.0, preprocess: zscore}
    view: null
    keys: c6ae31128044f510
  - grid: {anchors_per_cluster: 1, lam: 100.0, mu: 0.01, preprocess: unit}
    view: null
    keys: bc880f1ad34858f0
  - grid: {anchors_per_cluster: 5, lam: 1.0, mu: 0, preprocess: zscore}
    view: null
    keys: ebf27839dccd39f6
  - grid: {anchors_per_cluster: 5, lam: 0.0001, mu: 1.0, preprocess: unit}
    view: null
    keys: c275b78e6f6472df
  - grid: {anchors_per_cluster: 2, lam: 10000.0, mu: 0.0001, preprocess: zscore}
    view: null
    keys: 11ea3f2a669b8d58
  - grid: {anchors_per_cluster: 2, lam: 100.0, mu: 10000.0, preprocess: unit}
    view: null
    keys: bc0916761bf36770
  search_seeds: 1
  seeds: 5
- label: SIMVC-SA (best)
  method: simvc-sa
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {anchors_per_cluster: 1, lam: 1.0, mu: 1.0, preprocess: unit}
    view: null
    keys: e0740375985986c8
  - grid: {anchors_per_cluster: 2, lam: 0.01, mu: 0, preprocess: unit}
    view: null
    keys: 74696c359bf623c7
  - grid: {anchors_per_cluster: 1, lam: 10000.0, mu: 100.0, preprocess: zscore}
    view: null
    keys: 26ba1493b2c133b8
  - grid: {anchors_per_cluster: 1, lam: 100.0, mu: 0.01, preprocess: unit}
    view: null
    keys: ab325943171e5612
  - grid: {anchors_per_cluster: 5, lam: 1.0, mu: 0, preprocess: zscore}
    view: null
    keys: 6f340738580a7a22
  - grid: {anchors_per_cluster: 5, lam: 0.0001, mu: 1.0, preprocess: unit}
    view: null
    keys: aaad4b9619b7b5e1
  - grid: {anchors_per_cluster: 2, lam: 10000.0, mu: 0.0001, preprocess: zscore}
    view: null
    keys: 8f503c54405a9dc7
  - grid: {anchors_per_cluster: 2, lam: 100.0, mu: 10000.0, preprocess: unit}
    view: null
    keys: 782e288a34f3a8c4 d68ff57f9d93b9f6 bbc177bc27faac37 abaebed2ea8ed780 c803fd1fa10d6561
  search_seeds: 1
  seeds: 5
- label: SIMVC-SA (best)
  method: simvc-sa
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {anchors_per_cluster: 1, lam: 1.0, mu: 1.0, preprocess: unit}
    view: null
    keys: cda06d276aff3867 f5a9c7dd169dba7f 5f6776d48d748df2 194716ba094181ee 12adf08ce6514ec0
  - grid: {anchors_per_cluster: 2, lam: 0.01, mu: 0, preprocess: unit}
    view: null
    keys: 13a004de6ca95e6d
  - grid: {anchors_per_cluster: 1, lam: 10000.0, mu: 100.0, preprocess: zscore}
    view: null
    keys: 225c763c7a913ac2
  - grid: {anchors_per_cluster: 1, lam: 100.0, mu: 0.01, preprocess: unit}
    view: null
    keys: 1b90ddccad559b53
  - grid: {anchors_per_cluster: 5, lam: 1.0, mu: 0, preprocess: zscore}
    view: null
    keys: 8018b6e2ca51c7e9
  - grid: {anchors_per_cluster: 5, lam: 0.0001, mu: 1.0, preprocess: unit}
    view: null
    keys: 938bc38a998de28e
  - grid: {anchors_per_cluster: 2, lam: 10000.0, mu: 0.0001, preprocess: zscore}
    view: null
    keys: d69b9ce4b4443dcb
  - grid: {anchors_per_cluster: 2, lam: 100.0, mu: 10000.0, preprocess: unit}
    view: null
    keys: 487e6f464c485f2d
  search_seeds: 1
  seeds: 5
- label: SIMVC-SA (best)
  method: simvc-sa
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {anchors_per_cluster: 1, lam: 1.0, mu: 1.0, preprocess: unit}
    view: null
    keys: 0c0f4f83206a825d
  - grid: {anchors_per_cluster: 2, lam: 0.01, mu: 0, preprocess: unit}
    view: null
    keys: dfd12878d445f7e8
  - grid: {anchors_per_cluster: 1, lam: 10000.0, mu: 100.0, preprocess: zscore}
    view: null
    keys: ec9718d3ac5c99be
  - grid: {anchors_per_cluster: 1, lam: 100.0, mu: 0.01, preprocess: unit}
    view: null
    keys: 1e2a2b97a64e8678
  - grid: {anchors_per_cluster: 5, lam: 1.0, mu: 0, preprocess: zscore}
    view: null
    keys: 84eda0e68dfe8770
  - grid: {anchors_per_cluster: 5, lam: 0.0001, mu: 1.0, preprocess: unit}
    view: null
    keys: 95b5ca0f333a7d16 4da2b47766876a75 2b071cfdd40c53af 219c07cc78f31c9f 5d1b7974e157e3af
  - grid: {anchors_per_cluster: 2, lam: 10000.0, mu: 0.0001, preprocess: zscore}
    view: null
    keys: 58be106c67e86b82
  - grid: {anchors_per_cluster: 2, lam: 100.0, mu: 10000.0, preprocess: unit}
    view: null
    keys: 525560250a48c654
  search_seeds: 1
  seeds: 5
- label: SIMVC-SA (best)
  method: simvc-sa
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {anchors_per_cluster: 1, lam: 1.0, mu: 1.0, preprocess: unit}
    view: null
    keys: 03cc34621617dcaa 4e28204674124688 d50bec27bc912de4 f4230c6ee410bcdf d5be1a9d470dcee5
  - grid: {anchors_per_cluster: 2, lam: 0.01, mu: 0, preprocess: unit}
    view: null
    keys: df93b280b073cb69
  - grid: {anchors_per_cluster: 1, lam: 10000.0, mu: 100.0, preprocess: zscore}
    view: null
    keys: bbfa38c7b6619825
  - grid: {anchors_per_cluster: 1, lam: 100.0, mu: 0.01, preprocess: unit}
    view: null
    keys: 13d4d789346bbf5c
  - grid: {anchors_per_cluster: 5, lam: 1.0, mu: 0, preprocess: zscore}
    view: null
    keys: 839766fee737e6da
  - grid: {anchors_per_cluster: 5, lam: 0.0001, mu: 1.0, preprocess: unit}
    view: null
    keys: 327a157561891318
  - grid: {anchors_per_cluster: 2, lam: 10000.0, mu: 0.0001, preprocess: zscore}
    view: null
    keys: 72a0e2534e39a8fc
  - grid: {anchors_per_cluster: 2, lam: 100.0, mu: 10000.0, preprocess: unit}
    view: null
    keys: e3a604f6ca45e325
  search_seeds: 1
  seeds: 5
- label: SIMVC-SA (best)
  method: simvc-sa
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {anchors_per_cluster: 1, lam: 1.0, mu: 1.0, preprocess: unit}
    view: null
    keys: fd0b09c80211434f
  - grid: {anchors_per_cluster: 2, lam: 0.01, mu: 0, preprocess: unit}
    view: null
    keys: 609c610981dc49b4 535dc12b35ab3eb3 17f5932317969c82 0f8c78ce0e65edf0 c86b8cc20359c910
  - grid: {anchors_per_cluster: 1, lam: 10000.0, mu: 100.0, preprocess: zscore}
    view: null
    keys: 95efa444b67931d3
  - grid: {anchors_per_cluster: 1, lam: 100.0, mu: 0.01, preprocess: unit}
    view: null
    keys: eb923647fc62c5b8
  - grid: {anchors_per_cluster: 5, lam: 1.0, mu: 0, preprocess: zscore}
    view: null
    keys: 042d72eaeee2727a
  - grid: {anchors_per_cluster: 5, lam: 0.0001, mu: 1.0, preprocess: unit}
    view: null
    keys: 03e55fdaa095e563
  - grid: {anchors_per_cluster: 2, lam: 10000.0, mu: 0.0001, preprocess: zscore}
    view: null
    keys: 8753fa8f6904901f
  - grid: {anchors_per_cluster: 2, lam: 100.0, mu: 10000.0, preprocess: unit}
    view: null
    keys: 7739c1e7207fc59b
  search_seeds: 1
  seeds: 5
- label: fimvc-via
  method: fimvc-via
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: fbaae2141cf85d89 b00be3756051a5f3 6e35f10a487328ad 6fd3d9091a10e4bb 98c1a4c96d911abc
- label: fimvc-via
  method: fimvc-via
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 28c20337cb96b336 feeb2f0a885efd24 4b016037dc78e4fe 37a43d73fa47e937 a0a6b6db05b495e0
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
    keys: 56f11da5441ddc4f 92a1a267bd131328 364ea8af72044547 8224bed6a9d5ed1a dd1d1280760e630c
- label: fimvc-via
  method: fimvc-via
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 134cb55f306184be 0f62c071dcadf310 7ea8cdf22055ae7d c448c5ea99baa31f 85c18b7b977cebd4
- label: fimvc-via
  method: fimvc-via
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e9f693959b12c817 75ad8f30ffc0e53c 36d19197b34addfd ce0411643a3e360b a2337f8c3a4d0189
- label: fimvc-via
  method: fimvc-via
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 472ee772d83068f8 e4f0eac5c630fd1e 3cf8fb4b5a59da45 717f1c116669ef15 53b1d953958cb43d
- label: FIMVC-VIA (other-datasets)
  method: fimvc-via
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {anchors_per_cluster: 2, lam: 10, preprocess: unit}
    view: null
    keys: fbaae2141cf85d89
  - grid: {anchors_per_cluster: 2, lam: 0.1, preprocess: unit}
    view: null
    keys: 43aec96001158fbf
  - grid: {anchors_per_cluster: 1, lam: 1000, preprocess: zscore}
    view: null
    keys: 2f407390022cf750
  - grid: {anchors_per_cluster: 7, lam: 10, preprocess: unit}
    view: null
    keys: 32a2624e1a23d027 1a05d77d056e363e 49ccadaffbcb52cd f53f0d4081bbb44f f145b5ba45b1560d
  - grid: {anchors_per_cluster: 5, lam: 0.1, preprocess: zscore}
    view: null
    keys: 18e59cfc07507850
  - grid: {anchors_per_cluster: 3, lam: 1000, preprocess: unit}
    view: null
    keys: 284480e39a9bea00
  - grid: {anchors_per_cluster: 3, lam: 10, preprocess: zscore}
    view: null
    keys: 77a29151d597288e
  - grid: {anchors_per_cluster: 3, lam: 1000, preprocess: zscore}
    view: null
    keys: 8365688ff7490849
  search_seeds: 1
  seeds: 5
- label: FIMVC-VIA (other-datasets)
  method: fimvc-via
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {anchors_per_cluster: 2, lam: 10, preprocess: unit}
    view: null
    keys: 28c20337cb96b336
  - grid: {anchors_per_cluster: 2, lam: 0.1, preprocess: unit}
    view: null
    keys: 35731d2b261a764a
  - grid: {anchors_per_cluster: 1, lam: 1000, preprocess: zscore}
    view: null
    keys: 852646e5d2974427
  - grid: {anchors_per_cluster: 7, lam: 10, preprocess: unit}
    view: null
    keys: 9453f057824d2f90 b9a7a6cfd889b0c7 c3108c99bc21a712 fa87e2fde55b6afd d421f340e9ae8fd1
  - grid: {anchors_per_cluster: 5, lam: 0.1, preprocess: zscore}
    view: null
    keys: c3d90dca085c7fc9
  - grid: {anchors_per_cluster: 3, lam: 1000, preprocess: unit}
    view: null
    keys: 78d19f653c61bac7
  - grid: {anchors_per_cluster: 3, lam: 10, preprocess: zscore}
    view: null
    keys: 5bb809056ed55628
  - grid: {anchors_per_cluster: 3, lam: 1000, preprocess: zscore}
    view: null
    keys: 4b43696c04de862a
  search_seeds: 1
  seeds: 5
- label: FIMVC-VIA (other-datasets)
  method: fimvc-via
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {anchors_per_cluster: 2, lam: 10, preprocess: unit}
    view: null
    keys: 56f11da5441ddc4f
  - grid: {anchors_per_cluster: 2, lam: 0.1, preprocess: unit}
    view: null
    keys: dc5989460d80409b
  - grid: {anchors_per_cluster: 1, lam: 1000, preprocess: zscore}
    view: null
    keys: cf82bf14c5fe04de
  - grid: {anchors_per_cluster: 7, lam: 10, preprocess: unit}
    view: null
    keys: ad8d65977efe163a 23c5715e659fd91b bf9d35333dcfc6c1 91e359d1adb46cd7 ebd260884082f6f6
  - grid: {anchors_per_cluster: 5, lam: 0.1, preprocess: zscore}
    view: null
    keys: 660c62bc5c270eb7
  - grid: {anchors_per_cluster: 3, lam: 1000, preprocess: unit}
    view: null
    keys: 77f427b923970827
  - grid: {anchors_per_cluster: 3, lam: 10, preprocess: zscore}
    view: null
    keys: 70863f8a397744a5
  - grid: {anchors_per_cluster: 3, lam: 1000, preprocess: zscore}
    view: null
    keys: 2f7dd4ceddf447fe
  search_seeds: 1
  seeds: 5
- label: FIMVC-VIA (other-datasets)
  method: fimvc-via
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {anchors_per_cluster: 2, lam: 10, preprocess: unit}
    view: null
    keys: 134cb55f306184be
  - grid: {anchors_per_cluster: 2, lam: 0.1, preprocess: unit}
    view: null
    keys: 903e1384fc07d275
  - grid: {anchors_per_cluster: 1, lam: 1000, preprocess: zscore}
    view: null
    keys: 85c0ed750b80ab49
  - grid: {anchors_per_cluster: 7, lam: 10, preprocess: unit}
    view: null
    keys: 4172cf70299d0cdf 14b1ad5f2eb7f3e6 a0afecdb2ca5d9a5 4789a7cadf484f47 3000b2a1fa1b5ae2
  - grid: {anchors_per_cluster: 5, lam: 0.1, preprocess: zscore}
    view: null
    keys: 0fbf8e17b6f600fc
  - grid: {anchors_per_cluster: 3, lam: 1000, preprocess: unit}
    view: null
    keys: d166a4fbb5529d4c
  - grid: {anchors_per_cluster: 3, lam: 10, preprocess: zscore}
    view: null
    keys: b478071164a44ee4
  - grid: {anchors_per_cluster: 3, lam: 1000, preprocess: zscore}
    view: null
    keys: 802e17135ce36848
  search_seeds: 1
  seeds: 5
- label: FIMVC-VIA (other-datasets)
  method: fimvc-via
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {anchors_per_cluster: 2, lam: 10, preprocess: unit}
    view: null
    keys: e9f693959b12c817
  - grid: {anchors_per_cluster: 2, lam: 0.1, preprocess: unit}
    view: null
    keys: 16669032be0add79
  - grid: {anchors_per_cluster: 1, lam: 1000, preprocess: zscore}
    view: null
    keys: 9e44c6c423961b41
  - grid: {anchors_per_cluster: 7, lam: 10, preprocess: unit}
    view: null
    keys: 1efe1b4d07da877f 975f0e280ca20804 62f7c750388de4ce 6845773b6faaae40 bc3358f23db8fb03
  - grid: {anchors_per_cluster: 5, lam: 0.1, preprocess: zscore}
    view: null
    keys: fefc74ce96db4af9
  - grid: {anchors_per_cluster: 3, lam: 1000, preprocess: unit}
    view: null
    keys: 82f3c79b6b2e2441
  - grid: {anchors_per_cluster: 3, lam: 10, preprocess: zscore}
    view: null
    keys: 359f76d2699e4e06
  - grid: {anchors_per_cluster: 3, lam: 1000, preprocess: zscore}
    view: null
    keys: 3cd75c20989a1213
  search_seeds: 1
  seeds: 5
- label: FIMVC-VIA (other-datasets)
  method: fimvc-via
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {anchors_per_cluster: 2, lam: 10, preprocess: unit}
    view: null
    keys: 472ee772d83068f8
  - grid: {anchors_per_cluster: 2, lam: 0.1, preprocess: unit}
    view: null
    keys: 32d586e5f6b6bb09
  - grid: {anchors_per_cluster: 1, lam: 1000, preprocess: zscore}
    view: null
    keys: 3e84a9bcf92aea83
  - grid: {anchors_per_cluster: 7, lam: 10, preprocess: unit}
    view: null
    keys: e363696df2a74e60 d5ac8ce65f4264a1 447074f45d20bdc5 5fff6e9456d7c36a adce08f278c1f3bd
  - grid: {anchors_per_cluster: 5, lam: 0.1, preprocess: zscore}
    view: null
    keys: 5807ca8e97ff9070
  - grid: {anchors_per_cluster: 3, lam: 1000, preprocess: unit}
    view: null
    keys: dde4a6a06316b09d
  - grid: {anchors_per_cluster: 3, lam: 10, preprocess: zscore}
    view: null
    keys: 60f00bd9820f3ba4
  - grid: {anchors_per_cluster: 3, lam: 1000, preprocess: zscore}
    view: null
    keys: 2d0d8aa714734e4c
  search_seeds: 1
  seeds: 5
- label: FIMVC-VIA (silhouette)
  method: fimvc-via
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {anchors_per_cluster: 2, lam: 10, preprocess: unit}
    view: null
    keys: fbaae2141cf85d89
  - grid: {anchors_per_cluster: 2, lam: 0.1, preprocess: unit}
    view: null
    keys: 43aec96001158fbf b184a90c154b4ead 34ebed3a28d8a1dc c13d557ea1311206 011a383bf2658add
  - grid: {anchors_per_cluster: 1, lam: 1000, preprocess: zscore}
    view: null
    keys: 2f407390022cf750
  - grid: {anchors_per_cluster: 7, lam: 10, preprocess: unit}
    view: null
    keys: 32a2624e1a23d027
  - grid: {anchors_per_cluster: 5, lam: 0.1, preprocess: zscore}
    view: null
    keys: 18e59cfc07507850
  - grid: {anchors_per_cluster: 3, lam: 1000, preprocess: unit}
    view: null
    keys: 284480e39a9bea00
  - grid: {anchors_per_cluster: 3, lam: 10, preprocess: zscore}
    view: null
    keys: 77a29151d597288e
  - grid: {anchors_per_cluster: 3, lam: 1000, preprocess: zscore}
    view: null
    keys: 8365688ff7490849
  search_seeds: 1
  seeds: 5
- label: FIMVC-VIA (silhouette)
  method: fimvc-via
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {anchors_per_cluster: 2, lam: 10, preprocess: unit}
    view: null
    keys: 28c20337cb96b336
  - grid: {anchors_per_cluster: 2, lam: 0.1, preprocess: unit}
    view: null
    keys: 35731d2b261a764a
  - grid: {anchors_per_cluster: 1, lam: 1000, preprocess: zscore}
    view: null
    keys: 852646e5d2974427
  - grid: {anchors_per_cluster: 7, lam: 10, preprocess: unit}
    view: null
    keys: 9453f057824d2f90
  - grid: {anchors_per_cluster: 5, lam: 0.1, preprocess: zscore}
    view: null
    keys: c3d90dca085c7fc9 ccb662288bf111b7 fe4c7629fe162d08 d93e636cb0508671 1135ec12ac0d4319
  - grid: {anchors_per_cluster: 3, lam: 1000, preprocess: unit}
    view: null
    keys: 78d19f653c61bac7
  - grid: {anchors_per_cluster: 3, lam: 10, preprocess: zscore}
    view: null
    keys: 5bb809056ed55628
  - grid: {anchors_per_cluster: 3, lam: 1000, preprocess: zscore}
    view: null
    keys: 4b43696c04de862a
  search_seeds: 1
  seeds: 5
- label: FIMVC-VIA (silhouette)
  method: fimvc-via
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {anchors_per_cluster: 2, lam: 10, preprocess: unit}
    view: null
    keys: 56f11da5441ddc4f
  - grid: {anchors_per_cluster: 2, lam: 0.1, preprocess: unit}
    view: null
    keys: dc5989460d80409b
  - grid: {anchors_per_cluster: 1, lam: 1000, preprocess: zscore}
    view: null
    keys: cf82bf14c5fe04de
  - grid: {anchors_per_cluster: 7, lam: 10, preprocess: unit}
    view: null
    keys: ad8d65977efe163a
  - grid: {anchors_per_cluster: 5, lam: 0.1, preprocess: zscore}
    view: null
    keys: 660c62bc5c270eb7 e6c8b485caa126af 873869876b75f892 bf6915ad7ca5175a 00d7a41a7065469e
  - grid: {anchors_per_cluster: 3, lam: 1000, preprocess: unit}
    view: null
    keys: 77f427b923970827
  - grid: {anchors_per_cluster: 3, lam: 10, preprocess: zscore}
    view: null
    keys: 70863f8a397744a5
  - grid: {anchors_per_cluster: 3, lam: 1000, preprocess: zscore}
    view: null
    keys: 2f7dd4ceddf447fe
  search_seeds: 1
  seeds: 5
- label: FIMVC-VIA (silhouette)
  method: fimvc-via
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {anchors_per_cluster: 2, lam: 10, preprocess: unit}
    view: null
    keys: 134cb55f306184be
  - grid: {anchors_per_cluster: 2, lam: 0.1, preprocess: unit}
    view: null
    keys: 903e1384fc07d275
  - grid: {anchors_per_cluster: 1, lam: 1000, preprocess: zscore}
    view: null
    keys: 85c0ed750b80ab49
  - grid: {anchors_per_cluster: 7, lam: 10, preprocess: unit}
    view: null
    keys: 4172cf70299d0cdf
  - grid: {anchors_per_cluster: 5, lam: 0.1, preprocess: zscore}
    view: null
    keys: 0fbf8e17b6f600fc
  - grid: {anchors_per_cluster: 3, lam: 1000, preprocess: unit}
    view: null
    keys: d166a4fbb5529d4c
  - grid: {anchors_per_cluster: 3, lam: 10, preprocess: zscore}
    view: null
    keys: b478071164a44ee4
  - grid: {anchors_per_cluster: 3, lam: 1000, preprocess: zscore}
    view: null
    keys: 802e17135ce36848 a91b04faebf15ff6 4989c8007728089c 229c7a01d1b02613 21fe0fabb8eb3db6
  search_seeds: 1
  seeds: 5
- label: FIMVC-VIA (silhouette)
  method: fimvc-via
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {anchors_per_cluster: 2, lam: 10, preprocess: unit}
    view: null
    keys: e9f693959b12c817
  - grid: {anchors_per_cluster: 2, lam: 0.1, preprocess: unit}
    view: null
    keys: 16669032be0add79
  - grid: {anchors_per_cluster: 1, lam: 1000, preprocess: zscore}
    view: null
    keys: 9e44c6c423961b41
  - grid: {anchors_per_cluster: 7, lam: 10, preprocess: unit}
    view: null
    keys: 1efe1b4d07da877f
  - grid: {anchors_per_cluster: 5, lam: 0.1, preprocess: zscore}
    view: null
    keys: fefc74ce96db4af9
  - grid: {anchors_per_cluster: 3, lam: 1000, preprocess: unit}
    view: null
    keys: 82f3c79b6b2e2441
  - grid: {anchors_per_cluster: 3, lam: 10, preprocess: zscore}
    view: null
    keys: 359f76d2699e4e06
  - grid: {anchors_per_cluster: 3, lam: 1000, preprocess: zscore}
    view: null
    keys: 3cd75c20989a1213 e6a233d9931995c2 b3cf61a6b623f653 3aa5dd625961c648 9f0cad567de3e9d8
  search_seeds: 1
  seeds: 5
- label: FIMVC-VIA (silhouette)
  method: fimvc-via
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {anchors_per_cluster: 2, lam: 10, preprocess: unit}
    view: null
    keys: 472ee772d83068f8
  - grid: {anchors_per_cluster: 2, lam: 0.1, preprocess: unit}
    view: null
    keys: 32d586e5f6b6bb09
  - grid: {anchors_per_cluster: 1, lam: 1000, preprocess: zscore}
    view: null
    keys: 3e84a9bcf92aea83
  - grid: {anchors_per_cluster: 7, lam: 10, preprocess: unit}
    view: null
    keys: e363696df2a74e60
  - grid: {anchors_per_cluster: 5, lam: 0.1, preprocess: zscore}
    view: null
    keys: 5807ca8e97ff9070
  - grid: {anchors_per_cluster: 3, lam: 1000, preprocess: unit}
    view: null
    keys: dde4a6a06316b09d
  - grid: {anchors_per_cluster: 3, lam: 10, preprocess: zscore}
    view: null
    keys: 60f00bd9820f3ba4
  - grid: {anchors_per_cluster: 3, lam: 1000, preprocess: zscore}
    view: null
    keys: 2d0d8aa714734e4c 81e5876c71b725f5 2bac766b3f4ad5d2 994f22985f83aada 3b910f7e9ace9588
  search_seeds: 1
  seeds: 5
- label: FIMVC-VIA (best)
  method: fimvc-via
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {anchors_per_cluster: 2, lam: 10, preprocess: unit}
    view: null
    keys: fbaae2141cf85d89
  - grid: {anchors_per_cluster: 2, lam: 0.1, preprocess: unit}
    view: null
    keys: 43aec96001158fbf
  - grid: {anchors_per_cluster: 1, lam: 1000, preprocess: zscore}
    view: null
    keys: 2f407390022cf750
  - grid: {anchors_per_cluster: 7, lam: 10, preprocess: unit}
    view: null
    keys: 32a2624e1a23d027 1a05d77d056e363e 49ccadaffbcb52cd f53f0d4081bbb44f f145b5ba45b1560d
  - grid: {anchors_per_cluster: 5, lam: 0.1, preprocess: zscore}
    view: null
    keys: 18e59cfc07507850
  - grid: {anchors_per_cluster: 3, lam: 1000, preprocess: unit}
    view: null
    keys: 284480e39a9bea00
  - grid: {anchors_per_cluster: 3, lam: 10, preprocess: zscore}
    view: null
    keys: 77a29151d597288e
  - grid: {anchors_per_cluster: 3, lam: 1000, preprocess: zscore}
    view: null
    keys: 8365688ff7490849
  search_seeds: 1
  seeds: 5
- label: FIMVC-VIA (best)
  method: fimvc-via
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {anchors_per_cluster: 2, lam: 10, preprocess: unit}
    view: null
    keys: 28c20337cb96b336
  - grid: {anchors_per_cluster: 2, lam: 0.1, preprocess: unit}
    view: null
    keys: 35731d2b261a764a
  - grid: {anchors_per_cluster: 1, lam: 1000, preprocess: zscore}
    view: null
    keys: 852646e5d2974427
  - grid: {anchors_per_cluster: 7, lam: 10, preprocess: unit}
    view: null
    keys: 9453f057824d2f90 b9a7a6cfd889b0c7 c3108c99bc21a712 fa87e2fde55b6afd d421f340e9ae8fd1
  - grid: {anchors_per_cluster: 5, lam: 0.1, preprocess: zscore}
    view: null
    keys: c3d90dca085c7fc9
  - grid: {anchors_per_cluster: 3, lam: 1000, preprocess: unit}
    view: null
    keys: 78d19f653c61bac7
  - grid: {anchors_per_cluster: 3, lam: 10, preprocess: zscore}
    view: null
    keys: 5bb809056ed55628
  - grid: {anchors_per_cluster: 3, lam: 1000, preprocess: zscore}
    view: null
    keys: 4b43696c04de862a
  search_seeds: 1
  seeds: 5
- label: FIMVC-VIA (best)
  method: fimvc-via
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {anchors_per_cluster: 2, lam: 10, preprocess: unit}
    view: null
    keys: 56f11da5441ddc4f
  - grid: {anchors_per_cluster: 2, lam: 0.1, preprocess: unit}
    view: null
    keys: dc5989460d80409b
  - grid: {anchors_per_cluster: 1, lam: 1000, preprocess: zscore}
    view: null
    keys: cf82bf14c5fe04de
  - grid: {anchors_per_cluster: 7, lam: 10, preprocess: unit}
    view: null
    keys: ad8d65977efe163a
  - grid: {anchors_per_cluster: 5, lam: 0.1, preprocess: zscore}
    view: null
    keys: 660c62bc5c270eb7
  - grid: {anchors_per_cluster: 3, lam: 1000, preprocess: unit}
    view: null
    keys: 77f427b923970827
  - grid: {anchors_per_cluster: 3, lam: 10, preprocess: zscore}
    view: null
    keys: 70863f8a397744a5 ba234d9631cdcdf1 bee2b2ee80a321fc b1111783c6888cbd fbdacca66af98a43
  - grid: {anchors_per_cluster: 3, lam: 1000, preprocess: zscore}
    view: null
    keys: 2f7dd4ceddf447fe
  search_seeds: 1
  seeds: 5
- label: FIMVC-VIA (best)
  method: fimvc-via
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {anchors_per_cluster: 2, lam: 10, preprocess: unit}
    view: null
    keys: 134cb55f306184be
  - grid: {anchors_per_cluster: 2, lam: 0.1, preprocess: unit}
    view: null
    keys: 903e1384fc07d275
  - grid: {anchors_per_cluster: 1, lam: 1000, preprocess: zscore}
    view: null
    keys: 85c0ed750b80ab49
  - grid: {anchors_per_cluster: 7, lam: 10, preprocess: unit}
    view: null
    keys: 4172cf70299d0cdf 14b1ad5f2eb7f3e6 a0afecdb2ca5d9a5 4789a7cadf484f47 3000b2a1fa1b5ae2
  - grid: {anchors_per_cluster: 5, lam: 0.1, preprocess: zscore}
    view: null
    keys: 0fbf8e17b6f600fc
  - grid: {anchors_per_cluster: 3, lam: 1000, preprocess: unit}
    view: null
    keys: d166a4fbb5529d4c
  - grid: {anchors_per_cluster: 3, lam: 10, preprocess: zscore}
    view: null
    keys: b478071164a44ee4
  - grid: {anchors_per_cluster: 3, lam: 1000, preprocess: zscore}
    view: null
    keys: 802e17135ce36848
  search_seeds: 1
  seeds: 5
- label: FIMVC-VIA (best)
  method: fimvc-via
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {anchors_per_cluster: 2, lam: 10, preprocess: unit}
    view: null
    keys: e9f693959b12c817
  - grid: {anchors_per_cluster: 2, lam: 0.1, preprocess: unit}
    view: null
    keys: 16669032be0add79
  - grid: {anchors_per_cluster: 1, lam: 1000, preprocess: zscore}
    view: null
    keys: 9e44c6c423961b41
  - grid: {anchors_per_cluster: 7, lam: 10, preprocess: unit}
    view: null
    keys: 1efe1b4d07da877f
  - grid: {anchors_per_cluster: 5, lam: 0.1, preprocess: zscore}
    view: null
    keys: fefc74ce96db4af9
  - grid: {anchors_per_cluster: 3, lam: 1000, preprocess: unit}
    view: null
    keys: 82f3c79b6b2e2441 6e88cce4cb9fa922 5bc6f932e5df474c 203181a264c4e717 55d85c2298ae71c2
  - grid: {anchors_per_cluster: 3, lam: 10, preprocess: zscore}
    view: null
    keys: 359f76d2699e4e06
  - grid: {anchors_per_cluster: 3, lam: 1000, preprocess: zscore}
    view: null
    keys: 3cd75c20989a1213
  search_seeds: 1
  seeds: 5
- label: FIMVC-VIA (best)
  method: fimvc-via
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {anchors_per_cluster: 2, lam: 10, preprocess: unit}
    view: null
    keys: 472ee772d83068f8
  - grid: {anchors_per_cluster: 2, lam: 0.1, preprocess: unit}
    view: null
    keys: 32d586e5f6b6bb09
  - grid: {anchors_per_cluster: 1, lam: 1000, preprocess: zscore}
    view: null
    keys: 3e84a9bcf92aea83
  - grid: {anchors_per_cluster: 7, lam: 10, preprocess: unit}
    view: null
    keys: e363696df2a74e60 d5ac8ce65f4264a1 447074f45d20bdc5 5fff6e9456d7c36a adce08f278c1f3bd
  - grid: {anchors_per_cluster: 5, lam: 0.1, preprocess: zscore}
    view: null
    keys: 5807ca8e97ff9070
  - grid: {anchors_per_cluster: 3, lam: 1000, preprocess: unit}
    view: null
    keys: dde4a6a06316b09d
  - grid: {anchors_per_cluster: 3, lam: 10, preprocess: zscore}
    view: null
    keys: 60f00bd9820f3ba4
  - grid: {anchors_per_cluster: 3, lam: 1000, preprocess: zscore}
    view: null
    keys: 2d0d8aa714734e4c
  search_seeds: 1
  seeds: 5
- label: rise
  method: rise
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 052f26e38daa5776 af2de0973c0bb501 f7ef24f2166f2656 82f7d15de72f1769 368a6e98e5391cf3
- label: rise
  method: rise
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9cb6db83c8a84b4e 10b0a0a0ca27fca4 6929d7a885a6df4c 1c008eef7fc2ac60 c38fcf1d0d2f7f3a
- label: rise
  method: rise
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 81d6d48d445e7467 7f843a82786e5ccb 447849324194e1e2 0d188e63f4525951 4b754d3815ff4c75
- label: rise
  method: rise
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 92e37dd3999d73bd 9692457040205238 5f6bf50f2ecb1055 5c74b5fd6d28c250 2a1369c7467d8652
- label: rise
  method: rise
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e81a4a063f03ec90 f03b0475e0240a6e 1df463861803a50b d5d145c417dd5a8f 3ff1aeed93e1c7ba
- label: rise
  method: rise
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ba07a6d3633913b4 740c04dacb8d68fc 570769fdd3186be0 57840e51231ad26e 3511dc8aca1bcc99
- label: RISE (other-datasets)
  method: rise
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {anchors_per_cluster: 4, beta: 100, dims_per_cluster: 1, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 052f26e38daa5776
  - grid: {anchors_per_cluster: 3, beta: 1, dims_per_cluster: 1, n_neighbors: 3, preprocess: unit}
    view: null
    keys: d7e20610d087ad70
  - grid: {anchors_per_cluster: 3, beta: 0.01, dims_per_cluster: 4, n_neighbors: 6, preprocess: zscore}
    view: null
    keys: 93d09d98df49e65c
  - grid: {anchors_per_cluster: 2, beta: 1000, dims_per_cluster: 3, n_neighbors: 4, preprocess: unit}
    view: null
    keys: c9df0fa065dd49a7
  - grid: {anchors_per_cluster: 2, beta: 100, dims_per_cluster: 1, n_neighbors: 7, preprocess: zscore}
    view: null
    keys: 341a48d173ee704b
  - grid: {anchors_per_cluster: 6, beta: 10, dims_per_cluster: 4, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 7f1832f8f4bb9355
  - grid: {anchors_per_cluster: 5, beta: 0.1, dims_per_cluster: 3, n_neighbors: 3, preprocess: zscore}
    view: null
    keys: 4c26218fff09d3ab
  - grid: {anchors_per_cluster: 5, beta: 10000, dims_per_cluster: 2, n_neighbors: 6, preprocess: unit}
    view: null
    keys: 62872de13f35c71d bef24282ea72306e c62fcd610c7eaa49 9c8b72a51e604f99 5c0cee7c5f50660e
  search_seeds: 1
  seeds: 5
- label: RISE (other-datasets)
  method: rise
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {anchors_per_cluster: 4, beta: 100, dims_per_cluster: 1, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 9cb6db83c8a84b4e
  - grid: {anchors_per_cluster: 3, beta: 1, dims_per_cluster: 1, n_neighbors: 3, preprocess: unit}
    view: null
    keys: 6a6b108021112e0b
  - grid: {anchors_per_cluster: 3, beta: 0.01, dims_per_cluster: 4, n_neighbors: 6, preprocess: zscore}
    view: null
    keys: 4d912026c98247df
  - grid: {anchors_per_cluster: 2, beta: 1000, dims_per_cluster: 3, n_neighbors: 4, preprocess: unit}
    view: null
    keys: fe66bb9484662be9
  - grid: {anchors_per_cluster: 2, beta: 100, dims_per_cluster: 1, n_neighbors: 7, preprocess: zscore}
    view: null
    keys: abb919afa2be9ba0
  - grid: {anchors_per_cluster: 6, beta: 10, dims_per_cluster: 4, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 22ec9ef8a1b44b3b
  - grid: {anchors_per_cluster: 5, beta: 0.1, dims_per_cluster: 3, n_neighbors: 3, preprocess: zscore}
    view: null
    keys: b2cad151dfa7a947
  - grid: {anchors_per_cluster: 5, beta: 10000, dims_per_cluster: 2, n_neighbors: 6, preprocess: unit}
    view: null
    keys: e7f5cec89f6d6b5d 7312a2f45ca07943 0636291a0d0ed50d 34c31a60ac1fc186 a083d366396bc54c
  search_seeds: 1
  seeds: 5
- label: RISE (other-datasets)
  method: rise
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {anchors_per_cluster: 4, beta: 100, dims_per_cluster: 1, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 81d6d48d445e7467
  - grid: {anchors_per_cluster: 3, beta: 1, dims_per_cluster: 1, n_neighbors: 3, preprocess: unit}
    view: null
    keys: ecb987e1ef6089fb
  - grid: {anchors_per_cluster: 3, beta: 0.01, dims_per_cluster: 4, n_neighbors: 6, preprocess: zscore}
    view: null
    keys: 03fc5205f1d0e0bc
  - grid: {anchors_per_cluster: 2, beta: 1000, dims_per_cluster: 3, n_neighbors: 4, preprocess: unit}
    view: null
    keys: cebf630e719ac764
  - grid: {anchors_per_cluster: 2, beta: 100, dims_per_cluster: 1, n_neighbors: 7, preprocess: zscore}
    view: null
    keys: 6965cb48f8a0444f
  - grid: {anchors_per_cluster: 6, beta: 10, dims_per_cluster: 4, n_neighbors: 5, preprocess: unit}
    view: null
    keys: f1b9dc6e528c60c1
  - grid: {anchors_per_cluster: 5, beta: 0.1, dims_per_cluster: 3, n_neighbors: 3, preprocess: zscore}
    view: null
    keys: cb7df18213bb3d8e
  - grid: {anchors_per_cluster: 5, beta: 10000, dims_per_cluster: 2, n_neighbors: 6, preprocess: unit}
    view: null
    keys: 53a849b8279f889e ea22d8f6286ac657 e8988ae2761d80fc 195f5fe0a82d2598 6c830de0ed9bf4c0
  search_seeds: 1
  seeds: 5
- label: RISE (other-datasets)
  method: rise
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {anchors_per_cluster: 4, beta: 100, dims_per_cluster: 1, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 92e37dd3999d73bd 9692457040205238 5f6bf50f2ecb1055 5c74b5fd6d28c250 2a1369c7467d8652
  - grid: {anchors_per_cluster: 3, beta: 1, dims_per_cluster: 1, n_neighbors: 3, preprocess: unit}
    view: null
    keys: 626ed3614fa00ba6
  - grid: {anchors_per_cluster: 3, beta: 0.01, dims_per_cluster: 4, n_neighbors: 6, preprocess: zscore}
    view: null
    keys: d75ecfadca2de6f8
  - grid: {anchors_per_cluster: 2, beta: 1000, dims_per_cluster: 3, n_neighbors: 4, preprocess: unit}
    view: null
    keys: 528c6ca131b63b63
  - grid: {anchors_per_cluster: 2, beta: 100, dims_per_cluster: 1, n_neighbors: 7, preprocess: zscore}
    view: null
    keys: 3a0e917a3e9cd3d1
  - grid: {anchors_per_cluster: 6, beta: 10, dims_per_cluster: 4, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 97c99343f2f02410
  - grid: {anchors_per_cluster: 5, beta: 0.1, dims_per_cluster: 3, n_neighbors: 3, preprocess: zscore}
    view: null
    keys: ce417613349b1c71
  - grid: {anchors_per_cluster: 5, beta: 10000, dims_per_cluster: 2, n_neighbors: 6, preprocess: unit}
    view: null
    keys: 44a139ac19955780
  search_seeds: 1
  seeds: 5
- label: RISE (other-datasets)
  method: rise
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {anchors_per_cluster: 4, beta: 100, dims_per_cluster: 1, n_neighbors: 5, preprocess: unit}
    view: null
    keys: e81a4a063f03ec90
  - grid: {anchors_per_cluster: 3, beta: 1, dims_per_cluster: 1, n_neighbors: 3, preprocess: unit}
    view: null
    keys: 3a71b4a9d41c04d0
  - grid: {anchors_per_cluster: 3, beta: 0.01, dims_per_cluster: 4, n_neighbors: 6, preprocess: zscore}
    view: null
    keys: ebc22ea881924200
  - grid: {anchors_per_cluster: 2, beta: 1000, dims_per_cluster: 3, n_neighbors: 4, preprocess: unit}
    view: null
    keys: e3b9a4479ee99f4e
  - grid: {anchors_per_cluster: 2, beta: 100, dims_per_cluster: 1, n_neighbors: 7, preprocess: zscore}
    view: null
    keys: 5e86f2bbf57293d1
  - grid: {anchors_per_cluster: 6, beta: 10, dims_per_cluster: 4, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 0ba0421a5e1973cd
  - grid: {anchors_per_cluster: 5, beta: 0.1, dims_per_cluster: 3, n_neighbors: 3, preprocess: zscore}
    view: null
    keys: 0ec1587d01f154e2
  - grid: {anchors_per_cluster: 5, beta: 10000, dims_per_cluster: 2, n_neighbors: 6, preprocess: unit}
    view: null
    keys: 01ff040392845cca a448cc59bbeadbc1 31fa3fbbbecdf22e 9aa1e4b00abd1625 7faa7adb7cbfcdb3
  search_seeds: 1
  seeds: 5
- label: RISE (other-datasets)
  method: rise
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: RISE declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: RISE (silhouette)
  method: rise
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {anchors_per_cluster: 4, beta: 100, dims_per_cluster: 1, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 052f26e38daa5776 af2de0973c0bb501 f7ef24f2166f2656 82f7d15de72f1769 368a6e98e5391cf3
  - grid: {anchors_per_cluster: 3, beta: 1, dims_per_cluster: 1, n_neighbors: 3, preprocess: unit}
    view: null
    keys: d7e20610d087ad70
  - grid: {anchors_per_cluster: 3, beta: 0.01, dims_per_cluster: 4, n_neighbors: 6, preprocess: zscore}
    view: null
    keys: 93d09d98df49e65c
  - grid: {anchors_per_cluster: 2, beta: 1000, dims_per_cluster: 3, n_neighbors: 4, preprocess: unit}
    view: null
    keys: c9df0fa065dd49a7
  - grid: {anchors_per_cluster: 2, beta: 100, dims_per_cluster: 1, n_neighbors: 7, preprocess: zscore}
    view: null
    keys: 341a48d173ee704b
  - grid: {anchors_per_cluster: 6, beta: 10, dims_per_cluster: 4, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 7f1832f8f4bb9355
  - grid: {anchors_per_cluster: 5, beta: 0.1, dims_per_cluster: 3, n_neighbors: 3, preprocess: zscore}
    view: null
    keys: 4c26218fff09d3ab
  - grid: {anchors_per_cluster: 5, beta: 10000, dims_per_cluster: 2, n_neighbors: 6, preprocess: unit}
    view: null
    keys: 62872de13f35c71d
  search_seeds: 1
  seeds: 5
- label: RISE (silhouette)
  method: rise
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {anchors_per_cluster: 4, beta: 100, dims_per_cluster: 1, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 9cb6db83c8a84b4e 10b0a0a0ca27fca4 6929d7a885a6df4c 1c008eef7fc2ac60 c38fcf1d0d2f7f3a
  - grid: {anchors_per_cluster: 3, beta: 1, dims_per_cluster: 1, n_neighbors: 3, preprocess: unit}
    view: null
    keys: 6a6b108021112e0b
  - grid: {anchors_per_cluster: 3, beta: 0.01, dims_per_cluster: 4, n_neighbors: 6, preprocess: zscore}
    view: null
    keys: 4d912026c98247df
  - grid: {anchors_per_cluster: 2, beta: 1000, dims_per_cluster: 3, n_neighbors: 4, preprocess: unit}
    view: null
    keys: fe66bb9484662be9
  - grid: {anchors_per_cluster: 2, beta: 100, dims_per_cluster: 1, n_neighbors: 7, preprocess: zscore}
    view: null
    keys: abb919afa2be9ba0
  - grid: {anchors_per_cluster: 6, beta: 10, dims_per_cluster: 4, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 22ec9ef8a1b44b3b
  - grid: {anchors_per_cluster: 5, beta: 0.1, dims_per_cluster: 3, n_neighbors: 3, preprocess: zscore}
    view: null
    keys: b2cad151dfa7a947
  - grid: {anchors_per_cluster: 5, beta: 10000, dims_per_cluster: 2, n_neighbors: 6, preprocess: unit}
    view: null
    keys: e7f5cec89f6d6b5d
  search_seeds: 1
  seeds: 5
- label: RISE (silhouette)
  method: rise
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {anchors_per_cluster: 4, beta: 100, dims_per_cluster: 1, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 81d6d48d445e7467
  - grid: {anchors_per_cluster: 3, beta: 1, dims_per_cluster: 1, n_neighbors: 3, preprocess: unit}
    view: null
    keys: ecb987e1ef6089fb
  - grid: {anchors_per_cluster: 3, beta: 0.01, dims_per_cluster: 4, n_neighbors: 6, preprocess: zscore}
    view: null
    keys: 03fc5205f1d0e0bc
  - grid: {anchors_per_cluster: 2, beta: 1000, dims_per_cluster: 3, n_neighbors: 4, preprocess: unit}
    view: null
    keys: cebf630e719ac764
  - grid: {anchors_per_cluster: 2, beta: 100, dims_per_cluster: 1, n_neighbors: 7, preprocess: zscore}
    view: null
    keys: 6965cb48f8a0444f d1b416924eb3a622 15541e78c32245fb 2c903b45b707ca91 147561d826f622c6
  - grid: {anchors_per_cluster: 6, beta: 10, dims_per_cluster: 4, n_neighbors: 5, preprocess: unit}
    view: null
    keys: f1b9dc6e528c60c1
  - grid: {anchors_per_cluster: 5, beta: 0.1, dims_per_cluster: 3, n_neighbors: 3, preprocess: zscore}
    view: null
    keys: cb7df18213bb3d8e
  - grid: {anchors_per_cluster: 5, beta: 10000, dims_per_cluster: 2, n_neighbors: 6, preprocess: unit}
    view: null
    keys: 53a849b8279f889e
  search_seeds: 1
  seeds: 5
- label: RISE (silhouette)
  method: rise
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {anchors_per_cluster: 4, beta: 100, dims_per_cluster: 1, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 92e37dd3999d73bd
  - grid: {anchors_per_cluster: 3, beta: 1, dims_per_cluster: 1, n_neighbors: 3, preprocess: unit}
    view: null
    keys: 626ed3614fa00ba6
  - grid: {anchors_per_cluster: 3, beta: 0.01, dims_per_cluster: 4, n_neighbors: 6, preprocess: zscore}
    view: null
    keys: d75ecfadca2de6f8
  - grid: {anchors_per_cluster: 2, beta: 1000, dims_per_cluster: 3, n_neighbors: 4, preprocess: unit}
    view: null
    keys: 528c6ca131b63b63
  - grid: {anchors_per_cluster: 2, beta: 100, dims_per_cluster: 1, n_neighbors: 7, preprocess: zscore}
    view: null
    keys: 3a0e917a3e9cd3d1
  - grid: {anchors_per_cluster: 6, beta: 10, dims_per_cluster: 4, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 97c99343f2f02410
  - grid: {anchors_per_cluster: 5, beta: 0.1, dims_per_cluster: 3, n_neighbors: 3, preprocess: zscore}
    view: null
    keys: ce417613349b1c71
  - grid: {anchors_per_cluster: 5, beta: 10000, dims_per_cluster: 2, n_neighbors: 6, preprocess: unit}
    view: null
    keys: 44a139ac19955780 d2c4fba6010720d6 0f62b0a9a766139f f017a50d76085228 0f165b35f0bfc3d0
  search_seeds: 1
  seeds: 5
- label: RISE (silhouette)
  method: rise
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {anchors_per_cluster: 4, beta: 100, dims_per_cluster: 1, n_neighbors: 5, preprocess: unit}
    view: null
    keys: e81a4a063f03ec90
  - grid: {anchors_per_cluster: 3, beta: 1, dims_per_cluster: 1, n_neighbors: 3, preprocess: unit}
    view: null
    keys: 3a71b4a9d41c04d0
  - grid: {anchors_per_cluster: 3, beta: 0.01, dims_per_cluster: 4, n_neighbors: 6, preprocess: zscore}
    view: null
    keys: ebc22ea881924200
  - grid: {anchors_per_cluster: 2, beta: 1000, dims_per_cluster: 3, n_neighbors: 4, preprocess: unit}
    view: null
    keys: e3b9a4479ee99f4e
  - grid: {anchors_per_cluster: 2, beta: 100, dims_per_cluster: 1, n_neighbors: 7, preprocess: zscore}
    view: null
    keys: 5e86f2bbf57293d1 dfa9000e0fb52c10 2bc05636099a8b79 98c5014e2f6c5c43 9a7a9c09e7083da9
  - grid: {anchors_per_cluster: 6, beta: 10, dims_per_cluster: 4, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 0ba0421a5e1973cd
  - grid: {anchors_per_cluster: 5, beta: 0.1, dims_per_cluster: 3, n_neighbors: 3, preprocess: zscore}
    view: null
    keys: 0ec1587d01f154e2
  - grid: {anchors_per_cluster: 5, beta: 10000, dims_per_cluster: 2, n_neighbors: 6, preprocess: unit}
    view: null
    keys: 01ff040392845cca
  search_seeds: 1
  seeds: 5
- label: RISE (silhouette)
  method: rise
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: RISE declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: RISE (best)
  method: rise
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {anchors_per_cluster: 4, beta: 100, dims_per_cluster: 1, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 052f26e38daa5776 af2de0973c0bb501 f7ef24f2166f2656 82f7d15de72f1769 368a6e98e5391cf3
  - grid: {anchors_per_cluster: 3, beta: 1, dims_per_cluster: 1, n_neighbors: 3, preprocess: unit}
    view: null
    keys: d7e20610d087ad70
  - grid: {anchors_per_cluster: 3, beta: 0.01, dims_per_cluster: 4, n_neighbors: 6, preprocess: zscore}
    view: null
    keys: 93d09d98df49e65c
  - grid: {anchors_per_cluster: 2, beta: 1000, dims_per_cluster: 3, n_neighbors: 4, preprocess: unit}
    view: null
    keys: c9df0fa065dd49a7
  - grid: {anchors_per_cluster: 2, beta: 100, dims_per_cluster: 1, n_neighbors: 7, preprocess: zscore}
    view: null
    keys: 341a48d173ee704b
  - grid: {anchors_per_cluster: 6, beta: 10, dims_per_cluster: 4, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 7f1832f8f4bb9355
  - grid: {anchors_per_cluster: 5, beta: 0.1, dims_per_cluster: 3, n_neighbors: 3, preprocess: zscore}
    view: null
    keys: 4c26218fff09d3ab
  - grid: {anchors_per_cluster: 5, beta: 10000, dims_per_cluster: 2, n_neighbors: 6, preprocess: unit}
    view: null
    keys: 62872de13f35c71d
  search_seeds: 1
  seeds: 5
- label: RISE (best)
  method: rise
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {anchors_per_cluster: 4, beta: 100, dims_per_cluster: 1, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 9cb6db83c8a84b4e 10b0a0a0ca27fca4 6929d7a885a6df4c 1c008eef7fc2ac60 c38fcf1d0d2f7f3a
  - grid: {anchors_per_cluster: 3, beta: 1, dims_per_cluster: 1, n_neighbors: 3, preprocess: unit}
    view: null
    keys: 6a6b108021112e0b
  - grid: {anchors_per_cluster: 3, beta: 0.01, dims_per_cluster: 4, n_neighbors: 6, preprocess: zscore}
    view: null
    keys: 4d912026c98247df
  - grid: {anchors_per_cluster: 2, beta: 1000, dims_per_cluster: 3, n_neighbors: 4, preprocess: unit}
    view: null
    keys: fe66bb9484662be9
  - grid: {anchors_per_cluster: 2, beta: 100, dims_per_cluster: 1, n_neighbors: 7, preprocess: zscore}
    view: null
    keys: abb919afa2be9ba0
  - grid: {anchors_per_cluster: 6, beta: 10, dims_per_cluster: 4, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 22ec9ef8a1b44b3b
  - grid: {anchors_per_cluster: 5, beta: 0.1, dims_per_cluster: 3, n_neighbors: 3, preprocess: zscore}
    view: null
    keys: b2cad151dfa7a947
  - grid: {anchors_per_cluster: 5, beta: 10000, dims_per_cluster: 2, n_neighbors: 6, preprocess: unit}
    view: null
    keys: e7f5cec89f6d6b5d
  search_seeds: 1
  seeds: 5
- label: RISE (best)
  method: rise
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {anchors_per_cluster: 4, beta: 100, dims_per_cluster: 1, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 81d6d48d445e7467
  - grid: {anchors_per_cluster: 3, beta: 1, dims_per_cluster: 1, n_neighbors: 3, preprocess: unit}
    view: null
    keys: ecb987e1ef6089fb
  - grid: {anchors_per_cluster: 3, beta: 0.01, dims_per_cluster: 4, n_neighbors: 6, preprocess: zscore}
    view: null
    keys: 03fc5205f1d0e0bc
  - grid: {anchors_per_cluster: 2, beta: 1000, dims_per_cluster: 3, n_neighbors: 4, preprocess: unit}
    view: null
    keys: cebf630e719ac764
  - grid: {anchors_per_cluster: 2, beta: 100, dims_per_cluster: 1, n_neighbors: 7, preprocess: zscore}
    view: null
    keys: 6965cb48f8a0444f d1b416924eb3a622 15541e78c32245fb 2c903b45b707ca91 147561d826f622c6
  - grid: {anchors_per_cluster: 6, beta: 10, dims_per_cluster: 4, n_neighbors: 5, preprocess: unit}
    view: null
    keys: f1b9dc6e528c60c1
  - grid: {anchors_per_cluster: 5, beta: 0.1, dims_per_cluster: 3, n_neighbors: 3, preprocess: zscore}
    view: null
    keys: cb7df18213bb3d8e
  - grid: {anchors_per_cluster: 5, beta: 10000, dims_per_cluster: 2, n_neighbors: 6, preprocess: unit}
    view: null
    keys: 53a849b8279f889e
  search_seeds: 1
  seeds: 5
- label: RISE (best)
  method: rise
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {anchors_per_cluster: 4, beta: 100, dims_per_cluster: 1, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 92e37dd3999d73bd
  - grid: {anchors_per_cluster: 3, beta: 1, dims_per_cluster: 1, n_neighbors: 3, preprocess: unit}
    view: null
    keys: 626ed3614fa00ba6
  - grid: {anchors_per_cluster: 3, beta: 0.01, dims_per_cluster: 4, n_neighbors: 6, preprocess: zscore}
    view: null
    keys: d75ecfadca2de6f8
  - grid: {anchors_per_cluster: 2, beta: 1000, dims_per_cluster: 3, n_neighbors: 4, preprocess: unit}
    view: null
    keys: 528c6ca131b63b63
  - grid: {anchors_per_cluster: 2, beta: 100, dims_per_cluster: 1, n_neighbors: 7, preprocess: zscore}
    view: null
    keys: 3a0e917a3e9cd3d1
  - grid: {anchors_per_cluster: 6, beta: 10, dims_per_cluster: 4, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 97c99343f2f02410
  - grid: {anchors_per_cluster: 5, beta: 0.1, dims_per_cluster: 3, n_neighbors: 3, preprocess: zscore}
    view: null
    keys: ce417613349b1c71
  - grid: {anchors_per_cluster: 5, beta: 10000, dims_per_cluster: 2, n_neighbors: 6, preprocess: unit}
    view: null
    keys: 44a139ac19955780 d2c4fba6010720d6 0f62b0a9a766139f f017a50d76085228 0f165b35f0bfc3d0
  search_seeds: 1
  seeds: 5
- label: RISE (best)
  method: rise
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {anchors_per_cluster: 4, beta: 100, dims_per_cluster: 1, n_neighbors: 5, preprocess: unit}
    view: null
    keys: e81a4a063f03ec90
  - grid: {anchors_per_cluster: 3, beta: 1, dims_per_cluster: 1, n_neighbors: 3, preprocess: unit}
    view: null
    keys: 3a71b4a9d41c04d0
  - grid: {anchors_per_cluster: 3, beta: 0.01, dims_per_cluster: 4, n_neighbors: 6, preprocess: zscore}
    view: null
    keys: ebc22ea881924200
  - grid: {anchors_per_cluster: 2, beta: 1000, dims_per_cluster: 3, n_neighbors: 4, preprocess: unit}
    view: null
    keys: e3b9a4479ee99f4e
  - grid: {anchors_per_cluster: 2, beta: 100, dims_per_cluster: 1, n_neighbors: 7, preprocess: zscore}
    view: null
    keys: 5e86f2bbf57293d1 dfa9000e0fb52c10 2bc05636099a8b79 98c5014e2f6c5c43 9a7a9c09e7083da9
  - grid: {anchors_per_cluster: 6, beta: 10, dims_per_cluster: 4, n_neighbors: 5, preprocess: unit}
    view: null
    keys: 0ba0421a5e1973cd
  - grid: {anchors_per_cluster: 5, beta: 0.1, dims_per_cluster: 3, n_neighbors: 3, preprocess: zscore}
    view: null
    keys: 0ec1587d01f154e2
  - grid: {anchors_per_cluster: 5, beta: 10000, dims_per_cluster: 2, n_neighbors: 6, preprocess: unit}
    view: null
    keys: 01ff040392845cca
  search_seeds: 1
  seeds: 5
- label: RISE (best)
  method: rise
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: RISE declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: zf-mkkm
  method: zf-mkkm
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: fdcc74378de0210c 877709164d9ed778 aad4799b973afa9e e64ab9a848a9da99 26917052293c838c
- label: zf-mkkm
  method: zf-mkkm
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c5bd95ae6109f3a7 b030d1b57effa642 2851513bbaafd6bb 716923e7f3d17f6e d48318d524f3014a
- label: zf-mkkm
  method: zf-mkkm
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9468597495047570 9a581ee14076f6c9 7820aa89c00c920a e7367a218cc363e0 c826db37f6780f55
- label: zf-mkkm
  method: zf-mkkm
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7b6709fa18be33f5 f809abc5700709f0 d7d526b29558adb2 f9372dba0c931561 e787f51e8c05cd41
- label: zf-mkkm
  method: zf-mkkm
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: edeea28697245fa7 c73eab9f6e31c31a 84a82c87c156c0e0 4b1c5a2b9435fde6 05ec01f0e563710d
- label: zf-mkkm
  method: zf-mkkm
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 47b02361b2421c1b 6c5ff143f9206bfe 8fbbd9986ba41187 41b4e25ad6660203 a301b01f9b75bc75
- label: ZF+MKKM (other-datasets)
  method: zf-mkkm
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {preprocess: none}
    view: null
    keys: fdcc74378de0210c 877709164d9ed778 aad4799b973afa9e e64ab9a848a9da99 26917052293c838c
  - grid: {preprocess: unit}
    view: null
    keys: 3e9caa72e411e355
  - grid: {preprocess: zscore}
    view: null
    keys: 9f9d76f0d6c99c6f
  search_seeds: 1
  seeds: 5
- label: ZF+MKKM (other-datasets)
  method: zf-mkkm
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {preprocess: none}
    view: null
    keys: c5bd95ae6109f3a7
  - grid: {preprocess: unit}
    view: null
    keys: 95dffe52e34956ad 8085c0010f11cbd4 12d0e6f64df4c775 025a796cd30725af ff8657b1ddfb0eeb
  - grid: {preprocess: zscore}
    view: null
    keys: 2549a9215a058c2a
  search_seeds: 1
  seeds: 5
- label: ZF+MKKM (other-datasets)
  method: zf-mkkm
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {preprocess: none}
    view: null
    keys: '9468597495047570'
  - grid: {preprocess: unit}
    view: null
    keys: 57a8dddc7e93a543 5249552cb36ce461 ab2039492dea0fea 4c8ce7954089096f ea653c0d634628c5
  - grid: {preprocess: zscore}
    view: null
    keys: a6b759301f4352ad
  search_seeds: 1
  seeds: 5
- label: ZF+MKKM (other-datasets)
  method: zf-mkkm
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {preprocess: none}
    view: null
    keys: 7b6709fa18be33f5
  - grid: {preprocess: unit}
    view: null
    keys: 71bcae65ad250b17 5818b67a49fb6c45 608f098c6b555a9b e986ddbe43d0fac7 8a4bee8cd759bdd2
  - grid: {preprocess: zscore}
    view: null
    keys: 8b6fd40a162b7757
  search_seeds: 1
  seeds: 5
- label: ZF+MKKM (other-datasets)
  method: zf-mkkm
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {preprocess: none}
    view: null
    keys: edeea28697245fa7
  - grid: {preprocess: unit}
    view: null
    keys: 850004f8283d674b 4e052ce36c35d962 03911bccbf5daf97 bff83d66d194ce8f 97846d41d3b86ada
  - grid: {preprocess: zscore}
    view: null
    keys: 04b1c0f6b00b57ab
  search_seeds: 1
  seeds: 5
- label: ZF+MKKM (other-datasets)
  method: zf-mkkm
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {preprocess: none}
    view: null
    keys: 47b02361b2421c1b
  - grid: {preprocess: unit}
    view: null
    keys: fcf5a643efd5e934 a259d49fd9e6a8c4 b6a7ccc94ab408a7 50466a6537999eba 5a54e5091f5a0365
  - grid: {preprocess: zscore}
    view: null
    keys: 42124ced1ac9f326
  search_seeds: 1
  seeds: 5
- label: ZF+MKKM (silhouette)
  method: zf-mkkm
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {preprocess: none}
    view: null
    keys: fdcc74378de0210c
  - grid: {preprocess: unit}
    view: null
    keys: 3e9caa72e411e355 6fa9d8cfb3ffe158 f5f9c1020a687da5 e571885465c2acbf f68139aca4a62e4e
  - grid: {preprocess: zscore}
    view: null
    keys: 9f9d76f0d6c99c6f
  search_seeds: 1
  seeds: 5
- label: ZF+MKKM (silhouette)
  method: zf-mkkm
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {preprocess: none}
    view: null
    keys: c5bd95ae6109f3a7 b030d1b57effa642 2851513bbaafd6bb 716923e7f3d17f6e d48318d524f3014a
  - grid: {preprocess: unit}
    view: null
    keys: 95dffe52e34956ad
  - grid: {preprocess: zscore}
    view: null
    keys: 2549a9215a058c2a
  search_seeds: 1
  seeds: 5
- label: ZF+MKKM (silhouette)
  method: zf-mkkm
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {preprocess: none}
    view: null
    keys: '9468597495047570'
  - grid: {preprocess: unit}
    view: null
    keys: 57a8dddc7e93a543
  - grid: {preprocess: zscore}
    view: null
    keys: a6b759301f4352ad f2a417a76a44b304 02377e438a53f1d4 7bce42078775712a da59c87278f7e87b
  search_seeds: 1
  seeds: 5
- label: ZF+MKKM (silhouette)
  method: zf-mkkm
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {preprocess: none}
    view: null
    keys: 7b6709fa18be33f5 f809abc5700709f0 d7d526b29558adb2 f9372dba0c931561 e787f51e8c05cd41
  - grid: {preprocess: unit}
    view: null
    keys: 71bcae65ad250b17
  - grid: {preprocess: zscore}
    view: null
    keys: 8b6fd40a162b7757
  search_seeds: 1
  seeds: 5
- label: ZF+MKKM (silhouette)
  method: zf-mkkm
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {preprocess: none}
    view: null
    keys: edeea28697245fa7
  - grid: {preprocess: unit}
    view: null
    keys: 850004f8283d674b 4e052ce36c35d962 03911bccbf5daf97 bff83d66d194ce8f 97846d41d3b86ada
  - grid: {preprocess: zscore}
    view: null
    keys: 04b1c0f6b00b57ab
  search_seeds: 1
  seeds: 5
- label: ZF+MKKM (silhouette)
  method: zf-mkkm
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {preprocess: none}
    view: null
    keys: 47b02361b2421c1b
  - grid: {preprocess: unit}
    view: null
    keys: fcf5a643efd5e934 a259d49fd9e6a8c4 b6a7ccc94ab408a7 50466a6537999eba 5a54e5091f5a0365
  - grid: {preprocess: zscore}
    view: null
    keys: 42124ced1ac9f326
  search_seeds: 1
  seeds: 5
- label: ZF+MKKM (best)
  method: zf-mkkm
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {preprocess: none}
    view: null
    keys: fdcc74378de0210c
  - grid: {preprocess: unit}
    view: null
    keys: 3e9caa72e411e355 6fa9d8cfb3ffe158 f5f9c1020a687da5 e571885465c2acbf f68139aca4a62e4e
  - grid: {preprocess: zscore}
    view: null
    keys: 9f9d76f0d6c99c6f
  search_seeds: 1
  seeds: 5
- label: ZF+MKKM (best)
  method: zf-mkkm
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {preprocess: none}
    view: null
    keys: c5bd95ae6109f3a7 b030d1b57effa642 2851513bbaafd6bb 716923e7f3d17f6e d48318d524f3014a
  - grid: {preprocess: unit}
    view: null
    keys: 95dffe52e34956ad
  - grid: {preprocess: zscore}
    view: null
    keys: 2549a9215a058c2a
  search_seeds: 1
  seeds: 5
- label: ZF+MKKM (best)
  method: zf-mkkm
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {preprocess: none}
    view: null
    keys: '9468597495047570'
  - grid: {preprocess: unit}
    view: null
    keys: 57a8dddc7e93a543
  - grid: {preprocess: zscore}
    view: null
    keys: a6b759301f4352ad f2a417a76a44b304 02377e438a53f1d4 7bce42078775712a da59c87278f7e87b
  search_seeds: 1
  seeds: 5
- label: ZF+MKKM (best)
  method: zf-mkkm
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {preprocess: none}
    view: null
    keys: 7b6709fa18be33f5 f809abc5700709f0 d7d526b29558adb2 f9372dba0c931561 e787f51e8c05cd41
  - grid: {preprocess: unit}
    view: null
    keys: 71bcae65ad250b17
  - grid: {preprocess: zscore}
    view: null
    keys: 8b6fd40a162b7757
  search_seeds: 1
  seeds: 5
- label: ZF+MKKM (best)
  method: zf-mkkm
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {preprocess: none}
    view: null
    keys: edeea28697245fa7
  - grid: {preprocess: unit}
    view: null
    keys: 850004f8283d674b
  - grid: {preprocess: zscore}
    view: null
    keys: 04b1c0f6b00b57ab 8128c89973accb10 467653088b822f1d 9bc1bcd8b930a075 c1651c7abe15b020
  search_seeds: 1
  seeds: 5
- label: ZF+MKKM (best)
  method: zf-mkkm
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {preprocess: none}
    view: null
    keys: 47b02361b2421c1b 6c5ff143f9206bfe 8fbbd9986ba41187 41b4e25ad6660203 a301b01f9b75bc75
  - grid: {preprocess: unit}
    view: null
    keys: fcf5a643efd5e934
  - grid: {preprocess: zscore}
    view: null
    keys: 42124ced1ac9f326
  search_seeds: 1
  seeds: 5
- label: mf-mkkm
  method: mf-mkkm
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: aeca14f341bf382c 7bfcefdadbcc56bb 9c3dc5370973d8af cbad8d0460c0ae16 10bb8646cf9f8921
- label: mf-mkkm
  method: mf-mkkm
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 42aed8b044923c14 202d3d7ee63bb6db ebdab38a806bbe7f 147fd397fec49b7a ce7cf7c7aea0a2c2
- label: mf-mkkm
  method: mf-mkkm
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 287a6c96d064fa3c 9cfd14a0bf5de8a8 0f4b95cb515d595a 6845b6b1156980de b9981dab010638bb
- label: mf-mkkm
  method: mf-mkkm
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 60501e392b909e59 8e33fc56d9bc7ef2 ed6da81b2edbe52d aad80be2e22ccd33 2de6c9d2ae9a984a
- label: mf-mkkm
  method: mf-mkkm
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6100c862d3cf27d6 da8e2218e7ea203e 4cbdca8df0a3b2a5 9c0fe73ca9f7d350 28d7651791efa0be
- label: mf-mkkm
  method: mf-mkkm
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3ff6cf4e3415ab08 248b98d62fa7cbc2 d5c6e0d12e9b0167 6134417b3023b460 b4c816763c67c1ed
- label: MF+MKKM (other-datasets)
  method: mf-mkkm
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {preprocess: none}
    view: null
    keys: aeca14f341bf382c 7bfcefdadbcc56bb 9c3dc5370973d8af cbad8d0460c0ae16 10bb8646cf9f8921
  - grid: {preprocess: unit}
    view: null
    keys: c486a26e22195c99
  - grid: {preprocess: zscore}
    view: null
    keys: 551b8feb5cefc9df
  search_seeds: 1
  seeds: 5
- label: MF+MKKM (other-datasets)
  method: mf-mkkm
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {preprocess: none}
    view: null
    keys: 42aed8b044923c14
  - grid: {preprocess: unit}
    view: null
    keys: 73abae536ed2c1ff 55df2b46971d98e3 9f765f06a3d1c060 3215f4c5766be5ad 685f674f7694551b
  - grid: {preprocess: zscore}
    view: null
    keys: c7e8d2c9165eed9c
  search_seeds: 1
  seeds: 5
- label: MF+MKKM (other-datasets)
  method: mf-mkkm
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {preprocess: none}
    view: null
    keys: 287a6c96d064fa3c
  - grid: {preprocess: unit}
    view: null
    keys: bb7349d078d9370f 34f0e9068b92a63a d25604a95af8e42f f278e3567eb7f62e 3741568e0e99ef2b
  - grid: {preprocess: zscore}
    view: null
    keys: 8e64c02a466fa3da
  search_seeds: 1
  seeds: 5
- label: MF+MKKM (other-datasets)
  method: mf-mkkm
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {preprocess: none}
    view: null
    keys: 60501e392b909e59
  - grid: {preprocess: unit}
    view: null
    keys: d508da68cbdbbe0e 5e978ac1ed56072c 60e0040353142d97 5c3d3cacf673f79f 62c63aa009b90f98
  - grid: {preprocess: zscore}
    view: null
    keys: 602af4f7179030cc
  search_seeds: 1
  seeds: 5
- label: MF+MKKM (other-datasets)
  method: mf-mkkm
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {preprocess: none}
    view: null
    keys: 6100c862d3cf27d6
  - grid: {preprocess: unit}
    view: null
    keys: f5414bec56eb072e e763fcbde4eeb641 6a4d53db01ca8838 bd2a053121517a33 b8602c84f2e2345f
  - grid: {preprocess: zscore}
    view: null
    keys: 328fbb21b539564b
  search_seeds: 1
  seeds: 5
- label: MF+MKKM (other-datasets)
  method: mf-mkkm
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {preprocess: none}
    view: null
    keys: 3ff6cf4e3415ab08
  - grid: {preprocess: unit}
    view: null
    keys: 63b3827abc0ef7a8 c45b93d88f6d765b 9bac77699af81715 841c74744b702f1b de8104f49ed3b2e7
  - grid: {preprocess: zscore}
    view: null
    keys: dcf38d1fe7ec067a
  search_seeds: 1
  seeds: 5
- label: MF+MKKM (silhouette)
  method: mf-mkkm
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {preprocess: none}
    view: null
    keys: aeca14f341bf382c
  - grid: {preprocess: unit}
    view: null
    keys: c486a26e22195c99 58b62506cab10180 eb49183bdd686ace 8dddf328133a33da 9462075bed25ef19
  - grid: {preprocess: zscore}
    view: null
    keys: 551b8feb5cefc9df
  search_seeds: 1
  seeds: 5
- label: MF+MKKM (silhouette)
  method: mf-mkkm
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {preprocess: none}
    view: null
    keys: 42aed8b044923c14
  - grid: {preprocess: unit}
    view: null
    keys: 73abae536ed2c1ff 55df2b46971d98e3 9f765f06a3d1c060 3215f4c5766be5ad 685f674f7694551b
  - grid: {preprocess: zscore}
    view: null
    keys: c7e8d2c9165eed9c
  search_seeds: 1
  seeds: 5
- label: MF+MKKM (silhouette)
  method: mf-mkkm
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {preprocess: none}
    view: null
    keys: 287a6c96d064fa3c 9cfd14a0bf5de8a8 0f4b95cb515d595a 6845b6b1156980de b9981dab010638bb
  - grid: {preprocess: unit}
    view: null
    keys: bb7349d078d9370f
  - grid: {preprocess: zscore}
    view: null
    keys: 8e64c02a466fa3da
  search_seeds: 1
  seeds: 5
- label: MF+MKKM (silhouette)
  method: mf-mkkm
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {preprocess: none}
    view: null
    keys: 60501e392b909e59 8e33fc56d9bc7ef2 ed6da81b2edbe52d aad80be2e22ccd33 2de6c9d2ae9a984a
  - grid: {preprocess: unit}
    view: null
    keys: d508da68cbdbbe0e
  - grid: {preprocess: zscore}
    view: null
    keys: 602af4f7179030cc
  search_seeds: 1
  seeds: 5
- label: MF+MKKM (silhouette)
  method: mf-mkkm
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {preprocess: none}
    view: null
    keys: 6100c862d3cf27d6
  - grid: {preprocess: unit}
    view: null
    keys: f5414bec56eb072e e763fcbde4eeb641 6a4d53db01ca8838 bd2a053121517a33 b8602c84f2e2345f
  - grid: {preprocess: zscore}
    view: null
    keys: 328fbb21b539564b
  search_seeds: 1
  seeds: 5
- label: MF+MKKM (silhouette)
  method: mf-mkkm
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {preprocess: none}
    view: null
    keys: 3ff6cf4e3415ab08
  - grid: {preprocess: unit}
    view: null
    keys: 63b3827abc0ef7a8 c45b93d88f6d765b 9bac77699af81715 841c74744b702f1b de8104f49ed3b2e7
  - grid: {preprocess: zscore}
    view: null
    keys: dcf38d1fe7ec067a
  search_seeds: 1
  seeds: 5
- label: MF+MKKM (best)
  method: mf-mkkm
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {preprocess: none}
    view: null
    keys: aeca14f341bf382c
  - grid: {preprocess: unit}
    view: null
    keys: c486a26e22195c99 58b62506cab10180 eb49183bdd686ace 8dddf328133a33da 9462075bed25ef19
  - grid: {preprocess: zscore}
    view: null
    keys: 551b8feb5cefc9df
  search_seeds: 1
  seeds: 5
- label: MF+MKKM (best)
  method: mf-mkkm
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {preprocess: none}
    view: null
    keys: 42aed8b044923c14
  - grid: {preprocess: unit}
    view: null
    keys: 73abae536ed2c1ff 55df2b46971d98e3 9f765f06a3d1c060 3215f4c5766be5ad 685f674f7694551b
  - grid: {preprocess: zscore}
    view: null
    keys: c7e8d2c9165eed9c
  search_seeds: 1
  seeds: 5
- label: MF+MKKM (best)
  method: mf-mkkm
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {preprocess: none}
    view: null
    keys: 287a6c96d064fa3c
  - grid: {preprocess: unit}
    view: null
    keys: bb7349d078d9370f 34f0e9068b92a63a d25604a95af8e42f f278e3567eb7f62e 3741568e0e99ef2b
  - grid: {preprocess: zscore}
    view: null
    keys: 8e64c02a466fa3da
  search_seeds: 1
  seeds: 5
- label: MF+MKKM (best)
  method: mf-mkkm
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {preprocess: none}
    view: null
    keys: 60501e392b909e59
  - grid: {preprocess: unit}
    view: null
    keys: d508da68cbdbbe0e 5e978ac1ed56072c 60e0040353142d97 5c3d3cacf673f79f 62c63aa009b90f98
  - grid: {preprocess: zscore}
    view: null
    keys: 602af4f7179030cc
  search_seeds: 1
  seeds: 5
- label: MF+MKKM (best)
  method: mf-mkkm
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {preprocess: none}
    view: null
    keys: 6100c862d3cf27d6
  - grid: {preprocess: unit}
    view: null
    keys: f5414bec56eb072e
  - grid: {preprocess: zscore}
    view: null
    keys: 328fbb21b539564b 45b365d596f394a8 bc5bcc14e337d3d8 3fef2b956e57189f 798fe8456a2e48d0
  search_seeds: 1
  seeds: 5
- label: MF+MKKM (best)
  method: mf-mkkm
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {preprocess: none}
    view: null
    keys: 3ff6cf4e3415ab08 248b98d62fa7cbc2 d5c6e0d12e9b0167 6134417b3023b460 b4c816763c67c1ed
  - grid: {preprocess: unit}
    view: null
    keys: 63b3827abc0ef7a8
  - grid: {preprocess: zscore}
    view: null
    keys: dcf38d1fe7ec067a
  search_seeds: 1
  seeds: 5
- label: knn-mkkm
  method: knn-mkkm
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6bb556b20babbd3a 1776229bd30836d3 7730c2103d2ba6fd 3cf5e2afa9da872c 51c79329d5aab8ac
- label: knn-mkkm
  method: knn-mkkm
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 769f757e9b1c0d69 6d54269c3ba77711 271af1f1bb462f55 076ba515016167dc f527ecbc23864b77
- label: knn-mkkm
  method: knn-mkkm
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 41b636ed18f11018 929698d82e60902c 033579f62b44d067 756acde6519112d1 81a0839f5f753519
- label: knn-mkkm
  method: knn-mkkm
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 64d847fd3f861302 fc1d9940bbe5f451 643d2fbe6e6f0cb2 03eba0f0206e6dc6 0f3745d5651c4118
- label: knn-mkkm
  method: knn-mkkm
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 69ea5f3ca038e465 572506d5819d3e4a 4dce60fdf6ef4785 473a239e0e04bf2a 32ff9fcd6cdff265
- label: knn-mkkm
  method: knn-mkkm
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 4d2b01ce4173cd30 9cd961d6a8b22a53 477b531ff323b038 6c0fcf551cabfefe c084ba3de402522d
- label: KNN+MKKM (other-datasets)
  method: knn-mkkm
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {n_neighbors: 7, preprocess: none}
    view: null
    keys: 6bb556b20babbd3a
  - grid: {n_neighbors: 5, preprocess: none}
    view: null
    keys: 21b5aed625adde11
  - grid: {n_neighbors: 1, preprocess: unit}
    view: null
    keys: 2a2e581d6ef672cf
  - grid: {n_neighbors: 20, preprocess: none}
    view: null
    keys: ba41ed9512e1d15f
  - grid: {n_neighbors: 10, preprocess: zscore}
    view: null
    keys: 1a60b5907977dccf
  - grid: {n_neighbors: 5, preprocess: unit}
    view: null
    keys: 23c6f3ceb984807b
  - grid: {n_neighbors: 1, preprocess: zscore}
    view: null
    keys: 33d05fc719e4e429
  - grid: {n_neighbors: 20, preprocess: unit}
    view: null
    keys: f9754cc9597911eb 372b0c382af2c437 4db6a2857d8db2c3 c2f3e8bcb4f4e5fb fb2f6e1dca605102
  search_seeds: 1
  seeds: 5
- label: KNN+MKKM (other-datasets)
  method: knn-mkkm
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {n_neighbors: 7, preprocess: none}
    view: null
    keys: 769f757e9b1c0d69
  - grid: {n_neighbors: 5, preprocess: none}
    view: null
    keys: 272c2ae17895fc77
  - grid: {n_neighbors: 1, preprocess: unit}
    view: null
    keys: cf65662c671cdf93
  - grid: {n_neighbors: 20, preprocess: none}
    view: null
    keys: ba2e086fd4aa7a61
  - grid: {n_neighbors: 10, preprocess: zscore}
    view: null
    keys: 29bbd232a02852d9
  - grid: {n_neighbors: 5, preprocess: unit}
    view: null
    keys: e50c78e3ca23b9e1
  - grid: {n_neighbors: 1, preprocess: zscore}
    view: null
    keys: e1e31ca769ecfd76
  - grid: {n_neighbors: 20, preprocess: unit}
    view: null
    keys: f5c01b1f748075b2 1a12565e1b30047e 3abeec13430da838 586ae5a9da8b3011 0720c7e1dc5addd7
  search_seeds: 1
  seeds: 5
- label: KNN+MKKM (other-datasets)
  method: knn-mkkm
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {n_neighbors: 7, preprocess: none}
    view: null
    keys: 41b636ed18f11018
  - grid: {n_neighbors: 5, preprocess: none}
    view: null
    keys: 430f4191365b0849
  - grid: {n_neighbors: 1, preprocess: unit}
    view: null
    keys: 937f484a9f385b21
  - grid: {n_neighbors: 20, preprocess: none}
    view: null
    keys: 78847e930ddbc40c
  - grid: {n_neighbors: 10, preprocess: zscore}
    view: null
    keys: b97ad4bc197e5506
  - grid: {n_neighbors: 5, preprocess: unit}
    view: null
    keys: ce97dfc82c447430
  - grid: {n_neighbors: 1, preprocess: zscore}
    view: null
    keys: bbdd4be98196a6f8
  - grid: {n_neighbors: 20, preprocess: unit}
    view: null
    keys: caa45a711ef2ae87 bcd30c58f1afeea5 bffce8a0c0c8e0a4 161e77522b24e3b2 0916565f1ffb2ded
  search_seeds: 1
  seeds: 5
- label: KNN+MKKM (other-datasets)
  method: knn-mkkm
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {n_neighbors: 7, preprocess: none}
    view: null
    keys: 64d847fd3f861302
  - grid: {n_neighbors: 5, preprocess: none}
    view: null
    keys: 674b0bb335ec8e82
  - grid: {n_neighbors: 1, preprocess: unit}
    view: null
    keys: 8bdabd0f16f395f7
  - grid: {n_neighbors: 20, preprocess: none}
    view: null
    keys: f055ee287f0f0ec0
  - grid: {n_neighbors: 10, preprocess: zscore}
    view: null
    keys: f830d3ae27cf1e54
  - grid: {n_neighbors: 5, preprocess: unit}
    view: null
    keys: c66a17cfab2c94b6
  - grid: {n_neighbors: 1, preprocess: zscore}
    view: null
    keys: a938b188bf966334
  - grid: {n_neighbors: 20, preprocess: unit}
    view: null
    keys: 5be1f1b2284b23df 1aacde9708af4a3a 4a759143edb65127 0f96e0951274c949 1a339a402b0fab95
  search_seeds: 1
  seeds: 5
- label: KNN+MKKM (other-datasets)
  method: knn-mkkm
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: KNN+MKKM declares over 10 seconds a fit on 'ccv', too many to tune it
- label: KNN+MKKM (other-datasets)
  method: knn-mkkm
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: KNN+MKKM declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: KNN+MKKM (silhouette)
  method: knn-mkkm
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {n_neighbors: 7, preprocess: none}
    view: null
    keys: 6bb556b20babbd3a
  - grid: {n_neighbors: 5, preprocess: none}
    view: null
    keys: 21b5aed625adde11
  - grid: {n_neighbors: 1, preprocess: unit}
    view: null
    keys: 2a2e581d6ef672cf
  - grid: {n_neighbors: 20, preprocess: none}
    view: null
    keys: ba41ed9512e1d15f
  - grid: {n_neighbors: 10, preprocess: zscore}
    view: null
    keys: 1a60b5907977dccf
  - grid: {n_neighbors: 5, preprocess: unit}
    view: null
    keys: 23c6f3ceb984807b
  - grid: {n_neighbors: 1, preprocess: zscore}
    view: null
    keys: 33d05fc719e4e429
  - grid: {n_neighbors: 20, preprocess: unit}
    view: null
    keys: f9754cc9597911eb 372b0c382af2c437 4db6a2857d8db2c3 c2f3e8bcb4f4e5fb fb2f6e1dca605102
  search_seeds: 1
  seeds: 5
- label: KNN+MKKM (silhouette)
  method: knn-mkkm
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {n_neighbors: 7, preprocess: none}
    view: null
    keys: 769f757e9b1c0d69
  - grid: {n_neighbors: 5, preprocess: none}
    view: null
    keys: 272c2ae17895fc77
  - grid: {n_neighbors: 1, preprocess: unit}
    view: null
    keys: cf65662c671cdf93
  - grid: {n_neighbors: 20, preprocess: none}
    view: null
    keys: ba2e086fd4aa7a61
  - grid: {n_neighbors: 10, preprocess: zscore}
    view: null
    keys: 29bbd232a02852d9
  - grid: {n_neighbors: 5, preprocess: unit}
    view: null
    keys: e50c78e3ca23b9e1
  - grid: {n_neighbors: 1, preprocess: zscore}
    view: null
    keys: e1e31ca769ecfd76
  - grid: {n_neighbors: 20, preprocess: unit}
    view: null
    keys: f5c01b1f748075b2 1a12565e1b30047e 3abeec13430da838 586ae5a9da8b3011 0720c7e1dc5addd7
  search_seeds: 1
  seeds: 5
- label: KNN+MKKM (silhouette)
  method: knn-mkkm
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {n_neighbors: 7, preprocess: none}
    view: null
    keys: 41b636ed18f11018
  - grid: {n_neighbors: 5, preprocess: none}
    view: null
    keys: 430f4191365b0849
  - grid: {n_neighbors: 1, preprocess: unit}
    view: null
    keys: 937f484a9f385b21
  - grid: {n_neighbors: 20, preprocess: none}
    view: null
    keys: 78847e930ddbc40c
  - grid: {n_neighbors: 10, preprocess: zscore}
    view: null
    keys: b97ad4bc197e5506
  - grid: {n_neighbors: 5, preprocess: unit}
    view: null
    keys: ce97dfc82c447430
  - grid: {n_neighbors: 1, preprocess: zscore}
    view: null
    keys: bbdd4be98196a6f8 d4d6f86a9a9eb497 7d77ddab482b65ac 4fbb282a4d404126 8256d5e16f96af08
  - grid: {n_neighbors: 20, preprocess: unit}
    view: null
    keys: caa45a711ef2ae87
  search_seeds: 1
  seeds: 5
- label: KNN+MKKM (silhouette)
  method: knn-mkkm
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {n_neighbors: 7, preprocess: none}
    view: null
    keys: 64d847fd3f861302
  - grid: {n_neighbors: 5, preprocess: none}
    view: null
    keys: 674b0bb335ec8e82
  - grid: {n_neighbors: 1, preprocess: unit}
    view: null
    keys: 8bdabd0f16f395f7 93cdb7161e6e82d1 c0b34135eb0b84ad 60841ffb506e99ce 18e295fdd1b4dc6d
  - grid: {n_neighbors: 20, preprocess: none}
    view: null
    keys: f055ee287f0f0ec0
  - grid: {n_neighbors: 10, preprocess: zscore}
    view: null
    keys: f830d3ae27cf1e54
  - grid: {n_neighbors: 5, preprocess: unit}
    view: null
    keys: c66a17cfab2c94b6
  - grid: {n_neighbors: 1, preprocess: zscore}
    view: null
    keys: a938b188bf966334
  - grid: {n_neighbors: 20, preprocess: unit}
    view: null
    keys: 5be1f1b2284b23df
  search_seeds: 1
  seeds: 5
- label: KNN+MKKM (silhouette)
  method: knn-mkkm
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: KNN+MKKM declares over 10 seconds a fit on 'ccv', too many to tune it
- label: KNN+MKKM (silhouette)
  method: knn-mkkm
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: KNN+MKKM declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: KNN+MKKM (best)
  method: knn-mkkm
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {n_neighbors: 7, preprocess: none}
    view: null
    keys: 6bb556b20babbd3a
  - grid: {n_neighbors: 5, preprocess: none}
    view: null
    keys: 21b5aed625adde11
  - grid: {n_neighbors: 1, preprocess: unit}
    view: null
    keys: 2a2e581d6ef672cf
  - grid: {n_neighbors: 20, preprocess: none}
    view: null
    keys: ba41ed9512e1d15f
  - grid: {n_neighbors: 10, preprocess: zscore}
    view: null
    keys: 1a60b5907977dccf
  - grid: {n_neighbors: 5, preprocess: unit}
    view: null
    keys: 23c6f3ceb984807b ae175603d1a29ba9 dfb7a819ba003176 48518361fb97f153 dc8634bf0eadfcf8
  - grid: {n_neighbors: 1, preprocess: zscore}
    view: null
    keys: 33d05fc719e4e429
  - grid: {n_neighbors: 20, preprocess: unit}
    view: null
    keys: f9754cc9597911eb
  search_seeds: 1
  seeds: 5
- label: KNN+MKKM (best)
  method: knn-mkkm
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {n_neighbors: 7, preprocess: none}
    view: null
    keys: 769f757e9b1c0d69
  - grid: {n_neighbors: 5, preprocess: none}
    view: null
    keys: 272c2ae17895fc77
  - grid: {n_neighbors: 1, preprocess: unit}
    view: null
    keys: cf65662c671cdf93
  - grid: {n_neighbors: 20, preprocess: none}
    view: null
    keys: ba2e086fd4aa7a61
  - grid: {n_neighbors: 10, preprocess: zscore}
    view: null
    keys: 29bbd232a02852d9
  - grid: {n_neighbors: 5, preprocess: unit}
    view: null
    keys: e50c78e3ca23b9e1
  - grid: {n_neighbors: 1, preprocess: zscore}
    view: null
    keys: e1e31ca769ecfd76
  - grid: {n_neighbors: 20, preprocess: unit}
    view: null
    keys: f5c01b1f748075b2 1a12565e1b30047e 3abeec13430da838 586ae5a9da8b3011 0720c7e1dc5addd7
  search_seeds: 1
  seeds: 5
- label: KNN+MKKM (best)
  method: knn-mkkm
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {n_neighbors: 7, preprocess: none}
    view: null
    keys: 41b636ed18f11018
  - grid: {n_neighbors: 5, preprocess: none}
    view: null
    keys: 430f4191365b0849
  - grid: {n_neighbors: 1, preprocess: unit}
    view: null
    keys: 937f484a9f385b21
  - grid: {n_neighbors: 20, preprocess: none}
    view: null
    keys: 78847e930ddbc40c
  - grid: {n_neighbors: 10, preprocess: zscore}
    view: null
    keys: b97ad4bc197e5506
  - grid: {n_neighbors: 5, preprocess: unit}
    view: null
    keys: ce97dfc82c447430
  - grid: {n_neighbors: 1, preprocess: zscore}
    view: null
    keys: bbdd4be98196a6f8
  - grid: {n_neighbors: 20, preprocess: unit}
    view: null
    keys: caa45a711ef2ae87 bcd30c58f1afeea5 bffce8a0c0c8e0a4 161e77522b24e3b2 0916565f1ffb2ded
  search_seeds: 1
  seeds: 5
- label: KNN+MKKM (best)
  method: knn-mkkm
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {n_neighbors: 7, preprocess: none}
    view: null
    keys: 64d847fd3f861302
  - grid: {n_neighbors: 5, preprocess: none}
    view: null
    keys: 674b0bb335ec8e82
  - grid: {n_neighbors: 1, preprocess: unit}
    view: null
    keys: 8bdabd0f16f395f7
  - grid: {n_neighbors: 20, preprocess: none}
    view: null
    keys: f055ee287f0f0ec0
  - grid: {n_neighbors: 10, preprocess: zscore}
    view: null
    keys: f830d3ae27cf1e54
  - grid: {n_neighbors: 5, preprocess: unit}
    view: null
    keys: c66a17cfab2c94b6
  - grid: {n_neighbors: 1, preprocess: zscore}
    view: null
    keys: a938b188bf966334
  - grid: {n_neighbors: 20, preprocess: unit}
    view: null
    keys: 5be1f1b2284b23df 1aacde9708af4a3a 4a759143edb65127 0f96e0951274c949 1a339a402b0fab95
  search_seeds: 1
  seeds: 5
- label: KNN+MKKM (best)
  method: knn-mkkm
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: KNN+MKKM declares over 10 seconds a fit on 'ccv', too many to tune it
- label: KNN+MKKM (best)
  method: knn-mkkm
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: KNN+MKKM declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: af-mkkm
  method: af-mkkm
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e445a54bc1360fad b779beb142459542 9f5165431838a1ee 54b8db703f4b4b7e fb53dc0bc5d773f6
- label: af-mkkm
  method: af-mkkm
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: cf14516f0c996045 7aae1231efe1432e 1058c82218bc3bb9 30e47d755a51cd9e 2f9aca672d58052f
- label: af-mkkm
  method: af-mkkm
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 34c1748e098b13ed ae1ebcfe130149cb 6f1054794d7c7e60 000459f202498882 1330204634cb9157
- label: af-mkkm
  method: af-mkkm
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: d375fd7b390ebcab 5f4ac8bbb590639c 172497b6753a26bd 720ba884b3f26948 01c3bae76ba0b40d
- label: af-mkkm
  method: af-mkkm
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 58187c5b91e0c365 4f1812ab8f92c6c7 33ab16ff6bd190e2 a42e262273497b1b ce5160f0b0ea3bb7
- label: af-mkkm
  method: af-mkkm
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2b921729a87c35df 2f9aa512a8c3cd73 0e82089cb63a7fe5 d4af121fe9c977f1 501751387e29226d
- label: AF+MKKM (other-datasets)
  method: af-mkkm
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {delta: 0.001, preprocess: none}
    view: null
    keys: e445a54bc1360fad
  - grid: {delta: 0.0001, preprocess: none}
    view: null
    keys: cddcf752ddd69e0a df0dd5695c3f7ae3 f114581bb9fce44a 95aca55cc3420d9c 388bcea8aafe7bb0
  - grid: {delta: 1.0e-06, preprocess: unit}
    view: null
    keys: 9f2a20d174edf972
  - grid: {delta: 1.0, preprocess: none}
    view: null
    keys: 3ea755694ad5d06f
  - grid: {delta: 0.01, preprocess: zscore}
    view: null
    keys: 69b81d6d82d0cc3b
  - grid: {delta: 0.0001, preprocess: unit}
    view: null
    keys: 228932ec500993e7
  - grid: {delta: 1.0e-06, preprocess: zscore}
    view: null
    keys: 133a91281c711d09
  - grid: {delta: 1.0, preprocess: unit}
    view: null
    keys: 838540bbc40e30a4
  search_seeds: 1
  seeds: 5
- label: AF+MKKM (other-datasets)
  method: af-mkkm
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {delta: 0.001, preprocess: none}
    view: null
    keys: cf14516f0c996045
  - grid: {delta: 0.0001, preprocess: none}
    view: null
    keys: 2212a543d11eabbb
  - grid: {delta: 1.0e-06, preprocess: unit}
    view: null
    keys: 5a65c0277933c5e9 4d0bf1b88c493902 058efb80272696a6 313b1515f8518a9f f03bca2637e7d910
  - grid: {delta: 1.0, preprocess: none}
    view: null
    keys: 2b29d5d19db4cef3
  - grid: {delta: 0.01, preprocess: zscore}
    view: null
    keys: 45633f9dda7f4c4f
  - grid: {delta: 0.0001, preprocess: unit}
    view: null
    keys: 4ebca3d3754a6cbf
  - grid: {delta: 1.0e-06, preprocess: zscore}
    view: null
    keys: 1603b4375bfa4415
  - grid: {delta: 1.0, preprocess: unit}
    view: null
    keys: d224473a45c1da36
  search_seeds: 1
  seeds: 5
- label: AF+MKKM (other-datasets)
  method: af-mkkm
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {delta: 0.001, preprocess: none}
    view: null
    keys: 34c1748e098b13ed
  - grid: {delta: 0.0001, preprocess: none}
    view: null
    keys: 0b5633bf81c3505e
  - grid: {delta: 1.0e-06, preprocess: unit}
    view: null
    keys: 47a549faa5fe195a
  - grid: {delta: 1.0, preprocess: none}
    view: null
    keys: 9a75ef2c8cc3fb2c
  - grid: {delta: 0.01, preprocess: zscore}
    view: null
    keys: 70b7fecb90a9d6e2
  - grid: {delta: 0.0001, preprocess: unit}
    view: null
    keys: 47dd5f8f3c64b0d1 d149777835c440af 121db1a2fe9a38fe b026d103d64eae4f 97b41a72f1938394
  - grid: {delta: 1.0e-06, preprocess: zscore}
    view: null
    keys: c150debba2ea62a3
  - grid: {delta: 1.0, preprocess: unit}
    view: null
    keys: 88a5046c90a9bbc6
  search_seeds: 1
  seeds: 5
- label: AF+MKKM (other-datasets)
  method: af-mkkm
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {delta: 0.001, preprocess: none}
    view: null
    keys: d375fd7b390ebcab
  - grid: {delta: 0.0001, preprocess: none}
    view: null
    keys: 6692a1ee9203601a
  - grid: {delta: 1.0e-06, preprocess: unit}
    view: null
    keys: bc4ac833b2a84cdf fd963a801e0124bf 408e00dcbd38cb94 b24517926cf96a4c db3188204bec414e
  - grid: {delta: 1.0, preprocess: none}
    view: null
    keys: 9770acee64234f66
  - grid: {delta: 0.01, preprocess: zscore}
    view: null
    keys: 9f02d67505e79d2a
  - grid: {delta: 0.0001, preprocess: unit}
    view: null
    keys: 0825537be894fe1a
  - grid: {delta: 1.0e-06, preprocess: zscore}
    view: null
    keys: 27ff145554038370
  - grid: {delta: 1.0, preprocess: unit}
    view: null
    keys: bbe8be6dc33230e6
  search_seeds: 1
  seeds: 5
- label: AF+MKKM (other-datasets)
  method: af-mkkm
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {delta: 0.001, preprocess: none}
    view: null
    keys: 58187c5b91e0c365
  - grid: {delta: 0.0001, preprocess: none}
    view: null
    keys: 065ca8fabaa893c5
  - grid: {delta: 1.0e-06, preprocess: unit}
    view: null
    keys: 572949b94b4cba5b 7a0ee6c50511b1a3 07ad814eda2c14d4 dd7232008d7482cc 240ecb4e3d0eb247
  - grid: {delta: 1.0, preprocess: none}
    view: null
    keys: 4d489945caf78c74
  - grid: {delta: 0.01, preprocess: zscore}
    view: null
    keys: 62afd686f7911493
  - grid: {delta: 0.0001, preprocess: unit}
    view: null
    keys: 0750494f1372e8f3
  - grid: {delta: 1.0e-06, preprocess: zscore}
    view: null
    keys: e02fb61d83662c6e
  - grid: {delta: 1.0, preprocess: unit}
    view: null
    keys: bec38e16a60b20e2
  search_seeds: 1
  seeds: 5
- label: AF+MKKM (other-datasets)
  method: af-mkkm
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {delta: 0.001, preprocess: none}
    view: null
    keys: 2b921729a87c35df
  - grid: {delta: 0.0001, preprocess: none}
    view: null
    keys: 3980d671323ce3c4
  - grid: {delta: 1.0e-06, preprocess: unit}
    view: null
    keys: 86c6e7ad59e8e81b a2ea5b8f93f57e32 c825f273d2c6a781 15c097848faf7bdd b8b1d4961c6ab87b
  - grid: {delta: 1.0, preprocess: none}
    view: null
    keys: 232f2b62b05b4ddc
  - grid: {delta: 0.01, preprocess: zscore}
    view: null
    keys: 7fdcd8b3e15bbd3a
  - grid: {delta: 0.0001, preprocess: unit}
    view: null
    keys: b7bdbfd97a6850de
  - grid: {delta: 1.0e-06, preprocess: zscore}
    view: null
    keys: 9f247b667427900f
  - grid: {delta: 1.0, preprocess: unit}
    view: null
    keys: 3f094a6bfb55ccf3
  search_seeds: 1
  seeds: 5
- label: AF+MKKM (silhouette)
  method: af-mkkm
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {delta: 0.001, preprocess: none}
    view: null
    keys: e445a54bc1360fad
  - grid: {delta: 0.0001, preprocess: none}
    view: null
    keys: cddcf752ddd69e0a
  - grid: {delta: 1.0e-06, preprocess: unit}
    view: null
    keys: 9f2a20d174edf972
  - grid: {delta: 1.0, preprocess: none}
    view: null
    keys: 3ea755694ad5d06f
  - grid: {delta: 0.01, preprocess: zscore}
    view: null
    keys: 69b81d6d82d0cc3b
  - grid: {delta: 0.0001, preprocess: unit}
    view: null
    keys: 228932ec500993e7 638e488a99118c1b 0b3d995680e26192 ac1f62eb6273d915 a7d5d8c2b027c90c
  - grid: {delta: 1.0e-06, preprocess: zscore}
    view: null
    keys: 133a91281c711d09
  - grid: {delta: 1.0, preprocess: unit}
    view: null
    keys: 838540bbc40e30a4
  search_seeds: 1
  seeds: 5
- label: AF+MKKM (silhouette)
  method: af-mkkm
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {delta: 0.001, preprocess: none}
    view: null
    keys: cf14516f0c996045
  - grid: {delta: 0.0001, preprocess: none}
    view: null
    keys: 2212a543d11eabbb
  - grid: {delta: 1.0e-06, preprocess: unit}
    view: null
    keys: 5a65c0277933c5e9
  - grid: {delta: 1.0, preprocess: none}
    view: null
    keys: 2b29d5d19db4cef3
  - grid: {delta: 0.01, preprocess: zscore}
    view: null
    keys: 45633f9dda7f4c4f
  - grid: {delta: 0.0001, preprocess: unit}
    view: null
    keys: 4ebca3d3754a6cbf
  - grid: {delta: 1.0e-06, preprocess: zscore}
    view: null
    keys: 1603b4375bfa4415 e5b2408f252a3c74 9ecd2f2f6bde6dbd 36456fce82b95577 de81a2bd2737531c
  - grid: {delta: 1.0, preprocess: unit}
    view: null
    keys: d224473a45c1da36
  search_seeds: 1
  seeds: 5
- label: AF+MKKM (silhouette)
  method: af-mkkm
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {delta: 0.001, preprocess: none}
    view: null
    keys: 34c1748e098b13ed
  - grid: {delta: 0.0001, preprocess: none}
    view: null
    keys: 0b5633bf81c3505e
  - grid: {delta: 1.0e-06, preprocess: unit}
    view: null
    keys: 47a549faa5fe195a
  - grid: {delta: 1.0, preprocess: none}
    view: null
    keys: 9a75ef2c8cc3fb2c 5e6e599f351f78ec 9f7d89ff21e13571 3c559913d5e458dd f22e2bcd4dc09dcb
  - grid: {delta: 0.01, preprocess: zscore}
    view: null
    keys: 70b7fecb90a9d6e2
  - grid: {delta: 0.0001, preprocess: unit}
    view: null
    keys: 47dd5f8f3c64b0d1
  - grid: {delta: 1.0e-06, preprocess: zscore}
    view: null
    keys: c150debba2ea62a3
  - grid: {delta: 1.0, preprocess: unit}
    view: null
    keys: 88a5046c90a9bbc6
  search_seeds: 1
  seeds: 5
- label: AF+MKKM (silhouette)
  method: af-mkkm
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {delta: 0.001, preprocess: none}
    view: null
    keys: d375fd7b390ebcab
  - grid: {delta: 0.0001, preprocess: none}
    view: null
    keys: 6692a1ee9203601a
  - grid: {delta: 1.0e-06, preprocess: unit}
    view: null
    keys: bc4ac833b2a84cdf
  - grid: {delta: 1.0, preprocess: none}
    view: null
    keys: 9770acee64234f66
  - grid: {delta: 0.01, preprocess: zscore}
    view: null
    keys: 9f02d67505e79d2a 4caf289a625b9ac6 1296850c5620b203 a64594f33700bcfe 9b152192be065ba8
  - grid: {delta: 0.0001, preprocess: unit}
    view: null
    keys: 0825537be894fe1a
  - grid: {delta: 1.0e-06, preprocess: zscore}
    view: null
    keys: 27ff145554038370
  - grid: {delta: 1.0, preprocess: unit}
    view: null
    keys: bbe8be6dc33230e6
  search_seeds: 1
  seeds: 5
- label: AF+MKKM (silhouette)
  method: af-mkkm
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {delta: 0.001, preprocess: none}
    view: null
    keys: 58187c5b91e0c365 4f1812ab8f92c6c7 33ab16ff6bd190e2 a42e262273497b1b ce5160f0b0ea3bb7
  - grid: {delta: 0.0001, preprocess: none}
    view: null
    keys: 065ca8fabaa893c5
  - grid: {delta: 1.0e-06, preprocess: unit}
    view: null
    keys: 572949b94b4cba5b
  - grid: {delta: 1.0, preprocess: none}
    view: null
    keys: 4d489945caf78c74
  - grid: {delta: 0.01, preprocess: zscore}
    view: null
    keys: 62afd686f7911493
  - grid: {delta: 0.0001, preprocess: unit}
    view: null
    keys: 0750494f1372e8f3
  - grid: {delta: 1.0e-06, preprocess: zscore}
    view: null
    keys: e02fb61d83662c6e
  - grid: {delta: 1.0, preprocess: unit}
    view: null
    keys: bec38e16a60b20e2
  search_seeds: 1
  seeds: 5
- label: AF+MKKM (silhouette)
  method: af-mkkm
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {delta: 0.001, preprocess: none}
    view: null
    keys: 2b921729a87c35df
  - grid: {delta: 0.0001, preprocess: none}
    view: null
    keys: 3980d671323ce3c4 0f3fe92c17e01e7d 25a149c0fdf10082 a2433b5972c3475b 7f4c3c36a02a9224
  - grid: {delta: 1.0e-06, preprocess: unit}
    view: null
    keys: 86c6e7ad59e8e81b
  - grid: {delta: 1.0, preprocess: none}
    view: null
    keys: 232f2b62b05b4ddc
  - grid: {delta: 0.01, preprocess: zscore}
    view: null
    keys: 7fdcd8b3e15bbd3a
  - grid: {delta: 0.0001, preprocess: unit}
    view: null
    keys: b7bdbfd97a6850de
  - grid: {delta: 1.0e-06, preprocess: zscore}
    view: null
    keys: 9f247b667427900f
  - grid: {delta: 1.0, preprocess: unit}
    view: null
    keys: 3f094a6bfb55ccf3
  search_seeds: 1
  seeds: 5
- label: AF+MKKM (best)
  method: af-mkkm
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001, preprocess: none}
    view: null
    keys: e445a54bc1360fad
  - grid: {delta: 0.0001, preprocess: none}
    view: null
    keys: cddcf752ddd69e0a
  - grid: {delta: 1.0e-06, preprocess: unit}
    view: null
    keys: 9f2a20d174edf972
  - grid: {delta: 1.0, preprocess: none}
    view: null
    keys: 3ea755694ad5d06f
  - grid: {delta: 0.01, preprocess: zscore}
    view: null
    keys: 69b81d6d82d0cc3b
  - grid: {delta: 0.0001, preprocess: unit}
    view: null
    keys: 228932ec500993e7 638e488a99118c1b 0b3d995680e26192 ac1f62eb6273d915 a7d5d8c2b027c90c
  - grid: {delta: 1.0e-06, preprocess: zscore}
    view: null
    keys: 133a91281c711d09
  - grid: {delta: 1.0, preprocess: unit}
    view: null
    keys: 838540bbc40e30a4
  search_seeds: 1
  seeds: 5
- label: AF+MKKM (best)
  method: af-mkkm
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001, preprocess: none}
    view: null
    keys: cf14516f0c996045
  - grid: {delta: 0.0001, preprocess: none}
    view: null
    keys: 2212a543d11eabbb
  - grid: {delta: 1.0e-06, preprocess: unit}
    view: null
    keys: 5a65c0277933c5e9
  - grid: {delta: 1.0, preprocess: none}
    view: null
    keys: 2b29d5d19db4cef3 68ad26ff91784983 d665802ad35c7893 4f96eec5e475fead a1b7981471443f94
  - grid: {delta: 0.01, preprocess: zscore}
    view: null
    keys: 45633f9dda7f4c4f
  - grid: {delta: 0.0001, preprocess: unit}
    view: null
    keys: 4ebca3d3754a6cbf
  - grid: {delta: 1.0e-06, preprocess: zscore}
    view: null
    keys: 1603b4375bfa4415
  - grid: {delta: 1.0, preprocess: unit}
    view: null
    keys: d224473a45c1da36
  search_seeds: 1
  seeds: 5
- label: AF+MKKM (best)
  method: af-mkkm
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001, preprocess: none}
    view: null
    keys: 34c1748e098b13ed
  - grid: {delta: 0.0001, preprocess: none}
    view: null
    keys: 0b5633bf81c3505e
  - grid: {delta: 1.0e-06, preprocess: unit}
    view: null
    keys: 47a549faa5fe195a
  - grid: {delta: 1.0, preprocess: none}
    view: null
    keys: 9a75ef2c8cc3fb2c
  - grid: {delta: 0.01, preprocess: zscore}
    view: null
    keys: 70b7fecb90a9d6e2
  - grid: {delta: 0.0001, preprocess: unit}
    view: null
    keys: 47dd5f8f3c64b0d1
  - grid: {delta: 1.0e-06, preprocess: zscore}
    view: null
    keys: c150debba2ea62a3 33b698be50d11b8e a307e1dc2568de1a 29991da1e7c1b2c6 b3c395723fe0429d
  - grid: {delta: 1.0, preprocess: unit}
    view: null
    keys: 88a5046c90a9bbc6
  search_seeds: 1
  seeds: 5
- label: AF+MKKM (best)
  method: af-mkkm
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001, preprocess: none}
    view: null
    keys: d375fd7b390ebcab
  - grid: {delta: 0.0001, preprocess: none}
    view: null
    keys: 6692a1ee9203601a 9783000ee107fb53 c9eb91dff1abb855 3829c27b57330ad7 4b25ff85ab869809
  - grid: {delta: 1.0e-06, preprocess: unit}
    view: null
    keys: bc4ac833b2a84cdf
  - grid: {delta: 1.0, preprocess: none}
    view: null
    keys: 9770acee64234f66
  - grid: {delta: 0.01, preprocess: zscore}
    view: null
    keys: 9f02d67505e79d2a
  - grid: {delta: 0.0001, preprocess: unit}
    view: null
    keys: 0825537be894fe1a
  - grid: {delta: 1.0e-06, preprocess: zscore}
    view: null
    keys: 27ff145554038370
  - grid: {delta: 1.0, preprocess: unit}
    view: null
    keys: bbe8be6dc33230e6
  search_seeds: 1
  seeds: 5
- label: AF+MKKM (best)
  method: af-mkkm
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001, preprocess: none}
    view: null
    keys: 58187c5b91e0c365
  - grid: {delta: 0.0001, preprocess: none}
    view: null
    keys: 065ca8fabaa893c5
  - grid: {delta: 1.0e-06, preprocess: unit}
    view: null
    keys: 572949b94b4cba5b
  - grid: {delta: 1.0, preprocess: none}
    view: null
    keys: 4d489945caf78c74
  - grid: {delta: 0.01, preprocess: zscore}
    view: null
    keys: 62afd686f7911493
  - grid: {delta: 0.0001, preprocess: unit}
    view: null
    keys: 0750494f1372e8f3
  - grid: {delta: 1.0e-06, preprocess: zscore}
    view: null
    keys: e02fb61d83662c6e 1a3b9e1c01154839 1c23b8a31c55a069 d2d0aafa8c43696f c401944a1a669a21
  - grid: {delta: 1.0, preprocess: unit}
    view: null
    keys: bec38e16a60b20e2
  search_seeds: 1
  seeds: 5
- label: AF+MKKM (best)
  method: af-mkkm
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001, preprocess: none}
    view: null
    keys: 2b921729a87c35df
  - grid: {delta: 0.0001, preprocess: none}
    view: null
    keys: 3980d671323ce3c4
  - grid: {delta: 1.0e-06, preprocess: unit}
    view: null
    keys: 86c6e7ad59e8e81b
  - grid: {delta: 1.0, preprocess: none}
    view: null
    keys: 232f2b62b05b4ddc
  - grid: {delta: 0.01, preprocess: zscore}
    view: null
    keys: 7fdcd8b3e15bbd3a 62bff629f29df94b 932bf009e01f2188 0f5457257d99086b 9f788cf9eca05c5f
  - grid: {delta: 0.0001, preprocess: unit}
    view: null
    keys: b7bdbfd97a6850de
  - grid: {delta: 1.0e-06, preprocess: zscore}
    view: null
    keys: 9f247b667427900f
  - grid: {delta: 1.0, preprocess: unit}
    view: null
    keys: 3f094a6bfb55ccf3
  search_seeds: 1
  seeds: 5
- label: mkkm-ik
  method: mkkm-ik
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 453e8871f794594e 47ef502784b2d6c5 91276d057d65a51d b77bf54efbd8fc33 e9e6bdd4e78d36bf
- label: mkkm-ik
  method: mkkm-ik
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 31ed0a02916e5a44 0f9c0521a3fa56ea 5dddcf89579839c1 7be07d826306208e 97e4e355f0dc4d5a
- label: mkkm-ik
  method: mkkm-ik
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8bc36af9aac9ecc7 a108017236de1ea5 171be04b6c91f1f4 cd3b4ec7b94b8c57 30f9cc090c50ce6a
- label: mkkm-ik
  method: mkkm-ik
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: efcb6014863df638 f5f9327e483aaa9e fcbf75bd8d01fff6 54de63cfc0973eb1 001158fc0e78c04b
- label: mkkm-ik
  method: mkkm-ik
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 17fca62a118f7f51 a18b6b3ab5b32ea4 b8a3573f59178b51 2ce7ade63eed1c06 506a654bc725ac54
- label: mkkm-ik
  method: mkkm-ik
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a92c86cce4f319fe 7a33030a22f707d8 7fe022d8f643bc86 871dbe9ec55927cd 104b1a519def43cd
- label: MKKM-IK (other-datasets)
  method: mkkm-ik
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {delta: 0.001, fill: zero, preprocess: none}
    view: null
    keys: 453e8871f794594e
  - grid: {delta: 0.001, fill: knn, preprocess: none}
    view: null
    keys: e802fcf36ab66b3f 27b3da32afbe3c07 d70df3c1bd435e40 af9b1b3c91cf8b2a f0da6163cbbd08da
  - grid: {delta: 0.0001, fill: zero, preprocess: unit}
    view: null
    keys: fddaef552777ef84
  - grid: {delta: 0.1, fill: mean, preprocess: none}
    view: null
    keys: 49cb78d1821a8b3c
  - grid: {delta: 0.1, fill: knn, preprocess: zscore}
    view: null
    keys: 03698b798c2e82f9
  - grid: {delta: 0.01, fill: zero, preprocess: none}
    view: null
    keys: 761fa9cddc4217eb
  - grid: {delta: 0.001, fill: mean, preprocess: zscore}
    view: null
    keys: e08275cae53c9395
  - grid: {delta: 0.0001, fill: knn, preprocess: unit}
    view: null
    keys: 6bf5cef905a355f6
  search_seeds: 1
  seeds: 5
- label: MKKM-IK (other-datasets)
  method: mkkm-ik
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {delta: 0.001, fill: zero, preprocess: none}
    view: null
    keys: 31ed0a02916e5a44
  - grid: {delta: 0.001, fill: knn, preprocess: none}
    view: null
    keys: cf3a9ce04ea88902
  - grid: {delta: 0.0001, fill: zero, preprocess: unit}
    view: null
    keys: 64d8ee1bfa52a9ae
  - grid: {delta: 0.1, fill: mean, preprocess: none}
    view: null
    keys: 63c3fe7dc898f333
  - grid: {delta: 0.1, fill: knn, preprocess: zscore}
    view: null
    keys: 8efde3e02415e909
  - grid: {delta: 0.01, fill: zero, preprocess: none}
    view: null
    keys: 89b66f5236a30aa0
  - grid: {delta: 0.001, fill: mean, preprocess: zscore}
    view: null
    keys: 3817f8299d5070fa
  - grid: {delta: 0.0001, fill: knn, preprocess: unit}
    view: null
    keys: e0aef74cd584831a 71d3ad5b6e347fb8 d183af69a524c3fd beeee4d469ff60b9 1a085cd0cee2ad06
  search_seeds: 1
  seeds: 5
- label: MKKM-IK (other-datasets)
  method: mkkm-ik
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {delta: 0.001, fill: zero, preprocess: none}
    view: null
    keys: 8bc36af9aac9ecc7
  - grid: {delta: 0.001, fill: knn, preprocess: none}
    view: null
    keys: f494735eae673f60
  - grid: {delta: 0.0001, fill: zero, preprocess: unit}
    view: null
    keys: 18e676ad727da416
  - grid: {delta: 0.1, fill: mean, preprocess: none}
    view: null
    keys: d39da853636e2577
  - grid: {delta: 0.1, fill: knn, preprocess: zscore}
    view: null
    keys: fc72868b972f1efe
  - grid: {delta: 0.01, fill: zero, preprocess: none}
    view: null
    keys: a05839a4bae8e3a7
  - grid: {delta: 0.001, fill: mean, preprocess: zscore}
    view: null
    keys: e77751c5d6ded299
  - grid: {delta: 0.0001, fill: knn, preprocess: unit}
    view: null
    keys: 148af7734b2d707c 576c5796617a0c2a c2d70abbab48a9a4 4dd5ffc4405e225a e430f74c3ad92f59
  search_seeds: 1
  seeds: 5
- label: MKKM-IK (other-datasets)
  method: mkkm-ik
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {delta: 0.001, fill: zero, preprocess: none}
    view: null
    keys: efcb6014863df638
  - grid: {delta: 0.001, fill: knn, preprocess: none}
    view: null
    keys: af3d9ceb36819b45
  - grid: {delta: 0.0001, fill: zero, preprocess: unit}
    view: null
    keys: 3334e37358da54fc
  - grid: {delta: 0.1, fill: mean, preprocess: none}
    view: null
    keys: f71d687e23de2797
  - grid: {delta: 0.1, fill: knn, preprocess: zscore}
    view: null
    keys: 95e71a8b84bf8df0
  - grid: {delta: 0.01, fill: zero, preprocess: none}
    view: null
    keys: dc9ca4e0e0e993f4
  - grid: {delta: 0.001, fill: mean, preprocess: zscore}
    view: null
    keys: 380fdcacf34f0773
  - grid: {delta: 0.0001, fill: knn, preprocess: unit}
    view: null
    keys: 448c63fc234ae08d a8d291704bb1485b 0629c01196948308 6335365eb788a979 3e492dc6eed7521d
  search_seeds: 1
  seeds: 5
- label: MKKM-IK (other-datasets)
  method: mkkm-ik
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: MKKM-IK declares over 10 seconds a fit on 'ccv', too many to tune it
- label: MKKM-IK (other-datasets)
  method: mkkm-ik
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: MKKM-IK declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: MKKM-IK (silhouette)
  method: mkkm-ik
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {delta: 0.001, fill: zero, preprocess: none}
    view: null
    keys: 453e8871f794594e
  - grid: {delta: 0.001, fill: knn, preprocess: none}
    view: null
    keys: e802fcf36ab66b3f
  - grid: {delta: 0.0001, fill: zero, preprocess: unit}
    view: null
    keys: fddaef552777ef84 93e03643e51b0e24 f54d81b5fd9ea469 dc5b2ee02b6696ea 9a555d500ad02360
  - grid: {delta: 0.1, fill: mean, preprocess: none}
    view: null
    keys: 49cb78d1821a8b3c
  - grid: {delta: 0.1, fill: knn, preprocess: zscore}
    view: null
    keys: 03698b798c2e82f9
  - grid: {delta: 0.01, fill: zero, preprocess: none}
    view: null
    keys: 761fa9cddc4217eb
  - grid: {delta: 0.001, fill: mean, preprocess: zscore}
    view: null
    keys: e08275cae53c9395
  - grid: {delta: 0.0001, fill: knn, preprocess: unit}
    view: null
    keys: 6bf5cef905a355f6
  search_seeds: 1
  seeds: 5
- label: MKKM-IK (silhouette)
  method: mkkm-ik
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {delta: 0.001, fill: zero, preprocess: none}
    view: null
    keys: 31ed0a02916e5a44
  - grid: {delta: 0.001, fill: knn, preprocess: none}
    view: null
    keys: cf3a9ce04ea88902
  - grid: {delta: 0.0001, fill: zero, preprocess: unit}
    view: null
    keys: 64d8ee1bfa52a9ae
  - grid: {delta: 0.1, fill: mean, preprocess: none}
    view: null
    keys: 63c3fe7dc898f333
  - grid: {delta: 0.1, fill: knn, preprocess: zscore}
    view: null
    keys: 8efde3e02415e909 911ba8bb472a6512 b707373eb6b3a974 2932774286023cb2 4f3754fdcd96cbc7
  - grid: {delta: 0.01, fill: zero, preprocess: none}
    view: null
    keys: 89b66f5236a30aa0
  - grid: {delta: 0.001, fill: mean, preprocess: zscore}
    view: null
    keys: 3817f8299d5070fa
  - grid: {delta: 0.0001, fill: knn, preprocess: unit}
    view: null
    keys: e0aef74cd584831a
  search_seeds: 1
  seeds: 5
- label: MKKM-IK (silhouette)
  method: mkkm-ik
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {delta: 0.001, fill: zero, preprocess: none}
    view: null
    keys: 8bc36af9aac9ecc7
  - grid: {delta: 0.001, fill: knn, preprocess: none}
    view: null
    keys: f494735eae673f60
  - grid: {delta: 0.0001, fill: zero, preprocess: unit}
    view: null
    keys: 18e676ad727da416 15277564faf1ef92 60b1579a488702dc d1775b49a03337d8 5c3b8e1c2b253dcb
  - grid: {delta: 0.1, fill: mean, preprocess: none}
    view: null
    keys: d39da853636e2577
  - grid: {delta: 0.1, fill: knn, preprocess: zscore}
    view: null
    keys: fc72868b972f1efe
  - grid: {delta: 0.01, fill: zero, preprocess: none}
    view: null
    keys: a05839a4bae8e3a7
  - grid: {delta: 0.001, fill: mean, preprocess: zscore}
    view: null
    keys: e77751c5d6ded299
  - grid: {delta: 0.0001, fill: knn, preprocess: unit}
    view: null
    keys: 148af7734b2d707c
  search_seeds: 1
  seeds: 5
- label: MKKM-IK (silhouette)
  method: mkkm-ik
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {delta: 0.001, fill: zero, preprocess: none}
    view: null
    keys: efcb6014863df638
  - grid: {delta: 0.001, fill: knn, preprocess: none}
    view: null
    keys: af3d9ceb36819b45
  - grid: {delta: 0.0001, fill: zero, preprocess: unit}
    view: null
    keys: 3334e37358da54fc
  - grid: {delta: 0.1, fill: mean, preprocess: none}
    view: null
    keys: f71d687e23de2797
  - grid: {delta: 0.1, fill: knn, preprocess: zscore}
    view: null
    keys: 95e71a8b84bf8df0 ceddca4901890b47 f950a0ee44a9fe92 5b0c94842ca3d14f faedb695c3c71fe7
  - grid: {delta: 0.01, fill: zero, preprocess: none}
    view: null
    keys: dc9ca4e0e0e993f4
  - grid: {delta: 0.001, fill: mean, preprocess: zscore}
    view: null
    keys: 380fdcacf34f0773
  - grid: {delta: 0.0001, fill: knn, preprocess: unit}
    view: null
    keys: 448c63fc234ae08d
  search_seeds: 1
  seeds: 5
- label: MKKM-IK (silhouette)
  method: mkkm-ik
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: MKKM-IK declares over 10 seconds a fit on 'ccv', too many to tune it
- label: MKKM-IK (silhouette)
  method: mkkm-ik
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: MKKM-IK declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: MKKM-IK (best)
  method: mkkm-ik
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001, fill: zero, preprocess: none}
    view: null
    keys: 453e8871f794594e
  - grid: {delta: 0.001, fill: knn, preprocess: none}
    view: null
    keys: e802fcf36ab66b3f
  - grid: {delta: 0.0001, fill: zero, preprocess: unit}
    view: null
    keys: fddaef552777ef84 93e03643e51b0e24 f54d81b5fd9ea469 dc5b2ee02b6696ea 9a555d500ad02360
  - grid: {delta: 0.1, fill: mean, preprocess: none}
    view: null
    keys: 49cb78d1821a8b3c
  - grid: {delta: 0.1, fill: knn, preprocess: zscore}
    view: null
    keys: 03698b798c2e82f9
  - grid: {delta: 0.01, fill: zero, preprocess: none}
    view: null
    keys: 761fa9cddc4217eb
  - grid: {delta: 0.001, fill: mean, preprocess: zscore}
    view: null
    keys: e08275cae53c9395
  - grid: {delta: 0.0001, fill: knn, preprocess: unit}
    view: null
    keys: 6bf5cef905a355f6
  search_seeds: 1
  seeds: 5
- label: MKKM-IK (best)
  method: mkkm-ik
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001, fill: zero, preprocess: none}
    view: null
    keys: 31ed0a02916e5a44
  - grid: {delta: 0.001, fill: knn, preprocess: none}
    view: null
    keys: cf3a9ce04ea88902
  - grid: {delta: 0.0001, fill: zero, preprocess: unit}
    view: null
    keys: 64d8ee1bfa52a9ae
  - grid: {delta: 0.1, fill: mean, preprocess: none}
    view: null
    keys: 63c3fe7dc898f333 2f2aa7153af9ce3d f689e84c312d8912 b520d050760472fb ed906e9a6cd2ecde
  - grid: {delta: 0.1, fill: knn, preprocess: zscore}
    view: null
    keys: 8efde3e02415e909
  - grid: {delta: 0.01, fill: zero, preprocess: none}
    view: null
    keys: 89b66f5236a30aa0
  - grid: {delta: 0.001, fill: mean, preprocess: zscore}
    view: null
    keys: 3817f8299d5070fa
  - grid: {delta: 0.0001, fill: knn, preprocess: unit}
    view: null
    keys: e0aef74cd584831a
  search_seeds: 1
  seeds: 5
- label: MKKM-IK (best)
  method: mkkm-ik
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001, fill: zero, preprocess: none}
    view: null
    keys: 8bc36af9aac9ecc7
  - grid: {delta: 0.001, fill: knn, preprocess: none}
    view: null
    keys: f494735eae673f60 7fe49c5fa67e4786 acf043338585a0bd f6bb1df7f902010d 29629a7d5c40b979
  - grid: {delta: 0.0001, fill: zero, preprocess: unit}
    view: null
    keys: 18e676ad727da416
  - grid: {delta: 0.1, fill: mean, preprocess: none}
    view: null
    keys: d39da853636e2577
  - grid: {delta: 0.1, fill: knn, preprocess: zscore}
    view: null
    keys: fc72868b972f1efe
  - grid: {delta: 0.01, fill: zero, preprocess: none}
    view: null
    keys: a05839a4bae8e3a7
  - grid: {delta: 0.001, fill: mean, preprocess: zscore}
    view: null
    keys: e77751c5d6ded299
  - grid: {delta: 0.0001, fill: knn, preprocess: unit}
    view: null
    keys: 148af7734b2d707c
  search_seeds: 1
  seeds: 5
- label: MKKM-IK (best)
  method: mkkm-ik
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {delta: 0.001, fill: zero, preprocess: none}
    view: null
    keys: efcb6014863df638
  - grid: {delta: 0.001, fill: knn, preprocess: none}
    view: null
    keys: af3d9ceb36819b45
  - grid: {delta: 0.0001, fill: zero, preprocess: unit}
    view: null
    keys: 3334e37358da54fc
  - grid: {delta: 0.1, fill: mean, preprocess: none}
    view: null
    keys: f71d687e23de2797
  - grid: {delta: 0.1, fill: knn, preprocess: zscore}
    view: null
    keys: 95e71a8b84bf8df0
  - grid: {delta: 0.01, fill: zero, preprocess: none}
    view: null
    keys: dc9ca4e0e0e993f4 90b8dca465e119c2 baa0f39e41c7195c 542555e586bc3a46 00d798594d662ab0
  - grid: {delta: 0.001, fill: mean, preprocess: zscore}
    view: null
    keys: 380fdcacf34f0773
  - grid: {delta: 0.0001, fill: knn, preprocess: unit}
    view: null
    keys: 448c63fc234ae08d
  search_seeds: 1
  seeds: 5
- label: MKKM-IK (best)
  method: mkkm-ik
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: MKKM-IK declares over 10 seconds a fit on 'ccv', too many to tune it
- label: MKKM-IK (best)
  method: mkkm-ik
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: MKKM-IK declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: mvkc
  method: mvkc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: MVKC declares over 60 seconds a fit on 'bdgp-2view'
- label: mvkc
  method: mvkc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: MVKC declares over 60 seconds a fit on 'wikipedia'
- label: mvkc
  method: mvkc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: MVKC declares over 60 seconds a fit on 'scene-15'
- label: mvkc
  method: mvkc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: MVKC declares over 60 seconds a fit on 'mnist-usps'
- label: mvkc
  method: mvkc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: MVKC declares over 60 seconds a fit on 'ccv'
- label: mvkc
  method: mvkc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: MVKC declares over 60 seconds a fit on 'hdigit'
- label: MVKC (other-datasets)
  method: mvkc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: MVKC declares over 10 seconds a fit on 'bdgp-2view', too many to tune it
- label: MVKC (other-datasets)
  method: mvkc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: MVKC declares over 10 seconds a fit on 'wikipedia', too many to tune it
- label: MVKC (other-datasets)
  method: mvkc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: MVKC declares over 10 seconds a fit on 'scene-15', too many to tune it
- label: MVKC (other-datasets)
  method: mvkc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: MVKC declares over 10 seconds a fit on 'mnist-usps', too many to tune it
- label: MVKC (other-datasets)
  method: mvkc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: MVKC declares over 10 seconds a fit on 'ccv', too many to tune it
- label: MVKC (other-datasets)
  method: mvkc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: MVKC declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: MVKC (silhouette)
  method: mvkc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: MVKC declares over 10 seconds a fit on 'bdgp-2view', too many to tune it
- label: MVKC (silhouette)
  method: mvkc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: MVKC declares over 10 seconds a fit on 'wikipedia', too many to tune it
- label: MVKC (silhouette)
  method: mvkc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: MVKC declares over 10 seconds a fit on 'scene-15', too many to tune it
- label: MVKC (silhouette)
  method: mvkc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: MVKC declares over 10 seconds a fit on 'mnist-usps', too many to tune it
- label: MVKC (silhouette)
  method: mvkc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: MVKC declares over 10 seconds a fit on 'ccv', too many to tune it
- label: MVKC (silhouette)
  method: mvkc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: MVKC declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: MVKC (best)
  method: mvkc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: MVKC declares over 10 seconds a fit on 'bdgp-2view', too many to tune it
- label: MVKC (best)
  method: mvkc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: MVKC declares over 10 seconds a fit on 'wikipedia', too many to tune it
- label: MVKC (best)
  method: mvkc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: MVKC declares over 10 seconds a fit on 'scene-15', too many to tune it
- label: MVKC (best)
  method: mvkc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: MVKC declares over 10 seconds a fit on 'mnist-usps', too many to tune it
- label: MVKC (best)
  method: mvkc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: MVKC declares over 10 seconds a fit on 'ccv', too many to tune it
- label: MVKC (best)
  method: mvkc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: MVKC declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: tumk-elm
  method: tumk-elm
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3e35728fbce367a3 21c0800452798dee e23b8980ab81bc40 d51a265a0b2a3104 f522ca6727a6013d
- label: tumk-elm
  method: tumk-elm
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 4f5503c8ccfa17c0 e82cc1d3f1dfd8dd 56fe79d17d03222d 174b8ec5ed21f839 6773433610a0f81f
- label: tumk-elm
  method: tumk-elm
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 23cb2612ab5a2c34 7fa5516056a63175 f2c6c35dcf4c02c1 537163ff151b202e c29a8acb74710860
- label: tumk-elm
  method: tumk-elm
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8e7debdc16f82be5 348f93ac1bedff11 4bdb5f1e97ada58f 43956469e4a2ef81 1a81a025b369861e
- label: tumk-elm
  method: tumk-elm
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f03d12838cd60b5f 45f5682b6548a5ce 3773d4551195afe6 71ff373b66f444b9 f284c522fc68315a
- label: tumk-elm
  method: tumk-elm
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 580f66b38383b6a3 2e06da92d84be109 20bb088c1136db13 5f72f78aad292628 e3c9b5b5fa4f4c82
- label: TUMK-ELM (other-datasets)
  method: tumk-elm
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {C: 1.0, fill: zero, preprocess: none}
    view: null
    keys: 3e35728fbce367a3
  - grid: {C: 0.01, fill: knn, preprocess: none}
    view: null
    keys: 898c4788f5c395dd
  - grid: {C: 0.0001, fill: zero, preprocess: unit}
    view: null
    keys: 50912f99055f37d3
  - grid: {C: 10000.0, fill: mean, preprocess: none}
    view: null
    keys: a34c438ee8d7903e
  - grid: {C: 100.0, fill: knn, preprocess: zscore}
    view: null
    keys: d1365f73ff4c91fa
  - grid: {C: 1.0, fill: mean, preprocess: zscore}
    view: null
    keys: 999318337a98cb16
  - grid: {C: 0.01, fill: knn, preprocess: unit}
    view: null
    keys: bcc1c00962310edf 5dc5df0ea9cc8e17 a3479da90fe11432 0e44b8bfaf14ddd9 daeb4fb538995f27
  - grid: {C: 0.0001, fill: zero, preprocess: zscore}
    view: null
    keys: 8478477999f883f5
  search_seeds: 1
  seeds: 5
- label: TUMK-ELM (other-datasets)
  method: tumk-elm
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {C: 1.0, fill: zero, preprocess: none}
    view: null
    keys: 4f5503c8ccfa17c0
  - grid: {C: 0.01, fill: knn, preprocess: none}
    view: null
    keys: cec4ae7beea72f6c
  - grid: {C: 0.0001, fill: zero, preprocess: unit}
    view: null
    keys: 6f417c37c5dce53d
  - grid: {C: 10000.0, fill: mean, preprocess: none}
    view: null
    keys: 62830a500c1d424e
  - grid: {C: 100.0, fill: knn, preprocess: zscore}
    view: null
    keys: 123edfb24c6164c2
  - grid: {C: 1.0, fill: mean, preprocess: zscore}
    view: null
    keys: c6113f2094efabf8
  - grid: {C: 0.01, fill: knn, preprocess: unit}
    view: null
    keys: 5dc327719f58dc0f 50525b6425d7fa12 64f2694aa8caa8ad 1541cf520990accf 1502742887ea4edd
  - grid: {C: 0.0001, fill: zero, preprocess: zscore}
    view: null
    keys: 1f4089eaeffb1686
  search_seeds: 1
  seeds: 5
- label: TUMK-ELM (other-datasets)
  method: tumk-elm
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {C: 1.0, fill: zero, preprocess: none}
    view: null
    keys: 23cb2612ab5a2c34
  - grid: {C: 0.01, fill: knn, preprocess: none}
    view: null
    keys: 126f701129ba36aa
  - grid: {C: 0.0001, fill: zero, preprocess: unit}
    view: null
    keys: 588314d96b409bb2
  - grid: {C: 10000.0, fill: mean, preprocess: none}
    view: null
    keys: 9288917250a5328a
  - grid: {C: 100.0, fill: knn, preprocess: zscore}
    view: null
    keys: cd8b34bfeb139f3b
  - grid: {C: 1.0, fill: mean, preprocess: zscore}
    view: null
    keys: 364c6585a93224b4
  - grid: {C: 0.01, fill: knn, preprocess: unit}
    view: null
    keys: 59a1410751d364e3 f987c12bb7871dcd 7e1bdddcf02c057d 266efd8b77145e87 1ed355fd565ebc29
  - grid: {C: 0.0001, fill: zero, preprocess: zscore}
    view: null
    keys: a17cf1373700ff18
  search_seeds: 1
  seeds: 5
- label: TUMK-ELM (other-datasets)
  method: tumk-elm
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {C: 1.0, fill: zero, preprocess: none}
    view: null
    keys: 8e7debdc16f82be5
  - grid: {C: 0.01, fill: knn, preprocess: none}
    view: null
    keys: 58b4ed7b78b7c60d
  - grid: {C: 0.0001, fill: zero, preprocess: unit}
    view: null
    keys: 904dfad50a54c038
  - grid: {C: 10000.0, fill: mean, preprocess: none}
    view: null
    keys: ba05ccec90608c4c
  - grid: {C: 100.0, fill: knn, preprocess: zscore}
    view: null
    keys: 0aaac94c48c689b8
  - grid: {C: 1.0, fill: mean, preprocess: zscore}
    view: null
    keys: 79d52e60d374d8ce
  - grid: {C: 0.01, fill: knn, preprocess: unit}
    view: null
    keys: bcde1da146819a1c 344ce07ab0ed6bf9 4094c3d0ad3ce030 333ed0ffee8f107b ec3a128a9d64e155
  - grid: {C: 0.0001, fill: zero, preprocess: zscore}
    view: null
    keys: 5476ce2c48ca1ad2
  search_seeds: 1
  seeds: 5
- label: TUMK-ELM (other-datasets)
  method: tumk-elm
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: TUMK-ELM declares over 10 seconds a fit on 'ccv', too many to tune it
- label: TUMK-ELM (other-datasets)
  method: tumk-elm
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: TUMK-ELM declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: TUMK-ELM (silhouette)
  method: tumk-elm
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {C: 1.0, fill: zero, preprocess: none}
    view: null
    keys: 3e35728fbce367a3
  - grid: {C: 0.01, fill: knn, preprocess: none}
    view: null
    keys: 898c4788f5c395dd
  - grid: {C: 0.0001, fill: zero, preprocess: unit}
    view: null
    keys: 50912f99055f37d3 4303dc235f9c8439 f8ef9db9d501f9fa d60b1c98a5f5387e c4df6e055c747a87
  - grid: {C: 10000.0, fill: mean, preprocess: none}
    view: null
    keys: a34c438ee8d7903e
  - grid: {C: 100.0, fill: knn, preprocess: zscore}
    view: null
    keys: d1365f73ff4c91fa
  - grid: {C: 1.0, fill: mean, preprocess: zscore}
    view: null
    keys: 999318337a98cb16
  - grid: {C: 0.01, fill: knn, preprocess: unit}
    view: null
    keys: bcc1c00962310edf
  - grid: {C: 0.0001, fill: zero, preprocess: zscore}
    view: null
    keys: 8478477999f883f5
  search_seeds: 1
  seeds: 5
- label: TUMK-ELM (silhouette)
  method: tumk-elm
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {C: 1.0, fill: zero, preprocess: none}
    view: null
    keys: 4f5503c8ccfa17c0
  - grid: {C: 0.01, fill: knn, preprocess: none}
    view: null
    keys: cec4ae7beea72f6c
  - grid: {C: 0.0001, fill: zero, preprocess: unit}
    view: null
    keys: 6f417c37c5dce53d
  - grid: {C: 10000.0, fill: mean, preprocess: none}
    view: null
    keys: 62830a500c1d424e
  - grid: {C: 100.0, fill: knn, preprocess: zscore}
    view: null
    keys: 123edfb24c6164c2
  - grid: {C: 1.0, fill: mean, preprocess: zscore}
    view: null
    keys: c6113f2094efabf8
  - grid: {C: 0.01, fill: knn, preprocess: unit}
    view: null
    keys: 5dc327719f58dc0f
  - grid: {C: 0.0001, fill: zero, preprocess: zscore}
    view: null
    keys: 1f4089eaeffb1686 523da268721fa0df 9ac30f3131df088e a45b399a52cf5121 4ae84b6364bb74e9
  search_seeds: 1
  seeds: 5
- label: TUMK-ELM (silhouette)
  method: tumk-elm
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {C: 1.0, fill: zero, preprocess: none}
    view: null
    keys: 23cb2612ab5a2c34
  - grid: {C: 0.01, fill: knn, preprocess: none}
    view: null
    keys: 126f701129ba36aa
  - grid: {C: 0.0001, fill: zero, preprocess: unit}
    view: null
    keys: 588314d96b409bb2
  - grid: {C: 10000.0, fill: mean, preprocess: none}
    view: null
    keys: 9288917250a5328a
  - grid: {C: 100.0, fill: knn, preprocess: zscore}
    view: null
    keys: cd8b34bfeb139f3b
  - grid: {C: 1.0, fill: mean, preprocess: zscore}
    view: null
    keys: 364c6585a93224b4 8d3d70fe277265fc c395d5bd82d6a99a 6072a7e719cec18b 1248c17a7a683f63
  - grid: {C: 0.01, fill: knn, preprocess: unit}
    view: null
    keys: 59a1410751d364e3
  - grid: {C: 0.0001, fill: zero, preprocess: zscore}
    view: null
    keys: a17cf1373700ff18
  search_seeds: 1
  seeds: 5
- label: TUMK-ELM (silhouette)
  method: tumk-elm
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {C: 1.0, fill: zero, preprocess: none}
    view: null
    keys: 8e7debdc16f82be5
  - grid: {C: 0.01, fill: knn, preprocess: none}
    view: null
    keys: 58b4ed7b78b7c60d 4550144e92e8a1cc dea8c81679c60590 2d22cd6b66a33558 e1deb8da164fea64
  - grid: {C: 0.0001, fill: zero, preprocess: unit}
    view: null
    keys: 904dfad50a54c038
  - grid: {C: 10000.0, fill: mean, preprocess: none}
    view: null
    keys: ba05ccec90608c4c
  - grid: {C: 100.0, fill: knn, preprocess: zscore}
    view: null
    keys: 0aaac94c48c689b8
  - grid: {C: 1.0, fill: mean, preprocess: zscore}
    view: null
    keys: 79d52e60d374d8ce
  - grid: {C: 0.01, fill: knn, preprocess: unit}
    view: null
    keys: bcde1da146819a1c
  - grid: {C: 0.0001, fill: zero, preprocess: zscore}
    view: null
    keys: 5476ce2c48ca1ad2
  search_seeds: 1
  seeds: 5
- label: TUMK-ELM (silhouette)
  method: tumk-elm
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: TUMK-ELM declares over 10 seconds a fit on 'ccv', too many to tune it
- label: TUMK-ELM (silhouette)
  method: tumk-elm
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: TUMK-ELM declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: TUMK-ELM (best)
  method: tumk-elm
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {C: 1.0, fill: zero, preprocess: none}
    view: null
    keys: 3e35728fbce367a3
  - grid: {C: 0.01, fill: knn, preprocess: none}
    view: null
    keys: 898c4788f5c395dd
  - grid: {C: 0.0001, fill: zero, preprocess: unit}
    view: null
    keys: 50912f99055f37d3 4303dc235f9c8439 f8ef9db9d501f9fa d60b1c98a5f5387e c4df6e055c747a87
  - grid: {C: 10000.0, fill: mean, preprocess: none}
    view: null
    keys: a34c438ee8d7903e
  - grid: {C: 100.0, fill: knn, preprocess: zscore}
    view: null
    keys: d1365f73ff4c91fa
  - grid: {C: 1.0, fill: mean, preprocess: zscore}
    view: null
    keys: 999318337a98cb16
  - grid: {C: 0.01, fill: knn, preprocess: unit}
    view: null
    keys: bcc1c00962310edf
  - grid: {C: 0.0001, fill: zero, preprocess: zscore}
    view: null
    keys: 8478477999f883f5
  search_seeds: 1
  seeds: 5
- label: TUMK-ELM (best)
  method: tumk-elm
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {C: 1.0, fill: zero, preprocess: none}
    view: null
    keys: 4f5503c8ccfa17c0
  - grid: {C: 0.01, fill: knn, preprocess: none}
    view: null
    keys: cec4ae7beea72f6c
  - grid: {C: 0.0001, fill: zero, preprocess: unit}
    view: null
    keys: 6f417c37c5dce53d
  - grid: {C: 10000.0, fill: mean, preprocess: none}
    view: null
    keys: 62830a500c1d424e
  - grid: {C: 100.0, fill: knn, preprocess: zscore}
    view: null
    keys: 123edfb24c6164c2
  - grid: {C: 1.0, fill: mean, preprocess: zscore}
    view: null
    keys: c6113f2094efabf8
  - grid: {C: 0.01, fill: knn, preprocess: unit}
    view: null
    keys: 5dc327719f58dc0f 50525b6425d7fa12 64f2694aa8caa8ad 1541cf520990accf 1502742887ea4edd
  - grid: {C: 0.0001, fill: zero, preprocess: zscore}
    view: null
    keys: 1f4089eaeffb1686
  search_seeds: 1
  seeds: 5
- label: TUMK-ELM (best)
  method: tumk-elm
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {C: 1.0, fill: zero, preprocess: none}
    view: null
    keys: 23cb2612ab5a2c34
  - grid: {C: 0.01, fill: knn, preprocess: none}
    view: null
    keys: 126f701129ba36aa
  - grid: {C: 0.0001, fill: zero, preprocess: unit}
    view: null
    keys: 588314d96b409bb2
  - grid: {C: 10000.0, fill: mean, preprocess: none}
    view: null
    keys: 9288917250a5328a
  - grid: {C: 100.0, fill: knn, preprocess: zscore}
    view: null
    keys: cd8b34bfeb139f3b
  - grid: {C: 1.0, fill: mean, preprocess: zscore}
    view: null
    keys: 364c6585a93224b4 8d3d70fe277265fc c395d5bd82d6a99a 6072a7e719cec18b 1248c17a7a683f63
  - grid: {C: 0.01, fill: knn, preprocess: unit}
    view: null
    keys: 59a1410751d364e3
  - grid: {C: 0.0001, fill: zero, preprocess: zscore}
    view: null
    keys: a17cf1373700ff18
  search_seeds: 1
  seeds: 5
- label: TUMK-ELM (best)
  method: tumk-elm
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {C: 1.0, fill: zero, preprocess: none}
    view: null
    keys: 8e7debdc16f82be5
  - grid: {C: 0.01, fill: knn, preprocess: none}
    view: null
    keys: 58b4ed7b78b7c60d
  - grid: {C: 0.0001, fill: zero, preprocess: unit}
    view: null
    keys: 904dfad50a54c038
  - grid: {C: 10000.0, fill: mean, preprocess: none}
    view: null
    keys: ba05ccec90608c4c
  - grid: {C: 100.0, fill: knn, preprocess: zscore}
    view: null
    keys: 0aaac94c48c689b8
  - grid: {C: 1.0, fill: mean, preprocess: zscore}
    view: null
    keys: 79d52e60d374d8ce
  - grid: {C: 0.01, fill: knn, preprocess: unit}
    view: null
    keys: bcde1da146819a1c 344ce07ab0ed6bf9 4094c3d0ad3ce030 333ed0ffee8f107b ec3a128a9d64e155
  - grid: {C: 0.0001, fill: zero, preprocess: zscore}
    view: null
    keys: 5476ce2c48ca1ad2
  search_seeds: 1
  seeds: 5
- label: TUMK-ELM (best)
  method: tumk-elm
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: TUMK-ELM declares over 10 seconds a fit on 'ccv', too many to tune it
- label: TUMK-ELM (best)
  method: tumk-elm
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: TUMK-ELM declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: amkc
  method: amkc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c7598c8c512b3154 137f2d1661209920 750ecb6baaa21f23 06500aca38f3022f 269f072516d158f8
- label: amkc
  method: amkc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3e9e01ded9ddb657 662bbeedf789a486 80759e28d4683548 499e5ae58f606b7e 7ce0976e244fea68
- label: amkc
  method: amkc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e6364ffdd78d89b9 11616e215c8028c0 33e986f2439d8286 3ee2111f49428457 0308eb432f6c6904
- label: amkc
  method: amkc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0f6c4efac0f618da 115cf91feca74f37 463e08af0d1059e9 b86b5f5c756bb2aa d8ddb4ca24228f12
- label: amkc
  method: amkc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 86564881a3905629 34416fa6d1fae62b ad2925c6af21a4ce 6216734e5b91fc83 35c85cbce3d97d50
- label: amkc
  method: amkc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 4438dcca041033d1 3b69589db84a2c28 3ef6d0b2e4ad46d0 f039d4b3f36e41a9 726ba6bde82cdc07
- label: AMKC (other-datasets)
  method: amkc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {C: 1.0, delta: 0.001, preprocess: none}
    view: null
    keys: c7598c8c512b3154
  - grid: {C: 0.01, delta: 0.0001, preprocess: none}
    view: null
    keys: a24b62f7f8369795 952fedd9dfd44a90 00845c32f3e23e47 3f7ad4d3108b11ad 298ec5e28bf6d5cc
  - grid: {C: 0.0001, delta: 0.1, preprocess: unit}
    view: null
    keys: 7f301aa8b97614a6
  - grid: {C: 10000.0, delta: 0.01, preprocess: none}
    view: null
    keys: 2a5a3e52021a1890
  - grid: {C: 100.0, delta: 0.0001, preprocess: zscore}
    view: null
    keys: 9edb660ea08fa1d2
  - grid: {C: 1.0, delta: 0.1, preprocess: none}
    view: null
    keys: d760edab7c1a1d7d
  - grid: {C: 1.0, delta: 0.01, preprocess: zscore}
    view: null
    keys: f1e46062cce8e8c2
  - grid: {C: 0.01, delta: 0.0001, preprocess: unit}
    view: null
    keys: 202530d9cfef10d7
  search_seeds: 1
  seeds: 5
- label: AMKC (other-datasets)
  method: amkc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {C: 1.0, delta: 0.001, preprocess: none}
    view: null
    keys: 3e9e01ded9ddb657
  - grid: {C: 0.01, delta: 0.0001, preprocess: none}
    view: null
    keys: 3a9022fa188b92b1 329d7c6405360e37 b23cd10ff5bba0c3 38ac0e9fe780213a 6e9072228bd7c11c
  - grid: {C: 0.0001, delta: 0.1, preprocess: unit}
    view: null
    keys: cf2f45a48a281455
  - grid: {C: 10000.0, delta: 0.01, preprocess: none}
    view: null
    keys: 9bf5d81e3ebbf092
  - grid: {C: 100.0, delta: 0.0001, preprocess: zscore}
    view: null
    keys: 018bba597d2aca1b
  - grid: {C: 1.0, delta: 0.1, preprocess: none}
    view: null
    keys: 93e0d69e6b556fc8
  - grid: {C: 1.0, delta: 0.01, preprocess: zscore}
    view: null
    keys: 01e8b6f87b12aed2
  - grid: {C: 0.01, delta: 0.0001, preprocess: unit}
    view: null
    keys: 14009bf8874b65a3
  search_seeds: 1
  seeds: 5
- label: AMKC (other-datasets)
  method: amkc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {C: 1.0, delta: 0.001, preprocess: none}
    view: null
    keys: e6364ffdd78d89b9
  - grid: {C: 0.01, delta: 0.0001, preprocess: none}
    view: null
    keys: 07ad93fbd6625595 b23642984269b814 dd95912f3353738b d61024809cbc67d8 65a83acadb1eef2c
  - grid: {C: 0.0001, delta: 0.1, preprocess: unit}
    view: null
    keys: f327a7bed808b204
  - grid: {C: 10000.0, delta: 0.01, preprocess: none}
    view: null
    keys: de0410fcc8284dcc
  - grid: {C: 100.0, delta: 0.0001, preprocess: zscore}
    view: null
    keys: e41c0bb2aa5680fa
  - grid: {C: 1.0, delta: 0.1, preprocess: none}
    view: null
    keys: 23a5bd2e6ab0a83c
  - grid: {C: 1.0, delta: 0.01, preprocess: zscore}
    view: null
    keys: 93dc89cffdd27689
  - grid: {C: 0.01, delta: 0.0001, preprocess: unit}
    view: null
    keys: 4a1eee839f508866
  search_seeds: 1
  seeds: 5
- label: AMKC (other-datasets)
  method: amkc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {C: 1.0, delta: 0.001, preprocess: none}
    view: null
    keys: 0f6c4efac0f618da 115cf91feca74f37 463e08af0d1059e9 b86b5f5c756bb2aa d8ddb4ca24228f12
  - grid: {C: 0.01, delta: 0.0001, preprocess: none}
    view: null
    keys: 0dcb3b228aeee785
  - grid: {C: 0.0001, delta: 0.1, preprocess: unit}
    view: null
    keys: 1e111edba697f8fd
  - grid: {C: 10000.0, delta: 0.01, preprocess: none}
    view: null
    keys: c1c90f7e947ba3de
  - grid: {C: 100.0, delta: 0.0001, preprocess: zscore}
    view: null
    keys: d621d7c34f527b46
  - grid: {C: 1.0, delta: 0.1, preprocess: none}
    view: null
    keys: a6c495d75301ced7
  - grid: {C: 1.0, delta: 0.01, preprocess: zscore}
    view: null
    keys: 74ed3458cf70b62e
  - grid: {C: 0.01, delta: 0.0001, preprocess: unit}
    view: null
    keys: 461cf5094523c3a4
  search_seeds: 1
  seeds: 5
- label: AMKC (other-datasets)
  method: amkc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: AMKC declares over 10 seconds a fit on 'ccv', too many to tune it
- label: AMKC (other-datasets)
  method: amkc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: AMKC declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: AMKC (silhouette)
  method: amkc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {C: 1.0, delta: 0.001, preprocess: none}
    view: null
    keys: c7598c8c512b3154
  - grid: {C: 0.01, delta: 0.0001, preprocess: none}
    view: null
    keys: a24b62f7f8369795
  - grid: {C: 0.0001, delta: 0.1, preprocess: unit}
    view: null
    keys: 7f301aa8b97614a6 f8c3ef2208980348 19065a1d59f44d2c bb94fa0f37e07b19 4daf2fb17b8c6b43
  - grid: {C: 10000.0, delta: 0.01, preprocess: none}
    view: null
    keys: 2a5a3e52021a1890
  - grid: {C: 100.0, delta: 0.0001, preprocess: zscore}
    view: null
    keys: 9edb660ea08fa1d2
  - grid: {C: 1.0, delta: 0.1, preprocess: none}
    view: null
    keys: d760edab7c1a1d7d
  - grid: {C: 1.0, delta: 0.01, preprocess: zscore}
    view: null
    keys: f1e46062cce8e8c2
  - grid: {C: 0.01, delta: 0.0001, preprocess: unit}
    view: null
    keys: 202530d9cfef10d7
  search_seeds: 1
  seeds: 5
- label: AMKC (silhouette)
  method: amkc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {C: 1.0, delta: 0.001, preprocess: none}
    view: null
    keys: 3e9e01ded9ddb657
  - grid: {C: 0.01, delta: 0.0001, preprocess: none}
    view: null
    keys: 3a9022fa188b92b1
  - grid: {C: 0.0001, delta: 0.1, preprocess: unit}
    view: null
    keys: cf2f45a48a281455
  - grid: {C: 10000.0, delta: 0.01, preprocess: none}
    view: null
    keys: 9bf5d81e3ebbf092
  - grid: {C: 100.0, delta: 0.0001, preprocess: zscore}
    view: null
    keys: 018bba597d2aca1b
  - grid: {C: 1.0, delta: 0.1, preprocess: none}
    view: null
    keys: 93e0d69e6b556fc8 4b74c3649031816d be3831f8919ec9fa a226e25a7895dcc9 79128496312130ca
  - grid: {C: 1.0, delta: 0.01, preprocess: zscore}
    view: null
    keys: 01e8b6f87b12aed2
  - grid: {C: 0.01, delta: 0.0001, preprocess: unit}
    view: null
    keys: 14009bf8874b65a3
  search_seeds: 1
  seeds: 5
- label: AMKC (silhouette)
  method: amkc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {C: 1.0, delta: 0.001, preprocess: none}
    view: null
    keys: e6364ffdd78d89b9
  - grid: {C: 0.01, delta: 0.0001, preprocess: none}
    view: null
    keys: 07ad93fbd6625595
  - grid: {C: 0.0001, delta: 0.1, preprocess: unit}
    view: null
    keys: f327a7bed808b204
  - grid: {C: 10000.0, delta: 0.01, preprocess: none}
    view: null
    keys: de0410fcc8284dcc
  - grid: {C: 100.0, delta: 0.0001, preprocess: zscore}
    view: null
    keys: e41c0bb2aa5680fa
  - grid: {C: 1.0, delta: 0.1, preprocess: none}
    view: null
    keys: 23a5bd2e6ab0a83c
  - grid: {C: 1.0, delta: 0.01, preprocess: zscore}
    view: null
    keys: 93dc89cffdd27689 a07596785547d4c7 4aea05a1dec57265 abaa010f8afff4e1 3d8a675422fb7355
  - grid: {C: 0.01, delta: 0.0001, preprocess: unit}
    view: null
    keys: 4a1eee839f508866
  search_seeds: 1
  seeds: 5
- label: AMKC (silhouette)
  method: amkc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {C: 1.0, delta: 0.001, preprocess: none}
    view: null
    keys: 0f6c4efac0f618da
  - grid: {C: 0.01, delta: 0.0001, preprocess: none}
    view: null
    keys: 0dcb3b228aeee785
  - grid: {C: 0.0001, delta: 0.1, preprocess: unit}
    view: null
    keys: 1e111edba697f8fd
  - grid: {C: 10000.0, delta: 0.01, preprocess: none}
    view: null
    keys: c1c90f7e947ba3de
  - grid: {C: 100.0, delta: 0.0001, preprocess: zscore}
    view: null
    keys: d621d7c34f527b46
  - grid: {C: 1.0, delta: 0.1, preprocess: none}
    view: null
    keys: a6c495d75301ced7 d1241d9c76afe665 d27e9a53c1a14b4b d0e48469b50bea82 5405ce41060dc954
  - grid: {C: 1.0, delta: 0.01, preprocess: zscore}
    view: null
    keys: 74ed3458cf70b62e
  - grid: {C: 0.01, delta: 0.0001, preprocess: unit}
    view: null
    keys: 461cf5094523c3a4
  search_seeds: 1
  seeds: 5
- label: AMKC (silhouette)
  method: amkc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: AMKC declares over 10 seconds a fit on 'ccv', too many to tune it
- label: AMKC (silhouette)
  method: amkc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: AMKC declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: AMKC (best)
  method: amkc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {C: 1.0, delta: 0.001, preprocess: none}
    view: null
    keys: c7598c8c512b3154
  - grid: {C: 0.01, delta: 0.0001, preprocess: none}
    view: null
    keys: a24b62f7f8369795
  - grid: {C: 0.0001, delta: 0.1, preprocess: unit}
    view: null
    keys: 7f301aa8b97614a6 f8c3ef2208980348 19065a1d59f44d2c bb94fa0f37e07b19 4daf2fb17b8c6b43
  - grid: {C: 10000.0, delta: 0.01, preprocess: none}
    view: null
    keys: 2a5a3e52021a1890
  - grid: {C: 100.0, delta: 0.0001, preprocess: zscore}
    view: null
    keys: 9edb660ea08fa1d2
  - grid: {C: 1.0, delta: 0.1, preprocess: none}
    view: null
    keys: d760edab7c1a1d7d
  - grid: {C: 1.0, delta: 0.01, preprocess: zscore}
    view: null
    keys: f1e46062cce8e8c2
  - grid: {C: 0.01, delta: 0.0001, preprocess: unit}
    view: null
    keys: 202530d9cfef10d7
  search_seeds: 1
  seeds: 5
- label: AMKC (best)
  method: amkc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {C: 1.0, delta: 0.001, preprocess: none}
    view: null
    keys: 3e9e01ded9ddb657
  - grid: {C: 0.01, delta: 0.0001, preprocess: none}
    view: null
    keys: 3a9022fa188b92b1 329d7c6405360e37 b23cd10ff5bba0c3 38ac0e9fe780213a 6e9072228bd7c11c
  - grid: {C: 0.0001, delta: 0.1, preprocess: unit}
    view: null
    keys: cf2f45a48a281455
  - grid: {C: 10000.0, delta: 0.01, preprocess: none}
    view: null
    keys: 9bf5d81e3ebbf092
  - grid: {C: 100.0, delta: 0.0001, preprocess: zscore}
    view: null
    keys: 018bba597d2aca1b
  - grid: {C: 1.0, delta: 0.1, preprocess: none}
    view: null
    keys: 93e0d69e6b556fc8
  - grid: {C: 1.0, delta: 0.01, preprocess: zscore}
    view: null
    keys: 01e8b6f87b12aed2
  - grid: {C: 0.01, delta: 0.0001, preprocess: unit}
    view: null
    keys: 14009bf8874b65a3
  search_seeds: 1
  seeds: 5
- label: AMKC (best)
  method: amkc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {C: 1.0, delta: 0.001, preprocess: none}
    view: null
    keys: e6364ffdd78d89b9
  - grid: {C: 0.01, delta: 0.0001, preprocess: none}
    view: null
    keys: 07ad93fbd6625595
  - grid: {C: 0.0001, delta: 0.1, preprocess: unit}
    view: null
    keys: f327a7bed808b204
  - grid: {C: 10000.0, delta: 0.01, preprocess: none}
    view: null
    keys: de0410fcc8284dcc
  - grid: {C: 100.0, delta: 0.0001, preprocess: zscore}
    view: null
    keys: e41c0bb2aa5680fa
  - grid: {C: 1.0, delta: 0.1, preprocess: none}
    view: null
    keys: 23a5bd2e6ab0a83c
  - grid: {C: 1.0, delta: 0.01, preprocess: zscore}
    view: null
    keys: 93dc89cffdd27689 a07596785547d4c7 4aea05a1dec57265 abaa010f8afff4e1 3d8a675422fb7355
  - grid: {C: 0.01, delta: 0.0001, preprocess: unit}
    view: null
    keys: 4a1eee839f508866
  search_seeds: 1
  seeds: 5
- label: AMKC (best)
  method: amkc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {C: 1.0, delta: 0.001, preprocess: none}
    view: null
    keys: 0f6c4efac0f618da
  - grid: {C: 0.01, delta: 0.0001, preprocess: none}
    view: null
    keys: 0dcb3b228aeee785 2cfd4d468ceb2a13 6e1932fc708e7981 8d0f5230503c6273 5bf212c9d7aa831c
  - grid: {C: 0.0001, delta: 0.1, preprocess: unit}
    view: null
    keys: 1e111edba697f8fd
  - grid: {C: 10000.0, delta: 0.01, preprocess: none}
    view: null
    keys: c1c90f7e947ba3de
  - grid: {C: 100.0, delta: 0.0001, preprocess: zscore}
    view: null
    keys: d621d7c34f527b46
  - grid: {C: 1.0, delta: 0.1, preprocess: none}
    view: null
    keys: a6c495d75301ced7
  - grid: {C: 1.0, delta: 0.01, preprocess: zscore}
    view: null
    keys: 74ed3458cf70b62e
  - grid: {C: 0.01, delta: 0.0001, preprocess: unit}
    view: null
    keys: 461cf5094523c3a4
  search_seeds: 1
  seeds: 5
- label: AMKC (best)
  method: amkc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: AMKC declares over 10 seconds a fit on 'ccv', too many to tune it
- label: AMKC (best)
  method: amkc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: AMKC declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: ee-imvc
  method: ee-imvc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: d707847142d3950b 76dc4c1211c362b7 604cb3bcfa9c8698 db88ac06cba2dc9f 5b2368409d2f2338
- label: ee-imvc
  method: ee-imvc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 00de2a35ea11cfd6 0ad2863a547b51a6 db8270c4a4b1c175 b8f41f04f9b30027 e5291cd211be46cb
- label: ee-imvc
  method: ee-imvc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 75c77c2f88f40619 0d9d4dd1d09099f8 5b01a401f708153b b49283034cb55926 5461c28186f67944
- label: ee-imvc
  method: ee-imvc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6d4d2a9c80c463eb eea82821705a4100 78fee1535e47122b 8b66bfedfb70a678 a6641a9255880cf8
- label: ee-imvc
  method: ee-imvc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: d4b53de86cdbdadb 030216f97fb5f58b 3f15c54a6d0568c1 507aecd48843b33e 8f97e3fcc9cd84bb
- label: ee-imvc
  method: ee-imvc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2ded654301f8fd7f 70bb4422927cc7a4 34b619d0337ea87a 6cc09c9baadb3c59 f039dbe2e4fb0e6e
- label: EE-IMVC (other-datasets)
  method: ee-imvc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {preprocess: none}
    view: null
    keys: d707847142d3950b
  - grid: {preprocess: unit}
    view: null
    keys: fefcea46fa5c5e6d fd20a410dfc24e00 513f4106937a2afe 67d84b215b7f5860 1048449adf34a93c
  - grid: {preprocess: zscore}
    view: null
    keys: e83e04904ca1a175
  search_seeds: 1
  seeds: 5
- label: EE-IMVC (other-datasets)
  method: ee-imvc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {preprocess: none}
    view: null
    keys: 00de2a35ea11cfd6
  - grid: {preprocess: unit}
    view: null
    keys: b8dadd4223b007d6 208bccc06cdb9f93 00eacfc394d7f165 a60dba281aba427a 60db4e936b7c1373
  - grid: {preprocess: zscore}
    view: null
    keys: 907a79ec244f6482
  search_seeds: 1
  seeds: 5
- label: EE-IMVC (other-datasets)
  method: ee-imvc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {preprocess: none}
    view: null
    keys: 75c77c2f88f40619
  - grid: {preprocess: unit}
    view: null
    keys: 9f41b99ada0d273e 3a5339efeb200eec dddbb7c9bfd3d793 7bcb4b35b6288a80 4bd1031c077b7ace
  - grid: {preprocess: zscore}
    view: null
    keys: a6431172f2db175a
  search_seeds: 1
  seeds: 5
- label: EE-IMVC (other-datasets)
  method: ee-imvc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {preprocess: none}
    view: null
    keys: 6d4d2a9c80c463eb
  - grid: {preprocess: unit}
    view: null
    keys: 4bea4d8095a11c16 31ede2ea999f2606 3083c17cc6b465f3 5f9be6ab08a6e9f8 9c80a0c75218cea5
  - grid: {preprocess: zscore}
    view: null
    keys: 541d5df57cd7d787
  search_seeds: 1
  seeds: 5
- label: EE-IMVC (other-datasets)
  method: ee-imvc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: EE-IMVC declares over 10 seconds a fit on 'ccv', too many to tune it
- label: EE-IMVC (other-datasets)
  method: ee-imvc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: EE-IMVC declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: EE-IMVC (silhouette)
  method: ee-imvc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {preprocess: none}
    view: null
    keys: d707847142d3950b
  - grid: {preprocess: unit}
    view: null
    keys: fefcea46fa5c5e6d fd20a410dfc24e00 513f4106937a2afe 67d84b215b7f5860 1048449adf34a93c
  - grid: {preprocess: zscore}
    view: null
    keys: e83e04904ca1a175
  search_seeds: 1
  seeds: 5
- label: EE-IMVC (silhouette)
  method: ee-imvc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {preprocess: none}
    view: null
    keys: 00de2a35ea11cfd6
  - grid: {preprocess: unit}
    view: null
    keys: b8dadd4223b007d6
  - grid: {preprocess: zscore}
    view: null
    keys: 907a79ec244f6482 ad5b7d17e526c9b5 1e113ce1dd06fe56 793c045e30b435e2 8f463fddb668c3a4
  search_seeds: 1
  seeds: 5
- label: EE-IMVC (silhouette)
  method: ee-imvc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {preprocess: none}
    view: null
    keys: 75c77c2f88f40619
  - grid: {preprocess: unit}
    view: null
    keys: 9f41b99ada0d273e
  - grid: {preprocess: zscore}
    view: null
    keys: a6431172f2db175a d4e9c97212c95b42 67dcc34ec013eb7e cc3c2e9b26151755 237be2eaa55ebbae
  search_seeds: 1
  seeds: 5
- label: EE-IMVC (silhouette)
  method: ee-imvc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {preprocess: none}
    view: null
    keys: 6d4d2a9c80c463eb
  - grid: {preprocess: unit}
    view: null
    keys: 4bea4d8095a11c16
  - grid: {preprocess: zscore}
    view: null
    keys: 541d5df57cd7d787 aa7a9803ff23edc0 8bb23a9034fa1e8b fa09aa218ad5f917 1e7f04a5406982d1
  search_seeds: 1
  seeds: 5
- label: EE-IMVC (silhouette)
  method: ee-imvc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: EE-IMVC declares over 10 seconds a fit on 'ccv', too many to tune it
- label: EE-IMVC (silhouette)
  method: ee-imvc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: EE-IMVC declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: EE-IMVC (best)
  method: ee-imvc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {preprocess: none}
    view: null
    keys: d707847142d3950b
  - grid: {preprocess: unit}
    view: null
    keys: fefcea46fa5c5e6d fd20a410dfc24e00 513f4106937a2afe 67d84b215b7f5860 1048449adf34a93c
  - grid: {preprocess: zscore}
    view: null
    keys: e83e04904ca1a175
  search_seeds: 1
  seeds: 5
- label: EE-IMVC (best)
  method: ee-imvc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {preprocess: none}
    view: null
    keys: 00de2a35ea11cfd6
  - grid: {preprocess: unit}
    view: null
    keys: b8dadd4223b007d6 208bccc06cdb9f93 00eacfc394d7f165 a60dba281aba427a 60db4e936b7c1373
  - grid: {preprocess: zscore}
    view: null
    keys: 907a79ec244f6482
  search_seeds: 1
  seeds: 5
- label: EE-IMVC (best)
  method: ee-imvc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {preprocess: none}
    view: null
    keys: 75c77c2f88f40619
  - grid: {preprocess: unit}
    view: null
    keys: 9f41b99ada0d273e 3a5339efeb200eec dddbb7c9bfd3d793 7bcb4b35b6288a80 4bd1031c077b7ace
  - grid: {preprocess: zscore}
    view: null
    keys: a6431172f2db175a
  search_seeds: 1
  seeds: 5
- label: EE-IMVC (best)
  method: ee-imvc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {preprocess: none}
    view: null
    keys: 6d4d2a9c80c463eb eea82821705a4100 78fee1535e47122b 8b66bfedfb70a678 a6641a9255880cf8
  - grid: {preprocess: unit}
    view: null
    keys: 4bea4d8095a11c16
  - grid: {preprocess: zscore}
    view: null
    keys: 541d5df57cd7d787
  search_seeds: 1
  seeds: 5
- label: EE-IMVC (best)
  method: ee-imvc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: EE-IMVC declares over 10 seconds a fit on 'ccv', too many to tune it
- label: EE-IMVC (best)
  method: ee-imvc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: EE-IMVC declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0114c6c13d2bf18f acf708acf5367564 e7761d3bcbacaf09 43172fae37d2f4c8 d27c08b7f25a6baa
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f5e3e556ad614d1f 161c0a6200ca1c6f 18c2e28424c65502 bf8d14e01e7de736 e23b3a3b4aecc27c
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2817de92a555c1a5 e99a3aba94729236 c5962623f87e2b8a 0ad256884ac55ee2 c21fddf04a84dc6b
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5ee76b3c4ae75e35 cf5425860a8c0d84 9797621041345f58 4e057fb8b5a02d04 effef9f574becc1b
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5f1f1ce8e5e15fab 36ba2f6cc79d61a6 372183485801f777 5681346b001f3624 daf628de93702df8
- label: ee-r-imvc
  method: ee-r-imvc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f384a7666ce5bffe 9584bea3040934b7 c9d623274e941e3f ce40b6df3fca9184 36d2ed6893812584
- label: EE-R-IMVC (other-datasets)
  method: ee-r-imvc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {lam: 0.125, preprocess: none}
    view: null
    keys: 0114c6c13d2bf18f acf708acf5367564 e7761d3bcbacaf09 43172fae37d2f4c8 d27c08b7f25a6baa
  - grid: {lam: 0.001953125, preprocess: none}
    view: null
    keys: 09944bcc48ff7170
  - grid: {lam: 3.0517578125e-05, preprocess: unit}
    view: null
    keys: be41df9a0859ae83
  - grid: {lam: 512.0, preprocess: none}
    view: null
    keys: 28d0ffd654dc740a
  - grid: {lam: 1.0, preprocess: zscore}
    view: null
    keys: add4dcbedeaf250c
  - grid: {lam: 0.015625, preprocess: unit}
    view: null
    keys: 25b006950af23397
  - grid: {lam: 3.0517578125e-05, preprocess: zscore}
    view: null
    keys: d8e6c44061be15a9
  - grid: {lam: 512.0, preprocess: unit}
    view: null
    keys: e6dbcfd3bd7dca8c
  search_seeds: 1
  seeds: 5
- label: EE-R-IMVC (other-datasets)
  method: ee-r-imvc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {lam: 0.125, preprocess: none}
    view: null
    keys: f5e3e556ad614d1f
  - grid: {lam: 0.001953125, preprocess: none}
    view: null
    keys: f5cd9554dafbb7c4
  - grid: {lam: 3.0517578125e-05, preprocess: unit}
    view: null
    keys: 7ed762e756a78de7
  - grid: {lam: 512.0, preprocess: none}
    view: null
    keys: 786fa40700b9042b
  - grid: {lam: 1.0, preprocess: zscore}
    view: null
    keys: 640874093a8c6d47
  - grid: {lam: 0.015625, preprocess: unit}
    view: null
    keys: 678d4806eb9dbd4a b5ebb770ecf55663 9edfd598b41c93e5 d719016ef6b5f6ea 9d060b984c512d11
  - grid: {lam: 3.0517578125e-05, preprocess: zscore}
    view: null
    keys: 927d0aa84517d77d
  - grid: {lam: 512.0, preprocess: unit}
    view: null
    keys: 7aee5ac9192b5bf4
  search_seeds: 1
  seeds: 5
- label: EE-R-IMVC (other-datasets)
  method: ee-r-imvc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {lam: 0.125, preprocess: none}
    view: null
    keys: 2817de92a555c1a5
  - grid: {lam: 0.001953125, preprocess: none}
    view: null
    keys: 6f35e9c90ea8ae85
  - grid: {lam: 3.0517578125e-05, preprocess: unit}
    view: null
    keys: 75ac0e9500b9d221
  - grid: {lam: 512.0, preprocess: none}
    view: null
    keys: e9128104df4ae476
  - grid: {lam: 1.0, preprocess: zscore}
    view: null
    keys: 0e0d2db4e5cccb47
  - grid: {lam: 0.015625, preprocess: unit}
    view: null
    keys: 9facefa9603b0ea2
  - grid: {lam: 3.0517578125e-05, preprocess: zscore}
    view: null
    keys: e434488e4ae6e041
  - grid: {lam: 512.0, preprocess: unit}
    view: null
    keys: e2b94533689fcbba 6fdc8c171523efb3 23fca6cd24ad1fd2 913cd7f5129adb7c 2842b0be26c32551
  search_seeds: 1
  seeds: 5
- label: EE-R-IMVC (other-datasets)
  method: ee-r-imvc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points:
  - grid: {lam: 0.125, preprocess: none}
    view: null
    keys: 5ee76b3c4ae75e35
  - grid: {lam: 0.001953125, preprocess: none}
    view: null
    keys: d16dbf0d13994a16
  - grid: {lam: 3.0517578125e-05, preprocess: unit}
    view: null
    keys: 7c2936c04ed8319e
  - grid: {lam: 512.0, preprocess: none}
    view: null
    keys: f97a996bc9c4d42d
  - grid: {lam: 1.0, preprocess: zscore}
    view: null
    keys: d15aecd217400983
  - grid: {lam: 0.015625, preprocess: unit}
    view: null
    keys: 5f84368500986b7b
  - grid: {lam: 3.0517578125e-05, preprocess: zscore}
    view: null
    keys: f4505084d06542f8
  - grid: {lam: 512.0, preprocess: unit}
    view: null
    keys: 92f215a80d714cbb 8f47b56cf75874e0 5d92d2c394c20177 11b9d27ee49ed968 7adcc6a8a468801d
  search_seeds: 1
  seeds: 5
- label: EE-R-IMVC (other-datasets)
  method: ee-r-imvc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: EE-R-IMVC declares over 10 seconds a fit on 'ccv', too many to tune it
- label: EE-R-IMVC (other-datasets)
  method: ee-r-imvc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: other-datasets
  points: []
  seeds: 5
  skipped: EE-R-IMVC declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: EE-R-IMVC (silhouette)
  method: ee-r-imvc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {lam: 0.125, preprocess: none}
    view: null
    keys: 0114c6c13d2bf18f
  - grid: {lam: 0.001953125, preprocess: none}
    view: null
    keys: 09944bcc48ff7170
  - grid: {lam: 3.0517578125e-05, preprocess: unit}
    view: null
    keys: be41df9a0859ae83
  - grid: {lam: 512.0, preprocess: none}
    view: null
    keys: 28d0ffd654dc740a
  - grid: {lam: 1.0, preprocess: zscore}
    view: null
    keys: add4dcbedeaf250c
  - grid: {lam: 0.015625, preprocess: unit}
    view: null
    keys: 25b006950af23397
  - grid: {lam: 3.0517578125e-05, preprocess: zscore}
    view: null
    keys: d8e6c44061be15a9
  - grid: {lam: 512.0, preprocess: unit}
    view: null
    keys: e6dbcfd3bd7dca8c f92da02eed9bfe6b 7be6cc5db4c8ed76 3a51a2cb61aff45e 7d4bc9e66bf31254
  search_seeds: 1
  seeds: 5
- label: EE-R-IMVC (silhouette)
  method: ee-r-imvc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {lam: 0.125, preprocess: none}
    view: null
    keys: f5e3e556ad614d1f
  - grid: {lam: 0.001953125, preprocess: none}
    view: null
    keys: f5cd9554dafbb7c4
  - grid: {lam: 3.0517578125e-05, preprocess: unit}
    view: null
    keys: 7ed762e756a78de7
  - grid: {lam: 512.0, preprocess: none}
    view: null
    keys: 786fa40700b9042b
  - grid: {lam: 1.0, preprocess: zscore}
    view: null
    keys: 640874093a8c6d47 4c24025b6d8457d7 f357b7e596bdeb04 d4d90aff946eeaf0 66a735f0cfc45ff8
  - grid: {lam: 0.015625, preprocess: unit}
    view: null
    keys: 678d4806eb9dbd4a
  - grid: {lam: 3.0517578125e-05, preprocess: zscore}
    view: null
    keys: 927d0aa84517d77d
  - grid: {lam: 512.0, preprocess: unit}
    view: null
    keys: 7aee5ac9192b5bf4
  search_seeds: 1
  seeds: 5
- label: EE-R-IMVC (silhouette)
  method: ee-r-imvc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {lam: 0.125, preprocess: none}
    view: null
    keys: 2817de92a555c1a5
  - grid: {lam: 0.001953125, preprocess: none}
    view: null
    keys: 6f35e9c90ea8ae85
  - grid: {lam: 3.0517578125e-05, preprocess: unit}
    view: null
    keys: 75ac0e9500b9d221
  - grid: {lam: 512.0, preprocess: none}
    view: null
    keys: e9128104df4ae476
  - grid: {lam: 1.0, preprocess: zscore}
    view: null
    keys: 0e0d2db4e5cccb47
  - grid: {lam: 0.015625, preprocess: unit}
    view: null
    keys: 9facefa9603b0ea2
  - grid: {lam: 3.0517578125e-05, preprocess: zscore}
    view: null
    keys: e434488e4ae6e041 6ebe503773e380f8 feea4dbfec7b3e73 f444fccad4189bea 3b872acf5ad684b6
  - grid: {lam: 512.0, preprocess: unit}
    view: null
    keys: e2b94533689fcbba
  search_seeds: 1
  seeds: 5
- label: EE-R-IMVC (silhouette)
  method: ee-r-imvc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points:
  - grid: {lam: 0.125, preprocess: none}
    view: null
    keys: 5ee76b3c4ae75e35
  - grid: {lam: 0.001953125, preprocess: none}
    view: null
    keys: d16dbf0d13994a16
  - grid: {lam: 3.0517578125e-05, preprocess: unit}
    view: null
    keys: 7c2936c04ed8319e
  - grid: {lam: 512.0, preprocess: none}
    view: null
    keys: f97a996bc9c4d42d
  - grid: {lam: 1.0, preprocess: zscore}
    view: null
    keys: d15aecd217400983
  - grid: {lam: 0.015625, preprocess: unit}
    view: null
    keys: 5f84368500986b7b
  - grid: {lam: 3.0517578125e-05, preprocess: zscore}
    view: null
    keys: f4505084d06542f8
  - grid: {lam: 512.0, preprocess: unit}
    view: null
    keys: 92f215a80d714cbb 8f47b56cf75874e0 5d92d2c394c20177 11b9d27ee49ed968 7adcc6a8a468801d
  search_seeds: 1
  seeds: 5
- label: EE-R-IMVC (silhouette)
  method: ee-r-imvc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: EE-R-IMVC declares over 10 seconds a fit on 'ccv', too many to tune it
- label: EE-R-IMVC (silhouette)
  method: ee-r-imvc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: silhouette
  points: []
  seeds: 5
  skipped: EE-R-IMVC declares over 10 seconds a fit on 'hdigit', too many to tune it
- label: EE-R-IMVC (best)
  method: ee-r-imvc
  dataset: bdgp-2view
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lam: 0.125, preprocess: none}
    view: null
    keys: 0114c6c13d2bf18f
  - grid: {lam: 0.001953125, preprocess: none}
    view: null
    keys: 09944bcc48ff7170
  - grid: {lam: 3.0517578125e-05, preprocess: unit}
    view: null
    keys: be41df9a0859ae83
  - grid: {lam: 512.0, preprocess: none}
    view: null
    keys: 28d0ffd654dc740a
  - grid: {lam: 1.0, preprocess: zscore}
    view: null
    keys: add4dcbedeaf250c
  - grid: {lam: 0.015625, preprocess: unit}
    view: null
    keys: 25b006950af23397
  - grid: {lam: 3.0517578125e-05, preprocess: zscore}
    view: null
    keys: d8e6c44061be15a9
  - grid: {lam: 512.0, preprocess: unit}
    view: null
    keys: e6dbcfd3bd7dca8c f92da02eed9bfe6b 7be6cc5db4c8ed76 3a51a2cb61aff45e 7d4bc9e66bf31254
  search_seeds: 1
  seeds: 5
- label: EE-R-IMVC (best)
  method: ee-r-imvc
  dataset: wikipedia
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lam: 0.125, preprocess: none}
    view: null
    keys: f5e3e556ad614d1f
  - grid: {lam: 0.001953125, preprocess: none}
    view: null
    keys: f5cd9554dafbb7c4
  - grid: {lam: 3.0517578125e-05, preprocess: unit}
    view: null
    keys: 7ed762e756a78de7
  - grid: {lam: 512.0, preprocess: none}
    view: null
    keys: 786fa40700b9042b 3bb0ae4fa5c602d7 62b43929d00c607f 28eb9711ada62863 9c36b0b6eb1b8b1e
  - grid: {lam: 1.0, preprocess: zscore}
    view: null
    keys: 640874093a8c6d47
  - grid: {lam: 0.015625, preprocess: unit}
    view: null
    keys: 678d4806eb9dbd4a
  - grid: {lam: 3.0517578125e-05, preprocess: zscore}
    view: null
    keys: 927d0aa84517d77d
  - grid: {lam: 512.0, preprocess: unit}
    view: null
    keys: 7aee5ac9192b5bf4
  search_seeds: 1
  seeds: 5
- label: EE-R-IMVC (best)
  method: ee-r-imvc
  dataset: scene-15
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lam: 0.125, preprocess: none}
    view: null
    keys: 2817de92a555c1a5
  - grid: {lam: 0.001953125, preprocess: none}
    view: null
    keys: 6f35e9c90ea8ae85
  - grid: {lam: 3.0517578125e-05, preprocess: unit}
    view: null
    keys: 75ac0e9500b9d221
  - grid: {lam: 512.0, preprocess: none}
    view: null
    keys: e9128104df4ae476
  - grid: {lam: 1.0, preprocess: zscore}
    view: null
    keys: 0e0d2db4e5cccb47 c5d7dda81f9948d5 535a1a6696119f2a 8623c5f0dc09a081 55c711ab24479013
  - grid: {lam: 0.015625, preprocess: unit}
    view: null
    keys: 9facefa9603b0ea2
  - grid: {lam: 3.0517578125e-05, preprocess: zscore}
    view: null
    keys: e434488e4ae6e041
  - grid: {lam: 512.0, preprocess: unit}
    view: null
    keys: e2b94533689fcbba
  search_seeds: 1
  seeds: 5
- label: EE-R-IMVC (best)
  method: ee-r-imvc
  dataset: mnist-usps
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lam: 0.125, preprocess: none}
    view: null
    keys: 5ee76b3c4ae75e35 cf5425860a8c0d84 9797621041345f58 4e057fb8b5a02d04 effef9f574becc1b
  - grid: {lam: 0.001953125, preprocess: none}
    view: null
    keys: d16dbf0d13994a16
  - grid: {lam: 3.0517578125e-05, preprocess: unit}
    view: null
    keys: 7c2936c04ed8319e
  - grid: {lam: 512.0, preprocess: none}
    view: null
    keys: f97a996bc9c4d42d
  - grid: {lam: 1.0, preprocess: zscore}
    view: null
    keys: d15aecd217400983
  - grid: {lam: 0.015625, preprocess: unit}
    view: null
    keys: 5f84368500986b7b
  - grid: {lam: 3.0517578125e-05, preprocess: zscore}
    view: null
    keys: f4505084d06542f8
  - grid: {lam: 512.0, preprocess: unit}
    view: null
    keys: 92f215a80d714cbb
  search_seeds: 1
  seeds: 5
- label: EE-R-IMVC (best)
  method: ee-r-imvc
  dataset: ccv
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: EE-R-IMVC declares over 10 seconds a fit on 'ccv', too many to tune it
- label: EE-R-IMVC (best)
  method: ee-r-imvc
  dataset: hdigit
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points: []
  seeds: 5
  skipped: EE-R-IMVC declares over 10 seconds a fit on 'hdigit', too many to tune it
