# The slots of RESTAURANTS-8k. Its labels are spans, so every value is text.
description: book a table at a restaurant
slots:
  people: {description: how many people the table is for, type: text}
  time: {description: time of day of the booking, type: text}
  date: {description: day of the booking, type: text}
  first_name: {description: the caller's given name, type: text}
  last_name: {description: the caller's family name, type: text}
