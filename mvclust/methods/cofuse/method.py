"""CoFuse, this project's own method."""

import warnings
from typing import Any, Literal

import numpy as np
from scipy import sparse

from mvclust.data.frames import match_columns, match_rows
from mvclust.data.views import Views, with_new_samples
from mvclust.errors import InputError
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.cofuse import neighbours
from mvclust.methods.cofuse.refinement import ViewPredictor, refine
from mvclust.methods.cofuse.similarity import (
    FusedSimilarity,
    ScaledView,
    Scaling,
    disagreeing_views,
)
from mvclust.methods.info import Info
from mvclust.methods.parameters import Count
from mvclust.numerics.arrays import Array, Matrix, one_hot, reciprocal, scale_rows, unit_rows
from mvclust.numerics.fingerprints import distinct_samples
from mvclust.numerics.graphs import adaptive_weights
from mvclust.numerics.kmeans import kmeans
from mvclust.numerics.spectral import spectral_embedding

_VOTERS = 10
#: The weight of a view that agrees with no other. It still places samples that have only it.
_DISTRUST = 0.05
#: The number of cells that an approximate search probes for the graph of a single view.
_PROBES = 8
#: CoFuse's variants were compared on these datasets, with their labels.
_SHAPED_BY = (
    *("bbcsport", "3sources", "3sources-416", "bbc4view", "bbcsport-544", "bbcsport-544-counts"),
    *("ngs", "reuters-1200", "bdgp", "handwritten", "still-db", "orl", "100leaves", "prokaryotic"),
    *("msrc-v1", "webkb", "orl-descriptors", "yaleb-10", "landuse-21", "scene-15", "ccv"),
    *("bbc-2225", "iris", "seeds", "libras", "isolet", "acm", "citeseer"),
)


