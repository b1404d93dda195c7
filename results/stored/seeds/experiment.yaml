format: 1
name: seeds
config:
  name: seeds
  datasets:
  - {name: seeds, card: seeds}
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
  seeds:
    title: Seeds
    n_samples: 210
    n_views: 15
    n_classes: 3
    sorted_by_class: true
    hash: 4fa7d6dcbaaea259
    card: seeds
    credit: M. Charytanowicz et al. (UCI Seeds)
    bibtex: "@misc{charytanowicz2010seeds,\n  author = {M. Charytanowicz and J. Niewczas and P. Kulczycki
      and P. Kowalski and S. Lukasik},\n  title = {{Seeds}},\n  howpublished = {UCI Machine Learning Repository},\n
      \ year = {2010},\n  doi = {10.24432/C5H30K}\n}"
    published_as: seeds
    kernels: [linear, 'poly:2', 'poly:3', 'poly:4', 'gaussian:1e-10', 'gaussian:1e-8', 'gaussian:1e-6',
      'gaussian:1e-4', 'gaussian:1e-2', 'gaussian:1e0', 'gaussian:1e2', 'gaussian:1e4', 'gaussian:1e6',
      'gaussian:1e8', 'gaussian:1e10']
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
  dataset: seeds
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e422ec158be14409 48b6a01e52532966 255cbfb4a93a05b3 9302dbbf57b99872 6e90a86cbd30981e 991dc2c1ecd0b283
      34490c872789084d 7c8bfe50ab5228f6 7526244552a3586b 4ea29d80ec80b4ca
- label: zf-mkkm
  method: zf-mkkm
  dataset: seeds
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a237420b2798afd9 4a86755bd49b3b53 95e2f8d3c65b095d eb2788da0c3e65d6 ae0289b8a17bcb02 5e608fd26b72d665
      9ae97415e2bb4146 484c867f6e3b36ab f6e29d7bfe1628da 91da761d0a454396
- label: zf-mkkm
  method: zf-mkkm
  dataset: seeds
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 023af5fab9f94acb c17053eeb9dd5b9f 0241814720a200c5 e2527bdde49831b0 0a5d63f65684a2c3 20dda98abbf09134
      3dc867351c479539 15e001a92f410dba f1c791ae8dd90604 51a6ca9e4b68603c
- label: zf-mkkm
  method: zf-mkkm
  dataset: seeds
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1e2ae795c16498bb 3a0ba42c6e8739b6 63dec79fbe559e56 3d864b51f08178a9 f17161b3eaf37e83 3e7d5b3540ef0de0
      b1b4d62b5f64532f 35cfdce89637d4d3 98afc30eec5fe133 eb737c4d788f38d3
- label: zf-mkkm
  method: zf-mkkm
  dataset: seeds
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ae12462d13a84016 5734fd9cbc2a105a ee610a23fba82e91 780ed6bb230a1545 0f77e13fb3436ef0 179400d5e9b2fbb5
      dcf90d2255e55be8 8b404e02b51ccdbd 0ac07b23b1f7f029 583e47e71dec9100
- label: zf-mkkm
  method: zf-mkkm
  dataset: seeds
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 813ff86c3436373c 20faa3869e542aff d378388048be5ed1 7f64648ba6bf46e7 9f19a8eba53a4b1e e413810621d658c4
      25d0c15ce8b01a2a 440c2c624df56fa3 26e9ba9bfb59fe47 e9fa5cf68c321e5b
- label: zf-mkkm
  method: zf-mkkm
  dataset: seeds
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1c410633435dd04b c50acdbd3d7bb881 832e3f162ca1a13b 6e76546cb42409c8 b1f537707815cacb 4b410892bb9ede5b
      cd5a7016833e1de7 e37aca458680e957 9c8e70fe1bad9716 7ff524e23d135906
- label: zf-mkkm
  method: zf-mkkm
  dataset: seeds
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 81e8b6baf3f69149 6ccc83067747bb7e 9d7c5510e079e082 bc4db07f026d2097 4791f82f3ebf3315 0c830651c7fdcb12
      fa9134d72d06801c 91c513da041e3092 9f65eefb47b8e92f b37599d6a75d3df2
