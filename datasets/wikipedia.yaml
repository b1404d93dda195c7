title: Wikipedia
description: The image and the text of articles in ten categories.
credit: >-
  N. Rasiwasia et al. 2010
papers:
- key: rasiwasia2010new
  authors: >-
    Nikhil Rasiwasia and Jose Costa Pereira and Emanuele Coviello and Gabriel Doyle and Gert R. G.
    Lanckriet and Roger Levy and Nuno Vasconcelos
  title: A new approach to cross-modal multimedia retrieval
  venue: ACM International Conference on Multimedia
  year: 2010
  pages: 251-260
  doi: 10.1145/1873951.1873987
licence: The hosting repository has no licence file.
shape: {samples: 2866, features: [128, 10], classes: 10}
layout: {views: [X], labels: y, orientation: rows}
files:
- name: Wikipedia.mat
  sha256: 6eed8527704611dff921243d86dbec5621312b8c6636086ae3677508b5d3cb03
  urls:
  - https://raw.githubusercontent.com/ChuanbinZhang/Multi-view-datasets/03ead31e6538322e4e0701c3c28a01595c1a015d/Wikipedia.mat
