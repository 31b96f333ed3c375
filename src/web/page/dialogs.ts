/** The page's HTML dialogs and notices. Strings are inserted as text, never as markup. */

export function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) {
    throw new Error(`the page has no ${id}`);
  }
  return found;
}

/** Shows the dialog. Resolves to the text entered, or to "" if the user cancels. */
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
      event.stopPropagation(); // or the game would get this Enter once the dialog has closed
      accept();
    }
  };
  dialog.returnValue = "";
  dialog.showModal();
  input.focus();
  input.select();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      input.blur(); // hides a phone's on-screen keyboard
      resolve(dialog.returnValue);
    };
  });
}

/** Whether the dialog is open. While it is open, the game ignores key presses. */
export function isAsking(): boolean {
  return element("ask", HTMLDialogElement).open;
}

export function cancelAsking(): void {
  element("ask", HTMLDialogElement).close("");
}

export function showLink(link: string): void {
  void ask("Copy this link", { value: link, readOnly: true, inputMode: "none" });
}

/** Uses an HTML input, as only that opens a phone's keyboard or composes accents. */
export function askForValue(prompt: string, value: string, numeric: boolean): Promise<string> {
  return ask(prompt, { value, readOnly: false, inputMode: numeric ? "decimal" : "text" });
}

export function askForChallenge(): Promise<string> {
  return ask("Paste a challenge's code or link", { value: "", readOnly: false, inputMode: "text" });
}

/** Hides the game and shows an error message. */
export function showFailure(message: string): void {
  element("reason", HTMLParagraphElement).textContent = message;
  Object.assign(element("failure", HTMLDivElement), { hidden: false, className: "certain" });
  element("stage", HTMLDivElement).hidden = true;
}

/** Shows or hides the hint to click: an iframe gets no key events until it has the focus. */
export function showFocusHint(shown: boolean): void {
  element("unfocused", HTMLParagraphElement).hidden = !shown;
}
