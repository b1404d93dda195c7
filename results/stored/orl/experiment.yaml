format: 1
name: orl
config:
  name: orl
  datasets:
  - {name: orl, card: orl}
  protocol:
    name: random-missing
    ratios: [0.1, 0.3, 0.5]
    masks: generated
    shared_draw: false
    path: null
  seeds: 5
  repeats: 1
  row_order: [shuffled]
  methods:
  - {name: bsv}
  - {name: concat}
  - {name: daimc}
  - {name: imsc-agl, seeds: 2}
  - {name: opimc}
  - {name: pic}
  - {name: gpmvc, seeds: 1}
  - {name: ueaf}
  - name: imvtsc-mvi
    row_order: [stored, shuffled]
    seeds: 2
  - {name: mimb}
  - name: mimb
    label: MIMB tuned
    grid:
      lambda1: [0.01, 100.0]
      lambda2: [0.0001, 0.001]
  - {name: cofuse}
  metrics: null
  table: mimb
provenance:
  versions: {mvclust: 0.1.0, python: 3.11.7, numpy: 2.4.6, scipy: 1.17.1, scikit-learn: 1.9.1}
  platform: Linux x86_64
datasets:
  orl: {title: ORL, n_samples: 400, n_views: 4, n_classes: 40, sorted_by_class: true, hash: 66bfe050b597b56a,
    card: orl, credit: 'AT&T Laboratories Cambridge (F. Samaria, A. Harter)', bibtex: "@misc{data-orl,\n
      \ author = {F. Samaria and A. Harter},\n  title = {{ORL}},\n  howpublished = {Data set}\n}", stand_in: 'The
      MIMB paper''s four deep features of ORL are not public; these views are the four quarters of each
      face''s 1,024 pixels.', published_as: orl}
methods:
  bsv: {title: BSV, origin: paper, citation: 'H. Zhao, H. Liu, Y. Fu. Incomplete multi-modal visual data
      grouping. IJCAI, 2016.', bibtex: "@article{zhao2016incomplete,\n  author = {H. Zhao and H. Liu and
      Y. Fu},\n  title = {{Incomplete multi-modal visual data grouping}},\n  journal = {IJCAI},\n  year
      = {2016}\n}", preprocess: unit}
  concat: {title: Concat, origin: paper, citation: 'H. Zhao, H. Liu, Y. Fu. Incomplete multi-modal visual
      data grouping. IJCAI, 2016.', bibtex: "@article{zhao2016incomplete,\n  author = {H. Zhao and H.
      Liu and Y. Fu},\n  title = {{Incomplete multi-modal visual data grouping}},\n  journal = {IJCAI},\n
      \ year = {2016}\n}", preprocess: unit}
  daimc: {title: DAIMC, origin: paper, citation: 'M. Hu, S. Chen. Doubly aligned incomplete multi-view
      clustering. IJCAI, 2018.', bibtex: "@article{hu2018doubly,\n  author = {M. Hu and S. Chen},\n  title
      = {{Doubly aligned incomplete multi-view clustering}},\n  journal = {IJCAI},\n  year = {2018}\n}",
    preprocess: unit}
  imsc-agl: {title: IMSC-AGL, origin: paper, citation: 'J. Wen, Y. Xu, H. Liu. Incomplete multiview spectral
      clustering with adaptive graph learning. IEEE Transactions on Cybernetics, 2020.', bibtex: "@article{wen2020incomplete,\n
      \ author = {J. Wen and Y. Xu and H. Liu},\n  title = {{Incomplete multiview spectral clustering
      with adaptive graph learning}},\n  journal = {IEEE Transactions on Cybernetics},\n  year = {2020}\n}",
    preprocess: unit}
  opimc: {title: OPIMC, origin: paper, citation: 'M. Hu, S. Chen. One-pass incomplete multi-view clustering.
      AAAI, 2019.', bibtex: "@article{hu2019one,\n  author = {M. Hu and S. Chen},\n  title = {{One-pass
      incomplete multi-view clustering}},\n  journal = {AAAI},\n  year = {2019}\n}", preprocess: unit}
  pic: {title: PIC, origin: paper, citation: 'H. Wang, L. Zong, B. Liu, Y. Yang, W. Zhou. Spectral perturbation
      meets incomplete multi-view data. IJCAI, 2019.', bibtex: "@article{wang2019spectral,\n  author =
      {H. Wang and L. Zong and B. Liu and Y. Yang and W. Zhou},\n  title = {{Spectral perturbation meets
      incomplete multi-view data}},\n  journal = {IJCAI},\n  year = {2019}\n}", preprocess: sample-zscore}
  gpmvc: {title: GPMVC, origin: paper, citation: 'N. Rai, S. Negi, S. Chaudhury, O. Deshmukh. Partial
      multi-view clustering using graph regularized NMF. ICPR, 2016.', bibtex: "@article{rai2016partial,\n
      \ author = {N. Rai and S. Negi and S. Chaudhury and O. Deshmukh},\n  title = {{Partial multi-view
      clustering using graph regularized NMF}},\n  journal = {ICPR},\n  year = {2016}\n}", preprocess: sum}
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
  mimb: {title: MIMB, origin: paper, citation: 'H. Wang, M. Yao et al. Manifold-based incomplete multi-view
      clustering via bi-consistency guidance. IEEE Transactions on Multimedia, 2024.', bibtex: "@article{wang2024manifold,\n
      \ author = {H. Wang and M. Yao and others},\n  title = {{Manifold-based incomplete multi-view clustering
      via bi-consistency guidance}},\n  journal = {IEEE Transactions on Multimedia},\n  year = {2024}\n}",
    preprocess: unit}
  cofuse: {title: CoFuse, origin: ours, preprocess: none}
