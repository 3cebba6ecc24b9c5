"""A slot whose values are a knowledge base: a network writes the query, and a search engine finds the entity."""
