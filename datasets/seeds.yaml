title: Seeds
description: Seven measurements of the grains of three varieties of wheat. One view.
credit: M. Charytanowicz et al. (UCI Seeds)
papers:
- key: charytanowicz2010seeds
  authors: M. Charytanowicz and J. Niewczas and P. Kulczycki and P. Kowalski and S. Lukasik
  title: Seeds
  venue: UCI Machine Learning Repository
  year: 2010
  doi: 10.24432/C5H30K
licence: The hosting repository is under MIT; no separate terms for the data are known.
published_as: seeds
domain: biology
shape: {samples: 210, features: [7], classes: 3}
layout: {header: false, label_column: '8'}
kernels:
  ["linear", "poly:2", "poly:3", "poly:4", "gaussian:1e-10", "gaussian:1e-8", "gaussian:1e-6",
   "gaussian:1e-4", "gaussian:1e-2", "gaussian:1e0", "gaussian:1e2", "gaussian:1e4",
   "gaussian:1e6", "gaussian:1e8", "gaussian:1e10"]
files:
- name: seeds_dataset.txt
  sha256: 1f3f83c0d8485ae9148061389d19628607e3f5660e3d6f40ec9102fb398bb12f
  urls:
  - https://raw.githubusercontent.com/AdamStelmaszczyk/edami/484c1cc309665256abd75f5a80097611bff12354/seeds_dataset.txt
  - https://raw.githubusercontent.com/selfjell/Clustering/6f028d4c3c0aac95269f492254cfe3fe298b4941/seeds_dataset.csv
