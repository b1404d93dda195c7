title: Isolet
description: >-
  Spoken letters. Speaker groups 1 to 4, stacked, give the 6,238 samples of the AMKC paper. One
  view.
credit: 'R. Cole and M. Fanty (UCI ISOLET); per-group .mat files: Deng Cai'
papers:
- key: cole1991isolet
  authors: R. Cole and M. Fanty
  title: ISOLET
  venue: UCI Machine Learning Repository
  year: 1991
  doi: 10.24432/C51G69
licence: The hosting repository is under Unlicense; no separate terms for the data are known.
published_as: isolet
shape: {samples: 6238, features: [617], classes: 26}
reader: stacked
layout: {views: [fea], labels: gnd, orientation: rows}
kernels:
  ["linear", "poly:2", "poly:3", "poly:4", "gaussian:1e-2", "gaussian:1e0", "gaussian:1e2",
   "gaussian:1e4", "gaussian:1e6", "gaussian:1e8"]
kernels_stand_in: >-
  The AMKC paper does not say which 10 kernels it built on Isolet; this bank is our choice.
files:
- name: Isolet1.mat
  sha256: f643c3cbd2669e1e9a6110943fcf538cfc209db384f3387d33acbbe550376765
  urls:
  - https://raw.githubusercontent.com/ma-xu/L21FS/b9d4e8eb7f6d7b5ccc62f9e638bdaef798b62e5e/data/Isolet1.mat
- name: Isolet2.mat
  sha256: f69ca6b76d196a5778d1883ec7f18a2b97c620507675cd229c4e65fbb28c9037
  urls:
  - https://raw.githubusercontent.com/ma-xu/L21FS/b9d4e8eb7f6d7b5ccc62f9e638bdaef798b62e5e/data/Isolet2.mat
- name: Isolet3.mat
  sha256: 1d1f991f0a1b9e9decd73779ff595d7f66e4da47cac655f71fd350d2028106b7
  urls:
  - https://raw.githubusercontent.com/ma-xu/L21FS/b9d4e8eb7f6d7b5ccc62f9e638bdaef798b62e5e/data/Isolet3.mat
- name: Isolet4.mat
  sha256: c676e6d11ef3b6ca17cd38c3cd9a44299fb5681a5ed8460adf821074d0af4fcd
  urls:
  - https://raw.githubusercontent.com/ma-xu/L21FS/b9d4e8eb7f6d7b5ccc62f9e638bdaef798b62e5e/data/Isolet4.mat
