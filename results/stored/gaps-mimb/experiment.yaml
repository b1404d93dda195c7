format: 1
name: gaps-mimb
config:
  name: gaps-mimb
  datasets:
  - {name: bbcsport, card: bbcsport}
  - {name: 3sources, card: 3sources}
  protocol:
    name: random-missing
    ratios: [0.1, 0.3, 0.5]
    masks: published
    shared_draw: false
    path: null
  seeds: 5
  repeats: 1
  row_order: [shuffled]
  methods:
  - name: daimc
    label: DAIMC retuned
    grid:
      alpha: [0.0001, 1, 100.0]
      beta: [0.01, 1, 10000.0]
    datasets: [3sources]
    ratios: [0.5]
  - name: opimc
    label: OPIMC retuned
    grid:
      alpha: [1, 10, 100]
      chunk_size: [30, 169]
      n_passes: [1, 5]
  - name: ueaf
    label: UEAF retuned
    grid:
      lambda1: [0.01, 10]
      lambda2: [0.01, 1]
    datasets: [3sources]
    ratios: [0.1]
  - name: imvtsc-mvi
    label: IMVTSC-MVI retuned
    grid:
      lambda2: [0.003, 0.03, 0.1]
    ratios: [0.1]
    row_order: [stored]
  - name: mimb
    label: MIMB retuned
    grid:
      printed_step: [false, true]
      absolute_tol: [false, true]
  skip_unsuitable: false
  metrics: [acc]
  table: mimb
provenance:
  versions: {mvclust: 0.2.0.dev0, python: 3.11.7, numpy: 2.4.6, scipy: 1.17.1, scikit-learn: 1.9.1}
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
cells:
- label: DAIMC retuned
  method: daimc
  dataset: 3sources
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: 0.0001, beta: 0.01}
    view: null
    keys: d3a2e6acaabb41b6 bcdbc4479a913177 0f03d18d54788e2c c63f4087fbc95de7 3e26feec7a70d8b2
  - grid: {alpha: 0.0001, beta: 1}
    view: null
    keys: e6e014adcea8e6c5 a91cf972b162929a b8880d226cb1466b c225ae16c85b85b4 0e97d358a09135eb
  - grid: {alpha: 0.0001, beta: 10000.0}
    view: null
    keys: 78218a3ed8d43ae4 34f568676820d9c6 d2a0a97edbbb00a2 bef6588602303bf6 8dcd11a07f0df472
  - grid: {alpha: 1, beta: 0.01}
    view: null
    keys: fbe11eee933fef50 9c820fdd7e663f93 5c585ba71d4b78a1 adca9e7a05d11acf 8aab220ce5ff3f6e
  - grid: {alpha: 1, beta: 1}
    view: null
    keys: 89bdeba0507f53f1 0292db668910dda0 475198aff8f4f935 c76f5201286430f0 775edba63c36078c
  - grid: {alpha: 1, beta: 10000.0}
    view: null
    keys: 726b6cbcac73d7d6 ca336c631f546b09 c7fda6685132ab5a 0d07617dc07c1873 ff636c9071b2d229
  - grid: {alpha: 100.0, beta: 0.01}
    view: null
    keys: 6e28d3e872726fb0 ff5bafcb040499c3 93d160cb201b8a20 d36d4371b13b86f9 c9993c2417069d30
  - grid: {alpha: 100.0, beta: 1}
    view: null
    keys: 3554a7d9ee3cde21 d6bbddbe025f8f06 a2933eae63bd1a90 70745ded63619a3b 6ff48e431c930217
  - grid: {alpha: 100.0, beta: 10000.0}
    view: null
    keys: 5047113506474fd1 993169e4b9d06460 01fe4e0fd8bdadd1 686b07937f28f6a8 a3610dcc28cf49d6
