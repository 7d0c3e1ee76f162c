// The address of every screen. The server answers the same ones with the page that loads the app.

const ROUTES = {
  home: "/",
  new: "/new",
  lobby: "/lobby",
  profile: "/me",
  table: "/t/{code}",
  replay: "/t/{code}/games/{game}",
} as const;

const PARAMETER = /\{(\w+)\}/g;

export type ScreenName = keyof typeof ROUTES;

type NamesIn<Path> = Path extends `${string}{${infer Name}}${infer Rest}`
  ? Name | NamesIn<Rest>
  : never;
type ParameterOf<Name extends ScreenName> = NamesIn<(typeof ROUTES)[Name]>;

export type RouteParameters<Name extends ScreenName> = Record<ParameterOf<Name>, string>;

/** `pathTo("table", { code: "ABCD" })` is "/t/ABCD". */
export function pathTo<Name extends ScreenName>(
  screen: Name,
  ...[values]: [ParameterOf<Name>] extends [never]
    ? []
    : [Record<ParameterOf<Name>, string | number>]
): string {
  return ROUTES[screen].replace(PARAMETER, (_, name: ParameterOf<Name>) => `${values?.[name]}`);
}

/** The screen at a path, with the path's parameters. An unknown path gets the home screen. */
export function routeAt(path: string): { screen: ScreenName; parameters: Record<string, string> } {
  for (const screen of Object.keys(ROUTES) as ScreenName[]) {
    const found = path.match(`^${ROUTES[screen].replace(PARAMETER, "(?<$1>[^/]+)")}$`);
    if (found) return { screen, parameters: { ...found.groups } };
  }
  return { screen: "home", parameters: {} };
}