- label: zf-mkkm
  method: zf-mkkm
  dataset: seeds
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7440a02d815ae5b6 9f7923e5f3a55282 94951906ab9a0ec6 8fd738c1b3f10dc0 4596fd9f0b7d11ee d2ac4be4b767a24a
      6639de656cfa68c3 3f2d4609160ff4f0 e5e85e5e0b5d32e2 6b197cfbd0530349
- label: mf-mkkm
  method: mf-mkkm
  dataset: seeds
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e8d452dbb33c566c 10ff34bce5e69d21 84e3d2eb4b9583f0 b1678d68629cb50d fbaee0ef119f4956 b1bdd3139d7425e5
      a0d6473a1f4098d5 d3d17a9b3c870fdc 3ed07498b74dde4e 7335efe3807179a2
- label: mf-mkkm
  method: mf-mkkm
  dataset: seeds
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: b252aa4aa6fb4e69 edaa947b9cd122c2 02b1037d26e22505 c1a8d039c06aa4e6 2c065d53fd8a7fdf db30e89382b46507
      ea5128055299efb1 25624736418e1381 3e9b8fadc6c74e36 41166acb44e47cdc
- label: mf-mkkm
  method: mf-mkkm
  dataset: seeds
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 664a48ee93aacf19 5222cb0ac98d73cf db21b46d33a94b79 9f540b7eeaf404e6 d0b1aaddceb34f5d 4965b7e49b130679
      fc54d97562fd1b9c 0f058b7498711f46 6e0ed14476027291 469c055d8c93b5fd
- label: mf-mkkm
  method: mf-mkkm
  dataset: seeds
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 4e7e9b537af6daea cf7368489f1ca16a 52859fbc7172a4f4 d800027efdb3cdb6 c378facca587437e 7ae92723168be02a
      19a6720284d8b829 bae4d6596a53c090 3c7c3895e7ec064e d2e9dd208e0465d5
- label: mf-mkkm
  method: mf-mkkm
  dataset: seeds
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 83bc03205c62a941 16fed9b8af2092c9 c1de3d1f8610604b ef5cb7df29387cbc f840fa5a07154200 bc18a8682fbeb37e
      fcc190762713602c a0e919a7c00ea355 7a1a5008bbf69ba2 3a06ce13d8fa8065
- label: mf-mkkm
  method: mf-mkkm
  dataset: seeds
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: e0a7f83aae09bf99 d2ad24d33941a980 3492f24f0adf3f36 9478969cb5da1e7b 0d209aaea5c8f1a8 929d54f65ffd13cd
      163a87229b6c8c97 c4e4a76c377ae78d dd9cd0622e6a9e8a b2c467663159118a
- label: mf-mkkm
  method: mf-mkkm
  dataset: seeds
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 273058c4b342d15c 6dccfbc01b3406b8 8e4997e793d8e4d0 b37955319659a645 ad753817f3d466ba a33e53027208e8f4
      27c23cd36429ef42 0e8b779d70ef1a4f f399395423c86f99 86ac2eb2c9ddaab0
- label: mf-mkkm
  method: mf-mkkm
  dataset: seeds
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: fe68a872148a294c aa0a7212d89963ae 128b531be0f5c9ca f84abd06d6dad9a7 e296d6aec32ddfc5 915c7f45bdc38dfc
      f3e651b55d71c465 f0aceef70e5c814b 991a1cbc12650ca0 624efead7847db12
- label: mf-mkkm
  method: mf-mkkm
  dataset: seeds
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 39e22147ecd19564 10975a94e0883aad 106d11e00edf8f1a 943af399d58d5a4e e14d2d1502091d4b cfd66dafe11c7e62
      d70a070bb7a95519 6816a3af6f3906c0 cf43ad6b215f6bc8 ea5cb748e2451b0a
- label: knn-mkkm
  method: knn-mkkm
  dataset: seeds
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5d2e721383541f65 21e0183f3c5fee32 8fe7ba45219d34f7 6866299c27309c16 4fd53e14bfb15373 42cf8eabdf9b2d54
      8fbdfc4335d5a2d5 c02db2d62b599722 da7cdc57d11c9df9 b1030231fa088d25
- label: knn-mkkm
  method: knn-mkkm
  dataset: seeds
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: dbeb746850a0afbb 43274732eb2ea7fb 1eae584660b6ee69 c4c92b8e07b8d9fc 0136edd130ae2377 f10f3a37a1562723
      a0a5b7d58dfffd1b 38a1bfba9e3d6583 a569fe37c9d55988 9834964241210a2e
