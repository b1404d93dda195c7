"""Networks and schedules small enough to train in a moment."""

_COMPLETER = {"epochs": 25, "warmup_epochs": 5, "n_components": 3, "learning_rate": 0.01}
_PRETRAINED = {"pretrain_epochs": 20, "pretrain_rate": 0.003}
_CONTRASTIVE = {"pretrain_epochs": 5, "epochs": 80, "n_components": 32, "learning_rate": 0.01}
_SETTINGS = {
    "sure": {"epochs": 30, "n_negatives": 5, "batch_size": 128, "learning_rate": 0.01},
    "candy": {"epochs": 30, "warmup_epochs": 15, "n_components": 16, "learning_rate": 0.01},
    "mflvc": {"n_steps": 20, **_CONTRASTIVE},
    "gcfagg": _CONTRASTIVE,
    "scmvc": _CONTRASTIVE,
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
