format: 1
name: iris
config:
  name: iris
  datasets:
  - {name: iris, card: iris}
  protocol:
    name: absent-kernel
    ratios: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9]
    masks: generated
    shared_draw: false
    path: null
  seeds: 10
  repeats: 20
  row_order: [shuffled]
  methods:
  - {name: zf-mkkm}
  - {name: mf-mkkm}
  - {name: knn-mkkm}
  - {name: af-mkkm}
  - {name: mkkm-ik}
  - {name: amkc}
  skip_unsuitable: false
  metrics: null
  table: amkc
provenance:
  versions: {mvclust: 0.2.0.dev0, python: 3.11.7, numpy: 2.4.6, scipy: 1.17.1, scikit-learn: 1.9.1}
  platform: Linux x86_64
datasets:
  iris:
    title: Iris
    n_samples: 150
    n_views: 8
    n_classes: 3
    sorted_by_class: true
    hash: b1fa2e0842e64e79
    card: iris
    credit: R. A. Fisher and E. Anderson
    bibtex: "@misc{data-iris,\n  author = {R. A. Fisher},\n  title = {{Iris}},\n  howpublished = {Data
      set}\n}"
    kernels_stand_in: The AMKC paper does not say which 8 kernels it built on Iris; this bank is our choice.
    published_as: iris
    kernels: [linear, 'poly:2', 'poly:3', 'poly:4', 'gaussian:1e-2', 'gaussian:1e0', 'gaussian:1e2', 'gaussian:1e4']
methods:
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
cells:
- label: zf-mkkm
  method: zf-mkkm
  dataset: iris
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: d348761178fba8dc f86e6b9ca8cf63a9 dd8b755eee379c50 bb3c3a134192454c 4936f9a32402c9f3 ef9aa755d1008baa
      de4c1930c64d2221 d845fbcf87a506c0 6302fa77483f6f5a 53c6309afe06975c
- label: zf-mkkm
  method: zf-mkkm
  dataset: iris
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0f45500db4ede57e e4df9804e6905f17 ee494e4b83b9bd55 f5c8621bbcf66a30 9f931ef18077e1bb fb592c0b7d03cc61
      8b06a0c0496c1d7a e4fc06b5c2b71600 c2f360066b7e69d8 9b340b2899e386bb
- label: zf-mkkm
  method: zf-mkkm
  dataset: iris
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1e1d9891ac353e73 763495a544e28f6b 2b5a45bb46844535 df22562039848fe0 9e8bbba02f031c01 b6b5c756cea68ccf
      3b74a72d9d35e1a9 a2c0a477323fb6ee 465f4aacd8854232 e3678d9be0e18658
- label: zf-mkkm
  method: zf-mkkm
  dataset: iris
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: bc4673617456ed5f c15294689d386adc d86f5630543a1c0f 168dc6fc93bfa701 72aef689392a3290 6ac1a5773b630f1b
      03699dc07ace3a36 bd9b62e6ba55f678 ee5e2acba6a80839 8934fda2281e1805
- label: zf-mkkm
  method: zf-mkkm
  dataset: iris
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0278fc0de4b49570 bdeaeafb284e363c eca785f3699fe10a 9e84910eab9c043b 92fdb5c3494583f6 3cc02e1b18de986b
      778c74c2a3f0abaa db0eb838d0bdb0e4 3fbc7022c34980e8 80812a56796ba1c8
- label: zf-mkkm
  method: zf-mkkm
  dataset: iris
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 121904a920c405eb 27a5c4eae9654726 6b756aad69d58d5d b2769b90cbdf20af ff11dd9cad32606a 4230ff7cb47fc905
      5d89b1585c27d6a2 4ed1fb024000a00e 595c7c9d6f014ad3 15ec8f3ce3ec024f
- label: zf-mkkm
  method: zf-mkkm
  dataset: iris
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 659aefdf95259fd1 bb349f5b6d441eeb 8469af292d7834f9 4865634fae9b45a7 d99eadbcfe4fbe82 641ce49b5079d795
      5f816db8fd171c39 ba49805417d39240 6c41defe4585c219 36b7e1ca3c651922
- label: zf-mkkm
  method: zf-mkkm
  dataset: iris
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3ea92403ec40dd30 a99f3ccbce7766fa ab3ddfeaf2a1d0d2 686d6861cb506593 fc8f5f998c980a5d b239987daa24c8ca
      47521654f68ca968 ea992bf52ba60a82 4101a22d2f13209e 279650a10f3a7e55