- label: knn-mkkm
  method: knn-mkkm
  dataset: seeds
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6b053433d9dba391 9e15ee8b400b9ec1 30627083ef43e7d6 a195b88390c735b6 90464d1c165e3f36 da09803e2c74d45a
      95f02aa84fa15844 6ca0c9c33058c6b8 0b36bef9a329eabd 3b1184ec50b3e907
- label: knn-mkkm
  method: knn-mkkm
  dataset: seeds
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: ef1f23ea81c47e9e 27923f69fe0b830c 83e9b070339f80c5 0defaab7c6e308b0 51260a0ab0a0bb38 02913da5d23cccbc
      89d828d3e1f48c99 a515cb6a0920e14d 5307468619e9631a 0454106c35332efd
- label: knn-mkkm
  method: knn-mkkm
  dataset: seeds
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1a3241fa58648722 822aef75000d44d5 5d819c3569f131fe 2b8e5b49f33458c3 6a8c8f424ed837ae 789ab45e2b3d5c84
      c68805cecaef57bb 6ccbc2a05c893bda 5c0b85854aa2f2e1 a7a5b01efa0f3fb4
- label: knn-mkkm
  method: knn-mkkm
  dataset: seeds
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 02bf54271e0b9202 dbc4dd01376dc953 2963b7335bc794ab 7ec35a5f2895544e e7d202b4e9329c98 1612ea9d914324c4
      ba8babd1da98d0c7 51a606ebd5863f52 e67d3f2711233b51 62d2b26a0663027d
- label: knn-mkkm
  method: knn-mkkm
  dataset: seeds
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 4bc48e4b5c9cf3d1 590812d9a103a74b 4d91451a5e4539bb dad7bc83aaca4c8f 3bc2eef2ce4283d6 afca45c8c3764ab4
      2c919b7ae4c4fb5c 4f9beba454b94abc 4a05308e9042eea4 51c73564ef9b87ee
- label: knn-mkkm
  method: knn-mkkm
  dataset: seeds
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8470ddf5770788e0 8f49f8a67a32743d d7b09052e2910519 b685aec6752efff3 99929d663e61be30 63b85fe3fe39ffd1
      b4240c78a14a10a6 e36c112f36b2ee0a 00ed92503ca92cac 528e2a350900a113
- label: knn-mkkm
  method: knn-mkkm
  dataset: seeds
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: adb2dfeb4d4e2a97 698a56c590ccdd3b dc4346ae3ed5a87a 676c19be6f5afaff 929f8fd1b3d0adaf 8ac05825e455181d
      fe78da95d20402f3 f164191a1e43d269 a20e24510b7e1a96 04f4ee9fd2b6e9ef
- label: af-mkkm
  method: af-mkkm
  dataset: seeds
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c86c3cc4c16c83b4 8eb05b37896f2876 a822812f16149423 5d494ce5a14b7b96 09a11d667b66aac5 c1919fc0e94086fc
      838bcede80adb10c d41d7e45c3e67466 97bbbf56a705f149 56a68a87b2ae692d
- label: af-mkkm
  method: af-mkkm
  dataset: seeds
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 24f66d41a41bc6c7 92756e37397c69d5 a1366fdac0042bad 18961b84720efd47 c08f339674511309 0b270e0794e43e02
      f2b924f3ce395e14 8c86afb0ab137463 c887f06dc4cc0f0d 5bc84265b9c21b48
- label: af-mkkm
  method: af-mkkm
  dataset: seeds
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: c9f4d333fda86ed2 0333554ce35c2b28 2084c6142fff22ea 4b458c7434d626e5 e11fdb516bc1f963 71c8b64df29147f9
      5e7452477c265ee1 f1fd041bfe8a3608 50a921a3f88e064f 5870daeff8741546
- label: af-mkkm
  method: af-mkkm
  dataset: seeds
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: beea95dd4fbd8cff 6f4016997df07f12 ded3c9b3b9307488 95dfa9964ea3165e e95ca1c56bbb7292 ae20fabaaeae940c
      6b44aa05a76a052f a9fd578363ecf07e 03ced46dbe89c313 a03baf1a6821fd32
