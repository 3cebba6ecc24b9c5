"""`lectrack`: a peephole LSTM over all the words of a dialog."""
