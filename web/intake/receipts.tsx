import { keepPreviousData } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "wouter";
import type { Reply } from "../../src/server/client.ts";
import { candidatePath, jobPath } from "../address.ts";
import { api, refresh, useApi } from "../api.ts";
import { counted, joined, moment, nameOf } from "../format.ts";
import { Opener } from "../parts/dialog.tsx";
import { DocumentInput, type SentDocument } from "../parts/document-input.tsx";
import { Action } from "../parts/form.tsx";
import { Card, Table } from "../parts/page.tsx";
import { Loaded } from "../parts/states.tsx";
import type { Batch } from "./batches.ts";

type Receipt = Reply<"GET /v1/batches/{batch}/files">["files"][number];

const STATUSES: Record<Receipt["status"], [label: string, tone: string]> = {
  unread: ["Not read", "bad"],
  "not-a-resume": ["Not a resume", "warn"],
  scanning: ["Scanning", ""],
  waiting: ["Waiting", ""],
  added: ["Added", "good"],
  updated: ["Updated", "good"],
  unchanged: ["Already here", ""],
  duplicate: ["Duplicate", ""],
  dismissed: ["Set aside", ""],
};

const FIRST_ROWS = 12;
const MOST_ROWS = 5000;
const needsAction = ({ status }: Receipt) => status === "unread" || status === "not-a-resume";

function Resolve({ batch, number }: { batch: Batch; number: number }) {
  const file = { batch: batch.id, number };
  const replace = (body: SentDocument) =>
    api("PUT /v1/batches/{batch}/files/{number}", { ...file, body }).then(() => refresh());
  return (
    <div className="row end">
      <Opener label="Replace" title="Give another copy, or the text">
        {(close) => (
          <>
            <a href={api.href("GET /v1/batches/{batch}/files/{number}/original", file)}>
              Download the file as it came (logged)
            </a>
            <DocumentInput
              noun={batch.kind === "job" ? "ad" : "resume"}
              action="Read this text"
              send={(body) => replace(body).then(close)}
            />
          </>
        )}
      </Opener>
      <Action
        className="quiet"
        run={() => api("DELETE /v1/batches/{batch}/files/{number}", file).then(() => refresh())}
      >
        Set aside
      </Action>
    </div>
  );
}

function ReceiptRow({ batch, receipt }: { batch: Batch; receipt: Receipt }) {
  const { number, source, status, id, title, message } = receipt;
  const [label, tone] = STATUSES[status];
  const path = (id: string) =>
    batch.kind === "job" ? jobPath(id) : batch.job ? candidatePath(batch.job, id) : `/people/${id}`;
  return (
    <tr>
      <th scope="row">{source}</th>
      <td>
        <span className={`tag ${tone}`}>{label}</span>
      </td>
      <td>
        {id && <Link href={path(id)}>{batch.kind === "job" ? (title ?? id) : nameOf({ id })}</Link>}{" "}
        <small>{message}</small>
      </td>
      <td>{needsAction(receipt) && <Resolve batch={batch} number={number} />}</td>
    </tr>
  );
}

/** One upload: its progress, and what became of each file. Those that need a person come first. */
export function Receipts({ batch, latest }: { batch: Batch; latest: boolean }) {
  const { id, state, total, counts, kind } = batch;
  const [reveal, setReveal] = useState(false);
  const [all, setAll] = useState(false);
  const open = all || latest || counts.unread + counts["not-a-resume"] > 0;
  const files = useApi(
    "GET /v1/batches/{batch}/files",
    { batch: id, query: { reveal, limit: MOST_ROWS } },
    { enabled: open, placeholderData: keepPreviousData },
  );
  const settled = total - counts.waiting - counts.scanning;
  const names = open && kind === "person" && (
    <button type="button" className="quiet" onClick={() => setReveal(!reveal)}>
      {reveal ? "Hide file names" : "Show file names (logged)"}
    </button>
  );
  return (
    <Card
      title={state === "done" ? counted(total, "file") : `Reading: ${settled} of ${total}`}
      hint={joined(moment(batch.at), batch.actor)}
      actions={names}
    >
      {state !== "done" && (
        <progress aria-label="Files read" max={total} value={state === "unpacking" ? undefined : settled} />
      )}
      <p className="row tight" role="status">
        {Object.entries(STATUSES).map(([status, [label, tone]]) => {
          const count = counts[status as Receipt["status"]];
          return count > 0 && <span key={status} className={`tag ${tone}`}>{`${count} ${label.toLowerCase()}`}</span>;
        })}
      </p>
      {open && (
        <Loaded query={files}>
          {({ files }) => (
            <Table label={`Receipts of ${moment(batch.at)}`} columns={["File", "Status", "Outcome", ""]}>
              {files
                .toSorted((a, b) => Number(needsAction(b)) - Number(needsAction(a)))
                .slice(0, all ? undefined : FIRST_ROWS)
                .map((receipt) => (
                  <ReceiptRow key={receipt.number} batch={batch} receipt={receipt} />
                ))}
            </Table>
          )}
        </Loaded>
      )}
      {!all && (!open || total > FIRST_ROWS) && (
        <button type="button" onClick={() => setAll(true)}>
          Show every receipt
        </button>
      )}
    </Card>
  );
}
