PYTHON ?= python3
BIN := .venv/bin

# The installs leave compiling to each module's first import, so Python must be able to keep it.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-all lint docs site bench

run: .venv/installed
	$(BIN)/mvclust run iris

test: .venv/installed-dev
	$(BIN)/pytest -n 2 --dist worksteal -m 'not slow and not data' $(ARGS)

# Three processes even on two cores, since the fault tests spend much of their time waiting.
test-all: .venv/installed-torch
	$(BIN)/pytest -n 3 --dist worksteal $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: .venv/installed
	$(BIN)/python -m tools.generate_docs

site: .venv/installed-site
	NO_MKDOCS_2_WARNING=1 $(BIN)/mkdocs build --strict

bench: .venv/installed-peers
	$(BIN)/python -m benchmarks $(ARGS)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check --no-compile -e .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check --no-compile -e '.[dev]'
	touch $@ .venv/installed .venv/installed-site

# On Linux this is a CUDA build, unless you have installed another; see CONTRIBUTING.md.
.venv/installed-torch: .venv/installed-dev
	$(BIN)/pip install --quiet --disable-pip-version-check --no-compile torch==2.13.0
	touch $@

.venv/installed-site: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check --no-compile -e '.[site]'
	touch $@ .venv/installed

# iMML and snfpy are only peers to measure against, so they live in an environment of their own.
# snfpy uses an argument that scikit-learn 1.8 removed.
.venv/installed-peers: .venv/installed
	$(PYTHON) -m venv .venv-peers
	.venv-peers/bin/pip install --quiet --disable-pip-version-check imml snfpy 'scikit-learn<1.8' -e .
	touch $@
