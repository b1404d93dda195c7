# CoFuse on BDGP. The ratio is the share of samples that keep every view. See docs/cofuse.md.
datasets: [bdgp]
protocol: {name: paired-preserve, ratios: [0.1, 0.3, 0.5]}
methods: [cofuse]
metrics: [acc, nmi]
