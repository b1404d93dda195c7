title: Prokaryotic
description: Three views of 551 prokaryotic species.
authors: M. Brbic and others
credit: M. Brbic et al. 2016
licence: The hosting repository has no licence file.
shape: {samples: 551, features: [393, 3, 438], classes: 4}
layout: {views: [X], labels: y, orientation: rows}
files:
- name: Prokaryotic.mat
  sha256: 20471598a8c819fb35e94f102cda4300a3b4f2cd185d3cbe0ea06e0349a7ed7c
  urls:
  - https://raw.githubusercontent.com/ChuanbinZhang/Multi-view-datasets/03ead31e6538322e4e0701c3c28a01595c1a015d/Prokaryotic.mat
