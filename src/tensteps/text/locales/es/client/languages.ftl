language-title = Idioma
language-of-browser = El de este navegador
language-only-yours = En una mesa, cada persona tiene su propio idioma.
