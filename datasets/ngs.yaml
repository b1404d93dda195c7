title: NGs
description: Three vocabularies of 500 posts from five newsgroups.
credit: 'K. Lang (20 Newsgroups); subset: C. Grimal, G. Bisson'
papers:
- key: lang1995newsweeder
  authors: Ken Lang
  title: 'NewsWeeder: Learning to filter netnews'
  venue: International Conference on Machine Learning
  year: 1995
  pages: 331-339
  doi: 10.1016/B978-1-55860-377-6.50048-7
licence: >-
  The hosting repository is under BSD-2-Clause; no separate terms for the data are known.
domain: text
shape: {samples: 500, features: [2000, 2000, 2000], classes: 5}
layout: {views: [X1, X2, X3], labels: gt, orientation: columns}
files:
- name: my_NGs.mat
  sha256: 37a13fd61307faeb817c3bd113eee2d54e5625db2f3864e2719e1014889dbe53
  urls:
  - https://raw.githubusercontent.com/qinghai-zheng/CMRL/5a50f728daad48ccca15adfd11e993ca6d19e1c0/Datasets/my_NGs.mat
