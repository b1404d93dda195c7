site_name: mvclust
site_description: Fair, fast comparison tables for multi-view clustering
use_directory_urls: false # so that an <img> has the same path as in the repository
hooks: [tools/site.py]
extra_css: [site.css]

theme:
  name: material
  font: false # the site loads nothing from other hosts
  features: [content.code.copy, navigation.footer, navigation.sections, search.highlight]

markdown_extensions:
  - tables
  - toc: {permalink: true}
  - pymdownx.highlight
  - pymdownx.superfences

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

not_in_nav: /methods/*.md

nav:
  - Home: README.md
  - Tutorials:
      - Reproduce a paper: tutorials/reproduce.md
      - Rank your method: tutorials/rank.md
      - Write the experiments section: tutorials/write.md
      - Cluster your data: tutorials/cluster.md
  - Findings:
      - What the leaderboard shows: findings.md
      - The leaderboard: leaderboard.md
      - What reproduces:
          - Summary: reproduction.md
          - MIMB: reproduction/mimb.md
          - AMKC: reproduction/amkc.md
          - ELRTA: reproduction/elrta.md
      - Row order: row-order.md
      - CoFuse: cofuse.md
      - Deep methods: deep.md
      - Performance: performance.md
  - Manual:
      - The words of this manual: terms.md
      - Configs: configs.md
      - The protocols at a glance: protocols-at-a-glance.md
      - Protocols and metrics: protocols.md
      - Scaling and repairs: scaling.md
      - Datasets: datasets.md
      - Methods: methods.md
      - Your own method: own-method.md
      - Your own data: own-data.md
      - Tables: tables.md
      - Figures: figures.md
      - The experiments section: paper.md
      - Sharing: sharing.md
      - Clustering without labels: cluster.md
      - Regression checks: regression.md
      - Many machines: dask.md
  - Reference:
      - Commands: commands.md
      - Python API: api.md
      - files.md
      - Results format: results-format.md
  - Project:
      - Changelog: CHANGELOG.md
      - Architecture: architecture.md
      - Contributing: CONTRIBUTING.md
