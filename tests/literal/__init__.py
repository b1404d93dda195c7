"""The papers' equations with no shortcut: the reference for tests and benchmarks."""
