import { useEffect, useState } from "react";
import { describeError } from "../api.ts";

interface Toast {
  text: string;
  undo?: () => void;
  failed?: boolean;
}

const SHOWN_MS = 6000;
let show: (toast: Toast) => void = () => {};

export const toast = (text: string, undo?: () => void) => show({ text, undo });

export function toastError(error: unknown) {
  const { cause, remedy } = describeError(error);
  show({ text: `${cause} ${remedy}`, failed: true });
}

/** One at a time. A failure stays until it is closed or another takes its place. */
export function Toasts() {
  const [shown, setShown] = useState<Toast>();
  useEffect(() => {
    show = setShown;
    if (!shown || shown.failed) return;
    const timer = setTimeout(setShown, SHOWN_MS, undefined);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div className="toasts" role="status">
      {shown && (
        <div className={shown.failed ? "toast failed" : "toast"}>
          <span>{shown.text}</span>
          {shown.undo && (
            <button type="button" onClick={shown.undo}>
              Undo
            </button>
          )}
          <button type="button" aria-label="Dismiss" onClick={() => setShown(undefined)}>
            ×
          </button>
        </div>
      )}
    </div>
  );
}
