"""Scores for tracker output, in plain Python."""
