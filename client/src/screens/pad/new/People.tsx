import { LONGEST_NAME } from "../../../api/generated/limits";
import { shownName } from "../../../api/visitor";
import { t } from "../../../text/catalogue";
import { IconButton } from "../../../ui/controls/IconButton";
import { isNamed, type Person, withBlankLines } from "./padDraft";

interface Props {
  people: Person[];
  /** Those of the chosen club. */
  members: { id: string; name: string }[];
  onChange(people: Person[]): void;
}

/** Who plays: members picked with a tap, and anyone else by name. */
export function People({ people, members, onChange }: Props) {
  const lines = withBlankLines(people);
  const free = lines.findIndex((person) => !isNamed(person));
  const has = (id: string) => lines.some(({ player }) => player === id);
  const put = (at: number, person: Person) =>
    onChange(lines.map((each, index) => (index === at ? person : each)));

  // Enter goes on to the next name, so that all can be typed without leaving the keyboard.
  function moveOn(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.isComposing) return;
    const line = (event.currentTarget as HTMLElement).closest("li");
    line?.nextElementSibling?.querySelector("input")?.focus();
  }

  return (
    <>
      {members.length > 0 && (
        <fieldset class="tiles pad-members" aria-label={t("pad-members")}>
          {members.map(({ id, name }) => (
            <button
              key={id}
              type="button"
              aria-pressed={has(id)}
              disabled={!has(id) && free < 0}
              onClick={() =>
                has(id)
                  ? onChange(lines.filter(({ player }) => player !== id))
                  : put(free, { name: shownName(name), player: id })
              }
            >
              <bdi>{shownName(name)}</bdi>
            </button>
          ))}
        </fieldset>
      )}
      <ol class="pad-people">
        {lines.map((person, at) => (
          <li key={at}>
            <input
              class="field"
              dir="auto"
              aria-label={t("pad-name-label", { number: at + 1 })}
              placeholder={t("pad-name-label", { number: at + 1 })}
              autocomplete="off"
              autocapitalize="words"
              enterKeyHint="next"
              maxLength={LONGEST_NAME}
              readOnly={Boolean(person.player)}
              value={person.name}
              onInput={(event) => put(at, { ...person, name: event.currentTarget.value })}
              onKeyDown={moveOn}
            />
            {isNamed(person) && (
              <IconButton
                icon="close"
                label={t("pad-remove-person", { name: person.name })}
                onClick={() => onChange(lines.filter((each) => each !== person))}
              />
            )}
          </li>
        ))}
      </ol>
    </>
  );
}
