"""Where training starts: each feature's weight in phases, and its standard deviation."""

KEPT = {
    "cards missing": (-0.04, 0.05),
    "turns by the best plan": (-0.08, 0.15),
    "turns by the good plans": (-0.15, 0.2),
    "turns by any plan": (-0.15, 0.2),
    "turns to go out": (-0.15, 0.2),
    "chance of help": (0.05, 0.2),
    "help for the nearest plans": (0.02, 0.08),
    "help for the good plans": (0.02, 0.08),
    "help for any plan": (0.02, 0.08),
    "nearest plans": (0, 0.02),
    "cards stuck after laying": (-0.02, 0.05),
    "chance to go out on laying": (0.05, 0.15),
    "chance to shed after laying": (0.05, 0.15),
}
THROWN = {
    "feeds a phase": (-0.12, 0.15),
    "feeds a hit": (-0.15, 0.15),
    "feeds the last card needed": (-0.1, 0.2),
    "throws what the table takes": (-0.02, 0.05),
    "throws what a run may reach": (-0.01, 0.03),
    "throws what rivals will take": (-0.03, 0.08),
    "throws a number again": (0, 0.015),
    "throws a Skip": (0.04, 0.05),
    "points thrown": (0.02, 0.03),
}
TAKEN = {
    "takes": (-0.03, 0.05),
    "takes what the table takes": (0, 0.05),
    "forgoes the chance of help": (-0.2, 0.2),
    "must then feed a phase": (0, 0.1),
}
SHED = {
    "help": (0.08, 0.1),
    "chance of help from the deck": (0.1, 0.3),
    "cards one step from a run": (0.2, 0.2),
    "cards two steps from a run": (0.05, 0.15),
    "cards that rivals will take": (0.04, 0.08),
    "numbers kept": (0, 0.02),
    "wilds kept": (0, 0.05),
    "points kept": (-0.005, 0.02),
    "points at risk": (-0.12, 0.1),
    "room left for rivals": (-0.1, 0.25),
    "rivals' cards that fit": (-0.02, 0.05),
    "waits": (0.04, 0.06),
    "waits while a rival may go out": (-0.8, 0.4),
}
AIMED = {
    "may go out": (0.3, 0.2),
    "is down": (0, 0.04),
    "is near to laying": (0.01, 0.04),
    "is a threat": (0.01, 0.04),
    "is a threat that is not down": (0.05, 0.06),
    "is a threat that is near to laying": (0.03, 0.06),
    "plays next": (0, 0.02),
    "plays just before": (0, 0.02),
}

PRIORS = {
    "drawing": KEPT | TAKEN,
    "before-laying": KEPT | THROWN,
    "going-out": SHED | THROWN,
    "skip-target": AIMED,
}
