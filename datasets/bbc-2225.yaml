title: BBC-2225
description: >-
  Word counts of 2,225 news articles, incomplete as distributed: the four segments cover 1,543,
  1,524, 1,574 and 1,549 of them.
credit: >-
  D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles belong to the BBC
papers:
- key: greene2006practical
  authors: Derek Greene and Pádraig Cunningham
  title: Practical solutions to the problem of diagonal dominance in kernel document clustering
  venue: International Conference on Machine Learning
  year: 2006
  pages: 377-384
licence: The hosting repository has no licence file.
domain: text
shape: {samples: 2225, features: [4659, 4633, 4665, 4684], classes: 5}
layout: {views: [data], labels: truelabel, orientation: columns}
files:
- name: bbcIncomplete.mat
  sha256: bd258f29b63ecf015f6fc91a64ab364639425af3c33fb963e5e61cb3814087a4
  urls:
  - https://raw.githubusercontent.com/cshaowang/pic/fff90b395397a3b4f451682691f3000c4cd708a0/Dataset/bbcIncomplete.mat
  - https://raw.githubusercontent.com/guanyuezhen/HCP-IMSC/3515ea6514d2dcea7baf51c838032118719abf3a/Exp/Incomplete/bbcIncomplete.mat
