# Every stage of each deep method, on small networks, so that `check --sample` takes seconds.
# The scores say nothing about the methods: `two-views` has those.
datasets: [{card: msrc-v1, views: [1, 2, 3]}]
protocol: {name: incomplete-samples, ratios: [0.3]}
seeds: 1
preprocess: paper
repairs: false
methods:
  - {name: divide, params: {width: 64, epochs: 40, warmup_epochs: 20}}
  - &small
    name: completer
    params: {width: 64, epochs: 40, warmup_epochs: 5, n_components: 7, learning_rate: 0.005}
    preprocess: minmax
  - {<<: *small, name: dcp}
  - {name: proimp, params: {width: 64, epochs: 20, warmup_epochs: 10, n_components: 32}}
  - {name: cpspan, params: {width: 32, epochs: 10, pretrain_epochs: 60, pretrain_rate: 0.003}}
  - {name: dvimc, params: {width: 32, epochs: 10, pretrain_epochs: 40, pretrain_rate: 0.003}}
  - name: dsimvc
    params: {width: 32, epochs: 5, pretrain_epochs: 10, n_steps: 20, n_components: 32, learning_rate: 0.005}
    preprocess: zscore
  - &contrastive
    name: mflvc
    params: {width: 32, epochs: 30, pretrain_epochs: 10, n_components: 32, learning_rate: 0.003, n_init: 10}
    preprocess: zscore
    impute: mean
  - {<<: *contrastive, name: gcfagg}
  - {<<: *contrastive, name: scmvc}
  - {name: sure, params: {width: 64, epochs: 10, n_negatives: 5, batch_size: 128}, preprocess: zscore}
  - {name: candy, params: {width: 64, epochs: 30}, impute: mean}
