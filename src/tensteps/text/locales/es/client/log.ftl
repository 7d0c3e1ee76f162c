log-empty = Nadie ha jugado todavía.
log-announcements = Avisos
log-stand-in = Tu IA suplente
log-dealt =
    { $you ->
        [true] Repartiste
       *[false] { $name } repartió
    }
log-chose =
    { $you ->
        [true] Elegiste la fase { $phase }
       *[false] { $name } eligió la fase { $phase }
    }
log-took =
    { $you ->
        [true] Tomaste el { $card }
       *[false] { $name } tomó el { $card }
    }
log-drew =
    { $you ->
        [true] Robaste del mazo
       *[false] { $name } robó del mazo
    }
log-you-drew = Robaste el { $card }
log-laid =
    { $you ->
        [true] Bajaste la fase
       *[false] { $name } bajó la fase
    }
log-moved =
    { $you ->
        [true] Hiciste una jugada
       *[false] { $name } hizo una jugada
    }
log-added =
    { $you ->
        [true]
            { $whose ->
                [reader] Añadiste el { $card } a tu grupo
                [own] Añadiste el { $card } a tu grupo
               *[other] Añadiste el { $card } al grupo de { $owner }
            }
       *[false]
            { $whose ->
                [reader] { $name } añadió el { $card } a tu grupo
                [own] { $name } añadió el { $card } a su grupo
               *[other] { $name } añadió el { $card } al grupo de { $owner }
            }
    }
log-swapped =
    { $you ->
        [true]
            { $whose ->
                [reader] Cambiaste el { $card } por un comodín de tu grupo
                [own] Cambiaste el { $card } por un comodín de tu grupo
               *[other] Cambiaste el { $card } por un comodín del grupo de { $owner }
            }
       *[false]
            { $whose ->
                [reader] { $name } cambió el { $card } por un comodín de tu grupo
                [own] { $name } cambió el { $card } por un comodín de su grupo
               *[other] { $name } cambió el { $card } por un comodín del grupo de { $owner }
            }
    }
log-threw =
    { $you ->
        [true] Tiraste el { $card }
       *[false] { $name } tiró el { $card }
    }
log-played-skip =
    { $you ->
        [true] Jugaste un Salto
       *[false] { $name } jugó un Salto
    }
log-skipped =
    { $you ->
        [true] Saltaste el turno de { $target }
       *[false] { $name } saltó el turno de { $target }
    }
log-skipped-you = { $name } saltó tu turno
log-turned-up-skip =
    { $you ->
        [true] Salió un Salto, así que perdiste el primer turno
       *[false] Salió un Salto, así que { $name } perdió el primer turno
    }
log-took-over =
    { $you ->
        [true] Ocupaste el asiento de { $former }
       *[false] { $name } ocupó el asiento de { $former }
    }
log-took-over-yours = { $name } ocupó tu asiento
