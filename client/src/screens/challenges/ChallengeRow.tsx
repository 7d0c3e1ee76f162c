export function ChallengeRow() {
  return null;
}
