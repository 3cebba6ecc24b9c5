# The Hybrid tracker as in the paper: two groups of members, and the best of ten ensembles of 100.
tracker: hybrid
data: dstc2
hybrid: {untracked: [name]}
views: {live: 1}
dev_inputs: live
epochs: 15
schedule: constant
weight_decay: 0

members: 115
optimizer: adagrad
learning_rate: 0.5
clip_norm: 10
second_group: {members: 143, optimizer: adam, learning_rate: 0.01, masked_features: 0.25}

ensemble_size: 100
ensemble_draws: 10
