refused-no-such-club = Ce club n’existe pas. Si son lien a été remplacé, demandez le nouveau.
refused-not-member = C’est réservé aux membres de ce club.
refused-not-owner = C’est réservé à la personne responsable du club.
refused-no-such-member = Ce n’est pas un des autres membres de ce club.
refused-club-full = Ce club a { $most } membres, c’est le maximum.
refused-too-many-clubs = Vous êtes dans { $most } clubs, c’est le maximum. Quittez-en un d’abord.
refused-club-table-public = La table d’un club est toujours privée.
refused-club-from-public-table = Seule une table privée peut devenir un club.
refused-club-before-end = Une table peut devenir un club une fois sa partie terminée.
refused-club-too-new = Les règles habituelles de ce club demandent une version plus récente du site. Réessayez bientôt.

notice-club-game-title = { $club }
notice-club-game-body = { $name } a lancé une partie. Venez jouer !
