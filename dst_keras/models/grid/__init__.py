"""What the trackers share whose goals are a grid of slots by listed values."""
