/** The few things that the page shows for itself. Words go in as text, never as markup. */

export function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) {
    throw new Error(`the page has no ${id}`);
  }
  return found;
}

/** Shows the dialog, and gives what was in its field. That is empty if it was cancelled. */
function ask(prompt: string, field: Partial<HTMLInputElement>): Promise<string> {
  const dialog = element("ask", HTMLDialogElement);
  const input = element("answer", HTMLInputElement);
  Object.assign(input, field);
  const accept = (): void => {
    dialog.close(input.value);
  };
  element("prompt", HTMLLabelElement).textContent = prompt;
  element("accept", HTMLButtonElement).onclick = accept;
  element("cancel", HTMLButtonElement).onclick = () => {
    dialog.close("");
  };
  input.onkeydown = (event) => {
    if (event.key === "Enter") {
      event.preventDefault();
      event.stopPropagation(); // the dialog is closed by the time that the game would hear of it
      accept();
    }
  };
  dialog.returnValue = "";
  dialog.showModal();
  input.focus();
  input.select();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      input.blur(); // which puts a phone's keyboard away
      resolve(dialog.returnValue);
    };
  });
}

/** While it is, the keys are the dialog's. */
export function isAsking(): boolean {
  return element("ask", HTMLDialogElement).open;
}

export function cancelAsking(): void {
  element("ask", HTMLDialogElement).close("");
}

export function showLink(link: string): void {
  void ask("Copy this link", { value: link, readOnly: true, inputMode: "none" });
}

/** Only a field of the page's own brings up a phone's keyboard, or composes accents. */
export function askForValue(prompt: string, value: string, numeric: boolean): Promise<string> {
  return ask(prompt, { value, readOnly: false, inputMode: numeric ? "decimal" : "text" });
}

export function askForChallenge(): Promise<string> {
  return ask("Paste a challenge's code or link", { value: "", readOnly: false, inputMode: "text" });
}

/** In place of the game. */
export function showFailure(message: string): void {
  element("reason", HTMLParagraphElement).textContent = message;
  Object.assign(element("failure", HTMLDivElement), { hidden: false, className: "certain" });
  element("stage", HTMLDivElement).hidden = true;
}

/** A frame gets no keys until it has the focus. */
export function showFocusHint(shown: boolean): void {
  element("unfocused", HTMLParagraphElement).hidden = !shown;
}
