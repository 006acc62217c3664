/** An element of index.html. */
export function byId<T extends HTMLElement = HTMLInputElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** Always as text, since a link's words may be in it. Equal text is not announced again. */
export function setText(id: string, text: string): void {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

let fading = 0;

/** A message stays until the next change, unless it is `brief`. */
export function say(message: string, brief = false): void {
  setText('message', message);
  clearTimeout(fading);
  if (brief) fading = setTimeout(say, 4000, '');
}

/** Calls back as soon as a number field holds a valid number, and explains one that does not. */
export function onNumber(id: string, use: (value: number) => void): void {
  const field = byId(id);
  field.addEventListener('input', () => {
    if (field.validity.valid) use(field.valueAsNumber);
  });
  field.addEventListener('change', () => {
    const name = field.labels?.[0].textContent?.trim();
    if (!field.validity.valid)
      say(`${name} must be a whole number from ${field.min} to ${field.max}.`);
  });
}
