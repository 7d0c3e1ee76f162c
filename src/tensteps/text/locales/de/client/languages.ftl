language-title = Sprache
language-of-browser = Wie dieser Browser
language-only-yours = Am Tisch haben alle ihre eigene Sprache.
