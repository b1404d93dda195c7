"""The rules of `docs/architecture.md` that import-linter does not check."""

import grimp

from mvclust.methods import REGISTRY

GRAPH = grimp.build_graph("mvclust", exclude_type_checking_imports=True, cache_dir=None)


def test_no_method_imports_another():
    modules = {f"mvclust.methods.{target.partition(':')[0]}" for target in REGISTRY.values()}
    for module in modules:
        assert not GRAPH.find_modules_directly_imported_by(module) & modules, module


def test_no_two_files_import_each_other():
    packages = {module.rpartition(".")[0] for module in GRAPH.modules}
    for module in GRAPH.modules - packages:
        for other in GRAPH.find_modules_directly_imported_by(module) - packages:
            assert module not in GRAPH.find_modules_directly_imported_by(other), (module, other)
