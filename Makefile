PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed
WITH_TORCH := .venv/.with-torch
WITH_TRANSFORMERS := .venv/.with-transformers

.PHONY: demo demo-train sandbox test test-long test-contract record-kueue torch transformers conformance fuzz soak bench bench-model bench-pool bench-stages bench-train image mutate lint generate crds constraints

demo: $(INSTALLED)
	$(BIN)/elastic-controller demo

demo-train: $(WITH_TORCH)
	$(BIN)/elastic-controller demo train $(ARGS)

sandbox: $(INSTALLED)
	$(BIN)/elastic-controller sandbox $(ARGS)

# The tests start the program hundreds of times. With PYTHONDONTWRITEBYTECODE set, each start would compile it again.
# GOGC trades memory for the CPU time of the API servers, which bounds the end-to-end tests.
test: $(INSTALLED)
	$(BIN)/python -m compileall -q api elastic_controller
	GOGC=400 $(BIN)/pytest --numprocesses=2 --dist=loadgroup -m "not long" $(ARGS)

test-long: $(WITH_TORCH) $(WITH_TRANSFORMERS)
	SIMULATION_EXAMPLES=400 $(BIN)/pytest --numprocesses=2 tests/simulation
	$(BIN)/pytest -m long

test-contract: $(INSTALLED)
	$(BIN)/pytest tests/contract tests/e2e/contract $(ARGS)

record-kueue: $(INSTALLED)
	$(BIN)/python -m hack.contract $(VERSION)

conformance: $(INSTALLED)
	$(BIN)/python -m hack.conformance $(ARGS)

fuzz: $(INSTALLED)
	$(BIN)/python -m hack.fuzz $(ARGS)

soak: $(INSTALLED)
	$(BIN)/python -m hack.soak $(ARGS)

bench: $(INSTALLED)
	$(BIN)/python -m hack.bench $(ARGS)

bench-model: $(WITH_TRANSFORMERS)
	$(BIN)/python -m hack.bench.model $(ARGS)

bench-pool: $(INSTALLED)
	$(BIN)/python -m hack.bench.pool $(ARGS)

bench-stages: $(INSTALLED)
	$(BIN)/python -m hack.bench.stages $(ARGS)

bench-train: $(WITH_TORCH)
	$(BIN)/python -m hack.bench.training $(ARGS)

image: $(INSTALLED)
	$(BIN)/python -m hack.image $(ARGS)

mutate: $(INSTALLED)
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[mutate]'
	$(BIN)/python -m hack.mutate $(ARGS)

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python hack/generate_crds.py --check
	$(BIN)/python -m hack.generate_chart --check
	$(BIN)/python -m hack.generate_reference --check

# PyTorch is large, so the test of real training runs only once this has installed it.
torch: $(WITH_TORCH)

# What the sentiment sample needs.
transformers: $(WITH_TRANSFORMERS)

generate: crds
	$(BIN)/python -m hack.generate_chart
	$(BIN)/python -m hack.generate_reference

crds: $(INSTALLED)
	$(BIN)/python hack/generate_crds.py

# Moves every pin to the newest release.
constraints:
	$(PYTHON) -m venv --clear .venv
	$(BIN)/pip install --quiet --editable '.[dev,mutate,sentiment,train]'
	$(BIN)/pip freeze --exclude-editable | sed 's/+.*//' > constraints.txt

$(INSTALLED): pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@

$(WITH_TORCH): $(INSTALLED)
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[train]'
	touch $@

$(WITH_TRANSFORMERS): $(INSTALLED)
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[sentiment]'
	touch $@
