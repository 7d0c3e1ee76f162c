## The offer of notifications

push-title = Notifications
push-offer-turn = Vous prévenir quand c’est votre tour ?
push-offer-club = Vous signaler les parties et les messages ?
push-offer-accept = Activer
push-offer-how = Voir comment
push-offer-close = Ne plus afficher
push-offer-done = Les notifications sont activées. Choisissez lesquelles dans votre profil.

## Settings

push-summary = Votre tour, les nouvelles parties, les messages
push-switch = Me prévenir sur cet appareil
push-switch-note = Même quand le jeu est fermé
push-kind-turn = Quand c’est mon tour
push-kind-club_game = Une nouvelle partie dans mes clubs
push-kind-message = Messages

## Turning them on

push-asking = Choisissez « Autoriser » quand votre navigateur le demande.
push-subscribing = Activation des notifications…
push-not-allowed = Votre navigateur n’a pas autorisé les notifications : elles sont désactivées.
push-failed = Votre navigateur n’a pas pu activer les notifications. Réessayez plus tard, ou dans un autre navigateur.
push-service-refused = Ce site ne peut pas envoyer de notifications à ce navigateur. Essayez-en un autre.

## Why there can be none

push-obstacle-plain-http = Pas de notifications en simple HTTP. Tout le reste fonctionne.
push-obstacle-unsupported = Ce navigateur n’a pas de notifications. Tout le reste fonctionne.
push-obstacle-blocked = Les notifications sont bloquées. Vous pouvez les autoriser dans les réglages du navigateur ou de l’appareil.
push-obstacle-home-screen = Sur iPhone ou iPad, les notifications demandent { site-name } sur l’écran d’accueil, et iOS 16.4 ou plus récent.
push-step-add = Touchez le bouton <b>Partager</b> de votre navigateur, puis <b>Sur l’écran d’accueil</b>.
push-step-code = La nouvelle appli ne vous connaît peut-être pas encore. Ici, dans votre profil, choisissez <link>{ profile-pair }</link>, puis <b>{ pair-show }</b>.
push-step-pair = Ouvrez l’appli, touchez <b>{ screen-sign-in }</b>, puis <b>{ profile-use-code }</b>. Tapez le code, et confirmez ici.
push-step-turn-on = Dans l’appli, activez les notifications depuis votre profil.
