pad-former-player = Ancien joueur

## A hand that cannot be

pad-wrong-seat-count = seats : ce carnet en a { $seats }. Donnez null pour qui n’a pas joué.
pad-seat-missing = { $name } est encore en jeu. Indiquez si sa phase a été posée, et combien de points il lui restait.
pad-out-without-laying = { $name } a 0 point, et a donc vidé sa main. C’est impossible sans poser sa phase.
pad-two-went-out = { $one } et { $other } ont 0 point, mais une seule personne peut vider sa main.
pad-phase-missing = Indiquez quelle phase { $name } a posée.
pad-phase-is-fixed = { $name } jouait la phase { $phase } dans cette manche.
pad-no-such-phase = { $name } n’a pas pu jouer la phase { $phase } : elle n’existe pas dans cette partie.
pad-phase-done = { $name } avait déjà réussi la phase { $phase }.

## Other refusals

pad-not-found = Aucun carnet de scores n’a ce code.
pad-no-such-hand = Les manches sont numérotées à partir de 1.
pad-not-scorer = Seuls la personne qui a créé ce carnet et les membres du club qui y jouent peuvent le modifier.
pad-not-maker = Seule la personne qui a créé ce carnet, ou qui est responsable de son club, peut le supprimer.
pad-not-linked = Aucun nom de ce carnet n’est lié à vous.
pad-game-over = La partie était terminée avant cette manche.
pad-not-over = Cette partie n’est pas encore terminée.
pad-not-next = Notez d’abord la manche { $hand }.
pad-not-last = Seule la dernière manche, la manche { $hand }, peut être annulée.
pad-misfit-first = Corrigez d’abord la manche { $hand }. Elle ne s’accorde plus avec les précédentes.
pad-hand-changed = La manche { $hand } a été modifiée sur un autre appareil.
pad-full = Un carnet contient { $most } manches. Arrêtez la partie ici.
pad-no-hands = Aucune manche n’a encore été notée.
pad-playoff-due = Il ne reste que le barrage. Pour partager la première place, notez-le sans que personne ait vidé sa main.
pad-too-many = Vous avez { $most } carnets de scores en cours. Terminez-en ou supprimez-en un d’abord.
pad-bad-dealer = dealer : les places vont de 0 à { $last }.
pad-player-twice = La personne de la place { $seat } a déjà une autre place.
pad-player-not-member = La personne de la place { $seat } n’est pas membre de ce club.
pad-player-needs-club = La place { $seat } ne peut être liée à quelqu’un d’autre que dans le carnet d’un club.
