import { useEffect, useEffectEvent } from "react";

/** Whether the key means something to the control that has the focus. */
function belongsToControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches("[type=range], [type=radio]")) return key.length > 1;
  return target.matches("textarea, select, input:not([type=checkbox])");
}

/** Shortcuts for as long as a screen is shown. They rest while someone types and while a dialog is open. */
export function useKeys(actions: Record<string, (() => unknown) | false | undefined>) {
  const press = useEffectEvent((event: KeyboardEvent) => {
    const action = actions[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey || belongsToControl(event)) return;
    if (document.querySelector("dialog[open]")) return;
    event.preventDefault();
    // A key held down may run through the list, but must not decide on everyone in it.
    if (!event.repeat || /^(?:j|k|Arrow\w+)$/.test(event.key)) action();
  });
  useEffect(() => {
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}
