"""A PyTorch model of your own. Edit it freely: only its own runs are computed again."""

import numpy as np
import torch
from sklearn.cluster import KMeans
from torch import nn

from mvclust import track


class MyMethod:
    """Each view is encoded, a sample's codes are averaged, and every view is decoded from that."""

    def __init__(
        self,
        n_clusters: int,
        random_state: int = 0,
        device: str = "cpu",
        n_components: int = 10,
        epochs: int = 20,
    ) -> None:
        # mvclust seeds PyTorch, and passes n_clusters, random_state and the value of --device.
        self.n_clusters = n_clusters
        self.random_state = random_state
        self.device = device
        self.n_components = n_components
        self.epochs = epochs

    def fit_predict(self, Xs: list[np.ndarray]) -> np.ndarray:
        """Xs has an (n_samples, n_features) array per view. A missing sample is a row of NaN."""
        scaled = [(X - np.nanmean(X, axis=0)) / (np.nanstd(X, axis=0) + 1e-12) for X in Xs]
        views = [torch.tensor(X, dtype=torch.float32, device=self.device) for X in scaled]
        model = Autoencoder([X.shape[1] for X in Xs], self.n_components).to(self.device)
        optimiser = torch.optim.Adam(model.parameters(), lr=3e-3)

        self.objective_ = []  # `mvclust plot --kind convergence` draws this
        for _ in track(range(self.epochs)):  # shows the progress of a long fit
            losses = []
            for batch in torch.randperm(len(Xs[0])).split(64):
                loss = model.loss([X[batch] for X in views])
                optimiser.zero_grad()
                loss.backward()
                optimiser.step()
                losses.append(loss.item())
            self.objective_.append(np.mean(losses))

        with torch.no_grad():
            self.embedding_ = model.encode(views).cpu().numpy()  # and --kind tsne draws this
        k_means = KMeans(self.n_clusters, n_init=10, random_state=self.random_state)
        return k_means.fit_predict(self.embedding_)


class Autoencoder(nn.Module):
    def __init__(self, widths: list[int], n_components: int) -> None:
        super().__init__()
        self.encoders = nn.ModuleList(layers(width, n_components) for width in widths)
        self.decoders = nn.ModuleList(layers(n_components, width) for width in widths)

    def encode(self, views: list[torch.Tensor]) -> torch.Tensor:
        """The mean code of the views that each sample has."""
        present = torch.stack([~X[:, :1].isnan() for X in views])
        codes = torch.stack([f(X.nan_to_num()) for f, X in zip(self.encoders, views, strict=True)])
        return (codes * present).sum(dim=0) / present.sum(dim=0)

    def loss(self, views: list[torch.Tensor]) -> torch.Tensor:
        """The mean squared error of the values that are observed."""
        code, X = self.encode(views), torch.cat(views, dim=1)
        decoded = torch.cat([decoder(code) for decoder in self.decoders], dim=1)
        return (decoded - X)[~X.isnan()].square().mean()


def layers(inputs: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, 64), nn.ReLU(), nn.Linear(64, outputs))
