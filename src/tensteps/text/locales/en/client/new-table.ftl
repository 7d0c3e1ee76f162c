## Making a table

new-title = A new table
new-who-plays = Who plays
new-with-people = With people
new-against-ai = Against AI
new-make = Make the table
new-start = Start the game
new-rules-loading = The rules are still being read.
new-link-cut-short = This link was cut short, so these are the standard rules. Ask for it again.
