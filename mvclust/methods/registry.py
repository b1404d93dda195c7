"""The names of the methods: the built-in ones, and the plug-ins that other packages add."""

from importlib.metadata import entry_points
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from mvclust.errors import InputError, unknown

if TYPE_CHECKING:
    from mvclust.methods.base import Clusterer

#: A new method goes last, since its place here decides its marker and colour in figures.
REGISTRY = {
    "cofuse": "cofuse.method:CoFuse",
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
    "majority": "reference.floors:Majority",
    "random": "reference.floors:Random",
    "view1": "reference.knn_spectral:FirstView",
    "knn-spectral": "reference.knn_spectral:KNNSpectral",
    "co-reg": "complete.co_reg:CoReg",
    "amgl": "complete.amgl:AMGL",
    "snf": "complete.snf:SNF",
    "fastmice": "anchor.fastmice:FastMICE",
    "opmc": "complete.opmc:OPMC",
    "simplemkkm": "kernel.simple_mkkm:SimpleMKKM",
    "mflvc": "deep.mflvc:MFLVC",
    "gcfagg": "deep.gcfagg:GCFAgg",
    "scmvc": "deep.scmvc:SCMVC",
    "sure": "deep.sure:SURE",
    "candy": "deep.candy:CANDY",
}
#: The title of each package above.
FAMILIES = {
    "cofuse": "This project's",
    "reference": "Reference rows",
    "incomplete": "Incomplete views",
    "anchor": "Anchors, for large data",
    "kernel": "Kernels",
    "complete": "Complete views",
    "deep": "Deep",
}
#: The methods that ignore the data. Tables show them, but give them no rank.
FLOORS = ("majority", "random")
#: The method of this project, which tables mark as not from the papers.
OURS = "cofuse"


def get(name: str) -> "type[Clusterer]":
    """The class of the built-in method or plug-in with this name, in any letter case."""
    key = name.lower()
    if key in REGISTRY:
        return resolve_name(f"mvclust.methods.{REGISTRY[key]}")
    targets = plugins()
    if key not in targets:
        raise unknown("method", name, [*REGISTRY, *targets])
    return _load_plugin(key, targets[key])


def plugins() -> dict[str, str]:
    """The "module:Class" of each entry point of the group `mvclust.methods`, by lower-case name.

    Nothing is imported. An entry point with the name of a built-in method is left out. If two
    packages use the same name, the first on `sys.path` wins.
    """
    targets: dict[str, str] = {}
    for entry in entry_points(group="mvclust.methods"):
        if entry.name.lower() not in REGISTRY:
            without_extras = entry.value.partition("[")[0]
            targets.setdefault(entry.name.lower(), without_extras.replace(" ", ""))
    return targets


def _load_plugin(name: str, target: str) -> "type[Clusterer]":
    from mvclust.methods.base import Clusterer  # slow to import, and a list of names needs none

    try:
        cls = resolve_name(target)
    except (Exception, SystemExit) as error:
        raise InputError(
            f"the plug-in '{name}' ({target}) cannot be imported: {type(error).__name__}: {error}"
        ) from error
    if not (isinstance(cls, type) and issubclass(cls, Clusterer) and hasattr(cls, "info")):
        raise InputError(
            f"the plug-in '{name}' ({target}) must be a subclass of "
            "mvclust.methods.base.Clusterer that has an `info`"
        )
    return cls
