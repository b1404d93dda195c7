# CoFuse and two baselines with 30% of each view removed. See docs/cofuse.md.
datasets: [orl, 100leaves, prokaryotic, msrc-v1, ngs, reuters-1200]
protocol: {name: random-missing, ratios: [0.3]}
methods: [concat, pic, cofuse]
metrics: [acc, nmi]
