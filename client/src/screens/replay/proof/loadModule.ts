import { t } from "../../../text/catalogue";

let failures = 0;

/** Loads a script that is built apart from the app, so that a first visit does not carry it. */
export function loadModule<Module>(name: string): Promise<Module> {
  // A browser remembers an import that failed, so each new try needs a new address.
  return import(`${location.origin}/static/${name}.js?try=${failures}`).catch(() => {
    failures++;
    throw new Error(t("server-unreachable"));
  });
}
