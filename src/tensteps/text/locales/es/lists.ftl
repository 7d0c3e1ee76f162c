list-of-one = { $only }
list-start =
    { $joiner ->
        [plus] { $most } + { $next }
       *[other] { $most }, { $next }
    }
# "O" becomes "u" before the sound o, and "y" becomes "e" before the vowel i: Ana e Inés.
list-end =
    { $joiner ->
        [plus] { $most } + { $last }
        [or]
            { BEGINS($last, "h?[oó]|8|11(?![0-9])") ->
                [true] { $most } u { $last }
               *[false] { $most } o { $last }
            }
       *[and]
            { BEGINS($last, "[ií]|h[ií](?![aeiou])") ->
                [true] { $most } e { $last }
               *[false] { $most } y { $last }
            }
    }