cells:
- label: bsv
  method: bsv
  dataset: orl
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: &id001 {}
    view: 0
    keys: 5f3f53d623383d2f 75c310930a12c1c1 e029dbd09ea8f9b2 cf3458289af40d0f c0e9137a34b65ea3
  - grid: *id001
    view: 1
    keys: 65c1faa9755054fe 2358fe9e90d6eecf 5b5fa0850f1bc2b7 2a69d998d7f7854a 4130cef7ff2155c4
  - grid: *id001
    view: 2
    keys: cabb898efac78d5b 7e5f9d339a6c94cb 6e49ea886d68b2f5 98dc9e717f64a989 a0efd65d625e67cb
  - grid: *id001
    view: 3
    keys: cc838a1ffccbac77 d56345b1e58cc8d4 e7cfbff7ae282d5f e1adc62121679b3a 2ec95617a9e8f341
- label: bsv
  method: bsv
  dataset: orl
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: &id002 {}
    view: 0
    keys: 0fab00791c8a9632 93edbe872960796e 76051b420f1e9fc8 bbb171f37cc65001 a26073f197e05fe0
  - grid: *id002
    view: 1
    keys: 7fae6379299afd10 6e139df32b2de423 89aca11f59477492 2eca4509a8667369 d32d4b1bd86827c9
  - grid: *id002
    view: 2
    keys: bef3ade27d44e774 02588f6d84006f22 211fe766fa5e9276 11353dadd37bab67 c4e639ecbd005699
  - grid: *id002
    view: 3
    keys: 6f1b378b774f4411 ccae9a32cb3e58b4 26d92cb97d597f86 1fc64f83df05e0cd 81b2145743e6c34e
- label: bsv
  method: bsv
  dataset: orl
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: &id003 {}
    view: 0
    keys: 919b9ddedb7fb19f de8da9293525b042 7c3234e22b1347d5 1b2c5ac125a98488 9b6c5e4622cf2ad5
  - grid: *id003
    view: 1
    keys: bf1143d4f2585caa ad6f637b355beee7 babb11ed77752748 f829d62c004ea4f4 3abec974257f46fe
  - grid: *id003
    view: 2
    keys: 21f06cd89abae8c3 0e987970269f3739 a5b87550f640f5f9 25938f0b5357d848 efd78b20f588ee1a
  - grid: *id003
    view: 3
    keys: a3abeab74707f494 e9cbf084879e4a3b 74128b903b3a29c8 55ffa888e0958bdb e7c74124d1729a3d