- label: af-mkkm
  method: af-mkkm
  dataset: seeds
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8aaee3c102a8ca44 05671f238b0021dc f73fd5920468a52b cd010de2087e9594 b6a1a2197ba81bd1 bb90cfc8e3ca59f5
      a73b02b8ae72856d 68f5f20fc5c2ba3d 51fd38914523ee5e 035770d8b10e0a1f
- label: af-mkkm
  method: af-mkkm
  dataset: seeds
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2cccf7f3d5abe272 005adf121208b410 cb573361c0e4f895 fe4ca1e00fa3b577 f927494a76e2a718 c2b61d82be5b57ae
      58a4c37af270d48c 5b9314b0c0bb0ec3 4f77b8f8f5a5411c 628351db65e2112b
- label: af-mkkm
  method: af-mkkm
  dataset: seeds
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: b31713b842911c2d 184c59b13d226609 d997c505ce51f84e 07ba0ff594fd1120 5807d8d58ded8dd4 b2b394501a678c6b
      a976f21c3cab23cb 6d12b136af1bc868 61d4ecb0a217856f 6d4c6fb21e7088b0
- label: af-mkkm
  method: af-mkkm
  dataset: seeds
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 109c1fb9688fbb14 6ba1691ba01b84a7 7a2d351f9ac55b71 9b332abe03c497a1 ae7e1b68c9fd5a69 b5605113d806b3ee
      084745e2940e1226 629fb0859e452e2c c9e13105edcc1365 00e02449e41a1b69
- label: af-mkkm
  method: af-mkkm
  dataset: seeds
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5361d7e01c7069f3 71fb045972b423da 378b556ff01f2256 8665e3e8c3072df4 9329d8ad8fe0b0b2 5801fbe6a9a8a94a
      72fb01544520c2d2 ded46c7a8c031b2b 1e9f1bbeb7d1c89e 4efcda508de0582a
- label: mkkm-ik
  method: mkkm-ik
  dataset: seeds
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 793adc871cbd6a1d 18b112e2705f8749 c6696e89d79854c8 b5ad726018c9d97a 541eb37d5ab9a4a5 4e9c89f02952266a
      0574dcfb882701a4 78cd3b524987b2d4 93058ee1ed975bf7 8bbabcc840bd5a88
- label: mkkm-ik
  method: mkkm-ik
  dataset: seeds
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1c8923213a2c57f4 061c8f907dbb939f bbf45c094671e9ee 87fda95b30079213 fdee298487758680 5845b012b9518cc7
      a6f10ab46904fe39 60b38ddf2f2daf3f 67ffb0635df61792 bdfe34ad1e76a4e2
- label: mkkm-ik
  method: mkkm-ik
  dataset: seeds
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 54de6125e4f6e351 e92f286d3515bf39 019b70cbad59d69f c1ec7b236d550b00 9a106568ef9ca54d 7f52ea9f89b19972
      0c960249144b8774 8ba4abd1116de442 b11ba390fc8b8dac a00cd1c0a3192c50
- label: mkkm-ik
  method: mkkm-ik
  dataset: seeds
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 203567372476f035 7473e9248f959bed 5807891cc5883c25 849f263d37a55917 0310286e14d90e66 e304eace8db12a51
      21256c395e4192c6 349f5dbf0065b748 3674a638b51e8e88 5b4e08a061bc6eb5
- label: mkkm-ik
  method: mkkm-ik
  dataset: seeds
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0f95f9904d4aa1cd f81a36f77ac91e1b 79c00df3953148d5 1e4e66f3dc70fab0 56a7a6376ffaec77 e1f073d901799414
      57b7abae9876a54a 6390569f4113fa57 6e5c7d8ce96f9c24 625e52f3557444db
- label: mkkm-ik
  method: mkkm-ik
  dataset: seeds
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 587250cbcbb368ac e1e051615e445248 4d9d676cf5c4f35a f349df6ba18cc9f0 f927d524448bcbdb 2e19577a7bb15c2a
      92d968c2b3c7eea1 4f001ba40848c8e0 1467a0d610f995df 903d33082529a21a
