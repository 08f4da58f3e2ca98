PYTHON ?= python3
BIN := .venv/bin
BENCHMARKS := busy idle visits day pets console history search deepstack whole \
	interfaces service cascades detector recognizers strangers splices methods objects fleet

.PHONY: install demo test lint bench

install: .venv/installed

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.[demo,dev,mqtt,nats]'
	touch $@

demo: install
	$(BIN)/streamd demo

test: install
	$(BIN)/python -m pytest --numprocesses 3 --dist worksteal

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: install
	for name in $(BENCHMARKS); do OPENBLAS_NUM_THREADS=1 $(BIN)/python -m benchmarks.$$name || exit; done
