"""The trackers. `registry.TRACKERS` has them by name."""
