PYTHON ?= python3
BIN := .venv/bin

.PHONY: install quickstart test benchmark

install: .venv/installed

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@

# The Node.js example is tested where npm is installed.
serving/clients/node_modules: serving/clients/package.json
	if command -v npm >/dev/null; then cd serving/clients && npm install --silent --no-audit --no-fund; fi

quickstart: install
	$(BIN)/python -m tools.quickstart

test: install serving/clients/node_modules
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest

benchmark: install
	$(BIN)/pip install --quiet --editable '.[benchmark]'
	$(BIN)/python -m tools.benchmark
