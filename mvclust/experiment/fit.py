"""Building a method and fitting it. `run`, `check`, `plot` and `cluster` all come here."""

import inspect
import random
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from typing import Any

import numpy as np

from mvclust import methods
from mvclust._utils.memory import Peak, give_back_freed
from mvclust.data.kernels import KernelBlock
from mvclust.data.preprocess import PREPROCESSORS
from mvclust.data.protocols import Case
from mvclust.data.views import Views, check_views
from mvclust.experiment.methods import Method, is_told_when_built
from mvclust.experiment.user_code.faults import catching_warnings
from mvclust.numerics.arrays import Array, Matrix, dense
from mvclust.numerics.compiled import fitting_bytes, loading_seconds


@dataclass(frozen=True, kw_only=True)
class Fit:
    """`labels` are in the case's row order. `loaded` has the user's files that the fit read.

    `machine` has the record's `device`, `gpu` and `torch`.
    """

    model: Any
    labels: Array
    converged: bool
    warnings: list[str]
    loaded: dict[str, str]
    costs: dict[str, float]
    machine: dict[str, str]


def fit(
    method: Method,
    case: Case,
    *,
    n_clusters: int | None,
    seed: int,
    params: dict[str, Any],
    scratch: Path,
    impute: str | None = None,
    preprocess: str | None = None,
    device: str | None = None,
) -> Fit:
    """Fit the method. It is given neither labels nor masked values. `scratch` is temporary."""
    if method.is_scaled_outside:
        params = dict(params)
        preprocess = params.pop("preprocess", preprocess)
    if method.is_built_in:
        scale, params = _scaling_before_filling(method, params, impute)
        Xs, present = _built_in_inputs(case, impute, scale)
    else:
        Xs, present = plain_inputs(case, impute, preprocess), None
    offered: dict[str, Any] = {"n_clusters": n_clusters, "random_state": seed}
    if case.kernels:
        offered["kernel"] = "precomputed"
    if device:
        offered["device"] = device
    told = {} if case.aligned is None else {"aligned": case.aligned.copy()}
    with catching_warnings(placed=bool(method.code)) as warned, method.loading(scratch) as found:
        cls, loaded = found
        random.seed(seed)  # for classes that draw from the global generators
        np.random.seed(seed)
        arguments = _accepted(cls, offered) | params
        masks = {} if present is None else {"present": present}
        (arguments if is_told_when_built(cls) else masks).update(told)
        give_back_freed()
        with watching_pytorch(seed) as pytorch, Peak(fitting_bytes) as peak:
            start = _clocks()
            model = cls(**arguments)
            labels = model.fit_predict(Xs, **masks)
            labels = untensored(labels)  # which waits for a GPU
            times = {name: max(now - start[name], 0.0) for name, now in _clocks().items()}
        costs = times | {"peak_memory": peak.megabytes} | method.costs_of(model)
        used = (method.starting_point | arguments).get("device")
        machine = pytorch.facts(str(used or ""), is_deep=method.info.deep)
    return Fit(
        model=model,
        labels=_checked_labels(labels, len(case.order)),
        converged=bool(getattr(model, "converged_", not warned.unconverged)),
        warnings=warned.messages,
        loaded=loaded,
        machine=machine,
        costs={name: float(f"{value:.4g}") for name, value in costs.items()},
    )


def one_thread() -> AbstractContextManager[Any]:
    """Use one thread outside a worker too, since sums and so labels depend on their number."""
    import sklearn.cluster  # noqa: F401  (its OpenMP must be loaded before it can be limited)
    from threadpoolctl import threadpool_limits

    return threadpool_limits(1)


def plain_inputs(
    case: Case, impute: str | None = None, preprocess: str | None = None
) -> list[Array]:
    """Dense arrays with a row of NaN for a missing sample, and in a kernel a column too."""
    if case.kernels:
        shuffled = (dense(K[np.ix_(case.order, case.order)]) for K in case.kernels)
        pairs = zip(shuffled, case.present.T, strict=True)
        return [np.where(np.outer(present, present), K, np.nan) for K, present in pairs]
    views = _observed(case).map(PREPROCESSORS[preprocess or "none"])
    Xs = [dense(X) for X in _filled(views, impute)]
    if not impute:
        for X, present in zip(Xs, case.present.T, strict=True):
            X[~present] = np.nan
    return Xs


