server-unreachable = Le serveur est injoignable. Vérifiez votre connexion et réessayez.
server-failed = Le serveur a eu un problème. Réessayez.
server-silent = Le serveur n’a pas répondu. Réessayez.
player-changed-elsewhere = Un autre onglet a changé de joueur : rien n’a été fait.

part-loading = Chargement…
part-reload = Recharger
page-outdated = Cette page n’est plus à jour. Rechargez-la pour continuer.
