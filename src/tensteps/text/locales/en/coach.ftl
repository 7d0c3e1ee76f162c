### The coach's reasons. Anyone may read them about any seat, so none says "you".

coach-best = That is the coach’s choice too.
coach-as-good = That is about as good as the coach’s choice.
coach-needed = The phase needed the { $card }, and could do without the { $other }.
