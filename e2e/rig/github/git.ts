// The mock's repositories over HTTP, as private ones: git's own server, behind a check of the token.

import { execFile } from 'node:child_process';
import type { IncomingMessage, ServerResponse } from 'node:http';
import path from 'node:path';
import type { Machine } from '../machine';

export function serveGit(
  machine: Machine,
  tokens: ReadonlyMap<string, unknown>,
  request: IncomingMessage,
  response: ServerResponse,
): void {
  const [, token = ''] = atob(request.headers.authorization?.split(' ')[1] ?? '').split(':');
  if (!tokens.has(token)) {
    response.writeHead(401, { 'www-authenticate': 'Basic realm="GitHub"' }).end();
    return;
  }
  const [file, query] = request.url?.split('?') ?? [];
  const env = {
    ...machine.env,
    GIT_PROJECT_ROOT: path.join(machine.home, 'hub'),
    GIT_HTTP_EXPORT_ALL: '1',
    PATH_INFO: file,
    QUERY_STRING: query,
    REQUEST_METHOD: request.method,
    CONTENT_TYPE: request.headers['content-type'],
  };
  const { stdin } = execFile('git', ['http-backend'], { env, encoding: 'buffer' }, (_, printed) => {
    const end = printed.indexOf('\r\n\r\n');
    const type = /Content-Type: (\S+)/.exec(printed.subarray(0, end).toString())?.[1] ?? '';
    response.writeHead(200, { 'content-type': type }).end(printed.subarray(end + 4));
  });
  if (stdin) request.pipe(stdin.on('error', () => undefined));
}