- label: zf-mkkm
  method: zf-mkkm
  dataset: iris
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 219b6ba0c033a585 f021e90fbf88f1b9 26d472d3172cd5d6 b05ae7f924ab7f3f 8ff70e005510499f 610041fe001ab686
      67fcf014d5bccfa1 b25c8efc4c373de1 bdd3de740e392c43 2a6f905bcaca4384
- label: mf-mkkm
  method: mf-mkkm
  dataset: iris
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9aaacfeb14113ef5 a85c655306b31b5d 2f4cba036c3b3b03 353ac433b126f783 db4565b6bbb4b59a 04dd930a7c0475d7
      a8c91eb9d58083f8 e87ce815b96ea89e 15f6229c8e71022f b9301e61751de39e
- label: mf-mkkm
  method: mf-mkkm
  dataset: iris
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c0d9cb7eda5155aa 4c1d8333531f8091 6685443bc0627d09 218712040282f88c 912594de77e9546d 8a044064a5ee62aa
      c029be82eb6116ea fc8742635ab1b4a1 d99e753d1101afa5 d1a0e66a063e5d07
- label: mf-mkkm
  method: mf-mkkm
  dataset: iris
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6f084bf7e9cd8345 adf8dd8451a13929 cf9c94b5060540a2 f86a08a10c8412e7 2cf24d4e4f021ea4 ce42dfb0a3d60ed4
      2735063aab363eae 9448d4ac782608a7 315dc34374d395be a3fea20d9b392f00
- label: mf-mkkm
  method: mf-mkkm
  dataset: iris
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3b126e144e087867 7675b3d352612318 2b2afd202ccd1899 2e8aef89815269a6 4208ca7f9bec7dbe af9d710ddf99b1f6
      db4374c1bdfcc7b0 a4383a28fb35d499 0488f3509ad8fa34 daae321bd3b6c478
- label: mf-mkkm
  method: mf-mkkm
  dataset: iris
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9353fab53a34879f 2c9d8b08b7a639b1 ef5f2d1dbb5fe880 5a792cc59e89c4bd 1535cdb9458674dd f1f2c61cfb304cdf
      8a2683f9459d32c2 ba6c758d1efb902a 81c6c529f3a55e53 f7a22bca79ac4d2e
- label: mf-mkkm
  method: mf-mkkm
  dataset: iris
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6eeab636ff7dfabc 1473f8cb98030815 f029334e398f81e6 1086455bfaa21809 d63bf43bd1e8ea22 1f2b133878113629
      b5ef15d15fca8a40 edac5d9a7318262e 21f96aca0320dfd5 6db0c63564a0c7dc
- label: mf-mkkm
  method: mf-mkkm
  dataset: iris
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0aa4f61437230298 7b39c4248ef88f5d d769a3e34513bc44 41340113218b2892 534a9ecb7e74a919 9c6616eab92f8405
      a3cde924e13063a6 f08b2cb2a167ff2e 73dfa54ab567fdfa d412837e892a4f6e
- label: mf-mkkm
  method: mf-mkkm
  dataset: iris
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a3a2e2f366f94fef 97c5ca9ac1b3e38e 39ef76061e09194e fa071ec59086e5e4 475c9d26e270b072 3ddeccd093683253
      52e8f4c3bbe44844 0afd468f4374068c 2141810b49a63e75 a13b654e546dabf9
- label: mf-mkkm
  method: mf-mkkm
  dataset: iris
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 4b07ea009b456113 9c18191f290095f8 e2d53dc40e751e57 8ceafebaae2dbed9 4efc70aee4b98222 da3741bb5beb2c02
      07dffc1662e2f863 d619cfe44a166d5f f73da1a198228c23 c30d6570f97fe2a8
- label: knn-mkkm
  method: knn-mkkm
  dataset: iris
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: fffbf7db63448f38 965c1e4afbfad7e2 8aff98034e878956 2562a3d900afd2cf 88e6ae49fd5aaff5 26427ea012d6a9ba
      4c2e5f63ac115a25 96dd760bb1e5b717 15b1eb658e38bf05 9289ed79935671cd
