export function ErrorMessage({ sentence }: { sentence: string | null }) {
  if (!sentence) return null;
  return (
    <p class="refusal" role="alert">
      {sentence}
    </p>
  );
}
