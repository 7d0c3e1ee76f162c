# The globe's name, and the title of the list that it opens.
language-title = Language
# The last row of the list. Under it stands the name of the browser's language.
language-of-browser = Same as this browser
language-only-yours = Everyone at a table has their own language.
