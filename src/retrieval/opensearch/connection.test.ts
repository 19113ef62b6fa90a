import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { parseAddress } from "./address.ts";
import { connect } from "./connection.ts";

async function node(answer) {
  const server = createServer(answer);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `127.0.0.1:${server.address().port}`;
}

test.each([1, 2, 3, 5])("a request outlasts a dead node and %i 503s from the live one", async (refusals) => {
  const live = await node((_, response) =>
    response.writeHead(refusals-- > 0 ? 503 : 200, { "content-type": "application/json" }).end("{}"),
  );
  const dead = await node(({ socket }) => socket.destroy());
  const { ask, close } = connect(parseAddress(`http://${dead}?node=${live}`));
  onTestFinished(close);
  expect(await ask((client) => client.info())).toEqual({});
});
