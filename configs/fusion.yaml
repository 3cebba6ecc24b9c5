# The recipe of the shipped `pretrained` model.
tracker: fusion
data: dstc2
members: 4
epochs: 24
simulated: 500
