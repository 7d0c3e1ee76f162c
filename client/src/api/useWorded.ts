import { useState } from "preact/hooks";
import { LANGUAGE } from "../text/catalogue";

/** State that holds words, such as a refusal. It is null again once the language has changed. */
export function useWorded<Value = string>(): [Value | null, (value: Value | null) => void] {
  const [held, hold] = useState<[string, Value] | null>(null);
  return [
    held?.[0] === LANGUAGE ? held[1] : null,
    (value) => hold(value === null ? null : [LANGUAGE, value]),
  ];
}
