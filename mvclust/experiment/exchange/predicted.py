"""Reading the labels that were predicted for a case."""

from pathlib import Path

from mvclust.data.predictions import SUFFIXES, PredictionFile
from mvclust.errors import InputError
from mvclust.experiment.exchange.cases import CaseFile, Exports
from mvclust.experiment.progress import note
from mvclust.experiment.run import Prediction


def read_prediction(folder: Path, case: CaseFile, exports: Exports) -> Prediction | None:
    """The labels saved for a case, if there are any yet. Refuses those of other masks or data."""
    files = [file for suffix in SUFFIXES if (file := folder / f"{case.name}{suffix}").is_file()]
    if not files:
        return None
    if len(files) > 1:
        raise InputError(f"{folder} has both {files[0].name} and {files[1].name}; keep one")
    saved = PredictionFile(files[0], case.masked.size.n)
    labels, seen, candidates = saved.clusters(), saved.case_id(), set()
    if seen is None and (history := exports.history(case.name)):
        # The last export before the labels were saved. A file's clock may lag by a tick.
        earlier = [case_id for when, case_id in history if when <= files[0].stat().st_mtime + 0.01]
        seen, candidates = (earlier or [history[0][1]])[-1], {case_id for _, case_id in history}
    if seen not in (None, case.id):
        raise InputError(
            f"{files[0]} was predicted for other masks or data than this config's: the protocol "
            "or the dataset has changed since `mvclust export`. Go back to those settings, or "
            "export and predict again, and save `case_id` with the labels"
        )
    prediction = Prediction(files[0], labels, seen is not None and len(candidates) < 2)
    try:
        saved.embedding()
        return prediction._replace(seconds=saved.seconds(), objective=tuple(saved.objective()))
    except InputError as error:
        if files[0].suffix == ".npz":
            raise
        note(f"Only the labels are taken from {error}.")  # a saved workspace may use these names
        return prediction