- label: concat
  method: concat
  dataset: orl
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 19138330dfced2c9 5b2d56b9fe58c9a4 5c637801c680283e 09de61b58259a0bf 97cb71eeeeefad64
- label: concat
  method: concat
  dataset: orl
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 308d0d8ff0b5b7f2 e5140ab2220303ac 745d043130f0c485 47e3ec67f8ad653d 0007950746f28ad8
- label: concat
  method: concat
  dataset: orl
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 134bb57f5ee54f19 4e1317f5ce0b6deb 077c69a831d35ade ccb45e663a88762d d1431d89a04a2ac8
- label: daimc
  method: daimc
  dataset: orl
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 7aeca3897169bb70 fb7add6890127f7a d529a9c120ce2838 5ae2f36aa85a9e81 bb8fb39cd2702c06
- label: daimc
  method: daimc
  dataset: orl
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 69769a9cb2d8458a 0ccad7c1784f1ffb 75b1e12bb864a37b 7f4223fc1fedc5cd 6c8b17f42637fc93
- label: daimc
  method: daimc
  dataset: orl
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 94ed42e75b3f9c83 a2a2b4fff99512f1 7153302fa1089b5c 91d3c8ff9bba3446 9db7937095bc65ee
- label: imsc-agl
  method: imsc-agl
  dataset: orl
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 614b9833a35ad856 ec81de9eff569c36
- label: imsc-agl
  method: imsc-agl
  dataset: orl
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: a51d411513a0e663 132449edd80ef100
- label: imsc-agl
  method: imsc-agl
  dataset: orl
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 5ef693479d463887 16a7cf65ba6f3dd8
- label: opimc
  method: opimc
  dataset: orl
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 571c0fc071579d19 9b1f0e6cfcc14b7c ffff6ecc2a1736ed 8c425e4f16d8f3f1 954715923d458af0
- label: opimc
  method: opimc
  dataset: orl
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 14300e1a98dfbaeb 3189fd3a8e4043e2 7d86293fda0f4873 a37ca05a50c5d73e 1119d924668db2de
- label: opimc
  method: opimc
  dataset: orl
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 6ac53e8c285992b5 c65306bfb8fb90d4 7c55a1a2bffefafe 3b9c74975d0c6857 ab35aec7f7ace8a2
- label: pic
  method: pic
  dataset: orl
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 369e297f7f245db1 0380b8031dc5a671 0add0aff7a6731c1 35c36638eb6c3be7 79b4ceffefc776a4
- label: pic
  method: pic
  dataset: orl
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 354212dc9525da71 610ab41e425fc8c1 a5fe64aa1f2d14b0 20be57b74973358e 01f02b36355c8d6d
- label: pic
  method: pic
  dataset: orl
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 44a851c920e4494f 7633d073d7c2365a 30990b3bc13a3511 8c4df9d5635d6c4f 012f8f1deaed73e6
- label: gpmvc
  method: gpmvc
  dataset: orl
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 764a05a0e09d010c
- label: gpmvc
  method: gpmvc
  dataset: orl
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9f0b5ff5521e4524
- label: gpmvc
  method: gpmvc
  dataset: orl
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 37efa806f48455c9
- label: ueaf
  method: ueaf
  dataset: orl
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: fcb4ed1304cbb2e8 4f024db4bb4ff3d6 a438e4014e7ce9af 20323b387afead6e ef354cd55d75a80b
- label: ueaf
  method: ueaf
  dataset: orl
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 05f47a31630c30df 243b6355fa4f2664 d0985bbdebc81ed4 35fe8827a5bdab1e da294e9bc12a1995
- label: ueaf
  method: ueaf
  dataset: orl
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3f6c513579cb6170 2f0c1cf2c6ed927f 8c11fe022ae591ce e0fb7decd733f282 613ae831e03df063
- label: imvtsc-mvi
  method: imvtsc-mvi
  dataset: orl
  ratio: 0.1
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 8b8878970ec18c7f 2426de2a5f68131b
- label: imvtsc-mvi
  method: imvtsc-mvi
  dataset: orl
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 23934d7a308c069a 48a3209b4725222a
- label: imvtsc-mvi
  method: imvtsc-mvi
  dataset: orl
  ratio: 0.3
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f509d6f07cb5a433 febe082cbc303ad8
- label: imvtsc-mvi
  method: imvtsc-mvi
  dataset: orl
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 4f144c35c98652ca 6567d4d52e9ab764
- label: imvtsc-mvi
  method: imvtsc-mvi
  dataset: orl
  ratio: 0.5
  row_order: stored
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9a682de86c1abee8 f401dc9ba579e35f
- label: imvtsc-mvi
  method: imvtsc-mvi
  dataset: orl
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: f6be030d03881c47 c5b52e8f0473ccf2
- label: mimb
  method: mimb
  dataset: orl
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 3a6dae99f4c11293 5947b05227f6f6d3 0ad084a61a5ae1f1 7aed52ca13ddc1c0 6ea3def5ea094e13
- label: mimb
  method: mimb
  dataset: orl
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 0d326324001e5cdd f01cd3bca99793bd e27c01f43d7a6074 1613608b16cc683b 2d63632cf8426d01
- label: mimb
  method: mimb
  dataset: orl
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 9b0825aa532dfcaf 616c66ffb121c708 dbc7294695fb32fc d9e7a74ef3ed40c5 5d40d844a3651ed5
- label: MIMB tuned
  method: mimb
  dataset: orl
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.01, lambda2: 0.0001}
    view: null
    keys: 3a6dae99f4c11293 5947b05227f6f6d3 0ad084a61a5ae1f1 7aed52ca13ddc1c0 6ea3def5ea094e13
  - grid: {lambda1: 0.01, lambda2: 0.001}
    view: null
    keys: fb3b29ffa9ad7484 49448134e26a4d00 2e4553976c928a81 f41395dea957450f cb8430e35b9eb6fe
  - grid: {lambda1: 100.0, lambda2: 0.0001}
    view: null
    keys: 42d1c9be28162739 11d9a01d5cdfc21c 6745f3d388b6bd0a 96533baab25a6dac ff88a76b4fbc67aa
  - grid: {lambda1: 100.0, lambda2: 0.001}
    view: null
    keys: 47502b8dea02f2d6 88233fe22cb2536d d2fe8402ada5c84a 0b32c019324589c3 cf0163d00e0e7305
