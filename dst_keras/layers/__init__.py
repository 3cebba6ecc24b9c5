"""Keras layers: the peephole LSTM of LecTrack, and the rule R of the Hybrid tracker."""

from dst_keras.layers.hybrid_rule_cell import HybridRuleCell
from dst_keras.layers.peephole_lstm import PeepholeLSTM
from dst_keras.layers.peephole_lstm_cell import PeepholeLSTMCell

__all__ = ["HybridRuleCell", "PeepholeLSTM", "PeepholeLSTMCell"]
