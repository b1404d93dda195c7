"""Users' methods, good and bad. Tests copy this file beside a config."""

import os
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

import numpy as np


class Nearest:
    """Each sample joins the nearest of a few random ones, after an optional pause."""

    def __init__(self, n_clusters, random_state, pause=0.0):
        self.n_clusters, self.random_state, self.pause = n_clusters, random_state, pause

    def fit_predict(self, Xs):
        time.sleep(self.pause)
        X = np.nan_to_num(np.hstack(Xs))
        centres = X[np.random.RandomState(self.random_state).permutation(len(X))[: self.n_clusters]]
        return np.square(X[:, None] - centres).sum(axis=2).argmin(axis=1)


class Faulty(Nearest):
    """As `Nearest`, unless the file `switch` exists."""

    def __init__(self, n_clusters, random_state, fault, switch):
        super().__init__(n_clusters, random_state)
        self.fault, self.switch = fault, Path(switch)

    def fit_predict(self, Xs):
        labels = super().fit_predict(Xs)
        if not self.switch.exists():
            return labels
        match self.fault:
            case "raise":
                raise RuntimeError("no luck")
            case "exit":
                raise SystemExit(3)
            case "kill":
                os.kill(os.getpid(), signal.SIGKILL)
            case "kill parent":
                os.kill(os.getppid(), signal.SIGKILL)
                time.sleep(600)
            case "hang":
                self.switch.with_suffix(".pid").write_text(f"{os.getpid()} {os.getppid()}")
                time.sleep(600)
            case "write":  # for ever, into the folder that this module was imported from
                self.switch.with_suffix(".pid").touch()
                while True:
                    with suppress(OSError):
                        Path(sys.path[0], "notes").mkdir(parents=True, exist_ok=True)
            case "memory":
                np.ones(2**50)
            case "short":
                return labels[1:]
            case "nan":
                return np.where(labels == 0, np.nan, labels)
        return None


class Spy:
    """Saves what it is given."""

    def __init__(self, random_state, name, kernel="rbf"):
        self.file = f"{name}-{random_state}.npz"

    def fit_predict(self, Xs):
        np.savez(self.file, *Xs)
        print("chatter")
        return np.zeros(len(Xs[0]))


class Position:
    """Takes no arguments, and looks at nothing but the order of the rows."""

    def fit_predict(self, Xs):
        return np.arange(len(Xs[0])) * 3 // len(Xs[0])
