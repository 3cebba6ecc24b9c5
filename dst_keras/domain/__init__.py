"""Ontologies, acts, turns, dialogs and beliefs, in plain Python."""
