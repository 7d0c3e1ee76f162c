## A list is built from its start: $most is all that comes before the next item.

list-of-one = { $only }
list-start =
    { $joiner ->
        [plus] { $most } + { $next }
       *[other] { $most }, { $next }
    }
list-end =
    { $joiner ->
        [plus] { $most } + { $last }
        [or] { $most } or { $last }
       *[and] { $most } and { $last }
    }
