"""`hybrid`: the rule R, with two coefficients from a small LSTM."""
