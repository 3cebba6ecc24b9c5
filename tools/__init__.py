"""Reproduction, benchmarks and load tests. Run each with `python -m tools.NAME`."""
