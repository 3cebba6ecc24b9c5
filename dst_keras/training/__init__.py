"""Training with `model.fit`. `run.train` is the entry point."""
