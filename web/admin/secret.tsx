import { Dialog } from "../parts/dialog.tsx";
import { Field } from "../parts/form.tsx";

export interface Secret {
  title: string;
  label: string;
  value: string;
}

export const SecretDialog = ({ title, label, value, close }: Secret & { close(): void }) => (
  <Dialog title={title} close={close}>
    <Field
      label={label}
      hint="Copy it now: it is shown this once."
      value={value}
      readOnly
      onFocus={({ target }) => target.select()}
    />
  </Dialog>
);
