# LecTrack with the extensions of its section 4.1, transcripts mixed in, and a small ensemble.
# It takes a confusion network or the best hypothesis. On dev the latter, `--inputs top1`, does better.
tracker: lectrack
data: dstc2
lectrack: {placeholders_below: 40, confidence: add, confusion_network: true, dropout: 0.2}
views: {all: 3, top1: 0.5, transcript: 1}
members: 4
epochs: 22
batch_size: 12
learning_rate: 0.01
weight_decay: 0.1
