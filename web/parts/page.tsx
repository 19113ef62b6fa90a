import { type ReactNode, useEffect } from "react";

export function useTitle(title: string) {
  useEffect(() => {
    document.title = `${title} · Metier`;
  }, [title]);
}

interface Headed {
  title: string;
  actions?: ReactNode;
  children?: ReactNode;
}

export function Page({ title, lead, actions, children }: Headed & { lead?: ReactNode }) {
  useTitle(title);
  return (
    <div className="page">
      <div className="heading">
        <div>
          <h1>{title}</h1>
          {lead && <p className="lead">{lead}</p>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

export const Card = ({ title, hint, actions, children }: Headed & { hint?: ReactNode }) => (
  <section className="card stack">
    <div className="heading">
      <div>
        <h2>{title}</h2>
        {hint && <p className="hint">{hint}</p>}
      </div>
      {actions && <div className="row">{actions}</div>}
    </div>
    {children}
  </section>
);

/** It scrolls sideways on a phone. An empty heading stands for a column of buttons. */
export const Table = ({ label, columns, children }: { label: string; columns: string[]; children: ReactNode }) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus to be scrolled by keyboard
  <section className="scroll" aria-label={label} tabIndex={0}>
    <table>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column || <span className="unseen">Actions</span>}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  </section>
);
