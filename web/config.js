// Change a number, save this file and reload the page. The Challenge opens, as practice.
globalThis.ouroConfig = {
  // The game ticks 60 times a second, and the snake moves once in this many ticks: 1 to 60.
  move_every: 7,

  // A cell's side in pixels, from 4 to 200, or "fit". The board never outgrows the window.
  cell_size: "fit",

  // The board in cells: 4 to 64 each way.
  width: 20,
  height: 20,

  // Where this game is published, for the links that ouro.html shares.
  site_url: "",

  // An `ouro serve --room-origin` that has this site's rooms, such as "https://rooms.example/".
  rooms_url: "",
};
