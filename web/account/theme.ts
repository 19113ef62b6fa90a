export const THEMES = ["system", "light", "dark"] as const;

export const savedTheme = () => THEMES.find((theme) => theme === localStorage.theme) ?? "system";

export function applyTheme(theme = savedTheme()) {
  localStorage.theme = theme;
  document.documentElement.dataset.theme = theme;
}
