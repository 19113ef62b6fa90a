import { QueryClientProvider } from "@tanstack/react-query";
import { createRoot } from "react-dom/client";
import { applyTheme } from "./account/theme.ts";
import { cache } from "./api.ts";
import { App } from "./app.tsx";
import "@fontsource-variable/inter/wght.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/layout.css";
import "./styles/ranking.css";
import "./styles/resume.css";
import "./styles/charts.css";

applyTheme();
// A file that misses its drop zone would otherwise replace the app.
for (const type of ["dragover", "drop"])
  addEventListener(
    type,
    (event) => (event as DragEvent).dataTransfer?.types.includes("Files") && event.preventDefault(),
  );

createRoot(document.getElementById("app")!).render(
  <QueryClientProvider client={cache}>
    <App />
  </QueryClientProvider>,
);
