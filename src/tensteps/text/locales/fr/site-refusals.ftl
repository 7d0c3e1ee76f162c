## The table

refused-player-gone = Une personne qui devait avoir une place a supprimé son compte.
refused-not-seated = Vous n’avez pas de place à cette table.
refused-not-host = C’est réservé à l’hôte.
refused-bad-seat = Aucune personne invitée n’occupe cette place.
refused-bad-stake = Une mise demande au moins { $fewest } phases.
refused-stake-few-hands = Une mise demande au moins { $fewest } manches.
refused-stake-head-start = Personne ne peut avoir d’avance dans une partie avec mise.
refused-hints-for-no-seat = hints_for : les places vont de 0 à { $last }.
refused-seats-too-few-humans = seats : il en faut au moins { $humans } pour des humains.
refused-seats-need-host = seats : il en faut une pour un humain, puisque l’hôte la prend.
refused-removed = L’hôte vous a retiré votre place à cette table.
refused-table-full = Toutes les places de cette table sont prises.
refused-terms-changed = L’hôte vient de changer les règles. Relisez-les.
refused-stale-commitment = Cette empreinte n’est pas celle de la prochaine partie.
refused-seats-free = Il reste une place libre. Attendez, ou donnez-la à une IA.
refused-not-agreed = Il manque encore un accord pour jouer : { $names }.
refused-stale-move = La partie a avancé depuis votre envoi.
refused-not-your-turn = Ce n’est pas votre tour.
refused-costs-more =
    { $chips ->
        [one] Partir maintenant coûte { $chips } jeton.
       *[other] Partir maintenant coûte { $chips } jetons.
    }
refused-host-is-here = L’hôte est toujours là.
refused-nobody-awaited = La partie n’attend personne d’autre.
refused-clock-is-running = Son temps n’est pas encore écoulé.
refused-too-soon-to-cover = Laissez d’abord passer deux minutes.
refused-moved-too-often = Une place peut être transférée { $most } fois par partie.
refused-bad-link = Ce lien a déjà servi ou a été remplacé. Demandez-en un autre à l’hôte.
refused-not-asked = Plus personne ne demande votre place.
refused-seated = Vous avez déjà eu une place dans cette partie.
refused-not-friendly = On ne peut transférer une place qu’à une table privée et sans mise.
refused-stop-staked-with-ai = Pour arrêter une partie avec mise, il faut à chaque place une personne qui puisse accepter.
refused-stop-staked-too-soon = Une partie avec mise ne peut être arrêtée qu’à partir de la manche { $hand }.
refused-stop-asked-too-often = Vous l’avez assez demandé dans cette manche. Redemandez après la prochaine donne.
refused-no-pause = Seule une table privée, avec chrono et sans mise, peut être mise en pause.
refused-paused = La partie est en pause. Toute personne qui joue peut la reprendre.
refused-no-latecomers = On ne peut accueillir de retardataire qu’à une table privée et sans mise.
refused-too-many-asking = { $most } personnes demandent déjà à jouer. Réessayez quand l’hôte aura répondu.
refused-asked-too-often = Vous pouvez demander à jouer { $most } fois par partie.
refused-no-more-deals = C’est la dernière manche : on ne peut plus ajouter de place.
refused-not-asking = Cette personne ne demande plus à jouer.
refused-not-an-ai-seat = En cours de partie, on ne peut reprendre que la place d’une IA encore en jeu.
refused-no-hints = Vous n’avez pas droit aux conseils à cette table.
refused-hint-out-of-turn = Demandez un conseil quand c’est votre tour.
refused-table-busy = Il se passe trop de choses à la fois à cette table. Réessayez.
refused-no-such-table = Aucune table n’a ce code.
refused-halted = Le serveur ne peut pas poursuivre cette table. Elle ne retient plus aucun jeton.
refused-not-started = La partie n’a pas encore commencé.
refused-started = La partie a déjà commencé.
refused-over = La partie est terminée.
refused-too-new = Cette table demande une version de Ten Steps plus récente que celle de ce serveur. Rien n’est perdu.
refused-bad-reaction = Les réactions possibles sont : { $reactions }.
refused-deal-by-hand = La manche suivante est distribuée quand tout le monde est prêt.
refused-arrange-when-down = Votre phase est déjà posée.
refused-arrange-no-phase = Vous n’avez pas de phase à poser pour l’instant.
refused-arrange-not-in-hand = Ces cartes ne sont pas toutes dans votre main.
refused-too-many-tables = Vous avez { $most } tables en cours, c’est le maximum. Quittez-en une d’abord.
refused-too-few-chips = Vous pourriez perdre { refused-chips-needed } à cette table. Jetons disponibles : { $free }.
refused-guest-has-too-few-chips = { $name } doit disposer de { refused-chips-needed } pour cette partie. Baissez la mise, ou jouez à moins.
refused-chips-needed =
    { $needed ->
        [one] { $needed } jeton
       *[other] { $needed } jetons
    }

## Players

