# CoFuse on 10 published masks of 3Sources. See docs/cofuse.md.
datasets: [3sources]
protocol: {name: random-missing, ratios: [0.1, 0.3, 0.5], masks: published}
seeds: 10
methods: [cofuse]
metrics: [acc, nmi]
