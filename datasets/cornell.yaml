title: Cornell
description: Two precomputed kernels of 195 web pages.
credit: M. Craven et al. (CMU WebKB); kernels from the ONKC repository
papers:
- key: craven1998learning
  authors: M. Craven and D. DiPasquo and D. Freitag and A. McCallum and T. Mitchell and K.
    Nigam and S. Slattery
  title: Learning to extract symbolic knowledge from the World Wide Web
  venue: National Conference on Artificial Intelligence (AAAI)
  year: 1998
  pages: 509-516
licence: The hosting repository has no licence file.
domain: text
shape: {samples: 195, features: [195, 195], classes: 5}
layout: {views: [KH], labels: Y, kind: kernels}
files:
- name: cornell_Kmatrix.mat
  sha256: 99763dfaab65bfad7b25bdab34513a1801454b7f4da2d6048b173ce997868641
  urls:
  - https://raw.githubusercontent.com/Tracesource/ONKC/f8059703f5bf2f56eb43ab891b85054b2d4d749d/cornell_Kmatrix.mat
