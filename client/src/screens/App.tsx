import type { ComponentType } from "preact";
import { type RouteParameters, routeAt, type ScreenName } from "../api/routes";
import { usePath } from "../device/address";
import { Home } from "./home/Home";
import { Lesson } from "./learn/Lesson";
import { Lobby } from "./lobby/Lobby";
import { NewTable } from "./new/NewTable";
import { Profile } from "./profile/Profile";
import { ReplayPage } from "./replay/ReplayPage";
import { TablePage } from "./table/TablePage";

const SCREENS: { [Name in ScreenName]: ComponentType<RouteParameters<Name>> } = {
  home: Home,
  learn: Lesson,
  new: NewTable,
  lobby: Lobby,
  profile: Profile,
  table: ({ code }) => <TablePage code={code.toUpperCase()} />,
  replay: ({ code, game }) => <ReplayPage code={code.toUpperCase()} game={game} />,
};

export function App() {
  const path = usePath();
  const { screen, parameters } = routeAt(path);
  const Screen = SCREENS[screen] as ComponentType;
  return <Screen key={path} {...parameters} />;
}
