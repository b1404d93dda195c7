title: Prokaryotic
description: Three views of 551 prokaryotic species.
credit: M. Brbic et al. 2016
papers:
- key: brbic2016landscape
  authors: M. Brbić and M. Piškorec and V. Vidulin and A. Kriško and T. Šmuc and F. Supek
  title: The landscape of microbial phenotypic traits and associated genes
  venue: Nucleic Acids Research
  year: 2016
  volume: 44(21)
  pages: 10074-10090
  doi: 10.1093/nar/gkw964
licence: The hosting repository has no licence file.
domain: biology
shape: {samples: 551, features: [393, 3, 438], classes: 4}
layout: {views: [X], labels: y, orientation: rows}
files:
- name: Prokaryotic.mat
  sha256: 20471598a8c819fb35e94f102cda4300a3b4f2cd185d3cbe0ea06e0349a7ed7c
  urls:
  - https://raw.githubusercontent.com/ChuanbinZhang/Multi-view-datasets/03ead31e6538322e4e0701c3c28a01595c1a015d/Prokaryotic.mat