- label: OPIMC retuned
  method: opimc
  dataset: bbcsport
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: 1, chunk_size: 30, n_passes: 1}
    view: null
    keys: 6b462d2ede41a986 c776009df9318d51 7a6825e87d0742e9 f0eaa4b5a2655c22 ae7227fb9ed0e82e
  - grid: {alpha: 1, chunk_size: 30, n_passes: 5}
    view: null
    keys: fc9ab94513256c81 5e5a6b157e4cb423 5445fa2ceb6a9ee6 80ddac14ea3bd0fa dccaac93f0fb6846
  - grid: {alpha: 1, chunk_size: 169, n_passes: 1}
    view: null
    keys: 9e3b05e300327a4c f1f8fad46c84761e 3c703a9572e1e860 f0c142d7e3b2227a 986ca842a29de5fb
  - grid: {alpha: 1, chunk_size: 169, n_passes: 5}
    view: null
    keys: 15ecf658b0c3f106 36be6d4d55f53dc3 95a64eb7ed387ce4 94991aefdf565d82 a96dd6b1bb815be7
  - grid: {alpha: 10, chunk_size: 30, n_passes: 1}
    view: null
    keys: abc08524038df70f 2971a4b44c9b474f b3e81db2d07c6972 85ff43bc856b05a3 1bd4eaee4a2cfce3
  - grid: {alpha: 10, chunk_size: 30, n_passes: 5}
    view: null
    keys: bae63723e9b6bee1 18108405a3bcd254 3ba8e5d2fb384bbc bafbcf3c48a53e02 283ec8fb3013a99a
  - grid: {alpha: 10, chunk_size: 169, n_passes: 1}
    view: null
    keys: 13da6790dc6287fb 3f1b0e4bbb34103e d374917c0468c3e3 bce4c990db59cea6 3d9665d9108e39c8
  - grid: {alpha: 10, chunk_size: 169, n_passes: 5}
    view: null
    keys: 5c0ce2c03206627d a6b0281b06c82abc 9346eecca4fa9d64 1371c65f662199b5 bda7397af230309f
  - grid: {alpha: 100, chunk_size: 30, n_passes: 1}
    view: null
    keys: a1a87a90995753e9 cbcb9769bf15fe2b 72e1a38c24e98c71 3502619926c16cd1 aa45af8a619b7d4e
  - grid: {alpha: 100, chunk_size: 30, n_passes: 5}
    view: null
    keys: a6196e08ac1b9237 4eba28c9717f182b 8694546bc4a49ebe 0f521d69789846ad 23e04f464c6bba40
  - grid: {alpha: 100, chunk_size: 169, n_passes: 1}
    view: null
    keys: 70691304f614f372 50271c6df405ba9d 99aabd28783c0c35 d3dad3d7f016109c daa6d187753d292e
  - grid: {alpha: 100, chunk_size: 169, n_passes: 5}
    view: null
    keys: 3ab66474b4ea4268 deb9fb29f5cfc371 59fb258ddc4ff981 2e6576cf1364fca6 7b23b1baaf778f72
- label: OPIMC retuned
  method: opimc
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: 1, chunk_size: 30, n_passes: 1}
    view: null
    keys: 805b991e0f4646c1 e6f52d9840362cca 8ec093e97d265bfa 6da6a08fe5e82bf2 af6696fcc356923d
  - grid: {alpha: 1, chunk_size: 30, n_passes: 5}
    view: null
    keys: 1ad0bd01496508cc 9713400561427580 a699ab29ec412c26 697217486926b196 fb76f3ba752ade59
  - grid: {alpha: 1, chunk_size: 169, n_passes: 1}
    view: null
    keys: 6cd83c31632fed59 808f28333be88204 1ccfe089574da8fe 71137a812b585dda f735b3f3f7aeb4dd
  - grid: {alpha: 1, chunk_size: 169, n_passes: 5}
    view: null
    keys: 5763002073d17544 960c52e11760f2e5 895124a8b9790e9c 3490defd9fc6999c 4292ac7aba694528
  - grid: {alpha: 10, chunk_size: 30, n_passes: 1}
    view: null
    keys: 5fd7a8ee700b092f c31fc9e41d82e764 ebdffb1dfdc928ae 676204c72a6dd600 cfcbcf88e68aaa98
  - grid: {alpha: 10, chunk_size: 30, n_passes: 5}
    view: null
    keys: d7f7abe10390c337 5004e744dc98a535 3bf85466ddd1074f f32b46ec201c8f4b 67c23a4aaf30e781
  - grid: {alpha: 10, chunk_size: 169, n_passes: 1}
    view: null
    keys: d5ab59a625e5c657 4d9b7ebcc225591d 1b3b72655502d6d8 53fd32d7432d83fe a2305e010a158787
  - grid: {alpha: 10, chunk_size: 169, n_passes: 5}
    view: null
    keys: 1ac4df6d0e76c53e 3cb83295631dba53 9f1ae97675f98bc5 250d0064fc59cd49 238b5561fe290fb2
  - grid: {alpha: 100, chunk_size: 30, n_passes: 1}
    view: null
    keys: 6efb41496116c2a6 668f83b918cfeda8 2ecc880d853237be abe1b0f5c721d244 2892de889a8a67cc
  - grid: {alpha: 100, chunk_size: 30, n_passes: 5}
    view: null
    keys: 60898b753a470a09 fa8cbacd3c43ebdc af67987b0a6abf38 2b6378fb9e88ca65 35c486348bb5ed9f
  - grid: {alpha: 100, chunk_size: 169, n_passes: 1}
    view: null
    keys: 67ae6a46a0a4250e 38fcb7b829c16a45 afb75927d4981b26 07e210267802c53b fea5bb1f0521747e
  - grid: {alpha: 100, chunk_size: 169, n_passes: 5}
    view: null
    keys: fac96f0be718d167 2ba969c484046318 f16f8b673c859ba6 be2f9ef37bc52d0f 1a1bfd394b252e4c
