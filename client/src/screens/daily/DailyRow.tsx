export function DailyRow() {
  return null;
}
