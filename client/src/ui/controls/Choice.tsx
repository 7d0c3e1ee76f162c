import "./choice.css";

interface Props {
  label: string;
  value: string;
  /** Each value with its caption. */
  options: Record<string, string>;
  onChange(value: string): void;
}

export function Choice({ label, value, options, onChange }: Props) {
  return (
    <fieldset class="choice" aria-label={label}>
      <span>{label}</span>
      <div>
        {Object.entries(options).map(([option, caption]) => (
          <button
            key={option}
            type="button"
            aria-pressed={option === value}
            onClick={() => onChange(option)}
          >
            {caption}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
