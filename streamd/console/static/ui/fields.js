// Labelled form fields. Each is given its first value, and then keeps what the user types.

import { useId } from "preact/hooks";
import { html } from "../lib/html.js";

/** The attributes of a field for a name, and of one for text that a phone must not correct. */
export const NAME = { required: true, maxlength: 200, pattern: ".*\\S.*", title: "A name cannot be blank." };
export const VERBATIM = { autocapitalize: "off", spellcheck: false };

export function Field({ label, hint, initial, ...attributes }) {
  const id = useId();
  return html`
    <div class="field">
      <label for=${id}>${label}</label>
      <input id=${id} autocomplete="off" aria-describedby=${hint ? `${id}-hint` : undefined}
        defaultValue=${initial ?? undefined} ...${attributes} />
      ${hint && html`<p id=${`${id}-hint`} class="quiet small">${hint}</p>`}
    </div>
  `;
}

/** `options` are pairs of a value and its text. */
export function Select({ label, options, initial, ...attributes }) {
  const id = useId();
  return html`
    <div class="field">
      <label for=${id}>${label}</label>
      <select id=${id} ...${attributes}>
        ${options.map(([value, text]) => html`
          <option key=${value} value=${value} defaultSelected=${value === initial}>${text}</option>
        `)}
      </select>
    </div>
  `;
}

export function Checkbox({ label, initial, ...attributes }) {
  return html`
    <label class="choice"><input type="checkbox" defaultChecked=${initial} ...${attributes} />${label}</label>
  `;
}

/** A group of checkboxes with one `name`. `options` are pairs of a value and its text. */
export function Checkboxes({ legend, name, options, initial }) {
  if (!options.length) return null;
  return html`
    <fieldset>
      <legend>${legend}</legend>
      ${options.map(([value, label]) => html`
        <${Checkbox} key=${value} label=${label} name=${name} value=${value} initial=${initial.includes(value)} />
      `)}
    </fieldset>
  `;
}

export function PhotoField({ label, multiple = false }) {
  const accept = "image/*,.heic,.heif";
  return html`<${Field} label=${label} name="photos" type="file" accept=${accept} required multiple=${multiple} />`;
}

/** A stored password is never shown. Left empty, the field keeps it. */
export function LoginFields({ username, hasPassword }) {
  return html`
    <div class="columns">
      <${Field} label="Username" name="username" initial=${username} ...${VERBATIM} />
      <${Field} label="Password" name="password" type="password" autocomplete="new-password"
        placeholder=${hasPassword ? "Unchanged" : ""} />
    </div>
  `;
}

/** Read `LoginFields`. The password is undefined if the stored one stays. It goes when the username does. */
export function readLogin(values) {
  const username = values.get("username") || null;
  return { username, password: values.get("password") || (username ? undefined : null) };
}

export const numberOrNull = (text) => (text ? Number(text) : null);

/** Return options whose text is their value. */
export const asOptions = (values) => values.map((value) => [value, value]);
