"""Marks that each allow one warning of the methods, in a test whose data or settings cause it."""

import pytest


def _allow(message):
    return pytest.mark.filterwarnings(f"ignore:{message}:UserWarning")


iteration_cap = _allow(".* stopped at its cap of ")
other_number_of_clusters = _allow(".* clusters were asked for")
one_large_cluster = _allow(".* of the samples in one cluster")
one_heavy_view = _allow(".* of its weight on view ")
merged_rows = _allow(".* equal to rows that they differed from")
data_as_noise = _allow("IMVTSC-MVI treated nearly all the data as noise")
unmatched_components = _allow("GPMVC's components are in another order")
indefinite_kernel = _allow("kernel .* is not positive semidefinite")
blank_samples = _allow(".* have only zeros in every view")
