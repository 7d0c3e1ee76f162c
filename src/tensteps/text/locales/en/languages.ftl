## This language

# Its own name for itself, as a list of languages shows it.
language-name = English
# For link previews (og:locale): the language and a country, joined by “_”.
language-preview-locale = en_US

## Choosing one

# The globe of a reading page.
language-title = Language
# $languages is a list of tags, such as “de, en, es or fr”.
refused-unknown-language = There is no language “{ $tag }” here. Choose { $languages }.

## The site as an installed app

app-description = A rummy game in ten phases, for family and friends.

## A player who gave no name, in a refusal or a notice. The client has the same word.

default-name = Guest
