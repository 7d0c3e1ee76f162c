## Signing in

profile-sign-in = Se connecter
profile-login = Identifiant
profile-password = Mot de passe
profile-sign-in-subtitle = Retrouvez le nom, les jetons et les parties d’un autre appareil.
profile-no-account = Première visite ? Pas besoin de compte pour jouer. Vous ajouterez un identifiant plus tard, si vous voulez.
profile-use-code = Utiliser le code d’un autre appareil
profile-back-to-table = Retour à la table
profile-play-as-guest = Jouer sans compte

## The profile

profile-signed-in = Identifiant : { $login }
profile-guest = Profil gardé par ce navigateur
profile-keep-chips = Retrouver mes jetons partout
profile-games =
    { $count ->
        [one] <b>{ $count }</b> partie
       *[other] <b>{ $count }</b> parties
    }
profile-wins =
    { $count ->
        [one] <b>{ $count }</b> victoire
       *[other] <b>{ $count }</b> victoires
    }
profile-chips =
    { $count ->
        [one] <b>{ $count }</b> jeton
       *[other] <b>{ $count }</b> jetons
    }
profile-reserved = { $count } en jeu aux tables
profile-top-up = Recharger à { $chips } jetons
profile-next-top-up = Prochaine recharge gratuite : { $time }.

## Past games, and chips in and out

profile-past-games = Parties passées
profile-left-early = Abandon
profile-against = Contre { $names }
profile-against-more =
    { $count ->
        [one] Contre { $names } et { $count } autre
       *[other] Contre { $names } et { $count } autres
    }
profile-daily = Donne du jour
profile-daily-practice = Donne du jour, entraînement
profile-challenge = Défi { $number }
profile-accuracy = <b>{ $accuracy }</b> de précision
profile-accuracy-label = { $accuracy } de précision : analyser la partie du { $time }
profile-show-more = Voir plus
profile-ledger = Mouvements de jetons
profile-ledger-grant = Cadeau de bienvenue
profile-ledger-top-up = Recharge du jour
profile-ledger-place = Selon le classement
profile-ledger-leave = Abandon d’un joueur
profile-ledger-close = Compte supprimé
profile-place = { place-ordinal.place } sur { $seats }
profile-place-took-over = { place-ordinal.place } sur { $seats }, sans victoire : remplacement
profile-place-stopped-alone = { place-ordinal.place } sur { $seats }, sans victoire : arrêt en solo
profile-time-and-table = { $time } · table { $code }

## The account

profile-account = Compte
profile-save = Enregistrer
profile-add-login = Ajouter un identifiant
profile-add-login-note = Personne d’autre ne le voit. Nous ne demandons pas d’e-mail : notez le mot de passe en lieu sûr.
profile-change-password = Changer de mot de passe
profile-change-password-note = Vos autres appareils seront déconnectés.
profile-old-password = Mot de passe actuel
profile-new-password = Nouveau mot de passe, { $count } caractères au moins
profile-first-password = Mot de passe, { $count } caractères au moins
profile-change-name = Changer de nom
profile-name = Le nom que voient les autres
profile-other-account = Changer de compte
profile-guest-warning = Vous n’avez pas d’identifiant : vous ne pourriez jamais retrouver les jetons et les parties que vous avez ici.
profile-guest-warning-paired = Vous n’avez pas d’identifiant. Seul le code d’un autre appareil encore connecté vous rendrait les jetons et les parties que vous avez ici.
profile-guest-keep = Les garder : ajouter un identifiant
profile-sign-out = Se déconnecter
profile-sign-out-confirm = Déconnecter cet appareil
profile-sign-out-confirm-guest = Me déconnecter et les perdre
profile-sign-out-note = Vos jetons et vos parties vous attendront. Reconnectez-vous avec l’identifiant { $login }.
profile-pair = Ajouter un appareil
profile-pair-note = Avec un code, sans mot de passe
profile-sign-out-others = Déconnecter vos autres appareils
profile-other-devices =
    { $count ->
        [0] Aucun autre appareil n’est connecté
        [one] Un autre est connecté
       *[other] { $count } autres sont connectés
    }
profile-sign-out-others-note = Seul cet appareil restera connecté. Les codes et les liens de reprise inutilisés ne marcheront plus.
profile-sign-out-others-password = Quiconque connaît votre mot de passe peut se reconnecter, tant que vous ne l’avez pas changé.
profile-sign-out-others-confirm = Les déconnecter
profile-delete = Supprimer votre compte
profile-delete-warning = Vous quitterez toutes les tables, et vos jetons et vos parties passées seront effacés. C’est définitif.
profile-delete-confirm = Supprimer pour de bon
