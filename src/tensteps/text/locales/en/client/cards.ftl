## The names of cards. The offline checker carries this file too.

card-name =
    { $suit ->
        [R] red { $number }
        [B] blue { $number }
        [G] green { $number }
        [Y] yellow { $number }
        [W] wild
       *[S] Skip
    }
