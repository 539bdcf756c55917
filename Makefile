ifeq ($(OS),Windows_NT)
PYTHON ?= python
SCRIPTS = Scripts
else
PYTHON ?= python3
SCRIPTS = bin
endif
VENV ?= .venv
BIN = $(VENV)/$(SCRIPTS)
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check --prefer-binary -c constraints.txt -e

# Many images set this, and then every process compiles all that it imports.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run play test lint bench floors constraints clean

run: $(VENV)/.run  ## Serve the village; ARGS go to `townsfolk serve`
	@$(BIN)/townsfolk serve $(ARGS)

play: $(VENV)/.run  ## Play in a private world, or in ARGS=HOST:PORT
	@$(BIN)/townsfolk play $(ARGS)

test: $(VENV)/.test  ## ARGS go to pytest
	$(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(ARGS)

lint: $(VENV)/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --platform win32 --cache-dir .mypy_cache/win32
	$(BIN)/lint-imports

bench: $(VENV)/.test $(VENV)/.bench  ## ARGS=--evennia installs and measures Evennia too
	$(BIN)/python -m benchmarks $(ARGS)

floors:  ## Test the lowest versions that pyproject.toml allows
	PYTHON=$(PYTHON) .ci/floors $(ARGS)

# Older Macs have no wheels of the newest of these.
LOOSE_ON_MACOS = onnxruntime|argon2-cffi-bindings

constraints:  ## Pin the newest versions that pyproject.toml allows
	$(PYTHON) -m venv --clear $(VENV)-pins
	$(VENV)-pins/$(SCRIPTS)/python -m pip install --quiet -e '.[test,lint,bench]'
	$(VENV)-pins/$(SCRIPTS)/python -m pip freeze --exclude-editable \
		| sed -E "s/^($(LOOSE_ON_MACOS))==.*/&; sys_platform != 'darwin'/" > constraints.txt
	rm -r $(VENV)-pins

clean:
	rm -rf $(VENV)

$(VENV)/.made:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Townsfolk needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)
	@touch $@

$(VENV)/.run: pyproject.toml constraints.txt | $(VENV)/.made
	@echo "Installing Townsfolk into $(VENV). The first time takes a minute."
	@$(INSTALL) .
	@touch $@

$(VENV)/.test $(VENV)/.lint $(VENV)/.bench: $(VENV)/.%: $(VENV)/.run
	$(INSTALL) '.[$*]'
	@touch $@
