# CoFuse with one ingredient left out at a time. See docs/cofuse.md.
datasets: [bbcsport, reuters-1200, webkb, handwritten, msrc-v1, orl, yaleb-10, 100leaves,
           prokaryotic]
protocol: {name: random-missing, ratios: [0.3]}
methods:
  - cofuse
  - {name: cofuse, label: No damping, params: {damp: false}}
  - {name: cofuse, label: No whitening, params: {whiten: false}}
  - {name: cofuse, label: Components z-scored, params: {keep_components: false}}
  - {name: cofuse, label: Equal view weights, params: {weight_views: false}}
  - {name: cofuse, label: Neighbours not capped, params: {cap_neighbors: false}}
  - {name: cofuse, label: No diffusion, params: {diffuse: false}}
  - {name: cofuse, label: No denoising, params: {denoise: false}}
  - {name: cofuse, label: No shared neighbours, params: {share_neighbors: false}}
  - {name: cofuse, label: No refinement, params: {refine: false}}
  - name: cofuse
    label: Plain
    params: {denoise: false, screen_views: false, share_neighbors: false, refine: false}
metrics: [acc]
