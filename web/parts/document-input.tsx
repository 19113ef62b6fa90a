import { DropZone } from "./drop-zone.tsx";
import { Form, TextArea } from "./form.tsx";

export type SentDocument = { file: File } | { text: string };

interface Props {
  /** "ad" or "resume". */
  noun: string;
  action: string;
  send(document: SentDocument): Promise<unknown>;
}

/** One document, pasted or as a file. */
export const DocumentInput = ({ noun, action, send }: Props) => (
  <div className="stack">
    <Form submit={({ text = "" }) => send({ text })} action={action}>
      <TextArea label={`Paste the ${noun}`} name="text" rows={7} required />
    </Form>
    <DropZone
      label={`Or drop the ${noun} here`}
      hint="PDF, Word, text or a scan, in English, Spanish or German"
      take={([file]) => send({ file: file! })}
    />
  </div>
);
