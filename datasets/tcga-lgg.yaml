title: TCGA-LGG
description: >-
  The miRNA counts and the protein levels of 267 brain tumours (lower-grade gliomas) of three
  subtypes. Each count x is read as ln(1 + x). The source also has views of RNA and of methylation,
  which this card leaves out.
credit: The Cancer Genome Atlas; prepared by A. Khan and P. Maji (CoALa)
licence: The hosting repository has no licence file.
domain: biology
shape: {samples: 267, features: [333, 209], classes: 3}
layout: {id_column: '1', labels: lgg_labels267}
log_views: [0]
files:
- name: lgg_miRNA267.txt
  sha256: 13b34d618be883a165e0c1036d7a1e3f1a2803c9dfa641a259495ed8911ff960
  urls:
  - https://raw.githubusercontent.com/Aparajita-K/CoALa/5285534f5fe6d303a1f0cfdf67da52f9db6e6a71/Data%20Sets/LGG/miRNA267
- name: lgg_RPPA267.txt
  sha256: a71346cfeaaa1b80967ecd931409b65a32d7f8c7da46eb335ba67879edcb0047
  urls:
  - https://raw.githubusercontent.com/Aparajita-K/CoALa/5285534f5fe6d303a1f0cfdf67da52f9db6e6a71/Data%20Sets/LGG/RPPA267
- name: lgg_labels267.txt
  sha256: f0ea7a56deeecff9b0ceefcc606260f8f90b8298bda836849f1fbdde2726b5ce
  urls:
  - https://raw.githubusercontent.com/Aparajita-K/CoALa/5285534f5fe6d303a1f0cfdf67da52f9db6e6a71/Data%20Sets/LGG/TCGA%20Subtype%20Labels267
