# The fillings on Seeds fall more than 3 points below print. Here the masks follow the AMKC paper's
# wording, with one draw of absent kernels for all the chosen samples.
datasets: [seeds]
protocol:
  name: absent-kernel
  ratios: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9]
  shared_draw: true
seeds: 10
preprocess: paper
repairs: false
methods:
  - {name: zf-mkkm, label: ZF one draw}
  - {name: knn-mkkm, label: KNN one draw, repairs: true}
  - {name: af-mkkm, label: AF one draw}
metrics: [acc]
table: amkc
