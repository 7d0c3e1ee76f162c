## The forms .nom and .acc have the definite article.

card-name =
    { $suit ->
        [R] rote { $number }
        [B] blaue { $number }
        [G] grüne { $number }
        [Y] gelbe { $number }
        [W] Joker
       *[S] Aussetzen-Karte
    }
    .nom =
        { $suit ->
            [W] der
           *[other] die
        } { card-name }
    .acc =
        { $suit ->
            [W] den
           *[other] die
        } { card-name }

card-face-wild = { "J" }
card-face-skip = Aus{ "\u00AD" }setzen
