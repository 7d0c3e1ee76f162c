import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Icon } from "./Icon";
import "./settings.css";

interface FoldProps {
  title: string;
  /** What is chosen inside. */
  summary: string;
  children: ComponentChildren;
}

export function Fold({ title, summary, children }: FoldProps) {
  return (
    <details class="fold">
      <summary class="row">
        <span class="row-text">
          <b>{title}</b> <small>{summary}</small>
        </span>
        <Icon name="down" />
      </summary>
      <div class="fold-body">{children}</div>
    </details>
  );
}

interface SettingProps {
  title: string;
  note?: string;
  /** The control, given the attributes that name and describe it. */
  children(named: { "aria-labelledby": string; "aria-describedby": string }): ComponentChildren;
}

export function SettingRow({ title, note, children }: SettingProps) {
  const id = useId();
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is what `children` gives
    <label class="row setting">
      <span class="row-text">
        <b id={id}>{title}</b> <small id={`${id}-note`}>{note}</small>
      </span>
      {children({ "aria-labelledby": id, "aria-describedby": `${id}-note` })}
    </label>
  );
}

interface SwitchProps {
  title: string;
  note?: string;
  on: boolean;
  disabled?: boolean;
  onChange(on: boolean): void;
}

export function Switch({ title, note, on, disabled, onChange }: SwitchProps) {
  return (
    <SettingRow title={title} note={note}>
      {(named) => (
        <input
          {...named}
          type="checkbox"
          class="switch"
          checked={on}
          disabled={disabled}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
      )}
    </SettingRow>
  );
}

interface SelectProps<Value> {
  label?: string;
  value: Value;
  /** Each value with its caption. */
  options: [Value, string][];
  disabled?: boolean;
  onChange(value: Value): void;
}

export function Select<Value>({ label, value, options, onChange, ...rest }: SelectProps<Value>) {
  return (
    <span class="select">
      <select
        {...rest}
        class="field"
        aria-label={label}
        value={options.findIndex(([each]) => each === value)}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex]?.[0] as Value)}
      >
        {options.map(([, caption], index) => (
          <option key={caption} value={index}>
            {caption}
          </option>
        ))}
      </select>
      <Icon name="down" />
    </span>
  );
}
