"""The environment in which a process computes with one thread."""

# Sums differ in their last bits with the number of threads, and that can change labels. Set
# before a process starts, the limit also reaches libraries that a method imports later.
_LIBRARIES = ("OMP_NUM", "OPENBLAS_NUM", "MKL_NUM", "BLIS_NUM", "NUMBA_NUM", "VECLIB_MAXIMUM")
ONE_THREAD = {f"{library}_THREADS": "1" for library in _LIBRARIES}
