"""`fusion`: the peephole LSTM reads the words, and R updates the belief.

One turn goes through the modules in this order, as docs/trackers.md tells it.

From text to numbers, without weights (`encoder`):
    1. `heard`       the hypotheses that are worth reading
    2. `cues`        the mentions and acts that bear on each value, slot and turn
    3. `candidates`  the few values of each slot to weigh
    4. `lanes`       the words, laid out for the LSTM; and `bag`, the same without their order

From numbers to a belief (`tracker`):
    5. `reader`      the LSTM's vector for each hypothesis and mention
    6. `context`     a vector for the turn, each name and each candidate
    7. `lexical`     a logit for each value that training saw
    8. `goals`       evidence and coefficients, and R
    9. `requests`, `method`
"""
