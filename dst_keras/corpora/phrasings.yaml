# How simulated callers speak. A file given to `simulate --phrasings` replaces the keys that it has.
# A phrasing that stands several times is drawn more often.

# The slot that names what the system offers, if the ontology has it.
entity_slot: name

# A value inside a sentence.
value: ["{value}", "{value}", "{value}", "{value} {slot}", "something {value}", "a {value} one", "a {value} place",
        "the {value}", "one with {value}", "in the {value}", "some {value}", "on {value}", "for {value}",
        "an {value} one", "a {value} restaurant", "an {value} restaurant"]
# The same, where the slot must be named because another slot has the value too.
named_value: ["{value} {slot}", "{slot} {value}", "the {slot} to be {value}", "{value} as the {slot}",
              "{value} for the {slot}"]
# Slot, then ways to say its values, in place of the two lists above.
slots: {}
# Value, then other words for it. Unlike an ontology's synonyms, a tracker knows them only by training on them.
paraphrases:
  cheap: [inexpensive, inexpensive, affordable, budget, low cost]
  moderate: [mid range, mid priced, reasonably priced]
  expensive: [pricey, upscale, fancy, high end]
  centre: [center, downtown, central]
join: ["{first} {second}", "{first} and {second}", "{first} {second}", "{first} and also {second}"]

inform: ["{new}", "{new}", "{new} please", "i want {new}", "i would like {new}", "i'd like {new} please",
         "i'm looking for {new}", "i need {new}", "can you find me {new}", "do you have {new}", "let's go with {new}",
         "hello i am after {new}", "we want {new} if possible", "{new} would be great", "find {new} for me",
         "i'd prefer {new}", "book {new}", "give me {new}", "it should be {new}", "maybe {new}", "{new} is fine",
         "i'm interested in {new}", "i feel like {new}", "i'm in the mood for {new}", "it must be {new}",
         "as long as it is {new}", "i love {new}", "i am looking for {new}", "not sure {new} perhaps",
         "i don't know {new} i guess", "i'm not sure maybe {new}", "i do want {new}", "why not {new}"]
by_name: ["{new}", "i'm looking for {new}", "i want {new}", "tell me about {new}", "can you find {new}",
          "i'm looking for a place called {new}", "do you know {new}", "where is {new}", "i'd like to go to {new}",
          "i need information about {new}"]
change: ["how about {new}", "what about {new}", "actually make it {new}", "{new} instead", "change that to {new}",
         "i changed my mind i want {new}", "then try {new}", "actually i'd rather have {new}", "actually {new}",
         "on second thought {new}", "no i want {new}", "switch to {new}"]
repair: ["{old} no sorry {new}", "{old} i mean {new}", "i want {old} no wait {new}", "{old} uh no {new}",
         "{old} actually make that {new}", "i'd like {old} sorry i meant {new}", "{old} or rather {new}",
         "{old} no {new}", "i want {old} no actually {new}", "{old} scratch that {new}", "{old} sorry {new}",
         "i'm looking for {old} um i mean {new}"]
replace: ["not {old} {new}", "not {old} {new}", "not {old} {new}", "not {old} {new}", "not {old} {new}",
          "not {old} {new}", "not {old} {new}",
          "not {old} {new} please", "{new} not {old}", "i don't want {old} i want {new}",
          "no not {old} {new}", "i said {new} not {old}", "{new} instead of {old}", "not {old} but {new}",
          "i want {new} not {old}", "{new} rather than {old}", "instead of {old} i'd like {new}",
          "forget {old} try {new}", "change {old} to {new}", "i didn't say {old} i said {new}",
          "i'm not looking for {old} i'm looking for {new}", "i don't need {old} i need {new}",
          "not in the {old} in the {new}", "{new} and not {old}", "i'm not after {old} but {new}"]
deny: ["not {old}", "not {old}", "not {old}", "not {old}", "not {old}", "not {old}", "not {old}", "not {old}",
       "not {old}", "not {old}", "not {old}", "not {old}", "but not {old}", "and not {old}", "i'm not after {old}",
       "i'm not looking for {old}", "i don't want {old}", "i don't want {old}", "no not {old}", "anything but {old}", "i do not want {old}",
       "not {old} please", "i don't like {old}", "definitely not {old}", "i didn't ask for {old}",
       "i'm not looking for {old}", "i am not looking for {old}", "i'm not interested in {old}", "not in the {old}",
       "but not {old}", "but not in the {old}", "just not {old}", "i don't need {old}", "i'd rather not have {old}",
       "it should not be {old}", "it shouldn't be {old}", "it must not be in the {old}", "i wouldn't like {old}",
       "i would not like {old}", "we don't want {old}", "i no longer want {old}", "i don't want {old} any more",
       "nothing {old}", "anything except {old}", "anywhere but the {old}", "i never said {old}", "i hate {old}",
       "i don't feel like {old}", "please don't give me {old}", "i'm not in the mood for {old}", "avoid {old}",
       "i don't want to go to the {old}", "not a {old} one", "not too {old}", "as long as it isn't {old}",
       "i do not want a {old} place", "i don't want an {old} one", "i do not need an {old} place",
       "it can't be {old}", "we're not keen on {old}", "i can't have {old}", "it need not be {old}",
       "it doesn't need to be {old}"]
dontcare: ["i don't care", "any", "it doesn't matter", "anything", "whatever", "any is fine", "no preference",
           "i don't mind", "don't care", "doesn't matter", "anything is fine", "either is fine", "i have no preference"]
dontcare_named: ["any {slot}", "i don't care about the {slot}", "the {slot} doesn't matter", "any {slot} is fine",
                 "i don't mind the {slot}", "any {slot} will do"]
affirm: ["yes", "yes", "yes please", "yeah", "that's right", "correct", "right", "yep", "sure", "yes it is", "exactly"]
negate: ["no", "no", "nope", "no that's wrong", "wrong", "no it isn't", "that's not right", "no thanks"]
request: ["what is the {slot}", "{slot}", "can i have the {slot}", "tell me the {slot}", "what's the {slot}",
          "and the {slot} please", "could you give me its {slot}", "i'd like to know the {slot}",
          "may i ask its {slot}", "i wanted to ask about the {slot}"]
check: ["is it {old}", "is that {old}", "is that one {old}", "does it have {old}"]
alternatives: ["is there anything else", "anything else", "show me another one", "what else is there",
               "do you have other options"]
# A change of mind with one of these words asks for alternatives too, as "how about" does in DSTC2.
alternative_words: [about]
chatter: ["okay", "hello", "um", "hold on a second", "let me think", "thank you", "can you repeat that", "sorry what",
          "hmm", "one moment please", "are you still there", "i see", "that sounds good", "the weather is nice today",
          "my friend is coming too", "great", "thanks", "hi there", "i'm not sure yet", "let me ask my friend",
          "can i ask you something"]
bye: ["thank you goodbye", "bye", "thanks bye", "that's all goodbye", "goodbye"]
fillers: ["uh", "um", "well", "so", "okay", "oh", "and"]
