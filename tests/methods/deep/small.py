"""Networks and schedules small enough to train in a moment."""

_COMPLETER = {"epochs": 25, "warmup_epochs": 5, "n_components": 3, "learning_rate": 0.01}
_PRETRAINED = {"pretrain_epochs": 20, "pretrain_rate": 0.003}
_SETTINGS = {
    "divide": {"epochs": 20, "warmup_epochs": 10, "n_components": 16, "learning_rate": 0.01},
    "completer": _COMPLETER,
    "dcp": _COMPLETER,
    "proimp": {"epochs": 30, "warmup_epochs": 20, "n_components": 16, "learning_rate": 0.01},
    "cpspan": {"epochs": 3, **_PRETRAINED},
    "dvimc": {"epochs": 15, "learning_rate": 0.003, **_PRETRAINED},
    "dsimvc": {
        "epochs": 3,
        "pretrain_epochs": 8,
        "n_steps": 12,
        "n_components": 32,
        "learning_rate": 0.005,
        "preprocess": "zscore",
    },
}
SMALL = {name: {"width": 32, **settings} for name, settings in _SETTINGS.items()}
