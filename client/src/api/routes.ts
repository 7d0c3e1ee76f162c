// Builds and reads the addresses of screens. They are declared in src/tensteps/web/pages/screens.py.
import { SCREEN_PATHS } from "./generated/screens";
import type { NamesIn } from "./http";

const PARAMETER = /\{(\w+)\}/g;

export type ScreenName = keyof typeof SCREEN_PATHS;

type ParameterOf<Name extends ScreenName> = NamesIn<(typeof SCREEN_PATHS)[Name]>;

export type RouteParameters<Name extends ScreenName> = Record<ParameterOf<Name>, string>;

/** `pathTo("table", { code: "ABCD" })` is "/t/ABCD". */
export function pathTo<Name extends ScreenName>(
  screen: Name,
  ...[values]: [ParameterOf<Name>] extends [never]
    ? []
    : [Record<ParameterOf<Name>, string | number>]
): string {
  return SCREEN_PATHS[screen].replace(
    PARAMETER,
    (_, name: ParameterOf<Name>) => `${values?.[name]}`,
  );
}

/** The screen at a path, with the path's parameters. An unknown path gets the home screen. */
export function routeAt(path: string): { screen: ScreenName; parameters: Record<string, string> } {
  for (const screen of Object.keys(SCREEN_PATHS) as ScreenName[]) {
    const found = path.match(`^${SCREEN_PATHS[screen].replace(PARAMETER, "(?<$1>[^/]+)")}$`);
    if (found) return { screen, parameters: { ...found.groups } };
  }
  return { screen: "home", parameters: {} };
}