- label: MIMB tuned
  method: mimb
  dataset: orl
  ratio: 0.3
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.01, lambda2: 0.0001}
    view: null
    keys: 0d326324001e5cdd f01cd3bca99793bd e27c01f43d7a6074 1613608b16cc683b 2d63632cf8426d01
  - grid: {lambda1: 0.01, lambda2: 0.001}
    view: null
    keys: c609b7b3829d5d92 34a6dbe215069187 7e3f9a0147e3fa44 4cedd5ed6593d4d0 4c4ea453c410e42c
  - grid: {lambda1: 100.0, lambda2: 0.0001}
    view: null
    keys: d96e1cc147b48e66 28248a8b1b5b9ea1 d883c893b399cb01 c7738fde02cb7057 4bf857c6d80d69a0
  - grid: {lambda1: 100.0, lambda2: 0.001}
    view: null
    keys: 4982402ed25aca65 a84c672c0233562a c3b5138cf51693dc 3ab285818b62db3a dbd05ad724ca4895
- label: MIMB tuned
  method: mimb
  dataset: orl
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {lambda1: 0.01, lambda2: 0.0001}
    view: null
    keys: 9b0825aa532dfcaf 616c66ffb121c708 dbc7294695fb32fc d9e7a74ef3ed40c5 5d40d844a3651ed5
  - grid: {lambda1: 0.01, lambda2: 0.001}
    view: null
    keys: 34021832a90e75c2 976188237fac5471 44ce7303c277c3c5 c6c79227c7f3d72d 44d928cc4958ce4e
  - grid: {lambda1: 100.0, lambda2: 0.0001}
    view: null
    keys: 5cda9cec825a4464 996d2bedd517d0e9 08c1eb78f0fcb227 6d2616cdee4b4866 fa5cc336662a768e
  - grid: {lambda1: 100.0, lambda2: 0.001}
    view: null
    keys: 0168c466e260ea77 94bb69555ac477d5 7358c05523418771 f4360c93d75d1e5e a823795ec2c07b12
- label: cofuse
  method: cofuse
  dataset: orl
  ratio: 0.1
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 2f17fa2784099666 4f21ac16102d7ced f1383dca01300108 cc9bd2a12adb8221 94d8eab4c213c3de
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
  dataset: orl
  ratio: 0.5
  row_order: shuffled
  params: {}
  select: best
  points:
  - grid: {}
    view: null
    keys: 34d3e46921e23ace d35a2de0114e55d7 f7fb2c97cd349b8d fe3086f3efb8a3e7 1dc7827673ac1a47
