const PATHS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  sort: "M8 19V5M4 9l4-4 4 4M16 5v14M12 15l4 4 4-4",
  skip: "M12 3a9 9 0 100 18 9 9 0 000-18M18 6L6 18",
  away: "M3 9a14 14 0 0118 0M7 14a8 8 0 0110 0M12 19v.1M4 3l16 18",
  up: "M12 19V5M6 11l6-6 6 6",
  next: "M9 6l6 6-6 6",
  back: "M15 6l-6 6 6 6",
  speech: "M7 4h10a4 4 0 014 4v5a4 4 0 01-4 4h-6l-5 4v-4.2A4 4 0 013 13V8a4 4 0 014-4",
  bulb: "M10 21.5h4M9 17.5c0-3-3.5-4-3.5-8.5a6.5 6.5 0 0113 0c0 4.5-3.5 5.5-3.5 8.5z",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  down: "M6 9l6 6 6-6",
  lock: "M6 11h12v9H6zM8.5 11V7.5a3.5 3.5 0 017 0V11",
  person: "M12 3.5a4 4 0 100 8 4 4 0 000-8M4.5 20.5a7.5 5.5 0 0115 0",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18c-5 5-5 13 0 18 5-5 5-13 0-18M3.5 9h17M3.5 15h17",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  again: "M4 5v5h5M4.6 10a8 8 0 11.2 5",
  alert: "M12 5v9M12 19v.1",
  check: "M5 13l5 5 9-11",
  flag: "M6 22V3M6 4h13l-3 4.5 3 4.5H6",
  smile: "M12 3a9 9 0 100 18 9 9 0 000-18M8.5 14a4 4 0 007 0M9 9.5v.1M15 9.5v.1",
  bin: "M4 7h16M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  video: "M3 7h12v10H3zM15 11l6-3.5v9L15 13",
  bell: "M4 17.5h16c-1.5-2-2-3.5-2-8a6 6 0 00-12 0c0 4.5-.5 6-2 8M10 21.5h4",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
