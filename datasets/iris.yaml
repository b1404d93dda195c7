title: Iris
description: >-
  Four measurements of 150 flowers of three species. One view. It ships with scikit-learn, so
  nothing is downloaded.
authors: R. A. Fisher
credit: R. A. Fisher and E. Anderson
licence: Distributed with scikit-learn (BSD-3-Clause).
published_as: iris
shape: {samples: 150, features: [4], classes: 3}
reader: iris
kernels:
  ["linear", "poly:2", "poly:3", "poly:4", "gaussian:1e-2", "gaussian:1e0", "gaussian:1e2",
   "gaussian:1e4"]
kernels_stand_in: >-
  The AMKC paper does not say which 8 kernels it built on Iris; this bank is our choice.
