// Calls to the operator's routes. None waits for ever.

const PATIENCE = 15_000;

export const token = {
  get held() {
    return sessionStorage.getItem("token");
  },
  keep: (text) => sessionStorage.setItem("token", text),
  forget: () => sessionStorage.removeItem("token"),
};

/** An answer that is not a success. Any other error means that no answer came. */
export class Refusal extends Error {
  constructor(status, text) {
    super(text);
    this.status = status;
  }
}

/** Resolves to the body of the answer. `controller` lets the caller give up sooner. */
export async function call(path, body, controller = new AbortController()) {
  const timer = setTimeout(() => controller.abort(), PATIENCE);
  try {
    const response = await fetch(`admin/${path}`, {
      method: body ? "POST" : "GET",
      headers: { Authorization: `Bearer ${token.held}` },
      body: body && JSON.stringify(body),
      signal: controller.signal,
    });
    const text = (await response.text()).trim();
    if (response.ok) return text;
    // A proxy answers with a page of its own.
    const isOurs = response.headers.get("Content-Type")?.startsWith("text/plain");
    throw new Refusal(response.status, isOurs ? text : `The answer was error ${response.status}.`);
  } finally {
    clearTimeout(timer);
  }
}