- label: OPIMC retuned
  method: opimc
  dataset: bbcsport
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: 1, chunk_size: 30, n_passes: 1}
    view: null
    keys: 48a5e4a86d67d644 eb7f442246a5bfc8 cd36130f0e3f8ddb c9ff3492fe5d45d8 157d6728d3772bd7
  - grid: {alpha: 1, chunk_size: 30, n_passes: 5}
    view: null
    keys: 7585bba39f620be3 5df3516dc994d10a af583e7ccc963a87 dbe009e05e3d109c 2b74eca87061e066
  - grid: {alpha: 1, chunk_size: 169, n_passes: 1}
    view: null
    keys: a8ed968f4e2f7710 a3d1b37de6d22624 cd61dfe5a129627f dcfb5621cee961cb 543926b4cec28b76
  - grid: {alpha: 1, chunk_size: 169, n_passes: 5}
    view: null
    keys: c96e25c5826a8484 d935c7e287de1a97 cff2b5a1af41e6f8 19904444829bc918 f73d8ae935f08671
  - grid: {alpha: 10, chunk_size: 30, n_passes: 1}
    view: null
    keys: 08110536e2918f96 227db6858d4c1c06 25c92f04338a2537 a332b5cebaa2a919 72dbb822eaa95361
  - grid: {alpha: 10, chunk_size: 30, n_passes: 5}
    view: null
    keys: 7765c7c30a748b54 f3210819cf7f9428 869f5315f9fe322f f9b8f1c2b025fe1f bf3a5aa9f968ab09
  - grid: {alpha: 10, chunk_size: 169, n_passes: 1}
    view: null
    keys: f708e37e649fe878 d997a614f130e4ec f519fc6f4e0349a9 8ce06dfc273f46d2 2a6b2cc9a2b4212b
  - grid: {alpha: 10, chunk_size: 169, n_passes: 5}
    view: null
    keys: dbcdff7bb985e80b 348540b675007c7e d3050085d59dd392 1b4846320e5a0dd5 530784033b571ec9
  - grid: {alpha: 100, chunk_size: 30, n_passes: 1}
    view: null
    keys: 3fc424bb0f569d58 40b1300b54244f0f 9b714da8cd2f9a82 60a009d768ad6a27 26a1c8d7798169a3
  - grid: {alpha: 100, chunk_size: 30, n_passes: 5}
    view: null
    keys: efe038f730d7737b 90e9a4143b03c66d fefa12797a1c61de b85d60e480768ddb 56fbe9304f4226a8
  - grid: {alpha: 100, chunk_size: 169, n_passes: 1}
    view: null
    keys: f2dc17294e965035 e48c27823e03c822 40681af59c0f1583 b93d2e4e32b2e3ce d5cdc5064cb05795
  - grid: {alpha: 100, chunk_size: 169, n_passes: 5}
    view: null
    keys: d67e7583e45308fa d88056e8d2693735 77f9c28a7990d3a6 dea45cd4c3d47f19 7b5f57360a2643d3
