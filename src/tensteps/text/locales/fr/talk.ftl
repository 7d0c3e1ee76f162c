refused-talk-in-public = Une table publique n’a pas de tchat, seulement des phrases toutes faites.
refused-talk-busy = Impossible d’enregistrer pour l’instant. Réessayez.
refused-message-empty = Écrivez d’abord quelque chose.
refused-message-too-long = Un message compte au plus { $most } caractères.
refused-message-lines = Un message compte au plus { $most } lignes.
refused-message-controls = Un message ne peut pas contenir de caractères de contrôle.
refused-no-such-message = Ce n’est pas le numéro d’un message.
refused-not-author = Vous ne pouvez supprimer que vos propres messages.
refused-link-not-owner = Seule la personne responsable du club peut épingler un lien.
refused-link-too-long = Un lien compte au plus { $most } caractères.
refused-link-not-https = Collez un lien comme https://meet.example.com/famille, sans espace, nom d’utilisateur ni mot de passe.

## Push notices

notice-message-in-club = { $name } dans { $club }
notice-message-at-table = { $name } à votre table
