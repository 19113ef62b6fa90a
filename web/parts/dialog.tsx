import { type ReactNode, useId, useLayoutEffect, useRef, useState } from "react";
import { Form } from "./form.tsx";

interface Props {
  title: string;
  close(): void;
  wide?: boolean;
  children: ReactNode;
}

/** Modal for as long as it is rendered. Its first field takes the focus, and closing gives the focus back. */
export function Dialog({ title, close, wide, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    dialog.querySelector<HTMLElement>("textarea, input, [data-first]")?.focus();
    return () => dialog.close();
  }, []);
  return (
    <dialog ref={ref} className={wide ? "wide" : undefined} aria-labelledby={id} onClose={close}>
      <div className="heading">
        <h2 id={id}>{title}</h2>
        <button type="button" className="quiet icon" aria-label="Close" onClick={close}>
          ×
        </button>
      </div>
      {children}
    </dialog>
  );
}

interface OpenerProps {
  label: string;
  title?: string;
  className?: string;
  children(close: () => void): ReactNode;
}

/** A button, and the dialog that it opens. */
export function Opener({ label, title = label, className, children }: OpenerProps) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <button type="button" className={className} onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && (
        <Dialog title={title} close={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}

/** For what cannot be undone. */
export const Confirm = (props: { label: string; title: string; run(): Promise<unknown>; children: ReactNode }) => (
  <Opener label={props.label} title={props.title} className="quiet danger">
    {(close) => (
      <Form submit={() => props.run().then(close)} action={props.label} danger>
        <p>{props.children}</p>
      </Form>
    )}
  </Opener>
);
