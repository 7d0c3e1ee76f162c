# All are masculine and begin with no vowel, so sentences write "le" themselves.
card-name =
    { $suit ->
        [R] { $number } rouge
        [B] { $number } bleu
        [G] { $number } vert
        [Y] { $number } jaune
        [W] joker
       *[S] passe-tour
    }
    .definite = le { card-name }

card-face-wild = { "J" }
card-face-skip = Passe
