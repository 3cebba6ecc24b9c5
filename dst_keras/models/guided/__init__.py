"""`guided`: one tracker for any schema. Its weights know no slot or value, only their words.

A *frame* is one service in one turn. One turn goes through the modules in this order, as docs/guided.md tells it.

From text to numbers, without trained weights (`encoder`, from the schema's `catalogue`):
    1. `history`     the system's acts, now and earlier, and the frames
    2. `texts`       the system's and the caller's words, with vectors from the `lexicon`
    3. `candidates`  the listed values to weigh
    4. `memory`      values that the system offered, or that other slots hold
    5. `likeness`, `facts`  how each word bears on each slot and candidate, and what is known of each slot

From numbers to a belief (`tracker`):
    6. `network`     a logit for each outcome of each slot, from the LSTM and the `head`
    7. `update`      outcomes to evidence, and R

Training takes each turn alone, after its true state: `curriculum`, `lessons` and `targets`.
"""
