# The acts that have a part of their own in tracking, scoring or simulation, under their DSTC2 names.
# Any other act is only a name, whose meaning a tracker learns.

system:
  welcome: welcomemsg
  request: request
  confirm: expl-conf
  confirm_implicitly: impl-conf
  select: select
  offer: offer
  inform: inform
  refuse: canthelp
  ask_for_more: reqmore
  success: success
  count: count
  leave: bye

user:
  inform: inform
  request: request
  affirm: affirm
  negate: negate
  deny: deny
  check: confirm
  ask_for_another: reqalts
  leave: bye

# The challenge's scoring takes any system act with this in its name for a confirmation.
confirming: conf
# In a user's act, this slot stands for the one that the system has just asked about.
asked_slot: this
# The slot that names what the system offers.
entity_slot: name

# The ways to search, in the challenge's rule.
methods:
  by_alternatives: byalternatives
  finished: finished
  by_name: byname
  by_constraints: byconstraints
