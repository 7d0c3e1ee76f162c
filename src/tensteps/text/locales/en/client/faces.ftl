## Choosing one’s face

faces-choose = Choose your face
faces-change = Change your face. Now: { faces-name }
# Under a face that someone else at the table has.
faces-taken = Taken
faces-name =
    { $face ->
        [fox] Fox
        [panda] Panda
        [frog] Frog
        [owl] Owl
        [cat] Cat
        [dog] Dog
        [rabbit] Rabbit
        [lion] Lion
        [pig] Pig
        [penguin] Penguin
        [koala] Koala
        [monkey] Monkey
        [elephant] Elephant
        [chick] Chick
        [cow] Cow
       *[octopus] Octopus
    }
