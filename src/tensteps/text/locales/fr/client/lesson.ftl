lesson-label = Leçon
lesson-progress = Avancement de la leçon
lesson-loading = Préparation de la leçon…
lesson-next = Suivant
lesson-restart = Recommencer la leçon
lesson-leave = Quitter la leçon
lesson-not-that = Pas ça pour l’instant

## What each card costs

lesson-cost-low = 1 à 9 <b>5 points</b>
lesson-cost-high = 10 à 12 <b>10 points</b>
lesson-cost-skip = Passe <b>15 points</b>
lesson-cost-wild = Joker <b>25 points</b>

## The last step

lesson-next-phase = Voici la phase { $number }
lesson-need = { CAPITAL($need) } : { $pattern }
lesson-play-note = Une partie courte compte { $steps } marches, et commence à la phase 1.
lesson-play = Faire une partie courte