- label: OPIMC retuned
  method: opimc
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: 1, chunk_size: 30, n_passes: 1}
    view: null
    keys: a66fd58060fc0a04 67964add8291244c ca49f205f8552589 c41104813ec8427c 85ce9223b536b898
  - grid: {alpha: 1, chunk_size: 30, n_passes: 5}
    view: null
    keys: d0d8569d664396d4 be6d55ef82df5764 1fcceefdfcf92aa9 a4cfc31b5623e92f 810fc3de02ee9f61
  - grid: {alpha: 1, chunk_size: 169, n_passes: 1}
    view: null
    keys: 944eb7d9efb52092 defa25a2dcf3633a 161e53cf1262426d ac1a70dfc6ec0b0c 167fcb6586fc7024
  - grid: {alpha: 1, chunk_size: 169, n_passes: 5}
    view: null
    keys: 6fefc58047e8b711 820c244ca08765b7 30b4b310cd295984 89ef6f203579ff98 c20c4029201ae6e7
  - grid: {alpha: 10, chunk_size: 30, n_passes: 1}
    view: null
    keys: c662aa3b78dfed9a 097c565a2f93bc60 a477f2257feae6a7 995bd2ecce552661 1d8fc70bbf71ab2a
  - grid: {alpha: 10, chunk_size: 30, n_passes: 5}
    view: null
    keys: a2a5648a6233bc39 82391ea3cc38a4ed 3cc1db7b806e604e 827a5398a972103c 8034c294f46f1b25
  - grid: {alpha: 10, chunk_size: 169, n_passes: 1}
    view: null
    keys: fb843984fb1cd759 44a5a5408a965397 1d34fcbf036eb483 00d5dc215fe25723 4d9390dcabbb5d7f
  - grid: {alpha: 10, chunk_size: 169, n_passes: 5}
    view: null
    keys: 726e65877935cb27 616a8e67ca5b8aad 3a9253ba635589b7 10d6ddfd5a26c84f 110740e661b4b39c
  - grid: {alpha: 100, chunk_size: 30, n_passes: 1}
    view: null
    keys: 5caabcb7c0f4b265 a9c58ffa57e72ed8 bb42af39ccb35a97 6ec7a2d0afc4f428 f68ce0468545dc31
  - grid: {alpha: 100, chunk_size: 30, n_passes: 5}
    view: null
    keys: ee3c492584f1c6ec 1aded3caf28d5c47 9b9b9229cb4a97db 01c0ac1c514de1c5 06522f2265ca54cd
  - grid: {alpha: 100, chunk_size: 169, n_passes: 1}
    view: null
    keys: 87e7fa584ab98548 3866eb5a5a76c508 bea7651380df2c61 8ab9e5146c73ae1f bad6e9d0e67ae247
  - grid: {alpha: 100, chunk_size: 169, n_passes: 5}
    view: null
    keys: 567659ef218fb3ed d776fda4463fe07d ef0d79b3e8d8511c 3ddc805379b18c6d 778754b786d35679
