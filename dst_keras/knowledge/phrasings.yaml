# What the query writer is trained on. {name}, {relation} and {denied} are copied. {other} is an unknown word
# that is none of these, {babble} is a few common words, and {slot} is the slot's own name.
inform: ["{name}", "{name} please", "i want {name}", "i would like {name}", "i'm looking for {name}", "find me {name}",
         "i need {name}", "i want to go to {name}", "take me to {name}", "a ticket to {name}", "play {name}",
         "the {slot} is {name}", "{name} {slot}", "a {slot} called {name}", "it is called {name}", "search for {name}",
         "how about {name}", "what about {name}", "{name} instead", "change it to {name}", "make it {name}",
         "i live in {name}", "a {other} place in {name}", "tell me about {name}", "do you have {name}", "it's {name}",
         "i want a {other} one with {name} {slot}", "one that serves {name} {slot}", "{name} {slot} in the {other} part",
         "{other} {babble} in {name}", "i said {name}", "let's try {name}", "{name} is what i want",
         "{babble} {name}", "{babble} {name}", "{name} {babble}", "{name} {babble}", "{name} {babble} {babble}",
         "{babble} {name} {babble}", "{babble} {name} {babble}", "{babble} {babble} {name}",
         "the {other} {babble} {name}", "my {other} {babble} {name} {babble}", "{babble} a {other} {babble} to {name}",
         "{babble} to {name}",
         "{babble} for {name} {babble}", "{babble} in {name} {babble}", "{babble} {name} {slot} {babble}",
         "{denied} no sorry {name}", "{denied} i mean {name}", "not {denied} but {name}", "not {denied} i want {name}",
         "{name} not {denied}", "{name} instead of {denied}", "{babble} {name} rather than {denied}",
         "forget {denied} {babble} {name}", "i don't want {denied} {babble} {name}", "{denied} no wait {name}"]
# How a relation follows a name.
related: ["{name} in {relation}", "{name} in {relation}", "{name} in the {relation}", "{name} by {relation}",
          "{name} from {relation}", "{name} the one in {relation}", "{name} which is in {relation}",
          "{name} that is in {relation}", "{name} near {relation}", "{name} {babble} in {relation}",
          "{name} {babble} in {relation}"]
relation: ["the one in {relation}", "i mean the one in {relation}", "the one by {relation}", "the one from {relation}",
           "it is in {relation}", "the {relation} one", "{babble} the one in {relation}", "that one in the {relation}",
           "the one {babble} in {relation}", "i meant the {relation} one", "the other one in {relation}"]
deny: ["not {denied}", "i don't want {denied}", "anything but {denied}", "no not {denied}", "{babble} not {denied}",
       "i didn't say {denied}", "i do not want {denied} {babble}"]
nothing: ["{babble}", "{babble}", "{babble} {babble}", "thank you goodbye", "what is the {other} number", "hello", "",
          "a {other} one please", "what {slot} is it", "something {other}", "can i have the {other} number",
          "in the {other} part of town", "is there anything else", "my name is {other}",
          "{babble} a {other}", "{babble} my {other} {babble}", "{babble} the {other} {babble}"]
affirm: ["yes", "yeah", "yep", "correct", "that's right", "right", "sure", "exactly", "yes please", "that is the one",
         "yes that one", "indeed"]
negate: ["no", "nope", "wrong", "no that's wrong", "not that one", "that's not it", "no it isn't", "incorrect"]
dontcare: ["i don't care", "any", "it doesn't matter", "anything", "anywhere", "whatever", "i don't mind",
           "any is fine", "no preference", "doesn't matter", "don't care"]
# Common words that begin, join or end the words of a name.
name_starts: [new, north, south, east, west, old, little, great, the, port, good, long, big]
name_joins: [of, "on", and, the, do, an, am, a, "on the", "of the"]
name_ends: [city, town, park, north, south, east, west, point]
common: >-
  a able about above across actually address after afternoon again ago ah all almost along already also always am an and
  another any anything are area around arrange arrive as ask at available away back be because been before begin believe
  best better between book booking both bring bus business but buy by bye call called can cancel car certainly change
  cheap check choose close come coming cost could course date day days definitely details did direct directions do does
  doing done down drive during each early easy eat either else end enough evening ever every everything expensive family
  far fast few fine first five flight flights fly flying for forecast four free friday friend from front get getting give
  go goes going gonna good goodbye got great guess had has have having he head heading hear hello help her here hey hi him
  his hmm hold holiday home hope hoping hotel hour how however i i'd i'll i'm i've idea if information interested into is
  it it's its just keep kind know last late later leave leaving let let's like list listen little live local long look
  looking lot love make many map matter may maybe me meet mind minute moderate moment monday month more morning most move
  moving much must my myself near nearby need never next nice night nothing now number of off often oh ok okay on once
  one only open option or order other our out over own part pay people perfect perhaps phone pick place plan planning
  please point possible prefer price priced probably put question quick quickly quite range reach ready really recommend
  repeat reserve restaurant return ride road room route said same saturday say second see seems send serves serving set
  shall she should show so some somebody someone something sometime somewhere soon sorry sound sounds speak start stay
  staying still stop such suggest sunday suppose system table take talk taxi tell than thank thanks that that's the their
  them then there there's these they thing think thinking this those though three through ticket tickets till time to
  today together tomorrow tonight too town toward towards train travel travelling trip try trying turn two type uh um
  understand until up us use used very via visit visiting wait walk want wanted was watch way we we'd we're weather week
  weekend well went were what what's when where whether which while who why will wish with within without wonder
  wondering work works would year yet you your
  account add adult adults airport alright amount answer anyone anyway arriving aunt baby bad bag bags beach bed bit boss
  both breakfast brother budget calendar card cash chance charge child children class clear company confirm conference
  continue couple deliver delivery depart departure destination different dinner distance does dog door double easier
  eight email exactly extra fact fare father feel fit friends full fun glad goal guest half hand hang happy hard help high
  hotels hours house husband include included instead job join journey kids land large least left less letter life line
  location luck luggage lunch mail main mean meeting message might minutes miss money mother needs night nine noon
  office online pardon passenger person pretty problem rain read real reason rent rest result right run sale schedule
  school seat seats service seven short side simple since single sister six slow small song spend station step store
  street stuff sure team ten text thursday tired told track tuesday under vacation view visitor warm wednesday whole wife
  woman word worry write wrong yesterday
