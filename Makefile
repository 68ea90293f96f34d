PYTHON ?= python3
BIN := .venv/bin
NODE_BIN := node_modules/.bin

# Compiling the app and the tests again in every process is slow.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test soak test-postgresql bench lint format constraints

# make run ARGS="--lan --demo"
run: .venv/run.stamp
	$(BIN)/splinkscore serve $(ARGS)

# make test ARGS="tests/games -n0"
test: .venv/dev.stamp
	$(BIN)/pytest -n 3 --dist worksteal $(ARGS)

# The long form of the tests that have one.
soak: .venv/dev.stamp
	SOAK=1 $(BIN)/pytest -n 2 --dist worksteal -m soak $(ARGS)

# The tests that use the database, on a PostgreSQL that lasts for the run.
# It is a selection (see tests/conftest.py); SOAK=1 make test-postgresql runs them all.
test-postgresql: .venv/dev.stamp
	$(BIN)/python -m tests.cluster.services $(BIN)/pytest -n 2 --dist worksteal --database-only -m '' $(ARGS)

# make bench ARGS="event"
bench: .venv/dev.stamp
	$(BIN)/python -m tests.bench $(ARGS)

lint: .venv/dev.stamp node_modules/stamp
	$(BIN)/ruff format --check
	$(BIN)/ruff check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/djlint templates --lint
	$(NODE_BIN)/biome ci --error-on-warnings
	$(NODE_BIN)/tsc
	$(NODE_BIN)/stylelint 'splinkscore/static/css/**/*.css'

format: .venv/dev.stamp node_modules/stamp
	$(BIN)/ruff check --fix-only --quiet
	$(BIN)/ruff format
	$(NODE_BIN)/biome check --write

constraints: .venv/dev.stamp
	$(BIN)/pip freeze --exclude-editable > constraints.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("splinkscore needs Python 3.11 or later. Try: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/run.stamp: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e .
	touch $@

# uv installs these hundred packages in seconds, where pip takes over a minute.
.venv/dev.stamp: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python -c constraints.txt -e '.[dev]'
	touch $@ .venv/run.stamp

node_modules/stamp: package.json package-lock.json
	npm ci --no-audit --no-fund --loglevel error
	touch $@
