"""A line as words with meanings, so that the rest of the reader is the same in every language.

spelling    capitals, accents and look-alike characters are made plain
meanings    what a word can mean
vocabulary  the words that one language has for each: `locales/*/phase-words.toml`
languages   which vocabulary a line is in
tokens      the line is cut up, and its words are looked up
"""
