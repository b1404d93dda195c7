title: Letter
description: >-
  Sixteen measurements of 20,000 printed capital letters. One view, for tests of scale.
credit: D. J. Slate (UCI Letter Recognition)
papers:
- key: slate1991letter
  authors: David Slate
  title: Letter Recognition
  venue: UCI Machine Learning Repository
  year: 1991
  doi: 10.24432/C5ZP40
licence: The hosting repository has no licence file.
domain: images
shape: {samples: 20000, features: [16], classes: 26}
layout: {label_column: class}
files:
- name: letter.arff
  sha256: 7617db8b4fe1b6acc451c506e47be49e8371014a943db16e9b7f38fd9ea5bbbc
  urls:
  - https://raw.githubusercontent.com/deric/clustering-benchmark/fc7aba73c873b0e017dd3a6d7113b1cb2ede118a/src/main/resources/datasets/real-world/letter.arff
