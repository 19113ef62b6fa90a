import type { Span } from "../../src/text/span.ts";
import { useCan } from "../account/session.ts";
import { api } from "../api.ts";
import type { Explained, Person } from "../explanation/types.ts";
import { Opener } from "../parts/dialog.tsx";
import { Card } from "../parts/page.tsx";
import { Corrections } from "./corrections.tsx";
import { ResumeText } from "./document.tsx";
import { Facts } from "./facts.tsx";
import { Timeline } from "./timeline.tsx";

export function CareerCard({ person }: { person: Person }) {
  const correct = useCan()("write") && (
    <Opener label="Correct" title="Correct what was read">
      {(close) => <Corrections person={person} close={close} />}
    </Opener>
  );
  return (
    <Card title="Career" actions={correct}>
      <Timeline resume={person.resume} />
      <Facts resume={person.resume} />
    </Card>
  );
}

export const ResumeCard = ({ person, result, focus }: { person: Person; result?: Explained; focus?: Span }) => (
  <Card
    title="Resume"
    hint={person.revealed ? person.source : "Name, contacts, employers, schools and places are hidden."}
    actions={
      person.revealed && (
        <a className="button" href={api.href("GET /v1/people/{person}/original", { person: person.id })}>
          Download
        </a>
      )
    }
  >
    <ResumeText resume={person.resume} result={result} focus={focus} />
  </Card>
);

export const RevealButton = ({ revealed, toggle }: { revealed: boolean; toggle(): void }) =>
  useCan()("reveal") && (
    <button type="button" onClick={toggle}>
      {revealed ? "Hide identity" : "Reveal (logged)"}
    </button>
  );
