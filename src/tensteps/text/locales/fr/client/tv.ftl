tv-offer = Afficher sur une télé
tv-title = { $code } sur une télé
tv-scan-join = Scannez pour jouer
tv-scan-watch = Scannez pour regarder
tv-scan-results = Scannez pour les résultats
tv-scan-follow = Scannez pour suivre
tv-free-seat = Place libre
tv-host-starts = { $host } peut lancer la partie.
tv-wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
tv-turn = À { $name } de jouer
tv-playoff = Barrage
tv-waiting-for-many = On attend { $count } joueurs…
tv-stop-asked = Quelqu’un voudrait arrêter la partie. Répondez sur votre téléphone.
