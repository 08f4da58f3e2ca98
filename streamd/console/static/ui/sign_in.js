// The page that asks for the token.

import { useState } from "preact/hooks";
import { get } from "../lib/api.js";
import { html } from "../lib/html.js";
import { signIn } from "../lib/session.js";
import { Field } from "./fields.js";
import { Heading } from "./layout.js";

export function SignInPage() {
  const [error, setError] = useState("");

  async function onSubmit(event) {
    event.preventDefault();
    const bearer = new FormData(event.currentTarget).get("token").trim();
    try {
      await get("status", { bearer });
      signIn(bearer);
    } catch (failure) {
      setError(failure.status === 401 ? "That token was refused." : failure.message);
    }
  }

  return html`
    <form class="card pad stack sign-in" onSubmit=${onSubmit}>
      <${Heading} title="Sign in" />
      <p class="quiet">On the host, <code>streamd keys token</code> prints the token.</p>
      <${Field} label="Token" name="token" type="password" autocomplete="current-password" required
        pattern=${"\\s*[\\w\\-]+\\s*"} title="A token has only letters, digits, - and _." />
      <p class="error" role="alert">${error}</p>
      <button class="primary">Sign in</button>
    </form>
  `;
}
