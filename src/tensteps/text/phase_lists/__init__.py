"""Phase lists as people type them: "1. Two sets of 3", "eine Sechserfolge", "deux carrés".

Whatever could mean two things is refused with advice, never guessed at. In the order of reading:

    words         a line becomes tokens: words and marks, each with a role, whatever its language
    rows          the line's bullet and label ("Phase 3:") are told from what it says
    titles        titles, headers and comments are passed over
    sets_or_runs  the whole list shows whether a word such as "série" is in doubt
    entries       lines are gathered into one entry for each phase
    numbering     a leading number is settled as a label or a count
    clauses       an entry is cut at its marks
    grammar       the clauses are told apart as groups and remarks, and the remarks are checked
    needs         a group's words become a count, a kind and a size

`reader` runs them all. A language's words are in `locales/*/phase-words.toml`, and the advice is in
`locales/*/phase-lists.ftl`.
"""

from tensteps.text.phase_lists.reader import Line, read_phase_list

__all__ = ["Line", "read_phase_list"]
