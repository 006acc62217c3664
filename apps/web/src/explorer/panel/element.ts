/** An element of index.html. */
export function byId<T extends HTMLElement = HTMLInputElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** Always as text, since a link's words may be in it. Equal text is not announced again. */
export function setText(id: string, text: string): void {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

let fading = 0;

/** A message stays until it is closed, or the design changes, unless it is `brief`. */
export function say(message: string, brief = false): void {
  setText('message', message);
  byId('telling').hidden = !message;
  clearTimeout(fading);
  if (brief) fading = window.setTimeout(say, 4000, '');
}

export function onClick(id: string, action: () => void): void {
  byId(id).addEventListener('click', action);
}

/** Shows a number in its field, unless another is being typed there. */
export function showNumber(id: string, value: number): void {
  const field = byId(id);
  field.dataset.shown = `${value}`;
  if (!field.dataset.typing && field.value !== `${value}`) field.value = `${value}`;
}

export function ruleOf({ labels, step, min, max }: HTMLInputElement): string {
  const kind = step === 'any' ? 'number' : 'whole number';
  return `${labels?.[0].textContent?.trim()} must be a ${kind} from ${min} to ${max}.`;
}

/** Calls back when a number is complete: on Enter, a step or leaving. One that is needed is put back if bad. */
export function onNumber(id: string, use: (value: number) => void = () => {}): void {
  const field = byId(id);
  field.addEventListener('input', () => {
    field.dataset.typing = 'yes';
  });
  const finish = (): void => {
    if (!field.dataset.typing) return;
    delete field.dataset.typing;
    if (field.validity.valid) use(field.valueAsNumber);
    else say(ruleOf(field));
    if (field.required) field.value = field.dataset.shown ?? '';
  };
  for (const type of ['change', 'blur']) field.addEventListener(type, finish);
}
