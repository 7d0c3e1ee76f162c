## Signing another device in

pair-title = Vos autres appareils
pair-title-stranger = Connexion par code
pair-subtitle = Le même nom, les mêmes jetons et les mêmes parties sur chaque appareil, sans mot de passe.
pair-show-title = Connecter un autre appareil
pair-show = Afficher un code
pair-bring-title = Connecter cet appareil
pair-bring-how = Sur l’appareil où vous jouez déjà, ouvrez votre profil, touchez « { profile-pair } », puis « { pair-show } ».
pair-bring-label = Code de votre autre appareil
pair-bring = Utiliser ce code
pair-cancel = Annuler
pair-ended = Ce code a expiré, ou a été annulé ou remplacé.

## On the device that shows the code

pair-code-title = Scannez ou tapez ce code
pair-qr-code = Code QR qui connecte un autre appareil
pair-code-how = Visez l’image avec la caméra de l’autre appareil. Ou ouvrez-y <b>{ $address }</b>, et tapez le code.
pair-code-how-in-app = Dans l’appli de l’écran d’accueil, touchez « { screen-sign-in } », puis « { profile-use-code } ». Si elle a déjà un joueur, partez de « { profile-other-account } » dans son profil.
pair-code-life =
    Il n’est que pour vous, ne sert qu’une fois, et reste valable { $minutes ->
        [one] une minute
       *[other] { $minutes } minutes
    }.
pair-ask-title = Votre autre appareil affiche-t-il ce nombre ?
pair-ask-caution = Il demande à se connecter. N’acceptez que s’il est à vous et sous vos yeux. Quiconque l’a en main peut jouer sous le nom { of-name }, lire vos messages et dépenser vos jetons.
pair-ask-yes = Oui, il affiche { $number }
pair-ask-no = Non, le refuser
pair-unknown-device = Un appareil inconnu
pair-confirmed = Terminez sur votre autre appareil
pair-confirmed-note = Il demande s’il doit se connecter sous le nom { of-name }. Acceptez là aussi.
pair-done = Votre autre appareil est connecté
pair-done-note = Vous êtes { $name } sur les deux. Vous pourrez le déconnecter depuis votre profil.
pair-lapsed = Ce code ne marche plus
pair-show-again = Afficher un nouveau code

## On the device that brings it

pair-join-title = Se connecter sous le nom { of-name } ?
pair-join-number = Il affiche aussi ce nombre.
pair-join-caution = Seulement si c’est bien vous. Si quelqu’un vous a dit de venir ici, annulez.
pair-join-whose = L’appareil qui a créé le code affiche le même nombre. Les deux seront alors { $name }, avec les mêmes parties, messages et jetons.
pair-join-replaces =
    Cet appareil ne sera plus { $name }, qui a { $chips ->
        [one] { $chips } jeton
       *[other] { $chips } jetons
    }.
pair-join-agree = Me connecter : { $name }
pair-join-agree-guest = Les perdre et me connecter
pair-join-waiting = Acceptez maintenant sur votre autre appareil
pair-join-next = Celui-ci sera alors connecté sous le nom { of-name }.
