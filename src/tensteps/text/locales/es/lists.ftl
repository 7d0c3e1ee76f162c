list-of-one = { $only }
list-start =
    { $joiner ->
        [plus] { $most } + { $next }
       *[other] { $most }, { $next }
    }
list-end =
    { $joiner ->
        [plus] { $most } + { $last }
        [or] { $most } o { $last }
       *[and] { $most } y { $last }
    }
