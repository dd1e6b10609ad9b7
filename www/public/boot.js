// Says why the page's main script did not start. It is a file of its own, outside the bundle, so
// that it runs when that script cannot.
addEventListener(
  "error",
  (event) => {
    const isScript = event.target instanceof HTMLScriptElement;
    if (!isScript && event.target !== window) return;
    const shown = isScript ? "missing" : "crashed";
    document.querySelectorAll("#boot > *").forEach((part) => {
      part.toggleAttribute("hidden", part.id !== shown);
    });
  },
  true,
);
