# The AMKC paper's Tables 2-4, with every method that has parameters tuned alike.
datasets: [libras, seeds]
protocol: {name: absent-kernel, ratios: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9]}
seeds: 10
repeats: 20
preprocess: paper
repairs: false
methods:
  - &tuned
    name: knn-mkkm
    label: KNN+MKKM tuned
    grid: paper
    trials: 8
    search_seeds: 1
    select_per: dataset
    repairs: true
  - {<<: *tuned, name: af-mkkm, label: AF+MKKM tuned}
  - {<<: *tuned, name: mkkm-ik, label: MKKM-IK tuned}
  - {<<: *tuned, name: amkc, label: AMKC tuned}
table: amkc
