language-name = Français
language-preview-locale = fr_FR

language-title = Langue
refused-unknown-language = La langue « { $tag } » n’est pas proposée ici. Choisissez { $languages }.

app-description = Un rami en dix phases, à jouer en famille ou entre amis.

default-name = Anonyme
