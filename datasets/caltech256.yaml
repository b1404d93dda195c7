title: Caltech256
description: >-
  Ten photographs from each of 256 categories, with 6 kernels. The AMKC paper names neither its
  features nor its images, and no public copy is known, so you supply a file of features or
  kernels.
stand_in: >-
  The AMKC paper names neither its features nor its images of Caltech256; these come from the
  user's own file.
credit: G. Griffin, A. Holub, P. Perona (Caltech256)
papers:
- key: griffin2006caltech
  authors: G. Griffin and A. Holub and P. Perona
  title: Caltech256 image dataset
  venue: Data set
  year: 2006
licence: That of the file you supply.
published_as: caltech256
domain: images
shape: {samples: 2560, classes: 256}
kernels:
  ["linear", "poly:2", "poly:3", "gaussian:1e2", "gaussian:1e4", "gaussian:1e6"]
kernels_stand_in: >-
  The AMKC paper does not say which 6 kernels it built on Caltech256; this bank is our choice.