@estimator
class CoFuse(Clusterer):
    """Spectral clustering on similarities fused over the views that two samples share.

    It needs only the number of clusters, imputes nothing and holds no n × n array. Each view is
    scaled according to what it looks like, the views' cosines are summed, each sample is joined
    to its most similar others, and k-means runs on that graph's diffusion map. Each view then
    predicts every sample's cluster from those of the other samples, and these predictions refine
    the clusters. The order of the rows has no effect. `docs/cofuse.md` gives the equations and the
    scores. The switches below are there for its ablation.

    Parameters
    ----------
    preprocess
        CoFuse always scales the views itself. "auto" first divides each row of a wide, dense table
        of counts by its total, and "paper" does not. Any other scaling comes before CoFuse's.
    n_neighbors
        The largest neighbourhood. The graph averages it with its half and its quarter.
    cap_neighbors
        Keep the neighbourhood within the mean size of a cluster.
    damp
        Damp large values: tf-idf on sparse counts, the square root on other sparse views and on
        non-negative dense ones.
    whiten
        Make the strong principal axes of a dense view equally strong, and the weak ones weaker.
    keep_components
        Do not z-score a view whose columns are principal components already.
    weight_views
        Divide each view's similarities by their root mean square.
    diffuse
        Embed by 2c eigenvectors, weighted by their eigenvalues, and not by c with equal weights.
    empty_rows
        What a row of zeros in a sparse view means. It is "ignored" if it says nothing, like an
        empty text. It is "data" if it does, like a tumour without mutations.
    search
        "auto" finds neighbours approximately above 5,000 samples. "exact" takes quadratic time.
    denoise
        Add the cosines of a sparse view's leading principal components to its own.
    screen_views
        Nearly ignore a view that agrees with no other, if two others agree.
    share_neighbors
        Also join the samples that have the most neighbours in common.
    refine
        Refine the clusters of k-means in each view, and let exact copies of a sample add weight.

    Attributes
    ----------
    node_ : (n_samples,)
        Each sample's node in the graph. Copies share one. It is −1 for a sample with no evidence,
        whose views are all empty or constant; these join the largest cluster, with a warning.

    Departures
    ----------
    None: there is no paper to depart from.

    Examples
    --------
    >>> nan = float("nan")
    >>> height = [[1.0], [1.1], [1.2], [5.0], [5.1], [nan]]
    >>> weight = [[nan], [20.0], [21.0], [70.0], [72.0], [71.0]]
    >>> labels = CoFuse(2, random_state=0).fit_predict([height, weight])
    >>> (labels == labels[0]).tolist()
    [True, True, True, False, False, False]
    >>> model = CoFuse(2, random_state=0).fit([height, weight])
    >>> (model.predict([None, [[19.0], [75.0]]]) == labels[0]).tolist()
    [True, False]
    """

    info = Info(
        title="CoFuse",
        citation=None,
        seconds="0.01 + 3e-4 n + 2e-8 nm + 5e-9 nzc",
        floats="700 n + 4 nz",
        search={"n_neighbors": (10, 20, 40, 80), "whiten": (True, False), "damp": (True, False)},
        chosen_on=_SHAPED_BY,
        revision=4,
    )
    paper_scaling = "none"

    n_init: Count = 10
    n_neighbors: Count = 40
    cap_neighbors: bool = True
    damp: bool = True
    whiten: bool = True
    keep_components: bool = True
    weight_views: bool = True
    diffuse: bool = True
    empty_rows: Literal["ignored", "data"] = "ignored"
    search: Literal["auto", "exact"] = "auto"
    denoise: bool = True
    screen_views: bool = True
    share_neighbors: bool = True
    refine: bool = True

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        distinct, copy_of = distinct_samples(views.observed, views.present)
        self._fitted, self._distinct = views, distinct
        scaled = self._scaling(views, distinct)
        node = np.full(len(distinct), -1)
        self._trust, self._predictors = np.ones(len(scaled)), []
        if scaled and self.screen_views:
            components = [(view.cosines.rows, view.components) for view in scaled]
            self._trust[disagreeing_views(components)] = _DISTRUST
        if similarity := self._fuse(scaled):
            node[similarity.samples] = np.arange(len(similarity.samples))
        self.node_ = node[copy_of]
        self._warn_of_gaps()
        n_nodes = node.max() + 1
        if similarity is None or n_nodes <= max(self.n_clusters, 2):
            points = np.eye(n_nodes, max(n_nodes, 1))
        else:
            graph = self._graph(similarity)
            if self.refine:
                self._predictors = [self._predictor(view, node) for view in scaled]
            del similarity, scaled  # each is as large as the data
            points = self._embed(graph)
        return Solution(embedding=np.vstack([points, np.zeros(points.shape[1])])[self.node_])

    def read_out(self, rng: np.random.RandomState) -> Array:
        """Run k-means on the nodes and refine it. Samples with no node join the largest cluster."""
        placed = self.node_ >= 0
        labels = np.zeros(len(placed), dtype=int)
        if placed.any():
            _, first, copies = np.unique(self.node_[placed], return_index=True, return_counts=True)
            copies = copies if self.refine else np.ones_like(copies)
            points = np.repeat(self.embedding_[placed][first], copies, axis=0)
            found = kmeans(points, min(self.n_clusters, len(first)), rng, n_init=self.n_init)
            found = found[np.cumsum(copies) - 1]
            if self._predictors:
                self_weight = np.minimum((copies - 1) / self._sizes(len(first))[-1], 1)
                found = refine(found, self._predictors, self_weight)
            labels[placed] = found[self.node_[placed]]
            labels[~placed] = np.bincount(labels[placed]).argmax()
        return labels

    def predict(self, Xs: Any, *, present: Any = None) -> Array:
        """The fitted cluster of each new sample, by a vote of its nearest fitted ones.

        `Xs` is as for `fit`, and a view that no new sample has may be None. The columns of a data
        frame are matched by name. The scalings are those of the fit, so a sample's cluster does not
        depend on the others that come with it.
        """
        from sklearn.utils.validation import check_is_fitted  # slow to import

        check_is_fitted(self)
        if self._scaling_name not in ("auto", "none", "unit", "sample-zscore"):
            raise InputError(f"predict cannot repeat preprocess '{self.preprocess}'; scale first")
        n, m = self._fitted.n_samples, len(self._distinct)
        Xs, present, _ = match_rows(match_columns(Xs, self._columns), present)
        views = with_new_samples(self._fitted, Xs, present, self.scale_view)
        labels = np.full(views.n_samples, np.bincount(self.labels_).argmax())
        samples = np.concatenate([self._distinct, np.arange(n, views.n_samples)])
        if similarity := self._fuse(self._scaling(views, samples, m)):
            placed, old = samples[similarity.samples], np.flatnonzero(similarity.samples < m)
            members = one_hot(self.labels_[placed[old]], self.n_clusters)
            for rows in np.array_split(np.arange(len(old), len(placed)), 1 + len(placed) // 256):
                labels[placed[rows]] = _vote(similarity(rows, old), members)
        copy_of = distinct_samples(views.observed, views.present)[1]
        fitted = np.full(views.n_samples, -1)
        fitted[copy_of[:n]] = self.labels_
        return np.where(fitted[copy_of] >= 0, fitted[copy_of], labels)[n:]

    def scale_view(self, X: Matrix) -> Matrix:
        """Under "auto" the view is left as it is, since CoFuse's own scaling follows."""
        return X if self.preprocess == "auto" else super().scale_view(X)

    def _useful_rows(self, views: Views) -> Array:
        """All of them, since its own scaling deals with rows of zeros."""
        return views.present

    @property
    def _scaling(self) -> Scaling:
        return Scaling(
            divide_counts=self.preprocess == "auto",
            damp=self.damp,
            whiten=self.whiten,
            keep_components=self.keep_components,
            keep_empty_rows=self.empty_rows == "data",
            denoise=self.denoise,
            rank=3 * self.n_clusters + 1,
        )

    def _fuse(self, scaled: list[ScaledView]) -> FusedSimilarity | None:
        views = [view.cosines for view in scaled]
        weights = np.array([1 / view.spread if self.weight_views else 1.0 for view in views])
        return FusedSimilarity(views, weights, self._trust) if views else None

    def _graph(self, similarity: FusedSimilarity) -> Matrix:
        """The neighbours by similarity, and by the neighbours that they share, made symmetric."""
        n = len(similarity.samples)
        graph = self._neighbours(similarity, n)
        if self.share_neighbors:
            graph = graph + neighbours.shared_neighbour_graph(graph, self._sizes(n))
        return graph + graph.T

    def _predictor(self, view: ScaledView, node: Array) -> ViewPredictor:
        rows = view.cosines.rows
        graph = self._neighbours(view.cosines.similarity(), len(rows), probes=_PROBES)
        graph = graph + graph.T
        walk = scale_rows(graph, reciprocal(graph.sum(axis=1)))
        return ViewPredictor(node[rows], walk, view.components)

    def _neighbours(self, similarity: neighbours.Similarity, n: int, **options: int) -> Matrix:
        if n <= 2:
            return sparse.eye_array(n, format="csr")
        sizes = self._sizes(n)
        found = neighbours.most_similar(
            similarity, n, sizes[-1] + 1, exact=self.search == "exact", **options
        )
        return neighbours.adaptive_graph(*found, sizes)

    def _sizes(self, n: int) -> list[int]:
        largest = min(self.n_neighbors, n / self.n_clusters if self.cap_neighbors else n)
        return [min(max(round(largest / part), 2), n - 2) for part in (4, 2, 1)]

    def _embed(self, graph: Matrix) -> Array:
        """A row for each node. One that is left out gets the direction of its neighbours."""
        embed = neighbours.diffusion_map if self.diffuse else spectral_embedding
        kept = neighbours.outside_islands(graph, self.n_clusters)
        if len(kept) == graph.shape[0]:
            return embed(graph, self.n_clusters)
        embedded = embed(graph[kept][:, kept], self.n_clusters)
        points = unit_rows(graph[:, kept] @ embedded)
        points[kept] = embedded
        return points

    def _warn_of_gaps(self) -> None:
        if blank := np.count_nonzero(self.node_ < 0):
            warnings.warn(
                f"{blank} of {len(self.node_)} samples have no evidence: each of their views is "
                "empty or constant. CoFuse put them in the largest cluster",
                stacklevel=4,
            )
        if 0 < (n_nodes := self.node_.max() + 1) < self.n_clusters:
            warnings.warn(
                f"only {n_nodes} samples are distinct, so CoFuse found {n_nodes} clusters and "
                f"not {self.n_clusters}",
                stacklevel=4,
            )


def _vote(similarities: Array, members: Array) -> Array:
    """For each row, the cluster with the most weight among its adaptive neighbours."""
    nearest = np.argsort(-similarities, axis=1, kind="stable")[:, : _VOTERS + 1]
    weights = adaptive_weights(-np.take_along_axis(similarities, nearest, axis=1))
    return np.einsum("ik,ikc->ic", weights, members[nearest[:, :-1]]).argmax(axis=1)
