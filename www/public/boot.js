// What must run before the page's main script, or when that script cannot. It is a file of its own,
// outside the bundle, because the Content-Security-Policy allows no inline script.

// Applies the chosen theme before the first paint. views/shell/theme.ts takes over from here.
try {
  const { theme } = JSON.parse(localStorage.getItem("slidepath.settings") ?? "{}");
  if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;
} catch {
  // With storage blocked or damaged, the system's theme applies.
}

// Says why the main script did not start.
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
