# The datasets that played no part in shaping CoFuse. See docs/cofuse.md.
datasets: [cub, aloi-10, wikipedia, bdgp-2view, mnist-usps, hdigit]
protocol: {name: incomplete-samples, ratios: [0.5]}
methods:
  - cofuse
  - name: cofuse
    label: Plain
    params: {denoise: false, screen_views: false, share_neighbors: false, refine: false}
metrics: [acc]
table: wide
