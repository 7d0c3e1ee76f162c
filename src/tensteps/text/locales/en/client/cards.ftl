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

## What is printed on a card in place of a number

# There is room for one letter.
card-face-wild = { "W" }
# There is room for six, or for two lines of six with a soft hyphen, { "\u00AD" }, between them.
card-face-skip = Skip
