### Each follows the line's number, so it has no capital and no full stop.

typed-examples = « 2 brelans », « suite de 7 » ou « 7 cartes de même couleur »

## The list as a whole

typed-empty = écrivez une phase par ligne, par exemple { typed-examples }
typed-only-comments = une ligne qui commence par # est un commentaire. Écrivez les phases sans ce signe
typed-too-many-phases = une partie a au plus { $most } phases
typed-too-long = une liste a au plus { $lines } lignes et { $words } mots et signes

## Where a phase begins and ends

typed-one-phase-a-line = mettez chaque phase sur sa propre ligne, et + entre ses groupes
typed-too-much = c’est trop pour une seule phase. Mettez chaque phase sur sa propre ligne
typed-new-or-continued = c’est soit une nouvelle phase, soit la fin de la précédente. Commencez-la comme les autres phases, ou reliez les deux par +
typed-new-or-same-paragraph = c’est soit une nouvelle phase, soit la fin de la précédente. Séparez-les par une ligne vide, ou reliez-les par +
typed-comment-or-phase = c’est soit un commentaire, soit une phase. Retirez le #, ou remplacez-le par //
typed-label-alone = ce numéro n’a pas de phase. Écrivez-en une, ou supprimez la ligne
typed-label-or-count = le { $number } peut numéroter la ligne ou compter des groupes. Écrivez « { $number }. » pour numéroter, ou « { $number } x » pour compter
typed-may-be-a-note = { $fault }. Si cette ligne est un titre ou une note, mettez # devant

## Groups and their numbers

typed-not-understood = « { $word } » n’est pas compris. Essayez { typed-examples }
typed-unknown-word = « { $word } » n’est pas compris. Essayez { typed-examples }. Les phases peuvent s’écrire en { $languages }
typed-language = { LANGUAGE($tag) }
typed-set-or-run = « { $word } » peut désigner des numéros identiques ou qui se suivent. Écrivez « carré » ou « suite de 4 »
typed-what-kind = précisez le type de groupe, comme dans { typed-examples }
typed-how-many = précisez combien de groupes et de cartes, comme dans « 2 suites de 4 »
typed-group-missing = il manque un groupe à la fin. Ajoutez-le, ou arrêtez la ligne plus tôt
typed-count-first = mettez chaque quantité avant son groupe, comme dans « 2 brelans »
typed-count-each-group = donnez à chaque groupe sa quantité, comme dans « 2 brelans + 2 suites de 2 »
typed-any-what = précisez ce qui est libre, comme dans « suite de 4 de n’importe quelle couleur »
typed-any-colour-run = écrivez « suite de 4 » si les couleurs sont libres, ou « suite de 4 de même couleur »

## Remarks on a group

typed-numbers-differ = « { $first } » et « { $second } » ne concordent pas. Gardez l’un des deux
typed-card-count = cela fait { NUMBER($cards, useGrouping: 0) } cartes, pas { $typed }. Corrigez l’un des nombres
typed-said-twice = la même chose est peut-être dite deux fois. Mettez + entre les groupes, ou n’en gardez qu’un
typed-two-parts = ces deux parties peuvent faire deux groupes ou un seul. Mettez + entre les groupes, ou n’en gardez qu’un
typed-say-of-each = précisez-le pour chaque groupe concerné, comme dans « suite de 3 de même couleur + … »
typed-example = retirez l’exemple

## What no phase can ask for

typed-no-such-group = aucun groupe n’est tout cela à la fois. Mettez + entre les groupes, comme dans « brelan + suite de 4 »
typed-named-parity = c’est en jouant qu’on choisit pair ou impair : écrivez par exemple « 8 cartes paires ou impaires »
typed-named-colour = c’est en jouant qu’on choisit la couleur : écrivez par exemple « 7 cartes de même couleur »
typed-mixed-colours = un groupe est d’une seule couleur ou de couleurs libres : écrivez « suite de 4 de même couleur » ou « suite de 4 »
typed-counted-colours = un groupe est d’une seule couleur ou de couleurs libres. Pour deux groupes, écrivez « 2 suites de 4 de même couleur »
typed-wilds = une phase ne peut ni exiger ni interdire les jokers ou les passe-tours : retirez cette précision
typed-choice = une phase ne peut pas laisser le choix : ne gardez qu’un côté du « ou »
