import { defineConfig } from "vite";

export default defineConfig({
  root: import.meta.dirname,
  logLevel: "warn",
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    // The content policy allows no font in a data: URL.
    assetsInlineLimit: 0,
    // The first with light-dark().
    cssTarget: ["chrome123", "firefox120", "safari17.5"],
    // React's libraries mark their modules "use client", which means nothing without server rendering.
    rolldownOptions: { onwarn: (warning, warn) => warning.code === "MODULE_LEVEL_DIRECTIVE" || warn(warning) },
    license: { fileName: "licenses.md" },
  },
});
