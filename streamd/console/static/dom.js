// Helpers that build elements and dialogs. Pages are never built from markup, so users' names stay text.

function configure(node, attributes, children) {
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) node.addEventListener(key.slice(2), value);
    else if (key === "style") Object.assign(node.style, value);
    else if (value !== false && value != null) node.setAttribute(key, value === true ? "" : value);
  }
  return setChildren(node, children);
}

/** Replace a node's children. Nested lists are flattened, and what is false, null or "" is left out. */
export function setChildren(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return node;
}

/** Make an element, as in h("p.quiet", {title: "…"}, "text"). The attributes are optional, and the default tag is div. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag || "div");
  node.classList.add(...classes);
  return configure(node, rest[0]?.constructor === Object ? rest.shift() : {}, rest);
}

export const svg = (tag, attributes) => configure(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, []);
export const button = (label, onclick, classes = "") => h(`button${classes}`, { type: "button", onclick }, label);
export const field = (label, name, attributes = {}) => h("label", label, h("input", { name, autocomplete: "off", ...attributes }));
export const selectField = (label, name, options) =>
  h("label", label, h("select", { name }, options.map(([value, text]) => h("option", { value }, text))));
export const heading = (title, ...actions) => h(".row.spread", h("h1", title), h(".row", actions));
export const emptyState = (title, ...rest) => h(".card.empty.stack", h("h2", title), rest);
/** Return the parts of a text, with those between backticks as code. */
export const withCode = (text) => text.split("`").map((part, index) => (index % 2 ? h("code", part) : part));
export const plural = (count, noun) => `${count.toLocaleString()} ${noun}${count === 1 ? "" : "s"}`;
export const formatTime = (seconds) => new Date(seconds * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "medium" });

/**
 * Show a modal form whose main button is labelled `action`. It stays open and shows the error if `submit(values, form)` throws.
 * The promise resolves to what `submit` returns, or true; or to undefined if the form is cancelled.
 * `extras` are further buttons, each a label and a function of (values, dialog).
 */
export function openDialog(title, content, action, submit = () => {}, extras = []) {
  return new Promise((resolve) => {
    const error = h("p.error", { role: "alert" });
    const attempt = async (step) => {
      const buttons = [...form.querySelectorAll(".actions button")];
      buttons.forEach((each) => (each.disabled = true));
      setChildren(error);
      try {
        await step(Object.fromEntries(new FormData(form)));
      } catch (failure) {
        setChildren(error, failure.message);
      }
      buttons.forEach((each) => (each.disabled = false));
    };
    const onsubmit = (event) => {
      event.preventDefault();
      attempt(async (values) => {
        resolve((await submit(values, form)) ?? true);
        dialog.close();
      });
    };
    const form = h("form.stack", { onsubmit }, h("h2", title), content, error,
      h(".row.actions",
        extras.map(([label, step]) => button(label, () => attempt((values) => step(values, dialog)))),
        button(action ? "Cancel" : "Close", () => dialog.close()),
        action && h("button.primary", action)));
    const onclose = () => {
      dialog.remove();
      resolve();
    };
    const dialog = h("dialog", { "aria-label": title, onclose }, form);
    document.body.append(dialog);
    dialog.showModal();
  });
}

export const showMessage = (title, lines) => openDialog(title, lines.map((line) => h("p", line)));

/** Call `step` again and again, one at a time, while `node` is on the page and the page can be seen. */
export async function pollWhileShown(node, milliseconds, step) {
  await new Promise(requestAnimationFrame);
  while (node.isConnected) {
    const began = performance.now();
    let pause = milliseconds;
    if (!document.hidden) await step().catch(() => (pause = Math.max(pause, 1000)));
    await new Promise((resolve) => setTimeout(resolve, Math.max(began + pause - performance.now(), 10)));
  }
}
