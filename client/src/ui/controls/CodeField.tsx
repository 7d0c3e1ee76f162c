import "./code.css";

interface Props {
  label: string;
  value: string;
  onType(text: string): void;
  autoFocus?: boolean;
  required?: boolean;
}

/** For a code that is read off another screen, or a pasted link that has one. */
export function CodeField({ label, onType, ...rest }: Props) {
  return (
    <input
      class="field code-field"
      aria-label={label}
      placeholder={label}
      autocapitalize="characters"
      autocomplete="off"
      enterKeyHint="go"
      spellcheck={false}
      onInput={(event) => onType(event.currentTarget.value)}
      {...rest}
    />
  );
}