- label: knn-mkkm
  method: knn-mkkm
  dataset: iris
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6bf6da38a66e00a1 cf584f8995396810 76308af89a8c4448 fa415bb16773fde1 bfa913988991a6cc 3c99a54ff95725fb
      bbc905a2aea9069b 4daf0137a4faf7a9 894cc6db0ac69bf4 f3f835be955ee1e8
- label: knn-mkkm
  method: knn-mkkm
  dataset: iris
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2b776e20573e2479 5335ee3884afcfd2 0330f706e6102201 7006a47c208bd30d c661f3b98a4a3503 17eca23a646019fe
      6d117e7f5263d441 ddb15acf43aedfa3 8115b82e5fe27f78 20fb796cfad189bc
- label: knn-mkkm
  method: knn-mkkm
  dataset: iris
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1f514bbbff07af18 a67f4f09240930aa 56135cc5fb4d7b56 2ebd74767a113b96 e348288cb7d07fdb bc8f37ba911445f0
      f53aa3ce09898f6c 07f68ed22f7ad5f9 c0cbc19daa073937 9073c63027178dba
- label: knn-mkkm
  method: knn-mkkm
  dataset: iris
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 274ec179c60545bd e9573dc865a50913 451247677cc2e3a9 645555492bd0e8ce 505de783154a3d69 c6385397925c89d9
      e43ed14658d98eab a5b5e93438d01843 92631d1a7b02a93a b7b48f1606c0a776
- label: knn-mkkm
  method: knn-mkkm
  dataset: iris
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: fc38233ad471eba0 94bffff0f2d6020d c52c4b1700687cfe bf4829d9001a5e16 dd2a80a82fb031ae 7db9910bc160c995
      2cae237c9c58fa2f ec0e22fafe8a28a9 58eb68b85d9c9463 6deaec75fcbcdbcd
- label: knn-mkkm
  method: knn-mkkm
  dataset: iris
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 02647f45e2c75bcb 260adc39cc989734 22ffb083bed790f6 3c40c4fb43389554 c58f004f669f6e44 6eec27eb941dab97
      00a3d230f94c6e21 a08c1895efea08cd 71f070185e25f2fd d8e034441af302fe
- label: knn-mkkm
  method: knn-mkkm
  dataset: iris
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 4ee0a72e7b34c637 e646a46b0b9add39 258da0b21bfc274e 56cb00b2fbc28a9b ae7cfe580d95b875 a813915c496a6448
      34160d370a9b88a0 6b0cd79e0b5b89b6 4da2ce49614fb7fd fcfc4a7202147e86
- label: knn-mkkm
  method: knn-mkkm
  dataset: iris
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 21ad01c78e239706 46709e848c903009 2df0ed2fbeace69a 3a5c91c2c462ab19 8170a577585b524f 8664004294deb587
      fb3073db4cd9134b ab4d924b24a184c4 8e650f17e39dadc1 f8e4d1ef21b6ec4f
- label: af-mkkm
  method: af-mkkm
  dataset: iris
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3b140b8505978635 f1e1bdbe4c558df3 4f722d1edb8e52f9 c1a7d89158edb4c8 2d509ac7c5b6dbc1 c968635afb4a5578
      78d0d85ab8c84466 b6ae10b6618376ac 5996f94479f91c3c b3e719da52e2f6c8
- label: af-mkkm
  method: af-mkkm
  dataset: iris
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ad353407c59d1b32 18a41d71e339b5b7 f2a49cabcf05993c 579a952eda6b59e1 36266b7d466f33be 360a732bd330e549
      501c9c4b88ff64d0 81ea26448dc9200f 4ab54cb9e9c4b8fb adfdc66a38d75055
- label: af-mkkm
  method: af-mkkm
  dataset: iris
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: dc35ff34249c08d5 127740b569783380 546fae0d74aa8d40 f8910d27928dfc08 ccd5dbf9bb7c99d9 ecd19aff597f599a
      42ca9dc88f2c511f 1f0eaae2cb9d0e98 1b19b82c646ad351 38a4a1eb0ded76b1
- label: af-mkkm
  method: af-mkkm
  dataset: iris
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: b0c3ccdf329e0c1e d6a7eee4ebe03bfd d4fb96c437c90060 4e31484e44e856bc 7148b4d8beb53bab a213afd5c11ec809
      8fe494ab08cf3667 855b1d9d8eac5fe5 948831c0aa489198 7de2031028c6df05
