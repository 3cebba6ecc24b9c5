# The system's acts in the Schema-Guided Dialogue corpus, and their names here.

# These name a slot, once for each of its values.
of_slot:
  INFORM: inform
  REQUEST: request
  CONFIRM: expl-conf
  OFFER: offer
  OFFER_INTENT: offer

# These name their service.
of_service:
  NOTIFY_FAILURE: canthelp
  NOTIFY_SUCCESS: success
  INFORM_COUNT: count

bare:
  REQ_MORE: reqmore
  GOODBYE: bye
