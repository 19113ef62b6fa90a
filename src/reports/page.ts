import { html, raw } from "hono/html";

/** Markup from the `html` template tag, which escapes every text put into it. */
export type Markup = ReturnType<typeof html>;

const STYLE = `
:root { color-scheme: light dark; --paper: #fbfaf7; --card: #fff; --ink: #1d2329; --soft: #59636e; --line: #e2e0da;
  --accent: #1f5f8b; --met: #17693f; --related: #855a00; --missing: #a8322d; }
@media (prefers-color-scheme: dark) { :root { --paper: #14171a; --card: #1c2024; --ink: #e8e6e1; --soft: #a2abb5;
  --line: #32383f; --accent: #7db8e0; --met: #6fcf97; --related: #e5b95c; --missing: #f08f89; } }
* { box-sizing: border-box; }
body { margin: 0; background: var(--paper); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; }
main { max-width: 58rem; margin: auto; padding: 2.5rem 1rem; overflow-wrap: break-word; }
h1 { font-size: 1.9rem; line-height: 1.2; margin: 0 0 .4rem; }
h2 { font-size: 1.15rem; margin: 2.2rem 0 .7rem; }
h3 { font-size: .8rem; letter-spacing: .05em; text-transform: uppercase; color: var(--soft); margin: 1.4rem 0 .3rem; }
a { color: var(--accent); }
small, footer, .soft { color: var(--soft); }
footer { margin-top: 2.5rem; font-size: .85rem; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .4rem .6rem .4rem 0; border-top: 1px solid var(--line); text-align: left; vertical-align: top; }
.figure { text-align: right; font-variant-numeric: tabular-nums; white-space: nowrap; }
.note { border-left: 3px solid var(--related); padding: .3rem .8rem; }
.met, .strong { color: var(--met); } .related, .possible { color: var(--related); }
.missing { color: var(--missing); } .unknown, .weak { color: var(--soft); }
`;

/** One self-contained page. Its policy lets it load and run nothing, whatever it quotes. */
export const page = (title: string, body: Markup, style = ""): string =>
  String(html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${raw(STYLE + style)}</style>
<main>${body}</main>
</html>
`);
