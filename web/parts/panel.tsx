import { type ReactNode, useState } from "react";

/** Controls beside a list. On a phone they lie above it, and start folded. */
export function Panel({ title, children }: { title: string; children: ReactNode }) {
  const [open] = useState(() => matchMedia("(width > 900px)").matches);
  return (
    <details className="card panel" open={open}>
      <summary>{title}</summary>
      <div className="stack">{children}</div>
    </details>
  );
}
