"""`focus`, the rule baseline of the challenge."""
