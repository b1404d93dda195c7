title: Reuters-1500
description: >-
  The words of 1,500 news articles in five languages. The smallest view has 11,547 features, and the
  largest has 34,279.
untested: >-
  This file has never been opened with mvclust. It is pinned by its git blob id, and its numbers of
  samples and classes are checked on every load. The widths of its views are not all known, so they
  are not checked.
credit: M.-R. Amini, N. Usunier, C. Goutte
papers:
- key: amini2009learning
  authors: Massih R. Amini and Nicolas Usunier and Cyril Goutte
  title: >-
    Learning from multiple partially observed views - an application to multilingual text
    categorization
  venue: Advances in Neural Information Processing Systems
  year: 2009
  volume: '22'
  pages: 28-36
licence: Not checked.
domain: text
shape: {samples: 1500, classes: 6}
layout: {views: [X], labels: y}
files:
- name: Reuters-1500.mat
  git_blob_id: 0c5e2ccfe8096bcb823a71bc693a0af885005e29
  urls:
  - https://raw.githubusercontent.com/ChuanbinZhang/Multi-view-datasets/03ead31e6538322e4e0701c3c28a01595c1a015d/Reuters-1500.mat
