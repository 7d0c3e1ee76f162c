new-title = Nouvelle table
new-who-plays = Qui joue
new-with-people = À plusieurs
new-against-ai = Contre l’IA
new-make = Créer la table
new-start = Lancer la partie
new-rules-loading = Les règles sont en cours de lecture.
new-link-cut-short = Ce lien a été coupé : voici les règles classiques. Redemandez-le.
