import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { Weights } from "../../src/scoring/explanation.ts";
import type { Wishes } from "../../src/scoring/wishes.ts";
import { wordsLanguage } from "../account/language.ts";
import { api } from "../api.ts";
import { Sliders } from "../explanation/sliders.tsx";
import type { Resume } from "../explanation/types.ts";
import { Choice } from "../parts/choice.tsx";
import { DocumentInput, type SentDocument } from "../parts/document-input.tsx";
import { Card, Page } from "../parts/page.tsx";
import { Panel } from "../parts/panel.tsx";
import { Loaded, Notes } from "../parts/states.tsx";
import { ResumeText } from "../resume/document.tsx";
import { Facts } from "../resume/facts.tsx";
import { Timeline } from "../resume/timeline.tsx";
import { Matches } from "./matches.tsx";
import { WishesForm } from "./wishes.tsx";

const VIEWS = ["jobs for you", "what was read"] as const;
const TOP = 100;

/** It lives in this page's memory alone. */
interface Given {
  document: SentDocument;
  resume: Resume;
}

function Results({ document, resume, view }: Given & { view: (typeof VIEWS)[number] }) {
  const [wishes, setWishes] = useState<Wishes>();
  const [moved, setMoved] = useState<Weights>();
  const query = useQuery({
    queryKey: ["POST /v1/rank/jobs", wishes],
    queryFn: ({ signal }) =>
      api("POST /v1/rank/jobs", { body: { ...document, wishes, top: TOP, words: wordsLanguage() }, signal }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const { data } = query;
  return (
    <>
      <div className="halves" hidden={view !== "what was read"}>
        <Card title="Your career" hint="If something is wrong here, an employer's software may misread it too.">
          <Notes notes={resume.flags} />
          <Timeline resume={resume} />
          <Facts resume={resume} />
        </Card>
        <Card title="Your resume, as text">
          <ResumeText resume={resume} />
        </Card>
      </div>
      <div className="with-panel" hidden={view !== "jobs for you"}>
        <div className="stack">
          {data && (
            <Panel title="What matters most">
              <Sliders results={data.results} base={data.weights} weights={moved ?? data.weights} onChange={setMoved} />
              {moved && (
                <button type="button" onClick={() => setMoved(undefined)}>
                  Reset
                </button>
              )}
            </Panel>
          )}
          <Panel title="Your wishes">
            <WishesForm home={resume.home?.value} apply={setWishes} />
          </Panel>
        </div>
        <div className="stack" aria-busy={query.isPlaceholderData}>
          <Loaded query={query}>{(ranking) => <Matches ranking={ranking} moved={moved} />}</Loaded>
        </div>
      </div>
    </>
  );
}

export function Seeker() {
  const [given, setGiven] = useState<Given>();
  const [view, setView] = useState<(typeof VIEWS)[number]>(VIEWS[0]);
  async function read(document: SentDocument) {
    setGiven({ document, resume: (await api("POST /v1/parse/resume", { body: document })).resume });
    setView(VIEWS[0]);
  }
  const actions = given && (
    <>
      <Choice label="Show" options={VIEWS} value={view} onChange={setView} />
      <button type="button" onClick={() => setGiven(undefined)}>
        Forget my resume
      </button>
    </>
  );
  return (
    <Page
      title="Find a job"
      lead="The open jobs, ranked for your resume. It is read in memory and never stored."
      actions={actions}
    >
      {given ? (
        <Results {...given} view={view} />
      ) : (
        <div className="card narrow">
          <DocumentInput noun="resume" action="Find jobs" send={read} />
        </div>
      )}
    </Page>
  );
}
