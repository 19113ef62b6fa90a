import type { ReactNode } from "react";
import { describeError } from "../api.ts";

export const Empty = ({ title, children }: { title: string; children?: ReactNode }) => (
  <div className="empty">
    <strong>{title}</strong>
    {children}
  </div>
);

export function Problem({ error, retry }: { error: unknown; retry?: () => unknown }) {
  const { cause, remedy, passing } = describeError(error);
  return (
    <div className="notice bad" role="alert">
      <p>
        <strong className="verbatim">{cause}</strong> {remedy}
      </p>
      {retry && passing && (
        <button type="button" onClick={() => retry()}>
          Try again
        </button>
      )}
    </div>
  );
}

interface Fetched<T> {
  data: T | undefined;
  error: unknown;
  refetch(): unknown;
}

/** The loading and error states of a query. What was loaded before stays in view under an error. */
export function Loaded<T>({ query, children }: { query: Fetched<T>; children(data: T): ReactNode }) {
  const { data, error, refetch } = query;
  return (
    <>
      {!!error && <Problem error={error} retry={refetch} />}
      {data !== undefined
        ? children(data)
        : !error && (
            <div className="skeleton" role="status" aria-label="Loading">
              <i />
              <i />
              <i />
            </div>
          )}
    </>
  );
}

export const Notes = ({ notes }: { notes: readonly (string | { message: string })[] }) =>
  [...new Set(notes.map((note) => (typeof note === "string" ? note : note.message)))].map((message) => (
    <p key={message} className="notice">
      {message}
    </p>
  ));
