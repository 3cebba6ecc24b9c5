# Left out of a name or description, unless nothing else remains.
stop_words: [the, of, a, an, to, for, in, is, or, and, by, at, "on", be, which, that, with, ",", ".", "-", "'", s]

# A listed number is also heard as its word.
numbers: {"0": zero, "1": one, "2": two, "3": three, "4": four, "5": five, "6": six, "7": seven, "8": eight, "9": nine,
          "10": ten, "11": eleven, "12": twelve}

# Listed values that answer a yes-or-no question.
true_values: ["true", "yes"]
false_values: ["false", "no"]

# The search method is tracked as a slot of this name.
method: method
