## The clock, and AI players that stand in

clock-label = Temps restant
clock-length =
    { $unit ->
        [day] { $count } j
        [hour] { $count } h
       *[minute] { $count } min
    }
clock-nearly-up = Votre temps est presque écoulé.
stand-in-back = Me revoilà
stand-in-go-on = Jouer sans { $names }
stand-in-go-on-briefly = Ne plus attendre

## For one who has no seat

unseated-sign-in = Se connecter
unseated-asking = Cette place est occupée : on demande l’accord de la personne qui y joue.
unseated-moved = Votre place est passée sur un autre appareil.
unseated-removed = L’hôte vous a retiré votre place à cette table.
unseated-signed-out = Votre session a été fermée.

## A link that moves a seat to another device

seat-link = Lien de reprise
seat-link-for = Lien de reprise pour { $name }
seat-link-purpose = Un lien de reprise permet de continuer sur un autre téléphone.
seat-link-warning = Ne donnez ce lien qu’à { $name }. La première personne qui l’ouvre prend cette place et voit ses cartes. Si quelqu’un y est encore en ligne, on lui demande d’abord son accord.
seat-link-warning-slow = Ne donnez ce lien qu’à { $name }. La première personne qui l’ouvre demande cette place. Le transfert a lieu si la personne qui y joue accepte, ou dès qu’une IA la remplace.
seat-link-qr = Le lien en code QR
seat-link-asking = Demande de la place
seat-link-owner-away = La personne qui y joue n’est plus là : la place peut être transférée sans réponse.
seat-link-owner-asked = Elle est ouverte sur un autre appareil, où l’accord est demandé. Répondez là-bas, ou fermez-y le jeu.
seat-link-owner-asked-slow = On demande l’accord de la personne qui y joue. Répondez sur l’autre appareil, ou revenez quand une IA la remplacera.
seat-link-take = Prendre la place
seat-link-refused = Cette place n’a pas été transférée.
seat-link-question = Transférer votre place sur un autre appareil ?
seat-link-question-detail = Quelqu’un a ouvert un lien vers votre place. N’acceptez que si c’est vous : cette personne verra vos cartes et jouera pour vous.
seat-link-keep = Garder ma place ici
seat-link-agree = Oui, la transférer
seat-link-moved = La place { of-name } est passée sur un autre appareil.
