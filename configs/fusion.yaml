# The recipe of the shipped `pretrained` model.
tracker: fusion
data: dstc2
members: 6
epochs: 24
simulated: 900
