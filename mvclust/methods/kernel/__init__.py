"""Multiple-kernel methods, for kernels in which samples may be absent."""
