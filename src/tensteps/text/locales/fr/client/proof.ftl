## Checking the deals, under a replay

proof-title = La donne était-elle honnête ?
proof-intro = Votre navigateur peut mélanger et redistribuer toute la partie, et comparer chaque carte.
proof-noted-commitment = L’empreinte notée par ce navigateur
proof-noted-nonce = Le nombre aléatoire qu’il a envoyé
proof-proves-title = Ce que cela prouve
proof-proves = Si tout est conforme, avec l’empreinte notée avant la partie et votre propre nombre aléatoire, alors le serveur n’a pas pu choisir les donnes, et aucune carte n’a été déplacée pendant la partie.
proof-limits-title = Ce que cela ne prouve pas
proof-limits = Le serveur connaissait les cartes pendant le jeu, et rien ne permet de vérifier à qui il les a dites. Avec la complicité d’un autre joueur, il pouvait choisir les donnes. Et cette page vient elle aussi du serveur.
proof-offline-title = Vérifier sans ce site
proof-source = Lire le code source de ce site.
proof-download = Télécharger le relevé
proof-offline = <link>Le vérificateur</link> tient en un petit fichier. Il lit n’importe quel relevé, sans connexion.
proof-record-failed = Le relevé n’est pas arrivé. Vérifiez votre connexion et réessayez.

## What this browser noted before the game

proof-no-note = Ce navigateur n’a rien noté au début de la partie.
proof-no-note-detail = Il ne peut donc pas garantir le relevé. Ouvrez cette page sur l’appareil où vous avez joué.
proof-came-late = Vous avez rejoint la partie en cours.
proof-came-late-detail = Les donnes étaient déjà fixées : vous vous en remettez à ceux qui étaient là au début.
proof-same-commitment = L’empreinte est celle que ce navigateur a reçue.
proof-same-commitment-detail = Elle a été notée avant la partie.
proof-other-commitment = L’empreinte n’est pas celle que ce navigateur a reçue.
proof-other-commitment-detail = Ne vous fiez pas à ces donnes.
proof-nonce-found = Votre nombre aléatoire figure dans le relevé.
proof-nonce-found-detail = Ce navigateur l’a tiré après avoir vu l’empreinte.
proof-no-nonce = Ce navigateur n’a pas ajouté de nombre aléatoire.
proof-no-nonce-detail = Le vôtre venait d’un autre appareil, ou vous avez rendu votre place avant le début.
proof-nonce-missing = Votre nombre aléatoire ne figure pas dans le relevé.
proof-nonce-missing-detail = Il est arrivé trop tard, ou le serveur l’a écarté. Vous vous en remettez aux nombres des autres joueurs.

## The same for a daily deal

proof-matched-proves = Si tout est conforme, avec l’empreinte notée par votre navigateur, alors aucune carte n’a été déplacée depuis. Toute personne dont la donne du jour est conforme avec la même empreinte a eu les mêmes donnes : comparez avec vos amis.
proof-matched-limits = Le serveur a choisi seul le secret, et aurait pu le choisir pour ses cartes. Il connaissait les cartes pendant le jeu, comme quiconque avait déjà joué cette donne. Et cette page vient elle aussi du serveur.
proof-matched-no-note = Ce navigateur n’a pas noté l’empreinte de la partie.
proof-matched-same-commitment-detail = Elle a été notée la première fois que ce navigateur a affiché la partie.
