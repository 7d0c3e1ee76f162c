# Every card is masculine, so sentences write "el" before it.
card-name =
    { $suit ->
        [R] { $number } rojo
        [B] { $number } azul
        [G] { $number } verde
        [Y] { $number } amarillo
        [W] comodín
       *[S] Salto
    }
card-face-wild = { "C" }
card-face-skip = Salto
