refused-bad-clock = Le chrono d’un tour va de 5 secondes à 10 minutes ou, à une table privée, d’une heure à 3 jours.
refused-slow-and-public = Le chrono d’une table publique est de 10 minutes au plus. Raccourcissez-le, ou gardez la table privée.
refused-cover-at-slow-table = En différé, on ne peut pas continuer sans quelqu’un. Il faut attendre que son temps soit écoulé.
refused-host-has-time = En différé, l’hôte a autant de temps pour lancer la partie que pour jouer un tour.
refused-nudge-not-slow = On ne peut relancer quelqu’un que dans une partie en différé.
refused-nudged-already = Une relance a déjà été envoyée à ce tour.
