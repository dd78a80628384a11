// The outlines of the icons in docks and panels, each in a square of 24. Draw one with icon().
const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18";

/** @type {Record<string, string>} */
export const ICONS = {
  autopilot: "M5 9h14v10H5zM12 9V5h.01M9 13v2m6-2v2M2 13v2m20-2v2",
  back: "m14 6-6 6 6 6",
  coach: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4",
  daily: "M4 6h16v14H4zM4 11h16M8 3v4m8-4v4",
  download: "M12 4v11m-4-4 4 4 4-4M5 20h14",
  faster: "M12 6v12M6 12h12",
  fullscreen: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  help: `${RING}M9.5 9.5a2.5 2.5 0 1 1 4 2L12 13m0 3.5v.01`,
  keys: "M3 7h18v11H3zM7 11h.01M12 11h.01M17 11h.01M8 15h8",
  modes: "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z",
  new_game: "M4 4h16v16H4zM8.5 8.5h.01M12 12h.01M15.5 15.5h.01",
  pause: "M9 6v12m6-12v12",
  play: "m8 5 11 7-11 7z",
  play_on: "M4 12h12m-4-5 5 5-5 5m8-12v14",
  race: "M5 21V11a7 7 0 0 1 14 0v10l-3.5-3-3.5 3-3.5-3zM9.5 10v1.5m5-1.5v1.5",
  race_best: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H4c0 3 1 5 3 5m10-5h3c0 3-1 5-3 5m-5 4v5m-4 0h8",
  restart: "M5 13a7 7 0 1 0 2-6L5 9m0-5v5h5",
  review: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0m10-2.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M17 4v6M7 14v6",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v9h14v-9h-2",
  slower: "M6 12h12",
  source: "m8 7-5 5 5 5m8-10 5 5-5 5M13.5 5l-3 14",
  statistics: "M5 20v-6m7 6V5m7 15V10",
  step_back: "M7 6v12m11-12-7 6 7 6z",
  step_forward: "M17 6v12M6 6l7 6-7 6z",
  upload: "M12 15V4M8 8l4-4 4 4M5 20h14",
  watch: `${RING}M10 8.5l5.5 3.5-5.5 3.5z`,
  way_out: "M11 4H5v16h6m0-8h10m-4-4 4 4-4 4",
};