refused-login-taken = Cet identifiant est déjà pris. Essayez-en un autre.
refused-wrong-old-password = Ce n’est pas votre mot de passe actuel.
refused-wrong-password = Cet identifiant et ce mot de passe ne vont pas ensemble.
refused-no-top-up = La recharge est réservée aux soldes de moins de { $chips } jetons, une fois par jour.
refused-just-seated = Vous venez de prendre place à une table. Réessayez.
refused-signed-out = Votre session vient d’être fermée.
refused-no-such-login = Personne n’a l’identifiant { $login }.
refused-nothing-to-change = Donnez un nom, un avatar ou une langue.
refused-name-too-long = Un nom compte au plus { $most } caractères.
refused-bad-token = Ce jeton d’accès est inconnu, ou sa session a été fermée.
refused-no-player = Donnez d’abord un nom, ou connectez-vous.
refused-bad-origin = Cette requête vient d’une page d’un autre site.
refused-name-controls = Un nom ne peut contenir ni saut de ligne ni autre caractère de contrôle.
refused-name-invisible = Un nom doit avoir au moins un caractère visible.
refused-login-length = Un identifiant compte de { $fewest } à { $most } caractères.
refused-login-controls = Un identifiant ne peut contenir ni saut de ligne ni autre caractère de contrôle.
refused-login-invisible = Un identifiant doit avoir au moins un caractère visible.
refused-password-length = Un mot de passe compte de { $fewest } à { $most } caractères.

## Past games

refused-no-such-hand = Aucune manche de cette partie n’a ce numéro.
refused-no-such-game = Aucune partie jouée à cette table n’a ce numéro.
refused-not-over = Cette partie n’est pas terminée : ses cartes sont encore secrètes.
refused-bad-game-number = Aucune partie n’a ce numéro.
refused-bad-hand-number = Aucune manche n’a ce numéro.

## Requests

refused-bad-json = Ce n’est pas du JSON en UTF-8 ({ $cause }).
refused-json-too-deep = Ce JSON a trop de niveaux imbriqués.
refused-body-too-large = Le corps d’une requête compte au plus { NUMBER($most, useGrouping: 0) } octets.
refused-too-slow = Le corps de la requête n’est pas arrivé en { $seconds } s.
refused-bad-host = Un en-tête Host est un nom ou une adresse, et un port, en { $most } caractères au plus.
refused-bad-frame = Une trame a un seq et un move, ou bien c’est un ready ou un ping.
refused-seats-in-all = humans et ai : de { $fewest } à { $most } en tout.
refused-ai-busy = Les IA sont occupées. Redemandez dans un instant.
refused-server-busy = Le serveur est occupé. Redemandez dans un instant.
refused-bad-field = { $field } : { $cause }.
refused-bad-request = { $cause }.
refused-not-found = Il n’y a rien à cette adresse.
refused-wrong-method = Cette adresse n’accepte pas cette méthode.
refused-head-too-large = L’adresse et les en-têtes comptent au plus { NUMBER($most, useGrouping: 0) } octets.
refused-path-too-long = Une adresse compte au plus { NUMBER($most, useGrouping: 0) } octets avant ses paramètres.
refused-too-many-headers = Une requête compte au plus { NUMBER($most, useGrouping: 0) } en-têtes, éléments de liste et paramètres en tout.
refused-unavailable = Le serveur n’a pas accès à sa base de données pour l’instant. Rien n’est perdu : réessayez bientôt.
refused-stopping = Le serveur s’arrête. Réessayez.
refused-server-error = Le serveur a eu un problème. Réessayez.
refused-rate =
    { $rate ->
        [moves] Trop de coups.
        [reactions] Trop de réactions.
        [hints] Trop de conseils.
        [previews] Trop d’aperçus de règles.
        [replays] Trop de relevés et de replays.
        [luck] Trop de calculs de chance.
        [reviews] Trop d’analyses.
        [progress] Trop de consultations des résultats.
        [tables] Trop de nouvelles tables.
        [sign-ups] Trop de nouveaux joueurs.
        [passwords] Trop d’essais de mot de passe.
        [sign-ins] Trop d’essais avec cet identifiant.
        [account-changes] Trop de modifications d’un compte.
        [guesses] Trop de codes erronés.
        [pages] Trop de pages.
        [clubs] Trop de nouveaux clubs.
        [club-changes] Trop de modifications de clubs.
        [messages] Trop de messages.
        [messages-of-address] Trop de messages depuis cette adresse.
        [pads] Trop de nouveaux carnets de scores.
        [pad-entries] Trop de saisies dans les carnets de scores.
        [subscriptions] Trop de modifications des notifications.
        [pairings] Trop de codes pour un autre appareil.
        [pairing-codes] Trop d’essais du code d’un autre appareil.
        [at-once] Trop de requêtes sans file d’attente.
       *[calls] Trop de requêtes.
    } Réessayez dans { $seconds } s.
refused-quota =
    { $quota ->
        [sockets-of-address] La limite est de { $most } sockets par adresse.
        [sockets-of-player] La limite est de { $most } sockets par joueur.
        [hashes] La limite est de { $most } mots de passe vérifiés à la fois.
        [watchers] La limite est de { $most } spectateurs par table.
        [followers] La limite est de { $most } pages ouvertes par club ou par carnet de scores.
       *[connections] La limite est de { $most } connexions HTTP par adresse.
    }

## For the operator

refused-deserted = Tous ses joueurs ont supprimé leur compte.
refused-resumed-already = Quelqu’un d’autre vient de la relancer.
refused-no-halted-table = Aucune table interrompue n’a ce code.
refused-damaged = Ce qu’elle a enregistré est endommagé : { $cause }.
refused-seat-has-too-few-chips = La place { $seat } doit disposer de { refused-chips-needed } pour ses mises.