- label: OPIMC retuned
  method: opimc
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: 1, chunk_size: 30, n_passes: 1}
    view: null
    keys: d12ac0019ca7d819 be8454f0e3ef7af1 f5a9bf6c25846702 94968075f2f376e4 a78cf8abd81a1f3b
  - grid: {alpha: 1, chunk_size: 30, n_passes: 5}
    view: null
    keys: 37f1fa5c50b4e4c0 a7f95539c43b1224 a4347afa203e492c 4719abe172b1f9a8 6e886f87c17e3d4f
  - grid: {alpha: 1, chunk_size: 169, n_passes: 1}
    view: null
    keys: 65513fc1d9afe836 096edb6663d5b622 dc2b21fb62b393f3 7a4978f6df05793f 1b8598f3a0958d66
  - grid: {alpha: 1, chunk_size: 169, n_passes: 5}
    view: null
    keys: bf97a1f30307ef64 8ea70cb58bb142a5 8fb00a060433a37a 25ce935dc4bdc208 f4112138405d4bdd
  - grid: {alpha: 10, chunk_size: 30, n_passes: 1}
    view: null
    keys: 807625d61c0e6ce3 18d3cef19803d2f6 9520b3da0f8c0d99 5a8ad3a27883a495 658b714898173ca0
  - grid: {alpha: 10, chunk_size: 30, n_passes: 5}
    view: null
    keys: 1396366f435b6de1 2c01b173aed46ca6 64fb31937153da7b b0e37898c41df6c4 c6a4fa76ccba8fd6
  - grid: {alpha: 10, chunk_size: 169, n_passes: 1}
    view: null
    keys: 1a512ceec961968a 59473615ecb6b1f4 ed5bdad49608f142 99de9984e4eed25a 3083ee55041178cd
  - grid: {alpha: 10, chunk_size: 169, n_passes: 5}
    view: null
    keys: c2276245905c967d 98ec3d3e884cdbbc e77649c748036904 30c03c9ac36f8b6e 160d4a8a312abf5e
  - grid: {alpha: 100, chunk_size: 30, n_passes: 1}
    view: null
    keys: 14376ddd67273c59 2c1b2651cfca7f2e 3887f8b5b8fb2bab 4d54c36c3bdc9e77 04b8f463c9ec242a
  - grid: {alpha: 100, chunk_size: 30, n_passes: 5}
    view: null
    keys: bc2d97b805cfca9b 12b22b8ed59dfada 09a0f85faa2c9173 523b93965d4d1a78 73541f07a4f8dfbb
  - grid: {alpha: 100, chunk_size: 169, n_passes: 1}
    view: null
    keys: 851145ea007bfb15 e441a933028dca6c 622a2200864fe924 4ac98fdaf9d8adac 4f160dea19a2df1b
  - grid: {alpha: 100, chunk_size: 169, n_passes: 5}
    view: null
    keys: 2d4d415987a30c7b 81c321fa62ca29ff bd3c8f02444de0e6 7f8380924cf3b653 74e117fe02b15ef3
- label: OPIMC retuned
  method: opimc
  dataset: 3sources
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {alpha: 1, chunk_size: 30, n_passes: 1}
    view: null
    keys: 8725fe37004a0d51 867a033460d0af05 fb462f4f7c718eb2 ee07ab270c422b7e d09d37a18b7043b2
  - grid: {alpha: 1, chunk_size: 30, n_passes: 5}
    view: null
    keys: 3f85842a68c66d9f 50ac6545f176caa0 dc4559f2300ac66f eaa58c8ec615d933 2e9863acc9ab5df0
  - grid: {alpha: 1, chunk_size: 169, n_passes: 1}
    view: null
    keys: 23f22be207f29133 d88c2d1b94808d57 daeff2ccfd492163 017e16bc4b3b581a e519e3bb0f54b29f
  - grid: {alpha: 1, chunk_size: 169, n_passes: 5}
    view: null
    keys: 72b7c79fb06a6272 a9727f937736af88 34ed3c7c25a5cff0 f3284c468b4cecdd 6811c6f8df2c34e5
  - grid: {alpha: 10, chunk_size: 30, n_passes: 1}
    view: null
    keys: 67c50a13b9d4cd25 2843ba87366ec410 5ae0b8e6f79b1d70 55cc5fd3bde1aeab 2b3bd2e992bdc1cf
  - grid: {alpha: 10, chunk_size: 30, n_passes: 5}
    view: null
    keys: ca48bbda38dfb94a 733caca35932963a 074bb46c70d2df98 cede767bdf018531 bae9d9c0f1d0312e
  - grid: {alpha: 10, chunk_size: 169, n_passes: 1}
    view: null
    keys: 9b8ffc1324b44602 7b5b01ee9b21dee9 dfaef7bc6f8e6ea5 5638ca4a0bce2fd7 f233b3fabb2cabe4
  - grid: {alpha: 10, chunk_size: 169, n_passes: 5}
    view: null
    keys: 9a96a4cbb4eac81e b5d1b56ce6e80fa2 5716d6ad7626b278 01b3403476b01b11 d49f4eb962e9056d
  - grid: {alpha: 100, chunk_size: 30, n_passes: 1}
    view: null
    keys: d5dd377423e95bf3 0860c675a3bb37b0 d4cd206deb549cee 585774e724ccd13e 9a0f1164a7de6685
  - grid: {alpha: 100, chunk_size: 30, n_passes: 5}
    view: null
    keys: 8ee2989a0a0741ef 00e3c1bf78deb0e0 ab58787bf2115ff2 2f3a11485cbfa9f8 95cb7d03dfd30557
  - grid: {alpha: 100, chunk_size: 169, n_passes: 1}
    view: null
    keys: 43be40e7f08a490a c1e22d190864e179 6fd6c2fd847d61b8 d1c860eb391bd0d1 4e63774d21789621
  - grid: {alpha: 100, chunk_size: 169, n_passes: 5}
    view: null
    keys: 374ef351eda27ec7 8df2f94f6119af21 aa375b44f14ef016 f0a4171ef4578da2 13d4b3c63b8808ba
