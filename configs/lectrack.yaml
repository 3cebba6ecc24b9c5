# LecTrack as in the paper: the live 1-best, one model, early stopping on dev.
tracker: lectrack
data: dstc2
views: {top1: 1}
dev_inputs: top1
epochs: 40
patience: 12
learning_rate: 0.006
weight_decay: 0.1
