# The AMKC paper's Fig. 2: how well three sets of kernels on Iris are recovered.
# The paper names the kinds of kernel; their widths and features are our choice.
datasets:
  - {name: KH1, card: iris, kernels: ["gaussian:1", "gaussian:10", "gaussian:100"]}
  - {name: KH2, card: iris, kernels: ["linear", "gaussian:1", "gaussian:10"]}
  - {name: KH3, card: iris, kernels: ["linear@0,1", "linear@2,3", "linear@1,2"]}
protocol: {name: absent-kernel, ratios: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9]}
seeds: 3
preprocess: paper
repairs: false
methods: [mvkc, mkkm-ik, amkc]
metrics: [are]
table: amkc
