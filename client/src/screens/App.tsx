import type { ComponentType } from "preact";
import { usePath } from "../device/address";
import { Home } from "./home/Home";
import { Lobby } from "./lobby/Lobby";
import { NewTable } from "./new/NewTable";
import { Profile } from "./profile/Profile";
import { ReplayPage } from "./replay/ReplayPage";
import { TablePage } from "./table/TablePage";

const PLACES: Record<string, ComponentType> = {
  "/new": NewTable,
  "/lobby": Lobby,
  "/me": Profile,
};

export function App() {
  const path = usePath();
  const code = path.match(/^\/t\/([^/]+)/)?.[1]?.toUpperCase();
  const Place = PLACES[path] ?? Home;
  if (!code) return <Place />;
  const game = path.match(/^\/t\/[^/]+\/games\/([^/]+)/)?.[1];
  if (game) return <ReplayPage key={path} code={code} game={game} />;
  return <TablePage key={code} code={code} />;
}
