talk-title = Tchat
talk-open =
    { $count ->
        [0] Tchat
        [one] Tchat, 1 nouveau message
       *[other] Tchat, { $count } nouveaux messages
    }
talk-many = { $count }+
talk-unread = { $count } à lire
talk-close = Fermer le tchat
talk-messages = Conversation
talk-bubbles = Derniers messages
talk-empty-at-table = Seules les personnes qui ont une place à cette table peuvent lire ce que vous écrivez ici.
talk-empty-in-club = Dites bonjour, ou prévoyez la prochaine partie. Seuls les membres peuvent vous lire.
talk-new = Nouveau
talk-older = Voir les messages précédents
talk-field = Écrire un message
talk-send = Envoyer
talk-delete-open = Supprimer
talk-delete = Supprimer pour tous

## A club's pinned link

talk-call = Rejoindre l’appel
talk-pin-open = Ajouter un appel vidéo
talk-pin-change = Changer l’appel
talk-pin-title = Votre appel vidéo
talk-pin-note = Collez le lien de votre appel. Les membres le verront ici et aux tables du club.
talk-pin-field = Lien de l’appel
talk-pin-example = https://meet.example.com/famille
talk-pin-save = Épingler le lien
talk-pin-remove = Retirer le lien
