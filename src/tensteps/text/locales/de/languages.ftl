language-name = Deutsch
language-preview-locale = de_DE

language-title = Sprache
refused-unknown-language = Die Sprache „{ $tag }“ gibt es hier nicht. Wähle { $languages }.

app-description = Ein Rommé-Spiel in zehn Phasen, für Familie und Freunde.

default-name = Gast
