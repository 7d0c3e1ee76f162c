## Controls that many screens share

site-name = Ten Steps
sheet-back = Retour
sheet-close = Fermer
screen-details = Détails
copy-share = Partager
copy-copy = Copier
copy-copied = Copié

## Links to the pages that teach the game

links-label = À propos du jeu
links-rules = Règles
links-card = Phases
links-faq = FAQ
links-strategy = Stratégie
links-history = Histoire

## Chips

chips =
    { $chips ->
        [one] { $chips } jeton
       *[other] { $chips } jetons
    }
stake-label = Mise : { chips }
stake-explained = Chaque joueur paie { chips } à chacun de ceux qui le devancent.
winnings =
    { $sign ->
        [-1] −{ chips }
        [1] +{ chips }
       *[0] { chips }
    }

## The staircase of phases

ladder-label = L’escalier. { $climbers }
ladder-climber = { $name } : { $done } sur { $steps }
