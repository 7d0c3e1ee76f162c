review-no-such-decision = Aucun coup n’a été joué à ce moment de la manche.
review-rival-sealed = Les cartes de votre adversaire restent cachées tant que la journée n’est pas finie partout.
review-reason-unknown = Le coach a comparé les deux coups d’après ce qui était visible à ce moment-là.
