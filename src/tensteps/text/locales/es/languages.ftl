language-name = Español
language-preview-locale = es_ES
language-title = Idioma
refused-unknown-language = Aquí no hay ningún idioma «{ $tag }». Elige { $languages }.
app-description = Un rummy de diez fases, para jugar en familia y con amigos.

default-name = Visitante
