# CoFuse on 30 published masks of BBCSport. See docs/cofuse.md.
datasets: [bbcsport]
protocol: {name: random-missing, ratios: [0.1, 0.3, 0.5], masks: published}
seeds: 30
methods: [cofuse]
metrics: [acc, nmi]
