import type { TableView } from "../../../api/generated/protocol";
import type { Finding } from "../../../checker/Findings";
import type { DealNote } from "../../../table/fair/dealNotes";
import { t } from "../../../text/catalogue";

/** Compares what this browser saw and sent before a game with what the server says now. */
export function compareWithNote(note: DealNote | null, game: TableView): Finding[] {
  if (!note) return [["unknown", t("proof-no-note"), t("proof-no-note-detail")]];
  return [compareCommitment(note, game), compareNonce(note, game)];
}

function compareCommitment(note: DealNote, { commitment }: TableView): Finding {
  return note.commitment === commitment
    ? ["passed", t("proof-same-commitment"), t("proof-same-commitment-detail")]
    : ["failed", t("proof-other-commitment"), t("proof-other-commitment-detail")];
}

function compareNonce(note: DealNote, { seat, seats }: TableView): Finding {
  if (note.nonce && seats.some(({ nonce }) => nonce === note.nonce)) {
    return ["passed", t("proof-nonce-found"), t("proof-nonce-found-detail")];
  }
  return !note.nonce || seat === null
    ? ["unknown", t("proof-no-nonce"), t("proof-no-nonce-detail")]
    : ["failed", t("proof-nonce-missing"), t("proof-nonce-missing-detail")];
}
