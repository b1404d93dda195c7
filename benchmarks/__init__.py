"""Speed and memory, measured on one thread. Run a module with `python -m benchmarks.NAME`."""
