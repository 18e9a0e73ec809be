PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint

run: .venv/runner-installed
	$(BIN)/python -m conformance run regressions
	$(BIN)/python -m conformance run regressions --target rocm --emulate
	$(BIN)/python -m conformance run 'workloads/conv2d_boo/3x3-*' workloads/gemm_epilogue --target rocm --emulate --preset boo

# The tests start Python again and again, and some environments stop it from caching bytecode.
test: .venv/installed
	$(BIN)/python -m compileall -q conformance
	$(BIN)/python -m pytest -q -n 2 --dist loadfile

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Running cases needs no PyTorch, which is most of the time of a full install.
.venv/runner-installed: pyproject.toml requirements-dev.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -c requirements-dev.txt -e .
	touch $@

.venv/installed: pyproject.toml requirements-dev.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -r requirements-dev.txt -e '.[export]'
	touch .venv/runner-installed $@
