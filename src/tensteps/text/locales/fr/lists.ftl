list-of-one = { $only }
list-start =
    { $joiner ->
        [plus] { $most } + { $next }
       *[other] { $most }, { $next }
    }
list-end =
    { $joiner ->
        [plus] { $most } + { $last }
        [or] { $most } ou { $last }
       *[and] { $most } et { $last }
    }