- label: af-mkkm
  method: af-mkkm
  dataset: iris
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6d1cbc7376d7ab92 8d1f77697f716841 f6b95c94cb3ae26a f3065e40796101ae 18d7b97d5d1d24c0 02331c5881808e88
      e173c95edc4f7d2c 9e3da29f7927b3e4 756ac728a05df8cb d64bfa27a13fcd71
- label: af-mkkm
  method: af-mkkm
  dataset: iris
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: b6917840423656fa 66922bfeb963a4df b76c1d9487fff05e f74cf96bc9df5a1b c144011ff14eb0cb 29c826916251f864
      c63354514ec53ef7 b6c7beafec120a0d dad2b4fb4f5dd84a 1fe3c7ecaf476c8c
- label: af-mkkm
  method: af-mkkm
  dataset: iris
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0c979c4a68a0971b 113c9df70fa2bcb6 1dd825169daba21d eb14a78d8a7bed64 a408dcf158595961 b96b3f563d90ea83
      1701a78336cae5f7 0731e4246734937c 08c74c5fe76e63a5 560eeba2a3a6e895
- label: af-mkkm
  method: af-mkkm
  dataset: iris
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7571b84d20f4512e 55717b69e990b7a1 7d7fef65bf718bdb 02033f1be1b56d8e cbac85ac8204bf0d e473e0e3fcba4427
      ceadce789c94df2e 7de670bf736530b0 609d15f2a72a4130 49a0df3312d8772e
- label: af-mkkm
  method: af-mkkm
  dataset: iris
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 814b493898b403cb e53275d095af0e97 003f319c154027b2 7670dd3fd7d09cfb 98dcaad3beecab19 94564208892686cd
      18546a7e8e2703a5 3b6ee8ccfdeb330f 3cd07a0c03b9791c 7d3bf179f2eb5196
- label: mkkm-ik
  method: mkkm-ik
  dataset: iris
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f1280054dcf5667e 4e4872f13be8bd89 589b1fba5c0cfc93 c3b5f37b8a33d596 9d99f0a53ea4271c dfa34c5d16c171a0
      41c2971deaa9aacf 9c5a2063ce62fde9 a0b26a9ed444c4ab 82dc129f39944df0
- label: mkkm-ik
  method: mkkm-ik
  dataset: iris
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c47314b52e14db2a afcd3106250100eb 81395b5315173426 f55cd9e5e89e8763 2ca5cabd0a036cae ca0e447fa7bf6238
      915751a71793f2cf 2326f80aae1f5ca5 bc29bb22e64375a9 dbf3e194a35e74bb
- label: mkkm-ik
  method: mkkm-ik
  dataset: iris
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: cd7955e79b1c80cb afea8ec2cb04703d a4692bacdb11775f c08876a31a59ca48 e73816612528204c 794a7f0bf4740ddc
      844f1ab862d94292 a30f28e4e3ed1600 b7962e3fef8f8465 af9f03191154ddb5
- label: mkkm-ik
  method: mkkm-ik
  dataset: iris
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 125c2d128b3d4ae6 39542849fc2e4cfb 8ce00c0ea4057f31 dc6cc6877c44dcf9 56c5aecc47259134 28f20610b92743c6
      7ace90d70eb5bd82 44a5727fcb5597b1 4789151827c28407 27d6e252000bb1a3
- label: mkkm-ik
  method: mkkm-ik
  dataset: iris
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 05bcdff3fb7dc186 5c073a4d676c73e4 16871ae9fc977418 004b3a802cf1e60d 29bbd332cf978776 bfb94eb1d90a28bb
      4b86991b88cb4aef 4a3e27c2873ca1fd 3627119d8d11b6d9 5ce3fa6cf70c6a7f
- label: mkkm-ik
  method: mkkm-ik
  dataset: iris
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 82c7a8f280e8825b e5d53e10ceb7ba54 a1d57fb5b9b5ce44 4bde19b291754f68 e6b5757fa2b21e47 b851e8b5735b8fb4
      6567fe9751d2f9aa 0b3657a57dfc36ad 5ebb6c1a90ab3f84 1298e8ea6b8739ca
