# CoFuse with half of each view of Handwritten removed. See docs/cofuse.md.
datasets: [handwritten]
protocol: {name: random-missing, ratios: [0.5]}
methods: [cofuse]
metrics: [acc, nmi]
