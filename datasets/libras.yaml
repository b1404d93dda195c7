title: Libras
description: Hand trajectories of 15 movements of Brazilian sign language. One view.
credit: D. B. Dias, S. M. Peres, H. H. Biscaro (UCI Libras Movement)
papers:
- key: dias2009libras
  authors: Daniel Dias and Sarajane Peres and Helton Bíscaro
  title: Libras Movement
  venue: UCI Machine Learning Repository
  year: 2009
  doi: 10.24432/C5GC82
licence: The hosting repository has no licence file.
published_as: libras
shape: {samples: 360, features: [90], classes: 15}
layout: {header: false, label_column: '91'}
kernels:
  ["linear", "poly:2", "poly:3", "poly:4", "gaussian:1e-10", "gaussian:1e-8", "gaussian:1e-6",
   "gaussian:1e-4", "gaussian:1e-2", "gaussian:1e0", "gaussian:1e2", "gaussian:1e4",
   "gaussian:1e6", "gaussian:1e8", "gaussian:1e10"]
files:
- name: movement_libras.data
  sha256: f5632d747520251a0acc2740d8b5f4188c24c7ac3d9dbe478477ef6c2f444522
  urls:
  - https://raw.githubusercontent.com/nkyriako/clustering/83b9068284d2fdbaae0f2cbf3dd463f6b8498d00/movement_libras.data
