import type { ComponentType } from "preact";
import { type RouteParameters, routeAt, type ScreenName } from "../api/routes";
import { usePath } from "../device/address";
import { lazy } from "../ui/layout/lazy";
import { Home } from "./home/Home";
import { WithLanguages } from "./language/WithLanguages";
import { useKeptSeat } from "./table/kept-seat/keptSeat";
import { TablePage } from "./table/TablePage";

const CallBackStrip = lazy(
  "CallBackStrip",
  () => import("./table/kept-seat/CallBackStrip"),
  "extra",
);
const ReplayPage = lazy("ReplayPage", () => import("./replay/ReplayPage"));

// Only the two screens between a first visit and its first card come with the app itself.
const SCREENS: { [Name in ScreenName]: ComponentType<RouteParameters<Name>> } = {
  home: Home,
  learn: lazy("Lesson", () => import("./learn/Lesson")),
  daily: lazy("DailyPage", () => import("./daily/DailyPage")),
  challenges: lazy("ChallengesPage", () => import("./challenges/ChallengesPage")),
  new: lazy("NewTable", () => import("./new/NewTable")),
  lobby: lazy("Lobby", () => import("./lobby/Lobby")),
  profile: lazy("Profile", () => import("./profile/Profile")),
  table: ({ code }) => <TablePage code={code.toUpperCase()} />,
  replay: ({ code, game }) => <ReplayPage code={code.toUpperCase()} game={game} />,
  review: lazy("ReviewPage", () => import("./review/ReviewPage")),
  tv: lazy("TableTv", () => import("./tv/TableTv")),
  newClub: lazy("NewClub", () => import("./club/NewClub")),
  club: lazy("ClubPage", () => import("./club/ClubPage")),
  newPad: lazy("NewPad", () => import("./pad/NewPad")),
  pad: lazy("PadPage", () => import("./pad/PadPage")),
  padTv: lazy("PadTv", () => import("./tv/PadTv")),
  pair: lazy("Pair", () => import("./pair/Pair")),
};

// A table calls its player back among its own notices, and nobody sits at a television.
const WITHOUT_STRIP: ScreenName[] = ["table", "tv", "padTv"];

export function App() {
  return <WithLanguages screen={() => <ScreenAtAddress />} />;
}

function ScreenAtAddress() {
  const path = usePath();
  const { screen, parameters } = routeAt(path);
  const Screen = SCREENS[screen] as ComponentType;
  const keptAt = useKeptSeat();
  return (
    <>
      {keptAt && !WITHOUT_STRIP.includes(screen) && <CallBackStrip key={keptAt} code={keptAt} />}
      <Screen key={path} {...parameters} />
    </>
  );
}
