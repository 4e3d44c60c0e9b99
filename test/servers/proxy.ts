import { once } from "node:events";
import { createServer } from "node:http";

async function paramsOf(request, body) {
  const type = request.headers["content-type"];
  const form = body.length > 0 ? await new Response(body, { headers: { "content-type": type } }).formData() : [];
  return Object.fromEntries([...new URL(request.url, "http://127.0.0.1").searchParams, ...form]);
}

/**
 * Stands before the wiki, records what is asked of it, and stages network faults.
 * `intercept(params, forward)` may return a reply of its own; `forward()` gets the wiki's.
 */
export async function startProxy(backendPort) {
  const proxy = { requests: [], intercept: undefined, url: "", close: undefined };
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray());
    const params = await paramsOf(request, body);
    proxy.requests.push({ params, at: Date.now(), headers: request.headers });
    const forward = async () => {
      const { connection, "accept-encoding": encoding, "content-length": length, ...headers } = request.headers;
      const options = { method: request.method, headers, redirect: "manual", body: body.length > 0 ? body : undefined };
      const reply = await fetch(`http://127.0.0.1:${backendPort}${request.url}`, options);
      const kept = [...reply.headers].filter(
        ([name]) => !/^(?:content-(?:encoding|length)|connection|transfer)/.test(name),
      );
      return { status: reply.status, headers: kept.flat(), body: Buffer.from(await reply.arrayBuffer()) };
    };
    try {
      const reply = (await proxy.intercept?.(params, forward)) ?? (await forward());
      response.writeHead(reply.status, reply.headers).end(reply.body);
    } catch {
      response.destroy();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  proxy.url = `http://127.0.0.1:${server.address().port}`;
  proxy.close = () => server.close().closeAllConnections();
  return proxy;
}
