import type { Table } from "../../../api/protocol";
import type { Finding } from "../../../checker/Findings";
import type { DealNote } from "../../../table/fair/dealNotes";

/** Holds what this browser saw and sent before a game against what the server says now. */
export function compareWithNote(
  seen: DealNote | null,
  { commitment, seat, seats }: Table,
): Finding[] {
  if (!seen) {
    const detail =
      "So it cannot vouch for the record. Open this page on the device that you played on.";
    return [["unknown", "This browser has no note of the game’s start.", detail]];
  }
  const fingerprint: Finding =
    seen.commitment === commitment
      ? [
          "passed",
          "The fingerprint is the one that you were shown.",
          "This browser noted it before the game.",
        ]
      : [
          "failed",
          "The fingerprint is not the one that you were shown.",
          "Do not trust these deals.",
        ];
  if (seen.nonce && seats.some(({ nonce }) => nonce === seen.nonce)) {
    const detail = "This browser made it after seeing the fingerprint.";
    return [fingerprint, ["passed", "Your random number is in the record.", detail]];
  }
  if (!seen.nonce || seat === null) {
    const detail = "Yours came from another device, or you gave up your seat before the start.";
    return [fingerprint, ["unknown", "This browser added no random number.", detail]];
  }
  const detail =
    "Either it came too late, or the server left it out. You rely on the other players’ numbers.";
  return [fingerprint, ["failed", "Your random number is not in the record.", detail]];
}
