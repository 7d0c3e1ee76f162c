site-name = Ten Steps
sheet-back = Zurück
sheet-close = Schließen
screen-details = Details
copy-share = Teilen
copy-copy = Kopieren
copy-copied = Kopiert

links-label = Über das Spiel
links-rules = Regeln
links-card = Phasen
links-faq = FAQ
links-strategy = Taktik
links-history = Herkunft

chips =
    { $chips ->
        [one] { $chips } Chip
       *[other] { $chips } Chips
    }
stake-label = Einsatz: { chips }
stake-explained = Alle zahlen je { chips } an alle, die vor ihnen landen.
winnings =
    { $sign ->
        [-1] −{ chips }
        [1] +{ chips }
       *[0] { chips }
    }

ladder-label = Die Treppe. { $climbers }
ladder-climber = { $name }: { $done } von { $steps } geschafft