- label: mkkm-ik
  method: mkkm-ik
  dataset: iris
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1f78dfb145275f9e 57691b1fc572ef29 4a8f0fc05b550583 5e6cc55a7508f687 166ab92a784b80ae 4e0677cd0374a7c8
      550d15d81fee6dd9 abfa802cbb887d77 4f48b4c2bc4414d3 6abe24ddd76ba4a5
- label: mkkm-ik
  method: mkkm-ik
  dataset: iris
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8d8cf01f7d23deeb 80edb5d674b9ad06 859c4fd0f86dd95b 957880788bc04063 1f63c6482a7b1165 6e096a6990f8c79a
      cf58105d709a582e 9669f06336a41ff0 fe6c5dd8d410af6f 25be4d614b0ec27e
- label: mkkm-ik
  method: mkkm-ik
  dataset: iris
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8ada537bcef98448 bbd6d6ff7a3b3b2d 34b8289a5ea8a7d2 6c76c8ffeae6245c 02c8b5f4efb47f8d 2111bd9abb1ceeb9
      1eafd2e397a36b16 a1d328c7ca23a1d5 c09885c5bfedabe8 f494df99b0576c21
- label: amkc
  method: amkc
  dataset: iris
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 293b380e4f471b4e 373f40021b3a3dc6 0989aff43c77f9c1 ca05b4ce05ffa3be 6f152a8a881c60c3 0f7e686cab5a0111
      defd50892138fd25 0959d6d67e7b1f59 29ea74fe10cf586f eb52bd83ba4a6c87
- label: amkc
  method: amkc
  dataset: iris
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 122e331c1515c7ab 08d5fe2b190692b3 aa9a08e53ea679b7 887513e6a7f7e2b5 fa76b04d013d7605 93aa5a6cc5f0f00a
      a207eec422d3fd63 690fe384eaac3404 a959ab5682c44061 4d95fc457e3aa284
- label: amkc
  method: amkc
  dataset: iris
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c87ef918f0946dd0 593f7a26ca5213ea 995ee199233d47a8 b30de5afd4ef2be5 157fe0756b99b2e5 f09705c284cc28cc
      bea6a6913f6f18e1 ab7bd3af63870317 7082da4e1b044c66 d39dbc503a2248e0
- label: amkc
  method: amkc
  dataset: iris
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f8c9e4443689e974 ca5796a822f990a3 fb0a9b1814613945 839c478afcfb74ad 246fc67cd35ebee1 bf2912e74de96f1e
      db9ee3b863c5c905 0703405cf29c6d2d 156e60c807ddb508 8f3d22bbbe9ddda4
- label: amkc
  method: amkc
  dataset: iris
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c6fa7336415059c0 e5b4a4dbd44f5590 86e87d60dab970a1 3af59cf6a719aa32 3ff4bec9b1cf3817 79d3cb515bf30ff3
      52f1e9d3f96270a8 acea640dda03a878 016313a9ffdda616 fde7a94063ef5155
- label: amkc
  method: amkc
  dataset: iris
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9c9b8b274e501ecd 7c346757d986154a 338806c10ceb593d f2d5251f499d8929 6123140dd788c806 a06dd8479235c9f5
      76220767c2cf9f6b 64b44423acb06bbd c6e65dc16bf44a61 96dca678a7f3233d
- label: amkc
  method: amkc
  dataset: iris
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 31b7fd0859bd66e8 acd681677ba4e484 8b8afd0e8bb58d34 4abfcd117019a6de 222a6d15eac938f0 9926098696dbdcbc
      c5d3ee6fe9a44b93 6c76ee51c74d6d7c c383cabe621192b0 53ea63661f4ba77a
- label: amkc
  method: amkc
  dataset: iris
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ed382f21a249c2ab dfdf943c91c4d9f3 433e09076ec0b7b5 026afc91c5d45d53 ac9eca37ee08da66 bfe7497420c0c8e1
      a8083595a6619df3 0966b7674dcb4bb3 f6973ede4e9e091c d10cce38d8a170aa
- label: amkc
  method: amkc
  dataset: iris
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1e82ffce0490a9cc fb3fa0d26cd9a02c 2d0aa125994a28bf 03bc58a1cf546ab5 de9826bc070d2b6e 82ebc61468dd6006
      14c3d9463c79712c 7c09c92386c01d97 4169714fb371cd5c 4e43b4d41dd711e4
