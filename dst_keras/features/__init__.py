"""Strings to tensors, in TensorFlow ops that both `tf.data` and the exported graph run."""
