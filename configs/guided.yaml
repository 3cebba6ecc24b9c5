# One model for any schema, from five corpora. SGD's dev split chooses the epoch.
tracker: guided
data: sgd
guided:
  mix: {written: 8, dstc2: 1, multiwoz21: 1, restaurants8k: 1}
epochs: 2
batch_size: 48
learning_rate: 0.003
weight_decay: 0.03
clip_norm: 2
