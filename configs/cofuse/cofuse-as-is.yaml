# CoFuse with nothing removed. The last two datasets come incomplete. See docs/cofuse.md.
datasets: [bbc4view, bbcsport-544, bbcsport-544-counts, still-db, 3sources-416, bbc-2225]
methods: [cofuse]
metrics: [acc, nmi]