- label: UEAF retuned
  method: ueaf
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.01, lambda2: 0.01}
    view: null
    keys: b69ab2efd8db744a fc6f557cfe57051a 23c5be84c9453ceb 8197be94113a452f 48deb6951082c2ec
  - grid: {lambda1: 0.01, lambda2: 1}
    view: null
    keys: 0a9821110aa2b765 3d62557f73b8e3bd 641bb8429ac22e2e 56d89ceeea0b4b48 05ee101d29f6bebf
  - grid: {lambda1: 10, lambda2: 0.01}
    view: null
    keys: 9c51ed2bd5a26377 53d4cf7274887b87 c95924461c7aa393 ac6df1fa20c34c8a 0fe6a7454ecb33b2
  - grid: {lambda1: 10, lambda2: 1}
    view: null
    keys: c890273d023aad6a c70bdafe98db5b66 a3645098309bcad7 c2691b77d28abe8d 7d0e96ca23c0f7de
- label: IMVTSC-MVI retuned
  method: imvtsc-mvi
  dataset: bbcsport
  ratio: 0.1
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {lambda2: 0.003}
    view: null
    keys: 30e912db4c21f4fd 5d7e683f43eb629f 3c85bc3e4a170081 30233bfcbd68160c 51db8763240a39f0
  - grid: {lambda2: 0.03}
    view: null
    keys: 9ac7351cbc9a395d e49a2ad6f1df0b74 ccdce4ae7e2a3215 7891ca80c6587a6d 0b57092a4ae994c3
  - grid: {lambda2: 0.1}
    view: null
    keys: b314693cbf2db73f ac393f7f95aeeed9 e5ef3ea535ce60c7 c9d18e306acfafe8 e355ee050228dce1
- label: IMVTSC-MVI retuned
  method: imvtsc-mvi
  dataset: 3sources
  ratio: 0.1
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {lambda2: 0.003}
    view: null
    keys: 0bf923d9b25c083a 918c334ed7126e8d d70f5360d22cd95e e604ec69b4216b6a ee641d7b08bda995
  - grid: {lambda2: 0.03}
    view: null
    keys: 69edc938b861b410 be31136c17c3762f 49afb68ea7f9a5c4 e3c3ecf43bf4f06a 7dc7cde22331dfb3
  - grid: {lambda2: 0.1}
    view: null
    keys: ddc1d575cda9ac5c bdaf3ac82e6e16f7 ad53e7a7856e08ec 21ed79104aee8a5e ca9fc2d0a2176e39
- label: MIMB retuned
  method: mimb
  dataset: bbcsport
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {absolute_tol: false, printed_step: false}
    view: null
    keys: 948fc11fea13719f 8a37f334d237e8e3 4642e18b25dd2ebf 80abbb93d238e3f5 41f12aa57d4a438c
  - grid: {absolute_tol: false, printed_step: true}
    view: null
    keys: cdad5b64f6365795 f799d37848abf462 3f4232a1a7d8e6c7 57fa3f2ad19b04d7 0cd807ef033b7f27
  - grid: {absolute_tol: true, printed_step: false}
    view: null
    keys: 636100259c5650f2 ee64e3ce59566a41 3eeb1453094712d0 7bb10fc1a14e95cf e381ea65cfde7831
  - grid: {absolute_tol: true, printed_step: true}
    view: null
    keys: 5c922799fe012bdb 747ece86c98d15b0 7cd070e82438ee5a f41739fb86873e54 9bcf295071787514
