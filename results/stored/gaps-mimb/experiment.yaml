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
    label: DAIMC tuned
    grid:
      alpha: [0.0001, 1, 100.0]
      beta: [0.01, 1, 10000.0]
    datasets: [3sources]
    ratios: [0.5]
  - name: opimc
    label: OPIMC tuned
    grid:
      alpha: [1, 10, 100]
      chunk_size: [30, 169]
      n_passes: [1, 5]
    datasets: [3sources]
  - name: ueaf
    label: UEAF tuned
    grid:
      lambda1: [0.01, 10]
      lambda2: [0.01, 1]
    datasets: [bbcsport]
    ratios: [0.5]
  - name: ueaf
    label: UEAF tuned
    grid:
      lambda1: [0.01, 10]
      lambda2: [0.01, 1]
    datasets: [3sources]
    ratios: [0.1]
  - name: imvtsc-mvi
    label: IMVTSC-MVI tuned
    grid:
      lambda2: [0.003, 0.03, 0.1]
    ratios: [0.1]
    row_order: [stored]
  - name: mimb
    label: MIMB retuned
    grid:
      printed_step: [false, true]
      absolute_tol: [false, true]
    datasets: [3sources]
    ratios: [0.1, 0.3]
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
  3sources: {title: 3Sources, n_samples: 169, n_views: 3, n_classes: 6, sorted_by_class: false, hash: 88efcda9ba1ae1c9,
    card: 3sources, credit: 'D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles
      belong to BBC, Reuters, The Guardian; masks: Jie Wen et al.', bibtex: "@misc{data-3sources,\n  author
      = {D. Greene and P. Cunningham},\n  title = {{3Sources}},\n  howpublished = {Data set}\n}", published_as: 3sources}
methods:
  daimc: {title: DAIMC, origin: paper, citation: 'M. Hu, S. Chen. Doubly aligned incomplete multi-view
      clustering. IJCAI, 2018.', bibtex: "@article{hu2018doubly,\n  author = {M. Hu and S. Chen},\n  title
      = {{Doubly aligned incomplete multi-view clustering}},\n  journal = {IJCAI},\n  year = {2018}\n}",
    preprocess: unit}
  opimc: {title: OPIMC, origin: paper, citation: 'M. Hu, S. Chen. One-pass incomplete multi-view clustering.
      AAAI, 2019.', bibtex: "@article{hu2019one,\n  author = {M. Hu and S. Chen},\n  title = {{One-pass
      incomplete multi-view clustering}},\n  journal = {AAAI},\n  year = {2019}\n}", preprocess: unit}
  ueaf: {title: UEAF, origin: paper, citation: 'J. Wen, Z. Zhang, Y. Xu, B. Zhang, L. Fei, H. Liu. Unified
      embedding alignment with missing views inferring for incomplete multi-view clustering. AAAI, 2019.',
    bibtex: "@article{wen2019unified,\n  author = {J. Wen and Z. Zhang and Y. Xu and B. Zhang and L. Fei
      and H. Liu},\n  title = {{Unified embedding alignment with missing views inferring for incomplete
      multi-view clustering}},\n  journal = {AAAI},\n  year = {2019}\n}", preprocess: unit}
  imvtsc-mvi: {title: IMVTSC-MVI, origin: paper, citation: 'J. Wen, Z. Zhang, Z. Zhang, L. Zhu, L. Fei,
      B. Zhang, Y. Xu. Unified tensor framework for incomplete multi-view clustering and missing-view
      inferring. AAAI, 2021.', bibtex: "@article{wen2021unified,\n  author = {J. Wen and Z. Zhang and
      Z. Zhang and L. Zhu and L. Fei and B. Zhang and Y. Xu},\n  title = {{Unified tensor framework for
      incomplete multi-view clustering and missing-view inferring}},\n  journal = {AAAI},\n  year = {2021}\n}",
    preprocess: unit, order_dependent: true}
  mimb: {title: MIMB, origin: paper, citation: 'H. Wang, M. Yao, others. Manifold-based incomplete multi-view
      clustering via bi-consistency guidance. IEEE Transactions on Multimedia, 2024.', bibtex: "@article{wang2024manifold,\n
      \ author = {H. Wang and M. Yao and others},\n  title = {{Manifold-based incomplete multi-view clustering
      via bi-consistency guidance}},\n  journal = {IEEE Transactions on Multimedia},\n  year = {2024}\n}",
    preprocess: unit}
