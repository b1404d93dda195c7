"""The methods, by class (``from mvclust.methods import MIMB``) or by name (``get("mimb")``).

A method's module is imported when it is first asked for.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from mvclust.errors import unknown

if TYPE_CHECKING:
    from mvclust.methods.base import Clusterer

#: A new method goes last, since its place here decides its marker and colour in figures.
REGISTRY = {
    "cofuse": "cofuse:CoFuse",
    "mimb": "incomplete.mimb:MIMB",
    "bsv": "incomplete.bsv:BSV",
    "concat": "incomplete.concat:Concat",
    "daimc": "incomplete.daimc:DAIMC",
    "imsc-agl": "incomplete.imsc_agl:IMSCAGL",
    "opimc": "incomplete.opimc:OPIMC",
    "pic": "incomplete.pic:PIC",
    "gpmvc": "incomplete.gpmvc:GPMVC",
    "ueaf": "incomplete.ueaf:UEAF",
    "imvtsc-mvi": "incomplete.imvtsc_mvi:IMVTSCMVI",
    "grimvc": "incomplete.grimvc:GRIMVC",
    "amkc": "kernel.amkc:AMKC",
    "mkkm": "kernel.mkkm:MKKM",
    "zf-mkkm": "kernel.filled_mkkm:ZFMKKM",
    "mf-mkkm": "kernel.filled_mkkm:MFMKKM",
    "knn-mkkm": "kernel.filled_mkkm:KNNMKKM",
    "af-mkkm": "kernel.filled_mkkm:AFMKKM",
    "mkkm-ik": "kernel.mkkm_ik:MKKMIK",
    "mvkc": "kernel.mvkc:MVKC",
    "tumk-elm": "kernel.tumk_elm:TUMKELM",
    "elrta": "complete.elrta:ELRTA",
    "etlmsc": "complete.etlmsc:ETLMSC",
    "ssc": "complete.ssc:SSC",
    "lrr": "complete.lrr:LRR",
    "rss": "complete.rss:RSS",
    "rmsc": "complete.rmsc:RMSC",
    "dimsc": "complete.dimsc:DiMSC",
    "lt-msc": "complete.lt_msc:LTMSC",
    "mvcc": "complete.mvcc:MVCC",
    "mlan": "complete.mlan:MLAN",
    "ecmsc": "complete.ecmsc:ECMSC",
    "t-svd-msc": "complete.t_svd_msc:TSVDMSC",
    "gmc": "complete.gmc:GMC",
    "lmsc": "complete.lmsc:LMSC",
    "glta": "complete.glta:GLTA",
    "glsr": "complete.glsr:GLSR",
    "fimvc-via": "anchor.fimvc_via:FIMVCVIA",
    "imvc-cbg": "anchor.imvc_cbg:IMVCCBG",
    "simvc-sa": "anchor.simvc_sa:SIMVCSA",
    "rise": "anchor.rise:RISE",
    "lmvsc": "anchor.lmvsc:LMVSC",
    "fpmvs-cag": "anchor.fpmvs_cag:FPMVSCAG",
    "pimvc": "incomplete.pimvc:PIMVC",
    "lsimvc": "incomplete.lsimvc:LSIMVC",
    "hcls-cgl": "incomplete.hcls_cgl:HCLSCGL",
    "hcp-imsc": "incomplete.hcp_imsc:HCPIMSC",
    "nemo": "incomplete.nemo:NEMO",
    "ee-imvc": "kernel.ee_imvc:EEIMVC",
    "ee-r-imvc": "kernel.ee_r_imvc:EERIMVC",
    "divide": "deep.divide:DIVIDE",
    "completer": "deep.completer:COMPLETER",
    "dcp": "deep.completer:DCP",
    "proimp": "deep.proimp:ProImp",
    "cpspan": "deep.cpspan:CPSPAN",
    "dvimc": "deep.dvimc:DVIMC",
    "dsimvc": "deep.dsimvc:DSIMVC",
}
#: The method of this project, which tables mark as not from the papers.
OURS = "cofuse"
_NAME_OF_CLASS = {target.partition(":")[2]: name for name, target in REGISTRY.items()}


def get(name: str) -> "type[Clusterer]":
    """The class with this registry name, in any letter case."""
    if name.lower() not in REGISTRY:
        raise unknown("method", name, REGISTRY)
    module, _, cls = REGISTRY[name.lower()].partition(":")
    return getattr(import_module(f"{__name__}.{module}"), cls)


def __getattr__(name: str) -> Any:
    if name not in _NAME_OF_CLASS:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return get(_NAME_OF_CLASS[name])


def __dir__() -> list[str]:
    return ["REGISTRY", "get", *_NAME_OF_CLASS]
