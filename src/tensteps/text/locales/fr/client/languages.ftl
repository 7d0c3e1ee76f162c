language-title = Langue
language-of-browser = Comme ce navigateur
language-only-yours = À une même table, chaque personne a sa propre langue.
