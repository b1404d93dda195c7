title: Wisconsin
description: >-
  Two precomputed kernels of 265 web pages, like those of the card cornell. In the file, the
  diagonal of the first kernel has values from 1 to 220 million. So both kernels are centred and
  scaled to a unit diagonal when they are read.
credit: M. Craven et al. (CMU WebKB); kernels from the MKKM-SR repository
papers:
- key: craven1998learning
  authors: >-
    M. Craven and D. DiPasquo and D. Freitag and A. McCallum and T. Mitchell and K. Nigam and S.
    Slattery
  title: Learning to extract symbolic knowledge from the World Wide Web
  venue: National Conference on Artificial Intelligence (AAAI)
  year: 1998
  pages: 509-516
licence: The hosting repository is under MIT; no separate terms for the data are known.
domain: text
shape: {samples: 265, features: [265, 265], classes: 5}
layout: {views: [KH], labels: Y, kind: kernels}
centre_kernels: true
files:
- name: wisconsin_Kmatrix.mat
  sha256: 66c8fb9fbd45bc3ec4669712f70d54da0afe532d5e18bb5283bd1581dd105bbd
  urls:
  - https://raw.githubusercontent.com/moetayuko/MKKM-SR/9831ee8b1aec0de45cf03333fa8d151a6c8a00f6/wisconsin_Kmatrix.mat
