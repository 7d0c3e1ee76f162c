export function ReviewPage(_: { code: string; game: string }) {
  return null;
}