- label: MIMB retuned
  method: mimb
  dataset: bbcsport
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {absolute_tol: false, printed_step: false}
    view: null
    keys: 9b20665eced2dff8 48640d612e160d69 c6d93b2d4c2c2717 453451195d934225 9629ca4e7b8da006
  - grid: {absolute_tol: false, printed_step: true}
    view: null
    keys: d511f774ab1c83ac 452c0c535228c976 e24fa5fa8a816420 c4fc275721d0ef5a 968d4f361f2bea90
  - grid: {absolute_tol: true, printed_step: false}
    view: null
    keys: 90901894eae6885f c74a7705b763b795 b86ae7649a417f8c 1d3c602fe5416011 d2a64373ee345ec6
  - grid: {absolute_tol: true, printed_step: true}
    view: null
    keys: 0adca9571ec8f2d6 827ae52bf86cbaf9 03c90c9187c205a6 fc3bbc70ec6700bb f338209ec0daade7
- label: MIMB retuned
  method: mimb
  dataset: bbcsport
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {absolute_tol: false, printed_step: false}
    view: null
    keys: c3f8ef1643d6bf48 b5bb926f0283684d 15b9ac0975c33d37 ebf9a2cebad4d103 3a79ddc2f5fe7439
  - grid: {absolute_tol: false, printed_step: true}
    view: null
    keys: e21692ad5307f7be b5f82b21e78d7268 f5bff62360364775 606da256305e484b 8c619dab9f20b1f6
  - grid: {absolute_tol: true, printed_step: false}
    view: null
    keys: e87cc264cab6830b ed4c1e47536b9d6f 162dadae39403c9a 13673977ce4c17bc cfe23dafd1a4cba9
  - grid: {absolute_tol: true, printed_step: true}
    view: null
    keys: 56dcc4d371bacbc0 76534401ae1843bc a820266a6adc7bf2 91bf893508c73804 d2be9cca989b3169
- label: MIMB retuned
  method: mimb
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {absolute_tol: false, printed_step: false}
    view: null
    keys: a8805ce75af70825 c1409c11c2c8b422 fc75d054166ddda2 2def250d6480cc0c 3bb65931b3af3c41
  - grid: {absolute_tol: false, printed_step: true}
    view: null
    keys: 80be32d34be386d4 c27fba056957e7b5 4cec535f43a8b4a9 7e18d4538d6b98b3 3232fbcfc17ad5bf
  - grid: {absolute_tol: true, printed_step: false}
    view: null
    keys: 47b0c801d13cc7cd 2ed07ce182b431f1 2a32a0f9b49051ef 16c88878429f44a0 bd47cc1e771aa1ef
  - grid: {absolute_tol: true, printed_step: true}
    view: null
    keys: 9eb76879250fc005 62a96552af98f132 26ab37dbf7046901 9954c1b5476dc85e c0ca7329cf4e4b29
- label: MIMB retuned
  method: mimb
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {absolute_tol: false, printed_step: false}
    view: null
    keys: b3c18fa9a94d429e 13527a437df3250f b67866f4ee6cf265 cb267d338410a9f2 7e964bc617a0864c
  - grid: {absolute_tol: false, printed_step: true}
    view: null
    keys: 2f8dc73cf178e0a5 d35fd2ad11256a5b ab097614d2c711e0 b69cc2797415dbce 2143f808b2945690
  - grid: {absolute_tol: true, printed_step: false}
    view: null
    keys: 6bc9984746061ae7 430e440c62881583 80f9091cc3d9d3ba c884d1b77673f1c1 d374eb2572017345
  - grid: {absolute_tol: true, printed_step: true}
    view: null
    keys: c0cfa3465d3f9ad3 f82312592b176e6a 3225b485762843b9 c90b6da2daf9a295 ef7726d7e558737c
- label: MIMB retuned
  method: mimb
  dataset: 3sources
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {absolute_tol: false, printed_step: false}
    view: null
    keys: 147c29024126c979 c4cc16b43bafcb83 c92e5303e7acd7bd 7fda19a11c1fd866 8264a5d20569e348
  - grid: {absolute_tol: false, printed_step: true}
    view: null
    keys: 3a661f04fd7e4dea 325f5fdaa0a473f2 d88c02385380d296 b003cccf9351eff5 4fc11074d0e5b0d1
  - grid: {absolute_tol: true, printed_step: false}
    view: null
    keys: 5a2d9966e6b39348 9b228117a0ba90ec 450dec3a8984fa59 adc40c1cadc8443b b4050513bd57f979
  - grid: {absolute_tol: true, printed_step: true}
    view: null
    keys: 59c4f672cec41bdc d77ac090459411d4 3e0cd02fabfd2f9b d14f2a821a998281 44cbe1c649285d6e
