import type { PastGame } from "../../../api/shapes";
import type { Finding } from "../../../checker/Findings";
import type { DealNote } from "../../../table/fair/dealNotes";
import { startingHolders, viewerCameLate } from "../../../table/players/holders";
import { t } from "../../../text/catalogue";

/** Compares what this browser saw and sent before a game with what the server says now. */
export function compareWithNote(note: DealNote | null, game: PastGame): Finding[] {
  if (game.daily) return [compareMatched(note, game)];
  if (viewerCameLate(game)) {
    const late: Finding = ["unknown", t("proof-came-late"), t("proof-came-late-detail")];
    // One who left the waiting room and came back has seen the commitment even so.
    return note ? [compareCommitment(note, game), late] : [late];
  }
  if (!note) return [["unknown", t("proof-no-note"), t("proof-no-note-detail")]];
  return [compareCommitment(note, game), compareNonce(note, game)];
}

/** A matched deal has no nonce, and its commitment is first seen with the cards. */
function compareMatched(note: DealNote | null, game: PastGame): Finding {
  if (!note) return ["unknown", t("proof-matched-no-note"), t("proof-no-note-detail")];
  return compareCommitment(note, game, t("proof-matched-same-commitment-detail"));
}

function compareCommitment(
  note: DealNote,
  { commitment }: PastGame,
  whenNoted = t("proof-same-commitment-detail"),
): Finding {
  return note.commitment === commitment
    ? ["passed", t("proof-same-commitment"), whenNoted]
    : ["failed", t("proof-other-commitment"), t("proof-other-commitment-detail")];
}

function compareNonce(note: DealNote, game: PastGame): Finding {
  const { seat, seats } = startingHolders(game);
  if (note.nonce && seats.some(({ nonce }) => nonce === note.nonce)) {
    return ["passed", t("proof-nonce-found"), t("proof-nonce-found-detail")];
  }
  return !note.nonce || seat === null
    ? ["unknown", t("proof-no-nonce"), t("proof-no-nonce-detail")]
    : ["failed", t("proof-nonce-missing"), t("proof-nonce-missing-detail")];
}
