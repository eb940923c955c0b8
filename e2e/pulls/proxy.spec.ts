// The editor's own setting for a proxy.

import { once } from 'node:events';
import http from 'node:http';
import net, { type AddressInfo } from 'node:net';
import path from 'node:path';
import { expect, test } from '../rig';

test.use({ changesSettings: true });

test("requests go through the user's http.proxy, and never a workspace's", async ({
  github,
  machine,
  editorServer,
  openWindow,
}) => {
  await github.startWithTls();
  machine.env.SSL_CERT_FILE = path.join(machine.home, 'ca.pem');
  machine.env.NO_PROXY = '127.0.0.1';
  github.open('acme/app', 1, 'Own');
  const { host, hostname, port } = new URL(github.origin);
  const tunnelled: string[] = [];
  const proxy = http.createServer().on('connect', (request, client) => {
    client.on('error', () => undefined);
    if (request.url !== host) return void client.destroy();
    tunnelled.push(host);
    const server = net.connect(Number(port), hostname, () => {
      client.write('HTTP/1.1 200 OK\r\n\r\n');
      client.pipe(server).pipe(client);
    });
    server.on('error', () => client.destroy());
  });
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');

  const own = JSON.parse(machine.read('editor/User/settings.json') ?? '') as object;
  const address = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  machine.write('editor/User/settings.json', JSON.stringify({ ...own, 'http.proxy': address }));
  machine.write('app/.vscode/settings.json', '{ "http.proxy": "socks5://workspace.invalid" }');
  await editorServer.address();
  const view = await (await openWindow(machine.project)).showPulls();
  await expect(view.tree.getByRole('treeitem', { name: 'acme/app, 1 pull request' })).toBeVisible();
  expect(tunnelled).toContain(host);
  proxy.close();
});