cells:
- label: DAIMC tuned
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
- label: OPIMC tuned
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
- label: OPIMC tuned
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
- label: OPIMC tuned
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
- label: UEAF tuned
  method: ueaf
  dataset: bbcsport
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.01, lambda2: 0.01}
    view: null
    keys: cbfb3bc20171bc53 d50e26fcbbe56ec9 18d294dfa1233dbf 231cd975f028631e b9360179017c8f21
  - grid: {lambda1: 0.01, lambda2: 1}
    view: null
    keys: 9e4ee3da06c67e39 3c1fc04a927887b5 d2e9a01e85625fa0 0d8f8b7799cfca3a 2011443623e723ef
  - grid: {lambda1: 10, lambda2: 0.01}
    view: null
    keys: baaade7fe43869e2 77993f787581f2a7 6b7be2c3ba2a9d51 5bcaada6ab677340 836054d80d752f41
  - grid: {lambda1: 10, lambda2: 1}
    view: null
    keys: 61d74cf4c055b5ce b2e0f6369cfbec2a 3c326a6d1cdafaeb ecac8c2d543d0283 51c3dcacf1683b7e
- label: UEAF tuned
  method: ueaf
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.01, lambda2: 0.01}
    view: null
    keys: b2533adce6a0fd31 df308344ec6b2e77 0423d474a7708d37 b2bded756b615f88 8b95017c29f7d073
  - grid: {lambda1: 0.01, lambda2: 1}
    view: null
    keys: fa94a9642a6d18dc 9f61c254a3665afa 36b843a3f1d37abb a5e9e72a5e33ccca 973b1a8bae1c648d
  - grid: {lambda1: 10, lambda2: 0.01}
    view: null
    keys: 64deb2d51b7aa07d 499c106a02136fdb 5f917642460b7688 8942256cb8335c5f 5bc7579aedfe9389
  - grid: {lambda1: 10, lambda2: 1}
    view: null
    keys: c7670d2ef6b8fa2a 2f813c6ca000e131 c4995dbedd080720 cc0ad988092c3546 df82e745dc89fa21
- label: IMVTSC-MVI tuned
  method: imvtsc-mvi
  dataset: bbcsport
  ratio: 0.1
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {lambda2: 0.003}
    view: null
    keys: 2a223281f1b9ab1e 2b7ae7cc858403b6 d2d522338b20fc7b d4c3929210473a8c 2ca33375aaaf404e
  - grid: {lambda2: 0.03}
    view: null
    keys: 950ef43cf85a2bbc 862a25c2e501499c 019934101b3cd6d5 dde3589bd6f92c18 e7ec72ef03e9453c
  - grid: {lambda2: 0.1}
    view: null
    keys: b10a4066787e634f c22cdef0b3bd760d ecb20a712d246b9e e4f757e6b45f0f47 6a52dda3b5818dae
- label: IMVTSC-MVI tuned
  method: imvtsc-mvi
  dataset: 3sources
  ratio: 0.1
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {lambda2: 0.003}
    view: null
    keys: bc1b99a3a3d491f6 4986280807878947 930b6a952b385221 8f6b4d87f24e3800 544ecb87d2318560
  - grid: {lambda2: 0.03}
    view: null
    keys: ca9a20739cd9d9cb d79701179a7610a1 d189da424c3c298b 8066e665f0f4ff03 b233bd605777d3e1
  - grid: {lambda2: 0.1}
    view: null
    keys: f0c57ff711e7b653 350c8525cdee4563 7e6a3822e5391388 854c63bb9fb7be7f a31663fbe410d93a
- label: MIMB retuned
  method: mimb
  dataset: 3sources
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {printed_step: false, absolute_tol: false}
    view: null
    keys: 6e57f56e454b4baa 2841e499ac4ef445 c39d4095121bed1d 3950ab385572d011 ad347dbbbaf1a4f6
  - grid: {printed_step: false, absolute_tol: true}
    view: null
    keys: 9781fd3d54c4650e 01975eda0bd710ae b5f2ce55ba2f7ddb b70a890342259758 3d1433416faa4401
  - grid: {printed_step: true, absolute_tol: false}
    view: null
    keys: 3adfbc8921fd19d4 a577c57413adef46 0d3ed970daeb0d68 834e60f098c76ff4 a7c6ca00f2fc75b2
  - grid: {printed_step: true, absolute_tol: true}
    view: null
    keys: b7f4fe909054f8a4 0694e65f0fb28261 27b0125b86996cb9 433abb73c419a8bc 9140def912f2f1e5
- label: MIMB retuned
  method: mimb
  dataset: 3sources
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {printed_step: false, absolute_tol: false}
    view: null
    keys: 9d74a7be460fb638 7114c2970c1c9cf1 9194c6392fdd10a6 e813fa275d8b71ab f624e5ae6f1edbfb
  - grid: {printed_step: false, absolute_tol: true}
    view: null
    keys: a6f4312dd71b251b cedb7627c5be6a0d 382c7e6ccc9b68db e312ecc12dd465b5 80b7d02aee0ee381
  - grid: {printed_step: true, absolute_tol: false}
    view: null
    keys: be9d2e9e5176b528 69671300604072ca 29c75cb25a488874 94c301d9df12ba71 042398558a65193b
  - grid: {printed_step: true, absolute_tol: true}
    view: null
    keys: 47b93bfdaecf5788 cdac28d7fcd2ec58 78cf75e644eaf359 d671d1ad5f568583 233d36d8bd3035f5
