// Talks to the server. Paths are relative, so each one carries the link's secret.

let fading;

/** Shows a message for a while. Any error that nothing catches comes here. */
export function toast(text) {
  document.getElementById("toast").textContent = text;
  clearTimeout(fading);
  if (text) fading = setTimeout(toast, 6000, "");
}

/** GETs, or with a body POSTs: a Blob as it is, and else JSON. A refusal throws with a `status`. */
export async function api(path, body, options) {
  const post = body && { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) };
  const response = await fetch(`api/${path}`, { ...post, ...options }).catch((error) => {
    throw error.name === "AbortError" ? error : new Error("The server does not answer.");
  });
  if (response.ok) return response.json();
  throw Object.assign(new Error(await response.text()), { status: response.status });
}
