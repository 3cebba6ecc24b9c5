# Typed text in any language. Give the folder with --data, and --language if it holds several.
tracker: fusion
members: 3
epochs: 24
views: {top1: 1}
fusion: {anonymous_rate: 0.05, subwords: true}