def _scaling_before_filling(
    method: Method, params: dict[str, Any], impute: str | None
) -> tuple[Callable[[Matrix], Matrix], dict[str, Any]]:
    """The scaling to apply before missing rows are filled, and the parameters for after it.

    A scaling that adapts must see only observed rows. Filled rows would hide the kind of view.
    """
    if not (impute and PREPROCESSORS[params["preprocess"]].adapts):
        return PREPROCESSORS["none"], params
    return methods.get(method.name)(**params).scale_view, params | {"preprocess": "none"}


def _built_in_inputs(
    case: Case, impute: str | None, scale: Callable[[Matrix], Matrix]
) -> tuple[list[Any], Array | None]:
    """The views and their mask. Sparse views stay sparse, and a bank is not copied."""
    if case.bank:
        pairs = zip(case.bank, case.present.T, strict=True)
        return [KernelBlock(K, case.order[present]) for K, present in pairs], case.present
    if case.kernels:
        return plain_inputs(case), None
    return _filled(_observed(case).map(scale), impute), None if impute else case.present


def _observed(case: Case) -> Views:
    return check_views([X[case.order] for X in case.dataset.views], case.present)


def _filled(views: Views, impute: str | None) -> list[Matrix]:
    fill = views.mean_filled if impute == "mean" else views.padded
    return [fill(v) for v in range(views.n_views)]


def _clocks() -> dict[str, float]:
    """The elapsed time and the CPU time, without the time spent compiling loops."""
    loading = loading_seconds()
    return {"seconds": time.perf_counter() - loading, "cpu_seconds": time.process_time() - loading}


def _accepted(cls: type, offered: dict[str, Any]) -> dict[str, Any]:
    arguments = inspect.signature(cls).parameters
    takes_any = any(a.kind == a.VAR_KEYWORD for a in arguments.values())
    return {name: value for name, value in offered.items() if takes_any or name in arguments}


def _checked_labels(labels: Any, n_samples: int) -> Array:
    if labels is None:
        raise ValueError("fit_predict returned None; it must return one label per sample")
    labels = np.asarray(labels)
    if labels.shape not in [(n_samples,), (n_samples, 1), (1, n_samples)]:
        raise ValueError(
            f"fit_predict returned labels of shape {labels.shape} for {n_samples} samples; "
            "it must return one label per sample"
        )
    values = labels.ravel().tolist()
    if any(x is None or (isinstance(x, float) and not np.isfinite(x)) for x in values):
        raise ValueError("fit_predict returned NaN labels; every sample needs a cluster")
    if any(isinstance(x, float) and not x.is_integer() for x in values):
        raise ValueError("fit_predict returned fractions; labels must be whole numbers or text")
    return labels.ravel()


class Watch:
    """Seeds PyTorch now or, as an import hook, as soon as the method has imported it."""

    def __init__(self, seed: int) -> None:
        self.seed, self.threads = seed, 0
        if "torch" in sys.modules:
            self._start(sys.modules["torch"])

    def find_spec(self, name: str, *_: Any) -> ModuleSpec | None:
        spec: Any = PathFinder.find_spec(name) if name == "torch" else None
        if spec:
            load = spec.loader.exec_module

            def load_and_start(torch: Any) -> None:
                load(torch)
                self._start(torch)

            spec.loader.exec_module = load_and_start
        return spec

    def facts(self, device: str, *, is_deep: bool) -> dict[str, str]:
        """The record's fields about PyTorch. A fit that used its generator counts as training."""
        facts, torch = {"device": device}, sys.modules.get("torch")
        if torch and self.threads:
            on_gpu = device.startswith("cuda") and torch.cuda.is_initialized()
            if is_deep or on_gpu or not torch.get_rng_state().equal(self._state):
                facts["torch"] = str(torch.__version__)
            if on_gpu:
                facts["gpu"] = torch.cuda.get_device_name(device)
        return facts

    def _start(self, torch: Any) -> None:
        torch.manual_seed(self.seed)
        self.threads, self._state = torch.get_num_threads(), torch.get_rng_state()
        torch.set_num_threads(1)


@contextmanager
def watching_pytorch(seed: int) -> Iterator[Watch]:
    watch: Any = Watch(seed)
    sys.meta_path.insert(0, watch)
    try:
        yield watch
    finally:
        sys.meta_path.remove(watch)
        if watch.threads:
            sys.modules["torch"].set_num_threads(watch.threads)


def untensored(value: Any) -> Any:
    """A tensor on any device as an array, and so each item of a list. The rest stays as it is."""
    if isinstance(value, list | tuple):
        return [untensored(item) for item in value]
    if not hasattr(value, "detach"):
        return value
    plain = value.detach().cpu()
    return (plain.double() if plain.is_floating_point() else plain).numpy()
