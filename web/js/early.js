// Runs before the first paint, so that a chosen theme does not begin with a flash of another.
try {
  document.documentElement.dataset.theme = localStorage.getItem("ouro.theme") ?? "auto";
} catch {
  // Without storage, no theme was chosen.
}
