import { Dialog } from "../parts/dialog.tsx";

const SHORTCUTS = {
  "j k": "Next and previous candidate",
  "Enter Esc": "Open a candidate, and go back",
  "y m n": "Yes, maybe or no, then on to the next",
  s: "Move to a stage",
  c: "Write a note",
  u: "Undo your last decision",
  x: "Pick for comparison, up to five",
  v: "Compare those picked",
  r: "Reveal the open candidate (logged)",
  "/": "Search",
  "?": "This list",
};

export const Shortcuts = ({ close }: { close(): void }) => (
  <Dialog title="Keyboard shortcuts" close={close}>
    <dl className="facts">
      {Object.entries(SHORTCUTS).map(([keys, meaning]) => (
        <div key={keys}>
          <dt className="row">
            {keys.split(" ").map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  </Dialog>
);
