// Runs before the first paint, so that a chosen theme does not begin with a flash of another.
// It keeps to ES5, since it is also what tells a browser that it is too old.
try {
  document.documentElement.setAttribute("data-theme", localStorage.getItem("ouro.theme") || "auto");
} catch (noStorage) {
  // Without storage, no theme was chosen.
}

// The newest things that the page cannot do without. docs/play/browser.md has the versions.
try {
  new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0])); // an empty module
  if (!Object.hasOwn || !window.HTMLDialogElement || !CSS.supports("rotate", "1deg")) {
    throw new Error();
  }
} catch (tooOld) {
  document.documentElement.setAttribute("data-too-old", "");
}
