# pnpm refuses to install until each install script is allowed or denied. This is `allowScripts`
# from package.json, in its terms.
allowBuilds:
  esbuild: false
