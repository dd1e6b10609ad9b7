// Part of the service worker. It holds what the phone's share sheet posts, until the page takes it.
self.addEventListener("fetch", (event) => {
  const fetching =
    /** @type {Event & { request: Request, respondWith(response: Promise<Response>): void }} */ (
      event
    );
  const { request } = fetching;
  if (request.method === "POST" && request.url === new URL("share", location.href).href)
    fetching.respondWith(hold(request));
});

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function hold(request) {
  const file = (await request.formData()).get("picture");
  if (file) await (await caches.open("slidepath-shared")).put("share", new Response(file));
  return Response.redirect("./?shared", 303);
}
