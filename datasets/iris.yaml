title: Iris
description: >-
  Four measurements of 150 flowers of three species. One view. It ships with scikit-learn, so
  nothing is downloaded.
credit: R. A. Fisher and E. Anderson
papers:
- key: fisher1936use
  authors: R. A. Fisher
  title: The use of multiple measurements in taxonomic problems
  venue: Annals of Eugenics
  year: 1936
  volume: 7(2)
  pages: 179-188
  doi: 10.1111/j.1469-1809.1936.tb02137.x
licence: Distributed with scikit-learn (BSD-3-Clause).
published_as: iris
domain: biology
shape: {samples: 150, features: [4], classes: 3}
reader: iris
kernels:
  ["linear", "poly:2", "poly:3", "poly:4", "gaussian:1e-2", "gaussian:1e0", "gaussian:1e2",
   "gaussian:1e4"]
kernels_stand_in: >-
  The AMKC paper does not say which 8 kernels it built on Iris; this bank is our choice.