- label: mkkm-ik
  method: mkkm-ik
  dataset: seeds
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6e57f629a5ce4979 84014c2d3b5d8c61 c442073df4b7575f 32bec9d2a85d014a 7fb5c54927d7a5af bec99c38e4150f17
      f700ffc599bec7c7 ff1c6ed27ff103e0 3b7f989fcca6cff3 cbba7e8057f56523
- label: mkkm-ik
  method: mkkm-ik
  dataset: seeds
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7117e08774104762 4e3cc9781ca78fff 8319a2b46da7e4c7 3200df5e7738a961 5e78795a3df2b2af 3a571e7a53706e73
      ef60b96b5bde40bc 3704f1699b28c29a b38336cf3d120cc5 ce372f601cec36a4
- label: mkkm-ik
  method: mkkm-ik
  dataset: seeds
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9baacd41aaad9aaa 052690461f0234f3 59b0a6b4e295ee04 9f762540646d0df9 4f71d66d70dff37e 1fc777aea9f6b3f2
      c54971f32b642ab7 38e72aeff166163d 140c7a71df95a208 ac806fd066de8798
- label: amkc
  method: amkc
  dataset: seeds
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 71b180ecdd2965f8 295860a31dbff0df 664eb1e20a7a3ac7 d95d2a125d29fc09 489455ef881dc7ba e9d33fa0f6905bd1
      e8e405f5ab7501bc eaef658ff5a7e755 c1b0f2c4e4d4e617 1eacb89dd33603f3
- label: amkc
  method: amkc
  dataset: seeds
  ratio: 0.2
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 4a3db74871f869cf 2402d56a3731f51e dec32c96dc2468d1 9a9749d69691841c 5d26e231c61d1631 a2771b108d9c9d57
      0c26043c1c8c3c06 f490c5b9064cb1ca d801cc3185a724ac 2e7bf3b0bd7716dc
- label: amkc
  method: amkc
  dataset: seeds
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: d49f274098b1b12d a23997542b51b67c 6cf0034c26368566 da8358bed2fcd364 b2aad4406e6071c2 3997b2f30e328ae3
      b844001029faf176 ba4aef5692db87da 01001225b35fa956 cecbf37d12238ba2
- label: amkc
  method: amkc
  dataset: seeds
  ratio: 0.4
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1899540ce979d599 14939f5830122a20 34c48eeffcb31fbe 947c0703947c6b0b 1f0a04b2eec0da75 6af65efe3634a0c0
      03aa6b2e5d23161f 6f9e1c60d9b2241c 453f96c8eb3f3d3b a7108e0a712c5437
- label: amkc
  method: amkc
  dataset: seeds
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 457b6c4395e6bdd7 d415046619d065f2 565493119cd688b4 31bfe501bfe62f58 ae7120df7534630b 7a6389e25d72e72a
      98ac4dde755410e2 f0eb1957395a93ea e1f4e3e96ebf26b0 5a05c7ca86514cf5
- label: amkc
  method: amkc
  dataset: seeds
  ratio: 0.6
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 018275c59fe63b1c 0eb08ca9f5a59284 1d4f81e602534d29 cc3f8b604c00fbb6 99f9c78ccbcec415 79219be8732f8cc2
      ccbdbf08a1d87050 32b8d27a6dc9fa0e 89c63860784cf93a a532c70671c62f65
- label: amkc
  method: amkc
  dataset: seeds
  ratio: 0.7
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a62a84f3d42e182c 1150a4208f72bfb7 9c649831e27c661e 37226e28342bd65c 295b18326bff3919 18792b9a7689d468
      0e8e66879e84b6c4 ecc0998556e5ee56 2cc590ce1ae75194 c677b8523610b695
- label: amkc
  method: amkc
  dataset: seeds
  ratio: 0.8
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: edd87c4f54002b11 9b70b939e96bca15 bc8713a899f8ccad 25b1dd2fc35083f0 f36bb30b20f60db1 54ec3cd6b763e885
      19ce154b38245770 27f4e68c2c5caa2f caafc2a2f9e6580b f835a2f85e0d08f6
- label: amkc
  method: amkc
  dataset: seeds
  ratio: 0.9
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 1503fc7784c6f2d4 30339aa266fce984 f24cb039c2ed4493 2ecd277e599bb1ed ae4844fae98d1620 0587bd2fe14d87ef
      608ea8810dd30628 2be230c71ae980ce a3c668c13898c46f 0378e8ddc15c3fa7
